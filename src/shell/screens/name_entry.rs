//! The results screen's name entry for a high score. The name is typed, or picked from an on-screen
//! keyboard with a pad or the mouse.

use glam::Vec2;

use crate::game::Action;
use crate::scene::{Rect, TextStyle, Widget, colour};
use crate::shell::controls::Press;
use crate::shell::ui::Ui;
use crate::store::{Control, Key};

/// The longest name, in characters.
const MAX_LENGTH: usize = 12;
const COLUMNS: usize = 10;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?";
const KEY_SIZE: Vec2 = Vec2::new(21.0, 19.0);
/// The last row of the on-screen keyboard: each key's edit, label and width in columns.
const WIDE_KEYS: [(Edit, &str, usize); 3] = [
    (Edit::Type(' '), "Space", 3),
    (Edit::Erase, "Erase", 3),
    (Edit::Done, "Done", 4),
];

/// What one key does to the name.
#[derive(Clone, Copy, PartialEq)]
enum Edit {
    Type(char),
    Erase,
    Done,
}

/// A text field with an on-screen keyboard.
pub struct NameEntry {
    /// The text in the field.
    pub name: String,
    /// The name that the field starts with. It is kept if the field is left empty.
    default_name: String,
    /// Nothing has been typed or erased yet, so the first letter replaces the whole name.
    is_untouched: bool,
    /// The selected cell of the on-screen keyboard, in reading order. A wide key covers several.
    cursor: usize,
}

impl NameEntry {
    const CELLS: usize = LETTERS.len() + COLUMNS;

    pub fn new(default_name: &str) -> Self {
        Self {
            name: default_name.into(),
            default_name: default_name.into(),
            is_untouched: true,
            cursor: Self::CELLS - 1,
        }
    }

    /// Returns the name that was entered, trimmed, or the default name if that is empty.
    pub fn finish(self) -> String {
        match self.name.trim() {
            "" => self.default_name,
            name => name.into(),
        }
    }

    /// Handles input, and draws the field and the keyboard in `area`. Returns whether the player
    /// has finished or skipped.
    pub fn tick(&mut self, ui: &mut Ui, area: Rect) -> bool {
        let typed = self.take_typed(ui);
        let corner = Vec2::new(
            area.centre().x - KEY_SIZE.x * COLUMNS as f32 / 2.0,
            area.min.y + 44.0,
        );
        let edit = typed.or(self.tick_keyboard(ui, corner));
        match edit {
            Some(Edit::Type(letter)) => self.type_letter(ui, letter),
            Some(Edit::Erase) => {
                self.is_untouched = false;
                ui.sound(if self.name.pop().is_some() {
                    "menu/type"
                } else {
                    "menu/deny"
                });
            }
            Some(Edit::Done) => ui.sound("menu/accept"),
            None => {}
        }
        self.draw_field(ui, area);
        let label = if self.cursor == Self::CELLS - 1 {
            "Done"
        } else {
            "Choose"
        };
        let is_skipped = ui.prompts_with_back(&[(&[Action::ACCEPT], label)]);
        if is_skipped {
            self.name.clear();
        }
        is_skipped || edit == Some(Edit::Done)
    }

    /// Takes a press that types or erases a character, whatever action its key is bound to.
    fn take_typed(&mut self, ui: &mut Ui) -> Option<Edit> {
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
        self.cursor = Self::CELLS - 1;
        // A key that is still held from the round types nothing.
        (edit == Edit::Erase || !is_repeat).then_some(edit)
    }

    /// Draws the on-screen keyboard with its top left at `corner`, and moves its cursor. Returns
    /// the edit of the key that is pressed.
    fn tick_keyboard(&mut self, ui: &mut Ui, corner: Vec2) -> Option<Edit> {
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

    fn type_letter(&mut self, ui: &mut Ui, letter: char) {
        if std::mem::take(&mut self.is_untouched) {
            self.name.clear();
        }
        let has_room = self.name.chars().count() < MAX_LENGTH;
        if has_room {
            self.name.push(letter);
        }
        ui.sound(if has_room { "menu/type" } else { "menu/deny" });
    }

    fn draw_field(&self, ui: &mut Ui, area: Rect) {
        let top = area.centre().with_y(area.min.y);
        let style = TextStyle::SMALL.coloured(colour::MINT).centred();
        ui.text(
            "You are in the top ten. Your name:",
            top + Vec2::Y * 3.0,
            style,
        );
        let field = Rect::around(top + Vec2::Y * 25.0, Vec2::new(160.0, 22.0));
        ui.panel_layer().progress_bar(field, 1.0, colour::PLUM);
        let width = TextStyle::BOLD
            .width(&ui.art, &self.name)
            .min(field.size().x);
        // The default name is drawn as selected text, since typing replaces it. After that the
        // field has a caret.
        let (mark, tint) = match self.is_untouched {
            true => (
                Rect::around(field.centre(), Vec2::new(width + 4.0, 16.0)),
                colour::SLATE,
            ),
            false => (
                Rect::around(
                    field.centre() + Vec2::X * (width / 2.0 + 3.0),
                    Vec2::new(2.0, 14.0),
                ),
                colour::AMBER,
            ),
        };
        ui.panel_layer().fill(mark, tint);
        let background = if self.is_untouched {
            tint
        } else {
            colour::PLUM
        };
        ui.widgets.push(Widget::Highlight(field, background));
        ui.text_within(
            &self.name,
            field.centre(),
            field.size().x,
            TextStyle::BOLD.centred(),
        );
    }
}
