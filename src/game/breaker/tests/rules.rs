//! The bat, bricks, lives, pests, the exit and the queen.

use super::*;

fn is_broken(event: &Event) -> bool {
    matches!(event, Event::Broke(..))
}

#[test]
fn the_mouse_moves_the_bat_at_once_and_keys_gather_speed_and_both_keep_to_the_field() {
    let mut play = play(KEEPER);
    play.hold(pointing(400.0), 1);
    assert_eq!(play.field.bat.x(), 400.0);
    play.hold(pointing(999.0), 1);
    assert_eq!(play.field.bat.area().max.x, FIELD.x);
    let left = Input {
        right: -1.0,
        ..Input::NONE
    };
    let [first, second] = [(); 2].map(|()| {
        let before = play.field.bat.x();
        play.hold(left, 10);
        before - play.field.bat.x()
    });
    assert!(first < 0.6 * second);
    play.hold(left, 2 * SECOND);
    assert_eq!(play.field.bat.area().min.x, 0.0);
}

#[test]
fn a_ball_is_served_by_a_press_or_after_four_idle_seconds() {
    let is_served = |event: &Event| *event == Event::Served;
    assert_eq!(play(KEEPER).hold_until(Input::NONE, is_served), 4 * SECOND);
    let mut play = play(KEEPER);
    play.hold(Input::NONE, 1);
    assert_eq!(play.hold_until(FIRE, is_served), 1);
    assert!((play.degrees() + 67.5).abs() <= 0.5);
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
        let mut play = play(KEEPER);
        let start = Vec2::new(225.0 + offset, BAT_TOP - 5.0) - heading(from) * 30.0;
        play.launch(start.x, start.y, from);
        play.hold_until(Input::NONE, |event| matches!(event, Event::Batted(_)));
        assert_eq!(play.degrees(), after);
    }
}

#[test]
fn a_ball_beyond_the_end_of_the_bat_glances_off_and_is_lost() {
    let mut play = play(KEEPER);
    play.launch(197.5, BAT_TOP - 5.0, 80.0);
    assert!(
        !play
            .hold(Input::NONE, 5)
            .iter()
            .any(|event| matches!(event, Event::Batted(_)))
    );
    assert_eq!(play.degrees(), 100.0);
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
        let mut play = play(&format!("{KEEPER}.......{mark}"));
        let standing = (0..9).take_while(|_| {
            let is_there = play.field.bricks.at([7, 1].into()).is_some();
            play.launch(225.0, 45.0, -90.0);
            play.hold(Input::NONE, 9);
            is_there
        });
        assert_eq!((standing.count(), play.score), (hits, points), "{mark}");
    }
}

#[test]
fn a_vine_grows_back_but_not_beside_a_ball_nor_once_all_else_is_broken() {
    for (other, is_ball_near, regrows) in
        [("S", false, true), ("S", true, false), (".", false, false)]
    {
        let mut play = play(&format!("V{other}"));
        play.field.bricks.strike([0, 0].into(), 2);
        let regrown = (1..6 * SECOND).find(|_| {
            play.launch(15.0, if is_ball_near { 30.0 } else { 99.0 }, 90.0);
            play.hold(Input::NONE, 1)
                .contains(&Event::Regrew([0, 0].into()))
        });
        assert_eq!(regrown, regrows.then_some(515));
    }
}

#[test]
fn the_fourth_lost_ball_ends_the_round_and_the_bricks_stay_as_they_are() {
    let mut play = play("rr");
    play.field.bricks.strike([0, 0].into(), 1);
    for spare in [2, 1, 0] {
        play.drop_the_ball();
        assert_eq!(
            (
                play.spare_lives,
                play.field.balls.len(),
                play.field.bricks.left()
            ),
            (spare, 1, 1)
        );
    }
    play.drop_the_ball();
    assert_eq!(play.outcome, Outcome::Lost);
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
        let mut play = play("rr");
        (play.score, play.spare_lives) = (score, spare);
        play.launch(15.0, 40.0, -90.0);
        play.hold_until(Input::NONE, is_broken);
        assert_eq!(play.spare_lives, after, "{score}");
    }
}

