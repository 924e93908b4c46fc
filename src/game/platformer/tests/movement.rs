//! Running, jumping, and the ways in which the walls forgive.

use super::super::motion::Physics;
use super::super::tuning::{MotionTuning, Tuning};
use super::*;
use crate::testing::seeded;

const OPEN: &str = "E........... ............ ............ ............ ............ P...........";
const CLIFF: &str = "E........... ............ P........... 11.......... 11.......... 11..........";

fn height_of_a_jump(held: u32) -> f32 {
    let mut play = from_the_side(OPEN);
    play.hold("J", held);
    play.hold_until("", |play| play.body.fall >= 0);
    6.0 - play.feet().y
}

#[test]
fn a_run_is_seven_and_a_half_tiles_a_second_and_no_seam_slows_it() {
    for rows in [OPEN, "P..........E"] {
        let mut play = from_the_side(rows);
        play.hold("R", SECOND);
        assert_eq!((play.place.present.x, play.steps()), (8.0, 7));
    }
}

#[test]
fn a_jump_is_higher_the_longer_it_is_held_and_clears_three_tiles_but_not_four() {
    let [tap, half, full] = [1, 20, 56].map(height_of_a_jump);
    assert!(tap < 1.2 && tap + 0.8 < half && half + 0.8 < full);
    assert!((3.3..3.5).contains(&full), "{full}");
    for (top, ends_at) in [("....", 3), (".111", 0)] {
        let mut play = from_the_side(&format!("E... .... {top} .111 .111 P111"));
        play.hold("RJ", 2 * SECOND);
        assert_eq!(play.cell()[0], ends_at);
    }
}

#[test]
fn a_jump_still_works_just_after_an_edge_but_not_later() {
    for (late, works) in [(11, true), (14, false)] {
        let mut play = from_the_side(CLIFF);
        play.hold_until("R", |play| !play.body.is_grounded);
        play.hold("R", late - 1);
        play.hold("J", 1);
        assert_eq!(play.feats.jumped, works, "{late}");
    }
}

#[test]
fn a_jump_pressed_just_before_landing_waits_for_it_and_a_held_one_does_not_repeat() {
    for (height, works) in [(0.8, true), (2.5, false)] {
        let mut play = from_the_side(CLIFF);
        play.hold_until("R", |play| play.feet().y > 6.0 - height);
        play.hold_until("J", |play| play.body.is_grounded);
        play.hold("J", 1);
        assert_eq!(play.feats.jumped, works, "{height}");
    }
}

#[test]
fn a_head_is_nudged_past_a_corner_but_not_against_the_steering() {
    for (run, then, passes) in [(5, "J", true), (11, "J", false), (4, "RJ", false)] {
        let mut play = from_the_side("E... .... .... .111 P...");
        play.hold("R", run);
        play.hold(then, 30);
        assert_eq!(play.feet().y < 4.0, passes, "{run} {then}");
    }
}

#[test]
fn a_ledge_that_is_only_just_missed_is_climbed() {
    let mut play = from_the_side("E.P... ...... ...111 ...111");
    play.hold("R", 3);
    play.hold_until("", |play| play.feet().y > 2.0);
    play.hold("R", 3);
    assert!(play.body.is_grounded && play.feet().y == 2.0);
}

#[test]
fn a_gap_of_one_tile_is_entered_at_a_run_from_a_fall_from_a_jump_and_by_a_dash_beside_it() {
    let mut play = from_the_side("P.....E 111.111 111.111");
    play.hold("R", SECOND);
    assert_eq!(play.cell(), [3, 2]);
    for depth in 1..12 {
        let mut play = from_the_side(&format!("P1E {} ... .11 .11", ".11 ".repeat(depth)));
        play.hold("R", 2 * SECOND);
        assert_eq!(play.cell(), [2, depth as i32 + 1]);
    }
    let mut play = from_the_side(".1E .11 ... .11 P11");
    play.hold("RJ", SECOND);
    assert_eq!(play.cell(), [2, 2]);
    let mut play = from_the_side("P.E 1.1 1.1");
    play.hold("R", 6);
    play.hold("D", SECOND);
    assert_eq!(play.cell(), [1, 2]);
}

#[test]
fn a_dash_falls_sooner_and_does_not_slip_off_the_edge_that_it_lands_on() {
    let ticks_to_land = |names| {
        let mut play = from_the_side("P..E .... .... .... .... 1... 1...");
        play.hold("R", 9);
        play.hold_until(names, |play| play.body.is_grounded);
        assert_eq!(play.feet().y, 5.0);
        play.ticks
    };
    assert!(3 * ticks_to_land("D") < 2 * ticks_to_land(""));
}

#[test]
fn from_above_a_diagonal_is_no_faster_and_a_corridor_is_found_by_its_corner() {
    let mut play = from_above(OPEN);
    play.hold("UR", SECOND / 2);
    assert!((play.place.present.distance(Vec2::new(0.5, 5.5)) - 3.75).abs() < 0.01);
    let mut play = from_above("P..E 1.11 1.11");
    play.hold("R", 7);
    play.hold("D", SECOND);
    assert_eq!(play.cell(), [1, 2]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn at_any_speed_the_hero_is_never_in_a_wall_or_beyond_one(
        cave in any_cave(), inputs in any_keys(), has_gravity: bool, haste in prop_oneof![Just(1f32), 1f32..35.0],
    ) {
        let stock = Tuning::STOCK.motion;
        let [run_speed, jump_speed, dash_speed] = [4.0 * stock.run_speed, stock.jump_speed, stock.dash_speed].map(|it| it * haste);
        let physics = Physics::new(&MotionTuning { run_speed, jump_speed, dash_speed, ..stock }, has_gravity);
        let steps = cave.tiles.steps_from([cave.start], |at, _| !cave.is_wall(at));
        let mut body = physics.start(&cave);
        for input in &inputs {
            physics.tick(&cave, &mut body, input);
            for cell in physics.hull(&body).corners() {
                prop_assert!(steps.get(cell).is_some_and(|steps| steps != crate::level::UNREACHED));
            }
        }
    }
}
