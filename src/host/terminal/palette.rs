//! The colours that a terminal has, and the nearest of them to any other.

use std::fmt::{self, Display};
use std::sync::OnceLock;

use glam::Vec3;

use crate::level::Rgb;

/// The levels of a channel in the cube that is colours 16 to 231. The greys follow it.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// Terminals with true colour that say so in `TERM`, which SSH passes on, as it does not `COLORTERM`.
const TRUE_TERMS: [&str; 6] = ["direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
/// True colours that differ by no more in any channel look alike, and so are not sent again.
const UNSEEN: u8 = 2;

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

    /// The 256 have few dark shades but grey, and what `is_dim` would come out in blotches.
    pub fn paint(self, colour: Rgb, is_dim: bool) -> Paint {
        match self {
            Self::True => Paint::True(colour),
            Self::Indexed if is_dim => Paint::Indexed(nearest([as_seen(colour).x as u8; 3])),
            Self::Indexed => Paint::Indexed(nearest(colour)),
        }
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

/// From a table with five bits a channel.
fn nearest(colour: Rgb) -> u8 {
    static TABLE: OnceLock<Vec<u8>> = OnceLock::new();
    let table = TABLE.get_or_init(|| {
        let choices: Vec<_> = (16..=255).map(|it| (it, as_seen(colour_of(it)))).collect();
        let entry = |place: u32| {
            let wanted = as_seen([10, 5, 0].map(|shift| ((place >> shift & 31) * 255 / 31) as u8));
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
        let found = [[0; 3], [255, 0, 0], [95, 135, 215], [255; 3], [48; 3]].map(nearest);
        assert_eq!(found, [16, 196, 68, 231, 236]);
    }

    #[test]
    fn what_is_dim_turns_grey_among_256_colours_but_not_among_true_ones() {
        let navy = [0, 0, 95];
        assert_eq!(Palette::Indexed.paint(navy, true), Paint::Indexed(232));
        assert_eq!(Palette::True.paint(navy, true), Paint::True(navy));
    }
}
