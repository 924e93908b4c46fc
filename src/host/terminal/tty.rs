//! Puts the terminal in raw mode on the alternate screen, writes frames to it, and restores it on
//! every kind of exit, panics included.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crossterm::terminal;
use glam::UVec2;

use super::frame_acks::{self, FrameAcks};
use crate::host::console;

/// Switches to the alternate screen, hides the cursor, turns line wrap off and focus reports on.
/// Then it enables kitty's keyboard protocol with all flags, and queries it; a terminal without
/// that protocol ignores both.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[>31u\x1b[?u";
/// Undoes [`ENTER`], and resets the colours.
const LEAVE: &str = "\x1b[<u\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";
/// Begin and end synchronised output: a terminal that supports it shows the frame all at once.
const SYNC_OUTPUT: [&str; 2] = ["\x1b[?2026h", "\x1b[?2026l"];

/// Columns and rows of a terminal that does not know its size, as on a serial line.
const DEFAULT_SIZE: UVec2 = UVec2::new(80, 24);
const MAX_SIZE: UVec2 = UVec2::new(1024, 512);
/// How long a terminal that accepts no output may delay the exit.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

/// Whether the terminal is in our raw mode. This state is static because a process has one
/// terminal, and a panic on any thread must be able to restore it.
static IS_OURS: AtomicBool = AtomicBool::new(false);
static FRAME_ACKS: LazyLock<Arc<FrameAcks>> = LazyLock::new(Arc::default);
static RESTORED: Once = Once::new();

/// Owns the terminal until it is dropped or any thread panics. Console messages are held back until
/// then.
pub struct Tty {
    /// The queue of the writer thread. A write can block forever, so that thread is never joined.
    frames: Sender<String>,
    is_writing: Arc<AtomicBool>,
}

impl Tty {
    /// Takes the terminal over, and installs a panic hook that restores it. A process may do this
    /// only once.
    pub fn take() -> io::Result<Self> {
        let (frames, queue) = mpsc::channel::<String>();
        let is_writing = Arc::new(AtomicBool::new(false));
        let flag = is_writing.clone();
        (thread::Builder::new().name("writer".into())).spawn(move || {
            for changes in queue {
                // The error is ignored: the input thread notices a terminal that has closed.
                let _ = send(&[SYNC_OUTPUT[0], &changes, SYNC_OUTPUT[1]]);
                flag.store(false, Ordering::SeqCst);
            }
        })?;
        let tty = Self { frames, is_writing };
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        IS_OURS.store(true, Ordering::SeqCst);
        console::hold();
        #[cfg(windows)]
        set_virtual_terminal(true)?;
        send(&[ENTER])?;
        Ok(tty)
    }

    /// Returns false once the terminal has been restored, as after a panic on another thread.
    pub fn is_ours(&self) -> bool {
        IS_OURS.load(Ordering::SeqCst)
    }

    /// Returns the counter to which the input thread must report the terminal's replies.
    pub fn frame_acks(&self) -> Arc<FrameAcks> {
        FRAME_ACKS.clone()
    }

    /// Returns whether the terminal has caught up enough for another frame.
    pub fn is_ready(&self, now: Instant) -> bool {
        !self.is_writing.load(Ordering::SeqCst) && FRAME_ACKS.can_send(now)
    }

    /// Returns the terminal's columns and rows, limited to [`MAX_SIZE`].
    pub fn size(&self) -> UVec2 {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => {
                UVec2::new(columns.into(), rows.into()).min(MAX_SIZE)
            }
            _ => DEFAULT_SIZE,
        }
    }

    /// Queues one frame's output, without blocking.
    pub fn show(&self, changes: String) {
        if !changes.is_empty() {
            self.is_writing.store(true, Ordering::SeqCst);
            let _ = self.frames.send(changes);
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// Writes `parts` and then a status query. Does nothing once the terminal has been restored.
fn send(parts: &[&str]) -> io::Result<()> {
    // Lock before the check, so that no frame can be written after `LEAVE`.
    let mut out = io::stdout().lock();
    if !IS_OURS.load(Ordering::SeqCst) {
        return Ok(());
    }
    FRAME_ACKS.record_query(Instant::now());
    out.write_all((parts.concat() + frame_acks::STATUS_QUERY).as_bytes())?;
    out.flush()
}

/// Restores the terminal, once; a second caller waits for the first. Failures are ignored, since
/// the terminal may have closed.
pub fn restore() {
    RESTORED.call_once_force(|_| {
        if !IS_OURS.swap(false, Ordering::SeqCst) {
            return;
        }
        let (done, wait) = mpsc::channel();
        if (thread::Builder::new().spawn(move || done.send(leave()))).is_err() {
            let _ = leave();
        }
        let is_stuck = matches!(
            wait.recv_timeout(EXIT_TIMEOUT),
            Err(RecvTimeoutError::Timeout)
        );
        // Wait for the reply to the last query. Everything that the terminal sends before it is
        // meant for us, and would otherwise be typed into the user's shell.
        while !is_stuck && FRAME_ACKS.is_reply_pending(Instant::now()) {
            thread::sleep(Duration::from_millis(2));
        }
        #[cfg(windows)]
        let _ = set_virtual_terminal(false);
        let _ = terminal::disable_raw_mode();
        if !is_stuck {
            console::release();
        }
    });
}

/// Writes [`LEAVE`], and a last status query if the terminal is known to reply.
fn leave() -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(LEAVE.as_bytes())?;
    if FRAME_ACKS.record_query_if_supported(Instant::now()) {
        out.write_all(frame_acks::STATUS_QUERY.as_bytes())?;
    }
    out.flush()
}

/// Turns the Windows console's virtual terminal input on or off, so that keys arrive as escape
/// sequences. Either way, it enables escape sequences in the output.
#[cfg(windows)]
fn set_virtual_terminal(is_on: bool) -> io::Result<()> {
    use crossterm_winapi::{ConsoleMode, Handle};
    const VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
    crossterm::ansi_support::supports_ansi();
    let input = ConsoleMode::from(Handle::current_in_handle()?);
    let others = input.mode()? & !VIRTUAL_TERMINAL_INPUT;
    let flag = if is_on { VIRTUAL_TERMINAL_INPUT } else { 0 };
    input.set_mode(others | flag)
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_CHILD: &str = "RAYCADE_TEST_CHILD";

    /// Reruns this test as a child process in a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os(IS_CHILD).is_some() {
            let _tty = Tty::take().unwrap();
            send(&["a frame"]).unwrap();
            console::message("a held message");
            let _ = thread::spawn(|| panic!("on purpose")).join();
            send(&["too late"]).unwrap();
            // Exit without running destructors, so that only the panic hook can have restored it.
            std::process::exit(0);
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let _ = (pty.master.try_clone_reader().unwrap()).read_to_end(&mut bytes);
        assert!(child.wait().unwrap().success());

        let mut terminal = vt100::Parser::default();
        terminal.process(&bytes);
        let (screen, text) = (terminal.screen(), terminal.screen().contents());
        assert!(String::from_utf8_lossy(&bytes).contains("a frame"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(
            text.contains("a held message") && text.contains("on purpose"),
            "{text}"
        );
        assert!(
            !text.contains("a frame") && !text.contains("too late"),
            "{text}"
        );
        assert_eq!(pty.master.get_termios().unwrap(), modes);
    }
}
