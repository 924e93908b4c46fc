//! Wayout's bot, which knows the way. It runs from cell to cell, sprints on the straight, and plans
//! again as the water rises.

use glam::IVec2;

use super::state::State;
use crate::game::{Input, bot_steering};
use crate::level::{Grid, UNREACHED};

/// The bot plans again whenever the water has moved by this many cells.
const REPLAN_RISE: f32 = 0.125;
/// The bot keeps this much of its breath, so that it is never winded.
const SPARE_BREATH: f64 = 0.05;
/// It begins a sprint with at least this much.
const FRESH_BREATH: f64 = 0.4;

/// The way to one goal, as the level stood when it was planned.
pub struct Plan {
    /// Each cell's distance from the goal.
    steps: Grid<u32>,
    /// What the plan depends on; see [`situation`].
    situation: (IVec2, u32, i32),
}

/// Returns one tick's input, which leads to `goal`. `plan` is kept from tick to tick.
pub fn steer(state: &State, goal: IVec2, plan: &mut Option<Plan>) -> Input {
    let (course, pose) = (&state.course, state.walker.pose.present);
    let situation = situation(state, goal);
    let can_step = |from, to| course.can_step(from, to, state.float_height());
    plan.take_if(|plan| plan.situation != situation);
    let Plan { steps, .. } = plan.get_or_insert_with(|| {
        let mut steps = course.walls.steps_to([goal], can_step);
        if steps[pose.cell()] == UNREACHED {
            // The bot goes to where the water will lift it, and waits there.
            steps = course.steps_ever_to(goal);
        }
        Plan { steps, situation }
    });
    let can_enter = |to| course.can_ever_step(pose.cell(), to);
    let mut next = bot_steering::next_cell(steps, pose.cell(), |to| can_step(pose.cell(), to));
    if next == pose.cell() {
        next = bot_steering::next_cell(steps, pose.cell(), can_enter);
    }
    let input = bot_steering::head_for(next.as_dvec2() + 0.5, pose, bot_steering::STOP_ERROR);
    Input {
        run: has_breath(state) && input.turn.abs() < 1.0,
        ..input
    }
}

/// How many cells ahead the bot cuts corners, in each of its styles for the medals.
#[cfg(test)]
pub const RACING_LOOKAHEADS: [usize; 4] = [0, 2, 5, 10];

/// Like [`steer`], for a bot that turns by the mouse and cuts corners on its way to the exit.
#[cfg(test)]
pub fn racing_input(state: &State, plan: &mut Option<Plan>, style: u32) -> Input {
    use crate::game::racing_line::{cut_corner, with_mouse};

    let (course, pose) = (&state.course, state.walker.pose.present);
    let careful = steer(state, course.exit, plan);
    let is_open = |cell| {
        let can_step = |from, to| course.can_step(from, to, state.float_height());
        can_step(pose.cell(), cell) && can_step(cell, pose.cell())
    };
    let lookahead = RACING_LOOKAHEADS[style as usize];
    let shortcut = (plan.as_ref()).and_then(|it| cut_corner(&it.steps, pose, lookahead, is_open));
    Input {
        run: has_breath(state),
        ..shortcut.unwrap_or(with_mouse(careful))
    }
}

/// Whether the level has a sprint, and the bot has the breath to begin one or to keep it up.
fn has_breath(state: &State) -> bool {
    let needed = if state.stamina.is_sprinting {
        SPARE_BREATH
    } else {
        FRESH_BREATH
    };
    state.course.rules.sprint_seconds > 0 && state.stamina.breath > needed
}

/// The goal, the number of the maze, and the stage of the flood.
fn situation(state: &State, goal: IVec2) -> (IVec2, u32, i32) {
    let stage = (state.float_height() / REPLAN_RISE).floor() as i32;
    (goal, state.exits_found, stage)
}
