//! Tests of what format 2 adds to play: the sprint, hourglasses, heights, the hidden map and the
//! three hazards.

use glam::DVec2;

use super::*;
use crate::game::Round;
use crate::game::wayout::state::Harm;

const SPRINT: Input = Input { run: true, ..AHEAD };
const BACK: Input = Input {
    forward: -1.0,
    ..Input::NONE
};

/// The texts of a level that is one corridor, which the player faces east along. `areas` names the
/// area of each cell of `row`.
fn corridor_texts(lines: &str, row: &str, areas: &str) -> [String; 2] {
    let wall = "#".repeat(row.len() + 2);
    let config = format!(
        "{CONFIG}format:2\nheading:90\nbonus_char:+\ncamera_max_view_distance:2400\n{lines}\nareas:\n.\n.{areas}"
    );
    [config, format!("{wall}\n#{row}#\n{wall}")]
}

fn corridor(lines: &str, row: &str, areas: &str) -> Wayout {
    let [config, map] = corridor_texts(lines, row, areas);
    start(read_pair([&config, &map], &Assets::stock()).unwrap())
}

fn corridor_level(lines: &str, row: &str, areas: &str) -> Level {
    let [config, map] = corridor_texts(lines, row, areas);
    let folder = tempfile::tempdir().unwrap();
    crate::testing::write_all(folder.path(), &[("a.cfg", &*config), ("a.map", &*map)]);
    crate::testing::open_level(&folder.path().join("a.cfg"))
}

fn long_row() -> String {
    format!("X{}*", " ".repeat(80))
}

fn x_of(game: &Wayout) -> f64 {
    game.state.walker.pose.present.position.x
}

/// The cells that the player covers in a second of `input`.
fn pace(game: &mut Wayout, input: Input) -> f64 {
    let before = x_of(game);
    run_ticks(game, SECOND, |_| input);
    x_of(game) - before
}

fn has_heard(heard: &[(u32, String)], name: &str) -> bool {
    heard.iter().any(|(_, sound)| sound == name)
}

/// The x of each lamp that is lit.
fn lit_lamps(game: &Wayout) -> Vec<i32> {
    let FirstPersonScene {
        map, billboards, ..
    } = scene(game);
    let lamps = map
        .lighting
        .iter()
        .flat_map(|lighting| lighting.lamps.iter());
    let lit = lamps.filter(|lamp| !billboards.is_removed(lamp.prop as usize));
    lit.map(|lamp| lamp.position.x as i32).collect()
}

#[test]
fn a_sprint_is_faster_until_it_winds_the_player_who_then_recovers() {
    let mut game = corridor("sprint_time:2", &long_row(), "");
    run_ticks(&mut game, SECOND, |_| AHEAD);
    let usual = pace(&mut game, AHEAD);
    pace(&mut game, SPRINT);
    assert!(pace(&mut game, SPRINT) > 1.55 * usual);
    assert!(pace(&mut game, SPRINT) < 0.95 * usual);
    assert!(hud_text(&game).contains(&"Out of breath".into()));
    assert!(has_heard(
        &run_ticks(&mut game, SECOND, |_| AHEAD),
        "wayout/pant"
    ));
    assert!(pace(&mut game, SPRINT) > 1.4 * usual);
}

#[test]
fn a_level_that_does_not_ask_for_a_sprint_has_none() {
    let plain = || game("", &format!("#X#\n{}#*#", "# #\n".repeat(9)));
    for start in [&plain as &dyn Fn() -> Wayout, &|| {
        corridor("", &long_row(), "")
    }] {
        let [walked, sprinted] = [AHEAD, SPRINT].map(|input| {
            let mut game = start();
            run_ticks(&mut game, SECOND, |_| input);
            game.pose()
        });
        assert_eq!(walked, sprinted);
    }
}

#[test]
fn an_hourglass_adds_its_time_once_and_disappears() {
    let mut game = corridor("time:30\nbonus_time:7", "X +      *", "");
    assert_eq!(lit_lamps(&game), [10, 3]);
    let heard = run_ticks(&mut game, SECOND, |_| AHEAD);
    assert!(has_heard(&heard, "wayout/pickup") && hud_text(&game).contains(&"+7 seconds".into()));
    run_ticks(&mut game, SECOND, |_| BACK);
    run_ticks(&mut game, SECOND, |_| AHEAD);
    assert_eq!(
        (game.state.seconds_left(), lit_lamps(&game)),
        (34, vec![10])
    );
}

