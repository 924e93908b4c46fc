//! Tests of LBreakout's 29 bonuses.

use super::*;

fn seconds_left(state: &State, effect: Effect) -> f32 {
    let ticks = state.field.powers.ticks_left(effect).unwrap_or(0);
    ticks as f32 / SECOND as f32
}

fn with_bonuses(rows: &str, names: &[&str]) -> State {
    let mut state = lbreakout_state(rows);
    for name in names {
        state.apply_capsule(name);
    }
    state
}

#[test]
fn a_bonus_falls_from_its_own_cell_at_50_pixels_a_second_and_gives_its_points() {
    let mut state = lbreakout_state("......rr\nbonuses:\n.\n.......4");
    state.hit([6, 1]);
    assert!(state.field.capsules.is_empty());
    state.hit([7, 1]);
    let ticks = state.hold_until(Input::NONE, |event| {
        matches!(event, Event::CapsuleCaught { .. })
    });
    // From y = 50 to 430 of LBreakout's field, where its lower edge meets the bat.
    assert!(ticks.abs_diff(380 * SECOND / 50) <= 2, "{ticks}");
    assert_eq!(state.score.points, 5100);
}

#[test]
fn the_points_follow_the_difficulty() {
    let points = Difficulty::ALL.map(|difficulty| {
        let mut setup = lbreakout_state("").setup;
        setup.set_options(PlayOptions {
            difficulty,
            ..PlayOptions::default()
        });
        let mut state = State::new(&setup, 1);
        for name in ["200", "500", "1000", "2000", "5000", "10000"] {
            state.apply_capsule(name);
        }
        state.score.points
    });
    assert_eq!(points, [14_960, 18_700, 24_310]);
}

#[test]
fn each_timed_bonus_has_its_time_and_a_second_one_adds_it_except_a_freeze() {
    for (name, effect, once, twice) in [
        ("gold", Effect::Gold, 20.0, 40.0),
        ("sticky", Effect::Sticky, 20.0, 40.0),
        ("energy", Effect::Piercing, 5.0, 10.0),
        ("floor", Effect::Floor, 10.0, 20.0),
        ("freeze", Effect::Frozen, 1.0, 1.0),
        ("laser", Effect::Gun, 5.0, 10.0),
        ("rush", Effect::Fastest, 20.0, 40.0),
        ("calm", Effect::Slowest, 20.0, 40.0),
        ("dark", Effect::Dark, 20.0, 40.0),
        ("chaos", Effect::Chaos, 10.0, 20.0),
        ("ghost", Effect::Ghost, 20.0, 40.0),
        ("blast", Effect::Explosive, 10.0, 20.0),
        ("attract", Effect::Attract, 20.0, 40.0),
        ("lure", Effect::Lure, 20.0, 40.0),
        ("weak", Effect::Weak, 10.0, 20.0),
    ] {
        let times = [1, 2].map(|count| seconds_left(&with_bonuses("", &vec![name; count]), effect));
        assert_eq!(times, [once, twice], "{name}");
    }
}

#[test]
fn opposed_effects_end_each_other() {
    let groups: [&[_]; 3] = [
        &["energy", "blast", "weak"],
        &["rush", "calm"],
        &["attract", "lure"],
    ];
    for group in groups {
        for (first, second) in group.iter().flat_map(|a| group.iter().map(move |b| (a, b))) {
            let powers = with_bonuses("", &[first, second]).field.powers;
            let running = Effect::ALL.into_iter().filter(|&effect| powers.has(effect));
            assert_eq!(running.count(), 1, "{first}, {second}");
        }
    }
}

#[test]
fn time_adds_seven_seconds_to_what_runs_and_cancel_ends_it_but_keeps_the_bat_and_the_balls() {
    let mut state = with_bonuses("", &["dark", "energy", "grow", "ball", "time"]);
    assert_eq!(
        [Effect::Dark, Effect::Piercing, Effect::Gun].map(|it| seconds_left(&state, it)),
        [27.0, 12.0, 0.0]
    );
    state.apply_capsule("cancel");
    assert!(
        Effect::ALL
            .into_iter()
            .all(|effect| !state.field.powers.has(effect))
    );
    assert_eq!(
        (state.field.bats[0].width, state.field.balls.len()),
        (54.0, 2)
    );
}

