//! `raycade mod pack`: writes a mod's folder as one zip, if it loads.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::flags::find_mod;
use super::mod_levels;
use super::output::{cannot_write, check};
use crate::files::file;
use crate::host::console::{self, printable_path};
use crate::host::headless::LoadedMod;
use crate::host::output::OutputKind;
use crate::mods::{self, Mod, Origin, Selection};
use crate::render::ShaderSet;

#[derive(Args)]
pub struct Pack {
    /// A mod's folder, or its name in your folder of mods
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The .zip file to write
    #[arg(short, long, value_name = "FILE.zip", value_parser = PathBufValueParser::new().try_map(output))]
    output: PathBuf,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        let origin = find_mod(&self.folder)?;
        let Origin::Folder(folder) = &origin else {
            bail!("{} is not a folder", printable_path(&self.folder));
        };
        check(OutputKind::Zip, &self.output)?;
        let loaded = LoadedMod::load(&Selection {
            chosen: Some(origin.clone()),
            effects: Vec::new(),
        })?;
        ShaderSet::verify(&loaded.contents)?;
        mod_levels::check(&origin, &loaded.contents)?;
        let packed = mods::pack(folder, &self.output)?;
        check_loads(&packed.bytes)?;
        let written = OutputKind::Zip.write(&self.output, &packed.bytes);
        written.with_context(|| cannot_write(&self.output))?;
        console::result(format!(
            "Wrote {}: {} {}, {} KiB.",
            printable_path(&self.output),
            packed.count,
            if packed.count == 1 { "file" } else { "files" },
            packed.bytes.len().div_ceil(1024)
        ))?;
        Ok(())
    }
}

/// Fails unless `zip` loads, which it does not if the manifest names a file that was left out.
fn check_loads(zip: &[u8]) -> Result<()> {
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let path = scratch.path().join("mod.zip");
    fs::write(&path, zip).with_context(|| cannot_write(&path))?;
    Mod::read(&Origin::Zip(path)).map(drop).map_err(|error| {
        let cause = error.notice();
        anyhow!("the zip would not load, with hidden files and backups left out: {cause}")
    })
}

/// Parses the value of `--output`.
fn output(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_zip = file::has_extension(&path, "zip");
    is_zip.then_some(path).ok_or("the name must end in .zip")
}
