//! The screen for choosing a game, and then one of its levels. The list is beside a live preview
//! and the best scores.

use glam::Vec2;

use super::preview::Preview;
use super::saved_preview::SavedPreview;
use super::{
    ACCEPT, Backdrop, CHANGE, MOVE, SavedRounds, Screen, Transition, menu_backdrop, scores,
};
use crate::game::{GameId, Level, LevelKind, Listing, Source};
use crate::scene::{Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, LoadRequest, ModStatus, Playable, SaveRequest};

/// The list's panel, in canvas units.
pub const LIST: Rect = Rect::new(52.0, 50.0, 200.0, 280.0);
/// The panel under the preview, in canvas units.
pub const DETAILS: Rect = Rect::new(260.0, 242.0, 328.0, 88.0);
/// The height of the text under the list that says where the user's own levels go.
const HINT_HEIGHT: f32 = 60.0;
/// The most characters of a mod's title that fit beside the title of one of its levels.
const MAX_MARK_CHARS: usize = 14;

/// A list of the games, or of one game's levels.
pub struct Select {
    /// The game whose levels are listed, or `None` in the list of games.
    game: Option<GameId>,
    /// The rows. In the list of games, each is the game's furthest level under the game's title.
    listings: Vec<Listing>,
    /// The user's own levels, which are the last of `listings`.
    own: Vec<Listing>,
    /// The level to put the cursor on. It waits here until the user's own levels have been listed.
    pending_selection: Option<Source>,
    /// The folder of the user's own levels, once the host has listed it.
    folder: Option<String>,
    /// The game has saved rounds, so the first row is Continue and the listings follow it.
    offers_continue: bool,
    list: List,
    preview: Preview,
    saved: SavedPreview,
}

impl Select {
    fn new(game: Option<GameId>, listings: Vec<Listing>, context: &mut Context) -> Self {
        context.request(SaveRequest::RefreshScores);
        Self {
            game,
            listings,
            own: Vec::new(),
            pending_selection: None,
            folder: None,
            offers_continue: game.is_some() && !context.saved_rounds(game).is_empty(),
            list: List::default(),
            preview: Preview::default(),
            saved: SavedPreview::default(),
        }
    }

    /// Creates the list of games, with the cursor on `current`.
    pub fn games(current: GameId, context: &mut Context) -> Self {
        let listings = GameId::all().filter_map(|game| {
            let furthest = game.stages().nth(furthest_stage(game, context) - 1)?;
            Some(Listing {
                title: game.title.into(),
                about: game.about.into(),
                ..furthest
            })
        });
        let mut select = Self::new(None, listings.collect(), context);
        select.list = List::at(GameId::all().position(|game| game == current).unwrap_or(0));
        select
    }

    /// Creates the list of a game's levels, with the cursor on `current`.
    pub fn levels(game: GameId, current: Source, context: &mut Context) -> Self {
        if !game.formats.is_empty() {
            context.request(LoadRequest::List(game));
        }
        let mut select = Self::new(Some(game), Vec::new(), context);
        select.pending_selection = Some(current);
        select.list_levels(game, &context.mod_status);
        select
    }

    /// Makes the rows the game's levels, then the mod's, then the user's own. The cursor stays on
    /// its level, unless another is pending.
    fn list_levels(&mut self, game: GameId, status: &ModStatus) {
        let current = self.listing(self.list.cursor).map(|it| it.source.clone());
        self.listings = game.menu_listings();
        (self.listings).extend(status.levels_of(game).chain(&self.own).cloned());
        if let Some(row) = self.row_of(current.as_ref()) {
            self.list.cursor = row;
        }
        if let Some(row) = self.row_of(self.pending_selection.as_ref()) {
            self.list.cursor = row;
            self.pending_selection = None;
        }
        let last = self.listings.len() + usize::from(self.offers_continue) - 1;
        self.list.cursor = self.list.cursor.min(last);
    }

    /// The row of a level, if it is in the list.
    fn row_of(&self, source: Option<&Source>) -> Option<usize> {
        let place = (self.listings.iter()).position(|listing| Some(&listing.source) == source)?;
        Some(place + usize::from(self.offers_continue))
    }

    /// The game under the cursor. Only for the list of games.
    fn game_under_cursor(&self) -> GameId {
        GameId::all()
            .nth(self.list.cursor)
            .expect("one row for each game")
    }

    /// The listing in a row of the list. `None` in the row for Continue.
    fn listing(&self, row: usize) -> Option<&Listing> {
        self.listings
            .get(row.checked_sub(self.offers_continue.into())?)
    }

