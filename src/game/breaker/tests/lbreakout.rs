//! Tests of LBreakout's rules: its field, bat and ball, the ways out, and the shuffle.

use super::super::event::Refusal;
use super::super::trial::Trial;
use super::*;
use crate::game::WayOut;

fn key(way: WayOut) -> Input {
    Input {
        way_out: Some(way),
        ..Input::NONE
    }
}

/// Returns a set of LBreakout's rules, from `.brk` text.
fn set_of(levels: &str) -> Setup {
    setup(&format!("version: 2\nrules: lbreakout\n{levels}"))
}

#[test]
fn the_field_has_lbreakouts_proportions() {
    let field = lbreakout_state("").field;
    let in_pixels = |texels: Vec2| (texels / 0.75).to_array();
    assert_eq!(in_pixels(field.tuning.arena.size()), [560.0, 460.0]);
    assert_eq!(
        in_pixels(field.bricks.cell_rect(IVec2::new(13, 17)).max),
        [560.0, 360.0]
    );
    assert_eq!(in_pixels(field.bats[0].hitbox().size()), [54.0, 18.0]);
    assert_eq!(in_pixels(field.balls[0].position.present), [280.0, 414.0]);
}

#[test]
fn a_ball_waits_for_its_serve_which_goes_3_to_56_degrees_to_either_side() {
    let setup = lbreakout_state("").setup;
    assert!(
        State::new(&setup, 1)
            .hold(Input::NONE, 30 * SECOND)
            .is_empty()
    );
    let angles = Vec::from_iter((0..200).map(|seed| {
        let mut state = State::new(&setup, seed);
        state.hold(FIRE, 1);
        state.ball_degrees() + 90.0
    }));
    assert!(
        angles
            .iter()
            .all(|angle| (3.0..=56.0).contains(&angle.abs()))
    );
    assert!(angles.iter().any(|&angle| angle < -50.0) && angles.iter().any(|&angle| angle > 50.0));
}

#[test]
fn the_bat_is_convex_and_no_bounce_is_nearer_than_10_degrees_to_vertical() {
    for (offset, from_vertical) in [(0.5, 10.0), (-9.0, -20.0), (20.25, 40.0)] {
        let mut state = lbreakout_state("");
        state.launch(210.0 + offset, 300.0, 90.0);
        state.hold_until(Input::NONE, |event| matches!(event, Event::HitBat { .. }));
        assert_eq!(state.ball_degrees() + 90.0, from_vertical);
    }
}

#[test]
fn every_bounce_is_within_the_limits_and_on_a_two_degree_step() {
    let mut state = lbreakout_state(&".X..X..W..X..X\n.\n".repeat(8));
    let (mut random, mut bounces) = (Random::new(1), 0);
    for _ in 0..300 {
        state.launch(
            random.between(9.0, 400.0),
            280.0,
            random.between(-170.0, -10.0),
        );
        state.field.balls[0].ticks_without_progress = 0;
        state.hold_until(Input::NONE, |it| {
            matches!(
                it,
                Event::HitUnbreakable(_) | Event::HitWall(_) | Event::BrickCracked(..)
            )
        });
        let degrees = state.field.balls[0].direction.abs().to_angle().to_degrees();
        bounces +=
            u32::from((19.9..80.1).contains(&degrees) && (degrees / 2.0 + 0.01).fract() < 0.02);
    }
    // A ball that grazes a corner keeps its plain reflection, if every allowed one leads into the brick.
    assert!(bounces >= 295, "{bounces}");
}

#[test]
fn a_level_ends_with_its_last_breakable_brick_and_an_empty_one_at_once() {
    let mut state = State::new(&set_of("level:\nrW@X\nlevel:\nX\nlevel:\nr"), 1);
    state.hit([0, 0]);
    for number in [2, 3] {
        let ticks = state.hold_until(Input::NONE, |event| *event == Event::LevelStarted);
        assert!(state.level_number == number && ticks < 5 * SECOND);
    }
    assert_eq!((state.score.points, state.score.spare_lives), (50, 4));
}

#[test]
fn a_sealed_brick_must_be_broken() {
    assert_eq!(
        lbreakout_state("..X\n.XrX\n..X")
            .field
            .bricks
            .required_left(),
        2
    );
}

#[test]
fn an_idle_ball_flies_back_through_everything_after_ten_seconds_and_is_held() {
    let mut state = lbreakout_state(".XXXX\n.X..X\n.X..X\n.XXXX");
    state.launch(90.0, 45.0, 30.0);
    let ticks = state.hold_until(Input::NONE, |event| matches!(event, Event::Recalled(_)));
    assert_eq!(ticks, 10 * SECOND);
    state.hold(mouse_at(315.0), 5 * SECOND);
    let ball = state.field.balls[0];
    assert_eq!(
        (ball.held, ball.position.present),
        (Some(0.0), Vec2::new(300.0, 310.5))
    );
}

#[test]
fn warp_opens_when_fewer_than_a_fifth_of_the_bricks_are_left() {
    let mut state = State::new(&set_of("level:\nrrrrrrrrrrrrrr\nlevel:\nr"), 1);
    for x in 0..13 {
        assert_eq!(
            state.hold(key(WayOut::Warp), 1),
            [Event::Refused(Refusal::TooManyBricks)]
        );
        assert_eq!(state.bricks_until_warp(), Some(13 - x as u32));
        state.hit([x, 0]);
    }
    assert_eq!(state.hold(key(WayOut::Warp), 1), [Event::Warped]);
    state.hold(Input::NONE, 5 * SECOND);
    assert_eq!((state.level_number, state.bricks_until_warp()), (2, None));
}

