//! Tests of the Platformer's pieces: platforms, springs, spikes, water, gates and checkpoints, and of
//! the solver among them.

use super::super::geometry::Geometry;
use super::super::solver::solve;
use super::*;

/// Returns `count` rows of air, `width` cells wide.
fn air(width: usize, count: usize) -> String {
    format!("{} ", ".".repeat(width)).repeat(count)
}

/// Returns the highest that the feet get in `ticks` of holding `names`.
fn apex(state: &mut State, names: &str, ticks: u32) -> f32 {
    let feet = (0..ticks).map(|_| {
        state.hold(names, 1);
        state.feet().y
    });
    feet.fold(f32::MAX, f32::min)
}

#[test]
fn a_ledge_is_jumped_through_from_below_and_dropped_through_one_press_at_a_time() {
    let mut state = side_view(".E .. .. -- .. -- .. P.");
    for floor in [5.0, 3.0] {
        state.hold("J", 60);
        state.hold("", SECOND);
        assert_eq!(state.feet().y, floor);
    }
    state.hold("D", SECOND);
    assert_eq!(state.feet().y, 5.0);
    state.hold("", 1);
    state.hold("D", SECOND);
    assert_eq!(state.feet().y, 8.0);
}

#[test]
fn a_raft_carries_the_hero_out_and_back_and_up() {
    let mut state = side_view("E.P.......... ..R.......... .............");
    state.hold("", 2 * SECOND);
    assert_eq!(state.cell(), [10, 0]);
    state.hold("", 2 * SECOND);
    assert_eq!(state.cell(), [2, 0]);

    let mut state = side_view(&format!("E.. {} .P. .U. ...", air(3, 6)));
    state.hold("", 2 * SECOND);
    assert_eq!(state.feet().y, 2.0);
    for _ in 0..2 * SECOND {
        state.hold("", 1);
        assert!(
            state.body.is_grounded,
            "it is left in the air on the way down"
        );
    }
}

#[test]
fn a_wall_scrapes_the_hero_off_a_raft() {
    let mut state = side_view("E.P...1...... ..R.......... .............");
    state.hold("", 2 * SECOND);
    assert_eq!(state.cell(), [5, 2]);
}

#[test]
fn a_spring_throws_the_hero_six_tiles_and_nine_after_a_dash() {
    let mut state = side_view(&format!("E. {} .P .S", air(2, 11)));
    let height = 14.0 - apex(&mut state, "", SECOND);
    assert!((6.5..7.2).contains(&height), "{height}");
    state.hold_until("D", |state| state.motion_events.spring.is_some());
    let height = 14.0 - apex(&mut state, "D", SECOND);
    assert!((9.2..10.0).contains(&height), "{height}");
}

#[test]
fn a_block_falls_after_it_is_stood_on_and_comes_back() {
    let mut state = side_view("EP 1% .. ..");
    state.hold("", 50);
    assert_eq!(state.cell(), [1, 0]);
    state.hold("", SECOND);
    assert_eq!(state.cell(), [1, 3]);
    assert!(!state.layout().is_wall([1, 1].into()));
    state.hold("", 2 * SECOND);
    assert!(state.layout().is_wall([1, 1].into()));
}

#[test]
fn nothing_turns_solid_around_the_hero() {
    let mut state = side_view("Pt.G..E");
    state.hold_until("R", |state| state.cell() == [3, 0]);
    state.hold("", 3 * SECOND);
    assert!(!state.layout().is_wall([3, 0].into()));
    state.hold_until("R", |state| state.layout().is_wall([3, 0].into()));
    assert!(state.hitbox().min.x >= 4.0);
}

#[test]
fn a_switch_opens_its_gates_and_closes_its_bridges_for_good_or_for_a_time() {
    for (switch, lasts) in [('s', true), ('t', false)] {
        let mut state = side_view(&format!("P{switch}..1GBE"));
        let walls = |state: &State| [5, 6].map(|x| state.layout().is_wall([x, 0].into()));
        assert_eq!(walls(&state), [true, false]);
        let events = state.hold("R", SECOND / 2);
        assert_eq!(
            events,
            [Event::SwitchPressed([1, 0].into()), Event::GatesMoved]
        );
        assert_eq!(walls(&state), [false, true]);
        state.hold("", 2 * SECOND);
        assert_eq!(walls(&state), [!lasts, lasts]);
    }
}

#[test]
fn a_bomb_presses_a_switch_and_breaks_a_whole_cracked_wall_and_no_other() {
    let mut state = side_view("....X.X..... ....X.X..... P.s.X.X....E");
    state.hold("F", 1);
    state.hold("", SECOND);
    assert!(state.mechanisms.is_on(0) && state.layout().is_wall([4, 2].into()));
    state.hold("F", 1);
    state.hold("", SECOND);
    let walls = [4, 6].map(|x| state.layout().is_wall([x, 0].into()));
    assert_eq!(walls, [false, true]);
}

