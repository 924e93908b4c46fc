//! Warns of the places in a Wayout map that the player cannot reach, or cannot leave.

use glam::IVec2;

use super::Course;
use super::map::cell_span;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::Line;
use crate::level::{Clearance, NEIGHBOUR_OFFSETS, UNREACHED};

/// Reports an exit or an hourglass that cannot be reached, an open edge, and the nearest drop after
/// which the exit cannot be reached. `rows` are those of the `.map`.
pub fn check(course: &Course, rows: &[Line], report: &mut Report) {
    let mut warn = |code, message: &str, help: &str, at| {
        report.warning(Finding::new(code, message, help).at(cell_span(rows, at)));
    };
    let steps = course.steps_from_start();
    let reached = || steps.positions().filter(|&at| steps[at] != UNREACHED);
    let has_heights = (course.terrain.as_ref()).is_some_and(|it| it.map.has_heights());
    let causes = course.barriers();
    let goals = [(course.exit, "the exit")].into_iter();
    for (at, what) in goals.chain(course.bonuses.iter().map(|&at| (at, "this hourglass"))) {
        if steps[at] == UNREACHED {
            warn(
                Code::Unreachable,
                &format!("{causes} cut {what} off"),
                "open a way to it",
                at,
            );
        }
    }
    let open = reached().filter(|&at| steps.is_on_edge(at));
    if let Some(at) = open.min_by_key(|&at| steps[at]) {
        let message = "the map is open here, and its edge will stop the player unseen";
        warn(Code::OpenMap, message, "close it with walls", at);
    }
    if !has_heights || steps[course.exit] == UNREACHED {
        return;
    }
    let to_exit = course.steps_ever_to(course.exit);
    let is_entered = |at: IVec2| {
        let mut sides = NEIGHBOUR_OFFSETS.into_iter().map(|side| at + side);
        sides.any(|from| from != course.exit && course.can_ever_step(from, at))
    };
    let traps = reached().filter(|&at| to_exit[at] == UNREACHED && is_entered(at));
    if let Some(at) = traps.min_by_key(|&at| steps[at]) {
        let message = "a player who drops down here can no longer reach the exit";
        let help = format!(
            "add a way back up, in steps of at most {}",
            Clearance::STOCK.max_step
        );
        warn(Code::Trap, message, &help, at);
    }
}
