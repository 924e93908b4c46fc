//! Tests that a round in a real window is saved however the window or the process ends.

use crate::folder::Folder;
use crate::wait::wait_until;
use crate::xvfb::Session;

const ARGUMENTS: &str = "--size 320x180 --record a.replay";

/// Verifies `a.replay`, and returns its length in ticks.
fn recorded_ticks(folder: &Folder) -> u64 {
    let ran = folder.run("replay a.replay --verify --json");
    assert_eq!(
        ran.status,
        Some(0),
        "{}\n{}",
        ran.err,
        folder.text("messages")
    );
    ran.json_lines()[0]["ticks"].as_u64().unwrap()
}

/// Walks until the picture has changed from the floor's colour to the wall's.
fn walk_to_the_wall(session: &Session) {
    let floor_is_seen = || session.screen(320, 180)[(20, 172)].0 == crate::folder::FLOOR;
    wait_until("the floor", floor_is_seen);
    session.xdotool("keydown w");
    wait_until("the wall", || !floor_is_seen());
    session.xdotool("keyup w");
}

#[test]
fn the_round_and_its_recording_outlive_the_window_and_the_display() {
    for way in ["windowkill", "windowclose", "interrupt", "server"] {
        let folder = Folder::new();
        folder.scene(
            "a.cub",
            "1111111\n1000001\n1000001\n1000001\n100N001\n1111111",
        );
        let mut session = Session::start(&folder, &format!("a.cub --flat {ARGUMENTS}"));
        walk_to_the_wall(&session);
        match way {
            "interrupt" => session.interrupt(),
            "server" => session.stop_server(),
            _ => _ = session.xdotool(&format!("{way} {}", session.window)),
        }
        assert!(matches!(session.exit_status(), Some(0 | 1)), "{way}");
        let messages = folder.text("messages");
        assert!(!messages.contains("panicked"), "{way}: {messages}");
        if matches!(way, "windowkill" | "server") {
            assert!(!messages.contains("device failed"), "{way}: {messages}");
        }
        let ticks = recorded_ticks(&folder);
        assert!(ticks > 0, "{way}");
        drop(session);

        std::fs::remove_file(folder.path("a.replay")).unwrap();
        let mut session = Session::start(&folder, &format!("--continue {ARGUMENTS}"));
        wait_until("the round", || session.title().contains("a "));
        session.interrupt();
        assert_eq!(session.exit_status(), Some(0));
        assert_eq!(recorded_ticks(&folder), ticks, "{way}");
    }
}
