//! Maze `.cub` scenes: guesses what a map character is from where it stands, if the header does not
//! say.
//!
//! The first rule that applies counts: a character that closes the map is a wall, one that always
//! stands between two opposite walls is a door, and any other is a sprite. Each gets one warning.

use std::collections::BTreeMap;

use glam::IVec2;

use super::char_grid::CharGrid;
use super::header::Header;
use super::keys::{Entry, Form, Key, Kind};
use super::{Item, SECRET_DOOR, enclosure, items, options};
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;

/// Where a character stands, over the whole map.
struct Placement {
    /// Its first cell in reading order.
    first: IVec2,
    is_always_between_walls: bool,
    /// The start of the first run of two or more that reaches from wall to wall.
    run: Option<IVec2>,
}

/// Records in `header` the characters that are taken for walls or doors, and reports each guess.
pub fn characters(
    char_grid: &CharGrid,
    header: &mut Header,
    start: Option<IVec2>,
    report: &mut Report,
) {
    let mut cells = char_grid.characters.cells().iter();
    if !cells.any(|&character| is_uncertain(character, header)) {
        return;
    }
    if let Some(start) = start {
        let is_candidate = |character| is_uncertain(character, header);
        for (character, at) in enclosure::closing_characters(char_grid, header, start, is_candidate)
        {
            header.guess(character, Kind::Wall);
            let help = declaration_help(Kind::Wall, character, header);
            let finding = warning(character, "closes the map, and is read as a wall", help);
            report.warning(finding.at(char_grid.span(at)));
        }
    }
    let mut placements = Vec::from_iter(placements(char_grid, header));
    placements.sort_by_key(|(_, placement)| (placement.first.y, placement.first.x));
    for (character, placement) in placements {
        let has_picture = header.get(Key::Character(character)).is_some();
        let (cause, kind, at) = match placement.run {
            // A `2` with no header line is resolved cell by cell, later.
            _ if character == '2' && !has_picture => continue,
            _ if placement.is_always_between_walls && !has_picture => {
                header.guess(character, Kind::Door);
                let cause = "always stands between two walls, and is read as a door";
                (cause, Kind::Door, placement.first)
            }
            Some(run) => {
                let cause = "stands in a run from wall to wall, but is read as a sprite";
                (cause, Kind::Wall, run)
            }
            None if has_picture => continue,
            None => {
                let cause = "has no meaning here, and is shown as a stand-in sprite";
                (cause, Kind::Sprite, placement.first)
            }
        };
        let finding = warning(character, cause, declaration_help(kind, character, header));
        report.warning(finding.at(char_grid.span(at)));
    }
}

/// Whether no line says if `character` is a wall, a door or a sprite.
fn is_uncertain(character: char, header: &Header) -> bool {
    if matches!(character, '0' | '1' | ' ' | 'N' | 'S' | 'E' | 'W' | 'D') {
        return false;
    }
    let is_of_the_maze = character == SECRET_DOOR || Item::of(character).is_some();
    if header.style.is_some() && is_of_the_maze {
        return false;
    }
    match header.get(Key::Character(character)) {
        Some(entry) => is_bare_picture(entry),
        None => character != '2' || header.get(Key::Sprite).is_none(),
    }
}

/// Whether the line is `X picture` with no option, which other programs also write for walls.
fn is_bare_picture(entry: &Entry) -> bool {
    entry.form == Form::Short
        && options::sprite(entry).is_ok_and(|sprite| sprite.picture == entry.value)
}

/// Returns the placement of each uncertain character that has not been guessed to be a wall.
fn placements(char_grid: &CharGrid, header: &Header) -> BTreeMap<char, Placement> {
    let grid = &char_grid.characters;
    let is_wall = |at| grid.get(at).is_some_and(|one| header.is_wall(one));
    // Measure only from a cell that follows a wall, so that each run is scanned once.
    let run_length = |first: IVec2, step: IVec2| {
        if !is_wall(first - step) {
            return None;
        }
        let length = (1..).find(|&n| grid.get(first + n * step) != Some(grid[first]))?;
        is_wall(first + length * step).then_some(length)
    };
    let mut placements = BTreeMap::new();
    for (at, &character) in grid.positions().zip(grid.cells()) {
        if !is_uncertain(character, header) || header.is_wall(character) {
            continue;
        }
        let placement = placements.entry(character).or_insert(Placement {
            first: at,
            is_always_between_walls: true,
            run: None,
        });
        let lengths = IVec2::AXES.map(|step| run_length(at, step));
        placement.is_always_between_walls &= lengths.contains(&Some(1));
        if lengths.iter().flatten().any(|&length| length > 1) {
            placement.run.get_or_insert(at);
        }
    }
    placements
}

fn warning(character: char, cause: &str, help: String) -> Finding {
    let message = format!("{} {cause}", quoted(&character.to_string()));
    Finding::new(Code::UnknownChar, message, help)
}

/// Returns a warning's help text: the header line that makes `character` a `kind`, and the likely
/// alternative.
fn declaration_help(kind: Kind, character: char, header: &Header) -> String {
    if character == '#' {
        return "write `1` for a wall, or `D` for a door".into();
    }
    let own_line = header.get(Key::Character(character));
    let picture = own_line.map_or("PICTURE", |entry| entry.value);
    let line = |kind: Kind| quoted(&format!("{} {character} {picture}", kind.name()));
    let verb = match own_line {
        Some(_) => "change its line to",
        None => "add the line",
    };
    let is_of_the_maze = Item::of(character).is_some() || items::is_door(character);
    match kind {
        Kind::Door | Kind::Sprite if is_of_the_maze => format!(
            "add the line `L 1` for the Maze's doors and items, or {}",
            line(kind)
        ),
        Kind::Sprite => format!("write `0` for floor, or {verb} {}", line(kind)),
        Kind::Wall if header.is_wall(character) => format!("{verb} {}", line(kind)),
        _ => format!("{verb} {}, or {}", line(kind), line(Kind::Sprite)),
    }
}
