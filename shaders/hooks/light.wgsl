// The lighting that the stock hooks share. `Surface` and `frame` are declared in
// raycast/scene.wgsl.

// The fraction of light that is left at any distance.
const FAR_LIGHT = 0.5;
// The depth, in cells, at which half of the rest is gone. Light carries further out of doors.
const HALF_LIGHT_DEPTH = select(7.0, 16.0, SKY);
// Ambient occlusion: the fraction of light that is lost where a wall meets the floor.
const CONTACT_SHADE = 0.42;

// Returns the factor for a surface's texel. It falls in corners. In a level with lights it is the
// strongest channel of `surface.light`, and in any other it falls with depth from 1, and rises where
// hooks/lamps.wgsl adds light.
fn brightness(surface: Surface) -> f32 {
    let reach = surface.depth * (1.0 / HALF_LIGHT_DEPTH);
    let by_depth = FAR_LIGHT + (1.0 - FAR_LIGHT) / (1.0 + reach * reach);
    let by_lights = max(surface.light.r, max(surface.light.g, surface.light.b));
    let unlit = by_depth * select(1.0, by_lights, ADDS_LIGHT);
    return select(unlit, by_lights, LIT) * (1.0 - CONTACT_SHADE * surface.shelter);
}
