// High quality: a pixel shows every surface in it by its share, and textures are filtered.

@group(0) @binding(3) var atlas: texture_2d_array<f32>;
@group(0) @binding(4) var bilinear: sampler;

// The most samples taken along a long, thin footprint. More keep a far floor sharper.
const MAX_TAPS = 8.0;

// How to gather a pixel's colour from a picture: several taps in a line, each a blend of two mip
// levels.
struct Lens {
    picture: Picture,
    // With a fraction, which is the share of the next level.
    level: f32,
    taps: f32,
    // The change of uv from tap to tap.
    stride: vec2f,
    // The size in uv of what one tap stands for.
    blur: vec2f,
}

fn lens_for(picture: Picture, footprint: Footprint) -> Lens {
    let size = vec2f(picture.area.zw);
    let lengths = vec2(length(footprint.right * size), length(footprint.down * size));
    let right_is_longer = lengths.x > lengths.y;
    let longer = select(footprint.down, footprint.right, right_is_longer);
    let shorter = select(footprint.right, footprint.down, right_is_longer);
    let longest = max(lengths.x, lengths.y);
    let shortest = max(min(lengths.x, lengths.y), 1.0);
    let taps = clamp(ceil(longest / shortest - 0.01), 1.0, MAX_TAPS);
    let level = min(log2(max(shortest, longest / taps)), f32(picture.last_level));
    let stride = longer / taps;
    return Lens(picture, level, taps, stride, sqrt(stride * stride + shorter * shorter));
}

// Keeps `v` from running off the top or bottom of a picture that does not repeat that way.
fn within_rows(lens: Lens, v: f32) -> f32 {
    let coarser_texel = exp2(ceil(lens.level)) / f32(lens.picture.area.w);
    let margin = min(0.5 * max(coarser_texel, lens.blur.y), 0.5);
    return clamp(v, margin, 1.0 - margin);
}

// A bilinear sample whose blend from texel to texel is squeezed into one pixel, so that large
// texels stay crisp squares with smooth edges.
fn tap(lens: Lens, level: i32, uv: vec2f) -> vec4f {
    let area = vec4f(mip_area(lens.picture, level));
    let place = uv * area.zw;
    let seam = floor(place + 0.5);
    let width = clamp(lens.blur * area.zw, vec2(1e-5), vec2(1.0));
    let squeezed = seam + clamp((place - seam) / width, vec2(-0.5), vec2(0.5));
    // Past the picture's border a sprite has nothing, and the atlas has its neighbours.
    let inside = area.xy + clamp(squeezed, vec2(-0.5), area.zw + 0.5);
    let on_page = inside / vec2f(textureDimensions(atlas));
    return textureSampleLevel(atlas, bilinear, on_page, lens.picture.page, 0.0);
}

fn gather(lens: Lens, uv: vec2f, repeats: bool) -> vec4f {
    let level = i32(lens.level);
    let next_share = fract(lens.level);
    var sum = vec4(0.0);
    for (var n = 0.0; n < lens.taps; n += 1.0) {
        var at = uv + lens.stride * (n - 0.5 * (lens.taps - 1.0));
        at = select(at, fract(at), repeats);
        var texel = tap(lens, level, at);
        if next_share > 0.0 {
            texel = mix(texel, tap(lens, level + 1, at), next_share);
        }
        sum += texel;
    }
    return sum / lens.taps;
}

fn look_through(lens: Lens, uv: vec2f) -> vec4f {
    return gather(lens, uv, true);
}

// Like `look_through`, for a picture with nothing around it.
fn look_at_cutout(lens: Lens, uv: vec2f) -> vec4f {
    return gather(lens, uv, false);
}

// The pixel in row `y` as one hit sees it. The wall's top and bottom edges are slanted lines, so
// the share of the pixel on each side of them is a plain subtraction.
fn shade_row(wall: Wall, overhead: Overhead, y: f32) -> Sample {
    let edges = saturate(wall_span(wall.hit) - y);
    let shares = vec3(edges.x, edges.y - edges.x, 1.0 - edges.y);
    let drop = y + 0.5 - horizon();
    var sum = Sample(vec3(0.0), wall.hit.depth);
    if shares.x > 0.0 {
        let middle = drop - 0.5 + 0.5 * shares.x;
        let lens = overhead_lens(overhead, middle);
        sum = add_share(sum, shade_overhead(lens, overhead, middle), shares.x);
    }
    if shares.y > 0.0 {
        sum = add_share(sum, shade_wall(wall, drop), shares.y);
    }
    if shares.z > 0.0 {
        let middle = drop + 0.5 - 0.5 * shares.z;
        let lens = floor_lens(wall.ray, middle);
        sum = add_share(sum, shade_floor(lens, wall.ray, middle, true), shares.z);
    }
    return sum;
}

// Depths cannot be mixed, so the pixel gets that of whatever fills most of it.
fn add_share(sum: Sample, part: Sample, share: f32) -> Sample {
    return Sample(sum.colour + part.colour * share, select(sum.depth, part.depth, share > 0.5));
}

// As many rows as an invocation draws at standard quality, in its two strips together.
const ROWS = 2 * STRIP_HEIGHT;

// The second pass. An invocation draws a strip of one column.
@compute @workgroup_size(GROUP_WIDTH)
fn draw_surfaces(@builtin(global_invocation_id) id: vec3u) {
    frame = frame_buffer;
    let x = i32(id.x);
    if x >= frame.size.x {
        return;
    }
    let ray = ray_at(f32(x) + 0.5);
    let overhead = overhead_of(ray);
    let second_share = columns[frame.size.x + x].share;
    let top = i32(id.y) * ROWS;
    let rows = min(ROWS, frame.size.y - top);

    var strip: array<Sample, ROWS>;
    for (var n = 0; n < select(1, 2, second_share > 0.0); n++) {
        let wall = wall_of(columns[n * frame.size.x + x], ray);
        let share = select(1.0 - second_share, second_share, n == 1);
        for (var row = 0; row < rows; row++) {
            let part = shade_row(wall, overhead, f32(top + row));
            strip[row].colour += part.colour * share;
            if n == 0 {
                strip[row].depth = part.depth;
            }
        }
    }
    for (var row = 0; row < rows; row++) {
        put(vec2(x, top + row), strip[row]);
    }
}
