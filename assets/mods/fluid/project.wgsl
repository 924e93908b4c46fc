// Fluid, step 4: subtracts the pressure's gradient, which turns pushes into vortices (projection).
// The result is the flow: its velocity in xy, in screens a second, and its curl in z.

fn effect(uv: vec2f) -> vec4f {
    let d = vec3(1.0 / frame.size, 0.0);
    let rise = vec2(texture_at(pressure, uv + d.xz).x - texture_at(pressure, uv - d.xz).x,
        texture_at(pressure, uv + d.zy).x - texture_at(pressure, uv - d.zy).x);
    let velocity = texture_at(stirred, uv).xy - rise / (2.0 * cell());
    return vec4(velocity, texture_at(divergence, uv).y, 0.0);
}
