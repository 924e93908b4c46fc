//! Registers the Breaker with the arcade: its names, levels, file formats and controls.

use std::sync::{Arc, LazyLock};

use glam::Vec2;
use serde_json::value::RawValue;

use super::setup::{Record, Setup, TOWER};
use super::{Breaker, facts, hud, legend};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{
    Action, ActionGroup, Briefing, BuiltinLevel, CheckSummary, ControlState, Demo, Digest,
    Discovery, Format, Game, GameDefinition, GameId, HudLayout, Input, LevelFile, LevelSet,
    LevelSetup, Listing, PauseOption, Story, replay_data,
};
use crate::level::brk::Board;

/// The Breaker's entry in the game registry.
pub static DEFINITION: GameDefinition = GameDefinition {
    name: "breaker",
    title: "Breaker",
    about: "Moths have taken the tower. Break its glass, floor by floor, and face their queen.",
    order: 40,
    levels: || &LEVELS,
    formats: &[
        Format {
            extension: "brk",
            discovery: Discovery::Always,
            read: |reader, path, report| Some(Box::new(reader.brk(path, report)?)),
        },
        Format {
            extension: "bmp",
            discovery: Discovery::InMenuAs("levels.bmp"),
            read: |reader, path, report| Some(Box::new(reader.sheet(path, report)?)),
        },
    ],
    read_replay_data,
    modes: &[&[ACTIONS]],
    confines_pointer: true,
    has_resume_countdown: true,
    shared_score_table: Some("Hall of fame"),
    hud: HudLayout {
        // Just above the bat.
        prompts_y: 262.0,
        goal_width: hud::CAPTION_WIDTH,
        notices_top_left: Vec2::new(0.0, 32.0),
        ..HudLayout::DEFAULT
    },
    story: Some(Story {
        after_level: 25,
        hero: ("spare", None),
        text: "The queen has fallen, and her moths scatter into the night. Floor by floor the \
               lamps come on, until the tower can be seen from the sea.\n\nThe glazier's bill \
               is in the post.",
    }),
    demo: Some(Demo {
        level: 2,
        order: 10,
    }),
    ..GameDefinition::DEFAULT
};

inventory::submit!(GameId(&DEFINITION));

/// The built-in set names its own levels. A round runs through them, so they share one key.
static LEVELS: LazyLock<Vec<BuiltinLevel>> = LazyLock::new(|| {
    let level =
        |board: &'static Board| BuiltinLevel::new("tower", &board.title, &board.about, load);
    TOWER.iter().map(level).collect()
});

const LEFT: Action = Action::new("breaker_left", "Bat left", "A ArrowLeft", "LeftStickLeft");
const RIGHT: Action = Action::new(
    "breaker_right",
    "Bat right",
    "D ArrowRight",
    "LeftStickRight",
);
const FIRE: Action = Action::new("breaker_fire", "Serve, shoot", "Space W", "South");

const ACTIONS: ActionGroup = ActionGroup {
    label: "Breaker",
    order: 50,
    actions: &[LEFT, RIGHT, FIRE],
};

/// Returns the built-in set, starting at level `number`, counted from 1.
fn load(number: usize, _: &Assets) -> Option<Box<dyn LevelSetup>> {
    Some(Box::new(Setup {
        first: number,
        ..Setup::new(TOWER.clone())
    }))
}

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    let record: Record = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Ok(Box::new(record.into_setup()?))
}

impl LevelFile for Vec<Board> {
    fn into_setup(self: Box<Self>, _: &Assets) -> Box<dyn LevelSetup> {
        Box::new(Setup::new((*self).into()))
    }

    fn count(&self) -> usize {
        self.len()
    }

    fn check_summary(&self, only: Option<usize>) -> Option<CheckSummary> {
        Some(facts::count_bricks(self, only))
    }
}

impl LevelSetup for Setup {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Breaker::new(self, seed, art))
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        let right = controls.axis(RIGHT, LEFT);
        let pointer = controls.steering_pointer(right != 0.0);
        Input {
            right,
            fire: controls.is_held(FIRE) || controls.is_mouse_down() || controls.has_clicked(),
            // Only x counts, in quarters of a texel. More would only lengthen a recording.
            pointer: pointer.map(|at| Vec2::X * (4.0 * at.x).round() / 4.0),
            ..Input::NONE
        }
    }

    fn briefing<'a>(&'a self, _: &'a Listing) -> Briefing<'a> {
        Briefing {
            prompts: &[(&[LEFT, RIGHT], "Move"), (&[FIRE], "Serve, shoot")],
            mouse_help: "Or move the mouse. Its left button serves, and the right one pauses.",
            goal: &self.first_board().about,
            extra_prompt: None,
        }
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(&self.record())
    }

    fn fingerprint(&self, digest: &mut Digest) {
        for board in self.boards.iter() {
            add_board(digest, board);
        }
    }

    fn copy_visuals_from(&mut self, other: &dyn LevelSetup) -> bool {
        let hash = |setup: &Self| {
            let mut digest = Digest::default();
            setup.fingerprint(&mut digest);
            digest.finish()
        };
        match other.downcast::<Self>() {
            Some(other) if hash(other) == hash(self) => {
                self.boards = other.boards.clone();
                true
            }
            _ => false,
        }
    }

    fn level_set(&self) -> Option<LevelSet<'_>> {
        Some(LevelSet {
            first: self.first,
            count: self.boards.len(),
            title: &self.first_board().title,
        })
    }

    fn start_at(&mut self, number: usize) {
        self.first = number;
    }

    fn pause_options(&self) -> Vec<PauseOption> {
        vec![PauseOption::Legend(
            "Capsules",
            legend::rows(self.first_board()),
        )]
    }
}

/// Adds a level's bricks and capsules, without their looks, to a fingerprint.
fn add_board(digest: &mut Digest, board: &Board) {
    digest.add(board.bricks.size().to_array());
    digest.add([board.has_boss]);
    for brick in board.bricks.cells() {
        digest.add([brick.is_some()]);
        if let Some((_, kind)) = brick {
            digest.add([kind.hits.into(), kind.points]);
            digest.add([kind.regrows, kind.is_unbreakable]);
        }
    }
    for (kind, weight) in &board.capsules {
        digest.add([*weight, kind.points, kind.copies.into(), kind.lives.into()]);
        digest.add([kind.sticks, kind.shoots, kind.pierces, kind.opens]);
        digest.add([kind.ball, kind.bat, kind.speed]);
    }
}
