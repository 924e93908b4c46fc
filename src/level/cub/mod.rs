//! Parses and checks the Maze's `.cub` scene format, from the 42 school's cub3D project: a header
//! of keys, and a grid of characters.

mod aliases;
mod area_grid;
mod areas;
mod char_grid;
mod enclosure;
mod format;
mod guess;
mod header;
mod items;
mod keys;
mod legend;
mod lights;
mod options;
mod painting;
mod picture_fallback;
pub(super) mod picture_search;
mod reach;
mod regions;
mod rows;
mod surfaces;
mod texture_loader;
mod tiles;
mod values;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use glam::{IVec2, UVec2};

use super::{Cell, Map, SpriteLook};
use crate::files::diagnostic::{Finding, Report};
use crate::files::limits::{MAX_GRID_SIDE, MAX_HEADER_LINES};
use crate::files::text::Line;
use crate::files::{Assets, Code, Rules, builtin, printable, text};
use area_grid::{AreaGrid, AreaRows};
use areas::AreaBuilder;
use char_grid::CharGrid;
use header::Header;
pub use items::{Item, Lock, MazeStyle, SECRET_DOOR};
use keys::Key;
pub use painting::{Mover, PaintEffects, PropRole, Stops, THRONE_REACH};
use picture_search::PictureSearch;
pub use reach::Reachability;
use texture_loader::TextureLoader;

/// The ambient light of a painted level that has no `ambient` or `sun` line.
const PAINTED_AMBIENT: [u8; 3] = [200; 3];

/// A parsed `.cub` scene, with its pictures loaded.
#[derive(Clone, Debug)]
pub struct CubLevel {
    pub title: Option<String>,
    /// The window size that the `R` line asks for, in pixels.
    pub window_size: Option<UVec2>,
    /// The player's starting cell.
    pub start: IVec2,
    /// The player's starting direction, in degrees clockwise from north.
    pub heading: f64,
    pub map: Arc<Map>,
    /// The props and items, sorted in reading order of their cells.
    pub props: Vec<Prop>,
    /// Whether the scene has a goal crystal. It is cached because menus ask on every tick.
    pub has_goal: bool,
    /// The style that the `L` line sets. Without one, the scene has no items, locks or secret
    /// doors.
    pub style: Option<MazeStyle>,
    /// The key that each of the map's kinds of door needs, if any.
    pub locks: Vec<Option<Lock>>,
    /// The bridges and lifts, in the reading order of their first cells.
    pub movers: Vec<Mover>,
    /// The sprites of paint. `None` unless the style is [`MazeStyle::Painted`].
    pub effects: Option<PaintEffects>,
    /// Canonical paths of the files that its pictures came from.
    pub picture_files: Vec<PathBuf>,
    /// Path of the next level in a numbered series, if that file exists.
    pub next: Option<PathBuf>,
}

impl CubLevel {
    /// Returns the index among the props and the kind of the item in `cell`.
    pub fn item_at(&self, cell: IVec2) -> Option<(usize, Item)> {
        let place_of = |prop: &Prop| (prop.cell.y, prop.cell.x);
        let place = (self.props)
            .binary_search_by_key(&(cell.y, cell.x), place_of)
            .ok()?;
        Some((place, self.props[place].item?))
    }

    /// Returns the props within `reach` columns and rows of `centre`, with their indices, in reading
    /// order.
    pub fn props_around(&self, centre: IVec2, reach: i32) -> impl Iterator<Item = (usize, &Prop)> {
        (centre.y - reach..=centre.y + reach).flat_map(move |y| {
            let place_of = |prop: &Prop| (prop.cell.y, prop.cell.x);
            let first = self
                .props
                .partition_point(|prop| place_of(prop) < (y, centre.x - reach));
            (first..)
                .zip(&self.props[first..])
                .take_while(move |(_, prop)| place_of(prop) <= (y, centre.x + reach))
        })
    }

    /// Returns the role of the prop in `cell`.
    pub fn role_at(&self, cell: IVec2) -> Option<PropRole> {
        self.props_around(cell, 0).next()?.1.role
    }

    /// Returns the index in `movers` of the bridge or lift that `cell` is part of.
    pub fn mover_at(&self, cell: IVec2) -> Option<usize> {
        let area = self.map.area_index(cell);
        (self.movers.iter()).position(|mover| self.map.area_index(mover.cell) == area)
    }

    /// Returns the cells that hold `item`.
    pub fn cells_of(&self, item: Item) -> impl Iterator<Item = IVec2> {
        let props = self.props.iter();
        props.filter_map(move |one| (one.item == Some(item)).then_some(one.cell))
    }

