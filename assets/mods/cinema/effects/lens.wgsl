// The lens, which three passes share: how blurred each pixel is. A blur is the radius of a disc, as
// a share of the picture's height, so the look is the same at any size.

var<private> aperture = 1.0; // @slider "Depth of field" 0..1.5 step 0.1
var<private> is_tilted = true; // @slider "Tilt-shift in 2D"

// The widest blur behind the focus, before it, and at the top and bottom of a 2D game.
const FAR_BLUR = 0.02;
const NEAR_BLUR = 0.005;
const TILT_BLUR = 0.004;
// The defocus at which blur starts and at which it is widest, behind the focus and before it.
// Defocus is a difference of 1 / depth, times the root of the depth that is in focus.
const BEHIND = vec2(0.06, 0.51);
const BEFORE = vec2(0.3, 2.8);

// Returns the blur at `uv`. It is negative in front of the focus, so it also sorts by depth.
fn blur_at(uv: vec2f) -> f32 {
    if frame.first_person == 0u {
        let edge = smoothstep(0.3, 0.55, abs(uv.y - 0.54));
        return select(0.0, aperture * TILT_BLUR * edge, is_tilted);
    }
    // This is a thin lens whose aperture opens as it focuses further, to keep some blur outdoors.
    let sharp = max(texture_fetch(focus, vec2(0)).r, 0.01);
    let defocus = (sharp - 1.0 / max(depth_at(uv), 0.01)) * inverseSqrt(sharp);
    let behind = saturate((defocus - BEHIND.x) / (BEHIND.y - BEHIND.x));
    let before = saturate((-defocus - BEFORE.x) / (BEFORE.y - BEFORE.x));
    return aperture * (FAR_BLUR * behind - NEAR_BLUR * before);
}

// Returns the picture in linear light, with a gamma of 2.
fn linear_at(uv: vec2f) -> vec3f {
    let colour = clamp(picture_at(uv), vec3(0.0), vec3(10.0));
    return colour * colour;
}

// Returns one of the four diagonal steps of `pixels` each way, in uv.
fn corner(n: i32, pixels: f32) -> vec2f {
    return (vec2f(vec2(n & 1, n >> 1u)) * 2.0 - 1.0) * pixels / picture_size();
}
