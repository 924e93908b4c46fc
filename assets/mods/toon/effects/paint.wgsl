// Toon, second pass: posterises the picture into a few bands of more saturated colour, then draws
// back the cracks and seams that flatten.wgsl removed.

var<private> bands = 8.0; // @slider "Bands" 4..12 step 1
var<private> cheer = 0.5; // @slider "Cheer" 0..1

const LUMA = vec3(0.3, 0.59, 0.11);
// When the Cheer slider is at 1: the exponent that lightens mid tones, and the gain in saturation.
const LIFT = 0.68;
const VIVID = 1.2;
// Half the width of the step between two bands, in bands. A hard step would crawl.
const SOFTNESS = 0.06;
// The range of distances in RGB over which the sharp picture replaces the flattened one.
const DETAIL = vec2(0.1, 0.2);
// A seam is a pixel darker than its surroundings: the range of that fraction over which it fades
// in, and the factor by which it is darkened.
const SEAM = vec2(0.07, 0.13);
const SEAM_SHADE = 0.74;
// The depths in cells between which seams fade out. Distant ones are finer than a pixel, and alias.
const FADE = vec2(4.0, 12.0);

fn effect(uv: vec2f) -> vec3f {
    let sharp = unscaled_at(uv);
    let depth = depth_at(uv) * f32(frame.first_person);
    // The sky is painted in flat shapes already, which flattening would only smudge.
    let flat = select(picture_at(uv), sharp, depth >= FAR);
    let detail = smoothstep(DETAIL.x, DETAIL.y, distance(sharp, flat));
    let colour = mix(flat, sharp, detail);

    let luma = max(dot(colour, LUMA), 1e-3);
    let level = pow(luma, mix(1.0, LIFT, cheer)) * bands;
    let tone = (floor(level) + smoothstep(0.5 - SOFTNESS, 0.5 + SOFTNESS, fract(level))) / bands;

    // Dull colours gain the most, as strong ones would only clip.
    let tint = (colour - luma) * sqrt(tone / luma);
    let painted = tone + tint * (1.0 + VIVID * cheer * saturate(1.0 - 1.5 * length(tint)));

    let darker = dot(flat - sharp, LUMA) / luma;
    let seam = smoothstep(SEAM.x, SEAM.y, darker) * (1.0 - smoothstep(FADE.x, FADE.y, depth));
    return painted * mix(1.0, SEAM_SHADE, seam * (1.0 - detail / 2.0));
}
