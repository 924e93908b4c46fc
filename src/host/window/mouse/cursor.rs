//! The cursor operations that mouse capture needs, as a trait, and their winit implementation.

use std::sync::Arc;

use glam::DVec2;
use winit::dpi::PhysicalPosition;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, CursorIcon, CustomCursor, Window};

/// How the cursor is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Appearance {
    Visible,
    Hidden,
    /// Visible as far as winit knows, but with a clear image.
    Transparent,
}

/// A window's cursor. Tests implement it as winit behaves on each platform. Positions and sizes are
/// in physical pixels.
pub trait Cursor {
    fn has_focus(&self) -> bool;
    fn window_size(&self) -> DVec2;
    fn scale_factor(&self) -> f64;
    fn show(&self, appearance: Appearance);
    /// Moves the cursor to `position` in the window.
    fn warp(&self, position: DVec2);
    /// Sets the grab mode, and returns whether the platform accepted it.
    fn grab(&self, mode: CursorGrabMode) -> bool;
}

/// The cursor of a real winit window.
pub struct WindowCursor {
    window: Arc<Window>,
    transparent: CustomCursor,
}

impl WindowCursor {
    pub fn new(event_loop: &ActiveEventLoop, window: Arc<Window>) -> Self {
        let image = CustomCursor::from_rgba([0; 32 * 32 * 4], 32, 32, 0, 0);
        let transparent = event_loop.create_custom_cursor(image.expect("four bytes a pixel"));
        Self {
            window,
            transparent,
        }
    }
}

impl Cursor for WindowCursor {
    fn has_focus(&self) -> bool {
        self.window.has_focus()
    }

    fn window_size(&self) -> DVec2 {
        <[f64; 2]>::from(self.window.inner_size()).into()
    }

    fn scale_factor(&self) -> f64 {
        self.window.scale_factor()
    }

    fn show(&self, appearance: Appearance) {
        match appearance {
            Appearance::Transparent => self.window.set_cursor(self.transparent.clone()),
            _ => self.window.set_cursor(CursorIcon::Default),
        }
        self.window
            .set_cursor_visible(appearance != Appearance::Hidden);
    }

    fn warp(&self, position: DVec2) {
        // If this fails the cursor stays where it is, and play is still possible.
        let _ = self
            .window
            .set_cursor_position(PhysicalPosition::new(position.x, position.y));
    }

    fn grab(&self, mode: CursorGrabMode) -> bool {
        self.window.set_cursor_grab(mode).is_ok()
    }
}
