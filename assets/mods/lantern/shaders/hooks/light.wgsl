// Lantern: lighting, which the other hooks get by calling `lit`. There are three kinds of light:
// the moon, the player's lantern, and lamps, which are the level's glowing sprites. Their colours
// are in linear light, so that they add up as real lights do.

var<private> lantern_reach = 8.0; // @slider "Lantern reach" 3..12
var<private> flicker = 0.5; // @slider "Flicker" 0..1
var<private> lamplight = 1.0; // @slider "Lamps" 0..2
var<private> moonlight = 1.0; // @slider "Moonlight" 0..3

const MOON = vec3(0.045, 0.095, 0.22);
// The direction to the moon, per cell of height: north-west, where the keep's sky has its sun.
const TO_MOON = vec3(-1.0, -1.3, 1.0);
// The fraction of moonlight that is left under a ceiling (0.9), or in shadow outdoors (0.5).
const MOON_SHADE = select(0.9, 0.5, SKY);

// The strength of the inverse-square falloff: about how many times dimmer it makes a light at the
// end of its range.
const FALLOFF = 36.0;
// Wrap lighting: stone is rough, so it receives this fraction of a light that only grazes it.
const LIGHT_WRAP = 0.22;
// A sprite is flat but depicts something round, so it receives about this fraction from any side.
const ROUNDNESS = 0.3;
// How much darker it is where a wall meets the floor.
const CORNER_SHADE = 0.35;
// How much moonlight and firelight desaturate a texture, from 0 to 1.
const MOON_DESATURATION = 0.6;
const FLAME_DESATURATION = 0.35;
// How strongly bright light is compressed, so that a wall keeps its detail next to the lantern.
const TONE_COMPRESSION = 0.55;

const FLAME = vec3(1.0, 0.49, 0.13);
const LANTERN_POWER = 15.0;
// How far the lantern is below the eye, in cells, so that its shadows are tall.
const LANTERN_DROP = 0.14;
// How far from the eye the lantern is held, in cells. It must be less than 1.
const ARM_LENGTH = 0.75;
// In radians: how far to the right of the view it is held, and how far it swings either way.
const LANTERN_BEARING = 0.95;
const LANTERN_SWING = 0.1;
// The beam: how many cells ahead it is aimed, its spotlight exponent, and the fraction of light
// that spills outside it.
const BEAM_AIM = 3.0;
const BEAM_FOCUS = 9.0;
const BEAM_SPILL = 0.08;
// In hertz. The flicker stays well below 3 Hz, and none of its rates is a multiple of another.
const SWING_RATE = 0.4;
const FLICKER_RATES = vec3(0.53, 1.3, 2.1);
// The amplitude of the flicker at each of those rates, as a fraction of the light.
const FLICKER_DEPTHS = vec3(0.1, 0.08, 0.05);

const LAMP_POWER = 3.8;
// A lamp's range in cells. It also limits the loop iterations of a lamp's shadow ray.
const LAMP_REACH = 4.0;
// The height of a lamp's light, as a fraction of its sprite's height.
const LAMP_HEIGHT = 0.75;

// The blur of a sprite's shadow far behind the sprite, as a fraction of its picture.
const SHADOW_BLUR = 0.04;
// The shadow of a sprite that is within this many cells of the lantern fades out.
const SHADOW_FADE = 0.6;
// The fraction of the lantern's light that reaches into a shadow.
const BOUNCE = 0.02;

fn luma(colour: vec3f) -> f32 {
    return dot(colour, vec3(0.3, 0.59, 0.11));
}

fn max_channel(colour: vec3f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}

// Ambient occlusion only. Each light applies its own falloff with distance.
fn brightness(surface: Surface) -> f32 {
    return 1.0 - CORNER_SHADE * surface.shelter;
}

// Returns the distance in cells from `point` to the nearest wall or doorway, up to 0.5. Only the
// point's own cell and three neighbours can be that near.
fn wall_clearance(point: vec2f) -> f32 {
    let cell = vec2i(floor(point));
    let side = vec2i(sign(fract(point) - 0.5));
    let gap = 0.5 - abs(fract(point) - 0.5);
    let own = select(0.0, 0.5, cell_kind(cell) == FLOOR);
    let across = select(gap.x, 0.5, cell_kind(cell + vec2(side.x, 0)) == FLOOR);
    let along = select(gap.y, 0.5, cell_kind(cell + vec2(0, side.y)) == FLOOR);
    let corner = select(length(gap), 0.5, cell_kind(cell + side) == FLOOR);
    return min(min(own, corner), min(across, along));
}

// A light at the eye casts no visible shadows, so the lantern is held out to one side. It must not
// enter a wall, so it moves out in two steps, each limited by the clearance where it starts.
fn lantern_position() -> vec3f {
    let bearing = LANTERN_BEARING + LANTERN_SWING * sin(2.0 * PI * SWING_RATE * frame.time);
    let arm = ARM_LENGTH * (frame.forward * cos(bearing) + frame.right * sin(bearing));
    let elbow = eye().xy + arm * wall_clearance(eye().xy);
    return vec3(elbow + arm * wall_clearance(elbow), eye().z - LANTERN_DROP);
}

// Returns the flicker, as a factor near 1.
fn flame_strength() -> f32 {
    return 1.0 + flicker * dot(FLICKER_DEPTHS, sin(2.0 * PI * FLICKER_RATES * frame.time));
}

fn lamp_position(n: i32) -> vec3f {
    let height = nearby.sprites[n].elevation + LAMP_HEIGHT * nearby.sprites[n].size.y;
    return vec3(nearby.sprites[n].position, height);
}

