//! Tests of the tower's rules: the combo, spin, help, the pause on the last brick and the tally.

use super::super::score::Tally;
use super::*;

fn tower_state(text: &str) -> State {
    new_state(&format!("version: 2\n{text}"))
}

/// Lets a ball fall on the bat's middle as that passes at `speed` texels a tick.
fn bounce_off_moving_bat(state: &mut State, speed: f32) -> Vec<Event> {
    for tick in -30..0 {
        state.launch(100.0, 200.0, 90.0);
        state.hold(mouse_at(225.0 + speed * tick as f32), 1);
    }
    state.launch(225.0, BAT_TOP - 5.5, 90.0);
    state.hold(mouse_at(225.0), 1)
}

#[test]
fn the_multiplier_rises_every_three_bricks_up_to_eight_and_ends_at_the_bat() {
    let mut state = tower_state("rrrrrrrrrrrrrrr\n.\nrrrrrrrrrrrrrrr");
    let cells = [2, 0]
        .into_iter()
        .flat_map(|y| (0..15).map(move |x| [x, y]));
    let gains = Vec::from_iter(cells.take(26).map(|cell| {
        let before = state.score.points;
        state.hit(cell);
        (state.score.points - before) / 50
    }));
    assert_eq!(
        (&gains[..7], &gains[20..]),
        (&[1, 1, 1, 2, 2, 2, 3][..], &[7, 8, 8, 8, 8, 8][..])
    );
    bounce_off_moving_bat(&mut state, 0.0);
    assert_eq!(
        (
            state.score.multiplier(&state.field.tuning),
            state.score.level.best_combo
        ),
        (1, 26)
    );
}

#[test]
fn a_version_1_file_has_no_multiplier_spin_help_or_tally() {
    let mut state = new_state("level:\nrrrrr\nlevel:\nr");
    bounce_off_moving_bat(&mut state, 4.0);
    assert_eq!(state.field.balls[0].spin, 0.0);
    for _ in 0..30 * SECOND {
        state.launch(400.0, 200.0, 90.0);
        state.field.balls[0].ticks_without_progress = 0;
        assert!(state.hold(Input::NONE, 1).is_empty());
    }
    for x in 0..5 {
        state.hit([x, 0]);
    }
    assert_eq!(state.phase, Phase::Playing);
    state.hold(mouse_at(999.0), SECOND + 2);
    assert_eq!((state.level_number, state.score.points), (2, 250));
}

#[test]
fn a_moving_bat_bends_the_ball_its_own_way_and_a_slow_one_does_not() {
    let bends = [-4.0, -2.0, 1.0, 4.0].map(|speed| {
        let mut state = tower_state(UNCLEARABLE);
        bounce_off_moving_bat(&mut state, speed);
        state.hold(Input::NONE, SECOND);
        state.ball_degrees() + 90.0
    });
    assert!(
        bends[0] < -35.0 && (-25.0..-5.0).contains(&bends[1]),
        "{bends:?}"
    );
    assert_eq!([bends[2], bends[3]], [0.0, -bends[0]]);
}

#[test]
fn a_spinning_ball_hits_twice_as_hard_and_once_only() {
    let mut state = tower_state(&format!("{}AAAAAAAAAAAAAAA", ".\n".repeat(14)));
    bounce_off_moving_bat(&mut state, 4.0);
    state.hold_until(Input::NONE, |event| {
        matches!(event, Event::BrickCracked(..))
    });
    let weakest = state
        .field
        .bricks
        .standing()
        .map(|(_, brick)| brick.hits_left)
        .min();
    assert_eq!((weakest, state.field.balls[0].spin), (Some(1), 0.0));
}

#[test]
fn a_firefly_comes_soon_for_the_last_bricks_and_later_for_more_and_earns_nothing() {
    for (row, seconds) in [("AAAAAA", 6), ("AAAAAAA", 18)] {
        let mut state = tower_state(row);
        state.hold(mouse_at(100.0), 2 * SECOND);
        let mut starts = Vec::new();
        for tick in 1..=60 * SECOND {
            if state.field.is_cleared() {
                break;
            }
            state.launch(400.0, 200.0, 90.0);
            state.field.balls[0].ticks_without_progress = 0;
            let events = state.hold(Input::NONE, 1);
            starts.extend(matches!(events[..], [Event::FireflySetOff(_)]).then_some(tick));
        }
        assert!(
            starts[0] == seconds * SECOND && starts[2] - starts[1] < 3 * SECOND,
            "{starts:?}"
        );
        assert!(state.field.is_cleared() && state.score.points == 0);
    }
}

#[test]
fn the_last_brick_stops_the_ball_for_a_moment_but_not_the_bat() {
    let mut state = tower_state("r");
    state.launch(15.0, 30.0, -90.0);
    state.hold_until(Input::NONE, |event| *event == Event::LevelCleared);
    let at = state.field.balls[0].position.present;
    state.hold(mouse_at(100.0), 36);
    assert_eq!(
        (
            state.field.balls[0].position.present,
            state.field.bats[0].x()
        ),
        (at, 100.0)
    );
    state.hold(mouse_at(100.0), 1);
    assert!(state.field.balls[0].position.present != at);
}

#[test]
fn the_tally_pays_for_the_combo_the_time_and_the_lives_of_a_cleared_level_only() {
    for (bricks, loses_a_life, bonuses) in [
        (2, false, [200, 850, 2500]),
        (2, true, [200, 850, 0]),
        (1, false, [0; 3]),
    ] {
        let mut state = tower_state("level:\nrr\nlevel:\nr");
        state.score.level.lives_lost = loses_a_life.into();
        for x in 0..bricks {
            state.hit([x, 0]);
        }
        state.apply_capsule("exit");
        state.hold_until(mouse_at(999.0), |event| *event == Event::TallyLine(0));
        let points = 50 * bricks as u32 + 100;
        assert!(
            matches!(state.phase, Phase::Tally(_, tally) if tally == Tally { points, bonuses }),
            "{:?}",
            state.phase
        );
        state.hold(FIRE, 1);
        assert_eq!(
            (state.level_number, state.score.points),
            (2, points + bonuses.iter().sum::<u32>())
        );
    }
}
