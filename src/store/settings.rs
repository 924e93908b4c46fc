//! The player's settings as typed fields, and the table from which both the menu and the file are made.

use super::Bindings;
use super::setting_range::{
    DIFFICULTIES, PIXELS, QUALITIES, RENDERERS, Range, SettingValue, VERTICAL_LOOKS,
};
use crate::game::{Accessibility, Assists, Difficulty, PlayOptions};
use crate::scene::{DEFAULT_FOV, FOV_RANGE, Pixels, Quality, Renderer, Volumes};

/// A page of the settings menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Video,
    Sound,
    Feel,
    Assists,
}

/// How the player looks up and down in a first-person game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VerticalLook {
    /// Pushing the mouse or the stick forward looks up.
    Normal,
    /// Pushing the mouse or the stick forward looks down.
    Inverted,
    /// The view stays on the horizon.
    Off,
}

/// What the menu and the file know of one field of [`Settings`].
pub struct Setting {
    pub page: Page,
    /// Its name in the file, which is also the field's.
    pub name: &'static str,
    /// Its name in the menu.
    pub label: &'static str,
    pub help: &'static str,
    pub range: Range,
    /// It has no effect in a terminal.
    pub is_for_a_window: bool,
    /// Reads the field as a number within `range`.
    pub get: fn(&Settings) -> f64,
    /// Writes the field from a number within `range`.
    pub set: fn(&mut Settings, f64),
}

/// Declares [`Settings`] and [`SETTINGS`] from a row each: field, type, default, range, label and help,
/// and the word `window_only` if a terminal ignores it.
macro_rules! settings {
    ($($page:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty = $default:expr, $range:expr, $label:literal $help:literal $($window:ident)?;)+
    })+) => {
        /// The player's settings. Each field's name is its key in `settings.toml`.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($($(#[$doc])* pub $field: $type,)+)+
            pub bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($field: $default,)+)+ bindings: Bindings::default() }
            }
        }

        /// Every setting, in the order of the menu and of the file.
        pub const SETTINGS: &[Setting] = &[$($(Setting {
            page: Page::$page,
            name: stringify!($field),
            label: $label,
            help: $help,
            range: $range,
            is_for_a_window: !stringify!($($window)?).is_empty(),
            get: |settings| settings.$field.to_number(),
            set: |settings, number| settings.$field = SettingValue::from_number(number),
        },)+)+];
    };
}

const GAME_SPEEDS: Range = Range::Number(
    [
        *Assists::SPEEDS.start() as f64,
        *Assists::SPEEDS.end() as f64,
        10.0,
    ],
    "%",
);
const VOLUME: Range = Range::Number([0.0, 100.0, 5.0], "%");

