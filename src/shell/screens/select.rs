//! Choosing a game, and then one of its levels, beside a live preview and the best results.

use glam::Vec2;

use super::preview::Preview;
use super::{ACCEPT, Backdrop, CHANGE, Go, MOVE, Screen, mountains, scores};
use crate::game::{Kind, Level, Listing, Source};
use crate::scene::{Rect, Style, colour};
use crate::shell::arcade::Arcade;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, Opened, Request};

const LIST: Rect = Rect::new(52.0, 50.0, 200.0, 280.0);
const DETAILS: Rect = Rect::new(260.0, 242.0, 328.0, 88.0);
/// Lines at the foot of the list that tell of the user's own levels.
const HINT_HEIGHT: f32 = 60.0;

pub struct Select {
    /// `None` while it is games that are listed.
    game: Option<Kind>,
    /// A game is listed as its furthest level, under the game's own title.
    listings: Vec<Listing>,
    /// Where the cursor goes when the user's own levels have been listed.
    sought: Option<Source>,
    folder: Option<String>,
    list: List,
    preview: Preview,
}

impl Select {
    fn new(game: Option<Kind>, listings: Vec<Listing>, arcade: &mut Arcade) -> Self {
        arcade.requests.push(Request::Scores);
        Self {
            game,
            listings,
            sought: None,
            folder: None,
            list: List::default(),
            preview: Preview::default(),
        }
    }

    pub fn games(current: Kind, arcade: &mut Arcade) -> Self {
        let listings = Kind::ALL.into_iter().filter_map(|kind| {
            let furthest = kind
                .levels()
                .nth(arcade.saved.progress.furthest(kind) - 1)?;
            Some(Listing {
                title: kind.describe().title.into(),
                about: kind.describe().about.into(),
                ..furthest
            })
        });
        let mut select = Self::new(None, listings.collect(), arcade);
        select.list = List::at(current as usize);
        select
    }

    pub fn levels(kind: Kind, current: Source, arcade: &mut Arcade) -> Self {
        if kind.describe().extension.is_some() {
            arcade.requests.push(Request::List(kind));
        }
        let mut select = Self::new(Some(kind), kind.levels().collect(), arcade);
        select.sought = Some(current);
        select.seek();
        select
    }

    fn seek(&mut self) {
        let is_sought = |listing: &Listing| Some(&listing.source) == self.sought.as_ref();
        if let Some(number) = self.listings.iter().position(is_sought) {
            (self.list.cursor, self.sought) = (number, None);
        }
    }

    /// The preview, if it is of this listing, and that is a file of several levels.
    fn own_set(&self, listing: &Listing) -> Option<&Level> {
        let is_it = |level: &&Level| level.listing.key == listing.key && level.count() > 1;
        self.preview
            .level()
            .filter(is_it)
            .filter(|_| matches!(listing.source, Source::File(_)))
    }

    /// Tells whether the row under the cursor has been chosen.
    fn draw_list(&mut self, ui: &mut Ui, arcade: &Arcade) -> bool {
        ui.panel(LIST);
        let mut area = LIST.grown(-PADDING);
        if let Some(folder) = &self.folder {
            area.max.y -= HINT_HEIGHT;
            let hint = Rect::new(
                area.min.x + 2.0,
                area.max.y + 2.0,
                area.size().x - 4.0,
                HINT_HEIGHT,
            );
            let text = match arcade.in_terminal {
                true => format!("Put your own levels in {folder}"),
                false => format!("Drop a level on this window, or put it in {folder}"),
            };
            ui.paragraph(&text, hint, Style::SMALL.coloured(colour::MIST));
        }
        let rows = self.list.rows(ui, area, self.listings.len());
        for &(number, row) in &rows {
            let (listing, row) = (&self.listings[number], row.grown(Vec2::X * -6.0));
            let best = self
                .game
                .and_then(|kind| arcade.table(kind, listing).first());
            let remark = match listing.source {
                Source::File(_) => "yours".into(),
                Source::Builtin(kind, _) if arcade.refusal(kind).is_some() => "window only".into(),
                Source::Builtin(..) if self.game.is_none() => String::new(),
                Source::Builtin(Kind::Breaker, number) => number.to_string(),
                Source::Builtin(..) => best.map(|best| best.score.to_string()).unwrap_or_default(),
            };
            ui.remarked(
                &listing.title,
                (&remark, colour::LEMON),
                row,
                self.list.style(number),
            );
        }
        self.list.is_chosen(ui, &rows)
    }

