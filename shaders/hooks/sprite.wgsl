// The colour of a sprite, before fog. Its transparency is the picture's own.

fn sprite_colour(surface: Surface) -> vec3f {
    let light = light_tint(surface) * brightness(surface);
    return surface.texel * select(light, vec3(1.0), surface.glow > 0.0);
}
