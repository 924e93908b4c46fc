//! Opens a mod's files, wherever they are, and reads its manifest.

use std::path::Path;

use super::folder::Folder;
use super::manifest::{MANIFEST, Manifest};
use super::{FileDiagnostic, Origin, archive, single_file};

/// Returns the files and the manifest of the mod at `origin`.
pub fn open(origin: &Origin) -> Result<(Folder, Manifest), FileDiagnostic> {
    let folder = match origin {
        Origin::Builtin(name) => Folder::builtin(name),
        Origin::Folder(path) => Folder::on_disk(path)?,
        Origin::Zip(path) => return open_zip(path, |_| true),
        Origin::Effect(path) => return single_file::open(path),
    };
    let manifest = Manifest::of(&folder)?;
    Ok((folder, manifest))
}

/// Returns the manifest of the mod at `origin`, and unpacks no more of a zip than that needs.
pub fn manifest_of(origin: &Origin) -> Result<Manifest, FileDiagnostic> {
    match origin {
        Origin::Zip(path) => {
            let is_wanted =
                |path: &str| path.eq_ignore_ascii_case(MANIFEST) || single_file::is_export(path);
            Ok(open_zip(path, is_wanted)?.1)
        }
        _ => Ok(open(origin)?.1),
    }
}

/// Opens a zip, which holds a mod or a Shadertoy export.
fn open_zip(
    path: &Path,
    is_wanted: fn(&str) -> bool,
) -> Result<(Folder, Manifest), FileDiagnostic> {
    let folder = archive::open(path, is_wanted)?;
    if let Some(export) = single_file::export_in(&folder) {
        return single_file::open_export(path, &export);
    }
    let manifest = Manifest::of(&folder)?;
    Ok((folder, manifest))
}
