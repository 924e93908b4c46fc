//! Makes every file under `assets/pictures/`, `assets/sprites/` and `assets/sounds/`. Run it with
//! `cargo run --example art`.

mod canvas;
mod cave_folk;
mod caves;
mod chance;
mod creatures;
mod crypt;
mod flame;
mod foundry;
mod glassworks;
mod grid;
mod heavens;
mod highland;
mod joinery;
mod keep;
mod keep_landmarks;
mod lights;
mod machinery;
mod masonry;
mod maze;
mod menu;
mod ornaments;
mod painter;
mod palette;
mod panorama;
mod plants;
mod shadow;
mod shape;
mod skies;
mod skyline;
mod sound;
mod wayout;

use canvas::Canvas;
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::error::Error;
use std::path::Path;

type Still = (&'static str, fn() -> Canvas);
/// A name, the number of frames, and what draws the frame at a phase from 0 to 1.
type Animation = (&'static str, i32, fn(f32) -> Canvas);

const STILLS: &[Still] = &[
    ("keep/wall", keep::wall),
    ("keep/floor", keep::floor),
    ("keep/ceiling", keep::ceiling),
    ("keep/door", keep::door),
    ("keep/jamb", keep::jamb),
    ("keep/banner", keep_landmarks::banner),
    ("keep/window", keep_landmarks::window),
    ("keep/ivy", keep_landmarks::ivy),
    ("keep/fountain", keep_landmarks::fountain),
    ("crypt/wall", crypt::wall),
    ("crypt/floor", crypt::floor),
    ("crypt/ceiling", crypt::ceiling),
    ("crypt/door", crypt::door),
    ("crypt/jamb", crypt::jamb),
    ("crypt/niche", crypt::niche),
    ("crypt/runes", crypt::runes),
    ("crypt/moss", crypt::moss),
    ("crypt/grate", crypt::grate),
    ("foundry/wall", foundry::wall),
    ("foundry/floor", foundry::floor),
    ("foundry/ceiling", foundry::ceiling),
    ("foundry/door", foundry::door),
    ("foundry/jamb", foundry::jamb),
    ("foundry/pipes", foundry::pipes),
    ("foundry/furnace", foundry::furnace),
    ("foundry/gauges", foundry::gauges),
    ("foundry/vent", foundry::vent),
    ("ornaments/barrel", ornaments::barrel),
    ("ornaments/urn", ornaments::urn),
    ("ornaments/shrub", ornaments::shrub),
    ("ornaments/tree", ornaments::tree),
    ("ornaments/statue", ornaments::statue),
    ("maze/map", maze::map),
    ("maze/glasses", maze::glasses),
    ("maze/life", maze::life),
    ("maze/poison", maze::poison),
    ("wayout/wall", wayout::surfaces::wall),
    ("wayout/floor", wayout::surfaces::floor),
    ("wayout/ceiling", wayout::surfaces::ceiling),
    ("wayout/wall-1", wayout::landmarks::porthole),
    ("wayout/wall-2", wayout::landmarks::fan),
    ("wayout/wall-3", wayout::landmarks::console),
    ("wayout/wall-4", wayout::landmarks::tubes),
];

const ANIMATIONS: &[Animation] = &[
    ("ornaments/brazier", 6, lights::brazier),
    ("ornaments/lamp", 4, lights::lamp),
    ("ornaments/crystal", 4, lights::crystal),
    ("ornaments/wisp", 6, lights::wisp),
    ("maze/goal", 6, maze::goal),
    ("wayout/exit", 8, wayout::exit::frame),
];

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

fn save(name: &str, picture: &RgbaImage) -> Result<(), Box<dyn Error>> {
    save_in("pictures", name, picture)
}

fn save_in(folder: &str, name: &str, picture: &RgbaImage) -> Result<(), Box<dyn Error>> {
    let file = Path::new(ASSETS).join(format!("{folder}/{name}.png"));
    let failed = |error: &dyn Error| format!("cannot write {}: {error}", file.display());
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder).map_err(|error| failed(&error))?;
    }
    // A picture of few colours packs best unfiltered, and one with gradients filtered.
    let mut smallest: Option<Vec<u8>> = None;
    for filter in [FilterType::NoFilter, FilterType::Adaptive] {
        let mut bytes = Vec::new();
        picture.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Best,
            filter,
        ))?;
        smallest = smallest.into_iter().chain([bytes]).min_by_key(Vec::len);
    }
    Ok(std::fs::write(&file, smallest.unwrap_or_default()).map_err(|error| failed(&error))?)
}

fn save_sheet(name: &str, sheet: RgbaImage, frames: u32) -> Result<(), Box<dyn Error>> {
    let stands = name.starts_with("ornaments/") && name != "ornaments/wisp";
    if stands {
        save(name, &shadow::grounded(&sheet, frames))
    } else {
        save(name, &sheet)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for (name, draw) in STILLS {
        save_sheet(name, draw().image(), 1)?;
    }
    for &(name, frames, draw) in ANIMATIONS {
        save_sheet(name, Canvas::strip(frames, draw).image(), frames as u32)?;
    }
    for lock in &maze::LOCKS {
        save(&format!("maze/key-{}", lock.name), &lock.key().image())?;
        save(&format!("maze/door-{}", lock.name), &lock.door().image())?;
    }
    save("skies/dusk", &skies::dusk())?;
    save("skies/night", &skies::night())?;
    let sheets = [
        cave_folk::sheets(),
        caves::sheets(),
        creatures::sheets(),
        glassworks::sheets(),
        highland::sheets(),
        menu::sheets(),
        painter::sheets(),
    ];
    for (name, sheet) in sheets.concat() {
        save_in("sprites", name, &sheet)?;
    }
    sound::write_all(Path::new(ASSETS))
}
