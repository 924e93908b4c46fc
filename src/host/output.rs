//! The rule for output files that the user names: an output may replace a file of its own kind, or
//! an empty file, and nothing else. A file's kind is recognised from its contents.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use image::{ImageFormat, ImageReader};

use crate::bench::report::HTML_START;
use crate::game::Replay;
use crate::store::atomic;

/// Bytes at the start of a file in which an SVG's root element is looked for.
const SVG_PROLOGUE: u64 = 8192;

/// A kind of file that a command writes.
#[derive(Clone, Copy, Debug)]
pub enum OutputKind {
    Replay,
    Png,
    /// With 24 bits a pixel or more. A BMP with a palette may be a sheet of Breaker levels.
    Bmp,
    Gif,
    Svg,
    Zip,
    /// A page that `raycade bench` wrote. Any other HTML file is the user's own work.
    Report,
}

impl OutputKind {
    /// Fails if [`Self::write`] is certain to, so that a command can stop before it does its work.
    pub fn check(self, path: &Path) -> io::Result<()> {
        atomic::check(path)?;
        if self.may_replace(path)? {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "a file that is not {} is there; delete it, or write to another file",
            self.name()
        )))
    }

    /// Writes the file atomically. Fails if another kind of file is at `path`.
    pub fn write(self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check(path)?;
        atomic::replace(path, bytes)
    }

    /// Returns whether `path` is free, an empty file, or a file of this kind.
    pub fn may_replace(self, path: &Path) -> io::Result<bool> {
        match path.metadata() {
            Err(_) => Ok(true),
            Ok(old) if !old.is_file() => Ok(false),
            Ok(old) if old.len() == 0 => Ok(true),
            Ok(_) => self.is_kind_of(path),
        }
    }

    fn is_kind_of(self, path: &Path) -> io::Result<bool> {
        let file = BufReader::new(File::open(path)?);
        Ok(match self {
            Self::Replay => Replay::has_replay_header(file),
            Self::Png => format_of(file)? == Some(ImageFormat::Png),
            Self::Gif => format_of(file)? == Some(ImageFormat::Gif),
            Self::Zip => zip::ZipArchive::new(file).is_ok(),
            Self::Bmp => image::codecs::bmp::BmpDecoder::new(file)
                .is_ok_and(|decoder| decoder.get_palette().is_none()),
            Self::Report => {
                let mut start = Vec::new();
                file.take(2 * HTML_START.len() as u64)
                    .read_to_end(&mut start)?;
                crate::files::text::normalised(&start).starts_with(HTML_START)
            }
            Self::Svg => {
                let mut start = Vec::new();
                file.take(SVG_PROLOGUE).read_to_end(&mut start)?;
                has_svg_root(&String::from_utf8_lossy(&start))
            }
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Replay => "a replay",
            Self::Png => "a PNG picture",
            Self::Bmp => "a true-colour BMP picture",
            Self::Gif => "a GIF",
            Self::Zip => "a zip",
            Self::Svg => "an SVG picture",
            Self::Report => "a report of `raycade bench`",
        }
    }
}

/// Returns the picture format that a file's first bytes name.
fn format_of(file: BufReader<File>) -> io::Result<Option<ImageFormat>> {
    Ok(ImageReader::new(file).with_guessed_format()?.format())
}

/// Returns whether the first element of an XML text, after its declaration, comments and doctype,
/// is `svg`.
fn has_svg_root(text: &str) -> bool {
    let mut tags = text.split('<');
    let is_xml = tags.next().is_some_and(|before| {
        let before = before.trim_start_matches('\u{feff}');
        before.trim().is_empty()
    });
    let root = tags.find(|tag| !tag.starts_with(['?', '!']));
    let name = root.and_then(|tag| tag.split([' ', '\t', '\r', '\n', '>', '/']).next());
    is_xml && name == Some("svg")
}
