//! Opens a mod's files, wherever they are, and reads its manifest.

use super::folder::Folder;
use super::manifest::{MANIFEST, Manifest};
use super::{FileDiagnostic, Origin, archive, single_file};

/// Returns the files and the manifest of the mod at `origin`.
pub fn open(origin: &Origin) -> Result<(Folder, Manifest), FileDiagnostic> {
    let folder = match origin {
        Origin::Builtin(name) => Folder::builtin(name),
        Origin::Folder(path) => Folder::on_disk(path)?,
        Origin::Zip(path) => archive::open(path, |_| true)?,
        Origin::Effect(path) => return single_file::open(path),
    };
    let manifest = Manifest::of(&folder)?;
    Ok((folder, manifest))
}

/// Returns the manifest of the mod at `origin`, and unpacks no other file of a zip.
pub fn manifest_of(origin: &Origin) -> Result<Manifest, FileDiagnostic> {
    let is_manifest = |path: &str| path.eq_ignore_ascii_case(MANIFEST);
    match origin {
        Origin::Zip(path) => Manifest::of(&archive::open(path, is_manifest)?),
        _ => Ok(open(origin)?.1),
    }
}
