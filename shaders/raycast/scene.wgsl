// The raycaster's constants, structs and bindings. The files of raycast/ and hooks/ are joined into
// one module, so each sees everything that the others declare. docs/modding.md lists them.
//
// Lengths are in cells: x runs east, y south and z up from the default floor. Colours are sRGB, with
// 1 for the screen's white, and are shaded as they stand, without a change to linear light.
//
// A frame takes three passes. `cast_columns` follows one ray for each column of the picture, and
// lists what it sees there as spans (spans.wgsl). `draw_surfaces` shades the opaque spans.
// `draw_sprites` blends the sprites and the grates over them.
//
// The engine puts these constants in front. Most let the compiler drop what a level does not use.
//   HIGH             smooth edges and filter textures
//   FLAT             skip the hooks and show plain texels
//   WRITE_DEPTH      fill `depth_image` as well as `image`
//   TEXTURED_PLANES  some floor or ceiling has a picture
//   PLAIN_PLANES     some floor or ceiling has a colour instead
//   SKY              some area is under the sky
//   HEIGHTS          the level is more than one flat storey
//   GRATES           it has grates
//   LIT              it has a light map
//   PAINT            it is grey where it has no paint
//   MODDED           a mod has replaced some of these files
//   ADDS_LIGHT       one of them is hooks/lamps.wgsl
//   HDR              an effect reads the picture's light above 1: see hdr_pixel.wgsl
//   MOVING_LAMPS     it has lamps that move, and the quality is high
//   NORMAL_MAPS      it has a light map and normal maps, and the quality is high
//   MAX_SPANS        the room in each column's list of spans
//   GROUP_WIDTH, STRIP_HEIGHT, TILE_WIDTH, TILE_HEIGHT, TILE_STRIP_HEIGHT, LAYER_SPRITES
//                    how the work is shared out among invocations, chosen for the adapter

const PI = 3.14159265;

// The depth of the sky, and of a ray that leaves the map.
const FAR = 1e6;

// Where a picture lies in the atlas. Its mip levels lie beside it: see `mip_area`.
struct Picture {
    // Left, top, width and height, in texels.
    area: vec4i,
    // The layer of the atlas's texture array.
    page: i32,
    // The mip level that is one texel in size.
    last_level: i32,
    // The index of its normal map in `materials.pictures`, or NO_PICTURE.
    normal_map: u32,
}

const NO_PICTURE = 0xffffffffu;

// The material of a floor or ceiling: a picture, or with NO_PICTURE a gradient from `near` to `far`
// at the horizon.
struct FloorMaterial {
    near: vec3f,
    picture: u32,
    far: vec3f,
}

// The kinds of horizontal plane that an area has.
const FLOOR_PLANE = 0u;
const CEILING_PLANE = 1u;
const ROOF_PLANE = 2u;
const WALL_TOP_PLANE = 3u;

// The shape and the look of a group of cells.
struct Area {
    // The heights of its floor, its ceiling (FAR under the sky), the top of its walls and roof, and
    // the top of its doors and grates.
    floor: f32,
    ceiling: f32,
    top: f32,
    leaf_top: f32,
    // One for each kind of plane.
    planes: array<FloorMaterial, 4>,
    fog_colour: vec3f,
    // Negative if it has the level's fog.
    fog_density: f32,
    // The light on walls where the light map does not reach.
    ambient: vec3f,
    // The wall material that replaces material 0.
    wall: u32,
    // The light on floors where the light map does not reach, which includes the sun's.
    floor_light: vec3f,
}

// The index of an extra area, which has the level's own fog and ambient light. It stands for the
// air above the roofs.
const OUTDOORS = 128u;

// The level's tables. A picture is named by its index in `pictures`.
struct Materials {
    // For each wall material, the pictures of the faces that point north, south, west and east.
    walls: array<array<u32, 4>, 256>,
    // For each door material, its leaf and its jamb, which may be NO_PICTURE.
    doors: array<array<u32, 2>, 256>,
    grates: array<u32, 256>,
    areas: array<Area, 129>,
    // The entry of an animated picture is that of its present frame.
    pictures: array<Picture>,
}

