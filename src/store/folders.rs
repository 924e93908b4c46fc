//! The folders in which the store keeps the user's files.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// The two root folders, which may be the same one.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Holds the settings and the mod choices.
    pub config: PathBuf,
    /// Holds the scores, the progress, and the subfolders below.
    pub data: PathBuf,
}

impl Folders {
    /// Uses `RAYCADE_HOME` if it is set, or else the platform's standard folders, or else
    /// `.raycade` in the working directory.
    pub fn find() -> Self {
        let chosen = std::env::var_os("RAYCADE_HOME").filter(|home| !home.is_empty());
        match (chosen, ProjectDirs::from("", "", "Raycade")) {
            (Some(home), _) => Self::all_in(Path::new(&home)),
            (None, Some(own)) => Self {
                config: own.config_dir().into(),
                data: own.data_dir().into(),
            },
            (None, None) => Self::all_in(Path::new(".raycade")),
        }
    }

    /// Uses `home` for both.
    pub fn all_in(home: &Path) -> Self {
        Self {
            config: home.into(),
            data: home.into(),
        }
    }

    /// The folder of the user's own levels.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The folder of the user's own mods.
    pub fn mods(&self) -> PathBuf {
        self.data.join("mods")
    }

    /// The folder of the unfinished rounds that Continue offers.
    pub fn rounds(&self) -> PathBuf {
        self.data.join("continue")
    }

    /// The folder of each level's best run.
    pub fn best_runs(&self) -> PathBuf {
        self.data.join("best")
    }

    /// The folder that the levels of zipped mods are unpacked to.
    pub fn level_cache(&self) -> PathBuf {
        self.data.join("level-cache")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    /// The reports of the title screen's benchmark.
    pub fn benchmarks(&self) -> PathBuf {
        self.data.join("benchmarks")
    }
}
