//! The search field above a level list. It is typed into, or with a pad filled from an on-screen
//! keyboard.

use glam::Vec2;

use super::super::preview::Preview;
use crate::game::Action;
use crate::scene::{Rect, TextStyle, colour};
use crate::shell::keyboard::{Edit, Keyboard};
use crate::shell::ui::Ui;

/// Where the field is drawn, in canvas units.
const FIELD: Rect = Rect::new(56.0, 27.0, 192.0, 18.0);
/// The longest query, in characters.
const MAX_LENGTH: usize = 40;

/// The query, and how it is being edited.
#[derive(Default)]
pub struct Search {
    /// `None` until the search is opened.
    query: Option<String>,
    /// The on-screen keyboard, while a pad is typing. It takes all input, and the preview's place.
    keyboard: Option<Keyboard>,
}

impl Search {
    pub fn query(&self) -> &str {
        self.query.as_deref().unwrap_or_default()
    }

    pub fn is_open(&self) -> bool {
        self.query.is_some()
    }

    pub fn shows_keyboard(&self) -> bool {
        self.keyboard.is_some()
    }

    /// Handles input and draws the field, or the prompt that opens it. Call it before the list, so that
    /// a letter is typed and does not move the cursor. `count` is the number of rows found.
    pub fn tick(&mut self, ui: &mut Ui, count: usize) {
        let Some(query) = &mut self.query else {
            let prompt = ui.prompts_from(
                &[(&[Action::SEARCH], "Search")],
                FIELD.left() + Vec2::X * 4.0,
                0.0,
            );
            if ui.pressed(Action::SEARCH) || ui.clicked(prompt[0]).is_some() {
                ui.sound("menu/accept");
                self.query = Some(String::new());
                self.keyboard = ui.prefers_pad().then(Keyboard::at_first_letter);
            }
            return;
        };
        let mut edit = Keyboard::take_typed(ui);
        if let Some(keyboard) = &mut self.keyboard {
            ui.panel(Preview::AREA.grown(Vec2::splat(4.0)));
            edit = edit.or(keyboard.tick(ui, Preview::AREA.centre() - Vec2::Y * 48.0));
        } else if ui.pressed(Action::SEARCH) {
            self.keyboard = Some(Keyboard::at_first_letter());
        }
        match edit {
            Some(Edit::Type(letter)) if query.chars().count() < MAX_LENGTH => query.push(letter),
            Some(Edit::Erase) => _ = query.pop(),
            Some(Edit::Done) => self.keyboard = None,
            Some(Edit::Type(_)) | None => {}
        }
        if edit.is_some() {
            ui.sound("menu/type");
        }
        ui.plate(FIELD.grown(Vec2::new(4.0, 1.0)));
        let style = TextStyle::BOLD;
        // The end of a long query is shown, since that is where the player types.
        let mut tails = query.char_indices().map(|(at, _)| &query[at..]);
        let shown = tails.find(|tail| style.width(&ui.art, tail) < FIELD.size().x - 44.0);
        let text = format!("{}_", shown.unwrap_or_default());
        ui.label_with_note(&text, (&count.to_string(), colour::MIST), FIELD, style);
    }

    /// Takes one step back: hides the on-screen keyboard, or else closes the search. Returns `false` if
    /// it was closed already.
    pub fn back(&mut self) -> bool {
        self.keyboard.take().is_some() || self.query.take().is_some()
    }
}
