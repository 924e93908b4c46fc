//! The results screen after a round: won or lost, its place in the top ten, and buttons for what to
//! do next.

use glam::Vec2;

use super::epilogue::Epilogue;
use super::medals::MedalPanel;
use super::name_entry::NameEntry;
use super::{
    ACCEPT, ExitButton, LEVELS, MOVE, QUIT, RACE, RETRY, Screen, TITLE, Transition, scores,
};
use crate::game::{Action, Level, Outcome, Playback, Round};
use crate::scene::{CANVAS, Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING, ROW_HEIGHT};
use crate::shell::ui::Ui;
use crate::shell::{Event, Playable};
use crate::store::ScoreEntry;

const TABLE: Rect = Rect::new(80.0, 92.0, 236.0, 234.0);
const SIDE: Rect = Rect::new(324.0, 92.0, 236.0, 234.0);
/// If there is a medal's panel, the table begins this far under it.
const MEDAL: Rect = Rect::new(80.0, 92.0, 236.0, 56.0);
const MEDAL_GAP: f32 = 4.0;
/// The right end of the prompt for the best run.
const BEST_RUN: Vec2 = Vec2::new(552.0, 344.0);
/// The height of the score at the top of the side panel, in canvas units.
const SCORE_HEIGHT: f32 = 62.0;

const NEXT: ExitButton = ("Next level", |opened| match opened.level().next() {
    Some(next) => Transition::Open(next.source),
    None => Transition::Stay,
});

/// The screen that follows a finished round or replay.
pub struct Results {
    /// The level or replay that a retry starts.
    opened: Playable,
    /// The game's ending, which is shown before the results until it is dismissed.
    epilogue: Option<Epilogue>,
    heading: &'static str,
    verdict: String,
    /// The game's own line of statistics. It may be empty.
    summary: String,
    score: u32,
    /// Key of the high-score table that the round counts for.
    table_key: String,
    /// The round's entry in that table, if it made the top ten.
    entry: Option<ScoreEntry>,
    medal: Option<MedalPanel>,
    /// Key of the table whose best run is offered.
    best_run_key: String,
    /// The name field, while it is open.
    name_entry: Option<NameEntry>,
    buttons: Vec<ExitButton>,
    list: List,
}

impl Results {
    /// Creates the results of the player's round, and plays their jingle. `newest` is the latest
    /// load of the round's level, for a retry.
    pub fn for_round(
        round: &Round,
        newest: &Level,
        entry: Option<ScoreEntry>,
        medal: Option<MedalPanel>,
        context: &mut Context,
    ) -> Self {
        let status = round.status();
        let mut level = round.current_level();
        level.reload_from(newest);
        let table = round.score_key();
        let best = context.saved.scores.table(&table).first();
        let is_record = entry.is_some() && best == entry.as_ref();
        let is_won = status.outcome == Outcome::Won;
        let (heading, sound) = match (is_won, is_record) {
            (true, true) => ("A new record!", "menu/record"),
            (true, false) => ("Well done!", "menu/win"),
            (false, true) => ("Game over, with a record!", "menu/record"),
            (false, false) => ("Game over", "menu/lose"),
        };
        let is_new_medal = medal.as_ref().is_some_and(|medal| medal.is_new_medal);
        context.sound(if is_new_medal { "menu/medal" } else { sound });
        let note = if !round.assists().is_none() {
            &format!(" (ranked apart: {})", round.assists().note())
        } else if round.has_used_debug_aid() {
            " (ranked apart: debug colours)"
        } else if round.level.is_former_version() {
            " (ranked apart: old version)"
        } else {
            ""
        };
        let next = (is_won && level.next().is_some()).then_some(NEXT);
        Self {
            opened: Playable::Level(level.clone()),
            epilogue: Epilogue::after(&level).filter(|_| is_won),
            heading,
            verdict: format!("{}: {}{note}", level.listing.title, status.verdict),
            table_key: table,
            medal,
            best_run_key: round.level.score_key(),
            summary: round.results_summary(),
            score: status.score,
            // A name is asked for only the first time, so that later one key retries. It can still
            // be changed with a button.
            name_entry: (entry
                .as_ref()
                .filter(|_| context.saved.progress.name.is_empty()))
            .map(|entry| NameEntry::new(&entry.name)),
            entry,
            buttons: [RETRY]
                .into_iter()
                .chain(next)
                .chain([LEVELS, TITLE, QUIT])
                .collect(),
            // After a win the cursor starts on "Next level", or on "Retry" in a score-attack game.
            list: List::at(usize::from(next.is_some() && !level.game().is_score_attack)),
        }
    }

