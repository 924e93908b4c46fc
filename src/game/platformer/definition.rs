//! Registers the Platformer with the arcade: its names, levels, file format and controls.

use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use serde_json::value::RawValue;

use super::levels::LEVELS;
use super::setup::{Record, Setup};
use super::{Platformer, daily, solver};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::solver::{SolverRun, Unsolved};
use crate::game::{
    Action, ActionGroup, Briefing, CheckSummary, ControlState, Demo, Digest, Discovery, Format,
    Game, GameDefinition, GameId, Gravity, HudLayout, Input, LevelFile, LevelSetup, Listing,
    Measure, PEACEFUL_SUFFIX, PauseOption, Prompt, Replay, Source, Story, replay_data,
};
use crate::level::ber::BerLevel;

/// The bottom edge of the HUD, in canvas units.
const HUD_HEIGHT: f32 = 32.0;

/// The Platformer's entry in the game registry.
pub static DEFINITION: GameDefinition = GameDefinition {
    name: "platformer",
    title: "Axolotl Gold",
    about: "An axolotl, a bag of bombs, and flooded caves full of other people's gold.",
    order: 30,
    levels: || LEVELS,
    formats: &[Format {
        extension: "ber",
        discovery: Discovery::Always,
        read: |reader, path, report| Some(Box::new(reader.ber(path, report)?)),
    }],
    read_replay_data,
    modes: &[&[ACTIONS, SIDE_ACTIONS], &[ACTIONS, TOP_DOWN_ACTIONS]],
    has_peaceful_mode: true,
    has_ghosts: true,
    daily: Some(daily::make),
    hud: HudLayout {
        prompts_y: HUD_HEIGHT + HudLayout::TOP_LINE,
        notices_top_left: Vec2::new(0.0, HUD_HEIGHT),
        ..HudLayout::DEFAULT
    },
    story: Some(Story {
        after_level: 16,
        hero: ("axolotl", Some("cheer")),
        text: "The angler's lamp has gone out, and the ghosts have nothing left to guard. They go \
               back to sleep, and so does the richest axolotl in the world, on a bed of gold.\n\nAny .ber map is another cave.",
    }),
    demo: Some(Demo {
        level: 8,
        order: 20,
    }),
    ..GameDefinition::DEFAULT
};

inventory::submit!(GameId(&DEFINITION));

const LEFT: Action = Action::new(
    "platformer_left",
    "Run left",
    "A ArrowLeft",
    "LeftStickLeft",
);
const RIGHT: Action = Action::new(
    "platformer_right",
    "Run right",
    "D ArrowRight",
    "LeftStickRight",
);
pub const DOWN: Action = Action::new(
    "platformer_down",
    "Dash, down",
    "S ArrowDown",
    "LeftStickDown",
);
pub const THROW: Action = Action::new("platformer_throw", "Throw a bomb", "Space", "West");
/// Applies only in side view. Top-down levels use the same keys for `UP`.
pub const JUMP: Action = Action::new("platformer_jump", "Jump", "W ArrowUp", "South");
const UP: Action = Action::new("platformer_up", "Up, top-down", "W ArrowUp", "LeftStickUp");

const ACTIONS: ActionGroup = ActionGroup {
    label: "Axolotl Gold",
    order: 40,
    actions: &[LEFT, RIGHT, DOWN, THROW],
};
const SIDE_ACTIONS: ActionGroup = ActionGroup {
    order: 41,
    actions: &[JUMP],
    ..ACTIONS
};
const TOP_DOWN_ACTIONS: ActionGroup = ActionGroup {
    order: 42,
    actions: &[UP],
    ..ACTIONS
};

const SIDE_PROMPTS: &[Prompt] = &[
    (&[LEFT, RIGHT], "Run"),
    (&[JUMP], "Jump"),
    (&[DOWN], "Dash"),
    (&[THROW], "Bomb"),
];
const TOP_DOWN_PROMPTS: &[Prompt] = &[(&[UP, LEFT, DOWN, RIGHT], "Run"), (&[THROW], "Bomb")];

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    let record: Record = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Ok(Box::new(record.into_setup()?))
}

impl LevelFile for BerLevel {
    fn into_setup(self: Box<Self>, _: &Assets) -> Box<dyn LevelSetup> {
        let theme = self.cave.theme();
        Box::new(Setup {
            next: self.next,
            ..Setup::new(self.cave, theme)
        })
    }

    fn check_summary(&self, _: Option<usize>) -> Option<CheckSummary> {
        let cave = &self.cave;
        let reason = match cave.header.gravity {
            Some(false) => Some("its header says so".into()),
            None if cave.pieces.is_none() => solver::solve(cave, true).err().map(|why| why.reason),
            _ => None,
        };
        let text = match &reason {
            None => "plays with gravity".into(),
            Some(reason) => format!("plays top-down: {reason}"),
        };
        let facts = CheckSummary::new(text).with("gravity", &reason.is_none());
        Some(facts.with("reason", &reason))
    }
}

