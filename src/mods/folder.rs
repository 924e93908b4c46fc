//! Reads the files of a mod, within size limits and without following any path out of its folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use bytes::Bytes;
use walkdir::WalkDir;

use super::{FileDiagnostic, builtin, levels, printable_path};
use crate::files::{MIB, file, text};

/// The subfolders of a mod that are loaded. Any other file is used only if the manifest names it.
pub const SEARCHED_FOLDERS: [&str; 4] = ["assets", "effects", "levels", "shaders"];
const SHADERS: [&str; 4] = ["wgsl", "glsl", "frag", "fs"];
const TABLES: [&str; 2] = ["toml", "txt"];
const SOUNDS: [&str; 4] = ["wav", "ogg", "flac", "mp3"];
/// Name prefixes of documents, such as a readme.
const DOCUMENTS: [&str; 6] = [
    "readme",
    "license",
    "licence",
    "copying",
    "changelog",
    "credits",
];

/// Limit on the files and folders in a mod.
pub const MAX_ENTRIES: usize = 4096;
/// Limit on the total size of a mod's files.
pub const MAX_BYTES: usize = 256 * MIB as usize;
/// Limit on the size of one shader, TOML file or theme.
pub const MAX_TEXT_BYTES: usize = MIB as usize;

pub const OUTSIDE: &str = "the path leads out of the mod's folder";

fn is_one_of(extensions: &[&str], path: &str) -> bool {
    (extensions.iter()).any(|extension| file::has_extension(Path::new(path), extension))
}

/// Whether `path` has a WGSL or GLSL extension.
pub fn is_shader(path: &str) -> bool {
    is_one_of(&SHADERS, path)
}

/// Whether `path` has the extension of a supported picture format.
pub fn is_picture(path: &str) -> bool {
    crate::art::has_picture_extension(Path::new(path))
}

/// Whether `path` has the extension of a supported sound format.
pub fn is_sound(path: &str) -> bool {
    is_one_of(&SOUNDS, path)
}

/// Whether a file of this name is an editor's or a file manager's, rather than the modder's.
pub fn is_editor_file(name: &str) -> bool {
    let known = ["Thumbs.db", "desktop.ini", "__MACOSX"];
    name.starts_with(['.', '#']) || name.ends_with('~') || known.contains(&name)
}

/// Whether a file of this name is a readme, a licence or the like.
pub fn is_document(name: &str) -> bool {
    (DOCUMENTS.iter()).any(|it| name.to_lowercase().starts_with(it))
}

/// Whether `path` is a shader, a TOML file or a theme, by its extension.
pub fn is_text(path: &str) -> bool {
    is_shader(path) || is_one_of(&TABLES, path) || is_one_of(&["vs"], path)
}

fn is_of_known_kind(path: &str) -> bool {
    let is_level = levels::is_inside(path) && levels::is_level(path);
    is_text(path) || is_picture(path) || is_sound(path) || is_level
}

/// Converts a text file to UTF-8 with LF line endings. Returns any other file unchanged.
pub fn normalised(path: &str, bytes: Bytes) -> Bytes {
    if is_text(path) {
        text::normalised(&bytes).into()
    } else {
        bytes
    }
}

/// The source of a mod's files. Paths within it are relative and `/`-separated.
pub enum Folder {
    /// The path that messages show, or a built-in mod's name, and the files. A file is found by
    /// its path in any letter case, as in a folder on Windows or macOS.
    InMemory(PathBuf, BTreeMap<String, Bytes>),
    OnDisk {
        /// The folder's path, as the user wrote it.
        root: PathBuf,
        /// The prefix that every file's canonical path must have. An empty one allows any path.
        fence: PathBuf,
    },
}

impl Folder {
    pub fn builtin(name: &str) -> Self {
        let files = builtin::files_of(name).into_iter();
        let files = files.map(|(path, bytes)| (path, Bytes::from_static(bytes)));
        Self::InMemory(name.into(), files.collect())
    }

