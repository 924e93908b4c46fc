//! Tests of the owl, the fox and the snake.

use super::*;
use crate::game::forage::nights::fox::FoxPhase;
use crate::game::forage::nights::snake::SnakePhase;

/// Returns a night at the moment when its snake rears at the chinchilla.
fn snake_rearing(field: Field) -> State {
    let mut state = start(bare_rules(field, Weather::Clear, Some(Species::Snake)));
    state.night.terrain.features.clear();
    state.wait_for(HunterEvent::Warned);
    state
}

#[test]
fn each_hunter_warns_for_over_half_a_second_before_it_hits_a_player_who_stands_still() {
    for species in [Species::Owl, Species::Fox, Species::Snake] {
        let mut state = hunted_by(species);
        state.wait_for(HunterEvent::Warned);
        assert_eq!(state.hearts, state.max_hearts(), "{species:?}");
        assert!(state.hold_until(STILL, is_hurt) > 0.6, "{species:?}");
        assert!(state.events.contains(&Event::Hurt(Harm::Hunter(species))));
        assert_eq!(state.hearts, state.max_hearts() - 1);
    }
}

#[test]
fn a_hit_ends_the_streak_and_the_next_two_seconds_are_safe() {
    let mut state = snake_rearing(Field::Clearing);
    state.eat_one(Kind::Plain);
    state.hold_until(STILL, is_hurt);
    assert_eq!(state.night.streak, 0);
    for _ in 0..ticks(1.95) {
        state.put_hero(state.night.hunters.snakes[0].head.present);
        assert!(!state.hold(STILL, TICK).iter().any(is_hurt));
    }
}

#[test]
fn a_step_aside_dodges_the_owl_and_a_leap_does_not() {
    let dive = |evade: fn(Vec2) -> Input| {
        let mut state = hunted_by(Species::Owl);
        state.wait_for(HunterEvent::Attacked);
        while state.night.hunters.owls[0]
            .position
            .present
            .distance(state.hero_at())
            > 130.0
        {
            state.tick(STILL);
        }
        let mut events = state.hold(evade(state.night.hunters.owls[0].direction), 0.2);
        events.extend(state.hold(STILL, 0.5));
        (
            events.iter().any(is_hurt),
            has_stunt(&events, Stunt::NearMiss),
        )
    };
    assert_eq!(
        dive(|path| Input::from_direction(path.perp())),
        (false, true)
    );
    assert_eq!(dive(|_| LEAP), (true, false));
}

#[test]
fn the_fox_marks_the_place_that_the_chinchilla_is_running_to_and_lands_there() {
    let mut state = hunted_by(Species::Fox);
    state.hold(STILL, 4.6);
    state.night.hunters.foxes[0].position = Interpolated::stationary(state.hero_at() - 80.0);
    state.night.hunters.foxes[0].ticks_left = 1;
    state.tick(RIGHT);
    let mark = state.night.hunters.foxes[0].target;
    assert_eq!((mark - state.hero_at()).round(), Vec2::X * 90.0);
    state.wait_for(HunterEvent::Missed);
    assert!(state.night.hunters.foxes[0].position.present.distance(mark) < 0.01);
}

#[test]
fn a_leap_as_the_fox_lands_clears_it_and_the_fox_is_then_harmless_for_a_moment() {
    let mut state = hunted_by(Species::Fox);
    state.wait_for(HunterEvent::Attacked);
    state.hold(STILL, 0.2);
    let events = state.hold(LEAP, 1.0);
    assert!(has_stunt(&events, Stunt::Vault) && !events.iter().any(is_hurt));
    assert_eq!(
        state.night.hunters.foxes[0].position.present,
        state.hero_at()
    );
}

#[test]
fn a_fox_that_gets_up_beside_the_chinchilla_warns_again_before_it_can_hurt() {
    let mut state = hunted_by(Species::Fox);
    state.wait_for(HunterEvent::Attacked);
    state.put_hero(state.hero_at() + Vec2::Y * 60.0);
    assert!(state.wait_for(HunterEvent::Warned) < 1.5);
    assert_eq!(state.hearts, state.max_hearts());
}

#[test]
fn a_fox_that_lands_on_ice_is_stunned() {
    let phase_after_landing = |field| {
        let mut state = start(bare_rules(field, Weather::Clear, Some(Species::Fox)));
        state.wait_for(HunterEvent::Struck);
        state.night.hunters.foxes[0].phase
    };
    assert_eq!(
        [Field::Clearing, Field::Tarn].map(phase_after_landing),
        [FoxPhase::Recovering, FoxPhase::Stunned]
    );
}

#[test]
fn the_snake_swallows_almonds_and_grows() {
    let mut state = hunted_by(Species::Snake);
    state.wait_for(HunterEvent::Arrived);
    let snake = state.night.hunters.snakes[0].clone();
    state.put_almond(Kind::Plain, snake.head.present + snake.direction * 100.0);
    state.wait_for(HunterEvent::Swallowed);
    state.hold(STILL, 0.5);
    assert!(state.night.almonds.is_empty());
    assert_eq!(
        state.night.hunters.snakes[0].trail.len(),
        snake.trail.len() + 2
    );
}

#[test]
fn running_into_the_snakes_body_hurts_and_leaping_over_it_scores() {
    let cross = |jump| {
        let mut state = snake_rearing(Field::Clearing);
        let trail = &state.night.hunters.snakes[0].trail;
        let (middle, across) = (trail[12], (trail[11] - trail[13]).normalize().perp());
        state.put_hero(middle - across * 45.0);
        let events = state.hold(
            Input {
                jump,
                ..Input::from_direction(across)
            },
            0.45,
        );
        (events.iter().any(is_hurt), has_stunt(&events, Stunt::Vault))
    };
    assert_eq!([false, true].map(cross), [(true, false), (false, true)]);
}

#[test]
fn a_snake_that_darts_into_a_boulder_is_stunned() {
    let mut state = snake_rearing(Field::Boulders);
    let head = state.night.hunters.snakes[0].head.present;
    state
        .night
        .terrain
        .features
        .push(head.midpoint(state.hero_at()));
    state.wait_for(HunterEvent::Crashed);
    assert_eq!(state.night.hunters.snakes[0].phase, SnakePhase::Stunned);
    assert_eq!(state.hearts, state.max_hearts());
}

#[test]
fn an_almond_beside_a_hunter_scores_double() {
    let mut state = snake_rearing(Field::Clearing);
    assert_eq!(state.eat_one(Kind::Plain), 10);
    let snake = &state.night.hunters.snakes[0];
    state.put_hero(snake.head.present + snake.direction * 40.0);
    assert_eq!(state.eat_one(Kind::Plain), 20);
}
