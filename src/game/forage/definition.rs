//! Registers Forage with the arcade: its names, modes and controls.

use std::sync::Arc;

use glam::Vec2;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::landscape::menu_backdrop;
use super::nights::{Nights, RunRules, daily};
use super::{Forage, Rules};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{
    Action, ActionGroup, Briefing, BuiltinLevel, ControlState, DailyLevel, Day, Demo, Digest, Game,
    GameDefinition, GameId, HudLayout, Input, LevelSetup, Listing, Story, replay_data,
};

/// Forage's entry in the game registry.
pub static DEFINITION: GameDefinition = GameDefinition {
    name: "forage",
    title: "Almond Moon",
    about: "A hungry chinchilla, a clearing full of almonds, and never enough time.",
    order: 50,
    levels: || LEVELS,
    read_replay_data,
    modes: &[&[ACTIONS]],
    is_score_attack: true,
    daily: Some(load_daily),
    hud: HudLayout {
        // Below the perk cards.
        hint_y: 313.0,
        replay_bar_x: 8.0,
        ..HudLayout::DEFAULT
    },
    story: Some(Story {
        after_level: 3,
        hero: ("chinchilla", Some("cheer")),
        text: "The sun clears the peaks. The owl blinks, the fox slinks home, and the snake finds a warm stone. One very round chinchilla squeezes into her burrow and sleeps till noon.",
    }),
    demo: Some(Demo {
        level: 2,
        order: 30,
    }),
    menu_backdrop: Some(menu_backdrop),
    ..GameDefinition::DEFAULT
};

inventory::submit!(GameId(&DEFINITION));

const LEVELS: &[BuiltinLevel] = &[
    BuiltinLevel::new(
        "classic",
        "Classic",
        "Five almonds, twenty seconds. Eat one and they all jump.",
        |_, _| Some(Box::new(Rules::CLASSIC)),
    ),
    BuiltinLevel::new(
        "owl-night",
        "Owl Night",
        "Eat fast to build a streak. Golden almonds add time. Keep out of the owl's path.",
        |_, _| Some(Box::new(Rules::OWL_NIGHT)),
    ),
    BuiltinLevel::new(
        "nights",
        "Ten Nights",
        "Eat your fill before each moonset, or lose a heart. Pick a perk. Live to see the dawn.",
        |_, _| Some(Box::new(Arc::new(RunRules::standard()))),
    ),
];

pub const UP: Action = Action::new("forage_up", "Run up", "W ArrowUp", "LeftStickUp");
pub const LEFT: Action = Action::new("forage_left", "Run left", "A ArrowLeft", "LeftStickLeft");
pub const DOWN: Action = Action::new("forage_down", "Run down", "S ArrowDown", "LeftStickDown");
pub const RIGHT: Action = Action::new(
    "forage_right",
    "Run right",
    "D ArrowRight",
    "LeftStickRight",
);
/// Optional, so that it gives way to a saved binding that already uses one of its controls.
pub const LEAP: Action =
    Action::new("forage_leap", "Leap, take a perk", "Space Enter", "South").optional();

const ACTIONS: ActionGroup = ActionGroup {
    label: "Almond Moon",
    order: 10,
    actions: &[UP, LEFT, DOWN, RIGHT, LEAP],
};

fn load_daily(day: Day, _: &Assets) -> Option<DailyLevel> {
    let twist = day.pick(&daily::TWISTS);
    Some(DailyLevel {
        title: twist.title,
        about: twist.about,
        setup: Box::new(Arc::new(twist.rules())),
    })
}

/// The field by which the data of a run is told from that of a single round.
#[derive(Deserialize)]
struct Mode {
    nights: Option<IgnoredAny>,
}

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    if parse::<Mode>(json)?.nights.is_some() {
        let rules: RunRules = parse(json)?;
        rules.check()?;
        return Ok(Box::new(Arc::new(rules)));
    }
    let rules: Rules = parse(json)?;
    rules.check()?;
    Ok(Box::new(rules))
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

/// Reads the controls for running. The mouse steers while its button is down.
fn running_input(controls: &dyn ControlState, is_mouse_down: bool) -> Input {
    Input {
        forward: controls.axis(UP, DOWN),
        right: controls.axis(RIGHT, LEFT),
        pointer: controls
            .pointer()
            .filter(|_| is_mouse_down)
            .map(Vec2::round),
        ..Input::NONE
    }
}

const MOUSE_HELP: &str =
    "Or hold the left mouse button; the right one pauses. The clock starts when you move.";

impl LevelSetup for Rules {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Forage::new(*self, seed, art))
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        running_input(controls, controls.is_mouse_down())
    }

    fn briefing<'a>(&'a self, listing: &'a Listing) -> Briefing<'a> {
        Briefing {
            prompts: &[(&[UP, LEFT, DOWN, RIGHT], "Run")],
            more_prompts: &[],
            mouse_help: MOUSE_HELP,
            goal: &listing.about,
            extra_prompt: None,
        }
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(self)
    }
}

impl LevelSetup for Arc<RunRules> {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Nights::new(self.clone(), seed, art))
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        // A tap or a click that is over within one tick still counts.
        Input {
            jump: controls.take_press(LEAP) || controls.is_held(LEAP),
            ..running_input(controls, controls.is_mouse_down() || controls.has_clicked())
        }
    }

    fn briefing<'a>(&'a self, listing: &'a Listing) -> Briefing<'a> {
        Briefing {
            prompts: &[(&[UP, LEFT, DOWN, RIGHT], "Run"), (&[LEAP], "Leap")],
            mouse_help: MOUSE_HELP,
            goal: &listing.about,
            ..Briefing::default()
        }
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(&**self)
    }

    /// Bronze is for a player who lasts about seven nights, and gold for one who sees the dawn in style.
    #[cfg(test)]
    fn medal_method(&self) -> Option<crate::game::MedalMethod> {
        Some(crate::game::MedalMethod {
            factors: [0.2, 0.5, 0.85],
            ..crate::game::MedalMethod::of(self.measure())
        })
    }

    fn fingerprint(&self, digest: &mut Digest) {
        digest.add_rows(&[self.replay_data().get().into()]);
    }
}
