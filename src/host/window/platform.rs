//! The four window systems, and what the window must do differently on each. The differences are
//! plain values, so that tests on any one system cover all four.

use winit::event_loop::ActiveEventLoop;

/// A window system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Windows,
    MacOs,
    Wayland,
    X11,
}

impl Platform {
    #[cfg(test)]
    pub const ALL: [Self; 4] = [Self::Windows, Self::MacOs, Self::Wayland, Self::X11];

    /// The window system of this build. On Unix, [`Platform::of`] distinguishes Wayland from X11.
    pub const NATIVE: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::X11
    };

    /// Returns the window system that `event_loop` is connected to.
    pub fn of(event_loop: &ActiveEventLoop) -> Self {
        use wgpu::rwh::{HasDisplayHandle, RawDisplayHandle};
        match event_loop.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(_)) => Self::Wayland,
            _ => Self::NATIVE,
        }
    }

    /// Returns whether a window would open where the user cannot see it. Windows and macOS let an
    /// SSH session make one. On Linux that session has a display only if it is forwarded or named.
    pub fn is_out_of_sight(self, is_over_ssh: bool) -> bool {
        is_over_ssh && matches!(self, Self::Windows | Self::MacOs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn over_ssh_only_linux_can_show_the_user_a_window() {
        let out_of_sight = |is_over_ssh| Platform::ALL.map(|one| one.is_out_of_sight(is_over_ssh));
        assert_eq!(out_of_sight(true), [true, true, false, false]);
        assert_eq!(out_of_sight(false), [false; 4]);
    }
}
