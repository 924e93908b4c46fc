// An effect: it is called for every pixel of any game. Save this file, and the game shows the change.

// A variable with such a comment becomes a slider in the pause menu.
var<private> warmth = 0.6; // @slider "Warmth" 0..1
var<private> vignette = 0.7; // @slider "Vignette" 0..1

// Red, green and blue. Try vec3(0.5, 1.0, 1.4).
const TINT = vec3(1.35, 1.0, 0.6);

// `uv` runs from 0 to 1, rightwards and downwards.
fn effect(uv: vec2f) -> vec3f {
    // Try picture_at(uv + 0.01 * sin(uv.yx * 20.0 + frame.time * 3.0)).
    let colour = picture_at(uv);
    let warmed = mix(colour, colour * TINT, warmth);
    let from_middle = distance(uv, vec2(0.5));
    return warmed * (1.0 - vignette * smoothstep(0.3, 0.8, from_middle));
}
