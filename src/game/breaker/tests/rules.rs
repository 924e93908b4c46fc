//! Tests of the Breaker's rules: the bat, bricks, lives, pests, the exit and the queen.

use super::*;

#[test]
fn the_mouse_moves_the_bat_at_once_and_keys_gather_speed_and_both_keep_to_the_field() {
    let mut state = new_state(UNCLEARABLE);
    state.hold(mouse_at(400.0), 1);
    assert_eq!(state.field.bats[0].x(), 400.0);
    state.hold(mouse_at(999.0), 1);
    assert_eq!(state.field.bats[0].hitbox().max.x, FIELD_SIZE.x);
    let left = Input {
        right: -1.0,
        ..Input::NONE
    };
    let [first, second] = [(); 2].map(|()| {
        let before = state.field.bats[0].x();
        state.hold(left, 10);
        before - state.field.bats[0].x()
    });
    assert!(first < 0.6 * second);
    state.hold(left, 2 * SECOND);
    assert_eq!(state.field.bats[0].hitbox().min.x, 0.0);
}

#[test]
fn a_ball_is_served_by_a_press_or_after_four_idle_seconds() {
    let is_served = |event: &Event| matches!(event, Event::Served { .. });
    assert_eq!(
        new_state(UNCLEARABLE).hold_until(Input::NONE, is_served),
        4 * SECOND
    );
    let mut state = new_state(UNCLEARABLE);
    state.hold(Input::NONE, 1);
    assert_eq!(state.hold_until(FIRE, is_served), 1);
    assert!((state.ball_degrees() + 67.5).abs() <= 0.5);
}

#[test]
fn the_bounce_depends_only_on_where_the_ball_lands() {
    for (offset, from, after) in [
        (0.0, 90.0, -90.0),
        (0.0, 40.0, -90.0),
        (20.0, 130.0, -45.0),
        (-8.0, 60.0, -108.0),
        (-25.0, 90.0, -135.0),
    ] {
        let mut state = new_state(UNCLEARABLE);
        let start = Vec2::new(225.0 + offset, BAT_TOP - 5.0) - from_degrees(from) * 30.0;
        state.launch(start.x, start.y, from);
        state.hold_until(Input::NONE, |event| matches!(event, Event::HitBat { .. }));
        assert_eq!(state.ball_degrees(), after);
    }
}

#[test]
fn a_ball_beyond_the_end_of_the_bat_glances_off_and_is_lost() {
    let mut state = new_state(UNCLEARABLE);
    state.launch(197.5, BAT_TOP - 5.0, 80.0);
    assert!(
        !state
            .hold(Input::NONE, 5)
            .iter()
            .any(|event| matches!(event, Event::HitBat { .. }))
    );
    assert_eq!(state.ball_degrees(), 100.0);
}

#[test]
fn each_kind_of_brick_takes_its_hits_and_gives_its_points() {
    for (mark, hits, points) in [
        ('r', 1, 50),
        ('v', 1, 120),
        ('S', 2, 100),
        ('V', 2, 100),
        ('X', 9, 0),
    ] {
        let mut state = new_state(&format!("{UNCLEARABLE}.......{mark}"));
        let standing = (0..9).take_while(|_| {
            let is_there = state.field.bricks.at([7, 1].into()).is_some();
            state.launch(225.0, 45.0, -90.0);
            state.hold(Input::NONE, 9);
            is_there
        });
        assert_eq!(
            (standing.count(), state.score.points),
            (hits, points),
            "{mark}"
        );
    }
}

#[test]
fn a_vine_grows_back_but_not_beside_a_ball_nor_once_all_else_is_broken() {
    for (other, is_ball_near, regrows) in
        [("S", false, true), ("S", true, false), (".", false, false)]
    {
        let mut state = new_state(&format!("V{other}"));
        state.field.bricks.strike([0, 0].into(), Blow::Hits(2));
        let regrown = (1..6 * SECOND).find(|_| {
            state.launch(15.0, if is_ball_near { 30.0 } else { 99.0 }, 90.0);
            state
                .hold(Input::NONE, 1)
                .contains(&Event::BrickRegrew([0, 0].into()))
        });
        assert_eq!(regrown, regrows.then_some(515));
    }
}

