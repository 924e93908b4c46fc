//! [`TextureLoader`]: finds, decodes and caches the pictures that one first-person level names.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use bytes::Bytes;
use image::{GenericImageView, Rgba, RgbaImage};

use super::options::{SPRITE_OPTIONS_HELP, TILE_OPTIONS_HELP};
use super::picture_search::PictureSearch;
use crate::art::Rgb;
use crate::art::picture::{DecodeError, Picture, Role, decode, has_picture_extension};
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::{printable, quoted};
use crate::files::limits::{MAX_DECODED_BYTES, MAX_FRAMES};
use crate::files::text::{Span, first_word};
use crate::files::{Assets, Code, file, series};
use crate::level::{Map, PictureId, TileAnimation};

/// A texel whose alpha is below this was meant to be transparent.
const CLEAR_ALPHA: u8 = 128;
/// How many words before a path are considered as options.
const MAX_OPTIONS: usize = 8;
/// The glow fades out over this many levels of brightness below its threshold.
const GLOW_RAMP: u32 = 24;
/// The side of a sky that is made from a gradient, in texels.
const GRADIENT_SIDE: u32 = 32;

/// A picture to load, as a header line names it.
#[derive(Clone, Copy)]
pub struct PictureRequest<'a> {
    /// A path, or `@` and the name of a built-in picture.
    pub name: &'a str,
    /// The name's position in the level's file, or `None` for a theme's or a built-in line.
    pub span: Option<Span>,
    pub role: Role,
    /// How many equal frames stand side by side in it.
    pub frames: u32,
}

/// What is done to a picture after it is decoded. Each variant of a file has pictures of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    /// How many rows of frames it holds.
    pub rows: u32,
    /// For an animated tile, the bits of its speed as an `f32`.
    pub frames_per_second: Option<u32>,
    /// A tile's texels glow if their brightest channel is at least this.
    pub glow: Option<u8>,
    pub normal_map: Option<PictureId>,
}

impl Variant {
    /// The picture as it is in its file.
    pub const PLAIN: Self = Self {
        rows: 1,
        frames_per_second: None,
        glow: None,
        normal_map: None,
    };
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    Builtin(Bytes),
    File(PathBuf),
}

/// Loads each picture of a level once, within a memory budget, and gives it a [`PictureId`].
pub struct TextureLoader {
    /// Finds picture files. It is `None` for a level that is not in a file.
    search: Option<PictureSearch>,
    files: Assets,
    pictures: Vec<Picture>,
    /// The first frame of each picture loaded so far, by source, role, number of frames and variant.
    loaded: HashMap<(Source, Role, u32, Variant), PictureId>,
    animations: Vec<TileAnimation>,
    normal_maps: Vec<[PictureId; 2]>,
    /// Decoded bytes that further pictures may take.
    budget: u64,
}

impl TextureLoader {
    pub fn new(search: Option<PictureSearch>, files: &Assets) -> Self {
        Self {
            search,
            files: files.clone(),
            pictures: Vec::new(),
            loaded: HashMap::new(),
            animations: Vec::new(),
            normal_maps: Vec::new(),
            budget: MAX_DECODED_BYTES,
        }
    }

    /// Returns an empty loader that looks in the same places, for pictures that are only checked.
    pub fn scratch(&self) -> Self {
        Self::new(self.search.clone(), &self.files)
    }

    pub fn picture(&self, id: PictureId) -> &Picture {
        &self.pictures[id as usize]
    }

