// The night's three lights: the moon, the player's lantern, and the lamps, which are the level's
// glowing sprites. Their colours are linear light, so that they add up as real lights do.

var<private> lantern_reach = 8.0; // @slider "Lantern reach" 3..12
var<private> flicker = 0.5; // @slider "Flicker" 0..1
var<private> lamplight = 1.0; // @slider "Lamps" 0..2
var<private> moonlight = 1.0; // @slider "Moonlight" 0..3

const MOON = vec3(0.045, 0.095, 0.22);
// The way to the moon, for each cell of height: north-west, where the keep's sky has its sun.
const TO_MOON = vec3(-1.0, -1.3, 1.0);
// The share of moonlight that is left in shadow, and under a ceiling.
const MOON_SHADE = select(0.9, 0.5, SKY);

// How much dimmer a light would be at its reach by spreading out alone.
const FALLOFF = 36.0;
// Stone is rough, so it catches this share of a light that only grazes it.
const GRAZE = 0.22;
// A sprite is flat but stands for something round, which catches about this share from any side.
const ROUNDNESS = 0.3;
// How much darker it is where a wall meets the floor.
const CORNER_SHADE = 0.35;
// The share of a picture's colour that is lost by moonlight, and by firelight.
const MOON_PALLOR = 0.6;
const FLAME_PALLOR = 0.35;
// How soon bright light levels off, so that a wall keeps its detail with the lantern against it.
const LEVELLING = 0.55;

const FLAME = vec3(1.0, 0.49, 0.13);
const LANTERN_POWER = 15.0;
// In cells. Held below the eye, the lantern makes shadows loom.
const LANTERN_HEIGHT = 0.36;
// In cells, and less than 1.
const ARM_LENGTH = 0.75;
// In radians: how far to the right of the view it is held, and how far it swings either way.
const LANTERN_BEARING = 0.95;
const LANTERN_SWING = 0.1;
// How many cells ahead the beam is aimed, how narrow it is, and the share that spills round it.
const BEAM_AIM = 3.0;
const BEAM_FOCUS = 9.0;
const BEAM_SPILL = 0.08;
// In swings a second. The flame's rates stay well below three, and out of step with each other.
const SWING_RATE = 0.4;
const FLICKER_RATES = vec3(0.53, 1.3, 2.1);
// The share of the light that each of those rates may add or take away.
const FLICKER_DEPTHS = vec3(0.1, 0.08, 0.05);

const LAMP_POWER = 3.8;
// In cells. It also bounds the loop turns that a lamp's shadow ray spends.
const LAMP_REACH = 4.0;
// Where a lamp's light comes from, as a share of its height.
const LAMP_HEIGHT = 0.75;

// The blur of a sprite's shadow far behind it, as a share of its picture.
const SHADOW_BLUR = 0.04;
// In cells: a sprite this near to the lantern begins to lose its shadow.
const SHADOW_FADE = 0.6;
// The share of the lantern's light that finds its way into a shadow.
const BOUNCE = 0.02;

fn luma(colour: vec3f) -> f32 {
    return dot(colour, vec3(0.3, 0.59, 0.11));
}

fn strongest(colour: vec3f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}

// Only the shade in corners: the lights themselves see to distance.
fn brightness(surface: Surface) -> f32 {
    return 1.0 - CORNER_SHADE * surface.shelter;
}

// How far a point is from the nearest wall or doorway, up to half a cell. Only its own cell and
// three others can be so near.
fn elbow_room(point: vec2f) -> f32 {
    let cell = vec2i(floor(point));
    let side = vec2i(sign(fract(point) - 0.5));
    let gap = 0.5 - abs(fract(point) - 0.5);
    let own = select(0.0, 0.5, cell_kind(cell) == FLOOR);
    let across = select(gap.x, 0.5, cell_kind(cell + vec2(side.x, 0)) == FLOOR);
    let along = select(gap.y, 0.5, cell_kind(cell + vec2(0, side.y)) == FLOOR);
    let corner = select(length(gap), 0.5, cell_kind(cell + side) == FLOOR);
    return min(min(own, corner), min(across, along));
}

// A light at the eye would hide its shadows behind what casts them, so the lantern is held out to
// one side. Inside a wall it would go out, so each half of the arm takes only the room that it has.
fn lantern_position() -> vec3f {
    let bearing = LANTERN_BEARING + LANTERN_SWING * sin(2.0 * PI * SWING_RATE * frame.time);
    let arm = ARM_LENGTH * (frame.forward * cos(bearing) + frame.right * sin(bearing));
    let elbow = eye().xy + arm * elbow_room(eye().xy);
    return vec3(elbow + arm * elbow_room(elbow), LANTERN_HEIGHT);
}

fn flame_strength() -> f32 {
    return 1.0 + flicker * dot(FLICKER_DEPTHS, sin(2.0 * PI * FLICKER_RATES * frame.time));
}

fn lamp_position(n: i32) -> vec3f {
    return vec3(nearby.sprites[n].position, LAMP_HEIGHT * nearby.sprites[n].size.y);
}

// Firelight, unless the sprite is clearly of another colour, as a crystal is. Only the hue comes
// from the picture, or the light would flash as the sprite's frames go by.
fn lamp_colour(n: i32) -> vec3f {
    let mean = nearby_texel(n, vec2(0.5), 1.0).rgb + 0.001;
    let hue = mean * mean / luma(mean * mean);
    let coolness = saturate(max(hue.g, hue.b) - 0.8 * hue.r);
    return mix(FLAME, hue * luma(FLAME), coolness);
}

