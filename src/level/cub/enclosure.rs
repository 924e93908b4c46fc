//! Maze `.cub` scenes: checks by flood fill that walls and grates enclose the map, and reports the leaks.

use std::collections::{BTreeMap, VecDeque};

use glam::IVec2;

use super::char_grid::CharGrid;
use super::header::Header;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::level::Grid;

const SIDES: [(IVec2, &str); 4] = [
    (IVec2::NEG_Y, "north"),
    (IVec2::Y, "south"),
    (IVec2::NEG_X, "west"),
    (IVec2::X, "east"),
];
/// The most leaks that are reported. A map with more has hardly any walls.
const MAX_LEAKS: usize = 10;

/// The state of a cell during the flood fills.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Wall,
    Floor,
    /// A space character that is not connected to the outside.
    Space,
    /// A space character that is connected to the map's edge.
    Outside,
    /// Floor or space that the player can walk to.
    Reached,
    /// Part of an opening that has been reported.
    Reported,
}

/// Marks the outside, and the cells that can be walked to from `start`. Also returns the nearest
/// reachable cell that holds a space character.
fn mark_cells(
    char_grid: &CharGrid,
    header: &Header,
    start: Option<IVec2>,
) -> (Grid<Mark>, Option<IVec2>) {
    let size = char_grid.size();
    let mut marks = Grid::from_fn(size, |at| match char_grid.characters[at] {
        ' ' => Mark::Space,
        character if header.encloses(character) => Mark::Wall,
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
    (marks, first_space)
}

fn is_outside(mark: Option<Mark>) -> bool {
    mark.is_none_or(|mark| mark == Mark::Outside)
}

/// Returns the candidate characters that would close the map if they were walls, each with one cell
/// where it does so. Returns none if the map is closed without them, or open even with them.
pub fn closing_characters(
    char_grid: &CharGrid,
    header: &Header,
    start: IVec2,
    is_candidate: impl Fn(char) -> bool,
) -> BTreeMap<char, IVec2> {
    let (mut marks, _) = mark_cells(char_grid, header, Some(start));
    let is_leak = |&at: &IVec2| {
        marks[at] == Mark::Reached
            && SIDES
                .iter()
                .any(|(step, _)| is_outside(marks.get(at + *step)))
    };
    let leaks: Vec<_> = marks.positions().filter(is_leak).collect();
    let mut closing = BTreeMap::new();
    // Flood inwards from the leaks, stopping at candidates.
    flood(&mut marks, leaks, Mark::Outside, |at, mark| {
        let character = char_grid.characters[at];
        if mark == Mark::Reached && is_candidate(character) {
            closing.entry(character).or_insert(at);
            return false;
        }
        mark == Mark::Reached
    });
    if marks[start] == Mark::Outside {
        closing.clear();
    }
    closing
}

/// Reports the leaks that can be reached from `start`, and under the strict rules the others too.
pub fn check(char_grid: &CharGrid, header: &Header, start: Option<IVec2>, report: &mut Report) {
    let (mut marks, first_space) = mark_cells(char_grid, header, start);
    if let Some(at) = first_space {
        let message = "the player can reach a space inside the map; such spaces are floor";
        let finding = Finding::new(Code::EnclosedSpace, message, "write `0` for floor");
        report.warning_or_strict_error(finding.at(char_grid.span(at)));
    }

    for (at, side) in openings(&mut marks, Mark::Reached, is_outside) {
        let message = format!("the map is open: from this cell the player walks out to the {side}");
        let finding = Finding::new(Code::OpenMap, message, "close the gap with `1`");
        report.error(finding.at(char_grid.span(at)));
    }
    if report.is_strict() {
        let is_void = |mark| is_outside(mark) || mark == Some(Mark::Space);
        for (at, side) in openings(&mut marks, Mark::Floor, is_void) {
            let message = format!("the map is open: this floor has no wall to the {side}");
            let help = "walls must surround all floor, even where the player cannot go";
            report.error(Finding::new(Code::OpenMap, message, help).at(char_grid.span(at)));
        }
    }
}

/// Returns one cell of each run of `inside` cells that border a cell that `is_void`, with the name
/// of its open side.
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

/// Breadth-first flood fill: sets `mark` on each cell that `enter` accepts, starting from `seeds`.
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
