// Flooded: the water's surface. Every wall, floor and sprite passes through `apply_fog`, so this
// one hook covers everything that lies below the waterline.

var<private> mirror_strength = 1.0; // @slider "Reflection" 0..1.5

// The fraction of each channel that passes through the water, and the colour of its silt.
const WATER_TINT = vec3(0.5, 0.82, 0.95);
const SILT = vec3(0.02, 0.18, 0.3);
// How quickly the view fades to the silt's colour, per cell of water.
const TURBIDITY = 1.2;
// Schlick's Fresnel approximation: the reflectance when looking straight down, and the exponent.
// Real water has 0.02 and 5, which reflects too little to be fun.
const MIN_REFLECTANCE = 0.03;
const FRESNEL_POWER = 3.2;
// The tint of reflections, and the extra gain for the brightest of them.
const REFLECTION_TINT = vec3(0.9, 0.95, 1.0);
const GLARE = vec3(0.65, 0.5, 0.3);
// How much brighter the water is per unit of slope away from the viewer.
const RELIEF = 2.5;
// A reflected ray starts this many cells nearer to the eye, so that it is never inside a wall.
const RAY_BIAS = 0.005;
// The pale line where the water meets something: its colour, its strength, its height in cells.
const FOAM = vec3(0.75, 0.88, 0.9);
const FOAM_OPACITY = 0.45;
const FOAM_HEIGHT = 0.008;

// Applies the level's distance fog.
fn fogged(colour: vec3f, depth: f32) -> vec3f {
    let clear = saturate(1.0 - depth * frame.fog_density);
    return mix(frame.fog_colour, colour, clear * clear);
}

// Intersects the ray `start + t * direction` with the billboard of nearby sprite `n`. Returns the
// uv in x and y, which is outside 0 to 1 on a miss, and t in z.
fn intersect_sprite(n: i32, start: vec3f, direction: vec3f) -> vec3f {
    let foot = vec3(nearby.sprites[n].position, nearby.sprites[n].elevation) - start;
    let t = dot(foot.xy, frame.forward) / dot(direction.xy, frame.forward);
    let point = direction * t - foot;
    let uv = vec2(0.5, 1.0) + vec2(dot(point.xy, frame.right), -point.z) / nearby.sprites[n].size;
    return vec3(uv, t);
}

// Draws the sprites that a ray crosses, since `cast_ray` ignores them. `behind` is the colour of
// the surface that the ray ends on, `reach` cells away.
fn with_sprites(behind: vec3f, start: vec3f, direction: vec3f, reach: f32) -> vec3f {
    // A software adapter runs both sides of every `if`. So the first loop builds a bit mask of the
    // few sprites that the ray crosses, and the second does the costly work only for those.
    var crossed = 0u;
    for (var n = 0; n < nearby.count; n++) {
        let at = intersect_sprite(n, start, direction);
        crossed |= u32(all(at > vec3(0.0)) && all(at < vec3(1.0, 1.0, reach))) << u32(n);
    }
    var colour = behind;
    var nearest = reach;
    while crossed != 0u {
        let n = i32(firstLeadingBit(crossed));
        let at = intersect_sprite(n, start, direction);
        let depth = dot(nearby.sprites[n].position - eye().xy, frame.forward);
        let texel = nearby_texel(n, at.xy, depth / (frame.focal * nearby.sprites[n].size.y));
        let light = select(daylight(depth), 1.0, n < nearby.glowing);
        // The list is not sorted by depth, so track the nearest opaque texel and skip what is
        // behind it.
        let cover = texel.a * nearby.sprites[n].presence * f32(at.z < nearest);
        nearest = select(nearest, at.z, cover > 0.9);
        colour = mix(colour, fogged(texel.rgb * light / max(texel.a, 1e-4), depth), cover);
        crossed ^= 1u << u32(n);
    }
    return colour;
}

// Returns the colour seen along a ray that leaves the water. `direction` is a unit vector.
fn reflected_colour(start: vec3f, direction: vec3f) -> vec3f {
    let seen = cast_ray(start, direction);
    var colour = sky_colour(seen);
    if seen.kind != BACKDROP {
        // `wall_colour` serves for ceilings too, since each call of a hook is inlined and adds
        // code.
        colour = fogged(wall_colour(seen), seen.depth);
    }
    return with_sprites(colour, start, direction, distance(start, seen.position));
}

// Returns `colour`, that of an underwater surface, as seen through the water with its reflection.
fn through_water(colour: vec3f, surface: Surface) -> vec3f {
    // Where the water laps above its mean height, the entry would otherwise lie inside a wall.
    let entry = entry_point(vec3(surface.position.xy, min(surface.position.z, water_level())));
    let view = normalize(entry - eye());
    let normal = normalize(vec3(-water_slope(entry.xy), 1.0));

    let clear = exp(-TURBIDITY * distance(entry, surface.position));
    let below = fogged(mix(SILT, colour * WATER_TINT, clear), surface.depth);

    var direction = reflect(view, normal);
    // On the far side of a distant ripple the ray could point down, and reflect a dry floor.
    direction.z = max(direction.z, 0.01);
    // Fresnel: water reflects more at a grazing angle.
    let glance = 1.0 - saturate(-dot(view, normal));
    let mirror = saturate(mix(MIN_REFLECTANCE, 1.0, pow(glance, FRESNEL_POWER)) * mirror_strength);
    var above = reflected_colour(entry - RAY_BIAS * view, normalize(direction));
    // The sun and flames are clipped to white in the picture, so boost the brightest colours.
    above *= REFLECTION_TINT + GLARE * smoothstep(0.85, 1.0, above.r) * above.g;
    // Blend the squares, which approximate linear light, so that a flame outshines the floor.
    let blend = sqrt(mix(below * below, above * above, mirror));
    // The far side of a ripple is paler, so that it shows even in a dull room.
    return blend * (1.0 + RELIEF * dot(normal.xy, frame.forward));
}

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    // `under` is the depth below the waterline, in cells.
    // Testing the kind lets the compiler remove the code that the floor or ceiling does not need.
    var under = waterline(surface.position.xy) - surface.position.z;
    let under_floor = select(-1.0, 1.0, surface.position.z <= water_level());
    under = select(select(under, -1.0, surface.kind == CEILING), under_floor, surface.kind == FLOOR);
    var seen = fogged(colour, surface.depth);
    if under > 0.0 {
        let pixel = surface.depth / frame.focal;
        let foam = fogged(FOAM * daylight(surface.depth), surface.depth);
        let froth = FOAM_OPACITY * saturate(1.0 - under / (FOAM_HEIGHT + pixel));
        seen = mix(seen, mix(through_water(colour, surface), foam, froth), saturate(under / pixel));
    }
    return seen;
}