    /// Creates the results of a replay, which say whether it ended as it was recorded.
    pub fn for_replay(playback: &Playback) -> Self {
        let ending = playback.round.ending();
        let verdict = if ending == playback.replay.ending {
            "It ended as it was recorded."
        } else {
            "It did not end as it was recorded."
        };
        let assists = playback.replay.assists;
        let verdict = match assists.is_none() {
            true => verdict.into(),
            false => format!("{verdict} Assisted: {}.", assists.note()),
        };
        let timeline: ExitButton = ("Back to the timeline", |_| Transition::Pop);
        let race = playback.round.level.game().has_ghosts.then_some(RACE);
        let buttons = [("Watch again", RETRY.1), timeline].into_iter().chain(race);
        Self {
            opened: Playable::Replay(Box::new(playback.replay.clone())),
            epilogue: None,
            heading: "End of the replay",
            verdict,
            medal: None,
            best_run_key: String::new(),
            summary: playback.round.results_summary(),
            score: ending.score,
            table_key: String::new(),
            entry: None,
            name_entry: None,
            buttons: buttons.chain([TITLE, QUIT]).collect(),
            list: List::default(),
        }
    }

    /// Draws the score, and the high-score table unless this is a replay. Returns the area that is
    /// left for the buttons.
    fn draw_scores(&self, ui: &mut Ui, context: &Context) -> Rect {
        let mut side = SIDE;
        if matches!(self.opened, Playable::Level(_)) {
            let table = context.saved.scores.table(&self.table_key);
            let mut area = TABLE;
            if let Some(medal) = &self.medal {
                medal.draw(ui, MEDAL);
                area.min.y = MEDAL.max.y + MEDAL_GAP;
            }
            scores::draw_table(ui, area, table, self.entry.as_ref());
        } else {
            let height = SCORE_HEIGHT + 2.0 * PADDING.y + self.buttons.len() as f32 * ROW_HEIGHT;
            side = Rect::new(CANVAS.x / 2.0 - 100.0, SIDE.min.y, 200.0, height);
        }
        ui.panel(side);
        let top = side.centre().with_y(side.min.y);
        ui.text("Score", top + Vec2::Y * 16.0, TextStyle::SMALL.centred());
        let style = TextStyle::BOLD.scaled(3.0).centred();
        ui.text(&self.score.to_string(), top + Vec2::Y * 42.0, style);
        let mut room = side.grown(-PADDING);
        room.min.y += SCORE_HEIGHT;
        room
    }

    /// Draws the buttons. Returns the function of the one that is pressed, if it leaves the screen.
    fn tick_buttons(&mut self, ui: &mut Ui, room: Rect) -> Option<fn(&Playable) -> Transition> {
        let exits = self
            .buttons
            .iter()
            .map(|&(label, on_press)| (label, Some(on_press)));
        let mut buttons: Vec<_> = exits.collect();
        if self.entry.is_some() {
            let place = self
                .buttons
                .iter()
                .position(|(label, _)| *label == LEVELS.0);
            buttons.insert(place.unwrap_or(1), ("Change the name", None));
        }
        let exit = self.list.buttons_in(ui, room, &buttons)?;
        if exit.is_none() {
            self.name_entry = self.entry.as_ref().map(|entry| NameEntry::new(&entry.name));
        }
        exit
    }

    /// Closes the name field if it is open, and saves the name.
    fn save_name(&mut self, context: &mut Context) {
        if let (Some(name_entry), Some(entry)) = (self.name_entry.take(), &mut self.entry) {
            entry.name = name_entry.finish();
            context.rename_score(&self.table_key, entry.clone());
        }
    }
}

impl Screen for Results {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        if let Some(epilogue) = &mut self.epilogue {
            if epilogue.tick(ui, context) {
                ui.sound("menu/accept");
                self.epilogue = None;
            }
            return Transition::Stay;
        }
        ui.dim(0.6);
        let raised = if self.summary.is_empty() { 0.0 } else { 10.0 };
        ui.heading(self.heading, 40.0 - raised);
        let style = TextStyle::BOLD.coloured(colour::CREAM).centred();
        ui.text_within(
            &self.verdict,
            Vec2::new(CANVAS.x / 2.0, 70.0 - raised),
            560.0,
            style,
        );
        let style = style.coloured(colour::LEMON);
        ui.text(&self.summary, Vec2::new(CANVAS.x / 2.0, 78.0), style);
        let room = self.draw_scores(ui, context);
        let chosen =
            if let (Some(name_entry), Some(entry)) = (&mut self.name_entry, &mut self.entry) {
                let is_done = name_entry.tick(ui, room);
                entry.name.clone_from(&name_entry.name);
                if is_done {
                    self.save_name(context);
                }
                None
            } else {
                ui.menu_prompts(&[MOVE, ACCEPT, (&[Action::RETRY], self.buttons[0].0)]);
                if context.saved.best_runs.contains_key(&self.best_run_key)
                    && ui.prompt_button(Action::GHOST, "Best run", BEST_RUN)
                {
                    context.watch_best_run(&self.best_run_key);
                }
                self.tick_buttons(ui, room)
                    .or(ui.pressed(Action::BACK).then_some(LEVELS.1))
            };
        let chosen = chosen.or(ui.pressed(Action::RETRY).then_some(RETRY.1));
        chosen.map_or(Transition::Stay, |on_press| on_press(&self.opened))
    }

    fn handle_event(&mut self, event: &Event, _: &mut Context) {
        self.opened.handle_event(event);
    }

    fn on_leave(&mut self, context: &mut Context) {
        self.save_name(context);
    }
}
