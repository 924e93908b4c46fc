//! The settings: a menu of pages, and each page as rows made from the table of settings.

use glam::Vec2;

use super::rebinding::Rebinding;
use super::{ACCEPT, Go, MOVE, Screen};
use crate::scene::{CANVAS, Rect, Style, colour};
use crate::shell::arcade::Arcade;
use crate::shell::controls::Press;
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::ui::Ui;
use crate::store::{Action, Page, Range, Setting, Settings};

const WIDTH: f32 = 380.0;
/// The part of a row that shows its value, and of that the part for a slider.
const VALUE_WIDTH: f32 = 170.0;
const SLIDER_WIDTH: f32 = 112.0;
const HELP_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub struct SettingsMenu {
    list: List,
}

impl Screen for SettingsMenu {
    fn tick(&mut self, ui: &mut Ui, _: &mut Arcade) -> Go {
        ui.dim(0.5);
        ui.heading("Settings", 84.0);
        let pages = [
            ("Video", Page::Video),
            ("Sound", Page::Sound),
            ("Feel", Page::Feel),
        ];
        let pages = pages.map(|page| (page.0, Some(page)));
        let buttons = [&pages[..], &[("Controls", None)]].concat();
        let chosen = self
            .list
            .buttons(ui, Vec2::new(CANVAS.x / 2.0, 112.0), &buttons);
        let is_leaving = ui.way_back(&[MOVE, ACCEPT]);
        match chosen {
            Some(Some((title, page))) => Go::push(SettingsPage::new(title, page)),
            Some(None) => Go::push(Rebinding::default()),
            None => Go::back_if(is_leaving),
        }
    }
}

struct SettingsPage {
    title: &'static str,
    settings: Vec<Setting>,
    list: List,
    /// The mouse's button went down on the cursor's slider.
    is_dragging: bool,
}

impl SettingsPage {
    fn new(title: &'static str, page: Page) -> Self {
        let all = Setting::ALL.iter().copied();
        Self {
            title,
            settings: all
                .filter(|setting| setting.define().page == page)
                .collect(),
            list: List::default(),
            is_dragging: false,
        }
    }

    /// The value that the player asks for, given the cursor's row.
    fn wish(&mut self, ui: &mut Ui, row: Rect, range: Range, value: f64) -> Option<f64> {
        let (stops, area) = (range.stops(), value_area(row));
        let is_slider = matches!(range, Range::Number(..));
        let grip = area
            .left_part(SLIDER_WIDTH / VALUE_WIDTH)
            .grown(Vec2::X * 6.0);
        match ui.press {
            Some(Press::Click(at)) => self.is_dragging = is_slider && grip.contains(at),
            Some(Press::Hover(_, is_held)) => self.is_dragging &= is_held,
            _ => {}
        }
        if let Some(Press::Click(at) | Press::Hover(at, _)) = ui.press.filter(|_| self.is_dragging)
        {
            let share = ((at.x - area.min.x) / SLIDER_WIDTH).clamp(0.0, 1.0);
            return Some(stops[(share * (stops.len() - 1) as f32).round() as usize]);
        }
        let step = match ui.clicked(row) {
            _ if is_slider => ui.step(Action::Left, Action::Right),
            Some(at) if area.left_part(0.3).contains(at) => -1,
            Some(_) => 1,
            None if ui.pressed(Action::Accept) => 1,
            None => ui.step(Action::Left, Action::Right),
        };
        // A value from the file may lie between two stops. A slider ends, and the rest go round.
        let (next, round) = match step {
            0 => return None,
            1 => (stops.iter().find(|&&stop| stop > value), stops.first()),
            _ => (stops.iter().rfind(|&&stop| stop < value), stops.last()),
        };
        next.or(round.filter(|_| !is_slider)).copied()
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
        let wish = self.wish(ui, rows[self.list.cursor].1, definition.range, value);
        if let Some(wish) = wish.filter(|&wish| wish != value) {
            settings.set(current, wish);
            ui.sound("menu/type");
        }
        for (number, row) in rows {
            let (setting, style) = (self.settings[number], self.list.style(number));
            ui.text(setting.define().label, row.left() + Vec2::X * 8.0, style);
            draw_value(ui, value_area(row), settings, setting, style);
        }
        let help = Vec2::new(area.centre().x, area.max.y + HELP_HEIGHT / 2.0 + 2.0);
        ui.text(
            definition.help,
            help,
            Style::SMALL.coloured(colour::MIST).centred(),
        );
        Go::back_if(ui.way_back(&[MOVE, (&[Action::Left, Action::Right], "Change")]))
    }
}

fn value_area(row: Rect) -> Rect {
    Rect::new(
        row.max.x - VALUE_WIDTH - 8.0,
        row.min.y,
        VALUE_WIDTH,
        row.size().y,
    )
}

fn draw_value(ui: &mut Ui, area: Rect, settings: &Settings, setting: Setting, style: Style) {
    let value = settings.get(setting);
    let text = match setting.define().range {
        Range::Number([least, most, _], unit) => {
            let share = ((value - least) / (most - least)) as f32;
            let bar = Rect::new(area.min.x, area.centre().y - 2.0, SLIDER_WIDTH, 4.0);
            let mut brush = ui.panels();
            brush.gauge(bar, share, colour::AMBER);
            let knob = Rect::around(bar.left_part(share).right().round(), Vec2::new(4.0, 10.0));
            brush.gauge(knob, 1.0, colour::WHITE);
            return ui.text(
                &format!("{value}{unit}"),
                area.right(),
                style.right_aligned(),
            );
        }
        Range::Switch | Range::Rate if value == 0.0 => "Off".into(),
        Range::Switch => "On".into(),
        Range::Rate => format!("{value} a second"),
        Range::Choice(_) => match settings.choice(setting) {
            name @ ("gpu" | "cpu") => name.to_uppercase(),
            name => name[..1].to_uppercase() + &name[1..],
        },
    };
    ui.text(&text, area.centre(), style.centred());
    let mut brush = ui.words();
    for (at, is_left) in [
        (area.left() + Vec2::X * 4.0, true),
        (area.right() - Vec2::X * 4.0, false),
    ] {
        brush.put(
            brush
                .sprite("arrow", at)
                .flipped(is_left)
                .tinted(colour::AMBER),
        );
    }
}
