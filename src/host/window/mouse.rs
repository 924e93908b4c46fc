//! Holds the mouse for looking around or for steering, and lets it go.

use winit::window::{CursorGrabMode, Window};

use crate::shell::Wishes;

/// Raw motion, in the mouse's own counts.
type Delta = (f64, f64);

#[derive(Default)]
pub struct Mouse {
    grab: Option<CursorGrabMode>,
    /// The modes that were last asked for.
    asked: &'static [CursorGrabMode],
    echoes: Echoes,
}

impl Mouse {
    /// Makes the grab what is wanted. Called every frame, because a grab can fail for a moment.
    pub fn settle(&mut self, window: &Window, wishes: &Wishes) {
        // X11 cannot lock the cursor, and macOS cannot confine it.
        let modes: &[_] = match wishes {
            _ if !window.has_focus() => &[],
            Wishes {
                degrees_a_count: Some(_),
                ..
            } => &[CursorGrabMode::Locked, CursorGrabMode::Confined],
            Wishes {
                holds_pointer: true,
                ..
            } => &[CursorGrabMode::Confined],
            _ => &[],
        };
        if std::mem::replace(&mut self.asked, modes) != modes {
            let _ = window.set_cursor_grab(CursorGrabMode::None);
            window.set_cursor_visible(modes.is_empty());
            (self.grab, self.echoes) = (None, Echoes::default());
        }
        if self.grab.is_none() {
            self.grab = (modes.iter().copied()).find(|&mode| window.set_cursor_grab(mode).is_ok());
        }
    }

    /// Whether this motion should turn the view.
    pub fn counts(&mut self, delta: Delta) -> bool {
        match self.grab {
            Some(CursorGrabMode::Confined) if cfg!(target_os = "linux") => {
                !self.echoes.is_echo(delta)
            }
            grab => grab.is_some(),
        }
    }
}

/// Some X servers send each motion twice while the cursor is confined. Nothing marks the copy, but
/// where motions are doubled nearly all come in equal pairs, and a hand alone never does that.
#[derive(Default)]
struct Echoes {
    unpaired: Option<Delta>,
    pairs: u64,
    singles: u64,
}

impl Echoes {
    fn is_echo(&mut self, delta: Delta) -> bool {
        match self.unpaired.replace(delta) {
            Some(before) if before == delta => {
                self.unpaired = None;
                self.pairs += 1;
                // A few singles are motions from just before the grab.
                self.singles <= 2 + self.pairs / 8
            }
            before => {
                self.singles += u64::from(before.is_some());
                false
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HAND: [f64; 12] = [1.0, 2.0, 4.0, 5.0, 3.0, 3.0, 3.0, 2.0, 1.0, 1.0, 1.0, 1.0];

    fn total(motions: impl Iterator<Item = f64>) -> f64 {
        let mut echoes = Echoes::default();
        motions.filter(|&x| !echoes.is_echo((x, 0.0))).sum()
    }

    #[test]
    fn motion_turns_the_view_as_far_whether_or_not_it_is_doubled() {
        assert_eq!(total(HAND.into_iter()), 27.0);
        assert_eq!(total(HAND.into_iter().flat_map(|x| [x, x])), 27.0);
    }
}