settings! {
    Video {
        fullscreen: bool = false, Range::Switch,
            "Fullscreen" "Fill the screen that the window is on." window_only;
        vsync: bool = true, Range::Switch,
            "Vsync" "Wait for the screen, so that the picture never tears." window_only;
        /// Frames per second, or 0 for no cap.
        frame_cap: f64 = 0.0, Range::Rate,
            "Frame cap" "The most frames that are drawn in a second.";
        /// In percent.
        render_scale: f64 = 100.0, Range::Number([25.0, 200.0, 5.0], "%"),
            "Render scale" "Draw the world smaller for speed, or larger for smoothness." window_only;
        /// `None` is automatic; see [`Settings::renderer_for`].
        renderer: Option<Renderer> = None, RENDERERS,
            "Renderer" "Which raycaster draws. Auto takes the GPU unless it is emulated." window_only;
        /// `None` is automatic; see [`Settings::quality_for`].
        quality: Option<Quality> = None, QUALITIES,
            "Quality" "High smooths edges and filters textures, on the GPU." window_only;
        pixels: Pixels = Pixels::Crisp, PIXELS,
            "2D pixels" "How the 2D games are enlarged. TV has scanlines." window_only;
        /// In degrees.
        fov: f64 = DEFAULT_FOV, Range::Number([*FOV_RANGE.start(), *FOV_RANGE.end(), 5.0], "°"),
            "Field of view" "The horizontal angle of a 16:9 picture.";
        swap_faces: bool = false, Range::Switch,
            "Swap wall faces" "For .cub levels whose opposite walls come out swapped.";
    }
    Sound {
        /// In percent.
        volume: f64 = 100.0, VOLUME,
            "Volume" "All sound.";
        /// In percent.
        music_volume: f64 = 90.0, VOLUME,
            "Music" "The music alone.";
        /// In percent.
        effects_volume: f64 = 100.0, VOLUME,
            "Effects" "The effects alone.";
    }
    Feel {
        /// In percent.
        mouse_sensitivity: f64 = 100.0, Range::Number([10.0, 500.0, 10.0], "%"),
            "Mouse sensitivity" "How far the mouse turns the view." window_only;
        vertical_look: VerticalLook = VerticalLook::Normal, VERTICAL_LOOKS,
            "Look up and down" "Inverted swaps up and down for the mouse and the stick.";
        /// In percent.
        pad_look_speed: f64 = 150.0, Range::Number([20.0, 400.0, 10.0], "%"),
            "Pad look speed" "How fast a stick turns the view, against a key.";
        /// In percent.
        pad_dead_zone: f64 = 15.0, Range::Number([0.0, 50.0, 1.0], "%"),
            "Pad dead zone" "How far a stick must move before it counts.";
        shake: bool = true, Range::Switch,
            "Screen shake" "Jolt the picture on a hit.";
        flashes: bool = true, Range::Switch,
            "Flashes" "Flash and blink on a hit.";
        dizziness: bool = true, Range::Switch,
            "Dizziness" "Let Paint the Grey sway after poison and in dizzy levels.";
        peaceful: bool = false, Range::Switch,
            "Peaceful" "No enemies in Axolotl Gold or Paint the Grey, from the next start.";
        difficulty: Difficulty = Difficulty::Normal, DIFFICULTIES,
            "Difficulty" "Mothglass's, from the next start." window_only;
        two_players: bool = false, Range::Switch,
            "Two players" "Two bats in Mothglass, from the next start." window_only;
    }
    Assists {
        /// In percent.
        game_speed: f64 = 100.0, GAME_SPEEDS,
            "Game speed" "Slow every game down. Such a round is ranked apart, and earns no medal.";
        no_damage: bool = false, Range::Switch,
            "No damage" "Lose no heart or life. Such a round is ranked apart, and earns no medal.";
        ghost: bool = true, Range::Switch,
            "Ghost" "Race your best run of a level. It changes no score.";
    }
}

impl Settings {
    /// The raycaster that draws. A software adapter is slower than the CPU raycaster, but only the
    /// GPU raycaster can draw at high quality.
    pub fn renderer_for(&self, is_software: bool) -> Renderer {
        let prefers_cpu = is_software && self.quality_for(is_software) == Quality::Standard;
        let automatic = if prefers_cpu {
            Renderer::Cpu
        } else {
            Renderer::Gpu
        };
        self.renderer.unwrap_or(automatic)
    }

    /// The quality that is drawn at. It is high by default on a hardware GPU.
    pub fn quality_for(&self, is_software: bool) -> Quality {
        let automatic = if is_software {
            Quality::Standard
        } else {
            Quality::High
        };
        self.quality.unwrap_or(automatic)
    }

    /// The settings that a game needs to draw itself.
    pub fn accessibility(&self) -> Accessibility {
        Accessibility {
            shake: self.shake,
            flashes: self.flashes,
            dizziness: self.dizziness,
            fov: self.fov,
        }
    }

    pub fn assists(&self) -> Assists {
        Assists {
            speed: self.game_speed as u8,
            no_damage: self.no_damage,
        }
    }

    pub fn play_options(&self) -> PlayOptions {
        PlayOptions {
            difficulty: self.difficulty,
            has_two_players: self.two_players,
        }
    }

    /// The mixer's gains. They are squared, so that equal steps of a slider sound about equal.
    pub fn volumes(&self) -> Volumes {
        let gain = |own| (fraction(self.volume) * fraction(own)).powi(2);
        Volumes {
            effects: gain(self.effects_volume),
            music: gain(self.music_volume),
        }
    }
}

/// A setting in percent, as a fraction of 1.
pub fn fraction(percent: f64) -> f32 {
    percent as f32 / 100.0
}
