//! Every setting, in the one table that both the menu and the file are made from.

use super::Bindings;
use crate::game::Comfort;
use crate::scene::{DEFAULT_FOV, FOV_RANGE, Volumes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Video,
    Sound,
    Feel,
}

/// The values that a setting takes. Each is held as a number.
#[derive(Clone, Copy, Debug)]
pub enum Range {
    /// 0 or 1.
    Switch,
    /// The place of one of these names.
    Choice(&'static [&'static str]),
    /// From the first to the second, in the menu by steps of the third, with this unit.
    Number([f64; 3], &'static str),
    /// 0 for none, or a rate within [`Range::RATES`].
    Rate,
}

impl Range {
    pub const RATES: [f64; 2] = [10.0, 1000.0];
    const MAX_STOPS: usize = 1000;
    const USUAL_RATES: [f64; 9] = [0.0, 30.0, 60.0, 90.0, 120.0, 144.0, 165.0, 240.0, 360.0];

    /// The values that the menu offers, in order.
    pub fn stops(self) -> Vec<f64> {
        match self {
            Self::Switch => vec![0.0, 1.0],
            Self::Choice(names) => (0..names.len()).map(|place| place as f64).collect(),
            Self::Number([least, most, step], _) => {
                // Rounded, since three steps of 0.1 are not 0.3 in binary.
                let unit = 10f64.powi(3 - step.log10().floor() as i32);
                let stop = |count| ((least + f64::from(count) * step) * unit).round() / unit + 0.0;
                let stops = (0..).map(stop).take_while(|&stop| stop < most);
                stops.take(Self::MAX_STOPS).chain([most]).collect()
            }
            Self::Rate => Self::USUAL_RATES.into(),
        }
    }
}

pub struct Definition {
    pub page: Page,
    pub name: &'static str,
    pub label: &'static str,
    pub range: Range,
    pub stock: f64,
    pub help: &'static str,
}

