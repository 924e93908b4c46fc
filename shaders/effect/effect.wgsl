// The prelude of every effect: its inputs, the functions that read them, and the fragment shader
// that calls a mod's `effect`. It is joined with mod_inputs.wgsl, geometry.wgsl and cube.wgsl.
// docs/modding.md describes it for modders.
//
// `uv` runs from 0 to 1, rightwards and downwards. Colours are sRGB, and 1 is the screen's white.
//
// The engine puts these in front:
//   raycade_keeps_alpha      the output's alpha is the shader's, and not 1
//   raycade_clamps           the output is clamped to the range from 0 to 1
//   raycade_stays_finite     the output is kept within the range of 16-bit floats
//   raycade_is_bottom_first  the output's first row is the bottom one
//   raycade_draws_cube       the output is a cube map
//   raycade_effect           calls `effect`, and adds an alpha if that has none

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
    // Frames that this effect has drawn.
    count: i32,
    // 1 over a first-person world, and 0 over a 2D one.
    first_person: u32,
    // The focal length: the height in pixels of something one cell high at depth 1. 0 in a 2D game.
    focal: f32,
    // How many pixels wide one texel of the 2D art and of the HUD is.
    texel: f32,
    // The camera of this frame and of the last one.
    camera: Camera,
    last_camera: Camera,
    // The face of a cube that is being drawn: +x, -x, +y, -y, +z or -z.
    face: u32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
// Binding 1 is in geometry.wgsl, and 2 holds the large constant arrays of a shader in GLSL.

// Slots 0 to 3 are the channels. These three are always there.
const PREVIOUS = 4;
const UNSCALED = 5;
const PICTURE = 6;

// Samples the output of the previous effect, or the game's picture if this effect is the first.
fn picture_at(uv: vec2f) -> vec3f {
    return texture_at(PICTURE, uv).rgb;
}

// The size in pixels of what `picture_at` samples.
fn picture_size() -> vec2f {
    return texture_size(PICTURE);
}

// Samples the newest full-size picture, from before any passes with a `@scale`.
fn unscaled_at(uv: vec2f) -> vec3f {
    return texture_at(UNSCALED, uv).rgb;
}

// Samples this effect's output of the last frame. In its first frame this is `picture_at`.
fn previous_at(uv: vec2f) -> vec3f {
    return texture_at(PREVIOUS, uv).rgb;
}

// Samples channel 0, 1, 2 or 3.
fn channel_at(channel: i32, uv: vec2f) -> vec4f {
    return texture_at(channel, uv);
}

// The size in texels of the texture of a channel.
fn channel_size(channel: i32) -> vec2f {
    return texture_size(channel);
}

// Returns in x and y the uv to which the mouse was last dragged, and in z 1 while its left button
// is down.
fn pointer() -> vec3f {
    let share = frame.mouse.xy / frame.size;
    return vec3(share.x, 1.0 - share.y, f32(frame.mouse.z > 0.0));
}

// Returns what is stored for the colour that a shader has worked out.
fn raycade_output(colour: vec4f) -> vec4f {
    var kept = vec4(colour.rgb, select(1.0, colour.a, raycade_keeps_alpha));
    if raycade_stays_finite {
        // More is infinite in 16 bits. The next pass's filter would make that a NaN, which is black.
        kept = select(vec4(0.0), clamp(kept, vec4(-65000.0), vec4(65000.0)), abs(kept) > vec4(0.0));
    }
    return select(kept, raycade_clamped(kept), raycade_clamps);
}

@fragment
fn raycade_draw(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return raycade_output(raycade_effect(pixel.xy / frame.size));
}
