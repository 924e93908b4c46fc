//! The table of actions, in which each key and pad control can be changed.

use glam::Vec2;

use super::{Go, Screen};
use crate::game::Kind;
use crate::scene::{Rect, Style, TICKS_PER_SECOND, colour};
use crate::shell::arcade::Arcade;
use crate::shell::controls::Press;
use crate::shell::list::{List, PADDING};
use crate::shell::prompts::Prompt;
use crate::shell::ui::Ui;
use crate::store::{Action, Bindings, Control, Group, Key, Slot};

const PANEL: Rect = Rect::new(60.0, 46.0, 520.0, 280.0);
const CLEAR: Rect = Rect::new(330.0, 334.0, 92.0, 20.0);
const CANCEL: Rect = Rect::new(428.0, 334.0, 92.0, 20.0);
const COUNTDOWN: Rect = Rect::new(120.0, 334.0, 204.0, 20.0);
const HEADER_HEIGHT: f32 = 20.0;
/// From the left of a row.
const LABEL_X: f32 = 76.0;
const SLOTS_X: f32 = 200.0;
const SLOT_WIDTH: f32 = 98.0;
/// Any control of a pad can be bound, so none can call the waiting off. Time does.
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
        const ESCAPE: Control = Control::Key(Key::ESCAPE);
        // Esc calls it off, unless it is the action's own key that is being put back.
        let takes_escape = matches!(action, Action::Pause | Action::Back);
        self.draw_waiting(ui, takes_escape);
        self.waiting -= 1;
        let slot = Slot::ALL[self.column];
        let answer = match ui.press.take() {
            Some(Press::Control {
                control: Some(control),
                is_repeat: false,
                ..
            }) => match control {
                Control::Key(Key::DELETE) => Some(None),
                ESCAPE if !takes_escape => None,
                _ => slot.takes(control).then_some(Some(control)),
            },
            Some(Press::Click(at)) => CLEAR.contains(at).then_some(None),
            Some(Press::RightClick) => None,
            _ => return,
        };
        self.waiting = 0;
        match answer {
            Some(control) => bind(ui, arcade, action, slot, control),
            None => ui.sound("menu/back"),
        }
    }

    fn draw_waiting(&self, ui: &mut Ui, takes_escape: bool) {
        let cancel = if takes_escape {
            "Click: cancel"
        } else {
            "Esc: cancel"
        };
        for (area, text) in [(CLEAR, "Delete: clear"), (CANCEL, cancel)] {
            ui.plate(area);
            ui.text(text, area.centre(), Style::SMALL.centred());
        }
        ui.plate(COUNTDOWN);
        let share = self.waiting as f32 / PATIENCE as f32;
        ui.gauge(COUNTDOWN.grown(Vec2::splat(-8.0)), share, colour::AMBER);
    }

    fn draw_row(&mut self, ui: &mut Ui, bindings: &Bindings, number: usize, row: Rect) {
        let style = self.list.style(number);
        let Some(&action) = Action::ALL.get(number) else {
            return ui.text("Reset all controls", row.centre(), style.centred());
        };
        let group = match action.define().group {
            Group::Game(kind) => kind.describe().title,
            Group::Gravity(_) => Kind::Platformer.describe().title,
            Group::FirstPerson => "3D games",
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
                ui.keycap(area.grown(-Vec2::splat(2.0)));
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
        ui.dim(0.5);
        let listening = self.action().filter(|_| self.waiting > 0);
        listening.inspect(|&action| self.listen(ui, arcade, action));
        ui.wishes.is_counting = listening.is_some();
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
        match (self.action(), self.list.is_chosen(ui, &rows)) {
            (Some(_), true) => self.waiting = PATIENCE,
            (None, true) => {
                *bindings = Bindings::default();
                (arcade.notices).post("All controls are as they were at first.".into());
            }
            (_, false) => {}
        }
        let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
        let prompts: [Prompt; _] = [(&ways, "Move"), (&[Action::Accept], "Change")];
        Go::back_if(listening.is_none() && ui.way_back(&prompts))
    }
}

/// Refuses what would shut a keyboard or a pad out of the menus, and tells of any swap.
fn bind(ui: &mut Ui, arcade: &mut Arcade, action: Action, slot: Slot, control: Option<Control>) {
    let (old, name) = (&mut arcade.saved.settings.bindings, |one: Action| {
        one.define().label
    });
    let mut new = old.clone();
    let other = new.bind(action, slot, control);
    if let Some(needy) = new
        .stranded()
        .find(|&one| old.stranded().all(|was| was != one))
    {
        ui.sound("menu/deny");
        return (arcade.notices).post(format!(
            "\"{}\" cannot be left without a control.",
            name(needy)
        ));
    }
    ui.sound("menu/accept");
    if let Some((other, control)) = other.zip(control) {
        let given = old.of(action)[slot as usize].filter(|&one| new.of(other).contains(&Some(one)));
        let instead = given.map(|given| format!(", which now has {}", ui.label(given)));
        let (taken, other, instead) = (ui.label(control), name(other), instead.unwrap_or_default());
        (arcade.notices).post(format!("{taken} was taken from \"{other}\"{instead}."));
    }
    *old = new;
}

fn slot_area(row: Rect, column: usize) -> Rect {
    let left = row.min.x + SLOTS_X + column as f32 * SLOT_WIDTH;
    Rect::new(left, row.min.y, SLOT_WIDTH, row.size().y)
}
