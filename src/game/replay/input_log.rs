//! A replay's inputs, one per tick, stored with run-length encoding.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize, Serializer};

use crate::game::{Input, Switch, WayOut, check_ranges};

// The bits of a run's buttons. They are part of the replay format.
const RUN_BIT: u32 = 1;
const JUMP_BIT: u32 = 16;
const FIRE_BIT: u32 = 32;
const CENTRE_VIEW_BIT: u32 = 64;
const NO_DAMAGE_BIT: u32 = 2048;

/// The button bit of a switch: 2, 4, 8 or 128.
fn switch_bit(switch: Switch) -> u32 {
    [2, 4, 8, 128][switch as usize]
}

/// The button bit of a way out: 256, 512 or 1024.
fn way_out_bit(way: WayOut) -> u32 {
    256 << way as u32
}

/// Consecutive ticks that had the same input. It is a tuple so that a replay file holds it as a
/// JSON array: the number of ticks, `[forward, right, turn, look]`, the button bits, the pointer,
/// and `[tilt, look_up]` unless both are 0.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Run(
    u32,
    [f32; 4],
    u32,
    Option<[f32; 2]>,
    #[serde(default, skip_serializing_if = "is_level")] [f32; 2],
);

fn is_level(pitch_axes: &[f32; 2]) -> bool {
    *pitch_axes == [0.0; 2]
}

impl Run {
    /// A run of one tick.
    fn from_input(input: Input) -> Self {
        let mut buttons = input.switch.map_or(0, switch_bit) | input.way_out.map_or(0, way_out_bit);
        if input.run {
            buttons |= RUN_BIT;
        }
        if input.jump {
            buttons |= JUMP_BIT;
        }
        if input.fire {
            buttons |= FIRE_BIT;
        }
        if input.centre_view {
            buttons |= CENTRE_VIEW_BIT;
        }
        if input.no_damage {
            buttons |= NO_DAMAGE_BIT;
        }
        let axes = [input.forward, input.right, input.turn, input.look];
        Self(
            1,
            axes,
            buttons,
            input.pointer.map(Vec2::into),
            [input.tilt, input.look_up],
        )
    }

    fn input(self) -> Input {
        let Self(_, [forward, right, turn, look], buttons, pointer, [tilt, look_up]) = self;
        Input {
            forward,
            right,
            turn,
            look,
            tilt,
            look_up,
            centre_view: buttons & CENTRE_VIEW_BIT != 0,
            run: buttons & RUN_BIT != 0,
            jump: buttons & JUMP_BIT != 0,
            fire: buttons & FIRE_BIT != 0,
            switch: (Switch::ALL.into_iter()).find(|&switch| buttons & switch_bit(switch) != 0),
            way_out: (WayOut::ALL.into_iter()).find(|&way| buttons & way_out_bit(way) != 0),
            pointer: pointer.map(Vec2::from),
            no_damage: buttons & NO_DAMAGE_BIT != 0,
        }
    }
}

/// The number of runs in each chunk of an [`InputLog`], except the last.
const CHUNK_RUNS: usize = 4096;

/// The inputs of a round, in order. The runs are kept in shared chunks, so that an autosave copies
/// hours of input in microseconds.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<Run>")]
pub struct InputLog(Vec<Arc<Vec<Run>>>);

impl From<Vec<Run>> for InputLog {
    fn from(runs: Vec<Run>) -> Self {
        let chunks = runs.chunks(CHUNK_RUNS);
        Self(chunks.map(|chunk| Arc::new(chunk.to_vec())).collect())
    }
}

impl Serialize for InputLog {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.runs())
    }
}

impl InputLog {
    /// Appends the input of one tick.
    pub fn push(&mut self, input: Input) {
        if let Some(chunk) = self.0.last_mut().map(Arc::make_mut) {
            if let Some(last) = chunk.last_mut().filter(|last| last.input() == input) {
                last.0 += 1;
                return;
            }
            if chunk.len() < CHUNK_RUNS {
                chunk.push(Run::from_input(input));
                return;
            }
        }
        self.0.push(Arc::new(vec![Run::from_input(input)]));
    }

    /// The number of ticks recorded.
    pub fn ticks(&self) -> u64 {
        self.runs().map(|run| u64::from(run.0)).sum()
    }

    /// Whether the assist of no damage is on in any tick.
    pub fn has_no_damage(&self) -> bool {
        self.runs().any(|run| run.2 & NO_DAMAGE_BIT != 0)
    }

    fn runs(&self) -> impl Iterator<Item = &Run> {
        self.0.iter().flat_map(|chunk| chunk.iter())
    }

    /// Validates a log that was read from a file. The error names a value that no controls could
    /// have produced.
    pub fn check(&self) -> Result<(), String> {
        self.runs().try_for_each(|&run| {
            let input = run.input();
            let pointer = input.pointer.unwrap_or_default().abs().max_element();
            check_ranges(&[
                ("ticks", run.0.into(), 1.0, u32::MAX.into()),
                ("forward", input.forward.into(), -1.0, 1.0),
                ("right", input.right.into(), -1.0, 1.0),
                ("turn", input.turn.into(), -100.0, 100.0),
                ("look", input.look.into(), -1e12, 1e12),
                ("tilt", input.tilt.into(), -100.0, 100.0),
                ("look_up", input.look_up.into(), -1e12, 1e12),
                ("pointer", pointer.into(), 0.0, 1e12),
            ])
        })
    }
}

/// A read position in an [`InputLog`]. The default is its start.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    run_index: usize,
    ticks_into_run: u32,
}

impl Cursor {
    /// Returns the next tick's input and advances. `None` at the end of `log`.
    pub fn next(&mut self, log: &InputLog) -> Option<Input> {
        let run = log
            .0
            .get(self.run_index / CHUNK_RUNS)?
            .get(self.run_index % CHUNK_RUNS)?;
        self.ticks_into_run += 1;
        if self.ticks_into_run == run.0 {
            self.run_index += 1;
            self.ticks_into_run = 0;
        }
        Some(run.input())
    }
}
