//! Finds the levels that a mod carries, and puts those of a zip on disk, where they can be read.

use std::path::{Path, PathBuf};

use super::console::printable_path;
use super::level_cache::{self, Unpacked};
use crate::files::{file, printable};
use crate::game::{Format, GameId, Listing};
use crate::mods::{self, FileDiagnostic, LEVELS_PREFIX, Mod, Origin};

/// The levels of one mod. The default has none.
#[derive(Default)]
pub struct ModLevels {
    /// The canonical path of the folder that holds `levels/`.
    pub root: PathBuf,
    /// Each level's game and its path within the mod, in natural order.
    pub paths: Vec<(GameId, String)>,
    /// The mod's title.
    title: String,
    _unpacked: Option<Unpacked>,
}

impl ModLevels {
    /// `contents` is the mod that was read from `origin`. Unless that is a folder, its levels are
    /// unpacked in `cache`.
    pub fn of(origin: &Origin, contents: &Mod, cache: &Path) -> Result<Self, FileDiagnostic> {
        let with_game = |(path, _): (&str, _)| {
            let game = GameId::all().find(|&game| Format::is_listed(game, path.as_ref()))?;
            Some((game, path.to_owned()))
        };
        let mut paths: Vec<_> = contents.levels().filter_map(with_game).collect();
        if paths.is_empty() {
            return Ok(Self::default());
        }
        paths.sort_by(|(_, a), (_, b)| file::natural_order(a.as_ref(), b.as_ref()));
        let (root, unpacked) = if let Origin::Folder(folder) = origin {
            (folder.canonicalize().unwrap_or(folder.clone()), None)
        } else {
            let files = mods::level_files(origin)?;
            let unpacked = level_cache::unpack(cache, &origin.id(), &files).map_err(|cause| {
                let (cache, cause) = (printable_path(cache), printable(&cause.to_string()));
                let message = format!("cannot unpack its levels in {cache}: {cause}");
                FileDiagnostic::of(origin.printable_name(), message)
            })?;
            (unpacked.folder.clone(), Some(unpacked))
        };
        Ok(Self {
            root,
            paths,
            title: contents.title.clone(),
            _unpacked: unpacked,
        })
    }

    /// Returns the rows for the level menus, each with its game.
    pub fn listings(&self) -> Vec<(GameId, Listing)> {
        let listing = |path: &str| {
            let within = path.strip_prefix(LEVELS_PREFIX).unwrap_or(path);
            Listing {
                // The title includes the subfolder, since many sets have a `level1`.
                title: printable_path(&Path::new(within).with_extension("")),
                about: format!("From the mod {}: {}", self.title, printable(path)),
                ..Listing::from_path(&self.root.join(path))
            }
        };
        (self.paths.iter().map(|(game, path)| (*game, listing(path)))).collect()
    }
}
