//! Walkers, ghosts, bombs and hearts.

use super::super::ghost::Phase;
use super::*;
use crate::scene::Rect;

/// The first coin is a step away, and a ghost sleeps seven tiles on.
const LAIR: &str = "E................ ................. ................. ....PC......~....";

fn walkers_in(play: &Play, area: Rect) -> Vec<Vec2> {
    let mut all = Vec::new();
    (play.walkers).survey(area, play.ticks, |one| all.push(one.place.present));
    all
}

fn walkers(play: &Play) -> Vec<Vec2> {
    walkers_in(play, Rect::new(0.0, 0.0, 99.0, 99.0))
}

/// The corners of all the ground that the walkers cover.
fn beat(mut play: Play) -> [Vec2; 2] {
    let places = (0..10 * SECOND).flat_map(|_| {
        play.hold("", 1);
        walkers(&play)
    });
    places.fold([Vec2::MAX, Vec2::MIN], |[min, max], at| {
        [min.min(at), max.max(at)]
    })
}

fn phase(play: &Play) -> Option<Phase> {
    play.haunt.awake.first().map(|ghost| ghost.phase)
}

fn haunted() -> Play {
    let mut play = from_the_side(LAIR);
    play.hold("R", 16);
    play.hold_until("", |play| phase(play) == Some(Phase::Drifting));
    play
}

#[test]
fn a_walker_drops_to_its_floor_and_turns_at_an_edge_and_at_a_wall() {
    let play = from_the_side("E...x.. ....... ......1 P.11111");
    assert_eq!(beat(play), [Vec2::new(2.5, 2.75), Vec2::new(5.5, 2.75)]);
}

#[test]
fn from_above_a_walker_paces_the_longer_of_its_row_and_its_column() {
    assert_eq!(
        beat(from_above("P1.1 E1N. 11.1 11.1")),
        [Vec2::new(2.5, 0.5), Vec2::new(2.5, 3.5)]
    );
    assert_eq!(beat(from_above("PE1N")), [Vec2::new(3.5, 0.5); 2]);
}

#[test]
fn each_walker_of_a_crowd_is_found_once_and_just_where_it_is() {
    let mut play = from_above("xx..x.xxx...x1x 111111P1111111E");
    for _ in 0..20 * SECOND {
        play.hold("", 1);
        let cells = (0..15u8).map(|x| Rect::new(x.into(), 0.0, 1.0, 2.0));
        let piecemeal = cells.flat_map(|cell| walkers_in(&play, cell));
        assert_eq!((piecemeal.count(), walkers(&play).len()), (8, 8));
    }
}

#[test]
fn a_hit_costs_a_heart_and_gives_a_moment_of_safety_and_the_third_ends_the_round() {
    let mut play = from_the_side("E1Px");
    let mut hits = Vec::new();
    while play.outcome == Outcome::Unfinished {
        let is_hurt = play.hold("R", 1).contains(&Event::Hurt);
        hits.extend(is_hurt.then_some(play.ticks));
    }
    assert!(hits.len() == 3 && hits.windows(2).all(|pair| pair[1] - pair[0] >= 300));
    assert_eq!((play.outcome, play.hearts), (Outcome::Lost, 0));
}

#[test]
fn walkers_that_drop_onto_the_start_are_one_and_give_time_to_get_away() {
    let mut play = from_the_side("xE x1 P1");
    play.hold("", 2 * SECOND);
    assert_eq!((play.hearts, walkers(&play).len()), (3, 1));
}

#[test]
fn a_bomb_pops_a_walker_but_not_through_a_wall_and_only_one_flies() {
    for (between, left) in [('.', 0), ('1', 1)] {
        let mut play = from_the_side(&format!("EP......{between}x1....."));
        let events = play.hold("F", 50);
        assert_eq!(events, [Event::Threw]);
        assert!(
            play.hold("", SECOND)
                .iter()
                .any(|one| matches!(one, Event::Burst(_)))
        );
        assert_eq!(walkers(&play).len(), left);
    }
}

