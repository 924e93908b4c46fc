use glam::Vec2;

use super::owl::Phase;
use super::play::{Event, Golden};
use super::tuning::{CELL, CHINCHILLA, FUR, MIDDLE};
use super::*;
use crate::game::ticks;
use crate::scene::{Rect, TICKS_PER_SECOND as SECOND, colour};
use crate::testing::lines_of;

const FAR: Vec2 = Vec2::splat(1e4);

/// With the chinchilla in the middle and no almond in its way.
fn bare(rules: Rules) -> Play {
    let mut play = Play::new(rules, 1);
    play.chinchilla = Moving::resting(MIDDLE);
    play.almonds.fill(FAR);
    play
}

fn owlless() -> Play {
    let mut rules = Rules::OWL_NIGHT;
    rules.night.as_mut().unwrap().owls.arrivals = [1e3; 2];
    bare(rules)
}

fn hold(play: &mut Play, input: Input, ticks: u32) {
    (0..ticks).for_each(|_| play.tick(input));
}

/// Puts an almond in the chinchilla's mouth, and gives the points that it makes.
fn feed(play: &mut Play) -> u32 {
    let before = play.score;
    play.almonds[0] = play.chinchilla.present;
    play.tick(Input::NONE);
    play.score - before
}

fn to_the_end(play: &mut Play, mut player: impl FnMut(&Play) -> Input) -> u32 {
    let mut count = 0;
    while play.outcome == Outcome::Unfinished {
        play.tick(player(play));
        count += 1;
    }
    count
}

#[test]
fn a_classic_round_lasts_twenty_seconds_and_is_lost_only_with_nothing_eaten() {
    let mut play = Play::new(Rules::CLASSIC, 3);
    assert_eq!(to_the_end(&mut play, |_| Input::NONE), 20 * SECOND);
    assert_eq!((play.outcome, play.score), (Outcome::Lost, 0));
    let mut play = Play::new(Rules::CLASSIC, 3);
    assert_eq!(to_the_end(&mut play, bot::input), 20 * SECOND);
    assert_eq!(play.outcome, Outcome::Won);
}

#[test]
fn the_chinchilla_runs_ten_cells_a_second_and_no_faster_on_a_diagonal() {
    let covered = |input| {
        let mut play = bare(Rules::CLASSIC);
        hold(&mut play, input, SECOND / 2);
        (play.chinchilla.present.distance(MIDDLE) / CELL * 100.0).round() / 100.0
    };
    let pointing = Input {
        pointer: Some(FAR),
        ..Input::NONE
    };
    let inputs = [Vec2::X, Vec2::NEG_ONE, Vec2::Y / 2.0].map(Input::along);
    assert_eq!(
        (inputs.map(covered), covered(pointing)),
        ([5.0, 5.0, 2.5], 5.0)
    );
}

#[test]
fn the_chinchilla_stops_at_the_pointer_and_at_the_edge_of_the_field() {
    let mut play = bare(Rules::CLASSIC);
    let pointer = Some(MIDDLE + 30.0);
    hold(
        &mut play,
        Input {
            pointer,
            ..Input::NONE
        },
        SECOND,
    );
    assert_eq!(Some(play.chinchilla.present), pointer);
    let field = play.rules.field();
    for (way, corner) in [(Vec2::ONE, field.max), (Vec2::NEG_ONE, field.min)] {
        hold(&mut play, Input::along(way), 4 * SECOND);
        assert_eq!(play.chinchilla.present + way * CHINCHILLA / 2.0, corner);
        assert!(
            play.mouthful().contains(corner - way * CELL / 2.0),
            "a corner cell is in reach"
        );
    }
}

#[test]
fn a_touch_eats_and_then_all_five_almonds_move() {
    let mut play = bare(Rules::CLASSIC);
    play.almonds[2] = MIDDLE + (FUR + CELL) / 2.0 + Vec2::new(0.5, -0.5);
    play.tick(Input::NONE);
    assert_eq!(play.score, 0);
    play.tick(Input::along(Vec2::X));
    assert_eq!((play.score, play.almonds.len()), (1, 5));
    assert!(!play.almonds.contains(&FAR));
}

#[test]
fn almonds_appear_on_distinct_cells_of_the_field_well_away_from_the_chinchilla() {
    for (rules, seed) in (0..20).flat_map(|seed| [(Rules::CLASSIC, seed), (Rules::OWL_NIGHT, seed)])
    {
        let mut play = Play::new(rules, seed);
        while play.outcome == Outcome::Unfinished {
            let fur = Rect::around(play.chinchilla.present, FUR);
            for event in &play.events {
                let &Event::Appeared { at, .. } = event else {
                    continue;
                };
                assert!(fur.distance_to(at) >= 3.0 * CELL && rules.field().contains(at));
                assert_eq!((at - rules.field().min) % CELL, Vec2::splat(CELL / 2.0));
                let all = play
                    .almonds
                    .iter()
                    .chain(play.golden.as_ref().map(|one| &one.at));
                assert_eq!(all.filter(|&&other| other == at).count(), 1);
            }
            assert_eq!(play.almonds.len(), usize::from(rules.almonds));
            play.tick(bot::input(&play));
        }
    }
}

