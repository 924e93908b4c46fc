//! Takes the terminal over, and gives it back as it was on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Once};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crossterm::terminal;
use glam::UVec2;

use super::receipts::{self, Receipts};
use crate::host::console;

/// The other screen, no cursor, no wrapping, and news of the focus. Last, kitty's keyboard protocol
/// with all its flags is asked for, and asked about; a terminal that lacks it ignores both.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[>31u\x1b[?u";
const LEAVE: &str = "\x1b[<u\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";
/// A terminal that knows them shows what comes between these at once.
const FRAME: [&str; 2] = ["\x1b[?2026h", "\x1b[?2026l"];

/// For a terminal that does not know its size, as on a serial line.
const USUAL_SIZE: UVec2 = UVec2::new(80, 24);
const MAX_SIZE: UVec2 = UVec2::new(1024, 512);
/// How long a terminal that takes no output may hold up the end.
const LAST_CHANCE: Duration = Duration::from_secs(2);

/// A process has one terminal, which a panic on any thread must be able to reach.
static IS_OURS: AtomicBool = AtomicBool::new(false);
static RECEIPTS: LazyLock<Arc<Receipts>> = LazyLock::new(Arc::default);
static GIVEN_BACK: Once = Once::new();

/// The terminal, until this is dropped or any thread panics. Messages are held back until then.
pub struct Tty {
    /// A write can block for good, and so is left to a thread that nothing waits for.
    frames: Sender<String>,
    is_writing: Arc<AtomicBool>,
}

impl Tty {
    pub fn take() -> io::Result<Self> {
        let (frames, queue) = mpsc::channel::<String>();
        let is_writing = Arc::new(AtomicBool::new(false));
        let flag = is_writing.clone();
        (thread::Builder::new().name("writer".into())).spawn(move || {
            for changes in queue {
                // A terminal that has gone is noticed by whoever reads it.
                let _ = send(&[FRAME[0], &changes, FRAME[1]]);
                flag.store(false, Ordering::SeqCst);
            }
        })?;
        let tty = Self { frames, is_writing };
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        IS_OURS.store(true, Ordering::SeqCst);
        console::hold();
        #[cfg(windows)]
        speak_escapes(true)?;
        send(&[ENTER])?;
        Ok(tty)
    }

    pub fn is_ours(&self) -> bool {
        IS_OURS.load(Ordering::SeqCst)
    }

    pub fn receipts(&self) -> Arc<Receipts> {
        RECEIPTS.clone()
    }

    /// Whether it has caught up enough for another frame.
    pub fn is_ready(&self, now: Instant) -> bool {
        !self.is_writing.load(Ordering::SeqCst) && RECEIPTS.has_room(now)
    }

    /// In columns and rows.
    pub fn size(&self) -> UVec2 {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => {
                UVec2::new(columns.into(), rows.into()).min(MAX_SIZE)
            }
            _ => USUAL_SIZE,
        }
    }

    pub fn show(&self, changes: String) {
        if !changes.is_empty() {
            self.is_writing.store(true, Ordering::SeqCst);
            let _ = self.frames.send(changes);
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// Asks for a receipt after `parts`.
fn send(parts: &[&str]) -> io::Result<()> {
    // Locked first, so that no frame follows the giving back.
    let mut out = io::stdout().lock();
    if !IS_OURS.load(Ordering::SeqCst) {
        return Ok(());
    }
    RECEIPTS.ask(Instant::now());
    out.write_all((parts.concat() + receipts::QUESTION).as_bytes())?;
    out.flush()
}

/// A second caller waits for the first. Failures are ignored, since the terminal may have gone.
pub fn give_back() {
    GIVEN_BACK.call_once_force(|_| {
        if !IS_OURS.swap(false, Ordering::SeqCst) {
            return;
        }
        let (done, wait) = mpsc::channel();
        if (thread::Builder::new().spawn(move || done.send(leave()))).is_err() {
            let _ = leave();
        }
        let is_stuck = matches!(
            wait.recv_timeout(LAST_CHANCE),
            Err(RecvTimeoutError::Timeout)
        );
        // All that the terminal sends before it has read that far is meant for us, and would
        // otherwise be typed into the user's shell.
        while !is_stuck && RECEIPTS.is_awaited(Instant::now()) {
            thread::sleep(Duration::from_millis(2));
        }
        #[cfg(windows)]
        let _ = speak_escapes(false);
        let _ = terminal::disable_raw_mode();
        if !is_stuck {
            console::release();
        }
    });
}

fn leave() -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(LEAVE.as_bytes())?;
    if RECEIPTS.ask_if_heeded(Instant::now()) {
        out.write_all(receipts::QUESTION.as_bytes())?;
    }
    out.flush()
}

/// Has the console obey escape sequences, and send its keys as such.
#[cfg(windows)]
fn speak_escapes(is_on: bool) -> io::Result<()> {
    use crossterm_winapi::{ConsoleMode, Handle};
    const VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
    crossterm::ansi_support::supports_ansi();
    let input = ConsoleMode::from(Handle::current_in_handle()?);
    let others = input.mode()? & !VIRTUAL_TERMINAL_INPUT;
    input.set_mode(others | (VIRTUAL_TERMINAL_INPUT * u32::from(is_on)))
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_CHILD: &str = "RAYCADE_TEST_CHILD";

    /// Runs itself again in a terminal of its own, and panics there.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os(IS_CHILD).is_some() {
            let _tty = Tty::take().unwrap();
            send(&["a frame"]).unwrap();
            console::message("a held message");
            let _ = thread::spawn(|| panic!("on purpose")).join();
            send(&["too late"]).unwrap();
            // With no unwinding, so that nothing but the hook can have given it back.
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
