// How the water moves, and the drowned floor that wavers under it. fog.wgsl draws the water itself.

var<private> water_depth = 0.07; // @slider "Depth" 0.02..0.2
var<private> ripple_strength = 1.0; // @slider "Ripples" 0..3
var<private> water_speed = 1.0; // @slider "Speed" 0..2

// The steepest that one wave gets, as a slope.
const WAVE_SLOPE = 0.014;
// How soon fine waves die down with distance.
const CALMING = 0.004;
// Four waves, in radians a cell eastwards and southwards, and in radians a second. No two are in
// step, so that the pattern does not repeat.
const WAVES_EAST = vec4(4.1, -9.3, 19.9, -17.0);
const WAVES_SOUTH = vec4(5.7, 8.9, -9.3, -31.0);
const WAVE_RATES = vec4(1.3, 1.9, 2.6, 3.3);
// In seconds: how often a drip falls into each cell, and how long its rings last.
const DRIP_PERIOD = 3.5;
const RING_LIFE = 2.7;
// In cells, and less than half of one.
const RING_REACH = 0.36;
// In radians a cell, and as a slope.
const RING_FREQUENCY = 80.0;
const RING_SLOPE = 0.13;
// In cells: how far the water rises and falls against a wall.
const LAP_HEIGHT = 0.004;
// In cells: how far a slope of 1 would shift the floor.
const REFRACTION = 0.45;

fn water_time() -> f32 {
    return frame.time * water_speed;
}

// The height of the water.
fn waterline(point: vec2f) -> f32 {
    let lap = sin(point * vec2(7.0, 8.3) + water_time() * WAVE_RATES.yz);
    return water_depth + LAP_HEIGHT * ripple_strength * (lap.x + lap.y);
}

// Where the line of sight to a drowned point goes into the water.
fn entry_point(drowned: vec3f) -> vec3f {
    return mix(eye(), drowned, (eye().z - water_depth) / (eye().z - drowned.z));
}

// Three numbers from 0 to 1 that look random, and are the same on every adapter.
fn dice(cell: vec2i) -> vec3f {
    var bits = u32(cell.x * 7919 + cell.y * 104729) * 0x2c9277b5u;
    bits = (bits ^ (bits >> 15u)) * 0x5f356495u;
    return vec3f((vec3(bits) >> vec3(8u, 16u, 24u)) & vec3(255u)) / 255.0;
}

// The slope of a drip's rings. They die inside their own cell, so no other need be asked.
fn rings(point: vec2f, pixel: f32) -> vec2f {
    let roll = dice(vec2i(floor(point)));
    let age = fract(water_time() / DRIP_PERIOD + roll.z) * DRIP_PERIOD / RING_LIFE;
    let outward = fract(point) - mix(vec2(RING_REACH), vec2(1.0 - RING_REACH), roll.xy);
    let radius = length(outward) + 1e-4;
    let phase = (age * RING_REACH - radius) * RING_FREQUENCY;
    // Three rings follow the front.
    let band = saturate(phase / PI) * saturate(1.0 - phase / (6.0 * PI));
    let strength = saturate(1.0 - age) * saturate(1.0 - pixel * RING_FREQUENCY / 2.0);
    return outward * (RING_SLOPE * sin(phase) * band * strength / radius);
}

// How steeply the water rises eastwards and southwards.
fn water_slope(point: vec2f) -> vec2f {
    // In cells: how much water a row of pixels spans. A wave too fine for the rows would shimmer.
    let away = point - eye().xy;
    let spread = dot(away, away) / (eye().z - water_depth);
    let row = spread / frame.focal;
    let frequencies = sqrt(WAVES_EAST * WAVES_EAST + WAVES_SOUTH * WAVES_SOUTH);
    // Long before that it would squeeze its reflection into noise, so it calms with distance too.
    let shown = saturate(1.0 - frequencies * row / 2.0) / (1.0 + CALMING * frequencies * spread);

    // Bending the crests hides that they are only four.
    let bent = point + 0.25 * sin(point.yx * vec2(1.9, 2.3) + 0.4 * water_time());
    let phases = WAVES_EAST * bent.x + WAVES_SOUTH * bent.y + WAVE_RATES * water_time();
    let waves = WAVE_SLOPE * shown * cos(phases) / frequencies;
    let slope = vec2(dot(waves, WAVES_EAST), dot(waves, WAVES_SOUTH)) + rings(point, row);
    return slope * ripple_strength;
}

fn floor_colour(surface: Surface) -> vec3f {
    // A ray that starts on the floor and points down ends at once, with the texel that lies there.
    let shift = REFRACTION * water_slope(entry_point(surface.position).xy);
    let bed = cast_ray(surface.position + vec3(shift, 0.0), surface.position - eye());
    return bed.texel * brightness(surface);
}
