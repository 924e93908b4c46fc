// The colour of a sprite in a 2D game. Its transparency is the picture's own. `Sprite2d` is
// declared in batch.wgsl.

fn sprite2d_colour(sprite: Sprite2d) -> vec3f {
    return sprite.texel * sprite.tint;
}
