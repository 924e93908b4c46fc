//! What the arcade knows of the Maze: its names, levels, file format and controls.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::generate::generate;
use super::{Maze, Plan, Tuning, daily, solver};
use crate::art::SpriteLibrary;
use crate::files::{Assets, builtin};
use crate::game::first_person::{self, BACKWARD, FORWARD, MOVE, RUN, TURN_PROMPT};
use crate::game::solver::{SolverRun, Unsolved};
use crate::game::{
    Action, ActionGroup, Briefing, BuiltinLevel, ControlState, DailyLevel, Day, Digest, Discovery,
    Format, Game, GameDefinition, GameId, Generator, Input, LevelFile, LevelSetup, Listing,
    Measure, PEACEFUL_SUFFIX, Replay, Story, Switch, replay_data,
};
use crate::level;
use crate::level::{CubLevel, MazeStyle, PropRole};

/// The Maze's entry in the registry of games.
pub static DEFINITION: GameDefinition = GameDefinition {
    name: "maze",
    title: "Paint the Grey",
    about: "The world has gone grey. Paint it back, and find the keys to the rainbow crystal.",
    order: 10,
    levels: || LEVELS,
    formats: &[Format {
        extension: "cub",
        discovery: Discovery::Always,
        read: |reader, path, report| Some(Box::new(reader.cub(path, report)?)),
    }],
    read_replay_data,
    generator: Some(Generator {
        extensions: &["cub"],
        generate: |size, seed| vec![generate(size, seed)],
    }),
    modes: &[
        &[first_person::ACTIONS, ACTIONS, DEBUG_ACTIONS],
        &[first_person::ACTIONS, ACTIONS, PAINT_ACTIONS],
    ],
    has_peaceful_mode: true,
    has_ghosts: true,
    daily: Some(load_daily),
    bmp_screenshot: Some(BMP_SCREENSHOT),
    first_person: true,
    hud: first_person::HUD,
    story: Some(Story {
        after_level: 6,
        hero: ("portrait", Some("joy")),
        text: "From the garden to the great square, not one grey stone is left. The painter wipes \
               her brushes on her scarf.\n\nThe Courtyards are yours to roam.",
    }),
    title_level: Some(7),
    flight: Some(super::flight::THROUGH_THE_CASTLE),
    ..GameDefinition::DEFAULT
};

inventory::submit!(GameId(&DEFINITION));

const LEVELS: &[BuiltinLevel] = &[
    BuiltinLevel::new(
        "grey-garden-2",
        "The Grey Garden",
        "Wake the flowers and fountains, and paint bridges to the temple on the lake.",
        load_numbered,
    )
    .replacing(&[("grey-garden", "The Grey Garden")]),
    BuiltinLevel::new(
        "boiler-house-2",
        "The Boiler House",
        "Paint the lifts, and ride them from the cellar to the top of the great boiler.",
        load_numbered,
    )
    .replacing(&[("boiler-house", "The Boiler House")]),
    BuiltinLevel::new(
        "watchful-vaults-2",
        "The Watchful Vaults",
        "Light lamps to lure the moths, and find the glasses that show secret doors.",
        load_numbered,
    )
    .replacing(&[("watchful-vaults", "The Watchful Vaults")]),
    BuiltinLevel::new(
        "three-engines-2",
        "The Three Engines",
        "Sink the gates, outflank the wardens, and paint three engines back to life.",
        load_numbered,
    )
    .replacing(&[("three-engines", "The Three Engines")]),
    BuiltinLevel::new(
        "ferrymans-toll-2",
        "The Ferryman's Toll",
        "Bridge the river to the lighthouse. Pay the toll in poison, or go the long way.",
        load_numbered,
    )
    .replacing(&[("ferrymans-toll", "The Ferryman's Toll")]),
    BuiltinLevel::new(
        "painted-city-2",
        "The Painted City",
        "Win back the market, the hedges and the clock tower, then face the Grey King.",
        load_numbered,
    )
    .replacing(&[("painted-city", "The Painted City")]),
    BuiltinLevel {
        has_goal: false,
        has_enemies: false,
        ..BuiltinLevel::new(
            "courtyards",
            "The Courtyards",
            "Walled gardens at dusk, in all their colours, with nothing to do but roam.",
            |_, files| load(builtin::map("courtyard.cub")?, files),
        )
    },
    BuiltinLevel {
        has_enemies: false,
        ..BuiltinLevel::new(
            "castle",
            "The Castle",
            "Cross the moat at dusk, climb to the ramparts for the key, and open the great hall.",
            |_, files| load(builtin::map("castle.cub")?, files),
        )
    },
];

