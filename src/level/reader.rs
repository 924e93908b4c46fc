//! [`Reader`]: reads level files from disk, with one method for each format.

use std::path::Path;

use super::ber::{self, BerLevel};
use super::brk::{self, BoardSet};
use super::cub::picture_search::PictureSearch;
use super::wayout::{self, WayoutLevel};
use super::{CubLevel, cub};
use crate::files::folder_index::FolderIndex;
use crate::files::{Assets, Code, Finding, Report, Rules, file, series};

/// The result of reading one file. `level` is `Some` exactly when the report holds no error.
pub struct ReadResult<L> {
    pub level: Option<L>,
    pub report: Report,
}

/// Reads a batch of levels, and lists each of their folders at most once. It may miss files that
/// are added meanwhile, so it is not for keeping.
///
/// Each method adds its diagnostics to `report`, and returns `None` if one is an error.
pub struct Reader {
    rules: Rules,
    files: Assets,
    folders: FolderIndex,
}

impl Reader {
    /// `files` supplies the built-in themes and pictures.
    pub fn new(rules: Rules, files: &Assets) -> Self {
        Self {
            rules,
            files: files.clone(),
            folders: FolderIndex::default(),
        }
    }

    /// Returns an empty report with this reader's rules, for one file.
    pub fn new_report(&self) -> Report {
        Report::new(self.rules)
    }

    /// Reads a `.cub` scene and the pictures that it names.
    pub fn cub(&self, path: &Path, report: &mut Report) -> Option<CubLevel> {
        let bytes = self.bytes(path, report)?;
        let search = path
            .parent()
            .map(|folder| PictureSearch::new(folder, &self.folders));
        let mut level = cub::read(&bytes, search, &self.files, report)?;
        if level.style.is_some() {
            level.next = series::after(path, &self.folders);
        }
        Some(level)
    }

    /// Reads a `.cfg` and its `.map`, given the path of either.
    pub fn wayout(&self, path: &Path, report: &mut Report) -> Option<WayoutLevel> {
        wayout::read(path, &self.folders, &self.files, report)
    }

    /// Reads a `.ber` map.
    pub fn ber(&self, path: &Path, report: &mut Report) -> Option<BerLevel> {
        Some(BerLevel {
            cave: ber::read(&self.bytes(path, report)?, report)?,
            next: series::after(path, &self.folders),
        })
    }

    /// Reads a `.brk` set of levels.
    pub fn brk(&self, path: &Path, report: &mut Report) -> Option<BoardSet> {
        brk::read(&self.bytes(path, report)?, report)
    }

    /// Reads a set of brick levels from a BMP sheet.
    pub fn sheet(&self, path: &Path, report: &mut Report) -> Option<BoardSet> {
        brk::sheet::read(&self.bytes(path, report)?, report)
    }

    /// Reads a set of LBreakoutHD or LBreakout2. Its name has no extension, though it may hold dots.
    pub fn lbreakout(&self, path: &Path, report: &mut Report) -> Option<BoardSet> {
        brk::lbreakout::read(&read_file(path, report)?, report)
    }

    /// Reads the bytes of a level file whose format is known by its extension.
    pub fn bytes(&self, path: &Path, report: &mut Report) -> Option<Vec<u8>> {
        let bytes = read_file(path, report)?;
        let extension = path.extension().unwrap_or_default();
        let lower_case = extension.to_ascii_lowercase();
        if extension != lower_case {
            report.strict_error(Finding::new(
                Code::BadExtension,
                "the extension is not in lower case",
                format!(
                    "rename the file to end in .{}",
                    crate::files::printable_path(lower_case.as_ref())
                ),
            ));
        }
        Some(bytes)
    }
}

fn read_file(path: &Path, report: &mut Report) -> Option<Vec<u8>> {
    let bytes = file::read(path).inspect_err(|error| {
        let message = format!("cannot read the level: {error}");
        report.error(Finding::new(error.code(), message, error.help()));
    });
    bytes.ok()
}

/// Reads a `.cub` scene that is not in a file.
pub fn read_cub(bytes: &[u8], files: &Assets) -> ReadResult<CubLevel> {
    let mut report = Report::new(Rules::Play);
    let level = cub::read(bytes, None, files, &mut report);
    ReadResult { level, report }
}
