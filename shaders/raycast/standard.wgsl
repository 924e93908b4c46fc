// Standard quality: each pixel shows one whole texel of one surface.

// A storage texture rather than a sampled one: a software adapter loads from it twice as fast.
@group(0) @binding(3) var atlas: texture_storage_2d_array<rgba8unorm, read>;

// One mip level of a picture.
struct Lens {
    corner: vec2i,
    size: vec2f,
    page: i32,
}

// The level whose texels are nearest to one pixel in size.
fn lens_for(picture: Picture, footprint: Footprint) -> Lens {
    let texels = footprint.box * vec2f(picture.area.zw);
    // A float's exponent is its logarithm rounded down; times the root of 2, rounded to nearest.
    let exponent = (bitcast<i32>(max(texels.x, texels.y) * 1.4142135) >> 23u) - 127;
    let area = mip_area(picture, clamp(exponent, 0, picture.last_level));
    return Lens(area.xy, vec2f(area.zw), picture.page);
}

// Keeps `v` from running off the top or bottom of a picture that does not repeat that way.
fn within_rows(lens: Lens, v: f32) -> f32 {
    return clamp(v, 0.0, 0.99999);
}

fn look_through(lens: Lens, uv: vec2f) -> vec4f {
    return textureLoad(atlas, lens.corner + vec2i(uv * lens.size), lens.page);
}

// Like `look_through`, for a picture with nothing around it.
fn look_at_cutout(lens: Lens, uv: vec2f) -> vec4f {
    return look_through(lens, clamp(uv, vec2(0.0), vec2(0.99999)));
}

// The ceiling or sky in column `x` from row `first` to just before `end`, and the floor in the rows
// that mirror them.
fn draw_planes(x: i32, overhead: Overhead, first: i32, end: i32, by_walls: bool) {
    let top_drop = 0.5 - horizon();
    for (var y = first; y < end;) {
        let away = -top_drop - f32(y);
        let band_end = min(y + 1 + i32(away - band_start(away)), end);
        let lens_above = overhead_lens(overhead, -away);
        let lens_below = floor_lens(overhead.ray, away);
        for (; y < band_end; y++) {
            let drop = top_drop + f32(y);
            let above = shade_overhead(lens_above, overhead, drop);
            let below = shade_floor(lens_below, overhead.ray, -drop, by_walls);
            put(vec2(x, y), above);
            put(vec2(x, frame.size.y - 1 - y), below);
        }
    }
}

// The second pass. An invocation draws a strip of one column in the upper half of the picture, and
// its mirror image in the lower half. Strips are short on a hardware GPU, which wants many
// invocations, and long on a software one, which pays dearly for each.
//
// The rest is shaped for software adapters and costs hardware nothing: there are three loops rather
// than one with branches, because they run both sides of every branch, and each turn shades two
// pixels before it stores either, so that one's texel is fetched while the other's is awaited.
@compute @workgroup_size(GROUP_WIDTH)
fn draw_surfaces(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let x = i32(id.x);
    if x >= frame.size.x {
        return;
    }
    let last_row = frame.size.y - 1;
    let top = i32(id.y) * STRIP_HEIGHT;
    let bottom = min(top + STRIP_HEIGHT, last_row / 2 + 1);
    let ray = ray_at(f32(x) + 0.5);
    let hit = columns[x];
    let rows = rows_of(wall_span(hit));
    // How many rows at the picture's top, and how many at its bottom, the wall leaves free.
    let free = vec2(rows.x, frame.size.y - rows.y);
    let top_drop = 0.5 - horizon();

    // Unless the eye is at half the wall's height, one of each pair of rows may be the wall's. It
    // is drawn over afterwards, which costs less than asking.
    let overhead = overhead_of(ray);
    let free_end = min(max(free.x, free.y), bottom);
    let open_rows = i32(horizon() - frame.eye_height * frame.focal / hit.open_depth);
    let open_end = max(min(open_rows, free_end), top);
    draw_planes(x, overhead, top, open_end, false);
    draw_planes(x, overhead, open_end, free_end, true);

    let wall = wall_of(hit, ray);
    let wall_end = select(bottom, 0, rows.x >= rows.y);
    for (var y = max(min(free.x, free.y), top); y < wall_end; y++) {
        let pair = clamp(vec2(y, last_row - y), vec2(rows.x), vec2(rows.y - 1));
        let above = shade_wall(wall, top_drop + f32(pair.x));
        let below = shade_wall(wall, top_drop + f32(pair.y));
        put(vec2(x, pair.x), above);
        put(vec2(x, pair.y), below);
    }
}