// The share of a light that falls on a surface, shadows aside. It is 0 from `reach` cells on.
fn falloff(surface: Surface, source: vec3f, reach: f32) -> f32 {
    let way = source - surface.position;
    let square = dot(way, way) + 1e-4;
    let fade = saturate(1.0 - square / (reach * reach));
    let cosine = dot(way, surface.normal) * inverseSqrt(square);
    let rounded = ROUNDNESS * (1.0 + 0.5 * cosine);
    let facing = select(mix(cosine, 1.0, GRAZE), rounded, surface.kind == SPRITE);
    return saturate(facing) * fade * fade / (1.0 + FALLOFF * square / (reach * reach));
}

// Where `way` from `start` crosses a sprite, taken as a cut-out that faces the view: the uv, and
// the share of the way.
fn crossing(n: i32, start: vec3f, way: vec3f) -> vec3f {
    let foot = vec3(nearby.sprites[n].position, 0.0) - start;
    let share = dot(foot.xy, frame.forward) / dot(way.xy, frame.forward);
    let point = way * share - foot;
    let uv = vec2(0.5, 1.0) + vec2(dot(point.xy, frame.right), -point.z) / nearby.sprites[n].size;
    return vec3(uv, share);
}

// The share of the lantern's light that gets past the sprites. Those that glow cast no shadow.
fn past_sprites(lantern: vec3f, way: vec3f) -> f32 {
    // A software adapter runs both sides of every `if`. So one loop notes the few sprites that
    // matter, a bit for each, and another does the dear work for only those.
    var crossed = 0u;
    for (var n = nearby.glowing; n < nearby.count; n++) {
        let at = crossing(n, lantern, way);
        // Stopping short keeps a sprite out of its own shadow.
        crossed |= u32(all(at > vec3(0.0)) && all(at < vec3(1.0, 1.0, 0.99))) << u32(n);
    }
    var light = 1.0;
    while crossed != 0u {
        let n = i32(firstTrailingBit(crossed));
        let at = crossing(n, lantern, way);
        let cover = nearby_texel(n, at.xy, SHADOW_BLUR * (1.0 - at.z)).a;
        // A sprite that brushes past the lantern would black out the view for a moment.
        let fade = smoothstep(0.0, SHADOW_FADE, at.z * abs(dot(way.xy, frame.forward)));
        light *= 1.0 - cover * fade * nearby.sprites[n].presence;
        crossed &= crossed - 1u;
    }
    return light;
}

fn from_lantern(surface: Surface) -> vec3f {
    let lantern = lantern_position();
    let way = surface.position - lantern;
    // A mirror behind the flame throws most of its light at a spot ahead of the player.
    let aim = normalize(vec3(eye().xy + frame.forward * BEAM_AIM - lantern.xy, 0.0));
    let beam = mix(BEAM_SPILL, 1.0, pow(max(dot(normalize(way), aim), 1e-4), BEAM_FOCUS));
    let strength = beam * falloff(surface, lantern, lantern_reach);
    var direct = 0.0;
    if strength > 0.0 && is_clear(surface.position, lantern) {
        direct = past_sprites(lantern, way);
    }
    return FLAME * (LANTERN_POWER * strength * mix(BOUNCE, 1.0, direct));
}

fn from_lamps(surface: Surface) -> vec3f {
    // In two loops, as in `past_sprites`: only a lamp within reach is worth a ray.
    var near = 0u;
    for (var n = 0; n < nearby.glowing; n++) {
        near |= u32(distance(lamp_position(n).xy, surface.position.xy) < LAMP_REACH) << u32(n);
    }
    var light = vec3(0.0);
    while near != 0u {
        let n = i32(firstTrailingBit(near));
        let lamp = lamp_position(n);
        if is_clear(surface.position, lamp) {
            let strength = falloff(surface, lamp, LAMP_REACH) * nearby.sprites[n].presence;
            light += lamp_colour(n) * strength;
        }
        near &= near - 1u;
    }
    return light * (LAMP_POWER * lamplight);
}

fn from_moon(surface: Surface) -> vec3f {
    // `is_clear` takes no account of height, so the ray ends where it has risen above the walls.
    let rise = max(frame.wall_height - surface.position.z, 0.0);
    let is_open = SKY && is_clear(surface.position, surface.position + TO_MOON * rise);
    // Each face gets its own share even in shadow, so that corners read.
    let facing = 1.0 + 0.4 * dot(surface.normal, normalize(TO_MOON));
    return MOON * (moonlight * facing * select(MOON_SHADE, 1.0, is_open));
}

fn lit(surface: Surface) -> vec3f {
    // Squaring is near enough to the change from sRGB to linear light.
    let paint = surface.texel * surface.texel;
    let grey = vec3(luma(paint));
    let fire = (from_lantern(surface) + from_lamps(surface)) * flame_strength();
    let light = mix(paint, grey, MOON_PALLOR) * from_moon(surface)
        + mix(paint, grey, FLAME_PALLOR) * fire;
    return sqrt(light / (1.0 + LEVELLING * (luma(light) + light))) * brightness(surface);
}
