// The colour of a wall, step, lintel, door or grate, before fog.

// Each face has its own tint, from warm in the west to cool in the east, so that corners are
// visible. A level with lights has these tints in its ambient light instead.
const NORTH_LIGHT = vec3(0.86, 0.84, 0.88);
const SOUTH_LIGHT = vec3(0.93, 0.90, 0.90);
const WEST_LIGHT = vec3(1.00, 0.98, 0.94);
const EAST_LIGHT = vec3(0.68, 0.69, 0.78);

fn wall_colour(surface: Surface) -> vec3f {
    let north_south = select(NORTH_LIGHT, SOUTH_LIGHT, surface.normal.y > 0.0);
    let west_east = select(WEST_LIGHT, EAST_LIGHT, surface.normal.x > 0.0);
    let sun = select(north_south, west_east, surface.normal.y == 0.0);
    return surface.texel * select(sun, vec3(1.0), LIT) * light_tint(surface) * brightness(surface);
}
