//! Where capsules come from, and what each does.

use super::super::field::Capsule;
use super::*;

#[test]
fn an_eighth_of_the_bricks_drop_one_from_the_levels_own_table() {
    let (mut play, mut drawn) = (play("capsules: gun 3, slow\nrr"), [0; 2]);
    for _ in 0..4000 {
        play.field.bricks = bricks::Bricks::new(play.board(), 1);
        play.launch(15.0, 21.0, -90.0);
        play.hold(Input::NONE, 1);
        play.field
            .capsules
            .drain(..)
            .for_each(|capsule| drawn[capsule.kind] += 1);
    }
    assert!(
        (330..420).contains(&drawn[0]) && (100..150).contains(&drawn[1]),
        "{drawn:?}"
    );
}

#[test]
fn one_that_is_caught_gives_its_points_and_lives_and_one_that_is_missed_nothing() {
    for (table, x, score, spare) in [
        ("life", 250.0, 100, 4),
        ("narrow", 225.0, 0, 3),
        ("life", 270.0, 0, 3),
    ] {
        let mut play = play(&format!("capsules: {table}\nr"));
        play.field.capsules.push(Capsule {
            place: Moving::resting(Vec2::new(x, 200.0)),
            kind: 0,
        });
        play.hold(Input::NONE, 2 * SECOND);
        assert_eq!(
            (play.score, play.spare_lives, play.field.capsules.len()),
            (score, spare, 0)
        );
    }
}

#[test]
fn sizes_and_speeds_stack_within_their_limits_until_a_life_is_lost() {
    let mut play = play(KEEPER);
    let mut after = |name, times| {
        (0..times).for_each(|_| play.give(name));
        (play.field.bat.width, play.field.powers.speed)
    };
    assert_eq!(
        [after("wide", 1), after("wide", 5), after("narrow", 9)].map(|it| it.0),
        [64.0, 82.0, 28.0]
    );
    assert_eq!(
        [after("fast", 1), after("slow", 3), after("fast", 9)].map(|it| it.1),
        [262.5, 210.0, 367.5]
    );
    ["big", "gun", "magnet", "pierce", "exit"]
        .into_iter()
        .for_each(|name| play.give(name));
    play.drop_the_ball();
    assert!(
        play.field.powers == play.field.usual
            && play.field.bat.width == 46.0
            && play.field.is_exit_open
    );
}

#[test]
fn a_magnet_holds_a_ball_where_it_lands_until_a_press() {
    let mut play = play(KEEPER);
    play.give("magnet");
    play.launch(245.0, 280.0, 90.0);
    play.hold(Input::NONE, SECOND);
    play.hold(pointing(100.0), 1);
    assert!(
        play.field.balls[0]
            .place
            .present
            .abs_diff_eq(Vec2::new(120.0, BAT_TOP - 5.0), 0.01)
    );
    play.hold(FIRE, 1);
    assert!(play.field.balls[0].held.is_none() && play.degrees() == -45.0);
}

#[test]
fn a_gun_fires_two_bolts_of_one_hit_each() {
    let mut play = play("......rSS");
    play.give("gun");
    play.hold(FIRE, 1);
    let events = play.hold(Input::NONE, SECOND);
    assert!(
        matches!(events[..], [Event::Broke(..), Event::Cracked(..)]),
        "{events:?}"
    );
}

#[test]
fn a_piercing_ball_goes_through_all_but_iron() {
    let mut play = play(&format!("{KEEPER}.......X\n.......S\n.......V\n.......r"));
    play.give("pierce");
    play.launch(225.0, 100.0, -90.0);
    play.hold_until(Input::NONE, |event| matches!(event, Event::Clang(_)));
    assert_eq!((play.score, play.degrees()), (250, 90.0));
}

#[test]
fn each_ball_gains_two_copies_up_to_twelve_and_a_life_goes_only_with_the_last() {
    let mut play = play(KEEPER);
    play.launch(100.0, 200.0, 90.0);
    let counts = [(); 3].map(|()| {
        play.give("multi");
        play.field.balls.len()
    });
    assert_eq!(counts, [3, 9, 12]);
    assert_eq!(
        play.field.balls[1].way.to_angle().to_degrees().round(),
        104.0
    );
    play.launch(300.0, 200.0, -90.0);
    play.hold(Input::NONE, SECOND);
    assert_eq!((play.field.balls.len(), play.spare_lives), (1, 3));
}

#[test]
fn a_bat_that_grows_against_the_shut_exit_stays_in_the_level() {
    let mut play = play("capsule giant: wide, bat 3\ncapsules: giant\nr");
    play.hold(pointing(FIELD.x), SECOND);
    play.field.capsules.push(Capsule {
        place: Moving::resting(Vec2::new(play.field.bat.x(), 280.0)),
        kind: 0,
    });
    let events = play.hold(pointing(FIELD.x), SECOND);
    assert!(events.iter().any(|event| matches!(event, Event::Caught(_))));
    assert!(!events.iter().any(|event| matches!(event, Event::Leaving)));
}
