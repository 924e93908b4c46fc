//! The shell's gamepad state: merges all pads into one or keeps two players' apart, applies the dead zone, and names the
//! buttons.

use std::collections::BTreeMap;

use glam::Vec2;

use super::PadEvent;
use crate::store::Pad;

/// A control counts as pressed above this value, and as released below [`RELEASE_THRESHOLD`]. The
/// gap keeps a trembling thumb from pressing it twice.
const PRESS_THRESHOLD: f32 = 0.6;
const RELEASE_THRESHOLD: f32 = 0.4;
/// The stick deflection that counts as full, since a worn stick does not quite reach 1.
const FULL_DEFLECTION: f32 = 0.95;

/// The buttons whose labels differ from an Xbox pad's: (button, PlayStation label, Nintendo label).
/// Shapes are spelt out, since the fonts have none.
const LABELS: [(Pad, &str, &str); 12] = [
    (Pad::South, "Cross", "B"),
    (Pad::East, "Circle", "A"),
    (Pad::West, "Square", "Y"),
    (Pad::North, "Triangle", "X"),
    (Pad::LeftBumper, "L1", "L"),
    (Pad::RightBumper, "R1", "R"),
    (Pad::LeftTrigger, "L2", "ZL"),
    (Pad::RightTrigger, "R2", "ZR"),
    (Pad::Select, "Share", "Minus"),
    (Pad::Start, "Options", "Plus"),
    (Pad::LeftStickPress, "L3", "L-stick press"),
    (Pad::RightStickPress, "R3", "R-stick press"),
];

/// Which maker's labels a pad's buttons have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    not(any(feature = "gamepad", test)),
    expect(dead_code, reason = "no pad is read")
)]
pub enum PadFamily {
    /// Also used for any unknown pad.
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

/// The raw values of one pad.
#[derive(Default)]
struct PadState {
    /// In the order of [`super::Axis`].
    axes: [f32; 4],
    buttons: [f32; Pad::ALL.len()],
}

impl PadState {
    /// How far a button or a stick's direction is pressed, from 0 to 1.
    fn value(&self, pad: Pad, dead_zone: f32) -> f32 {
        let (first_axis, direction) = match pad {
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
        // The dead zone is radial, so that no direction is favoured. The rest of the travel is
        // rescaled to start at 0.
        let stick = Vec2::from_slice(&self.axes[first_axis..]);
        let strength = (stick.length() - dead_zone) / (FULL_DEFLECTION - dead_zone);
        (stick.normalize_or_zero().dot(direction) * strength.clamp(0.0, 1.0)).clamp(0.0, 1.0)
    }
}

/// All the gamepads, each under the host's number for it.
#[derive(Default)]
pub struct Pads {
    states: BTreeMap<usize, PadState>,
    families: BTreeMap<usize, PadFamily>,
    /// The family of the pad that was last pressed or, before any press, of the first one found.
    family: Option<PadFamily>,
    /// The number of each player's pad. A pad takes the first free seat when it is first pressed.
    seats: [Option<usize>; 2],
    /// The controls that are held on any pad.
    pub down: Vec<Pad>,
}

impl Pads {
    /// Applies an event from pad `number`, and returns the controls that it newly pressed.
    /// `dead_zone` is a fraction of a stick's travel.
    pub fn handle_event(&mut self, number: usize, event: &PadEvent, dead_zone: f32) -> Vec<Pad> {
        let state = self.states.entry(number).or_default();
        match *event {
            PadEvent::Connected(_) | PadEvent::Disconnected => *state = PadState::default(),
            PadEvent::Identified(family) => {
                self.families.insert(number, family);
                self.family.get_or_insert(family);
            }
            PadEvent::Button(pad, value) => state.buttons[pad as usize] = value.clamp(0.0, 1.0),
            PadEvent::Axis(axis, value) => state.axes[axis as usize] = value,
        }
        let is_pressed = Pad::ALL
            .iter()
            .any(|&pad| state.value(pad, dead_zone) > PRESS_THRESHOLD);
        let own = self.seats.iter().position(|&seat| seat == Some(number));
        match (own, self.seats.iter().position(Option::is_none)) {
            (Some(own), _) if matches!(event, PadEvent::Disconnected) => self.seats[own] = None,
            (None, Some(free)) if is_pressed => self.seats[free] = Some(number),
            _ => {}
        }
        let was_down = std::mem::take(&mut self.down);
        let is_down = |&pad: &Pad| {
            let threshold = if was_down.contains(&pad) {
                RELEASE_THRESHOLD
            } else {
                PRESS_THRESHOLD
            };
            self.value(pad, dead_zone) > threshold
        };
        self.down = Pad::ALL.iter().copied().filter(is_down).collect();
        let down = self.down.iter().copied();
        let pressed: Vec<_> = down.filter(|pad| !was_down.contains(pad)).collect();
        if !pressed.is_empty() {
            self.family = Some(self.families.get(&number).copied().unwrap_or_default());
        }
        pressed
    }

    /// The label of a control on the pad that was last used.
    pub fn label(&self, pad: Pad) -> &'static str {
        let labels = LABELS.iter().find(|(control, ..)| *control == pad);
        match (self.family, labels) {
            (Some(PadFamily::PlayStation), Some((_, label, _)))
            | (Some(PadFamily::Nintendo), Some((_, _, label))) => label,
            _ => pad.label(),
        }
    }

    /// How far a control is pressed, from 0 to 1, on the pad of the player with this index.
    pub fn value_of_player(&self, player: usize, pad: Pad, dead_zone: f32) -> f32 {
        let state = self.seats[player].and_then(|number| self.states.get(&number));
        state.map_or(0.0, |state| state.value(pad, dead_zone))
    }

    /// How far a control is pressed, from 0 to 1, on the pad where it is pressed furthest.
    pub fn value(&self, pad: Pad, dead_zone: f32) -> f32 {
        let values = self
            .states
            .values()
            .map(|state| state.value(pad, dead_zone));
        values.fold(0.0, f32::max)
    }
}
