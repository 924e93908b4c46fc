// Draws the texture that a manifest names as `backdrop`, which is bound to channel 0. It fills the
// picture and keeps its proportions, so two of its sides may be cut off.

fn effect(uv: vec2f) -> vec3f {
    let zoom = frame.size / channel_size(0);
    let shown = zoom / max(zoom.x, zoom.y);
    let step = shown / frame.size;
    return texture_grad(0, 0.5 + (uv - 0.5) * shown, vec2(step.x, 0.0), vec2(0.0, step.y)).rgb;
}
