//! Tells the workshop when the files of a mod change.

use std::path::{Path, PathBuf};

use notify::{Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::{Order, Workshop};
use crate::mods::{self, Origin, Selection};

pub struct Watcher {
    workshop: Workshop,
    watching: Option<RecommendedWatcher>,
}

impl Watcher {
    pub fn new(workshop: Workshop) -> Self {
        let watching = None;
        Self { workshop, watching }
    }

    /// Folders are watched rather than files, since an editor may put a new file in place of the
    /// old. So is the folder above each, for the same reason.
    pub fn watch(&mut self, selection: &Selection) -> notify::Result<()> {
        self.watching = None;
        let paths = selection.origins().filter_map(Origin::path);
        let roots: Vec<_> = paths.flat_map(names_of).collect();
        if roots.is_empty() {
            return Ok(());
        }
        let (workshop, watched) = (self.workshop.clone(), roots.clone());
        let hear = move |event: notify::Result<Event>| {
            if let Some(order) = event.ok().and_then(|event| order_for(&event, &watched)) {
                workshop.order(order);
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

fn order_for(event: &Event, roots: &[PathBuf]) -> Option<Order> {
    let is_whole = event.need_rescan() || event.paths.iter().any(|path| roots.contains(path));
    let is_inside = |path: &&PathBuf| roots.iter().any(|root| path.starts_with(root));
    let matters = is_whole || (event.paths.iter().filter(is_inside)).any(|it| mods::may_matter(it));
    // Reading the files is an event too.
    (matters && !matches!(event.kind, EventKind::Access(_))).then_some(Order::Changed { is_whole })
}
