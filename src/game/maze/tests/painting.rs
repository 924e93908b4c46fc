//! Tests of painted levels: the brush, floods, props, bridges and lifts, the map and the tally.

use super::*;
use crate::game::wins::record_bot;
use crate::game::{Playback, Replay};
use crate::level::{Lock, read_cub};

pub const THROW: Input = Input {
    fire: true,
    ..Input::NONE
};

/// Returns the text of a painted level whose map is `rows` with walls around them. `areas` is its grid
/// of areas without those walls.
pub fn painted_text(header: &str, rows: &[&str], areas: &[&str]) -> String {
    let wall = "1".repeat(rows[0].len() + 2);
    let map = String::from_iter(rows.iter().map(|row| format!("1{row}1\n")));
    let areas = String::from_iter(areas.iter().map(|row| format!(".{row}\n")));
    format!(
        "format 2\nL 3\ngrate | @castle/fence\nsky @skies/dusk\n{header}\n{wall}\n{map}{wall}\nareas\n.\n{areas}"
    )
}

pub fn painted(header: &str, rows: &[&str], areas: &[&str]) -> Maze {
    maze(&painted_text(header, rows, areas))
}

pub fn painting(maze: &Maze) -> &super::super::painting::Painting {
    maze.state.painting.as_ref().unwrap()
}

/// Throws once, and returns the sounds of the next `seconds`.
pub fn throw_once(maze: &mut Maze, seconds: u32) -> Vec<String> {
    let mut cues = Vec::new();
    maze.tick(THROW, &mut cues);
    (0..seconds * SECOND).for_each(|_| maze.tick(Input::NONE, &mut cues));
    sounds_of(cues)
}

/// For each cell of the first row inside the walls, `#` if it has paint and else `.`.
fn coverage(maze: &Maze) -> String {
    let (paint, width) = (&painting(maze).canvas.paint, maze.state.map.grid.size().x);
    (1..width - 1)
        .map(|x| {
            if paint.covers(IVec2::new(x, 1)) {
                '#'
            } else {
                '.'
            }
        })
        .collect()
}

#[test]
fn a_level_throw_lands_about_five_cells_away_and_stays() {
    let mut maze = painted("", &["E000000000"], &[]);
    let sounds = throw_once(&mut maze, 1);
    assert!(
        sounds[0] == "maze/throw"
            && sounds.contains(&"maze/splat".into())
            && sounds.contains(&"maze/drip".into())
    );
    let landed = coverage(&maze);
    assert!(
        landed[4..7].contains('#') && landed.ends_with("..."),
        "{landed}"
    );
    hold(&mut maze, Input::NONE, 20 * SECOND);
    assert_eq!(coverage(&maze), landed);
    assert_eq!(
        maze.state.painted_percent(),
        10 * landed.matches('#').count() as u32
    );
}

#[test]
fn a_press_that_comes_too_soon_after_a_throw_still_throws() {
    let mut maze = painted("", &["E000"], &[]);
    for (input, ticks) in [
        (THROW, 10),
        (Input::NONE, 10),
        (THROW, 1),
        (Input::NONE, SECOND),
    ] {
        hold(&mut maze, input, ticks);
    }
    assert_eq!(painting(&maze).brush.paint, 38);
}

#[test]
fn a_wall_stops_paint_and_a_grate_does_not() {
    for (barrier, passes) in [('1', false), ('|', true)] {
        let mut maze = painted("", &[&format!("E0{barrier}00000")], &[]);
        throw_once(&mut maze, 1);
        assert_eq!(coverage(&maze)[3..].contains('#'), passes);
    }
}

#[test]
fn the_pot_runs_dry_gains_a_little_by_itself_and_is_filled_at_a_well() {
    let mut maze = painted("", &["E000000U"], &[]);
    hold(&mut maze, THROW, 15 * SECOND);
    assert!(painting(&maze).brush.paint <= 1 && hud_text(&maze).contains("Out of paint"));
    hold(&mut maze, Input::NONE, 10 * SECOND);
    assert_eq!(painting(&maze).brush.paint, 3);
    assert!(walk_to(&mut maze, 7).contains(&"maze/refill".into()));
    hold(&mut maze, FORWARD, 2 * SECOND);
    assert_eq!(painting(&maze).brush.paint, 40);
}

