//! [`GameDefinition`]: the table in which a game tells the arcade about itself.
//!
//! Whatever depends on the level, such as its prompts, pause options, solver and replay data, is a
//! method of [`LevelSetup`].

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{Action, ActionGroup, Format, LevelSetup, MakeDaily};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::scene::{CANVAS, SpriteScene};

/// A game's `static DEFINITION`, which it registers with `inventory::submit!`. Start from
/// [`GameDefinition::DEFAULT`].
pub struct GameDefinition {
    /// The lower-case name that the command line and saved files use. It never changes.
    pub name: &'static str,
    /// The name in the menus. Nothing that is saved or printed for scripts holds it. The title screen
    /// shows the sprite `cover-NAME` in its place, if there is one.
    pub title: &'static str,
    /// One line that describes the game in the menu.
    pub about: &'static str,
    /// The menu lists the games in ascending order of this.
    pub order: u32,

    /// The built-in levels, in order. There is at least one.
    pub levels: fn() -> &'static [BuiltinLevel],
    /// The kinds of level file that it plays.
    pub formats: &'static [Format],
    /// Another game whose level sets it plays.
    pub foreign_sets: Option<ForeignSets>,
    /// Reads and checks the JSON that [`LevelSetup::replay_data`] wrote. The error names the cause.
    pub read_replay_data: fn(&str) -> Result<Box<dyn LevelSetup>, String>,
    /// For `raycade generate`.
    pub generator: Option<Generator>,

    /// For each mode of play, such as side view or top-down, the groups of actions that are active
    /// in it. Actions of one mode cannot share a control.
    pub modes: &'static [&'static [ActionGroup]],
    /// An action that saves a screenshot as a BMP.
    pub bmp_screenshot: Option<Action>,
    /// A raycaster draws it, the mouse is captured to turn the view, and a terminal can play it.
    pub first_person: bool,
    /// The mouse steers something, so its cursor is hidden and kept in the window.
    pub confines_pointer: bool,
    /// A countdown runs before play goes on after a pause.
    pub has_resume_countdown: bool,
    /// The setting `peaceful` takes its enemies away.
    pub has_peaceful_mode: bool,
    /// The settings `difficulty` and `two_players` apply to it.
    pub has_play_options: bool,
    /// Its levels are replayed for their score, so the results suggest Retry rather than Next level.
    pub is_score_attack: bool,
    /// If a round runs on through all the built-in levels: the title of their one high-score table.
    pub shared_score_table: Option<&'static str>,

    /// Its runs can be raced; see [`super::Game::racer`].
    pub has_ghosts: bool,
    /// Makes its challenge of the day.
    pub daily: Option<MakeDaily>,
    /// Where the shell may draw its own text over the game.
    pub hud: HudLayout,
    /// Shown when the game is completed.
    pub story: Option<Story>,
    /// Played by the game's bot when the title screen is left alone.
    pub demo: Option<Demo>,
    /// The number of a level that the bot roams behind the title screen. One game provides this.
    pub title_level: Option<usize>,
    /// What the title screen's benchmark times. One game provides this.
    pub flight: Option<super::Flight>,
    /// Draws the picture behind the menus at a time in seconds. One game provides this.
    pub menu_backdrop: Option<fn(&Arc<SpriteLibrary>, f32) -> SpriteScene>,
}

impl GameDefinition {
    /// A 2D game with no optional feature. Every game sets `name`, `title`, `about`, `order`,
    /// `levels`, `read_replay_data` and `modes`.
    pub const DEFAULT: Self = Self {
        name: "",
        title: "",
        about: "",
        order: u32::MAX,
        levels: || &[],
        formats: &[],
        foreign_sets: None,
        read_replay_data: |_| Err("its game reads no replays".into()),
        generator: None,
        modes: &[],
        bmp_screenshot: None,
        first_person: false,
        confines_pointer: false,
        has_resume_countdown: false,
        has_peaceful_mode: false,
        has_play_options: false,
        is_score_attack: false,
        shared_score_table: None,
        has_ghosts: false,
        daily: None,
        hud: HudLayout::DEFAULT,
        story: None,
        demo: None,
        title_level: None,
        flight: None,
        menu_backdrop: None,
    };
}

/// Loads the built-in level of the given number, counted from 1, with textures from the given
/// assets. Returns `None` if a mod's files make it unreadable.
pub type LoadLevel = fn(usize, &Assets) -> Option<Box<dyn LevelSetup>>;

