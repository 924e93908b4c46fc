//! Tests of `raycade check`: its diagnostics, its JSON and its handling of bad files.

use std::fs;

use serde_json::json;

use crate::folder::{Folder, Output};

const ROOM: &str = "111\n1N1\n111";

#[test]
fn an_error_is_shown_with_its_file_position_cause_and_help() {
    let folder = Folder::new();
    folder.scene("open.cub", "1111\n1N00\n1111");
    let ran = folder.run("check open.cub");
    for part in [
        "open.cub:8:4",
        "8 | 1N00\n  |    ^",
        "walks out to the east",
        "close the gap",
    ] {
        ran.assert_fails(1, part);
    }
    assert_eq!(ran.out, "open.cub: error\n");
}

#[test]
fn a_folder_gives_a_json_line_for_each_level_below_it() {
    let folder = Folder::new();
    folder.scene("maps/a.cub", ROOM);
    folder.scene("maps/deep/B.CUB", "111\n101\n111");
    folder.scene("maps/notes.txt", "");
    let ran = folder.run("check --json maps");
    let [good, bad] = &ran.json_lines()[..] else {
        panic!("{}", ran.out);
    };
    let path = std::path::Path::new("maps").join("a.cub");
    let expected = json!({
        "format": 1, "path": path, "ok": true, "game": "maze", "levels": 1,
        "diagnostics": [], "omitted": 0,
    });
    assert_eq!(*good, expected);
    let fault = &bad["diagnostics"][0];
    let fields = json!([
        bad["ok"],
        fault["severity"],
        fault["code"],
        fault["line"],
        fault["column"]
    ]);
    assert_eq!(fields, json!([false, "error", "no-player", 7, 1]));
    assert_eq!((ran.status, ran.err.as_str()), (Some(1), ""));
}

#[test]
fn strict_refuses_what_play_only_warns_of() {
    let folder = Folder::new();
    folder.scene("a.cub", &format!("ZZ top\n{ROOM}"));
    let ran = folder.run("check a.cub");
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (Some(0), "a.cub: ok, with warnings\n")
    );
    folder
        .run("check --strict a.cub")
        .assert_fails(1, "error[unknown-key]");
}

#[test]
fn a_missing_picture_lists_the_places_tried() {
    let folder = Folder::new();
    folder.scene("maps/a.cub", &format!("S lost.png\n{ROOM}"));
    let ran = folder.run("check maps/a.cub");
    ran.assert_fails(1, &format!("maps{}lost.png", std::path::MAIN_SEPARATOR));
    assert!(ran.err.matches("lost.png").count() > 4, "{}", ran.err);
}

#[test]
fn a_path_that_is_not_a_level_gets_an_error_that_says_what_it_is() {
    let folder = Folder::new();
    fs::create_dir(folder.path("bare")).unwrap();
    fs::copy(folder.path("no.png"), folder.path("binary.cub")).unwrap();
    fs::File::create(folder.path("huge.cub"))
        .unwrap()
        .set_len(65 << 20)
        .unwrap();
    folder
        .run("check absent.cub")
        .assert_fails(1, "cannot read the level");
    let bare = folder.run("check bare");
    bare.assert_fails(1, "holds no .");
    assert!(bare.err.contains(".ber"), "{}", bare.err);
    folder.run("check no.png").assert_fails(1, "extension");
    folder.run("check binary.cub").assert_fails(1, "not text");
    folder.run("check huge.cub").assert_fails(1, "64 MiB");
    folder.run("bare").assert_fails(1, "it is a folder");
    folder.run("check").assert_fails(2, "PATH");
}

#[cfg(unix)]
#[test]
fn a_pipe_or_device_is_refused_without_being_opened() {
    let folder = Folder::new();
    Output::of(std::process::Command::new("mkfifo").arg(folder.path("pipe.cub")));
    folder.scene("a.cub", &format!("S /dev/zero\n{ROOM}"));
    folder
        .run("check pipe.cub")
        .assert_fails(1, "pipe, socket or device");
    folder
        .run("check a.cub")
        .assert_fails(1, "pipe, socket or device");
}

#[cfg(unix)]
#[test]
fn control_characters_in_names_and_lines_never_reach_the_terminal() {
    let folder = Folder::new();
    folder.scene(
        "maps/a\x1b[2J\u{9b}.cub",
        &format!("S \x1b]0;x\x07\u{9b}\n{ROOM}"),
    );
    for arguments in ["check maps", "check --json maps"] {
        let ran = Output::of(folder.command(arguments).env("CLICOLOR_FORCE", "1"));
        let all = ran.out + &ran.err;
        assert!(all.contains("[2J"), "{all}");
        for command in ["\x1b[2J", "\x1b]", "\x07", "\u{9b}"] {
            assert!(!all.contains(command), "{all:?}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = Output::of(folder.command("check a.cub").stdout(writer));
    assert!(
        matches!(ran.status, Some(0 | 1)) && ran.err.is_empty(),
        "{}",
        ran.err
    );
}

#[test]
fn common_mistakes_get_a_message_that_names_the_cause() {
    let folder = Folder::new();
    for (name, text, cause) in [
        ("a.cub", "theme palace\n111\n1N1\n111", "no such theme"),
        (
            "a.cub",
            "theme keep\n1111\n1N91\n1111",
            "add the line `L 1`",
        ),
        ("a.cub", "theme keep\nL 1\n111\n1N1\n111", "put a `9`"),
        (
            "a.cub",
            "theme keep\nF blue\n111\n1N1\n111",
            "three numbers",
        ),
        (
            "a.cub",
            "theme keep\nsky @skies/noon\n111\n1N1\n111",
            "mod export",
        ),
        ("a.ber", "111111\n1P.CE1\n111111", "a slip of the keys"),
        ("a.brk", "brick T: stone hits 3\nr", "a comma is missing"),
        ("a.brk", "capsules: wide 4 multi 2\nr", "a comma is missing"),
    ] {
        folder.write(name, text);
        let ran = folder.run(&format!("check {name}"));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_map_under_a_title_is_played_and_recorded_by_that_title() {
    let folder = Folder::new();
    folder.write("a.ber", "1.Cave\n#######\n#P C E#\n#######");
    let solved = folder.run("solve a.ber -o a.replay");
    assert_eq!(solved.status, Some(0), "{}", solved.err);
    let packed = fs::File::open(folder.path("a.replay")).unwrap();
    let replay: serde_json::Value =
        serde_json::from_reader(flate2::read::GzDecoder::new(packed)).unwrap();
    assert_eq!(replay["title"], "1.Cave");
    assert_eq!(
        replay["level"]["platformer"]["rows"],
        json!(["1111111", "1P0C0E1", "1111111"])
    );
}
