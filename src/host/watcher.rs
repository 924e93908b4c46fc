//! Watches the files of a mod or a level for changes, for hot reloading.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use notify::{Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use same_file::Handle;

use crate::mods;

/// An editor may save in several steps, so files are read only after this long without a change.
const DEBOUNCE: Duration = Duration::from_millis(25);
/// An error is reported only after this much longer without a change, so that a file that is empty
/// or missing halfway through a slow save is not reported.
pub const ERROR_DELAY: Duration = Duration::from_millis(120);
/// How often the watched folders are checked for having been replaced.
const FOLDER_CHECK: Duration = Duration::from_millis(500);
/// Files that never stop changing are read anyway after this many changes.
const MAX_DEBOUNCED_CHANGES: usize = 1000;

/// Yields the messages that arrive until there has been none for `DEBOUNCE`.
pub fn debounce<T>(commands: &Receiver<T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| commands.recv_timeout(DEBOUNCE).ok()).take(MAX_DEBOUNCED_CHANGES)
}

/// Called with whether a watched path itself has changed, rather than a file below one.
type Callback = Arc<dyn Fn(bool) + Send + Sync>;

/// Calls a function, on another thread, whenever a watched file changes.
pub struct Watcher {
    on_change: Callback,
    /// Dropping this ends the thread that keeps the present watches alive.
    supervisor: Option<Sender<()>>,
}

impl Watcher {
    /// `on_change` gets `true` if a watched path itself has changed, and `false` for a file below
    /// one.
    pub fn new(on_change: impl Fn(bool) + Send + Sync + 'static) -> Self {
        Self {
            on_change: Arc::new(on_change),
            supervisor: None,
        }
    }

    /// Watches these files and folders in place of the earlier ones.
    ///
    /// The system's watch on a folder ends when the folder is deleted, and follows it when it is
    /// moved. So a thread checks that the paths are still in the same folders, and watches anew if
    /// not.
    pub fn watch<'a>(&mut self, paths: impl Iterator<Item = &'a Path>) -> notify::Result<()> {
        self.supervisor = None;
        let paths: Vec<_> = paths.map(PathBuf::from).collect();
        if paths.is_empty() {
            return Ok(());
        }
        let (on_change, mut places) = (self.on_change.clone(), Places::of(&paths));
        let (mut _watches, outcome) = start_watches(&places.roots, &on_change)?;
        let (supervisor, stop) = mpsc::channel();
        self.supervisor = Some(supervisor);
        let supervise = move || {
            while stop.recv_timeout(FOLDER_CHECK) == Err(RecvTimeoutError::Timeout) {
                let now = Places::of(&paths);
                if now != places
                    && let Ok((watches, _)) = start_watches(&now.roots, &on_change)
                {
                    (places, _watches) = (now, watches);
                    on_change(true);
                }
            }
        };
        thread::Builder::new()
            .name("watcher".into())
            .spawn(supervise)?;
        outcome
    }
}

/// Where the watched paths lead at one moment.
#[derive(PartialEq)]
struct Places {
    /// The paths by which events name them, with the targets of symbolic links.
    roots: Vec<PathBuf>,
    /// The identity of each folder that holds a root. The open handle keeps a new folder from being
    /// given the identity of a deleted one.
    folders: Vec<Handle>,
}

impl Places {
    fn of(paths: &[PathBuf]) -> Self {
        let roots: Vec<_> = paths.iter().flat_map(|path| event_paths_of(path)).collect();
        let parents: BTreeSet<_> = roots.iter().filter_map(|root| root.parent()).collect();
        let folders = parents.into_iter().filter(|parent| parent.is_dir());
        let folders = folders.flat_map(Handle::from_path).collect();
        Self { roots, folders }
    }
}

