// Spreads light over rings, most of it near and a little of it far, as a lens does. The chain runs
// this several times, and each run fills the gaps between the reads of the others.
//
// The picture has a 64th of the pixels, so these reads cost less than one at full size.
//
// @scale 0.125

var<private> reach = 1.0; // @slider "Reach" 0.5..1.5 step 0.1

// As shares of the picture's height, so that the glow is alike at any size.
const RADII = array(0.006, 0.016, 0.032, 0.056, 0.09);
// Each ring's share of the light. They add up to 1.
const SHARES = array(0.3, 0.28, 0.2, 0.14, 0.08);
// In radians, between the reads of a ring of eight.
const EIGHTH = 0.7853982;

fn light_at(uv: vec2f) -> vec3f {
    let root = picture_at(uv);
    return root * root;
}

// The mean of four reads at right angles.
fn four(uv: vec2f, radius: f32, angle: f32) -> vec3f {
    let to_uv = reach * radius * vec2(frame.size.y / frame.size.x, 1.0);
    let arm = vec2(cos(angle), sin(angle)) * to_uv;
    let other = vec2(-sin(angle), cos(angle)) * to_uv;
    let sum = light_at(uv - arm) + light_at(uv + arm) + light_at(uv - other) + light_at(uv + other);
    return sum / 4.0;
}

fn eight(uv: vec2f, radius: f32, angle: f32) -> vec3f {
    return (four(uv, radius, angle) + four(uv, radius, angle + EIGHTH)) / 2.0;
}

fn sixteen(uv: vec2f, radius: f32, angle: f32) -> vec3f {
    return (eight(uv, radius, angle) + eight(uv, radius, angle + EIGHTH / 2.0)) / 2.0;
}

// Rings start at different angles, or their reads would line up in spokes.
fn effect(uv: vec2f) -> vec3f {
    return sqrt(SHARES[0] * four(uv, RADII[0], EIGHTH)
        + SHARES[1] * eight(uv, RADII[1], EIGHTH / 2.0)
        + SHARES[2] * eight(uv, RADII[2], 0.0)
        + SHARES[3] * sixteen(uv, RADII[3], EIGHTH / 4.0)
        + SHARES[4] * sixteen(uv, RADII[4], 0.0));
}