    fn draw_details(&self, ui: &mut Ui, arcade: &Arcade, listing: &Listing) {
        ui.panel(DETAILS);
        let mut area = DETAILS.grown(-Vec2::new(12.0, 8.0));
        let about = Rect::new(area.min.x, area.min.y, area.size().x, 24.0);
        let text = self.own_set(listing).and_then(Level::breaker).map(|setup| {
            let (number, count) = (setup.first, setup.boards.len());
            format!(
                "Start at level {number} of {count}: {}",
                setup.boards[number - 1].title
            )
        });
        ui.paragraph(text.as_ref().unwrap_or(&listing.about), about, Style::SMALL);
        area.min.y = about.max.y + 3.0;
        let kind = self.game.unwrap_or_else(|| Kind::ALL[self.list.cursor]);
        let roamed = self.preview.level().filter(|level| !level.has_a_goal());
        match (self.game, roamed) {
            (None, _) => draw_facts(ui, area, game_facts(kind, arcade)),
            (Some(_), None) => {
                let table = arcade.table(kind, listing);
                scores::draw_rows(ui, area.rows(15.0), table, None);
            }
            (Some(_), Some(level)) => draw_facts(ui, area, map_facts(level)),
        }
    }
}

/// How far the player has come in a game, and the best result of its first levels.
fn game_facts(kind: Kind, arcade: &Arcade) -> Vec<(String, String)> {
    let (furthest, count) = (arcade.saved.progress.furthest(kind), kind.levels().count());
    let mut lines = vec![(
        "Furthest level".to_owned(),
        format!("{furthest} of {count}"),
    )];
    for level in kind.tables() {
        let best = arcade.table(kind, &level).first();
        let best = best.map_or("none yet".into(), |best| {
            format!("{}, by {}", best.score, best.name)
        });
        let what = if kind == Kind::Breaker {
            level.title
        } else {
            format!("Best at {}", level.title)
        };
        lines.push((what, best));
    }
    lines
}

fn map_facts(level: &Level) -> Vec<(String, String)> {
    let facts = level.cub().map(|cub| {
        let size = cub.scenery.grid.size();
        [
            ("Title".into(), level.listing.title.clone()),
            ("Map".into(), format!("{} by {} cells", size.x, size.y)),
            ("Sprites".into(), cub.ornaments.len().to_string()),
        ]
    });
    facts.map_or(Vec::new(), Vec::from)
}

fn draw_facts(ui: &mut Ui, area: Rect, facts: Vec<(String, String)>) {
    for (row, (what, value)) in area.rows(15.0).zip(facts) {
        ui.text(&what, row.left(), Style::SMALL.coloured(colour::MIST));
        let style = Style::SMALL.coloured(colour::LEMON).right_aligned();
        ui.text_within(&value, row.right(), row.size().x / 2.0, style);
    }
}

impl Screen for Select {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        ui.heading(
            self.game
                .map_or("Choose a game", |kind| kind.describe().title),
            26.0,
        );
        let is_chosen = self.draw_list(ui, arcade) || ui.clicked(Preview::AREA).is_some();
        let listing = self.listings[self.list.cursor].clone();
        self.preview.tick(&listing.source, ui, arcade);
        self.draw_details(ui, arcade, &listing);
        if let Some(set) = self.own_set(&listing) {
            if is_chosen {
                return Go::Start(Opened::Level(set.clone()));
            }
            self.preview.leaf(ui, arcade);
            return Go::back_if(ui.way_back(&[MOVE, (CHANGE.0, "Level"), ACCEPT]));
        }
        let is_leaving = ui.way_back(&[MOVE, ACCEPT]);
        match (is_chosen, self.game) {
            (true, None) => {
                let kind = Kind::ALL[self.list.cursor];
                match arcade.refusal(kind) {
                    Some(refusal) => arcade.notices.post(refusal),
                    None => return Go::push(Self::levels(kind, listing.source, arcade)),
                }
            }
            (true, Some(_)) => arcade.open(listing.source),
            (false, _) => {}
        }
        Go::back_if(is_leaving)
    }

    fn backdrop(&mut self, arcade: &mut Arcade, is_on_top: bool) -> Option<Backdrop> {
        let (mut scene, music) = mountains(arcade);
        scene.inset = self.preview.inset(arcade).filter(|_| is_on_top);
        Some((scene, music))
    }

    fn hear(&mut self, event: &Event, arcade: &mut Arcade) {
        self.preview.hear(event, arcade);
        if let (Event::Listed(own, folder), Some(kind)) = (event, self.game)
            && kind.describe().extension.is_some()
        {
            self.listings = kind.levels().chain(own.iter().cloned()).collect();
            self.folder = Some(folder.clone());
            self.seek();
        }
    }
}
