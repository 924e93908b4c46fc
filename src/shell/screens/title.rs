//! The title screen, over a stroll through the courtyards. Left alone, it gives way to a demo.

use glam::Vec2;

use super::demo::Demo;
use super::mods::Mods;
use super::scores::HighScores;
use super::settings::SettingsMenu;
use super::{ACCEPT, Backdrop, Go, MENU_MUSIC, MOVE, Screen, Select};
use crate::game::{Kind, Level, Round};
use crate::scene::{CANVAS, Scene, Stage, TICKS_PER_SECOND, Widget};
use crate::shell::Event;
use crate::shell::arcade::Arcade;
use crate::shell::list::List;
use crate::shell::ui::Ui;

const IDLE_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// The game and the number of the level that each demo in turn plays.
const DEMOS: [(Kind, usize); 3] = [(Kind::Breaker, 2), (Kind::Platformer, 8), (Kind::Forage, 2)];
const TERMINAL_DEMO: (Kind, usize) = (Kind::Wayout, 2);

type Button = (&'static str, fn(&mut Arcade) -> Go);

#[derive(Default)]
pub struct Title {
    list: List,
    /// Made when it is first seen.
    stroll: Option<Round>,
    idle_ticks: u32,
    demos_shown: usize,
}

impl Screen for Title {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        self.idle_ticks = if ui.press.is_some() {
            0
        } else {
            self.idle_ticks + 1
        };
        ui.dim(0.2);
        let logo = ui.panels().sprite("logo", Vec2::new(CANVAS.x / 2.0, 92.0));
        ui.panels().put(logo);
        ui.outline.push(Widget::Picture(logo));
        ui.menu_prompts(&[MOVE, ACCEPT]);
        let buttons: [Button; _] = [
            ("Play", |arcade| {
                let first = Kind::ALL
                    .into_iter()
                    .find(|&it| arcade.refusal(it).is_none());
                Go::push(Select::games(first.unwrap_or(Kind::ALL[0]), arcade))
            }),
            ("High scores", |arcade| Go::push(HighScores::new(arcade))),
            ("Settings", |_| Go::push(SettingsMenu::default())),
            ("Mods", |_| Go::push(Mods::default())),
            ("Quit", |_| Go::Quit),
        ];
        match self
            .list
            .buttons(ui, Vec2::new(CANVAS.x / 2.0, 196.0), &buttons)
        {
            Some(go) => go(arcade),
            None if self.idle_ticks > IDLE_TICKS => {
                self.idle_ticks = 0;
                let demo = if arcade.in_terminal {
                    TERMINAL_DEMO
                } else {
                    DEMOS[self.demos_shown % DEMOS.len()]
                };
                self.demos_shown += 1;
                Go::push(Demo::new(exhibition(demo, arcade)))
            }
            None => Go::Stay,
        }
    }

    fn backdrop(&mut self, arcade: &mut Arcade, _: bool) -> Option<Backdrop> {
        let stroll = (self.stroll).get_or_insert_with(|| exhibition(Kind::COURTYARDS, arcade));
        stroll.tick(stroll.bot_input(), &mut Vec::new());
        let world = stroll.scene(arcade.saved.settings.comfort()).world;
        Some((Scene::new(world, Stage::new(&arcade.art)), MENU_MUSIC))
    }

    fn hear(&mut self, event: &Event, _: &mut Arcade) {
        if let Event::Restyled(..) = event {
            // Made again when it is next seen, so that play never waits for its pictures.
            self.stroll = None;
        }
    }
}

fn exhibition((kind, number): (Kind, usize), arcade: &mut Arcade) -> Round {
    let level = Level::builtin(kind, number, &arcade.files);
    arcade.exhibition(level.expect("a built-in level"))
}
