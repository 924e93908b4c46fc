//! What the arcade knows of Wayout: its names, levels, file format and controls.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::value::RawValue;

use super::generate::generate;
use super::setup::{Challenge, Record, Setup, Visuals};
use super::{Wayout, daily, solver};
use crate::art::SpriteLibrary;
use crate::files::{Assets, Report, builtin};
use crate::game::first_person::{self, MOVE, RUN, TURN_PROMPT};
use crate::game::heights::Heights;
use crate::game::solver::{SolverRun, Unsolved};
use crate::game::{
    Briefing, BuiltinLevel, ControlState, Demo, Digest, Discovery, Format, Game, GameDefinition,
    GameId, Generator, Input, LevelFile, LevelKind, LevelSetup, Listing, Measure, Replay, Story,
    replay_data,
};
use crate::level::Reader;
use crate::level::wayout::{CourseRules, EXTENSIONS, WayoutLevel, read_pair};

/// Wayout's entry in the registry of games.
pub static DEFINITION: GameDefinition = GameDefinition {
    name: "wayout",
    title: "Last Way Out",
    about: "Something is coming: water, fire or the dark. Find the way out before it finds you.",
    order: 20,
    levels: || LEVELS,
    formats: &[
        Format {
            extension: "cfg",
            discovery: Discovery::Always,
            read,
        },
        Format {
            extension: "map",
            discovery: Discovery::Never,
            read,
        },
    ],
    read_replay_data,
    generator: Some(Generator {
        extensions: &EXTENSIONS,
        generate: |size, seed| {
            let (course, decor) = generate(size, seed);
            course.texts(decor).into()
        },
    }),
    modes: &[&[first_person::ACTIONS]],
    first_person: true,
    has_ghosts: true,
    daily: Some(daily::level),
    hud: first_person::HUD,
    story: Some(Story {
        after_level: 9,
        hero: ("clock", None),
        text: "Behind you the last lamp goes out. Ahead are a door, a stair, and daylight, and \
               for once the clock has stopped.\n\nShould you miss it, Endless is waiting.",
    }),
    demo: Some(Demo {
        level: 2,
        order: 10,
    }),
    ..GameDefinition::DEFAULT
};

inventory::submit!(GameId(&DEFINITION));

/// The endless mode's number, which scripts rely on. The levels after it are one further on.
const ENDLESS: usize = 6;

const LEVELS: &[BuiltinLevel] = &[
    BuiltinLevel::new(
        "the-leak",
        "The Leak",
        "The coolant is rising. Follow the green arrows up, and take the hourglass if you dare.",
        load,
    )
    .replacing(&[("first-light", "First Light")]),
    BuiltinLevel::new(
        "hot-heels",
        "Hot Heels",
        "The fire follows your trail. Go round, and never back.",
        load,
    )
    .replacing(&[("switchyard", "Switchyard")]),
    BuiltinLevel::new(
        "low-road",
        "The Low Road",
        "The culverts are the quick way, until they fill. The galleries stay dry.",
        load,
    )
    .replacing(&[("the-core", "The Core")]),
    BuiltinLevel::new(
        "closing-time",
        "Closing Time",
        "Each lamp dies as you pass it. What is still lit is where you have not been.",
        load,
    )
    .replacing(&[("turbine-halls", "Turbine Halls")]),
    BuiltinLevel::new(
        "meltdown",
        "Meltdown",
        "The way out is far below. The arrows take the stairs. You could leap.",
        load,
    )
    .replacing(&[("blackout", "Blackout")]),
    BuiltinLevel {
        kind: LevelKind::Endless,
        ..BuiltinLevel::new(
            "endless-hazards",
            "Endless",
            "One new maze after another: flood, fire and dark in turn, and then two at once.",
            load_endless,
        )
    }
    .replacing(&[("endless", "Endless")]),
    BuiltinLevel::new(
        "spring-tide",
        "Spring Tide",
        "The tide covers the sea walls one by one, and then you can swim over them.",
        load,
    ),
    BuiltinLevel::new(
        "burning-books",
        "The Burning Library",
        "The lamps are dying, and the only other light is behind you.",
        load,
    ),
    BuiltinLevel::new(
        "daybreak",
        "Daybreak",
        "Water, fire and dark together. Climb through all four works to the roof.",
        load,
    ),
    BuiltinLevel {
        kind: LevelKind::Daily,
        ..BuiltinLevel::new(
            "daily",
            "Daily Run",
            "Endless, with the same mazes for everyone today. Each day has its own top ten.",
            load_endless,
        )
    },
];

fn load(number: usize, files: &Assets) -> Option<Box<dyn LevelSetup>> {
    let number = number - usize::from(number > ENDLESS);
    let text = |extension| builtin::map(&format!("wayout/level_{number}.{extension}"));
    let contents = read_pair([text("cfg")?, text("map")?], files).ok()?;
    Some(Box::new(Setup::of_level(
        contents,
        Some(number as u32),
        files,
    )))
}

fn load_endless(_: usize, files: &Assets) -> Option<Box<dyn LevelSetup>> {
    Some(Box::new(Setup::endless(files)))
}

