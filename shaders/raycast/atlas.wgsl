// Where a surface's picture is found: in the texture atlas, which holds every picture of the level
// and its mip levels, or among a mod's textures, whose lookups are in mod_inputs.wgsl.
//
// In the atlas, a sprite's or grate's picture has premultiplied alpha. In any other, 1 minus the
// alpha is how much the texel glows.

// How much of a picture one pixel covers, as changes of uv.
struct Footprint {
    // The derivatives of uv: its change to the next pixel rightwards and downwards.
    right: vec2f,
    down: vec2f,
    // The size of an axis-aligned box that approximates both, for a quick choice of mip level.
    box: vec2f,
}

// Returns the footprint of a pixel that covers an axis-aligned rectangle of `size`, in uv.
fn upright_footprint(size: vec2f) -> Footprint {
    return Footprint(vec2(size.x, 0.0), vec2(0.0, size.y), size);
}

// Left, top, width and height of a mip level. Level 0 is the picture itself, and the smaller
// levels stand one below the other on its right. A border one texel wide goes round each, so that
// filtering never reaches a neighbour.
fn mip_area(picture: Picture, level: i32) -> vec4i {
    let full = picture.area.zw;
    let size = full >> vec2(u32(level));
    let offset = vec2(full.x + 2, full.y - 2 * size.y + 3 * (level - 1));
    return vec4(picture.area.xy + select(offset, vec2(0), level == 0), max(size, vec2(1)));
}

// Samples a texture at the surface's `uv`, with the mip levels that suit its distance and slant.
fn texture_on(slot: i32, surface: Surface) -> vec4f {
    return texture_grad(slot, surface.uv, surface.uv_dx, surface.uv_dy);
}

// Returns the texel of the mod's picture for a wall, with an alpha of 1, or zero if it has none.
fn replaced_wall(face: Face, surface: Surface) -> vec4f {
    if !MODDED || (face.kind != WALL && !face.is_secret) {
        return vec4(0.0);
    }
    return raycade_wall_texel(face.material, surface.uv, surface.uv_dx, surface.uv_dy);
}

// A flat picture of the sky spans this angle along the horizon, in radians. Copies of it go round,
// each the mirror image of the last, so that there is no seam.
const SKY_PICTURE_ANGLE = PI / 2.0;

// Returns the colour of the mod's sky along `ray`, or `texel` if it has no sky.
fn replaced_sky(ray: vec3f, texel: vec3f) -> vec3f {
    if raycade_sky_slot < 0 {
        return texel;
    }
    if raycade_sky_is_cube {
        return cube_at(raycade_sky_slot, ray).rgb;
    }
    let size = texture_size(raycade_sky_slot);
    let uv_per_radian = vec2(1.0, size.x / size.y) / SKY_PICTURE_ANGLE;
    // atan2 is not defined on every adapter where its second argument is 0.
    let heading = atan2(ray.x, select(-ray.y, 1e-12, ray.y == 0.0));
    let unfolded = vec2(0.5, 0.0) + vec2(heading, atan(ray.z / length(ray.xy))) * uv_per_radian;
    let mirrored = abs(2.0 * fract(0.5 * unfolded) - 1.0);
    let uv = clamp(vec2(1.0 - mirrored.x, mirrored.y), 0.5 / size, 1.0 - 0.5 / size);
    let step = uv_per_radian / frame.focal;
    return texture_grad(raycade_sky_slot, uv, vec2(step.x, 0.0), vec2(0.0, step.y)).rgb;
}
