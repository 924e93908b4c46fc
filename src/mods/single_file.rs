//! Opens a single shader file as a mod.

use std::path::Path;

use super::FileDiagnostic;
use super::folder::Folder;
use super::manifest::Manifest;

/// Returns the files and the manifest of a mod whose only effect is the file at `path`.
pub fn open(path: &Path) -> Result<(Folder, Manifest), FileDiagnostic> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok((Folder::containing(path), Manifest::of_effect(&name)))
}
