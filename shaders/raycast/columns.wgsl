// The raycaster's first passes: follow one ray for each column of the picture, and list what it
// sees as spans.
//
// The ray keeps the rows of its column that are still open, as a few windows. Wherever the heights
// change along its way, it covers rows with the floor and the ceiling that it has just crossed, and
// then with the step, wall or lintel ahead. It goes on until no window is left that anything could
// still show in. In a flat level the first wall does that.

// The most separate windows in a column. A roof that is seen from outside splits one in two.
const MAX_WINDOWS = select(1, 12, HEIGHTS);
// As the `column` of `cast_spans`: store nothing but `last_span`.
const NO_COLUMN = -1;

// The first and the end row of each window. An element is always written whole, because Mesa's
// OpenGL driver miscompiles a write to one component when the array has a single element.
var<private> windows: array<vec2f, MAX_WINDOWS>;
var<private> window_count: i32;
// The list that is being written, its index, and the last opaque span that was added to it.
var<private> new_list: Column;
var<private> new_column: i32;
var<private> last_span: Span;

// Returns the edge between two rows at which `height` appears, at a depth where a cell is `scale`
// pixels high. At standard quality a row belongs to whatever covers its centre.
fn row_at(height: f32, scale: f32) -> f32 {
    let edge = clamp(frame.horizon + (frame.eye_height - height) * scale, 0.0, f32(frame.size.y));
    return select(ceil(edge - 0.5), edge, HIGH);
}

// Whether the list has room for another span. It keeps enough for `finish_column`.
fn has_room() -> bool {
    return new_list.count + window_count + 3 < MAX_SPANS;
}

// Adds the parts of `whole` that lie in the windows, and unless it is a grate closes their rows.
// A part above `roof_row` is seen over a roof, and so is outdoors. Returns whether any part shows.
fn cover(whole: Span, roof_row: f32, is_last: bool) -> bool {
    let count_before = new_list.count;
    // Backwards, so that a window which is moved or added has already been seen to.
    for (var n = window_count - 1; n >= 0; n--) {
        let window = windows[n];
        var span = whole;
        span.rows = vec2(max(window.x, whole.rows.x), min(window.y, whole.rows.y));
        if span.rows.x >= span.rows.y || !(is_last || has_room()) {
            continue;
        }
        span.air = select(span.air, OUTDOORS, HEIGHTS && span.rows.y <= roof_row);
        if span.kind != GRATE {
            let is_left = vec2(window.x < span.rows.x, span.rows.y < window.y);
            if all(is_left) && window_count < MAX_WINDOWS {
                windows[window_count] = vec2(span.rows.y, window.y);
                windows[n] = vec2(window.x, span.rows.x);
                window_count++;
            } else if is_left.y {
                // With no room for another window, the span grows to the top of this one.
                span.rows.x = window.x;
                windows[n] = vec2(span.rows.y, window.y);
            } else if is_left.x {
                windows[n] = vec2(window.x, span.rows.x);
            } else {
                window_count--;
                windows[n] = windows[window_count];
            }
            last_span = span;
        }
        if new_column != NO_COLUMN {
            put_span(new_column, new_list.count, span);
        }
        new_list.count++;
    }
    return new_list.count > count_before;
}

// The cells of one height that a ray has crossed since it last covered any rows.
struct Run {
    solid: Solid,
    // The depth at which it entered them, and the rows of their ceiling and their roof there.
    depth: f32,
    ceiling_row: f32,
    roof_row: f32,
}

// Returns the run of cells like `solid` that starts at `depth`, where a cell is `scale` pixels
// high.
fn start_run(solid: Solid, depth: f32, scale: f32) -> Run {
    let rows = vec2(row_at(solid.ceiling, scale), row_at(solid.roof, scale));
    let slab_rows = select(vec2(0.0), rows, solid.ceiling < FAR);
    return Run(solid, depth, slab_rows.x, slab_rows.y);
}

// Returns the area whose fog and light there is on top of `solid`. A building's wall ends outdoors.
fn air_of(solid: Solid) -> u32 {
    return select(solid.area, OUTDOORS, solid.is_wall && materials.areas[solid.area].ceiling < FAR);
}

