//! Makes a course from a seed, timed from its shortest route.

use glam::IVec2;

use super::tuning::{Growth, Tuning};
use crate::game::{Random, labyrinth};
use crate::level::wayout::{Course, Measures};

const MEASURES: Measures = Measures {
    view: [80, 50],
    sight_cm: 2000,
    tile_cm: 200,
    seconds: 1,
};
/// Seconds to look round in, however short the route.
const GRACE: f64 = 6.0;

/// As generously timed as the first maze of the endless mode. Each side of `size` is 5 or more.
pub fn generate(size: IVec2, seed: u64) -> Course {
    let seconds_a_cm = Growth::STOCK.slack[0] / Tuning::STOCK.speed;
    course(size, seconds_a_cm, &mut Random::new(seed))
}

/// The maze that follows `escaped` others.
pub fn next(growth: &Growth, tuning: &Tuning, escaped: u32, random: &mut Random) -> Course {
    let ([first, step, most], [early, late]) = (growth.sides, growth.slack);
    let side = first.saturating_add(step.saturating_mul(escaped as i32));
    let slack = late + (early - late) * libm::pow(growth.easing, escaped.into());
    course(IVec2::splat(side.min(most)), slack / tuning.speed, random)
}

/// The exit is the cell that is farthest from the start.
fn course(size: IVec2, seconds_a_cm: f64, random: &mut Random) -> Course {
    let mut course = Course {
        walls: labyrinth::carve(size, random),
        start: IVec2::ONE,
        exit: IVec2::ONE,
        measures: MEASURES,
    };
    let steps = course.steps_to_exit();
    let floor = steps.positions().filter(|&at| !course.walls[at]);
    course.exit = floor.max_by_key(|&at| steps[at]).unwrap_or(course.start);
    let route = f64::from(steps[course.exit]) * f64::from(MEASURES.tile_cm);
    let seconds = (route * seconds_a_cm + GRACE).ceil() as u32;
    course.measures.seconds = seconds.min(Measures::MAX_SECONDS);
    course
}
