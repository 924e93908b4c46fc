//! Gathers keys, mouse and pads into presses for the menus, and into one `Input` a tick for a game.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec2;

use super::pads::Pads;
use super::{Button, Event, PadEvent};
use crate::game::{Input, Kind, Level};
use crate::store::{Action, Control, Key, Setting, Settings};

/// How far one count of the mouse turns the view, at a sensitivity of 100%.
const DEGREES_A_COUNT: f64 = 0.1;
/// A held control repeats after so many ticks, and then every so many.
const REPEAT_DELAY: u32 = 45;
const REPEAT_EVERY: u32 = 9;
const FOCUSING_TICKS: u32 = 6;

/// One thing that the player did, for a menu to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Control {
        control: Option<Control>,
        text: Option<char>,
        is_repeat: bool,
    },
    /// The mouse has moved to here, with its left button down or not.
    Hover(Vec2, bool),
    Click(Vec2),
    RightClick,
    Wheel(i32),
}

#[derive(Default)]
pub struct Controls {
    /// Prompts show what is bound on the device that was last pressed.
    pub prefers_pad: bool,
    held: Vec<Key>,
    /// Pressed since the last tick, so that a tap between two ticks still counts for one.
    tapped: Vec<Key>,
    /// The keys that have been seen to type a letter, each with the key that has it on a US
    /// keyboard.
    legends: BTreeMap<Key, Key>,
    pads: Pads,
    pointer: Option<Vec2>,
    is_clicking: bool,
    /// Since the last tick, as with `tapped`.
    has_clicked: bool,
    /// The mouse has moved on this screen, and nothing else has steered the bat since.
    is_pointing: bool,
    /// Counts of mouse motion since the last tick.
    look: f64,
    presses: VecDeque<Press>,
    /// The control that was last pressed, what it types, and for how many ticks it has been held.
    repeating: Option<(Control, Option<char>, u32)>,
    /// A pad is heard by every program, but meant for the one with the focus.
    lacks_focus: bool,
    /// Ticks for which a click is still the one that has brought the focus back.
    focusing_ticks: u32,
}

impl Controls {
    /// Whether the player can no longer play on.
    pub fn is_interrupted_by(&self, event: &Event) -> bool {
        match event {
            Event::Focus(false) | Event::Hidden(true) => true,
            Event::Pad(_, PadEvent::Disconnected) => self.prefers_pad,
            _ => false,
        }
    }

    pub fn hear(&mut self, event: &Event, settings: &Settings) {
        match *event {
            Event::KeyDown(key, text) => {
                let letter = text.filter(char::is_ascii_alphabetic);
                let legend = letter.and_then(|letter| Key::named(&letter.to_string()));
                self.legends.extend(key.zip(legend));
                self.held.extend(key);
                self.tapped.extend(key);
                self.press(key.map(Control::Key), text);
            }
            Event::KeyUp(key) => self.held.retain(|&held| held != key),
            Event::Pad(number, ref event) => {
                let pressed = (self.pads).hear(number, event, settings.share(Setting::DeadZone));
                let has_focus = !self.lacks_focus;
                for pad in pressed.into_iter().filter(|_| has_focus) {
                    self.press(Some(Control::Pad(pad)), None);
                }
            }
            // A window that comes up under the mouse is told where it is, though it has not moved.
            Event::Pointer(at) if self.pointer.replace(at).is_some_and(|old| old != at) => {
                self.is_pointing = true;
                self.presses
                    .pop_back_if(|last| matches!(last, Press::Hover(..)));
                self.presses.push_back(Press::Hover(at, self.is_clicking));
            }
            Event::Button(_, true) if self.focusing_ticks > 0 => {}
            Event::Button(Button::Left, is_down) => {
                (self.is_clicking, self.prefers_pad) = (is_down, false);
                self.has_clicked |= is_down;
                self.presses
                    .extend(self.pointer.filter(|_| is_down).map(Press::Click));
            }
            Event::Button(Button::Right, true) => self.presses.push_back(Press::RightClick),
            Event::Wheel(notches) => self.presses.push_back(Press::Wheel(notches)),
            Event::Look(counts) => self.look += counts,
            Event::Focus(has_focus) => {
                self.focusing_ticks = FOCUSING_TICKS * u32::from(self.lacks_focus);
                self.lacks_focus = !has_focus;
                // A window without the focus is not told of releases.
                self.held.retain(|_| has_focus);
                self.is_clicking &= has_focus;
            }
            _ => {}
        }
    }

