//! Tracks the inputs of post-processing effects in a window: the time, the date, the mouse and the
//! keys, in Shadertoy's conventions.

use std::time::Duration;

use glam::{Vec2, Vec4};
use winit::event::{MouseButton, WindowEvent};
use winit::keyboard::PhysicalKey;

use super::key_codes::browser_code;
use crate::render::effects::{Clock, Keyboard};

/// The frame time assumed for the first frame after drawing was idle.
const DEFAULT_STEP: Duration = Duration::from_micros(16_667);

/// The state behind the effects' [`Clock`]. Positions are in pixels from the window's top left.
#[derive(Default)]
pub struct EffectInputs {
    /// Seconds of unpaused play.
    seconds: f64,
    pub pointer: Vec2,
    /// Where the left button last went down, and where it was last dragged to.
    drag: Option<[Vec2; 2]>,
    /// Whether the left button is down.
    is_down: bool,
    /// Whether the left button has gone down since the last frame.
    is_new_press: bool,
    pub keyboard: Keyboard,
    /// The keys that are down, each with the code that it had then. A layout's modifiers may change it.
    held_keys: Vec<(PhysicalKey, u8)>,
}

impl EffectInputs {
    /// Tracks the pointer, the left button and the keys.
    pub fn handle_event(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Vec2::new(position.x as f32, position.y as f32);
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                self.is_down = state.is_pressed();
                if self.is_down {
                    self.drag = Some([self.pointer; 2]);
                    self.is_new_press = true;
                }
            }
            WindowEvent::KeyboardInput { ref event, .. } if event.state.is_pressed() => {
                if let Some(code) = browser_code(event).filter(|_| !event.repeat) {
                    self.held_keys.push((event.physical_key, code));
                    self.keyboard.press(code);
                }
            }
            WindowEvent::KeyboardInput { ref event, .. } => {
                self.release(|key| key == event.physical_key)
            }
            WindowEvent::Focused(false) => self.release(|_| true),
            _ => return,
        }
        if let Some([_, end]) = self.drag.as_mut().filter(|_| self.is_down) {
            *end = self.pointer;
        }
    }

    fn release(&mut self, is_up: impl Fn(PhysicalKey) -> bool) {
        for (_, code) in self.held_keys.extract_if(.., |(key, _)| is_up(*key)) {
            self.keyboard.release(code);
        }
    }

    /// Advances by the frame time `step`, and returns the inputs for a frame of `size` pixels. The
    /// time does not advance while the game is paused.
    pub fn advance(&mut self, step: Option<Duration>, is_paused: bool, size: Vec2) -> Clock {
        let step = step.unwrap_or(DEFAULT_STEP).as_secs_f64();
        if !is_paused {
            self.seconds += step;
        }
        let now = jiff::ZonedDateTime::now().datetime();
        let since_midnight = now.time().duration_since(jiff::civil::Time::MIN);
        let (year, month, day) = (now.year(), now.month() - 1, now.day());
        Clock {
            seconds: self.seconds,
            step,
            date: [
                year.into(),
                month.into(),
                day.into(),
                since_midnight.as_secs_f32(),
            ],
            mouse: self.mouse(size),
        }
    }

    /// Returns Shadertoy's `iMouse`, as fractions of the window from its bottom left: the drag's
    /// end, then its start. `z` is negative once the button is up, and `w` after the first frame.
    fn mouse(&mut self, size: Vec2) -> Vec4 {
        let is_new_press = std::mem::take(&mut self.is_new_press);
        let Some([start, end]) = self.drag else {
            return Vec4::ZERO;
        };
        let [start, end] = [start, end].map(|at| Vec2::new(at.x, size.y - at.y) / size);
        let sign = |is_positive| if is_positive { 1.0 } else { -1.0 };
        Vec4::new(
            end.x,
            end.y,
            start.x * sign(self.is_down),
            start.y * sign(is_new_press),
        )
    }
}

#[cfg(test)]
mod tests {
    use winit::event::{DeviceId, ElementState};

    use super::*;

    const SIZE: Vec2 = Vec2::new(200.0, 100.0);

    #[test]
    fn the_mouse_follows_shadertoys_convention() {
        let (mut inputs, device_id) = (EffectInputs::default(), DeviceId::dummy());
        let to = |x: f64, y: f64| WindowEvent::CursorMoved {
            device_id,
            position: (x, y).into(),
        };
        let left = |state| WindowEvent::MouseInput {
            device_id,
            state,
            button: MouseButton::Left,
        };
        for (event, wanted) in [
            (to(50.0, 25.0), [0.0; 4]),
            (left(ElementState::Pressed), [0.25, 0.75, 0.25, 0.75]),
            (to(100.0, 100.0), [0.5, 0.0, 0.25, -0.75]),
            (left(ElementState::Released), [0.5, 0.0, -0.25, -0.75]),
            (to(0.0, 0.0), [0.5, 0.0, -0.25, -0.75]),
        ] {
            inputs.handle_event(&event);
            assert_eq!(inputs.advance(None, false, SIZE).mouse, wanted.into());
        }
    }

    #[test]
    fn time_stands_still_with_the_game() {
        let (mut inputs, step) = (EffectInputs::default(), Some(Duration::from_secs(2)));
        let times = [false, true, false].map(|paused| inputs.advance(step, paused, SIZE).seconds);
        assert_eq!(times, [2.0, 2.0, 4.0]);
    }
}
