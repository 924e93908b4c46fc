//! Tests of Forage's rules, owls, HUD and screen effects.

use glam::Vec2;

use super::owl::Phase;
use super::state::{Event, GoldenAlmond};
use super::tuning::{CELL, CHINCHILLA_SIZE, FIELD_CENTRE, HITBOX_SIZE};
use super::*;
use crate::game::ticks;
use crate::scene::{Interpolated, Rect, TICKS_PER_SECOND as SECOND, colour};
use crate::testing::lines_of;

/// A position far outside the field.
const FAR: Vec2 = Vec2::splat(1e4);

/// Returns a round with the chinchilla in the centre and no almond within reach.
fn empty_field(rules: Rules) -> State {
    let mut state = State::new(rules, 1);
    state.chinchilla = Interpolated::stationary(FIELD_CENTRE);
    state.almonds.fill(FAR);
    state
}

fn night_without_owls() -> State {
    let mut rules = Rules::OWL_NIGHT;
    rules.night.as_mut().unwrap().owls.arrivals = [1e3; 2];
    empty_field(rules)
}

fn hold(state: &mut State, input: Input, ticks: u32) {
    for _ in 0..ticks {
        state.tick(input);
    }
}

/// Puts an almond on the chinchilla, ticks once, and returns the points scored.
fn feed(state: &mut State) -> u32 {
    let before = state.score;
    state.almonds[0] = state.chinchilla.present;
    state.tick(Input::NONE);
    state.score - before
}

/// Plays the round to its end with inputs from `player`, and returns the ticks that it took.
fn play_to_end(state: &mut State, mut player: impl FnMut(&State) -> Input) -> u32 {
    let mut count = 0;
    while state.outcome == Outcome::Unfinished {
        state.tick(player(state));
        count += 1;
    }
    count
}

#[test]
fn a_classic_round_lasts_twenty_seconds_and_is_lost_only_with_nothing_eaten() {
    let mut state = State::new(Rules::CLASSIC, 3);
    assert_eq!(play_to_end(&mut state, |_| Input::NONE), 20 * SECOND);
    assert_eq!((state.outcome, state.score), (Outcome::Lost, 0));
    let mut state = State::new(Rules::CLASSIC, 3);
    assert_eq!(play_to_end(&mut state, bot::input), 20 * SECOND);
    assert_eq!(state.outcome, Outcome::Won);
}

#[test]
fn the_chinchilla_runs_ten_cells_a_second_and_no_faster_on_a_diagonal() {
    let covered = |input| {
        let mut state = empty_field(Rules::CLASSIC);
        hold(&mut state, input, SECOND / 2);
        (state.chinchilla.present.distance(FIELD_CENTRE) / CELL * 100.0).round() / 100.0
    };
    let pointing = Input {
        pointer: Some(FAR),
        ..Input::NONE
    };
    let inputs = [Vec2::X, Vec2::NEG_ONE, Vec2::Y / 2.0].map(Input::from_direction);
    assert_eq!(
        (inputs.map(covered), covered(pointing)),
        ([5.0, 5.0, 2.5], 5.0)
    );
}

#[test]
fn the_chinchilla_stops_at_the_pointer_and_at_the_edge_of_the_field() {
    let mut state = empty_field(Rules::CLASSIC);
    let pointer = Some(FIELD_CENTRE + 30.0);
    hold(
        &mut state,
        Input {
            pointer,
            ..Input::NONE
        },
        SECOND,
    );
    assert_eq!(Some(state.chinchilla.present), pointer);
    let field = state.rules.field();
    for (direction, corner) in [(Vec2::ONE, field.max), (Vec2::NEG_ONE, field.min)] {
        hold(&mut state, Input::from_direction(direction), 4 * SECOND);
        assert_eq!(
            state.chinchilla.present + direction * CHINCHILLA_SIZE / 2.0,
            corner
        );
        assert!(
            state
                .pickup_area()
                .contains(corner - direction * CELL / 2.0),
            "a corner cell is in reach"
        );
    }
}

#[test]
fn in_classic_touching_an_almond_eats_it_and_all_five_respawn() {
    let mut state = empty_field(Rules::CLASSIC);
    state.almonds[2] = FIELD_CENTRE + (HITBOX_SIZE + CELL) / 2.0 + Vec2::new(0.5, -0.5);
    state.tick(Input::NONE);
    assert_eq!(state.score, 0);
    state.tick(Input::from_direction(Vec2::X));
    assert_eq!((state.score, state.almonds.len()), (1, 5));
    assert!(!state.almonds.contains(&FAR));
}

#[test]
fn almonds_appear_on_distinct_cells_of_the_field_well_away_from_the_chinchilla() {
    for (rules, seed) in (0..20).flat_map(|seed| [(Rules::CLASSIC, seed), (Rules::OWL_NIGHT, seed)])
    {
        let mut state = State::new(rules, seed);
        while state.outcome == Outcome::Unfinished {
            let fur = Rect::around(state.chinchilla.present, HITBOX_SIZE);
            for event in &state.events {
                let &Event::Appeared { at, .. } = event else {
                    continue;
                };
                assert!(fur.distance_to(at) >= 3.0 * CELL && rules.field().contains(at));
                assert_eq!((at - rules.field().min) % CELL, Vec2::splat(CELL / 2.0));
                let all = state
                    .almonds
                    .iter()
                    .chain(state.golden.as_ref().map(|one| &one.at));
                assert_eq!(all.filter(|&&other| other == at).count(), 1);
            }
            assert_eq!(state.almonds.len(), usize::from(rules.almonds));
            state.tick(bot::input(&state));
        }
    }
}

