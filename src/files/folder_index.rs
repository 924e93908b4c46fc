//! Level loading: finds files whose paths were written in the wrong letter case.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A folder's entries, keyed by their names in lower case.
type Listing = HashMap<String, OsString>;

/// A cache of folder listings, so that each folder is listed once however many names are missing
/// from it. A listing is never refreshed. Clones share the cache.
#[derive(Clone, Default)]
pub struct FolderIndex(Rc<RefCell<HashMap<PathBuf, Listing>>>);

impl FolderIndex {
    /// Returns the regular file at `path`, or else one whose path differs only in letter case.
    pub fn find(&self, path: &Path) -> Option<PathBuf> {
        let mut found = PathBuf::new();
        for component in path.components() {
            let exact = found.join(component);
            found = if exact.exists() {
                exact
            } else {
                let wanted = component.as_os_str().to_str()?.to_lowercase();
                let mut listings = self.0.borrow_mut();
                let listing = listings.entry(found.clone());
                found.join(listing.or_insert_with(|| list(&found)).get(&wanted)?)
            };
        }
        found.is_file().then_some(found)
    }
}

/// Lists a folder, as empty if it cannot be read. Of names that differ only in case, the first in
/// sorted order is kept.
fn list(folder: &Path) -> Listing {
    let Ok(entries) = Path::new(".").join(folder).read_dir() else {
        return Listing::new();
    };
    let mut names: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
    names.sort();
    let mut listing = Listing::new();
    for name in names {
        let key = name.to_string_lossy().to_lowercase();
        listing.entry(key).or_insert(name);
    }
    listing
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Assets;
    use crate::files::Rules;
    use crate::level::Reader;
    use crate::testing::write_all;

    const CONFIG: &str = "tile_size_cm:200\nwall_char:#\nplayer_char:X\nexit_char:*\n";
    const LEVELS: [(&str, &str); 4] = [
        ("ber", "11111\n1PCE1\n11111"),
        ("cub", "theme keep\nL 1\n1111\n1N91\n1111"),
        ("cfg", CONFIG),
        ("map", "####\n#X*#\n####"),
    ];

    fn next_of(reader: &Reader, path: &Path) -> Option<PathBuf> {
        let report = &mut reader.new_report();
        match path.extension().unwrap().to_str() {
            Some("cub") => reader.cub(path, report).unwrap().next,
            Some("ber") => reader.ber(path, report).unwrap().next,
            _ => reader.wayout(path, report).unwrap().next,
        }
    }

    /// A file that appears later, in another letter case, can only be found by listing again.
    #[test]
    fn a_reader_lists_a_folder_once_for_all_the_gaps_in_its_numbers() {
        let folder = tempfile::tempdir().unwrap();
        let path = |stem: &str, extension: &str| folder.path().join(format!("{stem}.{extension}"));
        let write = |stem: &str| {
            for (extension, text) in LEVELS {
                write_all(folder.path(), &[(&*format!("{stem}.{extension}"), text)]);
            }
        };
        let reader = Reader::new(Rules::Play, &Assets::stock());
        write("map0");
        write("map2");
        assert_eq!(next_of(&reader, &path("map0", "ber")), None);

        write("MAP3");
        let file_system_ignores_case = path("map3", "ber").exists();
        for extension in ["ber", "cub", "cfg"] {
            let next = |reader| next_of(reader, &path("map2", extension));
            assert_eq!(next(&reader).is_some(), file_system_ignores_case);
            assert!(next(&Reader::new(Rules::Play, &Assets::stock())).is_some());
        }
    }
}
