//! A page of settings, as rows made from their table.

use glam::Vec2;

use super::{CHANGE, Go, MOVE, Screen};
use crate::scene::{CANVAS, Rect, Style, colour};
use crate::shell::arcade::Arcade;
use crate::shell::dial::{Dial, draw_slider, value_area};
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::terminal;
use crate::shell::ui::Ui;
use crate::store::{Page, Range, Setting, Settings};

const WIDTH: f32 = 380.0;
/// The part of a row that shows its value.
const VALUE_WIDTH: f32 = 170.0;
const HELP_HEIGHT: f32 = 20.0;

pub struct SettingsPage {
    title: &'static str,
    settings: Vec<Setting>,
    list: List,
    dial: Dial,
}

impl SettingsPage {
    pub fn new(title: &'static str, page: Page) -> Self {
        let all = Setting::ALL.iter().copied();
        Self {
            title,
            settings: all
                .filter(|setting| setting.define().page == page)
                .collect(),
            list: List::default(),
            dial: Dial::default(),
        }
    }
}

impl Screen for SettingsPage {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        let settings = &mut arcade.saved.settings;
        let size = Vec2::new(WIDTH, self.settings.len() as f32 * ROW_HEIGHT + HELP_HEIGHT);
        let mut area = Rect::around(CANVAS / 2.0, size);
        ui.dim(0.3);
        ui.heading(self.title, area.min.y - 36.0);
        ui.panel(area.grown(PADDING));
        area.max.y -= HELP_HEIGHT;
        let rows = self.list.rows(ui, area, self.settings.len());

        let current = self.settings[self.list.cursor];
        let (definition, value) = (current.define(), settings.get(current));
        let row = self.list.current(&rows);
        if let Some(wish) = (self.dial).turn(
            ui,
            [row, value_area(row, VALUE_WIDTH)],
            definition.range,
            value,
        ) {
            settings.set(current, wish);
        }
        for (number, row) in rows {
            let (setting, style) = (self.settings[number], self.list.style(number));
            ui.text(setting.define().label, row.left() + Vec2::X * 8.0, style);
            draw_value(ui, value_area(row, VALUE_WIDTH), settings, setting, style);
        }
        let help = Vec2::new(area.centre().x, area.max.y + HELP_HEIGHT / 2.0 + 2.0);
        let is_idle = arcade.in_terminal && terminal::ignores(current);
        ui.text(
            if is_idle {
                terminal::ONLY_IN_A_WINDOW
            } else {
                definition.help
            },
            help,
            Style::SMALL.coloured(colour::MIST).centred(),
        );
        Go::back_if(ui.way_back(&[MOVE, CHANGE]))
    }
}

fn draw_value(ui: &mut Ui, area: Rect, settings: &Settings, setting: Setting, style: Style) {
    let value = settings.get(setting);
    let text = match setting.define().range {
        Range::Number(range, unit) => return draw_slider(ui, area, range, (value, unit), style),
        Range::Switch | Range::Rate if value == 0.0 => "Off".into(),
        Range::Switch => "On".into(),
        Range::Rate => format!("{value} a second"),
        Range::Choice(_) => match settings.choice(setting) {
            name @ ("gpu" | "cpu" | "tv") => name.to_uppercase(),
            name => name[..1].to_uppercase() + &name[1..],
        },
    };
    ui.text(&text, area.centre(), style.centred());
    for (at, is_left) in [
        (area.left() + Vec2::X * 4.0, true),
        (area.right() - Vec2::X * 4.0, false),
    ] {
        let arrow = ui.words().sprite("arrow", at).flipped(is_left);
        ui.symbol(arrow.tinted(colour::AMBER), if is_left { "<" } else { ">" });
    }
}
