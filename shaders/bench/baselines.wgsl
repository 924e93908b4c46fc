// The baselines that `raycade bench` compares the raycaster with. They are joined to the
// standard-quality module and write the same image.

const FILL_COLOUR = 0xff604020u;

// Measures the cost of only writing the frame, with one invocation per pixel.
@compute @workgroup_size(GROUP_WIDTH)
fn fill_pixels(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    if i32(id.x) < frame.size.x {
        textureStore(image, id.xy, vec4(FILL_COLOUR));
    }
}

// Fills the frame with as few invocations as the raycaster uses, which is much faster on a software
// adapter.
@compute @workgroup_size(GROUP_WIDTH)
fn fill_strips(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    frame = frame_buffer;
    let x = strip_column(id, groups);
    if x >= frame.size.x {
        return;
    }
    let top = i32(id.y) * STRIP_HEIGHT;
    let bottom = min(top + STRIP_HEIGHT, frame.size.y);
    for (var y = top; y < bottom; y++) {
        textureStore(image, vec2(x, y), vec4(FILL_COLOUR));
    }
}

// Draws the same surfaces as `draw_surfaces`, but casts one ray per pixel: that of a column whose
// only open row is the pixel's.
@compute @workgroup_size(GROUP_WIDTH)
fn trace_pixels(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let pixel = vec2i(id.xy);
    if pixel.x >= frame.size.x {
        return;
    }
    let ray = ray_at(f32(pixel.x) + 0.5);
    cast_spans(ray, vec2f(vec2(pixel.y, pixel.y + 1)), NO_COLUMN);
    put(pixel, shade_span(last_span, ray, drop_of(pixel.y)));
}
