//! Text input for the shell's fields: typed characters, and an on-screen keyboard for a pad or the mouse.

use glam::Vec2;

use super::controls::Press;
use super::ui::Ui;
use crate::game::Action;
use crate::scene::{Rect, TextStyle, colour};
use crate::store::{Control, Key};

const COLUMNS: usize = 10;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?";
const KEY_SIZE: Vec2 = Vec2::new(21.0, 19.0);
/// The last row of the on-screen keyboard: each key's edit, label and width in columns.
const WIDE_KEYS: [(Edit, &str, usize); 3] = [
    (Edit::Type(' '), "Space", 3),
    (Edit::Erase, "Erase", 3),
    (Edit::Done, "Done", 4),
];

/// What one key does to the text.
#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Type(char),
    Erase,
    Done,
}

/// The on-screen keyboard.
pub struct Keyboard {
    /// The selected cell, in reading order. A wide key covers several.
    cursor: usize,
}

impl Keyboard {
    const CELLS: usize = LETTERS.len() + COLUMNS;

    pub fn at_first_letter() -> Self {
        Self { cursor: 0 }
    }

    pub fn at_done() -> Self {
        Self {
            cursor: Self::CELLS - 1,
        }
    }

    pub fn is_at_done(&self) -> bool {
        self.cursor == Self::CELLS - 1
    }

    /// Takes a press that types or erases a character, whatever action its key is bound to.
    pub fn take_typed(ui: &mut Ui) -> Option<Edit> {
        let Some(Press::Control {
            control,
            text,
            is_repeat,
        }) = ui.press
        else {
            return None;
        };
        let edit = match (control, text) {
            (Some(Control::Key(Key::BACKSPACE)), _) => Edit::Erase,
            (_, Some(letter)) if !letter.is_control() => Edit::Type(letter),
            _ => return None,
        };
        ui.press = None;
        // A key that is still held from the last screen types nothing.
        (edit == Edit::Erase || !is_repeat).then_some(edit)
    }

    /// Draws the on-screen keyboard with the middle of its top edge at `top`, and moves its cursor. Returns
    /// the edit of the key that is pressed.
    pub fn tick(&mut self, ui: &mut Ui, top: Vec2) -> Option<Edit> {
        let corner = top - Vec2::X * KEY_SIZE.x * COLUMNS as f32 / 2.0;
        let letters = LETTERS
            .char_indices()
            .map(|(at, letter)| (Edit::Type(letter), &LETTERS[at..=at], 1));
        let before = self.cursor;
        let mut first = 0;
        let mut edit = None;
        let across = ui.step(Action::LEFT, Action::RIGHT);
        let down = ui.step(Action::UP, Action::DOWN);
        for (key_edit, label, width) in letters.chain(WIDE_KEYS) {
            let at =
                corner + Vec2::new((first % COLUMNS) as f32, (first / COLUMNS) as f32) * KEY_SIZE;
            let key = Rect::new(at.x, at.y, width as f32 * KEY_SIZE.x, KEY_SIZE.y);
            let cells = first..first + width;
            first += width;
            if ui.points_at(key) {
                self.cursor = cells.end - 1;
            }
            ui.text(
                label,
                key.centre(),
                TextStyle::BOLD.coloured(colour::CREAM).centred(),
            );
            if cells.contains(&before) {
                ui.highlight(key);
                let from = match across {
                    0 => before,
                    1 => cells.end - 1,
                    _ => cells.start,
                };
                let step = across + down * COLUMNS as isize;
                if step != 0 {
                    self.cursor = (from as isize + step).rem_euclid(Self::CELLS as isize) as usize;
                }
            }
            if ui.clicked(key).is_some() || (cells.contains(&before) && ui.pressed(Action::ACCEPT))
            {
                edit = Some(key_edit);
            }
        }
        if self.cursor != before {
            ui.sound("menu/move");
        }
        edit
    }
}