    /// Returns the key that `cell` needs, if it is a locked door.
    pub fn lock_of(&self, cell: Cell) -> Option<Lock> {
        match cell {
            Cell::Door(kind, _) => self.locks[usize::from(kind)],
            _ => None,
        }
    }
}

/// A billboard sprite that stands in the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub cell: IVec2,
    pub look: SpriteLook,
    /// What picking it up gives, or `None` for a decoration.
    pub item: Option<Item>,
    /// What it does in a painted level. An item has none.
    pub role: Option<PropRole>,
}

impl Prop {
    /// Whether any of the props is the goal crystal.
    pub fn contains_goal(props: &[Self]) -> bool {
        props.iter().any(|one| one.item == Some(Item::Goal))
    }
}

/// Parses a `.cub` file. Returns `None` if an error was reported. `search` finds its picture files;
/// without one, only built-in pictures can be used.
pub fn read(
    bytes: &[u8],
    search: Option<PictureSearch>,
    files: &Assets,
    report: &mut Report,
) -> Option<CubLevel> {
    let text = super::decode_school_text(bytes, report)?;
    read_text(&text, None, search, files, report)
}

/// Like [`read`], for decoded text. `map_lines` has the line numbers of the map's rows, if they are
/// known and so need not be told from the header by their look.
pub fn read_text(
    text: &str,
    map_lines: Option<Range<usize>>,
    search: Option<PictureSearch>,
    files: &Assets,
    report: &mut Report,
) -> Option<CubLevel> {
    let level = meaningful_lines(text, report)
        .and_then(|lines| build(text, lines, map_lines, search, files, report));
    report.attach_excerpts(text);
    level.filter(|_| report.is_ok())
}

/// Checks a mod's text for the theme file `name`, by reading a map that uses every character that
/// it defines. Returns the first finding in the theme's own lines.
pub fn check_theme(name: &str, theme: &str, files: &Assets) -> Option<Finding> {
    let defined = text::lines(theme).filter_map(|line| header::defined_character(line.text));
    let row: String = defined.chain(['D']).flat_map(|one| [one, '1']).collect();
    let wall = "1".repeat(row.chars().count() + 3);
    let mut report = Report::new(Rules::Play);
    // The stock theme supplies the format and the named pictures that the mod's lines may rely on.
    let stock = if builtin::THEMES.contains(&name) {
        name
    } else {
        "keep"
    };
    let style = if name == "maze-paint" {
        "format 2\nL 3\n"
    } else {
        ""
    };
    let scene = format!("{theme}\ntheme {stock}\n{style}{wall}\n1N1{row}\n{wall}\nareas\n.");
    read(scene.as_bytes(), None, files, &mut report);
    let length = text::lines(theme).count();
    let mut findings = report.diagnostics().iter().map(|one| &one.finding);
    (findings.find(|finding| finding.span.is_some_and(|span| span.line <= length))).cloned()
}

/// Returns the lines that are neither blank nor comments, or `None` if there are none or too many.
fn meaningful_lines<'a>(text: &'a str, report: &mut Report) -> Option<Vec<Line<'a>>> {
    let mut lines = Vec::new();
    let mut first_comment = None;
    let mut max_lines = MAX_GRID_SIDE + MAX_HEADER_LINES;
    for line in text::lines(text) {
        if area_grid::is_heading(line.text) {
            max_lines = 2 * MAX_GRID_SIDE + MAX_HEADER_LINES;
        }
        match line.text.trim_start().chars().next() {
            None => {}
            Some('#') => first_comment = first_comment.or(Some(line)),
            Some(_) if lines.len() < max_lines => lines.push(line),
            Some(_) => {
                let message = format!(
                    "the file passes the limit of {MAX_GRID_SIDE} map rows and \
                     {MAX_HEADER_LINES} header lines"
                );
                report.error(
                    Finding::new(Code::TooLarge, message, "shorten it").at(line.trimmed_span()),
                );
                return None;
            }
        }
    }
    if let Some(line) = first_comment {
        let finding = Finding::new(
            Code::Comment,
            "comments are not allowed",
            "remove every `#` line",
        );
        report.strict_error(finding.at(line.trimmed_span()));
    }
    if lines.is_empty() {
        report.error(Finding::new(
            Code::Empty,
            "the file is empty",
            "write a header, such as `theme keep`, and a map of `1` (wall), `0` (floor) and one `N`",
        ));
        return None;
    }
    Some(lines)
}

