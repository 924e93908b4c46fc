//! Opens a mod's files, wherever they are, and reads its manifest.

use super::folder::Folder;
use super::manifest::Manifest;
use super::{FileDiagnostic, Origin, single_file};

/// Returns the files and the manifest of the mod at `origin`.
pub fn open(origin: &Origin) -> Result<(Folder, Manifest), FileDiagnostic> {
    let folder = match origin {
        Origin::Builtin(name) => Folder::builtin(name),
        Origin::Folder(path) => Folder::on_disk(path)?,
        Origin::Effect(path) => return single_file::open(path),
    };
    let manifest = Manifest::of(&folder)?;
    Ok((folder, manifest))
}
