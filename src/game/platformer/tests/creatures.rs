//! Tests of the Platformer's puffers, clams and angler.

use super::super::creatures::{angler, puffer};
use super::*;

const ARENA: &str = "\
    ...................... ...................... ...................... ...................... \
    ...................... ..............A....... ...................... EK.P..................";

fn angler_phase(state: &State) -> Option<angler::Phase> {
    Some(state.creatures.angler.as_ref()?.phase)
}

#[test]
fn a_puffer_hurts_a_hero_that_runs_at_it_and_not_one_that_waits_until_it_is_tired() {
    let mut state = side_view("P......O......E");
    state.hold("R", 3 * SECOND);
    assert_eq!(state.hearts, 2);

    let mut state = side_view("P......O......E");
    let is_in = |phase| move |state: &State| state.creatures.puffers[0].phase == phase;
    state.hold_until("R", is_in(puffer::Phase::Swelling));
    state.hold_until("", is_in(puffer::Phase::Tired));
    state.hold("R", 3 * SECOND);
    assert_eq!((state.hearts, state.outcome), (3, Outcome::Won));
}

#[test]
fn a_bomb_makes_a_calm_puffer_swell_and_pops_a_tired_one() {
    let mut state = side_view("P......O......E");
    state.hold("F", SECOND);
    assert_eq!(state.creatures.puffers[0].phase, puffer::Phase::Puffed);
    state.hold("F", 2 * SECOND);
    assert_eq!((state.creatures.puffers.len(), state.score), (0, 200));
}

#[test]
fn a_clam_spits_at_a_steady_beat_and_a_wall_stops_its_pearls() {
    let mut state = side_view("P..1.....<E");
    let events = state.hold("", 6 * SECOND);
    let pearls = events
        .iter()
        .filter(|event| matches!(event, Event::PearlSpat(_)));
    assert_eq!((pearls.count(), state.hearts), (3, 3));
    let mut state = side_view("P........<E");
    state.hold("", 2 * SECOND);
    assert_eq!(state.hearts, 2);
}

#[test]
fn a_clam_can_be_bombed_only_while_it_is_open() {
    for (delay, survives) in [(130, true), (0, false)] {
        let mut state = side_view("....... 1<.P..E");
        state.hold("", delay);
        state.hold("LF", 1);
        state.hold("", 40);
        assert_eq!(state.creatures.clams.len(), usize::from(survives));
    }
}

#[test]
fn the_angler_is_hurt_only_while_stunned_and_guards_the_chest() {
    let mut state = side_view(ARENA);
    state.hold("R", 8);
    state.invulnerable_ticks = u32::MAX;
    assert!(!state.is_chest_open());
    for health in (1..=6).rev() {
        state.hold_until("F", |state| {
            angler_phase(state) == Some(angler::Phase::Stunned)
        });
        let angler = state.creatures.angler.as_ref().unwrap();
        assert_eq!(angler.health, health);
        let is_right = angler.position.present.x > state.position.present.x;
        let names = if is_right { "RF" } else { "LF" };
        state.hold_until(names, |state| {
            angler_phase(state) != Some(angler::Phase::Stunned)
        });
    }
    assert!(state.is_chest_open());
    assert_eq!(state.score, 5000);
}

#[test]
fn a_hero_that_faints_meets_a_sleeping_unhurt_angler() {
    let mut state = side_view(ARENA);
    state.hold_until("L", |state| state.checkpoint.is_some());
    state.hold_until("R", |state| state.fight().is_some());
    state.creatures.angler.as_mut().unwrap().health = 2;
    state.hold_until("", |state| state.events.contains(&Event::Respawned));
    let angler = state.creatures.angler.as_ref().unwrap();
    assert_eq!((angler.health, angler.phase), (6, angler::Phase::Asleep));
}

#[test]
fn a_peaceful_round_has_no_creatures() {
    let peaceful = Setup {
        is_peaceful: true,
        ..setup(&ARENA.replace("P...", "PO.<"), true)
    };
    let state = State::new(&peaceful, 1);
    assert!(state.is_chest_open());
    assert!(state.creatures.puffers.is_empty() && state.creatures.clams.is_empty());
}
