//! Reads Wayout's levels. Each is a pair of files of one name: a `.cfg` of `key:value` lines, and a
//! `.map` of characters.

mod config;
mod course;
mod format_2;
mod map;
mod reach;
mod rules;
mod scene;
pub mod terrain;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::CubLevel;
use super::cub::picture_search::PictureSearch;
use crate::files::diagnostic::{Finding, Report};
use crate::files::folder_index::FolderIndex;
use crate::files::{Assets, Code, file, quoted, series};
pub use config::Measures;
pub use course::{Course, MAX_BONUSES};
pub use rules::{CourseRules, Decor, Hazards};
pub use terrain::Terrain;

/// The extensions of a level's two files.
pub const EXTENSIONS: [&str; 2] = ["cfg", "map"];
/// The highest level number that the original game can reach.
const LAST_NUMBER: u32 = 99;

/// What the two texts of a level describe.
#[derive(Clone, Debug)]
pub struct Contents {
    pub course: Course,
    /// The pictures and lights of a level of format 2, and what is to be added to them.
    pub scene: Option<(Arc<CubLevel>, Decor)>,
}

/// A Wayout level that was read from files.
#[derive(Clone, Debug)]
pub struct WayoutLevel {
    pub contents: Contents,
    /// Paths of its `.cfg` and its `.map`.
    pub files: [PathBuf; 2],
    /// The number that its file name ends in.
    pub number: Option<u32>,
    /// Path of the next level's `.cfg`, unless this is the last.
    pub next: Option<PathBuf>,
}

/// Reads a level, given the path of either of its files. `assets` supplies the built-in themes and
/// pictures. Returns `None` if an error was reported.
pub fn read(
    path: &Path,
    folders: &FolderIndex,
    assets: &Assets,
    report: &mut Report,
) -> Option<WayoutLevel> {
    let files = EXTENSIONS.map(|extension| {
        let named = file::with_extension(path, extension);
        folders.find(&named).unwrap_or(named)
    });
    let mut reports = [(); 2].map(|()| report.for_another_file());
    let [config, map] = [0, 1].map(|one| text_of(&files[one], &mut reports[one]));
    let search = path
        .parent()
        .map(|folder| PictureSearch::new(folder, folders));
    let read = config.and_then(|config| read_texts([&config, &map?], search, assets, &mut reports));
    let number = series::number(path);
    let has_next = read.as_ref().is_some_and(|(_, is_last)| !is_last);
    let next = if has_next {
        next(&files[0], folders, &mut reports[0])
    } else {
        None
    };
    if number.is_some_and(|number| number > LAST_NUMBER) {
        let message = format!("the original game has no level above {LAST_NUMBER}");
        reports[0].warning_or_strict_error(Finding::new(
            Code::LevelNumber,
            message,
            "it plays here all the same",
        ));
    }
    for (file, own) in files.iter().zip(reports) {
        report.merge(
            own,
            (!file.as_os_str().eq_ignore_ascii_case(path)).then_some(file),
        );
    }
    let (contents, _) = read.filter(|_| report.is_ok())?;
    Some(WayoutLevel {
        contents,
        files,
        number,
        next,
    })
}

/// Parses the texts of a `.cfg` and a `.map`, or returns the first error. Only built-in pictures can
/// be used.
pub fn read_pair(texts: [&str; 2], assets: &Assets) -> Result<Contents, String> {
    let mut reports = [(); 2].map(|()| Report::new(crate::files::Rules::Play));
    let read = read_texts(texts, None, assets, &mut reports);
    match reports.iter().find(|report| !report.is_ok()) {
        Some(failed) => Err(failed.first_error()),
        None => Ok(read.ok_or("the level cannot be read")?.0),
    }
}

/// Parses both texts, with a report for each. Also returns whether it is the last level.
fn read_texts(
    texts: [&str; 2],
    search: Option<PictureSearch>,
    assets: &Assets,
    reports: &mut [Report; 2],
) -> Option<(Contents, bool)> {
    let config = config::read(texts[0], &mut reports[0]);
    let contents = build(&config, texts[1], search, assets, reports);
    for (report, text) in reports.iter_mut().zip(texts) {
        report.attach_excerpts(text);
    }
    Some((contents?, config.is_last))
}

/// Reads the text of the `.map`, and joins it to `config`.
fn build(
    config: &config::Config,
    text: &str,
    search: Option<PictureSearch>,
    assets: &Assets,
    reports: &mut [Report; 2],
) -> Option<Contents> {
    let marks = config.characters?;
    let rows = map::rows(text, &mut reports[1])?;
    let (walls, start, exit) = map::read(&rows, marks, &mut reports[1])?;
    let mut course = Course::plain(walls, start, exit, config.measures?);
    let mut scene = None;
    if config.is_format_2 {
        let settings = config.format_2.as_ref()?;
        course.rules = settings.rules;
        course.bonuses = map::bonuses(&rows, settings.bonus_character, &mut reports[1])?;
        let mut level = scene::read(settings, &rows, (marks, start), (search, assets), reports)?;
        let mut header = settings.scene_lines.header.iter();
        if !header.any(|line| format_2::key_of(line).eq_ignore_ascii_case("fog")) {
            let measures = course.measures;
            Arc::make_mut(&mut level.map).fog.distance =
                measures.in_cells(measures.sight_cm) as f32;
        }
        course.set_terrain(Terrain::of(&level.map));
        scene = Some((Arc::new(level), settings.decor));
    }
    reach::check(&course, &rows, &mut reports[1]);
    Some(Contents { course, scene })
}

fn text_of(path: &Path, report: &mut Report) -> Option<String> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let bytes = match file::read(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            report.error(Finding::new(
                error.code(),
                format!("cannot read the level's .{extension} file: {error}"),
                format!("{}; a level is a .cfg and a .map of one name", error.help()),
            ));
            return None;
        }
    };
    super::decode_text(&bytes, report).map(String::from)
}

/// Returns the path of the next level's `.cfg`, and reports it if there is none.
fn next(config: &Path, folders: &FolderIndex, report: &mut Report) -> Option<PathBuf> {
    let name = series::name_after(config)?;
    let next = series::after(config, folders);
    if next.is_none() {
        let message = format!("no level {} follows this one", quoted(&name));
        report.warning_or_strict_error(Finding::new(
            Code::NoNextLevel,
            message,
            "add it, or write `last_level:1`",
        ));
    }
    next
}

#[cfg(test)]
mod format_2_tests;
#[cfg(test)]
mod tests;
