//! Test helper: runs the game in a real window on its own Xvfb server, sends it input with xdotool,
//! and reads the screen.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use image::RgbImage;

use crate::folder::{Folder, Output};
use crate::wait::{wait_for, wait_until};

/// A child process that is ended when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked to end rather than killed, so that Xvfb removes its socket and shared memory.
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("sh")
                .args(["-c", &format!("kill {}", self.0.id())])
                .status();
            let _ = self.0.wait();
        }
    }
}

/// A running game and its X server.
pub struct Session<'a> {
    game: Running,
    server: Running,
    folder: &'a Folder,
    display: String,
    /// The X id of the game's window, for xdotool.
    pub window: String,
}

impl<'a> Session<'a> {
    /// Starts the game on a screen of 800x600, and focuses its window. With no window manager it
    /// opens at the top left. Its standard error goes to the file `messages`.
    pub fn start(folder: &'a Folder, arguments: &str) -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 800x600x24 -fbdir".split(' '))
            .arg(folder.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb, which scripts/test installs");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let display = format!(":{}", number.trim());
        let messages = std::fs::File::create(folder.path("messages")).unwrap();
        let game = folder
            .command(arguments)
            .env("DISPLAY", &display)
            .stderr(messages)
            .spawn();
        let mut session = Self {
            game: game.map(Running).unwrap(),
            server,
            folder,
            display,
            window: String::new(),
        };
        session.window = wait_for("a window", || {
            assert_eq!(
                session.game.0.try_wait().unwrap(),
                None,
                "the game has ended"
            );
            let found = session.xdotool("search --onlyvisible --name Raycade");
            found.lines().next().map(str::to_owned)
        });
        session.xdotool(&format!("windowfocus --sync {}", session.window));
        session
    }

    /// Runs xdotool with `script` split at spaces, and returns what it prints.
    pub fn xdotool(&self, script: &str) -> String {
        Output::of(
            Command::new("xdotool")
                .args(script.split(' '))
                .env("DISPLAY", &self.display),
        )
        .out
    }

    /// Returns the top left of the screen, read from the XWD file that is Xvfb's frame buffer.
    pub fn screen(&self, width: u32, height: u32) -> RgbImage {
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]);
        let (header_bytes, row_bytes, colours) = (field(0), field(12), field(19));
        RgbImage::from_fn(width, height, |x, y| {
            let at = (header_bytes + 12 * colours + y * row_bytes + 4 * x) as usize;
            [file[at + 2], file[at + 1], file[at]].into()
        })
    }

    /// Waits until the top left of the screen equals `expected`. `what` names it in a failure.
    pub fn wait_for_picture(&self, what: &str, expected: &RgbImage) {
        let (width, height) = expected.dimensions();
        wait_until(what, || self.screen(width, height) == *expected);
    }

    pub fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.window))
            .trim()
            .into()
    }

    /// Returns the total number of context switches of the game's threads with these names.
    pub fn context_switches(&self, names: &[&str]) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.game.0.id())).unwrap();
        let statuses =
            threads.filter_map(|one| std::fs::read_to_string(one.ok()?.path().join("status")).ok());
        let named = statuses.filter(|status| {
            names
                .iter()
                .any(|name| status.starts_with(&format!("Name:\t{name}\n")))
        });
        let all: String = named.collect();
        let counts = all
            .lines()
            .filter_map(|line| line.split_once("ctxt_switches:\t"));
        counts.map(|(_, count)| count.parse::<u64>().unwrap()).sum()
    }

    /// Asks the game to end, as Ctrl-C does.
    pub fn interrupt(&self) {
        let script = format!("kill -INT {}", self.game.0.id());
        Output::of(Command::new("sh").args(["-c", &script]));
    }

    /// Ends the X server under the game.
    pub fn stop_server(&self) {
        let script = format!("kill {}", self.server.0.id());
        Output::of(Command::new("sh").args(["-c", &script]));
    }

    /// Waits for the game to end, and returns its exit code, or `None` if a signal ended it.
    pub fn exit_status(&mut self) -> Option<i32> {
        wait_for("the game to end", || self.game.0.try_wait().unwrap()).code()
    }
}
