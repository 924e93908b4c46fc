// The sprite batch: draws the 2D games, the menus and every HUD. It is joined with srgb.wgsl and
// hooks/sprite2d.wgsl. A mod's copy of this file or of that hook draws only the games' worlds.
//
// Each sprite is one instance of a four-cornered strip. A layer is one draw call, after one more
// for its shadows if it has any. Lengths are in texels of the art, with y running down.

// Whether the target's format turns what it is given from linear light into sRGB.
override TARGET_TAKES_LINEAR = false;

// What all the sprites of one layer share.
struct Layer {
    // The point of the world that is in the middle of the picture, parallax included.
    centre: vec2f,
    // Takes a distance from there to clip space.
    to_clip: vec2f,
    shadow_offset: vec2f,
    shadow_opacity: f32,
    // How much of a tick this frame is behind the newest one.
    lag: f32,
    // Seconds of play.
    time: f32,
    // From 0 at the back.
    number: u32,
}

// What the hook is told about the point of a sprite that a pixel shows.
struct Sprite2d {
    // The picture's colour there, and what the game multiplies it by.
    texel: vec3f,
    tint: vec3f,
    // Where in the sprite's frame, from 0 to 1 rightwards and downwards.
    uv: vec2f,
    // Where in the world, in texels.
    position: vec2f,
    // Seconds of play.
    time: f32,
    // From 0 at the back.
    layer_number: u32,
    // 1 for a sprite that adds its light to what is behind it.
    glow: f32,
}

// Where one frame of a sprite lies in the atlas.
struct Frame {
    corner: vec2f,
    size: vec2f,
    // The point that it is placed by and turns about, from its corner.
    pivot: vec2f,
}

struct Sprite {
    @location(0) position: vec2f,
    // How far it moved in the newest tick.
    @location(1) motion: vec2f,
    // A negative side flips it.
    @location(2) scale: vec2f,
    // Clockwise, in radians.
    @location(3) angle: f32,
    @location(4) tint: vec4f,
    @location(5) frame_and_flags: vec2u,
}

const ADDITIVE = 1u;
const SHADOWED = 2u;

const SHADOW_COLOUR = vec3(0.07, 0.05, 0.12);

@group(0) @binding(0) var<uniform> layer: Layer;
@group(0) @binding(1) var<storage> frames: array<Frame>;
// sRGB values, already multiplied by their alpha.
@group(0) @binding(2) var atlas: texture_2d<f32>;
@group(0) @binding(3) var bilinear: sampler;

struct Corner {
    @builtin(position) clip: vec4f,
    // From the frame's own corner.
    @location(0) texel: vec2f,
    // The frame's corner in the atlas, and its size.
    @location(1) @interpolate(flat, either) frame: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
    @location(3) @interpolate(flat, either) glow: f32,
    @location(4) position: vec2f,
}

fn place(sprite: Sprite, index: u32, offset: vec2f) -> Corner {
    let frame = frames[sprite.frame_and_flags.x];
    let texel = vec2f(vec2(index & 1u, index >> 1u)) * frame.size;
    var arm = (texel - frame.pivot) * sprite.scale;
    if sprite.angle != 0.0 {
        arm = arm * cos(sprite.angle) + vec2(-arm.y, arm.x) * sin(sprite.angle);
    }
    // The corner is found in the world first, where two tiles agree on it exactly. Whatever is then
    // rounded is rounded alike for both, so no seam can open between them.
    let in_world = sprite.position + arm;
    let shift = offset - sprite.motion * layer.lag - layer.centre;
    return Corner(
        vec4((in_world + shift) * layer.to_clip, 0.0, 1.0),
        texel,
        vec4(frame.corner, frame.size),
        sprite.tint,
        f32((sprite.frame_and_flags.y & ADDITIVE) != 0u),
        in_world - sprite.motion * layer.lag,
    );
}

// Keeps each texel a flat square, and blends only in the one pixel that a border between two texels
// runs through. Pixel art is then crisp at any zoom, and does not shimmer as it moves.
fn crisp_texel(corner: Corner) -> vec4f {
    let texels_a_pixel = clamp(fwidth(corner.texel), vec2(1e-4), vec2(1.0));
    let border = round(corner.texel);
    let sharp = border + clamp((corner.texel - border) / texels_a_pixel, vec2(-0.5), vec2(0.5));
    // Never beyond the frame's outer texels, so that its neighbours in the atlas cannot bleed in.
    let inside = clamp(sharp, vec2(0.5), corner.frame.zw - 0.5);
    let at = (corner.frame.xy + inside) / vec2f(textureDimensions(atlas));
    return textureSampleLevel(atlas, bilinear, at, 0.0);
}

fn for_target(colour: vec4f) -> vec4f {
    if TARGET_TAKES_LINEAR {
        let cover = select(colour.a, 1.0, colour.a == 0.0);
        return vec4(linear_light(colour.rgb / cover) * cover, colour.a);
    }
    return colour;
}

@vertex
fn place_sprite(sprite: Sprite, @builtin(vertex_index) index: u32) -> Corner {
    return place(sprite, index, vec2(0.0));
}

@fragment
fn draw_sprite(corner: Corner) -> @location(0) vec4f {
    let texel = crisp_texel(corner);
    let colour = sprite2d_colour(Sprite2d(
        texel.rgb * (1.0 / max(texel.a, 1e-4)),
        corner.tint.rgb,
        corner.texel / corner.frame.zw,
        corner.position,
        layer.time,
        layer.number,
        corner.glow,
    ));
    // With an alpha of 0, the same blending adds light and covers nothing.
    return for_target(vec4(saturate(colour), 1.0 - corner.glow) * (texel.a * corner.tint.a));
}

// The whole layer comes through here. A sprite with no shadow is shrunk to a point.
@vertex
fn place_shadow(sprite: Sprite, @builtin(vertex_index) index: u32) -> Corner {
    let has_shadow = (sprite.frame_and_flags.y & SHADOWED) != 0u;
    return place(sprite, select(0u, index, has_shadow), layer.shadow_offset);
}

// The stencil lets a layer darken each pixel once, so the clear parts must leave no mark on it.
@fragment
fn draw_shadow(corner: Corner) -> @location(0) vec4f {
    if crisp_texel(corner).a < 0.5 {
        discard;
    }
    let opacity = layer.shadow_opacity * corner.tint.a * (1.0 - corner.glow);
    return for_target(vec4(SHADOW_COLOUR, 1.0) * opacity);
}
