// The colour of the ceiling, before fog. A level with a sky uses sky.wgsl instead.

fn ceiling_colour(surface: Surface) -> vec3f {
    return surface.texel * brightness(surface);
}
