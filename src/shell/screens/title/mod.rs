//! The title screen: the games' covers and the main menu, over a level that a bot walks through. When
//! left idle, it starts a demo (attract mode).

mod menu;
mod shelf;

use super::benchmark::Benchmark;
use super::demo::Demo;
use super::mods::Mods;
use super::scores::HighScores;
use super::settings::SettingsMenu;
use super::{
    ACCEPT, Backdrop, DailyChallenges, MENU_MUSIC, SavedRounds, Screen, Select, Transition,
};
use crate::game::{Action, GameId, Level, Prompt, Round};
use crate::scene::{Scene, SpriteScene, TICKS_PER_SECOND};
use crate::shell::Event;
use crate::shell::context::Context;
use crate::shell::ui::Ui;
use menu::{Choice, Menu};

/// Ticks without input before a demo starts.
const IDLE_TICKS: u32 = 15 * TICKS_PER_SECOND;

const MOVE: Prompt = (
    &[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN],
    "Move",
);

/// The screen at the bottom of the stack.
#[derive(Default)]
pub struct Title {
    menu: Menu,
    /// The bot's round behind the menu. It is created when it is first drawn.
    backdrop_round: Option<Round>,
    idle_ticks: u32,
    demos_shown: usize,
}

impl Screen for Title {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        self.idle_ticks = if ui.press.is_some() {
            0
        } else {
            self.idle_ticks + 1
        };
        ui.dim(0.45);
        ui.menu_prompts(&[MOVE, ACCEPT]);
        match self.menu.tick(ui, context) {
            Some(choice) => open(choice, context),
            None if self.idle_ticks > IDLE_TICKS => {
                self.idle_ticks = 0;
                let demos = demos(context.in_terminal);
                let demo = demos[self.demos_shown % demos.len()];
                self.demos_shown += 1;
                Transition::push(Demo::new(builtin_bot_round(demo, context)))
            }
            None => Transition::Stay,
        }
    }

    fn backdrop(&mut self, context: &mut Context, _: bool) -> Option<Backdrop> {
        let round =
            (self.backdrop_round).get_or_insert_with(|| builtin_bot_round(title_level(), context));
        round.tick(round.bot_input(), &mut Vec::new());
        let world = round.scene(context.saved.settings.accessibility()).world;
        Some((
            Scene::new(world, SpriteScene::new(&context.art)),
            MENU_MUSIC,
        ))
    }

    fn handle_event(&mut self, event: &Event, _: &mut Context) {
        if let Event::AssetsChanged(..) = event {
            // It is created again when it is next drawn, so that a round in progress never waits
            // for the title's textures to load.
            self.backdrop_round = None;
        }
    }
}

/// Returns the transition to the screen that the player has chosen.
fn open(choice: Choice, context: &mut Context) -> Transition {
    match choice {
        Choice::Continue => Transition::push(SavedRounds::new(None)),
        Choice::Daily => Transition::push(DailyChallenges::new(None, context)),
        Choice::Game(game) => Select::open_game(game, context),
        Choice::Play => {
            let first = GameId::all().min_by_key(|&game| context.why_unplayable(game).is_some());
            Transition::push(Select::games(first.expect("a game"), context))
        }
        Choice::HighScores => Transition::push(HighScores::new(context)),
        Choice::Settings => Transition::push(SettingsMenu::default()),
        Choice::Mods => Transition::push(Mods::default()),
        Choice::Benchmark => Transition::push(Benchmark::default()),
        Choice::Quit => Transition::Quit,
    }
}

/// The game and level number of each demo, in order. A terminal gets the first-person games, as it
/// can show no others. A window gets the 2D games, as a first-person one is behind the title
/// already.
fn demos(in_terminal: bool) -> Vec<(GameId, usize)> {
    let games = GameId::all().filter(|game| game.first_person == in_terminal);
    let mut demos: Vec<_> = games.filter_map(|game| Some((game, game.demo?))).collect();
    demos.sort_by_key(|(_, demo)| demo.order);
    demos
        .into_iter()
        .map(|(game, demo)| (game, demo.level))
        .collect()
}

/// The game and level number that the bot plays behind the title.
fn title_level() -> (GameId, usize) {
    let found = GameId::all().find_map(|game| Some((game, game.title_level?)));
    found.expect("one game provides the title's backdrop")
}

/// Creates a round of a built-in level for the bot.
fn builtin_bot_round((game, number): (GameId, usize), context: &mut Context) -> Round {
    let level = Level::builtin(game, number, &context.files);
    context.new_bot_round(level.expect("a built-in level"))
}
