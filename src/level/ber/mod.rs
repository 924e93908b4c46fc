//! Parses and checks the platformer's `.ber` map format: a grid of walls, coins, exits, enemies and
//! the player, below an optional header that may declare more kinds of tile.

mod cave;
mod guess;
mod header;
mod pieces;
mod rows;
mod tile;

use std::collections::BTreeSet;

use glam::IVec2;

use super::{Grid, UNREACHED};
use crate::files::diagnostic::{Finding, Report, Rules};
use crate::files::{Code, MAX_SPRITES, printable, quoted};
pub use cave::Cave;
use guess::Dialect;
pub use header::{Header, Theme};
pub use pieces::{Pieces, Raft};
pub use tile::{GATE_GROUPS, Tile};

/// A `.ber` file that has been read.
pub struct BerLevel {
    pub cave: Cave,
    /// Path of the next level in a numbered series, if that file exists.
    pub next: Option<std::path::PathBuf>,
}

/// Parses a `.ber` file. Returns `None` if an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<Cave> {
    let text = super::decode_school_text(bytes, report)?;
    let mut header = Header::read(&text, report);
    let dialect = if report.is_strict() {
        Dialect::plain(&header)
    } else {
        Dialect::guess(&text, &header, report)
    };
    if let Some(line) = dialect.title {
        header.title = Some(printable(line.text.trim()));
    }
    // A map is not checked against a legend that is wrong.
    let cave = (report.is_strict() || report.is_ok())
        .then(|| build(&text, dialect, header, report))
        .flatten();
    report.attach_excerpts(&text);
    cave.filter(|_| report.is_ok())
}

/// Parses a built-in map or one from a replay, or returns the first error. No dialect is guessed,
/// so the output of [`Cave::rows`] always parses back to the same tiles.
pub fn read_text(text: &str) -> Result<Cave, String> {
    let mut report = Report::new(Rules::Solve);
    let header = Header::read(text, &mut report);
    let cave = build(text, Dialect::plain(&header), header, &mut report);
    cave.filter(|_| report.is_ok())
        .ok_or_else(|| report.first_error())
}

fn build<'a>(
    text: &'a str,
    dialect: Dialect<'a>,
    header: Header,
    report: &mut Report,
) -> Option<Cave> {
    let (rows, size) = rows::find(text, dialect, report)?;
    let mut cave = Cave {
        header,
        tiles: Grid::filled(size, Tile::Wall),
        start: IVec2::ZERO,
        coins: Vec::new(),
        exits: Vec::new(),
        enemies: Vec::new(),
        pieces: None,
        first_line: rows[0].number,
    };
    let mut players = Vec::new();
    let mut unknown_characters = BTreeSet::new();
    for (row, y) in rows.iter().zip(0..) {
        for (character, x) in dialect.characters(row.text).zip(0..) {
            let declared = cave.header.legend.get(&character).copied();
            let (at, tile) = (IVec2::new(x, y), declared.unwrap_or(Tile::of(character)));
            cave.tiles[at] = tile;
            match tile {
                Tile::Coin => cave.coins.push(at),
                Tile::Exit => cave.exits.push(at),
                Tile::Start => players.push(at),
                _ if tile.is_enemy() => cave.enemies.push(at),
                _ => {}
            }
            if declared.is_none() && (Some(character) != tile.character() || tile.is_enemy()) {
                let is_new = unknown_characters.insert(character);
                if is_new {
                    report_unknown_character(character, &cave, at, report);
                }
            }
        }
    }
    check_counts(&cave, &players, report);
    check_border(&cave, report);
    cave.start = *players.first()?;
    for &other in &players[1..] {
        cave.tiles[other] = Tile::Air;
    }
    check_reach(&cave, report);
    cave.pieces = Pieces::find(&cave, report);
    Some(cave)
}

