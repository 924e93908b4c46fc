// The loop watchdog and the sliders' values. The engine inserts calls of these functions into every
// shader of a mod, so that an endless loop cannot hang the GPU. A mod must not call them.

// The sliders' values. This is not a uniform buffer, because lavapipe compiles those into the
// shader, again whenever they change, and can crash as it does so.
@group(3) @binding(0) var<storage> raycade_sliders: array<f32, 128>;
// 0, or the site (file number and offset) of a loop that has exceeded the budget.
@group(3) @binding(1) var<storage, read_write> raycade_alarm: atomic<u32>;

// The loop budget of one invocation. It is below the 65,535 iterations at which lavapipe silently
// ends loops.
var<private> raycade_iterations_left = 50000;
// Of the mod's loops that were running when the budget ran out, the site and the iteration count of
// the one that had run longest.
var<private> raycade_culprit = 0u;
var<private> raycade_culprit_iterations = 0u;

fn raycade_slider(index: u32) -> f32 {
    return raycade_sliders[index];
}

// Called at the start of each entry point. Once one invocation has set the alarm the others get no
// budget, or together they could run for long enough to lose the device.
fn raycade_begin() {
    if atomicLoad(&raycade_alarm) != 0u {
        raycade_iterations_left = 0;
    }
}

// Called at the start of each loop iteration, with that loop's own counter. Returns whether the
// loop must end. The engine's own loops have site 0.
fn raycade_count_iteration(site: u32, iterations: ptr<function, u32>) -> bool {
    raycade_iterations_left -= 1;
    let is_spent = raycade_iterations_left < 0;
    if is_spent && site != 0u && *iterations > raycade_culprit_iterations {
        raycade_culprit = site;
        raycade_culprit_iterations = *iterations;
    }
    *iterations += 1u;
    return is_spent;
}

// Called when an entry point returns or discards. Sets the alarm if the budget ran out, to
// 0xffffffff if no loop of the mod's was running.
fn raycade_end() {
    if raycade_iterations_left < 0 && atomicLoad(&raycade_alarm) == 0u {
        atomicStore(&raycade_alarm, select(raycade_culprit, 0xffffffffu, raycade_culprit == 0u));
    }
}
