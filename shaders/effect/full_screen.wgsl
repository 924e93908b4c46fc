// The vertex shader of every effect: one triangle that covers the picture.

@vertex
fn full_screen_triangle(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4(4.0 * vec2f(vec2(index & 1u, index >> 1u)) - 1.0, 0.0, 1.0);
}
