//! The screen for choosing a mod. It is a side panel, so that the scene behind it shows the change.

use glam::Vec2;

use super::sliders::Sliders;
use super::{ACCEPT, MOVE, Screen, Transition};
use crate::mods::Listing;
use crate::scene::{Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, FrontendRequest, terminal};

const PANEL: Rect = Rect::new(12.0, 40.0, 212.0, 288.0);
/// The height of the description under the list, in canvas units.
const ABOUT_HEIGHT: f32 = 66.0;

enum Row<'a> {
    Off,
    Mod(&'a Listing),
    Sliders,
}

/// A list of the built-in mods and the user's own.
#[derive(Default)]
pub struct Mods {
    /// The list of mods has been requested from the host.
    has_asked: bool,
    listings: Vec<Listing>,
    /// The folder of the user's own mods.
    folder: String,
    list: List,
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
        let mut all = vec![Row::Off];
        all.extend(self.listings.iter().map(Row::Mod));
        if !context.mod_status.sliders.is_empty() {
            all.push(Row::Sliders);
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
        // A mod that was dropped on the window may be in any folder, and so not listed.
        if let Event::ModChanged(status) = event
            && let Some(chosen) = &status.chosen
            && !self.listings.iter().any(|one| one.id == chosen.id)
        {
            self.listings.push(chosen.clone());
            self.list.cursor = self.listings.len();
        }
        let Event::ModsListed(listings, folder) = event else {
            return;
        };
        self.listings = listings.clone();
        self.folder = folder.clone();
        if let Some(chosen) = &context.mod_status.chosen {
            // A mod that was named on the command line may be in any folder, and so not listed.
            let place = listings.iter().position(|one| one.id == chosen.id);
            if place.is_none() {
                self.listings.push(chosen.clone());
            }
            self.list.cursor = 1 + place.unwrap_or(listings.len());
        }
    }
}
