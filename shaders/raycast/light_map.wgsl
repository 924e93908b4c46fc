// Reads the light that falls on a surface. The engine works out the light map on the CPU, with
// shadows, and uploads the parts that change. At high quality, lamps that move are added here.
//
// The light map wraps round, and holds only the cells in `frame.lit_cells`. Each chunk of 8 x 8
// cells has a tile of 64 x 64 texels in every layer. The first three layers are the floors and wall
// tops, the ceilings and the roofs, at 8 x 8 samples a cell. The next two hold the chunk's faces,
// in strips that are 8 samples wide. With NORMAL_MAPS, two more hold the direction of their light.
//
// A texel is half of the light in red, green and blue. Its alpha, less 128, is the share that
// flickers, in 127ths: positive for the first flame and negative for the second. With PAINT
// there is no second flame, and the alpha falls from 128 to 1 across the edge of the paint.

@group(0) @binding(6) var light_map: texture_2d_array<f32>;
// Four texels for each cell of the light map, which say where its faces lie, or are 0 if nowhere:
//   bits 0-3    the strip, counting through both layers
//   bits 4-9    the first row
//   bits 10-16  the number of rows, which run upwards
//   bits 17-18  their spacing: a quarter of a cell, doubled this many times
//   bits 19-31  the height of the first row in units of that spacing, plus 128
@group(0) @binding(7) var face_patches: texture_2d<u32>;

// The lamps that are not in the light map.
struct MovingLamps {
    lamps: array<Light, 8>,
    count: i32,
}

@group(0) @binding(8) var<uniform> moving: MovingLamps;

// Samples along the side of a cell. The outer ones lie on its border.
const LIGHT_SAMPLES = 8;
const FIRST_FACE_LAYER = 3;
const FACE_LAYERS = 2;
// A door or grate takes the light of the floor this far in front of it, in cells.
const LEAF_LIGHT_OFFSET = 0.2;

// The share of the ambient light on a face that points to `side`. hooks/wall.wgsl has the same.
fn ambient_share(side: u32) -> vec3f {
    let north_south = select(vec3(0.86, 0.84, 0.88), vec3(0.93, 0.90, 0.90), side == 1u);
    let west_east = select(vec3(1.00, 0.98, 0.94), vec3(0.68, 0.69, 0.78), side == 3u);
    return select(north_south, west_east, side >= 2u);
}

// Returns the colour of a surface's light, scaled so that its strongest channel is 1. That times
// the stock `brightness` is the light itself.
fn light_tint(surface: Surface) -> vec3f {
    let strongest = max(max(surface.light.r, surface.light.g), max(surface.light.b, 1e-4));
    return select(vec3(1.0), surface.light * (1.0 / strongest), LIT || ADDS_LIGHT);
}

fn is_in_light_map(cell: vec2i) -> bool {
    return all(cell >= frame.lit_cells.xy) && all(cell < frame.lit_cells.zw);
}

// Returns where a cell lies in the light map, in cells.
fn wrapped_cell(cell: vec2i) -> vec2i {
    return cell & (frame.light_cells - 1);
}

// Samples the light map at a place that is measured in texels from the centre of its first one.
fn sample_light_map(place: vec2f, layer: i32) -> vec4f {
    let uv = (place + 0.5) * frame.light_texel;
    return textureSampleLevel(light_map, bilinear, uv, layer, 0.0);
}

// Returns the light that a sample stands for in this frame, with the sample's alpha.
fn decode_light(sample: vec4f) -> vec4f {
    let share = (sample.a - 128.0 / 255.0) * (255.0 / 127.0);
    return vec4(sample.rgb * (2.0 - 2.0 * max(share * frame.flicker.x, -share * frame.flicker.y)), sample.a);
}

// The weights of red, green and blue in the grey of an unpainted surface.
const GREY_WEIGHTS = vec3(38.0, 75.0, 15.0) / 128.0;

