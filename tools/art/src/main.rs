//! Generates every file under `assets/pictures/`, `assets/sprites/` and `assets/sounds/`, the
//! icons under `assets/desktop/`, and the textures of the mods under `assets/mods/`.
//!
//! Run it with `cargo run --manifest-path tools/art/Cargo.toml`. Add `-- --check` to compare the
//! files instead of writing them. To find the source of a file, search for its path without the
//! extension, such as `keep/wall`; for music, search for its name.

mod breaker;
mod draw;
mod effects;
mod first_person;
mod forage;
mod math;
mod maze;
mod menu;
mod output;
mod platformer;
mod rain;
mod sound;
mod sound_cache;
mod wayout;

use anyhow::{Result, ensure};
use clap::{Command, arg};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{RgbaImage, imageops};
use output::{Files, Status};
use std::path::Path;
use std::process::ExitCode;

/// The root of the repository, which all generated paths are relative to.
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// The folders that hold generated files and nothing else.
const GENERATED_FOLDERS: [&str; 3] = ["assets/pictures", "assets/sprites", "assets/sounds"];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let arguments = Command::new("raycade-art")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .arg(arg!(--check "Write nothing, and fail if any file is not what would be generated"))
        .get_matches();
    let check = arguments.get_flag("check");
    let root = Path::new(ROOT);

    let mut files = images()?;
    files.extend(sound_cache::encode_changed(root, sound::clips())?);

    let mut mismatches = 0;
    for (path, status) in output::compare(root, &files, &GENERATED_FOLDERS)? {
        if check || status == Status::NotGenerated {
            eprintln!("{}: {status}", path.display());
            mismatches += 1;
        } else {
            output::write(&root.join(&path), &files[&path])?;
            println!("wrote {}", path.display());
        }
    }
    let remedy = if check {
        "run it without --check, and delete those that are not generated"
    } else {
        "delete them, or add their source"
    };
    ensure!(
        mismatches == 0,
        "{mismatches} file(s) do not match the generator; {remedy}"
    );
    println!("{} files are up to date", files.len());
    Ok(())
}

/// Draws every picture and sprite sheet, and encodes each as a PNG file.
fn images() -> Result<Files> {
    let pictures = [
        first_person::pictures(),
        first_person::castle::pictures(),
        first_person::places::pictures(),
        maze::pictures(),
        maze::paint::pictures(),
        wayout::pictures(),
        wayout::looks::pictures(),
    ];
    let sprites = [
        breaker::sheets(),
        effects::sheets(),
        forage::sheets(),
        maze::sheets(),
        maze::paint::sheets(),
        menu::sheets(),
        platformer::sheets(),
    ];
    let mut files = Files::new();
    for (folder, images) in [
        ("pictures", pictures.concat()),
        ("sprites", sprites.concat()),
    ] {
        for (name, image) in images {
            files.insert(
                format!("assets/{folder}/{name}.png").into(),
                encode_png(&image)?,
            );
        }
    }
    for (name, image) in rain::textures() {
        files.insert(
            format!("assets/mods/{name}.png").into(),
            encode_png(&image)?,
        );
    }
    let icon = menu::icon().image();
    for side in [64, 256] {
        let enlarged = imageops::resize(&icon, side, side, imageops::FilterType::Nearest);
        files.insert(
            format!("assets/desktop/raycade-{side}.png").into(),
            encode_png(&enlarged)?,
        );
    }
    Ok(files)
}

/// Encodes with and without PNG's row filters and returns the smaller file. A picture of few
/// colours compresses best unfiltered, and one with gradients filtered.
fn encode_png(image: &RgbaImage) -> Result<Vec<u8>> {
    let encode = |filter| -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        image.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Best,
            filter,
        ))?;
        Ok(bytes)
    };
    Ok(std::cmp::min_by_key(
        encode(FilterType::NoFilter)?,
        encode(FilterType::Adaptive)?,
        Vec::len,
    ))
}
