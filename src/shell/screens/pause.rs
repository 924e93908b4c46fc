//! The pause menu, drawn over the paused round.

use glam::Vec2;

use super::legend::Legend;
use super::mods::Mods;
use super::settings::SettingsMenu;
use super::settings_page::SettingsPage;
use super::sliders::Sliders;
use super::{
    ACCEPT, CONFIRM_RETRY, ExitButton, LEVELS, MOVE, QUIT, RACE, RETRY, Screen, TITLE, Transition,
};
use crate::game::{Action, Level, PauseOption};
use crate::scene::{CANVAS, TextStyle};
use crate::shell::confirmation::Confirmation;
use crate::shell::context::Context;
use crate::shell::list::List;
use crate::shell::ui::{PausedBackdrop, Ui};
use crate::shell::{Event, Playable};
use crate::store::Page;

/// The screen with the shell's pause buttons, and any that the game adds.
pub struct Pause {
    /// The level or replay that a retry starts.
    opened: Playable,
    list: List,
    /// `None` if the round is short enough for a retry to take one press.
    retry: Option<Confirmation>,
}

impl Pause {
    /// With `is_long_round`, a retry takes a second press.
    pub fn new(opened: Playable, is_long_round: bool) -> Self {
        Self {
            opened,
            list: List::default(),
            retry: is_long_round.then(Confirmation::default),
        }
    }
}

/// A button of the pause menu.
#[derive(Clone, Copy)]
enum Button<'a> {
    /// A button that every game has.
    Common(fn(&Playable) -> Transition),
    /// A button that the game adds.
    Game(&'a PauseOption),
}

impl Button<'_> {
    fn press(self, opened: &Playable) -> Transition {
        match self {
            Self::Common(transition) => transition(opened),
            Self::Game(PauseOption::Legend(title, rows)) => {
                Transition::push(Legend::new(title, rows))
            }
            Self::Game(PauseOption::Restart(_, setup)) => {
                Transition::Restart(Playable::Level(Level {
                    listing: opened.level().listing.clone(),
                    setup: setup.clone(),
                }))
            }
        }
    }
}

impl Screen for Pause {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        const RESUME: ExitButton = ("Resume", |_| Transition::Pop);
        const SETTINGS: ExitButton = ("Settings", |_| Transition::push(SettingsMenu::default()));
        const ASSISTS: ExitButton = ("Assists", |_| {
            Transition::push(SettingsPage::new("Assists", Page::Assists))
        });
        const MODS: ExitButton = ("Mods", |_| Transition::push(Mods::default()));
        const SLIDERS: ExitButton = (Sliders::TITLE, |_| Transition::push(Sliders::default()));
        ui.hints.pauses_music = true;
        if (context.mod_status.is_on_disk || context.is_editing) && !context.has_focus {
            // The player is likely in an editor, and wants to see the picture rather than a menu.
            ui.hints.paused_backdrop = PausedBackdrop::AnimatedWithHud;
            ui.caption("Paused", 348.0, TextStyle::SMALL);
            return Transition::Stay;
        }
        ui.dim(0.6);
        ui.heading("Paused", 74.0);
        let common = |(label, transition): ExitButton| (label, Button::Common(transition));
        let mut buttons = vec![common(RESUME), common(RETRY)];
        let options = self.opened.level().setup.pause_options();
        for option in &options {
            match (option, &self.opened) {
                // A replay cannot be played another way.
                (PauseOption::Restart(..), Playable::Replay(_)) => {}
                (PauseOption::Restart(label, _) | PauseOption::Legend(label, _), _) => {
                    buttons.push((label, Button::Game(option)));
                }
            }
        }
        buttons.extend([SETTINGS, MODS].map(common));
        if !context.mod_status.sliders.is_empty() {
            buttons.push(common(SLIDERS));
        }
        match &self.opened {
            Playable::Level(_) => buttons.push(common(ASSISTS)),
            Playable::Replay(replay) if replay.level.game().has_ghosts => {
                buttons.push(common(RACE))
            }
            Playable::Replay(_) => {}
        }
        buttons.extend([LEVELS, TITLE, QUIT].map(common));
        let chosen = self
            .list
            .buttons(ui, Vec2::new(CANVAS.x / 2.0, 102.0), &buttons);
        let is_leaving = ui.prompts_with_back(&[MOVE, ACCEPT]) || ui.pressed(Action::PAUSE);
        let transition = match chosen.or(ui.pressed(Action::RETRY).then_some(common(RETRY).1)) {
            Some(button) => button.press(&self.opened),
            None => Transition::pop_if(is_leaving),
        };
        if let Some(retry) = &mut self.retry {
            retry.tick(ui, CONFIRM_RETRY, 42.0);
            if matches!(transition, Transition::Restart(_)) && !retry.press(ui) {
                return Transition::Stay;
            }
        }
        transition
    }

    fn handle_event(&mut self, event: &Event, _: &mut Context) {
        self.opened.handle_event(event);
    }
}
