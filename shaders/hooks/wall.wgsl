// The colour of a wall or door, before fog.

// Each face has its own light, from warm in the west to cool in the east, so that corners read.
const NORTH_LIGHT = vec3(0.86, 0.84, 0.88);
const SOUTH_LIGHT = vec3(0.93, 0.90, 0.90);
const WEST_LIGHT = vec3(1.00, 0.98, 0.94);
const EAST_LIGHT = vec3(0.68, 0.69, 0.78);

fn wall_colour(surface: Surface) -> vec3f {
    let north_south = select(NORTH_LIGHT, SOUTH_LIGHT, surface.normal.y > 0.0);
    let west_east = select(WEST_LIGHT, EAST_LIGHT, surface.normal.x > 0.0);
    let sun = select(north_south, west_east, surface.normal.y == 0.0);
    return surface.texel * sun * brightness(surface);
}
