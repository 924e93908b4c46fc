// Draws one mip level of a texture from the level above it, with one bilinear sample a texel.

// The level above. A pipeline uses one of the two.
@group(0) @binding(0) var plane: texture_2d<f32>;
@group(0) @binding(1) var cube: texture_cube<f32>;
@group(0) @binding(2) var bilinear: sampler;

struct Vertex {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) face: u32,
}

// One triangle that covers the level. Vertices 3n to 3n + 2 draw face n of a cube.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Vertex {
    let corner = index % 3u;
    let uv = 2.0 * vec2f(vec2(corner & 1u, corner >> 1u));
    return Vertex(vec4((2.0 * uv - 1.0) * vec2(1.0, -1.0), 0.0, 1.0), uv, index / 3u);
}

@fragment
fn halve_flat(vertex: Vertex) -> @location(0) vec4f {
    return textureSampleLevel(plane, bilinear, vertex.uv, 0.0);
}

// The same with no sampler, for an adapter that cannot filter 32-bit floats.
@fragment
fn halve_unfiltered(vertex: Vertex) -> @location(0) vec4f {
    let last = vec2f(textureDimensions(plane) - 1u);
    let place = clamp(vertex.uv * (last + 1.0) - 0.5, vec2(0.0), last);
    let near = vec2i(place);
    let far = vec2i(ceil(place));
    let share = fract(place);
    let above = mix(textureLoad(plane, near, 0), textureLoad(plane, vec2(far.x, near.y), 0), share.x);
    let below = mix(textureLoad(plane, vec2(near.x, far.y), 0), textureLoad(plane, far, 0), share.x);
    return mix(above, below, share.y);
}

// OpenGL cannot sample one face of a cube as a flat texture, so this samples in its direction.
@fragment
fn halve_cube(vertex: Vertex) -> @location(0) vec4f {
    return textureSampleLevel(cube, bilinear, cube_direction(vertex.face, vertex.uv), 0.0);
}
