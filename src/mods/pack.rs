//! Packs a mod's folder as a zip. The same files give the same bytes, whatever their dates and
//! permissions are.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::FileDiagnostic;
use super::archive::{Budget, names};
use super::folder::{self, OUTSIDE};
use crate::files::{file, printable, printable_path, quoted};

/// A mod as a zip.
pub struct Packed {
    pub bytes: Vec<u8>,
    /// How many files it holds.
    pub count: usize,
}

/// Packs every file of `root` but hidden ones, editors' and `output`, where the zip is to go.
pub fn pack(root: &Path, output: &Path) -> Result<Packed, FileDiagnostic> {
    let packed = files_of(root, output).and_then(|files| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, path) in &files {
            let about = |cause: &dyn ToString| format!("{}: {}", quoted(name), cause.to_string());
            let bytes = file::read(path).map_err(|cause| about(&cause))?;
            add(&mut zip, name, &bytes).map_err(|cause| about(&cause))?;
        }
        let finished = zip.finish().map_err(|cause| cause.to_string())?;
        Ok(Packed {
            bytes: finished.into_inner(),
            count: files.len(),
        })
    });
    packed.map_err(|cause| {
        let message = format!("cannot pack the mod: {}", printable(&cause));
        FileDiagnostic::of(printable_path(root), message)
    })
}

fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, bytes: &[u8]) -> ZipResult<()> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    zip.start_file(name, options)?;
    Ok(zip.write_all(bytes)?)
}

/// Returns the files to pack, by their names in the zip.
fn files_of(root: &Path, output: &Path) -> Result<BTreeMap<String, PathBuf>, String> {
    let fence = root.canonicalize().map_err(|cause| cause.to_string())?;
    let output = output.canonicalize().ok();
    let is_wanted = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // `#1.wgsl` is loaded, unlike Emacs's `#a.wgsl#`.
        !folder::is_editor_file(&name) || (name.starts_with('#') && !name.ends_with(['#', '~']))
    };
    let walk = WalkDir::new(root).min_depth(1).follow_links(true);
    let (mut files, mut budget) = (BTreeMap::new(), Budget::default());
    for entry in walk.into_iter().filter_entry(|it| is_wanted(it.path())) {
        let entry = match entry {
            Ok(entry) => entry,
            // An editor's lock may be a link to nowhere.
            Err(error) if error.depth() > 0 && !error.path().is_none_or(is_wanted) => continue,
            Err(error) => return Err(error.to_string()),
        };
        let name = folder::within(root, entry.path());
        let about = |cause: &dyn ToString| format!("{}: {}", quoted(&name), cause.to_string());
        let real = (entry.path().canonicalize()).map_err(|cause| about(&cause))?;
        if Some(&real) == output.as_ref() {
            continue;
        }
        if !real.starts_with(&fence) {
            return Err(about(&OUTSIDE));
        }
        if !is_nameable(&entry) || names::normalised(&name).as_ref() != Ok(&name) {
            return Err(about(&"a zip cannot hold this name"));
        }
        if !entry.file_type().is_dir() {
            let metadata = entry.metadata().map_err(|cause| about(&cause))?;
            budget.add(&name, metadata.len())?;
            files.insert(name, real);
        }
    }
    if files.is_empty() {
        return Err("it has no files".into());
    }
    names::check_all(files.keys().map(String::as_str))?;
    Ok(files)
}

/// Whether the entry's name is Unicode, as a name in a zip must be.
fn is_nameable(entry: &DirEntry) -> bool {
    entry.file_name().to_str().is_some()
}
