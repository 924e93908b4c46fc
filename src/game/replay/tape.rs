//! The inputs of a round, as runs of ticks that had the same one.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::{Input, Switch, check_ranges};

const RUN_BUTTON: u32 = 1;
const JUMP_BUTTON: u32 = 16;
const FIRE_BUTTON: u32 = 32;

fn button_of(switch: Switch) -> u32 {
    2 << switch as u32
}

/// Ticks; forward, right, turn and look; buttons, a bit each; the pointer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Run(u32, [f32; 4], u32, Option<[f32; 2]>);

impl Run {
    fn input(self) -> Input {
        let Self(_, [forward, right, turn, look], buttons, pointer) = self;
        Input {
            forward,
            right,
            turn,
            look,
            run: buttons & RUN_BUTTON != 0,
            jump: buttons & JUMP_BUTTON != 0,
            fire: buttons & FIRE_BUTTON != 0,
            switch: (Switch::ALL.into_iter()).find(|&switch| buttons & button_of(switch) != 0),
            pointer: pointer.map(Vec2::from),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tape(Vec<Run>);

impl Tape {
    pub fn push(&mut self, input: Input) {
        match self.0.last_mut() {
            Some(last) if last.input() == input => last.0 += 1,
            _ => self.0.push(Run(
                1,
                [input.forward, input.right, input.turn, input.look],
                RUN_BUTTON * u32::from(input.run)
                    + JUMP_BUTTON * u32::from(input.jump)
                    + FIRE_BUTTON * u32::from(input.fire)
                    + input.switch.map_or(0, button_of),
                input.pointer.map(Vec2::into),
            )),
        }
    }

    pub fn ticks(&self) -> u64 {
        self.0.iter().map(|run| u64::from(run.0)).sum()
    }

    /// Fails on what no player can have given.
    pub fn check(&self) -> Result<(), String> {
        self.0.iter().try_for_each(|&run| {
            let input = run.input();
            let pointer = input.pointer.unwrap_or_default().abs().max_element();
            check_ranges(&[
                ("ticks", run.0.into(), 1.0, u32::MAX.into()),
                ("forward", input.forward.into(), -1.0, 1.0),
                ("right", input.right.into(), -1.0, 1.0),
                ("turn", input.turn.into(), -100.0, 100.0),
                ("look", input.look.into(), -1e12, 1e12),
                ("pointer", pointer.into(), 0.0, 1e12),
            ])
        })
    }
}

/// A place on a tape.
#[derive(Default)]
pub struct Cursor {
    run: usize,
    ticks: u32,
}

impl Cursor {
    pub fn next(&mut self, tape: &Tape) -> Option<Input> {
        let run = tape.0.get(self.run)?;
        self.ticks += 1;
        if self.ticks == run.0 {
            (self.run, self.ticks) = (self.run + 1, 0);
        }
        Some(run.input())
    }
}
