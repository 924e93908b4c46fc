//! The screen for choosing a mod. It is a side panel, so that the scene behind it shows the change.

use glam::Vec2;

use super::sliders::Sliders;
use super::{ACCEPT, MOVE, Screen, Transition};
use crate::mods::Listing;
use crate::scene::{Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, FrontendRequest, ModStatus, terminal};

const PANEL: Rect = Rect::new(12.0, 40.0, 212.0, 288.0);
/// The height of the description under the list, in canvas units.
const ABOUT_HEIGHT: f32 = 66.0;

enum Row<'a> {
    Off,
    Mod(&'a Listing),
    Sliders,
}

/// A list of the user's own mods, and then the built-in ones.
#[derive(Default)]
pub struct Mods {
    /// The list of mods has been requested from the host.
    has_asked: bool,
    listings: Vec<Listing>,
    /// The folder of the user's own mods.
    folder: String,
    list: List,
    /// The index of the row that opens the sliders, if there are any.
    sliders_row: Option<usize>,
}

impl Mods {
    /// Returns the index of the row of the mod that is on, not counting the sliders' row.
    fn row_of(&self, status: &ModStatus) -> usize {
        let is_on =
            |listing: &Listing| status.chosen.as_ref().is_some_and(|it| it.id == listing.id);
        self.listings
            .iter()
            .position(is_on)
            .map_or(0, |place| place + 1)
    }

    /// Puts the sliders' row under that of the mod that is on, and keeps the cursor on its own row.
    fn place_sliders_row(&mut self, status: &ModStatus) {
        let new = (!status.sliders.is_empty()).then(|| self.row_of(status) + 1);
        let old = std::mem::replace(&mut self.sliders_row, new);
        if old != new {
            let cursor = &mut self.list.cursor;
            *cursor -= usize::from(old.is_some_and(|old| old <= *cursor));
            *cursor += usize::from(new.is_some_and(|new| new <= *cursor));
        }
    }

    /// Lists the mod that is on if it is in some other folder, and puts the cursor on it.
    fn show_chosen(&mut self, status: &ModStatus) {
        if self.row_of(status) == 0 {
            self.listings.extend(status.chosen.clone());
        }
        self.listings.sort_by_key(|listing| listing.is_builtin);
        (self.list.cursor, self.sliders_row) = (self.row_of(status), None);
    }
}

impl Row<'_> {
    fn id(&self) -> Option<&String> {
        match self {
            Self::Mod(listing) => Some(&listing.id),
            _ => None,
        }
    }

    /// Draws the row. `chosen` is the id of the active mod.
    fn draw(&self, ui: &mut Ui, area: Rect, style: TextStyle, chosen: Option<&String>) {
        let (title, note) = match self {
            Self::Sliders => {
                return ui.text(Sliders::TITLE, area.left(), style.coloured(colour::LEMON));
            }
            Self::Off => ("No mod", ""),
            Self::Mod(listing) if listing.is_builtin => (&*listing.title, ""),
            Self::Mod(listing) => (&*listing.title, "yours"),
        };
        let note = if self.id() == chosen {
            ("on", colour::MINT)
        } else {
            (note, colour::LEMON)
        };
        ui.label_with_note(title, note, area, style);
    }
}

impl Screen for Mods {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        if context.in_terminal {
            context.notices.post(terminal::NO_MODS.into());
            return Transition::Pop;
        }
        if !self.has_asked {
            self.has_asked = true;
            context.request(FrontendRequest::ListMods);
        }
        self.place_sliders_row(&context.mod_status);
        let mut all = vec![Row::Off];
        all.extend(self.listings.iter().map(Row::Mod));
        if let Some(index) = self.sliders_row {
            all.insert(index, Row::Sliders);
        }
        ui.side_panel("Mods", PANEL);
        let mut area = PANEL.grown(-PADDING);
        area.max.y -= ABOUT_HEIGHT;
        let rows = self.list.layout_rows(ui, area, all.len());
        let chosen = context
            .mod_status
            .chosen
            .as_ref()
            .map(|listing| &listing.id);
        for &(index, row) in &rows {
            all[index].draw(
                ui,
                row.grown(Vec2::X * -6.0),
                self.list.style(index),
                chosen,
            );
        }
        let current = &all[self.list.cursor];
        let about = match current {
            Row::Off => &format!("The stock look. Your own mods go in {}", self.folder),
            Row::Mod(listing) => &listing.about,
            Row::Sliders => "Tune the mod that is on.",
        };
        let foot = Rect::new(
            area.min.x + 4.0,
            area.max.y + 4.0,
            area.size().x - 8.0,
            ABOUT_HEIGHT,
        );
        ui.paragraph(about, foot, TextStyle::SMALL.coloured(colour::MIST));

        let is_leaving = ui.prompts_with_back(&[MOVE, ACCEPT]);
        match (self.list.is_chosen(ui, &rows), current) {
            (true, Row::Sliders) => return Transition::push(Sliders::default()),
            (true, row) => context.request(FrontendRequest::UseMod(row.id().cloned())),
            (false, _) => {}
        }
        Transition::pop_if(is_leaving)
    }

    fn handle_event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::ModsListed(listings, folder) => {
                (self.listings, self.folder) = (listings.clone(), folder.clone());
                self.show_chosen(&context.mod_status);
            }
            // A mod has been dropped on the window.
            Event::ModChanged(status) if status.chosen.is_some() && self.row_of(status) == 0 => {
                self.show_chosen(status);
            }
            _ => {}
        }
    }
}
