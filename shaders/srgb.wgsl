// Pictures are shaded as sRGB values. A window that offers no format for those needs them undone.

fn linear_light(colour: vec3f) -> vec3f {
    let curve = pow((colour + 0.055) / 1.055, vec3(2.4));
    return select(curve, colour / 12.92, colour <= vec3(0.04045));
}
