//! Helpers that the unit tests of several modules share.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use glam::Vec2;
use image::{ImageFormat, Rgba, RgbaImage};
use proptest::test_runner::{Config, RngSeed};

use crate::art::{Font, SpriteLibrary};
use crate::game::{GameId, Level, breaker, forage, maze, platformer, read_level, wayout};
use crate::level;
use crate::level::CubLevel;
use crate::mods::{FileDiagnostic, Mod, Origin};
use crate::render::device::{AdapterChoice, Gpu};
use crate::scene::{AudioCommand, SpriteScene};

/// Returns a proptest configuration that generates the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// Returns a shared headless device on the best adapter. Panics if there is none.
pub fn gpu() -> Gpu {
    static GPU: OnceLock<Gpu> = OnceLock::new();
    let open =
        || Gpu::headless(&AdapterChoice::default()).unwrap_or_else(|error| panic!("{error}"));
    GPU.get_or_init(open).clone()
}

/// Reads `text` as a `.cub` scene in the crypt theme. Panics on an error.
pub fn level(text: &str) -> CubLevel {
    let reading = level::read_cub(
        format!("theme crypt\n{text}").as_bytes(),
        &crate::files::Assets::stock(),
    );
    reading
        .level
        .unwrap_or_else(|| panic!("{:#?}", reading.report))
}

/// Wraps a scene that has no file as a playable Maze level.
pub fn cub_level(scene: CubLevel) -> Level {
    Level::from_file(
        "a.cub".as_ref(),
        Box::new(scene),
        &crate::files::Assets::stock(),
    )
}

/// Reads a `.cub` file, with its diagnostics.
pub fn read_cub_file(path: &Path, rules: crate::files::Rules) -> level::ReadResult<CubLevel> {
    let reader = level::Reader::new(rules, &crate::files::Assets::stock());
    let mut report = reader.new_report();
    let level = reader.cub(path, &mut report);
    level::ReadResult { level, report }
}

/// Reads a level file of any game, which must have no errors.
pub fn open_level(path: &Path) -> Level {
    let files = crate::files::Assets::stock();
    let reading = read_level(&level::Reader::new(crate::files::Rules::Play, &files), path);
    let file = reading
        .level
        .unwrap_or_else(|| panic!("{:#?}", reading.report));
    Level::from_file(path, file, &files)
}

/// Only tests may name a game outside its folder.
impl GameId {
    pub const MAZE: Self = Self(&maze::definition::DEFINITION);
    pub const WAYOUT: Self = Self(&wayout::definition::DEFINITION);
    pub const PLATFORMER: Self = Self(&platformer::definition::DEFINITION);
    pub const BREAKER: Self = Self(&breaker::definition::DEFINITION);
    pub const FORAGE: Self = Self(&forage::definition::DEFINITION);
    /// The five games of the real arcade.
    pub const RELEASED: [Self; 5] = [
        Self::MAZE,
        Self::WAYOUT,
        Self::PLATFORMER,
        Self::BREAKER,
        Self::FORAGE,
    ];
    /// The game and index of the built-in level that has no goal.
    pub const COURTYARDS: (Self, usize) = (Self::MAZE, 7);
}

/// Formats each diagnostic as `severity code line:column`. One about the other file of a `.cfg` and
/// `.map` pair has that file's extension before the line.
pub fn diagnostic_summaries(report: &crate::files::Report) -> Vec<String> {
    let summaries = report.diagnostics().iter().map(|one| {
        let severity = format!("{:?}", one.severity).to_lowercase();
        let span = (one.finding.span).map(|at| format!(" {}:{}", at.line, at.column));
        let file = one.file.as_deref().and_then(Path::extension);
        let file = file.map(|extension| format!(" .{}", extension.display()));
        let place = file.unwrap_or_default() + &span.unwrap_or_default();
        format!("{severity} {}{place}", one.finding.code)
    });
    summaries.collect()
}

