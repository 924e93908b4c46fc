//! `raycade mod`: lists mods, writes the files to start one from, and checks one.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use super::flags::{AdapterFlags, find_mod};
use super::output::cannot_write;
use crate::host::console::{self, shown};
use crate::host::headless::Outfit;
use crate::level::printable;
use crate::mods::{self, Selection};
use crate::render::Look;
use crate::render::gpu::{Gpu, GpuError};
use crate::store::Folders;

#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  raycade mod new mine
  raycade mod check mine")]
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
        /// A mod's folder, a shader file, or a mod's name
        path: PathBuf,
        #[command(flatten)]
        adapter: AdapterFlags,
    },
}

impl Mods {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::List => list()?,
            Self::New { folder } => {
                write(&folder, &mods::starter_files())?;
                let name = shown(&folder);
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
                    shown(&folder)
                ))?;
            }
            Self::Check { path, adapter } => check(&path, &adapter)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn list() -> Result<()> {
    let own_mods = Folders::find().mods();
    let listings = mods::list(&own_mods);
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
    console::message(format!("Your own mods go in {}", shown(&own_mods)));
    Ok(())
}

/// Writes nothing if any of the files is there already.
fn write(folder: &Path, files: &[(String, &[u8])]) -> Result<()> {
    let paths = files.iter().map(|(name, bytes)| (folder.join(name), bytes));
    if let Some((taken, _)) = paths
        .clone()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        bail!("{} is there already, so nothing was written", shown(&taken));
    }
    for (path, bytes) in paths {
        let written = (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::File::create_new(&path)?.write_all(bytes));
        written.with_context(|| cannot_write(&path))?;
    }
    Ok(())
}

fn check(path: &Path, adapter: &AdapterFlags) -> Result<()> {
    // A hook is checked with the rest of its mod.
    let is_a_hook = |folder: &&Path| folder.ends_with("shaders/hooks") && path.is_file();
    let whole = Path::new(".").join(path);
    let around = whole
        .parent()
        .filter(is_a_hook)
        .and_then(|hooks| hooks.ancestors().nth(2));
    let path = around.unwrap_or(path);
    let outfit = Outfit::load(&Selection {
        chosen: Some(find_mod(path)?),
        effects: Vec::new(),
    })?;
    let mut sliders = Vec::new();
    if Look::is_changed_by(&outfit.own) {
        match Gpu::headless(&adapter.choice()) {
            Ok(gpu) => sliders = outfit.try_out(&gpu)?.sliders().into(),
            Err(GpuError::NoAdapter(_)) => {
                Look::verify(&outfit.own)?;
                console::message("There is no graphics adapter, so the shaders were not run.");
            }
            Err(other) => return Err(other.into()),
        }
    }
    console::result(format!("{}: ok", shown(path)))?;
    let own = &outfit.own;
    let effects = own
        .effects
        .iter()
        .map(|one| format!("effect  {}", one.source.path));
    let files = own
        .files
        .own()
        .map(|(path, _)| format!("file    {}", printable(path)));
    let sliders = sliders.iter().map(|one| format!("slider  {}", one.label));
    Ok((effects.chain(files).chain(sliders))
        .try_for_each(|line| console::result(format!("  {line}")))?)
}
