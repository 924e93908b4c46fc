// What the air does to a colour on its way to the eye. Every surface passes through here.

// Fog lies on the ground, so it hides only this lowest share of the sky's picture.
const SKY_HAZE_HEIGHT = 0.12;

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    var clear = max(1.0 - surface.depth * frame.fog_density, 0.0);
    clear *= clear;
    if surface.kind == BACKDROP {
        let haze = max(1.0 - (1.0 - surface.uv.y) * (1.0 / SKY_HAZE_HEIGHT), 0.0);
        clear = 1.0 - haze * haze * f32(frame.fog_density > 0.0);
    }
    return colour * clear + frame.fog_colour * (1.0 - clear);
}
