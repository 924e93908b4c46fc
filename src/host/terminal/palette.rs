//! Detects whether the terminal has 24-bit colour or 256 colours, and converts colours to what it
//! has.

use std::fmt::{self, Display};
use std::sync::OnceLock;

use glam::Vec3;

use crate::art::Rgb;

/// The channel values of xterm's 6 x 6 x 6 colour cube, which is colours 16 to 231. Colours 232 to
/// 255 are greys.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// Substrings of `TERM` that imply 24-bit colour. SSH forwards `TERM`, but not `COLORTERM`.
const TRUE_COLOUR_TERMS: [&str; 6] = ["direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
/// 24-bit colours that differ by at most this in every channel look the same, and are not resent.
const TOLERANCE: u8 = 2;

/// The colours that a terminal supports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    /// 24-bit colour.
    TrueColour,
    /// xterm's 256 colours, without the first 16, which depend on the user's theme.
    Indexed,
}

/// A colour in the form that is sent to the terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TermColour {
    TrueColour(Rgb),
    Indexed(u8),
}

impl Palette {
    /// Chooses the palette from the environment variables `TERM` and `COLORTERM`.
    pub fn detect() -> Self {
        let term = std::env::var("TERM").unwrap_or_default();
        let colorterm = std::env::var("COLORTERM").unwrap_or_default();
        Self::of(&term, &colorterm)
    }

    fn of(term: &str, colorterm: &str) -> Self {
        match colorterm {
            "truecolor" | "24bit" => Self::TrueColour,
            "" if TRUE_COLOUR_TERMS.iter().any(|name| term.contains(name)) => Self::TrueColour,
            _ => Self::Indexed,
        }
    }

    /// Returns the nearest colour in this palette. With 256 colours, an `is_dim` colour becomes
    /// grey: that palette has few other dark shades, so a dimmed picture would be blotchy.
    pub fn convert(self, colour: Rgb, is_dim: bool) -> TermColour {
        match self {
            Self::TrueColour => TermColour::TrueColour(colour),
            Self::Indexed if is_dim => {
                TermColour::Indexed(nearest([luma_chroma(colour).x as u8; 3]))
            }
            Self::Indexed => TermColour::Indexed(nearest(colour)),
        }
    }
}

impl TermColour {
    /// Returns whether the two are too close for the difference to be worth sending.
    pub fn looks_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::TrueColour(one), Self::TrueColour(other)) => {
                (0..3).all(|channel| one[channel].abs_diff(other[channel]) <= TOLERANCE)
            }
            _ => self == other,
        }
    }
}

/// Writes the parameters that follow 38 (foreground) or 48 (background) in an SGR sequence.
impl Display for TermColour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TrueColour([red, green, blue]) => write!(out, "2;{red};{green};{blue}"),
            Self::Indexed(index) => write!(out, "5;{index}"),
        }
    }
}

/// Returns the colour of an xterm index from 16 to 255.
fn colour_of(index: u8) -> Rgb {
    match usize::from(index) - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(|level| CUBE[level]),
        grey => [8 + 10 * (grey - 216) as u8; 3],
    }
}

/// Returns the index of the nearest xterm colour, from a lookup table with five bits per channel.
fn nearest(colour: Rgb) -> u8 {
    static TABLE: OnceLock<Vec<u8>> = OnceLock::new();
    let table = TABLE.get_or_init(|| {
        let choices: Vec<_> = (16..=255)
            .map(|it| (it, luma_chroma(colour_of(it))))
            .collect();
        let entry = |place: u32| {
            let wanted =
                luma_chroma([10, 5, 0].map(|shift| ((place >> shift & 31) * 255 / 31) as u8));
            let mut best = (16, f32::MAX);
            for &(index, seen) in &choices {
                let distance = seen.distance_squared(wanted);
                if distance < best.1 {
                    best = (index, distance);
                }
            }
            best.0
        };
        (0..1 << 15).map(entry).collect()
    });
    let [red, green, blue] = colour.map(|channel| usize::from(channel >> 3));
    table[red << 10 | green << 5 | blue]
}

/// Converts a colour to luma and two chroma differences, the space in which distances are measured.
/// Luma carries the shapes, so it has the largest weight.
fn luma_chroma(colour: Rgb) -> Vec3 {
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
        assert_eq!(
            Palette::of("xterm-256color", "truecolor"),
            Palette::TrueColour
        );
        assert_eq!(Palette::of("xterm-kitty", ""), Palette::TrueColour);
        assert_eq!(Palette::of("xterm-kitty", "256"), Palette::Indexed);
        assert_eq!(Palette::of("xterm-256color", ""), Palette::Indexed);
    }

    #[test]
    fn of_256_colours_a_pure_one_is_found_in_the_cube_and_a_grey_among_the_greys() {
        let found = [[0; 3], [255, 0, 0], [95, 135, 215], [255; 3], [48; 3]].map(nearest);
        assert_eq!(found, [16, 196, 68, 231, 236]);
    }

    #[test]
    fn a_dim_colour_turns_grey_with_256_colours_but_not_with_true_colour() {
        let navy = [0, 0, 95];
        assert_eq!(
            Palette::Indexed.convert(navy, true),
            TermColour::Indexed(232)
        );
        assert_eq!(
            Palette::TrueColour.convert(navy, true),
            TermColour::TrueColour(navy)
        );
    }
}
