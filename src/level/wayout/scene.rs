//! Reads the scene of a Wayout level of format 2: its pictures, heights and lights. The `.cfg`'s
//! scene lines and the `.map` are rewritten as one `.cub` file, whose diagnostics are traced back.

use std::collections::BTreeSet;

use super::config::without_comment;
use super::format_2::{Settings, key_of};
use crate::files::diagnostic::{Finding, Report, Severity};
use crate::files::text::{Line, Span, first_word};
use crate::files::{Assets, Code, Rules, quoted, text};
use crate::level::CubLevel;
use crate::level::cub::{self, picture_search::PictureSearch};

/// Indices of the two files' reports.
const CONFIG: usize = 0;
const MAP: usize = 1;

/// The text of a `.cub` file, and where each of its lines came from.
#[derive(Default)]
struct CubText {
    text: String,
    /// For each line, its file's index and its number there. `None` for a line that was added.
    origins: Vec<Option<(usize, usize)>>,
}

impl CubText {
    fn push(&mut self, text: &str, origin: Option<(usize, usize)>) {
        self.text.extend([text, "\n"]);
        self.origins.push(origin);
    }

    /// Adds a line of the `.cfg`. Its characters keep their columns.
    fn push_config(&mut self, line: &Line) {
        let text = without_comment(line.text).replacen(':', " ", 1);
        self.push(&text, Some((CONFIG, line.number)));
    }
}

/// Reads the scene. `marks` has the map characters of a wall, the player and the exit, and `start`
/// the position of the player's. Returns `None` if an error was reported.
pub fn read(
    settings: &Settings,
    rows: &[Line],
    (marks, start): ([char; 3], glam::IVec2),
    (search, files): (Option<PictureSearch>, &Assets),
    reports: &mut [Report; 2],
) -> Option<CubLevel> {
    let mut cub = CubText::default();
    cub.push("format 2", None);
    cub.push(&format!("theme {}", settings.decor.theme), None);
    for line in &settings.scene_lines.header {
        cub.push_config(line);
    }
    let declared = declared_characters(settings, files);
    let mut unknown = BTreeSet::new();
    let width = rows.iter().map(|row| row.text.chars().count()).max()?;
    let first_row = cub.origins.len() + 1;
    for (row, y) in rows.iter().zip(0..) {
        let cells = row
            .text
            .chars()
            .zip(0..)
            .map(|(character, x)| match character {
                _ if character == marks[0] => '1',
                _ if start.to_array() == [x, y] => 'N',
                _ if marks.contains(&character) || settings.bonus_character == Some(character) => {
                    '0'
                }
                _ if declared.contains(&character) => character,
                _ => {
                    if !matches!(character, ' ' | '.') && unknown.insert(character) {
                        reports[MAP]
                            .warning(undeclared(character).at(Span::of_cell(row.number, x)));
                    }
                    '0'
                }
            });
        let padded = String::from_iter(cells.chain(std::iter::repeat('0')).take(width));
        cub.push(&padded, Some((MAP, row.number)));
    }
    for line in &settings.scene_lines.areas {
        if line.text.contains(':') {
            cub.push_config(line);
        } else {
            cub.push(&line.text.replace('#', "."), Some((CONFIG, line.number)));
        }
    }

    // The strict rules of a `.cub` file are another game's.
    let mut report = Report::new(Rules::Play);
    let map_lines = Some(first_row..first_row + rows.len());
    let level = cub::read_text(&cub.text, map_lines, search, files, &mut report);
    for diagnostic in report.diagnostics() {
        let mut finding = diagnostic.finding.clone();
        let origin = (finding.span).and_then(|span| *cub.origins.get(span.line - 1)?);
        finding.span = finding
            .span
            .zip(origin)
            .map(|(span, (_, line))| Span { line, ..span });
        if finding.code == Code::OpenMap {
            finding.help = "close it with walls".into();
        }
        let own = &mut reports[origin.map_or(CONFIG, |(file, _)| file)];
        match diagnostic.severity {
            Severity::Error => own.error(finding),
            Severity::Warning => own.warning(finding),
        }
    }
    level
}

/// The map characters that the level or its theme makes a wall, a sprite or a grate.
fn declared_characters(settings: &Settings, files: &Assets) -> BTreeSet<char> {
    let paths = [settings.decor.theme, "ornaments"].map(|name| format!("assets/themes/{name}.txt"));
    let theme = paths
        .iter()
        .flat_map(|path| files.layers(path))
        .flat_map(text::lines);
    let own = settings.scene_lines.header.iter();
    let own = own.map(|line| {
        (
            key_of(line),
            line.text.split_once(':').unwrap_or_default().1,
        )
    });
    let declares = |key: &str| {
        ["wall", "sprite", "grate"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(key))
    };
    (own.chain(theme.map(|line| first_word(line.text))))
        .filter(|(key, _)| declares(key))
        .filter_map(|(_, value)| first_word(value).0.parse().ok())
        .collect()
}

fn undeclared(character: char) -> Finding {
    Finding::new(
        Code::UnknownChar,
        format!(
            "{} stands for nothing, and is floor",
            quoted(&character.to_string())
        ),
        "declare it with a `wall:`, `sprite:` or `grate:` line, or write a blank",
    )
}
