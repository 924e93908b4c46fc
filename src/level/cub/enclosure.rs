//! Finds where the player could walk out of a map.

use std::collections::VecDeque;

use glam::IVec2;

use super::header::Header;
use super::plan::Plan;
use crate::level::Grid;
use crate::level::diagnostic::{Fault, Report};

const SIDES: [(IVec2, &str); 4] = [
    (IVec2::NEG_Y, "north"),
    (IVec2::Y, "south"),
    (IVec2::NEG_X, "west"),
    (IVec2::X, "east"),
];
/// Leaks that are told apart; a map with more has no walls to speak of.
const MAX_LEAKS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Wall,
    Floor,
    /// A space that does not lead out of the map.
    Space,
    Outside,
    /// Floor or space that the player can walk to.
    Reached,
    /// Part of an opening that has been reported.
    Reported,
}

/// Reports the leaks that can be reached from `start`, and under the strict rules the others too.
pub fn check(plan: &Plan, header: &Header, start: Option<IVec2>, report: &mut Report) {
    let size = plan.size();
    let mut marks = Grid::from_fn(size, |at| match plan.characters[at] {
        ' ' => Mark::Space,
        character if header.is_wall(character) => Mark::Wall,
        _ => Mark::Floor,
    });
    let top_and_bottom = (0..size.x).flat_map(|x| [(x, 0), (x, size.y - 1)]);
    let sides = (0..size.y).flat_map(|y| [(0, y), (size.x - 1, y)]);
    let border = top_and_bottom.chain(sides).map(IVec2::from);
    flood(&mut marks, border, Mark::Outside, |_, mark| {
        mark == Mark::Space
    });

    let mut first_space = None;
    flood(&mut marks, start, Mark::Reached, |at, mark| {
        if mark == Mark::Space {
            first_space.get_or_insert(at);
        }
        matches!(mark, Mark::Floor | Mark::Space)
    });
    if let Some(at) = first_space {
        let message = "the player can reach a space inside the map; such spaces are floor";
        let fault = Fault::new("enclosed-space", message, "write `0` for floor");
        report.liberty(fault.at(plan.spot(at)));
    }

    let is_outside = |mark: Option<Mark>| mark.is_none_or(|mark| mark == Mark::Outside);
    for (at, side) in openings(&mut marks, Mark::Reached, is_outside) {
        let message = format!("the map is open: from this cell the player walks out to the {side}");
        let fault = Fault::new("open-map", message, "close the gap with `1`");
        report.error(fault.at(plan.spot(at)));
    }
    if report.is_strict() {
        let is_void = |mark| is_outside(mark) || mark == Some(Mark::Space);
        for (at, side) in openings(&mut marks, Mark::Floor, is_void) {
            let message = format!("the map is open: this floor has no wall to the {side}");
            let help = "walls must surround all floor, even where the player cannot go";
            report.error(Fault::new("open-map", message, help).at(plan.spot(at)));
        }
    }
}

/// One cell of each run of `inside` cells that touch the void, and the side that it is open on.
fn openings(
    marks: &mut Grid<Mark>,
    inside: Mark,
    is_void: impl Fn(Option<Mark>) -> bool,
) -> Vec<(IVec2, &'static str)> {
    let open_side = |marks: &Grid<Mark>, at: IVec2| {
        let mut sides = SIDES.iter().filter(|_| marks.get(at) == Some(inside));
        let (_, side) = sides.find(|(step, _)| is_void(marks.get(at + *step)))?;
        Some(*side)
    };
    let mut found = Vec::new();
    for at in marks.positions() {
        if marks[at] != inside || found.len() == MAX_LEAKS {
            continue;
        }
        let Some(side) = open_side(marks, at) else {
            continue;
        };
        found.push((at, side));
        let mut run = vec![at];
        while let Some(at) = run.pop() {
            if open_side(marks, at).is_some() {
                marks[at] = Mark::Reported;
                run.extend(SIDES.map(|(step, _)| at + step));
            }
        }
    }
    found
}

/// Marks, nearest first, every cell that `seeds` lead to through cells that `enter` accepts.
fn flood(
    marks: &mut Grid<Mark>,
    seeds: impl IntoIterator<Item = IVec2>,
    mark: Mark,
    mut enter: impl FnMut(IVec2, Mark) -> bool,
) {
    let mut visit = |at: IVec2, queue: &mut VecDeque<IVec2>| {
        if marks.get(at).is_some_and(|found| enter(at, found)) {
            marks[at] = mark;
            queue.push_back(at);
        }
    };
    let mut queue = VecDeque::new();
    for seed in seeds {
        visit(seed, &mut queue);
    }
    while let Some(at) = queue.pop_front() {
        for (step, _) in SIDES {
            visit(at + step, &mut queue);
        }
    }
}
