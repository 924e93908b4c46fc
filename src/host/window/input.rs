//! Translates winit's keyboard, mouse, focus and file-drop events into the shell's events.

use glam::{UVec2, Vec2};
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::game::Action;
use crate::scene::CanvasTransform;
use crate::shell::{Button, Event};
use crate::store::Key;

/// How many pixels of touchpad scrolling count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// Translates window events, and keeps the state that this needs.
#[derive(Default)]
pub struct Translator {
    is_alt_down: bool,
    has_had_focus: bool,
    /// The fraction of a notch that has been scrolled but not yet reported.
    scrolled: f32,
}

impl Translator {
    /// Returns the shell's event, or `None` if there is none. `size` returns the window's size in
    /// pixels. It is called only for pointer motion, since it costs a round trip on X11.
    pub fn translate(&mut self, event: WindowEvent, size: impl FnOnce() -> UVec2) -> Option<Event> {
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => self.key(&event, is_synthetic),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.is_alt_down = modifiers.state().alt_key();
                None
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = Vec2::new(position.x as f32, position.y as f32);
                Some(Event::Pointer(
                    CanvasTransform::fit(size()).to_canvas(pixel),
                ))
            }
            WindowEvent::MouseInput { state, button, .. } => match button {
                MouseButton::Left => Some(Event::Button(Button::Left, state.is_pressed())),
                MouseButton::Right => Some(Event::Button(Button::Right, state.is_pressed())),
                _ => None,
            },
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta),
            WindowEvent::Focused(has_focus) => {
                // A new window is told that it lacks the focus before it is given it.
                self.has_had_focus |= has_focus;
                self.has_had_focus.then_some(Event::Focus(has_focus))
            }
            WindowEvent::DroppedFile(path) => Some(super::dropped::event_for(path)),
            _ => None,
        }
    }

    fn key(&self, event: &KeyEvent, is_synthetic: bool) -> Option<Event> {
        let code = match event.physical_key {
            PhysicalKey::Code(code) => Some(code),
            PhysicalKey::Unidentified(_) => None,
        };
        if !event.state.is_pressed() {
            return code.and_then(key_of).map(Event::KeyUp);
        }
        match code {
            // A synthetic press is a key that was already down when the focus came, such as the Tab
            // of Alt+Tab.
            _ if is_synthetic || event.repeat => None,
            Some(KeyCode::Tab) if self.is_alt_down => None,
            Some(KeyCode::Enter | KeyCode::NumpadEnter) if self.is_alt_down => {
                Some(Event::Shortcut(Action::FULLSCREEN))
            }
            _ => {
                let text = event
                    .text
                    .as_ref()
                    .and_then(|text| text.chars().next_back());
                Some(Event::KeyDown(code.and_then(key_of), text))
            }
        }
    }

    fn wheel(&mut self, delta: MouseScrollDelta) -> Option<Event> {
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
        };
        let notches = self.scrolled as i32;
        self.scrolled = self.scrolled.fract();
        (notches != 0).then_some(Event::Wheel(notches))
    }
}

/// Finds a key by its name. winit's key codes have the W3C's names.
fn key_of(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    Key::named(name.trim_start_matches("Key").trim_start_matches("Digit"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_of_every_kind_keep_their_names() {
        use KeyCode::*;
        let codes = [
            KeyW, Digit7, F12, ArrowLeft, ShiftRight, Numpad0, SuperLeft, Backquote,
        ];
        let names = codes
            .map(|code| key_of(code).map_or("", Key::name))
            .join(" ");
        assert_eq!(
            names,
            "W 7 F12 ArrowLeft ShiftRight Numpad0 SuperLeft Backquote"
        );
        assert_eq!(key_of(MediaStop), None);
    }

    #[test]
    fn a_dropped_file_is_passed_on_and_so_is_a_loss_of_focus_once_there_was_any() {
        let mut translator = Translator::default();
        let mut translate = |event| format!("{:?}", translator.translate(event, || UVec2::ONE));
        let focus = [false, true, false].map(|has| translate(WindowEvent::Focused(has)));
        assert_eq!(focus, ["None", "Some(Focus(true))", "Some(Focus(false))"]);
        assert_eq!(
            translate(WindowEvent::DroppedFile("a.cub".into())),
            r#"Some(Dropped("a.cub"))"#
        );
    }
}
