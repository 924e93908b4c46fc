// A small, blurred copy of the picture: the light that scatters inside the tube's glass. The chain
// runs it twice, which is smoother than one pass of twice the reads.
//
// @scale 0.25
// @covers_hud

// Between reads, as a share of the picture's height, so that the halo is alike at any size.
const SPACING = 0.007;

fn row(uv: vec2f) -> vec3f {
    let across = vec2(SPACING * frame.size.y / frame.size.x, 0.0);
    return (picture_at(uv - across) + picture_at(uv) + picture_at(uv + across)) / 3.0;
}

fn effect(uv: vec2f) -> vec3f {
    let down = vec2(0.0, SPACING);
    return (row(uv - down) + row(uv) + row(uv + down)) / 3.0;
}
