//! Captures the mouse for looking around or for steering the Breaker's bat, and releases it.

mod cursor;

use glam::DVec2;
use winit::event::WindowEvent;
use winit::window::CursorGrabMode;

use super::platform::Platform;
use crate::shell::HostHints;
pub use cursor::WindowCursor;
use cursor::{Appearance, Cursor};

/// Raw motion: the mouse's own counts, or on macOS accelerated logical pixels.
type Delta = (f64, f64);

/// What the mouse is being used for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    /// An ordinary visible cursor.
    Free,
    /// Motion turns the view.
    Look,
    /// The pointer's position steers something, so it is invisible and stays in the window.
    Steer,
}

/// How winit has to be asked for a [`Mode`] on one platform.
struct Capture {
    /// The grab modes to try, in this order.
    grabs: &'static [CursorGrabMode],
    appearance: Appearance,
    /// Whether to centre the cursor before the grab. Windows and macOS lock it where it is, even
    /// over another program's window.
    centres_first: bool,
}

impl Capture {
    fn of(platform: Platform, mode: Mode) -> Self {
        use Appearance::{Hidden, Transparent, Visible};
        use CursorGrabMode::{Confined, Locked};
        let (grabs, appearance, centres_first): (&[_], _, _) = match (platform, mode) {
            (_, Mode::Free) => (&[], Visible, false),
            // On Windows, winit confines a hidden cursor to one pixel.
            (Platform::Windows, Mode::Steer) => (&[Confined], Transparent, false),
            // macOS cannot confine the cursor, so a virtual pointer steers.
            (Platform::Windows, Mode::Look) | (Platform::MacOs, _) => (&[Locked], Hidden, true),
            (Platform::Wayland, Mode::Look) => (&[Locked, Confined], Hidden, false),
            // X11 cannot lock the cursor.
            (Platform::X11, _) | (Platform::Wayland, Mode::Steer) => (&[Confined], Hidden, false),
        };
        Self {
            grabs,
            appearance,
            centres_first,
        }
    }
}

/// What raw motion means to the game.
#[derive(Debug, PartialEq)]
pub enum Motion {
    /// Turn the view by this many mouse counts right and down.
    Look(DVec2),
    /// The virtual pointer's new position, in pixels of the window.
    Pointer(DVec2),
}

/// The window's mouse capture. Where the cursor can be locked but not confined, it also keeps a
/// virtual pointer that raw motion moves.
pub struct Mouse {
    platform: Platform,
    mode: Mode,
    /// The grab that is in force.
    grab: Option<CursorGrabMode>,
    /// Whether the window has moved or changed size since the grab.
    is_stale: bool,
    /// The pointer's position, in pixels of the window. `None` until the cursor has been over it.
    pointer: Option<DVec2>,
    /// macOS adds the length of a warp to the next motion that it reports.
    drops_next_motion: bool,
    duplicates: DuplicateFilter,
}

impl Mouse {
    pub fn new(platform: Platform) -> Self {
        Self {
            platform,
            mode: Mode::Free,
            grab: None,
            is_stale: false,
            pointer: None,
            drops_next_motion: false,
            duplicates: DuplicateFilter::default(),
        }
    }

    /// Captures or releases the mouse as the shell asks. Called every frame, because a grab can
    /// fail for a moment.
    pub fn update(&mut self, cursor: &impl Cursor, hints: &HostHints) {
        let mode = if !cursor.has_focus() {
            Mode::Free
        } else if hints.degrees_per_count.is_some() {
            Mode::Look
        } else if hints.confines_pointer {
            Mode::Steer
        } else {
            Mode::Free
        };
        let capture = Capture::of(self.platform, mode);
        let is_stale = std::mem::take(&mut self.is_stale) && self.grab.is_some();
        if mode != self.mode || is_stale {
            let reappears_at = self.pointer.filter(|_| self.has_virtual_pointer());
            cursor.grab(CursorGrabMode::None);
            if let Some(position) = reappears_at.filter(|_| cursor.has_focus()) {
                cursor.warp(position);
            }
            cursor.show(capture.appearance);
            if capture.centres_first {
                // Before the grab, because a warp unlocks the cursor on macOS.
                cursor.warp(cursor.window_size() / 2.0);
                self.drops_next_motion = self.platform == Platform::MacOs;
            }
            self.mode = mode;
            self.grab = None;
            self.duplicates = DuplicateFilter::default();
        }
        if self.grab.is_none() {
            self.grab = capture.grabs.iter().copied().find(|&it| cursor.grab(it));
        }
    }

    /// Tracks a window event. Returns `false` if the game must not see it.
    pub fn filter(&mut self, event: &WindowEvent) -> bool {
        match event {
            // The real cursor is parked in the middle.
            WindowEvent::CursorMoved { .. } if self.has_virtual_pointer() => return false,
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(DVec2::new(position.x, position.y));
            }
            // Windows and macOS hold the cursor at a screen position, which does not follow the
            // window.
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                self.is_stale = matches!(self.platform, Platform::Windows | Platform::MacOs);
            }
            _ => {}
        }
        true
    }

    /// Interprets a raw motion event. Returns `None` if the game is to ignore it.
    pub fn raw_motion(&mut self, cursor: &impl Cursor, delta: Delta) -> Option<Motion> {
        if self.grab.is_none() || std::mem::take(&mut self.drops_next_motion) {
            return None;
        }
        if self.has_virtual_pointer() {
            let size = cursor.window_size();
            let moved = DVec2::from(delta) * cursor.scale_factor();
            let position = (self.pointer.unwrap_or(size / 2.0) + moved).clamp(DVec2::ZERO, size);
            self.pointer = Some(position);
            return Some(Motion::Pointer(position));
        }
        let is_duplicate = self.platform == Platform::X11 && self.duplicates.is_duplicate(delta);
        (self.mode == Mode::Look && !is_duplicate).then_some(Motion::Look(delta.into()))
    }

    fn has_virtual_pointer(&self) -> bool {
        self.mode == Mode::Steer && self.grab == Some(CursorGrabMode::Locked)
    }
}

/// Detects duplicated motion events. Some X servers send each motion twice while the cursor is
/// confined. Nothing marks the copy, but on such a server nearly all motions come in equal pairs,
/// which real movement never does.
#[derive(Default)]
struct DuplicateFilter {
    /// The last motion, unless it completed a pair.
    unpaired: Option<Delta>,
    pairs: u64,
    singles: u64,
}

impl DuplicateFilter {
    /// Records a motion, and returns whether it is a copy of the one before.
    fn is_duplicate(&mut self, delta: Delta) -> bool {
        match self.unpaired.replace(delta) {
            Some(before) if before == delta => {
                self.unpaired = None;
                self.pairs += 1;
                // Allow a few singles, which are motions from just before the grab.
                self.singles <= 2 + self.pairs / 8
            }
            before => {
                if before.is_some() {
                    self.singles += 1;
                }
                false
            }
        }
    }
}

#[cfg(test)]
mod tests;
