// The layout of a cube map, which all graphics APIs share.

// Returns the unit vector through `uv` of a face. The faces are +x, -x, +y, -y, +z and -z.
fn cube_direction(face: u32, uv: vec2f) -> vec3f {
    let at = 2.0 * uv - 1.0;
    let outward = select(1.0, -1.0, (face & 1u) == 1u);
    let along_x = vec3(outward, -at.y, -outward * at.x);
    let along_y = vec3(at.x, outward, outward * at.y);
    let along_z = vec3(outward * at.x, -at.y, outward);
    return normalize(select(select(along_z, along_y, face < 4u), along_x, face < 2u));
}
