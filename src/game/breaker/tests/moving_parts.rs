//! Tests of the Breaker's sliding rows, its portals and the wyrm.

use proptest::prelude::*;

use super::super::trial::Trial;
use super::*;
use crate::testing::seeded;

fn level(text: &str) -> State {
    new_state(&format!("version: 2\nrules: classic\n{UNCLEARABLE}{text}"))
}

#[test]
fn rows_slide_together_from_wall_to_wall_and_are_hit_where_they_are() {
    let mut state = level("slide 2-3: left 120\n..r\n...rr");
    let lefts = Vec::from_iter((0..7 * SECOND).map(|tick| {
        state.hold(mouse_at(200.0 + (tick % 2) as f32), 1);
        state.field.bricks.cell_rect(IVec2::new(2, 1)).min.x as i32
    }));
    assert_eq!(
        (lefts[0], lefts.iter().min(), lefts.iter().max()),
        (59, Some(&0), Some(&360))
    );
    state.hold(mouse_at(200.0), 2 * SECOND);
    assert!(state.field.bricks.row_offset(2).present.abs() > 30.0);
    assert!(
        matches!(state.hit([4, 2])[..], [Event::BrickBroke(cell, _)] if cell == IVec2::new(4, 2))
    );
}

#[test]
fn a_sliding_bomb_takes_the_bricks_that_it_is_beside_then() {
    let mut state = level("slide 3: right 120\n.rrrrrrrrrrrrr\n*");
    state.hold(mouse_at(200.0), 194);
    state.hit([0, 2]);
    state.hold(Input::NONE, SECOND / 2);
    let gone = (1..14).filter(|&x| state.hits_left([x, 1]) == 0);
    assert_eq!(Vec::from_iter(gone), [6, 7, 8]);
}

#[test]
fn a_ball_goes_on_from_the_next_portal_of_its_kind_in_the_same_direction() {
    let mut state = level(".\n..O....Q....O\n.\n.\n..Q.........O");
    for (from, to) in [
        ([2, 2], [12, 2]),
        ([12, 2], [12, 5]),
        ([12, 5], [2, 2]),
        ([2, 5], [7, 2]),
    ] {
        let [from, to] = [from, to].map(|cell| state.field.bricks.cell_rect(cell.into()).centre());
        state.launch(from.x - 25.0, from.y + 14.0, -30.0);
        state.hold_until(Input::NONE, |event| *event == Event::Teleported(from, to));
        assert_eq!(
            (state.field.balls[0].position.present, state.ball_degrees()),
            (to, -30.0)
        );
        assert!(state.hold(Input::NONE, 12).is_empty());
    }
}

#[test]
fn bricks_that_only_a_portal_or_an_explosion_reaches_must_be_broken() {
    let required = |rows: &str| level(rows).field.bricks.required_left() - 1;
    let cell = "..XXXX\n..XrOX\n..XXXX\n";
    assert_eq!(
        [cell.replace('O', "."), format!("{cell}O")].map(|rows| required(&rows)),
        [0, 1]
    );
    assert_eq!(
        ["...X\n..XrX\n..rX", "...X\n..XrX\n..*X"].map(required),
        [1, 2]
    );
}

#[test]
fn the_wyrms_head_is_hurt_only_once_its_body_is_gone() {
    let mut state = level("boss: wyrm");
    state.score.spare_lives = 99;
    let mut strike = |is_head: bool| {
        state.hold(mouse_at(200.0), SECOND / 2);
        state.field.shots.clear();
        let wyrm = state.field.wyrm.as_ref().unwrap();
        let part = wyrm
            .segments
            .last()
            .filter(|_| !is_head)
            .unwrap_or(&wyrm.head);
        let outwards = part.heading * if is_head || wyrm.is_bare() { 1.0 } else { -1.0 };
        let at = part.position.present + outwards * 13.0;
        state.launch(at.x, at.y, (-outwards).to_angle().to_degrees());
        state.hold(Input::NONE, 1);
        state.field.balls.truncate(1);
        state.field.balls[0].held = Some(0.0);
        (state.field.boss_health().unwrap()[0], state.score.points)
    };
    assert_eq!(strike(true), (44, 0));
    let steps = Vec::from_iter((0..44).map(|_| strike(false)));
    assert_eq!(
        [steps[0], steps[2], steps[35], steps[43]],
        [(43, 0), (41, 1000), (8, 12_000), (0, 32_000)]
    );
    assert!(state.field.is_exit_open);
}

#[test]
fn the_wyrm_keeps_to_the_top_of_the_field_and_its_shot_costs_a_life() {
    let mut state = level("boss: wyrm");
    state.score.spare_lives = 200;
    let mut shots = 0;
    for _ in 0..300 * SECOND {
        if state.phase == Phase::Playing {
            state.launch(9.0, 280.0, 90.0);
            state.field.balls[0].ticks_without_progress = 0;
        }
        shots += count(&state.hold(Input::NONE, 1), |it| {
            *it == Event::LifeLost { is_shot: true }
        });
        let head = state.field.boss_position().unwrap();
        assert!(
            (15.0..435.0).contains(&head.x) && (5.0..215.0).contains(&head.y),
            "{head}"
        );
    }
    assert!(shots > 30, "{shots}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn among_any_sliding_rows_portals_and_sprouts_no_ball_escapes_or_sticks(
        rows in prop::collection::vec("[.]{0,3}[.rrX*!@]{5,9}", 8),
        speeds in prop::collection::vec(1..=120, 3),
        rules in "tower|lbreakout",
        seed in any::<u64>(),
    ) {
        let slides = format!("slide 2-3: left {}\nslide 4: right {}\nslide 7-8: left {}", speeds[0], speeds[1], speeds[2]);
        let text = format!("version: 2\nrules: {rules}\ncapsules: big, multi\n{slides}\n{}\nXOX.......XO", rows.join("\n"));
        let trial = Trial::run(&setup(&text), 1, seed);
        prop_assert!(!trial.has_escaped && !trial.was_stuck, "{trial:?}");
    }
}
