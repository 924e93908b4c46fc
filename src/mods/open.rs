//! Opens a mod's files, wherever they are, and reads its manifest.

use std::path::Path;

use super::folder::{self, Folder};
use super::manifest::{MANIFEST, Manifest};
use super::{FileDiagnostic, Origin, Role, archive, single_file};
use crate::files::file;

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
            let is_wanted = |path: &str| path.eq_ignore_ascii_case(MANIFEST) || is_export(path);
            Ok(open_zip(path, is_wanted)?.1)
        }
        _ => Ok(open(origin)?.1),
    }
}

/// Whether the file at `path` within a zip may be a Shadertoy export.
fn is_export(path: &str) -> bool {
    !path.contains('/') && file::has_extension(path.as_ref(), "json")
}

/// Opens a zip. Shadertoy's browser plug-in writes one that has only an export and a readme.
fn open_zip(
    path: &Path,
    is_wanted: fn(&str) -> bool,
) -> Result<(Folder, Manifest), FileDiagnostic> {
    let folder = archive::open(path, is_wanted)?;
    if let Folder::InMemory(_, files) = &folder
        && let [(name, bytes)] =
            Vec::from_iter(files.iter().filter(|(it, _)| !folder::is_document(it)))[..]
        && is_export(name)
    {
        let shown = path.join(name);
        return single_file::of_import(&shown, single_file::import(&shown, bytes, Role::Effect)?);
    }
    let manifest = Manifest::of(&folder)?;
    Ok((folder, manifest))
}
