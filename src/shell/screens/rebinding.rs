//! The Controls screen: a table of all actions, in which each key and pad control can be rebound.

use glam::Vec2;

use super::{Screen, Transition};
use crate::game::{Action, Prompt};
use crate::scene::{Rect, TICKS_PER_SECOND, TextStyle, colour};
use crate::shell::confirmation::Confirmation;
use crate::shell::context::Context;
use crate::shell::controls::Press;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::store::{ACTIONS, ActionRow, Bindings, Control, Key, Slot, all_actions};

const PANEL: Rect = Rect::new(60.0, 46.0, 520.0, 280.0);
const CLEAR: Rect = Rect::new(330.0, 334.0, 92.0, 20.0);
const CANCEL: Rect = Rect::new(428.0, 334.0, 92.0, 20.0);
const COUNTDOWN: Rect = Rect::new(120.0, 334.0, 204.0, 20.0);
const HEADER_HEIGHT: f32 = 20.0;
/// This and `SLOTS_X` are measured from a row's left edge, in canvas units.
const LABEL_X: f32 = 84.0;
const SLOTS_X: f32 = 200.0;
const SLOT_WIDTH: f32 = 98.0;
/// Ticks to wait for the new control. Every pad control can be bound, so none can cancel, and a
/// pad's user needs the timeout.
const TIMEOUT_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// A screen with a row for each action, and a column for each [`Slot`].
#[derive(Default)]
pub struct Rebinding {
    list: List,
    /// The cursor's column, as an index into [`Slot::ALL`].
    column: usize,
    /// Ticks left to wait for the control that goes in the cursor's slot. 0 when not waiting.
    wait_ticks_left: u32,
    reset: Confirmation,
}

impl Rebinding {
    /// The action under the cursor. `None` on the last row, which resets all controls.
    fn action(&self) -> Option<Action> {
        all_actions().nth(self.list.cursor)
    }

    /// Waits one tick for the new control. It takes every press, so that the control does not also
    /// trigger its action.
    fn listen(&mut self, ui: &mut Ui, context: &mut Context, action: Action) {
        const ESCAPE: Control = Control::Key(Key::ESCAPE);
        // Esc cancels, except for the actions that have it by default, so that it can be put back.
        let takes_escape = matches!(action, Action::PAUSE | Action::BACK);
        self.draw_waiting(ui, takes_escape);
        self.wait_ticks_left -= 1;
        let slot = Slot::ALL[self.column];
        // `None` cancels, and `Some(None)` clears the slot.
        let answer = match ui.press.take() {
            Some(Press::Control {
                control: Some(control),
                is_repeat: false,
                ..
            }) => match control {
                Control::Key(Key::DELETE) => Some(None),
                ESCAPE if !takes_escape => None,
                _ => slot.accepts(control).then_some(Some(control)),
            },
            Some(Press::Click(at)) => CLEAR.contains(at).then_some(None),
            Some(Press::RightClick) => None,
            _ => return,
        };
        self.wait_ticks_left = 0;
        match answer {
            Some(control) => bind(ui, context, action, slot, control),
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
            ui.text(text, area.centre(), TextStyle::SMALL.centred());
        }
        ui.plate(COUNTDOWN);
        let fraction = self.wait_ticks_left as f32 / TIMEOUT_TICKS as f32;
        ui.progress_bar(COUNTDOWN.grown(Vec2::splat(-8.0)), fraction, colour::AMBER);
    }