    /// Opens the folder at `root`. Fails if it cannot be listed.
    pub fn on_disk(root: &Path) -> Result<Self, FileDiagnostic> {
        let cannot = |cause| {
            FileDiagnostic::of(
                printable_path(root),
                format!("cannot read the mod: {cause}"),
            )
        };
        let canonical_root = root.canonicalize().map_err(cannot)?;
        canonical_root.read_dir().map_err(cannot)?;
        let root = root.into();
        Ok(Self::OnDisk {
            root,
            fence: canonical_root,
        })
    }

    /// Returns the folder of a single file that the user named. The file may be a symlink to
    /// anywhere.
    pub fn containing(file: &Path) -> Self {
        Self::OnDisk {
            root: file.parent().unwrap_or(file).into(),
            fence: PathBuf::new(),
        }
    }

    /// Returns the folder's path, or a built-in mod's name.
    pub fn root(&self) -> &Path {
        let (Self::InMemory(root, _) | Self::OnDisk { root, .. }) = self;
        root
    }

    /// Whether anything exists at `path`, even a broken symlink.
    pub fn has(&self, path: &str) -> bool {
        match self {
            Self::InMemory(_, files) => find(files, path).is_some(),
            Self::OnDisk { root, .. } => root.join(path).symlink_metadata().is_ok(),
        }
    }

