//! Finds the level files that the level menu lists: the user's own, and the sets that another game has
//! installed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use super::console::printable_path;
use super::loader::absolute_path;
use crate::files::file;
use crate::game::{Format, GameId, Listing};
use crate::shell::FoundLevels;

/// How many folders deep the user's level folder is searched.
const MAX_DEPTH: usize = 6;
/// The most levels that are listed from one folder.
const MAX_LISTED: usize = 5000;
/// The default of `XDG_DATA_DIRS`, and the `share` folders of Homebrew on Apple silicon and of MacPorts.
const SHARE_FOLDERS: [&str; 4] = [
    "/usr/local/share",
    "/usr/share",
    "/opt/homebrew/share",
    "/opt/local/share",
];

/// Where level files are looked for.
#[derive(Default)]
pub struct LevelFolders {
    /// Raycade's folder for the user's levels.
    pub own: PathBuf,
    /// The user's home folder.
    pub home: Option<PathBuf>,
    /// The system's `share` folders, in order of preference.
    pub shared: Vec<PathBuf>,
}

impl LevelFolders {
    /// Returns the folders of this machine. `XDG_DATA_DIRS` replaces the usual `share` folders.
    pub fn find(own: PathBuf) -> Self {
        let listed = env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty());
        let shared: Vec<_> = match listed {
            Some(list) => env::split_paths(&list).collect(),
            None => SHARE_FOLDERS.map(PathBuf::from).into(),
        };
        Self {
            own,
            home: env::home_dir(),
            shared: shared
                .into_iter()
                .filter(|folder| folder.is_absolute())
                .collect(),
        }
    }

    /// Lists the levels of one game. Those of each folder are in natural order.
    pub fn list(&self, game: GameId) -> FoundLevels {
        // Create the folder so that the user can put levels in it. On failure the list is just empty.
        let _ = fs::create_dir_all(&self.own);
        let mut own = list_folder(game, &self.own, MAX_DEPTH);
        let mut installed = Vec::new();
        if let Some(foreign) = &game.foreign_sets {
            let user_folder = self.home.iter().map(|home| home.join(foreign.user_folder));
            own.extend(user_folder.flat_map(|folder| list_folder(game, &folder, 1)));
            for within in foreign.shared_folders {
                let folders = self.shared.iter().map(|share| share.join(within));
                installed.extend(folders.flat_map(|folder| list_folder(game, &folder, 1)));
            }
            // Two games, or two copies of one, install mostly the same sets.
            let mut titles = BTreeSet::new();
            installed.retain(|set| titles.insert(set.title.clone()));
            installed.sort_by(|a, b| file::natural_order(a.title.as_ref(), b.title.as_ref()));
        }
        FoundLevels {
            own,
            installed,
            folder: printable_path(&self.own),
        }
    }
}

fn list_folder(game: GameId, folder: &Path, depth: usize) -> Vec<Listing> {
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .max_depth(depth)
        .sort_by(|a, b| file::natural_order(a.file_name(), b.file_name()));
    let files = (entries.into_iter().flatten()).filter(|entry| entry.file_type().is_file());
    files
        .filter(|entry| Format::is_listed(game, entry.path()))
        .map(|entry| {
            // The title includes the subfolder, since many sets have a `level1`.
            let within = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            Listing {
                title: printable_path(&Format::without_extension(within)),
                ..Listing::from_path(&absolute_path(entry.path()))
            }
        })
        .take(MAX_LISTED)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Assets;
    use crate::game::Source;
    use crate::host::loader;
    use crate::testing::write_all;

    fn titles(listings: &[Listing]) -> Vec<String> {
        listings
            .iter()
            .map(|level| level.title.replace('\\', "/"))
            .collect()
    }

    fn only(own: &Path) -> LevelFolders {
        LevelFolders {
            own: own.into(),
            ..LevelFolders::default()
        }
    }

    #[test]
    fn a_level_is_found_in_the_list_however_its_path_is_spelt() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path().canonicalize().unwrap();
        write_all(&home, &[("levels/a.ber", "PCE")]);
        let named = Source::File(home.join("levels/../levels/./a.ber"));
        let opened = loader::open(&named, &Assets::stock()).ok().unwrap();
        assert_eq!(
            opened.level().listing.source,
            only(&home).list(GameId::PLATFORMER).own[0].source
        );
    }

    #[test]
    fn numbers_in_names_are_sorted_by_value() {
        let home = tempfile::tempdir().unwrap();
        let names = ["Level10.ber", "level2.ber", "level1.ber", "b/1.ber"];
        write_all(home.path(), &names.map(|name| (name, "PCE")));
        let listed = only(home.path()).list(GameId::PLATFORMER);
        assert_eq!(titles(&listed.own), ["b/1", "level1", "level2", "Level10"]);
    }

    #[test]
    fn lbreakout_sets_are_found_by_content_in_every_place_and_listed_once() {
        let root = tempfile::tempdir().unwrap();
        let set = "Version: 1.00\nLevel:\n";
        let files = [
            ("own/A.B.", set),
            ("own/notes", "Levels that I like"),
            ("home/.lbreakouthd/levels/Mine", "Level:\n"),
            ("usr/games/lbreakouthd/levels/Zoo", set),
            ("usr/games/lbreakout2/levels/Zoo", set),
            ("usr/games/lbreakout2/levels/Old", set),
            ("local/lbreakouthd/levels/v1.5", set),
        ];
        write_all(root.path(), &files);
        let folders = LevelFolders {
            own: root.path().join("own"),
            home: Some(root.path().join("home")),
            shared: ["local", "usr"].map(|name| root.path().join(name)).into(),
        };
        let found = folders.list(GameId::BREAKER);
        assert_eq!(titles(&found.own)[1], "Mine");
        assert!(found.own.len() == 2 && found.own[0].title.starts_with("A.B"));
        assert_eq!(titles(&found.installed), ["Old", "v1.5", "Zoo"]);
        assert!(found.installed[2].about.contains("lbreakouthd"));
        assert!(folders.list(GameId::MAZE).own.is_empty());
    }
}
