// Fluid, step 1: carries the velocity along itself (advection), and adds the forces.

var<private> push = 1.0; // @slider "Push" 0..2
var<private> swirl = 1.0; // @slider "Swirl" 0..2

// The rate at which the fluid slows, per second, and its speed limit in screens a second.
const DRAG = 0.55;
const TOP_SPEED = 1.2;
// The share of the last pressure that acts again. Without it, long frames would drain vortices.
const REBOUND = 0.6;
// The strength of vorticity confinement, and the radius of the eddies that it feeds, in screens.
const CONFINEMENT = 0.009;
const EDDY = 0.02;
// How far beyond itself a sprite pushes, in screens, and the share of its velocity that it gives.
const REACH = 0.012;
const GRIP = 0.5;
// A wake kicks left and right in turn, which sheds vortices: radians a second, and its strength.
const KICK_RATE = 15.0;
const KICK = 1.2;
// The force of the idle breeze, in screens a second squared, and the speed in screens a second
// that turning by a picture's width gives the smoke.
const BREEZE = 0.012;
const TURN_STIR = 0.25;

fn spin_at(uv: vec2f) -> f32 { return abs(texture_at(flow, uv).z); }

// Returns the force that drives the fluid round the nearest peak of spin (vorticity confinement).
fn confinement(uv: vec2f) -> vec2f {
    let d = vec3(EDDY / view(), 0.0);
    let rise = vec2(spin_at(uv + d.xz) - spin_at(uv - d.xz),
        spin_at(uv + d.zy) - spin_at(uv - d.zy));
    let round_peak = vec2(rise.y, -rise.x) / (length(rise) + 1.0);
    return swirl * CONFINEMENT * texture_at(flow, uv).z * round_peak;
}

fn effect(uv: vec2f) -> vec4f {
    let scroll = scroll_at(uv);
    let source = upstream(uv - scroll);
    var velocity = vec2(0.0);
    if is_known(source) {
        let projection = texture_at(flow, source) - texture_at(stirred, source);
        velocity = carried_at(source).xy + REBOUND * projection.xy;
        velocity = (velocity + time_step() * confinement(source)) * exp(-DRAG * time_step());
        let turn = f32(frame.first_person) * length(scroll);
        let place = place_at(uv);
        let eddies = sin(13.0 * place.yx + 2.0 * sin(5.0 * place + vec2(0.3, -0.4) * frame.time));
        velocity += eddies * (BREEZE * time_step() + push * TURN_STIR * turn);
    }
    for (var n = 0; n < play.mover_count; n++) {
        let mover = play.movers[n];
        let wake = wake_at(uv, mover, mover.radius * view().y + REACH);
        let forward = mover.velocity * view();
        let drive = forward + KICK * sin(KICK_RATE * wake.time) * vec2(-forward.y, forward.x);
        velocity = mix(push * GRIP * drive, velocity, exp(-2.0 * wake.amount));
    }
    let result = vec4(velocity * TOP_SPEED / max(length(velocity), TOP_SPEED), 0.0, 0.0);
    return select(vec4(0.0), result, is_finite(result));
}
