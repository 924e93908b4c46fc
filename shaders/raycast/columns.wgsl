// The first pass: one ray for each column of the picture.

@compute @workgroup_size(GROUP_WIDTH)
fn cast_columns(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let x = i32(id.x);
    if x < frame.size.x {
        let ray = ray_at(f32(x) + 0.5);
        var hit = trace(ray);
        if !HIGH {
            hit.open_depth = open_until(ray, frame.eye_height * frame.focal / horizon());
        }
        columns[x] = hit;
    }
}

// At high quality only. Where neighbouring columns met different planes, an upright edge runs
// between their middles. A few more rays find how far into this column it reaches, and what lies
// beyond it becomes the column's second hit.
@compute @workgroup_size(GROUP_WIDTH)
fn find_edges(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let x = i32(id.x);
    if x >= frame.size.x {
        return;
    }
    let plane = columns[x].plane;
    var second = columns[x];
    var share = 0.0;
    for (var side = -1; side <= 1; side += 2) {
        if columns[clamp(x + side, 0, frame.size.x - 1)].plane == plane {
            continue;
        }
        // The edge lies between `inner` and `outer` pixels from the middle. The first ray asks
        // whether it is in this column at all, and the other two halve the range.
        var inner = 0.0;
        var outer = 0.5;
        var offset = 0.5;
        for (var rays = 0; rays < 3 && inner < outer; rays++) {
            let hit = trace(ray_at(f32(x) + 0.5 + f32(side) * offset));
            if hit.plane == plane {
                inner = offset;
            } else {
                outer = offset;
                second = hit;
            }
            offset = 0.5 * (inner + outer);
        }
        share += 0.5 - offset;
    }
    second.share = share;
    columns[frame.size.x + x] = second;
}
