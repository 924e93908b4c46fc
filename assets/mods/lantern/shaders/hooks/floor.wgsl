// The floor is lit like everything else: see light.wgsl.

fn floor_colour(surface: Surface) -> vec3f {
    return lit(surface);
}
