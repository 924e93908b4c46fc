// Rain: the mist, and the drops that fall between the eye and a surface. They are drawn here and
// not in an effect, because only a hook can ask whether a drop has a roof over it.

var<private> downpour = 0.7; // @slider "Rain" 0..1
var<private> wind = 0.16; // @slider "Wind" 0..0.5

// The colour of the mist before `dusk` tints it, and its density per cell.
const MIST = vec3(0.5, 0.5, 0.52);
const MIST_DENSITY = select(0.0, 0.012, SKY);
// Drops fall in sheets that stand still in the world. The nearest are this many cells apart, and
// those of each further layer are LAYER_GROWTH times as far apart.
const LAYERS = select(3, 5, SKY);
const FIRST_LAYER = 0.55;
const LAYER_GROWTH = 1.75;
// In cells: the lane that a drop falls in, the height between drops, and a streak's size.
const LANE = vec2(0.036, 0.55);
const STREAK = vec2(0.0013, select(0.07, 0.2, SKY));
// Cells per second.
const FALL_SPEED = select(2.2, 5.0, SKY);
// The share of lanes that hold a drop. In a level with no sky, the ceiling only drips.
const DROP_SHARE = select(0.02, 0.85, SKY);
const DROP_COLOUR = vec3(0.5, 0.55, 0.62);

// Hashes three whole numbers to three from 0 to 1.
fn random(seed: vec3f) -> vec3f {
    var bits = dot(vec3u(vec3i(seed)), vec3(0x3c6ef35fu, 0x2545f491u, 0x6c078965u));
    bits = (bits ^ (bits >> 15u)) * 0x5f356495u;
    bits = (bits ^ (bits >> 13u)) * 0x2c9277b5u;
    return vec3f((vec3(bits) >> vec3(2u, 12u, 22u)) & vec3(1023u)) / 1024.0;
}

fn is_under_sky(point: vec3f) -> bool {
    return SKY && is_clear(point, vec3(point.xy + 0.001, max(frame.highest, point.z) + 1.0));
}

fn mist_colour() -> vec3f {
    return select(frame.fog_colour, mix(frame.fog_colour, MIST, 0.3) * dusk, SKY);
}

// Applies the level's fog and the rain's mist. A glowing sprite shows through them.
fn misted(colour: vec3f, surface: Surface) -> vec3f {
    let reach = saturate(1.0 - surface.depth * frame.fog_density);
    let clear = reach * reach * exp(-MIST_DENSITY * downpour * surface.distance);
    return mix(mist_colour(), colour, select(clear, sqrt(clear), surface.glow > 0.0));
}

// Returns `colour` with the streaks that are nearer than `surface` drawn over it.
fn rained_on(colour: vec3f, surface: Surface) -> vec3f {
    let view = normalize(surface.position - eye());
    // Shearing the world by the wind makes the drops fall straight down. The sheets then run
    // across whichever axis the ray follows most, and `.x` is that axis.
    let shear = vec2(select(0.0, wind, SKY), 0.0);
    let sheared = vec4(eye().xy + shear * eye().z, view.xy + shear * view.z);
    let turned = select(sheared, sheared.yxwz, abs(sheared.w) > abs(sheared.z));
    let origin = turned.xy;
    let ray = turned.zw;

    // Streaks seldom overlap, so only the strongest is kept, and one ray looks for its roof.
    var strongest = 0.0;
    var place = eye();
    var gap = FIRST_LAYER;
    for (var layer = 0; layer < LAYERS; layer++) {
        let sheet = round(origin.x / gap + 1.5 * sign(ray.x));
        let along = abs(sheet * gap - origin.x) / max(abs(ray.x), 1e-3);
        let point = eye() + view * along;
        let size = LANE * sqrt(gap / FIRST_LAYER);
        let across = (origin.y + ray.y * along) / size.x;
        let lane = random(vec3(floor(across), sheet, f32(layer)));
        let fallen = (point.z + frame.time * FALL_SPEED * (0.8 + 0.4 * lane.y)) / size.y + lane.x;
        let drop = random(vec3(floor(across), floor(fallen), sheet + f32(64 * layer)));

        // A streak that is thinner than a pixel is drawn a pixel wide, and fainter.
        let width = max(STREAK.x, 0.9 * along / frame.focal);
        let aside = abs(fract(across) - 0.2 - 0.6 * drop.x) * size.x * abs(ray.x);
        let tail = fract(fallen) * size.y / STREAK.y;
        let streak = saturate(1.0 - aside / width) * sqrt(STREAK.x / width)
            * saturate(8.0 * tail) * saturate(1.0 - tail) * (0.4 + 0.6 * drop.y);
        if streak > strongest && drop.z < DROP_SHARE * downpour && along < surface.distance {
            strongest = streak;
            place = point;
        }
        gap *= LAYER_GROWTH;
    }
    if strongest == 0.0 || (SKY && !is_under_sky(place)) {
        return colour;
    }
    // Drops catch the light of the lamps that they pass.
    let light = select(vec3(0.0), max(light_at(place) - play.ambient, vec3(0.0)), LIT);
    return colour + strongest * (DROP_COLOUR + 0.7 * light) * (1.0 - 0.6 * saturate(colour));
}

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    return rained_on(misted(colour, surface), surface);
}
