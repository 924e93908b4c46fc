//! Saves the round when the console window is closed on Windows. The system ends the process as soon
//! as a control handler returns from that event, and ctrlc's returns at once.

use std::sync::OnceLock;

use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

use super::session::Shutdown;

static SHUTDOWN: OnceLock<Shutdown> = OnceLock::new();

/// Installs the handler. Call it after `session::quit_on_signals`: Windows tries the newest handler
/// first, and ctrlc's passes no event on.
pub fn save_before_exit(shutdown: Shutdown) {
    if SHUTDOWN.set(shutdown).is_ok() {
        // SAFETY: the call only stores a pointer to a function of the right type.
        #[expect(unsafe_code, reason = "ctrlc cannot hold up the end of the process")]
        unsafe {
            SetConsoleCtrlHandler(Some(on_control_event), TRUE);
        }
    }
}

/// Runs on a thread of its own, for which Windows waits five seconds. Ctrl-C and Ctrl-Break do not
/// end the process, and are left to ctrlc.
extern "system" fn on_control_event(event: u32) -> BOOL {
    if !matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT)
        && let Some(shutdown) = SHUTDOWN.get()
    {
        // There is no console left to report a failure on.
        let _ = shutdown.run();
    }
    FALSE
}
