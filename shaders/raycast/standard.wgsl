// The surface pass and texture sampling at standard quality: each pixel shows the nearest texel of
// one mip level of one surface. high.wgsl is used in its place otherwise.

// A storage texture rather than a sampled one: a software adapter loads from it twice as fast.
@group(0) @binding(3) var atlas: texture_storage_2d_array<rgba8unorm, read>;

// The sampling parameters for one picture: the rectangle of one mip level in the atlas, in texels.
struct MipView {
    corner: vec2i,
    size: vec2f,
    page: i32,
}

// Chooses the mip level whose texels are nearest to one pixel in size.
fn mip_view(picture: Picture, footprint: Footprint) -> MipView {
    let texels = footprint.box * vec2f(picture.area.zw);
    // A float's exponent is log2 rounded down. Multiplying by sqrt(2) first rounds it to nearest.
    let exponent = (bitcast<i32>(max(texels.x, texels.y) * 1.4142135) >> 23u) - 127;
    let area = mip_area(picture, clamp(exponent, 0, picture.last_level));
    return MipView(area.xy, vec2f(area.zw), picture.page);
}

// Returns how far v must stay from the top and the bottom of a wall for sampling to stay inside.
fn row_margin(mip: MipView) -> f32 {
    return 0.00001;
}

// Returns the texel at `uv`, which must be at least 0 and less than 1.
fn sample_tile(mip: MipView, uv: vec2f) -> vec4f {
    return textureLoad(atlas, mip.corner + vec2i(uv * mip.size), mip.page);
}

// Samples a sprite's picture, clamping `uv` to its edges.
fn sample_cutout(mip: MipView, uv: vec2f) -> vec4f {
    return sample_tile(mip, clamp(uv, vec2(0.0), vec2(0.99999)));
}

// The rows of one strip of the last pass that nearer spans hide, a bit each.
alias Hidden = vec2u;

// Returns the bits of the strip's first `count` rows.
fn first_rows(count: i32) -> vec2u {
    let bits = vec2u(clamp(vec2(count, count - 32), vec2(0), vec2(32)));
    return select((vec2(1u) << bits) - 1u, vec2(0xffffffffu), bits == vec2(32u));
}

// Adds a span's `rows`, which are counted from the strip's top. `share` is always 1 here.
fn hide(hidden: Hidden, rows: vec2f, share: f32) -> Hidden {
    return hidden | (first_rows(i32(rows.y)) & ~first_rows(i32(rows.x)));
}

// Returns the strip's first row that is not hidden, and the one just past its last.
fn shown_rows(hidden: Hidden) -> vec2i {
    let shown = ~hidden & first_rows(TILE_STRIP_HEIGHT);
    let before = vec2i(countTrailingZeros(shown));
    let after = vec2i(countLeadingZeros(shown));
    let first = before.x + select(0, before.y, shown.x == 0u);
    return vec2(first, 64 - after.y - select(0, after.x, shown.y == 0u));
}

// Returns 0 if `row`, which is among the `shown_rows`, is hidden after all, and else 1.
fn shown_share(hidden: Hidden, row: i32) -> f32 {
    let bit = (select(hidden.x, hidden.y, row >= 32) >> u32(row & 31)) & 1u;
    return select(1.0, 0.0, HEIGHTS && bit == 1u);
}

// The loops below suit software adapters and cost hardware nothing. There is one for each kind of
// span rather than one with branches, because software adapters run both sides of every branch.

// Whether to trade code for speed, which pays only in a software adapter's long strips. An
// iteration then shades several pixels before it stores any, so that their texture reads overlap. A
// mod's strips are short, so its hooks are compiled in as few places as can be.
const UNROLLED = STRIP_HEIGHT > 64;
const UPRIGHT_ROWS = select(1, 2, UNROLLED);
const PLANE_ROWS = select(1, 4, UNROLLED);

