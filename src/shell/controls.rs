//! The shell's input state. It turns keyboard, mouse and gamepad events into a queue of presses for
//! the menus, and into the state of each action for a game.

use std::collections::{BTreeMap, VecDeque};

use glam::{DVec2, Vec2};

use super::pads::Pads;
use super::{Button, Event, PadEvent};
use crate::game::{Action, ControlState};
use crate::store::{Bindings, Control, Key, Settings, VerticalLook, fraction};

/// Degrees that one raw mouse count turns the view, at a sensitivity of 100%.
const DEGREES_PER_COUNT: f64 = 0.1;
/// Ticks before a held control starts to repeat.
const REPEAT_DELAY: u32 = 45;
/// Ticks between its repeats.
const REPEAT_INTERVAL: u32 = 9;
/// Clicks are ignored for this many ticks after the window regains the focus.
const FOCUSING_TICKS: u32 = 6;

/// One input from the player, for a menu to handle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A key or a pad control was pressed, or is repeating.
    Control {
        /// `None` for a key that cannot be bound.
        control: Option<Control>,
        /// The character that it types.
        text: Option<char>,
        is_repeat: bool,
    },
    /// The mouse moved to this canvas position. The flag is whether its left button is down.
    Hover(Vec2, bool),
    /// A left click at this canvas position.
    Click(Vec2),
    RightClick,
    /// Notches of the mouse wheel. Positive is towards the user.
    Wheel(i32),
}

/// The state of the keyboard, the mouse and the gamepads.
#[derive(Default)]
pub struct Controls {
    /// The last press was on a gamepad, so prompts show the pad's controls.
    pub prefers_pad: bool,
    held: Vec<Key>,
    /// Keys pressed since the last tick, so that a tap between two ticks still counts for one tick.
    tapped: Vec<Key>,
    /// The keyboard layout, as far as it has been seen: maps each physical key that has typed a
    /// letter to the key that has that letter on a US keyboard.
    layout: BTreeMap<Key, Key>,
    pads: Pads,
    /// The mouse position in canvas units, once it is known.
    pointer: Option<Vec2>,
    /// The left mouse button is down.
    pub is_left_down: bool,
    /// The left mouse button was pressed since the last tick.
    has_clicked: bool,
    /// The mouse has moved on this screen, and no key or stick has steered since.
    is_mouse_steering: bool,
    /// Raw counts of mouse motion right and down since the last tick.
    mouse_motion: DVec2,
    presses: VecDeque<Press>,
    /// The control that was last pressed, what it types, and for how many ticks it has been held.
    repeating: Option<(Control, Option<char>, u32)>,
    /// The window is unfocused. Every program gets gamepad input, so it must be ignored then.
    lacks_focus: bool,
    /// Ticks left in which a click counts as the one that focused the window, and is ignored.
    focusing_ticks: u32,
}

impl Controls {
    /// Whether `event` should pause the game: the window is unfocused or hidden, or a pad is
    /// unplugged while the player uses one.
    pub fn is_interrupted_by(&self, event: &Event) -> bool {
        match event {
            Event::Focus(false) | Event::Hidden(true) => true,
            Event::Pad(_, PadEvent::Disconnected) => self.prefers_pad,
            _ => false,
        }
    }

