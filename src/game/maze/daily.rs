//! The Maze's challenge of the day: a generated level with one of a few twists. The generator puts each
//! key before its door, and nothing ends a round but the crystal, so each can be won.

use glam::IVec2;

use super::generate::{GeneratorOptions, generate_with};
use crate::game::Day;

/// What sets one day's level apart.
pub struct Twist {
    pub title: &'static str,
    pub about: &'static str,
    /// In cells.
    size: IVec2,
    options: GeneratorOptions,
}

const TWISTS: [Twist; 5] = [
    Twist {
        title: "Moth Night",
        about: "The halls are dark and full of moths. Light the lamps as you go.",
        size: IVec2::new(19, 19),
        options: GeneratorOptions {
            ambient: [84, 80, 120],
            creatures: b"M",
            creature_chance: 0.07,
            ..GeneratorOptions::STOCK
        },
    },
    Twist {
        title: "Crossroads",
        about: "Every way forks. Find the shortest way round the three keys.",
        size: IVec2::new(27, 27),
        options: GeneratorOptions {
            gap_chance: 0.45,
            ..GeneratorOptions::STOCK
        },
    },
    Twist {
        title: "Overrun",
        about: "A small maze, with a creature round every corner. Keep your pot full.",
        size: IVec2::new(17, 17),
        options: GeneratorOptions {
            creature_chance: 0.14,
            ..GeneratorOptions::STOCK
        },
    },
    Twist {
        title: "Hollow Walls",
        about: "Half of the thin walls are secret doors. Throw paint to find the short cuts.",
        size: IVec2::new(23, 23),
        options: GeneratorOptions {
            gap_chance: 0.0,
            secret_chance: 0.5,
            ..GeneratorOptions::STOCK
        },
    },
    Twist {
        title: "The Long Gallery",
        about: "One long, empty run from end to end. Only your corners count.",
        size: IVec2::new(55, 9),
        options: GeneratorOptions {
            gap_chance: 0.12,
            creature_chance: 0.0,
            ..GeneratorOptions::STOCK
        },
    },
];

/// Returns the day's twist, and its level as the text of a `.cub` file.
pub fn level(day: Day) -> (&'static Twist, String) {
    let twist = day.pick(&TWISTS);
    (
        twist,
        generate_with(twist.size, day.number(), twist.options),
    )
}
