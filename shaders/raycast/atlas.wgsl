// The layout of the texture atlas, which holds every picture and its mip levels. A sprite's or
// grate's has premultiplied alpha. In any other, 1 minus the alpha is how much the texel glows.

// How much of a picture one pixel covers, as changes of uv.
struct Footprint {
    // The derivatives of uv: its change to the next pixel rightwards and downwards.
    right: vec2f,
    down: vec2f,
    // The size of an axis-aligned box that approximates both, for a quick choice of mip level.
    box: vec2f,
}

// Returns the footprint of a pixel that covers an axis-aligned rectangle of `size`, in uv.
fn upright_footprint(size: vec2f) -> Footprint {
    return Footprint(vec2(size.x, 0.0), vec2(0.0, size.y), size);
}

// Left, top, width and height of a mip level. Level 0 is the picture itself, and the smaller
// levels stand one below the other on its right. A border one texel wide goes round each, so that
// filtering never reaches a neighbour.
fn mip_area(picture: Picture, level: i32) -> vec4i {
    let full = picture.area.zw;
    let size = full >> vec2(u32(level));
    let offset = vec2(full.x + 2, full.y - 2 * size.y + 3 * (level - 1));
    return vec4(picture.area.xy + select(offset, vec2(0), level == 0), max(size, vec2(1)));
}
