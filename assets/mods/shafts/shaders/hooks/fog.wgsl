// Light shafts: the fog. It marches from the eye to each surface, and adds up the light that the
// air scatters towards the eye. Light is linear here: squaring a colour approximates that.

var<private> haze = 1.0; // @slider "Fog" 0..2
var<private> drift = 1.0; // @slider "Wind" 0..3

// The length of a march in cells, and the steps of each of the two.
const MARCH_REACH = 11.0;
const MIST_STEPS = 5;
const DUST_STEPS = select(14, 20, HIGH);
// In cells a second.
const WIND = vec3(0.22, 0.1, -0.04);
// The noise volume repeats after this many texels.
const NOISE_TEXELS = 32.0;
// Mist: the share of light that it stops in a cell, and the height in cells at which it thins.
const MIST_DENSITY = 0.11;
const MIST_HEIGHT = 0.25;
const MIST_COLOUR = vec3(0.24, 0.3, 0.42);
// The share of sunlight that the dust under a roof scatters in a cell.
const DUST_DENSITY = 0.06;
// Half of a glow that is this faint is shown.
const FAINT_GLOW = 0.09;

// The line from the eye to a surface. `jitter` shifts the samples along it. It takes nine values
// from 0 to 1 in every 3x3 pixels, which effects/combine.wgsl averages.
struct Sight {
    direction: vec3f,
    reach: f32,
    jitter: f32,
}

fn strongest(colour: vec3f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}

// The slow clock by which patterns change, in bumps of noise.
fn churn() -> f32 {
    return 0.12 * drift * frame.time;
}

// Returns smooth noise from 0 to 1, with one bump to each unit of `point`.
fn noise(point: vec3f) -> f32 {
    let eased = floor(point) + smoothstep(vec3(0.0), vec3(1.0), fract(point));
    return volume_at(billows, (eased + 0.5) / NOISE_TEXELS).r;
}

// Returns how thick the drifting fog is at a point, as a factor near 1.
fn billow(point: vec3f) -> f32 {
    let bump = noise((point - WIND * drift * frame.time) * vec3(0.9, 0.9, 1.8));
    return 0.1 + 3.6 * bump * bump * bump;
}

fn sight_of(surface: Surface) -> Sight {
    let offset = surface.position - eye();
    let reach = max(length(offset), 1e-4);
    // A hook is not told its pixel, so this projects the surface to find it.
    let depth = max(dot(offset.xy, frame.forward), 1e-4);
    let pixel = floor(vec2(dot(offset.xy, frame.right), offset.z) * frame.focal / depth + 0.27);
    // The two digits, in base 3, of the pixel's place among its 3x3 neighbours.
    let rank = round(3.0 * fract((pixel.x + vec2(pixel.y, -pixel.y) + 0.5) / 3.0) - 0.5);
    return Sight(offset / reach, reach, (rank.x * 3.0 + rank.y + 0.5) / 9.0);
}

// Returns the light of the ground mist, and in alpha the share of the view that shows through it.
fn mist(sight: Sight) -> vec4f {
    let stride = min(sight.reach, MARCH_REACH) / f32(MIST_STEPS);
    // It lies on the default floor, but sinks with a player who goes lower, to keep the view clear.
    let bed = min(eye().z - 0.5, 0.0);
    var light = vec3(0.0);
    var clear = 1.0;
    for (var n = 0; n < MIST_STEPS; n++) {
        let point = eye() + sight.direction * stride * (f32(n) + sight.jitter);
        let height = max(point.z - bed, 0.0);
        let density = haze * MIST_DENSITY * billow(point) * exp(-height / MIST_HEIGHT);
        let stopped = clear * (1.0 - exp(-stride * density));
        let ground = light_at(point);
        light += stopped * MIST_COLOUR * ground * ground;
        clear -= stopped;
    }
    return vec4(light, clear);
}

// Returns the sunlight in the dust under roofs, where it comes in by windows and doorways.
fn window_shafts(sight: Sight) -> vec3f {
    let stride = min(sight.reach, MARCH_REACH) / f32(DUST_STEPS);
    var sum = 0.0;
    for (var n = 0; n < DUST_STEPS && has_sun(); n++) {
        let point = eye() + sight.direction * stride * (f32(n) + sight.jitter);
        // The ray upwards stays in one cell, so it is cheap. Open air needs no other.
        if !is_clear(point, point + vec3(0.0, 0.0, frame.highest)) && sees_sun(point) {
            sum += 0.5 + 0.5 * billow(point);
        }
    }
    // Dust scatters light mostly forwards, so it is brightest when one looks towards the sun.
    let phase = 0.8 + 0.3 / (1.3 - dot(sight.direction, to_sun()));
    // Beside a bright ambient light, the dust would only wash the picture out.
    let gloom = 1.0 - 0.9 * smoothstep(0.4, 0.8, strongest(play.ambient));
    return daylight() * (gloom * DUST_DENSITY * phase * sum * stride);
}

// Returns a colour as it is seen through the lit fog.
fn through_air(colour: vec3f, surface: Surface) -> vec3f {
    let sight = sight_of(surface);
    let fog = mist(sight);
    let glow = fog.rgb + haze * (halos(sight) + beams(sight) + window_shafts(sight));
    // A faint glow is held back, so that shadows stay deep. A strong one levels off below white.
    let level = strongest(glow);
    let veil = glow * level / ((level + FAINT_GLOW) * (1.0 + level));
    return sqrt(colour * colour * fog.a * (1.0 - 0.4 * veil) + veil);
}

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    // The level's own fog stays, and a glowing sprite shows through it for longer.
    let lost = saturate(surface.depth * frame.fog_density);
    let hidden = select(lost * (2.0 - lost), lost * lost * lost * lost, surface.glow > 0.0);
    return through_air(mix(daylit(colour, surface), SHADE * frame.fog_colour, hidden), surface);
}
