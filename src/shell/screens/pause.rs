//! The pause menu, over a round that stands still.

use glam::Vec2;

use super::legend::Legend;
use super::mods::Mods;
use super::settings::SettingsMenu;
use super::sliders::Sliders;
use super::{ACCEPT, Exit, Go, LEVELS, MOVE, QUIT, RETRY, Screen, TITLE};
use crate::scene::{CANVAS, Style};
use crate::shell::arcade::Arcade;
use crate::shell::list::List;
use crate::shell::ui::{Behind, Ui};
use crate::shell::{Event, Opened};
use crate::store::Action;

pub struct Pause {
    opened: Opened,
    list: List,
}

impl Pause {
    pub fn new(opened: Opened) -> Self {
        let list = List::default();
        Self { opened, list }
    }
}

fn flip_gravity(opened: &Opened) -> Go {
    let mut level = opened.level().clone();
    if let Some(setup) = level.platformer_mut() {
        setup.chosen_gravity = Some(!setup.has_gravity());
    }
    Go::Start(Opened::Level(level))
}

fn legend(opened: &Opened) -> Go {
    let setup = opened.level().breaker();
    setup.map_or(Go::Stay, |setup| Go::push(Legend::of(setup.first_board())))
}

impl Screen for Pause {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        const RESUME: Exit = ("Resume", |_| Go::Back);
        const SETTINGS: Exit = ("Settings", |_| Go::push(SettingsMenu::default()));
        const MODS: Exit = ("Mods", |_| Go::push(Mods::default()));
        const SLIDERS: Exit = (Sliders::TITLE, |_| Go::push(Sliders::default()));
        ui.wishes.is_hushed = true;
        if (arcade.modding.is_on_disk || arcade.is_editing) && !arcade.has_focus {
            // The player is likely in an editor, and wants to see the picture rather than a menu.
            ui.wishes.behind = Behind::AliveWithHud;
            ui.caption("Paused", 348.0, Style::SMALL);
            return Go::Stay;
        }
        ui.dim(0.6);
        ui.heading("Paused", 74.0);
        let mut buttons = vec![RESUME, RETRY];
        if let Opened::Level(level) = &self.opened {
            let label = |has_it| {
                if has_it {
                    "Retry top-down"
                } else {
                    "Retry with gravity"
                }
            };
            buttons.extend(
                level
                    .has_gravity()
                    .map(|has_it| -> Exit { (label(has_it), flip_gravity) }),
            );
        }
        buttons.extend(
            self.opened
                .level()
                .breaker()
                .map(|_| -> Exit { (Legend::TITLE, legend) }),
        );
        buttons.extend([SETTINGS, MODS]);
        buttons.extend((!arcade.modding.sliders.is_empty()).then_some(SLIDERS));
        buttons.extend([LEVELS, TITLE, QUIT]);
        let chosen = self
            .list
            .buttons(ui, Vec2::new(CANVAS.x / 2.0, 102.0), &buttons);
        let is_leaving = ui.way_back(&[MOVE, ACCEPT]) || ui.pressed(Action::Pause);
        match chosen.or(ui.pressed(Action::Retry).then_some(RETRY.1)) {
            Some(go) => go(&self.opened),
            None => Go::back_if(is_leaving),
        }
    }

    fn hear(&mut self, event: &Event, _: &mut Arcade) {
        self.opened.hear(event);
    }
}
