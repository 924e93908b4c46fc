// The sprite batch: draws the 2D games, the menus and every HUD. It is joined with srgb.wgsl,
// mod_inputs.wgsl and hooks/sprite2d.wgsl. A mod's copy of this file or of that hook draws only the games' worlds.
//
// Each sprite is one instance of a four-vertex triangle strip. A layer is one draw call, after one
// more for its shadows if it has any. Lengths are in texels of the art, with y running down.
//
// The engine puts the constant HDR in front, which is true if the target keeps light above 1.

// True if the render target expects linear light, as an sRGB format does.
override TARGET_TAKES_LINEAR = false;

// What all the sprites of one layer share.
struct Layer {
    // The point of the world that is in the middle of the picture, parallax included.
    centre: vec2f,
    // Multiplies an offset from `centre` to give clip space.
    to_clip: vec2f,
    // The drop shadows' offset in texels, and their opacity from 0 to 1.
    shadow_offset: vec2f,
    shadow_opacity: f32,
    // How far this frame is behind the newest tick, as a fraction of a tick.
    lag: f32,
    // Seconds of play.
    time: f32,
    // The layer's index, from 0 at the back.
    number: u32,
}

// The argument of the hook `sprite2d_colour`: the point of a sprite that one pixel shows.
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

// One animation frame's rectangle in the atlas, in texels.
struct Frame {
    corner: vec2f,
    size: vec2f,
    // The point that the sprite is positioned by and rotates about, measured from `corner`.
    pivot: vec2f,
}

// The instance data of one sprite.
struct Sprite {
    @location(0) position: vec2f,
    // How far it moved in the newest tick.
    @location(1) motion: vec2f,
    // A negative component flips the sprite along that axis.
    @location(2) scale: vec2f,
    // Clockwise, in radians.
    @location(3) angle: f32,
    @location(4) tint: vec4f,
    // An index into `frames`, and the flag bits below.
    @location(5) frame_and_flags: vec2u,
}

// Flag bits: the sprite is blended additively, and the sprite casts a drop shadow.
const ADDITIVE = 1u;
const SHADOWED = 2u;

const SHADOW_COLOUR = vec3(0.07, 0.05, 0.12);

@group(0) @binding(0) var<uniform> layer: Layer;
@group(0) @binding(1) var<storage> frames: array<Frame>;
// Every frame of the art, in sRGB with premultiplied alpha.
@group(0) @binding(2) var atlas: texture_2d<f32>;
@group(0) @binding(3) var bilinear: sampler;

// The output of the vertex shaders.
struct Vertex {
    @builtin(position) clip: vec4f,
    // The position within the frame, in texels.
    @location(0) texel: vec2f,
    // The frame's corner in the atlas, and its size.
    @location(1) @interpolate(flat, either) frame: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
    // 1 for an additive sprite, else 0.
    @location(3) @interpolate(flat, either) glow: f32,
    // In the world, in texels.
    @location(4) position: vec2f,
}

// Computes vertex `index` (0 to 3) of a sprite's quad, moved by `offset` texels.
fn quad_vertex(sprite: Sprite, index: u32, offset: vec2f) -> Vertex {
    let frame = frames[sprite.frame_and_flags.x];
    let texel = vec2f(vec2(index & 1u, index >> 1u)) * frame.size;
    var arm = (texel - frame.pivot) * sprite.scale;
    if sprite.angle != 0.0 {
        arm = arm * cos(sprite.angle) + vec2(-arm.y, arm.x) * sin(sprite.angle);
    }
    // The vertex is computed in world space first, where adjacent tiles agree on it exactly. Later
    // rounding is then the same for both, so no seam can open between them.
    let in_world = sprite.position + arm;
    let shift = offset - sprite.motion * layer.lag - layer.centre;
    return Vertex(
        vec4((in_world + shift) * layer.to_clip, 0.0, 1.0),
        texel,
        vec4(frame.corner, frame.size),
        sprite.tint,
        f32((sprite.frame_and_flags.y & ADDITIVE) != 0u),
        in_world - sprite.motion * layer.lag,
    );
}

// Samples the atlas with sharp bilinear filtering: each texel is a flat square, and only the one
// pixel on a border between texels is blended. Pixel art is then crisp at any zoom, and does not
// shimmer as it moves.
fn sample_sharp(corner: Vertex) -> vec4f {
    let texels_per_pixel = clamp(fwidth(corner.texel), vec2(1e-4), vec2(1.0));
    let border = round(corner.texel);
    let sharp = border + clamp((corner.texel - border) / texels_per_pixel, vec2(-0.5), vec2(0.5));
    // Clamp to the frame's outer texels, so that its neighbours in the atlas cannot bleed in.
    let inside = clamp(sharp, vec2(0.5), corner.frame.zw - 0.5);
    let at = (corner.frame.xy + inside) / vec2f(textureDimensions(atlas));
    return textureSampleLevel(atlas, bilinear, at, 0.0);
}

// Converts a premultiplied sRGB colour to what the render target expects.
fn for_target(colour: vec4f) -> vec4f {
    if TARGET_TAKES_LINEAR {
        let alpha = select(colour.a, 1.0, colour.a == 0.0);
        return vec4(linear_light(colour.rgb / alpha) * alpha, colour.a);
    }
    return colour;
}

@vertex
fn place_sprite(sprite: Sprite, @builtin(vertex_index) index: u32) -> Vertex {
    return quad_vertex(sprite, index, vec2(0.0));
}

@fragment
fn draw_sprite(corner: Vertex) -> @location(0) vec4f {
    let texel = sample_sharp(corner);
    let colour = sprite2d_colour(Sprite2d(
        texel.rgb * (1.0 / max(texel.a, 1e-4)),
        corner.tint.rgb,
        corner.texel / corner.frame.zw,
        corner.position,
        layer.time,
        layer.number,
        corner.glow,
    ));
    let kept = select(saturate(colour), max(colour, vec3(0.0)), HDR);
    // The blending is premultiplied, so an alpha of 0 makes it additive.
    return for_target(vec4(kept, 1.0 - corner.glow) * (texel.a * corner.tint.a));
}

// Runs for every sprite of the layer. One with no shadow is collapsed to a point.
@vertex
fn place_shadow(sprite: Sprite, @builtin(vertex_index) index: u32) -> Vertex {
    let has_shadow = (sprite.frame_and_flags.y & SHADOWED) != 0u;
    return quad_vertex(sprite, select(0u, index, has_shadow), layer.shadow_offset);
}

// The stencil test lets a layer darken each pixel only once. Transparent texels are discarded so
// that they do not write to the stencil.
@fragment
fn draw_shadow(corner: Vertex) -> @location(0) vec4f {
    if sample_sharp(corner).a < 0.5 {
        discard;
    }
    let opacity = layer.shadow_opacity * corner.tint.a * (1.0 - corner.glow);
    return for_target(vec4(SHADOW_COLOUR, 1.0) * opacity);
}
