// Distance fog. It is applied to the colour of every surface but the sky.

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    let reach = max(1.0 - surface.depth * frame.fog_density, 0.0);
    // A glowing sprite shows through until the fog is nearly opaque.
    let veiled = (1.0 - reach) * (1.0 - reach);
    let clear = select(reach * reach, 1.0 - veiled * veiled, surface.glow > 0.0);
    return colour * clear + frame.fog_colour * (1.0 - clear);
}
