//! Opens a single file as a mod: a shader, or a Shadertoy export.

use std::path::Path;

use super::folder::{self, Folder};
use super::manifest::Manifest;
use super::shadertoy::{self, Imported, Role};
use super::{FileDiagnostic, Source, archive};
use crate::files::{file, printable_path, text};

/// Returns the files and the manifest of the mod that the file at `path` stands for.
pub fn open(path: &Path) -> Result<(Folder, Manifest), FileDiagnostic> {
    if file::has_extension(path, "json") {
        return open_export(path, &read_export(path)?);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok((Folder::containing(path), Manifest::of_effect(&name)))
}

/// Converts the Shadertoy export at `path`, which may be in a zip, to files.
pub fn import_file(path: &Path, role: Role) -> Result<Imported, FileDiagnostic> {
    let export = if file::has_extension(path, "zip") {
        let message = "this zip holds more than a Shadertoy export and its readme, or less";
        export_in(&archive::open(path, |_| true)?)
            .ok_or_else(|| FileDiagnostic::of(printable_path(path), message))?
    } else {
        read_export(path)?
    };
    shadertoy::import_all(&export, role)
}

/// Whether the file at `path` within a zip may be a Shadertoy export.
pub fn is_export(path: &str) -> bool {
    !path.contains('/') && file::has_extension(path.as_ref(), "json")
}

/// Returns the export of a zip that has nothing else but a readme, as that of Shadertoy's browser
/// plug-in does.
pub fn export_in(zip: &Folder) -> Option<Source> {
    let Folder::InMemory(root, files) = zip else {
        return None;
    };
    let mut others = files.iter().filter(|(path, _)| !folder::is_document(path));
    match (others.next(), others.next()) {
        (Some((path, bytes)), None) if is_export(path) => Some(source_of(&root.join(path), bytes)),
        _ => None,
    }
}

/// Returns an export as a mod. Messages show its tabs as files below `path`.
pub fn open_export(path: &Path, export: &Source) -> Result<(Folder, Manifest), FileDiagnostic> {
    let Imported { files, warnings } = shadertoy::import(export, Role::Effect)?;
    let files = files.into_iter().map(|(path, text)| (path, text.into()));
    let folder = Folder::InMemory(path.into(), files.collect());
    let mut manifest = Manifest::of(&folder)?;
    manifest.warnings = warnings;
    Ok((folder, manifest))
}

fn read_export(path: &Path) -> Result<Source, FileDiagnostic> {
    let bytes = file::read(path).map_err(|cause| {
        FileDiagnostic::of(printable_path(path), format!("cannot read it: {cause}"))
    })?;
    Ok(source_of(path, &bytes))
}

fn source_of(path: &Path, bytes: &[u8]) -> Source {
    Source {
        owner: String::new(),
        path: printable_path(path),
        text: text::normalised(bytes).into(),
    }
}
