//! Opens a single file as a mod: a shader, or a Shadertoy export.

use std::path::Path;

use super::folder::Folder;
use super::manifest::Manifest;
use super::shadertoy::{self, Imported, Role};
use super::{FileDiagnostic, Source};
use crate::files::{MIB, file, printable_path, text};

/// Limit on the size of a Shadertoy export.
const MAX_EXPORT_BYTES: usize = 8 * MIB as usize;

/// Returns the files and the manifest of the mod that the file at `path` stands for.
pub fn open(path: &Path) -> Result<(Folder, Manifest), FileDiagnostic> {
    if file::has_extension(path, "json") {
        return of_import(path, import_file(path, Role::Effect)?);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok((Folder::containing(path), Manifest::of_effect(&name)))
}

/// Converts the Shadertoy export at `path` to the files of a mod.
pub fn import_file(path: &Path, role: Role) -> Result<Imported, FileDiagnostic> {
    let bytes = file::read(path).map_err(|cause| {
        FileDiagnostic::of(printable_path(path), format!("cannot read it: {cause}"))
    })?;
    import(path, &bytes, role)
}

/// Converts the export `bytes`, which messages show as `path`.
pub fn import(path: &Path, bytes: &[u8], role: Role) -> Result<Imported, FileDiagnostic> {
    if bytes.len() > MAX_EXPORT_BYTES {
        let message = format!("it passes the limit of {} MiB", MAX_EXPORT_BYTES >> 20);
        return Err(FileDiagnostic::of(printable_path(path), message));
    }
    let source = Source {
        owner: String::new(),
        path: printable_path(path),
        text: text::normalised(bytes).into(),
    };
    shadertoy::import(&source, role)
}

/// Returns a converted export as a mod. Messages show its tabs as files below `path`.
pub fn of_import(path: &Path, imported: Imported) -> Result<(Folder, Manifest), FileDiagnostic> {
    let files = imported.files.into_iter();
    let files = files.map(|(path, text)| (path, text.into())).collect();
    let folder = Folder::InMemory(path.into(), files);
    let mut manifest = Manifest::of(&folder)?;
    manifest.warnings = imported.warnings;
    Ok((folder, manifest))
}
