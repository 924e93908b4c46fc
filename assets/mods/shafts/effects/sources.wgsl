// Light shafts, first pass: keeps what gives off rays, in linear light. That is the bright part of
// the sky, or in a 2D game anything bright.

// The levels at which a pixel starts to give off rays, and does so fully.
const THRESHOLD = vec2(0.4, 0.95);

fn effect(uv: vec2f) -> vec3f {
    // The mip level averages the pixels under this one, so that small things do not twinkle.
    let colour = min(texture_level(PICTURE, uv, 1.5).rgb, vec3(1.0));
    let level = dot(colour, vec3(0.4, 0.45, 0.15));
    // Every pixel of a 2D game is BACKDROP.
    let is_source = kind_at(uv) == BACKDROP;
    return colour * colour * smoothstep(THRESHOLD.x, THRESHOLD.y, level) * f32(is_source);
}
