//! Gathers key presses and mouse motion into one `Input` a tick.

use winit::keyboard::KeyCode;

use crate::game::Input;

/// How far one count of the mouse turns the view.
const DEGREES_A_COUNT: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Run,
}

/// By physical key, so that the same places work on every layout.
const BINDINGS: [(Action, &[KeyCode]); 7] = [
    (Action::Forward, &[KeyCode::KeyW, KeyCode::ArrowUp]),
    (Action::Back, &[KeyCode::KeyS, KeyCode::ArrowDown]),
    (Action::Left, &[KeyCode::KeyA]),
    (Action::Right, &[KeyCode::KeyD]),
    (Action::TurnLeft, &[KeyCode::KeyQ, KeyCode::ArrowLeft]),
    (Action::TurnRight, &[KeyCode::KeyE, KeyCode::ArrowRight]),
    (Action::Run, &[KeyCode::ShiftLeft, KeyCode::ShiftRight]),
];

#[derive(Default)]
pub struct Controls {
    held: Vec<KeyCode>,
    /// Pressed since the last tick, so that a tap between two ticks still counts for one.
    tapped: Vec<KeyCode>,
    /// Degrees of mouse motion since the last tick.
    look: f64,
}

impl Controls {
    pub fn press(&mut self, key: KeyCode) {
        self.held.push(key);
        self.tapped.push(key);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.held.retain(|&held| held != key);
    }

    /// A window without the focus is not told of releases.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn move_mouse(&mut self, counts: f64) {
        self.look += counts * DEGREES_A_COUNT;
    }

    pub fn look(&self) -> f64 {
        self.look
    }

    pub fn take_input(&mut self) -> Input {
        let is_down = |key| self.held.contains(key) || self.tapped.contains(key);
        let is_on = |action| {
            let mut bindings = BINDINGS.iter();
            bindings.any(|(bound, keys)| *bound == action && keys.iter().any(is_down))
        };
        let axis = |more, less| f32::from(is_on(more)) - f32::from(is_on(less));
        let input = Input {
            forward: axis(Action::Forward, Action::Back),
            right: axis(Action::Right, Action::Left),
            turn: axis(Action::TurnRight, Action::TurnLeft),
            look: self.look as f32,
            run: is_on(Action::Run),
        };
        self.tapped.clear();
        self.look = 0.0;
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_ticks_counts_for_one() {
        let mut controls = Controls::default();
        controls.press(KeyCode::KeyD);
        controls.release(KeyCode::KeyD);
        assert_eq!(controls.take_input().right, 1.0);
        assert_eq!(controls.take_input().right, 0.0);
    }

    #[test]
    fn an_action_stays_on_while_either_of_its_keys_is_held() {
        let mut controls = Controls::default();
        controls.press(KeyCode::KeyQ);
        controls.press(KeyCode::ArrowLeft);
        assert_eq!(controls.take_input().turn, -1.0);
        controls.release(KeyCode::KeyQ);
        assert_eq!(controls.take_input().turn, -1.0);
    }
}