const THROW: Action = Action::new("maze_throw", "Throw paint", "Space", "LeftTrigger");
const CHART: Action = Action::new("maze_chart", "Full map", "C", "").optional();
const MAP: Action = Action::new("maze_map", "Map", "M", "West");
const NIGHT_VISION: Action = Action::new("maze_night_vision", "Night vision", "N", "South");
const DEBUG_COLOURS: Action =
    Action::new("maze_debug", "Debug colours", "B", "LeftTrigger").optional();
const BMP_SCREENSHOT: Action = Action::new("maze_bmp", "BMP screenshot", "P", "East").optional();

const ACTIONS: ActionGroup = ActionGroup {
    label: "Paint the Grey",
    order: 30,
    actions: &[MAP, NIGHT_VISION, BMP_SCREENSHOT],
};
/// A pad has no button to spare, so these two groups share one. In a painted level it throws.
const DEBUG_ACTIONS: ActionGroup = ActionGroup {
    order: 32,
    actions: &[DEBUG_COLOURS],
    ..ACTIONS
};
const PAINT_ACTIONS: ActionGroup = ActionGroup {
    order: 31,
    actions: &[THROW, CHART],
    ..ACTIONS
};

/// The action that toggles `switch`.
pub fn action_of(switch: Switch) -> Action {
    match switch {
        Switch::Map => MAP,
        Switch::NightVision => NIGHT_VISION,
        Switch::DebugColours => DEBUG_COLOURS,
        Switch::Chart => CHART,
    }
}

/// A `.cub` scene with the tuning that it is played by.
#[derive(Clone, Debug)]
struct Setup {
    level: Arc<CubLevel>,
    tuning: Tuning,
    /// Whether the level has creatures, which are left out.
    is_peaceful: bool,
}

impl Setup {
    fn is_painted(&self) -> bool {
        self.level.style == Some(MazeStyle::Painted)
    }
}

/// A [`Setup`] as a replay holds it.
#[derive(Serialize, Deserialize)]
struct Record {
    plan: Plan,
    tuning: Tuning,
    #[serde(default)]
    peaceful: bool,
}

fn load_numbered(number: usize, files: &Assets) -> Option<Box<dyn LevelSetup>> {
    load(builtin::map(&format!("maze/level_{number}.cub"))?, files)
}

fn load_daily(day: Day, files: &Assets) -> Option<DailyLevel> {
    let (twist, text) = daily::level(day);
    Some(DailyLevel {
        title: twist.title,
        about: twist.about,
        setup: load(&text, files)?,
    })
}

fn load(text: &str, files: &Assets) -> Option<Box<dyn LevelSetup>> {
    let level = level::read_cub(text.as_bytes(), files).level?;
    Some(Box::new(level).into_setup(files))
}

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    let Record {
        plan,
        tuning,
        peaceful,
    } = serde_json::from_str(json).map_err(|error| error.to_string())?;
    tuning.check()?;
    let level = Arc::new(plan.to_level()?);
    Ok(Box::new(Setup {
        level,
        tuning,
        is_peaceful: peaceful,
    }))
}

impl LevelFile for CubLevel {
    fn into_setup(self: Box<Self>, _: &Assets) -> Box<dyn LevelSetup> {
        Box::new(Setup {
            level: self.into(),
            tuning: Tuning::STOCK,
            is_peaceful: false,
        })
    }
}

