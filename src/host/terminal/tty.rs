//! Takes the terminal over, and gives it back as it was on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once, OnceLock, mpsc};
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
/// How long a terminal that takes no output may hold up a forced exit.
const LAST_CHANCE: Duration = Duration::from_millis(300);

/// A process has one terminal, which a panic on any thread must be able to reach.
static IS_OURS: AtomicBool = AtomicBool::new(false);
static RECEIPTS: OnceLock<Arc<Receipts>> = OnceLock::new();
static GIVEN_BACK: Once = Once::new();

/// The terminal, until this is dropped or any thread panics. Messages are held back until then.
pub struct Tty(Arc<Receipts>);

impl Tty {
    pub fn take() -> io::Result<Self> {
        let tty = Self(RECEIPTS.get_or_init(Arc::default).clone());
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
        write(&mut io::stdout().lock(), &[ENTER])?;
        Ok(tty)
    }

    pub fn is_ours(&self) -> bool {
        IS_OURS.load(Ordering::SeqCst)
    }

    pub fn receipts(&self) -> Arc<Receipts> {
        self.0.clone()
    }

    /// Whether it has caught up enough for another frame.
    pub fn is_ready(&self, now: Instant) -> bool {
        self.0.has_room(now)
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

    pub fn show(&self, changes: &str) -> io::Result<()> {
        // Locked first, so that no frame follows the giving back.
        let mut out = io::stdout().lock();
        if changes.is_empty() || !self.is_ours() {
            return Ok(());
        }
        self.0.ask(Instant::now());
        write(&mut out, &[FRAME[0], changes, FRAME[1], receipts::QUESTION])
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// For a process that is about to be ended, perhaps because its terminal takes no output.
pub fn abandon() {
    let (done, wait) = mpsc::channel::<()>();
    let _ = thread::Builder::new().spawn(move || {
        give_back();
        drop(done);
    });
    let _ = wait.recv_timeout(LAST_CHANCE);
    let _ = terminal::disable_raw_mode();
}

/// A second caller waits for the first. Failures are ignored, since the terminal may have gone.
fn give_back() {
    GIVEN_BACK.call_once_force(|_| {
        if !IS_OURS.swap(false, Ordering::SeqCst) {
            return;
        }
        let receipts = RECEIPTS.get_or_init(Arc::default);
        // All that the terminal sends before it has read this far is meant for us, and would
        // otherwise be typed into the user's shell.
        let question = if receipts.ask_if_heeded(Instant::now()) {
            receipts::QUESTION
        } else {
            ""
        };
        if write(&mut io::stdout().lock(), &[LEAVE, question]).is_ok() {
            while receipts.is_awaited(Instant::now()) {
                thread::sleep(Duration::from_millis(2));
            }
        }
        #[cfg(windows)]
        let _ = speak_escapes(false);
        let _ = terminal::disable_raw_mode();
        console::release();
    });
}

fn write(out: &mut impl Write, parts: &[&str]) -> io::Result<()> {
    out.write_all(parts.concat().as_bytes())?;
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
            let tty = Tty::take().unwrap();
            tty.show("a frame").unwrap();
            console::message("a held message");
            let _ = thread::spawn(|| panic!("on purpose")).join();
            tty.show("too late").unwrap();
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
