// Fluid, step 7: carries the ink along the flow, lets it fade into the mist, and adds what has
// been poured. Each channel is an amount of ink of that colour.

var<private> linger = 2.0; // @slider "Ink lasts" 0.5..5

// How far the hue turns in the ink's lifetime, in radians. Old ink is unlike the sprite it left.
const AGEING = 1.0;
// The colour of new mist, which ages to blue.
const MIST_COLOUR = vec3(0.55, 0.36, 1.0);
// The most ink that a cell holds.
const THICKEST = 3.0;

fn effect(uv: vec2f) -> vec3f {
    let source = upstream(uv) - scroll_at(uv);
    let fresh = texture_at(poured, uv);
    var amount = fresh.a * MIST_COLOUR;
    if is_known(source) {
        let age = time_step() / linger;
        amount = mix(amount, turn_hue(carried_at(source).rgb, AGEING * age), exp(-age));
    }
    amount += fresh.rgb;
    amount *= THICKEST / max(peak(amount), THICKEST);
    return select(vec3(0.0), amount, is_finite(amount.rgbb));
}
