// What a mod's effect takes the place of.

fn effect(uv: vec2f) -> vec3f {
    return picture_at(uv);
}
