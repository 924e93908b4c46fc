// The stock effect that has an alpha. A mod's effect that returns one replaces this file.

fn effect(uv: vec2f) -> vec4f {
    return texture_at(PICTURE, uv);
}
