// Filters a texture in the shader, for an adapter that cannot filter 32-bit floats. `nearest` is a
// sampler that only wraps. The engine adds this file to a program that reads such a texture.

fn raycade_bilinear(image: texture_2d<f32>, nearest: sampler, uv: vec2f, level: f32) -> vec4f {
    let size = vec2f(max(textureDimensions(image) >> vec2(u32(level)), vec2(1u)));
    let place = uv * size - 0.5;
    let first = (floor(place) + 0.5) / size;
    let last = (ceil(place) + 0.5) / size;
    let share = fract(place);
    let above = raycade_blend(
        textureSampleLevel(image, nearest, first, level),
        textureSampleLevel(image, nearest, vec2(last.x, first.y), level), share.x);
    let below = raycade_blend(
        textureSampleLevel(image, nearest, vec2(first.x, last.y), level),
        textureSampleLevel(image, nearest, last, level), share.x);
    return raycade_blend(above, below, share.y);
}

fn raycade_trilinear(image: texture_2d<f32>, nearest: sampler, uv: vec2f, wanted: f32) -> vec4f {
    let size = textureDimensions(image);
    let level = clamp(wanted, 0.0, f32(firstLeadingBit(max(size.x, size.y))));
    let finer = raycade_bilinear(image, nearest, uv, floor(level));
    return raycade_blend(finer, raycade_bilinear(image, nearest, uv, ceil(level)), fract(level));
}

// Returns the mip level that suits uv changing by `dx` and `dy` from one pixel to the next.
fn raycade_level_for(image: texture_2d<f32>, dx: vec2f, dy: vec2f) -> f32 {
    let size = vec2f(textureDimensions(image));
    return log2(max(max(length(dx * size), length(dy * size)), 1e-20));
}

// As `mix`, but a sample at the middle of a texel is that texel to the last bit.
fn raycade_blend(first: vec4f, second: vec4f, share: f32) -> vec4f {
    let blended = select(mix(first, second, share), second, share > 0.998);
    return select(blended, first, share < 0.002);
}
