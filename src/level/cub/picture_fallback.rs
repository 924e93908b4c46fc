//! Maze `.cub` scenes: loads the picture of a sprite or door, with fallbacks for lines that other
//! programs write, which name several pictures or a folder.

use std::path::PathBuf;

use super::keys::{Entry, Form, Key};
use super::texture_loader::{PictureRequest, TextureLoader};
use crate::art::picture::Role;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;
use crate::files::limits::MAX_FRAMES;
use crate::files::text::first_word;
use crate::level::PictureId;

/// Why no picture was loaded.
pub enum LoadError {
    /// No picture can be read. The caller shows a placeholder, or refuses the level.
    Unreadable(Finding),
    /// The line itself is wrong, or passes a limit.
    Invalid(Finding),
}

impl LoadError {
    /// Classifies the failure of a line that has no fallbacks.
    pub fn of(finding: Finding) -> Self {
        match finding.code {
            Code::MissingTexture if finding.span.is_some() => Self::Unreadable(finding),
            _ => Self::Invalid(finding),
        }
    }
}

/// Loads `request`. If that fails, uses the other pictures on the line, or those in the folder that
/// it names, as frames. Returns the first frame and the number of frames.
pub fn load(
    key: Key,
    entry: &Entry,
    request: PictureRequest,
    textures: &mut TextureLoader,
    report: &mut Report,
) -> Result<(PictureId, u32), LoadError> {
    if report.is_strict() || entry.line.is_none() {
        let picture = textures.load(request, report).map_err(LoadError::Invalid)?;
        return Ok((picture, request.frames));
    }
    let finding = match report.attempt(|report| textures.load(request, report)) {
        Ok(picture) => return Ok((picture, request.frames)),
        Err(finding) => finding,
    };
    let whole = PictureRequest {
        frames: 1,
        ..request
    };
    let has_wrong_frame_count = request.frames > 1 && textures.load(whole, report).is_ok();
    let is_unreadable =
        !matches!(finding.code, Code::BadValue | Code::TooLarge) && !has_wrong_frame_count;
    if !is_unreadable && entry.form != Form::Alias {
        return Err(LoadError::Invalid(finding));
    }

    let in_folder = textures.files_in_folder(request.name);
    let is_folder = !in_folder.is_empty();
    let files = if is_folder {
        in_folder
    } else {
        textures.files_on_line(request.name)
    };
    // Several files form an animation only for a sprite that does not ask for a sheet of frames.
    let is_animated = request.role == Role::Cutout && request.frames == 1;
    let max_frames = if is_animated { MAX_FRAMES } else { 1 };
    let (picture, used) = match textures.load_frames(files, max_frames, request, report) {
        Ok(Some(found)) => found,
        Ok(None) => return Err(LoadError::Unreadable(finding)),
        Err(finding) => return Err(LoadError::Invalid(finding)),
    };

    let (shown, line) = describe(&used, request.name, is_folder);
    let line = quoted(&format!("{} {line}", entry.line_start(key)));
    let advice = match used.len() {
        1 => format!("write {line}"),
        _ => format!("put them side by side in one sheet and write {line}"),
    };
    let warning = if is_folder {
        let message = format!("{} is a folder; {shown}", quoted(request.name));
        Finding::new(Code::PictureFolder, message, advice).at(finding.span)
    } else {
        // The line holds several paths, so report what is wrong with the first.
        let (name, _) = first_word(request.name);
        let span = entry.span_of(name);
        let first = report.attempt(|report| {
            textures.load(
                PictureRequest {
                    name,
                    span,
                    ..request
                },
                report,
            )
        });
        let finding = first.err().unwrap_or(finding);
        Finding {
            message: format!("{}; {shown}", finding.message),
            help: format!("{advice}; or {}", finding.help),
            ..finding
        }
    };
    report.warning(warning);
    Ok((picture, used.len() as u32 * request.frames))
}

/// Returns a phrase that says which pictures are shown, and the value of a header line that would
/// ask for them.
fn describe(used: &[PathBuf], value: &str, is_folder: bool) -> (String, String) {
    let [file] = used else {
        let count = used.len();
        let shown = format!("{count} pictures are shown as the frames of an animation");
        return (shown, format!("frames={count} SHEET"));
    };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let path = if is_folder {
        format!("{}/{name}", value.trim_end_matches(['/', '\\']))
    } else {
        let mut words = value.split_whitespace();
        words
            .rfind(|word| word.ends_with(&*name))
            .unwrap_or(&name)
            .into()
    };
    (format!("{} is shown", quoted(&path)), path)
}
