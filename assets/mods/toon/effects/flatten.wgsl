// Wipes the grain off surfaces and keeps their edges: a blur that heeds only similar colours.
// Without it, bands of colour would break up into speckle.
//
// @scale 0.5

var<private> flatten = 0.5; // @slider "Flatten" 0..1

// To each read, as a share of the picture's height.
const RADIUS = 0.0065;
// The distance between colours at which they stop mixing, with the slider at its top.
const TOLERANCE = 0.44;

// The colour at `uv` times its weight, and the weight.
fn alike(uv: vec2f, own: vec3f) -> vec4f {
    let colour = picture_at(uv);
    let unlike = distance(colour, own) / max(TOLERANCE * flatten, 1e-4);
    return vec4(colour, 1.0) * (1.0 - smoothstep(0.5, 1.0, unlike));
}

fn pair(uv: vec2f, direction: vec2f, own: vec3f) -> vec4f {
    let arm = direction * RADIUS * frame.size.y / frame.size;
    return alike(uv - arm, own) + alike(uv + arm, own);
}

// A hexagon, turned off the axes so that it does not echo the edges of texels.
fn effect(uv: vec2f) -> vec3f {
    let own = picture_at(uv);
    let sum = vec4(own, 1.0) + pair(uv, vec2(0.97, 0.26), own) + pair(uv, vec2(0.26, 0.97), own)
        + pair(uv, vec2(-0.71, 0.71), own);
    return sum.rgb / sum.a;
}
