// The colour of the sky, before fog. `surface.uv.y` is 1 at the horizon.

fn sky_colour(surface: Surface) -> vec3f {
    return surface.texel;
}
