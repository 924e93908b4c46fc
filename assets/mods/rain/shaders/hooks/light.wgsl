// Rain: the light of dusk, and the glints of lamps on whatever is wet.

var<private> dusk = vec3f(0.55, 0.64, 0.78); // @slider "Dusk"

// The fraction of light that is lost in a corner.
const CORNER_SHADE = 0.45;
// How many of the nearest lamps glint. The last fades over so many cells before it is replaced.
const MAX_LAMPS = 12;
const LAMP_FADE = 2.0;
// In a level with no lights, each glowing sprite is a lamp of this colour and radius in cells.
const FLAME = vec3(1.3, 0.78, 0.3);
const FLAME_RADIUS = 3.6;
// A glint carries this many times as far as its lamp's light.
const GLINT_REACH = 3.0;

// What the lamps give to a wet surface: their light without shadows, and their highlights.
struct Lamplight {
    diffuse: vec3f,
    glint: vec3f,
}

fn luma(colour: vec3f) -> f32 {
    return dot(colour, vec3(0.3, 0.59, 0.11));
}

fn brightness(surface: Surface) -> f32 {
    let strongest = max(max(surface.light.r, surface.light.g), max(surface.light.b, 0.0));
    // Light above 1 is softened, or a wall in the sun would look dry.
    return min(strongest, sqrt(strongest)) * (1.0 - CORNER_SHADE * surface.shelter);
}

// Returns the level's light on a surface, dimmed by the clouds unless `lamps` shine there.
fn dusk_light(surface: Surface, lamps: vec3f) -> vec3f {
    let overcast = select(mix(dusk, vec3(1.1), 0.7), dusk, SKY);
    let dimming = overcast + lamps / (lamps + 0.3) * saturate(vec3(1.1, 0.95, 0.8) - overcast);
    return light_tint(surface) * brightness(surface) * dimming;
}

fn lamp(n: i32) -> Light {
    if LIT {
        return play.lights[n];
    }
    let sprite = nearby.sprites[n];
    let flame = vec3(sprite.position, sprite.elevation + 0.8 * sprite.size.y);
    return Light(flame, FLAME_RADIUS, FLAME * sprite.presence);
}

// Sums the lamps at a point. A higher `gloss` makes smaller glints. No shadow rays are cast:
// a lamp that is more than `clearance` cells away counts as hidden, and does not glint.
fn lamplight(point: vec3f, normal: vec3f, gloss: f32, clearance: f32) -> Lamplight {
    let count = select(i32(nearby.glowing), i32(play.light_count), LIT);
    let limit = select(FAR, distance(play.lights[MAX_LAMPS].position, eye()), count > MAX_LAMPS);
    let to_eye = normalize(eye() - point);
    var sum = Lamplight();
    for (var n = 0; n < min(count, MAX_LAMPS); n++) {
        let light = lamp(n);
        let colour = light.colour * saturate((limit - distance(light.position, eye())) / LAMP_FADE);
        let span = distance(light.position, point) + 1e-3;
        let to_lamp = (light.position - point) / span;
        let near = saturate(1.0 - span / (light.radius * vec2(1.0, GLINT_REACH) + 1e-3));
        let facing = dot(normal, to_lamp);
        sum.diffuse += colour * near.x * near.x * saturate(0.4 + facing);
        // The highlight has a sharp core and a long tail, as on real wet stone.
        let halfway = to_lamp + to_eye;
        let aim = saturate(dot(normal, halfway) / (length(halfway) + 1e-4));
        let spread = 1.0 + gloss * (1.0 - aim * aim);
        let shown = saturate(8.0 * facing) * saturate(clearance - span);
        sum.glint += mix(colour, vec3(luma(colour)), 0.3) * near.y * shown / (spread * spread);
    }
    return sum;
}
