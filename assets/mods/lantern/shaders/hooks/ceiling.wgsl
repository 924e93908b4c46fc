// The ceiling is lit like everything else: see light.wgsl.

fn ceiling_colour(surface: Surface) -> vec3f {
    return lit(surface);
}
