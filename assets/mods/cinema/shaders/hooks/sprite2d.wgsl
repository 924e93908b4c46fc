// Lifts the glows of a 2D game, and the glints in its art, above white.

// What is added to the gain of a sprite that adds light, and to that of the brightest texels.
const GLOW_GAIN = 0.9;
const GLINT_GAIN = 0.8;

fn sprite2d_colour(sprite: Sprite2d) -> vec3f {
    let colour = sprite.texel * sprite.tint;
    let peak = max(colour.r, max(colour.g, colour.b));
    // Gold and gems glint, but white fur and snow do not.
    let chroma = peak - min(colour.r, min(colour.g, colour.b));
    let glint = smoothstep(0.8, 1.0, peak) * smoothstep(0.05, 0.4, chroma);
    return colour * (1.0 + mix(GLINT_GAIN * glint, GLOW_GAIN, sprite.glow));
}
