// Lantern: turns the level's own sky to night. Its sun becomes the moon, and stars are added.

const NIGHT_BLUE = vec3(0.17, 0.27, 0.55);
const MOON_WHITE = vec3(0.86, 0.92, 1.0);
// The sky is divided into a grid: its squares per radian, and the fraction that hold a star.
const STAR_SQUARES = 40.0;
const STAR_DENSITY = 0.2;
// As a fraction of a square's side.
const STAR_RADIUS = 0.07;
// Stars fade in between these slopes above the horizon, to keep clear of painted hills.
const STAR_SLOPES = vec2(0.22, 0.34);
// The fraction of the sky's picture, from the horizon up, that fog hides.
const MIST_HEIGHT = 0.12;

// Converts a daytime colour to night. Only colours that are nearly white stay bright.
fn night_colour(colour: vec3f) -> vec3f {
    let level = luma(colour);
    // What is dark already is dimmed less, or a sky that was painted as night would be black.
    let night = NIGHT_BLUE * level * (0.55 + 0.8 * level) + colour * 0.8 * exp(-9.0 * level);
    return mix(night, MOON_WHITE * level, smoothstep(0.84, 0.97, level));
}

// Hashes a square to three numbers from 0 to 1. Integer arithmetic is the same on every adapter.
fn hash3(distance_squared: vec2i) -> vec3f {
    var bits = u32(distance_squared.x * 7919 + distance_squared.y * 104729) * 0x2c9277b5u;
    bits = (bits ^ (bits >> 15u)) * 0x5f356495u;
    return vec3f((vec3(bits) >> vec3(8u, 16u, 24u)) & vec3(255u)) / 255.0;
}

// Returns the brightness of the star, if any, that is seen in `direction`.
fn stars(direction: vec3f) -> f32 {
    let slope = direction.z / length(direction.xy);
    let place = vec2(atan2(direction.x, direction.y), slope) * STAR_SQUARES;
    let random = hash3(vec2i(floor(place)));
    // A star smaller than a pixel would blink as the view turns, so it grows and dims instead.
    let radius = max(STAR_RADIUS, 1.2 * STAR_SQUARES / frame.focal);
    let spot = saturate(1.0 - distance(fract(place), 0.2 + 0.6 * random.xy) / radius);
    let strength = saturate(1.0 - random.z / STAR_DENSITY) * STAR_RADIUS / radius;
    let twinkle = 1.0 + 0.3 * sin(2.0 * frame.time + 40.0 * random.x);
    return 1.5 * spot * strength * twinkle * smoothstep(STAR_SLOPES.x, STAR_SLOPES.y, slope);
}

fn sky_colour(surface: Surface) -> vec3f {
    let sky = night_colour(surface.texel) + MOON_WHITE * stars(surface.position - eye());
    let lowness = saturate(1.0 - (1.0 - surface.uv.y) / MIST_HEIGHT);
    let seen = mix(sky, night_fog(), select(0.0, lowness * lowness, frame.fog_density > 0.0));
    return seen + halos(surface) * (1.0 - seen);
}
