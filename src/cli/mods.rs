//! `raycade mod`: lists mods, writes the files to start one from, and imports, checks or packs one.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use super::flags::AdapterFlags;
use super::mod_check::check;
use super::mod_pack::Pack;
use super::output::cannot_write;
use crate::host::console::{self, printable_path};
use crate::mods::{self, Role};
use crate::store::Folders;

#[derive(Subcommand)]
#[command(after_help = "\
Examples:
  raycade mod new mine
  raycade mod check mine
  raycade mod import clouds.json clouds --as sky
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
    /// Write a Shadertoy export as a mod, with a file for each tab
    Import {
        #[arg(value_name = "FILE.json")]
        export: PathBuf,
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// What the shader's picture is used as
        #[arg(long = "as", value_name = "ROLE", value_enum, default_value_t)]
        role: Role,
    },
    /// Report what is wrong with a mod or an effect; needs no display
    Check {
        /// A mod's folder or zip, a shader file, a Shadertoy export, or a mod's name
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
                suggest_playing(&folder, "maze --level 7")?;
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
            Self::Import {
                export,
                folder,
                role,
            } => {
                let imported = mods::import_file(&export, role)?;
                imported.warnings.iter().for_each(console::diagnostic);
                let files = imported.files.iter();
                let files = files.map(|(path, text)| (path.clone(), text.as_bytes()));
                write(&folder, &Vec::from_iter(files))?;
                // An export of many shaders has a folder for each.
                let first = imported.files.keys().find_map(|path| path.split_once('/'));
                let folder = first.map_or(folder.clone(), |(first, _)| folder.join(first));
                let is_2d = role == Role::Backdrop;
                suggest_playing(
                    &folder,
                    if is_2d {
                        "platformer"
                    } else {
                        "maze --level 7"
                    },
                )?;
            }
            Self::Check { path, adapter } => check(&path, &adapter)?,
            Self::Pack(pack) => pack.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Says that the mod in `folder` has been written, and how to try it in `game`.
fn suggest_playing(folder: &Path, game: &str) -> std::io::Result<()> {
    let name = printable_path(folder);
    let quote = if name.contains(' ') { "\"" } else { "" };
    console::result(format!(
        "Wrote {name}. Run `raycade {game} --mod {quote}{name}{quote}`."
    ))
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
