// Light shafts: daylight, and the beams in which it falls. Under a sky they come through gaps in
// the clouds. A level without a sky gets skylights in its ceiling instead.

var<private> sunbeams = 1.0; // @slider "Shafts" 0..2
var<private> tint = vec3f(1.0, 0.97, 0.94); // @slider "Daylight"

// The way to the sun indoors, and under a sky that has none. effects/streak.wgsl has the latter.
const SPARE_SUN = select(vec3(-0.42, -0.28, 0.863), vec3(-0.66, -0.6, 0.452), SKY);
const SPARE_COLOUR = vec3(1.0, 0.8, 0.5);
// The length of a shadow ray in cells. It keeps a pixel within the hooks' loop budget.
const SHADOW_REACH = 11.0;
// Surfaces are dimmed and cooled, so that the beams stand out. Unlit courtyards are the brightest.
const SHADE = select(vec3(0.78, 0.79, 0.85), vec3(0.6, 0.61, 0.74), SKY && !LIT);
// The share of a beam's light that falls between the beams in such a level, where walls allow.
const SPILL = select(0.0, 0.22, SKY && !LIT);

// The plane across the light is a grid, and some of its squares hold a beam. Sizes are in cells.
const BEAM_SPACING = select(2.8, 3.2, SKY);
const BEAM_RADIUS = select(0.34, 0.62, SKY);
const BEAM_SHARE = select(0.8, 0.65, SKY);
// How many squares a pixel looks through, and the light that a beam scatters in a cell.
const BEAM_SQUARES = 8;
const BEAM_DENSITY = select(0.75, 0.34, SKY);
// A beam thins over this many cells of height.
const BEAM_HEIGHT = 6.0;
// Dust: specks to a cell, and the radius of one in cells.
const MOTE_FREQUENCY = 7.0;
const MOTE_RADIUS = 0.008;

fn has_sun() -> bool {
    return SKY && any(play.sun_colour > vec3(0.0));
}

fn to_sun() -> vec3f {
    return select(SPARE_SUN, play.sun_direction, has_sun());
}

// Daylight has the hue of the level's sun or moon, or else leans to that of its ambient light.
fn daylight() -> vec3f {
    let hue = select(SPARE_COLOUR * sqrt(play.ambient + 0.1), play.sun_colour, has_sun()) + 1e-3;
    return tint * tint * sunbeams * hue / strongest(hue);
}

fn sees_sun(point: vec3f) -> bool {
    if !SKY {
        return cast_ray(point, to_sun()).kind == CEILING;
    }
    // In a flat level `is_clear` ignores height, so the ray ends where it is above every wall.
    let reach = min((frame.highest - point.z) / to_sun().z, SHADOW_REACH);
    return reach <= 0.0 || is_clear(point, point + to_sun() * reach);
}

// Returns where a point or a direction lies in the plane across the light.
fn across(point: vec3f) -> vec2f {
    let side = normalize(vec3(-to_sun().y, to_sun().x, 0.0));
    return vec2(dot(point, side), dot(point, cross(side, to_sun())));
}

// Returns the middle of a square's beam, and in z its strength. Clouds open and close slowly.
fn beam_in(square: vec2f) -> vec3f {
    let random = volume_at(billows, (vec3(square, 0.0) + 0.5) / NOISE_TEXELS);
    let open = select(1.0, 0.6 + 0.4 * sin(3.0 * churn() + 40.0 * random.x), SKY);
    return vec3((square + 0.2 + 0.6 * random.xy) * BEAM_SPACING, open * f32(random.z < BEAM_SHARE));
}

// Returns the brightness of the dust at a place on a sheet that is `far` cells from the eye.
fn motes(place: vec2f, far: f32) -> f32 {
    let grid = (place + vec2(0.1, 0.4) * churn()) * MOTE_FREQUENCY;
    let random = volume_at(billows, (vec3(floor(grid), 7.0) + 0.5) / NOISE_TEXELS);
    let middle = 0.5 + 0.3 * sin(40.0 * random.xy + 6.0 * churn() * random.yx);
    // A speck smaller than a pixel would blink, so it grows and dims instead.
    let radius = max(MOTE_RADIUS, 1.2 * far / frame.focal);
    let spot = saturate(1.0 - distance(fract(grid), middle) / (radius * MOTE_FREQUENCY));
    return spot * pow(MOTE_RADIUS / radius, 2.0) * saturate(20.0 * random.z - 10.0) * 8.0;
}

