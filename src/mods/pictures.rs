//! Checks the pictures and themes of a mod before any level is read with them.

use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;

use super::{Effect, Mod, Problem, folder, shown};
use crate::level::{self, Art, MAX_DECODED_BYTES, MIB, printable};

fn decode(path: String, bytes: &[u8]) -> Result<RgbaImage, Problem> {
    level::decode_alone(bytes).map_err(|cause| {
        let cause = printable(cause.to_string().trim());
        Problem::of(path, format!("cannot read the picture: {cause}"))
    })
}

impl Mod {
    /// The beginnings of the paths of the files that [`Mod::art`] depends on.
    pub const ART: [&str; 3] = ["assets/pictures/", "assets/sprites", "assets/themes/"];

    /// Gives its 2D art, once all that it shows has been found sound.
    pub fn art(&self) -> Result<Arc<Art>, Problem> {
        if self.files.only(&Self::ART) == level::Files::stock() {
            return Ok(Art::stock());
        }
        let mut room = MAX_DECODED_BYTES;
        let files = self.files.only(&["assets/pictures/", "assets/sprites/"]);
        for (path, bytes) in files.own().filter(|(path, _)| folder::is_picture(path)) {
            let taken = decode(self.shown(path), bytes)?.len() as u64;
            room = room.checked_sub(taken).ok_or_else(|| {
                let limit = MAX_DECODED_BYTES / MIB;
                let message = format!("the pictures pass the limit of {limit} MiB decoded");
                Problem::of(self.shown(path), message)
            })?;
        }
        self.check_themes()?;
        (Art::of(&self.files).map(Arc::new))
            .map_err(|mistake| self.table_problem(Art::TABLE, mistake))
    }

    /// Whether the file at this real path is one of the pictures that it has been read from.
    pub fn has_picture(&self, file: &Path) -> bool {
        let channels = self
            .effects
            .iter()
            .flat_map(|one| one.channels.iter().flatten());
        (self.inputs.iter().chain(channels.map(|(path, _)| path)))
            .any(|path| path.canonicalize().is_ok_and(|path| path == file))
    }

    /// The stock themes too, since a picture of another width may not divide into their frames.
    fn check_themes(&self) -> Result<(), Problem> {
        if self.files.only(&["assets/pictures/", "assets/themes/"]) == level::Files::stock() {
            return Ok(());
        }
        let paths = level::builtin::STOCK.keys();
        for path in paths.filter(|path| path.starts_with("assets/themes/")) {
            let own = self.source(path);
            let text = (own.as_ref()).map_or(level::builtin::text(path), |own| &own.text);
            if let Some(fault) = level::try_theme(text, &self.files) {
                let problem = match own {
                    Some(own) => own.problem_at(fault.spot, fault.message),
                    None => {
                        let line = fault.spot.and_then(|at| text.lines().nth(at.line - 1));
                        let message = format!("`{}`: {}", line.unwrap_or(path), fault.message);
                        Problem::of(self.shown("assets/pictures"), message)
                    }
                };
                return Err(problem.with_help(fault.help));
            }
        }
        Ok(())
    }
}

impl Effect {
    /// The picture that the manifest binds to a channel, counted from 0 for channel 1.
    pub fn picture(&self, channel: usize) -> Result<Option<RgbaImage>, Problem> {
        let bound = self.channels[channel].as_ref();
        (bound.map(|(path, bytes)| decode(shown(path), bytes))).transpose()
    }
}
