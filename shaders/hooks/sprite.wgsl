// The colour of a sprite, before fog. Its transparency is the picture's own.

fn sprite_colour(surface: Surface) -> vec3f {
    return surface.texel * max(brightness(surface), surface.glow);
}
