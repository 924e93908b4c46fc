//! Tests of the Breaker's capsules: how they drop, and what each does.

use super::super::field::bricks::Bricks;
use super::*;

#[test]
fn an_eighth_of_the_bricks_drop_a_capsule_from_the_levels_own_table() {
    let (mut state, mut drawn) = (new_state("capsules: gun 3, slow\nrr"), [0; 2]);
    for _ in 0..4000 {
        state.field.bricks = Bricks::new(state.board(), &state.setup.tuning, false);
        state.launch(15.0, 21.0, -90.0);
        state.hold(Input::NONE, 1);
        for capsule in state.field.capsules.drain(..) {
            drawn[capsule.kind] += 1;
        }
    }
    assert!(
        (330..420).contains(&drawn[0]) && (100..150).contains(&drawn[1]),
        "{drawn:?}"
    );
}

#[test]
fn a_caught_capsule_gives_its_points_and_lives_and_a_missed_one_gives_nothing() {
    for (table, x, score, spare) in [
        ("life", 250.0, 100, 4),
        ("narrow", 225.0, 0, 3),
        ("life", 270.0, 0, 3),
    ] {
        let mut state = new_state(&format!("capsules: {table}\nr"));
        state.field.capsules.push(Capsule {
            position: Interpolated::stationary(Vec2::new(x, 200.0)),
            kind: 0,
        });
        state.hold(Input::NONE, 2 * SECOND);
        assert_eq!(
            (
                state.score.points,
                state.score.spare_lives,
                state.field.capsules.len()
            ),
            (score, spare, 0)
        );
    }
}

#[test]
fn sizes_and_speeds_stack_within_their_limits_until_a_life_is_lost() {
    let mut state = new_state(UNCLEARABLE);
    let mut after = |name, times| {
        for _ in 0..times {
            state.apply_capsule(name);
        }
        (state.field.bats[0].width, state.field.powers.ball_speed)
    };
    assert_eq!(
        [after("wide", 1), after("wide", 5), after("narrow", 9)].map(|it| it.0),
        [64.0, 82.0, 28.0]
    );
    assert_eq!(
        [after("fast", 1), after("slow", 3), after("fast", 9)].map(|it| it.1),
        [262.5, 210.0, 367.5]
    );
    for name in ["big", "gun", "magnet", "pierce", "exit"] {
        state.apply_capsule(name);
    }
    state.lose_ball();
    assert!(
        state.field.powers == state.field.base_powers
            && state.field.bats[0].width == 46.0
            && state.field.is_exit_open
    );
}

#[test]
fn a_magnet_holds_a_ball_where_it_lands_until_a_press() {
    let mut state = new_state(UNCLEARABLE);
    state.apply_capsule("magnet");
    state.launch(245.0, 280.0, 90.0);
    state.hold(Input::NONE, SECOND);
    state.hold(mouse_at(100.0), 1);
    assert!(
        state.field.balls[0]
            .position
            .present
            .abs_diff_eq(Vec2::new(120.0, BAT_TOP - 5.0), 0.01)
    );
    state.hold(FIRE, 1);
    assert!(state.field.balls[0].held.is_none() && state.ball_degrees() == -45.0);
}

#[test]
fn a_gun_fires_two_bolts_of_one_hit_each() {
    let mut state = new_state("......rSS");
    state.apply_capsule("gun");
    state.hold(FIRE, 1);
    let events = state.hold(Input::NONE, SECOND);
    assert!(
        matches!(events[..], [Event::BrickBroke(..), Event::BrickCracked(..)]),
        "{events:?}"
    );
}

#[test]
fn a_piercing_ball_goes_through_all_but_unbreakable_bricks() {
    let mut state = new_state(&format!(
        "{UNCLEARABLE}.......X\n.......S\n.......V\n.......r"
    ));
    state.apply_capsule("pierce");
    state.launch(225.0, 100.0, -90.0);
    state.hold_until(Input::NONE, |event| {
        matches!(event, Event::HitUnbreakable(_))
    });
    assert_eq!(
        (state.score.points, state.ball_degrees()),
        (100 + 250, 90.0)
    );
}

#[test]
fn multiball_triples_the_balls_up_to_twelve_and_only_losing_the_last_costs_a_life() {
    let mut state = new_state(UNCLEARABLE);
    state.launch(100.0, 200.0, 90.0);
    let counts = [(); 3].map(|()| {
        state.apply_capsule("multi");
        state.field.balls.len()
    });
    assert_eq!(counts, [3, 9, 12]);
    assert_eq!(
        state.field.balls[1]
            .direction
            .to_angle()
            .to_degrees()
            .round(),
        104.0
    );
    state.launch(300.0, 200.0, -90.0);
    state.hold(Input::NONE, SECOND);
    assert_eq!((state.field.balls.len(), state.score.spare_lives), (1, 3));
}

#[test]
fn a_bat_that_grows_against_the_shut_exit_stays_in_the_level() {
    let mut state = new_state("capsule giant: wide, bat 3\ncapsules: giant\nr");
    state.hold(mouse_at(FIELD_SIZE.x), SECOND);
    state.field.capsules.push(Capsule {
        position: Interpolated::stationary(Vec2::new(state.field.bats[0].x(), 280.0)),
        kind: 0,
    });
    let events = state.hold(mouse_at(FIELD_SIZE.x), SECOND);
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::CapsuleCaught { .. }))
    );
    assert!(!events.iter().any(|event| matches!(event, Event::Leaving)));
}
