//! Helpers for the Platformer's tests: caves written as strings, and scripted input.

mod creatures;
mod enemies;
mod levels;
mod movement;
mod pieces;
mod recorder;
mod rounds;
mod visuals;

use glam::Vec2;
use proptest::prelude::*;

use super::event::Event;
use super::state::State;
use super::*;
use crate::level::ber::{self, Cave};
use crate::scene::TICKS_PER_SECOND;

/// Ticks in one second.
pub const SECOND: u32 = TICKS_PER_SECOND;

const LEGEND: &str = "\
tile w: water
tile -: ledge
tile R: raft, right 8, seconds 2
tile U: raft, up 6, seconds 2
tile S: spring
tile %: crumble
tile ^: spikes
tile X: cracked
tile s: switch
tile t: switch, seconds 1
tile G: gate
tile B: bridge
tile K: checkpoint
tile *: gem
tile L: lamp
tile O: puffer
tile <: clam, left
tile A: angler
";

/// Parses a cave whose rows are separated by spaces. Its characters are `.` for air, and those of
/// [`LEGEND`] and of a plain `.ber` file.
pub fn cave(rows: &str) -> Cave {
    let rows = rows.replace('.', "0");
    let is_used = |line: &&str| rows.contains(&line["tile ".len()..][..1]);
    let lines = (LEGEND.lines().filter(is_used)).chain(rows.split_whitespace());
    ber::read_text(&Vec::from_iter(lines).join("\n")).unwrap()
}

/// Generates random caves of up to 20 by 12 cells.
pub fn any_cave() -> impl Strategy<Value = Cave> {
    let cell = prop_oneof![24 => Just('.'), 9 => Just('1')];
    let cells = (6..20usize, 4..12usize).prop_flat_map(move |(width, height)| {
        let marks = prop::sample::subsequence(Vec::from_iter(0..width * height), 5).prop_shuffle();
        (
            Just(width),
            prop::collection::vec(cell.clone(), width * height),
            marks,
        )
    });
    cells.prop_map(|(width, mut cells, marks)| {
        for (at, mark) in marks.into_iter().zip("PECCC".chars()) {
            cells[at] = mark;
        }
        cave(&Vec::from_iter(cells.chunks(width).map(String::from_iter)).join(" "))
    })
}

/// Generates one input per tick, as runs of randomly held keys.
pub fn any_keys() -> impl Strategy<Value = Vec<Input>> {
    let held =
        ("[LR]?J?[DU]{0,1}F?", 1..50usize).prop_map(|(names, ticks)| vec![keys(&names); ticks]);
    prop::collection::vec(held, 60).prop_map(|runs| runs.concat())
}

/// Returns the input that holds the keys in `names`: `L`eft, `R`ight, `U`p, `D`own, `J`ump and
/// `F`ire.
pub fn keys(names: &str) -> Input {
    let axis = |more, less| f32::from(names.contains(more)) - f32::from(names.contains(less));
    Input {
        forward: axis('U', 'D'),
        right: axis('R', 'L'),
        jump: names.contains('J'),
        fire: names.contains('F'),
        ..Input::NONE
    }
}

fn setup(rows: &str, has_gravity: bool) -> Setup {
    Setup {
        chosen_gravity: Some(has_gravity),
        ..Setup::without_solving(cave(rows), Theme::Grotto)
    }
}

fn side_view(rows: &str) -> State {
    State::new(&setup(rows, true), 1)
}

fn top_down(rows: &str) -> State {
    State::new(&setup(rows, false), 1)
}

impl State {
    /// Holds the keys in `names` for `ticks`, or until the round ends. Returns all the events.
    fn hold(&mut self, names: &str, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            if self.outcome == Outcome::Unfinished {
                self.tick(keys(names));
                events.extend(&self.events);
            }
        }
        events
    }

    /// Holds the keys until `is_done`. Panics after 30 seconds of game time.
    #[track_caller]
    fn hold_until(&mut self, names: &str, is_done: impl Fn(&Self) -> bool) {
        let is_reached = (0..30 * SECOND).any(|_| {
            self.hold(names, 1);
            is_done(self)
        });
        assert!(is_reached, "at {}", self.position.present);
    }

    fn feet(&self) -> Vec2 {
        self.position.present.with_y(self.hitbox().max.y)
    }

    fn cell(&self) -> [i32; 2] {
        self.position.present.as_ivec2().into()
    }
}
