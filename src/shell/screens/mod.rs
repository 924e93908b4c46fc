//! The shell's screens, one per file, and the [`Screen`] trait. A screen handles input and draws
//! itself in the same call, and returns a [`Transition`].

mod benchmark;
mod briefing;
mod challenges;
mod countdown;
mod demo;
mod epilogue;
mod failure;
mod legend;
mod medals;
mod mods;
mod name_entry;
mod pause;
mod playing;
mod preview;
mod race;
mod rebinding;
mod results;
mod saved_preview;
mod saved_rounds;
mod scores;
mod select;
mod settings;
mod settings_page;
mod sliders;
mod title;
mod transport;
mod watching;

use super::context::Context;
use super::ui::Ui;
use super::{Event, Playable, Race, ResumedRound};
use crate::game::{Action, GameId, Level, Prompt, Replay, Source};
use crate::scene::{Scene, SpriteScene, World};
pub use challenges::DailyChallenges;
pub use failure::Failure;
pub use playing::Playing;
#[cfg(test)]
pub use results::Results;
pub use saved_rounds::SavedRounds;
pub use select::Select;
pub use title::Title;
pub use watching::Watching;

const MENU_MUSIC: &str = "title";
const MOVE: Prompt = (&[Action::UP, Action::DOWN], "Move");
const ACCEPT: Prompt = (&[Action::ACCEPT], "Choose");
const CHANGE: Prompt = (&[Action::LEFT, Action::RIGHT], "Change");

/// A menu button that leaves a round: its label, and a function from the round's level or replay to
/// the transition.
type ExitButton = (&'static str, fn(&Playable) -> Transition);

const RETRY: ExitButton = ("Retry", |opened| Transition::Restart(opened.clone()));
/// The prompt for the second press of a retry.
const CONFIRM_RETRY: &str = "Once more to start again";
const LEVELS: ExitButton = ("Choose a level", |opened| {
    Transition::Levels(opened.level().clone())
});
/// For a replay of a game that has ghosts.
const RACE: ExitButton = ("Race it", |opened| match opened {
    Playable::Replay(replay) => Transition::Race(replay.clone()),
    Playable::Level(_) => Transition::Stay,
});
const TITLE: ExitButton = ("Title screen", |_| Transition::Title);
const QUIT: ExitButton = ("Quit", |_| Transition::Quit);

/// The scene behind a screen's widgets, and the name of the music track that goes with it.
type Backdrop = (Scene, &'static str);

/// One entry of the shell's screen stack.
pub trait Screen: Send {
    /// Handles this tick's input and draws the widgets. Only the top screen is ticked.
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition;

    /// Advances the scene behind the widgets by one tick, and returns it. With `None`, the screen
    /// below is asked.
    fn backdrop(&mut self, _: &mut Context, _is_on_top: bool) -> Option<Backdrop> {
        None
    }

    /// The title of the level or replay that this screen plays.
    fn title(&self) -> Option<&str> {
        None
    }

    /// The level that the player is playing on this screen, whose files are watched.
    fn level(&self) -> Option<&Level> {
        None
    }

    /// Handles an event from the host. Every screen on the stack gets it.
    fn handle_event(&mut self, _: &Event, _: &mut Context) {}

    /// The transition to make when the player is away, as when the window loses the focus.
    fn on_interrupt(&self) -> Transition {
        Transition::Stay
    }

    /// Called before [`Screen::on_leave`] when the player retries, so that the round is not saved
    /// for Continue.
    fn give_up(&mut self) {}

    /// Called when the screen is removed from the stack, and when the program exits.
    fn on_leave(&mut self, _: &mut Context) {}
}

/// A change to the screen stack.
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// Pops the top screen.
    Pop,
    /// Pops every screen above the title screen.
    Title,
    /// Goes to the level list, with the cursor on this level.
    Levels(Level),
    /// Asks the host to load this level, and starts it when it arrives.
    Open(Source),
    /// Starts a level or replay. An unfinished round is saved for Continue.
    Start(Playable),
    /// Like `Start`, but an unfinished round is given up.
    Restart(Playable),
    /// Asks the host to prepare a race against this replay, and starts it when it arrives.
    Race(Box<Replay>),
    StartRace(Box<Race>),
    /// Continues a saved round.
    Resume(Box<ResumedRound>),
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    fn pop_if(is_leaving: bool) -> Self {
        if is_leaving { Self::Pop } else { Self::Stay }
    }
}

/// The 2D scenery behind the full-screen menus. One of the games provides it.
fn menu_backdrop(context: &Context) -> Backdrop {
    let draw = GameId::all().find_map(|game| game.menu_backdrop);
    let draw = draw.expect("one game provides the menus' backdrop");
    let world = World::Sprites(draw(&context.art, context.clock.seconds()));
    (
        Scene::new(world, SpriteScene::new(&context.art)),
        MENU_MUSIC,
    )
}
