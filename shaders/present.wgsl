// Copies a finished picture to the window, scaling it if needed. If the two are of the same size,
// the bytes are unchanged. The engine chooses one of the fragment shaders.
//
// It is joined with srgb.wgsl and hdr_pixel.wgsl, and the engine puts the constant HDR in front.

// True if the render target expects linear light, as an sRGB format does.
override TARGET_TAKES_LINEAR = false;

// A raycaster's picture, with RGBA packed into a u32 per pixel, or with HDR floats in two.
@group(0) @binding(0) var image: texture_2d<u32>;
// A picture in an ordinary colour format.
@group(0) @binding(1) var colours: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

struct Vertex {
    @builtin(position) clip: vec4f,
    // From 0 to 1 across the picture.
    @location(0) uv: vec2f,
}

// One triangle that covers the viewport.
@vertex
fn full_screen_triangle(@builtin(vertex_index) index: u32) -> Vertex {
    let fraction = 2.0 * vec2f(vec2(index & 1u, index >> 1u));
    let clip = (2.0 * fraction - 1.0) * vec2(1.0, -1.0);
    return Vertex(vec4(clip, 0.0, 1.0), fraction);
}

// Returns the size of `image` in pixels.
fn image_size() -> vec2u {
    return textureDimensions(image) / vec2(1u, select(1u, 2u, HDR));
}

fn pixel(at: vec2i) -> vec3f {
    if HDR {
        return unpack_hdr(vec2(textureLoad(image, hdr_texel(at, 0), 0).x, textureLoad(image, hdr_texel(at, 1), 0).x));
    }
    return unpack4x8unorm(textureLoad(image, at, 0).x).rgb;
}

// Converts an sRGB colour to what the render target expects.
fn for_target(colour: vec3f) -> vec4f {
    if TARGET_TAKES_LINEAR {
        return vec4(linear_light(colour), 1.0);
    }
    return vec4(colour, 1.0);
}

// Copies `image` at its own size.
@fragment
fn copy(vertex: Vertex) -> @location(0) vec4f {
    return for_target(pixel(vec2i(vertex.uv * vec2f(image_size()))));
}

// Scales `image`. A sampler cannot filter packed pixels, so the bilinear blend is done by hand.
@fragment
fn stretch(vertex: Vertex) -> @location(0) vec4f {
    let last = vec2f(image_size() - 1u);
    let at = clamp(vertex.uv * (last + 1.0) - 0.5, vec2(0.0), last);
    let near = vec2i(at);
    let far = vec2i(ceil(at));
    let fraction = fract(at);
    let above = mix(pixel(near), pixel(vec2(far.x, near.y)), fraction.x);
    let below = mix(pixel(vec2(near.x, far.y)), pixel(far), fraction.x);
    return for_target(mix(above, below, fraction.y));
}

// Copies `colours` at its own size.
@fragment
fn copy_colours(vertex: Vertex) -> @location(0) vec4f {
    let at = vec2i(vertex.uv * vec2f(textureDimensions(colours)));
    return for_target(textureLoad(colours, at, 0).rgb);
}

// Scales `colours` with bilinear filtering.
@fragment
fn stretch_colours(vertex: Vertex) -> @location(0) vec4f {
    return for_target(textureSampleLevel(colours, bilinear, vertex.uv, 0.0).rgb);
}

fn colour_at(texel: vec2f) -> vec3f {
    return textureSampleLevel(colours, bilinear, texel / vec2f(textureDimensions(colours)), 0.0).rgb;
}

// Enlarges pixel art and smooths its jagged edges. Each square between four texels is cut along the
// diagonal whose ends are most alike, and interpolated across its two triangles.
@fragment
fn smoothed(vertex: Vertex) -> @location(0) vec4f {
    let at = vertex.uv * vec2f(textureDimensions(colours)) - 0.5;
    let first = floor(at) + 0.5;
    var fraction = fract(at);
    var above = array(colour_at(first), colour_at(first + vec2(1.0, 0.0)));
    var below = array(colour_at(first + vec2(0.0, 1.0)), colour_at(first + 1.0));
    // Mirrored if need be, so that the cut runs from the top left to the bottom right.
    if distance(above[1], below[0]) < distance(above[0], below[1]) {
        fraction.x = 1.0 - fraction.x;
        above = array(above[1], above[0]);
        below = array(below[1], below[0]);
    }
    // Partly eased, which keeps edges from being as soft as a plain blend leaves them.
    fraction = mix(fraction, smoothstep(vec2(0.0), vec2(1.0), fraction), 0.6);
    let aside = select(below[0], above[1], fraction.x > fraction.y);
    let least = min(fraction.x, fraction.y);
    let most = max(fraction.x, fraction.y);
    return for_target(above[0] * (1.0 - most) + aside * (most - least) + below[1] * least);
}

// Enlarges pixel art like a television: each row of texels is a scanline, blurred along its length.
@fragment
fn scanlines(vertex: Vertex) -> @location(0) vec4f {
    let at = vertex.uv * vec2f(textureDimensions(colours));
    let line = colour_at(vec2(at.x, floor(at.y) + 0.5));
    // The phase is shifted so that, at two pixels per row, one is on the peak and one in the gap.
    let beam = cos(radians(360.0) * (at.y - 0.25));
    return for_target(line * (0.92 + 0.24 * beam));
}
