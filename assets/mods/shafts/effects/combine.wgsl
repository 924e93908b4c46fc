// Light shafts, last pass: smooths the grain of the hooks' march, and lays the rays over it.

var<private> sunbeams = 1.0; // @slider "Shafts" 0..2

// Neighbours whose colours differ by more than this are detail rather than grain. A small picture
// has detail in every pixel, so the limit is lower at a height of 360 (x) than at 1080 (y).
const GRAIN = vec2(0.09, 0.22);
// Things that are nearer than this many cells have little fog before them, and so get fainter rays.
const FULL_DEPTH = 6.0;

// A bilateral filter: it averages those of 3x3 pixels that are like the middle one.
fn smoothed(uv: vec2f) -> vec3f {
    let middle = picture_at(uv);
    let grain = mix(GRAIN.x, GRAIN.y, smoothstep(360.0, 1080.0, frame.size.y));
    // Near things have no grain, and neither has a 2D game, so they stay crisp.
    let limit = grain * saturate(depth_at(uv) / FULL_DEPTH) * f32(frame.first_person) + 1e-4;
    var sum = vec4(0.0);
    for (var n = 0; n < 9; n++) {
        let other = picture_at(uv + vec2f(vec2(n % 3, n / 3) - 1) / frame.size);
        sum += vec4(other, 1.0) * (1.0 - smoothstep(0.5, 1.0, distance(other, middle) / limit));
    }
    return sum.rgb / max(sum.a, 1e-4);
}

fn effect(uv: vec2f) -> vec3f {
    let colour = smoothed(uv);
    let light = colour * colour;
    // Part of a mip level smooths away the jitter of the streaks.
    let glow = texture_level(streaks, uv, 0.7).rgb * saturate(depth_at(uv) / FULL_DEPTH);
    return sqrt(light + (1.0 - exp(-glow * sunbeams)) * saturate(1.0 - light));
}
