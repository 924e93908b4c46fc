// The runtime of an effect in GLSL: its entry point, and its access to the bindings of effect.wgsl.
// shadertoy.glsl can call the functions whose names start with `glsl_`.
//
// Shadertoy's origin is the bottom left and our textures are stored top row first, so every y is
// flipped here.
//
// A `sampler2D` is the number of a channel: 0 is the picture so far, 1 to 3 are the manifest's
// pictures, 4 is what the effect drew last and 5 is the newest picture of full size. The number is
// nearly always a constant, so drivers remove the branches.

var<private> raycade_position: vec2f;

fn glsl_position() -> vec2f { return raycade_position; }
fn glsl_resolution() -> vec2f { return frame.size; }
fn glsl_time() -> f32 { return frame.time; }
fn glsl_time_delta() -> f32 { return frame.time_delta; }
fn glsl_mouse() -> vec4f { return frame.mouse; }
fn glsl_date() -> vec4f { return frame.date; }
fn glsl_frame() -> i32 { return frame.count; }

fn glsl_texture_size(channel: i32) -> vec2i {
    if channel == 1 { return vec2i(textureDimensions(raycade_channel1)); }
    if channel == 2 { return vec2i(textureDimensions(raycade_channel2)); }
    if channel == 3 { return vec2i(textureDimensions(raycade_channel3)); }
    if channel == 4 { return vec2i(textureDimensions(raycade_previous)); }
    if channel == 5 { return vec2i(textureDimensions(raycade_unscaled)); }
    return vec2i(textureDimensions(raycade_picture));
}

fn glsl_sample(channel: i32, uv: vec2f) -> vec4f {
    let at = vec2(uv.x, 1.0 - uv.y);
    if channel == 1 { return textureSampleLevel(raycade_channel1, raycade_repeated, at, 0.0); }
    if channel == 2 { return textureSampleLevel(raycade_channel2, raycade_repeated, at, 0.0); }
    if channel == 3 { return textureSampleLevel(raycade_channel3, raycade_repeated, at, 0.0); }
    if channel == 4 { return textureSampleLevel(raycade_previous, raycade_clamped, at, 0.0); }
    if channel == 5 { return textureSampleLevel(raycade_unscaled, raycade_clamped, at, 0.0); }
    return textureSampleLevel(raycade_picture, raycade_clamped, at, 0.0);
}

// A texel outside the texture is zero, as in WebGL.
fn glsl_fetch(channel: i32, texel: vec2i) -> vec4f {
    let size = glsl_texture_size(channel);
    if any(texel < vec2(0)) || any(texel >= size) { return vec4(0.0); }
    let at = vec2(texel.x, size.y - 1 - texel.y);
    if channel == 1 { return textureLoad(raycade_channel1, at, 0); }
    if channel == 2 { return textureLoad(raycade_channel2, at, 0); }
    if channel == 3 { return textureLoad(raycade_channel3, at, 0); }
    if channel == 4 { return textureLoad(raycade_previous, at, 0); }
    if channel == 5 { return textureLoad(raycade_unscaled, at, 0); }
    return textureLoad(raycade_picture, at, 0);
}

// The depth of the nearest texel.
fn glsl_depth(uv: vec2f) -> f32 {
    let size = vec2f(textureDimensions(raycade_depth));
    let texel = clamp(floor(uv * size), vec2(0.0), size - 1.0);
    return textureLoad(raycade_depth, vec2i(vec2(texel.x, size.y - 1.0 - texel.y)), 0).x;
}

// The translator replaces the call of this with one that initialises the shader's globals and runs
// its `mainImage`.
fn raycade_main(colour: ptr<function, vec4f>, position: vec2f) {}

@fragment
fn raycade_draw_glsl(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    raycade_position = vec2(pixel.x, frame.size.y - pixel.y);
    var colour = vec4(0.0);
    raycade_main(&colour, raycade_position);
    return vec4(colour.rgb, 1.0);
}
