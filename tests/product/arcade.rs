//! Tests of the arcade in a real window: from the title screen to a saved score, with sound and
//! replays.

use crate::folder::Folder;
use crate::wait::{wait_for_text, wait_until};
use crate::xvfb::Session;

fn wait_for_title(session: &Session, title: &str) {
    wait_until(title, || session.title() == title);
}

#[test]
fn forage_is_played_from_the_title_screen_to_a_named_score_and_a_replay() {
    let folder = Folder::new();
    let mut session = Session::start(&folder, "--size 640x360 --seed 1 --record a.replay");
    session.xdotool("key Return Up Return Return");
    wait_for_title(&session, "Classic - Raycade");
    // With this seed an almond lies straight up from the start, so the round earns a score.
    session.xdotool("keydown w");
    wait_until("the end of the round", || {
        folder.path("home/scores.json").exists()
    });
    session.xdotool("keyup w");
    let footer = folder.shot("forage --size 640x360")[(60, 350)];
    wait_until("the results to replace the footer", || {
        session.screen(640, 360)[(60, 350)] != footer
    });
    session.xdotool("type Ada");
    session.xdotool("key Return");
    wait_for_text(&folder, "home/scores.json", "\"Ada\"");
    session.xdotool("key Up Return");
    assert_eq!(session.exit_status(), Some(0));

    let ending = &folder.run("replay a.replay --verify --json").json_lines()[0];
    assert_eq!(
        (ending["outcome"].as_str(), ending["ticks"].as_u64()),
        (Some("won"), Some(2400))
    );
    assert!(
        folder
            .text("home/scores.json")
            .contains(&format!("\"score\": {}", ending["score"]))
    );
    let said = folder.text("messages");
    let about_sound = said
        .lines()
        .filter(|line| line.contains("sound") || line.contains("ALSA"));
    assert_eq!(about_sound.count(), 1, "{said}");
}

#[test]
fn ctrl_c_saves_the_recording_and_a_shot_of_it_shows_what_the_window_did() {
    let folder = Folder::new();
    folder.scene("a.cub", "R 320 180\n111\n101\n101\n1N1\n111");
    let mut session = Session::start(&folder, "a.cub --renderer cpu --record walk");
    let at_the_wall = folder.shot("a.cub --size 320x180 --renderer cpu --at 1.5,1.2,0");
    session.xdotool("keydown w");
    session.wait_for_picture("the far wall", &at_the_wall);
    session.interrupt();
    assert_eq!(session.exit_status(), Some(0));

    let ticks = &folder.run("replay walk --verify --json").json_lines()[0]["ticks"];
    let shot = || {
        folder.shot(&format!(
            "walk --size 320x180 --renderer cpu --tick {ticks}"
        ))
    };
    assert!(shot() == at_the_wall);
    drop(session);
    let watching = Session::start(&folder, "replay walk --renderer cpu");
    wait_for_title(&watching, "a - Raycade (CPU)");

    std::fs::remove_file(folder.path("a.cub")).unwrap();
    assert_eq!(folder.run("replay walk --verify").status, Some(0));
    assert!(
        shot() != at_the_wall,
        "it is drawn with placeholder pictures"
    );
}

#[test]
fn f12_saves_the_window_under_a_new_name_each_time() {
    let folder = Folder::new();
    let session = Session::start(&folder, "forage --size 640x360");
    session.xdotool("key Escape F12 F12");
    wait_for_text(&folder, "messages", "raycade-2.png");
    let saved = folder.picture("home/screenshots/raycade.png");
    // Compare only the rows below the notices that name the files.
    let below = |picture: &image::RgbImage| picture.as_raw()[3 * 640 * 70..].to_vec();
    wait_until("the same picture", || {
        below(&session.screen(640, 360)) == below(&saved)
    });
}

#[cfg(feature = "audio")]
#[test]
fn music_reaches_the_audio_device_and_a_device_that_fails_is_opened_again() {
    const BYTES: usize = 1 << 20;
    let folder = Folder::new();
    // An ALSA device that appends `BYTES` bytes to a file, and then fails.
    let pipe = format!("|head -c {BYTES} >> heard");
    folder.write(
        "alsa.conf",
        format!(r#"pcm.!default {{ type file file "{pipe}" slave.pcm {{ type null }} }}"#),
    );
    let _session = Session::start(&folder, "--size 160x90");
    let heard = crate::wait::wait_for("the device to be opened again", || {
        let heard = std::fs::read(folder.path("heard")).ok()?;
        (heard.len() >= 2 * BYTES).then_some(heard)
    });
    let samples = heard[BYTES..].as_chunks().0.iter().copied();
    let peak = samples.map(f32::from_le_bytes).fold(0.0, f32::max);
    assert!((0.02..1.0).contains(&peak), "{peak}");
}

#[test]
fn a_platformer_level_is_won_with_real_keys() {
    let folder = Folder::new();
    // The coin is in a tunnel, so no jump can miss it. The exit needs one.
    folder.write("a.ber", "111111\n1110E1\n1PC011\n111111");
    let session = Session::start(&folder, "a.ber --size 640x360 --record a.replay");
    wait_for_title(&session, "a - Raycade");
    session.xdotool("keydown d");
    // An autosave enters a score too, but only a round that has ended is recorded.
    wait_until("the end of the round", || {
        session.xdotool("key w");
        folder.path("a.replay").exists()
    });
    let ending = &folder.run("replay a.replay --verify --json").json_lines()[0];
    assert_eq!(ending["outcome"], "won");
    wait_for_text(&folder, "home/scores.json", "platformer/map:");
}

#[test]
fn a_breaker_level_is_won_with_the_real_mouse() {
    let folder = Folder::new();
    folder.write("a.brk", ".\n".repeat(16) + "..r");
    let session = Session::start(&folder, "a.brk --size 640x360");
    wait_for_title(&session, "a - Raycade");
    // A serve from here hits the only brick. The idle bat then leaves by itself.
    session.xdotool("mousemove 200 200 mousemove 150 200 click 1");
    wait_for_text(&folder, "home/scores.json", "\"All\"");
    assert!(folder.text("home/scores.json").contains("breaker/map:"));
}
