// The surface pass and texture sampling at high quality: edges are anti-aliased by coverage, and
// textures get anisotropic, trilinear filtering. standard.wgsl is used in its place otherwise.

@group(0) @binding(3) var atlas: texture_2d_array<f32>;

// The limit of anisotropic filtering. More taps keep a distant floor sharper.
const MAX_TAPS = 8.0;

// The sampling parameters for one picture and footprint: several taps in a line, each a blend of
// two mip levels.
struct MipView {
    picture: Picture,
    // The mip level. Its fractional part is the weight of the next level.
    level: f32,
    taps: f32,
    // The change of uv from tap to tap.
    stride: vec2f,
    // The size in uv of the area that one tap covers.
    blur: vec2f,
}

// Chooses the mip level and the taps for sampling `picture` with `footprint`.
fn mip_view(picture: Picture, footprint: Footprint) -> MipView {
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
    return MipView(picture, level, taps, stride, sqrt(stride * stride + shorter * shorter));
}

// Returns how far v must stay from the top and the bottom of a wall for filtering to stay inside.
fn row_margin(mip: MipView) -> f32 {
    let coarser_texel = exp2(ceil(mip.level)) / f32(mip.picture.area.w);
    return min(0.5 * max(coarser_texel, mip.blur.y), 0.5);
}

// A sharp bilinear sample: the blend between two texels is narrowed to one pixel, so that large
// texels stay crisp squares with smooth edges.
fn tap(mip: MipView, level: i32, uv: vec2f) -> vec4f {
    let area = vec4f(mip_area(mip.picture, level));
    let place = uv * area.zw;
    let seam = floor(place + 0.5);
    let width = clamp(mip.blur * area.zw, vec2(1e-5), vec2(1.0));
    let squeezed = seam + clamp((place - seam) / width, vec2(-0.5), vec2(0.5));
    // Clamp to the picture's one-texel border, beyond which lie its neighbours in the atlas.
    let inside = area.xy + clamp(squeezed, vec2(-0.5), area.zw + 0.5);
    let on_page = inside / vec2f(textureDimensions(atlas));
    return textureSampleLevel(atlas, bilinear, on_page, mip.picture.page, 0.0);
}

// Returns the mean of all the taps, with premultiplied alpha.
fn sample_anisotropic(mip: MipView, uv: vec2f, repeats: bool) -> vec4f {
    let level = i32(mip.level);
    let next_share = fract(mip.level);
    var sum = vec4(0.0);
    for (var n = 0.0; n < mip.taps; n += 1.0) {
        var at = uv + mip.stride * (n - 0.5 * (mip.taps - 1.0));
        at = select(at, fract(at), repeats);
        var texel = tap(mip, level, at);
        if next_share > 0.0 {
            texel = mix(texel, tap(mip, level + 1, at), next_share);
        }
        sum += texel;
    }
    return sum / mip.taps;
}

// Samples a picture that repeats.
fn sample_tile(mip: MipView, uv: vec2f) -> vec4f {
    return sample_anisotropic(mip, uv, true);
}

// Samples a sprite's picture, which is transparent beyond its edges.
fn sample_cutout(mip: MipView, uv: vec2f) -> vec4f {
    return sample_anisotropic(mip, uv, false);
}

// How much of each of the four rows of a strip of the last pass nearer spans hide, from 0 to 1.
alias Hidden = vec4f;

// Adds a span's `rows`, which are counted from the strip's top. It covers `share` of the column's
// width.
fn hide(hidden: Hidden, rows: vec2f, share: f32) -> Hidden {
    let tops = vec4(0.0, 1.0, 2.0, 3.0);
    return hidden + share * (saturate(rows.y - tops) - saturate(rows.x - tops));
}

// Returns the rows of the strip that may show: all of them, or none.
fn shown_rows(hidden: Hidden) -> vec2i {
    return vec2(0, select(TILE_STRIP_HEIGHT, 0, all(hidden > vec4(0.999))));
}

// Returns how much of `row` is not hidden.
fn shown_share(hidden: Hidden, row: i32) -> f32 {
    return saturate(1.0 - hidden[row]);
}

// The second pass. An invocation draws a strip of one column. Each span of the column's one or two
// lists is added to the pixels that it touches, by how much of each it covers.
@compute @workgroup_size(GROUP_WIDTH)
fn draw_surfaces(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    frame = frame_buffer;
    let x = strip_column(id, groups);
    if x >= frame.size.x {
        return;
    }
    let ray = ray_at(f32(x) + 0.5);
    let second_share = column_at(frame.size.x + x).share;
    let top = i32(id.y) * STRIP_HEIGHT;
    let bottom = min(top + STRIP_HEIGHT, frame.size.y);

    var strip: array<Sample, STRIP_HEIGHT>;
    for (var list = 0; list < select(1, 2, second_share > 0.0); list++) {
        let column = list * frame.size.x + x;
        let share = select(1.0 - second_share, second_share, list == 1);
        let count = column_at(column).count;
        for (var n = 0; n < count; n++) {
            let extent = extent_at(column, n);
            let first = max(i32(extent.rows.x), top);
            let end = min(i32(ceil(extent.rows.y)), bottom);
            if first >= end || extent.kind == GRATE {
                continue;
            }
            let span = span_at(column, n);
            for (var y = first; y < end; y++) {
                let edges = saturate(span.rows - f32(y));
                let middle = f32(y) + 0.5 * (edges.x + edges.y) - frame.horizon;
                // A wall's texels stay in line with the rows; the others are taken where they show.
                let is_upright = span.kind == WALL || span.kind == DOOR;
                let part = shade_span(span, ray, select(middle, drop_of(y), is_upright));
                let sum = strip[y - top].colour + part.colour * (share * (edges.y - edges.x));
                // Depths cannot be blended, so the pixel takes that of the span at its centre.
                if list == 0 && edges.x <= 0.5 && edges.y > 0.5 {
                    strip[y - top] = part;
                }
                strip[y - top].colour = sum;
            }
        }
    }
    for (var y = top; y < bottom; y++) {
        put(vec2(x, y), strip[y - top]);
    }
}