/// A built-in level's part in its game. The menu lists the kinds in this order, whatever their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LevelKind {
    /// One of the levels that are played through in order.
    Stage,
    /// A mode that goes on until it is lost.
    Endless,
    /// An endless mode whose seed is the date. Each day has its own high-score table.
    Daily,
}

/// A level that is embedded in the program.
pub struct BuiltinLevel {
    /// Its high scores are saved under `GAME/KEY`. It changes only when the level is rebuilt; see
    /// [`BuiltinLevel::replacing`].
    pub key: &'static str,
    pub title: &'static str,
    /// One line that describes the level in the menu.
    pub about: &'static str,
    /// False for a level that is only for roaming, and so has no scores.
    pub has_goal: bool,
    /// As [`LevelSetup::has_enemies`].
    pub has_enemies: bool,
    pub kind: LevelKind,
    pub load: LoadLevel,
    /// The key and the title of each earlier version of the level.
    pub former: &'static [(&'static str, &'static str)],
}

impl BuiltinLevel {
    /// A level that has a goal.
    pub const fn new(
        key: &'static str,
        title: &'static str,
        about: &'static str,
        load: LoadLevel,
    ) -> Self {
        Self {
            key,
            title,
            about,
            has_goal: true,
            kind: LevelKind::Stage,
            has_enemies: true,
            load,
            former: &[],
        }
    }

    /// Marks the level as rebuilt, and names the key and the title of each earlier version. Its own
    /// key must be new. The old high scores stay listed apart, and a round that was saved in an old
    /// version still counts for that version's table.
    pub const fn replacing(self, former: &'static [(&'static str, &'static str)]) -> Self {
        Self { former, ..self }
    }
}

/// Where another game keeps the level sets that this one plays, and how to shuffle them.
pub struct ForeignSets {
    /// Relative to a system's `share` folder. Of two sets of one name, that in the earlier is listed.
    pub shared_folders: &'static [&'static str],
    /// Relative to the user's home folder.
    pub user_folder: &'static str,
    pub shuffle: ShuffleSets,
}

/// Makes one set of levels that are drawn from the given sets with the given seed. Returns `None` if
/// none of them can be shuffled.
pub type ShuffleSets = fn(&[Box<dyn LevelSetup>], u64) -> Option<Box<dyn LevelSetup>>;

/// A game's random level generator, for `raycade generate`.
pub struct Generator {
    /// The extension of each of the level's files.
    pub extensions: &'static [&'static str],
    /// Returns the text of each file, for a size in cells and a seed.
    pub generate: fn(IVec2, u64) -> Vec<String>,
}

/// Where the shell may draw over a game without covering its HUD, in canvas units.
#[derive(Clone, Copy)]
pub struct HudLayout {
    /// The y of the control prompts on a round's first screen.
    pub prompts_y: f32,
    /// The y of the line above the level's goal on that screen. `None` puts the goal below the
    /// prompts.
    pub goal_y: Option<f32>,
    /// The width at which the goal's text is wrapped.
    pub goal_width: f32,
    /// The y of the controls that the game hints at during play.
    pub hint_y: f32,
    /// The y of the few words that say how the round ended.
    pub verdict_y: f32,
    /// Notices stay right of and below this point.
    pub notices_top_left: Vec2,
    /// The left edge of a replay's progress bar, at the top of the screen.
    pub replay_bar_x: f32,
}

impl HudLayout {
    /// The y of the first line of text at the top of the canvas.
    pub const TOP_LINE: f32 = 13.0;

    pub const DEFAULT: Self = Self {
        prompts_y: Self::TOP_LINE,
        goal_y: None,
        goal_width: CANVAS.x - 24.0,
        // Below a game's own messages.
        hint_y: 284.0,
        verdict_y: 96.0,
        notices_top_left: Vec2::ZERO,
        replay_bar_x: 254.0,
    };
}

/// The story screen that is shown when a game is completed.
pub struct Story {
    /// The number of the built-in level whose win shows it.
    pub after_level: usize,
    /// The name of the sprite beside the text, and of its animation if it has one.
    pub hero: (&'static str, Option<&'static str>),
    pub text: &'static str,
}

/// A game's part in the title screen's attract mode. A window shows the 2D games' demos, and a
/// terminal those of the first-person games.
#[derive(Clone, Copy)]
pub struct Demo {
    /// The number of a built-in level.
    pub level: usize,
    /// The demos take turns in ascending order of this.
    pub order: u32,
}