/// Reports a character that the 42 school's mandatory format does not have.
fn report_unknown_character(character: char, cave: &Cave, at: IVec2, report: &mut Report) {
    let shown = quoted(&character.to_string());
    let finding = |message| Finding::new(Code::UnknownChar, message, "use only 0, 1, C, E and P");
    if cave.tiles[at] == Tile::Wall {
        report.warning_or_strict_error(
            finding(format!("{shown} is read as a wall")).at(cave.span(at)),
        );
    } else if !cave.header.legend.is_empty() && !"W~".contains(character) && !report.is_strict() {
        let message = format!("no `tile` line declares {shown}, so it is read as a crab");
        let help = "declare it in the header, or write `W` for a crab";
        report.warning(Finding::new(Code::UnknownChar, message, help).at(cave.span(at)));
    } else if "Oocp.#".contains(character) {
        let message = format!("{shown} is an enemy, though it looks like a slip of the keys");
        report.warning_or_strict_error(finding(message).at(cave.span(at)));
    } else if cave.tiles[at] == Tile::Walker && !character.is_alphabetic() && !report.is_strict() {
        let message = format!("{shown} is not a letter, and is read as a crab");
        let help = "write `W` for a crab, `1` for wall or `0` for air";
        report.warning(Finding::new(Code::UnknownChar, message, help).at(cave.span(at)));
    } else {
        let message = format!("{shown} is an enemy, and the mandatory rules have none");
        report.strict_error(finding(message).at(cave.span(at)));
    }
}

/// Checks the numbers of players, exits, coins and enemies.
fn check_counts(cave: &Cave, players: &[IVec2], report: &mut Report) {
    let lacking = |code, what, letter| {
        let help = format!("put a capital {letter} in place of a 0");
        Finding::new(code, format!("the map has no {what}"), help)
    };
    match *players {
        [] => report.error(lacking(Code::NoPlayer, "player", 'P')),
        [_] => {}
        [_, second, ..] => {
            let message = "here is a second player, and only the first counts";
            report.warning_or_strict_error(
                Finding::new(Code::ManyPlayers, message, "leave one P").at(cave.span(second)),
            );
        }
    }
    match cave.exits[..] {
        [] => report.error(lacking(Code::NoExit, "exit", 'E')),
        [_] => {}
        [_, second, ..] => report.strict_error(
            Finding::new(Code::ManyExits, "here is a second exit", "leave one E")
                .at(cave.span(second)),
        ),
    }
    if cave.coins.is_empty() {
        report.warning_or_strict_error(lacking(Code::NoCoin, "coin", 'C'));
    }
    for (what, places) in [
        ("coins", &cave.coins),
        ("exits", &cave.exits),
        ("enemies", &cave.enemies),
    ] {
        if let Some(&over) = places.get(MAX_SPRITES) {
            let message = format!("the map passes the limit of {MAX_SPRITES} {what}");
            report.error(Finding::new(Code::TooLarge, message, "use fewer").at(cave.span(over)));
        }
    }
}

fn check_border(cave: &Cave, report: &mut Report) {
    let mut positions = cave.tiles.positions();
    if let Some(at) = positions.find(|&at| cave.tiles.is_on_edge(at) && !cave.is_wall(at)) {
        let message = "the border is open here; all outside the map is wall";
        report.warning_or_strict_error(
            Finding::new(Code::OpenMap, message, "close it with a 1").at(cave.span(at)),
        );
    }
}

/// Reports coins and exits that walls cut off from the start. Gravity is ignored.
fn check_reach(cave: &Cave, report: &mut Report) {
    let steps = (cave.tiles).steps_from([cave.start], |_, tile| tile != Tile::Wall);
    let is_cut_off = |at: &&IVec2| steps[**at] == UNREACHED;
    let mut cut_off = |code, what, at: &IVec2| {
        let message = format!("walls cut this {what} off from the player");
        report.unreachable_goal(Finding::new(code, message, "open a way to it").at(cave.span(*at)));
    };
    for coin in cave.coins.iter().filter(is_cut_off) {
        cut_off(Code::UnreachableCoin, "coin", coin);
    }
    if let Some(exit) = cave.exits.first()
        && cave.exits.iter().all(|exit| is_cut_off(&exit))
    {
        cut_off(Code::UnreachableExit, "exit", exit);
    }
}

#[cfg(test)]
mod tests;
