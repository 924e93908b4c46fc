//! The game in a pseudo-terminal of its own, with an emulator to read its screen.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::Screen;

use crate::folder::Folder;

/// Only there to end a test that has failed. Nothing is expected to take nearly so long.
const PATIENCE: Duration = Duration::from_secs(90);
/// What ends each frame, and what a terminal answers.
const QUESTION: &str = "\x1b[5n";
const ANSWER: &str = "\x1b[0n";

pub struct Terminal {
    game: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// As they were before the game started.
    modes: String,
    /// All that the game has sent.
    pub bytes: Vec<u8>,
}

impl Terminal {
    /// At 80x24 and with no display. `colorterm` is the variable of that name.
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

    /// Presses `keys` again and again, as a keyboard repeats them, until the screen is as wanted.
    #[track_caller]
    pub fn hold_until(&mut self, keys: &str, is_so: impl Fn(&Screen) -> bool) {
        let start = Instant::now();
        while !is_so(self.screen()) {
            let is_alive = self.take_output() && start.elapsed() < PATIENCE;
            assert!(is_alive, "never so:\n{}", self.screen().contents());
            self.press(keys);
        }
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) {
        self.hold_until("", |screen| screen.contents().contains(text));
    }

    /// Waits until `text` is sent anew.
    #[track_caller]
    pub fn awaits(&mut self, text: &str) {
        let (start, from) = (Instant::now(), self.bytes.len());
        while count(&self.bytes[from..], text) == 0 {
            assert!(self.take_output() && start.elapsed() < PATIENCE, "{text:?}");
        }
    }

    /// Waits for the game to end, checks that the terminal is as it was, and gives the status.
    #[track_caller]
    pub fn ends(&mut self) -> u32 {
        let start = Instant::now();
        while self.take_output() {
            assert!(start.elapsed() < PATIENCE, "{}", self.screen().contents());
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

    /// Tells whether more can come.
    fn take_output(&mut self) -> bool {
        let chunk = match self.output.recv_timeout(Duration::from_millis(30)) {
            Ok(chunk) => chunk,
            Err(cause) => return cause == RecvTimeoutError::Timeout,
        };
        self.emulator.process(&chunk);
        let from = self.bytes.len().saturating_sub(QUESTION.len() - 1);
        self.bytes.extend(chunk);
        let answers = ANSWER.repeat(count(&self.bytes[from..], QUESTION));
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

pub fn count(bytes: &[u8], text: &str) -> usize {
    let windows = bytes.windows(text.len());
    windows.filter(|&window| window == text.as_bytes()).count()
}