// Covers the rows of the run's floor, ceiling and roof, as far as `depth`. `scale` is the height of
// a cell there in pixels. Returns the rest of the run, which starts at that depth.
fn cover_planes(run: Run, ray: vec2f, depth: f32, scale: f32, is_last: bool) -> Run {
    let solid = run.solid;
    let rest = start_run(solid, depth, scale);
    var span: Span;
    span.area = solid.area;
    // A roof that is seen from above hides the floor under it, so it goes first.
    let is_above_roof = HEIGHTS && SKY && frame.eye_height > solid.roof;
    for (var n = 0; n < 2; n++) {
        var height = solid.top;
        span.depth = depth;
        span.kind = FLOOR;
        span.air = air_of(solid);
        span.open_depth = FAR;
        if n == i32(is_above_roof) {
            // All that is below a floor is solid, so it may cover every row down from its far end.
            span.plane = select(FLOOR_PLANE, WALL_TOP_PLANE, solid.is_wall);
            span.rows = vec2(row_at(height, scale), f32(frame.size.y));
            if !HIGH && !solid.is_wall && new_column != NO_COLUMN {
                let below = max(f32(frame.size.y) - frame.horizon, 1.0);
                let nearest = max((frame.eye_height - height) * frame.focal / below, run.depth);
                span.open_depth = open_until(ray, max(nearest, 1e-4));
            }
        } else if is_above_roof {
            span.depth = run.depth;
            height = solid.roof;
            span.plane = ROOF_PLANE;
            span.air = OUTDOORS;
            span.rows = vec2(rest.roof_row, run.roof_row);
        } else {
            height = solid.ceiling;
            span.kind = CEILING;
            span.plane = CEILING_PLANE;
            span.rows = vec2(select(0.0, run.ceiling_row, SKY), rest.ceiling_row);
        }
        span.heights = vec2(height);
        cover(span, 0.0, is_last);
    }
    return rest;
}

// Covers the rows of the leaf that the ray has hit, or else of the step, wall and lintel of the
// cell that it has entered, whose heights are `next`. `run` is the cells in front of them.
fn cover_faces(run: Run, dda: Dda, leaf: LeafHit, next: Solid, scale: f32) {
    var span: Span;
    span.face = face_of(dda, leaf);
    span.kind = span.face.kind;
    span.depth = run.depth;
    span.cell = frame.eye_cell + dda.cell;
    span.air = air_of(run.solid);
    let top = select(next.top, materials.areas[next.area].leaf_top, leaf.depth < FAR);
    var is_seen = false;
    for (var n = 0; n < select(1, 2, HEIGHTS && leaf.depth == FAR); n++) {
        span.is_lintel = n == 1;
        span.heights = select(vec2(run.solid.top, top), vec2(next.ceiling, next.roof), span.is_lintel);
        span.rows = vec2(row_at(span.heights.y, scale), row_at(span.heights.x, scale));
        if span.heights.y >= run.solid.ceiling {
            // It reaches the ceiling in front of it, and rounding must not open a crack between
            // them.
            span.rows.x = min(span.rows.x, run.ceiling_row);
        }
        if !span.is_lintel && span.kind != GRATE {
            span.rows.y = f32(frame.size.y);
        }
        if span.heights.x < span.heights.y && cover(span, run.roof_row, false) {
            is_seen = true;
        }
    }
    if is_seen {
        let line = select(span.cell.y, span.cell.x, span.face.side >= 2u);
        let plane = u32(line + 2) * 32u + span.face.side * 8u + span.kind;
        new_list.edges = new_list.edges * 0x9e3779b1u + plane;
        new_list.has_grates |= span.kind == GRATE;
    }
}

// Whether anything beyond a depth at which a cell is `scale` pixels high could still show.
fn is_unfinished(scale: f32) -> bool {
    let highest_row = min(row_at(frame.highest, scale), row_at(0.0, 0.0));
    var can_show = false;
    for (var n = 0; n < window_count; n++) {
        can_show |= windows[n].y > highest_row;
    }
    return can_show && has_room();
}

