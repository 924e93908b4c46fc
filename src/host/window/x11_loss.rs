//! Saves the round when the connection to the X server breaks, as it does when the server ends or the
//! window is killed. Xlib then ends the process itself, without returning to winit.

use std::cell::Cell;
use std::ffi::c_int;
use std::panic;
use std::sync::OnceLock;

use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{Display, False, Xlib};

use crate::host::console;
use crate::host::session::Shutdown;

type XSync = unsafe extern "C" fn(*mut Display, c_int) -> c_int;

static SHUTDOWN: OnceLock<Shutdown> = OnceLock::new();

thread_local! {
    /// Xlib's round trip, and winit's connection. It is set only on the event loop's thread.
    static CONNECTION: Cell<Option<(XSync, *mut Display)>> = const { Cell::new(None) };
}

/// Installs the handler. It does nothing under Wayland, where winit's event loop returns an error.
pub fn save_before_exit<T>(event_loop: &EventLoop<T>, shutdown: Shutdown) {
    if let Ok(RawDisplayHandle::Xlib(handle)) = event_loop.display_handle().map(|it| it.as_raw())
        && let Some(display) = handle.display
        && let Ok(xlib) = Xlib::open()
        && SHUTDOWN.set(shutdown).is_ok()
    {
        // SAFETY: the call only stores a pointer to a function of the right type, in the library that
        // winit keeps loaded.
        #[expect(unsafe_code, reason = "winit has no hook for a broken connection")]
        unsafe {
            (xlib.XSetIOErrorHandler)(Some(on_broken_connection));
        }
        CONNECTION.set(Some((xlib.XSync, display.as_ptr().cast())));
        // winit panics if it is the first to meet the broken connection, as in `set_title`.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            exit_if_disconnected();
            report(panic);
        }));
    }
}

/// Makes Xlib notice a broken connection now, so that a failure which comes of it is not reported as
/// something else.
pub fn exit_if_disconnected() {
    if let Some((sync, display)) = CONNECTION.get() {
        // SAFETY: winit keeps its connection in a static, and never closes it.
        #[expect(unsafe_code, reason = "winit has no way to test its connection")]
        unsafe {
            sync(display, False);
        }
    }
}

/// Xlib exits with status 1 when this returns.
extern "C" fn on_broken_connection(_: *mut Display) -> c_int {
    console::message("error: the connection to the display was lost");
    if let Some(Err(error)) = SHUTDOWN.get().map(Shutdown::run) {
        console::message(format!("error: {error}"));
    }
    0
}
