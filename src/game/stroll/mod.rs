//! Stroll: a tiny game that exists only in tests. The player holds a key to walk to a flag.
//!
//! It shows the least that a game needs, and its tests prove that such a game gets a menu entry,
//! controls, prompts, scores, Continue and replays from its one line in `game/mod.rs`.

mod tests;

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::art::SpriteLibrary;
use crate::game::{
    Accessibility, Action, ActionGroup, Briefing, BuiltinLevel, ControlState, Digest, Game,
    GameDefinition, GameId, Input, Level, LevelSetup, Listing, Outcome, Snapshot, SnapshotError,
    Status, check_ranges, replay_data,
};
use crate::scene::{AudioCommand, CANVAS, Rect, Scene, SpriteScene, TextStyle, World, colour};

static DEFINITION: GameDefinition = GameDefinition {
    name: "stroll",
    title: "Stroll",
    about: "Walk to the flag.",
    order: 45,
    levels: || LEVELS,
    read_replay_data,
    modes: &[&[ActionGroup {
        label: "Stroll",
        order: 60,
        actions: &[WALK],
    }]],
    ..GameDefinition::DEFAULT
};

inventory::submit!(GameId(&DEFINITION));

const LEVELS: &[BuiltinLevel] = &[
    BuiltinLevel::new("short", "Short Way", "The flag is near.", |_, _| {
        Some(Box::new(Setup { length: 200 }))
    }),
    BuiltinLevel::new("long", "Long Way", "The flag is far.", |_, _| {
        Some(Box::new(Setup { length: 600 }))
    }),
];

const WALK: Action = Action::new("stroll_walk", "Walk", "D ArrowRight", "LeftStickRight");

/// A level, which a replay holds as it is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Setup {
    /// Steps to the flag. The player takes one step a tick.
    length: u32,
}

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    let setup: Setup = serde_json::from_str(json).map_err(|error| error.to_string())?;
    check_ranges(&[("length", setup.length.into(), 1.0, 10_000.0)])?;
    Ok(Box::new(setup))
}

impl LevelSetup for Setup {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, _seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Stroll {
            length: self.length,
            steps: 0,
            art: art.clone(),
        })
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        Input {
            right: controls.strength(WALK),
            ..Input::NONE
        }
    }

    fn briefing<'a>(&'a self, listing: &'a Listing) -> Briefing<'a> {
        Briefing {
            prompts: &[(&[WALK], "Walk")],
            goal: &listing.about,
            ..Briefing::default()
        }
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(self)
    }

    /// Without this method the game has medals, whose targets docs/challenges.md says how to set.
    #[cfg(test)]
    fn medal_method(&self) -> Option<crate::game::MedalMethod> {
        None
    }
}

/// A round.
struct Stroll {
    length: u32,
    steps: u32,
    art: Arc<SpriteLibrary>,
}

impl Game for Stroll {
    fn tick(&mut self, input: Input, _cues: &mut Vec<AudioCommand>) {
        self.steps += u32::from(input.right > 0.5);
    }

    fn tick_cosmetic(&mut self, _cues: &mut Vec<AudioCommand>) {}

    fn reload_assets(&mut self, _level: &Level, art: &Arc<SpriteLibrary>) {
        self.art = art.clone();
    }

    fn save(&self, snapshot: &mut Snapshot) {
        snapshot.put("steps", &self.steps);
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.steps = snapshot.get("steps")?;
        Ok(())
    }

    fn scene(&self, _: Accessibility) -> Scene {
        let (mut world, mut hud) = (SpriteScene::new(&self.art), SpriteScene::new(&self.art));
        let x = CANVAS.x * self.steps as f32 / self.length as f32;
        world
            .on(0)
            .fill(Rect::new(x, 200.0, 8.0, 16.0), colour::LEMON);
        let left = format!("{} steps to go", self.length - self.steps);
        hud.on(0)
            .text(&left, Vec2::new(16.0, 340.0), TextStyle::BOLD);
        Scene::new(World::Sprites(world), hud)
    }

    fn status(&self) -> Status {
        let (outcome, verdict) = match self.steps == self.length {
            true => (Outcome::Won, "At the flag"),
            false => (Outcome::Unfinished, ""),
        };
        Status {
            outcome,
            score: self.steps,
            verdict,
        }
    }

    fn music(&self) -> &'static str {
        "title"
    }

    fn digest(&self, digest: &mut Digest) {
        digest.add([self.steps]);
    }

    fn bot_input(&self) -> Input {
        Input::from_direction(Vec2::X)
    }
}
