//! What `format:2` adds to a Wayout level's settings: its [`CourseRules`] and its [`Decor`].

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The ranges of `sprint_time`, `bonus_time` and `heading`.
pub(super) const SPRINT_SECONDS: RangeInclusive<u32> = 0..=600;
pub(super) const BONUS_SECONDS: RangeInclusive<u32> = 1..=600;
pub(super) const HEADING: RangeInclusive<u32> = 0..=359;

/// The forms that the clock takes in the world. A level may have any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hazards {
    /// Water rises to the exit.
    pub flood: bool,
    /// Fire follows the player's trail.
    pub fire: bool,
    /// The lamps go out.
    pub dark: bool,
}

impl Hazards {
    /// The words of the `hazard` key.
    pub const NAMES: [&str; 3] = ["flood", "fire", "dark"];

    /// Returns the hazards whose names `is_named` accepts.
    pub fn named(is_named: impl Fn(&str) -> bool) -> Self {
        let [flood, fire, dark] = Self::NAMES.map(is_named);
        Self { flood, fire, dark }
    }

    /// Whether there is any hazard.
    pub fn any(self) -> bool {
        self.flags().contains(&true)
    }

    /// Whether each of [`Self::NAMES`] is present.
    pub fn flags(self) -> [bool; 3] {
        [self.flood, self.fire, self.dark]
    }
}

/// A level's own rules. Replays store them, so the field names may never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseRules {
    pub hazards: Hazards,
    /// How long a rested player can sprint. At 0 there is no sprint.
    pub sprint_seconds: u32,
    /// The time that an hourglass adds.
    pub bonus_seconds: u32,
    /// The minimap shows only what the player has seen.
    pub hides_map: bool,
    /// The player's first heading, in compass degrees.
    pub heading: u32,
}

impl CourseRules {
    /// The rules of format 1, which are also the defaults of format 2.
    pub const PLAIN: Self = Self {
        hazards: Hazards {
            flood: false,
            fire: false,
            dark: false,
        },
        sprint_seconds: 0,
        bonus_seconds: 10,
        hides_map: false,
        heading: 180,
    };

    /// Checks the ranges of values that did not come from a `.cfg`, such as a replay's.
    pub fn check(self) -> Result<(), String> {
        for (name, value, range) in [
            ("sprint_seconds", self.sprint_seconds, SPRINT_SECONDS),
            ("bonus_seconds", self.bonus_seconds, BONUS_SECONDS),
            ("heading", self.heading, HEADING),
        ] {
            if !range.contains(&value) {
                let (min, max) = range.into_inner();
                return Err(format!("`{name}` is {value}, not from {min} to {max}"));
            }
        }
        Ok(())
    }

    /// Returns the rules as the lines of a `.cfg`.
    pub(super) fn lines(self) -> String {
        let present = Hazards::NAMES.into_iter().zip(self.hazards.flags());
        let names = Vec::from_iter(present.filter_map(|(name, is_on)| is_on.then_some(name)));
        format!(
            "hazard:{}\nsprint_time:{}\nbonus_time:{}\nminimap:{}\nheading:{}\n",
            if names.is_empty() {
                "none".into()
            } else {
                names.join(" ")
            },
            self.sprint_seconds,
            self.bonus_seconds,
            if self.hides_map { "seen" } else { "all" },
            self.heading,
        )
    }
}

/// A level's theme, and what is placed in it automatically. It never affects the rules. A spacing
/// of 0 places nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decor {
    /// The name of a built-in theme.
    pub theme: &'static str,
    /// Each square of this many cells a side gets a lamp.
    pub lamp_spacing: u32,
    /// The shortest route gets a sign every this many steps.
    pub sign_spacing: u32,
    /// About one plain wall in this many shows a landmark.
    pub landmark_spacing: u32,
}

impl Decor {
    /// The theme of a level that names none.
    pub const DEFAULT_THEME: &str = "reactor";

    /// The decor of a generated level, and of a replay whose level is gone.
    pub const fn automatic(theme: &'static str) -> Self {
        Self {
            theme,
            lamp_spacing: 4,
            sign_spacing: 6,
            landmark_spacing: 6,
        }
    }

    /// Returns the decor as the lines of a `.cfg`.
    pub(super) fn lines(self) -> String {
        format!(
            "theme:{}\nlamp_spacing:{}\nsign_spacing:{}\nlandmark_spacing:{}\n",
            self.theme, self.lamp_spacing, self.sign_spacing, self.landmark_spacing
        )
    }
}
