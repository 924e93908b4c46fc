// The level's own sky, turned to night: its sun becomes the moon, and the stars come out.

const NIGHT_BLUE = vec3(0.17, 0.27, 0.55);
const MOON_WHITE = vec3(0.86, 0.92, 1.0);
// The sky is ruled into squares, this many to a radian, and this share of them holds a star.
const STAR_SQUARES = 40.0;
const STAR_SHARE = 0.2;
// As a share of a square.
const STAR_RADIUS = 0.07;
// Stars fade in between these slopes above the horizon, to keep clear of painted hills.
const STAR_SLOPES = vec2(0.22, 0.34);
// The lowest share of the sky's picture, which fog hides.
const MIST_HEIGHT = 0.12;

// A daytime colour at night. Only what was all but white stays bright.
fn after_dark(colour: vec3f) -> vec3f {
    let level = luma(colour);
    // What is dark already is dimmed less, or a sky that was painted as night would be black.
    let night = NIGHT_BLUE * level * (0.55 + 0.8 * level) + colour * 0.8 * exp(-9.0 * level);
    return mix(night, MOON_WHITE * level, smoothstep(0.84, 0.97, level));
}

// Three numbers from 0 to 1 that look random, and are the same on every adapter.
fn dice(square: vec2i) -> vec3f {
    var bits = u32(square.x * 7919 + square.y * 104729) * 0x2c9277b5u;
    bits = (bits ^ (bits >> 15u)) * 0x5f356495u;
    return vec3f((vec3(bits) >> vec3(8u, 16u, 24u)) & vec3(255u)) / 255.0;
}

fn stars(way: vec3f) -> f32 {
    let slope = way.z / length(way.xy);
    let place = vec2(atan2(way.x, way.y), slope) * STAR_SQUARES;
    let roll = dice(vec2i(floor(place)));
    // A star smaller than a pixel would blink as the view turns, so it grows and dims instead.
    let radius = max(STAR_RADIUS, 1.2 * STAR_SQUARES / frame.focal);
    let spot = saturate(1.0 - distance(fract(place), 0.2 + 0.6 * roll.xy) / radius);
    let strength = saturate(1.0 - roll.z / STAR_SHARE) * STAR_RADIUS / radius;
    let twinkle = 1.0 + 0.3 * sin(2.0 * frame.time + 40.0 * roll.x);
    return 1.5 * spot * strength * twinkle * smoothstep(STAR_SLOPES.x, STAR_SLOPES.y, slope);
}

fn sky_colour(surface: Surface) -> vec3f {
    let sky = after_dark(surface.texel) + MOON_WHITE * stars(surface.position - eye());
    let lowness = saturate(1.0 - (1.0 - surface.uv.y) / MIST_HEIGHT);
    let seen = mix(sky, night_fog(), select(0.0, lowness * lowness, frame.fog_density > 0.0));
    return seen + halos(surface) * (1.0 - seen);
}
