//! Tests of the Platformer's walkers, ghosts, bombs and hearts.

use super::super::ghost::Phase;
use super::*;
use crate::scene::Rect;

/// A cave with a coin next to the start, and a sleeping ghost seven tiles beyond it.
const LAIR: &str = "E................ ................. ................. ....PC......~....";

fn walkers_in(state: &State, area: Rect) -> Vec<Vec2> {
    let mut all = Vec::new();
    (state.walkers).for_each_in(area, state.ticks, |one| all.push(one.position.present));
    all
}

fn walkers(state: &State) -> Vec<Vec2> {
    walkers_in(state, Rect::new(0.0, 0.0, 99.0, 99.0))
}

/// Returns the minimum and maximum position that any walker reaches in ten seconds.
fn patrol_bounds(mut state: State) -> [Vec2; 2] {
    let places = (0..10 * SECOND).flat_map(|_| {
        state.hold("", 1);
        walkers(&state)
    });
    places.fold([Vec2::MAX, Vec2::MIN], |[min, max], at| {
        [min.min(at), max.max(at)]
    })
}

fn ghost_phase(state: &State) -> Option<Phase> {
    state.ghosts.awake.first().map(|ghost| ghost.phase)
}

fn with_chasing_ghost() -> State {
    let mut state = side_view(LAIR);
    state.hold("R", 16);
    state.hold_until("", |state| ghost_phase(state) == Some(Phase::Chasing));
    state
}

#[test]
fn a_walker_drops_to_its_floor_and_turns_at_an_edge_and_at_a_wall() {
    let state = side_view("E...x.. ....... ......1 P.11111");
    assert_eq!(
        patrol_bounds(state),
        [Vec2::new(2.5, 2.75), Vec2::new(5.5, 2.75)]
    );
}

#[test]
fn from_above_a_walker_paces_the_longer_of_its_row_and_its_column() {
    assert_eq!(
        patrol_bounds(top_down("P1.1 E1N. 11.1 11.1")),
        [Vec2::new(2.5, 0.5), Vec2::new(2.5, 3.5)]
    );
    assert_eq!(patrol_bounds(top_down("PE1N")), [Vec2::new(3.5, 0.5); 2]);
}

#[test]
fn each_walker_of_a_crowd_is_found_once_and_just_where_it_is() {
    let mut state = top_down("xx..x.xxx...x1x 111111P1111111E");
    for _ in 0..20 * SECOND {
        state.hold("", 1);
        let cells = (0..15u8).map(|x| Rect::new(x.into(), 0.0, 1.0, 2.0));
        let piecemeal = cells.flat_map(|cell| walkers_in(&state, cell));
        assert_eq!((piecemeal.count(), walkers(&state).len()), (8, 8));
    }
}

#[test]
fn a_hit_costs_a_heart_and_gives_a_moment_of_safety_and_the_third_ends_the_round() {
    let mut state = side_view("E1Px");
    let mut hits = Vec::new();
    while state.outcome == Outcome::Unfinished {
        let is_hurt = state.hold("R", 1).contains(&Event::Hurt);
        if is_hurt {
            hits.push(state.ticks);
        }
    }
    assert!(hits.len() == 3 && hits.windows(2).all(|pair| pair[1] - pair[0] >= 300));
    assert_eq!((state.outcome, state.hearts), (Outcome::Lost, 0));
}

#[test]
fn walkers_that_drop_onto_the_start_merge_and_the_hero_starts_invulnerable() {
    let mut state = side_view("xE x1 P1");
    state.hold("", 2 * SECOND);
    assert_eq!((state.hearts, walkers(&state).len()), (3, 1));
}

#[test]
fn a_bomb_kills_a_walker_but_not_through_a_wall_and_only_one_flies_at_a_time() {
    for (between, left) in [('.', 0), ('1', 1)] {
        let mut state = side_view(&format!("EP......{between}x1....."));
        let events = state.hold("F", 50);
        assert_eq!(events, [Event::BombThrown]);
        assert!(
            state
                .hold("", SECOND)
                .iter()
                .any(|one| matches!(one, Event::BombExploded(_)))
        );
        assert_eq!(walkers(&state).len(), left);
    }
}