/// Declares [`Setting`] from a row each: its name in the file, label, range, stock value and help.
macro_rules! settings {
    ($($page:ident { $($setting:ident $name:literal $label:literal $range:expr, $stock:tt $help:literal;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Setting { $($($setting,)+)+ }

        impl Setting {
            pub const ALL: &[Self] = &[$($(Self::$setting,)+)+];
        }

        const DEFINITIONS: &[Definition] = &[$($(Definition {
            page: Page::$page, name: $name, label: $label, range: $range, stock: $stock as f64, help: $help,
        },)+)+];
    };
}

const VOLUME: Range = Range::Number([0.0, 100.0, 5.0], "%");

settings! {
    Video {
        Fullscreen "fullscreen" "Fullscreen" Range::Switch, 0
            "Fill the screen that the window is on.";
        Vsync "vsync" "Vsync" Range::Switch, 1
            "Wait for the screen, so that the picture never tears.";
        FrameCap "frame_cap" "Frame cap" Range::Rate, 0
            "The most frames that are drawn in a second.";
        RenderScale "render_scale" "Render scale" Range::Number([25.0, 200.0, 5.0], "%"), 100
            "Draw the world smaller for speed, or larger for smoothness.";
        Renderer "renderer" "Renderer" Range::Choice(&["auto", "gpu", "cpu", "split"]), 0
            "Which raycaster draws. Auto takes the GPU unless it is emulated.";
        Quality "quality" "Quality" Range::Choice(&["auto", "standard", "high"]), 0
            "High smooths edges and filters textures, on the GPU.";
        Pixels "pixels" "2D pixels" Range::Choice(&["crisp", "smooth", "tv"]), 0
            "How the 2D games are enlarged. TV has scanlines.";
        Fov "fov" "Field of view" Range::Number([*FOV_RANGE.start(), *FOV_RANGE.end(), 5.0], "°"), DEFAULT_FOV
            "The horizontal angle of a 16:9 picture.";
        SwapFaces "swap_faces" "Swap wall faces" Range::Switch, 0
            "For .cub levels whose opposite walls come out swapped.";
    }
    Sound {
        Volume "volume" "Volume" VOLUME, 100 "All sound.";
        MusicVolume "music_volume" "Music" VOLUME, 90 "The music alone.";
        EffectsVolume "effects_volume" "Effects" VOLUME, 100 "The effects alone.";
    }
    Feel {
        MouseSensitivity "mouse_sensitivity" "Mouse sensitivity" Range::Number([10.0, 500.0, 10.0], "%"), 100
            "How far the mouse turns the view.";
        LookSpeed "pad_look_speed" "Pad look speed" Range::Number([20.0, 400.0, 10.0], "%"), 150
            "How fast a stick turns the view, against a key.";
        DeadZone "pad_dead_zone" "Pad dead zone" Range::Number([0.0, 50.0, 1.0], "%"), 15
            "How far a stick must move before it counts.";
        Shake "shake" "Screen shake" Range::Switch, 1 "Jolt the picture on a hit.";
        Flashes "flashes" "Flashes" Range::Switch, 1 "Flash and blink on a hit.";
        Dizziness "dizziness" "Dizziness" Range::Switch, 1
            "Let the Maze sway after poison and in dizzy levels.";
        Peaceful "peaceful" "Peaceful caves" Range::Switch, 0
            "No enemies in the Platformer, from the next start.";
    }
}

impl Setting {
    pub fn define(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    values: [f64; DEFINITIONS.len()],
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            values: std::array::from_fn(|place| DEFINITIONS[place].stock),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> f64 {
        self.values[setting as usize]
    }

    /// `value` is within the setting's range.
    pub fn set(&mut self, setting: Setting, value: f64) {
        self.values[setting as usize] = value;
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0.0
    }

    /// A percentage, as a share of 1.
    pub fn share(&self, setting: Setting) -> f32 {
        self.get(setting) as f32 / 100.0
    }

    /// The name of what has been chosen, or nothing if the setting is no choice.
    pub fn choice(&self, setting: Setting) -> &'static str {
        match setting.define().range {
            Range::Choice(names) => names[self.get(setting) as usize],
            _ => "",
        }
    }

    /// Whether `name` is one of the setting's choices.
    pub fn choose(&mut self, setting: Setting, name: &str) -> bool {
        let Range::Choice(names) = setting.define().range else {
            return false;
        };
        let place = names.iter().position(|one| one.eq_ignore_ascii_case(name));
        place
            .inspect(|&place| self.set(setting, place as f64))
            .is_some()
    }

    /// `gpu`, `cpu` or `split`. A software adapter is slower than the CPU raycaster, but only it
    /// can draw at high quality.
    pub fn renderer(&self, is_software: bool) -> &'static str {
        match self.choice(Setting::Renderer) {
            "auto" if is_software && !self.is_high_quality(is_software) => "cpu",
            "auto" => "gpu",
            chosen => chosen,
        }
    }

    pub fn is_high_quality(&self, is_software: bool) -> bool {
        match self.choice(Setting::Quality) {
            "auto" => !is_software,
            chosen => chosen == "high",
        }
    }

    /// Goes on to a choice's next name, and from the last to the first.
    pub fn cycle(&mut self, setting: Setting) {
        let count = setting.define().range.stops().len() as f64;
        self.set(setting, (self.get(setting) + 1.0) % count);
    }

    pub fn comfort(&self) -> Comfort {
        Comfort {
            shake: self.is_on(Setting::Shake),
            flashes: self.is_on(Setting::Flashes),
            dizziness: self.is_on(Setting::Dizziness),
            fov: self.get(Setting::Fov),
        }
    }

    /// Squared, so that equal steps of a slider sound about equal.
    pub fn volumes(&self) -> Volumes {
        let gain = |own| (self.share(Setting::Volume) * self.share(own)).powi(2);
        Volumes {
            effects: gain(Setting::EffectsVolume),
            music: gain(Setting::MusicVolume),
        }
    }
}
