//! Entering a name: typed, or picked from a grid with a pad or the mouse.

use glam::Vec2;

use crate::scene::{Rect, Style, Widget, colour};
use crate::shell::controls::Press;
use crate::shell::ui::Ui;
use crate::store::{Action, Control, Key};

const MAX_LENGTH: usize = 12;
const COLUMNS: usize = 10;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!?";
const KEY_SIZE: Vec2 = Vec2::new(21.0, 19.0);
/// The last row, with the number of columns that each takes.
const WIDE_KEYS: [(Stroke, &str, usize); 3] = [
    (Stroke::Type(' '), "Space", 3),
    (Stroke::Erase, "Erase", 3),
    (Stroke::Done, "Done", 4),
];

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Type(char),
    Erase,
    Done,
}

pub struct Naming {
    pub name: String,
    /// The name that is offered, and kept if none is given. The first letter replaces it.
    offered: String,
    is_untouched: bool,
    /// Counts cells in reading order. A wide key has several.
    cursor: usize,
}

impl Naming {
    const CELLS: usize = LETTERS.len() + COLUMNS;

    pub fn new(offered: &str) -> Self {
        Self {
            name: offered.into(),
            offered: offered.into(),
            is_untouched: true,
            cursor: Self::CELLS - 1,
        }
    }

    pub fn finish(self) -> String {
        match self.name.trim() {
            "" => self.offered,
            name => name.into(),
        }
    }

    /// Tells whether the name is done.
    pub fn tick(&mut self, ui: &mut Ui, area: Rect) -> bool {
        let typed = self.typed(ui);
        let corner = Vec2::new(
            area.centre().x - KEY_SIZE.x * COLUMNS as f32 / 2.0,
            area.min.y + 44.0,
        );
        let stroke = typed.or(self.picked(ui, corner));
        match stroke {
            Some(Stroke::Type(letter)) => self.type_letter(ui, letter),
            Some(Stroke::Erase) => {
                self.is_untouched = false;
                ui.sound(if self.name.pop().is_some() {
                    "menu/type"
                } else {
                    "menu/deny"
                });
            }
            Some(Stroke::Done) => ui.sound("menu/accept"),
            None => {}
        }
        self.draw_field(ui, area);
        let label = if self.cursor == Self::CELLS - 1 {
            "Done"
        } else {
            "Choose"
        };
        let is_skipped = ui.way_back(&[(&[Action::Accept], label)]);
        if is_skipped {
            self.name.clear();
        }
        is_skipped || stroke == Some(Stroke::Done)
    }

    /// What is typed is text, whatever else its key is bound to.
    fn typed(&mut self, ui: &mut Ui) -> Option<Stroke> {
        let Some(Press::Control {
            control,
            text,
            is_repeat,
        }) = ui.press
        else {
            return None;
        };
        let stroke = match (control, text) {
            (Some(Control::Key(Key::BACKSPACE)), _) => Stroke::Erase,
            (_, Some(letter)) if !letter.is_control() => Stroke::Type(letter),
            _ => return None,
        };
        (ui.press, self.cursor) = (None, Self::CELLS - 1);
        // A key that is still held from the round types nothing.
        (stroke == Stroke::Erase || !is_repeat).then_some(stroke)
    }

    /// Draws the grid, and gives the key of it that is pressed.
    fn picked(&mut self, ui: &mut Ui, corner: Vec2) -> Option<Stroke> {
        let letters = LETTERS
            .char_indices()
            .map(|(at, letter)| (Stroke::Type(letter), &LETTERS[at..=at], 1));
        let (before, mut first, mut stroke) = (self.cursor, 0, None);
        let (across, down) = (
            ui.step(Action::Left, Action::Right),
            ui.step(Action::Up, Action::Down),
        );
        for (meaning, label, width) in letters.chain(WIDE_KEYS) {
            let at =
                corner + Vec2::new((first % COLUMNS) as f32, (first / COLUMNS) as f32) * KEY_SIZE;
            let (key, cells) = (
                Rect::new(at.x, at.y, width as f32 * KEY_SIZE.x, KEY_SIZE.y),
                first..first + width,
            );
            first += width;
            if ui.points_at(key) {
                self.cursor = cells.end - 1;
            }
            ui.text(
                label,
                key.centre(),
                Style::BOLD.coloured(colour::CREAM).centred(),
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
            if ui.clicked(key).is_some() || (cells.contains(&before) && ui.pressed(Action::Accept))
            {
                stroke = Some(meaning);
            }
        }
        if self.cursor != before {
            ui.sound("menu/move");
        }
        stroke
    }

    fn type_letter(&mut self, ui: &mut Ui, letter: char) {
        if std::mem::take(&mut self.is_untouched) {
            self.name.clear();
        }
        let has_room = self.name.chars().count() < MAX_LENGTH;
        self.name.extend(has_room.then_some(letter));
        ui.sound(if has_room { "menu/type" } else { "menu/deny" });
    }

    fn draw_field(&self, ui: &mut Ui, area: Rect) {
        let top = area.centre().with_y(area.min.y);
        let style = Style::SMALL.coloured(colour::MINT).centred();
        ui.text(
            "You are in the top ten. Your name:",
            top + Vec2::Y * 3.0,
            style,
        );
        let field = Rect::around(top + Vec2::Y * 25.0, Vec2::new(160.0, 22.0));
        ui.panels().gauge(field, 1.0, colour::PLUM);
        let width = Style::BOLD.width(&ui.art, &self.name).min(field.size().x);
        // An offered name is shown as selected text is, since typing replaces it.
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
        ui.panels().fill(mark, tint);
        let ground = if self.is_untouched {
            tint
        } else {
            colour::PLUM
        };
        ui.outline.push(Widget::Mark(field, ground));
        ui.text_within(
            &self.name,
            field.centre(),
            field.size().x,
            Style::BOLD.centred(),
        );
    }
}
