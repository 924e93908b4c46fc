// The light that the lens scatters: a round bloom, and the level blue streak of an anamorphic lens.
// Lengths are shares of the picture's height.

var<private> glow = 1.0; // @slider "Bloom" 0..2 step 0.1
var<private> streak = 1.0; // @slider "Streak" 0..3 step 0.25

// The bloom is a sum of blurs, each twice as wide as the last. They carry equal light, so the glow
// falls with the square of the distance, as glare does in a real lens.
const OCTAVES = 6.0;
const FIRST_RADIUS = 0.009;
const OCTAVE_SHARE = 0.18;
// The lights of a 2D game are small and not as bright, so more of their light is scattered.
const GAIN_2D = 1.6;
// How far the streak reaches each way, its taps on each side, and its colour times its strength.
const STREAK_LENGTH = 0.4;
const STREAK_TAPS = 40.0;
const STREAK_COLOUR = vec3(0.25, 0.8, 1.8);

// Reads the highlights at `offset` from `uv`, averaged over about `width`.
fn highlight(uv: vec2f, offset: vec2f, width: f32) -> vec4f {
    let at = uv + offset * frame.size.y / frame.size;
    // There is no light beyond the frame, so a lamp fades as it leaves and does not smear.
    let inside = saturate(0.5 + (0.5 - abs(at - 0.5)) * frame.size / (width * frame.size.y));
    let level = max(log2(width * frame.size.y), 0.0);
    return texture_level(highlights, at, level) * inside.x * inside.y;
}

fn effect(uv: vec2f) -> vec3f {
    var halo = vec4(0.0);
    for (var octave = 0.0; octave < OCTAVES; octave += 1.0) {
        let radius = FIRST_RADIUS * exp2(octave);
        // A ring of taps rounds off the square texels of the mip level.
        halo += 0.2 * highlight(uv, vec2(0.0), radius);
        for (var n = 0.0; n < 8.0; n += 1.0) {
            let angle = 0.7854 * (n + 0.5 * octave);
            halo += 0.1 * highlight(uv, radius * vec2(cos(angle), sin(angle)), radius);
        }
    }
    halo *= select(GAIN_2D, 1.0, frame.first_person == 1u);
    var line = 0.0;
    let gap = STREAK_LENGTH / STREAK_TAPS;
    for (var n = -STREAK_TAPS; n <= STREAK_TAPS; n += 1.0) {
        let fade = 1.0 - abs(n) / STREAK_TAPS;
        line += highlight(uv, vec2(n * gap, 0.0), gap).a * fade * fade * fade;
    }
    return glow * OCTAVE_SHARE * halo.rgb + streak * STREAK_COLOUR * line / STREAK_TAPS;
}
