// CRT, first passes: a small, blurred copy of the picture, for the light that scatters inside the
// tube's glass. The chain runs this 3x3 box blur twice, which is smoother than one larger blur.
//
// @scale 0.25
// @covers_hud

// The distance between taps, as a fraction of the picture's height, so that it suits any size.
const SPACING = 0.007;

fn row(uv: vec2f) -> vec3f {
    let across = vec2(SPACING * frame.size.y / frame.size.x, 0.0);
    return (picture_at(uv - across) + picture_at(uv) + picture_at(uv + across)) / 3.0;
}

fn effect(uv: vec2f) -> vec3f {
    let down = vec2(0.0, SPACING);
    return (row(uv - down) + row(uv) + row(uv + down)) / 3.0;
}
