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
mod png_cache;
mod rain;
mod sound;
mod sound_cache;
mod wayout;

use anyhow::{Result, ensure};
use clap::{Command, arg};
use image::{RgbaImage, imageops};
use output::Status;
use std::path::{Path, PathBuf};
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

    let mut files = png_cache::encode_changed(root, images())?;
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

/// Draws every picture and sprite sheet, and returns each with the path of its file.
fn images() -> Vec<(PathBuf, RgbaImage)> {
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
    let mut files = Vec::new();
    for (folder, images) in [
        ("pictures", pictures.concat()),
        ("sprites", sprites.concat()),
    ] {
        for (name, image) in images {
            files.push((format!("assets/{folder}/{name}.png").into(), image));
        }
    }
    for (name, image) in rain::textures() {
        files.push((format!("assets/mods/{name}.png").into(), image));
    }
    let icon = menu::icon().image();
    for side in [64, 256] {
        let enlarged = imageops::resize(&icon, side, side, imageops::FilterType::Nearest);
        files.push((
            format!("assets/desktop/raycade-{side}.png").into(),
            enlarged,
        ));
    }
    files
}
