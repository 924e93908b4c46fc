//! Registers the Breaker with the arcade: its names, levels and file formats.

use std::sync::{Arc, LazyLock};

use glam::Vec2;
use serde_json::value::RawValue;

use super::setup::{Record, Setup, TOWER};
use super::tuning::Tuning;
use super::{Breaker, controls, daily, facts, fingerprint, hud, legend, shuffle};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{
    Briefing, BuiltinLevel, CheckSummary, ControlState, Demo, Digest, Discovery, ForeignSets,
    Format, Game, GameDefinition, GameId, HudLayout, Input, LevelFile, LevelSet, LevelSetup,
    Listing, PauseOption, PlayOptions, SetEntry, Story, replay_data,
};
use crate::level::brk::{Board, BoardSet, lbreakout};

/// The Breaker's entry in the game registry.
pub static DEFINITION: GameDefinition = GameDefinition {
    name: "breaker",
    title: "Mothglass",
    about: "Moths have taken the tower. Break its glass floor by floor, then go down to its cellars.",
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
        Format {
            extension: "",
            discovery: Discovery::ByContent(lbreakout::is_set),
            read: |reader, path, report| Some(Box::new(reader.lbreakout(path, report)?)),
        },
    ],
    foreign_sets: Some(ForeignSets {
        shared_folders: &lbreakout::SHARED_FOLDERS,
        user_folder: lbreakout::USER_FOLDER,
        shuffle: shuffle::draw,
    }),
    read_replay_data,
    modes: controls::MODES,
    confines_pointer: true,
    has_resume_countdown: true,
    has_play_options: true,
    daily: Some(daily::level),
    shared_score_table: Some("Hall of fame"),
    hud: HudLayout {
        // Just above the bat.
        prompts_y: 262.0,
        goal_width: hud::CAPTION_WIDTH,
        // On the field's top border, where it hides no ball.
        hint_y: 7.0,
        notices_top_left: Vec2::new(0.0, 32.0),
        ..HudLayout::DEFAULT
    },
    story: Some(Story {
        after_level: 38,
        hero: ("spare", None),
        text: "The queen has fallen, the wyrm is cold glass, and the furnace draws again. Floor by \
               floor the lamps come on, until the tower can be seen from the sea.\n\nThe glazier's \
               bill is in the post.",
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
        |board: &'static Board| BuiltinLevel::new("tower-2", &board.title, &board.about, load);
    let mut levels = Vec::from_iter(TOWER.boards.iter().map(level));
    // Scores from before the combos and the cellars.
    levels[0].former = &[("tower", "Hall of fame")];
    levels
});

/// Returns the built-in set, starting at level `number`, counted from 1.
fn load(number: usize, _: &Assets) -> Option<Box<dyn LevelSetup>> {
    Some(Box::new(Setup {
        first: number,
        ..TOWER.clone()
    }))
}

fn read_replay_data(json: &str) -> Result<Box<dyn LevelSetup>, String> {
    let record: Record = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Ok(Box::new(record.into_setup()?))
}

impl LevelFile for BoardSet {
    fn into_setup(self: Box<Self>, _: &Assets) -> Box<dyn LevelSetup> {
        Box::new(Setup::new(*self))
    }

    fn count(&self) -> usize {
        self.boards.len()
    }

    fn entries(&self) -> Vec<SetEntry> {
        let entry = |board: &Board| SetEntry {
            title: board.title.clone(),
            author: board.author.clone(),
        };
        self.boards.iter().map(entry).collect()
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
        controls::read(self, controls)
    }

    fn briefing<'a>(&'a self, _: &'a Listing) -> Briefing<'a> {
        controls::briefing(self)
    }

    fn replay_data(&self) -> Box<RawValue> {
        replay_data(&self.record())
    }

    fn fingerprint(&self, digest: &mut Digest) {
        fingerprint::add_set(digest, self);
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

    fn score_suffix(&self) -> String {
        self.options.score_suffix()
    }

    fn set_options(&mut self, options: PlayOptions) {
        self.options = options;
        self.tuning = Tuning::of(self.rules, options.difficulty);
    }

    /// Any clear scores about half of what the bot does, so the factors are higher than the usual ones.
    #[cfg(test)]
    fn medal_method(&self) -> Option<crate::game::MedalMethod> {
        Some(crate::game::MedalMethod {
            factors: [0.5, 0.75, 1.0],
            seeds: 5,
            ..crate::game::MedalMethod::of(self.measure())
        })
    }

    fn level_set(&self) -> Option<LevelSet<'_>> {
        Some(LevelSet {
            first: self.first,
            count: self.boards.len(),
            title: &self.first_board().title,
            author: &self.first_board().author,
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
