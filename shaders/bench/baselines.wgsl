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

// Shades what a ray shows in one row of a flat level. The ray stops at the first wall or
// door, so this needs none of the windows of `cast_spans`, and is much quicker.
fn shade_flat(ray: vec2f, row: i32) -> Sample {
    var dda = start_dda(vec2(0), frame.eye_in_cell, ray);
    var leaf: LeafHit;
    loop {
        leaf = leaf_ahead(dda);
        if leaf.depth < FAR {
            break;
        }
        dda = advance(dda, FAR, false);
        if kind_of(dda.packed) == WALL || kind_of(dda.packed) == EDGE {
            break;
        }
    }
    let depth = select(dda.depth, leaf.depth, leaf.depth < FAR);
    let scale = select(frame.focal / depth, 0.0, kind_of(dda.packed) == EDGE);
    let drop = drop_of(row);
    let is_floor = f32(row) >= row_at(0.0, scale);
    if SKY && f32(row) < row_at(frame.wall_height, scale) {
        return shade_sky(sky_of(ray), drop);
    }
    if is_floor || f32(row) < row_at(frame.wall_height, scale) {
        // A software adapter runs every branch, so the floor and the ceiling share one.
        var span: Span;
        span.plane = select(CEILING_PLANE, FLOOR_PLANE, is_floor || SKY);
        span.heights = vec2(select(frame.wall_height, 0.0, is_floor));
        let plane = plane_of(span, ray);
        return shade_plane(select(CEILING, FLOOR, is_floor || SKY), plane, plane_mip(plane, abs(drop)), abs(drop), true);
    }
    var span: Span;
    span.depth = depth;
    span.heights = vec2(0.0, frame.wall_height);
    span.face = face_of(dda, leaf);
    span.kind = span.face.kind;
    span.cell = frame.eye_cell + dda.cell;
    return shade_wall(wall_of(span, ray), drop);
}

// Draws the same surfaces as `draw_surfaces`, but casts one ray per pixel. With heights, that is the
// ray of a column whose only open row is the pixel's.
@compute @workgroup_size(GROUP_WIDTH)
fn trace_pixels(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let pixel = vec2i(id.xy);
    if pixel.x >= frame.size.x {
        return;
    }
    let ray = ray_at(f32(pixel.x) + 0.5);
    if HEIGHTS || GRATES {
        cast_spans(ray, vec2f(vec2(pixel.y, pixel.y + 1)), NO_COLUMN);
        put(pixel, shade_span(last_span, ray, drop_of(pixel.y)));
    } else {
        put(pixel, shade_flat(ray, pixel.y));
    }
}