// Draws a FLOOR or CEILING in column `x`, from row `first` to just before `end`. The rows before
// `open_from` get the ambient occlusion of walls, unless `by_walls` is false.
fn draw_plane(kind: u32, plane: Plane, x: i32, first: i32, end: i32, by_walls: bool, open_from: i32) {
    for (var y = first; y < end;) {
        let away = abs(drop_of(y));
        let band = band_start(away);
        let next_band = bitcast<f32>(bitcast<u32>(band) + 0x200000u);
        let rows_left = select(floor(away - band) + 1.0, ceil(next_band - away), kind == FLOOR);
        let band_end = min(y + max(i32(rows_left), 1), end);
        let mip = plane_mip(plane, away);
        for (; y < band_end; y += PLANE_ROWS) {
            let rows = min(y + vec4(0, 1, 2, 3), vec4(band_end - 1));
            let aways = abs(vec4f(rows) + (0.5 - frame.horizon));
            let is_by_walls = by_walls && (UNROLLED || y < open_from);
            let upper = shade_plane(kind, plane, mip, aways.x, is_by_walls);
            if UNROLLED {
                let second = shade_plane(kind, plane, mip, aways.y, is_by_walls);
                let third = shade_plane(kind, plane, mip, aways.z, is_by_walls);
                put(vec2(x, rows.w), shade_plane(kind, plane, mip, aways.w, is_by_walls));
                put(vec2(x, rows.z), third);
                put(vec2(x, rows.y), second);
            }
            put(vec2(x, y), upper);
        }
        y = band_end;
    }
}

fn draw_floor(plane: Plane, open_depth: f32, x: i32, first: i32, end: i32) {
    // From this row on, the floor is too near to have a wall beside it.
    let open_row = ceil(frame.horizon + plane.gap * frame.focal / open_depth);
    let open_from = i32(clamp(open_row, f32(first), f32(end)));
    draw_plane(FLOOR, plane, x, first, select(end, open_from, UNROLLED), true, open_from);
    if UNROLLED {
        draw_plane(FLOOR, plane, x, open_from, end, false, 0);
    }
}

fn draw_wall(wall: Wall, x: i32, first: i32, end: i32) {
    for (var y = first; y < end; y += UPRIGHT_ROWS) {
        let upper = shade_wall(wall, drop_of(y));
        if UNROLLED {
            let next = min(y + 1, end - 1);
            put(vec2(x, next), shade_wall(wall, drop_of(next)));
        }
        put(vec2(x, y), upper);
    }
}

fn draw_sky(sky: Sky, x: i32, first: i32, end: i32) {
    for (var y = first; y < end; y += UPRIGHT_ROWS) {
        let upper = shade_sky(sky, drop_of(y));
        if UNROLLED {
            let next = min(y + 1, end - 1);
            put(vec2(x, next), shade_sky(sky, drop_of(next)));
        }
        put(vec2(x, y), upper);
    }
}

// Returns the rows of a span that are in the strip at `top`.
fn rows_in_strip(extent: Extent, top: i32) -> vec2i {
    return vec2(max(i32(extent.rows.x), top), min(i32(extent.rows.y), top + STRIP_HEIGHT));
}

// The second pass. An invocation draws a strip of one column. Strips are short on a hardware GPU,
// which needs many invocations, and long on a software adapter, where each one is costly to start.
@compute @workgroup_size(GROUP_WIDTH)
fn draw_surfaces(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    frame = frame_buffer;
    let x = strip_column(id, groups);
    if x >= frame.size.x {
        return;
    }
    let top = i32(id.y) * STRIP_HEIGHT;
    let ray = ray_at(f32(x) + 0.5);
    let count = column_at(x).count;
    var rows_left = min(STRIP_HEIGHT, frame.size.y - top);
    var n = 0;
    for (; n < count && rows_left > 0; n++) {
        let extent = extent_at(x, n);
        if SKY && extent.kind == BACKDROP {
            break;
        }
        let rows = rows_in_strip(extent, top);
        if rows.x >= rows.y || extent.kind == GRATE {
            continue;
        }
        rows_left -= rows.y - rows.x;
        let span = span_at(x, n);
        if span.kind == FLOOR {
            draw_floor(plane_of(span, ray), span.open_depth, x, rows.x, rows.y);
        } else if span.kind != CEILING {
            draw_wall(wall_of(span, ray), x, rows.x, rows.y);
        } else if HEIGHTS || !SKY {
            // A flat level has a ceiling or a sky, but not both.
            draw_plane(CEILING, plane_of(span, ray), x, rows.x, rows.y, false, 0);
        }
    }
    // The sky ends the list. It has a loop of its own, so that neighbouring columns draw it at the
    // same time however many spans come before it.
    for (; SKY && n < count && rows_left > 0; n++) {
        let rows = rows_in_strip(extent_at(x, n), top);
        draw_sky(sky_of(ray), x, rows.x, rows.y);
    }
}
