//! The screen for choosing a game, and then one of its levels. The list is beside a live preview
//! and the best scores.

mod details;
mod options;
mod rows;
mod search;

use glam::Vec2;

use super::preview::Preview;
use super::saved_preview::SavedPreview;
use super::{
    ACCEPT, Backdrop, CHANGE, MOVE, SavedRounds, Screen, Transition, medals, menu_backdrop,
};
use crate::game::{Action, GameId, Listing, Mark, Source, Targets};
use crate::scene::{Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, FoundLevels, LoadRequest, ModStatus, Playable, SaveRequest};
pub use details::{DETAILS, draw_about, draw_facts};
use rows::{Item, Row, Rows};
use search::Search;

/// The list's panel, in canvas units.
pub const LIST: Rect = Rect::new(52.0, 50.0, 200.0, 280.0);
/// The height of the text under the list that says where the user's own levels go.
const HINT_HEIGHT: f32 = 60.0;
/// The width at a row's right end that its medal takes.
const MEDAL_WIDTH: f32 = 14.0;
/// The right end of the prompt for the best run, in the preview's corner.
const BEST_RUN: Vec2 = Vec2::new(572.0, 220.0);

/// A list of the games, or of one game's levels.
pub struct Select {
    /// The game whose levels are listed, or `None` in the list of games.
    game: Option<GameId>,
    /// In the list of games, each is the game's furthest level under the game's title.
    rows: Rows,
    /// The level files, once the host has listed them.
    found: FoundLevels,
    /// The level to put the cursor on. It waits here until the level files have been listed.
    pending_selection: Option<Source>,
    /// The game has saved rounds, so the first row is Continue and the others follow it.
    offers_continue: bool,
    shuffle_seed: u64,
    list: List,
    search: Search,
    preview: Preview,
    saved: SavedPreview,
}

impl Select {
    fn new(game: Option<GameId>, rows: Rows, context: &mut Context) -> Self {
        context.request(SaveRequest::RefreshScores);
        Self {
            game,
            rows,
            found: FoundLevels::default(),
            pending_selection: None,
            offers_continue: game.is_some() && !context.saved_rounds(game).is_empty(),
            shuffle_seed: context.new_seed(),
            list: List::default(),
            search: Search::default(),
            preview: Preview::default(),
            saved: SavedPreview::default(),
        }
    }

    /// Creates the list of games, with the cursor on `current`.
    pub fn games(current: GameId, context: &mut Context) -> Self {
        let listings = GameId::all().filter_map(|game| {
            let furthest = game
                .stages()
                .nth(details::furthest_stage(game, context) - 1)?;
            Some(Listing {
                title: game.title.into(),
                about: game.about.into(),
                ..furthest
            })
        });
        let mut select = Self::new(None, Rows::of(listings), context);
        select.list = List::at(GameId::all().position(|game| game == current).unwrap_or(0));
        select
    }

    /// Creates the list of a game's levels, with the cursor on `current`.
    pub fn levels(game: GameId, current: Source, context: &mut Context) -> Self {
        if !game.formats.is_empty() {
            context.request(LoadRequest::List(game));
        }
        let mut select = Self::new(Some(game), Rows::default(), context);
        select.pending_selection = Some(current);
        select.list_levels(game, &context.mod_status);
        select
    }

    /// Lists the levels afresh. The cursor stays on its level, unless another is pending.
    fn list_levels(&mut self, game: GameId, status: &ModStatus) {
        let current = self.current_source();
        self.rows.list(game, status, &self.found, self.shuffle_seed);
        self.rows.filter(self.search.query());
        self.move_to(current.as_ref());
        if self.move_to(self.pending_selection.clone().as_ref()) {
            self.pending_selection = None;
        }
    }

    /// Puts the cursor on a level. Returns whether it is in the list.
    fn move_to(&mut self, source: Option<&Source>) -> bool {
        let place = source.and_then(|source| self.rows.position(source));
        if let Some(place) = place {
            self.list.cursor = place + usize::from(self.offers_continue);
        }
        place.is_some()
    }

    /// The game under the cursor. Only for the list of games.
    fn game_under_cursor(&self) -> GameId {
        GameId::all()
            .nth(self.list.cursor)
            .expect("one row for each game")
    }

    /// What is in a row of the list. `None` in the row for Continue.
    fn row(&self, index: usize) -> Option<(Row, &Item)> {
        self.rows
            .get(index.checked_sub(self.offers_continue.into())?)
    }

    fn current_source(&self) -> Option<Source> {
        Some(self.row(self.list.cursor)?.1.listing.source.clone())
    }