#[test]
fn a_drop_is_one_way_and_an_hourglass_on_a_ledge_is_out_of_reach_from_below() {
    let mut game = corridor(
        "area:h floor=0.5 ceiling=2\narea:. ceiling=2",
        "X   +*",
        "h...hh",
    );
    assert!(has_heard(
        &run_ticks(&mut game, 3 * SECOND, |_| AHEAD),
        "wayout/land"
    ));
    assert!(x_of(&game) < 5.0 && game.state.taken.is_empty());
    run_ticks(&mut game, 3 * SECOND, |_| BACK);
    assert!(x_of(&game) > 2.0 && game.pose().unwrap().elevation == 0.0);
}

#[test]
fn the_minimap_shows_the_exit_and_the_walls_only_once_they_are_seen() {
    let known = |game: &Wayout| {
        let minimap = game.scene(Accessibility::ALL_ON).text_hud.minimap.unwrap();
        (
            minimap.cells.cells().iter().flatten().count(),
            minimap.markers.len(),
        )
    };
    assert_eq!(known(&corridor("", "*    X  ", "")).1, 1);
    let mut game = corridor("minimap:seen", "*    X  ", "");
    assert_eq!(known(&game), (14, 0));
    run_ticks(&mut game, 2 * SECOND, |_| Input {
        turn: 1.0,
        ..Input::NONE
    });
    assert_eq!(known(&game), (30, 1));
}

#[test]
fn the_flood_is_drawn_rising_slows_the_player_and_ebbs_at_an_hourglass() {
    let lines = "hazard:flood\ntime:40\narea:. ceiling=3\narea:h floor=1 ceiling=3";
    let mut game = corridor(lines, "X       +     *", "..............h");
    let surface = |game: &Wayout| scene(game).map.area_at(IVec2::ONE).floor_height;
    let shallow = (pace(&mut game, AHEAD), surface(&game));
    run_ticks(&mut game, 19 * SECOND, |_| Input::NONE);
    let deep = (pace(&mut game, AHEAD), surface(&game));
    assert!(
        deep.0 < 0.85 * shallow.0 && shallow.1 < 0.1 && deep.1 > 0.8,
        "{shallow:?} {deep:?}"
    );
    assert!(scene(&game).eye.present.elevation + 0.5 > f64::from(deep.1) + 0.1);
    let heard = run_ticks(&mut game, 4 * SECOND, |_| AHEAD);
    assert!(has_heard(&heard, "wayout/splash") && has_heard(&heard, "wayout/water"));
    assert!(surface(&game) < deep.1 - 0.2);
}

#[test]
fn the_flood_lifts_the_player_over_a_ledge_and_the_solver_waits_for_it() {
    let lines = "time:30\narea:. ceiling=3\narea:w floor=0.5 ceiling=3\narea:a floor=0.25 ceiling=3\narea:b floor=0.5 ceiling=3\narea:c floor=0.75 ceiling=3";
    let solve = |hazard: &str| {
        let level = corridor_level(&format!("{lines}\nhazard:{hazard}"), "X      *", "..w..abc");
        level.solve(&|_| {}).unwrap()
    };
    assert!(solve("none").unwrap_err().is_proved);
    let seconds = solve("flood").unwrap().ending.ticks / u64::from(SECOND);
    assert!((11..16).contains(&seconds), "{seconds}");
}

#[test]
fn a_low_passage_closes_and_drowns_a_player_who_stays_but_can_be_left() {
    let lines =
        "hazard:flood\ntime:100\narea:. ceiling=4\narea:l ceiling=0.75\narea:h floor=3 ceiling=4";
    let mut game = corridor(lines, "X     *", "ll....h");
    while game.state.harm().is_none() {
        run_ticks(&mut game, 1, |_| Input::NONE);
    }
    let before = game.state.seconds_left();
    run_ticks(&mut game, SECOND, |_| Input::NONE);
    assert_eq!(
        (game.state.harm(), before - game.state.seconds_left()),
        (Some(Harm::Drowning), 6)
    );
    run_ticks(&mut game, 2 * SECOND, |_| AHEAD);
    run_ticks(&mut game, 3 * SECOND, |_| BACK);
    assert!(game.state.harm().is_none() && x_of(&game) > 3.0);
}