/// Loads the sprites that the TOML `table` declares. The only picture is the 4x4 `quarters.png`,
/// whose quarters are red, green, blue and transparent white with an opaque top left texel.
pub fn try_art(table: &str) -> Result<SpriteLibrary, String> {
    let quarters = RgbaImage::from_fn(4, 4, |x, y| {
        Rgba(match (x, y) {
            (..2, ..2) => [255, 0, 0, 255],
            (_, ..2) => [0, 255, 0, 255],
            (..2, _) => [0, 0, 255, 255],
            (2, 2) => [255; 4],
            _ => [255, 255, 255, 0],
        })
    });
    let file = |name: &str| (name == "quarters.png").then(|| png(&quarters).into());
    SpriteLibrary::read([&*format!("version = 1\n{table}")], file)
        .map_err(|error| error.to_string())
}

/// Like [`try_art`], but panics on an error.
pub fn art(table: &str) -> Arc<SpriteLibrary> {
    Arc::new(try_art(table).unwrap())
}

/// Writes `(path, contents)` pairs below `folder`, creating subfolders as needed.
pub fn write_all(folder: &Path, files: &[(&str, impl AsRef<[u8]>)]) {
    for (name, bytes) in files {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
}

/// Returns a zip of `(name, contents)` pairs. The names are stored as they are given.
pub fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = zip::write::SimpleFileOptions::default().system(zip::System::Unix);
        zip.start_file(name, options).unwrap();
        std::io::Write::write_all(&mut zip, bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes `(path, contents)` pairs to a temporary folder and reads it as a mod.
pub fn try_mod(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Mod, FileDiagnostic> {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), files);
    Mod::read(&Origin::Folder(folder.path().into()))
}

/// Asserts that the diagnostic's location ends with `place`, and that its text contains `cause`.
#[track_caller]
pub fn assert_problem(file_diagnostic: &FileDiagnostic, place: &str, cause: &str) {
    let found = format!("{}\n{}", file_diagnostic.headline(), file_diagnostic.help());
    assert!(
        file_diagnostic.location().ends_with(place) && found.contains(cause),
        "{found}"
    );
}

/// Encodes a picture as a PNG file.
pub fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// The PNG file of a picture of one colour.
pub fn plain_png(width: u32, height: u32, [red, green, blue]: [u8; 3]) -> Vec<u8> {
    png(&RgbaImage::from_pixel(
        width,
        height,
        Rgba([red, green, blue, 255]),
    ))
}

/// The names of the effects among `cues`.
pub fn sounds_of(cues: Vec<AudioCommand>) -> impl Iterator<Item = String> {
    cues.into_iter().filter_map(|cue| match cue {
        AudioCommand::Effect(effect) => Some(effect.sound),
        _ => None,
    })
}

/// Reads the text of a scene back from its glyph quads. Returns each line and its centre.
pub fn lines_of(sprite_scene: &SpriteScene) -> Vec<(String, Vec2)> {
    let characters = (' '..='~').chain('¡'..='ÿ');
    let glyphs = characters.flat_map(|one| [Font::Bold, Font::Small].map(|font| (one, font)));
    let mut by_frame = BTreeMap::new();
    for (character, font) in glyphs {
        let (frame, advance) = sprite_scene.art.glyph(font, character);
        by_frame.entry(frame).or_insert((character, advance));
    }
    let mut lines: Vec<(String, Vec2)> = Vec::new();
    let (mut start, mut pen) = (Vec2::NAN, Vec2::NAN);
    for quad in sprite_scene.layers.iter().flat_map(|layer| &layer.quads) {
        let Some(&(character, advance)) = by_frame.get(&quad.frame) else {
            continue;
        };
        if !quad.position.abs_diff_eq(pen, 0.01) {
            start = quad.position;
            lines.push(Default::default());
        }
        pen = quad.position + Vec2::X * advance * quad.scale.x;
        let line = lines.last_mut().unwrap();
        line.0.push(character);
        line.1 = start.midpoint(pen) - Vec2::Y * 3.0;
    }
    lines
}

/// Returns the 41 lines of one level of an LBreakout set. Its rows are filled up with dots.
pub fn lbreakout_level(author: &str, title: &str, bricks: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| {
        let row = |y| format!("{:.<14}\n", rows.get(y).copied().unwrap_or_default());
        String::from_iter((0..18).map(row))
    };
    format!(
        "Level:\n{author}\n{title}\nBricks:\n{}Bonus:\n{}",
        grid(bricks),
        grid(bonuses)
    )
}