    /// Adds or removes the row for Continue, and keeps the cursor on its level.
    fn update_continue(&mut self, context: &Context) {
        let is_offered = self.game.is_some()
            && self.search.query().is_empty()
            && !context.saved_rounds(self.game).is_empty();
        let shift = isize::from(is_offered) - isize::from(self.offers_continue);
        self.list.cursor = self.list.cursor.saturating_add_signed(shift);
        self.offers_continue = is_offered;
    }

    /// Ticks the search field and the game's options, which are above the list.
    fn tick_toolbar(&mut self, game: GameId, ui: &mut Ui, context: &mut Context) {
        if !game.formats.is_empty() {
            let (was_open, query) = (self.search.is_open(), self.search.query().to_owned());
            self.search.tick(ui, self.rows.len());
            if self.search.is_open() && !was_open && game.foreign_sets.is_some() {
                context.request(LoadRequest::Index(self.rows.files()));
            }
            if self.search.query() != query {
                self.rows.filter(self.search.query());
                self.list = List::at(0);
            }
        }
        if game.has_play_options {
            options::tick(ui, &mut context.saved.settings);
        }
    }

    /// Draws the list and moves its cursor. Returns whether the cursor's row was chosen.
    fn draw_list(&mut self, ui: &mut Ui, context: &Context) -> bool {
        ui.panel(LIST);
        let mut area = LIST.grown(-PADDING);
        if !self.found.folder.is_empty() && !self.search.is_open() {
            area.max.y -= HINT_HEIGHT;
            let hint = Rect::new(
                area.min.x + 2.0,
                area.max.y + 2.0,
                area.size().x - 4.0,
                HINT_HEIGHT,
            );
            let text = if context.in_terminal {
                format!("Put your own levels in {}", self.found.folder)
            } else {
                format!(
                    "Drop a level on this window, or put it in {}",
                    self.found.folder
                )
            };
            ui.paragraph(&text, hint, TextStyle::SMALL.coloured(colour::MIST));
        }
        let count = self.rows.len() + usize::from(self.offers_continue);
        if count == 0 {
            ui.paragraph(
                "No title or author has these words.",
                area,
                TextStyle::SMALL,
            );
            return false;
        }
        let areas = self.list.layout_rows(ui, area, count);
        for &(index, area) in &areas {
            let mut area = area.grown(Vec2::X * -6.0);
            let listing = self
                .game
                .and(self.row(index))
                .map(|(_, item)| &item.listing);
            let (label, note, tint) = match self.row(index) {
                Some((row, item)) => match self.rows.level_label(row) {
                    Some((title, set)) => (title, set, colour::MIST),
                    None => (
                        &*item.listing.title,
                        self.note(item, context),
                        colour::LEMON,
                    ),
                },
                None => {
                    let saved = format!("{} saved", context.saved_rounds(self.game).len());
                    ("Continue", saved, colour::MINT)
                }
            };
            if let Some(listing) = listing.filter(|listing| Targets::of(listing).is_some()) {
                medals::draw_small(ui, context.medal(listing), area.right() - Vec2::X * 4.0);
                area.max.x -= MEDAL_WIDTH;
            }
            ui.label_with_note(label, (&note, tint), area, self.list.style(index));
        }
        self.list.is_chosen(ui, &areas)
    }

    /// The few words beside an item's title.
    fn note(&self, item: &Item, context: &Context) -> String {
        match item.listing.source {
            Source::File(_) | Source::Shuffle(_) | Source::Daily(..) => item.owner.clone(),
            Source::Builtin(game, _) if context.why_unplayable(game).is_some() => {
                "window only".into()
            }
            Source::Builtin(..) if self.game.is_none() => String::new(),
            Source::Builtin(game, number) if game.shared_score_table.is_some() => {
                number.to_string()
            }
            Source::Builtin(game, _) => {
                // The best time stands for the level only while the settings play it for medals.
                let is_default = context.score_key(game, &item.listing) == item.listing.key;
                let mark = context.best_mark(&item.listing).filter(|_| is_default);
                let top = context.score_table(game, &item.listing).first();
                let best = mark.or(top.map(|entry| Mark::Points(entry.score)));
                best.map(Mark::label).unwrap_or_default()
            }
        }
    }

    /// Shows the game's newest saved round. Choosing it resumes it, or lists them if there are more.
    fn tick_continue(
        &mut self,
        is_chosen: bool,
        ui: &mut Ui,
        context: &mut Context,
    ) -> Option<Transition> {
        let rounds = context.saved_rounds(self.game);
        if is_chosen && rounds.len() > 1 {
            return Some(Transition::push(SavedRounds::new(self.game)));
        }
        self.saved.tick(&rounds[0], is_chosen, ui, context)
    }

