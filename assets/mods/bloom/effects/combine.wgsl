// Bloom, last pass: adds the blurred glow to the full-size picture, which `unscaled_at` reads.

var<private> glow = 1.0; // @slider "Glow" 0..2
var<private> glow_colour = 0.5; // @slider "Glow colour" 0..1
var<private> dusk = 0.4; // @slider "Dusk" 0..1

// The upper limit of the glow, so that a bright wall that fills the view does not dazzle.
const MAX_GLOW = 1.7;
// The linear light that gives half of MAX_GLOW. It is small because a real lamp is far brighter
// than the white at which the picture clips.
const HALF_GLOW_LIGHT = 0.02;
// The fraction of the glow that shows over black. The rest is multiplied by the picture, which
// keeps its contrast.
const HAZE = 0.17;
// The fraction by which shadows darken when the Dusk slider is at 1. This makes the glow stand out.
const DUSK_LOSS = 0.7;

// Returns the glow in linear light. Four taps hide the artefacts of enlarging so small a picture.
fn glow_at(uv: vec2f) -> vec3f {
    let half = vec3(0.5, 0.5, -0.5) / picture_size().xyy;
    let root = (picture_at(uv - half.xy) + picture_at(uv + half.xy)
        + picture_at(uv - half.xz) + picture_at(uv + half.xz)) / 4.0;
    return root * root;
}

fn brightest_channel(colour: vec3f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}

fn effect(uv: vec2f) -> vec3f {
    let spread = max(glow_at(uv), vec3(1e-8));
    let peak = brightest_channel(spread);
    // Lights are nearly white. Deepening their hue makes the glow read as fire and not as mist.
    let hue = pow(spread / peak, vec3(1.0 + glow_colour));
    let halo = hue * glow * MAX_GLOW * peak / (peak + HALF_GLOW_LIGHT);

    let sharp = unscaled_at(uv);
    let light = sharp * sharp * (1.0 - dusk * DUSK_LOSS * (1.0 - brightest_channel(sharp * sharp)));
    // The glow fills a fraction of the range that is left below white, so nothing clips.
    return sqrt(1.0 - (1.0 - light) * exp(-halo * mix(light, vec3(1.0), HAZE)));
}