/// What a round's first screen says the player is to do.
fn goal(rules: CourseRules) -> &'static str {
    match rules.hazards.flags() {
        [true, false, false] => {
            "A flood is coming. Follow the green arrows up to the yellow diamond."
        }
        [false, true, false] => {
            "Fire will follow your trail. Keep moving, and find the yellow diamond."
        }
        [false, false, true] => {
            "The lamps will die behind you. Go towards the light, and find the yellow diamond."
        }
        [_, true, _] => {
            "Fire will follow your trail, and it does not come alone. Find the yellow diamond."
        }
        _ => "Find the yellow diamond. The clock starts when you move.",
    }
}

fn read(reader: &Reader, path: &Path, report: &mut Report) -> Option<Box<dyn LevelFile>> {
    Some(Box::new(reader.wayout(path, report)?))
}

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    let record: Record = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Ok(Box::new(record.into_setup()?))
}

impl LevelFile for WayoutLevel {
    fn into_setup(self: Box<Self>, files: &Assets) -> Box<dyn LevelSetup> {
        let pictures = self
            .contents
            .scene
            .iter()
            .flat_map(|(scene, _)| &scene.picture_files);
        Box::new(Setup {
            next: self.next,
            files: self.files.iter().chain(pictures).cloned().collect(),
            ..Setup::of_level(self.contents, self.number, files)
        })
    }

    fn main_file(&self) -> Option<&Path> {
        Some(&self.files[0])
    }
}

impl LevelSetup for Setup {
    fn game(&self) -> GameId {
        GameId(&DEFINITION)
    }

    fn start(&self, seed: u64, art: &Arc<SpriteLibrary>) -> Box<dyn Game> {
        Box::new(Wayout::new(self, seed, art))
    }

    fn input(&self, controls: &mut dyn ControlState) -> Input {
        first_person::input(controls)
    }

    fn briefing<'a>(&'a self, _: &'a Listing) -> Briefing<'a> {
        Briefing {
            prompts: match self.rules().sprint_seconds {
                0 => &[(MOVE, "Run"), TURN_PROMPT],
                _ => &[(MOVE, "Move"), TURN_PROMPT, (&[RUN], RUN.label)],
            },
            more_prompts: &[],
            mouse_help: "The mouse turns. Its left button moves you, and the right one pauses.",
            goal: match self.challenge {
                Challenge::Course(_) => goal(self.rules()),
                Challenge::Endless(_) => {
                    "Each yellow diamond leads into a new maze. How many can you get through?"
                }
            },
            extra_prompt: None,
        }
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(&self.to_record())
    }

    fn fingerprint(&self, digest: &mut Digest) {
        if let Challenge::Course(course) = &self.challenge {
            let measures = course.measures;
            digest.add([measures.sight_cm, measures.tile_cm, measures.seconds]);
            digest.add_rows(&course.rows('.'));
            if let Some(terrain) = &course.terrain {
                let rules = course.rules;
                digest.add(rules.hazards.flags().into_iter().chain([rules.hides_map]));
                digest.add([rules.sprint_seconds, rules.bonus_seconds, rules.heading]);
                Heights::of(&terrain.map, &[]).fingerprint(digest);
            }
        }
    }

    fn copy_visuals_from(&mut self, other: &dyn LevelSetup) -> bool {
        let Some(other) = other.downcast::<Self>() else {
            return false;
        };
        let is_same = self.challenge == other.challenge;
        // The pictures of format 1 fit any of its maps.
        if is_same
            || matches!(
                (&self.visuals, &other.visuals),
                (Visuals::Plain(_), Visuals::Plain(_))
            )
        {
            self.visuals = other.visuals.clone();
        }
        is_same
    }

    fn measure(&self) -> Measure {
        match self.challenge {
            Challenge::Course(_) => Measure::Time,
            Challenge::Endless(_) => Measure::Score,
        }
    }

    /// The bot knows the way through a new maze, which no player does, so the endless mode asks only
    /// for what it scores in its first minutes.
    #[cfg(test)]
    fn medal_method(&self) -> Option<crate::game::MedalMethod> {
        let (factors, seeds, max_seconds) = match self.measure() {
            Measure::Time => ([2.2, 1.5, 1.15], 1, 300),
            Measure::Score => ([0.2, 0.5, 0.9], 5, 180),
        };
        Some(crate::game::MedalMethod {
            factors,
            seeds,
            styles: super::bot::RACING_LOOKAHEADS.len() as u32,
            max_seconds,
        })
    }

    fn is_generated(&self) -> bool {
        matches!(self.challenge, Challenge::Endless(_))
    }

    fn solve(&self, run: &SolverRun) -> Option<Result<Replay, Unsolved>> {
        solver::solve(self, run)
    }

    fn title(&self) -> Option<&str> {
        match &self.visuals {
            Visuals::Scene(scene, ..) => scene.title.as_deref(),
            _ => None,
        }
    }

    fn files(&self) -> &[PathBuf] {
        &self.files
    }

    fn next_file(&self) -> Option<&Path> {
        self.next.as_deref()
    }
}
