// Toon, first pass: a bilateral blur, which mixes only similar colours. It removes the grain of
// surfaces and keeps their edges. Without it, the next pass's bands would break up into speckle.
//
// @scale 0.5

var<private> flatten = 0.5; // @slider "Flatten" 0..1

// The distance to each tap, as a fraction of the picture's height.
const RADIUS = 0.0065;
// The distance in RGB at which colours stop mixing, when the Flatten slider is at 1.
const TOLERANCE = 0.44;

// Returns the colour at `uv` times its weight, and the weight in alpha. The weight falls as the
// colour differs from `own`, that of the centre pixel.
fn weighted_tap(uv: vec2f, own: vec3f) -> vec4f {
    let colour = picture_at(uv);
    let difference = distance(colour, own) / max(TOLERANCE * flatten, 1e-4);
    return vec4(colour, 1.0) * (1.0 - smoothstep(0.5, 1.0, difference));
}

fn tap_pair(uv: vec2f, direction: vec2f, own: vec3f) -> vec4f {
    let offset = direction * RADIUS * frame.size.y / frame.size;
    return weighted_tap(uv - offset, own) + weighted_tap(uv + offset, own);
}

// Six taps in a hexagon, which is rotated so that it does not line up with the edges of texels.
fn effect(uv: vec2f) -> vec3f {
    let own = picture_at(uv);
    let sum = vec4(own, 1.0) + tap_pair(uv, vec2(0.97, 0.26), own)
        + tap_pair(uv, vec2(0.26, 0.97), own) + tap_pair(uv, vec2(-0.71, 0.71), own);
    return sum.rgb / sum.a;
}
