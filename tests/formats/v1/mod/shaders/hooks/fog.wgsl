fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    return colour;
}