    /// What is written on a control, as far as that is known.
    pub fn label(&self, control: Control) -> &'static str {
        match control {
            Control::Key(key) => self.legends.get(&key).unwrap_or(&key).label(),
            Control::Pad(pad) => pad.label(),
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

    /// One a tick, so that each is answered by the screen that the one before has led to.
    pub fn next_press(&mut self) -> Option<Press> {
        self.repeating.take_if(|(control, ..)| match control {
            Control::Key(key) => !self.held.contains(key),
            Control::Pad(pad) => !self.pads.down.contains(pad),
        });
        self.presses.pop_front().or_else(|| {
            let (control, text, ticks) = self.repeating.as_mut()?;
            *ticks += 1;
            (*ticks >= REPEAT_DELAY && ticks.is_multiple_of(REPEAT_EVERY)).then_some(
                Press::Control {
                    control: Some(*control),
                    text: *text,
                    is_repeat: true,
                },
            )
        })
    }

    /// What was held on one screen is not meant for the next.
    pub fn forget_repeat(&mut self) {
        (self.repeating, self.is_clicking) = (None, false);
        self.is_pointing = false;
    }

    pub fn end_tick(&mut self) {
        self.focusing_ticks = self.focusing_ticks.saturating_sub(1);
        self.tapped.clear();
        self.has_clicked = false;
        self.look = 0.0;
    }

    /// Whether a press is waiting, or one is going to repeat.
    pub fn is_busy(&self) -> bool {
        !self.presses.is_empty() || self.repeating.is_some()
    }

    pub fn input(&mut self, level: &Level, settings: &Settings) -> Input {
        let strength = |action, stick_gain: f32| {
            let values = settings
                .bindings
                .controls(action)
                .map(|control| match control {
                    Control::Key(key) => {
                        f32::from(self.held.contains(&key) || self.tapped.contains(&key))
                    }
                    Control::Pad(_) if self.lacks_focus => 0.0,
                    Control::Pad(pad) => {
                        self.pads.value(pad, settings.share(Setting::DeadZone)) * stick_gain
                    }
                });
            values.fold(0.0, f32::max)
        };
        let axis = |more, less, gain| strength(more, gain) - strength(less, gain);
        let is_held = |action| strength(action, 1.0) > 0.3;
        match level.kind() {
            Kind::Breaker => {
                let (right, fire) = (
                    axis(Action::BatRight, Action::BatLeft, 1.0),
                    is_held(Action::Serve),
                );
                self.is_pointing &= right == 0.0;
                // Its height does not count, and would only lengthen a recording.
                let pointer = self.pointer.map(|at| Vec2::X * (4.0 * at.x).round() / 4.0);
                Input {
                    right,
                    fire: fire || self.is_clicking || self.has_clicked,
                    pointer: pointer.filter(|_| self.is_pointing),
                    ..Input::NONE
                }
            }
            Kind::Platformer => {
                let has_gravity = level.has_gravity() == Some(true);
                let up = if has_gravity {
                    0.0
                } else {
                    strength(Action::CaveUp, 1.0)
                };
                Input {
                    forward: up - strength(Action::CaveDown, 1.0),
                    right: axis(Action::CaveRight, Action::CaveLeft, 1.0),
                    jump: has_gravity && is_held(Action::Jump),
                    fire: is_held(Action::Throw),
                    ..Input::NONE
                }
            }
            Kind::Forage => Input {
                forward: axis(Action::ForageUp, Action::ForageDown, 1.0),
                right: axis(Action::ForageRight, Action::ForageLeft, 1.0),
                pointer: self.pointer.filter(|_| self.is_clicking).map(Vec2::round),
                ..Input::NONE
            },
            Kind::Maze | Kind::Wayout => Input {
                forward: (axis(Action::Forward, Action::Backward, 1.0)
                    + f32::from(self.is_clicking))
                .min(1.0),
                right: axis(Action::StepRight, Action::StepLeft, 1.0),
                turn: axis(
                    Action::TurnRight,
                    Action::TurnLeft,
                    settings.share(Setting::LookSpeed),
                ),
                look: (self.look * degrees_a_count(settings)) as f32,
                run: is_held(Action::Run),
                ..Input::NONE
            },
        }
    }
}

pub fn degrees_a_count(settings: &Settings) -> f64 {
    DEGREES_A_COUNT * settings.get(Setting::MouseSensitivity) / 100.0
}
