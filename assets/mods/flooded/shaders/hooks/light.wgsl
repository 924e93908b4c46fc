// Flooded: lighting. Walls are darker where they are wet, and the ripples cast moving caustics on
// surfaces near the water. The stock hooks for walls, ceilings and sprites call this `brightness`.

// The fraction of light that is left at any distance, and the depth in cells that halves the rest.
const DISTANT_LIGHT = 0.5;
const HALVING_DEPTH = select(7.0, 16.0, SKY);
// How much darker it is in a corner, and where stone is wet.
const CORNER_SHADE = 0.35;
const WET_SHADE = 0.32;
// How far the wet band and the caustics reach above the water, in cells.
const WET_HEIGHT = 0.045;
const CAUSTIC_HEIGHT = 0.55;
// The light that caustics add, and their frequency in radians per cell.
const CAUSTIC_STRENGTH = 0.7;
const CAUSTIC_FREQUENCY = 19.0;

// Returns the caustic pattern, whose mean is about 0. `pixel` is the size of a pixel there, in
// cells.
fn caustics(point: vec2f, pixel: f32) -> f32 {
    let time = water_time();
    var place = point * CAUSTIC_FREQUENCY;
    place += 1.1 * sin(place.yx * vec2(0.61, 0.73) + vec2(time, -1.2 * time));
    // The bright lines lie where three crossing waves cancel.
    let phases = place.x * vec3(1.0, -0.45, -0.6) + place.y * vec3(0.1, 0.9, -0.75);
    let ridge = saturate(1.0 - abs(dot(sin(phases + time * vec3(0.9, 1.3, 0.7)), vec3(0.8))));
    return (ridge * ridge * ridge - 0.15) * saturate(1.0 - 0.8 * pixel * CAUSTIC_FREQUENCY);
}

// Returns the light that is left at `depth`. Reflected sprites, which have no `Surface`, use it
// too.
fn daylight(depth: f32) -> f32 {
    let reach = depth / HALVING_DEPTH;
    return mix(DISTANT_LIGHT, 1.0, 1.0 / (1.0 + reach * reach));
}

fn brightness(surface: Surface) -> f32 {
    let above = surface.position.z - waterline(surface.position.xy);
    let pixel = surface.distance / frame.focal;
    let dry = saturate((above - WET_HEIGHT) / (0.02 + pixel));

    // On a wall either x or y is constant, so their sum is a coordinate along it.
    let upright = vec2(surface.position.x + surface.position.y, 1.6 * surface.position.z);
    let point = select(upright, surface.position.xy, surface.normal.z != 0.0);
    let slant = max(abs(dot(surface.position - eye(), surface.normal)), 0.01) / surface.distance;
    let nearness = saturate(1.0 - above / CAUSTIC_HEIGHT) * f32(surface.kind != SPRITE);
    let caustic = CAUSTIC_STRENGTH * nearness * caustics(point, pixel / slant);
    let light = daylight(surface.depth) * (1.0 - CORNER_SHADE * surface.shelter);
    return light * (1.0 - WET_SHADE * (1.0 - dry) + caustic);
}