#[test]
fn from_above_a_bomb_flies_the_way_that_the_hero_faces() {
    let mut play = from_above("PE .1 .1 .1 x1");
    play.hold("D", 1);
    play.hold("F", SECOND);
    assert!(walkers(&play).is_empty());
}

#[test]
fn a_dash_squashes_a_walker_that_a_fall_is_hurt_by() {
    for (names, hearts, left) in [("D", 3, 0), ("", 2, 1)] {
        let mut play = from_the_side("PE .1 .1 x1");
        play.safe_ticks = 0;
        play.hold(names, SECOND);
        assert_eq!((play.hearts, walkers(&play).len()), (hearts, left));
    }
}

#[test]
fn a_ghost_sleeps_until_the_first_coin_and_then_comes_through_walls() {
    let mut play = from_the_side("EPC11111~");
    play.hold("", 10 * SECOND);
    assert!(play.haunt.awake.is_empty());
    let events = play.hold("R", 5 * SECOND);
    let warning = events
        .iter()
        .position(|one| matches!(one, Event::Ghost(Phase::WindingUp, _)));
    assert!(warning.is_some() && warning < events.iter().position(|one| *one == Event::Hurt));
}

#[test]
fn a_ghost_dodges_a_bomb_from_afar_and_falls_to_three_from_close_by() {
    let mut play = haunted();
    play.hold("F", 1);
    play.hold_until("", |play| phase(play) == Some(Phase::Dodging));
    play.hold_until("", |play| play.bomb.is_none());
    assert_eq!(play.haunt.awake[0].hits_left, 3);
    for left in [2, 1, 0] {
        play.hold_until("", |play| phase(play) == Some(Phase::WindingUp));
        play.hold("F", 1);
        play.hold_until("", |play| play.bomb.is_none());
        assert_eq!(
            play.haunt.awake.first().map_or(0, |ghost| ghost.hits_left),
            left
        );
    }
    assert_eq!((play.hearts, play.score), (3, 100 + 300));
}

#[test]
fn a_ghost_in_mid_attack_cannot_dodge_even_a_bomb_from_afar() {
    let mut play = haunted();
    play.hold_until("", |play| phase(play) == Some(Phase::WindingUp));
    let at = play.haunt.awake[0].place.present;
    let mut bomb = bomb::Bomb::new(at - Vec2::X * 9.0, Vec2::X);
    bomb.place.advance(at - Vec2::X * 2.0);
    play.bomb = Some(bomb);
    play.hold_until("", |play| play.bomb.is_none());
    assert_eq!(play.haunt.awake[0].hits_left, 2);
}

#[test]
fn coins_give_ghosts_only_where_a_map_names_no_enemy_and_never_more_than_three() {
    for (end, most) in [("", 3), ("1x", 0)] {
        let mut play = from_the_side(&format!("E1PCCCCCCCC{end}"));
        play.safe_ticks = u32::MAX;
        play.hold("R", 60 * SECOND);
        assert_eq!(play.haunt.awake.len(), most);
    }
}

#[test]
fn a_ghost_that_is_left_behind_goes_back_to_its_lair() {
    let mut play = from_the_side(&format!("E~PC{}", ".".repeat(60)));
    play.hold_until("R", |play| !play.haunt.awake.is_empty());
    play.hold_until("R", |play| play.haunt.awake.is_empty());
    assert!(play.haunt.sleeps_at([1, 0].into()));
}

#[test]
fn a_peaceful_round_has_no_enemy_of_any_kind() {
    for rows in ["E1PCC", "E1PCx~"] {
        let mut play = Play::new(
            &Setup {
                is_peaceful: true,
                ..setup(rows, true)
            },
            1,
        );
        play.hold("R", 20 * SECOND);
        assert!(play.hearts == 3 && play.haunt.awake.is_empty() && walkers(&play).is_empty());
    }
}
