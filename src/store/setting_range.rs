//! The range of a setting, and how each type of setting maps to the numbers that the menu steps through.

use super::VerticalLook;
use crate::game::Difficulty;
use crate::scene::{Pixels, Quality, Renderer};

/// The values that a setting or a mod's slider takes, as the menu sees them: as numbers.
#[derive(Clone, Copy, Debug)]
pub enum Range {
    /// 0 or 1.
    Switch,
    /// The index of one of these options, each with its name in the file and its label in the menu.
    Choice(&'static [(&'static str, &'static str)]),
    /// The minimum, the maximum and the menu's step, and the unit.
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
            Self::Choice(names) => (0..names.len()).map(|index| index as f64).collect(),
            Self::Number([min, max, step], _) => {
                // Rounded, since three steps of 0.1 are not 0.3 in binary.
                let unit = 10f64.powi(3 - step.log10().floor() as i32);
                let stop = |count| ((min + f64::from(count) * step) * unit).round() / unit + 0.0;
                let stops = (0..).map(stop).take_while(|&stop| stop < max);
                stops.take(Self::MAX_STOPS).chain([max]).collect()
            }
            Self::Rate => Self::USUAL_RATES.into(),
        }
    }
}

/// A type that a setting can have.
pub trait SettingValue: Copy {
    fn to_number(self) -> f64;

    /// `number` is within the setting's [`Range`].
    fn from_number(number: f64) -> Self;
}

impl SettingValue for f64 {
    fn to_number(self) -> f64 {
        self
    }

    fn from_number(number: f64) -> Self {
        number
    }
}

impl SettingValue for bool {
    fn to_number(self) -> f64 {
        self.into()
    }

    fn from_number(number: f64) -> Self {
        number != 0.0
    }
}

/// Makes a type a [`SettingValue`], and declares its [`Range`], from a row for each option: its
/// value, its name in the file, and its label.
macro_rules! choice {
    ($range:ident: $type:ty { $($value:expr => $name:literal $label:literal,)+ }) => {
        pub const $range: Range = Range::Choice(&[$(($name, $label)),+]);

        impl SettingValue for $type {
            fn to_number(self) -> f64 {
                let index = [$($value),+].iter().position(|option| *option == self);
                index.expect("every value has a row") as f64
            }

            fn from_number(number: f64) -> Self {
                [$($value),+][number as usize]
            }
        }
    };
}

choice!(RENDERERS: Option<Renderer> {
    None => "auto" "Auto",
    Some(Renderer::Gpu) => "gpu" "GPU",
    Some(Renderer::Cpu) => "cpu" "CPU",
    Some(Renderer::Split) => "split" "Split",
});

choice!(QUALITIES: Option<Quality> {
    None => "auto" "Auto",
    Some(Quality::Standard) => "standard" "Standard",
    Some(Quality::High) => "high" "High",
});

choice!(PIXELS: Pixels {
    Pixels::Crisp => "crisp" "Crisp",
    Pixels::Smooth => "smooth" "Smooth",
    Pixels::Scanlines => "tv" "TV",
});

choice!(VERTICAL_LOOKS: VerticalLook {
    VerticalLook::Normal => "normal" "Normal",
    VerticalLook::Inverted => "inverted" "Inverted",
    VerticalLook::Off => "off" "Off",
});

choice!(DIFFICULTIES: Difficulty {
    Difficulty::Easy => "easy" "Easy",
    Difficulty::Normal => "normal" "Normal",
    Difficulty::Hard => "hard" "Hard",
});
