//! Tests of `raycade clip`.

use std::fs::{self, File};
use std::io::BufReader;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, RgbImage};

use crate::folder::{Folder, TO_THE_EAST, centre_pixel};

const CORRIDOR: &str = "11111\n1E001\n11111";

/// Returns the frames of a GIF, and the sum of their delays in milliseconds.
fn gif(folder: &Folder, name: &str) -> (Vec<RgbImage>, u32) {
    let decoder = GifDecoder::new(BufReader::new(File::open(folder.path(name)).unwrap()));
    let frames = decoder.unwrap().into_frames().collect_frames().unwrap();
    let delays = frames.iter().map(|frame| frame.delay().numer_denom_ms());
    let length = delays.map(|(above, below)| above / below).sum();
    let pictures = frames.into_iter().map(|frame| frame.into_buffer());
    let pictures = pictures.map(|picture| DynamicImage::from(picture).into_rgb8());
    (pictures.collect(), length)
}

/// Returns the sorted names in a folder, hidden ones too.
fn names_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = folder.path(name).read_dir().unwrap().flatten();
    let mut names = Vec::from_iter(entries.map(|it| it.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_gif_has_the_length_and_the_colours_of_the_game() {
    let folder = Folder::new();
    let ran = folder.run("clip forage --seconds 0.5 -o a.gif");
    ran.assert_fails(0, "a.gif: frame 15 of 15");
    let (frames, length) = gif(&folder, "a.gif");
    assert_eq!((frames.len(), length), (15, 500));
    let shot = folder.shot("forage --size 640x360");
    assert_eq!(frames[0].dimensions(), shot.dimensions());
    let errors = shot.iter().zip(frames[0].iter());
    let error: usize = errors.map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(error < shot.len(), "{error}");
}

#[test]
fn the_bot_plays_unless_the_place_is_fixed() {
    let folder = Folder::new();
    folder.scene("a.cub", CORRIDOR);
    let clip = |flags: &str| {
        let common = "--flat --no-hud --size 96x54 --seconds 2 --fps 1 -o a.gif";
        let ran = folder.run(&format!("clip {flags} {common}"));
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        gif(&folder, "a.gif").0
    };
    let played = clip("a.cub");
    assert!(played[0] != played[1]);
    let fixed = clip("a.cub --at 1.5,1.5,90");
    assert!(fixed[0] == fixed[1] && centre_pixel(&fixed[1]) == TO_THE_EAST);
}

#[test]
fn a_replay_is_filmed_from_its_tick_to_its_end_as_shot_draws_it() {
    let folder = Folder::new();
    folder.write("a.ber", "1111111\n1P0C0E1\n1111111");
    let end = folder.run("solve a.ber -o a.replay --json").json_lines()[0]["ticks"].clone();
    let start = end.as_u64().unwrap() - 24;
    let flags = "a.replay --size 160x90 --effect crt";
    let ran = folder.run(&format!("clip {flags} --tick {start} --fps 10 -o out"));
    assert!(ran.out.contains("3 frames of 160x90"), "{}", ran.err);
    for (name, tick) in [("00001", start), ("00003", start + 24)] {
        let shot = folder.shot(&format!("{flags} --tick {tick}"));
        assert!(folder.picture(&format!("out/frame-{name}.png")) == shot);
    }
    (folder.run("clip a.replay --tick 99999 -o out")).assert_fails(1, "past the replay's end");
}

#[test]
fn a_shorter_clip_replaces_all_the_frames_of_a_longer_one_and_nothing_else() {
    let folder = Folder::new();
    let clip = |fps| {
        folder.run(&format!(
            "clip forage --size 32x18 --seconds 1 --fps {fps} -o out"
        ))
    };
    clip(4).assert_fails(0, "frame 4 of 4");
    folder.write("out/notes.txt", "mine");
    fs::copy(folder.path("no.png"), folder.path("out/frame-3.png")).unwrap();
    clip(2).assert_fails(0, "frame 2 of 2");
    let kept = [
        "frame-00001.png",
        "frame-00002.png",
        "frame-3.png",
        "notes.txt",
    ];
    assert_eq!(names_in(&folder, "out"), kept);

    folder.write("out/frame-00009.png", "mine");
    clip(1).assert_fails(1, "frame-00009.png: a file that is not a PNG");
    assert_eq!(names_in(&folder, "out").len(), 5);
}

#[test]
fn an_input_or_another_kind_of_file_is_never_replaced() {
    let folder = Folder::new();
    let clip = |flags: &str| folder.run(&format!("clip {flags} --size 32x18 --seconds 0.01"));
    folder.write("notes.gif", "mine");
    clip("forage -o notes.gif").assert_fails(1, "not a GIF");
    folder.write("notes", "mine");
    clip("forage -o notes").assert_fails(1, "not a folder");
    assert_eq!(folder.text("notes.gif") + &folder.text("notes"), "minemine");

    clip("forage -o wall.gif").assert_fails(0, "");
    clip("forage -o out").assert_fails(0, "");
    for (picture, output) in [("wall.gif", "wall.gif"), ("out/frame-00001.png", "out")] {
        folder.scene("a.cub", &format!("D {picture}\n111\n101\n1D1\n1N1\n111"));
        clip(&format!("a.cub -o {output}")).assert_fails(1, "a part of the level");
    }
    folder.write(
        "mine/levels/a.gif",
        fs::read(folder.path("wall.gif")).unwrap(),
    );
    clip("forage --mod mine -o mine/levels/a.gif").assert_fails(1, "a part of the mod");
}

#[test]
fn a_wrong_flag_names_the_limit() {
    let folder = Folder::new();
    for (flags, status, cause) in [
        ("-o a.mp4", 2, "a .gif file, or a folder"),
        ("-o a.gif --seconds nan", 2, "up to 600"),
        ("-o a.gif --seconds 601", 2, "up to 600"),
        ("-o out --fps 0", 2, "1..=120"),
        ("-o a.gif --fps 60", 1, "at most 50"),
        ("-o missing/a.gif", 1, "cannot write"),
    ] {
        (folder.run(&format!("clip forage {flags}"))).assert_fails(status, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_the_earlier_clip_and_leaves_nothing_behind() {
    use crate::wait::wait_until;
    use crate::xvfb::Running;

    let folder = Folder::new();
    folder.write("out/a.gif", "GIF89a old");
    for output in ["out/a.gif", "out", "out/new"] {
        let mut command = folder.command(&format!("clip maze --seconds 600 -o {output}"));
        command.stderr(File::create(folder.path("messages")).unwrap());
        let mut clip = Running(command.spawn().unwrap());
        // The signal handler is in place before any temporary file is.
        wait_until("a temporary file", || names_in(&folder, "out").len() > 1);
        let signal = ["-c", &format!("kill -INT {}", clip.0.id())];
        (std::process::Command::new("sh").args(signal).status()).unwrap();
        assert_eq!(clip.0.wait().unwrap().code(), Some(1));
        assert!(folder.text("messages").contains("nothing was written"));
        assert_eq!(names_in(&folder, "out"), ["a.gif"]);
        assert_eq!(folder.text("out/a.gif"), "GIF89a old");
    }
}
