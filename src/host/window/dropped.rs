//! Tells a mod that is dropped on the window from a level or a replay.

use std::path::PathBuf;

use crate::files::{file, printable_path};
use crate::host::loader;
use crate::mods;
use crate::shell::Event;

/// Returns the event for a file or a folder that was dropped.
pub fn event_for(path: PathBuf) -> Event {
    // `--record` takes any name.
    let is_replay = || file::has_extension(&path, "json") && loader::is_replay(&path);
    if mods::looks_like_a_mod(&path) && !is_replay() {
        Event::ModDropped(mods::Origin::at(path).id())
    } else if path.is_dir() {
        let name = printable_path(path.file_name().unwrap_or(path.as_os_str()).as_ref());
        Event::Notice(format!(
            "The folder {name} is not a mod: it has no mod.toml, effects, shaders, assets or levels."
        ))
    } else {
        Event::Dropped(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zips_shaders_exports_and_a_mods_folder_are_mods_and_other_files_are_played() {
        let home = tempfile::tempdir().unwrap();
        let files = ["a.ZIP", "a.wgsl", "a.glsl", "a.frag", "a.fs", "a.json"];
        let others = ["a.cub", "a.replay", "one/mod.toml", "two/levels/a.ber"];
        for name in files.iter().chain(&others) {
            crate::testing::write_all(home.path(), &[(name, "")]);
        }
        crate::testing::write_all(home.path(), &[("round.json", [0x1f, 0x8b, 8, 0])]);
        for name in files.into_iter().chain(["one", "two"]) {
            let path = home.path().join(name).canonicalize().unwrap();
            let event = event_for(path.clone());
            assert!(
                matches!(event, Event::ModDropped(id) if path == id),
                "{name}"
            );
        }
        for name in ["a.cub", "a.replay", "round.json"] {
            let event = event_for(home.path().join(name));
            assert!(matches!(event, Event::Dropped(_)), "{name}");
        }
        let event = event_for(home.path().into());
        assert!(matches!(event, Event::Notice(text) if text.contains("is not a mod")));
    }
}
