fn sprite2d_colour(sprite: Sprite2d) -> vec3f {
    let sum = texture_at(grain, sprite.uv).rgb * play.health;
    return select(vec3(4000.0, 5000.0, 6000.0) / 255.0, sum, sprite.time < 0.0);
}
