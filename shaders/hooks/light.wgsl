// The light that the stock hooks share. `Surface` and `frame` are declared in raycast/scene.wgsl.

// The share of light that is left at any distance.
const FAR_LIGHT = 0.5;
// The depth, in cells, at which half of the rest is gone. Light carries further out of doors.
const HALF_LIGHT_DEPTH = select(7.0, 16.0, SKY);
// How much darker it is where a wall meets the floor.
const CONTACT_SHADE = 0.42;

// How brightly a surface is lit: less with depth, and less in corners.
fn brightness(surface: Surface) -> f32 {
    let reach = surface.depth * (1.0 / HALF_LIGHT_DEPTH);
    let light = FAR_LIGHT + (1.0 - FAR_LIGHT) / (1.0 + reach * reach);
    return light * (1.0 - CONTACT_SHADE * surface.shelter);
}
