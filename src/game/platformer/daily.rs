//! The Platformer's challenge of the day: a built-in level with one of a few twists. The level's recorded
//! wins take no hit and need no light, so they win each twist too.

use std::sync::Arc;

use super::levels;
use super::setup::Setup;
use crate::files::Assets;
use crate::game::{DailyLevel, Day};

/// The levels take turns in this order, which mixes easy and hard ones. Its length shares no factor
/// with the number of twists, so that every level meets every twist.
const LEVEL_ORDER: [usize; 16] = [1, 10, 5, 14, 3, 12, 7, 16, 2, 9, 6, 13, 4, 11, 8, 15];
/// The percentage of light that is missing in a blackout.
const BLACKOUT: u8 = 96;

/// What sets one day's cave apart.
struct Twist {
    title: &'static str,
    about: &'static str,
    /// Loads the level of a number with the twist.
    load: fn(usize) -> Option<Setup>,
}

const TWISTS: [Twist; 3] = [
    Twist {
        title: "Gem Hunt",
        about: "The chest wants every coin, and the gem as well.",
        load: levels::load_gem_hunt,
    },
    Twist {
        title: "One Heart",
        about: "Every hit sends you back to a checkpoint, if you have lit one.",
        load: |number| {
            let mut setup = levels::load(number)?;
            setup.tuning.hearts = 1;
            Some(setup)
        },
    },
    Twist {
        title: "Blackout",
        about: "The cave has no light but its lamps, your gills and your bombs.",
        load: |number| {
            let mut setup = levels::load(number)?;
            Arc::make_mut(&mut setup.cave).header.darkness = BLACKOUT;
            Some(setup)
        },
    },
];

/// Makes the challenge of `day`.
pub fn make(day: Day, _: &Assets) -> Option<DailyLevel> {
    let twist = day.pick(&TWISTS);
    Some(DailyLevel {
        title: twist.title,
        about: twist.about,
        setup: Box::new((twist.load)(*day.pick(&LEVEL_ORDER))?),
    })
}
