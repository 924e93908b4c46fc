//! The `.cub` scene format: a header of keys, and a grid of characters.

mod enclosure;
mod furnish;
mod header;
mod plan;
mod quest;
mod reach;
mod surfaces;
mod values;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::{IVec2, UVec2};

use super::diagnostic::{Fault, Report};
use super::limits::{MAX_GRID_SIDE, MAX_HEADER_LINES};
use super::picture::Gallery;
use super::text::{self, Line};
use super::{Cell, Files, Rules, Scenery, SpriteLook, printable};
use header::{Header, Key};
use plan::Plan;
pub use quest::{Item, Lock, Look, SECRET_DOOR};
pub use reach::Reach;

#[derive(Clone, Debug)]
pub struct CubLevel {
    pub title: Option<String>,
    /// The window that the `R` line asks for, in pixels.
    pub window_size: Option<UVec2>,
    pub start: IVec2,
    /// In compass degrees.
    pub heading: f64,
    pub scenery: Arc<Scenery>,
    /// In reading order.
    pub ornaments: Vec<Ornament>,
    /// Whether a crystal is among them, which menus ask in every tick.
    pub has_goal: bool,
    /// With an `L` line.
    pub look: Option<Look>,
    /// For each of the scenery's kinds of door, the key that it needs.
    pub locks: Vec<Option<Lock>>,
    /// The real paths of the files that its pictures came from.
    pub picture_files: Vec<PathBuf>,
    /// The file of the level that follows it.
    pub next: Option<PathBuf>,
}

impl CubLevel {
    /// The item in `cell`, and its place among the ornaments.
    pub fn item_at(&self, cell: IVec2) -> Option<(usize, Item)> {
        let place_of = |ornament: &Ornament| (ornament.cell.y, ornament.cell.x);
        let place = (self.ornaments)
            .binary_search_by_key(&(cell.y, cell.x), place_of)
            .ok()?;
        Some((place, self.ornaments[place].item?))
    }

    /// The cells that hold `item`.
    pub fn cells_of(&self, item: Item) -> impl Iterator<Item = IVec2> {
        let ornaments = self.ornaments.iter();
        ornaments.filter_map(move |one| (one.item == Some(item)).then_some(one.cell))
    }

    pub fn lock_of(&self, cell: Cell) -> Option<Lock> {
        match cell {
            Cell::Door(kind, _) => self.locks[usize::from(kind)],
            _ => None,
        }
    }
}

/// A sprite that stands in the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ornament {
    pub cell: IVec2,
    pub look: SpriteLook,
    pub item: Option<Item>,
}

impl Ornament {
    pub fn include_a_goal(ornaments: &[Self]) -> bool {
        ornaments.iter().any(|one| one.item == Some(Item::Goal))
    }
}

/// Reads a scene whose pictures are looked for from `folder`. Gives a level unless an error was
/// reported.
pub fn read(
    bytes: &[u8],
    folder: Option<&Path>,
    files: &Files,
    report: &mut Report,
) -> Option<CubLevel> {
    let text = super::school_text(bytes, report)?;
    let level =
        meaningful_lines(&text, report).and_then(|lines| build(lines, folder, files, report));
    report.quote(&text);
    level.filter(|_| report.is_ok())
}

/// The first fault in the header lines of a theme, when a map uses all that they define.
pub fn try_theme(theme: &str, files: &Files) -> Option<Fault> {
    let defined = text::lines(theme).filter_map(|line| header::defined_character(line.text));
    let row: String = defined.chain(['D']).flat_map(|one| [one, '1']).collect();
    let wall = "1".repeat(row.chars().count() + 3);
    let mut report = Report::new(Rules::Play);
    let scene = format!("{theme}\ntheme keep\n{wall}\n1N1{row}\n{wall}");
    read(scene.as_bytes(), None, files, &mut report);
    let length = text::lines(theme).count();
    let mut faults = report.diagnostics().iter().map(|one| &one.fault);
    (faults.find(|fault| fault.spot.is_some_and(|spot| spot.line <= length))).cloned()
}

/// The lines that are neither blank nor comments.
fn meaningful_lines<'a>(text: &'a str, report: &mut Report) -> Option<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    let mut first_comment = None;
    for line in text::lines(text) {
        match line.text.trim_start().chars().next() {
            None => {}
            Some('#') => first_comment = first_comment.or(Some(line)),
            Some(_) if lines.len() < MAX_GRID_SIDE + MAX_HEADER_LINES => lines.push(line),
            Some(_) => {
                let message = format!(
                    "the file passes the limit of {MAX_GRID_SIDE} map rows and \
                     {MAX_HEADER_LINES} header lines"
                );
                report.error(Fault::new("too-large", message, "shorten it").at(line.whole()));
                return None;
            }
        }
    }
    if let Some(line) = first_comment {
        let fault = Fault::new(
            "comment",
            "comments are not allowed",
            "remove every `#` line",
        );
        report.strict_error(fault.at(line.whole()));
    }
    if lines.is_empty() {
        report.error(Fault::new(
            "empty",
            "the file is empty",
            "write a header, such as `theme keep`, and a map of `1` (wall), `0` (floor) and one `N`",
        ));
        return None;
    }
    Some(lines)
}

/// Every step runs even after another has failed, so that all faults are reported in one go.
fn build(
    lines: Vec<Line>,
    folder: Option<&Path>,
    files: &Files,
    report: &mut Report,
) -> Option<CubLevel> {
    let (mut header, rest) = Header::take_keys(lines, files, report)?;
    let rows = header.take_other_lines(rest, report);
    let plan = Plan::lay_out(rows, &header, report);
    let start = plan.as_ref().and_then(|plan| plan.start(report));

    let mut gallery = Gallery::new(folder, files);
    let faces = surfaces::faces(&header, &mut gallery, report);
    let floor = surfaces::floor(&header, &mut gallery, report);
    let ceiling = surfaces::ceiling(&header, &mut gallery, report);
    let fog = header.optional(Key::Fog, values::fog, report);
    let window_size = header.optional(Key::Resolution, values::window_size, report);

    let plan = plan?;
    enclosure::check(&plan, &header, start.map(|(cell, _)| cell), report);
    let furnished = furnish::furnish(&plan, &header, &mut gallery, report)?;
    let (start, heading) = start?;
    let mut walls = vec![faces?];
    walls.extend(furnished.walls.iter().map(|&picture| [picture; 4]));
    let (floor, ceiling) = match header.look {
        Some(_) => surfaces::graded(floor, ceiling),
        None => (floor, ceiling),
    };
    let fog = fog.unwrap_or_else(|| surfaces::haze(floor, ceiling, plan.size(), &gallery));
    let level = CubLevel {
        title: header.get(Key::Title).map(|entry| printable(entry.value)),
        window_size,
        start,
        heading,
        has_goal: Ornament::include_a_goal(&furnished.ornaments),
        ornaments: furnished.ornaments,
        look: header.look,
        locks: furnished.locks,
        picture_files: gallery.files().collect(),
        next: None,
        scenery: Arc::new(Scenery {
            grid: furnished.grid.into(),
            pictures: gallery.into_pictures(),
            walls,
            doors: furnished.doors,
            floor,
            ceiling,
            fog,
            wall_height: 1.0,
            eye_height: 0.5,
            least_view: None,
        }),
    };
    reach::check(&level, &plan, report);
    Some(level)
}

#[cfg(test)]
mod tests;
