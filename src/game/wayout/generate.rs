//! Wayout's random maze generator. A maze's time limit follows from the length of its shortest
//! route. Replays of the endless mode depend on every choice here.

use glam::IVec2;

use super::terraces;
use super::tuning::{EndlessTuning, Tuning};
use crate::game::{Random, maze_generator};
use crate::level::wayout::{Course, CourseRules, Decor, Hazards, MAX_BONUSES, Measures};
use crate::level::{Grid, NEIGHBOUR_OFFSETS, UNREACHED};

/// The themes that generated mazes take in turn, each with its hazard.
pub const LOOKS: [(&str, &str); 4] = [
    ("reactor", "flood"),
    ("kiln", "fire"),
    ("sluice", "flood"),
    ("vault", "dark"),
];
/// From this maze of the endless mode on, counted from 0, each has a second hazard.
const FIRST_DOUBLE_HAZARD: u32 = 8;
/// The settings of every generated maze. `seconds` is replaced by its own time limit.
const MEASURES: Measures = Measures {
    view: [80, 50],
    sight_cm: 2000,
    tile_cm: 200,
    seconds: 1,
};
/// Added to every time limit, so that there is time to look around however short the route.
const EXTRA_SECONDS: f64 = 6.0;
/// A maze has one hourglass, and one more for each this many steps of its shortest route.
const STEPS_PER_BONUS: u32 = 30;
/// The longest detour to an hourglass and back, in steps. It takes less time than it gives.
const MAX_DETOUR: u32 = 12;

/// Generates a maze that is timed as generously as the endless mode's first. Each side of `size`,
/// in cells, must be 5 or more. The seed also chooses the theme and the hazard.
pub fn generate(size: IVec2, seed: u64) -> (Course, Decor) {
    let endless = EndlessTuning::STOCK;
    let look = (seed % LOOKS.len() as u64) as u32;
    let rules = endless.rules.map(|rules| with_hazards(rules, look));
    let seconds_per_cm = endless.slack[0] / Tuning::STOCK.speed;
    let course = timed_course(size, seconds_per_cm, rules, &mut Random::new(seed));
    (course, Decor::automatic(LOOKS[look as usize].0))
}

/// Generates the endless mode's next maze, after `exits_found` have been completed.
pub fn endless_course(
    endless: &EndlessTuning,
    tuning: &Tuning,
    exits_found: u32,
    random: &mut Random,
) -> Course {
    let [first, step, max_side] = endless.sides;
    let [early, late] = endless.slack;
    let side = first.saturating_add(step.saturating_mul(exits_found as i32));
    let slack = late + (early - late) * libm::pow(endless.easing, exits_found.into());
    let rules = endless.rules.map(|rules| with_hazards(rules, exits_found));
    timed_course(
        IVec2::splat(side.min(max_side)),
        slack / tuning.speed,
        rules,
        random,
    )
}

/// Gives `rules` the hazards of the maze of this `number`, from 0.
fn with_hazards(rules: CourseRules, number: u32) -> CourseRules {
    let (_, own) = LOOKS[number as usize % LOOKS.len()];
    let second = match own {
        _ if number < FIRST_DOUBLE_HAZARD => own,
        "dark" => "fire",
        _ => "dark",
    };
    let hazards = Hazards::named(|name| name == own || name == second);
    CourseRules { hazards, ..rules }
}

/// Generates a maze whose exit is the cell farthest from the start. It allows `seconds_per_cm` for
/// the shortest route. With `rules` it is of format 2, and has terraces and hourglasses.
pub fn timed_course(
    size: IVec2,
    seconds_per_cm: f64,
    rules: Option<CourseRules>,
    random: &mut Random,
) -> Course {
    let walls = maze_generator::with_halls(size, random);
    let mut course = Course::plain(walls, IVec2::ONE, IVec2::ONE, MEASURES);
    if let Some(rules) = rules {
        course.rules = rules;
        course.set_terrain(terraces::build(&course, random));
    }
    let steps = course.steps_from_start();
    let floor = steps.positions().filter(|&at| steps[at] != UNREACHED);
    course.exit = floor.max_by_key(|&at| steps[at]).unwrap_or(course.start);
    if rules.is_some() {
        course.bonuses = choose_bonuses(&course, &steps, random);
    }
    let route_cm = f64::from(steps[course.exit]) * f64::from(MEASURES.tile_cm);
    let seconds = (route_cm * seconds_per_cm + EXTRA_SECONDS).ceil() as u32;
    course.measures.seconds = seconds.min(Measures::MAX_SECONDS);
    course
}

/// Chooses the cells of the hourglasses, a short detour off the shortest route. Dead ends are
/// preferred.
fn choose_bonuses(course: &Course, from_start: &Grid<u32>, random: &mut Random) -> Vec<IVec2> {
    let (to_exit, route) = (course.steps_to_exit(), from_start[course.exit]);
    let is_off_route = |&at: &IVec2| {
        let detour = from_start[at].saturating_add(to_exit[at]) - route;
        (1..=MAX_DETOUR).contains(&detour)
    };
    let is_dead_end = |at: &IVec2| {
        let sides = NEIGHBOUR_OFFSETS.iter();
        sides.filter(|&side| !course.is_solid(at + side)).count() == 1
    };
    let (dead_ends, others): (Vec<_>, Vec<_>) =
        (from_start.positions().filter(is_off_route)).partition(is_dead_end);
    let choices = if dead_ends.is_empty() {
        others
    } else {
        dead_ends
    };
    let count = (1 + route / STEPS_PER_BONUS).min(MAX_BONUSES as u32);
    let mut cells = Vec::from_iter((0..count).filter_map(|_| random.pick(&choices)));
    cells.sort_by_key(|at| (at.y, at.x));
    cells.dedup();
    cells
}
