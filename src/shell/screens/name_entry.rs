//! The results screen's name entry for a high score. The name is typed, or picked from an on-screen
//! keyboard with a pad or the mouse.

use glam::Vec2;

use crate::game::Action;
use crate::scene::{Rect, TextStyle, Widget, colour};
use crate::shell::keyboard::{Edit, Keyboard};
use crate::shell::ui::Ui;

/// The longest name, in characters.
const MAX_LENGTH: usize = 12;

/// A text field with an on-screen keyboard.
pub struct NameEntry {
    /// The text in the field.
    pub name: String,
    /// The name that the field starts with. It is kept if the field is left empty.
    default_name: String,
    /// Nothing has been typed or erased yet, so the first letter replaces the whole name.
    is_untouched: bool,
    keyboard: Keyboard,
}

impl NameEntry {
    pub fn new(default_name: &str) -> Self {
        Self {
            name: default_name.into(),
            default_name: default_name.into(),
            is_untouched: true,
            keyboard: Keyboard::at_done(),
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
        let typed = Keyboard::take_typed(ui);
        if typed.is_some() {
            self.keyboard = Keyboard::at_done();
        }
        let edit = typed.or(self
            .keyboard
            .tick(ui, area.centre().with_y(area.min.y + 44.0)));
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
        let label = if self.keyboard.is_at_done() {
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
