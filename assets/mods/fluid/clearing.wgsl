// Fluid, step 8: marks what the ink must leave clear. In x is the art that a player can touch,
// which has more contrast than the scenery, and in y a margin round each moving sprite.

// The radius within which contrast is measured, in screens.
const TAP_RADIUS = 0.0065;
// The contrast at which ink starts to give way, and at which it is gone.
const CONTRAST = vec2(0.2, 0.4);
// The share of a sprite's radius that is clear, and the margin in which ink returns, in screens.
const BODY = 0.6;
const MARGIN = 0.06;

fn effect(uv: vec2f) -> vec4f {
    var least = picture_at(uv);
    var most = least;
    for (var angle = 0.0; angle < 360.0; angle += 60.0) {
        let arm = vec2(cos(radians(angle)), sin(radians(angle)));
        let other = picture_at(uv + TAP_RADIUS * arm / view());
        least = min(least, other);
        most = max(most, other);
    }
    var near = 0.0;
    for (var n = 0; n < play.mover_count; n++) {
        let mover = play.movers[n];
        let gap = length((uv - mover.uv) * view()) - BODY * mover.radius * view().y;
        near = max(near, (1.0 - smoothstep(0.0, MARGIN, gap)) * texture_fetch(dyes, vec2(n, 0)).a);
    }
    return vec4(smoothstep(CONTRAST.x, CONTRAST.y, peak(most - least)), near, 0.0, 0.0);
}
