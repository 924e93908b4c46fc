//! Wayout's levels: a `.cfg` of `key:value` lines, and beside it a `.map` of characters.

mod config;
mod course;
mod map;

use std::path::{Path, PathBuf};

use super::diagnostic::{Fault, Report};
use super::{file, quoted, series};
pub use config::Measures;
pub use course::Course;

pub const EXTENSIONS: [&str; 2] = ["cfg", "map"];
/// The last level that the original game can reach.
const LAST_NUMBER: u32 = 99;

#[derive(Clone, Debug)]
pub struct WayoutLevel {
    pub course: Course,
    /// Its `.cfg` and its `.map`.
    pub files: [PathBuf; 2],
    /// The one that its name ends in.
    pub number: Option<u32>,
    /// The `.cfg` of the level that follows it.
    pub next: Option<PathBuf>,
}

/// Reads the pair that `path` is one of. Gives a level unless an error was reported.
pub fn read(path: &Path, report: &mut Report) -> Option<WayoutLevel> {
    let files = EXTENSIONS.map(|extension| {
        let named = file::with_extension(path, extension);
        file::in_any_case(&named).unwrap_or(named)
    });
    let mut reports = [(); 2].map(|()| report.for_another_file());
    let [config, map] = [0, 1].map(|one| text_of(&files[one], &mut reports[one]));
    let read = config.and_then(|config| read_texts([&config, &map?], &mut reports));
    let number = series::number(path);
    let goes_on = read.as_ref().is_some_and(|(_, is_last)| !is_last);
    let next = goes_on.then(|| next(&files[0], &mut reports[0])).flatten();
    if number.is_some_and(|number| number > LAST_NUMBER) {
        let message = format!("the original game has no level above {LAST_NUMBER}");
        reports[0].liberty(Fault::new(
            "level-number",
            message,
            "it plays here all the same",
        ));
    }
    for (file, own) in files.iter().zip(reports) {
        report.absorb(
            own,
            (!file.as_os_str().eq_ignore_ascii_case(path)).then_some(file),
        );
    }
    let (course, _) = read.filter(|_| report.is_ok())?;
    Some(WayoutLevel {
        course,
        files,
        number,
        next,
    })
}

/// Reads a pair that is not in files.
pub fn read_pair(texts: [&str; 2]) -> Result<Course, String> {
    let mut reports = [(); 2].map(|()| Report::new(super::Rules::Play));
    let course = read_texts(texts, &mut reports).map(|(course, _)| course);
    course.ok_or_else(|| reports[usize::from(reports[0].is_ok())].first_error())
}

/// With whether it is the last level.
fn read_texts(texts: [&str; 2], [of_config, of_map]: &mut [Report; 2]) -> Option<(Course, bool)> {
    let config = config::read(texts[0], of_config);
    of_config.quote(texts[0]);
    let laid_out = map::read(texts[1], config.characters?, of_map);
    of_map.quote(texts[1]);
    let (walls, start, exit) = laid_out?;
    let course = Course {
        walls,
        start,
        exit,
        measures: config.measures?,
    };
    Some((course, config.is_last))
}

fn text_of(path: &Path, report: &mut Report) -> Option<String> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let bytes = file::read(path).inspect_err(|error| {
        report.error(Fault::new(
            error.code(),
            format!("cannot read the level's .{extension} file: {error}"),
            format!("{}; a level is a .cfg and a .map of one name", error.help()),
        ));
    });
    super::text_of(&bytes.ok()?, report).map(String::from)
}

fn next(config: &Path, report: &mut Report) -> Option<PathBuf> {
    let name = series::name_after(config)?;
    let next = series::beside(config, &name);
    if next.is_none() {
        let message = format!("no level {} follows this one", quoted(&name));
        report.liberty(Fault::new(
            "no-next-level",
            message,
            "add it, or write `last_level:1`",
        ));
    }
    next
}

#[cfg(test)]
mod tests;
