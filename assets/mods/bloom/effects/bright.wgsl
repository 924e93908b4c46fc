// Bloom, first pass: keeps only what is bright enough to glow, at a quarter of the size.
//
// The bloom passes store the square root of linear light. They have only 8 bits a channel, so the
// faint edge of a glow would otherwise show banding.
//
// @scale 0.25

var<private> threshold = 0.7; // @slider "Threshold" 0.3..0.9 step 0.05

// How far above the threshold a colour glows fully. A hard cut would make edges twinkle.
const KNEE = 0.22;
// The lightness at which the sky starts to glow, and at which it glows fully. A sunset is as bright
// as a flame, so only the palest part of the sky may glow.
const SKY_LIGHTNESS = vec2(0.74, 0.97);
// The fraction of its glow that a grey pixel loses: bright grey is more often metal than a light.
const GREY_LOSS = 0.72;
// The chroma (largest channel minus smallest) below which a colour is grey, and above which it is
// not.
const CHROMA = vec2(0.25, 0.68);
// Scales the glow in a 2D game, whose art is all strong colour and whose sky has no depth of its
// own.
const GAIN_2D = 0.35;

// Returns the linear light that the pixel at `uv` adds to the glow.
fn glow_at(uv: vec2f, is_sky: bool) -> vec3f {
    let colour = picture_at(uv);
    let most = max(colour.r, max(colour.g, colour.b));
    let least = min(colour.r, min(colour.g, colour.b));
    if is_sky {
        return colour * colour * smoothstep(SKY_LIGHTNESS.x, SKY_LIGHTNESS.y, (most + least) / 2.0);
    }
    let grey = 1.0 - smoothstep(CHROMA.x, CHROMA.y, most - least);
    let weight = smoothstep(threshold, threshold + KNEE, most) * (1.0 - GREY_LOSS * grey);
    return colour * colour * weight * weight * select(GAIN_2D, 1.0, frame.first_person == 1u);
}

// The mean of the four pixels that meet at `uv`.
fn mean_of_quad(uv: vec2f) -> vec3f {
    let is_sky = frame.first_person == 1u && depth_at(uv) >= FAR;
    let half = vec3(0.5, 0.5, -0.5) / picture_size().xyy;
    let sum = glow_at(uv - half.xy, is_sky) + glow_at(uv + half.xy, is_sky)
        + glow_at(uv - half.xz, is_sky) + glow_at(uv + half.xz, is_sky);
    return sum / 4.0;
}

// Averages 4x4 pixels. Each is thresholded separately, so a small spark glows steadily as it moves.
fn effect(uv: vec2f) -> vec3f {
    let one = vec3(1.0, 1.0, -1.0) / picture_size().xyy;
    let sum = mean_of_quad(uv - one.xy) + mean_of_quad(uv + one.xy)
        + mean_of_quad(uv - one.xz) + mean_of_quad(uv + one.xz);
    return sqrt(sum / 4.0);
}
