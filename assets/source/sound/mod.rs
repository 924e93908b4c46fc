//! Synthesises every effect and tune under `assets/sounds/`, the same on every run.
//!
//! A new effect is a recipe and a row in `effects`; a new tune is a score in `tunes`, written as
//! `notation` describes. Either then needs a line in `assets/sounds.toml`.

mod drums;
mod effects;
mod encode;
mod filter;
mod harmony;
mod instruments;
mod mixer;
mod notation;
mod room;
mod score;
mod signal;
mod sources;
mod tunes;
mod units;

use std::error::Error;
use std::fs;
use std::path::Path;

/// Writes the effects and the music into the `sounds` folder of `assets`.
pub fn write_all(assets: &Path) -> Result<(), Box<dyn Error>> {
    for &(name, length, recipe) in effects::ALL.iter().copied().flatten() {
        let bytes = encode::effect(effects::finish(recipe(), length))?;
        save(&assets.join(format!("sounds/{name}.ogg")), &bytes)?;
    }
    for tune in tunes::ALL {
        let bytes = encode::music(&mixer::mix(tune)?)?;
        let file = format!("sounds/music/{}.ogg", tune.name);
        save(&assets.join(file), &bytes)?;
    }
    Ok(())
}

fn save(file: &Path, bytes: &[u8]) -> Result<(), String> {
    file.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(file, bytes))
        .map_err(|error| format!("cannot write {}: {error}", file.display()))
}
