// CRT, last pass: curved glass, scanlines, a phosphor mask and a bezel. The scanlines and the mask
// are sine waves with a mean of 1, applied to linear light. They keep the overall brightness, and
// have no harmonics that could cause moire.
//
// @covers_hud

var<private> curve = 0.5; // @slider "Curve" 0..1
var<private> scanlines = 0.9; // @slider "Scanlines" 0..1
var<private> phosphor = 0.3; // @slider "Phosphor mask" 0..1
var<private> halation = 0.3; // @slider "Halation" 0..1

const TAU = 6.2831853;
const GAMMA = 2.2;
// The smallest height of a curved scanline, in pixels. Finer ones would alias with the screen's
// rows.
const MIN_CURVED_LINE = 3.0;
// Half the width and height of the beam's spot, in scanlines.
const SPOT = vec2(0.25, 0.12);
// The fraction of the gap between scanlines that the beam fills at full brightness.
const BEAM_WIDENING = 0.4;
// The fraction by which white is dimmed, so that faint scanlines show even there.
const HEADROOM = 0.1;
// The fraction of the light that scatters when the Halation slider is at 1.
const SCATTER = 0.3;

// The next four are lengths, in units of half the picture's height. This one is how far the corners
// are pulled in when the Curve slider is at 1.
const BARREL = 0.09;
const CORNER_RADIUS = 0.07;
// Glass beyond the picture's edge, so that the corners cut nothing off the HUD.
const BORDER = 0.025;
// How far the picture's light spills onto the bezel.
const RIM = 0.03;

// The bezel's colour in linear light, and the fraction of the picture's light that it reflects.
const BEZEL = vec3(0.002, 0.002, 0.003);
const BEZEL_SHINE = 0.07;

fn linear(colour: vec3f) -> vec3f {
    return pow(colour, vec3(GAMMA));
}

// Returns the picture in linear light, blurred by the beam's spot. The passes before this one have
// a `@scale`, so the sharp picture comes from `unscaled_at`.
fn spot_at(uv: vec2f) -> vec3f {
    // Reading between pixels already blurs by about a quarter of one.
    let blur = max(SPOT * frame.texel - 0.25, vec2(0.0)) / frame.size;
    let other = vec2(blur.x, -blur.y);
    let sum = linear(unscaled_at(uv - blur)) + linear(unscaled_at(uv + blur))
        + linear(unscaled_at(uv - other)) + linear(unscaled_at(uv + other));
    return sum / 4.0;
}

// Applies the scanlines and the phosphor mask to linear `light`. `pixel` is the position on the
// screen, and `row` runs from 0 at the top of the tube to 1 at its bottom.
fn raster(light: vec3f, pixel: vec2f, row: f32) -> vec3f {
    let curved_line = (row - 0.5) * frame.size.y / frame.texel - 0.5;
    // A small screen gets straight lines, two whole pixels apart and fainter.
    let line = select(floor(pixel.y) / 2.0, curved_line, frame.texel >= MIN_CURVED_LINE);
    let resolvable = min(frame.texel / MIN_CURVED_LINE, 1.0);
    let beam_depth = scanlines * resolvable * (1.0 - BEAM_WIDENING * sqrt(light));
    let beam = 1.0 + beam_depth * cos(TAU * line);

    // Stripes stay straight, and a whole number of pixels wide.
    let triad = floor(pixel.x / max(round(frame.texel / 3.0), 1.0)) / 3.0;
    let mask_depth = phosphor * resolvable * resolvable;
    let mask = 1.0 + mask_depth * cos(TAU * (triad - vec3(0.0, 1.0, 2.0) / 3.0));

    // A bright beam cannot peak above white, so it widens into the gaps instead.
    let rise = light * ((1.0 + beam_depth) * (1.0 + mask_depth) - 1.0);
    let fit = saturate((1.0 - light) / max(rise, vec3(1e-4)));
    return light * mix(vec3(1.0), beam * mask, fit);
}

fn effect(uv: vec2f) -> vec3f {
    let half_size = vec2(frame.size.x / frame.size.y, 1.0);
    let centred = 2.0 * uv - 1.0;
    // Barrel distortion. Each edge bends by the same distance, however wide the screen is.
    let glass = centred * (half_size + BARREL * curve * centred.yx * centred.yx);
    let tube_uv = 0.5 + 0.5 * glass / (half_size - BORDER);

    let halo = linear(picture_at(tube_uv));
    let light = spot_at(tube_uv);
    let drawn = raster(light * (1.0 - HEADROOM * light), uv * frame.size, tube_uv.y);
    let lit = mix(drawn, halo, SCATTER * halation);

    // The signed distance to the edge of the glass, which is a rounded rectangle.
    let outside = length(max(abs(glass) - half_size + CORNER_RADIUS, vec2(0.0))) - CORNER_RADIUS;
    let inside = 1.0 - smoothstep(-BORDER / 2.0, 0.0, outside);
    let shine = smoothstep(0.0, RIM / 4.0, outside) * exp(-outside / RIM);
    let bezel = BEZEL + BEZEL_SHINE * shine * halo;
    return pow(lit * inside * inside + bezel * (1.0 - inside), vec3(1.0 / GAMMA));
}
