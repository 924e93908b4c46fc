// Packs what the bokeh needs into one texture of half the size: linear light, and the blur in
// alpha.

fn effect(uv: vec2f) -> vec4f {
    var sum = vec3(0.0);
    var nearest = 1.0;
    for (var n = 0; n < 4; n++) {
        sum += linear_at(uv + corner(n, 0.5));
        // A texel on an outline counts as the nearer side, whose colour then cannot leak as a halo.
        nearest = min(nearest, blur_at(uv + corner(n, 1.4)));
    }
    return vec4(sum / 4.0, nearest);
}