#[test]
fn a_cleared_level_costs_no_life_and_ends_only_by_the_exit_which_the_bat_finds_at_last() {
    let mut play = play("level:\nrX\nlevel:\nr");
    play.launch(15.0, 40.0, -90.0);
    play.hold_until(Input::NONE, |event| *event == Event::ExitOpened);
    for tick in 0..10 * SECOND {
        play.hold(pointing(200.0 + (tick % 2) as f32), 1);
    }
    assert_eq!(
        (play.number, play.spare_lives, play.field.balls.len()),
        (1, 3, 0)
    );
    assert!(play.hold_until(Input::NONE, |event| *event == Event::Leaving) > 5 * SECOND);
    play.hold(Input::NONE, 2 * SECOND);
    assert_eq!(
        (play.number, play.score, play.field.is_exit_open),
        (2, 50, false)
    );
    play.give("exit");
    play.hold(pointing(999.0), 2 * SECOND);
    assert_eq!(play.outcome, Outcome::Won);
}

#[test]
fn a_brick_that_no_ball_can_reach_is_not_needed() {
    assert_eq!(play("rXr\nX..").field.bricks.left(), 1);
}

#[test]
fn every_fourth_level_is_faster() {
    let speed = |first| {
        Play::new(
            &Setup {
                first,
                ..setup(&"level:\nr\n".repeat(9))
            },
            1,
        )
        .field
        .powers
        .speed
        .round()
    };
    assert_eq!([1, 4, 5, 9].map(speed), [210.0, 210.0, 220.0, 230.0]);
}

#[test]
fn up_to_three_pests_hatch_and_keep_out_of_bricks_and_one_turns_a_ball() {
    let mut play = play(&format!("{KEEPER}.\n.\nXXXXXXXXXXXXXXX\nS"));
    play.field.tuning.most_pests = 3;
    for tick in 0..20 * SECOND {
        play.hold(pointing(200.0 + (tick % 2) as f32), 1);
        assert!(
            play.field
                .pests
                .all
                .iter()
                .all(|pest| pest.place.present.y < 35.0)
        );
    }
    assert_eq!(play.field.pests.all.len(), 3);
    let at = play.field.pests.all[0].place.present;
    play.launch(at.x, at.y, -90.0);
    play.hold_until(Input::NONE, |event| matches!(event, Event::Popped(_)));
    assert!(play.degrees() != -90.0 && play.score == 100);
}

#[test]
fn the_queen_aims_at_the_bat_and_her_shot_costs_a_life_but_not_her_wounds() {
    let mut play = play("boss: yes\nlevel:");
    play.launch(225.0, 150.0, -90.0);
    play.hold_until(pointing(60.0), |event| matches!(event, Event::QueenHit(_)));
    let is_shot = (0..4 * SECOND).any(|_| {
        play.launch(400.0, 200.0, 90.0);
        play.hold(pointing(60.0), 1)
            .contains(&Event::LifeLost { is_shot: true })
    });
    assert!(is_shot && play.spare_lives == 2 && play.field.queen.unwrap().health == 19);
}

#[test]
fn the_queen_cannot_fly_through_a_ball() {
    let mut play = play("boss: yes\nlevel:");
    play.field.queen.as_mut().unwrap().health = 3;
    play.launch(285.0, 125.0, -90.0);
    for _ in 0..SECOND / 2 {
        play.hold(pointing(30.0), 1);
        let queen = play.field.queen.as_ref().unwrap().area().unwrap();
        assert!(queen.distance_to(play.field.balls[0].place.present) > 4.0);
    }
    assert_eq!(play.field.queen.unwrap().health, 2);
}

#[test]
fn the_queen_shoots_more_in_each_phase_and_falls_to_twenty_hits() {
    let mut play = play("boss: yes\nlevel:");
    let mut counts = Vec::new();
    for _ in 0..5 {
        let (queen, mut events) = (play.field.queen.as_mut().unwrap(), Vec::new());
        (0..30 * SECOND).for_each(|_| queen.tick(Vec2::Y * BAT_TOP, &mut events));
        counts.push(
            events
                .iter()
                .filter(|&&event| event == Event::QueenShot)
                .count(),
        );
        for _ in 0..if counts.len() == 1 { 5 } else { 4 } {
            (0..SECOND).for_each(|_| queen.tick(Vec2::Y * BAT_TOP, &mut events));
            if queen.health > 1 {
                queen.suffer(&mut events);
            }
        }
    }
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    let queen = play.field.queen.as_ref().unwrap().place.present;
    play.launch(queen.x, queen.y + 45.0, -90.0);
    play.field.queen.as_mut().unwrap().shots.clear();
    play.hold_until(pointing(400.0), |event| *event == Event::ExitOpened);
    assert_eq!(play.score, 10_000);
}
