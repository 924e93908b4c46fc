//! The table of actions, in which each key and pad control can be changed.

use glam::Vec2;

use super::{Go, Screen};
use crate::scene::{Rect, Style, TICKS_PER_SECOND, colour};
use crate::shell::arcade::Arcade;
use crate::shell::controls::Press;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::store::{Action, Bindings, Control, Group, Key, Slot};

const PANEL: Rect = Rect::new(60.0, 46.0, 520.0, 280.0);
const HEADER_HEIGHT: f32 = 20.0;
/// From the left of a row.
const LABEL_X: f32 = 64.0;
const SLOTS_X: f32 = 200.0;
const SLOT_WIDTH: f32 = 98.0;
/// Any key can be bound, so no key can call the waiting off. Time does.
const PATIENCE: u32 = 4 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Rebinding {
    list: List,
    column: usize,
    /// Ticks left to wait for the control that goes in the cursor's slot.
    waiting: u32,
}

impl Rebinding {
    /// `None` on the last row, which resets them all.
    fn action(&self) -> Option<Action> {
        Action::ALL.get(self.list.cursor).copied()
    }

    /// Takes every press, so that the control does nothing but get bound.
    fn listen(&mut self, ui: &mut Ui, arcade: &mut Arcade, action: Action) {
        let slot = Slot::ALL[self.column];
        self.waiting -= 1;
        let control = match ui.press.take() {
            Some(Press::Control {
                control: Some(control),
                is_repeat: false,
                ..
            }) => control,
            Some(Press::Click(_) | Press::RightClick) => return self.waiting = 0,
            _ => return,
        };
        self.waiting = 0;
        if !slot.takes(control) {
            return ui.sound("menu/deny");
        }
        ui.sound("menu/accept");
        if let Some(other) = (arcade.saved.settings.bindings).bind(action, slot, Some(control)) {
            let (control, other) = (ui.label(control), other.define().label);
            (arcade.notices).post(format!("{control} was taken from \"{other}\"."));
        }
    }

    fn draw_row(&mut self, ui: &mut Ui, bindings: &Bindings, number: usize, row: Rect) {
        let style = self.list.style(number);
        let Some(&action) = Action::ALL.get(number) else {
            return ui.text("Reset all controls", row.centre(), style.centred());
        };
        let group = match action.define().group {
            Group::Game(kind) => kind.describe().title,
            Group::Play => "Games",
            Group::Menu => "Menus",
            Group::Always => "Always",
        };
        ui.text(
            group,
            row.left() + Vec2::X * 8.0,
            Style::SMALL.coloured(colour::MIST),
        );
        ui.text(action.define().label, row.left() + Vec2::X * LABEL_X, style);
        for (column, control) in bindings.of(action).into_iter().enumerate() {
            let area = slot_area(row, column);
            if ui.points_at(area) {
                self.column = column;
            }
            let (mut label, mut style) = (
                control.map_or("-", |control| ui.label(control)),
                Style::SMALL,
            );
            if (number, column) == (self.list.cursor, self.column) {
                ui.panels()
                    .frame("keycap", area.grown(-Vec2::splat(2.0)), colour::PLAIN);
                style = style.coloured(colour::NIGHT).without_shadow();
                label = if self.waiting > 0 {
                    "Press one..."
                } else {
                    label
                };
            }
            ui.text(label, area.centre(), style.centred());
        }
    }
}

impl Screen for Rebinding {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        if let Some(action) = self.action().filter(|_| self.waiting > 0) {
            self.listen(ui, arcade, action);
            ui.wishes.is_counting = true;
        }
        ui.dim(0.5);
        ui.heading("Controls", 26.0);
        ui.panel(PANEL);
        let mut area = PANEL.grown(-PADDING);
        let header = Rect::new(area.min.x, area.min.y, area.size().x, HEADER_HEIGHT);
        for (column, title) in ["Key", "Other key", "Gamepad"].into_iter().enumerate() {
            let style = Style::SMALL.coloured(colour::LEMON).centred();
            ui.text(title, slot_area(header, column).centre(), style);
        }
        area.min.y += HEADER_HEIGHT;

        let step = ui.step(Action::Left, Action::Right);
        self.column = self
            .column
            .saturating_add_signed(step)
            .min(Slot::ALL.len() - 1);
        let bindings = &mut arcade.saved.settings.bindings;
        let rows = self.list.rows(ui, area, Action::ALL.len() + 1);
        (rows.iter()).for_each(|&(number, row)| self.draw_row(ui, bindings, number, row));
        let is_clearing = matches!(
            ui.press,
            Some(Press::Control {
                control: Some(Control::Key(Key::DELETE)),
                ..
            })
        );
        match (self.action(), self.list.is_chosen(ui, &rows)) {
            (Some(_), true) => self.waiting = PATIENCE,
            (None, true) => *bindings = Bindings::default(),
            (Some(action), false) if is_clearing => {
                _ = bindings.bind(action, Slot::ALL[self.column], None)
            }
            _ => {}
        }
        let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
        let change = if ui.prefers_pad() {
            "Change"
        } else {
            "Change (Delete clears)"
        };
        Go::back_if(ui.way_back(&[(&ways, "Move"), (&[Action::Accept], change)]))
    }
}

fn slot_area(row: Rect, column: usize) -> Rect {
    let left = row.min.x + SLOTS_X + column as f32 * SLOT_WIDTH;
    Rect::new(left, row.min.y, SLOT_WIDTH, row.size().y)
}
