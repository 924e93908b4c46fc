// The colour of a ceiling, before fog. The sky uses sky.wgsl instead.

fn ceiling_colour(surface: Surface) -> vec3f {
    return surface.texel * light_tint(surface) * brightness(surface);
}
