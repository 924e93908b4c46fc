//! The folder of best runs, with one replay for each high-score table. Each is a [`SaveFile`], so it has
//! the lock, the backup and the retries that the scores have.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::records::split_dated_key;
use super::save_file::{self, Format, SaveFile, SaveFileError};
use crate::files::file;
use crate::files::limits::MIB;
use crate::game::{Replay, ReplayError, RunSummary};

const EXTENSION: &str = "replay";
/// The most characters of a table's key that a file's name has.
const MAX_NAME_CHARS: usize = 120;

/// How much the folder holds, not counting the backups.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub files: usize,
    pub total_bytes: u64,
    /// A larger run is not kept.
    pub file_bytes: u64,
}

const LIMITS: Limits = Limits {
    files: 300,
    total_bytes: 64 * MIB,
    file_bytes: 8 * MIB,
};

/// The best runs, by the keys of their tables.
pub type BestRunIndex = BTreeMap<String, RunSummary>;

/// One file. The default stands for none.
#[derive(Clone, Default)]
struct RunFile {
    summary: Option<RunSummary>,
    bytes: Vec<u8>,
}

impl Format for RunFile {
    const FILE: &'static str = "";
    const IS_RESET_BY_DELETING: bool = true;

    fn decode(bytes: &[u8]) -> Result<Self, SaveFileError> {
        match RunSummary::read_checked(bytes) {
            Ok(summary) => Ok(Self {
                summary: Some(summary),
                bytes: bytes.into(),
            }),
            Err(ReplayError::Newer(version, _)) => Err(SaveFileError::Newer(version.into())),
            Err(ReplayError::Damaged(cause)) => Err(SaveFileError::Damaged(cause)),
            Err(error) => Err(SaveFileError::Damaged(error.to_string())),
        }
    }

    fn encode(&self) -> Vec<u8> {
        self.bytes.clone()
    }
}

/// A file that is in the folder.
struct Listed {
    path: PathBuf,
    summary: RunSummary,
    bytes: u64,
    modified: Option<SystemTime>,
}

/// Lists, reads and writes the best runs' files.
pub struct BestRuns {
    folder: PathBuf,
    pub(super) limits: Limits,
    /// By table: the file, and the run that has not reached it yet.
    unsaved: BTreeMap<String, (SaveFile<RunFile>, Vec<RunFile>)>,
}

impl BestRuns {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            limits: LIMITS,
            unsaved: BTreeMap::new(),
        }
    }

    /// The runs on disk, and those that are waiting to be written.
    pub fn index(&self, messages: &mut Vec<String>) -> BestRunIndex {
        let on_disk = self.list(messages).into_iter().map(|listed| listed.summary);
        let waiting = self.unsaved.values().flat_map(|(_, runs)| runs);
        let summaries = on_disk.chain(waiting.filter_map(|run| run.summary.clone()));
        summaries.map(|it| (it.table.clone(), it)).collect()
    }

    /// The bytes of a table's best run, from memory if they could not be written.
    pub fn read(&self, table: &str, messages: &mut Vec<String>) -> Option<Vec<u8>> {
        let waiting = self.unsaved.get(table).and_then(|(_, runs)| runs.last());
        let run = (waiting.cloned()).unwrap_or_else(|| self.file(&file_name(table)).load(messages));
        run.summary.map(|_| run.bytes)
    }

    /// The next [`Self::flush`] writes the run, unless the file has a better one by then.
    pub fn save(&mut self, summary: RunSummary, replay: Replay, messages: &mut Vec<String>) {
        let bytes = summary.encode_with(replay);
        if bytes.len() as u64 > self.limits.file_bytes {
            let limit = self.limits.file_bytes / MIB;
            return messages.push(format!(
                "This best run is not kept: its replay passes the limit of {limit} MiB."
            ));
        }
        let file = self.file(&file_name(&summary.table));
        let (_, runs) = (self.unsaved.entry(summary.table.clone())).or_insert((file, Vec::new()));
        let summary = Some(summary);
        *runs = vec![RunFile { summary, bytes }];
    }

    /// Writes the runs that are waiting. Those that fail wait for the next call.
    pub fn flush(&mut self, messages: &mut Vec<String>) {
        let keep_the_better = |stored: &mut RunFile, new: &RunFile| {
            let best = stored.summary.as_ref().map(|it| it.mark);
            if (new.summary.as_ref()).is_some_and(|it| it.mark.improves_on(best)) {
                stored.clone_from(new);
            }
        };
        let written = self.unsaved.extract_if(.., |_, (file, runs)| {
            file.apply(runs, messages, keep_the_better);
            runs.is_empty()
        });
        let written = Vec::from_iter(written.map(|(table, _)| table));
        if !written.is_empty() {
            self.prune(&written, messages);
        }
    }

    /// Deletes runs until the folder is within its limits: first those of daily levels, then those of
    /// level files, each the oldest first. Those of the tables in `spared` go last.
    fn prune(&self, spared: &[String], messages: &mut Vec<String>) {
        let mut runs = self.list(messages);
        runs.sort_by_key(|run| {
            let table = &run.summary.table;
            let (is_dated, is_of_file) = (split_dated_key(table).is_some(), table.contains(':'));
            (spared.contains(table), !is_dated, !is_of_file, run.modified)
        });
        let mut bytes: u64 = runs.iter().map(|run| run.bytes).sum();
        let _lock = save_file::lock_folder(&self.folder);
        for (run, count) in runs.iter().zip((1..=runs.len()).rev()) {
            if count <= self.limits.files && bytes <= self.limits.total_bytes {
                break;
            }
            // A file that cannot be deleted is tried again after the next best run.
            let _ = fs::remove_file(run.path.with_added_extension("bak"));
            let _ = fs::remove_file(&run.path);
            bytes -= run.bytes;
        }
    }

    /// The best runs in the folder. Other files are left alone, but for one that has a backup and cannot
    /// be read, which is repaired.
    fn list(&self, messages: &mut Vec<String>) -> Vec<Listed> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let paths = Vec::from_iter(entries.map(|entry| entry.path()));
        let listed = |path: PathBuf| {
            let name = path.file_name()?.to_str()?;
            let summary = read_summary(&path).or_else(|| {
                let has_backup = path.with_added_extension("bak").is_file();
                has_backup.then(|| self.file(name).load(messages).summary)?
            });
            let summary = summary.filter(|summary| file_name(&summary.table) == name)?;
            let metadata = path.metadata().ok()?;
            Some(Listed {
                summary,
                bytes: metadata.len(),
                modified: metadata.modified().ok(),
                path,
            })
        };
        let is_replay = |path: &PathBuf| file::has_extension(path, EXTENSION) && path.is_file();
        (paths.into_iter().filter(is_replay).filter_map(listed)).collect()
    }

    fn file(&self, name: &str) -> SaveFile<RunFile> {
        SaveFile::named(&self.folder, name)
    }
}

/// The name of a table's file. A key may come from a saved round, so only its letters and digits are used.
fn file_name(table: &str) -> String {
    let safe = |one: char| {
        if one.is_ascii_alphanumeric() {
            one
        } else {
            '-'
        }
    };
    let stem = String::from_iter(table.chars().take(MAX_NAME_CHARS).map(safe));
    format!("{stem}.{EXTENSION}")
}

fn read_summary(path: &Path) -> Option<RunSummary> {
    RunSummary::read(File::open(path).ok()?)
}