// The camera and the level's settings for one frame.
struct Frame {
    // The eye is split into a cell and a place within it. An f32 could not hold both finely
    // enough at the far side of a large map.
    eye_cell: vec2i,
    eye_in_cell: vec2f,
    // Unit vectors along the ground.
    forward: vec2f,
    right: vec2f,
    // In pixels.
    size: vec2i,
    // In cells.
    grid_size: vec2i,
    // The focal length: the height in pixels of something one cell high at depth 1.
    focal: f32,
    // Seconds since the level began.
    time: f32,
    // The height of wall that one picture covers before it repeats. In a flat level it is also the
    // height of the ceiling.
    wall_height: f32,
    eye_height: f32,
    // The fog of the surface that is being shaded: see `use_fog_of`.
    fog_colour: vec3f,
    // 1 / the depth at which only fog is left; 0 in clear air.
    fog_density: f32,
    sky: Picture,
    // The first cell that the light map holds, and the one just past the last.
    lit_cells: vec4i,
    // The light map's size in cells, which are powers of two, and the size of a texel of it in uv.
    light_cells: vec2i,
    light_texel: vec2f,
    // How far the two flames that lamps follow are dimmed, from 0 to 1.
    flicker: vec2f,
    // The horizon's distance from the top of the picture, in pixels. Looking up or down moves it.
    horizon: f32,
    // The height of the highest wall, roof or door.
    highest: f32,
    // 1 to show each wall face the picture of the opposite one.
    swap_faces: u32,
    // How many times the sky's picture goes round the horizon.
    sky_repeats: f32,
    // How many tiles of the picture the last pass draws.
    tile_count: u32,
    // With PAINT: how much of its colour the sky has, from 0 to 1.
    sky_saturation: f32,
}

// The argument of the hooks: the point of the world that a pixel shows.
struct Surface {
    // WALL, DOOR, FLOOR, CEILING, BACKDROP or SPRITE.
    kind: u32,
    // The picture's colour there, or the plain colour of a floor or ceiling.
    texel: vec3f,
    // Where in the picture, from 0 to 1 rightwards and downwards.
    uv: vec2f,
    // In the world. For the sky, far away along the ray.
    position: vec3f,
    normal: vec3f,
    // Along the view's direction, and in a straight line from the eye.
    depth: f32,
    distance: f32,
    // Ambient occlusion: 0 in the open, 1 where a wall meets the floor or another wall, and more
    // where three surfaces meet.
    shelter: f32,
    // 1 for a sprite that gives its own light.
    glow: f32,
    // The light that falls there, from 0 to about 2, and for a glowing texel at least its glow.
    // White in a level that has no lights.
    light: vec3f,
    // The number of a wall's, door's or grate's material. It is 0 for any other surface.
    material: u32,
    // Its cell on the map, and the number of the area whose air it is seen through.
    cell: vec2i,
    area: u32,
    // The way that it points: NORTH, SOUTH, WEST, EAST, UP or DOWN. That of a sprite is UP.
    face: u32,
    // The change of `uv` to the next pixel rightwards and downwards.
    uv_dx: vec2f,
    uv_dy: vec2f,
    // How much the texel of a wall, floor or ceiling glows, from 0 to 1.
    emission: f32,
}

const NORTH = 0u;
const SOUTH = 1u;
const WEST = 2u;
const EAST = 3u;
const UP = 4u;
const DOWN = 5u;

// The kinds of cell, which are also the kinds of surface that they have.
const FLOOR = 0u;
const WALL = 1u;
const DOOR = 2u;
// The ring of cells around the map, which ends every ray.
const EDGE = 3u;
// The other kinds of surface. The sky is BACKDROP.
const CEILING = 4u;
const BACKDROP = 5u;
const SPRITE = 6u;
// Only a span has this kind. To a hook, a grate is a WALL.
const GRATE = 7u;

@group(0) @binding(0) var<uniform> frame_buffer: Frame;
// Every entry point starts by copying `frame_buffer` here. A software adapter would otherwise load
// each field again, lane by lane, in every iteration of every loop.
var<private> frame: Frame;
// The map, as one packed cell per texel: see `cell_at` in grid.wgsl.
@group(0) @binding(1) var cells: texture_storage_2d<r32uint, read>;
@group(0) @binding(2) var<storage> materials: Materials;
// Binding 3 is the atlas, which standard.wgsl and high.wgsl each read in their own way.
@group(0) @binding(4) var bilinear: sampler;
// Binding 5 is in rays.wgsl, and 6 to 8 are in light_map.wgsl.

// The finished picture, as the bytes red, green, blue and 255 from the lowest up. This is the one
// format that every adapter lets a pass both read and write, which blending sprites needs.
// With HDR it holds floats instead.
@group(1) @binding(0) var image: texture_storage_2d<r32uint, read_write>;
@group(1) @binding(1) var depth_image: texture_storage_2d<r32float, write>;
// Binding 2 is in spans.wgsl.

