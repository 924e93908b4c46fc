//! Tests of reading zips, as archivers write them and as they get broken.

use super::*;
use crate::mods::{Listing, Mod, Origin};
use crate::testing::zip_of;

const EFFECT: &str = "fn effect(uv: vec2f) -> vec3f { return vec3(1.0); }";
/// Offsets in an entry's record in the zip's directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const PACKED_SIZE: usize = 20;
const SIZE: usize = 24;
const UNIX_MODE: usize = 40;

fn with_zip<T>(bytes: &[u8], use_it: impl FnOnce(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.zip");
    fs::write(&path, bytes).unwrap();
    use_it(&path)
}

fn paths_in(bytes: &[u8]) -> Result<Vec<String>, String> {
    with_zip(bytes, |path| unpack(path, |_| true)).map(|files| files.into_keys().collect())
}

fn zip_named(names: &str) -> Vec<u8> {
    zip_of(&Vec::from_iter(names.split(',').map(|name| (name, EFFECT))))
}

/// Overwrites a field of every record in the zip's directory.
fn patched(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + field..][..value.len()].copy_from_slice(value);
        }
    }
    zip
}

#[track_caller]
fn assert_refused(zip: &[u8], cause: &str) {
    let error = paths_in(zip).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_wrapping_folder_backslashes_and_hidden_files_make_no_difference() {
    for names in [
        "effects/a.wgsl",
        "./effects//a.wgsl",
        "mine/,mine/effects/,mine/effects/a.wgsl",
        "mine\\,mine\\effects\\a.wgsl",
        "mine/effects/a.wgsl,__MACOSX/mine/effects/._a.wgsl,.DS_Store,mine/.git/config",
        "README.txt,Thumbs.db,mine-1.0/mine/effects/a.wgsl",
        "shaders/effects/a.wgsl",
    ] {
        let paths = paths_in(&zip_named(names)).unwrap();
        assert_eq!(paths, ["effects/a.wgsl"], "{names}");
    }
    for names in ["levels/a.cub,levels/assets/b.png", "mod.toml,src/a.wgsl"] {
        assert_eq!(paths_in(&zip_named(names)).unwrap().join(","), names);
    }
}

#[test]
fn a_name_in_utf8_is_read_so_even_if_the_zip_does_not_say() {
    let zip = patched(zip_named("effects/été.wgsl"), FLAGS, &[0, 0]);
    assert_eq!(paths_in(&zip).unwrap(), ["effects/été.wgsl"]);
}

#[test]
fn no_name_may_lead_out() {
    for name in [
        "../a.wgsl",
        "levels/../../a.cub",
        "levels\\..\\..\\a.cub",
        "levels/.. /a.cub",
        "__MACOSX/../../a",
        "/effects/a.wgsl",
        "\\\\server\\a.wgsl",
        "C:\\a.wgsl",
        "mine/c:a.wgsl",
    ] {
        assert_refused(&zip_named(name), "leads out of the zip");
    }
    for name in ["levels/nul.cub", "levels/ab:c.cub", "levels/a./b.cub"] {
        assert_refused(&zip_named(name), "not a name that Windows allows");
    }
}

#[test]
fn two_entries_of_one_name_are_refused() {
    for names in ["a/b,a\\b", "a/b,A/B,c", "a,a/b"] {
        assert_refused(&zip_named(names), "twice");
    }
    let mut zip = zip_named("one.wgsl,two.wgsl");
    while let Some(at) = zip.windows(3).position(|name| name == b"two") {
        zip[at..at + 3].copy_from_slice(b"one");
    }
    assert_refused(&zip, "`one.wgsl` twice");
}

#[test]
fn what_cannot_be_unpacked_is_refused_with_its_cause() {
    let link = 0o120_777_u16.to_le_bytes();
    for (field, value, cause) in [
        (FLAGS, &[1, 0][..], "`a.wgsl` is encrypted"),
        (METHOD, &[14, 0], "compressed with LZMA"),
        (METHOD, &[77, 0], "an unknown method"),
        (UNIX_MODE, &link, "symbolic link"),
        (CHECKSUM, &[0; 4], "`a.wgsl` is damaged"),
        (SIZE, &[3, 0, 0, 0], "not the 3 bytes"),
        (SIZE, &[200, 0, 0, 0], "not the 200 bytes"),
        (PACKED_SIZE, &[0, 0, 1, 0], "more bytes than it has"),
    ] {
        assert_refused(&patched(zip_named("a.wgsl"), field, value), cause);
    }
    assert_refused(b"Rar!", "not a zip");
    let whole = zip_named("a.wgsl");
    for length in 2..whole.len() - 2 {
        assert_refused(&whole[..length], "cut short");
    }
}

#[test]
fn the_limits_are_checked_before_anything_is_unpacked() {
    let sized = |names, mebibytes: u32| {
        // Unpacking would fail too, with another message.
        patched(zip_named(names), SIZE, &(mebibytes << 20).to_le_bytes())
    };
    assert_refused(&sized("a", 65), "limit of 64 MiB");
    assert_refused(&sized("a,b,c,d,e", 60), "limit of 256 MiB");
    let names = Vec::from_iter((0..=MAX_ENTRIES).map(|number| number.to_string()));
    assert_refused(&zip_named(&names.join(",")), "limit of 4096 files");
}

#[test]
fn a_zip_loads_as_its_folder_would_on_windows_and_is_titled_by_its_name() {
    let zip = zip_of(&[
        ("mod.toml", "effects = ['src/a.wgsl']"),
        ("Src/A.wgsl", EFFECT),
        ("hooks/fog.wgsl", ""),
    ]);
    let (own, listing) = with_zip(&zip, |path| {
        let origin = Origin::of_id(path.to_str().unwrap());
        (Mod::read(&origin).unwrap(), Listing::of(&origin))
    });
    assert_eq!(own.effects[0].source.text.trim_end(), EFFECT);
    assert_eq!([listing.title, listing.name], ["mine", "mine.zip"]);
    let [warning] = &own.unused[..] else {
        panic!("{:?}", own.unused);
    };
    crate::testing::assert_problem(warning, "fog.wgsl", "name it `shaders/hooks/fog.wgsl`");
}
