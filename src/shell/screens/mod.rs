//! One file a screen. Each answers the player and draws itself in the same call.

mod briefing;
mod demo;
mod epilogue;
mod failure;
mod grace;
mod legend;
mod mods;
mod naming;
mod pause;
mod playing;
mod preview;
mod rebinding;
mod results;
mod scores;
mod select;
mod settings;
mod settings_page;
mod sliders;
mod title;

use super::arcade::Arcade;
use super::prompts::Prompt;
use super::ui::Ui;
use super::{Event, Opened};
use crate::game::{Level, Source, menu_backdrop};
use crate::scene::{Scene, Stage, World};
use crate::store::Action;
pub use failure::Failure;
pub use playing::Playing;
#[cfg(test)]
pub use results::Results;
pub use select::Select;
pub use title::Title;

const MENU_MUSIC: &str = "title";
const MOVE: Prompt = (&[Action::Up, Action::Down], "Move");
const ACCEPT: Prompt = (&[Action::Accept], "Choose");
const CHANGE: Prompt = (&[Action::Left, Action::Right], "Change");

/// A button that leads away from a round, given what started it.
type Exit = (&'static str, fn(&Opened) -> Go);

const RETRY: Exit = ("Retry", |opened| Go::Start(opened.clone()));
const LEVELS: Exit = ("Choose a level", |opened| {
    Go::Levels(opened.level().clone())
});
const TITLE: Exit = ("Title screen", |_| Go::Title);
const QUIT: Exit = ("Quit", |_| Go::Quit);

/// A scene, and the name of the loop that goes with it.
type Backdrop = (Scene, &'static str);

pub trait Screen: Send {
    /// Only the screen on top ticks.
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go;

    /// What is behind it, a tick further on. A screen with none shows that of the one under it.
    fn backdrop(&mut self, _: &mut Arcade, _is_on_top: bool) -> Option<Backdrop> {
        None
    }

    /// The name of what it plays.
    fn title(&self) -> Option<&str> {
        None
    }

    /// The level that the player is playing on it.
    fn level(&self) -> Option<&Level> {
        None
    }

    fn hear(&mut self, _: &Event, _: &mut Arcade) {}

    /// Where to go when the player is called away.
    fn interrupted(&self) -> Go {
        Go::Stay
    }

    fn leave(&mut self, _: &mut Arcade) {}
}

pub enum Go {
    Stay,
    Push(Box<dyn Screen>),
    Back,
    Title,
    /// To the list that this level is in.
    Levels(Level),
    /// To this level, once the host has read it.
    Open(Source),
    Start(Opened),
    Quit,
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    fn back_if(is_leaving: bool) -> Self {
        if is_leaving { Self::Back } else { Self::Stay }
    }
}

fn mountains(arcade: &Arcade) -> Backdrop {
    let world = World::Flat(menu_backdrop(&arcade.art, arcade.clock.seconds()));
    (Scene::new(world, Stage::new(&arcade.art)), MENU_MUSIC)
}