/// Starts the system's watches. It watches the parent folder of each root, since an editor may
/// replace a file or a folder with a new one. The inner result is an error if a folder among
/// `roots` could not be watched.
fn start_watches(
    roots: &[PathBuf],
    on_change: &Callback,
) -> notify::Result<(RecommendedWatcher, notify::Result<()>)> {
    let (on_change, watched) = (on_change.clone(), roots.to_vec());
    let handler = move |event: notify::Result<Event>| {
        if let Some(is_root) = event.ok().and_then(|event| change_in(&event, &watched)) {
            on_change(is_root);
        }
    };
    let config = Config::default().with_follow_symlinks(false);
    let mut watcher = RecommendedWatcher::new(handler, config)?;
    for parent in roots.iter().filter_map(|root| root.parent()) {
        // The user may be allowed into a folder but not to list it.
        let _ = watcher.watch(parent, RecursiveMode::NonRecursive);
    }
    let mut folders = roots
        .iter()
        .filter(|root| root.is_dir() && !root.is_symlink());
    let outcome = folders.try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive));
    Ok((watcher, outcome))
}

/// Returns the paths by which events may name `path`: its name in its canonical parent folder and,
/// if it is a symbolic link, its target.
fn event_paths_of(path: &Path) -> impl Iterator<Item = PathBuf> {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let parent = absolute
        .parent()
        .and_then(|parent| parent.canonicalize().ok());
    let own = parent
        .zip(absolute.file_name())
        .map(|(parent, name)| parent.join(name));
    let real = absolute
        .canonicalize()
        .ok()
        .filter(|real| Some(real) != own.as_ref());
    own.into_iter().chain(real)
}

/// Returns `None` if `event` can be ignored, and otherwise whether one of `roots` itself has
/// changed.
fn change_in(event: &Event, roots: &[PathBuf]) -> Option<bool> {
    let is_root = event.need_rescan() || event.paths.iter().any(|path| roots.contains(path));
    let is_inside = |path: &&PathBuf| roots.iter().any(|root| path.starts_with(root));
    let matters =
        is_root || (event.paths.iter().filter(is_inside)).any(|it| mods::may_affect_mod(it));
    // Ignore access events, which our own reads cause.
    (matters && !matches!(event.kind, EventKind::Access(_))).then_some(is_root)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Only ends a test that has failed.
    const TIMEOUT: Duration = Duration::from_secs(60);

    #[test]
    fn a_file_is_still_watched_after_its_folder_is_deleted_or_moved_and_made_again() {
        assert_outlives_its_folder(|file, _| file);
    }

    #[cfg(unix)]
    #[test]
    fn a_links_target_is_still_watched_after_its_folder_is_made_again() {
        assert_outlives_its_folder(|file, home| {
            let link = home.join("link.ber");
            std::os::unix::fs::symlink(file, &link).unwrap();
            link
        });
    }

    /// `path_to_watch` gets the file, and a folder that is never replaced.
    fn assert_outlives_its_folder(path_to_watch: fn(PathBuf, &Path) -> PathBuf) {
        let home = tempfile::tempdir().unwrap();
        let top = home.path().join("set");
        let save = |text: &str| crate::testing::write_all(&top, &[("maps/a.ber", text)]);
        save("first");
        let file = path_to_watch(top.join("maps/a.ber"), home.path());
        let (sender, seen) = mpsc::channel();
        let watched = file.clone();
        let mut watcher = Watcher::new(move |_| _ = sender.send(fs::read_to_string(&watched).ok()));
        watcher.watch([file.as_path()].into_iter()).unwrap();
        let save_and_see = |text: &str| {
            save(text);
            while seen.recv_timeout(TIMEOUT).unwrap().as_deref() != Some(text) {}
        };
        fs::remove_dir_all(&top).unwrap();
        for text in ["made again", "edited", "edited twice"] {
            save_and_see(text);
        }
        // Windows does not rename a folder above one that is open.
        if fs::rename(&top, home.path().join("old")).is_ok() {
            for text in ["after a move", "edited after a move"] {
                save_and_see(text);
            }
        }
    }
}
