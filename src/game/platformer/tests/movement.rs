//! Tests of the Platformer hero's movement: running, jumping, coyote time and corner correction.

use super::super::motion::Physics;
use super::super::tuning::{MotionTuning, Tuning};
use super::*;
use crate::testing::seeded;

const OPEN: &str = "E........... ............ ............ ............ ............ P...........";
const CLIFF: &str = "E........... ............ P........... 11.......... 11.......... 11..........";

fn height_of_a_jump(held: u32) -> f32 {
    let mut state = side_view(OPEN);
    state.hold("J", held);
    state.hold_until("", |state| state.body.velocity_y >= 0);
    6.0 - state.feet().y
}

#[test]
fn a_run_is_seven_and_a_half_tiles_a_second_and_no_seam_slows_it() {
    for rows in [OPEN, "P..........E"] {
        let mut state = side_view(rows);
        state.hold("R", SECOND);
        assert_eq!((state.position.present.x, state.steps()), (8.0, 7));
    }
}

#[test]
fn a_jump_is_higher_the_longer_it_is_held_and_clears_three_tiles_but_not_four() {
    let [tap, half, full] = [1, 20, 56].map(height_of_a_jump);
    assert!(tap < 1.2 && tap + 0.8 < half && half + 0.8 < full);
    assert!((3.3..3.5).contains(&full), "{full}");
    for (top, ends_at) in [("....", 3), (".111", 0)] {
        let mut state = side_view(&format!("E... .... {top} .111 .111 P111"));
        state.hold("RJ", 2 * SECOND);
        assert_eq!(state.cell()[0], ends_at);
    }
}

#[test]
fn a_jump_still_works_just_after_an_edge_but_not_later() {
    for (late, works) in [(11, true), (14, false)] {
        let mut state = side_view(CLIFF);
        state.hold_until("R", |state| !state.body.is_grounded);
        state.hold("R", late - 1);
        state.hold("J", 1);
        assert_eq!(state.motion_events.jumped, works, "{late}");
    }
}

#[test]
fn a_jump_pressed_just_before_landing_waits_for_it_and_a_held_one_does_not_repeat() {
    for (height, works) in [(0.8, true), (2.5, false)] {
        let mut state = side_view(CLIFF);
        state.hold_until("R", |state| state.feet().y > 6.0 - height);
        state.hold_until("J", |state| state.body.is_grounded);
        state.hold("J", 1);
        assert_eq!(state.motion_events.jumped, works, "{height}");
    }
}

#[test]
fn a_head_is_nudged_past_a_corner_but_not_against_the_steering() {
    for (run, then, passes) in [(5, "J", true), (11, "J", false), (4, "RJ", false)] {
        let mut state = side_view("E... .... .... .111 P...");
        state.hold("R", run);
        state.hold(then, 30);
        assert_eq!(state.feet().y < 4.0, passes, "{run} {then}");
    }
}

#[test]
fn a_ledge_that_is_only_just_missed_is_climbed() {
    let mut state = side_view("E.P... ...... ...111 ...111");
    state.hold("R", 3);
    state.hold_until("", |state| state.feet().y > 2.0);
    state.hold("R", 3);
    assert!(state.body.is_grounded && state.feet().y == 2.0);
}

#[test]
fn a_gap_of_one_tile_is_entered_at_a_run_from_a_fall_from_a_jump_and_by_a_dash_beside_it() {
    let mut state = side_view("P.....E 111.111 111.111");
    state.hold("R", SECOND);
    assert_eq!(state.cell(), [3, 2]);
    for depth in 1..12 {
        let mut state = side_view(&format!("P1E {} ... .11 .11", ".11 ".repeat(depth)));
        state.hold("R", 2 * SECOND);
        assert_eq!(state.cell(), [2, depth as i32 + 1]);
    }
    let mut state = side_view(".1E .11 ... .11 P11");
    state.hold("RJ", SECOND);
    assert_eq!(state.cell(), [2, 2]);
    let mut state = side_view("P.E 1.1 1.1");
    state.hold("R", 6);
    state.hold("D", SECOND);
    assert_eq!(state.cell(), [1, 2]);
}

#[test]
fn a_dash_falls_sooner_and_does_not_slip_off_the_edge_that_it_lands_on() {
    let ticks_to_land = |names| {
        let mut state = side_view("P..E .... .... .... .... 1... 1...");
        state.hold("R", 9);
        state.hold_until(names, |state| state.body.is_grounded);
        assert_eq!(state.feet().y, 5.0);
        state.ticks
    };
    assert!(3 * ticks_to_land("D") < 2 * ticks_to_land(""));
}

#[test]
fn top_down_a_diagonal_is_no_faster_and_the_hero_slides_round_a_corner_into_a_corridor() {
    let mut state = top_down(OPEN);
    state.hold("UR", SECOND / 2);
    assert!((state.position.present.distance(Vec2::new(0.5, 5.5)) - 3.75).abs() < 0.01);
    let mut state = top_down("P..E 1.11 1.11");
    state.hold("R", 7);
    state.hold("D", SECOND);
    assert_eq!(state.cell(), [1, 2]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn at_any_speed_the_hero_is_never_in_a_wall_or_beyond_one(
        cave in any_cave(), inputs in any_keys(), has_gravity: bool, speed_factor in prop_oneof![Just(1f32), 1f32..35.0],
    ) {
        let stock = Tuning::STOCK.motion;
        let [run_speed, jump_speed, dash_speed] = [4.0 * stock.run_speed, stock.jump_speed, stock.dash_speed].map(|it| it * speed_factor);
        let physics = Physics::new(&Tuning { motion: MotionTuning { run_speed, jump_speed, dash_speed, ..stock }, ..Tuning::STOCK }, has_gravity);
        let steps = cave.tiles.steps_from([cave.start], |at, _| !cave.is_wall(at));
        let mut body = physics.start(&cave);
        for input in &inputs {
            physics.tick(&cave, &mut body, input);
            for cell in physics.hitbox(&body).corners() {
                prop_assert!(steps.get(cell).is_some_and(|steps| steps != crate::level::UNREACHED));
            }
        }
    }
}
