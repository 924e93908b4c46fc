// Converts sRGB to linear light. All shading is done on sRGB values, so this is needed only when
// the window offers no format that stores them unchanged.

fn linear_light(colour: vec3f) -> vec3f {
    let curve = pow((colour + 0.055) / 1.055, vec3(2.4));
    return select(curve, colour / 12.92, colour <= vec3(0.04045));
}
