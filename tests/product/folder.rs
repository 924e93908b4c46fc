//! Test helper: a temporary folder with single-colour textures, and `raycade` run inside it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use image::RgbImage;
use tempfile::TempDir;

pub type Rgb = [u8; 3];

/// The wall colour that a player sees when looking north in a level made by [`Folder::scene`]. The
/// other directions follow.
pub const TO_THE_NORTH: Rgb = [201, 31, 17];
pub const TO_THE_EAST: Rgb = [13, 187, 64];
pub const TO_THE_SOUTH: Rgb = [40, 77, 222];
pub const TO_THE_WEST: Rgb = [240, 211, 5];
pub const DOOR: Rgb = [130, 3, 140];
pub const FLOOR: Rgb = [1, 127, 128];

/// The working directory and home of one test. Its name has spaces and accents, to test such paths.
pub struct Folder(TempDir);

/// The exit code and the output of a finished command.
pub struct Output {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    /// Creates the folder with four wall textures and `door.png`.
    pub fn new() -> Self {
        let folder = Self(tempfile::Builder::new().prefix("été 1 ").tempdir().unwrap());
        for (name, colour) in [
            ("so.png", TO_THE_NORTH),
            ("we.png", TO_THE_EAST),
            ("no.png", TO_THE_SOUTH),
            ("ea.png", TO_THE_WEST),
            ("door.png", DOOR),
        ] {
            let picture = RgbImage::from_pixel(5, 3, colour.into());
            picture.save(folder.path(name)).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a `.cub` level: the six mandatory header lines, then `rest`.
    pub fn scene(&self, name: &str, rest: &str) {
        let header = "NO no.png\nSO so.png\nWE we.png\nEA ea.png\nF 1,127,128\nC 9,9,9\n";
        self.write(name, format!("{header}{rest}"));
    }

    /// Writes a file, and creates its folders.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Returns a file's contents, or an empty string if there is no such file.
    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Returns a command for `raycade` with no display, sound or session bus. `arguments` is split
    /// at whitespace.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_raycade"));
        command
            .args(arguments.split_whitespace())
            .env("RAYCADE_HOME", self.path("home"))
            // Mesa complains where there is none.
            .env("XDG_RUNTIME_DIR", self.0.path())
            // With no such file there is no audio device, whatever the machine has.
            .env("ALSA_CONFIG_PATH", "alsa.conf")
            // The desktop's screensaver is left alone.
            .env("DBUS_SESSION_BUS_ADDRESS", "unix:path=bus")
            .current_dir(self.0.path());
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "CLICOLOR_FORCE",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// Runs [`Self::command`] to its end.
    pub fn run(&self, arguments: &str) -> Output {
        Output::of(&mut self.command(arguments))
    }

    /// Runs `raycade shot`, which must succeed, and returns the picture.
    pub fn shot(&self, arguments: &str) -> RgbImage {
        let ran = self.run(&format!("shot {arguments} -o shot.png"));
        assert_eq!(ran.status, Some(0), "{}", ran.err);
        self.picture("shot.png")
    }

    pub fn picture(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }
}

impl Output {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts that the exit code is `status`, which may be 0, and that standard error contains
    /// `cause`.
    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, Some(status), "{}", self.err);
        assert!(self.err.contains(cause), "{}", self.err);
    }

    /// Parses each line of standard output as JSON.
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// Returns the colour of the centre pixel.
pub fn centre_pixel(picture: &RgbImage) -> Rgb {
    picture[(picture.width() / 2, picture.height() / 2)].0
}
