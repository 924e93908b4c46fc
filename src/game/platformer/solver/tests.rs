//! Tests of the Platformer's solver: its verdicts, its routes and its graph tools.

use proptest::prelude::*;

use super::super::state::State;
use super::super::tests::{any_cave, any_keys, cave};
use super::super::{Setup, Theme};
use super::*;
use crate::game::Outcome;
use crate::testing::seeded;

fn peaceful_state(cave: &Cave, has_gravity: bool) -> State {
    let setup = Setup::without_solving(cave.clone(), Theme::Grotto);
    State::new(
        &Setup {
            chosen_gravity: Some(has_gravity),
            is_peaceful: true,
            ..setup
        },
        0,
    )
}

#[derive(Debug, PartialEq)]
enum Verdict {
    Finishable,
    Impossible(String),
    Undecided,
}

/// Runs the solver, and asserts that any route it finds wins when played.
fn verdict_of(cave: &Cave, has_gravity: bool) -> Verdict {
    let route = match solve(cave, has_gravity) {
        Ok(route) => route,
        Err(unsolved) if unsolved.is_proved => return Verdict::Impossible(unsolved.reason),
        Err(_) => return Verdict::Undecided,
    };
    let mut state = peaceful_state(cave, has_gravity);
    assert!(route.iter().any(|keys| {
        state.tick(keys.input());
        state.outcome == Outcome::Won
    }));
    Verdict::Finishable
}

/// Returns a cave with two one-way shafts that contain the tiles `first` and `second`.
fn shafts(first: char, second: char) -> Cave {
    let shaft = "1.1.1 ".repeat(5);
    cave(&format!("..P.. 1.1.1 1{first}1{second}1 {shaft} ..E.."))
}

/// Returns a cave with a pit `width` tiles wide between the start and the goals.
fn pit(width: usize) -> Cave {
    let air = ".".repeat(width);
    let (above, below) = (
        format!(".{air}.. ").repeat(5),
        format!("1{air}11 ").repeat(6),
    );
    cave(&format!("{above} P{air}CE {below}"))
}

#[test]
fn a_coin_in_one_of_two_one_way_shafts_is_taken_and_one_in_each_is_impossible() {
    assert_eq!(verdict_of(&shafts('C', '.'), true), Verdict::Finishable);
    assert_eq!(verdict_of(&shafts('.', 'C'), true), Verdict::Finishable);
    let Verdict::Impossible(reason) = verdict_of(&shafts('C', 'C'), true) else {
        panic!("not impossible");
    };
    assert!(
        reason.contains("no one route takes the coin at line 3"),
        "{reason}"
    );
    assert_eq!(verdict_of(&shafts('C', 'C'), false), Verdict::Finishable);
}

#[test]
fn a_far_coin_is_fetched_before_the_near_one_from_which_there_is_no_way_back() {
    let shaft = ".1111111111 ".repeat(5);
    let cave = cave(&format!(".P........C C1111111111 {shaft} .E111111111"));
    assert_eq!(verdict_of(&cave, true), Verdict::Finishable);
}

#[test]
fn what_is_impossible_names_the_coin_or_the_exit_at_fault() {
    for (rows, has_gravity, reason) in [
        (
            "C. .. .. .. .. PE",
            true,
            "the coin at line 1, column 1 is out of reach",
        ),
        (
            ".E .. .. .. .. PC",
            true,
            "the exit at line 1, column 2 is out of reach",
        ),
        (
            ".PE .11 .11 .11 .11 C11",
            true,
            "no way leads from the coin at line 6, column 1",
        ),
        (
            "PE1 11C",
            true,
            "the coin at line 2, column 3 is out of reach",
        ),
        (
            "PC1E",
            false,
            "even from above, the exit at line 1, column 4",
        ),
    ] {
        let verdict = verdict_of(&cave(rows), has_gravity);
        assert!(
            matches!(&verdict, Verdict::Impossible(it) if it.contains(reason)),
            "{verdict:?}"
        );
    }
}