    /// Updates the state from an input event, and ignores other events.
    pub fn handle_event(&mut self, event: &Event, settings: &Settings) {
        match *event {
            Event::KeyDown(key, text) => {
                let letter = text.filter(char::is_ascii_alphabetic);
                let us_key = letter.and_then(|letter| Key::named(&letter.to_string()));
                if let Some(key) = key {
                    if let Some(us_key) = us_key {
                        self.layout.insert(key, us_key);
                    }
                    self.held.push(key);
                    self.tapped.push(key);
                }
                self.press(key.map(Control::Key), text);
            }
            Event::KeyUp(key) => self.held.retain(|&held| held != key),
            Event::Pad(number, ref event) => {
                let pressed =
                    (self.pads).handle_event(number, event, fraction(settings.pad_dead_zone));
                if !self.lacks_focus {
                    for pad in pressed {
                        self.press(Some(Control::Pad(pad)), None);
                    }
                }
            }
            // A window that opens under the mouse gets a position though the mouse has not moved,
            // so the first position is only stored.
            Event::Pointer(at) if self.pointer.replace(at).is_some_and(|old| old != at) => {
                self.is_mouse_steering = true;
                self.presses
                    .pop_back_if(|last| matches!(last, Press::Hover(..)));
                self.presses.push_back(Press::Hover(at, self.is_left_down));
            }
            Event::Button(_, true) if self.focusing_ticks > 0 => {}
            Event::Button(Button::Left, is_down) => {
                self.is_left_down = is_down;
                self.prefers_pad = false;
                self.has_clicked |= is_down;
                if is_down && let Some(at) = self.pointer {
                    self.presses.push_back(Press::Click(at));
                }
            }
            Event::Button(Button::Right, true) => self.presses.push_back(Press::RightClick),
            Event::Wheel(notches) => self.presses.push_back(Press::Wheel(notches)),
            Event::MouseMotion(counts) => self.mouse_motion += counts,
            Event::Focus(has_focus) => {
                self.focusing_ticks = if self.lacks_focus { FOCUSING_TICKS } else { 0 };
                self.lacks_focus = !has_focus;
                if !has_focus {
                    // An unfocused window gets no release events, so release everything now.
                    self.held.clear();
                    self.is_left_down = false;
                }
            }
            _ => {}
        }
    }

    /// The name of a control, as it is printed on the player's keyboard or pad if that is known.
    pub fn label(&self, control: Control) -> &'static str {
        match control {
            Control::Key(key) => self.layout.get(&key).unwrap_or(&key).label(),
            Control::Pad(pad) => self.pads.label(pad),
        }
    }

    fn press(&mut self, control: Option<Control>, text: Option<char>) {
        self.prefers_pad = matches!(control, Some(Control::Pad(_)));
        self.repeating = control.map(|control| (control, text, 0));
        self.presses.push_back(Press::Control {
            control,
            text,
            is_repeat: false,
        });
    }

    /// Returns the next queued press, or else a repeat that is due. Call it once a tick, so that
    /// each press goes to the screen that the previous one opened.
    pub fn next_press(&mut self) -> Option<Press> {
        self.repeating.take_if(|(control, ..)| match control {
            Control::Key(key) => !self.held.contains(key),
            Control::Pad(pad) => !self.pads.down.contains(pad),
        });
        self.presses.pop_front().or_else(|| {
            let (control, text, ticks) = self.repeating.as_mut()?;
            *ticks += 1;
            (*ticks >= REPEAT_DELAY && ticks.is_multiple_of(REPEAT_INTERVAL)).then_some(
                Press::Control {
                    control: Some(*control),
                    text: *text,
                    is_repeat: true,
                },
            )
        })
    }

    /// Cancels key repeat, dragging and mouse steering, so that they do not carry over to the next
    /// screen.
    pub fn reset_for_new_screen(&mut self) {
        self.repeating = None;
        self.is_left_down = false;
        self.is_mouse_steering = false;
    }

    /// Clears the input that counts for one tick only.
    pub fn end_tick(&mut self) {
        self.focusing_ticks = self.focusing_ticks.saturating_sub(1);
        self.tapped.clear();
        self.has_clicked = false;
        self.mouse_motion = DVec2::ZERO;
    }

    /// Whether a press is queued, or a held control is going to repeat.
    pub fn is_busy(&self) -> bool {
        !self.presses.is_empty() || self.repeating.is_some()
    }

    /// How far an action's strongest control is pressed, with a pad's value scaled by `pad_gain`.
    fn strength(&self, action: Action, settings: &Settings, pad_gain: f32) -> f32 {
        let dead_zone = fraction(settings.pad_dead_zone);
        let value = |control| match control {
            Control::Key(key) => f32::from(self.held.contains(&key) || self.tapped.contains(&key)),
            Control::Pad(_) if self.lacks_focus => 0.0,
            Control::Pad(pad) => self.pads.value(pad, dead_zone) * pad_gain,
        };
        settings
            .bindings
            .controls(action)
            .map(value)
            .fold(0.0, f32::max)
    }
}