impl LevelSetup for Setup {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Platformer::new(self, seed, art))
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        let has_gravity = self.has_gravity();
        let up = if has_gravity {
            0.0
        } else {
            controls.strength(UP)
        };
        Input {
            forward: up - controls.strength(DOWN),
            right: controls.axis(RIGHT, LEFT),
            jump: has_gravity && controls.is_held(JUMP),
            fire: controls.is_held(THROW),
            ..Input::NONE
        }
    }

    fn briefing<'a>(&'a self, listing: &'a Listing) -> Briefing<'a> {
        let (has_gravity, needs_top_down) = (self.has_gravity(), self.unsolved.is_some());
        let goal = match (&listing.source, has_gravity, needs_top_down) {
            (_, true, true) => "No way was found to finish this map with gravity.",
            (Source::Builtin(..) | Source::Daily(..), ..) if !self.is_overridden() => {
                &listing.about
            }
            (_, false, true) => {
                "No way was found to finish this map with gravity, so it plays top-down."
            }
            (_, _, false) => (self.cave.header.about.as_deref())
                .unwrap_or("Take every coin, then reach the chest."),
        };
        Briefing {
            prompts: if has_gravity {
                SIDE_PROMPTS
            } else {
                TOP_DOWN_PROMPTS
            },
            goal,
            ..Briefing::default()
        }
    }

    fn measure(&self) -> Measure {
        Measure::Time
    }

    /// The recorded wins turn on the very tick that a coin is touched, which no player does throughout.
    #[cfg(test)]
    fn medal_method(&self) -> Option<crate::game::MedalMethod> {
        Some(crate::game::MedalMethod {
            factors: [3.5, 2.0, 1.25],
            ..crate::game::MedalMethod::of(Measure::Time)
        })
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(&self.record())
    }

    fn fingerprint(&self, digest: &mut Digest) {
        digest.add_rows(&self.cave.rows());
    }

    fn copy_visuals_from(&mut self, other: &dyn LevelSetup) -> bool {
        let other = other.downcast::<Self>();
        other.is_some_and(|other| {
            let is_same_map = other.cave.tiles == self.cave.tiles
                && other.cave.header.gravity == self.cave.header.gravity;
            let looks = |setup: &Self| (setup.theme, setup.cave.header.darkness);
            if is_same_map && looks(other) != looks(self) {
                (self.cave, self.theme) = (other.cave.clone(), other.theme);
            }
            is_same_map
        })
    }

    /// Which high-score table a round counts for depends on the gravity that the search chooses.
    fn complete_from(&mut self, original: Option<&dyn LevelSetup>) {
        let searched = match original.and_then(|original| original.downcast::<Self>()) {
            Some(searched) => searched.clone(),
            None => Self::new((*self.cave).clone(), self.theme),
        };
        (self.unsolved, self.route) = (searched.unsolved, searched.route);
        self.is_route_recorded = searched.is_route_recorded;
        self.chosen_gravity = self.chosen_gravity.filter(|_| self.is_overridden());
    }

    fn copy_choices(&mut self, other: &dyn LevelSetup) {
        if let Some(other) = other.downcast::<Self>() {
            (self.chosen_gravity, self.is_peaceful) = (other.chosen_gravity, other.is_peaceful);
        }
    }

    fn score_suffix(&self) -> String {
        let gravity = match (self.is_overridden(), self.has_gravity()) {
            (false, _) => "",
            (true, true) => "#gravity",
            (true, false) => "#top-down",
        };
        let peaceful = if self.is_peaceful {
            PEACEFUL_SUFFIX
        } else {
            ""
        };
        format!("{gravity}{peaceful}")
    }

    fn set_peaceful(&mut self, is_peaceful: bool) {
        self.is_peaceful = is_peaceful;
    }

    fn gravity(&self) -> Option<Gravity<'_>> {
        let unsolved = self
            .unsolved
            .as_ref()
            .filter(|_| self.chosen_gravity.is_none());
        Some(Gravity {
            is_on: self.has_gravity(),
            reason: unsolved.map(|unsolved| unsolved.reason.as_str()),
        })
    }

    fn choose_gravity(&mut self, is_on: Option<bool>) {
        self.chosen_gravity = is_on;
    }

    /// A cave with pieces is made for one gravity.
    fn pause_options(&self) -> Vec<PauseOption> {
        if self.cave.pieces.is_some() && !self.is_overridden() {
            return Vec::new();
        }
        let label = match self.has_gravity() {
            true => "Retry top-down",
            false => "Retry with gravity",
        };
        let flipped = Self {
            chosen_gravity: Some(!self.has_gravity()),
            ..self.clone()
        };
        vec![PauseOption::Restart(label, Box::new(flipped))]
    }

    fn solve(&self, trial: &SolverRun) -> Option<Result<Replay, Unsolved>> {
        Some(self.prove(trial))
    }

    fn title(&self) -> Option<&str> {
        self.cave.header.title.as_deref()
    }

    fn next_file(&self) -> Option<&Path> {
        self.next.as_deref()
    }
}