#[test]
fn any_brick_can_be_removed_for_a_tenth_of_the_score_while_the_ball_waits() {
    let mut state = lbreakout_state("..X.r");
    state.score.points = 5005;
    state.launch(200.0, 200.0, 90.0);
    state.hold(key(WayOut::Remove), 1);
    for _ in 0..2 {
        state.hold(
            Input {
                right: -1.0,
                ..Input::NONE
            },
            3,
        );
        state.hold(Input::NONE, SECOND);
    }
    state.hold(FIRE, 1);
    assert_eq!((state.hits_left([2, 1]), state.score.points), (0, 4505));
    state.hold(Input::NONE, SECOND / 2);
    assert_eq!(state.field.balls[0].position.present, Vec2::splat(200.0));
}

#[test]
fn the_mouse_picks_a_brick_and_an_empty_cell_or_a_second_press_costs_nothing() {
    let mut state = lbreakout_state("..X.r");
    state.score.points = 1000;
    let click = |x, y| Input {
        pointer: Some(Arena::Lbreakout.origin() + Vec2::new(x, y)),
        ..FIRE
    };
    state.hold(key(WayOut::Remove), 1);
    assert_eq!(
        state.hold(click(100.0, 20.0), 1),
        [Event::Refused(Refusal::NoBrickThere)]
    );
    state.hold(key(WayOut::Remove), 1);
    state.hold(Input::NONE, 2 * SECOND);
    assert_eq!((state.phase, state.score.points), (Phase::Playing, 1000));
    state.hold(key(WayOut::Remove), 1);
    assert!(
        state
            .hold(click(130.0, 20.0), 1)
            .contains(&Event::Removed(IVec2::new(4, 1), 100))
    );
    assert_eq!(state.score.points, 900);
}

#[test]
fn a_restart_takes_two_presses_a_life_and_the_levels_points_and_brings_its_bonuses_back() {
    let mut state = lbreakout_state(".r\nbonuses:\n.\n.m");
    state.hit([1, 1]);
    state.hold(key(WayOut::Restart), 1);
    state.hold(Input::NONE, 3 * SECOND);
    state.hold(key(WayOut::Restart), 1);
    assert_eq!((state.hits_left([1, 1]), state.score.spare_lives), (0, 4));
    state.hold(key(WayOut::Restart), 1);
    assert_eq!(
        (
            state.hits_left([1, 1]),
            state.score.spare_lives,
            state.score.points
        ),
        (1, 3, 0)
    );
    assert!(state.field.bonuses[IVec2::ONE].is_some() && state.field.capsules.is_empty());
    state.score.spare_lives = 0;
    assert_eq!(
        state.hold(key(WayOut::Restart), 1),
        [Event::Refused(Refusal::NoSpareLife)]
    );
}

#[test]
fn the_ways_out_do_nothing_under_the_other_rules() {
    let mut state = new_state("rr");
    for way in WayOut::ALL {
        assert!(state.hold(key(way), 2).is_empty() && state.phase == Phase::Playing);
    }
}

#[test]
fn the_bot_takes_the_way_out_that_a_level_calls_for() {
    let open = "rrrrrrrrrrrrrr";
    for (level, wanted) in [
        (format!("{open}\n"), [0, 0, 0]),
        (format!("rX\nX\n{open}\n"), [1, 0, 0]),
        ("rrrX\nXXX\n".into(), [0, 0, 1]),
        (
            "rrrX\nXXX\n.......r\nbonuses:\n.\n.\n.......m".into(),
            [0, 1, 1],
        ),
    ] {
        let trial = Trial::run(&set_of(&level), 1, 1);
        assert!(
            trial.is_won && !trial.has_escaped && !trial.was_stuck,
            "{trial:?}"
        );
        assert_eq!(
            [trial.warps, trial.restarts, trial.removals.min(1)],
            wanted,
            "{level}"
        );
    }
}

#[test]
fn a_shuffle_draws_each_level_once_and_none_that_is_empty_or_of_other_rules() {
    let level = |index: usize| {
        format!(
            "level: {index}\n{}{}r\n",
            ".\n".repeat(index / 14),
            ".".repeat(index % 14)
        )
    };
    let boxed = |set: Setup| Box::new(set) as Box<dyn LevelSetup>;
    let titles = |count: usize, seed| {
        let levels = String::from_iter((0..count).map(level));
        let sets = [
            set_of(&levels),
            set_of(&levels),
            set_of("level: END\nX"),
            setup("level: Classic\ng"),
        ];
        let drawn = shuffle::draw(&sets.map(boxed), seed).unwrap();
        Vec::from_iter(
            drawn
                .downcast::<Setup>()
                .unwrap()
                .boards
                .iter()
                .map(|it| it.title.clone()),
        )
    };
    let mut few = titles(3, 1);
    few.sort();
    assert_eq!(few, ["0", "1", "2"]);
    assert!(
        titles(150, 1).len() == shuffle::LEVELS
            && titles(150, 1) == titles(150, 1)
            && titles(150, 1) != titles(150, 2)
    );
    assert!(shuffle::draw(&[boxed(setup("r"))], 1).is_none());
}
