//! Tests of the bricks that heal, explode, grow, hide, scatter or are armoured.

use super::*;

#[test]
fn a_healing_brick_gains_a_hit_every_four_seconds_from_the_start_or_from_its_last_hit() {
    let mut state = lbreakout_state("brick x: moss, heals 3\n.x");
    let after = |state: &mut State, ticks| {
        state.hold(Input::NONE, ticks);
        state.hits_left([1, 1])
    };
    assert_eq!(
        [4 * SECOND - 1, 1, 4 * SECOND, 9 * SECOND].map(|ticks| after(&mut state, ticks)),
        [1, 2, 3, 3]
    );
    state.hit([1, 1]);
    state.hold(Input::NONE, 3 * SECOND);
    state.hit([1, 1]);
    assert_eq!(
        [3 * SECOND, SECOND].map(|ticks| after(&mut state, ticks)),
        [1, 2]
    );
    state.hit([1, 1]);
    state.hit([1, 1]);
    assert_eq!(after(&mut state, 9 * SECOND), 0);
}

#[test]
fn an_explosion_takes_one_ring_every_150_ms_whatever_its_hits_and_spares_the_walls() {
    let mut state = lbreakout_state("..rAXW@\n...***Ar");
    state.hit([3, 2]);
    let broken = [17, 1, 18, 18, 18].map(|ticks| count(&state.hold(Input::NONE, ticks), is_broken));
    assert_eq!(broken, [0, 3, 1, 1, 0]);
    assert_eq!(
        [[4, 1], [5, 1], [6, 1], [7, 2]].map(|cell| state.hits_left(cell)),
        [1; 4]
    );
    assert_eq!(state.score.points, 3 * 100 + 2 * 300 + 50);
}

#[test]
fn a_sprout_fills_the_empty_cells_round_it_but_not_its_own_nor_the_balls() {
    let mut state = lbreakout_state(".\n.\n....X\n....!\nbonuses:\n.\n.\n.\n.\n...5");
    state.hit([4, 4]);
    let cells = (3..6).flat_map(|y| (3..6).map(move |x| [x, y]));
    assert_eq!(
        Vec::from_iter(cells.map(|cell| state.hits_left(cell))),
        [1, 1, 1, 1, 0, 1, 1, 0, 1]
    );
    assert_eq!(
        (
            state.field.bricks.required_left(),
            state.field.bricks.original_counts()
        ),
        (7, [1, 2])
    );
    let events = state.hit([3, 4]);
    assert_eq!(
        count(&events, |event| matches!(event, Event::BrickGrew(_))),
        0
    );
    assert_eq!(
        state.field.capsule_table[state.field.capsules[0].kind]
            .0
            .name,
        "10000"
    );
}

#[test]
fn bricks_grow_into_the_row_below_the_grid() {
    let mut state = lbreakout_state(&format!("{}....!", ".\n".repeat(16)));
    state.hit([4, 17]);
    assert_eq!([3, 4, 5].map(|x| state.hits_left([x, 18])), [1, 0, 1]);
}

#[test]
fn a_hidden_brick_is_solid_and_shows_after_its_first_hit() {
    let mut state = lbreakout_state(".H");
    let is_hidden = |state: &State| state.field.bricks.at(IVec2::ONE).unwrap().kind.is_hidden;
    assert!(is_hidden(&state));
    state.hit([1, 1]);
    assert!(!is_hidden(&state) && state.field.balls[0].direction.y > 0.0);
}

#[test]
fn only_an_energy_ball_breaks_a_wall_and_nothing_breaks_iron() {
    let mut state = lbreakout_state(".W.@.X");
    assert_eq!(state.field.bricks.required_left(), 1);
    let left_after = |state: &mut State, bonus| {
        state.apply_capsule(bonus);
        [1, 3, 5].map(|x| {
            state.hit([x, 1]);
            state.hits_left([x, 1])
        })
    };
    assert_eq!(left_after(&mut state, "blast"), [1, 1, 1]);
    assert_eq!(left_after(&mut state, "energy"), [0, 0, 1]);
    assert_eq!(state.score.points, 2000);
}

#[test]
fn a_chaos_brick_or_the_chaos_bonus_sends_a_ball_off_in_any_outward_direction() {
    for (row, bonus, is_random) in [
        (".W", "200", false),
        (".@", "200", true),
        (".W", "chaos", true),
    ] {
        let mut state = lbreakout_state(row);
        state.apply_capsule(bonus);
        let mut angles = Vec::from_iter((0..200).map(|_| {
            state.hit([1, 1]);
            state.ball_degrees() as i32
        }));
        angles.sort_unstable();
        angles.dedup();
        assert_eq!(angles.len() > 40, is_random, "{angles:?}");
        assert!(angles.iter().all(|angle| (20..=160).contains(angle)));
    }
}
