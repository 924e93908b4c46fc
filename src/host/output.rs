//! Makes the file that a result is written to before it takes its real name, so that a failure
//! never leaves half a result in place of an older one.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// An empty file in the folder of `path`, which is removed unless it is persisted.
pub fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    // Asked first, because the temporary file's error would name a file that the user never did.
    folder.metadata()?;
    // Made as any other file is, rather than readable by its owner alone.
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}
