//! One page of the settings menu. Its rows are generated from [`SETTINGS`].

use glam::Vec2;

use super::{CHANGE, MOVE, Screen, Transition};
use crate::scene::{CANVAS, Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::terminal;
use crate::shell::ui::Ui;
use crate::shell::value_editor::{ValueEditor, draw_option, draw_slider, value_area};
use crate::store::{Page, Range, SETTINGS, Setting, Settings};

const WIDTH: f32 = 380.0;
/// The width of the part of a row that shows its value, in canvas units.
const VALUE_WIDTH: f32 = 170.0;
const HELP_HEIGHT: f32 = 20.0;

/// A screen with one row for each setting of a [`Page`].
pub struct SettingsPage {
    title: &'static str,
    settings: Vec<&'static Setting>,
    list: List,
    editor: ValueEditor,
}

impl SettingsPage {
    pub fn new(title: &'static str, page: Page) -> Self {
        Self {
            title,
            settings: SETTINGS
                .iter()
                .filter(|setting| setting.page == page)
                .collect(),
            list: List::default(),
            editor: ValueEditor::default(),
        }
    }
}

impl Screen for SettingsPage {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        let settings = &mut context.saved.settings;
        let size = Vec2::new(WIDTH, self.settings.len() as f32 * ROW_HEIGHT + HELP_HEIGHT);
        let mut area = Rect::around(CANVAS / 2.0, size);
        ui.dim(0.3);
        ui.heading(self.title, area.min.y - 36.0);
        ui.panel(area.grown(PADDING));
        area.max.y -= HELP_HEIGHT;
        let rows = self.list.layout_rows(ui, area, self.settings.len());

        let current = self.settings[self.list.cursor];
        let value = (current.get)(settings);
        let row = self.list.cursor_area(&rows);
        if let Some(new_value) =
            (self.editor).edit(ui, row, value_area(row, VALUE_WIDTH), current.range, value)
        {
            (current.set)(settings, new_value);
        }
        for (index, row) in rows {
            let setting = self.settings[index];
            let style = self.list.style(index);
            ui.text(setting.label, row.left() + Vec2::X * 8.0, style);
            draw_value(ui, value_area(row, VALUE_WIDTH), settings, setting, style);
        }
        let help = Vec2::new(area.centre().x, area.max.y + HELP_HEIGHT / 2.0 + 2.0);
        let has_no_effect = context.in_terminal && current.is_for_a_window;
        ui.text(
            if has_no_effect {
                terminal::ONLY_IN_A_WINDOW
            } else {
                current.help
            },
            help,
            TextStyle::SMALL.coloured(colour::MIST).centred(),
        );
        Transition::pop_if(ui.prompts_with_back(&[MOVE, CHANGE]))
    }
}

/// Draws a setting's value: a slider for a number, and otherwise a label between two arrows.
fn draw_value(ui: &mut Ui, area: Rect, settings: &Settings, setting: &Setting, style: TextStyle) {
    let value = (setting.get)(settings);
    let text = match setting.range {
        Range::Number(range, unit) => return draw_slider(ui, area, range, (value, unit), style),
        Range::Switch | Range::Rate if value == 0.0 => "Off".into(),
        Range::Switch => "On".into(),
        Range::Rate => format!("{value} a second"),
        Range::Choice(options) => options[value as usize].1.into(),
    };
    draw_option(ui, area, &text, style);
}
