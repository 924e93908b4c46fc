// Rain: wet stone, and the water that runs down it. The mod's stone lies over the level's own
// picture instead of replacing it, so that doors, signs and paint stay recognisable.

var<private> relief = 1.0; // @slider "Stone relief" 0..2

// How much of the stone's colour is lost in its hollows, and how much under running water.
const HOLLOW_SHADE = 0.3;
const RUNNEL_SHADE = 0.3;
// Repeats of the swell to a cell, across a wall and down it, for runnels and for their ripples.
const RUNNEL_SCALE = vec2(1.13, 0.05);
const RIPPLE_SCALE = vec2(3.7, 0.8);
// Repeats of the fine grain to a picture. A whole number leaves no seam.
const GRAIN = 3.0;
// Cells per second.
const RUNNEL_SPEED = 0.55;
// The gloss of wet stone, and the strength of the lamps and of the sky in it.
const WALL_GLOSS = 240.0;
const WALL_GLINT = 1.3;
const WALL_SHEEN = 0.36;

// Returns a wet picture's colour, which is deeper than a dry one's, shaded by the stone's height.
fn soaked(texel: vec3f, height: f32) -> vec3f {
    return texel * (0.7 + 0.5 * texel) * (1.0 + HOLLOW_SHADE * relief * (height - 0.55));
}

// Samples the swell at `place`, which changes by `pixel` from one pixel to the next.
fn swell(place: vec2f, pixel: vec2f) -> f32 {
    return texture_grad(stone, place, vec2(pixel.x, 0.0), vec2(0.0, pixel.y)).g;
}

fn wall_colour(surface: Surface) -> vec3f {
    let right = vec3(surface.normal.y, -surface.normal.x, 0.0);
    let is_stone = f32(surface.kind == WALL);
    let height = mix(0.55, texture_on(stone, surface).r, is_stone);
    // The same normals again, at a smaller scale, break a glint into sparkles.
    let grain = texture_grad(
        stone_normals, GRAIN * surface.uv, GRAIN * surface.uv_dx, GRAIN * surface.uv_dy);
    let lean = (texture_on(stone_normals, surface).xy + grain.xy - 1.0) * 1.2 * relief * is_stone;

    // Runnels wind round the lumps of the stone, and ripples slide down inside them.
    let across = dot(surface.position, right + 0.37 * surface.normal) + 0.02 * height;
    let place = vec2(across, surface.position.z);
    let pixel = abs(surface.uv_dx) + abs(surface.uv_dy);
    let course = place * RUNNEL_SCALE + vec2(0.0, 0.13 * across);
    let runnel = smoothstep(0.6, 0.7, swell(course, 2.0 * pixel * RUNNEL_SCALE));
    let slid = place + vec2(0.0, RUNNEL_SPEED * frame.time);
    let ripple = runnel * (swell(slid * RIPPLE_SCALE, pixel * RIPPLE_SCALE) - 0.5);
    let normal = normalize(surface.normal + right * lean.x + vec3(0.0, 0.0, 2.0 * ripple - lean.y));

    let lamps = lamplight(surface.position, normal, WALL_GLOSS, select(FLAME_RADIUS, FAR, LIT));
    let light = dusk_light(surface, lamps.diffuse);
    // Facets that lean upwards get more light, and mirror the sky or the lit room.
    let albedo = soaked(surface.texel, height) * (1.0 + 0.3 * normal.z - RUNNEL_SHADE * runnel);
    let sheen = WALL_SHEEN * (smoothstep(0.2, 0.9, normal.z) + smoothstep(0.03, 0.2, ripple) * 0.6);
    // Doors and dark joints stay matt. A wall that gets only the ambient light is in shadow.
    let polish = saturate(3.0 * luma(surface.texel)) * mix(0.25, 1.0, is_stone);
    let unshadowed = select(1.0, saturate(5.0 * luma(surface.light - play.ambient)), LIT);
    return albedo * light + polish * (sheen * light + WALL_GLINT * unshadowed * lamps.glint);
}