// Covers all that is still open with the run's planes as far as the horizon, and then with the sky.
fn finish_column(run: Run, ray: vec2f) {
    cover_planes(run, ray, FAR, 0.0, true);
    var span: Span;
    span.rows = vec2(0.0, f32(frame.size.y));
    span.depth = FAR;
    span.air = OUTDOORS;
    // Indoors nothing is left, unless the list filled up while the ray was in a wall.
    span.kind = select(CEILING, BACKDROP, SKY);
    span.plane = CEILING_PLANE;
    span.heights = vec2(materials.areas[0].ceiling);
    cover(span, 0.0, true);
}

// Follows `ray` from the eye, and writes the spans of `rows` to the list `column`. What is known of
// the list as a whole is left in `new_list`.
fn cast_spans(ray: vec2f, rows: vec2f, column: i32) {
    windows[0] = rows;
    window_count = 1;
    new_list = Column();
    new_column = column;
    var dda = start_dda(vec2(0), frame.eye_in_cell, ray);
    var run = Run(solid_of(dda.packed), 0.0, 0.0, 0.0);
    var leaf = LeafHit(FAR, 0u, 0.0, 0.0);
    // Each iteration comes to one leaf, or to the next cell of another shape or area.
    loop {
        let has_passed_leaf = leaf.depth < FAR;
        leaf = leaf_ahead(dda);
        leaf.depth = select(leaf.depth, FAR, has_passed_leaf);
        var depth = leaf.depth;
        if leaf.depth == FAR {
            dda = advance(dda, FAR, false);
            depth = dda.depth;
        }
        let next = solid_of(dda.packed);
        if leaf.depth < FAR || next.area != run.solid.area || next.is_wall != run.solid.is_wall {
            let scale = frame.focal / depth;
            run = cover_planes(run, ray, depth, scale, false);
            cover_faces(run, dda, leaf, next, scale);
            run = start_run(next, depth, scale);
            if !is_unfinished(scale) {
                break;
            }
        }
        if kind_of(dda.packed) == EDGE {
            break;
        }
    }
    if window_count > 0 {
        finish_column(run, ray);
    }
}

@compute @workgroup_size(GROUP_WIDTH)
fn cast_columns(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let x = i32(id.x);
    if x < frame.size.x {
        cast_spans(ray_at(f32(x) + 0.5), vec2(0.0, f32(frame.size.y)), x);
        put_column(x, new_list);
    }
}

// Anti-aliases vertical edges, at high quality only. Where neighbouring columns see different
// planes, an edge lies between their centres. A binary search finds how far into this column it is,
// and what is seen beyond it becomes the column's second list.
@compute @workgroup_size(GROUP_WIDTH)
fn find_edges(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let x = i32(id.x);
    if x >= frame.size.x {
        return;
    }
    let edges = column_at(x).edges;
    var second = Column();
    var share = 0.0;
    for (var side = -1; side <= 1; side += 2) {
        if column_at(clamp(x + side, 0, frame.size.x - 1)).edges == edges {
            continue;
        }
        // The edge lies between `inner` and `outer` pixels from the middle. The first ray asks
        // whether it is in this column at all, the next two halve the range, and the last one
        // writes the list beyond the edge.
        var inner = 0.0;
        var outer = 0.5;
        for (var rays = 0; rays < 4 && inner < outer; rays++) {
            let is_last = rays == 3;
            let offset = select(0.5 * (inner + outer), outer, rays == 0 || is_last);
            let ray = ray_at(f32(x) + 0.5 + f32(side) * offset);
            cast_spans(ray, vec2(0.0, f32(frame.size.y)), select(NO_COLUMN, frame.size.x + x, is_last));
            if is_last {
                second = new_list;
            } else if new_list.edges == edges {
                inner = offset;
            } else {
                outer = offset;
            }
        }
        share += 0.5 - 0.5 * (inner + outer);
    }
    second.share = share;
    put_column(frame.size.x + x, second);
}
