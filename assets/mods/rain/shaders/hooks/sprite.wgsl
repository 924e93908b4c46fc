// Rain: sprites are dimmed less than the stone behind them, so that keys and enemies stand out.

// The lamplight that every sprite is taken to have, and the extra light of a flame.
const SPRITE_LAMPS = 0.2;
const FLAME_GAIN = 0.7;

fn sprite_colour(surface: Surface) -> vec3f {
    let light = dusk_light(surface, vec3(SPRITE_LAMPS));
    return surface.texel * select(light, vec3(flame_gain(surface.texel)), surface.glow > 0.0);
}

// Returns the light of a glowing sprite's texel. The brightest pass 1, and so get a halo.
fn flame_gain(texel: vec3f) -> f32 {
    return 1.0 + FLAME_GAIN * smoothstep(0.45, 0.9, luma(texel));
}
