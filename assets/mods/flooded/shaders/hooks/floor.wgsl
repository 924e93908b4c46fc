// Flooded: the waves and ripples, and the floor refracted through them. fog.wgsl draws the water's
// surface.

var<private> water_depth = 0.07; // @slider "Depth" 0.02..0.2
var<private> ripple_strength = 1.0; // @slider "Ripples" 0..3
var<private> water_speed = 1.0; // @slider "Speed" 0..2

// The greatest slope of one wave.
const WAVE_SLOPE = 0.014;
// How quickly short waves flatten with distance.
const WAVE_DAMPING = 0.004;
// Four sine waves: their frequencies in radians per cell eastwards and southwards, and in radians
// per second. None is a multiple of another, so the pattern does not repeat.
const WAVES_EAST = vec4(4.1, -9.3, 19.9, -17.0);
const WAVES_SOUTH = vec4(5.7, 8.9, -9.3, -31.0);
const WAVE_RATES = vec4(1.3, 1.9, 2.6, 3.3);
// In seconds: how often a drip falls into each cell, and how long its rings last.
const DRIP_PERIOD = 3.5;
const RING_LIFE = 2.7;
// The greatest radius of a drip's rings, in cells. It must be less than 0.5.
const RING_RADIUS = 0.36;
// The rings' frequency in radians per cell, and their greatest slope.
const RING_FREQUENCY = 80.0;
const RING_SLOPE = 0.13;
// In cells: how far the water rises and falls against a wall.
const LAP_HEIGHT = 0.004;
// In cells: how far a slope of 1 would shift the floor.
const REFRACTION = 0.45;

fn water_time() -> f32 {
    return frame.time * water_speed;
}

// Returns the mean height of the water. It sinks with a player who goes down below it.
fn water_level() -> f32 {
    return min(water_depth, eye().z - 0.1);
}

// Returns the height of the water at `point`, in cells.
fn waterline(point: vec2f) -> f32 {
    let lap = sin(point * vec2(7.0, 8.3) + water_time() * WAVE_RATES.yz);
    return water_level() + LAP_HEIGHT * ripple_strength * (lap.x + lap.y);
}

// Returns where the line from the eye to an underwater point crosses the water's surface.
fn entry_point(underwater: vec3f) -> vec3f {
    return mix(eye(), underwater, (eye().z - water_level()) / (eye().z - underwater.z));
}

// Hashes a cell to three numbers from 0 to 1. Integer arithmetic is the same on every adapter.
fn hash3(cell: vec2i) -> vec3f {
    var bits = u32(cell.x * 7919 + cell.y * 104729) * 0x2c9277b5u;
    bits = (bits ^ (bits >> 15u)) * 0x5f356495u;
    return vec3f((vec3(bits) >> vec3(8u, 16u, 24u)) & vec3(255u)) / 255.0;
}

// Returns the slope of the rings from the drip in this cell. Rings fade out inside their own cell,
// so the neighbours can be ignored. `pixel` is the size of a pixel there, in cells.
fn rings(point: vec2f, pixel: f32) -> vec2f {
    let random = hash3(vec2i(floor(point)));
    let age = fract(water_time() / DRIP_PERIOD + random.z) * DRIP_PERIOD / RING_LIFE;
    let outward = fract(point) - mix(vec2(RING_RADIUS), vec2(1.0 - RING_RADIUS), random.xy);
    let radius = length(outward) + 1e-4;
    let phase = (age * RING_RADIUS - radius) * RING_FREQUENCY;
    // Three rings follow the front.
    let band = saturate(phase / PI) * saturate(1.0 - phase / (6.0 * PI));
    let strength = saturate(1.0 - age) * saturate(1.0 - pixel * RING_FREQUENCY / 2.0);
    return outward * (RING_SLOPE * sin(phase) * band * strength / radius);
}

// Returns the slope of the water's surface eastwards and southwards.
fn water_slope(point: vec2f) -> vec2f {
    // `row` is how many cells of water one row of pixels covers. Shorter waves would alias.
    let away = point - eye().xy;
    let spread = dot(away, away) / (eye().z - water_level());
    let row = spread / frame.focal;
    let frequencies = sqrt(WAVES_EAST * WAVES_EAST + WAVES_SOUTH * WAVES_SOUTH);
    // Even longer waves turn a distant reflection into noise, so they flatten with distance too.
    let shown = saturate(1.0 - frequencies * row / 2.0)
        / (1.0 + WAVE_DAMPING * frequencies * spread);

    // Warping the crests hides that there are only four waves.
    let bent = point + 0.25 * sin(point.yx * vec2(1.9, 2.3) + 0.4 * water_time());
    let phases = WAVES_EAST * bent.x + WAVES_SOUTH * bent.y + WAVE_RATES * water_time();
    let waves = WAVE_SLOPE * shown * cos(phases) / frequencies;
    let slope = vec2(dot(waves, WAVES_EAST), dot(waves, WAVES_SOUTH)) + rings(point, row);
    return slope * ripple_strength;
}

fn floor_colour(surface: Surface) -> vec3f {
    // A ray that starts on the floor and points down hits it at once, which looks up the texel
    // there.
    let shift = REFRACTION * water_slope(entry_point(surface.position).xy);
    let bed = cast_ray(surface.position + vec3(shift, 0.0), surface.position - eye());
    let texel = select(surface.texel, bed.texel, surface.position.z <= water_level());
    return texel * light_tint(surface) * brightness(surface);
}