#[test]
fn at_night_only_the_eaten_almond_moves_and_every_fifth_in_a_streak_raises_the_multiplier() {
    let mut play = owlless();
    let points: Vec<_> = (0..26).map(|_| feed(&mut play)).step_by(5).collect();
    assert_eq!(points, [10, 20, 30, 40, 50, 50]);
    let mut play = owlless();
    feed(&mut play);
    assert_eq!(play.almonds.iter().filter(|&&at| at == FAR).count(), 5);
}

#[test]
fn a_streak_is_lost_by_dawdling() {
    let mut play = owlless();
    (0..5).for_each(|_| _ = feed(&mut play));
    let window = ticks(play.rules.night.unwrap().streak_window);
    hold(&mut play, Input::NONE, window - 2);
    assert_eq!(feed(&mut play), 20);
    hold(&mut play, Input::NONE, window);
    assert_eq!(play.events, [Event::StreakLost]);
    assert_eq!(feed(&mut play), 10);
}

#[test]
fn a_golden_almond_comes_after_six_and_adds_five_seconds_or_vanishes() {
    let mut play = owlless();
    let has_come = (0..6).map(|_| feed(&mut play) > 0 && play.golden.is_some());
    assert_eq!(
        has_come.collect::<Vec<_>>(),
        [false, false, false, false, false, true]
    );
    hold(&mut play, Input::NONE, 4 * SECOND);
    assert_eq!(play.golden, None);

    play.golden = Some(Golden {
        at: MIDDLE,
        ticks_left: 9,
    });
    let before = play.ticks_left;
    play.tick(Input::NONE);
    assert_eq!(
        (play.ticks_left, play.golden),
        (before - 1 + 5 * SECOND, None)
    );
}

#[test]
fn the_owl_warns_before_each_dive_and_catches_who_stands_still_in_three() {
    let (mut play, mut warned, mut hearts) = (bare(Rules::OWL_NIGHT), 0, Vec::new());
    to_the_end(&mut play, |play| {
        warned += u32::from(play.owls.iter().any(|owl| owl.phase == Phase::Warning));
        if play.events.contains(&Event::Hurt) {
            hearts.push((play.hearts, std::mem::take(&mut warned) > SECOND / 3));
        }
        Input::NONE
    });
    assert_eq!(hearts, [(2, true), (1, true)]);
    assert!(play.outcome == Outcome::Lost && play.hearts == 0 && play.ticks_left > 0);
}

#[test]
fn a_step_aside_after_the_warning_dodges_the_owl_and_scores() {
    let mut play = bare(Rules::OWL_NIGHT);
    while play.owls.iter().all(|owl| owl.phase != Phase::Diving) {
        play.tick(Input::NONE);
    }
    let aside = Input::along(play.owls[0].way.perp());
    hold(&mut play, aside, SECOND / 5);
    hold(&mut play, Input::NONE, SECOND);
    assert_eq!((play.hearts, play.score), (3, 5));
}

#[test]
fn a_careful_player_outlasts_the_owls_more_often_than_a_careless_one() {
    let wins = |is_careful: bool| {
        let rounds = (0..20).map(|seed| {
            let mut play = Play::new(Rules::OWL_NIGHT, seed);
            while play.outcome == Outcome::Unfinished {
                let unseen = if is_careful {
                    Vec::new()
                } else {
                    std::mem::take(&mut play.owls)
                };
                let input = bot::input(&play);
                play.owls.extend(unseen);
                play.tick(input);
            }
            play.outcome
        });
        rounds.filter(|&outcome| outcome == Outcome::Won).count()
    };
    let (careful, careless) = (wins(true), wins(false));
    assert!(careful >= 17 && careless <= 10, "{careful} {careless}");
}

#[test]
fn the_footer_shows_the_score_and_the_seconds_left() {
    let mut game = Forage::new(Rules::CLASSIC, 0, &Art::stock());
    (0..3 * SECOND).for_each(|_| game.tick(game.bot_input(), &mut Vec::new()));
    let lines = lines_of(&game.scene(Comfort::ALL_ON).hud).into_iter();
    let lines: Vec<_> = lines.map(|(text, _)| text).collect();
    assert_eq!(lines, [game.play.score.to_string(), "17".into()]);
}

#[test]
fn a_strike_shakes_and_flashes_only_where_that_is_switched_on() {
    let mut game = Forage::new(Rules::OWL_NIGHT, 0, &Art::stock());
    while game.play.hearts == 3 {
        game.tick(Input::NONE, &mut Vec::new());
    }
    let seen = |shake, flashes| {
        let Scene {
            world: World::Flat(world),
            hud,
            ..
        } = game.scene(Comfort {
            shake,
            flashes,
            ..Comfort::ALL_ON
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