    /// Adds or removes the row for Continue, and keeps the cursor on its level.
    fn update_continue(&mut self, context: &Context) {
        let is_offered = self.game.is_some() && !context.saved_rounds(self.game).is_empty();
        let shift = isize::from(is_offered) - isize::from(self.offers_continue);
        self.list.cursor = self.list.cursor.saturating_add_signed(shift);
        self.offers_continue = is_offered;
    }

    /// The level in the preview, if it was loaded from this listing.
    fn previewed(&self, listing: &Listing) -> Option<&Level> {
        self.preview
            .level()
            .filter(|_| self.preview.shows(&listing.source))
    }

    /// The level in the preview, if it was loaded from this listing and is a file of several
    /// levels.
    fn previewed_set(&self, listing: &Listing) -> Option<&Level> {
        let is_file = matches!(listing.source, Source::File(_));
        self.previewed(listing)
            .filter(|level| is_file && level.count() > 1)
    }

    /// Draws the list and moves its cursor. Returns whether the cursor's row was chosen.
    fn draw_list(&mut self, ui: &mut Ui, context: &Context) -> bool {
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
            let text = if context.in_terminal {
                format!("Put your own levels in {folder}")
            } else {
                format!("Drop a level on this window, or put it in {folder}")
            };
            ui.paragraph(&text, hint, TextStyle::SMALL.coloured(colour::MIST));
        }
        let count = self.listings.len() + usize::from(self.offers_continue);
        let rows = self.list.layout_rows(ui, area, count);
        for &(number, row) in &rows {
            let row = row.grown(Vec2::X * -6.0);
            let Some(listing) = self.listing(number) else {
                let saved = format!("{} saved", context.saved_rounds(self.game).len());
                ui.label_with_note(
                    "Continue",
                    (&saved, colour::MINT),
                    row,
                    self.list.style(number),
                );
                continue;
            };
            let best = self
                .game
                .and_then(|game| context.score_table(game, listing).first());
            let note = match listing.source {
                Source::File(_) => owner_of(listing, &context.mod_status),
                Source::Builtin(game, _) if context.why_unplayable(game).is_some() => {
                    "window only".into()
                }
                Source::Builtin(..) if self.game.is_none() => String::new(),
                Source::Builtin(game, number) if game.shared_score_table.is_some() => {
                    number.to_string()
                }
                Source::Builtin(..) => best.map(|best| best.score.to_string()).unwrap_or_default(),
            };
            ui.label_with_note(
                &listing.title,
                (&note, colour::LEMON),
                row,
                self.list.style(number),
            );
        }
        self.list.is_chosen(ui, &rows)
    }

    /// Shows the game's newest saved round. Choosing it resumes it, or lists them if there are more.
    fn tick_continue(&mut self, is_chosen: bool, ui: &mut Ui, context: &mut Context) -> Transition {
        let rounds = context.saved_rounds(self.game);
        if is_chosen && rounds.len() > 1 {
            return Transition::push(SavedRounds::new(self.game));
        }
        let resumed = self.saved.tick(&rounds[0], is_chosen, ui, context);
        let is_leaving = ui.prompts_with_back(&[MOVE, ACCEPT]);
        resumed.unwrap_or(Transition::pop_if(is_leaving))
    }

    fn draw_details(&self, ui: &mut Ui, context: &Context, listing: &Listing) {
        ui.panel(DETAILS);
        let mut area = DETAILS.grown(-Vec2::new(12.0, 8.0));
        let about = Rect::new(area.min.x, area.min.y, area.size().x, 24.0);
        let set = self
            .previewed_set(listing)
            .and_then(|level| level.setup.level_set());
        let text = set.map(|set| {
            format!(
                "Start at level {} of {}: {}",
                set.first, set.count, set.title
            )
        });
        ui.paragraph(
            text.as_ref().unwrap_or(&listing.about),
            about,
            TextStyle::SMALL,
        );
        area.min.y = about.max.y + 3.0;
        let game = self.game.unwrap_or_else(|| self.game_under_cursor());
        let goalless_level = self.preview.level().filter(|level| !level.setup.has_goal());
        match (self.game, goalless_level) {
            (None, _) => draw_facts(ui, area, game_facts(game, context)),
            (Some(_), None) => {
                // The key of a file's table is known only once the file has been read.
                let listing = self
                    .previewed(listing)
                    .map_or(listing, |level| &level.listing);
                let table = context.score_table(game, listing);
                scores::draw_rows(ui, area.rows(15.0), table, None);
            }
            (Some(_), Some(level)) => draw_facts(ui, area, map_facts(level)),
        }
    }
}

