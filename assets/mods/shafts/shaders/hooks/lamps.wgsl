// Light shafts: the halos of lamps, out of which walls and doorways cut shafts.

var<private> halo_strength = 1.0; // @slider "Halos" 0..2

// Only so many of the nearest lamps have halos.
const LAMPS = 14;
// The light that the fog scatters in a cell, one cell from a white lamp.
const HALO_DENSITY = 0.04;
// In cells: the size of a flame, and the furthest that a halo reaches.
const LAMP_SIZE = 0.1;
const HALO_REACH = 3.0;
// A halo gets a shadow ray for each such amount of its light, and a pixel has only so many.
const LIGHT_PER_RAY = 0.02;
const RAYS_PER_LAMP = 4.0;
const RAYS_PER_PIXEL = 14.0;
// The colour of a glowing sprite's light, in a level that has no lamps.
const FLAME = vec3(0.85, 0.56, 0.24);

// Returns the level's lamp `n`. A level without lights has its glowing sprites as lamps.
fn lamp_at(n: i32) -> Light {
    if LIT {
        return play.lights[n];
    }
    let sprite = nearby.sprites[n];
    let position = vec3(sprite.position, sprite.elevation + 0.75 * sprite.size.y);
    return Light(position, HALO_REACH, FLAME * sprite.presence);
}

// Light falls with the square of distance, so its sum along the sight is proportional to the angle
// that the sight spans as seen from the lamp. The shadow rays are spread evenly over that angle.
fn halos(sight: Sight) -> vec3f {
    var sum = vec3(0.0);
    var rays_left = RAYS_PER_PIXEL;
    let count = select(nearby.glowing, i32(play.light_count), LIT);
    // A halo fades out before a nearer lamp takes its place.
    let horizon = select(FAR, distance(play.lights[LAMPS].position, eye()), count > LAMPS);
    for (var n = 0; n < min(count, LAMPS); n++) {
        let lamp = lamp_at(n);
        let range = distance(lamp.position, eye()) + 1e-4;
        let nearest = dot(lamp.position - eye(), sight.direction);
        // The halo of a lamp beside the player would veil the whole view, so it fades too.
        let ahead = smoothstep(0.5, 1.0, nearest / range) * smoothstep(0.0, 1.5, range);
        let presence = ahead * saturate((horizon - range) / 2.0);
        let miss = eye() + sight.direction * nearest - lamp.position;
        let gap = length(vec4(miss, LAMP_SIZE));
        let radius = min(lamp.radius, HALO_REACH);
        let core = saturate(1.0 - gap * gap / (radius * radius));
        let half = radius * sqrt(core);
        let span = clamp(nearest + vec2(-half, half), vec2(0.0), vec2(sight.reach));
        if presence * (span.y - span.x) <= 0.0 {
            continue;
        }
        let angles = atan((span - nearest) / gap);
        let bump = noise(4.0 * miss / gap + churn());
        let spokes = presence * (0.3 + 2.0 * bump * bump);
        let amount = HALO_DENSITY * core * core * core * spokes * (angles.y - angles.x) / gap;
        let rays = min(ceil(amount / LIGHT_PER_RAY), min(RAYS_PER_LAMP, rays_left));
        rays_left -= rays;
        for (var ray = 0.0; ray < rays; ray += 1.0) {
            let along = nearest + gap * tan(mix(angles.x, angles.y, (ray + sight.jitter) / rays));
            if is_clear(eye() + sight.direction * along, lamp.position) {
                sum += lamp.colour * lamp.colour * amount / rays;
            }
        }
    }
    return sum * halo_strength;
}

// The lamps' light on surfaces is the level's own.
fn lamp_light(surface: Surface) -> vec3f {
    return vec3(0.0);
}
