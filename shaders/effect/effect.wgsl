// The prelude of every effect: its inputs, the functions that read them, and the fragment shader
// that calls a mod's `effect`. docs/modding.md describes it for modders.
//
// `uv` runs from 0 to 1, rightwards and downwards. Colours are sRGB from 0 to 1.

struct Frame {
    // The size of this effect's output, in pixels.
    size: vec2f,
    // Seconds of play, and how many of them since the last frame.
    time: f32,
    time_delta: f32,
    // As Shadertoy's iMouse: see `pointer`.
    mouse: vec4f,
    // The year, the month from 0, the day from 1 and the seconds since midnight.
    date: vec4f,
    // Frames that this effect has drawn at this size.
    count: i32,
    // 1 over a first-person world, and 0 over a 2D one.
    first_person: u32,
    // The focal length: the height in pixels of something one cell high at depth 1. 0 in a 2D game.
    focal: f32,
    // How many pixels wide one texel of the 2D art and of the HUD is.
    texel: f32,
}

// The depth of the sky, and of everything in a 2D game.
const FAR = 1e6;

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var raycade_clamped: sampler;
@group(0) @binding(2) var raycade_repeated: sampler;
@group(0) @binding(3) var raycade_picture: texture_2d<f32>;
@group(0) @binding(4) var raycade_channel1: texture_2d<f32>;
@group(0) @binding(5) var raycade_channel2: texture_2d<f32>;
@group(0) @binding(6) var raycade_channel3: texture_2d<f32>;
@group(0) @binding(7) var raycade_previous: texture_2d<f32>;
@group(0) @binding(8) var raycade_unscaled: texture_2d<f32>;
@group(0) @binding(9) var raycade_depth: texture_2d<f32>;

// Samples the output of the previous effect, or the game's picture if this effect is the first.
fn picture_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(raycade_picture, raycade_clamped, uv, 0.0).rgb;
}

// The size in pixels of what `picture_at` samples.
fn picture_size() -> vec2f {
    return vec2f(textureDimensions(raycade_picture));
}

// Samples the newest full-size picture, from before any passes with a `@scale`.
fn unscaled_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(raycade_unscaled, raycade_clamped, uv, 0.0).rgb;
}

// Samples this effect's output of the last frame. In its first frame this is `picture_at`.
fn previous_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(raycade_previous, raycade_clamped, uv, 0.0).rgb;
}

// Returns the depth of the nearest pixel, in cells along the view's direction.
fn depth_at(uv: vec2f) -> f32 {
    let size = vec2f(textureDimensions(raycade_depth));
    return textureLoad(raycade_depth, vec2i(clamp(uv * size, vec2(0.0), size - 1.0)), 0).x;
}

// Samples the picture of channel 1, 2 or 3, which repeats outside 0 to 1.
fn channel_at(channel: i32, uv: vec2f) -> vec4f {
    switch channel {
        case 1 { return textureSampleLevel(raycade_channel1, raycade_repeated, uv, 0.0); }
        case 2 { return textureSampleLevel(raycade_channel2, raycade_repeated, uv, 0.0); }
        default { return textureSampleLevel(raycade_channel3, raycade_repeated, uv, 0.0); }
    }
}

// The size in texels of the picture of channel 1, 2 or 3.
fn channel_size(channel: i32) -> vec2f {
    switch channel {
        case 1 { return vec2f(textureDimensions(raycade_channel1)); }
        case 2 { return vec2f(textureDimensions(raycade_channel2)); }
        default { return vec2f(textureDimensions(raycade_channel3)); }
    }
}

// Returns in x and y the uv to which the mouse was last dragged, and in z 1 while its left button
// is down.
fn pointer() -> vec3f {
    let share = frame.mouse.xy / frame.size;
    return vec3(share.x, 1.0 - share.y, f32(frame.mouse.z > 0.0));
}

@fragment
fn raycade_draw(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4(effect(pixel.xy / frame.size), 1.0);
}
