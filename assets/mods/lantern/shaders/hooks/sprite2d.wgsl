// Lantern, in a 2D game: moonlight, with drifting cloud shadows.

var<private> moonlight = 1.0; // @slider "Moonlight" 0..3

const MOONLIT = vec3(0.42, 0.58, 1.0);
// The scale of the clouds in texels, and their velocity in texels per second.
const CLOUD_SIZE = 45.0;
const WIND = vec2(9.0, 3.0);

fn sprite2d_colour(sprite: Sprite2d) -> vec3f {
    let day = sprite.texel * sprite.tint;
    let level = dot(day, vec3(0.3, 0.59, 0.11));
    let place = (sprite.position - WIND * sprite.time) / CLOUD_SIZE;
    let cloud = sin(place.x + 1.5 * sin(0.7 * place.y)) * sin(place.y + sin(0.6 * place.x));
    let moon = sqrt(0.3 + 0.7 * moonlight) * (0.9 - 0.2 * cloud);
    let night = mix(day, vec3(level), 0.55) * MOONLIT * moon;
    // What the player can touch is drawn brighter than the scenery, and so keeps its colours.
    return mix(night, day, max(sprite.glow, 0.8 * smoothstep(0.45, 0.85, level)));
}
