//! Tells when files change: those of a mod, or of a level.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use notify::{Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::mods;

/// An editor may save in several steps. The files are read once they have been left alone so long.
const SETTLING: Duration = Duration::from_millis(25);
/// A problem is told only once they have been left alone so much longer, so that a file that is
/// empty or missing halfway through a slow save raises no alarm.
pub const BENEFIT_OF_THE_DOUBT: Duration = Duration::from_millis(120);
/// Files that never settle are read after so many changes all the same.
const MAX_CHANGES_AWAITED: usize = 1000;

/// What arrives until the files have settled.
pub fn settling<T>(orders: &Receiver<T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| orders.recv_timeout(SETTLING).ok()).take(MAX_CHANGES_AWAITED)
}

pub struct Watcher {
    tell: Arc<dyn Fn(bool) + Send + Sync>,
    watching: Option<RecommendedWatcher>,
}

impl Watcher {
    /// `tell` is given whether a watched path itself has changed, rather than a file below one.
    pub fn new(tell: impl Fn(bool) + Send + Sync + 'static) -> Self {
        Self {
            tell: Arc::new(tell),
            watching: None,
        }
    }

    /// Folders are watched rather than files, since an editor may put a new file in place of the
    /// old. So is the folder above each, for the same reason.
    pub fn watch<'a>(&mut self, paths: impl Iterator<Item = &'a Path>) -> notify::Result<()> {
        self.watching = None;
        let roots: Vec<_> = paths.flat_map(names_of).collect();
        if roots.is_empty() {
            return Ok(());
        }
        let (tell, watched) = (self.tell.clone(), roots.clone());
        let hear = move |event: notify::Result<Event>| {
            if let Some(is_whole) = event.ok().and_then(|event| change_in(&event, &watched)) {
                tell(is_whole);
            }
        };
        let config = Config::default().with_follow_symlinks(false);
        let watcher = self.watching.insert(RecommendedWatcher::new(hear, config)?);
        for above in roots.iter().filter_map(|root| root.parent()) {
            // The user may be allowed into a folder but not to list it.
            let _ = watcher.watch(above, RecursiveMode::NonRecursive);
        }
        let mut folders = roots
            .iter()
            .filter(|root| root.is_dir() && !root.is_symlink());
        folders.try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive))
    }
}

/// As events will name it: in the real folder that it is in, and if it is a link, where it leads.
fn names_of(path: &Path) -> impl Iterator<Item = PathBuf> {
    let whole = std::path::absolute(path).unwrap_or(path.into());
    let above = whole.parent().and_then(|above| above.canonicalize().ok());
    let own = above
        .zip(whole.file_name())
        .map(|(above, name)| above.join(name));
    let real = whole
        .canonicalize()
        .ok()
        .filter(|real| Some(real) != own.as_ref());
    own.into_iter().chain(real)
}

fn change_in(event: &Event, roots: &[PathBuf]) -> Option<bool> {
    let is_whole = event.need_rescan() || event.paths.iter().any(|path| roots.contains(path));
    let is_inside = |path: &&PathBuf| roots.iter().any(|root| path.starts_with(root));
    let matters = is_whole || (event.paths.iter().filter(is_inside)).any(|it| mods::may_matter(it));
    // Reading the files is an event too.
    (matters && !matches!(event.kind, EventKind::Access(_))).then_some(is_whole)
}
