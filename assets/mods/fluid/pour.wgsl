// Fluid, step 6: draws the new ink. That of the sprites is in rgb, and the idle mist in alpha.

var<private> mist = 1.0; // @slider "Mist" 0..2

// How much ink a sprite leaves where it passes, and the width of its trail as a share of its own.
const POUR = 1.5;
const TRAIL_WIDTH = 0.75;
// How far the hue turns from a trail's middle to its edge, in radians.
const HUE_SPREAD = 0.35;
// The mist's amount of ink in a 2D game, and in first person, where it is the only ink.
const MIST_INK = vec2(0.22, 0.34);
// The most that one of its whirls twists the mist, in radians.
const TWIST = 6.0;

// Returns ribbons of mist, wound round three lattices of whirls. Every frequency is a whole
// number, so the pattern has no seam for a player who turns a full circle.
fn mist_at(uv: vec2f) -> f32 {
    var place = place_at(uv);
    place += 0.07 * sin(5.0 * place.yx + 0.1 * frame.time);
    for (var n = 3.0; n >= 1.0; n -= 1.0) {
        let frequency = 2.0 + 3.0 * n;
        let phase = frequency * place + vec2(1.9, 4.1) * n;
        let arm = (fract(phase / radians(180.0)) - 0.5) * radians(180.0);
        let angle = TWIST * sin(phase.x) * sin(phase.y) * exp(-n * 0.8 * dot(arm, arm)) / sqrt(n);
        place += (arm * (cos(angle) - 1.0) + vec2(-arm.y, arm.x) * sin(angle)) / frequency;
    }
    let across = 11.0 * place.y + 4.0 * place.x;
    let strands = 0.6 + 0.4 * sin(6.0 * across);
    return mist * MIST_INK[frame.first_person] * smoothstep(0.55, 1.0, sin(across)) * strands;
}

fn effect(uv: vec2f) -> vec4f {
    var sum = vec3(0.0);
    for (var n = 0; n < play.mover_count; n++) {
        let mover = play.movers[n];
        let wake = wake_at(uv, mover, TRAIL_WIDTH * mover.radius * view().y);
        if wake.amount > 0.0 {
            let dye = texture_fetch(dyes, vec2(n, 0));
            let strands = 1.0 + 0.6 * cos(7.0 * wake.side);
            sum += wake.amount * strands * dye.a * turn_hue(dye.rgb, HUE_SPREAD * wake.side);
        }
    }
    return vec4(POUR * sum, mist_at(uv));
}
