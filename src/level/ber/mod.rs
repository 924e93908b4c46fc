//! The `.ber` map format: a grid of walls, coins, exits, enemies and the player.

mod cave;
mod rows;

use std::collections::BTreeSet;

use glam::IVec2;

use super::diagnostic::{Fault, Report, Rules};
use super::{Grid, MAX_SPRITES, UNREACHED, quoted};
pub use cave::{Cave, Tile};

/// Gives a cave unless an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<Cave> {
    let text = super::school_text(bytes, report)?;
    let cave = build(&text, report);
    report.quote(&text);
    cave.filter(|_| report.is_ok())
}

/// Reads a map that is not in a file. Gives the first error, if there is one.
pub fn read_text(text: &str) -> Result<Cave, String> {
    let mut report = Report::new(Rules::Solve);
    read(text.as_bytes(), &mut report).ok_or_else(|| report.first_error())
}

fn build(text: &str, report: &mut Report) -> Option<Cave> {
    let (rows, size) = rows::find(text, report)?;
    let mut cave = Cave {
        tiles: Grid::filled(size, Tile::Wall),
        start: IVec2::ZERO,
        coins: Vec::new(),
        exits: Vec::new(),
        enemies: Vec::new(),
        first_line: rows[0].number,
    };
    let mut players = Vec::new();
    let mut strangers = BTreeSet::new();
    for (row, y) in rows.iter().zip(0..) {
        for (character, x) in row.text.chars().zip(0..) {
            let (at, tile) = (IVec2::new(x, y), Tile::of(character));
            cave.tiles[at] = tile;
            match tile {
                Tile::Coin => cave.coins.push(at),
                Tile::Exit => cave.exits.push(at),
                Tile::Walker | Tile::Ghost => cave.enemies.push(at),
                Tile::Start => players.push(at),
                Tile::Air | Tile::Wall => {}
            }
            if character != tile.character() || matches!(tile, Tile::Walker | Tile::Ghost) {
                let is_new = strangers.insert(character);
                is_new.then(|| report_stranger(character, &cave, at, report));
            }
        }
    }
    check_counts(&cave, &players, report);
    check_border(&cave, report);
    cave.start = *players.first()?;
    (players[1..].iter()).for_each(|&other| cave.tiles[other] = Tile::Air);
    check_reach(&cave, report);
    Some(cave)
}

/// A character that the school's subject does not have.
fn report_stranger(character: char, cave: &Cave, at: IVec2, report: &mut Report) {
    let shown = quoted(&character.to_string());
    let fault = |message| Fault::new("unknown-char", message, "use only 0, 1, C, E and P");
    if cave.tiles[at] == Tile::Wall {
        report.liberty(fault(format!("{shown} is read as a wall")).at(cave.spot(at)));
    } else if "Oocp.#".contains(character) {
        let message = format!("{shown} is an enemy, though it looks like a slip of the keys");
        report.liberty(fault(message).at(cave.spot(at)));
    } else {
        let message = format!("{shown} is an enemy, and the mandatory rules have none");
        report.strict_error(fault(message).at(cave.spot(at)));
    }
}

fn check_counts(cave: &Cave, players: &[IVec2], report: &mut Report) {
    let lacking = |code, what, letter| {
        let help = format!("put a capital {letter} in place of a 0");
        Fault::new(code, format!("the map has no {what}"), help)
    };
    match *players {
        [] => report.error(lacking("no-player", "player", 'P')),
        [_] => {}
        [_, second, ..] => {
            let message = "here is a second player, and only the first counts";
            report
                .liberty(Fault::new("many-players", message, "leave one P").at(cave.spot(second)));
        }
    }
    match cave.exits[..] {
        [] => report.error(lacking("no-exit", "exit", 'E')),
        [_] => {}
        [_, second, ..] => report.strict_error(
            Fault::new("many-exits", "here is a second exit", "leave one E").at(cave.spot(second)),
        ),
    }
    if cave.coins.is_empty() {
        report.liberty(lacking("no-coin", "coin", 'C'));
    }
    for (what, places) in [
        ("coins", &cave.coins),
        ("exits", &cave.exits),
        ("enemies", &cave.enemies),
    ] {
        if let Some(&over) = places.get(MAX_SPRITES) {
            let message = format!("the map passes the limit of {MAX_SPRITES} {what}");
            report.error(Fault::new("too-large", message, "use fewer").at(cave.spot(over)));
        }
    }
}

fn check_border(cave: &Cave, report: &mut Report) {
    let mut positions = cave.tiles.positions();
    if let Some(at) = positions.find(|&at| cave.tiles.is_at_the_edge(at) && !cave.is_wall(at)) {
        let message = "the border is open here; all outside the map is wall";
        report.liberty(Fault::new("open-map", message, "close it with a 1").at(cave.spot(at)));
    }
}

fn check_reach(cave: &Cave, report: &mut Report) {
    let steps = (cave.tiles).steps_from([cave.start], |_, tile| tile != Tile::Wall);
    let is_cut_off = |at: &&IVec2| steps[**at] == UNREACHED;
    let mut cut_off = |code, what, at: &IVec2| {
        let message = format!("walls cut this {what} off from the player");
        report.dead_end(Fault::new(code, message, "open a way to it").at(cave.spot(*at)));
    };
    for coin in cave.coins.iter().filter(is_cut_off) {
        cut_off("unreachable-coin", "coin", coin);
    }
    if let Some(exit) = cave.exits.first()
        && cave.exits.iter().all(|exit| is_cut_off(&exit))
    {
        cut_off("unreachable-exit", "exit", exit);
    }
}

#[cfg(test)]
mod tests;
