// A hook: it takes the place of the stock file of this name, and colours every wall of the
// first-person games. `raycade mod export DIR` writes out the others.

var<private> stripe_height = 0.3; // @slider "Stripe height" 0..1

fn wall_colour(surface: Surface) -> vec3f {
    let lit = surface.texel * brightness(surface);
    // The position is in cells: x runs east, y south and z up from the floor.
    let along = surface.position.x + surface.position.y;
    let wave = stripe_height + 0.03 * sin(along * 6.283 + frame.time * 2.0);
    let stripe = 1.0 - smoothstep(0.0, 0.03, abs(surface.position.z - wave));
    return lit + vec3(0.1, 0.8, 1.0) * stripe;
}
