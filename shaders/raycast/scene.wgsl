// What the engine hands to the raycaster. The files of raycast/ and hooks/ are joined into one
// module, so each sees everything that the others declare. docs/modding.md is the map.
//
// Lengths are in cells: x runs east, y south and z up from the floor. Colours are sRGB from 0 to
// 1, and are shaded as they stand, without a change to linear light.
//
// The engine puts these constants in front:
//   HIGH           smooth edges and filter textures
//   FLAT           skip the hooks and show plain texels
//   WRITE_DEPTH    fill `depth_image` as well as `image`
//   TILED_FLOOR    the floor has a picture rather than a colour
//   TILED_CEILING  the ceiling has one
//   SKY            the ceiling's picture is a panorama
//   GROUP_WIDTH, STRIP_HEIGHT, TILE_WIDTH, TILE_HEIGHT, TILE_STRIP_HEIGHT, LAYER_SPRITES
//                  how the work is shared out among invocations, chosen for the adapter

const PI = 3.14159265;

// The depth of the sky, and of a ray that leaves the map.
const FAR = 1e6;

// Where a picture lies in the atlas. Its smaller copies lie beside it: see `mip_area`.
struct Picture {
    // Left, top, width and height, in texels.
    area: vec4i,
    page: i32,
    // The mip level that is one texel in size.
    last_level: i32,
}

// A floor or ceiling: either a picture, or a gradient from `near` to `far` at the horizon.
struct Covering {
    picture: Picture,
    near: vec3f,
    far: vec3f,
}

struct Frame {
    // The eye is split into a cell and a place within it. An f32 could not hold both finely
    // enough at the far side of a large map.
    eye_cell: vec2i,
    eye_in_cell: vec2f,
    // Unit vectors along the ground.
    forward: vec2f,
    right: vec2f,
    // In pixels. The horizon runs through the middle.
    size: vec2i,
    // In cells.
    grid_size: vec2i,
    // How many pixels high something one cell high is at depth 1.
    focal: f32,
    // Seconds since the level began.
    time: f32,
    wall_height: f32,
    eye_height: f32,
    fog_colour: vec3f,
    // 1 / the depth at which only fog is left; 0 in clear air.
    fog_density: f32,
    floor: Covering,
    ceiling: Covering,
    // 1 to show each wall face the picture of the opposite one.
    swap_faces: u32,
    // How many times the sky's picture goes round the horizon.
    sky_repeats: f32,
    // How many tiles of the picture have sprites in them.
    tile_count: u32,
}

// What one ray met.
struct Hit {
    // Distance along `frame.forward`. Unlike distance along the ray, this keeps walls straight.
    depth: f32,
    // WALL, DOOR, or EDGE if it met nothing.
    kind: u32,
    // The way that the face points: 0 north, 1 south, 2 west, 3 east.
    face: u32,
    // A place in `looks`.
    look: u32,
    // From 0 at the left of the picture to 1 at its right.
    u: f32,
    // 1 in an inside corner, falling to 0 along the wall.
    corner: f32,
    // The same for all hits on one plane, and for no others.
    plane: i32,
    // For the second hit of a column at high quality: the share of the column that it fills.
    share: f32,
    // For a column's own hit at standard quality: the floor that shows nearer than this depth is
    // out of the reach of any wall's contact shade.
    open_depth: f32,
}

// What a hook is told about the point that a pixel shows.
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
    // 0 in the open, 1 where a wall meets the floor or another wall, and more where three meet.
    shelter: f32,
    // 1 for a sprite that gives its own light.
    glow: f32,
}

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

@group(0) @binding(0) var<uniform> frame_buffer: Frame;
// Every entry point starts by copying `frame_buffer` here. A software adapter would otherwise load
// each field again, lane by lane, in every turn of every loop.
var<private> frame: Frame;
// A word a cell: see grid.wgsl.
@group(0) @binding(1) var cells: texture_storage_2d<r32uint, read>;
// Four pictures for each kind of wall, by face, and from DOOR_LOOKS on a leaf and a jamb for each
// kind of door.
@group(0) @binding(2) var<storage> looks: array<Picture>;
const DOOR_LOOKS = 1024u;
// Bindings 3 and 4 are the atlas, which standard.wgsl and high.wgsl each read in their own way.
// Binding 5 is in rays.wgsl.

// The finished picture, as the bytes red, green, blue and 255 from the lowest up. This is the one
// format that every adapter lets a pass both read and write, which blending sprites needs.
@group(1) @binding(0) var image: texture_storage_2d<r32uint, read_write>;
@group(1) @binding(1) var depth_image: texture_storage_2d<r32float, write>;
// A hit for each column, and after them as many second hits.
@group(1) @binding(2) var<storage, read_write> columns: array<Hit>;

// The ray through the picture at `x` pixels from its left edge. Its length is such that
// `depth * ray` reaches a point at that depth.
fn ray_at(x: f32) -> vec2f {
    return frame.forward + frame.right * ((x - 0.5 * f32(frame.size.x)) / frame.focal);
}

fn horizon() -> f32 {
    return 0.5 * f32(frame.size.y);
}

// The same as the built-in pack4x8unorm, but it saves a software adapter a fifth of a frame's time.
fn pack(colour: vec4f) -> u32 {
    // Adding 2^23 leaves a float's rounded value in its lowest bits.
    let bytes = bitcast<vec4u>(saturate(colour) * 255.0 + 8388608.0) - 0x4b000000u;
    let word = bytes.r + (bytes.g << 8u) + (bytes.b << 16u) + (bytes.a << 24u);
    // This changes nothing, but without it LLVM moves the sums above into the loop that stores the
    // lanes one by one.
    return max(word, bytes.r);
}

fn unpack(word: u32) -> vec4f {
    let bytes = (vec4(word) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u);
    return vec4f(vec4i(bytes)) * (1.0 / 255.0);
}

fn put_colour(pixel: vec2i, colour: vec3f) {
    textureStore(image, pixel, vec4(pack(vec4(colour + dither(pixel), 1.0))));
}

fn put_depth(pixel: vec2i, depth: f32) {
    if WRITE_DEPTH {
        textureStore(depth_image, pixel, vec4(depth));
    }
}

// Less than half a level of evenly spread noise, which breaks up the bands of a slow gradient and
// leaves a colour that 8 bits can hold as it is.
fn dither(pixel: vec2i) -> f32 {
    if !HIGH || FLAT {
        return 0.0;
    }
    // The R2 sequence in 16-bit fixed point, which stays exact at any frame size.
    let noise = f32((pixel.x * 49471 + pixel.y * 37345) & 0xffff) / 65536.0;
    return (noise - 0.5) * (0.98 / 255.0);
}
