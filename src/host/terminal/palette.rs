//! The colours that a terminal has, and how they stand in for any other.

use std::fmt::{self, Display};
use std::sync::{LazyLock, OnceLock};

use glam::{IVec2, Vec3};

use crate::level::Rgb;

/// The levels of a channel in the cube that is colours 16 to 231. The greys follow it.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// Terminals with true colour that say so in `TERM`, which SSH passes on, as it does not `COLORTERM`.
const TRUE_TERMS: [&str; 6] = ["direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
/// True colours that differ by no more in any channel look alike, and so are not sent again.
const UNSEEN: u8 = 2;
/// The order in which the pixels of a square take the second of two colours.
const DITHER: [[u8; 2]; 2] = [[0, 2], [3, 1]];
/// How much the grain of a mixture counts against it, beside its error.
const GRAIN: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    True,
    /// xterm's 256, without the first 16, which every user sets differently.
    Indexed,
}

/// A colour as it is sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    True(Rgb),
    Indexed(u8),
}

impl Palette {
    pub fn detect() -> Self {
        let [term, colorterm] =
            ["TERM", "COLORTERM"].map(|it| std::env::var(it).unwrap_or_default());
        Self::of(&term, &colorterm)
    }

    fn of(term: &str, colorterm: &str) -> Self {
        match colorterm {
            "truecolor" | "24bit" => Self::True,
            "" if TRUE_TERMS.iter().any(|name| term.contains(name)) => Self::True,
            _ => Self::Indexed,
        }
    }

    /// With the place of its `pixel`, a colour may be dithered.
    pub fn paint(self, colour: Rgb, pixel: Option<IVec2>) -> Paint {
        if self == Self::True {
            return Paint::True(colour);
        }
        let mixture = Mixture::of(colour);
        let turn = pixel.map(|at| DITHER[at.y as usize % 2][at.x as usize % 2]);
        Paint::Indexed(match turn.is_some_and(|turn| turn < mixture.quarters) {
            true => mixture.other,
            false => mixture.nearest,
        })
    }
}

impl Paint {
    pub fn looks_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::True(one), Self::True(other)) => {
                (0..3).all(|channel| one[channel].abs_diff(other[channel]) <= UNSEEN)
            }
            _ => self == other,
        }
    }
}

/// What follows 38 or 48 in a sequence that sets a colour.
impl Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::True([red, green, blue]) => write!(out, "2;{red};{green};{blue}"),
            Self::Indexed(index) => write!(out, "5;{index}"),
        }
    }
}

fn colour_of(index: u8) -> Rgb {
    match usize::from(index) - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(|level| CUBE[level]),
        grey => [8 + 10 * (grey - 216) as u8; 3],
    }
}

/// The nearest of the 256 colours, and so many quarters of another that brings it nearer still.
/// They have no dark shades but grey, so without that a dim picture would lose all its colour.
#[derive(Clone, Copy)]
struct Mixture {
    nearest: u8,
    other: u8,
    quarters: u8,
}

impl Mixture {
    /// From a table with five bits a channel, which is filled as it is needed.
    fn of(colour: Rgb) -> Self {
        static TABLE: LazyLock<Vec<OnceLock<Mixture>>> =
            LazyLock::new(|| vec![OnceLock::new(); 1 << 15]);
        let levels = colour.map(|channel| usize::from(channel >> 3));
        let place = levels[0] << 10 | levels[1] << 5 | levels[2];
        *TABLE[place].get_or_init(|| Self::find(levels.map(|level| (level * 255 / 31) as u8)))
    }

    fn find(colour: Rgb) -> Self {
        let error = |index| as_seen(colour_of(index)) - as_seen(colour);
        let nearest = (16..=255).min_by_key(|&index| error(index).length_squared() as u32);
        let nearest = nearest.unwrap_or(16);
        let own = error(nearest);
        let mixtures = (16..=255).flat_map(|other| (0..=2).map(move |quarters| (other, quarters)));
        let best = mixtures.min_by_key(|&(other, quarters)| {
            let (share, step) = (f32::from(quarters) / 4.0, error(other) - own);
            let grain = share * (1.0 - share) * step.length_squared();
            ((own + share * step).length_squared() + GRAIN * grain) as u32
        });
        let (other, quarters) = best.unwrap_or((nearest, 0));
        Self {
            nearest,
            other,
            quarters,
        }
    }
}

/// Brightness, and two differences of colour. Brightness carries the shapes, and so counts most.
fn as_seen(colour: Rgb) -> Vec3 {
    let [red, green, blue] = colour.map(f32::from);
    let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    Vec3::new(
        brightness,
        0.8 * (red - green),
        0.5 * ((red + green) / 2.0 - blue),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn true_colour_is_used_only_where_the_terminal_claims_it() {
        assert_eq!(Palette::of("xterm-256color", "truecolor"), Palette::True);
        assert_eq!(Palette::of("xterm-kitty", ""), Palette::True);
        assert_eq!(Palette::of("xterm-kitty", "256"), Palette::Indexed);
        assert_eq!(Palette::of("xterm-256color", ""), Palette::Indexed);
    }

    #[test]
    fn of_256_colours_a_pure_one_is_found_in_the_cube_and_a_grey_among_the_greys() {
        let found = [[0; 3], [255, 0, 0], [95, 135, 215], [255; 3], [48; 3]]
            .map(|colour| Palette::Indexed.paint(colour, None));
        assert_eq!(found, [16, 196, 68, 231, 236].map(Paint::Indexed));
    }

    #[test]
    fn a_dim_colour_that_they_lack_keeps_its_hue_in_a_picture_by_dithering() {
        let (dark_green, square) = ([30, 70, 40], [(0, 0), (1, 0), (0, 1), (1, 1)]);
        let mut sum = Vec3::ZERO;
        for pixel in square {
            let Paint::Indexed(index) = Palette::Indexed.paint(dark_green, Some(pixel.into()))
            else {
                panic!("a true colour");
            };
            sum += Vec3::from(colour_of(index).map(f32::from));
        }
        let miss = sum / 4.0 - Vec3::from(dark_green.map(f32::from));
        assert!(miss.abs().max_element() < 16.0, "{miss}");
    }
}