#[test]
fn from_above_a_bomb_flies_the_way_that_the_hero_faces() {
    let mut state = top_down("PE .1 .1 .1 x1");
    state.hold("D", 1);
    state.hold("F", SECOND);
    assert!(walkers(&state).is_empty());
}

#[test]
fn dashing_onto_a_walker_kills_it_but_falling_onto_it_hurts() {
    for (names, hearts, left) in [("D", 3, 0), ("", 2, 1)] {
        let mut state = side_view("PE .1 .1 x1");
        state.invulnerable_ticks = 0;
        state.hold(names, SECOND);
        assert_eq!((state.hearts, walkers(&state).len()), (hearts, left));
    }
}

#[test]
fn a_ghost_sleeps_until_the_first_coin_and_then_comes_through_walls() {
    let mut state = side_view("EPC11111~");
    state.hold("", 10 * SECOND);
    assert!(state.ghosts.awake.is_empty());
    let events = state.hold("R", 5 * SECOND);
    let warning = events
        .iter()
        .position(|one| matches!(one, Event::GhostPhase(Phase::WindingUp, _)));
    assert!(warning.is_some() && warning < events.iter().position(|one| *one == Event::Hurt));
}

#[test]
fn a_ghost_dodges_a_distant_throw_and_dies_after_three_close_ones() {
    let mut state = with_chasing_ghost();
    state.hold("F", 1);
    state.hold_until("", |state| ghost_phase(state) == Some(Phase::Dodging));
    state.hold_until("", |state| state.bomb.is_none());
    assert_eq!(state.ghosts.awake[0].hits_left, 3);
    for left in [2, 1, 0] {
        state.hold_until("", |state| ghost_phase(state) == Some(Phase::WindingUp));
        state.hold("F", 1);
        state.hold_until("", |state| state.bomb.is_none());
        assert_eq!(
            state
                .ghosts
                .awake
                .first()
                .map_or(0, |ghost| ghost.hits_left),
            left
        );
    }
    assert_eq!((state.hearts, state.score), (3, 100 + 300));
}

#[test]
fn a_ghost_in_mid_attack_cannot_dodge_even_a_bomb_from_afar() {
    let mut state = with_chasing_ghost();
    state.hold_until("", |state| ghost_phase(state) == Some(Phase::WindingUp));
    let at = state.ghosts.awake[0].position.present;
    let mut bomb = bomb::Bomb::new(at - Vec2::X * 9.0, Vec2::X);
    bomb.position.advance(at - Vec2::X * 2.0);
    state.bomb = Some(bomb);
    state.hold_until("", |state| state.bomb.is_none());
    assert_eq!(state.ghosts.awake[0].hits_left, 2);
}

#[test]
fn coins_spawn_ghosts_only_in_maps_without_enemies_and_at_most_three_at_once() {
    for (end, most) in [("", 3), ("1x", 0)] {
        let mut state = side_view(&format!("E1PCCCCCCCC{end}"));
        state.invulnerable_ticks = u32::MAX;
        state.hold("R", 60 * SECOND);
        assert_eq!(state.ghosts.awake.len(), most);
    }
}

#[test]
fn a_ghost_that_is_left_behind_goes_back_to_its_lair() {
    let mut state = side_view(&format!("E~PC{}", ".".repeat(60)));
    state.hold_until("R", |state| !state.ghosts.awake.is_empty());
    state.hold_until("R", |state| state.ghosts.awake.is_empty());
    assert!(state.ghosts.sleeps_at([1, 0].into()));
}

#[test]
fn a_peaceful_round_has_no_enemy_of_any_kind() {
    for rows in ["E1PCC", "E1PCx~"] {
        let mut state = State::new(
            &Setup {
                is_peaceful: true,
                ..setup(rows, true)
            },
            1,
        );
        state.hold("R", 20 * SECOND);
        assert!(state.hearts == 3 && state.ghosts.awake.is_empty() && walkers(&state).is_empty());
    }
}
