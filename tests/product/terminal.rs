//! Tests of the first-person games in a terminal, with no display.

use vt100::{Color, Screen};

use crate::folder::{Folder, Rgb, TO_THE_EAST, TO_THE_NORTH, centre_pixel};
use crate::pty::{Terminal, count};

const CTRL_C: &str = "\x03";
const ROOM: &str = "\n111\n1N1\n111\n";

/// Returns a test of whether the centre of the screen has this colour.
fn faces([red, green, blue]: Rgb) -> impl Fn(&Screen) -> bool {
    move |screen| middle_of(screen) == Color::Rgb(red, green, blue)
}

fn middle_of(screen: &Screen) -> Color {
    let (rows, columns) = screen.size();
    screen
        .cell(rows.get() / 2, columns.get() / 2)
        .unwrap()
        .bgcolor()
}

fn in_a_room(folder: &Folder, colorterm: &str) -> Terminal {
    folder.scene("a.cub", ROOM);
    Terminal::start(folder, "a.cub --terminal --flat", colorterm)
}

#[test]
fn a_round_is_won_by_repeated_keys_and_is_named_scored_and_recorded() {
    let folder = Folder::new();
    let config =
        "tile_size_cm:200\ncamera_max_view_distance:4000\nwall_char:#\nplayer_char:X\nexit_char:*";
    folder.write("a.cfg", config);
    folder.write("a.map", "###\n#X#\n# #\n# #\n#*#\n###");
    let mut terminal = Terminal::start(&folder, "a.cfg --terminal --record a.replay", "truecolor");
    for part in ["Time left", "↓", "◆", "▀"] {
        terminal.wait_for_text(part);
    }
    terminal.hold_until("\x1b[A", |screen| screen.contents().contains("You found"));
    terminal.wait_for_text("top ten");
    terminal.press("Anna\r");
    terminal.wait_for_text("Change the name");
    terminal.wait_for_text("Anna");
    terminal.press("w\r");
    assert_eq!(terminal.wait_for_exit(), 0);
    assert!(terminal.screen().contents().contains("Recorded a.replay"));
    assert!(folder.text("home/scores.json").contains("Anna"));
    let verified = folder.run("replay a.replay --verify --json");
    assert_eq!(verified.json_lines()[0]["outcome"], "won");
}

#[test]
fn a_scene_is_shown_in_its_true_colours_is_turned_in_and_can_be_saved_as_a_picture() {
    let folder = Folder::new();
    let mut terminal = in_a_room(&folder, "truecolor");
    terminal.hold_until("", faces(TO_THE_NORTH));
    terminal.press("\x1b[24~");
    terminal.wait_for_text("Saved");
    let picture = folder.picture("home/screenshots/raycade.png");
    assert_eq!(centre_pixel(&picture), TO_THE_NORTH);
    terminal.press("p");
    terminal.wait_for_text("raycade.bmp");
    assert_eq!(
        centre_pixel(&folder.picture("home/screenshots/raycade.bmp")),
        TO_THE_NORTH
    );
    terminal.hold_until("e", faces(TO_THE_EAST));
}

#[test]
fn where_releases_are_reported_one_press_keeps_turning() {
    let folder = Folder::new();
    let mut terminal = in_a_room(&folder, "truecolor");
    terminal.hold_until("", faces(TO_THE_NORTH));
    terminal.press("\x1b[?31u\x1b[113u");
    // Turning left, the east wall is three quarters of the way round.
    terminal.hold_until("", faces(TO_THE_EAST));
    terminal.press("\x1b[113;1:3u\x1b[99;5u");
    assert_eq!(terminal.wait_for_exit(), 0);
}

#[test]
fn without_true_colour_only_the_256_colour_palette_is_used() {
    let folder = Folder::new();
    let mut terminal = in_a_room(&folder, "");
    terminal.hold_until("", |screen| {
        matches!(middle_of(screen), Color::Idx(124 | 160))
    });
    assert_eq!(count(&terminal.bytes, "8;2;"), 0);
}

#[test]
fn a_resize_fills_the_new_size_even_while_paused_and_after_a_size_of_one_cell() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "wayout --terminal", "truecolor");
    terminal.wait_for_text("Level 1");
    terminal.press("\x1b");
    terminal.wait_for_text("Paused");
    for (columns, rows) in [(200, 60), (1, 1), (81, 25)] {
        terminal.resize(columns, rows);
        terminal.wait_for_output("\x1b[2J");
        terminal.hold_until("", |screen| {
            screen.cell(rows - 1, columns - 1).unwrap().bgcolor() != Color::Default
        });
    }
    terminal.wait_for_text("Resume");
}

#[test]
fn moving_in_a_menu_sends_only_the_rows_that_change() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "wayout --terminal", "truecolor");
    terminal.wait_for_text("Level 1");
    terminal.press("\x1b");
    terminal.wait_for_text("Back");
    let drawn = terminal.bytes.len();
    terminal.press("s");
    terminal.wait_for_output("Retry");
    terminal.press(CTRL_C);
    terminal.wait_for_exit();
    let sent = &terminal.bytes[drawn..];
    assert_eq!(count(sent, "Settings"), 0);
    assert!(count(sent, "▀") < 80, "at most the rest of the last row");
}

#[test]
fn ctrl_c_and_every_signal_to_end_restore_the_terminal() {
    for way in [CTRL_C, "TERM", "INT", "HUP", "QUIT"] {
        let folder = Folder::new();
        let mut terminal = Terminal::start(&folder, "--terminal", "truecolor");
        terminal.wait_for_text("High scores");
        assert!(terminal.screen().alternate_screen() && terminal.screen().hide_cursor());
        match way {
            CTRL_C => terminal.press(CTRL_C),
            name => terminal.signal(name),
        }
        assert_eq!(terminal.wait_for_exit(), 0, "{way}");
    }
}

#[test]
fn with_no_display_the_terminal_is_used_and_the_reason_is_printed_on_exit() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "", "");
    terminal.wait_for_text("High scores");
    terminal.press("\r");
    terminal.wait_for_text("Choose a game");
    terminal.press(CTRL_C);
    assert_eq!(terminal.wait_for_exit(), 0);
    assert!(terminal.screen().contents().contains("There is no display"));
}

#[test]
fn the_name_of_a_level_never_reaches_the_terminal_as_a_command() {
    let folder = Folder::new();
    folder.write("home/levels/a\x1b]0;x\x07\u{9b}.cub", "\x1b]0;x\x07");
    let mut terminal = Terminal::start(&folder, "--terminal", "");
    terminal.wait_for_text("High scores");
    terminal.press("\r\r");
    terminal.wait_for_text("yours");
    terminal.press("w\r");
    terminal.wait_for_text("That cannot be played");
    terminal.press(CTRL_C);
    terminal.wait_for_exit();
    for command in ["\x1b]", "\x07", "\u{9b}"] {
        assert_eq!(count(&terminal.bytes, command), 0, "{command:?}");
    }
}

#[test]
fn what_needs_a_window_is_refused_before_the_screen_is_touched() {
    let folder = Folder::new();
    folder
        .run("maze --terminal")
        .assert_fails(1, "needs a terminal");
    for (arguments, cause) in [
        ("forage --terminal", "Forage needs a window"),
        (
            "maze --terminal --mod toon",
            "mods and effects need a window",
        ),
    ] {
        let mut terminal = Terminal::start(&folder, arguments, "");
        assert_eq!(terminal.wait_for_exit(), 1);
        assert!(terminal.screen().contents().contains(cause));
        assert_eq!(count(&terminal.bytes, "\x1b[?1049h"), 0);
    }
}
