// Bloom, middle passes: blurs by sampling five rings, with most of the weight near the centre. The
// chain runs this several times, and each run fills the gaps between the taps of the others.
//
// The picture has 1/64 of the pixels, so all these taps cost less than one tap at full size.
//
// @scale 0.125

var<private> reach = 1.0; // @slider "Reach" 0.5..1.5 step 0.1

// The rings' radii, as fractions of the picture's height, so that the glow looks the same at any
// size.
const RADII = array(0.006, 0.016, 0.032, 0.056, 0.09);
// The weight of each ring. They add up to 1.
const WEIGHTS = array(0.3, 0.28, 0.2, 0.14, 0.08);
// The angle between the taps of a ring of eight, in radians.
const EIGHTH_TURN = 0.7853982;

// Returns linear light. The passes store its square root.
fn light_at(uv: vec2f) -> vec3f {
    let root = picture_at(uv);
    return root * root;
}

// Returns the mean of four taps on a circle round `uv`, the first at `angle` radians.
fn ring_of_4(uv: vec2f, radius: f32, angle: f32) -> vec3f {
    let to_uv = reach * radius * vec2(frame.size.y / frame.size.x, 1.0);
    let arm = vec2(cos(angle), sin(angle)) * to_uv;
    let other = vec2(-sin(angle), cos(angle)) * to_uv;
    let sum = light_at(uv - arm) + light_at(uv + arm) + light_at(uv - other) + light_at(uv + other);
    return sum / 4.0;
}

fn ring_of_8(uv: vec2f, radius: f32, angle: f32) -> vec3f {
    return (ring_of_4(uv, radius, angle) + ring_of_4(uv, radius, angle + EIGHTH_TURN)) / 2.0;
}

fn ring_of_16(uv: vec2f, radius: f32, angle: f32) -> vec3f {
    return (ring_of_8(uv, radius, angle) + ring_of_8(uv, radius, angle + EIGHTH_TURN / 2.0)) / 2.0;
}

// The rings start at different angles, or their taps would line up and show as spokes.
fn effect(uv: vec2f) -> vec3f {
    return sqrt(WEIGHTS[0] * ring_of_4(uv, RADII[0], EIGHTH_TURN)
        + WEIGHTS[1] * ring_of_8(uv, RADII[1], EIGHTH_TURN / 2.0)
        + WEIGHTS[2] * ring_of_8(uv, RADII[2], 0.0)
        + WEIGHTS[3] * ring_of_16(uv, RADII[3], EIGHTH_TURN / 4.0)
        + WEIGHTS[4] * ring_of_16(uv, RADII[4], 0.0));
}
