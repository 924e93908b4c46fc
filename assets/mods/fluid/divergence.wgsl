// Fluid, step 2: measures how fast the stirred fluid spreads out (divergence), and spins (curl).

fn effect(uv: vec2f) -> vec4f {
    let d = vec3(1.0 / frame.size, 0.0);
    let by_x = (texture_at(stirred, uv + d.xz) - texture_at(stirred, uv - d.xz)) / (2.0 * cell().x);
    let by_y = (texture_at(stirred, uv + d.zy) - texture_at(stirred, uv - d.zy)) / (2.0 * cell().y);
    return vec4(by_x.x + by_y.y, by_x.y - by_y.x, 0.0, 0.0);
}
