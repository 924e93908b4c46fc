//! A Wayout level's `.map`.

use glam::IVec2;

use crate::level::UNREACHED;
use crate::level::diagnostic::{Fault, Report};
use crate::level::text::{self, Line, Spot};
use crate::level::{Grid, MAX_GRID_SIDE, quoted};

/// Gives the walls, the start and the exit.
pub fn read(
    text: &str,
    [wall, player, exit]: [char; 3],
    report: &mut Report,
) -> Option<(Grid<bool>, IVec2, IVec2)> {
    let rows = rows(text, report)?;
    let width = rows.iter().map(|row| row.text.chars().count()).max();
    let mut walls = Grid::filled(
        IVec2::new(width.unwrap_or(0) as i32, rows.len() as i32),
        false,
    );
    for (at, _) in cells(&rows).filter(|&(_, character)| character == wall) {
        walls[at] = true;
    }
    let [start, exit] = [("player", "no-player", player), ("exit", "no-exit", exit)]
        .map(|sought| find(&rows, sought, report));
    let (start, exit) = (start?, exit?);

    let steps = walls.steps_from([start], |_, is_wall| !is_wall);
    if steps[exit] == UNREACHED {
        let fault = Fault::new("unreachable", "walls cut the exit off", "open a way to it");
        report.warning(fault.at(spot(&rows, exit)));
    }
    let open = walls
        .positions()
        .filter(|&at| walls.is_at_the_edge(at))
        .filter(|&at| steps[at] != UNREACHED);
    if let Some(at) = open.min_by_key(|&at| steps[at]) {
        let message = "the map is open here, and its edge will stop the player unseen";
        report.warning(Fault::new("open-map", message, "close it with walls").at(spot(&rows, at)));
    }
    Some((walls, start, exit))
}

/// Without the blank lines around the map, or the blanks that its rows end in.
fn rows<'a>(text: &'a str, report: &mut Report) -> Option<Vec<Line<'a>>> {
    let mut rows = Vec::new();
    for line in text::map_rows(text) {
        if rows.len() == MAX_GRID_SIDE || line.text.chars().nth(MAX_GRID_SIDE).is_some() {
            let message = format!("the map passes the limit of {0}x{0} cells", MAX_GRID_SIDE);
            report.error(Fault::new("too-large", message, "make the map smaller").at(line.whole()));
            return None;
        }
        rows.push(line);
    }
    Some(rows)
}

fn cells(rows: &[Line]) -> impl Iterator<Item = (IVec2, char)> {
    rows.iter().zip(0..).flat_map(|(row, y)| {
        (row.text.chars().zip(0..)).map(move |(character, x)| (IVec2::new(x, y), character))
    })
}

fn spot(rows: &[Line], at: IVec2) -> Spot {
    Spot::of_cell(rows[at.y as usize].number, at.x)
}

/// The last cell that holds a character.
fn find(
    rows: &[Line],
    (what, code, sought): (&str, &'static str, char),
    report: &mut Report,
) -> Option<IVec2> {
    let shown = quoted(&sought.to_string());
    let mut places = cells(rows)
        .filter(|&(_, one)| one == sought)
        .map(|(at, _)| at);
    let Some(first) = places.next() else {
        let help = format!("put a {shown} on a floor cell");
        report.error(Fault::new(code, format!("the map has no {what}"), help));
        return None;
    };
    let last = places.last();
    if last.is_some() {
        let message = format!("this {what} is ignored, since the last {shown} counts");
        report.warning(Fault::new("repeated-mark", message, "leave one").at(spot(rows, first)));
    }
    last.or(Some(first))
}