#[test]
fn the_bat_and_the_lives_change_by_steps_up_to_their_limits() {
    let width = |names: &[&str]| with_bonuses("", names).field.bats[0].width / 0.75;
    assert_eq!(
        [
            width(&[]),
            width(&["grow"]),
            width(&["grow"; 9]),
            width(&["shrink"; 9])
        ],
        [54.0, 72.0, 144.0, 36.0]
    );
    let spares = |count| with_bonuses("", &vec!["spare"; count]).score.spare_lives;
    assert_eq!([0, 1, 9].map(spares), [4, 5, 6]);
}

#[test]
fn an_extra_ball_leaves_the_bats_middle_at_once_up_to_200() {
    let state = with_bonuses("", &["ball"; 250]);
    let balls = &state.field.balls;
    assert_eq!(balls.len(), 200);
    assert!(
        balls[1..]
            .iter()
            .all(|it| it.held.is_none() && it.position.present.x == 210.0 && it.direction.y < 0.0)
    );
    assert!(
        balls.iter().any(|it| it.direction.x < -0.5) && balls.iter().any(|it| it.direction.x > 0.5)
    );
}

#[test]
fn in_a_gold_shower_a_brick_without_a_bonus_drops_1000_points() {
    let mut state = with_bonuses(".rr\nbonuses:\n.\n..f", &["gold"]);
    state.hit([1, 1]);
    state.hit([2, 1]);
    let names = state
        .field
        .capsules
        .iter()
        .map(|it| &state.field.capsule_table[it.kind].0.name);
    assert_eq!(Vec::from_iter(names), ["1000", "freeze"]);
}

#[test]
fn a_sticky_bat_lets_go_when_its_time_ends() {
    let mut state = with_bonuses("", &["sticky"]);
    state.launch(220.0, 300.0, 90.0);
    let ticks = state.hold_until(Input::NONE, |event| matches!(event, Event::Served { .. }));
    assert_eq!((ticks, state.ball_degrees()), (20 * SECOND, -68.0));
}

#[test]
fn the_floor_holds_for_one_second_more_than_its_time() {
    for (wait, is_saved) in [(10 * SECOND + SECOND / 2, true), (11 * SECOND, false)] {
        let mut state = with_bonuses("", &["floor"]);
        state.hold(Input::NONE, wait);
        state.launch(50.0, 320.0, 90.0);
        state.hold(Input::NONE, SECOND / 2);
        assert_eq!(state.score.spare_lives == 4, is_saved);
    }
}

#[test]
fn a_frozen_bat_stands_still_for_a_second() {
    let mut state = with_bonuses("", &["freeze"]);
    let xs = [SECOND - 2, 2].map(|ticks| {
        state.hold(mouse_at(115.0), ticks);
        state.field.bats[0].x()
    });
    assert_eq!(xs, [210.0, 100.0]);
}

#[test]
fn the_laser_fires_from_the_middle_every_150_ms_and_a_shot_on_a_seam_hits_two_bricks() {
    let mut state = with_bonuses("......AA", &["laser"]);
    state.field.bats[0].was_firing = true;
    let events = state.hold(FIRE, 54);
    assert_eq!(
        (
            count(&events, |it| matches!(it, Event::Fired { .. })),
            state.field.bolts.len()
        ),
        (3, 3)
    );
    let ticks = 54
        + state.hold_until(Input::NONE, |event| {
            matches!(event, Event::BrickCracked(..))
        });
    assert!(ticks.abs_diff(380 * SECOND / 200) <= 1, "{ticks}");
    assert_eq!([6, 7].map(|x| state.hits_left([x, 1])), [2, 2]);
}

