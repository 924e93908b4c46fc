// Gives a finished first-person picture the mood that the game asks for: night vision, a sweep of
// colour, a sway. It comes after the hooks and before the effects, and reads the columns' hits.
// src/render/cpu/mood.rs does the same on the CPU.

// Makes `mix(grey, colour, saturation) * gain + lift` of a colour.
struct Tone {
    gain: vec3f,
    saturation: f32,
    lift: vec3f,
}

// Places in `tones`, after those of the four faces.
const SECRET_DOOR = 4u;
const THING = 5u;
const FLOOR = 6u;
const OVERHEAD = 7u;

struct Mood {
    tones: array<Tone, 8>,
    // In cells from the eye.
    colour_reach: f32,
    party: f32,
    party_phase: f32,
    // As in raycast/scene.wgsl.
    focal: f32,
    // From the eye's level to the floor and to the top of the walls, in cells.
    gaps: vec2f,
    has_sky: u32,
    // For each row, how many pixels to the right its colours are taken from.
    shifts: array<i32>,
}

// A `Hit` of raycast/scene.wgsl. The rest is spelt out, because OpenGL would ignore a `@size`.
struct Hit {
    depth: f32,
    kind: u32,
    face: u32,
    look: u32,
    rest: array<u32, 5>,
}

@group(0) @binding(0) var<storage> mood: Mood;
@group(0) @binding(1) var<storage> columns: array<Hit>;
@group(0) @binding(2) var image: texture_storage_2d<r32uint, read>;
@group(0) @binding(3) var depths: texture_storage_2d<r32float, read>;
@group(0) @binding(4) var toned: texture_storage_2d<r32uint, write>;

const FAR = 1e6;
const DOOR = 2u;
const SECRET_KIND = 255u;
// The rest are explained in src/scene/mood.rs and src/render/cpu/mood.rs.
const HORIZON = 40.0;
const IN_FRONT = 0.99;
const SKY_HEIGHT = 4.0;
const RIM_SHARE = 0.18;
const RIM = vec3(0.55, 0.48, 0.3);
const RINGS = 1.6;
const LUMA = vec3(0.299, 0.587, 0.114);

const STRIP_HEIGHT = 8;

fn rainbow(turns: f32) -> vec3f {
    let wave = abs(fract(turns + vec3(0.0, 2.0, 1.0) / 3.0) * 2.0 - 1.0);
    return 0.25 + 0.95 * wave * wave * (3.0 - 2.0 * wave);
}

@compute @workgroup_size(64)
fn tone_pixels(@builtin(global_invocation_id) id: vec3u) {
    let size = vec2i(textureDimensions(image));
    if i32(id.x) >= size.x {
        return;
    }
    let top = i32(id.y) * STRIP_HEIGHT;
    for (var y = top; y < min(top + STRIP_HEIGHT, size.y); y++) {
        let at = vec2(clamp(i32(id.x) + mood.shifts[y], 0, size.x - 1), y);
        let colour = toned_at(at, vec2f(at) + 0.5 - 0.5 * vec2f(size));
        textureStore(toned, vec2(i32(id.x), y), vec4(pack4x8unorm(vec4(colour, 1.0))));
    }
}

// `offset` is the pixel's from the middle of the picture.
fn toned_at(pixel: vec2i, offset: vec2f) -> vec3f {
    let hit = columns[pixel.x];
    let depth = textureLoad(depths, pixel).x;
    let is_above = offset.y < 0.0;
    let slope = max(abs(offset.y), 0.25) / mood.focal;
    let plane = select(mood.gaps.x, mood.gaps.y, is_above) / slope;

    var part = select(FLOOR, OVERHEAD, is_above);
    var behind = select(plane, FAR, is_above && mood.has_sky == 1u);
    if hit.depth < plane {
        part = select(hit.face & 3u, THING, hit.kind == DOOR);
        part = select(part, SECRET_DOOR, hit.look / 4u == SECRET_KIND);
        behind = hit.depth;
    }
    part = select(part, THING, depth < behind * IN_FRONT);

    let ray_length = length(vec2(offset.x / mood.focal, 1.0));
    let away = min(min(depth, SKY_HEIGHT / slope) * ray_length, HORIZON);
    let past_rim = (mood.colour_reach - away) / (RIM_SHARE * mood.colour_reach);
    let within = saturate(past_rim + 0.5);

    var colour = unpack4x8unorm(textureLoad(image, pixel).x).rgb;
    let grey = dot(colour, LUMA);
    let tone = mood.tones[part];
    colour = mix(vec3(grey), colour, tone.saturation * within) * tone.gain + tone.lift;
    let hue = rainbow(mood.party_phase + RINGS * slope / ray_length) * (0.35 + 1.05 * grey);
    colour = mix(colour, hue, select(0.0, mood.party * within, part == OVERHEAD));
    return colour + RIM * max(1.0 - abs(past_rim), 0.0);
}