// The ray through the picture at `x` pixels from its left edge. Its length is such that
// `depth * ray` reaches a point at that depth.
fn ray_at(x: f32) -> vec2f {
    return frame.forward + frame.right * ((x - 0.5 * f32(frame.size.x)) / frame.focal);
}

// Returns the column of an invocation of `draw_surfaces`, whose y counts strips. The picture is cut
// into upright slices, which z counts. A software adapter gives each thread a run of workgroups,
// and each then gets as much sky as floor.
fn strip_column(id: vec3u, groups: vec3u) -> i32 {
    return i32(id.z * groups.x * GROUP_WIDTH + id.x);
}

// Sets the fog in `frame` to that of an area, for the hooks that are called next.
fn use_fog_of(area: u32) {
    if HEIGHTS || (PAINT && MODDED) {
        let density = materials.areas[area].fog_density;
        let is_own = density >= 0.0;
        frame.fog_colour = select(frame_buffer.fog_colour, materials.areas[area].fog_colour, is_own);
        frame.fog_density = select(frame_buffer.fog_density, density, is_own);
    }
}

// The same as the built-in pack4x8unorm, but it saves a software adapter a fifth of a frame's time.
fn pack(colour: vec4f) -> u32 {
    // Adding 2^23 leaves a float's rounded value in its lowest bits.
    let bytes = bitcast<vec4u>(saturate(colour) * 255.0 + 8388608.0) - 0x4b000000u;
    let packed = bytes.r + (bytes.g << 8u) + (bytes.b << 16u) + (bytes.a << 24u);
    // This changes nothing, but without it LLVM moves the sums above into the loop that stores the
    // lanes one by one.
    return max(packed, bytes.r);
}

// The inverse of `pack`.
fn unpack(packed: u32) -> vec4f {
    let bytes = (vec4(packed) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u);
    return vec4f(vec4i(bytes)) * (1.0 / 255.0);
}

fn put_colour(pixel: vec2i, colour: vec3f) {
    if HDR {
        let packed = pack_hdr(colour + dither(pixel));
        textureStore(image, hdr_texel(pixel, 0), vec4(packed.x));
        textureStore(image, hdr_texel(pixel, 1), vec4(packed.y));
    } else {
        textureStore(image, pixel, vec4(pack(vec4(colour + dither(pixel), 1.0))));
    }
}

// Returns the colour that an earlier pass has put at `pixel`.
fn colour_at(pixel: vec2i) -> vec3f {
    if HDR {
        return unpack_hdr(vec2(textureLoad(image, hdr_texel(pixel, 0)).x, textureLoad(image, hdr_texel(pixel, 1)).x));
    }
    return unpack(textureLoad(image, pixel).x).rgb;
}

// What a pixel shows, for the game's colour grade. The walls that face north, south, west and east
// are WALL_CLASS + 0 to 3.
const OVERHEAD_CLASS = 0u;
const WALL_CLASS = 1u;
const SECRET_CLASS = 5u;
const DOOR_OR_SPRITE_CLASS = 6u;
const FLOOR_CLASS = 7u;

// Returns the class of an upright surface. For the effects' sake, that of a door or a grate has more
// bits: 8 for a door, 16 for a grate, and 32 if it points west or east.
fn upright_class(face: Face) -> u32 {
    let leaf = select(0u, 8u, face.kind == DOOR) | select(0u, 16u, face.kind == GRATE) | ((face.side & 2u) << 4u);
    let by_side = select(DOOR_OR_SPRITE_CLASS | leaf, WALL_CLASS + face.side, face.kind == WALL);
    return select(by_side, SECRET_CLASS | leaf, face.is_secret);
}

// Writes a pixel's depth, with its class in place of the lowest six bits. That changes a depth by
// less than 1 in 100,000, and the sky's not at all.
fn put_depth(pixel: vec2i, depth: f32, surface_class: u32) {
    if WRITE_DEPTH {
        let tagged = (bitcast<u32>(depth) & ~63u) | surface_class;
        textureStore(depth_image, pixel, vec4(bitcast<f32>(tagged)));
    }
}

// Returns noise of less than half an 8-bit step either way. It breaks up the banding of a slow
// gradient, and does not change a colour that 8 bits hold exactly.
fn dither(pixel: vec2i) -> f32 {
    if !HIGH || FLAT {
        return 0.0;
    }
    // The R2 sequence in 16-bit fixed point, which stays exact at any frame size.
    let noise = f32((pixel.x * 49471 + pixel.y * 37345) & 0xffff) / 65536.0;
    return (noise - 0.5) * (0.98 / 255.0);
}
