//! What the unit tests of several modules share.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use glam::Vec2;
use image::{ImageFormat, Rgba, RgbaImage};
use proptest::test_runner::{Config, RngSeed};

use crate::level::{self, Art, CubLevel, Font};
use crate::mods::{Mod, Origin, Problem};
use crate::render::gpu::{AdapterChoice, Gpu};
use crate::scene::{Cue, Stage};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// The best adapter. Having none fails the test.
pub fn gpu() -> Gpu {
    static GPU: OnceLock<Gpu> = OnceLock::new();
    let open =
        || Gpu::headless(&AdapterChoice::default()).unwrap_or_else(|error| panic!("{error}"));
    GPU.get_or_init(open).clone()
}

/// A scene of `text` in the crypt theme.
pub fn level(text: &str) -> CubLevel {
    let reading = level::read_cub(
        format!("theme crypt\n{text}").as_bytes(),
        &level::Files::stock(),
    );
    reading
        .level
        .unwrap_or_else(|| panic!("{:#?}", reading.report))
}

/// Each diagnostic as `severity code line:column`, with the extension of its file before the line
/// if that is the other one of a pair.
pub fn remarks(report: &level::Report) -> Vec<String> {
    let remarks = report.diagnostics().iter().map(|one| {
        let mark = format!("{:?}", one.severity).to_lowercase();
        let spot = (one.fault.spot).map(|at| format!(" {}:{}", at.line, at.column));
        let file = one.file.as_deref().and_then(Path::extension);
        let file = file.map(|extension| format!(" .{}", extension.display()));
        let place = file.unwrap_or_default() + &spot.unwrap_or_default();
        format!("{mark} {}{place}", one.fault.code)
    });
    remarks.collect()
}

/// Art with the sprites that `table` declares. `quarters.png` is 4x4: red and green above, blue and
/// a white that is clear but for its top left texel below.
pub fn try_art(table: &str) -> Result<Art, String> {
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
    Art::read([&*format!("version = 1\n{table}")], file).map_err(|mistake| mistake.to_string())
}

pub fn art(table: &str) -> Arc<Art> {
    Arc::new(try_art(table).unwrap())
}

/// Writes files, with the folders that they are in.
pub fn write_all(folder: &Path, files: &[(&str, impl AsRef<[u8]>)]) {
    for (name, bytes) in files {
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
}

pub fn try_mod(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Mod, Problem> {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), files);
    Mod::read(&Origin::Folder(folder.path().into()))
}

#[track_caller]
pub fn assert_problem(problem: &Problem, place: &str, cause: &str) {
    let found = format!("{}\n{}", problem.headline(), problem.help());
    assert!(
        problem.place().ends_with(place) && found.contains(cause),
        "{found}"
    );
}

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
pub fn sounds_of(cues: Vec<Cue>) -> impl Iterator<Item = String> {
    cues.into_iter().filter_map(|cue| match cue {
        Cue::Effect(effect) => Some(effect.sound),
        _ => None,
    })
}

/// Each line of text on a stage, read back from its quads, with the middle of it.
pub fn lines_of(stage: &Stage) -> Vec<(String, Vec2)> {
    let characters = (' '..='~').chain('¡'..='ÿ');
    let glyphs = characters.flat_map(|one| [Font::Bold, Font::Small].map(|font| (one, font)));
    let mut by_frame = BTreeMap::new();
    for (character, font) in glyphs {
        let (frame, advance) = stage.art.glyph(font, character);
        by_frame.entry(frame).or_insert((character, advance));
    }
    let mut lines: Vec<(String, Vec2)> = Vec::new();
    let (mut start, mut pen) = (Vec2::NAN, Vec2::NAN);
    for quad in stage.layers.iter().flat_map(|layer| &layer.quads) {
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
