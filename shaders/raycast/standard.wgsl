// Standard quality: each pixel shows one whole texel of one surface.

// A storage texture rather than a sampled one: a software adapter loads from it twice as fast.
@group(0) @binding(3) var atlas: texture_storage_2d_array<rgba8unorm, read>;

// One mip level of a picture.
struct Lens {
    corner: vec2i,
    // A hair under the true size, so that a u or v of exactly 1 is still inside.
    size: vec2f,
    page: i32,
}

// The level whose texels are nearest to one pixel in size.
fn lens_for(picture: Picture, footprint: Footprint) -> Lens {
    let texels = footprint.box * vec2f(picture.area.zw);
    // A float's exponent is its logarithm rounded down; times the root of 2, rounded to nearest.
    let exponent = (bitcast<i32>(max(texels.x, texels.y) * 1.4142135) >> 23u) - 127;
    let area = mip_area(picture, clamp(exponent, 0, picture.last_level));
    return Lens(area.xy, vec2f(area.zw) * 0.9999999, picture.page);
}

// Keeps `v` from running off the top or bottom of a picture that does not repeat that way.
fn within_rows(lens: Lens, v: f32) -> f32 {
    return saturate(v);
}

fn look_through(lens: Lens, uv: vec2f) -> vec4f {
    return textureLoad(atlas, lens.corner + vec2i(uv * lens.size), lens.page);
}

// Like `look_through`, for a picture with nothing around it.
fn look_at_cutout(lens: Lens, uv: vec2f) -> vec4f {
    return look_through(lens, saturate(uv));
}

fn put(pixel: vec2i, sample: Sample) {
    put_colour(pixel, sample.colour);
    put_depth(pixel, sample.depth);
}

// The second pass. An invocation draws a strip of one column: short on a hardware GPU, which wants
// many invocations, and long on a software one, which pays dearly for each. Three loops rather than
// one with a branch, because a software adapter runs both sides of every branch.
@compute @workgroup_size(GROUP_WIDTH)
fn draw_surfaces(@builtin(global_invocation_id) id: vec3u) {
    let x = i32(id.x);
    if x >= frame.size.x {
        return;
    }
    let top = i32(id.y) * STRIP_HEIGHT;
    let bottom = min(top + STRIP_HEIGHT, frame.size.y);
    let ray = ray_at(f32(x) + 0.5);
    let hit = columns[x];
    let rows = clamp(rows_of(wall_span(hit)), vec2(top), vec2(bottom));
    let top_drop = 0.5 - horizon();

    if top < rows.x {
        let overhead = overhead_of(ray);
        for (var y = top; y < rows.x; y++) {
            put(vec2(x, y), shade_overhead(overhead, top_drop + f32(y)));
        }
    }
    if rows.x < rows.y {
        let wall = wall_of(hit, ray);
        for (var y = rows.x; y < rows.y; y++) {
            put(vec2(x, y), shade_wall(wall, top_drop + f32(y)));
        }
    }
    // Upwards, so that neighbouring invocations are on the same row at the same time.
    for (var y = bottom - 1; y >= rows.y; y--) {
        put(vec2(x, y), shade_floor(ray, top_drop + f32(y)));
    }
}