#[test]
fn at_night_only_the_eaten_almond_moves_and_every_fifth_in_a_streak_raises_the_multiplier() {
    let mut state = night_without_owls();
    let points: Vec<_> = (0..26).map(|_| feed(&mut state)).step_by(5).collect();
    assert_eq!(points, [10, 20, 30, 40, 50, 50]);
    let mut state = night_without_owls();
    feed(&mut state);
    assert_eq!(state.almonds.iter().filter(|&&at| at == FAR).count(), 5);
}

#[test]
fn a_streak_is_lost_when_its_window_runs_out() {
    let mut state = night_without_owls();
    for _ in 0..5 {
        feed(&mut state);
    }
    let window = ticks(state.rules.night.unwrap().streak_window);
    hold(&mut state, Input::NONE, window - 2);
    assert_eq!(feed(&mut state), 20);
    hold(&mut state, Input::NONE, window);
    assert_eq!(state.events, [Event::StreakLost]);
    assert_eq!(feed(&mut state), 10);
}

#[test]
fn a_golden_almond_comes_after_six_and_adds_five_seconds_or_vanishes() {
    let mut state = night_without_owls();
    let has_come = (0..6).map(|_| feed(&mut state) > 0 && state.golden.is_some());
    assert_eq!(
        has_come.collect::<Vec<_>>(),
        [false, false, false, false, false, true]
    );
    hold(&mut state, Input::NONE, 4 * SECOND);
    assert_eq!(state.golden, None);

    state.golden = Some(GoldenAlmond {
        at: FIELD_CENTRE,
        ticks_left: 9,
    });
    let before = state.ticks_left;
    state.tick(Input::NONE);
    assert_eq!(
        (state.ticks_left, state.golden),
        (before - 1 + 5 * SECOND, None)
    );
}

#[test]
fn the_owl_warns_before_each_dive_and_three_dives_catch_a_player_who_stands_still() {
    let (mut state, mut warned, mut hearts) = (empty_field(Rules::OWL_NIGHT), 0, Vec::new());
    play_to_end(&mut state, |state| {
        warned += u32::from(state.owls.iter().any(|owl| owl.phase == Phase::Warning));
        if state.events.contains(&Event::Hurt) {
            hearts.push((state.hearts, std::mem::take(&mut warned) > SECOND / 3));
        }
        Input::NONE
    });
    assert_eq!(hearts, [(2, true), (1, true)]);
    assert!(state.outcome == Outcome::Lost && state.hearts == 0 && state.ticks_left > 0);
}

#[test]
fn with_no_damage_the_owl_strikes_but_takes_no_heart() {
    let (mut state, mut strikes) = (empty_field(Rules::OWL_NIGHT), 0);
    play_to_end(&mut state, |state| {
        strikes += u32::from(state.events.contains(&Event::Hurt));
        Input {
            no_damage: true,
            ..Input::NONE
        }
    });
    assert!(strikes > 3, "{strikes}");
    assert_eq!((state.hearts, state.ticks_left), (3, 0));
}

#[test]
fn a_step_aside_after_the_warning_dodges_the_owl_and_scores() {
    let mut state = empty_field(Rules::OWL_NIGHT);
    while state.owls.iter().all(|owl| owl.phase != Phase::Diving) {
        state.tick(Input::NONE);
    }
    let aside = Input::from_direction(state.owls[0].direction.perp());
    hold(&mut state, aside, SECOND / 5);
    hold(&mut state, Input::NONE, SECOND);
    assert_eq!((state.hearts, state.score), (3, 5));
}

#[test]
fn a_careful_player_outlasts_the_owls_more_often_than_a_careless_one() {
    let wins = |is_careful: bool| {
        let rounds = (0..20).map(|seed| {
            let mut state = State::new(Rules::OWL_NIGHT, seed);
            while state.outcome == Outcome::Unfinished {
                let unseen = if is_careful {
                    Vec::new()
                } else {
                    std::mem::take(&mut state.owls)
                };
                let input = bot::input(&state);
                state.owls.extend(unseen);
                state.tick(input);
            }
            state.outcome
        });
        rounds.filter(|&outcome| outcome == Outcome::Won).count()
    };
    let (careful, careless) = (wins(true), wins(false));
    assert!(careful >= 17 && careless <= 10, "{careful} {careless}");
}

#[test]
fn the_footer_shows_the_score_and_the_seconds_left() {
    let mut game = Forage::new(Rules::CLASSIC, 0, &SpriteLibrary::stock());
    for _ in 0..3 * SECOND {
        game.tick(game.bot_input(), &mut Vec::new());
    }
    let lines = lines_of(&game.scene(Accessibility::ALL_ON).hud).into_iter();
    let lines: Vec<_> = lines.map(|(text, _)| text).collect();
    assert_eq!(lines, [game.state.score.to_string(), "17".into()]);
}

#[test]
fn a_strike_shakes_and_flashes_only_where_that_is_switched_on() {
    let mut game = Forage::new(Rules::OWL_NIGHT, 0, &SpriteLibrary::stock());
    while game.state.hearts == 3 {
        game.tick(Input::NONE, &mut Vec::new());
    }
    let seen = |shake, flashes| {
        let Scene {
            world: World::Sprites(world),
            hud,
            ..
        } = game.scene(Accessibility {
            shake,
            flashes,
            ..Accessibility::ALL_ON
        })
        else {
            panic!("Forage is flat");
        };
        (
            world.camera.present != Vec2::ZERO,
            hud.layers[0].quads[0].tint != colour::NIGHT,
        )
    };
    assert_eq!(
        [seen(true, false), seen(false, true)],
        [(true, false), (false, true)]
    );
}
