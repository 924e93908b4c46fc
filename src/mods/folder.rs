//! Reads the files of a mod, within limits and without ever leaving its folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use bytes::Bytes;
use walkdir::WalkDir;

use super::{Problem, builtin, shown};
use crate::level::{MIB, file, text};

/// The folders of a mod that are searched. Any other file counts only if the manifest names it.
const SEARCHED: [&str; 3] = ["assets", "effects", "shaders"];
const SHADERS: [&str; 4] = ["wgsl", "glsl", "frag", "fs"];
const TABLES: [&str; 2] = ["toml", "txt"];
const PICTURES: [&str; 5] = ["png", "bmp", "jpg", "jpeg", "xpm"];
const SOUNDS: [&str; 2] = ["wav", "ogg"];

const MAX_ENTRIES: usize = 4096;
const MAX_BYTES: usize = 256 * MIB as usize;
/// Of a shader or a table.
pub const MAX_TEXT_BYTES: usize = MIB as usize;

const OUTSIDE: &str = "the path leads out of the mod's folder";

fn is_one_of(extensions: &[&str], path: &str) -> bool {
    (extensions.iter()).any(|extension| file::has_extension(Path::new(path), extension))
}

pub fn is_shader(path: &str) -> bool {
    is_one_of(&SHADERS, path)
}

pub fn is_picture(path: &str) -> bool {
    is_one_of(&PICTURES, path)
}

fn is_text(path: &str) -> bool {
    is_shader(path) || is_one_of(&TABLES, path)
}

pub fn is_of_known_kind(path: &str) -> bool {
    is_text(path) || is_picture(path) || is_one_of(&SOUNDS, path)
}

/// Text becomes UTF-8 with LF line ends, however it was saved.
pub fn normalised(path: &str, bytes: Bytes) -> Bytes {
    match is_text(path) {
        true => text::normalised(&bytes).into(),
        false => bytes,
    }
}

pub enum Folder {
    Embedded(PathBuf, Vec<builtin::Embedded>),
    OnDisk {
        /// As the user wrote it.
        root: PathBuf,
        /// What the real path of every file must begin with.
        fence: PathBuf,
    },
}

impl Folder {
    pub fn builtin(name: &str) -> Self {
        Self::Embedded(name.into(), builtin::files_of(name))
    }

    pub fn on_disk(root: &Path) -> Result<Self, Problem> {
        let cannot = |cause| Problem::of(shown(root), format!("cannot read the mod: {cause}"));
        let fence = root.canonicalize().map_err(cannot)?;
        fence.read_dir().map_err(cannot)?;
        let root = root.into();
        Ok(Self::OnDisk { root, fence })
    }

    /// The folder of a file that the user has named, who may have linked it to anywhere.
    pub fn around(file: &Path) -> Self {
        Self::OnDisk {
            root: file.parent().unwrap_or(file).into(),
            fence: PathBuf::new(),
        }
    }

    pub fn root(&self) -> &Path {
        let (Self::Embedded(root, _) | Self::OnDisk { root, .. }) = self;
        root
    }

    pub fn has(&self, path: &str) -> bool {
        match self {
            Self::Embedded(_, files) => files.iter().any(|(own, _)| own == path),
            Self::OnDisk { root, .. } => root.join(path).symlink_metadata().is_ok(),
        }
    }

    pub fn read(&self, path: &str) -> Result<Bytes, Problem> {
        let problem = |message: String| Problem::of(shown(&self.root().join(path)), message);
        let bytes = self.bytes(path).map_err(problem)?;
        if is_text(path) && bytes.len() > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES >> 20;
            return Err(problem(format!("it passes the limit of {limit} MiB")));
        }
        Ok(normalised(path, bytes))
    }

    /// The files of known kinds in the folders that are searched.
    pub fn read_all(&self) -> Result<BTreeMap<String, Bytes>, Problem> {
        let mut room = MAX_BYTES;
        let read = |path: String| {
            let bytes = self.read(&path)?;
            let limit = || format!("its files pass the limit of {} MiB", MAX_BYTES >> 20);
            room = (room.checked_sub(bytes.len())).ok_or_else(|| self.problem(limit()))?;
            Ok((path, bytes))
        };
        let paths = self.paths()?.into_iter();
        (paths.filter(|path| is_of_known_kind(path)).map(read)).collect()
    }

    fn problem(&self, message: String) -> Problem {
        Problem::of(shown(self.root()), message)
    }

    fn bytes(&self, path: &str) -> Result<Bytes, String> {
        let cannot = |cause: &dyn ToString| format!("cannot read it: {}", cause.to_string());
        match self {
            Self::Embedded(_, files) => {
                let found = files.iter().find(|(own, _)| own == path);
                let (_, bytes) = found.ok_or_else(|| cannot(&io::ErrorKind::NotFound))?;
                Ok(Bytes::from_static(bytes))
            }
            Self::OnDisk { root, fence } => {
                let real = root.join(path).canonicalize();
                let real = real.map_err(|cause| cannot(&cause))?;
                if !real.starts_with(fence) {
                    return Err(OUTSIDE.into());
                }
                Ok(file::read(&real).map_err(|cause| cannot(&cause))?.into())
            }
        }
    }

    fn paths(&self) -> Result<Vec<String>, Problem> {
        let is_searched = |path: &str| SEARCHED.contains(&path.split('/').next().unwrap_or(path));
        let (root, fence) = match self {
            Self::OnDisk { root, fence } => (root, fence),
            Self::Embedded(_, files) => {
                let paths = files.iter().map(|(path, _)| path.clone());
                return Ok(paths.filter(|path| is_searched(path)).collect());
            }
        };
        let within = |path: &Path| {
            let parts = path.strip_prefix(root).unwrap_or(path).iter();
            Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
        };
        // Editors keep their locks and drafts under hidden names.
        let is_wanted = |path: &Path| is_searched(&within(path)) && !within(path).contains("/.");
        let walk = WalkDir::new(root).min_depth(1).follow_links(true);
        let mut paths = Vec::new();
        for entry in walk.into_iter().filter_entry(|one| is_wanted(one.path())) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) if !error.path().is_none_or(is_wanted) => continue,
                Err(error) => {
                    let cause = crate::level::printable(&error.to_string());
                    return Err(self.problem(format!("cannot read the mod: {cause}")));
                }
            };
            let is_inside = || (entry.path().canonicalize()).is_ok_and(|to| to.starts_with(fence));
            if entry.path_is_symlink() && !is_inside() {
                return Err(Problem::of(shown(entry.path()), OUTSIDE));
            }
            if paths.len() == MAX_ENTRIES {
                return Err(self.problem(format!("it passes the limit of {MAX_ENTRIES} files")));
            }
            paths.push(within(entry.path()));
        }
        Ok(paths)
    }
}

/// What can be told from a path's spelling alone, on any platform.
pub fn check_spelling(path: &str) -> Result<(), &'static str> {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    match Path::new(path).components().all(is_plain) && !path.contains(':') {
        true => Ok(()),
        false => Err(OUTSIDE),
    }
}