#[test]
fn the_fire_spares_a_player_who_keeps_going_and_burns_the_time_of_one_who_turns_back() {
    let seconds_left = |second_half: Input| {
        let mut game = corridor("hazard:fire\ntime:60", &long_row(), "");
        run_ticks(&mut game, 6 * SECOND, |_| AHEAD);
        let heard = run_ticks(&mut game, 6 * SECOND, |_| second_half);
        assert!(has_heard(&heard, "wayout/fire") && lit_lamps(&game).len() > 2);
        game.state.seconds_left()
    };
    assert_eq!(seconds_left(AHEAD), 48);
    assert!(seconds_left(BACK) < 45);
}

#[test]
fn the_fire_closes_in_as_the_time_runs_out() {
    let mut game = corridor("hazard:fire\ntime:30", &long_row(), "");
    let gaps = [(); 3].map(|()| {
        run_ticks(&mut game, 8 * SECOND, |_| AHEAD);
        x_of(&game) - view::heat(&game.state).unwrap().1.x
    });
    assert!(
        gaps[0] > gaps[1] + 0.5 && gaps[1] > gaps[2] + 0.3 && gaps[2] > 1.0,
        "{gaps:?}"
    );
}

#[test]
fn lamps_die_when_passed_and_then_from_afar_and_an_hourglass_lights_them_again() {
    let mut game = corridor("hazard:dark\ntime:100", "X  l    + l     l  l*", "");
    let heard = run_ticks(&mut game, 5 * SECOND / 2, |_| AHEAD);
    assert!(has_heard(&heard, "wayout/lamp-out"));
    assert_eq!(lit_lamps(&game), [11, 17, 20, 21, 9]);
    run_ticks(&mut game, SECOND, |_| AHEAD);
    assert_eq!(lit_lamps(&game), [4, 11, 17, 20, 21]);
    run_ticks(&mut game, 85 * SECOND, |_| Input::NONE);
    assert_eq!(lit_lamps(&game), [17, 20, 21]);
}

#[test]
fn the_last_seconds_shake_and_count_unless_the_player_has_turned_motion_off() {
    let still = Accessibility {
        shake: false,
        dizziness: false,
        flashes: false,
        ..Accessibility::ALL_ON
    };
    let mut game = corridor("hazard:dark\ntime:12", &long_row(), "");
    assert!(!has_heard(
        &run_ticks(&mut game, 2 * SECOND - 1, |_| Input::NONE),
        "wayout/rumble"
    ));
    let clear = scene(&game).fog().distance;
    assert!(has_heard(
        &run_ticks(&mut game, 8 * SECOND + 20, |_| Input::NONE),
        "wayout/rumble"
    ));
    assert!(hud_text(&game).contains(&"2".into()) && scene(&game).fog().distance < 0.7 * clear);
    let calm = game.view.scene(&game.state, still);
    assert!(Some(scene(&game).eye.present) != game.pose() && Some(calm.eye.present) == game.pose());
    assert!(!calm.flicker);
}

#[test]
fn the_beacon_comes_down_the_corridor_and_not_through_the_wall() {
    let map = "#######\n#X    #\n##### #\n#*    #\n#######";
    let bearing = |lines: &str| {
        let (mut game, mut cues) = (game(lines, map), Vec::new());
        for _ in 0..2 * SECOND {
            game.tick(Input::NONE, &mut cues);
        }
        let AudioCommand::Effect(beacon) = &cues[0] else {
            panic!("{cues:?}");
        };
        beacon.offset.as_dvec2().normalize().round()
    };
    // The player faces south, so the corridor is on its left.
    assert_eq!([bearing(""), bearing("format:2")], [DVec2::Y, DVec2::NEG_X]);
}

#[test]
fn the_solver_goes_for_an_hourglass_when_the_time_needs_it() {
    let row = format!("+  X{}*", " ".repeat(20));
    let replay = corridor_level("time:5\nbonus_time:20", &row, "").solve(&|_| {});
    assert!(replay.unwrap().is_ok());
    let short = corridor_level("time:2\nbonus_time:1", &row, "").solve(&|_| {});
    assert!(short.unwrap().unwrap_err().is_proved);
}