// Returns the share of its colour that a pixel of this `grey` has, from the light map's `alpha`. The
// paint's edge is at an alpha of one quarter, and paint runs into dark cracks first.
fn paint_share(grey: f32, alpha: f32) -> f32 {
    return saturate(31.875 * alpha - 1.992 * grey - 6.961);
}

// Takes the colour out of a finished pixel where it has no paint.
fn without_paint(colour: vec3f, alpha: f32) -> vec3f {
    if !PAINT || MODDED {
        return colour;
    }
    let shown = min(colour, vec3(1.0));
    let grey = dot(shown, GREY_WEIGHTS);
    return mix(vec3(grey), shown, paint_share(grey, alpha));
}

// Returns the grey of a surface in its light.
fn grey_of(surface: Surface) -> f32 {
    return dot(min(surface.texel * surface.light, vec3(1.0)), GREY_WEIGHTS);
}

// With a mod, takes the colour out of what the hooks are given instead, so that their own colours
// show. That is slower.
fn unpainted_surface(surface: Surface, alpha: f32) -> Surface {
    if !PAINT || !MODDED {
        return surface;
    }
    let grey = grey_of(surface);
    let share = paint_share(grey, alpha);
    var unpainted = surface;
    unpainted.light = max(mix(vec3(dot(surface.light, GREY_WEIGHTS)), surface.light, share), vec3(1e-4));
    unpainted.texel = mix(vec3(grey), surface.texel * surface.light, share) / unpainted.light;
    return unpainted;
}

// The same, and for the fog too. `fog_colour` is that of the surface's area.
fn unpainted_for_hooks(surface: Surface, fog_colour: vec3f, alpha: f32) -> Surface {
    if PAINT && MODDED {
        let share = paint_share(grey_of(surface), alpha);
        frame.fog_colour = mix(vec3(dot(fog_colour, GREY_WEIGHTS)), fog_colour, share);
    }
    return unpainted_surface(surface, alpha);
}

// Takes the colour out of a texel of the sky, as far as the level is still unpainted.
fn unpainted_sky(texel: vec3f) -> vec3f {
    return select(texel, mix(vec3(dot(texel, GREY_WEIGHTS)), texel, frame.sky_saturation), PAINT);
}

// Returns the light on a kind of plane at `point`, which is measured from the eye's cell. Where the
// light map does not reach, that is `ambient`. The fourth number is for `without_paint`.
fn plane_light(plane: u32, point: vec2f, ambient: vec3f) -> vec4f {
    if !LIT {
        return vec4(1.0);
    }
    let corner = floor(point);
    let cell = frame.eye_cell + vec2i(corner);
    let place = vec2f(wrapped_cell(cell) * LIGHT_SAMPLES) + (point - corner) * f32(LIGHT_SAMPLES - 1);
    let layer = i32(select(plane, FLOOR_PLANE, plane == WALL_TOP_PLANE));
    return select(vec4(ambient, 0.0), decode_light(sample_light_map(place, layer)), is_in_light_map(cell));
}

// How to read the light down one column of an upright surface.
struct FaceLight {
    // Whether it has a patch in the light map. If not, its light is `even` at every height.
    has_patch: bool,
    even: vec4f,
    // The place of the column's lowest sample, in texels.
    place: vec2f,
    layer: i32,
    // The height of that sample in rows, the rows to a cell of height, and the last row.
    bottom: f32,
    rows_per_cell: f32,
    last_row: f32,
}

