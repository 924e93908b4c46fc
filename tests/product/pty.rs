//! Test helper: runs the game in a pseudo-terminal, and reads its screen through a terminal
//! emulator.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::Screen;

use crate::folder::Folder;
use crate::wait::Deadline;

/// The status query with which the game ends each frame.
const STATUS_QUERY: &str = "\x1b[5n";
/// A terminal's reply to it.
const STATUS_REPLY: &str = "\x1b[0n";

/// A running game and its terminal. Dropping it kills the game.
pub struct Terminal {
    game: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The terminal's modes (termios) before the game started.
    modes: String,
    /// Every byte that the game has written.
    pub bytes: Vec<u8>,
}

impl Terminal {
    /// Starts the game at 80x24 cells, with no display. `colorterm` is the value of `COLORTERM`.
    pub fn start(folder: &Folder, arguments: &str, colorterm: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pty.master.get_termios());
        let model = folder.command(arguments);
        let mut command = CommandBuilder::new(model.get_program());
        command.args(model.get_args());
        command.cwd(folder.path(""));
        for (name, value) in model.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            }
        }
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", colorterm);
        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self {
            game: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            output,
            emulator: vt100::Parser::default(),
            modes,
            bytes: Vec::new(),
        }
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        let [height, width] = [rows, cols].map(|side| side.try_into().unwrap());
        self.emulator.screen_mut().set_size(height, width);
        let size = PtySize {
            rows,
            cols,
            ..Default::default()
        };
        self.master.resize(size).unwrap();
    }

    /// Sends the game the signal called `name`, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.game.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &line])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Presses `keys` again and again, as a keyboard repeats them, until `condition` holds.
    #[track_caller]
    pub fn hold_until(&mut self, keys: &str, condition: impl Fn(&Screen) -> bool) {
        let deadline = Deadline::start();
        while !condition(self.screen()) {
            let is_alive = self.take_output() && !deadline.has_passed();
            assert!(
                is_alive,
                "gave up waiting, at:\n{}",
                self.screen().contents()
            );
            self.press(keys);
        }
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) {
        self.hold_until("", |screen| screen.contents().contains(text));
    }

    /// Waits until the game writes `text`, ignoring what it wrote before this call.
    #[track_caller]
    pub fn wait_for_output(&mut self, text: &str) {
        let deadline = Deadline::start();
        let from = self.bytes.len();
        while count(&self.bytes[from..], text) == 0 {
            assert!(self.take_output() && !deadline.has_passed(), "{text:?}");
        }
    }

    /// Waits for the game to end, checks that it has restored the terminal, and returns its exit
    /// code.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        let deadline = Deadline::start();
        while self.take_output() {
            assert!(!deadline.has_passed(), "{}", self.screen().contents());
        }
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.bgcolor(), vt100::Color::Default);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes);
        for (on, off) in [("[>31u", "[<u"), ("[?1004h", "[?1004l"), ("[?7l", "[?7h")] {
            assert_eq!(count(&self.bytes, on), count(&self.bytes, off), "{on}");
        }
        // The terminal echoes what reaches it once the game has stopped reading.
        assert!(!screen.contents().contains("[0n"), "{}", screen.contents());
        self.game.wait().unwrap().exit_code()
    }

    /// Feeds the next chunk of output, if any, to the emulator and answers its status queries.
    /// Returns `false` once the game has closed the terminal.
    fn take_output(&mut self) -> bool {
        let chunk = match self.output.recv_timeout(Duration::from_millis(30)) {
            Ok(chunk) => chunk,
            Err(cause) => return cause == RecvTimeoutError::Timeout,
        };
        self.emulator.process(&chunk);
        let from = self.bytes.len().saturating_sub(STATUS_QUERY.len() - 1);
        self.bytes.extend(chunk);
        let answers = STATUS_REPLY.repeat(count(&self.bytes[from..], STATUS_QUERY));
        let _ = self.keyboard.write_all(answers.as_bytes());
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.game.try_wait(), Ok(None)) {
            let _ = self.game.kill();
        }
    }
}

/// Returns how often `text` occurs in `bytes`.
pub fn count(bytes: &[u8], text: &str) -> usize {
    let windows = bytes.windows(text.len());
    windows.filter(|&window| window == text.as_bytes()).count()
}
