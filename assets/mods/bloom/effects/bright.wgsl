// Keeps only what is bright enough to glow, in a smaller picture.
//
// Passes hand on the square root of their light. They have only 8 bits, and the faint edge of a
// glow would otherwise come out in rings.
//
// @scale 0.25

var<private> threshold = 0.7; // @slider "Threshold" 0.3..0.9 step 0.05

// How far above the threshold a colour glows fully. A hard cut would make edges twinkle.
const KNEE = 0.22;
// A sunset is as bright as a flame, so only the palest sky glows: from and to this lightness.
const SUN = vec2(0.74, 0.97);
// How much less grey counts than a full colour: bright grey is more often steel or fur than light.
const GREY_LOSS = 0.72;
// From and to what spread between its channels a colour stops being grey.
const CHROMA = vec2(0.25, 0.68);
// A 2D game glows less, as its art is all strong colour and its sky cannot be told by depth.
const FLAT_SHARE = 0.35;

fn glow_at(uv: vec2f, is_sky: bool) -> vec3f {
    let colour = picture_at(uv);
    let most = max(colour.r, max(colour.g, colour.b));
    let least = min(colour.r, min(colour.g, colour.b));
    if is_sky {
        return colour * colour * smoothstep(SUN.x, SUN.y, (most + least) / 2.0);
    }
    let grey = 1.0 - smoothstep(CHROMA.x, CHROMA.y, most - least);
    let share = smoothstep(threshold, threshold + KNEE, most) * (1.0 - GREY_LOSS * grey);
    return colour * colour * share * share * select(FLAT_SHARE, 1.0, frame.first_person == 1u);
}

// The mean of the four pixels that meet at `uv`.
fn quad(uv: vec2f) -> vec3f {
    let is_sky = frame.first_person == 1u && depth_at(uv) >= FAR;
    let half = vec3(0.5, 0.5, -0.5) / picture_size().xyy;
    let sum = glow_at(uv - half.xy, is_sky) + glow_at(uv + half.xy, is_sky)
        + glow_at(uv - half.xz, is_sky) + glow_at(uv + half.xz, is_sky);
    return sum / 4.0;
}

// Each of the 16 pixels is judged by itself, so a small spark glows steadily as it moves.
fn effect(uv: vec2f) -> vec3f {
    let one = vec3(1.0, 1.0, -1.0) / picture_size().xyy;
    let sum = quad(uv - one.xy) + quad(uv + one.xy) + quad(uv - one.xz) + quad(uv + one.xz);
    return sqrt(sum / 4.0);
}
