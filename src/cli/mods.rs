//! `raycade mod`: lists mods, writes the files to start one from, checks one, and packs one.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use super::flags::{AdapterFlags, find_mod};
use super::mod_levels;
use super::mod_pack::Pack;
use super::output::cannot_write;
use crate::files::printable;
use crate::host::console::{self, printable_path};
use crate::host::headless::LoadedMod;
use crate::mods::{self, Selection};
use crate::render::ShaderSet;
use crate::render::device::{Gpu, GpuError};
use crate::store::Folders;

#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  raycade mod new mine
  raycade mod check mine
  raycade mod pack mine -o mine.zip")]
pub enum Mods {
    /// List the built-in mods and your own
    List,
    /// Write a small mod to start from
    New {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write out the stock shaders and assets, and the built-in mods
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Report what is wrong with a mod or an effect; needs no display
    Check {
        /// A mod's folder or zip, a shader file, or a mod's name
        path: PathBuf,
        #[command(flatten)]
        adapter: AdapterFlags,
    },
    /// Check a mod's folder, and write it as one zip to share
    Pack(Pack),
}

impl Mods {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::List => list()?,
            Self::New { folder } => {
                write(&folder, &mods::starter_files())?;
                let name = printable_path(&folder);
                let quote = if name.contains(' ') { "\"" } else { "" };
                console::result(format!(
                    "Wrote {name}. Run `raycade maze --level 7 --mod {quote}{name}{quote}`."
                ))?;
            }
            Self::Export { folder } => {
                let files = mods::exported_files();
                write(&folder, &files)?;
                console::result(format!(
                    "Wrote {} files in {}.",
                    files.len(),
                    printable_path(&folder)
                ))?;
            }
            Self::Check { path, adapter } => check(&path, &adapter)?,
            Self::Pack(pack) => pack.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn list() -> Result<()> {
    let mods_folder = Folders::find().mods();
    let listings = mods::list(&mods_folder);
    let width = listings.iter().map(|one| one.name.chars().count()).max();
    for one in listings {
        let whose = if one.is_builtin { "built in" } else { "yours" };
        let about = if one.about.is_empty() {
            &one.title
        } else {
            &one.about
        };
        let (name, width) = (&one.name, width.unwrap_or(0));
        console::result(format!("{name:width$}  {whose:8}  {about}"))?;
    }
    console::message(format!(
        "Your own mods go in {}",
        printable_path(&mods_folder)
    ));
    Ok(())
}

/// Writes each `(relative path, contents)` below `folder`. Writes nothing if any of them exists.
fn write(folder: &Path, files: &[(String, &[u8])]) -> Result<()> {
    let paths = files.iter().map(|(name, bytes)| (folder.join(name), bytes));
    if let Some((taken, _)) = paths
        .clone()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        bail!(
            "{} is there already, so nothing was written",
            printable_path(&taken)
        );
    }
    for (path, bytes) in paths {
        let written = (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::File::create_new(&path)?.write_all(bytes));
        written.with_context(|| cannot_write(&path))?;
    }
    Ok(())
}

/// Loads the mod, test-runs its shaders, and prints its effects, files, levels and sliders.
fn check(path: &Path, adapter: &AdapterFlags) -> Result<()> {
    // A hook is checked with the rest of its mod.
    let is_a_hook = |folder: &&Path| folder.ends_with("shaders/hooks") && path.is_file();
    let whole = Path::new(".").join(path);
    let mod_folder = whole
        .parent()
        .filter(is_a_hook)
        .and_then(|hooks| hooks.ancestors().nth(2));
    let path = mod_folder.unwrap_or(path);
    let origin = find_mod(path)?;
    let loaded = LoadedMod::load(&Selection {
        chosen: Some(origin.clone()),
        effects: Vec::new(),
    })?;
    let mut sliders = Vec::new();
    if ShaderSet::is_changed_by(&loaded.contents) {
        match Gpu::headless(&adapter.choice()) {
            Ok(gpu) => sliders = loaded.test_render(&gpu)?.sliders().into(),
            Err(GpuError::NoAdapter(_)) => {
                ShaderSet::verify(&loaded.contents)?;
                console::message("There is no graphics adapter, so the shaders were not run.");
            }
            Err(other) => return Err(other.into()),
        }
    }
    let levels = mod_levels::check(&origin, &loaded.contents)?;
    console::result(format!("{}: ok", printable_path(path)))?;
    let contents = &loaded.contents;
    let effects = contents
        .effects
        .iter()
        .map(|one| format!("effect  {}", one.source.path));
    let files = contents
        .files
        .mod_files()
        .filter(|(path, _)| !path.starts_with(mods::LEVELS_PREFIX))
        .map(|(path, _)| format!("file    {}", printable(path)));
    let sliders = sliders.iter().map(|one| format!("slider  {}", one.label));
    let levels = levels.iter().map(|one| format!("level   {one}"));
    for line in effects.chain(files).chain(levels).chain(sliders) {
        console::result(format!("  {line}"))?;
    }
    Ok(())
}
