//! Tests of the grey creatures: their tells, what beats each, and how they find the player.

use super::super::painting::{Creature, Phase};
use super::painting::{THROW, painted, painted_text, painting, throw_once};
use super::*;
use crate::game::wins::record_bot;

const BACKWARD: Input = Input {
    forward: -1.0,
    ..Input::NONE
};

fn creature(maze: &Maze) -> &Creature {
    &painting(maze).creatures[0]
}

/// Holds `input` until the first creature is in `phase`, and returns the sounds until then.
#[track_caller]
fn wait_for(maze: &mut Maze, input: Input, phase: Phase) -> Vec<String> {
    let (mut cues, mut ticks) = (Vec::new(), 0..30 * SECOND);
    while creature(maze).phase != phase {
        ticks.next().expect("the phase is reached");
        maze.tick(input, &mut cues);
    }
    sounds_of(cues)
}

#[test]
fn each_creature_gives_its_tell_before_it_takes_a_heart() {
    for (character, name) in [
        ('Z', "smudge"),
        ('M', "moth"),
        ('V', "warden"),
        ('K', "king"),
    ] {
        let mut maze = painted("", &[&format!("E000000{character}")], &[]);
        let sounds = wait_for(&mut maze, Input::NONE, Phase::Attacking);
        assert!(
            sounds.contains(&format!("maze/{name}-tell")) && maze.state.hearts == 3,
            "{name}"
        );
        hold(&mut maze, Input::NONE, 2 * SECOND);
        assert_eq!(maze.state.hearts, 2, "{name}");
    }
}

#[test]
fn a_creature_is_heard_through_a_wall_and_drains_the_paint_where_it_is() {
    let mut maze = painted("", &["E0100UZ0"], &[]);
    let home = IVec2::new(7, 1);
    assert!(painting(&maze).canvas.paint.covers(home));
    let mut cues = Vec::new();
    (0..4 * SECOND).for_each(|_| maze.tick(Input::NONE, &mut cues));
    assert!(sounds_of(cues).contains(&"maze/smudge".into()));
    assert!(!painting(&maze).canvas.paint.covers(home));
}

#[test]
fn a_step_aside_at_the_end_of_the_tell_dodges_the_attack() {
    let mut maze = painted("", &["00000000", "00000000", "E000000V", "00000000"], &[]);
    wait_for(&mut maze, Input::NONE, Phase::Attacking);
    wait_for(
        &mut maze,
        Input {
            right: -1.0,
            ..Input::NONE
        },
        Phase::Resting,
    );
    assert_eq!(maze.state.hearts, 3);
}

#[test]
fn a_smudge_comes_round_a_wall_and_up_steps_but_not_up_a_ledge() {
    for (heights, is_reached) in [([0.25, 0.5], true), ([0.5, 0.5], false)] {
        let header = format!("area a floor={}\narea b floor={}", heights[0], heights[1]);
        let mut maze = painted(&header, &["S1Z", "000"], &["b", "ba"]);
        hold(&mut maze, Input::NONE, 8 * SECOND);
        assert_eq!(maze.state.hearts < 3, is_reached);
    }
}

#[test]
fn the_hud_points_to_a_creature_that_is_out_of_view_and_a_ghost_to_a_well() {
    let pointer = |maze: &Maze, text: &str| {
        let lines = maze.scene(Accessibility::ALL_ON).text_hud.lines;
        lines.iter().any(|(line, _)| line == text)
    };
    for (row, is_behind) in [("Z00E000U", true), ("U00E00Z0", false)] {
        let mut maze = painted("", &[row], &[]);
        wait_for(&mut maze, Input::NONE, Phase::Telling);
        assert_eq!(pointer(&maze, "smudge behind"), is_behind);
        assert!(!pointer(&maze, "smudge ahead"));
        maze.state.hearts = 0;
        assert!(pointer(
            &maze,
            if is_behind {
                "well ahead"
            } else {
                "well behind"
            }
        ));
    }
}

#[test]
fn two_hits_burst_a_smudge() {
    let mut maze = painted("", &["E000Z000"], &[]);
    let sounds = wait_for(&mut maze, THROW, Phase::Beaten);
    assert_eq!(
        sounds.iter().filter(|sound| *sound == "maze/hit").count(),
        1
    );
    assert!(sounds.contains(&"maze/pop".into()) && maze.state.hearts == 3);
}

