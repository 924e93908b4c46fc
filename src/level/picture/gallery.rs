//! Loads the pictures that one level names, each once, and reports those that cannot be had.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use bytes::Bytes;
use image::GenericImageView;

use super::search::Search;
use super::{DecodeError, Picture, Role, decode};
use crate::level::diagnostic::{Fault, Report};
use crate::level::excerpt::{printable, quoted};
use crate::level::limits::MAX_DECODED_BYTES;
use crate::level::text::Spot;
use crate::level::{Files, PictureId, file};

/// A picture as a header line names it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// A path, or `@` and the name of a built-in picture.
    pub name: &'a str,
    pub spot: Option<Spot>,
    pub role: Role,
    /// How many equal frames stand side by side in it.
    pub frames: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    Builtin(Bytes),
    File(PathBuf),
}

pub struct Gallery {
    /// `None` for a level that is not in a file.
    search: Option<Search>,
    files: Files,
    pictures: Vec<Picture>,
    loaded: HashMap<(Source, Role, u32), PictureId>,
    /// Bytes that further pictures may take.
    budget: u64,
}

impl Gallery {
    pub fn new(level_folder: Option<&Path>, files: &Files) -> Self {
        Self {
            search: level_folder.map(Search::new),
            files: files.clone(),
            pictures: Vec::new(),
            loaded: HashMap::new(),
            budget: MAX_DECODED_BYTES,
        }
    }

    pub fn picture(&self, id: PictureId) -> &Picture {
        &self.pictures[id as usize]
    }

    /// In order, and each once.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.loaded.keys().filter_map(|(source, ..)| match source {
            Source::File(path) => Some(path.clone()),
            Source::Builtin(_) => None,
        });
        BTreeSet::from_iter(files).into_iter()
    }

    pub fn into_pictures(self) -> Vec<Picture> {
        self.pictures
    }

    /// Gives the picture's first frame. Liberties go to `report`; how grave a failure is, is for
    /// the caller to say.
    pub fn load(&mut self, request: Request, report: &mut Report) -> Result<PictureId, Fault> {
        let key = (self.locate(request, report)?, request.role, request.frames);
        if let Some(&id) = self.loaded.get(&key) {
            return Ok(id);
        }
        let sheet = self.open(&key.0, request, report)?;
        let (width, height) = sheet.texels.dimensions();
        if !width.is_multiple_of(request.frames) {
            let frames = request.frames;
            let message = format!("a picture {width} wide does not hold {frames} equal frames");
            let help = "make its width a multiple of `frames`";
            return Err(Fault::new("bad-texture", message, help).at(request.spot));
        }
        self.budget -= sheet.texels.len() as u64;
        let id = self.pictures.len() as PictureId;
        if request.frames == 1 {
            self.pictures.push(sheet);
        } else {
            let width = width / request.frames;
            let frames = (0..request.frames).map(|n| Picture {
                texels: sheet.texels.view(n * width, 0, width, height).to_image(),
                role: sheet.role,
            });
            self.pictures.extend(frames);
        }
        self.loaded.insert(key, id);
        Ok(id)
    }

    fn locate(&self, request: Request, report: &mut Report) -> Result<Source, Fault> {
        let Request { name, spot, .. } = request;
        let fault = |code, message: String, help: &str| Fault::new(code, message, help).at(spot);
        if name.is_empty() {
            let message = "the path of the picture is missing".into();
            return Err(fault("missing-texture", message, "add it after the key"));
        }
        let path = |name: &str| format!("assets/pictures/{}.png", name.to_ascii_lowercase());
        if let Some(bytes) = (name.strip_prefix('@')).and_then(|name| self.files.get(&path(name))) {
            if spot.is_some() {
                let message = format!("{} is a built-in picture, not a file", quoted(name));
                report.strict_error(fault("missing-texture", message, "name a file"));
            }
            return Ok(Source::Builtin(bytes));
        }
        // A theme's lines have no spot. They may be a mod's, whose paths must not leave its folder.
        let Some(search) = self.search.as_ref().filter(|_| spot.is_some()) else {
            let message = format!("there is no built-in picture {}", quoted(name));
            let help = "a theme names `assets/pictures/a/b.png` as `@a/b`";
            return Err(fault("missing-texture", message, help));
        };
        let found = search
            .find(name)
            .ok_or_else(|| Self::absent(search, request))?;
        if !found.surplus.is_empty() {
            let message = format!("{} after the path is ignored", quoted(found.surplus));
            let help = "leave one path on the line, and put a sprite's options before it";
            report.liberty(fault("extra-value", message, help));
        }
        if found.other_case {
            let real = quoted(&found.file.to_string_lossy());
            let message = format!("the path differs in letter case from the file, {real}");
            report.liberty(fault("path-case", message, "spell it as the file is named"));
        }
        if name.contains(['\\', '"']) {
            let message = "the path holds a backslash or a quotation mark".into();
            report.strict_error(fault("bad-path", message, "write it plainly, with `/`"));
        }
        Ok(Source::File(
            found.file.canonicalize().unwrap_or(found.file),
        ))
    }

    fn absent(search: &Search, request: Request) -> Fault {
        let name = quoted(request.name);
        let places = search.places(request.name);
        let message = match places.iter().find(|place| place.exists()) {
            Some(place) if place.is_dir() => format!("{name} is a folder, not a picture"),
            Some(_) => format!("{name} is a pipe, socket or device, not a picture"),
            None if request.name.starts_with('@') => {
                let message = format!("there is no built-in picture {name}");
                let help = "`raycade mod export DIR` writes them all to DIR/assets/pictures/, where \
                            keep/wall.png is `@keep/wall`";
                return Fault::new("missing-texture", message, help).at(request.spot);
            }
            None => format!("cannot find the picture {name}"),
        };
        let mut help =
            "correct the path, or put the picture in one of the places tried:".to_owned();
        for place in &places {
            help += "\n";
            help += &quoted(&place.to_string_lossy());
        }
        Fault::new("missing-texture", message, help).at(request.spot)
    }

    fn open(&self, from: &Source, request: Request, report: &mut Report) -> Result<Picture, Fault> {
        let name = quoted(request.name);
        let fault = |code, message, help| Fault::new(code, message, help).at(request.spot);
        let unreadable = |code, cause: String, help| {
            let cause = printable(cause.trim());
            fault(
                code,
                format!("cannot read the picture {name}: {cause}"),
                help,
            )
        };
        let bytes = match from {
            Source::Builtin(bytes) => bytes.clone(),
            Source::File(path) => file::read(path)
                .map_err(|error| unreadable(error.code(), error.to_string(), error.help()))?
                .into(),
        };
        let decoded = decode(&bytes, self.budget).map_err(|error| match error {
            DecodeError::TooLarge(..) | DecodeError::OverBudget => {
                unreadable("too-large", error.to_string(), "scale the picture down")
            }
            _ => unreadable("bad-texture", error.to_string(), "save it again as PNG"),
        })?;
        if !decoded.school_format {
            let message = format!("{name} is neither XPM nor PNG");
            report.strict_error(fault("bad-texture", message, "convert it to one of them"));
        }
        if let Some(colour) = decoded.unknown_colour {
            let message = format!("{name} has an unknown colour, {}", quoted(&colour));
            let help = "it is shown as black; write it as #RRGGBB";
            report.warning(fault("unknown-colour", message, help));
        }
        Ok(Picture::new(decoded.texels, request.role))
    }
}
