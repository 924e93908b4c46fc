// Lays the glow over the sharp picture, which `unscaled_at` has kept through the small passes.

var<private> glow = 1.0; // @slider "Glow" 0..2
var<private> glow_colour = 0.5; // @slider "Glow colour" 0..1
var<private> dusk = 0.4; // @slider "Dusk" 0..1

// The strongest glow there can be, so that a bright wall that fills the view does not blind.
const STRONGEST = 1.7;
// The light that gives half of that. It is small because a lamp is really far brighter than the
// white that the picture stops at.
const HALF_WAY = 0.02;
// The share of the glow that shows over black. The rest lights what is there and keeps contrast.
const HAZE = 0.17;
// With its slider at the top, the share of light that shadows give up to set off the glow.
const DUSK_LOSS = 0.7;

// Four reads round off the creases that one would show in so small a picture.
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
    let halo = hue * glow * STRONGEST * peak / (peak + HALF_WAY);

    let sharp = unscaled_at(uv);
    let light = sharp * sharp * (1.0 - dusk * DUSK_LOSS * (1.0 - brightest_channel(sharp * sharp)));
    // The glow fills a share of what is left below white, so nothing clips.
    return sqrt(1.0 - (1.0 - light) * exp(-halo * mix(light, vec3(1.0), HAZE)));
}
