// The last pass: joins the sharp picture, the bokeh and the bloom, and exposes them on film.

var<private> exposure = 0.0; // @slider "Exposure" -1..1 step 0.1
var<private> grade = 1.0; // @slider "Film look" 0..2 step 0.1

// The tone curve steepens by this power round a middle grey, which is in linear light.
const CONTRAST = 0.17;
const GREY = 0.18;
// The linear light at which highlights start to roll off, and how fast they then lose their hue.
const SHOULDER = 0.6;
const BURN = 0.25;
// Shadows are cool and highlights warm.
const SHADOW_TINT = vec3(0.88, 1.0, 1.1);
const LIGHT_TINT = vec3(1.06, 1.0, 0.9);
// The share of the light that is lost in the corners.
const VIGNETTE = 0.4;

// Fits each channel below 1.
fn roll_off(light: vec3f) -> vec3f {
    let over = max(light - SHOULDER, vec3(0.0));
    return light - over + over / (1.0 + over / (1.0 - SHOULDER));
}

// Highlights keep their hue at first. Brighter ones burn as on film, from red by gold to white.
fn tone_curve(light: vec3f) -> vec3f {
    let peak = max(max(light.r, light.g), max(light.b, SHOULDER));
    let same_hue = light * roll_off(vec3(peak)) / peak;
    return mix(roll_off(light), same_hue, exp(-BURN * (peak - SHOULDER)));
}

fn effect(uv: vec2f) -> vec3f {
    var soft = vec4(0.0);
    var scattered = vec3(0.0);
    for (var n = 0; n < 4; n++) {
        soft += texture_at(bokeh, uv + corner(n, 0.7)) / 4.0;
        scattered += texture_at(bloom, uv + corner(n, 2.0)).rgb / 4.0;
    }
    // The sharp picture gives way as the blur grows to what half the size can show.
    let softness = max(smoothstep(0.5, 2.0, abs(blur_at(uv)) * frame.size.y), soft.a);
    var light = mix(linear_at(uv), soft.rgb, softness) + scattered;

    let off_centre = 2.0 * dot(uv - 0.5, uv - 0.5);
    light *= exp2(exposure) * (1.0 - grade * VIGNETTE * off_centre * sqrt(off_centre));
    let luma = clamp(dot(light, vec3(0.3, 0.55, 0.15)), 0.03, 0.6);
    light *= pow(luma / GREY, grade * CONTRAST);
    light *= pow(mix(SHADOW_TINT, LIGHT_TINT, sqrt(luma)), vec3(grade));

    // A fixed dither of one level hides the bands that 8 bits would put in a faint glow.
    let dither = fract(dot(floor(uv * frame.size), vec2(0.7548777, 0.5698403))) - 0.5;
    return sqrt(tone_curve(light)) + dither / 255.0;
}
