// Rain: halos round bright things in the damp air, and a gentle shower over the 2D games.

var<private> downpour = 0.7; // @slider "Rain" 0..1
var<private> wind = 0.16; // @slider "Wind" 0..0.5
var<private> halo = 0.5; // @slider "Halos" 0..1.5

// Blurred light above this level spreads. The smallest halo is this share of the picture's height.
const HALO_THRESHOLD = 0.5;
const HALO_SIZE = 0.012;
// The tint of a 2D game under clouds, and the light of its streaks.
const OVERCAST = vec3(0.84, 0.89, 0.98);
const STREAK_COLOUR = vec3(0.42, 0.48, 0.56);
// In heights of the picture, for the nearest layer: a lane's width and the gap between its drops,
// a streak's width and length, and its fall in a second.
const LANE = vec2(0.04, 0.6);
const STREAK = vec2(0.0028, 0.1);
const FALL_SPEED = 1.3;

// Hashes two whole numbers to one from 0 to 1.
fn random(seed: vec2f) -> f32 {
    let bits = dot(vec2u(vec2i(seed)), vec2(0x3c6ef35fu, 0x2545f491u));
    return f32(((bits ^ (bits >> 15u)) * 0x5f356495u) >> 8u) / 16777216.0;
}

// Returns how much of a pixel the streaks of one layer cover. The nearest has a `depth` of 1.
fn shower(uv: vec2f, depth: f32) -> f32 {
    let point = vec2(uv.x * frame.size.x / frame.size.y - wind * uv.y, uv.y) * depth;
    let lane = floor(point.x / LANE.x) + 1000.0 * depth;
    let fallen = (frame.time * FALL_SPEED - point.y) / LANE.y + random(vec2(lane, 0.0));
    let drop = random(vec2(lane, floor(fallen)));
    let aside = abs(fract(point.x / LANE.x) - 0.2 - 0.6 * fract(64.0 * drop)) * LANE.x;
    let width = max(STREAK.x, depth / frame.size.y);
    let tail = fract(fallen) * LANE.y / STREAK.y;
    let streak = saturate(1.0 - aside / width) * saturate(8.0 * tail) * saturate(1.0 - tail);
    return streak * sqrt(STREAK.x / width) * f32(drop < 0.7 * downpour);
}

fn effect(uv: vec2f) -> vec3f {
    var colour = picture_at(uv);
    if frame.first_person == 0 {
        let streaks = shower(uv, 1.0) + 0.8 * shower(uv, 1.6) + 0.6 * shower(uv, 2.5);
        colour = colour * OVERCAST + streaks * STREAK_COLOUR;
    }
    // Each size of halo is four samples of one mip level, which hides the level's square texels.
    for (var size = HALO_SIZE; size < 10.0 * HALO_SIZE; size *= 2.5) {
        let level = log2(size * frame.size.y);
        let reach = 0.6 * size * frame.size.y / frame.size;
        var blurred = vec3(0.0);
        for (var n = 0; n < 4; n++) {
            let corner = vec2f(vec2(n & 1, n >> 1u)) * 2.0 - 1.0;
            blurred += 0.25 * texture_level(PICTURE, uv + reach * corner, level).rgb;
        }
        colour += 0.5 * halo * blurred * smoothstep(HALO_THRESHOLD, 1.4, max(blurred.r, blurred.g));
    }
    return colour;
}
