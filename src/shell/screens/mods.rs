//! Choosing a mod, from a panel at one side so that the picture behind it shows the change.

use glam::Vec2;

use super::sliders::Sliders;
use super::{ACCEPT, Go, MOVE, Screen};
use crate::mods::Listing;
use crate::scene::{Rect, Style, colour};
use crate::shell::arcade::Arcade;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, Request, terminal};

const PANEL: Rect = Rect::new(12.0, 40.0, 212.0, 288.0);
/// Lines at the foot of the panel that tell of the row under the cursor.
const ABOUT_HEIGHT: f32 = 66.0;

enum Row<'a> {
    Off,
    Mod(&'a Listing),
    Sliders,
}

#[derive(Default)]
pub struct Mods {
    has_asked: bool,
    listings: Vec<Listing>,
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

    fn draw(&self, ui: &mut Ui, area: Rect, style: Style, chosen: Option<&String>) {
        let (title, remark) = match self {
            Self::Sliders => {
                return ui.text(Sliders::TITLE, area.left(), style.coloured(colour::LEMON));
            }
            Self::Off => ("No mod", ""),
            Self::Mod(listing) if listing.is_builtin => (&*listing.title, ""),
            Self::Mod(listing) => (&*listing.title, "yours"),
        };
        let remark = match self.id() == chosen {
            true => ("on", colour::MINT),
            false => (remark, colour::LEMON),
        };
        ui.remarked(title, remark, area, style);
    }
}

impl Screen for Mods {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        if arcade.in_terminal {
            arcade.notices.post(terminal::NO_MODS.into());
            return Go::Back;
        }
        if !std::mem::replace(&mut self.has_asked, true) {
            arcade.requests.push(Request::ListMods);
        }
        let mut all = vec![Row::Off];
        all.extend(self.listings.iter().map(Row::Mod));
        all.extend((!arcade.modding.sliders.is_empty()).then_some(Row::Sliders));
        ui.side_panel("Mods", PANEL);
        let mut area = PANEL.grown(-PADDING);
        area.max.y -= ABOUT_HEIGHT;
        let rows = self.list.rows(ui, area, all.len());
        let chosen = arcade.modding.chosen.as_ref().map(|listing| &listing.id);
        for &(number, row) in &rows {
            all[number].draw(
                ui,
                row.grown(Vec2::X * -6.0),
                self.list.style(number),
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
        ui.paragraph(about, foot, Style::SMALL.coloured(colour::MIST));

        let is_leaving = ui.way_back(&[MOVE, ACCEPT]);
        match (self.list.is_chosen(ui, &rows), current) {
            (true, Row::Sliders) => return Go::push(Sliders::default()),
            (true, row) => (arcade.requests).push(Request::UseMod(row.id().cloned())),
            (false, _) => {}
        }
        Go::back_if(is_leaving)
    }

    fn hear(&mut self, event: &Event, arcade: &mut Arcade) {
        let Event::Mods(listings, folder) = event else {
            return;
        };
        (self.listings, self.folder) = (listings.clone(), folder.clone());
        if let Some(chosen) = &arcade.modding.chosen {
            // The command line may have named one from anywhere.
            let place = listings.iter().position(|one| one.id == chosen.id);
            self.listings
                .extend(place.is_none().then(|| chosen.clone()));
            self.list.cursor = 1 + place.unwrap_or(listings.len());
        }
    }
}
