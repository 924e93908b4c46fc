// Keeps the light that blooms, at a quarter of the size. Its mip levels are the bloom's first blur.
// Alpha is the light that leaves a streak.

// The linear light of which half blooms. The curve has no step, so nothing twinkles as it moves.
const KNEE = 1.5;

// The linear light from which the bloom grows more slowly, so that a far lamp stays a clean disc.
const CEILING_LIGHT = 25.0;
// The linear light above which a lamp leaves a streak, and the height of the tallest that does, as
// a share of the picture's.
const STREAK_FROM = 1.5;
const STREAK_HEIGHT = 0.025;

fn peak_of(light: vec3f) -> f32 {
    return max(light.r, max(light.g, light.b));
}

fn effect(uv: vec2f) -> vec4f {
    var sum = vec4(0.0);
    for (var n = 0; n < 4; n++) {
        let offset = (vec2f(vec2(n & 1, n >> 1u)) - 0.5) / frame.size;
        let light = texture_at(scene, uv + offset).rgb;
        let peak = peak_of(light);
        // Squaring the hue deepens it, so that the glow of a pale flame is the colour of fire.
        let colour = light * light * peak * peak / (peak * peak * peak + KNEE * KNEE * KNEE);
        let streaking = max(dot(light, vec3(0.25, 0.55, 0.2)) - STREAK_FROM, 0.0);
        sum += vec4(colour, streaking) / (1.0 + peak / CEILING_LIGHT);
    }
    // A lamp that goes on above or below this point would leave a band rather than a line.
    let level = max(log2(STREAK_HEIGHT * frame.size.y), 0.0);
    let around = texture_level(scene, uv + vec2(0.0, STREAK_HEIGHT), level).rgb
        + texture_level(scene, uv - vec2(0.0, STREAK_HEIGHT), level).rgb;
    sum.a *= 1.0 - smoothstep(0.8, 2.5, peak_of(around));
    return sum / 4.0;
}