    /// Reads one file. Text is converted to UTF-8 with LF line endings.
    pub fn read(&self, path: &str) -> Result<Bytes, FileDiagnostic> {
        let file_diagnostic =
            |message: String| FileDiagnostic::of(printable_path(&self.root().join(path)), message);
        let bytes = self.bytes(path).map_err(file_diagnostic)?;
        if is_text(path) && bytes.len() > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES >> 20;
            return Err(file_diagnostic(format!(
                "it passes the limit of {limit} MiB"
            )));
        }
        Ok(normalised(path, bytes))
    }

    /// Reads the files of known kinds in the [`SEARCHED_FOLDERS`] folders, and any other asset that
    /// the mod's TOML files name. Returns them by path, and the paths of the files that were not
    /// read.
    pub fn read_all(&self) -> Result<(BTreeMap<String, Bytes>, Vec<String>), FileDiagnostic> {
        let mut bytes_left = MAX_BYTES;
        let mut read = |path: &str| {
            let bytes = self.read(path)?;
            let limit = || format!("its files pass the limit of {} MiB", MAX_BYTES >> 20);
            bytes_left =
                (bytes_left.checked_sub(bytes.len())).ok_or_else(|| self.error(limit()))?;
            Ok::<_, FileDiagnostic>(bytes)
        };
        let (known, others): (Vec<_>, Vec<_>) = self
            .paths()?
            .into_iter()
            .partition(|path| is_of_known_kind(path));
        let mut found = BTreeMap::new();
        for path in known {
            found.insert(path.clone(), read(&path)?);
        }
        let tables = ["assets/sounds.toml", "assets/sprites.toml"].map(|path| found.get(path));
        let tables: String = tables
            .iter()
            .flatten()
            .map(|it| String::from_utf8_lossy(it))
            .collect();
        let mut unread = self.paths_not_searched();
        for path in others {
            let within = path
                .strip_prefix("assets/sounds/")
                .or(path.strip_prefix("assets/sprites/"));
            if within.is_some_and(|name| names_file(&tables, name)) {
                found.insert(path.clone(), read(&path)?);
            } else {
                unread.push(path);
            }
        }
        Ok((found, unread))
    }

    /// Returns the files outside the [`SEARCHED_FOLDERS`] folders. They only get warnings, so this
    /// follows no symlink, skips what it cannot list, and stops at the limit.
    fn paths_not_searched(&self) -> Vec<String> {
        let root = match self {
            Self::OnDisk { root, .. } => root,
            Self::InMemory(_, files) => {
                let is_listed =
                    |path: &&String| !is_searched(path) && !path.split('/').any(is_editor_file);
                return files.keys().filter(is_listed).cloned().collect();
            }
        };
        let walk = WalkDir::new(root)
            .min_depth(1)
            .into_iter()
            .filter_entry(|entry| {
                let name = entry.file_name().to_string_lossy();
                !is_editor_file(&name) && !is_searched(&within(root, entry.path()))
            });
        let entries = walk.take(MAX_ENTRIES).flatten();
        let files = entries.filter(|entry| !entry.path().is_dir());
        files.map(|entry| within(root, entry.path())).collect()
    }

    fn error(&self, message: String) -> FileDiagnostic {
        FileDiagnostic::of(printable_path(self.root()), message)
    }

    fn bytes(&self, path: &str) -> Result<Bytes, String> {
        let cannot = |cause: &dyn ToString| format!("cannot read it: {}", cause.to_string());
        match self {
            Self::InMemory(_, files) => {
                (find(files, path).cloned()).ok_or_else(|| cannot(&io::ErrorKind::NotFound))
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

    /// Returns the files in the [`SEARCHED_FOLDERS`] folders. Fails on a symlink that leads out of
    /// the mod.
    fn paths(&self) -> Result<Vec<String>, FileDiagnostic> {
        let (root, canonical_root) = match self {
            Self::OnDisk { root, fence } => (root, fence),
            Self::InMemory(_, files) => {
                let paths = files.keys().cloned();
                return Ok(paths.filter(|path| is_searched(path)).collect());
            }
        };
        let within = |path: &Path| within(root, path);
        // Editors keep their locks and drafts under hidden names.
        let is_wanted = |path: &Path| is_searched(&within(path)) && !within(path).contains("/.");
        let walk = WalkDir::new(root).min_depth(1).follow_links(true);
        let mut paths = Vec::new();
        let mut entries = 0;
        for entry in walk.into_iter().filter_entry(|one| is_wanted(one.path())) {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) if !error.path().is_none_or(is_wanted) => continue,
                Err(error) => {
                    let cause = crate::files::printable(&error.to_string());
                    return Err(self.error(format!("cannot read the mod: {cause}")));
                }
            };
            let is_inside =
                || (entry.path().canonicalize()).is_ok_and(|to| to.starts_with(canonical_root));
            if entry.path_is_symlink() && !is_inside() {
                return Err(FileDiagnostic::of(printable_path(entry.path()), OUTSIDE));
            }
            entries += 1;
            if entries > MAX_ENTRIES {
                return Err(self.error(format!("it passes the limit of {MAX_ENTRIES} files")));
            }
            let path = within(entry.path());
            // A folder with a file's name is read, so that the error names it.
            if !entry.file_type().is_dir() || is_of_known_kind(&path) {
                paths.push(path);
            }
        }
        Ok(paths)
    }
}

fn find<'a>(files: &'a BTreeMap<String, Bytes>, path: &str) -> Option<&'a Bytes> {
    let in_other_case = || files.iter().find(|(own, _)| own.eq_ignore_ascii_case(path));
    files.get(path).or_else(|| Some(in_other_case()?.1))
}

/// Whether `path` is one of the [`SEARCHED_FOLDERS`], or is below one.
pub fn is_searched(path: &str) -> bool {
    SEARCHED_FOLDERS.contains(&path.split('/').next().unwrap_or(path))
}

/// Returns `path` relative to `root`, separated by `/`.
pub fn within(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
}

/// Whether the TOML text `table` contains `name` as a whole quoted string.
pub fn names_file(table: &str, name: &str) -> bool {
    ['"', '\'']
        .iter()
        .any(|quote| table.contains(&format!("{quote}{name}{quote}")))
}

/// Fails if `path` could lead out of the mod on any platform: it is absolute, or has `..` or `:`.
/// The file system is not consulted.
pub fn check_relative_path(path: &str) -> Result<(), &'static str> {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if Path::new(path).components().all(is_plain) && !path.contains(':') {
        Ok(())
    } else {
        Err(OUTSIDE)
    }
}
