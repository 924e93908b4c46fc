//! Checks the pictures and themes of a mod before any level is read with them.

use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;

use super::{FileDiagnostic, Mod, folder};
use crate::art::SpriteLibrary;
use crate::files::{MAX_DECODED_BYTES, MIB, printable};
use crate::level;

/// Decodes a picture of a mod. `path` is what an error shows.
pub fn decode_picture(path: String, bytes: &[u8]) -> Result<RgbaImage, FileDiagnostic> {
    crate::art::decode_picture(bytes).map_err(|cause| {
        let cause = printable(cause.to_string().trim());
        FileDiagnostic::of(path, format!("cannot read the picture: {cause}"))
    })
}

impl Mod {
    /// Path prefixes of the files that [`Mod::art`] depends on.
    pub const ART_PREFIXES: [&str; 3] = ["assets/pictures/", "assets/sprites", "assets/themes/"];

    /// Checks that the mod's pictures decode and that its themes load, and returns the sprites with
    /// its changes.
    pub fn art(&self) -> Result<Arc<SpriteLibrary>, FileDiagnostic> {
        if self.files.with_prefixes(&Self::ART_PREFIXES) == crate::files::Assets::stock() {
            return Ok(SpriteLibrary::stock());
        }
        let mut bytes_left = MAX_DECODED_BYTES;
        let files = self
            .files
            .with_prefixes(&["assets/pictures/", "assets/sprites/"]);
        for (path, bytes) in files
            .mod_files()
            .filter(|(path, _)| folder::is_picture(path))
        {
            let taken = decode_picture(self.shown(path), bytes)?.len() as u64;
            bytes_left = bytes_left.checked_sub(taken).ok_or_else(|| {
                let limit = MAX_DECODED_BYTES / MIB;
                let message = format!("the pictures pass the limit of {limit} MiB decoded");
                FileDiagnostic::of(self.shown(path), message)
            })?;
        }
        self.check_themes()?;
        (SpriteLibrary::of(&self.files).map(Arc::new))
            .map_err(|error| self.table_error(SpriteLibrary::TABLE, error))
    }

    /// Whether the canonical path `file` is one of the files that the mod was read from.
    pub fn was_read_from(&self, file: &Path) -> bool {
        (self.inputs.iter()).any(|path| path.canonicalize().is_ok_and(|path| path == file))
    }

    /// Checks every theme. The stock ones can fail too, if a replaced picture's width does not
    /// divide into their frames.
    fn check_themes(&self) -> Result<(), FileDiagnostic> {
        if self
            .files
            .with_prefixes(&["assets/pictures/", "assets/themes/"])
            == crate::files::Assets::stock()
        {
            return Ok(());
        }
        let paths = crate::files::builtin::STOCK.keys();
        for path in paths.filter(|path| path.starts_with("assets/themes/")) {
            let own = self.source(path);
            let text = (own.as_ref()).map_or(crate::files::builtin::text(path), |own| &own.text);
            let name = path
                .trim_start_matches("assets/themes/")
                .trim_end_matches(".txt");
            if let Some(finding) = level::check_theme(name, text, &self.files) {
                let file_diagnostic = match own {
                    Some(own) => own.error_at(finding.span, finding.message),
                    None => {
                        let line = finding.span.and_then(|at| text.lines().nth(at.line - 1));
                        let message = format!("`{}`: {}", line.unwrap_or(path), finding.message);
                        FileDiagnostic::of(self.shown("assets/pictures"), message)
                    }
                };
                return Err(file_diagnostic.with_help(finding.help));
            }
        }
        Ok(())
    }
}
