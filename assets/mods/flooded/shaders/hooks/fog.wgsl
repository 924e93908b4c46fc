// The water's surface. Every wall, floor and sprite passes through `apply_fog`, so this one hook
// drowns whatever lies below the waterline.

var<private> mirror_strength = 1.0; // @slider "Reflection" 0..1.5

// The share of each colour that gets through the shallows, and the colour of the silt in them.
const WATER_TINT = vec3(0.5, 0.82, 0.95);
const SILT = vec3(0.02, 0.18, 0.3);
// How fast the view fades into silt, for each cell of water.
const MURK = 1.2;
// The share that is mirrored when looking straight down, and how late the rest sets in. Real water
// has 0.02 and 5, and mirrors too little to be fun.
const LEAST_MIRROR = 0.03;
const FRESNEL_POWER = 3.2;
// What the water does to the colours that it mirrors, and what it adds to the brightest.
const SHEEN = vec3(0.9, 0.95, 1.0);
const GLARE = vec3(0.65, 0.5, 0.3);
// How much paler a slope of 1 would be.
const RELIEF = 2.5;
// In cells. A mirrored ray starts this much nearer, so that it is never inside a wall.
const BACK_OFF = 0.005;
// The pale line where the water meets something: its colour, its strength, its height in cells.
const FOAM = vec3(0.75, 0.88, 0.9);
const FOAM_SHARE = 0.45;
const FOAM_HEIGHT = 0.008;

fn fogged(colour: vec3f, depth: f32) -> vec3f {
    let clear = saturate(1.0 - depth * frame.fog_density);
    return mix(frame.fog_colour, colour, clear * clear);
}

// Where `way` from `start` crosses a sprite, taken as a cut-out that faces the view: the uv, and
// the share of the way.
fn crossing(n: i32, start: vec3f, way: vec3f) -> vec3f {
    let foot = vec3(nearby.sprites[n].position, 0.0) - start;
    let share = dot(foot.xy, frame.forward) / dot(way.xy, frame.forward);
    let point = way * share - foot;
    let uv = vec2(0.5, 1.0) + vec2(dot(point.xy, frame.right), -point.z) / nearby.sprites[n].size;
    return vec3(uv, share);
}

// `cast_ray` passes through sprites. This draws them over `behind`, which is `reach` along `way`.
fn with_sprites(behind: vec3f, start: vec3f, way: vec3f, reach: f32) -> vec3f {
    // A software adapter runs both sides of every `if`. So one loop notes the few sprites that
    // matter, a bit for each, and another does the dear work for only those.
    var crossed = 0u;
    for (var n = 0; n < nearby.count; n++) {
        let at = crossing(n, start, way);
        crossed |= u32(all(at > vec3(0.0)) && all(at < vec3(1.0, 1.0, reach))) << u32(n);
    }
    var colour = behind;
    var nearest = reach;
    while crossed != 0u {
        let n = i32(firstLeadingBit(crossed));
        let at = crossing(n, start, way);
        let depth = dot(nearby.sprites[n].position - eye().xy, frame.forward);
        let texel = nearby_texel(n, at.xy, depth / (frame.focal * nearby.sprites[n].size.y));
        let light = select(daylight(depth), 1.0, n < nearby.glowing);
        // The list is not in order of depth, so what is solid hides any that are further off.
        let cover = texel.a * nearby.sprites[n].presence * f32(at.z < nearest);
        nearest = select(nearest, at.z, cover > 0.9);
        colour = mix(colour, fogged(texel.rgb * light / max(texel.a, 1e-4), depth), cover);
        crossed ^= 1u << u32(n);
    }
    return colour;
}

// What is seen along a ray of length 1 that rises from the water.
fn mirrored(start: vec3f, way: vec3f) -> vec3f {
    let seen = cast_ray(start, way);
    var colour = sky_colour(seen);
    if seen.kind != BACKDROP {
        // This does for a ceiling too, and each call of a hook is compiled anew.
        colour = fogged(wall_colour(seen), seen.depth);
    }
    return with_sprites(colour, start, way, distance(start, seen.position));
}

// `colour` is that of a drowned surface, which this shows through the water.
fn through_water(colour: vec3f, surface: Surface) -> vec3f {
    // Where the water laps above its mean height, the entry would otherwise lie inside a wall.
    let entry = entry_point(vec3(surface.position.xy, min(surface.position.z, water_depth)));
    let view = normalize(entry - eye());
    let normal = normalize(vec3(-water_slope(entry.xy), 1.0));

    let clear = exp(-MURK * distance(entry, surface.position));
    let below = fogged(mix(SILT, colour * WATER_TINT, clear), surface.depth);

    var way = reflect(view, normal);
    // Off the back of a far ripple the ray would dip, and show a dry floor.
    way.z = max(way.z, 0.01);
    // Water mirrors more at a glancing angle, as Fresnel found.
    let glance = 1.0 - saturate(-dot(view, normal));
    let mirror = saturate(mix(LEAST_MIRROR, 1.0, pow(glance, FRESNEL_POWER)) * mirror_strength);
    var above = mirrored(entry - BACK_OFF * view, normalize(way));
    // A picture cannot hold how bright its sun and flames really are, so they get some of it back.
    above *= SHEEN + GLARE * smoothstep(0.85, 1.0, above.r) * above.g;
    // Mixing squares is near enough to mixing real light, in which a flame outshines the floor.
    let blend = sqrt(mix(below * below, above * above, mirror));
    // The far side of a ripple is paler, so that it shows even in a dull room.
    return blend * (1.0 + RELIEF * dot(normal.xy, frame.forward));
}

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    // Naming the kinds lets the compiler drop what the floor and the ceiling do not need.
    var sunk = waterline(surface.position.xy) - surface.position.z;
    sunk = select(select(sunk, -1.0, surface.kind == CEILING), 1.0, surface.kind == FLOOR);
    var seen = fogged(colour, surface.depth);
    if sunk > 0.0 {
        let pixel = surface.depth / frame.focal;
        let foam = fogged(FOAM * daylight(surface.depth), surface.depth);
        let froth = FOAM_SHARE * saturate(1.0 - sunk / (FOAM_HEIGHT + pixel));
        seen = mix(seen, mix(through_water(colour, surface), foam, froth), saturate(sunk / pixel));
    }
    return seen;
}