#[test]
fn a_pit_is_jumped_or_undecided_or_impossible_as_it_widens() {
    assert_eq!(verdict_of(&pit(7), true), Verdict::Finishable);
    assert!(matches!(verdict_of(&pit(12), true), Verdict::Undecided));
    assert!(matches!(verdict_of(&pit(70), true), Verdict::Impossible(_)));
}

#[test]
fn a_coin_that_can_only_be_touched_in_passing_is_taken() {
    let dip = format!("...... P....E 11C111 {}", "11.111 ".repeat(5));
    let graze = format!("P.C.. {} ...E.", "..... ".repeat(5));
    for rows in [dip, graze] {
        assert_eq!(verdict_of(&cave(&rows), true), Verdict::Finishable);
    }
}

#[test]
fn a_long_level_of_many_one_way_drops_is_finished() {
    let (floor, shaft) = ("1".repeat(9), "C".repeat(9));
    let storey = format!(
        "{shaft}. {} .{shaft} {}",
        format!("{floor}. ").repeat(5),
        format!(".{floor} ").repeat(5)
    );
    let cave = cave(&format!("P......... {} .........E", storey.repeat(40)));
    assert_eq!(verdict_of(&cave, true), Verdict::Finishable);
}

#[test]
fn a_simple_way_is_found_through_a_cave_with_too_many_ledges_to_try_them_all() {
    let (air, ledges) = (".".repeat(900), "111...".repeat(150));
    let storeys = format!("{air} {ledges} {air} ").repeat(100);
    assert_eq!(
        verdict_of(&cave(&format!("{storeys} P{}CE", &air[3..])), true),
        Verdict::Finishable
    );
}

#[test]
fn a_graph_that_hits_its_state_limit_is_marked_incomplete() {
    let count_up =
        |most| Graph::explore(0, most, |at, next| next.extend((at < 9).then_some(at + 1)));
    assert!(count_up(11).is_complete && !count_up(9).is_complete);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn routes_win_and_a_map_solvable_with_gravity_is_solvable_top_down(cave in any_cave()) {
        let [with, without] = [true, false].map(|has_gravity| verdict_of(&cave, has_gravity) == Verdict::Finishable);
        prop_assert!(without || !with);
    }

    #[test]
    fn a_map_with_a_coin_wherever_the_hero_has_been_is_never_impossible(walls in any_cave(), inputs in any_keys()) {
        let State { physics, mut body, .. } = peaceful_state(&walls, true);
        let mut marks = Grid::from_fn(walls.tiles.size(), |at| if walls.is_wall(at) { '1' } else { '.' });
        for input in &inputs {
            physics.tick(&walls, &mut body, input);
            for cell in physics.hitbox(&body).touched_cells() {
                marks[cell] = 'C';
            }
        }
        let end = physics.hitbox(&body).touched_cells()[0];
        prop_assume!(end != walls.start);
        (marks[end], marks[walls.start]) = ('E', 'P');
        let rows = marks.cells().chunks(marks.size().x as usize).map(String::from_iter);
        let verdict = verdict_of(&cave(&Vec::from_iter(rows).join(" ")), true);
        prop_assert!(!matches!(verdict, Verdict::Impossible(_)), "{:?}", verdict);
    }

    #[test]
    fn two_states_share_a_region_exactly_if_each_leads_to_the_other(
        lists in prop::collection::vec(prop::collection::vec(0..12u32, 0..4), 12),
    ) {
        let from = |first| Graph::explore(first, 99, |at, next| next.extend(&lists[at as usize]));
        let Graph { states, edges, .. }: Graph<u32> = from(0);
        let leads = |a: usize, b: usize| from(states[a]).states.contains(&states[b]);
        let regions = Regions::find(&edges);
        for (a, b) in (0..states.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            prop_assert_eq!(regions.region_of[a] == regions.region_of[b], leads(a, b) && leads(b, a));
            prop_assert!(!leads(a, b) || regions.region_of[a] >= regions.region_of[b]);
        }
    }
}