#[test]
fn a_replay_holds_the_rules_heights_and_obstacles_and_is_shown_without_its_level() {
    let lines = "hazard:flood fire dark\nsprint_time:2\nminimap:seen\narea:a floor=0.25 ceiling=sky walls=2";
    let level = corridor_level(lines, "|o X + l  *", "......aaaaa");
    let mut replay = Replay::decode(&record_bot(level.clone(), 9).encode()).unwrap();
    let mut playback = Playback::new(replay.clone(), &SpriteLibrary::stock());
    assert_eq!(
        (playback.finish(), replay.ending.outcome),
        (replay.ending.clone(), Outcome::Won)
    );
    let World::FirstPerson(shown) = playback.round.scene(Accessibility::ALL_ON).world else {
        unreachable!()
    };
    assert!(matches!(shown.map.grid[IVec2::ONE], Cell::Grate(..)) && shown.map.has_sky());
    assert!(
        replay.level.fingerprint() == level.fingerprint() && replay.level.copy_visuals_from(&level)
    );
}

#[test]
fn each_rule_changes_the_score_key_and_the_decor_does_not() {
    let key = |lines| corridor_level(lines, "X + *", ".a").score_key();
    let plain = key("area:a");
    assert_eq!(
        key("area:a ambient=1,2,3\ntheme:kiln\nlamp_spacing:3"),
        plain
    );
    for rule in [
        "hazard:dark",
        "sprint_time:1",
        "bonus_time:3",
        "minimap:seen",
        "area:a floor=0.1",
    ] {
        assert_ne!(key(rule), plain, "{rule}");
    }
}

#[test]
fn a_resumed_round_keeps_its_map_and_its_dead_lamps() {
    let level = corridor_level("hazard:dark\nminimap:seen", "X l l                  *", "");
    let mut round = Round::new(level.clone(), 0, &SpriteLibrary::stock());
    round.start_recording();
    for _ in 0..4 * SECOND {
        round.tick(AHEAD, &mut Vec::new());
    }
    let mut saved = crate::game::SavedRound::decode(&round.save(1).unwrap().encode()).unwrap();
    saved.replay.inputs = Default::default();
    saved.replay.level.complete_from(Some(&level));
    let [before, after] = [round, Round::resume(saved, &SpriteLibrary::stock())].map(|round| {
        let Scene {
            world: World::FirstPerson(world),
            text_hud,
            ..
        } = round.scene(Accessibility::ALL_ON)
        else {
            unreachable!()
        };
        (world.billboards.is_removed(0), text_hud.minimap)
    });
    assert!(before.0 && before == after);
}

#[test]
fn a_solid_lamp_burns_until_the_dark_reaches_it() {
    let lamp = "sprite:L solid frames=2 fps=0 light=200,200,200,4 @wayout/lamp";
    let lines = format!("format:2\nhazard:dark\ntime:100\n{lamp}");
    let mut game = game(&lines, "########\n#X    *#\n#   L  #\n########");
    run_ticks(&mut game, SECOND, |_| Input::NONE);
    assert!(lit_lamps(&game).contains(&4));
    run_ticks(&mut game, 90 * SECOND, |_| Input::NONE);
    assert!(!lit_lamps(&game).contains(&4));
}

#[test]
fn rows_of_sprites_outside_the_walls_are_rows_of_the_map() {
    let lines = "format:2\nheading:90\nsprite:t @castle/cypress";
    let mut game = game(lines, "ttttt\nttttt\n#####\n#X *#\n#####\nttttt");
    assert_eq!(scene(&game).map.grid.size().y, 6);
    run_ticks(&mut game, 2 * SECOND, |_| AHEAD);
    assert_eq!(game.status().outcome, Outcome::Won);
}

#[test]
fn a_replay_of_a_flat_level_under_the_sky_is_of_the_same_level() {
    let level = corridor_level("theme:garden\narea:. ceiling=sky", "X  *", "");
    let replay = crate::game::wins::record_bot(level.clone(), 10);
    let mut decoded = crate::game::Replay::decode(&replay.encode()).unwrap();
    assert!(decoded.level.copy_visuals_from(&level));
}

#[test]
fn automatic_signs_point_along_the_route() {
    let game = game(
        "format:2\nsign_spacing:2",
        "#######\n#X    #\n##### #\n#*    #\n#######",
    );
    let scene = scene(&game);
    let signs =
        (scene.billboards.iter()).filter_map(|sign| Some((sign.position.y, sign.look.facing?)));
    let expected = [
        (1.5, 90.0),
        (1.5, 90.0),
        (2.5, 180.0),
        (3.5, -90.0),
        (3.5, -90.0),
    ];
    assert_eq!(
        Vec::from_iter(signs.map(|(y, facing)| (y, facing.round()))),
        expected
    );
}
