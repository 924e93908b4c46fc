//! The real window on the GPU path, driven by real key presses and mouse motion.

use crate::folder::{self, Folder, Rgb, middle};
use crate::xvfb::{Session, patiently};

const ROOM: &str = "R 320 180\n1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111";

/// The window, once it shows its first frame.
fn play<'a>(folder: &'a Folder, scene: &str) -> Session<'a> {
    folder.scene("a.cub", scene);
    let session = Session::start(folder, "a.cub --flat --quality standard");
    session.wait_for_picture("the first frame", &view(folder, ""));
    session
}

fn view(folder: &Folder, flags: &str) -> image::RgbImage {
    folder.shot(&format!("a.cub --flat --size 320x180 {flags}"))
}

fn wait_for_colour(session: &Session, what: &str, at: (u32, u32), colour: Rgb) {
    patiently(what, || {
        (session.screen(320, 180)[at].0 == colour).then_some(())
    });
}

#[test]
fn the_window_shows_what_a_shot_shows_at_any_size_and_escape_leaves() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let mut session = Session::start(&folder, "a.cub --quality standard");
    session.wait_for_picture("the R line's size", &folder.shot("a.cub --size 320x180"));
    for (width, height) in [(701, 203), (1, 1), (150, 580)] {
        session.xdotool(&format!(
            "windowsize --sync {} {width} {height}",
            session.window
        ));
        let expected = folder.shot(&format!("a.cub --size {width}x{height}"));
        session.wait_for_picture("the new size", &expected);
    }
    session.xdotool("key Escape");
    assert_eq!(session.exit_status(), Some(0));
}

#[test]
fn a_window_larger_than_the_screen_is_capped() {
    let folder = Folder::new();
    folder.scene("a.cub", &ROOM.replace("320 180", "5000 100"));
    let session = Session::start(&folder, "a.cub");
    let geometry = session.xdotool(&format!("getwindowgeometry {}", session.window));
    assert!(geometry.contains("800x100"), "{geometry}");
}

#[test]
fn wasd_walk_until_the_walls_stop_the_player() {
    let folder = Folder::new();
    let session = play(&folder, ROOM);
    for (keys, end) in [
        ("a", "1.2,3.5"),
        ("s", "1.2,5.8"),
        ("Shift_L+d", "5.8,5.8"),
        ("w", "5.8,1.2"),
    ] {
        session.xdotool(&format!("keydown {keys}"));
        session.wait_for_picture(keys, &view(&folder, &format!("--at {end},0")));
        session.xdotool(&format!("keyup {keys}"));
    }
}

#[test]
fn the_arrows_and_q_and_e_turn() {
    for (key, next_wall) in [
        ("Right", folder::TO_THE_EAST),
        ("e", folder::TO_THE_EAST),
        ("Left", folder::TO_THE_WEST),
        ("q", folder::TO_THE_WEST),
    ] {
        let folder = Folder::new();
        let session = play(&folder, ROOM);
        let seen = patiently("another wall", || {
            session.xdotool(&format!("keydown {key} sleep 0.04 keyup {key}"));
            Some(middle(&session.screen(320, 180))).filter(|&seen| seen != folder::TO_THE_NORTH)
        });
        assert_eq!(seen, next_wall, "{key}");
    }
}

#[test]
fn the_mouse_turns_a_tenth_of_a_degree_a_count() {
    let folder = Folder::new();
    let session = play(&folder, ROOM);
    // The grab pulls the cursor into the window, which tells that the mouse has been captured.
    patiently("the grab", || {
        let place = session.xdotool("getmouselocation");
        place
            .contains(&format!("window:{}", session.window))
            .then_some(())
    });
    session.xdotool("mousemove_relative 100 7 mousemove_relative 150 0 mousemove_relative 50 0");
    session.wait_for_picture("30 degrees", &view(&folder, "--at 3.5,3.5,30"));
}

#[test]
fn a_door_opens_for_a_player_who_walks_up_to_it() {
    let folder = Folder::new();
    let session = play(
        &folder,
        "R 320 180\nD door.png\n111\n101\n1D1\n101\n101\n1N1\n111",
    );
    wait_for_colour(&session, "the door", (160, 90), folder::DOOR);
    session.xdotool("keydown w");
    wait_for_colour(
        &session,
        "the far wall at arm's length",
        (0, 0),
        folder::TO_THE_NORTH,
    );
}

#[test]
fn a_key_held_while_the_focus_leaves_is_let_go() {
    let folder = Folder::new();
    let session = play(&folder, ROOM);
    session.xdotool("keydown Right");
    wait_for_colour(&session, "a turn", (160, 90), folder::TO_THE_EAST);
    let root = session.xdotool("search --maxdepth 0 --name .*");
    session.xdotool(&format!("windowfocus {} keyup Right", root.trim()));
    let mut seen = Vec::new();
    patiently("the view to come to rest", || {
        seen.push(session.screen(320, 180));
        seen.last_chunk::<25>()
            .filter(|last| last.iter().all(|one| *one == last[0]))
            .map(drop)
    });
}
