//! Wayout's challenge of the day: one generated maze with one of a few twists, which the bot has escaped.

use glam::IVec2;

use super::bot;
use super::generate::timed_course;
use super::setup::Setup;
use super::state::State;
use super::tuning::Tuning;
use crate::files::Assets;
use crate::game::{DailyLevel, Day, Outcome, Random};
use crate::level::wayout::{CourseRules, Hazards};

/// A maze that the bot does not escape is replaced by the next one, up to this many times.
const ATTEMPTS: u32 = 16;
/// What each further attempt adds to the twist's `slack`.
const EXTRA_SLACK: f64 = 0.25;
/// The time that an hourglass adds.
const BONUS_SECONDS: u32 = 8;

/// What sets one day's maze apart.
struct Twist {
    title: &'static str,
    about: &'static str,
    hazards: &'static [&'static str],
    /// In cells.
    size: IVec2,
    /// The time limit, as a multiple of the time that the shortest route takes.
    slack: f64,
    sprint_seconds: u32,
    hides_map: bool,
}

const TWISTS: [Twist; 6] = [
    Twist {
        title: "Flash Flood",
        about: "You have the map, and little time. Keep climbing.",
        hazards: &["flood"],
        size: IVec2::new(29, 23),
        slack: 1.6,
        sprint_seconds: 3,
        hides_map: false,
    },
    Twist {
        title: "Second Wind",
        about: "A long gallery on fire, and you never run out of breath.",
        hazards: &["fire"],
        size: IVec2::new(61, 11),
        slack: 1.5,
        sprint_seconds: 600,
        hides_map: false,
    },
    Twist {
        title: "Pitch Dark",
        about: "No map, and the lamps are dying. Go towards the light.",
        hazards: &["dark"],
        size: IVec2::new(25, 25),
        slack: 2.8,
        sprint_seconds: 3,
        hides_map: true,
    },
    Twist {
        title: "Steam",
        about: "Water ahead and fire behind. The water puts the fire out.",
        hazards: &["flood", "fire"],
        size: IVec2::new(25, 21),
        slack: 2.4,
        sprint_seconds: 4,
        hides_map: true,
    },
    Twist {
        title: "Heavy Boots",
        about: "There is no sprint today. Take every corner tight.",
        hazards: &["fire", "dark"],
        size: IVec2::new(23, 23),
        slack: 2.0,
        sprint_seconds: 0,
        hides_map: false,
    },
    Twist {
        title: "All at Once",
        about: "Water, fire and dark together, and no map.",
        hazards: &["flood", "fire", "dark"],
        size: IVec2::new(21, 21),
        slack: 3.0,
        sprint_seconds: 3,
        hides_map: true,
    },
];

/// Makes the challenge of `day`.
pub fn level(day: Day, files: &Assets) -> Option<DailyLevel> {
    let twist = day.pick(&TWISTS);
    let rules = CourseRules {
        hazards: Hazards::named(|name| twist.hazards.contains(&name)),
        sprint_seconds: twist.sprint_seconds,
        bonus_seconds: BONUS_SECONDS,
        hides_map: twist.hides_map,
        ..CourseRules::PLAIN
    };
    let mut random = Random::new(day.number());
    let mut setups = (0..ATTEMPTS).map(|attempt| {
        let slack = twist.slack + f64::from(attempt) * EXTRA_SLACK;
        let seconds_per_cm = slack / Tuning::STOCK.speed;
        let course = timed_course(twist.size, seconds_per_cm, Some(rules), &mut random);
        Setup::of_course(course, files)
    });
    Some(DailyLevel {
        title: twist.title,
        about: twist.about,
        setup: Box::new(setups.find(does_the_bot_escape)?),
    })
}

fn does_the_bot_escape(setup: &Setup) -> bool {
    let (mut state, mut plan) = (State::new(setup, 0), None);
    while state.outcome == Outcome::Unfinished {
        state.tick(bot::steer(&state, state.course.exit, &mut plan));
    }
    state.outcome == Outcome::Won
}
