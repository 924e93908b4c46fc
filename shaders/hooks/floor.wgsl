// The colour of a floor, or of the top of a wall or roof, before fog.

fn floor_colour(surface: Surface) -> vec3f {
    return surface.texel * light_tint(surface) * brightness(surface);
}