impl Press {
    /// Whether this press triggers `action`. Only the menus' directions and paging repeat while held.
    pub fn triggers(self, action: Action, bindings: &Bindings) -> bool {
        let repeats = [
            Action::UP,
            Action::DOWN,
            Action::LEFT,
            Action::RIGHT,
            Action::PAGE_UP,
            Action::PAGE_DOWN,
        ]
        .contains(&action);
        match self {
            Self::Control {
                control: Some(control),
                is_repeat,
                ..
            } => (repeats || !is_repeat) && bindings.controls(action).any(|own| own == control),
            Self::RightClick => [Action::BACK, Action::PAUSE].contains(&action),
            _ => false,
        }
    }
}

/// The controls as a game reads them in one tick.
pub struct GameControls<'a> {
    pub controls: &'a mut Controls,
    pub settings: &'a Settings,
    /// This tick's press, unless a screen has taken it.
    pub press: &'a mut Option<Press>,
}

impl ControlState for GameControls<'_> {
    fn strength(&self, action: Action) -> f32 {
        self.controls.strength(action, self.settings, 1.0)
    }

    fn pad_strength(&self, player: usize, action: Action) -> f32 {
        let dead_zone = fraction(self.settings.pad_dead_zone);
        let value = |control| match control {
            Control::Pad(pad) if !self.controls.lacks_focus => {
                self.controls.pads.value_of_player(player, pad, dead_zone)
            }
            _ => 0.0,
        };
        (self.settings.bindings.controls(action).map(value)).fold(0.0, f32::max)
    }

    fn look_axis(&self, positive: Action, negative: Action) -> f32 {
        let gain = fraction(self.settings.pad_look_speed);
        let strength = |action| self.controls.strength(action, self.settings, gain);
        strength(positive) - strength(negative)
    }

    fn pitch_axis(&self, up: Action, down: Action) -> f32 {
        let by_key = |action| self.controls.strength(action, self.settings, 0.0);
        match (self.settings.vertical_look, by_key(up) - by_key(down)) {
            (VerticalLook::Off, _) => 0.0,
            (VerticalLook::Inverted, 0.0) => self.look_axis(down, up),
            // A key is named for where it looks, so only a stick is inverted.
            (VerticalLook::Inverted, by_keys) => by_keys,
            (VerticalLook::Normal, _) => self.look_axis(up, down),
        }
    }

    fn take_press(&mut self, action: Action) -> bool {
        let bindings = &self.settings.bindings;
        self.press
            .take_if(|press| press.triggers(action, bindings))
            .is_some()
    }

    fn mouse_look(&self) -> Vec2 {
        // Adding 0 turns -0 into 0, which a replay would otherwise spell out.
        (self.controls.mouse_motion * degrees_per_count(self.settings)).as_vec2() + 0.0
    }

    fn is_mouse_down(&self) -> bool {
        self.controls.is_left_down
    }

    fn has_clicked(&self) -> bool {
        self.controls.has_clicked
    }

    fn pointer(&self) -> Option<Vec2> {
        self.controls.pointer
    }

    fn steering_pointer(&mut self, keys_steer: bool) -> Option<Vec2> {
        self.controls.is_mouse_steering &= !keys_steer;
        self.controls
            .pointer
            .filter(|_| self.controls.is_mouse_steering)
    }
}

/// Degrees that one raw mouse count turns the view, with the player's settings: x clockwise for a count
/// to the right, and y upwards for a count down.
pub fn degrees_per_count(settings: &Settings) -> DVec2 {
    let upwards = match settings.vertical_look {
        VerticalLook::Normal => -1.0,
        VerticalLook::Inverted => 1.0,
        VerticalLook::Off => 0.0,
    };
    DVec2::new(1.0, upwards) * (DEGREES_PER_COUNT * settings.mouse_sensitivity / 100.0)
}