    /// Returns the paths of the files that were loaded, sorted and without repeats.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.loaded.keys().filter_map(|(source, ..)| match source {
            Source::File(path) => Some(path.clone()),
            Source::Builtin(_) => None,
        });
        BTreeSet::from_iter(files).into_iter()
    }

    /// Gives `map` the pictures, with their animations and normal maps.
    pub fn move_into(self, map: &mut Map) {
        map.pictures = self.pictures.into();
        map.animations = self.animations;
        map.normal_maps = self.normal_maps;
    }

    /// Loads a picture and returns its first frame. Lesser findings go to `report`. A failure is
    /// returned, so that the caller chooses its severity.
    pub fn load(
        &mut self,
        request: PictureRequest,
        report: &mut Report,
    ) -> Result<PictureId, Finding> {
        self.load_variant(request, Variant::PLAIN, report)
    }

    /// Like [`Self::load`], for a variant of the picture.
    pub fn load_variant(
        &mut self,
        request: PictureRequest,
        variant: Variant,
        report: &mut Report,
    ) -> Result<PictureId, Finding> {
        let source = self.locate(request, report)?;
        self.load_source(source, request, variant, report)
    }

    /// Adds an opaque picture that blends from the colour `top` down to `bottom`.
    pub fn add_gradient(&mut self, top: Rgb, bottom: Rgb) -> PictureId {
        let last = GRADIENT_SIDE - 1;
        let texels = RgbaImage::from_fn(GRADIENT_SIDE, GRADIENT_SIDE, |_, y| {
            let mix = |n: usize| (u32::from(top[n]) * (last - y) + u32::from(bottom[n]) * y) / last;
            Rgba([mix(0) as u8, mix(1) as u8, mix(2) as u8, u8::MAX])
        });
        self.pictures.push(Picture::new(texels, Role::Tile));
        self.pictures.len() as PictureId - 1
    }

    /// Adds an opaque picture of one colour.
    pub fn add_plain(&mut self, [red, green, blue]: Rgb) -> PictureId {
        let texels = RgbaImage::from_pixel(1, 1, Rgba([red, green, blue, u8::MAX]));
        self.pictures.push(Picture::new(texels, Role::Tile));
        self.pictures.len() as PictureId - 1
    }

    /// Returns the picture files in the folder called `name`, sorted by their numbers.
    pub fn files_in_folder(&self, name: &str) -> Vec<PathBuf> {
        let Some(search) = self.search.as_ref().filter(|_| !name.is_empty()) else {
            return Vec::new();
        };
        let places = search.candidates(name);
        let Some(entries) = places.iter().find_map(|place| place.read_dir().ok()) else {
            return Vec::new();
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let mut files: Vec<_> = paths.filter(|path| has_picture_extension(path)).collect();
        series::sort(&mut files);
        files
    }

    /// Returns the existing files that the words of `value` name.
    pub fn files_on_line(&self, value: &str) -> Vec<PathBuf> {
        let words = value.split_whitespace().take(MAX_FRAMES as usize);
        let found = words.filter_map(|word| self.search.as_ref()?.find(word));
        found.map(|found| found.file).collect()
    }

    /// Loads up to `max_frames` of `files` as consecutive frames, skipping those that cannot be
    /// read. Returns the first frame and the files used, or `None` if none loaded. Only passing a
    /// limit is an error.
    pub fn load_frames(
        &mut self,
        files: Vec<PathBuf>,
        max_frames: u32,
        request: PictureRequest,
        report: &mut Report,
    ) -> Result<Option<(PictureId, Vec<PathBuf>)>, Finding> {
        let (mut frames, mut used) = (Vec::new(), Vec::new());
        for file in files {
            if frames.len() == max_frames as usize {
                break;
            }
            let source = Source::File(file.canonicalize().unwrap_or_else(|_| file.clone()));
            let name = &file.file_name().unwrap_or_default().to_string_lossy();
            match self.load_source(
                source,
                PictureRequest { name, ..request },
                Variant::PLAIN,
                report,
            ) {
                Ok(frame) => frames.push(frame),
                Err(finding) if finding.code == Code::TooLarge => return Err(finding),
                Err(_) => continue,
            }
            used.push(file);
        }
        if frames.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
            return Ok(frames.first().map(|&first| (first, used)));
        }
        // Some were loaded earlier for another line, so the animation needs copies in its order.
        let first = self.pictures.len() as PictureId;
        for frame in frames {
            let bytes = self.picture(frame).texels.len() as u64;
            self.budget = self.budget.checked_sub(bytes).ok_or_else(|| {
                let message = DecodeError::OverBudget.to_string();
                Finding::new(Code::TooLarge, message, "scale the pictures down").at(request.span)
            })?;
            self.pictures.push(self.picture(frame).clone());
        }
        Ok(Some((first, used)))
    }

    fn load_source(
        &mut self,
        source: Source,
        request: PictureRequest,
        variant: Variant,
        report: &mut Report,
    ) -> Result<PictureId, Finding> {
        let key = (source, request.role, request.frames, variant);
        if let Some(&id) = self.loaded.get(&key) {
            return Ok(id);
        }
        let mut sheet = self.open(&key.0, request, report)?;
        let (width, height) = sheet.texels.dimensions();
        if !width.is_multiple_of(request.frames) {
            let frames = request.frames;
            let message = format!("a picture {width} wide does not hold {frames} equal frames");
            let help = "make its width a multiple of `frames`";
            return Err(Finding::new(Code::BadTexture, message, help).at(request.span));
        }
        if !height.is_multiple_of(variant.rows) {
            let rows = variant.rows;
            let message = format!("a picture {height} high does not hold {rows} equal rows");
            let help = "make its height a multiple of `sides`";
            return Err(Finding::new(Code::BadTexture, message, help).at(request.span));
        }
        if let Some(threshold) = variant.glow {
            store_glow(&mut sheet.texels, threshold);
        }
        self.budget -= sheet.texels.len() as u64;
        let id = self.pictures.len() as PictureId;
        let count = request.frames * variant.rows;
        if count == 1 {
            self.pictures.push(sheet);
        } else {
            let (width, height) = (width / request.frames, height / variant.rows);
            self.pictures.extend((0..count).map(|n| {
                let (x, y) = (n % request.frames * width, n / request.frames * height);
                Picture {
                    texels: sheet.texels.view(x, y, width, height).to_image(),
                    role: sheet.role,
                }
            }));
        }
        (self.animations).extend(variant.frames_per_second.map(|bits| TileAnimation {
            picture: id,
            frames: request.frames,
            frames_per_second: f32::from_bits(bits),
        }));
        (self.normal_maps).extend(variant.normal_map.map(|normal_map| [id, normal_map]));
        self.loaded.insert(key, id);
        Ok(id)
    }

    /// Resolves a request's name to a built-in picture or a file.
    fn locate(&self, request: PictureRequest, report: &mut Report) -> Result<Source, Finding> {
        let PictureRequest { name, span, .. } = request;
        let finding =
            |code, message: String, help: &str| Finding::new(code, message, help).at(span);
        if name.is_empty() {
            let message = "the path of the picture is missing".into();
            return Err(finding(
                Code::MissingTexture,
                message,
                "add it after the key",
            ));
        }
        if let Some(bytes) = self.builtin(name) {
            if span.is_some() {
                let message = format!("{} is a built-in picture, not a file", quoted(name));
                report.strict_error(finding(Code::MissingTexture, message, "name a file"));
            }
            return Ok(Source::Builtin(bytes));
        }
        // A theme's lines have no span. They may come from a mod, so they must not name files on
        // disk.
        let Some(search) = self.search.as_ref().filter(|_| span.is_some()) else {
            let message = format!("there is no built-in picture {}", quoted(name));
            let help = "a theme names `assets/pictures/a/b.png` as `@a/b`";
            return Err(finding(Code::MissingTexture, message, help));
        };
        let Some(found) = search.find(name) else {
            return Err(match self.leading_option(search, name) {
                Some(option) if !report.is_strict() => unknown_option(option, request),
                _ => Self::not_found(search, request),
            });
        };
        if !found.trailing_text.is_empty() {
            let message = format!("{} after the path is ignored", quoted(found.trailing_text));
            let help = "leave one path on the line, and put a sprite's options before it";
            report.warning_or_strict_error(finding(Code::ExtraValue, message, help));
        }
        if found.other_case {
            let real = quoted(&found.file.to_string_lossy());
            let message = format!("the path differs in letter case from the file, {real}");
            report.warning_or_strict_error(finding(
                Code::PathCase,
                message,
                "spell it as the file is named",
            ));
        }
        if name.contains(['\\', '"']) {
            let message = "the path holds a backslash or a quotation mark".into();
            report.strict_error(finding(
                Code::BadPath,
                message,
                "write it plainly, with `/`",
            ));
        }
        Ok(Source::File(
            found.file.canonicalize().unwrap_or(found.file),
        ))
    }

    /// Returns the bytes of the built-in picture `name`, which starts with `@`.
    fn builtin(&self, name: &str) -> Option<Bytes> {
        let name = name.strip_prefix('@')?.to_ascii_lowercase();
        self.files.get(&format!("assets/pictures/{name}.png"))
    }

    /// Returns the first word of `value` if it is an option rather than the start of a path with
    /// blanks. It is one if it is written like one, or if the picture is found once such words are
    /// dropped.
    fn leading_option<'a>(&self, search: &PictureSearch, value: &'a str) -> Option<&'a str> {
        let (first, _) = first_word(value);
        let mut rest = value;
        for _ in 0..MAX_OPTIONS {
            let word;
            (word, rest) = first_word(rest);
            let name = word.split_once('=').map_or(word, |(name, _)| name);
            if rest.is_empty() || name.contains(['/', '\\', '.', '@']) {
                break;
            }
            if name != word || self.builtin(rest).is_some() || search.find(rest).is_some() {
                return Some(first);
            }
        }
        None
    }

    /// Returns the finding for a picture that was not found, which lists the places tried.
    fn not_found(search: &PictureSearch, request: PictureRequest) -> Finding {
        let name = quoted(request.name);
        let places = search.candidates(request.name);
        let message = match places.iter().find(|place| place.exists()) {
            Some(place) if place.is_dir() => format!("{name} is a folder, not a picture"),
            Some(_) => format!("{name} is a pipe, socket or device, not a picture"),
            None if request.name.starts_with('@') => {
                let message = format!("there is no built-in picture {name}");
                let help = "`raycade mod export DIR` writes them all to DIR/assets/pictures/, where \
                            keep/wall.png is `@keep/wall`";
                return Finding::new(Code::MissingTexture, message, help).at(request.span);
            }
            None => format!("cannot find the picture {name}"),
        };
        let mut help =
            "correct the path, or put the picture in one of the places tried:".to_owned();
        for place in &places {
            help += "\n";
            help += &quoted(&place.to_string_lossy());
        }
        Finding::new(Code::MissingTexture, message, help).at(request.span)
    }

    /// Reads and decodes a picture, and reports anything doubtful about it.
    fn open(
        &self,
        from: &Source,
        request: PictureRequest,
        report: &mut Report,
    ) -> Result<Picture, Finding> {
        let name = quoted(request.name);
        let finding = |code, message, help| Finding::new(code, message, help).at(request.span);
        let unreadable = |code, cause: String, help| {
            let cause = printable(cause.trim());
            finding(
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
                unreadable(Code::TooLarge, error.to_string(), "scale the picture down")
            }
            _ => unreadable(Code::BadTexture, error.to_string(), "save it again as PNG"),
        })?;
        if !decoded.is_strict_format {
            let message = format!("{name} is neither XPM nor PNG");
            report.strict_error(finding(
                Code::BadTexture,
                message,
                "convert it to one of them",
            ));
        }
        if let Some(colour) = decoded.unknown_colour {
            let message = format!("{name} has an unknown colour, {}", quoted(&colour));
            let help = "it is shown as black; write it as #RRGGBB";
            report.warning(finding(Code::UnknownColour, message, help));
        }
        if request.role == Role::Tile
            && matches!(from, Source::File(_))
            && !report.is_strict()
            && decoded.texels.pixels().any(|texel| texel[3] < CLEAR_ALPHA)
        {
            let message =
                format!("{name} has clear texels, which are drawn opaque, often as black");
            let help = "make the picture opaque; only a sprite or a grate is seen through, as \
                        in `sprite X solid PICTURE`";
            report.warning(finding(Code::ClearTexels, message, help));
        }
        Ok(Picture::new(decoded.texels, request.role))
    }
}

/// Stores in each texel's alpha how little it glows: 0 from a brightest channel of `threshold` up.
fn store_glow(texels: &mut RgbaImage, threshold: u8) {
    for texel in texels.pixels_mut() {
        let shortfall = threshold.saturating_sub(texel[0].max(texel[1]).max(texel[2]));
        texel[3] = (u32::from(shortfall).min(GLOW_RAMP) * 255 / GLOW_RAMP) as u8;
    }
}

/// Returns the finding for an unknown `option` before the picture of `request`.
fn unknown_option(option: &str, request: PictureRequest) -> Finding {
    let (cause, help) = match request.role {
        Role::Cutout => ("is not an option", SPRITE_OPTIONS_HELP),
        Role::Tile => ("is not an option of this line", TILE_OPTIONS_HELP),
    };
    let width = option.chars().count();
    let span = request.span.map(|span| Span { width, ..span });
    Finding::new(Code::BadValue, format!("{} {cause}", quoted(option)), help).at(span)
}
