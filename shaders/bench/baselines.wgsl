// What the benchmark holds the raycaster against. These are joined to the standard-quality module
// and write the same image.

const FILL_COLOUR = 0xff604020u;

// The cost of only writing the frame, with an invocation for each pixel.
@compute @workgroup_size(GROUP_WIDTH)
fn fill_pixels(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    if i32(id.x) < frame.size.x {
        textureStore(image, id.xy, vec4(FILL_COLOUR));
    }
}

// The same with as few invocations as the raycaster has, which a software adapter runs much faster.
@compute @workgroup_size(GROUP_WIDTH)
fn fill_strips(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    if i32(id.x) >= frame.size.x {
        return;
    }
    let top = i32(id.y) * 2 * STRIP_HEIGHT;
    let bottom = min(top + 2 * STRIP_HEIGHT, frame.size.y);
    for (var y = top; y < bottom; y++) {
        textureStore(image, vec2(i32(id.x), y), vec4(FILL_COLOUR));
    }
}

// The same surfaces as `draw_surfaces`, by a ray of its own for each pixel.
@compute @workgroup_size(GROUP_WIDTH)
fn trace_pixels(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let pixel = vec2i(id.xy);
    if pixel.x >= frame.size.x {
        return;
    }
    let ray = ray_at(f32(pixel.x) + 0.5);
    let hit = trace(ray);
    let rows = rows_of(wall_span(hit));
    let drop = f32(pixel.y) + 0.5 - horizon();
    var sample: Sample;
    if pixel.y < rows.x {
        let overhead = overhead_of(ray);
        sample = shade_overhead(overhead_lens(overhead, drop), overhead, drop);
    } else if pixel.y < rows.y {
        sample = shade_wall(wall_of(hit, ray), drop);
    } else {
        sample = shade_floor(floor_lens(ray, drop), ray, drop, true);
    }
    put(pixel, sample);
}
