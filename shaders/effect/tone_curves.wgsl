// The curves that a manifest's `tone` chooses from. Each fits light of any strength to the screen's
// range. The engine adds the `effect` that calls one, at the end of the mod's chain.

// Brighter light is as white as this. The limit keeps the curves' powers and quotients finite.
const MAX_LIGHT = 1000.0;
// Light below this passes `soft_curve` unchanged.
const KNEE = 0.75;

// Keeps the picture as it is but for its highlights, which keep their hue and then pale to white.
fn soft_curve(light: vec3f) -> vec3f {
    let colour = clamp(light, vec3(0.0), vec3(MAX_LIGHT));
    let peak = max(max(colour.r, colour.g), max(colour.b, KNEE));
    let room = 1.0 - KNEE;
    let fitted = 1.0 - room * room / (peak - KNEE + room);
    let whiteness = 1.0 - 1.0 / (1.0 + 0.35 * (peak - fitted));
    return mix(colour * (fitted / peak), vec3(fitted), whiteness);
}

// An S-curve on each channel, as film has: it deepens the shadows, and bright colours burn out.
// A middle grey stays as it is.
fn filmic_curve(light: vec3f) -> vec3f {
    let raised = pow(clamp(light, vec3(1e-6), vec3(MAX_LIGHT)), vec3(2.6));
    return pow(raised / (raised + 0.593), vec3(1.0 / 2.2));
}