/// Builds the level. Steps go on after an error where they can, so that one run reports everything.
fn build<'a>(
    text: &'a str,
    mut lines: Vec<Line<'a>>,
    map_lines: Option<Range<usize>>,
    search: Option<PictureSearch>,
    files: &Assets,
    report: &mut Report,
) -> Option<CubLevel> {
    let is_format_2 = format::is_format_2(&lines, files);
    let area_rows = is_format_2
        .then(|| AreaRows::take(&mut lines, files, report))
        .flatten();
    let (mut header, rest) = Header::take_keys(lines, is_format_2, files, report)?;
    let rows = header.take_other_lines(&rest, map_lines, report);
    if let Some(area_rows) = area_rows.as_ref().filter(|_| rows.is_empty()) {
        let help = "put the map first, and `areas` with its grid after it";
        let finding = Finding::new(Code::NoMap, "no map comes before `areas`", help);
        report.error(finding.at(area_rows.heading.trimmed_span()));
        return None;
    }
    if header.lines().is_empty() && !report.is_strict() {
        header.use_default_theme(files, report);
    }
    let char_grid = CharGrid::lay_out(rows, &header, report);
    let start = char_grid
        .as_ref()
        .and_then(|char_grid| char_grid.start(report));

    let mut textures = TextureLoader::new(search, files);
    let faces = surfaces::faces(&header, &mut textures, report);
    let mut floor = surfaces::floor(&header, &mut textures, report);
    let mut overhead = surfaces::overhead(&header, &mut textures, report);
    if matches!(header.style, Some(MazeStyle::Grey | MazeStyle::Dizzy)) {
        (floor, overhead.ceiling) = surfaces::with_gradients(floor, overhead.ceiling);
    }
    let ambient = header.parsed(Key::Ambient, values::colour, report);
    let sun = header.parsed(Key::Sun, values::sun, report);
    let fog = header.optional(Key::Fog, values::fog, report);
    let window_size = header.optional(Key::Resolution, values::window_size, report);

    let char_grid = char_grid?;
    let start_cell = start.map(|(cell, _)| cell);
    if !report.is_strict() {
        guess::characters(&char_grid, &mut header, start_cell, report);
    }
    enclosure::check(&char_grid, &header, start_cell, report);
    let mut resolved = legend::resolve_cells(&char_grid, &header, &mut textures, report)?;
    let mut walls = vec![faces.unwrap_or_default()];
    walls.extend(resolved.walls.iter().map(|&picture| [picture; 4]));
    let size = char_grid.size();
    let fog =
        fog.unwrap_or_else(|| surfaces::default_fog(floor, overhead.ceiling, size, &textures));

    let area_grid = match area_rows {
        Some(rows) => rows.lay_out(text, size, &header, report),
        None => {
            areas::report_missing_grid(&header, report);
            AreaGrid::default()
        }
    };
    let mut builder = AreaBuilder {
        header: &header,
        floor,
        overhead,
        textures: &mut textures,
        report,
    };
    let (areas, movers) = builder.build(&area_grid, &mut walls);
    tiles::check_named(&header, &textures, report);
    let (start, heading) = faces.and(start)?;

    let default_area = areas[0];
    let mut map = Map {
        areas,
        walls,
        doors: resolved.doors,
        grates: resolved.grates,
        ..Map::flat(resolved.grid, default_area, fog)
    };
    areas::place(&mut map, area_grid, &char_grid, report);
    let lamps = lights::place_fixtures(
        &resolved.fixtures,
        &mut resolved.props,
        &map,
        &char_grid,
        report,
    );
    map.needs_paint = header.style == Some(MazeStyle::Painted);
    // Paint is part of the light map, so a painted level is always lit.
    let ambient = ambient.or((map.needs_paint && sun.is_none()).then_some(PAINTED_AMBIENT));
    map.lighting = lights::lighting(ambient, sun, lamps, &map);
    let picture_files = textures.files().collect();
    textures.move_into(&mut map);
    let level = CubLevel {
        title: header.get(Key::Title).map(|entry| printable(entry.value)),
        window_size,
        start,
        heading,
        has_goal: Prop::contains_goal(&resolved.props),
        props: resolved.props,
        style: header.style,
        locks: resolved.locks,
        movers,
        effects: resolved.effects,
        picture_files,
        next: None,
        map: Arc::new(map),
    };
    reach::check(&level, &char_grid, report);
    Some(level)
}

#[cfg(test)]
mod format_2_tests;
#[cfg(test)]
mod guess_tests;
#[cfg(test)]
mod tests;
