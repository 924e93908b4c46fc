//! Caves to test in, and ways to press keys in them.

mod enemies;
mod looks;
mod moving;
mod rounds;

use glam::Vec2;
use proptest::prelude::*;

use super::event::Event;
use super::play::Play;
use super::*;
use crate::level::ber::{self, Cave};
use crate::scene::TICKS_PER_SECOND;

pub const SECOND: u32 = TICKS_PER_SECOND;

/// Rows are parted by blanks, and a dot is air.
pub fn cave(rows: &str) -> Cave {
    let rows: Vec<_> = rows.split_whitespace().collect();
    ber::read_text(&rows.join("\n").replace('.', "0")).unwrap()
}

/// Any cave of up to 20 by 12 cells.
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
        (marks.into_iter().zip("PECCC".chars())).for_each(|(at, mark)| cells[at] = mark);
        cave(&Vec::from_iter(cells.chunks(width).map(String::from_iter)).join(" "))
    })
}

/// Keys that are each held for a while, tick by tick.
pub fn any_keys() -> impl Strategy<Value = Vec<Input>> {
    let held =
        ("[LR]?J?[DU]{0,1}F?", 1..50usize).prop_map(|(names, ticks)| vec![keys(&names); ticks]);
    prop::collection::vec(held, 60).prop_map(|runs| runs.concat())
}

/// By their first letters: left, right, up, down, jump and fire.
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
        ..Setup::unexplored(cave(rows), Theme::Grotto)
    }
}

fn from_the_side(rows: &str) -> Play {
    Play::new(&setup(rows, true), 1)
}

fn from_above(rows: &str) -> Play {
    Play::new(&setup(rows, false), 1)
}

impl Play {
    /// Gives all that happened.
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

    #[track_caller]
    fn hold_until(&mut self, names: &str, is_done: impl Fn(&Self) -> bool) {
        let is_reached = (0..30 * SECOND).any(|_| {
            self.hold(names, 1);
            is_done(self)
        });
        assert!(is_reached, "at {}", self.place.present);
    }

    fn feet(&self) -> Vec2 {
        self.place.present.with_y(self.area().max.y)
    }

    fn cell(&self) -> [i32; 2] {
        self.place.present.as_ivec2().into()
    }
}
