//! The screen of the day's challenges: one for each game, beside a live preview and its results.

use glam::Vec2;

use super::preview::Preview;
use super::select::{LIST, draw_about, draw_facts, offer_best_run};
use super::{ACCEPT, Backdrop, MOVE, Screen, Transition, menu_backdrop};
use crate::game::{Day, GameId, Listing, Mark, Source};
use crate::scene::{Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, SaveRequest};

/// The lower part of the list's panel has the results of this many days, in rows of this height.
const RECENT_DAYS: usize = 7;
const DAY_HEIGHT: f32 = 15.0;

/// The games that have a challenge of the day.
pub fn games_with_a_challenge() -> impl Iterator<Item = GameId> {
    GameId::all().filter(|game| game.daily.is_some())
}

/// A list of today's challenges.
pub struct DailyChallenges {
    list: List,
    preview: Preview,
}

impl DailyChallenges {
    pub const TITLE: &str = "Challenge of the day";

    /// Starts with the cursor on `current`, or else on the first challenge that is still to be won.
    pub fn new(current: Option<GameId>, context: &mut Context) -> Self {
        context.request(SaveRequest::RefreshScores);
        let is_open = |game| {
            context
                .saved
                .challenges
                .result(game, context.today)
                .is_none()
                && context.why_unplayable(game).is_none()
        };
        let is_wanted = |game| current.map_or_else(|| is_open(game), |current| game == current);
        Self {
            list: List::at(games_with_a_challenge().position(is_wanted).unwrap_or(0)),
            preview: Preview::default(),
        }
    }
}

impl Screen for DailyChallenges {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        let (games, today) = (Vec::from_iter(games_with_a_challenge()), context.today);
        ui.heading(Self::TITLE, 26.0);
        ui.panel(LIST);
        let (mut area, mut recent) = (LIST.grown(-PADDING), LIST.grown(-Vec2::new(16.0, 10.0)));
        recent.min.y = recent.max.y - DAY_HEIGHT * (RECENT_DAYS + 1) as f32;
        area.max.y = recent.min.y;
        let rows = self.list.layout_rows(ui, area, games.len());
        for &(index, row) in &rows {
            let (note, tint) = match context.saved.challenges.result(games[index], today) {
                _ if context.why_unplayable(games[index]).is_some() => {
                    ("window only".into(), colour::MIST)
                }
                Some(mark) => (mark.label(), colour::MINT),
                None => ("new".into(), colour::LEMON),
            };
            let (row, style) = (row.grown(Vec2::X * -6.0), self.list.style(index));
            ui.label_with_note(games[index].title, (&note, tint), row, style);
        }
        let game = games[self.list.cursor];
        draw_recent_days(ui, recent, game, context);
        let source = Source::Daily(game, today);
        self.preview.tick(&source, None, ui, context);
        let listing = self.preview.level(&source).map(|level| &level.listing);
        draw_details(ui, listing, game, context);
        offer_best_run(ui, context, game, &Listing::of_daily(game, today));
        if self.list.is_chosen(ui, &rows) || ui.clicked(Preview::AREA).is_some() {
            context.open(source);
        }
        Transition::pop_if(ui.prompts_with_back(&[MOVE, ACCEPT]))
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        let (mut scene, music) = menu_backdrop(context);
        scene.inset = self.preview.inset(context).filter(|_| is_on_top);
        Some((scene, music))
    }

    fn handle_event(&mut self, event: &Event, context: &mut Context) {
        self.preview.handle_event(event, context);
    }
}

/// Draws a game's results of the last few days, today first.
fn draw_recent_days(ui: &mut Ui, mut area: Rect, game: GameId, context: &Context) {
    let style = TextStyle::SMALL.coloured(colour::AMBER);
    let heading = area.min + Vec2::Y * DAY_HEIGHT / 2.0;
    ui.text("The last seven days", heading, style);
    area.min.y += DAY_HEIGHT;
    let line = |day: Day| {
        let result = context.saved.challenges.result(game, day);
        (day.to_string(), result.map_or("-".into(), Mark::label))
    };
    let days = std::iter::successors(Some(context.today), |day| day.previous());
    draw_facts(ui, area, days.take(RECENT_DAYS).map(line).collect());
}

/// Draws the day's twist, once the preview has its `listing`, and the player's results.
fn draw_details(ui: &mut Ui, listing: Option<&Listing>, game: GameId, context: &Context) {
    let area = draw_about(ui, listing.map_or("", |listing| &listing.about));
    let (challenges, today) = (&context.saved.challenges, context.today);
    let best = challenges.result(game, today);
    let facts = [
        (
            "Today",
            listing.map(|it| it.title.clone()).unwrap_or_default(),
        ),
        (
            "Your best today",
            best.map_or("none yet".into(), Mark::label),
        ),
        ("Days in a row", challenges.streak(game, today).to_string()),
    ];
    draw_facts(
        ui,
        area,
        facts.map(|(label, value)| (label.into(), value)).into(),
    );
}
