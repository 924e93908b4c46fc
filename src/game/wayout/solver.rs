//! Wayout's solver: finds out whether a level's exit can be reached within its time limit.

use std::f64::consts::SQRT_2;

use glam::IVec2;

use super::bot;
use super::setup::{Challenge, Setup};
use super::state::State;
use crate::game::solver::{SolverRun, Unsolved};
use crate::game::{Replay, bot_steering};
use crate::level::UNREACHED;
use crate::level::wayout::terrain::DRY;
use crate::level::wayout::{Course, Terrain};

/// The most hourglasses that the solver goes for. It searches the map once for each.
const MAX_DETOURS: usize = 64;

/// Tries the ordinary bot, one that cuts corners, and one that goes for hourglasses. Returns the
/// replay of a win, or `None` for the endless mode, which cannot be won.
pub fn solve(setup: &Setup, run: &SolverRun) -> Option<Result<Replay, Unsolved>> {
    let Challenge::Course(course) = &setup.challenge else {
        return None;
    };
    if let Some(reason) = why_impossible(setup, course) {
        return Some(Err(Unsolved::proved(reason)));
    }
    let win = run.try_to_win(|round| Some(round.bot_input()));
    let win = win.or_else(|| {
        let steps = course.steps_to_exit();
        run.try_to_win(|round| Some(bot_steering::follow_smoothed_path(&steps, round.pose()?)))
    });
    let win = win.or_else(|| win_with_bonuses(setup, course, run));
    Some(win.ok_or_else(|| {
        Unsolved::undecided(format!(
            "the quickest way that was found takes more than its {} s",
            course.measures.seconds
        ))
    }))
}

/// Returns the reason if the level certainly cannot be won.
fn why_impossible(setup: &Setup, course: &Course) -> Option<String> {
    // A player slips past a solid prop, and a flood lifts it over any step.
    let terrain = course.terrain.as_ref();
    let is_open = |at| !course.is_solid(at) || terrain.is_some_and(|it| it.has_post(at));
    let steps = course.walls.steps_to([course.exit], |from, to| {
        let allows = |it: &Terrain| it.allows(setup.tuning.body.clearance, from, to, DRY);
        is_open(from) && (course.rules.hazards.flood || terrain.is_none_or(allows))
    });
    let route_steps = steps[course.start];
    if route_steps == UNREACHED {
        return Some(format!("{} cut the exit off", course.barriers()));
    }
    let sprint = if course.rules.sprint_seconds > 0 {
        setup.tuning.sprint.speed
    } else {
        1.0
    };
    // A lower bound on the time: any route crosses this many cell borders, and a diagonal crosses
    // the most per unit of length.
    let top_speed = course.measures.in_cells(setup.tuning.speed) * sprint;
    let min_seconds = f64::from(route_steps.saturating_sub(2)) / SQRT_2 / top_speed;
    let seconds =
        course.measures.seconds + course.rules.bonus_seconds * course.bonuses.len() as u32;
    (min_seconds > seconds.into())
        .then(|| format!("no way takes under {min_seconds:.1} s, and the level gives {seconds}"))
}

/// Lets the bot go for each hourglass that gives more time than its detour takes.
fn win_with_bonuses(setup: &Setup, course: &Course, run: &SolverRun) -> Option<Replay> {
    let tour = worthwhile_bonuses(setup, course);
    tour.first()?;
    // The bot reads the rules' state, which a round does not show, so it keeps a copy in step.
    let (mut state, mut plan) = (State::new(setup, 0), None);
    run.try_to_win(|_| {
        let next = tour.iter().find(|index| !state.taken.contains(index));
        let input = bot::steer(
            &state,
            next.map_or(course.exit, |&it| course.bonuses[it]),
            &mut plan,
        );
        state.tick(input);
        Some(input)
    })
}

/// Returns the indices of hourglasses in the order to take them: always the nearest that pays.
fn worthwhile_bonuses(setup: &Setup, course: &Course) -> Vec<usize> {
    let to_exit = course.steps_ever_to(course.exit);
    let gain = f64::from(course.rules.bonus_seconds) * course.measures.in_cells(setup.tuning.speed);
    let (mut tour, mut at): (Vec<usize>, IVec2) = (Vec::new(), course.start);
    while tour.len() < MAX_DETOURS.min(course.bonuses.len()) {
        let from_here = course
            .walls
            .steps_to([at], |to, from| course.can_ever_step(from, to));
        let pays = |cell: IVec2| {
            f64::from(from_here[cell]) + f64::from(to_exit[cell]) - f64::from(to_exit[at]) < gain
        };
        let left = course
            .bonuses
            .iter()
            .enumerate()
            .filter(|(index, _)| !tour.contains(index));
        let nearest = left
            .filter(|&(_, &cell)| pays(cell))
            .min_by_key(|&(_, &cell)| from_here[cell]);
        let Some((index, &cell)) = nearest else {
            break;
        };
        tour.push(index);
        at = cell;
    }
    tour
}
