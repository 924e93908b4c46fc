// Brings a finished picture to the window: byte for byte if the two are of one size.

// Whether the window's format turns what it is given from linear light into sRGB.
override TARGET_TAKES_LINEAR = false;

// A raycaster's picture, with a word a pixel.
@group(0) @binding(0) var image: texture_2d<u32>;
// Any other.
@group(0) @binding(1) var colours: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

struct Corner {
    @builtin(position) clip: vec4f,
    // From 0 to 1 across the picture.
    @location(0) uv: vec2f,
}

// One triangle that covers the viewport.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
    let share = 2.0 * vec2f(vec2(index & 1u, index >> 1u));
    let clip = (2.0 * share - 1.0) * vec2(1.0, -1.0);
    return Corner(vec4(clip, 0.0, 1.0), share);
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
    return for_target(pixel(vec2i(corner.uv * vec2f(textureDimensions(image)))));
}

// The picture's words cannot be filtered by a sampler, so the four nearest are blended here.
@fragment
fn stretch(corner: Corner) -> @location(0) vec4f {
    let last = vec2f(textureDimensions(image) - 1u);
    let at = clamp(corner.uv * (last + 1.0) - 0.5, vec2(0.0), last);
    let near = vec2i(at);
    let far = vec2i(ceil(at));
    let share = fract(at);
    let above = mix(pixel(near), pixel(vec2(far.x, near.y)), share.x);
    let below = mix(pixel(vec2(near.x, far.y)), pixel(far), share.x);
    return for_target(mix(above, below, share.y));
}

@fragment
fn copy_colours(corner: Corner) -> @location(0) vec4f {
    let at = vec2i(corner.uv * vec2f(textureDimensions(colours)));
    return for_target(textureLoad(colours, at, 0).rgb);
}

@fragment
fn stretch_colours(corner: Corner) -> @location(0) vec4f {
    return for_target(textureSampleLevel(colours, bilinear, corner.uv, 0.0).rgb);
}

fn colour_at(texel: vec2f) -> vec3f {
    return textureSampleLevel(colours, bilinear, texel / vec2f(textureDimensions(colours)), 0.0).rgb;
}

// Enlarges pixel art with its stairs rounded off. Each square between four texels is cut along the
// diagonal whose ends are most alike, and blended across its two triangles.
@fragment
fn smoothed(corner: Corner) -> @location(0) vec4f {
    let at = corner.uv * vec2f(textureDimensions(colours)) - 0.5;
    let first = floor(at) + 0.5;
    var share = fract(at);
    var above = array(colour_at(first), colour_at(first + vec2(1.0, 0.0)));
    var below = array(colour_at(first + vec2(0.0, 1.0)), colour_at(first + 1.0));
    // Mirrored if need be, so that the cut runs from the top left to the bottom right.
    if distance(above[1], below[0]) < distance(above[0], below[1]) {
        share.x = 1.0 - share.x;
        above = array(above[1], above[0]);
        below = array(below[1], below[0]);
    }
    // Partly eased, which keeps edges from being as soft as a plain blend leaves them.
    share = mix(share, smoothstep(vec2(0.0), vec2(1.0), share), 0.6);
    let aside = select(below[0], above[1], share.x > share.y);
    let least = min(share.x, share.y);
    let most = max(share.x, share.y);
    return for_target(above[0] * (1.0 - most) + aside * (most - least) + below[1] * least);
}

// A television: each row of texels is one line of light, soft along its length.
@fragment
fn scanlines(corner: Corner) -> @location(0) vec4f {
    let at = corner.uv * vec2f(textureDimensions(colours));
    let line = colour_at(vec2(at.x, floor(at.y) + 0.5));
    // Off the row's middle, so that two pixels to a row fall on its peak and in its gap.
    let beam = cos(radians(360.0) * (at.y - 0.25));
    return for_target(saturate(line * (0.92 + 0.24 * beam)));
}