#[test]
fn paint_only_stuns_a_moth_and_a_lit_lamp_beats_it() {
    let mut maze = painted("", &["0000E000M", "L00000000"], &[]);
    wait_for(&mut maze, THROW, Phase::Stunned);
    hold(&mut maze, THROW, 4 * SECOND);
    hold(&mut maze, Input::NONE, SECOND / 2);
    assert_ne!(creature(&maze).phase, Phase::Beaten);
    maze.place_player(Pose::in_cell(IVec2::new(3, 2), 270.0));
    throw_once(&mut maze, 1);
    wait_for(&mut maze, Input::NONE, Phase::Beaten);
    assert!(
        creature(&maze)
            .position
            .truncate()
            .distance(DVec2::new(1.5, 2.5))
            < 0.6
    );
}

#[test]
fn a_wardens_umbrella_stops_paint_from_the_front_but_not_from_behind() {
    // It starts facing south.
    for (rows, is_harmed) in [(["V", "0", "N"], false), (["S", "0", "V"], true)] {
        let mut maze = painted("", &rows, &[]);
        hold(&mut maze, THROW, 1);
        hold(&mut maze, Input::NONE, SECOND / 2);
        assert_eq!(creature(&maze).health < 3, is_harmed);
    }
}

#[test]
fn a_ghost_is_left_alone_has_little_paint_and_is_revived_by_a_well() {
    let mut maze = painted("", &["U000000E00ZZ"], &[]);
    hold(&mut maze, Input::NONE, 30 * SECOND);
    assert!(maze.state.is_ghost() && painting(&maze).brush.paint == 3);
    assert_eq!(creature(&maze).phase, Phase::Wandering);
    hold(&mut maze, BACKWARD, 3 * SECOND);
    assert_eq!(maze.state.hearts, 3);
}

#[test]
fn a_king_with_no_lamps_is_dazzled_by_his_charge_even_at_a_ghost() {
    let mut maze = painted("", &["E00000K"], &[]);
    maze.state.hearts = 0;
    wait_for(&mut maze, Input::NONE, Phase::Stunned);
}

const THRONE_ROOM: [&str; 7] = [
    "U00000000",
    "0L00000L0",
    "000000000",
    "E000K0009",
    "000000000",
    "0L00Z00L0",
    "000000000",
];

#[test]
fn the_king_holds_the_crystal_and_shrugs_off_paint_while_a_lamp_is_out() {
    let mut maze = painted("", &THRONE_ROOM, &[]);
    assert!(throw_once(&mut maze, 1).contains(&"maze/deflect".into()));
    assert_eq!((creature(&maze).health, maze.music()), (12, "maze-king"));
    walk_to(&mut maze, 9);
    assert!(!maze.state.is_won && hud_text(&maze).contains("holds the crystal"));
}

#[test]
fn the_king_is_beaten_by_lighting_his_lamps_three_times() {
    let mut maze = painted("", &THRONE_ROOM, &[]);
    let (mut cues, mut ticks) = (Vec::new(), 0..300 * SECOND);
    while !maze.state.is_won {
        ticks.next().expect("the bot wins");
        maze.tick(maze.bot_input(), &mut cues);
    }
    let sounds = sounds_of(cues);
    let count = |name: &str| sounds.iter().filter(|sound| *sound == name).count();
    assert!(
        count("maze/king-dazzled") >= 3 && count("maze/snuff") >= 2 && count("maze/king-fall") == 1
    );
}

#[test]
fn peaceful_takes_the_creatures_away_and_has_its_own_table_only_where_there_are_some() {
    for (rows, suffix) in [(&THRONE_ROOM[..], "#peaceful"), (&["E09"], "")] {
        let mut level = crate::testing::cub_level(level(&painted_text("", rows, &[])));
        level.setup.set_peaceful(true);
        assert_eq!(level.setup.score_suffix(), suffix);
        let replay = record_bot(level, 12);
        assert_eq!(replay.ending.outcome, Outcome::Won);
        let decoded = crate::game::Replay::decode(&replay.clone().encode()).unwrap();
        assert_eq!(
            crate::game::Playback::new(decoded, &SpriteLibrary::stock()).finish(),
            replay.ending
        );
    }
}
