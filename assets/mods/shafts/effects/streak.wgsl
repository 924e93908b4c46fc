// Light shafts, second pass: smears the sources away from the sun. Trees and other sprites, which
// shadow rays pass through, get their shafts from this.

// The way to the sun in a level that has none. shaders/hooks/sky.wgsl has the same.
const SPARE_SUN = vec3(-0.66, -0.6, 0.452);
// Where the sun stands in a 2D game, in uv: off the top left, as the art is lit.
const SUN_2D = vec2(0.15, -0.7);
// The bright things of a 2D game are small, so their rays need more light than a sky's.
const GAIN_2D = 2.2;
const TAPS = 24.0;
// The longest ray, as a share of the picture.
const LENGTH = 0.3;
// A 2D game's beams: how many to a radian, how many pass in a second, and their light.
const BEAM_FREQUENCY = 22.0;
const BEAM_RATE = 0.12;
const BEAM_LIGHT = vec3(0.05, 0.04, 0.022);

fn effect(uv: vec2f) -> vec3f {
    var sun = SUN_2D;
    var strength = GAIN_2D;
    if frame.first_person == 1u {
        let to_sun = select(SPARE_SUN, play.sun_direction, any(play.sun_colour > vec3(0.0)));
        let ahead = dot(to_sun.xy, frame.camera.forward);
        if ahead < 0.1 {
            return vec3(0.0);
        }
        sun = project(eye() + to_sun).xy;
        let closeness = dot(normalize(ray_at(uv)), to_sun);
        strength = smoothstep(0.1, 0.7, ahead) * smoothstep(0.7, 1.0, closeness);
    }
    let path = (sun - uv) * LENGTH / max(distance(sun, uv), LENGTH);
    let jitter = fract(dot(uv * frame.size, vec2(0.7548777, 0.5698403)));
    var sum = vec3(0.0);
    for (var n = 0.0; n < TAPS; n += 1.0) {
        let along = (n + jitter) / TAPS;
        sum += texture_level(rays, uv + path * along, 0.0).rgb * (1.0 - along) * 2.0 / TAPS;
    }
    // Two sizes of noise round the sun break the light into spokes.
    let away = (uv - sun) * frame.size;
    let angle = atan2(away.x, away.y + 1e-4);
    let place = vec3(BEAM_FREQUENCY * vec2(cos(angle), sin(angle)), BEAM_RATE * frame.time);
    let beam = volume_at(billows, place / 32.0).r * volume_at(billows, place / 13.0).g * 3.0;
    let beams = BEAM_LIGHT * beam * beam * (1.0 - 0.8 * uv.y) * f32(frame.first_person == 0u);
    return sum * strength * (0.08 + 0.4 * beam * beam) + beams;
}
