// Brings a raycaster's finished picture to the window: byte for byte if the two are of one size.

// Whether the window's format turns what it is given from linear light into sRGB.
override TARGET_TAKES_LINEAR: bool;

@group(0) @binding(0) var image: texture_2d<u32>;

struct Corner {
    @builtin(position) clip: vec4f,
    // In pixels of the picture.
    @location(0) at: vec2f,
}

// One triangle that covers the viewport.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
    let share = 2.0 * vec2f(vec2(index & 1u, index >> 1u));
    let clip = (2.0 * share - 1.0) * vec2(1.0, -1.0);
    return Corner(vec4(clip, 0.0, 1.0), share * vec2f(textureDimensions(image)));
}

fn pixel(at: vec2i) -> vec3f {
    return unpack4x8unorm(textureLoad(image, at, 0).x).rgb;
}

fn for_target(colour: vec3f) -> vec4f {
    if TARGET_TAKES_LINEAR {
        return vec4(linear_light(colour), 1.0);
    }
    return vec4(colour, 1.0);
}

@fragment
fn copy(corner: Corner) -> @location(0) vec4f {
    return for_target(pixel(vec2i(corner.at)));
}

// The picture's words cannot be filtered by a sampler, so the four nearest are blended here.
@fragment
fn stretch(corner: Corner) -> @location(0) vec4f {
    let last = vec2f(textureDimensions(image) - 1u);
    let at = clamp(corner.at - 0.5, vec2(0.0), last);
    let near = vec2i(at);
    let far = vec2i(ceil(at));
    let share = fract(at);
    let above = mix(pixel(near), pixel(vec2(far.x, near.y)), share.x);
    let below = mix(pixel(vec2(near.x, far.y)), pixel(far), share.x);
    return for_target(mix(above, below, share.y));
}
