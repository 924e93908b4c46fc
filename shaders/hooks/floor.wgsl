// The colour of the floor, before fog.

fn floor_colour(surface: Surface) -> vec3f {
    return surface.texel * brightness(surface);
}
