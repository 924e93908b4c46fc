//! The state of every gamepad, read as one, with dead zones.

use std::collections::BTreeMap;

use glam::Vec2;

use super::PadEvent;
use crate::store::Pad;

/// A control counts as pressed above the first and as let go below the second, so that a trembling
/// thumb does not press it twice.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;
/// A worn stick does not quite reach 1.
const FULL: f32 = 0.95;

#[derive(Default)]
struct State {
    /// In the order of [`super::Axis`].
    axes: [f32; 4],
    buttons: [f32; Pad::ALL.len()],
}

impl State {
    fn value(&self, pad: Pad, dead_zone: f32) -> f32 {
        let (first_axis, way) = match pad {
            Pad::LeftStickUp => (0, Vec2::Y),
            Pad::LeftStickDown => (0, Vec2::NEG_Y),
            Pad::LeftStickLeft => (0, Vec2::NEG_X),
            Pad::LeftStickRight => (0, Vec2::X),
            Pad::RightStickUp => (2, Vec2::Y),
            Pad::RightStickDown => (2, Vec2::NEG_Y),
            Pad::RightStickLeft => (2, Vec2::NEG_X),
            Pad::RightStickRight => (2, Vec2::X),
            button => return self.buttons[button as usize],
        };
        // The zone is round, so that no direction is favoured, and what is outside it starts at 0.
        let stick = Vec2::from_slice(&self.axes[first_axis..]);
        let strength = (stick.length() - dead_zone) / (FULL - dead_zone);
        (stick.normalize_or_zero().dot(way) * strength.clamp(0.0, 1.0)).clamp(0.0, 1.0)
    }
}

#[derive(Default)]
pub struct Pads {
    states: BTreeMap<usize, State>,
    pub down: Vec<Pad>,
}

impl Pads {
    /// Gives the controls that this has pressed.
    pub fn hear(&mut self, number: usize, event: &PadEvent, dead_zone: f32) -> Vec<Pad> {
        let state = self.states.entry(number).or_default();
        match *event {
            PadEvent::Connected(_) | PadEvent::Disconnected => *state = State::default(),
            PadEvent::Button(pad, value) => state.buttons[pad as usize] = value.clamp(0.0, 1.0),
            PadEvent::Axis(axis, value) => state.axes[axis as usize] = value,
        }
        let was_down = std::mem::take(&mut self.down);
        let is_down = |&pad: &Pad| {
            let threshold = if was_down.contains(&pad) {
                RELEASED
            } else {
                PRESSED
            };
            self.value(pad, dead_zone) > threshold
        };
        self.down = Pad::ALL.iter().copied().filter(is_down).collect();
        let down = self.down.iter().copied();
        down.filter(|pad| !was_down.contains(pad)).collect()
    }

    /// From 0 to 1, on whichever pad it is pushed furthest.
    pub fn value(&self, pad: Pad, dead_zone: f32) -> f32 {
        let values = self
            .states
            .values()
            .map(|state| state.value(pad, dead_zone));
        values.fold(0.0, f32::max)
    }
}
