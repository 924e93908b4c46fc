//! Tests of how the Breaker's balls collide with bricks: at faces, corners and seams, and when
//! trapped.

use proptest::prelude::*;

use super::super::field::ball::SINK_TICKS;
use super::super::field::collision::Obstacles;
use super::super::field::sweep;
use super::*;
use crate::scene::Rect;
use crate::testing::seeded;

/// Launches a ball at the unbreakable bricks in `rows`. Returns its direction in degrees after the
/// first hit, and the number of events in that tick.
fn first_bounce(rows: &str, (x, y): (f32, f32), degrees: f32) -> (f32, usize) {
    let mut state = new_state(&format!("{UNCLEARABLE}{rows}"));
    state.launch(x, y, degrees);
    state.hold_until(Input::NONE, |event| {
        matches!(event, Event::HitUnbreakable(_))
    });
    (state.ball_degrees(), state.events.len())
}

#[test]
fn a_face_reflects_a_ball_but_never_at_a_shallow_angle() {
    assert_eq!(first_bounce("...X", (90.0, 60.0), -60.0).0, 60.0);
    assert_eq!(
        first_bounce("...X\n...X\n...X", (70.0, 55.0), -40.0).0,
        -140.0
    );
    assert!((first_bounce("...X\n...X\n...X", (83.0, 60.0), -85.0).0 + 112.5).abs() <= 0.5);
}

#[test]
fn a_corner_that_is_met_head_on_sends_a_ball_straight_back() {
    assert_eq!(first_bounce("...X", (60.0, 60.0), -45.0), (135.0, 1));
}

#[test]
fn an_inside_corner_is_two_contacts_in_one_tick() {
    assert_eq!(first_bounce("..XX\n...X", (55.0, 65.0), -45.0), (135.0, 2));
}

#[test]
fn a_ball_does_not_slip_between_two_bricks_that_meet_at_a_corner() {
    assert_eq!(first_bounce("..X\n...X", (60.0, 60.0), -45.0).0, 135.0);
}

#[test]
fn a_ball_grows_only_once_there_is_room() {
    let mut state = new_state(&format!("{UNCLEARABLE}XXXXXXXX\n.\nXXXXXXXX"));
    state.launch(20.0, 37.5, -30.0);
    for _ in 0..3 {
        state.apply_capsule("big");
    }
    state.hold(Input::NONE, SECOND / 2);
    assert_eq!(state.field.balls[0].size, 1);
    state.hold(Input::NONE, SECOND);
    assert_eq!(state.field.balls[0].size, 3);
}

/// Generates a level of random unbreakable bricks, and a ball position in a free cell.
fn any_trap() -> impl Strategy<Value = (String, Vec2)> {
    let cells = (0.05..0.9)
        .prop_flat_map(|share| prop::collection::vec(prop::bool::weighted(share), 15 * 16));
    (cells, 0..15 * 16usize).prop_map(|(mut cells, start)| {
        cells[start] = false;
        let row =
            |row: &[bool]| String::from_iter(row.iter().map(|&is| if is { 'X' } else { '.' }));
        let at =
            (Vec2::new((start % 15) as f32, (start / 15) as f32) + 0.5) * Vec2::new(30.0, 15.0);
        // The last row keeps the level from being cleared, and is open to the ball.
        (
            format!(
                "brick K: stone, hits 99\n{}\nK",
                Vec::from_iter(cells.chunks(15).map(row)).join("\n")
            ),
            at,
        )
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_swept_test_agrees_with_stepping_along_the_path(x in -60f32..60.0, y in -60f32..60.0, degrees in 0f32..360.0, radius in 2f32..12.0) {
        let (at, direction, area) = (Vec2::new(x, y), from_degrees(degrees), Rect::new(-15.0, -7.5, 30.0, 15.0));
        prop_assume!(area.distance_to(at) > radius + 0.1);
        let first_within = |reach| (0..20_000).map(|step| step as f32 / 100.0).find(|&travelled| area.distance_to(at + direction * travelled) < reach);
        let found = sweep::circle_vs_box(at, direction, radius, area);
        let [early, late] = [radius + 0.01, radius - 0.01].map(|reach| first_within(reach).unwrap_or(f32::MAX));
        prop_assert!((early - 0.02..=late).contains(&found.map_or(f32::MAX, |contact| contact.distance)));
        if let Some(contact) = found {
            let there = at + direction * contact.distance;
            prop_assert!((there - there.clamp(area.min, area.max)).normalize().distance(contact.normal) < 0.01);
        }
    }

    #[test]
    fn a_seam_between_bricks_reflects_like_a_flat_face(aside in prop_oneof![Just(0f32), -6f32..6.0], degrees in -150f32..-30.0) {
        let from = Vec2::new(210.0 + aside, 35.0) - from_degrees(degrees) * 40.0;
        let (after, _) = first_bounce("XXXXXXXXXXXXXXX", from.into(), degrees);
        prop_assert!((after + degrees).abs() <= 0.51);
    }

    #[test]
    fn at_any_speed_and_size_a_ball_is_never_in_a_brick_and_never_beyond_one(
        (text, at) in any_trap(), degrees in 0f32..360.0, speed in prop_oneof![210f32..368.0, 368f32..9000.0], size in 0..4usize,
    ) {
        let mut state = new_state(&text);
        state.launch(at.x, at.y, degrees);
        (state.field.powers.ball_speed, state.field.powers.ball_size) = (speed, size);
        let cell_of = |at: Vec2| (at / Vec2::new(30.0, 15.0)).as_ivec2();
        let open = crate::level::Grid::filled(cell_of(FIELD_SIZE) + IVec2::new(0, 9), ());
        let steps = open.steps_from([cell_of(at)], |cell, ()| state.field.bricks.at(cell).is_none());
        for _ in 0..3 * SECOND {
            state.hold(Input::NONE, 1);
            let Some(ball) = state.field.balls.first().filter(|_| state.phase == Phase::Playing) else { break };
            let (at, radius) = (ball.position.present, state.field.tuning.ball_diameters[ball.size] / 2.0);
            let solids = Obstacles { arena: Arena::Tower, has_floor: false, bricks: Some(&state.field.bricks), queen: None };
            prop_assert!(solids.has_room(at, radius - 0.02), "{at}");
            prop_assert!(steps[cell_of(at)] != crate::level::UNREACHED && ball.direction.is_normalized());
        }
    }

    #[test]
    fn a_ball_never_stands_still_and_always_comes_down_again(
        (text, at) in any_trap(), degrees in prop_oneof![Just(0f32), Just(-90f32), Just(45f32), 0f32..360.0], size in 0..4usize,
    ) {
        let mut state = new_state(&text.replace("\nK", ""));
        state.launch(at.x, at.y, degrees);
        state.field.powers.ball_size = size;
        let mut still = 0;
        let is_down = (0..SINK_TICKS + 2 * SECOND).any(|_| {
            state.hold(Input::NONE, 1);
            let Interpolated { previous, present } = state.field.balls[0].position;
            still = if previous.distance(present) < 0.01 { still + 1 } else { 0 };
            assert!(still < 3);
            present.y > Arena::Tower.brick_area().y + 20.0
        });
        prop_assert!(is_down);
    }
}
