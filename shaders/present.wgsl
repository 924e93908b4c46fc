// Copies the finished picture to the window, byte for byte.

// Whether the window's format turns what it is given from linear light into sRGB.
override TARGET_TAKES_LINEAR: bool;

@group(0) @binding(0) var image: texture_2d<u32>;

// One triangle that covers the window.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4(vec2f(vec2(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn copy(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let colour = unpack4x8unorm(textureLoad(image, vec2i(pixel.xy), 0).x).rgb;
    if TARGET_TAKES_LINEAR {
        let curve = pow((colour + 0.055) / 1.055, vec3(2.4));
        return vec4(select(curve, colour / 12.92, colour <= vec3(0.04045)), 1.0);
    }
    return vec4(colour, 1.0);
}