#[test]
fn paint_lights_a_lamp_whose_flood_makes_a_plant_bloom() {
    let mut maze = painted("", &["E00L00P000000P"], &[]);
    let is_shown = |maze: &Maze, prop| !scene(maze).billboards.is_removed(prop);
    assert_eq!([0, 1, 2].map(|prop| is_shown(&maze, prop)), [false; 3]);
    let sounds = throw_once(&mut maze, 3);
    assert!(sounds.contains(&"maze/lamp".into()) && sounds.contains(&"maze/bloom".into()));
    assert_eq!(
        [0, 1, 2].map(|prop| is_shown(&maze, prop)),
        [true, true, false]
    );
    assert_eq!(coverage(&maze), "########......");
}

#[test]
fn a_plant_beside_a_well_at_the_start_is_in_bloom() {
    let maze = painted("", &["UP0E000P"], &[]);
    assert_eq!(Vec::from_iter(&painting(&maze).awake_props), [&[2, 1]]);
}

#[test]
fn a_replay_of_a_flat_painted_level_keeps_the_ceiling_that_stops_paint() {
    let level = level("format 2\nL 3\n11111\n1E091\n11111");
    let from_replay = Plan::from_level(&level).to_level().unwrap();
    assert!(level.map.area_at(level.start).has_roof());
    assert!(from_replay.map.area_at(level.start).has_roof());
}

#[test]
fn a_fountain_fills_the_pot_only_once_it_has_been_painted() {
    let mut maze = painted("", &["00W0000", "000Q000"], &[]);
    throw_once(&mut maze, 1);
    assert_eq!(painting(&maze).brush.paint, 39);
    maze.place_player(Pose::in_cell(IVec2::new(3, 2), 90.0));
    throw_once(&mut maze, 1);
    assert_eq!(painting(&maze).brush.paint, 40);
}

#[test]
fn paint_opens_a_secret_door_from_afar() {
    let mut maze = painted("", &["E00s00"], &[]);
    assert!(throw_once(&mut maze, 2).contains(&"maze/secret".into()));
    assert!(maze.state.doors.is_open(IVec2::new(4, 1)) && maze.state.secrets.found == 1);
}

#[test]
fn a_key_floods_its_wing_up_to_the_locked_door_and_adds_a_voice_to_the_music() {
    let mut maze = painted("", &["0000E2000r000000000039"], &[]);
    assert_eq!(maze.music(), "maze-paint");
    walk_to(&mut maze, 6);
    hold(&mut maze, Input::NONE, 3 * SECOND);
    assert!(maze.state.has(Item::Key(Lock::Red)));
    assert_eq!(coverage(&maze), "##########............");
    assert_eq!(maze.music(), "maze-paint+1");
    assert!((100..255).contains(&scene(&maze).paint.sky));
}

#[test]
fn the_tally_and_the_score_have_the_share_that_was_painted_before_the_crystal_floods_the_rest() {
    let mut maze = painted("", &["E2r0000009"], &[]);
    walk_to(&mut maze, 9);
    let (status, summary) = (maze.status(), maze.results_summary());
    (0..3 * SECOND).for_each(|_| maze.tick_cosmetic(&mut Vec::new()));
    assert_eq!(coverage(&maze), "##########");
    assert!(summary.contains("Painted 30%"), "{summary}");
    assert_eq!((maze.status(), maze.results_summary()), (status, summary));
    let unpainted = 6000.0 / (1.0 + maze.state.seconds() / 60.0) + 600.0;
    assert_eq!(status.score, (unpainted + 1200.0) as u32);
}

#[test]
fn the_crystal_is_taken_from_one_step_away_but_not_across_a_grate_or_a_ledge() {
    for (row, areas, is_won) in [
        ("E009", "", true),
        ("E0|9", "", false),
        ("E009", "...a", false),
    ] {
        let mut maze = painted("area a floor=0.5", &[row], &[areas]);
        let mut ticks = 0..3 * SECOND;
        while !maze.state.is_won && ticks.next().is_some() {
            maze.tick(FORWARD, &mut Vec::new());
        }
        assert_eq!(maze.state.is_won, is_won, "{row} {areas}");
        assert!(maze.state.walker.pose.present.cell().x < 4);
    }
}

#[test]
fn a_hidden_bridge_rises_when_paint_flies_over_it() {
    let mut maze = painted("area b floor=-2 bridge=0", &["E000000"], &["..bbb"]);
    let floor_height = |maze: &Maze| scene(maze).map.area_at(IVec2::new(4, 1)).floor_height;
    hold(&mut maze, Input::NONE, SECOND);
    assert_eq!(
        (floor_height(&maze), scene(&maze).billboards.iter().count()),
        (-2.0, 3)
    );
    assert!(throw_once(&mut maze, 2).contains(&"maze/rise".into()));
    assert_eq!(floor_height(&maze), 0.0);
    walk_to(&mut maze, 7);
    assert_eq!(maze.state.feet().z, 0.0);
}

