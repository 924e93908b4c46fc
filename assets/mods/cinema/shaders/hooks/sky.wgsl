// Lifts the sun, the moon, the stars and the palest clouds above white.

// The luma at which the sky starts to shine, and at which it shines fully.
const SKY_HOT = vec2(0.5, 1.0);
// What is added to its gain at night, and by day, when white clouds fill half of the view.
const SKY_GAIN = vec2(2.0, 0.08);
// The share of the sky's picture that fog hides, from the horizon up.
const HAZE_HEIGHT = 0.12;

fn sky_colour(surface: Surface) -> vec3f {
    let luma = vec3(0.3, 0.6, 0.1);
    let heat = smoothstep(SKY_HOT.x, SKY_HOT.y, dot(surface.texel, luma));
    let day = smoothstep(0.45, 0.8, dot(play.ambient + 0.5 * play.sun_colour, luma));
    let sky = surface.texel * (1.0 + heat * heat * mix(SKY_GAIN.x, SKY_GAIN.y, day));
    let low = saturate(1.0 - (1.0 - surface.uv.y) / HAZE_HEIGHT);
    return mix(sky, frame.fog_colour, select(0.0, low * low, frame.fog_density > 0.0));
}
