//! Writes a clip as numbered PNG files. They gather in a hidden folder, and take the place of an
//! earlier clip's frames only when all are drawn.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use image::RgbaImage;
use tempfile::TempDir;

use crate::files::printable_path;
use crate::host::output::OutputKind;
use crate::host::picture_file;

const PREFIX: &str = "frame-";
const DIGITS: usize = 5;
const SUFFIX: &str = ".png";

/// A folder of frames that is being written.
pub struct PngFolder {
    path: PathBuf,
    /// Holds the new frames. It is in `path`, or beside it if that is not there yet, so that moving
    /// a frame is a rename.
    staging: TempDir,
    /// Frames written so far.
    count: u64,
}

impl PngFolder {
    /// Returns the frames of an earlier clip in the folder `path`, which a new clip replaces. Fails
    /// if something that is not a PNG picture has a frame's name.
    pub fn old_frames(path: &Path) -> io::Result<Vec<PathBuf>> {
        if path.symlink_metadata().is_err() {
            return Ok(Vec::new());
        }
        if !path.is_dir() {
            return Err(io::Error::other(
                "it is not a folder; for a GIF, end the name in .gif",
            ));
        }
        let mut frames = Vec::new();
        for entry in path.read_dir()? {
            let entry = entry?;
            if entry.file_name().to_str().is_some_and(is_frame_name) {
                let frame = entry.path();
                (OutputKind::Png.check(&frame)).map_err(|cause| about(&frame, &cause))?;
                frames.push(frame);
            }
        }
        Ok(frames)
    }

    /// Starts a clip for the folder `path`, which need not exist if its parent does.
    pub fn create(path: &Path) -> io::Result<Self> {
        let parent = Path::new(".").join(path.parent().unwrap_or(path));
        let home = if path.is_dir() { path } else { &parent };
        // Check the folder first, so that the error has the system's own message.
        home.metadata()?;
        let staging = tempfile::Builder::new().prefix(".clip").tempdir_in(home);
        Ok(Self {
            path: path.into(),
            // Keep only the error's kind, since its message names the temporary folder.
            staging: staging.map_err(|error| error.kind())?,
            count: 0,
        })
    }

    pub fn push(&mut self, frame: RgbaImage) -> io::Result<()> {
        self.count += 1;
        let path = self.staging.path().join(frame_name(self.count));
        fs::write(&path, picture_file::encode(frame, &path)?)
    }

    /// Moves the old frames out and the new ones in. If a move fails, the others are undone.
    pub fn finish(mut self) -> io::Result<()> {
        let staging = self.staging.path();
        let old = Self::old_frames(&self.path)?.into_iter().map(|frame| {
            let aside = staging.join(frame.file_name().unwrap_or_default());
            (frame, aside.with_extension("old"))
        });
        let names = (1..=self.count).map(frame_name);
        let new = names.map(|name| (staging.join(&name), self.path.join(&name)));
        let moves: Vec<_> = old.chain(new).collect();
        fs::create_dir_all(&self.path)?;
        for (done, (from, to)) in moves.iter().enumerate() {
            if let Err(error) = move_to_free_name(from, to) {
                let undone = moves[..done].iter().rev();
                let failures = undone.filter(|(from, to)| move_to_free_name(to, from).is_err());
                if failures.count() == 0 {
                    return Err(error);
                }
                let kept = printable_path(staging);
                self.staging.disable_cleanup(true);
                return Err(io::Error::other(format!(
                    "{error}; the frames that could not be put back are in {kept}"
                )));
            }
        }
        Ok(())
    }
}

/// Renames a file, unless that would replace another. Where letter case is ignored, that other file
/// may be the user's `Frame-00001.PNG`.
fn move_to_free_name(from: &Path, to: &Path) -> io::Result<()> {
    if to.symlink_metadata().is_ok() {
        return Err(about(to, &io::ErrorKind::AlreadyExists.into()));
    }
    fs::rename(from, to).map_err(|cause| about(from, &cause))
}

/// Puts a file's name before the message of an error.
fn about(file: &Path, cause: &io::Error) -> io::Error {
    let name = printable_path(file.file_name().unwrap_or_default().as_ref());
    io::Error::new(cause.kind(), format!("{name}: {cause}"))
}

/// Returns the name of a frame, counted from 1.
fn frame_name(number: u64) -> String {
    format!("{PREFIX}{number:0DIGITS$}{SUFFIX}")
}

fn is_frame_name(name: &str) -> bool {
    let digits = name
        .strip_prefix(PREFIX)
        .and_then(|rest| rest.strip_suffix(SUFFIX));
    digits.is_some_and(|it| it.len() == DIGITS && it.bytes().all(|byte| byte.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{plain_png, write_all};

    #[test]
    fn a_move_that_fails_puts_the_earlier_clip_back() {
        let folder = tempfile::tempdir().unwrap();
        let old = [1, 2, 3].map(|red| plain_png(1, 1, [red, 0, 0]));
        let names = [1, 2, 3].map(frame_name);
        for (name, bytes) in names.iter().zip(&old) {
            write_all(folder.path(), &[(name, bytes)]);
        }
        let mut clip = PngFolder::create(folder.path()).unwrap();
        for _ in 0..2 {
            clip.push(RgbaImage::new(2, 2)).unwrap();
        }
        fs::remove_file(clip.staging.path().join(frame_name(2))).unwrap();
        let error = clip.finish().unwrap_err();
        assert!(error.to_string().starts_with("frame-00002.png"), "{error}");
        assert!(names.map(|name| fs::read(folder.path().join(name)).unwrap()) == old);
        assert_eq!(folder.path().read_dir().unwrap().count(), 3);
    }
}