// Finds the light of a face of `cell` at `point`, which is measured from the eye's cell.
fn face_light_of(face: Face, cell: vec2i, point: vec2f, ambient: vec3f) -> FaceLight {
    var light: FaceLight;
    light.even = vec4(1.0);
    if !LIT {
        return light;
    }
    let at = wrapped_cell(cell);
    let packed = textureLoad(face_patches, vec2(4 * at.x + i32(face.side), at.y), 0).x;
    light.has_patch = packed != 0u && face.kind == WALL && is_in_light_map(cell);
    light.even = vec4(ambient * ambient_share(face.side), 0.0);
    if face.kind != WALL {
        let offset = normal_of(face.side) * LEAF_LIGHT_OFFSET;
        var even = plane_light(FLOOR_PLANE, point + offset, ambient).rgb;
        if GRATES && face.kind == GRATE {
            // Light shines through it, so it is as bright as its brighter side, or its area.
            even = max(max(even, ambient), plane_light(FLOOR_PLANE, point - offset, ambient).rgb);
        }
        // Doors and grates need no paint.
        light.even = vec4(even, 1.0);
    }
    let strip = i32(packed & 15u);
    let in_tile = vec2((strip & 7) * LIGHT_SAMPLES, i32((packed >> 4u) & 63u));
    let corner = (at & vec2(~7)) * LIGHT_SAMPLES + in_tile;
    light.place = vec2f(corner) + vec2(face.u * f32(LIGHT_SAMPLES - 1), 0.0);
    light.layer = FIRST_FACE_LAYER + strip / 8;
    light.bottom = f32(i32(packed >> 19u) - 128);
    light.rows_per_cell = 4.0 / f32(1u << ((packed >> 17u) & 3u));
    light.last_row = f32((packed >> 10u) & 127u) - 1.0;
    return light;
}

// Returns the place in the light map of the sample at `height`.
fn face_place(light: FaceLight, height: f32) -> vec2f {
    let row = min(max(height * light.rows_per_cell - light.bottom, 0.0), light.last_row);
    return light.place + vec2(0.0, row);
}

// Returns the light on an upright surface at `height`, and the alpha for `without_paint`.
fn face_light(light: FaceLight, height: f32) -> vec4f {
    if !LIT {
        return vec4(1.0);
    }
    let sample = sample_light_map(face_place(light, height), light.layer);
    return select(light.even, decode_light(sample), light.has_patch);
}

// How strongly a normal map changes the light of the light map.
const RELIEF = 1.15;

// Returns the factor for `face_light` where a normal map leans the surface by `lean`: the
// rightward and the upward part of its normal.
fn relief(light: FaceLight, height: f32, lean: vec2f) -> f32 {
    let sample = sample_light_map(face_place(light, height), light.layer + FACE_LAYERS);
    let mapped = (sample.xy - 128.0 / 255.0) * (255.0 / 127.0);
    let towards = select(vec2(0.0, 0.5), mapped, light.has_patch);
    return max(1.0 + RELIEF * dot(lean, towards), 0.0);
}

// Returns the light map's light on the floor under a point of the world, shadows and all. It is white
// in a level that has no lights.
fn light_at(position: vec3f) -> vec3f {
    let ambient = materials.areas[area_of(cell_at(vec2i(floor(position.xy))))].floor_light;
    return plane_light(FLOOR_PLANE, position.xy - vec2f(frame.eye_cell), ambient).rgb;
}

// Returns the light that one lamp casts on a surface, with a shadow ray.
fn light_from(lamp: Light, surface: Surface) -> vec3f {
    let offset = lamp.position - surface.position;
    let squared = max(dot(offset, offset), 1e-6);
    let fade = 1.0 - squared / (lamp.radius * lamp.radius);
    // A sprite has no back, so it takes light from any side.
    let cosine = dot(offset, surface.normal) * inverseSqrt(squared);
    let facing = select(cosine, 0.5, surface.kind == SPRITE);
    let start = surface.position + surface.normal * select(0.01, 0.0, surface.kind == SPRITE);
    if fade > 0.0 && facing > 0.0 && is_clear(start, lamp.position) {
        // The same falloff as the light map's lamps have.
        return lamp.colour * (fade * fade * (0.55 + 0.45 * facing) * (1.0 + 0.8 / (1.0 + squared)));
    }
    return vec3(0.0);
}

// Returns the light that the moving lamps cast on a surface.
fn moving_light(surface: Surface) -> vec3f {
    var sum = vec3(0.0);
    for (var n = 0; MOVING_LAMPS && n < moving.count; n++) {
        sum += light_from(moving.lamps[n], surface);
    }
    return sum;
}
