// Rain: wet ground and puddles. One reflected ray serves both: rough stone scatters and dims it,
// and a puddle is a mirror that only the rings of drops disturb.

var<private> puddles = 0.5; // @slider "Puddles" 0..1

// Repeats of the swell to a cell. Its hollows hold the puddles.
const BASIN_SCALE = 0.135;
// Rings: their grid's squares to a cell, the seconds that one lasts, its waves in radians per
// square, and their greatest slope.
const RING_GRID = 2.8;
const RING_LIFE = 0.9;
const RING_FREQUENCY = 40.0;
const RING_SLOPE = 0.16;
// The share of squares that get a ring at full rain: in the open, and under a dripping roof.
const RAIN_RINGS = 1.4;
const DRIP_RINGS = 0.2;
// Reflectance from straight above. Real water's 0.02 would show too little.
const MIN_REFLECTANCE = 0.2;
// Each pair is for wet stone, and then for a puddle.
const MIRROR = vec2(0.28, 0.9);
const GLOSS = vec2(190.0, 1000.0);
const GLINT = vec2(2.0, 1.3);
const BED_SHADE = vec2(0.28, 0.5);
// The light that the crest of a ring catches, and a facet of the stone.
const RING_SHEEN = 0.6;
const STONE_SHEEN = 0.2;

// Returns the slope of the ring in one square of a grid. It fades before it leaves the square.
fn ring(place: vec2f, share: f32) -> vec2f {
    let clock = frame.time / RING_LIFE + random(vec3(floor(place), 0.0)).x;
    let drop = random(vec3(floor(place), floor(clock)));
    let age = fract(clock);
    let outward = fract(place) - (0.38 + 0.24 * drop.xy);
    let radius = length(outward) + 1e-4;
    let phase = (0.38 * sqrt(age) - radius) * RING_FREQUENCY;
    let band = saturate(phase) * saturate(1.0 - phase / (4.0 * PI));
    return outward / radius * sin(phase) * band * (1.0 - age) * f32(drop.z < share);
}

// Lays the nearby sprites over `behind`, the colour that a ray ends on after `reach` cells.
fn mirror_sprites(behind: vec3f, start: vec3f, ray: vec3f, reach: f32, blur: f32) -> vec3f {
    var colour = behind;
    var nearest = reach;
    let lit = dusk * select(vec3(1.0), light_at(start), LIT);
    for (var n = 0; n < nearby.count; n++) {
        let sprite = nearby.sprites[n];
        let foot = vec3(sprite.position, sprite.elevation) - start;
        let along = dot(foot.xy, frame.forward) / max(dot(ray.xy, frame.forward), 1e-3);
        let offset = ray * along - foot;
        let uv = vec2(0.5, 1.0) + vec2(dot(offset.xy, frame.right), -offset.z) / sprite.size;
        if along > 0.0 && along < nearest && all(uv == saturate(uv)) {
            let texel = nearby_texel(n, uv, blur) * sprite.presence;
            let light = select(lit, vec3(flame_gain(texel.rgb)), n < nearby.glowing);
            colour = colour * (1.0 - texel.a) + texel.rgb * light;
            nearest = select(nearest, along, texel.a > 0.9);
        }
    }
    return colour;
}

fn floor_colour(surface: Surface) -> vec3f {
    let point = surface.position;
    let pixel = length(surface.uv_dy);
    let height = texture_on(stone, surface).r;
    let lean = (2.0 * texture_on(stone_normals, surface).xy - 1.0) * relief;
    let is_open = is_under_sky(point + vec3(0.0, 0.0, 0.02));

    // Water fills the hollows of the ground first, then those of the stone and its dark joints.
    let basin = swell(point.xy * BASIN_SCALE, vec2(0.5 * pixel * BASIN_SCALE));
    let ground = basin + 0.07 * height + 0.12 * luma(surface.texel);
    let level = 0.3 + puddles * select(0.56, 0.68, is_open);
    let water = smoothstep(-0.012, 0.012, level - ground);

    // Two grids of rings overlap, which hides that each keeps to its square.
    let share = downpour * select(DRIP_RINGS, RAIN_RINGS, is_open);
    let place = point.xy * RING_GRID;
    let rings = (ring(place, share) + ring(place * 0.77 + 40.5, share))
        * saturate(1.3 - 0.13 * pixel * RING_GRID * RING_FREQUENCY);
    let slope = mix(0.55 * lean, vec2(0.0), water) + RING_SLOPE * rings * mix(0.3, 1.0, water);
    let normal = normalize(vec3(slope, 1.0));

    // The ray gets only part of the slope, or the reflection would break up into noise.
    let view = normalize(point - eye());
    var ray = reflect(view, normalize(vec3(0.4 * slope, 1.0)));
    ray = normalize(vec3(ray.xy, max(ray.z, 0.01)));
    let start = point + vec3(0.0, 0.0, 0.004);
    let seen = cast_ray(start, ray);
    let reach = distance(start, seen.position);
    var mirrored = misted(soaked(seen.texel, 0.55) * dusk_light(seen, vec3(0.15)), seen);
    if seen.kind == BACKDROP {
        mirrored = storm(seen.texel, ray);
    }
    mirrored = mirror_sprites(mirrored, start, ray, reach, mix(0.08, 0.015, water));

    let lamps = lamplight(point, normal, mix(GLOSS.x, GLOSS.y, water), reach + 1.5);
    let light = dusk_light(surface, lamps.diffuse);
    // Only the grey of the picture is dimmed, so that paint and markings show through the water.
    let texel = soaked(surface.texel, height);
    let bed = max(texel - luma(texel) * mix(BED_SHADE.x, BED_SHADE.y, water), 0.3 * texel) * light;
    let polish = mix(saturate(3.5 * luma(surface.texel)), 1.0, water);
    let glance = 1.0 - saturate(-dot(view, normal));
    let fresnel = mix(MIN_REFLECTANCE, 1.0, glance * glance) * mix(MIRROR.x, MIRROR.y, water);
    // Ripples and facets that lean away from the eye catch the light, even under a plain sky.
    let crest = RING_SHEEN * saturate(dot(rings, view.xy) + 0.2 * length(rings));
    let facet = STONE_SHEEN * smoothstep(0.12, 0.42, dot(lean, view.xy)) + 0.2 * crest;
    let sheen = mix(facet, crest, water) * mix(light, dusk, 0.6);
    let glint = lamps.glint * mix(GLINT.x, GLINT.y, water);
    return mix(bed, mirrored, fresnel * polish) + (glint + sheen) * polish;
}
