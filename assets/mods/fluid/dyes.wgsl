// Fluid, step 5: finds the colour of each moving sprite. Texel n is that of `play.movers[n]`,
// with the dye's hue in rgb and its strength in alpha.

// The taps lie on a spiral, this many radians apart, and cover this share of the sprite's radius.
const TAPS = 24.0;
const GOLDEN_ANGLE = 2.39996;
const COVER = 0.75;
// The share of its grey that a colour loses, so that even a pale sprite has a vivid ink.
const PURITY = 0.96;
// The brightness at which a sprite starts to give ink, and gives all. One behind a wall gives none.
const BRIGHTNESS = vec2(0.35, 0.7);

fn effect(uv: vec2f) -> vec4f {
    let mover = play.movers[i32(uv.x * frame.size.x)];
    let reach = COVER * mover.radius * view().y / view();
    var sum = vec4(1e-5);
    for (var n = 0.5; n < TAPS; n += 1.0) {
        let arm = sqrt(n / TAPS) * vec2(cos(GOLDEN_ANGLE * n), sin(GOLDEN_ANGLE * n));
        let colour = saturate(picture_at(mover.uv + reach * arm));
        // Sprites are brighter than the scenery behind them, so bright taps count the most.
        sum += vec4(colour, 1.0) * pow(peak(colour) + 0.01, 5.0);
    }
    let mean = sum.rgb / sum.a;
    let pure = mean - PURITY * min(mean.r, min(mean.g, mean.b));
    return vec4(pure / max(peak(pure), 1e-3), smoothstep(BRIGHTNESS.x, BRIGHTNESS.y, peak(mean)));
}