#[test]
fn in_water_the_hero_sinks_slowly_swims_up_and_leaps_onto_a_bank() {
    let mut state = side_view(&format!(
        "{} ...E ..11 ..11 ww11 Pw11 ww11 ww11 ww11",
        air(4, 2)
    ));
    state.hold("", SECOND);
    assert_eq!(state.cell(), [0, 8]);
    state.hold_until("RJ", |state| state.outcome == Outcome::Won);
}

#[test]
fn spikes_cost_a_heart_and_send_the_hero_to_its_last_checkpoint() {
    let mut state = side_view("P.K.C.^.E");
    state.hold_until("R", |state| state.events.contains(&Event::Respawned));
    assert_eq!(
        (state.hearts, state.cell(), state.coins_left),
        (2, [2, 0], 0)
    );

    let mut state = side_view("....... ....... P..^..E");
    state.hold("R", 10);
    state.hold("RJ", 2 * SECOND);
    assert_eq!(state.hearts, 3);
}

#[test]
fn a_checkpoint_is_lit_by_a_jump_over_it_but_not_through_a_floor() {
    let mut state = side_view("........ ........ ........ ........ P..K...E");
    state.hold_until("RJ", |state| state.cell()[0] == 4);
    assert!(!state.body.is_grounded && state.checkpoint.is_some());
    let mut state = side_view("P......E -------- ...K....");
    state.hold("R", SECOND);
    assert_eq!((state.outcome, state.checkpoint), (Outcome::Won, None));
}

#[test]
fn fainting_ends_the_round_only_before_the_first_checkpoint() {
    let faint = |rows| {
        let mut state = side_view(rows);
        state.score = 1500;
        state.hold_until("R", |state| state.hearts == 0);
        state.hold("", 2 * SECOND);
        (state.outcome, state.hearts, state.score)
    };
    assert_eq!(faint("P...^.E"), (Outcome::Lost, 0, 1500));
    assert_eq!(faint("P.K.^.E"), (Outcome::Unfinished, 3, 500));
}

#[test]
fn the_gem_scores_and_is_not_needed() {
    let play = |rows| {
        let mut state = side_view(rows);
        state.hold("R", SECOND);
        (state.outcome, state.has_gem(), state.score)
    };
    assert_eq!(play("*P.E"), (Outcome::Won, Some(false), 3500));
    assert_eq!(play(".P*E"), (Outcome::Won, Some(true), 5500));
}

/// Each cave can be finished only by means of the piece that is named with it.
const PUZZLES: [(char, &str); 8] = [
    ('-', "C.E .-. ... ... -.. ... .P."),
    ('S', "..C. ...E ...1 ...1 ...1 ...1 P.S1"),
    ('R', "P.............E 1.R...........1 1^^^^^^^^^^^^^1"),
    (
        '%',
        "................ ................ P..............E 1...%...%...%..1 1^^^^^^^^^^^^^^1",
    ),
    ('w', "C. .E w1 w1 w1 w1 w1 P1"),
    ('s', "s..P..G.CE"),
    ('t', "Pt.....E 1.BBBB.1 1^^^^^^1"),
    ('K', "KP..X.C.X.E"),
];

#[test]
fn the_solver_uses_each_piece_and_its_route_wins_in_the_game() {
    for (piece, rows) in PUZZLES {
        let route = solve(&cave(rows), true).unwrap_or_else(|why| panic!("{rows}: {why:?}"));
        let mut state = side_view(rows);
        for keys in route.iter() {
            if state.outcome == Outcome::Unfinished {
                state.tick(keys.input());
            }
        }
        assert_eq!((state.outcome, state.hearts), (Outcome::Won, 3), "{rows}");
        let without = match piece {
            'K' => rows.replace('X', "G"),
            _ => rows.replace(piece, "."),
        };
        assert!(solve(&cave(&without), true).is_err(), "{without}");
    }
}

#[test]
fn the_solver_takes_a_far_coin_before_a_drop_that_cannot_be_undone() {
    let rows =
        "C.........PCK 11111111111C1 11111111111C1 11111111111.1 11111111111.1 E...........1";
    assert!(solve(&cave(rows), true).is_ok());
}

#[test]
fn the_solver_waits_for_a_block_to_fall() {
    assert!(solve(&cave("P % . E"), true).is_ok());
}

#[test]
fn only_walls_prove_a_cave_with_pieces_impossible() {
    let why = |rows| solve(&cave(rows), true).unwrap_err();
    assert!(why("PK1CE").is_proved);
    let gated = why("PKGCE");
    assert!(
        !gated.is_proved && gated.reason.contains("column 4"),
        "{gated:?}"
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn among_any_pieces_the_hero_is_never_inside_a_wall(
        cells in prop::collection::vec("[.]|[.]|[.]|[.]|[1w%^XstGBKSRU<O-]", 14 * 9),
        inputs in any_keys(),
    ) {
        let rows = Vec::from_iter(cells.chunks(14).map(<[_]>::concat)).join(" ");
        let mut state = side_view(&format!("......P....... {rows} 11111111111111 E1111111111111"));
        for input in inputs {
            if state.outcome == Outcome::Unfinished {
                state.tick(input);
                let corners = state.physics.hitbox(&state.body).corners();
                prop_assert!(corners.iter().all(|&cell| !state.layout().is_wall(cell)));
            }
        }
    }
}
