// Walls and doors are lit like everything else: see light.wgsl.

fn wall_colour(surface: Surface) -> vec3f {
    return lit(surface);
}
