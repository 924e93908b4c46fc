// Fluid, step 3: one Jacobi iteration towards the pressure that cancels the divergence.
//
// It runs on ever finer grids, each starting from the last one's answer, so that nine small passes
// carry a push across the picture.

// The width in cells of the first grid, which starts from no pressure.
const FIRST_GRID = 16.0;
// The share of the full step that an iteration takes. A full one would leave a chequered pattern.
const DAMPING = 0.85;

// There is no pressure outside the picture, so the fluid flows freely over its edges.
fn pressure_at(uv: vec2f) -> f32 {
    let is_inside = frame.size.x > FIRST_GRID && all(abs(uv - 0.5) < vec2(0.5));
    return select(0.0, texture_at(pressure, uv).x, is_inside);
}

fn effect(uv: vec2f) -> vec4f {
    let d = vec3(1.0 / frame.size, 0.0);
    let weight = 1.0 / (cell() * cell());
    let around = vec2(pressure_at(uv + d.xz) + pressure_at(uv - d.xz),
        pressure_at(uv + d.zy) + pressure_at(uv - d.zy));
    let spread = texture_level(divergence, uv, log2(texture_size(divergence).x / frame.size.x)).x;
    let balanced = (dot(around, weight) - spread) / (2.0 * (weight.x + weight.y));
    return vec4(mix(pressure_at(uv), balanced, DAMPING), 0.0, 0.0, 0.0);
}
