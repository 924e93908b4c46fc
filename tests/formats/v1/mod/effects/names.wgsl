// @scale 1
// @covers_hud
var<private> share = 0.0; // @slider "Share" 0..1 step 0.5

fn effect(uv: vec2f) -> vec3f {
    var sum = previous_at(uv) + unscaled_at(uv) + channel_at(1, uv).rgb + pointer() + frame.date.xyz;
    sum += vec3(picture_size() + channel_size(1) + frame.size, depth_at(uv) / FAR);
    sum += frame.time + frame.time_delta + frame.focal + f32(frame.count) + f32(frame.first_person);
    sum += frame.texel;
    return picture_at(uv) + share * sum;
}
