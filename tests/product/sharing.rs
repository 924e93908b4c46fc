//! Tests of `raycade mod pack`, of zipped mods, and of the levels that a mod carries.

use std::fs::{self, File};

use crate::folder::{Folder, centre_pixel};
use crate::mods::effect;

const CAVE: &str = "111111\n1P0CE1\n111111";

fn pack(folder: &Folder, output: &str) -> Vec<u8> {
    let ran = folder.run(&format!("mod pack mine -o {output}"));
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    fs::read(folder.path(output)).unwrap()
}

fn names_in(zip: &[u8]) -> Vec<String> {
    let archive = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    archive.file_names().map(String::from).collect()
}

#[test]
fn a_pack_holds_the_mods_own_files_and_depends_on_nothing_else() {
    let folder = Folder::new();
    let kept = ["LICENSE", "README.md", "notes/ideas.odt", "src/#1.wgsl"];
    let dropped = [".git/config", "Thumbs.db", "src/#a.wgsl#", "src/a.wgsl~"];
    for name in kept.iter().chain(&dropped) {
        folder.write(&format!("mine/{name}"), effect("uv.xxx"));
    }
    let first = pack(&folder, "mine/mine.zip");
    assert_eq!(names_in(&first), kept);
    let readme = File::options()
        .write(true)
        .open(folder.path("mine/README.md"));
    (readme.unwrap().set_modified(std::time::UNIX_EPOCH)).unwrap();
    assert!(pack(&folder, "mine/mine.zip") == first);
}

#[test]
fn a_zip_works_wherever_its_folder_does() {
    let folder = Folder::new();
    let manifest = "about = 'Zipped.'\neffects = [{ file = 'src/a.wgsl', channel1 = 'paper.png' }]";
    folder.write("mine/mod.toml", manifest);
    folder.write("mine/src/a.wgsl", effect("channel_at(1, uv).rgb"));
    fs::copy(folder.path("door.png"), folder.path("mine/paper.png")).unwrap();
    folder.write("home/mods/shared.zip", pack(&folder, "a.zip"));
    for flags in ["--mod a.zip", "--effect a.zip", "--mod shared"] {
        let picture = folder.shot(&format!("forage --size 64x36 --no-hud {flags}"));
        assert_eq!(centre_pixel(&picture), crate::folder::DOOR);
    }
    let checked = folder.run("mod check a.zip");
    assert_eq!((checked.status, &*checked.err), (Some(0), ""));
    folder.write("home/mods/broken.zip", &pack(&folder, "a.zip")[..100]);
    let listed = folder.run("mod list").out;
    for (name, about) in [("shared.zip", "Zipped."), ("broken.zip", "cut short")] {
        let is_it = |line: &str| line.starts_with(name) && line.contains(about);
        assert!(listed.lines().any(is_it), "{listed}");
    }
    (folder.run("shot forage --mod broken -o a.png")).assert_fails(1, "cut short");
}

#[test]
fn pack_refuses_a_mod_that_would_not_load_and_keeps_the_old_zip() {
    for (path, text, cause) in [
        ("effects/b.wgsl", "fn", "b.wgsl:1"),
        ("levels/a.ber", "111\n101\n111", "cannot be played"),
        ("mod.toml", "effects = ['.a.wgsl']", "would not load"),
    ] {
        let folder = Folder::new();
        folder.write("mine/effects/a.wgsl", effect("uv.xxx"));
        folder.write("mine/.a.wgsl", effect("uv.xxx"));
        let old = pack(&folder, "a.zip");
        folder.write(&format!("mine/{path}"), text);
        folder.run("mod pack mine -o a.zip").assert_fails(1, cause);
        assert!(fs::read(folder.path("a.zip")).unwrap() == old);
    }
}

#[test]
fn pack_takes_only_a_folder_and_replaces_only_a_zip() {
    let folder = Folder::new();
    folder.write("mine/effects/a.wgsl", effect("uv.xxx"));
    folder.write("notes.zip", "mine");
    (folder.run("mod pack mine -o notes.zip")).assert_fails(1, "not a zip");
    (folder.run("mod pack mine -o a.tar")).assert_fails(2, "end in .zip");
    (folder.run("mod pack crt -o a.zip")).assert_fails(1, "not a folder");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../notes.zip", folder.path("mine/notes")).unwrap();
        (folder.run("mod pack mine -o a.zip")).assert_fails(1, "leads out");
    }
}

#[test]
fn check_lists_each_level_and_warns_only_of_what_no_level_could_use() {
    let folder = Folder::new();
    folder.write("mine/levels/caves/a.ber", CAVE);
    folder.write("mine/levels/README.txt", "");
    folder.write("mine/levels/ideas.odt", "");
    folder.scene("mine/levels/b.cub", "111\n1N1\n111");
    folder.run("generate wayout -o mine/levels/c.cfg");
    let outside = folder.run("mod check mine");
    outside.assert_fails(0, "no.png, which is outside the mod");
    for name in ["no.png", "so.png", "we.png", "ea.png"] {
        let inside = folder.path("mine/levels").join(name);
        fs::rename(folder.path(name), inside).unwrap();
    }
    pack(&folder, "a.zip");
    for name in ["mine", "a.zip"] {
        let ran = folder.run(&format!("mod check {name}"));
        ran.assert_fails(0, "ideas.odt");
        assert_eq!(ran.err.matches("warning").count(), 1, "{}", ran.err);
        let levels = ran
            .out
            .lines()
            .filter_map(|it| it.strip_prefix("  level   "));
        let paths = Vec::from_iter(levels.filter_map(|line| line.split(' ').next()));
        assert_eq!(
            paths,
            ["levels/b.cub", "levels/c.cfg", "levels/caves/a.ber"]
        );
    }
}

#[test]
fn an_error_in_a_zips_level_is_reported_at_its_place_in_the_zip() {
    let folder = Folder::new();
    let mut zip = zip::ZipWriter::new(File::create(folder.path("a.zip")).unwrap());
    let stored = zip::write::SimpleFileOptions::default();
    let stored = stored.compression_method(zip::CompressionMethod::Stored);
    zip.start_file("mine/levels/a.cub", stored).unwrap();
    std::io::Write::write_all(&mut zip, b"theme keep\n1111\n1N00\n1111").unwrap();
    zip.finish().unwrap();
    let mut ran = folder.run("mod check a.zip");
    ran.err = ran.err.replace('\\', "/");
    ran.assert_fails(1, "a.zip/levels/a.cub:3:4");
}

#[cfg(target_os = "linux")]
#[test]
fn a_zip_that_is_packed_again_is_reloaded() {
    let folder = Folder::new();
    let paint = |colour: &str| {
        folder.write("mine/effects/a.wgsl", effect(&format!("vec3f({colour})")));
        pack(&folder, "a.zip");
    };
    paint("1, 0, 0");
    let session = crate::xvfb::Session::start(&folder, "maze --size 320x180 --mod a.zip");
    let shows = |colour: [u8; 3]| session.screen(320, 180)[(30, 110)].0 == colour;
    crate::wait::wait_until("the mod", || shows([255, 0, 0]));
    paint("0, 1, 0");
    crate::wait::wait_until("the new zip", || shows([0, 255, 0]));
}