#[test]
fn the_speed_rises_in_play_but_waits_through_rush_and_calm() {
    let mut state = lbreakout_state("");
    let mut speed_after = |name, seconds| {
        state.apply_capsule(name);
        for _ in 0..seconds * SECOND {
            state.launch(200.0, 200.0, 90.0);
            state.field.balls[0].ticks_without_progress = 0;
            state.hold(Input::NONE, 1);
        }
        (state.field.powers.speed(&state.field.tuning) / 0.75).round()
    };
    let speeds = [
        ("200", 18),
        ("rush", 10),
        ("calm", 10),
        ("cancel", 0),
        ("200", 300),
    ];
    assert_eq!(
        speeds.map(|(name, seconds)| speed_after(name, seconds)),
        [286.0, 430.0, 270.0, 286.0, 430.0]
    );
}

#[test]
fn the_joker_takes_every_capsule_and_the_good_ones_and_time_act_twice() {
    let mut state = with_bonuses("", &["floor"]);
    for name in [
        "500", "grow", "time", "shrink", "dark", "joker", "cancel", "random",
    ] {
        state.drop_capsule(name, 30.0, 30.0);
    }
    state.apply_capsule("joker");
    assert!(state.field.capsules.is_empty() && !state.field.powers.has(Effect::Dark));
    assert_eq!(
        (
            state.score.points,
            state.field.powers.bat_size,
            seconds_left(&state, Effect::Floor)
        ),
        (1000, 3, 24.0)
    );
}

#[test]
fn random_is_each_of_the_other_28_evenly_and_as_a_joker_it_does_nothing() {
    let mut state = lbreakout_state("");
    let (random, mut counts) = (state.capsule_kind("random"), [0; 29]);
    state.drop_capsule("500", 30.0, 30.0);
    for _ in 0..28 * 200 {
        let mut events = Vec::new();
        state.field.catch(0, random, &mut state.random, &mut events);
        let [_, Event::CapsuleCaught { kind, .. }] = events[..] else {
            panic!("{events:?}");
        };
        counts[kind] += 1;
    }
    assert_eq!(
        (
            std::mem::replace(&mut counts[random], 200),
            state.field.capsules.len()
        ),
        (0, 1)
    );
    assert!(
        counts.iter().all(|count| (150..250).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_ghost_bat_that_stands_still_drops_its_ball_and_touches_nothing() {
    for (is_moving, spares, points) in [(false, 3, 0), (true, 4, 500)] {
        let mut state = with_bonuses("", &["ghost"]);
        let served = state.hold_until(Input::NONE, |event| matches!(event, Event::Served { .. }));
        assert_eq!(served, SECOND / 5);
        state.launch(210.0, 290.0, 90.0);
        state.drop_capsule("500", 210.0, 305.0);
        for tick in 0..SECOND / 2 {
            state.hold(
                mouse_at(225.0 + (tick % 2 * u32::from(is_moving)) as f32),
                1,
            );
        }
        assert_eq!(
            (state.score.spare_lives, state.score.points),
            (spares, points)
        );
    }
}

#[test]
fn an_explosive_ball_makes_a_bomb_of_any_brick_and_a_sprout_then_does_not_grow() {
    let mut state = with_bonuses(".\n..AAA\n...!", &["blast"]);
    state.hit([3, 3]);
    state.hold(Input::NONE, SECOND);
    assert_eq!(state.field.bricks.required_left(), 1);
}

#[test]
fn each_magnet_draws_only_its_own_kind_of_capsule() {
    for (magnet, moved) in [("attract", [37.5, 0.0, 0.0]), ("lure", [0.0, 37.5, 0.0])] {
        let mut state = with_bonuses("", &[magnet]);
        for name in ["500", "freeze", "time"] {
            state.drop_capsule(name, 30.0, 30.0);
        }
        state.hold(Input::NONE, SECOND);
        let xs = state
            .field
            .capsules
            .iter()
            .map(|it| it.position.present.x - 30.0);
        assert_eq!(Vec::from_iter(xs), moved);
    }
}

#[test]
fn two_in_five_of_a_weak_balls_hits_do_no_damage() {
    let mut state = with_bonuses("brick T: stone, hits 99\n..TTTTTTTT", &["weak"]);
    let damaged = (0..800).filter(|turn| {
        let events = state.hit([2 + turn % 8, 1]);
        matches!(events[..], [Event::BrickCracked(..)])
    });
    assert!((440..520).contains(&damaged.count()));
}