impl LevelSetup for Setup {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Maze::new(
            &self.level,
            self.tuning,
            self.is_peaceful,
            seed,
            art,
        ))
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        let (is_painted, walking) = (self.is_painted(), first_person::input(controls));
        let is_throwing = is_painted && (controls.is_held(THROW) || controls.take_press(THROW));
        let is_available = |switch: &Switch| match switch {
            Switch::Chart => is_painted,
            Switch::DebugColours => !is_throwing,
            Switch::Map | Switch::NightVision => true,
        };
        let switch = (Switch::ALL.into_iter())
            .find(|switch| controls.take_press(action_of(*switch)) && is_available(switch));
        if !is_painted {
            return Input { switch, ..walking };
        }
        Input {
            switch,
            forward: controls.axis(FORWARD, BACKWARD),
            fire: is_throwing || controls.is_mouse_down() || controls.has_clicked(),
            ..walking
        }
    }

    fn briefing<'a>(&'a self, _: &'a Listing) -> Briefing<'a> {
        let has_goal = self.level.has_goal;
        if self.is_painted() {
            return Briefing {
                prompts: &[
                    (MOVE, "Walk"),
                    TURN_PROMPT,
                    (&[THROW], "Paint"),
                    (&[RUN], "Run"),
                ],
                more_prompts: &[],
                mouse_help: "The mouse turns. Its left button throws paint, and the right one pauses.",
                goal: if has_goal {
                    "Paint the world back, and find the rainbow crystal."
                } else {
                    ""
                },
                extra_prompt: Some((&[CHART], CHART.label)),
            };
        }
        Briefing {
            prompts: &[(MOVE, "Walk"), TURN_PROMPT, (&[RUN], "Run")],
            more_prompts: &[],
            mouse_help: "The mouse turns. Its left button walks, and the right one pauses.",
            goal: if has_goal {
                "Find the rainbow crystal."
            } else {
                ""
            },
            // A scene with no `L` line has the map from the start. Others show a tip when it is found.
            extra_prompt: self.level.style.is_none().then_some((&[MAP], MAP.label)),
        }
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(&Record {
            plan: Plan::from_level(&self.level),
            tuning: self.tuning,
            peaceful: self.is_peaceful,
        })
    }

    fn fingerprint(&self, digest: &mut Digest) {
        Plan::from_level(&self.level).fingerprint(digest);
    }

    fn copy_visuals_from(&mut self, other: &dyn LevelSetup) -> bool {
        let same = other
            .cub_level()
            .filter(|other| Plan::from_level(other) == Plan::from_level(&self.level));
        if let Some(other) = same {
            self.level = other.clone();
        }
        same.is_some()
    }

    fn copy_choices(&mut self, other: &dyn LevelSetup) {
        self.set_peaceful(
            other
                .downcast::<Self>()
                .is_some_and(|other| other.is_peaceful),
        );
    }

    fn score_suffix(&self) -> String {
        if self.is_peaceful {
            PEACEFUL_SUFFIX
        } else {
            ""
        }
        .into()
    }

    fn has_enemies(&self) -> bool {
        (self.level.props.iter()).any(|prop| prop.role.is_some_and(PropRole::is_creature))
    }

    fn set_peaceful(&mut self, is_peaceful: bool) {
        self.is_peaceful = is_peaceful && self.has_enemies();
    }

    fn has_goal(&self) -> bool {
        self.level.has_goal
    }

    fn measure(&self) -> Measure {
        Measure::Time
    }

    /// A player who does not know the way needs several times as long as the bot, which does.
    #[cfg(test)]
    fn medal_method(&self) -> Option<crate::game::MedalMethod> {
        self.has_goal().then_some(crate::game::MedalMethod {
            factors: [6.0, 2.2, 1.25],
            seeds: 1,
            styles: 2 * super::bot::RACING_LOOKAHEADS.len() as u32,
            max_seconds: 300,
        })
    }

    fn solve(&self, run: &SolverRun) -> Option<Result<Replay, Unsolved>> {
        Some(solver::solve(&self.level, self.tuning.clearance, run))
    }

    fn title(&self) -> Option<&str> {
        self.level.title.as_deref()
    }

    fn files(&self) -> &[PathBuf] {
        &self.level.picture_files
    }

    fn next_file(&self) -> Option<&Path> {
        self.level.next.as_deref()
    }

    fn cub_level(&self) -> Option<&Arc<CubLevel>> {
        Some(&self.level)
    }
}