    /// Opens a game's level list, with its cursor on Continue or else on the furthest level. Posts a
    /// notice instead if the game cannot be played here.
    pub fn open_game(game: GameId, context: &mut Context) -> Transition {
        if let Some(refusal) = context.why_unplayable(game) {
            context.notices.post(refusal);
            return Transition::Stay;
        }
        let furthest = game
            .stages()
            .nth(details::furthest_stage(game, context) - 1);
        let source = furthest.map_or(Source::Builtin(game, 1), |listing| listing.source);
        let mut levels = Self::levels(game, source, context);
        if levels.offers_continue {
            levels.list.cursor = 0;
        }
        Transition::push(levels)
    }

    /// Draws the prompts, and handles Back, which closes the search before it leaves the screen.
    fn tick_prompts(&mut self, is_on_a_set: bool, ui: &mut Ui) -> Transition {
        let prompts: &[_] = if is_on_a_set {
            &[MOVE, (CHANGE.0, "Level"), ACCEPT]
        } else {
            &[MOVE, ACCEPT]
        };
        if !ui.prompts_with_back(prompts) {
            return Transition::Stay;
        }
        let current = self.current_source();
        let is_leaving = !self.search.back();
        self.rows.filter(self.search.query());
        self.move_to(current.as_ref());
        Transition::pop_if(is_leaving)
    }
}

impl Screen for Select {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        ui.heading(self.game.map_or("Choose a game", |game| game.title), 26.0);
        if let Some(game) = self.game {
            self.tick_toolbar(game, ui, context);
        }
        self.update_continue(context);
        let is_chosen = self.draw_list(ui, context);
        if self.search.shows_keyboard() {
            return self.tick_prompts(false, ui);
        }
        let Some((row, listing)) = self
            .row(self.list.cursor)
            .map(|(row, item)| (row, item.listing.clone()))
        else {
            let is_chosen = is_chosen || ui.clicked(Preview::AREA).is_some();
            let resumed = self
                .offers_continue
                .then(|| self.tick_continue(is_chosen, ui, context));
            let otherwise = self.tick_prompts(false, ui);
            return resumed.flatten().unwrap_or(otherwise);
        };
        self.saved = SavedPreview::default();
        self.preview.tick(&listing.source, row.level, ui, context);
        let loaded = self.preview.level(&listing.source);
        let is_builtin = matches!(listing.source, Source::Builtin(..));
        let set = loaded.filter(|level| !is_builtin && level.count() > 1);
        let is_on_a_set = set.is_some();
        let mut chosen = None;
        match self.game {
            None => details::draw_game(ui, context, self.game_under_cursor()),
            Some(game) => {
                details::draw_level(ui, context, game, &listing, loaded);
                offer_best_run(ui, context, game, loaded.map_or(&listing, |it| &it.listing));
            }
        }
        if is_chosen || ui.clicked(Preview::AREA).is_some() {
            match (self.game, set) {
                (None, _) => chosen = Some(Self::open_game(self.game_under_cursor(), context)),
                (_, Some(set)) => chosen = Some(Transition::Start(Playable::Level(set.clone()))),
                (_, None) => context.open_at(listing.source, row.level),
            }
        } else if is_on_a_set {
            self.preview.step_through_set(ui, context);
        }
        let otherwise = self.tick_prompts(is_on_a_set, ui);
        chosen.unwrap_or(otherwise)
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        let (mut scene, music) = menu_backdrop(context);
        scene.inset = match self.row(self.list.cursor) {
            _ if !is_on_top || self.search.shows_keyboard() => None,
            Some(_) => self.preview.inset(context),
            None if self.offers_continue => self.saved.inset(context),
            None => None,
        };
        Some((scene, music))
    }

    fn handle_event(&mut self, event: &Event, context: &mut Context) {
        self.preview.handle_event(event, context);
        self.saved.handle_event(event);
        let Some(game) = self.game.filter(|game| !game.formats.is_empty()) else {
            return;
        };
        match event {
            Event::LevelsListed(found) => {
                self.found.clone_from(found);
                self.list_levels(game, &context.mod_status);
            }
            Event::LevelsIndexed(sets) => {
                self.rows.set_index(sets);
                self.rows.filter(self.search.query());
            }
            Event::ModChanged(status) => self.list_levels(game, status),
            _ => {}
        }
    }
}

/// If a level has a best run, draws a prompt for it on the preview, which starts to play it.
pub fn offer_best_run(ui: &mut Ui, context: &mut Context, game: GameId, listing: &Listing) {
    let key = context.unassisted_key(game, listing);
    if context.saved.best_runs.contains_key(&key)
        && context.why_unplayable(game).is_none()
        && ui.prompt_button(Action::GHOST, "Best run", BEST_RUN)
    {
        context.watch_best_run(&key);
    }
}
