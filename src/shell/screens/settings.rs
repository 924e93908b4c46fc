//! The menu of the settings' pages.

use glam::Vec2;

use super::rebinding::Rebinding;
use super::settings_page::SettingsPage;
use super::{ACCEPT, MOVE, Screen, Transition};
use crate::scene::CANVAS;
use crate::shell::context::Context;
use crate::shell::list::List;
use crate::shell::ui::Ui;
use crate::store::Page;

/// The screen with a button for each page of settings, and one for the controls.
#[derive(Default)]
pub struct SettingsMenu {
    list: List,
}

impl Screen for SettingsMenu {
    fn tick(&mut self, ui: &mut Ui, _: &mut Context) -> Transition {
        ui.dim(0.5);
        ui.heading("Settings", 84.0);
        let pages = [
            ("Video", Page::Video),
            ("Sound", Page::Sound),
            ("Feel", Page::Feel),
            ("Assists", Page::Assists),
        ];
        let pages = pages.map(|page| (page.0, Some(page)));
        let buttons = [&pages[..], &[("Controls", None)]].concat();
        let chosen = self
            .list
            .buttons(ui, Vec2::new(CANVAS.x / 2.0, 112.0), &buttons);
        let is_leaving = ui.prompts_with_back(&[MOVE, ACCEPT]);
        match chosen {
            Some(Some((title, page))) => Transition::push(SettingsPage::new(title, page)),
            Some(None) => Transition::push(Rebinding::default()),
            None => Transition::pop_if(is_leaving),
        }
    }
}
