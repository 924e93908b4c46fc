var<private> share = 0.0; // @slider "Share" 0..1 step 0.5

fn sprite2d_colour(sprite: Sprite2d) -> vec3f {
    let sum = sprite.texel + sprite.tint + vec3(sprite.uv + sprite.position, sprite.time);
    return vec3(40.0, 50.0, 60.0) / 255.0 + share * (sum + sprite.glow + f32(sprite.layer_number));
}
