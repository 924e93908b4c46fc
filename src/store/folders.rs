//! Where the user's files are.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `RAYCADE_HOME`, or else the platform's own.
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

    pub fn all_in(home: &Path) -> Self {
        Self {
            config: home.into(),
            data: home.into(),
        }
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn mods(&self) -> PathBuf {
        self.data.join("mods")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }
}
