// Depth of field. Each point of the scene spreads its light evenly over a disc, and each pixel
// gathers the discs that cover it. Alpha is how much of the pixel a blurred foreground covers.

const TAPS = 80.0;
// Turning by this many radians from tap to tap fills a disc evenly, as a sunflower's seeds do.
const GOLDEN_ANGLE = 2.3999632;

fn effect(uv: vec2f) -> vec4f {
    var own = -1.0;
    for (var n = 0; n < 4; n++) {
        own = max(own, blur_at(uv + corner(n, 0.5)));
    }
    // The taps reach only as far as a disc that could cover this pixel.
    let texel = 1.0 / frame.size.y;
    let foreground = aperture * NEAR_BLUR * f32(frame.first_person);
    let reach = max(abs(own), foreground) + 0.5 * texel;
    let spacing = reach * sqrt(3.14 / TAPS);
    let level = max(log2(spacing / texel) - 0.6, 0.0);
    let rim = max(spacing, texel);
    // A small picture has fewer texels in reach than there are taps.
    let taps = clamp(ceil(5.0 * reach * reach / (texel * texel)), 12.0, TAPS);

    var sum = vec4(texture_at(scene, uv).rgb, 1.0) * 1e-3;
    var cover = 0.0;
    var way = vec2(1.0, 0.0);
    let turn = mat2x2(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE));
    for (var n = 0.5; n < taps; n += 1.0) {
        way = turn * way;
        let radius = reach * sqrt(n / taps);
        let tap = texture_level(scene, uv + way * radius * frame.size.y / frame.size, level);
        // What lies behind this pixel may not spread over it by more than the pixel's own blur.
        let disc = abs(min(tap.a, abs(own)));
        // A wider disc is dimmer. A sharp foreground is left out: film.wgsl has it at full size.
        let is_blurred = smoothstep(0.0, rim, disc + rim - min(rim, abs(own)));
        let inside = saturate((disc - radius) / rim + 0.5);
        let weight = inside * is_blurred * reach * reach / max(disc * disc, 0.5 * rim * rim);
        sum += vec4(tap.rgb, 1.0) * weight;
        cover += weight * smoothstep(0.0, texel, min(own, 0.0) - tap.a);
    }
    return vec4(sum.rgb / sum.a, saturate(2.0 * cover / taps));
}
