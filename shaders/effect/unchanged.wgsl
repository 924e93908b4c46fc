// The stock effect, which changes nothing. A mod's effect replaces this file.

fn effect(uv: vec2f) -> vec3f {
    return picture_at(uv);
}
