// Applies the game's colour grade to a finished first-person picture: night vision, a spreading
// circle of colour, a sway. It runs after the hooks and before the effects, and reads each
// pixel's class from its depth. The CPU raycaster has the same pass in Rust.
//
// It is joined with hdr_pixel.wgsl, and the engine puts the constant HDR in front.

// Maps a colour to `mix(grey, colour, saturation) * gain + lift`.
struct Tone {
    gain: vec3f,
    saturation: f32,
    lift: vec3f,
}

// The class of the ceiling and the sky. raycast/scene.wgsl lists the others.
const OVERHEAD_CLASS = 0u;

struct ColourGrade {
    // One for each class of surface.
    tones: array<Tone, 8>,
    // Pixels that are more than this many cells from the eye are grey.
    colour_radius: f32,
    // The strength of the rainbow rings on the ceiling or sky, from 0 to 1, and their phase in
    // turns.
    rainbow: f32,
    rainbow_phase: f32,
    // The focal length, in pixels.
    focal: f32,
    // The horizon's distance from the top of the picture, in pixels.
    horizon: f32,
    // For each row, how many pixels to the right its colours are taken from.
    shifts: array<i32>,
}

@group(0) @binding(0) var<storage> grade: ColourGrade;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, read>;
@group(0) @binding(2) var depths: texture_storage_2d<r32float, read>;
@group(0) @binding(3) var graded: texture_storage_2d<r32uint, write>;

// No pixel counts as further away than this many cells, not even the sky.
const MAX_DISTANCE = 40.0;
// Colour spreads across the sky as if that were a ceiling this many cells above the eye.
const SKY_HEIGHT = 4.0;
// The glowing edge of the circle of colour: its width as a fraction of the radius, and its light.
const RIM_WIDTH = 0.18;
const RIM = vec3(0.55, 0.48, 0.3);
// How many times the rainbow repeats between the horizon and a slope of 1.
const RINGS = 1.6;
const LUMA = vec3(0.299, 0.587, 0.114);

// The rows that one invocation grades.
const STRIP_HEIGHT = 8;

fn rainbow_colour(turns: f32) -> vec3f {
    let wave = abs(fract(turns + vec3(0.0, 2.0, 1.0) / 3.0) * 2.0 - 1.0);
    return 0.25 + 0.95 * wave * wave * (3.0 - 2.0 * wave);
}

@compute @workgroup_size(64)
fn grade_pixels(@builtin(global_invocation_id) id: vec3u) {
    let size = vec2i(textureDimensions(depths));
    if i32(id.x) >= size.x {
        return;
    }
    let top = i32(id.y) * STRIP_HEIGHT;
    for (var y = top; y < min(top + STRIP_HEIGHT, size.y); y++) {
        let at = vec2(clamp(i32(id.x) + grade.shifts[y], 0, size.x - 1), y);
        let colour = graded_at(at, vec2f(at) + 0.5 - vec2(0.5 * f32(size.x), grade.horizon));
        put_colour(vec2(i32(id.x), y), colour);
    }
}

fn colour_at(pixel: vec2i) -> vec3f {
    if HDR {
        return unpack_hdr(vec2(textureLoad(image, hdr_texel(pixel, 0)).x, textureLoad(image, hdr_texel(pixel, 1)).x));
    }
    return unpack4x8unorm(textureLoad(image, pixel).x).rgb;
}

fn put_colour(pixel: vec2i, colour: vec3f) {
    if HDR {
        let packed = pack_hdr(colour);
        textureStore(graded, hdr_texel(pixel, 0), vec4(packed.x));
        textureStore(graded, hdr_texel(pixel, 1), vec4(packed.y));
    } else {
        textureStore(graded, pixel, vec4(pack4x8unorm(vec4(colour, 1.0))));
    }
}

// Returns the graded colour of `pixel`. `offset` is its position from the middle of the horizon.
fn graded_at(pixel: vec2i, offset: vec2f) -> vec3f {
    let depth = textureLoad(depths, pixel).x;
    let surface_class = bitcast<u32>(depth) & 7u;
    let slope = max(abs(offset.y), 0.25) / grade.focal;
    let ray_length = length(vec2(offset.x / grade.focal, 1.0));
    let from_eye = min(min(depth, SKY_HEIGHT / slope) * ray_length, MAX_DISTANCE);
    let past_rim = (grade.colour_radius - from_eye) / (RIM_WIDTH * grade.colour_radius);
    let within = saturate(past_rim + 0.5);

    var colour = colour_at(pixel);
    let grey = dot(colour, LUMA);
    let tone = grade.tones[surface_class];
    colour = mix(vec3(grey), colour, tone.saturation * within) * tone.gain + tone.lift;
    let hue = rainbow_colour(grade.rainbow_phase + RINGS * slope / ray_length)
        * (0.35 + 1.05 * grey);
    colour = mix(colour, hue, select(0.0, grade.rainbow * within, surface_class == OVERHEAD_CLASS));
    return colour + RIM * max(1.0 - abs(past_rim), 0.0);
}
