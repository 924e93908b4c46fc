// What the air does to a colour on its way to the eye. All but the sky passes through here.

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    let reach = max(1.0 - surface.depth * frame.fog_density, 0.0);
    let clear = reach * reach;
    return colour * clear + frame.fog_colour * (1.0 - clear);
}
