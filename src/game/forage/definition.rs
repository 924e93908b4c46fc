//! Registers Forage with the arcade: its names, modes and controls.

use std::sync::Arc;

use glam::Vec2;
use serde_json::value::RawValue;

use super::landscape::menu_backdrop;
use super::{Forage, Rules};
use crate::art::SpriteLibrary;
use crate::game::{
    Action, ActionGroup, Briefing, BuiltinLevel, ControlState, Demo, Game, GameDefinition, GameId,
    HudLayout, Input, LevelSetup, Listing, replay_data,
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
    hud: HudLayout {
        replay_bar_x: 8.0,
        ..HudLayout::DEFAULT
    },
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

const ACTIONS: ActionGroup = ActionGroup {
    label: "Almond Moon",
    order: 10,
    actions: &[UP, LEFT, DOWN, RIGHT],
};

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    let rules: Rules = serde_json::from_str(json).map_err(|error| error.to_string())?;
    rules.check()?;
    Ok(Box::new(rules))
}

impl LevelSetup for Rules {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Forage::new(*self, seed, art))
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        let pointer = controls.pointer().filter(|_| controls.is_mouse_down());
        Input {
            forward: controls.axis(UP, DOWN),
            right: controls.axis(RIGHT, LEFT),
            pointer: pointer.map(Vec2::round),
            ..Input::NONE
        }
    }

    fn briefing<'a>(&'a self, listing: &'a Listing) -> Briefing<'a> {
        Briefing {
            prompts: &[(&[UP, LEFT, DOWN, RIGHT], "Run")],
            more_prompts: &[],
            mouse_help: "Or hold the left mouse button; the right one pauses. The clock starts when you move.",
            goal: &listing.about,
            extra_prompt: None,
        }
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(self)
    }
}