#[test]
fn a_gate_sinks_when_paint_hits_its_side() {
    let mut maze = painted("area g floor=2 bridge=0", &["E0000"], &["..g"]);
    assert_eq!(hold(&mut maze, FORWARD, 2 * SECOND).cell().x, 2);
    throw_once(&mut maze, 2);
    assert_eq!(hold(&mut maze, FORWARD, 2 * SECOND).cell().x, 5);
}

#[test]
fn a_painted_lift_carries_the_player_up_and_comes_when_called_from_either_end() {
    let mut maze = painted(
        "area l lift=2\narea t floor=2 walls=3",
        &["E000"],
        &[".ltt"],
    );
    let lift_height = |maze: &Maze| maze.state.map.area_at(IVec2::new(2, 1)).floor_height;
    hold(&mut maze, FORWARD, 3 * SECOND);
    assert_eq!(lift_height(&maze), 0.0);
    hold(&mut maze, THROW, 1);
    walk_to(&mut maze, 4);
    assert_eq!((maze.state.feet().z, lift_height(&maze)), (2.0, 2.0));
    maze.place_player(Pose::in_cell(IVec2::new(1, 1), 90.0));
    hold(&mut maze, Input::NONE, 2 * SECOND);
    assert_eq!(lift_height(&maze), 0.0);
}

#[test]
fn the_full_map_shows_only_what_has_been_seen() {
    let mut maze = painted("", &["E000D0000"], &[]);
    toggle(&mut maze, Switch::Chart);
    let map = maze.scene(Accessibility::ALL_ON).text_hud.minimap.unwrap();
    let is_shown = |x: i32| map.cells[map.cells.size() / 2 + IVec2::X * (x - 1)].is_some();
    assert_eq!([4, 5, 8].map(is_shown), [true, true, false]);
    assert!(hud_text(&maze).contains("Painted 0%"));
}

#[test]
fn a_replay_of_a_painted_level_verifies_without_its_pictures_and_decorations() {
    let header =
        "area b floor=-2 bridge=0\narea l lift=1\narea t floor=1 walls=2\narea h ceiling=2 walls=4";
    let rows = ["Ew0L0000Q00Z000000009", "U0P01111100000M001111"];
    let text = painted_text(header, &rows, &[".hh..bbb.........lttt"]);
    let replay = record_bot(crate::testing::cub_level(level(&text)), 60);
    assert_eq!(replay.ending.outcome, Outcome::Won);
    let mut playback = Playback::new(
        Replay::decode(&replay.clone().encode()).unwrap(),
        &SpriteLibrary::stock(),
    );
    assert_eq!(playback.finish(), replay.ending);
}

#[test]
fn check_counts_bridges_and_lifts_as_painted_and_names_what_is_wrong_with_their_lines() {
    let findings = |text: String| {
        let report = read_cub(
            format!("theme crypt\n{text}").as_bytes(),
            &crate::files::Assets::stock(),
        )
        .report;
        String::from_iter(
            report
                .diagnostics()
                .iter()
                .map(|one| one.finding.message.clone()),
        )
    };
    let with = |header: &str| painted_text(header, &["E009"], &[".a"]);
    assert_eq!(findings(with("area a floor=-2 bridge=0")), "");
    assert_eq!(findings(with("area a floor=2 lift=0")), "");
    for (text, cause) in [
        (with("area a floor=2"), "cannot be reached"),
        (with("area a floor=-3 lift=0.5"), "cannot be reached"),
        (painted_text("", &["E0K091L"], &[]), "he cannot be beaten"),
        (with("area a bridge=0"), "at that height already"),
        (
            with("area a ceiling=1 lift=0.5"),
            "no room under the ceiling",
        ),
        (with("area a lift=up"), "`up`"),
        (
            with("area a floor=0\narea . lift=1"),
            "default area cannot move",
        ),
        (with("area a lift=1").replace("L 3", "L 0"), "no line `L 3`"),
        (
            with("area a floor=0\nsprite x role=ghost @paint/moth"),
            "is not a role",
        ),
        (
            painted_text("", &[&format!("E{}", "Z".repeat(1001))], &[]),
            "limit of 1000 creatures",
        ),
    ] {
        let found = findings(text);
        assert!(found.contains(cause), "{cause}: {found}");
    }
}
