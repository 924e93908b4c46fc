//! Tests that no command destroys a file: an output replaces only a file of its own kind or an
//! empty one.

use std::fs;

use crate::folder::Folder;

const BENCH: &str = "bench rooms --size 64x36 --seconds 1 --chart";

#[test]
fn an_output_replaces_only_its_own_kind_or_an_empty_file() {
    let folder = Folder::new();
    folder.write("a.ber", "PCE");
    let archive = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x4b\x04\0\x43\xbe\xb7\xe8\x01\0\0\0";
    for (command, name, foreign) in [
        ("solve a.ber -o", "a.replay", &b"notes"[..]),
        ("solve a.ber -o", "backup.gz", archive),
        (
            "shot maze --size 16x9 --renderer cpu --no-hud -o",
            "a.png",
            b"notes",
        ),
        (
            "shot maze --size 16x9 --renderer cpu --no-hud -o",
            "a.bmp",
            b"BMW notes",
        ),
        (BENCH, "a.svg", b"<html><svg></svg></html>"),
    ] {
        let run = || folder.run(&format!("{command} {name}"));
        folder.write(name, foreign);
        run().assert_fails(1, &format!("cannot write {name}: a file that is not"));
        assert_eq!(fs::read(folder.path(name)).unwrap(), foreign);
        folder.write(name, "");
        for _ in ["over an empty file", "over its own"] {
            let ran = run();
            assert_eq!(ran.status, Some(0), "{}", ran.err);
            assert_ne!(fs::metadata(folder.path(name)).unwrap().len(), 0);
        }
    }
}

#[test]
fn record_refuses_a_file_that_is_not_a_replay_before_it_opens_a_window() {
    let folder = Folder::new();
    folder.write("thesis.txt", "notes");
    let ran = folder.run("forage --record thesis.txt");
    ran.assert_fails(1, "a file that is not a replay is there");
    assert_eq!(folder.text("thesis.txt"), "notes");
}

#[test]
fn a_shot_does_not_replace_a_bitmap_that_may_be_a_sheet_of_levels() {
    let folder = Folder::new();
    let sheet = image::GrayImage::new(17, 17);
    sheet.save(folder.path("levels.bmp")).unwrap();
    let ran = folder.run("shot maze --size 16x9 -o levels.bmp");
    ran.assert_fails(1, "not a true-colour BMP");
}

#[test]
fn generate_replaces_nothing_without_force() {
    let folder = Folder::new();
    for (command, existing) in [("maze -o a.cub", "a.cub"), ("wayout -o a.cfg", "a.map")] {
        folder.write(existing, "mine");
        let ran = folder.run(&format!("generate {command}"));
        ran.assert_fails(1, &format!("{existing} is already there; give --force"));
        assert!(folder.text(existing) == "mine" && !folder.path("a.cfg").exists());
        let ran = folder.run(&format!("generate {command} --force"));
        assert!(ran.status == Some(0) && folder.text(existing).len() > 400);
    }
}

#[test]
fn a_usage_error_spells_out_the_control_characters_of_an_argument() {
    let folder = Folder::new();
    for arguments in [
        "--\x1b[2J",
        "shot maze -o a.png --size \x1b[2J",
        "generate \x1b[2J",
    ] {
        let mut command = folder.command(arguments);
        let ran = crate::folder::Output::of(command.env("CLICOLOR_FORCE", "1"));
        ran.assert_fails(2, "[2J");
        assert!(!ran.err.contains("\x1b[2J"), "{}", ran.err);
    }
}