#[test]
fn the_fourth_lost_ball_ends_the_round_and_the_bricks_stay_as_they_are() {
    let mut state = new_state("rr");
    state.field.bricks.strike([0, 0].into(), Blow::Hits(1));
    for spare in [2, 1, 0] {
        state.lose_ball();
        assert_eq!(
            (
                state.score.spare_lives,
                state.field.balls.len(),
                state.field.bricks.required_left()
            ),
            (spare, 1, 1)
        );
    }
    state.lose_ball();
    assert_eq!(state.outcome, Outcome::Lost);
}

#[test]
fn scores_give_lives_up_to_ten() {
    for (score, spare, after) in [
        (19_990, 3, 4),
        (20_000, 3, 3),
        (49_990, 3, 4),
        (99_990, 3, 4),
        (149_990, 3, 3),
        (299_990, 3, 4),
        (19_990, 10, 10),
    ] {
        let mut state = new_state("rr");
        (state.score.points, state.score.spare_lives) = (score, spare);
        state.launch(15.0, 40.0, -90.0);
        state.hold_until(Input::NONE, is_broken);
        assert_eq!(state.score.spare_lives, after, "{score}");
    }
}

#[test]
fn a_cleared_level_costs_no_life_and_ends_only_at_the_exit_which_an_idle_bat_heads_for() {
    let mut state = new_state("level:\nrX\nlevel:\nr");
    state.launch(15.0, 40.0, -90.0);
    state.hold_until(Input::NONE, |event| *event == Event::ExitOpened);
    for tick in 0..10 * SECOND {
        state.hold(mouse_at(200.0 + (tick % 2) as f32), 1);
    }
    assert_eq!(
        (
            state.level_number,
            state.score.spare_lives,
            state.field.balls.len()
        ),
        (1, 3, 0)
    );
    assert!(state.hold_until(Input::NONE, |event| *event == Event::Leaving) > 5 * SECOND);
    state.hold(Input::NONE, 2 * SECOND);
    assert_eq!(
        (
            state.level_number,
            state.score.points,
            state.field.is_exit_open
        ),
        (2, 50, false)
    );
    state.apply_capsule("exit");
    state.hold(mouse_at(999.0), 2 * SECOND);
    assert_eq!(state.outcome, Outcome::Won);
}

#[test]
fn a_brick_that_no_ball_can_reach_is_not_needed() {
    assert_eq!(new_state("rXr\nX..").field.bricks.required_left(), 1);
}

#[test]
fn every_fourth_level_is_faster() {
    let speed = |first| {
        State::new(
            &Setup {
                first,
                ..setup(&"level:\nr\n".repeat(9))
            },
            1,
        )
        .field
        .powers
        .ball_speed
        .round()
    };
    assert_eq!([1, 4, 5, 9].map(speed), [210.0, 210.0, 220.0, 230.0]);
}

#[test]
fn up_to_three_pests_hatch_and_keep_out_of_bricks_and_one_turns_a_ball() {
    let mut state = new_state(&format!("{UNCLEARABLE}.\n.\nXXXXXXXXXXXXXXX\nS"));
    state.field.tuning.most_pests = 3;
    for tick in 0..20 * SECOND {
        state.hold(mouse_at(200.0 + (tick % 2) as f32), 1);
        assert!(
            state
                .field
                .pests
                .all
                .iter()
                .all(|pest| pest.position.present.y < 35.0)
        );
    }
    assert_eq!(state.field.pests.all.len(), 3);
    let at = state.field.pests.all[0].position.present;
    state.launch(at.x, at.y, -90.0);
    state.hold_until(Input::NONE, |event| matches!(event, Event::PestKilled(_)));
    assert!(state.ball_degrees() != -90.0 && state.score.points == 100);
}