/// The note beside a level file: the title of the mod that carries it, or that it is the user's.
fn owner_of(listing: &Listing, status: &ModStatus) -> String {
    let is_the_mods = (status.levels.iter()).any(|(_, level)| level.source == listing.source);
    match status.chosen.as_ref().filter(|_| is_the_mods) {
        Some(chosen) if chosen.title.chars().count() > MAX_MARK_CHARS => {
            String::from_iter(chosen.title.chars().take(MAX_MARK_CHARS - 2)) + "..."
        }
        Some(chosen) => chosen.title.clone(),
        None => "yours".into(),
    }
}

/// The place among a game's stages, from 1, of the furthest that the player has come to.
fn furthest_stage(game: GameId, context: &Context) -> usize {
    let passed = game
        .listings()
        .take(context.saved.progress.furthest(game) - 1);
    let passed = passed.filter(|listing| listing.source.kind() == LevelKind::Stage);
    (passed.count() + 1).min(game.stages().count())
}

/// The (label, value) lines about a game: its furthest level, and the best score of each table.
fn game_facts(game: GameId, context: &Context) -> Vec<(String, String)> {
    let furthest = furthest_stage(game, context);
    let count = game.stages().count();
    let mut lines = vec![(
        "Furthest level".to_owned(),
        format!("{furthest} of {count}"),
    )];
    for level in game.score_tables() {
        let best = context.score_table(game, &level).first();
        let best = best.map_or("none yet".into(), |best| {
            format!("{}, by {}", best.score, best.name)
        });
        let label = if game.shared_score_table.is_some() {
            level.title
        } else {
            format!("Best at {}", level.title)
        };
        lines.push((label, best));
    }
    lines
}

/// The (label, value) lines about a .cub map that has no goal, and so no scores.
fn map_facts(level: &Level) -> Vec<(String, String)> {
    let Some(cub) = level.setup.cub_level() else {
        return Vec::new();
    };
    let size = cub.map.grid.size();
    vec![
        ("Title".into(), level.listing.title.clone()),
        ("Map".into(), format!("{} by {} cells", size.x, size.y)),
        ("Sprites".into(), cub.props.len().to_string()),
    ]
}

/// Draws (label, value) lines down `area`, as many as fit.
pub fn draw_facts(ui: &mut Ui, area: Rect, facts: Vec<(String, String)>) {
    for (row, (label, value)) in area.rows(15.0).zip(facts) {
        ui.text(&label, row.left(), TextStyle::SMALL.coloured(colour::MIST));
        let style = TextStyle::SMALL.coloured(colour::LEMON).right_aligned();
        ui.text_within(&value, row.right(), row.size().x / 2.0, style);
    }
}

impl Screen for Select {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        ui.heading(self.game.map_or("Choose a game", |game| game.title), 26.0);
        self.update_continue(context);
        let is_chosen = self.draw_list(ui, context) || ui.clicked(Preview::AREA).is_some();
        let Some(listing) = self.listing(self.list.cursor).cloned() else {
            return self.tick_continue(is_chosen, ui, context);
        };
        self.saved = SavedPreview::default();
        self.preview.tick(&listing.source, ui, context);
        self.draw_details(ui, context, &listing);
        if let Some(set) = self.previewed_set(&listing) {
            if is_chosen {
                return Transition::Start(Playable::Level(set.clone()));
            }
            self.preview.step_through_set(ui, context);
            return Transition::pop_if(ui.prompts_with_back(&[MOVE, (CHANGE.0, "Level"), ACCEPT]));
        }
        let is_leaving = ui.prompts_with_back(&[MOVE, ACCEPT]);
        match (is_chosen, self.game) {
            (true, None) => {
                let game = self.game_under_cursor();
                match context.why_unplayable(game) {
                    Some(refusal) => context.notices.post(refusal),
                    None => {
                        let mut levels = Self::levels(game, listing.source, context);
                        if levels.offers_continue {
                            levels.list.cursor = 0;
                        }
                        return Transition::push(levels);
                    }
                }
            }
            (true, Some(_)) => context.open(listing.source),
            (false, _) => {}
        }
        Transition::pop_if(is_leaving)
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        let (mut scene, music) = menu_backdrop(context);
        scene.inset = match self.listing(self.list.cursor) {
            _ if !is_on_top => None,
            Some(_) => self.preview.inset(context),
            None => self.saved.inset(context),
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
            Event::LevelsListed(own, folder) => {
                self.own.clone_from(own);
                self.folder = Some(folder.clone());
                self.list_levels(game, &context.mod_status);
            }
            Event::ModChanged(status) => self.list_levels(game, status),
            _ => {}
        }
    }
}
