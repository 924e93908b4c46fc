// What the air does to a colour on its way to the eye. All but the sky passes through here.

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    let reach = max(1.0 - surface.depth * frame.fog_density, 0.0);
    // What gives its own light shines through until the fog is nearly whole.
    let veiled = (1.0 - reach) * (1.0 - reach);
    let clear = select(reach * reach, 1.0 - veiled * veiled, surface.glow > 0.0);
    return colour * clear + frame.fog_colour * (1.0 - clear);
}
