//! Tests of hot reloading: a mod or a level is edited, broken and mended while the window runs.

use std::fs;

use crate::folder::{FLOOR, Folder, Rgb, TO_THE_NORTH};
use crate::mods::effect;
use crate::wait::{wait_for_text, wait_until};
use crate::xvfb::Session;

const EFFECT: &str = "mine/effects/a.wgsl";
const RED: Rgb = [255, 0, 0];
const GREEN: Rgb = [0, 255, 0];
const BLUE: Rgb = [0, 0, 255];
/// A pixel inside the error panel.
const PANEL: (u32, u32) = (280, 36);
/// A pixel that no panel covers.
const CLEAR: (u32, u32) = (30, 110);

/// Returns an effect that fills the screen with one colour.
fn plain([red, green, blue]: Rgb) -> String {
    effect(&format!("vec3({red}.0, {green}.0, {blue}.0) / 255.0"))
}

/// Waits until `condition` holds for the pixels at [`CLEAR`] and [`PANEL`].
fn wait_for_pixels(session: &Session, what: &str, condition: impl Fn(Rgb, Rgb) -> bool) {
    wait_until(what, || {
        let screen = session.screen(320, 180);
        condition(screen[CLEAR].0, screen[PANEL].0)
    });
}

fn wait_for_plain(session: &Session, what: &str, colour: Rgb) {
    wait_for_pixels(session, what, |clear, panel| [clear, panel] == [colour; 2]);
}

#[test]
fn an_effect_is_edited_in_every_way_and_broken_and_mended() {
    let folder = Folder::new();
    folder.write(EFFECT, plain(RED));
    let mut session = Session::start(&folder, "maze --size 320x180 --mod mine");
    wait_for_plain(&session, "the mod", RED);

    folder.write(EFFECT, plain(GREEN));
    wait_for_plain(&session, "a save in place", GREEN);
    let rename = |from, to| fs::rename(folder.path(from), folder.path(to)).unwrap();
    folder.write("mine/effects/.a.tmp", plain(BLUE));
    rename("mine/effects/.a.tmp", EFFECT);
    wait_for_plain(&session, "a save by renaming", BLUE);
    folder.write("new/effects/a.wgsl", plain(RED));
    rename("mine", "old");
    rename("new", "mine");
    wait_for_plain(&session, "a whole new folder", RED);

    let endless = plain(BLUE).replace("    return", "while uv.x > 0.0 {} return");
    for (broken, message) in [
        (effect("nonsense"), "mine/effects/a.wgsl:2:12"),
        (String::new(), "the file is empty"),
        (endless, "did not end within the budget"),
    ] {
        folder.write(EFFECT, broken);
        wait_for_text(&folder, "messages", message);
        wait_for_pixels(
            &session,
            "a panel over the last good picture",
            |clear, panel| clear == RED && panel != RED,
        );
        folder.write(EFFECT, plain(GREEN));
        wait_for_plain(&session, "the mended shader", GREEN);
        folder.write(EFFECT, plain(RED));
        wait_for_plain(&session, "the next edit", RED);
    }
    session.xdotool("key Escape Up Return");
    assert_eq!(session.exit_status(), Some(0));
}

#[test]
fn a_mod_that_starts_broken_opens_and_a_new_hook_and_picture_show_even_in_the_pause_menu() {
    let folder = Folder::new();
    folder.write("a.cub", "theme keep\nfog none\n111\n1N1\n111");
    folder.write("mine/mod.toml", "title =");
    let session = Session::start(&folder, "a.cub --size 320x180 --renderer cpu --mod mine");
    wait_for_text(&folder, "messages", "mod.toml:1:8");
    session.xdotool("key Escape");

    folder.write("mine/mod.toml", "");
    let wall = "fn wall_colour(s: Surface) -> vec3f { return step(vec3(0.99), s.texel.bgr); }";
    folder.write("mine/shaders/hooks/wall.wgsl", wall);
    wait_until("the GPU", || session.title().contains("(GPU)"));
    fs::create_dir_all(folder.path("mine/assets/pictures/keep")).unwrap();
    let red = image::RgbImage::from_pixel(2, 2, RED.into());
    red.save(folder.path("mine/assets/pictures/keep/wall.png"))
        .unwrap();
    wait_for_pixels(
        &session,
        "a blue wall, dimmed by the menu",
        |[red, _, blue], _| (100..200).contains(&blue) && red < 50,
    );
}

#[test]
fn a_level_and_its_texture_are_edited_broken_and_mended_under_the_player() {
    let folder = Folder::new();
    let corridor = |end: &str| format!("111\n{end}\n101\n101\n1N1\n111");
    let paint = |name, colour: Rgb| {
        image::RgbImage::from_pixel(2, 2, colour.into())
            .save(folder.path(name))
            .unwrap()
    };
    folder.scene("a.cub", &corridor("111"));
    let session = Session::start(&folder, "a.cub --size 320x180 --flat --renderer cpu");
    // The wall's colour fills the picture only once the player is right against it.
    session.xdotool("keydown w");
    wait_for_plain(&session, "the end of the corridor", TO_THE_NORTH);
    session.xdotool("keyup w");

    paint("so.png", GREEN);
    wait_for_plain(&session, "a saved texture", GREEN);
    folder.scene("a.cub", &corridor("111").replace("1N1", "1N0"));
    wait_for_pixels(&session, "the diagnostic", |clear, panel| {
        clear == GREEN && panel != GREEN
    });
    assert!(folder.text("messages").contains("a.cub:11:3"));
    let header = folder.text("a.cub").replace("so.png", "new.png");
    folder.write("a.cub", header.replace("1N0\n111", "1N1\n101\n111"));
    wait_for_text(&folder, "messages", "new.png");
    paint("new.png", BLUE);
    wait_for_plain(&session, "the mended level, from the same place", BLUE);
    paint("new.png", RED);
    wait_for_plain(&session, "its new texture", RED);
}

#[test]
fn a_floor_texture_that_is_named_before_it_exists_shows_once_it_is_saved() {
    let folder = Folder::new();
    let hall = format!(
        "{0}\n{1}10000N00001\n{0}",
        "1".repeat(11),
        "10000000001\n".repeat(20)
    );
    folder.scene("a.cub", &hall);
    let session = Session::start(&folder, "a.cub --size 320x180 --flat --renderer cpu");
    wait_for_pixels(&session, "the plain floor", |clear, _| clear == FLOOR);
    folder.write(
        "a.cub",
        folder.text("a.cub").replace("F 1,127,128", "F late.png"),
    );
    wait_for_pixels(&session, "a stock floor", |clear, _| clear != FLOOR);
    let late = image::RgbImage::from_pixel(2, 2, RED.into());
    late.save(folder.path("late.png")).unwrap();
    wait_for_pixels(&session, "the picture", |clear, _| clear == RED);
}