    fn draw_row(&mut self, ui: &mut Ui, bindings: &Bindings, index: usize, row: Rect) {
        let style = self.list.style(index);
        let Some(&ActionRow { action, group, .. }) = ACTIONS.get(index) else {
            return ui.text("Reset all controls", row.centre(), style.centred());
        };
        ui.text(
            group,
            row.left() + Vec2::X * 8.0,
            TextStyle::SMALL.coloured(colour::MIST),
        );
        ui.text(action.label, row.left() + Vec2::X * LABEL_X, style);
        for (column, control) in bindings.get(action).into_iter().enumerate() {
            let area = slot_area(row, column);
            if ui.points_at(area) {
                self.column = column;
            }
            let mut label = control.map_or("-", |control| ui.label(control));
            let mut style = TextStyle::SMALL;
            if (index, column) == (self.list.cursor, self.column) {
                ui.keycap(area.grown(-Vec2::splat(2.0)));
                style = style.coloured(colour::NIGHT).without_shadow();
                if self.wait_ticks_left > 0 {
                    label = "Press one...";
                }
            }
            ui.text(label, area.centre(), style.centred());
        }
    }
}

impl Screen for Rebinding {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        ui.dim(0.5);
        let listening = self.action().filter(|_| self.wait_ticks_left > 0);
        if let Some(action) = listening {
            self.listen(ui, context, action);
        }
        ui.hints.has_timer = listening.is_some();
        if !self.reset.is_pending() {
            ui.heading("Controls", 26.0);
        }
        ui.panel(PANEL);
        let mut area = PANEL.grown(-PADDING);
        let header = Rect::new(area.min.x, area.min.y, area.size().x, HEADER_HEIGHT);
        for (column, title) in ["Key", "Other key", "Gamepad"].into_iter().enumerate() {
            let style = TextStyle::SMALL.coloured(colour::LEMON).centred();
            ui.text(title, slot_area(header, column).centre(), style);
        }
        area.min.y += HEADER_HEIGHT;

        let step = ui.step(Action::LEFT, Action::RIGHT);
        self.column = self
            .column
            .saturating_add_signed(step)
            .min(Slot::ALL.len() - 1);
        let bindings = &mut context.saved.settings.bindings;
        let rows = self.list.layout_rows(ui, area, ACTIONS.len() + 1);
        for &(index, row) in &rows {
            self.draw_row(ui, bindings, index, row);
        }
        match (self.action(), self.list.is_chosen(ui, &rows)) {
            (Some(_), true) => self.wait_ticks_left = TIMEOUT_TICKS,
            (None, true) if self.reset.press(ui) => {
                *bindings = Bindings::default();
                (context.notices).post("All controls are as they were at first.".into());
            }
            (Some(_), false) => self.reset.cancel(),
            (None, _) => {}
        }
        self.reset.tick(ui, "Once more to reset all controls", 26.0);
        let directions = [Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT];
        let prompts: [Prompt; _] = [(&directions, "Move"), (&[Action::ACCEPT], "Change")];
        Transition::pop_if(listening.is_none() && ui.prompts_with_back(&prompts))
    }
}

/// Binds `control`, or clears the slot if it is `None`, and posts a notice of any swap. Refuses a
/// change that leaves a required action without a key or without a pad control.
fn bind(ui: &mut Ui, context: &mut Context, action: Action, slot: Slot, control: Option<Control>) {
    let old = &mut context.saved.settings.bindings;
    let mut new = old.clone();
    let other = new.bind(action, slot, control);
    let before = old.unbound();
    if let Some((unbound_action, _)) = new.unbound().into_iter().find(|gap| !before.contains(gap)) {
        ui.sound("menu/deny");
        return (context.notices).post(format!(
            "\"{}\" cannot be left without a control.",
            unbound_action.label
        ));
    }
    ui.sound("menu/accept");
    if let Some((other, control)) = other.zip(control) {
        let given =
            old.get(action)[slot as usize].filter(|&one| new.get(other).contains(&Some(one)));
        let instead = given.map(|given| format!(", which now has {}", ui.label(given)));
        let instead = instead.unwrap_or_default();
        let taken = ui.label(control);
        let other = other.label;
        (context.notices).post(format!("{taken} was taken from \"{other}\"{instead}."));
    }
    *old = new;
}

fn slot_area(row: Rect, column: usize) -> Rect {
    let left = row.min.x + SLOTS_X + column as f32 * SLOT_WIDTH;
    Rect::new(left, row.min.y, SLOT_WIDTH, row.size().y)
}
