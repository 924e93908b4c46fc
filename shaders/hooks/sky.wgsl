// The colour of the sky. `surface.uv.y` is 1 at the horizon.

// Fog lies on the ground, so it hides only this fraction of the sky's picture, from the horizon up.
const SKY_HAZE_HEIGHT = 0.12;

fn sky_colour(surface: Surface) -> vec3f {
    let lowness = max(1.0 - (1.0 - surface.uv.y) * (1.0 / SKY_HAZE_HEIGHT), 0.0);
    let haze = select(0.0, lowness * lowness, frame.fog_density > 0.0);
    return mix(surface.texel, frame.fog_colour, haze);
}
