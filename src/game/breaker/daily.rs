//! The Breaker's challenge of the day: three generated rose windows with one of a few twists. They have
//! only bricks that break, so each can be cleared.

use super::setup::Setup;
use crate::files::Assets;
use crate::game::{DailyLevel, Day, Random};
use crate::level::brk::{self, BACKDROPS};

const WINDOW_TITLES: [&str; 3] = ["First Window", "Second Window", "Last Window"];
/// A window reaches this many columns and rows from its centre, and has this many empty rows above it.
const HALF_WIDTH: i32 = 7;
const HALF_HEIGHT: i32 = 4;
const TOP_ROWS: usize = 2;
/// The colours of neighbouring bands.
const PALETTES: [&[u8; 3]; 6] = [b"roy", b"ylg", b"gcb", b"cbv", b"vpw", b"pro"];
/// The band of a cell, from its columns and rows from the centre: diamonds, frames, chevrons, rings and
/// a lattice.
const PATTERNS: [fn(i32, i32) -> i32; 5] = [
    |x, y| x + y.abs(),
    |x, y| (x - 2).max(y.abs()),
    |x, y| x - y + HALF_HEIGHT,
    |x, y| (x * x + 2 * y * y).isqrt(),
    |x, y| (x % 4 - 2).abs() + y.abs(),
];
/// Whether a cell is inside the window, from the same: an oval, a diamond, an arch and two wings.
const OUTLINES: [fn(i32, i32) -> bool; 4] = [
    |x, y| x * x + 2 * y * y <= 42,
    |x, y| 2 * x + 3 * y.abs() <= 15,
    |x, y| x <= 5 && x <= 2 * (y + HALF_HEIGHT) + 1,
    |x, y| x <= 6 && y.abs() <= x,
];
/// One in this many cells of the twist's band gets the twist's brick, in each of the three windows.
const SPECIAL_SPACING: [i32; 3] = [3, 2, 1];

/// What sets one day's windows apart.
struct Twist {
    title: &'static str,
    about: &'static str,
    /// The character of the brick that one band has.
    brick: u8,
    /// Lines of a `.brk` level.
    lines: &'static str,
    /// With `None`, the usual number.
    spare_lives: Option<u8>,
}

const TWISTS: [Twist; 6] = [
    Twist {
        title: "Powder Keg",
        about: "Three windows, leaded with bombs. One good hit is a whole combo.",
        brick: b'*',
        lines: "capsules: multi 3, big 3, wide 3, fast 2",
        spare_lives: None,
    },
    Twist {
        title: "Candlelight",
        about: "Three windows in the dark. Leave the lamps for last.",
        brick: b'L',
        lines: "dark: yes\ncapsules: multi 6, wide 4, big 3",
        spare_lives: None,
    },
    Twist {
        title: "Siege",
        about: "Three windows, set in steel. Nearly every capsule is a gun.",
        brick: b'A',
        lines: "capsules: gun 8, wide 2",
        spare_lives: None,
    },
    Twist {
        title: "Last Lamp",
        about: "Three windows, and no spare life but those that you earn.",
        brick: b'w',
        lines: "pests: no\ncapsules: wide 4, magnet 3, slow 3, multi 2",
        spare_lives: Some(0),
    },
    Twist {
        title: "Hailstorm",
        about: "Three stone windows. Every capsule is more balls, or more speed.",
        brick: b'S',
        lines: "capsules: multi 8, fast 2",
        spare_lives: None,
    },
    Twist {
        title: "Ivy",
        about: "Three overgrown windows. Vines grow back while any glass is left.",
        brick: b'V',
        lines: "capsules: pierce 3, multi 3, wide 3, big 2",
        spare_lives: None,
    },
];

/// Makes the challenge of `day`.
pub fn level(day: Day, _: &Assets) -> Option<DailyLevel> {
    let twist = day.pick(&TWISTS);
    let mut random = Random::new(day.number());
    let hall = random.pick(&BACKDROPS)?;
    let mut text = String::from("version: 2\n");
    for (title, spacing) in WINDOW_TITLES.into_iter().zip(SPECIAL_SPACING) {
        text += &format!("\nlevel: {title}\nhall: {hall}\n{}\n", twist.lines);
        text += &window(twist.brick, spacing, &mut random)?;
    }
    let mut setup = Setup::new(brk::read_text(&text).ok()?);
    let [spare_lives, _] = &mut setup.tuning.spare_lives;
    *spare_lives = twist.spare_lives.unwrap_or(*spare_lives);
    Some(DailyLevel {
        title: twist.title,
        about: twist.about,
        setup: Box::new(setup),
    })
}

/// Returns the rows of one symmetrical window. Its bands are three colours, the `special` brick in every
/// `spacing`th cell, and a gap.
fn window(special: u8, spacing: i32, random: &mut Random) -> Option<String> {
    let palette = random.pick(&PALETTES)?;
    let (band_of, is_inside) = (random.pick(&PATTERNS)?, random.pick(&OUTLINES)?);
    let first_band = random.pick(&[0, 1, 2, 3, 4])?;
    let cell = |x: i32, y: i32| match (band_of(x, y) + first_band) % 5 {
        _ if !is_inside(x, y) => b'.',
        3 if (x + 2 * y) % spacing == 0 => special,
        4 => b'.',
        band => palette[band as usize % palette.len()],
    };
    let row =
        |y| String::from_iter((-HALF_WIDTH..=HALF_WIDTH).map(|x| char::from(cell(x.abs(), y))));
    let empty = ".".repeat(2 * HALF_WIDTH as usize + 1);
    let rows = std::iter::repeat_n(empty, TOP_ROWS).chain((-HALF_HEIGHT..=HALF_HEIGHT).map(row));
    Some(rows.map(|row| row + "\n").collect())
}
