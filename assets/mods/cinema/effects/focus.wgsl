// Autofocus: one texel that eases towards what is in the middle of the view. Red holds 1 / the
// depth that is in focus. Alpha is 0 only before the first frame, when there is no need to ease.

// The depths between which the lens can focus, in cells.
const FOCUS_RANGE = vec2(1.6, 16.0);
// The radius of the patch that is measured, as a share of the picture's height.
const PATCH = 0.06;
const TAPS = 96.0;
// The seconds in which the focus goes about two thirds of its way, inwards and outwards. Outwards
// is quick, so that the way ahead is clear as soon as the player turns a corner.
const PULL_SECONDS = vec2(0.35, 0.1);
// How many times a sprite counts, so that the focus lands on a subject and not behind it.
const SPRITE_WEIGHT = 8.0;

fn effect(uv: vec2f) -> vec4f {
    let to_uv = PATCH * picture_size().y / picture_size();
    var sum = vec2(0.0);
    for (var n = 0.5; n < TAPS; n += 1.0) {
        let at = 0.5 + to_uv * n / TAPS * vec2(cos(2.4 * n), sin(2.4 * n));
        let nearness = 1.0 / clamp(depth_at(at), FOCUS_RANGE.x, FOCUS_RANGE.y);
        sum += vec2(nearness, 1.0) * select(1.0, SPRITE_WEIGHT, kind_at(at) == SPRITE);
    }
    let last = texture_fetch(PREVIOUS, vec2(0));
    let wanted = sum.x / sum.y;
    let seconds = select(PULL_SECONDS.x, PULL_SECONDS.y, wanted < last.r);
    let kept = last.a * exp(-frame.time_delta / seconds);
    return vec4(mix(wanted, last.r, kept), 0.0, 0.0, 1.0);
}