#[test]
fn the_queen_aims_at_the_bat_and_her_shot_costs_a_life_without_healing_her() {
    let mut state = new_state("boss: yes\nlevel:");
    state.launch(225.0, 150.0, -90.0);
    state.hold_until(mouse_at(60.0), |event| matches!(event, Event::BossHit(_)));
    let is_shot = (0..4 * SECOND).any(|_| {
        state.launch(400.0, 200.0, 90.0);
        state
            .hold(mouse_at(60.0), 1)
            .contains(&Event::LifeLost { is_shot: true })
    });
    assert!(is_shot && state.score.spare_lives == 2 && state.field.queen.unwrap().health == 19);
}

#[test]
fn the_queen_cannot_fly_through_a_ball() {
    let mut state = new_state("boss: yes\nlevel:");
    state.field.queen.as_mut().unwrap().health = 3;
    state.launch(285.0, 125.0, -90.0);
    for _ in 0..SECOND / 2 {
        state.hold(mouse_at(30.0), 1);
        let queen = state.field.queen.as_ref().unwrap().hitbox().unwrap();
        assert!(queen.distance_to(state.field.balls[0].position.present) > 4.0);
    }
    assert_eq!(state.field.queen.unwrap().health, 2);
}

#[test]
fn the_queen_shoots_more_in_each_phase_and_dies_after_twenty_hits() {
    let mut state = new_state("boss: yes\nlevel:");
    let mut counts = Vec::new();
    for _ in 0..5 {
        let (queen, mut events) = (state.field.queen.as_mut().unwrap(), Vec::new());
        for _ in 0..30 * SECOND {
            queen.tick(Vec2::Y * BAT_TOP, &mut Vec::new(), &mut events);
        }
        counts.push(
            events
                .iter()
                .filter(|event| matches!(event, Event::BossFired(_)))
                .count(),
        );
        for _ in 0..if counts.len() == 1 { 5 } else { 4 } {
            for _ in 0..SECOND {
                queen.tick(Vec2::Y * BAT_TOP, &mut Vec::new(), &mut events);
            }
            if queen.health > 1 {
                queen.take_hit(&mut events);
            }
        }
    }
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    let queen = state.field.queen.as_ref().unwrap().position.present;
    state.launch(queen.x, queen.y + 45.0, -90.0);
    state.hold_until(mouse_at(400.0), |event| *event == Event::ExitOpened);
    assert_eq!(state.score.points, 10_000);
}

#[test]
fn every_table_of_rules_is_within_its_limits_and_harder_ones_give_less() {
    for rules in brk::RuleSet::ALL {
        let tables = Difficulty::ALL.map(|difficulty| tuning::Tuning::of(rules, difficulty));
        assert!(
            tables.iter().all(|table| table.check().is_ok()),
            "{rules:?}"
        );
        assert!(tables.is_sorted_by(|easier, harder| {
            easier.ball_speeds[0] < harder.ball_speeds[0]
                && easier.spare_lives[0] > harder.spare_lives[0]
                && easier.bat_widths.last() > harder.bat_widths.last()
        }));
    }
}

#[test]
fn two_players_each_have_a_bat_and_a_ball_and_lose_a_life_only_with_both() {
    let mut setup = setup(UNCLEARABLE);
    setup.set_options(PlayOptions {
        has_two_players: true,
        ..PlayOptions::default()
    });
    let mut state = State::new(&setup, 1);
    let xs = |state: &State| [0, 1].map(|seat| state.field.bats[seat].x());
    state.hold(
        Input {
            right: 1.0,
            turn: -1.0,
            ..Input::NONE
        },
        2 * SECOND,
    );
    assert_eq!(xs(&state), [427.0, 23.0]);
    state.hold(
        Input {
            jump: true,
            ..mouse_at(200.0)
        },
        1,
    );
    assert_eq!(xs(&state), [427.0, 200.0]);
    assert!(state.field.balls[0].held.is_some() && state.field.balls[1].held.is_none());
    state.launch(200.0, 280.0, 90.0);
    state.hold_until(Input::NONE, |event| {
        matches!(event, Event::HitBat { bat: 1, .. })
    });
    state.launch(9.0, FIELD_SIZE.y, 90.0);
    state.hold(Input::NONE, 9);
    assert_eq!((state.field.balls.len(), state.score.spare_lives), (1, 3));
    state.lose_ball();
    assert_eq!((state.field.balls.len(), state.score.spare_lives), (2, 2));
}
