// Packs a colour whose light may pass 1 into two u32, the one format that every adapter lets a pass
// both read and write. Each channel is a float cut to its top 21 bits.
//
// With HDR, a raycaster's image has two rows for each row of the picture, one for each u32.

// The brightest light that is kept. Half floats, which the effects use, end just above it.
const MAX_LIGHT = 65000.0;

fn pack_hdr(colour: vec3f) -> vec2u {
    let light = select(vec3(0.0), min(colour, vec3(MAX_LIGHT)), colour > vec3(0.0));
    let bits = (bitcast<vec3u>(light) + 0x400u) >> vec3(11u);
    return bits.rg | (vec2(bits.b, bits.b >> 11u) << vec2(21u));
}

fn unpack_hdr(packed: vec2u) -> vec3f {
    let blue = (packed.x >> 21u) | ((packed.y >> 21u) << 11u);
    return bitcast<vec3f>(vec3(packed, blue) << vec3(11u));
}

// Returns where `half` (0 or 1) of a pixel lies in the image.
fn hdr_texel(pixel: vec2i, half: i32) -> vec2i {
    return vec2(pixel.x, 2 * pixel.y + half);
}