// Walks the squares that the sight crosses. A beam is a cylinder, so the length of sight inside it
// has a formula, and needs no march.
fn beams(sight: Sight) -> vec3f {
    let start = across(eye());
    let ray = across(sight.direction) + 1e-6;
    var square = floor(start / BEAM_SPACING);
    var sum = 0.0;
    for (var n = 0; n < BEAM_SQUARES; n++) {
        let beam = beam_in(square);
        let nearest = dot(beam.xy - start, ray) / dot(ray, ray);
        let miss = (start + ray * nearest - beam.xy) / BEAM_RADIUS;
        let core = saturate(1.0 - dot(miss, miss));
        let half = BEAM_RADIUS * sqrt(core) / length(ray);
        let span = clamp(nearest + vec2(-half, half), vec2(0.0), vec2(min(sight.reach, 40.0)));
        let far = (span.x + span.y) / 2.0;
        let middle = eye() + sight.direction * far;
        if beam.z * (span.y - span.x) > 0.0 && sees_sun(middle) {
            let sideways = dot(miss, normalize(vec2(-ray.y, ray.x)));
            let streaks = 0.2 + 1.6 * noise(vec3(4.0 * sideways + beam.x, beam.y, churn()));
            let fog = mix(1.0, billow(middle), 0.5);
            let dust = motes(vec2(sideways * BEAM_RADIUS + beam.x, dot(middle, to_sun())), far);
            // A beam fades before the walk runs out, and as the player steps into it.
            let gap = distance(beam.xy, start) / BEAM_SPACING;
            let entry = 0.1 + 0.9 * smoothstep(1.0, 3.5, gap * BEAM_SPACING / BEAM_RADIUS);
            let fade = entry * (1.0 - smoothstep(2.5, 4.5, gap));
            let thinning = exp(-max(middle.z, 0.0) / BEAM_HEIGHT);
            let thickness = min(span.y - span.x, 2.5 * BEAM_RADIUS) * thinning;
            sum += beam.z * core * thickness * fade * (streaks * fog + dust);
        }
        let exits = ((square + step(vec2(0.0), ray)) * BEAM_SPACING - start) / ray;
        if min(exits.x, exits.y) > sight.reach {
            break;
        }
        square += sign(ray) * select(vec2(0.0, 1.0), vec2(1.0, 0.0), exits.x < exits.y);
    }
    return daylight() * (sum * BEAM_DENSITY);
}

// Returns a surface's colour with its skylight, or with the patch of light where a beam lands.
fn daylit(colour: vec3f, surface: Surface) -> vec3f {
    let shaded = colour * select(SHADE, vec3(1.0), surface.glow > 0.0);
    let beam = beam_in(floor(across(surface.position) / BEAM_SPACING));
    let offset = (across(surface.position) - beam.xy) / BEAM_RADIUS;
    // A skylight is round, with a cross of bars. A gap in the clouds has only a soft rim.
    let bars = select(min(abs(offset.x), abs(offset.y)) - 0.06, 1.0, SKY);
    let blur = select(select(0.12, 0.04, surface.kind == CEILING), 0.4, SKY);
    let pane = beam.z * smoothstep(-blur, blur, min(1.0 - blur - length(offset), bars));
    if surface.kind == CEILING && !SKY {
        return mix(shaded, 0.4 + 1.4 * sqrt(daylight()), pane * saturate(4.0 * sunbeams));
    }
    let facing = select(saturate(4.0 * dot(surface.normal, to_sun())), 0.6, surface.kind == SPRITE);
    let sunlit = (pane + SPILL) * facing;
    if sunlit > 0.0 && sees_sun(surface.position + 0.01 * surface.normal) {
        let albedo = surface.texel * surface.texel + select(0.12, 0.0, SKY);
        return sqrt(shaded * shaded + albedo * daylight() * sunlit);
    }
    return shaded;
}

fn sky_colour(surface: Surface) -> vec3f {
    // The level's own fog hides the lowest 12% of the sky's picture.
    let low = saturate(1.0 - (1.0 - surface.uv.y) / 0.12) * f32(frame.fog_density > 0.0);
    return through_air(SHADE * mix(surface.texel, frame.fog_colour, low * low), surface);
}