// Returns the colour of nearby lamp `n`: firelight, unless the sprite is clearly of another colour,
// as a crystal is. Only the hue comes from the picture, or the light would flash as it animates.
fn lamp_colour(n: i32) -> vec3f {
    let mean = nearby_texel(n, vec2(0.5), 1.0).rgb + 0.001;
    let hue = mean * mean / luma(mean * mean);
    let coolness = saturate(max(hue.g, hue.b) - 0.8 * hue.r);
    return mix(FLAME, hue * luma(FLAME), coolness);
}

// Returns the fraction of a point light that a surface receives, ignoring shadows. It is 0 beyond
// `reach` cells.
fn falloff(surface: Surface, source: vec3f, reach: f32) -> f32 {
    let direction = source - surface.position;
    let distance_squared = dot(direction, direction) + 1e-4;
    let fade = saturate(1.0 - distance_squared / (reach * reach));
    let cosine = dot(direction, surface.normal) * inverseSqrt(distance_squared);
    let rounded = ROUNDNESS * (1.0 + 0.5 * cosine);
    let facing = select(mix(cosine, 1.0, LIGHT_WRAP), rounded, surface.kind == SPRITE);
    return saturate(facing) * fade * fade / (1.0 + FALLOFF * distance_squared / (reach * reach));
}

// Intersects the ray `start + t * direction` with the billboard of nearby sprite `n`. Returns the
// uv in x and y, which is outside 0 to 1 on a miss, and t in z.
fn intersect_sprite(n: i32, start: vec3f, direction: vec3f) -> vec3f {
    let foot = vec3(nearby.sprites[n].position, nearby.sprites[n].elevation) - start;
    let t = dot(foot.xy, frame.forward) / dot(direction.xy, frame.forward);
    let point = direction * t - foot;
    let uv = vec2(0.5, 1.0) + vec2(dot(point.xy, frame.right), -point.z) / nearby.sprites[n].size;
    return vec3(uv, t);
}

// Returns the fraction of the lantern's light that passes the sprites on its way to the point
// `lantern + direction`. Glowing sprites cast no shadow.
fn sprite_shadow(lantern: vec3f, direction: vec3f) -> f32 {
    // A software adapter runs both sides of every `if`. So the first loop builds a bit mask of the
    // few sprites that the ray crosses, and the second does the costly work only for those.
    var crossed = 0u;
    for (var n = nearby.glowing; n < nearby.count; n++) {
        let at = intersect_sprite(n, lantern, direction);
        // Stopping at t = 0.99 keeps a sprite from shadowing itself.
        crossed |= u32(all(at > vec3(0.0)) && all(at < vec3(1.0, 1.0, 0.99))) << u32(n);
    }
    var light = 1.0;
    while crossed != 0u {
        let n = i32(firstTrailingBit(crossed));
        let at = intersect_sprite(n, lantern, direction);
        let cover = nearby_texel(n, at.xy, SHADOW_BLUR * (1.0 - at.z)).a;
        // A sprite that brushes past the lantern would black out the view for a moment.
        let fade = smoothstep(0.0, SHADOW_FADE, at.z * abs(dot(direction.xy, frame.forward)));
        light *= 1.0 - cover * fade * nearby.sprites[n].presence;
        crossed &= crossed - 1u;
    }
    return light;
}

// Returns the linear light that a surface receives from the lantern.
fn from_lantern(surface: Surface) -> vec3f {
    let lantern = lantern_position();
    let direction = surface.position - lantern;
    // The lantern is a spotlight that is aimed at a point ahead of the player.
    let aim = normalize(vec3(eye().xy + frame.forward * BEAM_AIM - lantern.xy, 0.0));
    let beam = mix(BEAM_SPILL, 1.0, pow(max(dot(normalize(direction), aim), 1e-4), BEAM_FOCUS));
    let strength = beam * falloff(surface, lantern, lantern_reach);
    var direct = 0.0;
    if strength > 0.0 && is_clear(surface.position, lantern) {
        direct = sprite_shadow(lantern, direction);
    }
    return FLAME * (LANTERN_POWER * strength * mix(BOUNCE, 1.0, direct));
}

// Returns the linear light that a surface receives from all the lamps.
fn from_lamps(surface: Surface) -> vec3f {
    // Two loops, as in `sprite_shadow`: only a lamp within range needs a shadow ray.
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

// Returns the linear light that a surface receives from the moon.
fn from_moon(surface: Surface) -> vec3f {
    // In a flat level `is_clear` ignores height, so the ray ends where it is above every wall.
    let rise = max(frame.highest - surface.position.z, 0.0);
    let is_open = SKY && is_clear(surface.position, surface.position + TO_MOON * rise);
    // The light depends on the normal even in shadow, so that corners stay visible.
    let facing = 1.0 + 0.4 * dot(surface.normal, normalize(TO_MOON));
    return MOON * (moonlight * facing * select(MOON_SHADE, 1.0, is_open));
}

// Returns a surface's colour under all the lights, tone-mapped and in sRGB.
fn lit(surface: Surface) -> vec3f {
    // Squaring approximates the conversion from sRGB to linear light.
    let albedo = surface.texel * surface.texel;
    let grey = vec3(luma(albedo));
    let fire = (from_lantern(surface) + from_lamps(surface)) * flame_strength();
    let light = mix(albedo, grey, MOON_DESATURATION) * from_moon(surface)
        + mix(albedo, grey, FLAME_DESATURATION) * fire;
    return sqrt(light / (1.0 + TONE_COMPRESSION * (luma(light) + light))) * brightness(surface);
}
