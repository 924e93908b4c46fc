// What every shader of a mod can read: the state of play, the level's lights, and the mod's
// textures. docs/modding.md describes it for modders.
//
// A texture is a number, its slot. The engine declares each name that the mod uses as a constant,
// and writes the `raycade_` functions, which read the binding of a slot. A slot is nearly always a
// constant, so drivers remove their branches.

// A lamp of the level, or one that a hook makes up.
struct Light {
    position: vec3f,
    // The distance, in cells, at which it has faded to nothing.
    radius: f32,
    colour: vec3f,
}

// A sprite of a 2D world that is in motion.
struct Mover {
    // Its middle, and how far that moves in a second, in the picture's uv.
    uv: vec2f,
    velocity: vec2f,
    // Half its size, as a share of the picture's height.
    radius: f32,
}

struct Play {
    // From 1 down to 0.
    health: f32,
    // Seconds, or a million if the round has no time limit.
    time_left: f32,
    // Seconds since the player was last hurt, or a million.
    since_hit: f32,
    light_count: i32,
    // The light where no lamp reaches.
    ambient: vec3f,
    mover_count: i32,
    // The unit vector towards the sun, and its light, which is black if there is none.
    sun_direction: vec3f,
    sun_colour: vec3f,
    // The lamps nearest to the eye, from near to far. One dims before it leaves the list.
    lights: array<Light, 32>,
    // The largest and fastest sprites in view.
    movers: array<Mover, 32>,
}

// Bindings 0 and 1 are in loop_watchdog.wgsl, and the textures follow this one.
@group(3) @binding(2) var<storage> play: Play;

// Samples a texture. Only in an effect, and with the filter "mipmap", does this use mip levels.
fn texture_at(slot: i32, uv: vec2f) -> vec4f {
    return raycade_sample(slot, vec3(uv, 0.0));
}

// Samples a mip level, or a blend of two. Level 0 is the texture itself.
fn texture_level(slot: i32, uv: vec2f, level: f32) -> vec4f {
    return raycade_sample_level(slot, vec3(uv, 0.0), level);
}

// Samples the mip levels that suit `uv` changing by `dx` and `dy` from one pixel to the next.
fn texture_grad(slot: i32, uv: vec2f, dx: vec2f, dy: vec2f) -> vec4f {
    return raycade_sample_grad(slot, vec3(uv, 0.0), vec3(dx, 0.0), vec3(dy, 0.0));
}

// Returns one texel, unfiltered, or zero outside the texture.
fn texture_fetch(slot: i32, texel: vec2i) -> vec4f {
    return raycade_fetch(slot, vec3(texel, 0), 0);
}

// Samples a cube map in a direction of the world. A cube map's own y axis points up.
fn cube_at(slot: i32, direction: vec3f) -> vec4f {
    return raycade_sample(slot, direction.xzy);
}

fn volume_at(slot: i32, uvw: vec3f) -> vec4f {
    return raycade_sample(slot, uvw);
}

// Returns a texture's size in texels.
fn texture_size(slot: i32) -> vec2f {
    return vec2f(raycade_texture_size(slot).xy);
}

// Returns the size of a mip level.
fn raycade_level_size(size: vec3i, level: i32) -> vec3i {
    return max(size >> vec3(u32(clamp(level, 0, 30))), vec3(1));
}

// Whether a texture of `size` has `texel` in the mip level `level`.
fn raycade_has_texel(size: vec3i, texel: vec3i, level: i32) -> bool {
    let last_level = firstLeadingBit(max(max(size.x, size.y), size.z));
    let is_inside = all(texel >= vec3(0)) && all(texel < raycade_level_size(size, level));
    return is_inside && level >= 0 && level <= last_level;
}

// Clamps a colour as storing it in 8 bits would, which also makes 0 of a NaN.
fn raycade_clamped(colour: vec4f) -> vec4f {
    return select(vec4(0.0), min(colour, vec4(1.0)), colour > vec4(0.0));
}
