// What the engine weaves into every shader of a mod: the values of its sliders, and a budget for
// its loops. guard.glsl is the same for GLSL. Nothing here is for a mod to call.

// Not a uniform: lavapipe compiles the values of those into a shader, again whenever they change,
// and can crash as it does so.
@group(3) @binding(0) var<storage> raycade_sliders: array<f32, 128>;
// 0, or the site of a loop that has spent the budget.
@group(3) @binding(1) var<storage, read_write> raycade_alarm: atomic<u32>;

// Below the 65,535 turns at which lavapipe would end the loops without a word.
var<private> raycade_turns_left = 50000;
// Of the mod's loops that were running when the budget ran out, the one that had run longest.
var<private> raycade_culprit = 0u;
var<private> raycade_culprit_turns = 0u;

fn raycade_slider(place: u32) -> f32 {
    return raycade_sliders[place];
}

// Once one invocation has raised the alarm the others give up at once, or together they could keep
// the device busy for long enough to lose it.
fn raycade_begin() {
    if atomicLoad(&raycade_alarm) != 0u {
        raycade_turns_left = 0;
    }
}

// Called as each turn of a loop begins. Gives whether the loop must end. The engine's own loops
// have the site 0.
fn raycade_turn(site: u32, turns: ptr<function, u32>) -> bool {
    raycade_turns_left -= 1;
    let is_spent = raycade_turns_left < 0;
    if is_spent && site != 0u && *turns > raycade_culprit_turns {
        raycade_culprit = site;
        raycade_culprit_turns = *turns;
    }
    *turns += 1u;
    return is_spent;
}

fn raycade_end() {
    if raycade_turns_left < 0 && atomicLoad(&raycade_alarm) == 0u {
        atomicStore(&raycade_alarm, select(raycade_culprit, 0xffffffffu, raycade_culprit == 0u));
    }
}
