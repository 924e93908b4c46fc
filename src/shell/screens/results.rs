//! The end of a round: won or lost, its place in the top ten, and what to do next.

use glam::Vec2;

use super::epilogue::Epilogue;
use super::naming::Naming;
use super::{ACCEPT, Exit, Go, LEVELS, MOVE, QUIT, RETRY, Screen, TITLE, scores};
use crate::game::{Kind, Level, Outcome, Playback, Round};
use crate::scene::{CANVAS, Rect, Style, colour};
use crate::shell::arcade::Arcade;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;
use crate::shell::{Event, Opened};
use crate::store::{Action, Entry};

const TABLE: Rect = Rect::new(80.0, 92.0, 236.0, 224.0);
const SIDE: Rect = Rect::new(324.0, 92.0, 236.0, 224.0);
/// How much of the side panel the score takes.
const SCORE_HEIGHT: f32 = 62.0;

const NEXT: Exit = ("Next level", |opened| match opened.level().next() {
    Some(next) => Go::Open(next.source),
    None => Go::Stay,
});

pub struct Results {
    opened: Opened,
    /// Shown first.
    epilogue: Option<Epilogue>,
    heading: &'static str,
    verdict: String,
    tally: String,
    score: u32,
    /// Its entry in the table, and while that is being named, the name so far.
    entry: Option<Entry>,
    naming: Option<Naming>,
    buttons: Vec<Exit>,
    list: List,
}

impl Results {
    /// `newest` is the round's level as it was last saved.
    pub fn of_round(
        round: &Round,
        newest: &Level,
        entry: Option<Entry>,
        arcade: &mut Arcade,
    ) -> Self {
        let (status, mut level) = (round.status(), round.present_level());
        level.renew(newest);
        let best = arcade.saved.scores.table(&level.score_key()).first();
        let is_record = entry.is_some() && best == entry.as_ref();
        let is_won = status.outcome == Outcome::Won;
        let (heading, sound) = match (is_won, is_record) {
            (true, true) => ("A new record!", "menu/record"),
            (true, false) => ("Well done!", "menu/win"),
            (false, true) => ("Game over, with a record!", "menu/record"),
            (false, false) => ("Game over", "menu/lose"),
        };
        arcade.sound(sound);
        let next = (is_won && level.next().is_some()).then_some(NEXT);
        Self {
            opened: Opened::Level(level.clone()),
            epilogue: Epilogue::after(&level).filter(|_| is_won),
            heading,
            verdict: format!("{}: {}", level.listing.title, status.verdict),
            tally: round.tally(),
            score: status.score,
            // A name is asked for once. After that it can be changed, and one key retries.
            naming: (entry
                .as_ref()
                .filter(|_| arcade.saved.progress.name.is_empty()))
            .map(|entry| Naming::new(&entry.name)),
            entry,
            buttons: [RETRY]
                .into_iter()
                .chain(next)
                .chain([LEVELS, TITLE, QUIT])
                .collect(),
            // A level that is won once is left behind; one that is played for its score is tried again.
            list: List::at(usize::from(next.is_some() && level.kind() != Kind::Forage)),
        }
    }

    pub fn of_replay(playback: &Playback) -> Self {
        let ending = playback.round.ending();
        let verdict = match ending == playback.replay.ending {
            true => "It ended as it was recorded.",
            false => "It did not end as it was recorded.",
        };
        Self {
            opened: Opened::Replay(Box::new(playback.replay.clone())),
            epilogue: None,
            heading: "End of the replay",
            verdict: verdict.into(),
            tally: playback.round.tally(),
            score: ending.score,
            entry: None,
            naming: None,
            buttons: vec![("Watch again", RETRY.1), TITLE, QUIT],
            list: List::default(),
        }
    }

    /// Draws the table and the score, where there are any. Gives the room that is left.
    fn draw_scores(&self, ui: &mut Ui, arcade: &Arcade) -> Rect {
        let level = self.opened.level();
        let mut side = SIDE;
        if matches!(self.opened, Opened::Level(_)) {
            let table = arcade.saved.scores.table(&level.score_key());
            scores::draw_table(ui, TABLE, table, self.entry.as_ref());
        } else {
            side = Rect::around(CANVAS / 2.0, Vec2::new(200.0, 150.0));
        }
        ui.panel(side);
        let top = side.centre().with_y(side.min.y);
        ui.text("Score", top + Vec2::Y * 16.0, Style::SMALL.centred());
        let style = Style::BOLD.scaled(3.0).centred();
        ui.text(&self.score.to_string(), top + Vec2::Y * 42.0, style);
        let mut room = side.grown(-PADDING);
        room.min.y += SCORE_HEIGHT;
        room
    }

    /// The way out that is chosen, if one is.
    fn choose(&mut self, ui: &mut Ui, room: Rect) -> Option<fn(&Opened) -> Go> {
        let exits = self.buttons.iter().map(|&(label, go)| (label, Some(go)));
        let mut buttons: Vec<_> = exits.collect();
        if self.entry.is_some() {
            let place = self
                .buttons
                .iter()
                .position(|(label, _)| *label == LEVELS.0);
            buttons.insert(place.unwrap_or(1), ("Change the name", None));
        }
        let exit = self.list.bare_buttons(ui, room, &buttons)?;
        if exit.is_none() {
            self.naming = self.entry.as_ref().map(|entry| Naming::new(&entry.name));
        }
        exit
    }

    fn keep_name(&mut self, arcade: &mut Arcade) {
        if let (Some(naming), Some(entry)) = (self.naming.take(), &mut self.entry) {
            entry.name = naming.finish();
            arcade.rename(&self.opened.level().score_key(), entry.clone());
        }
    }
}

impl Screen for Results {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        if let Some(epilogue) = &mut self.epilogue {
            if epilogue.tick(ui, arcade) {
                ui.sound("menu/accept");
                self.epilogue = None;
            }
            return Go::Stay;
        }
        ui.dim(0.6);
        let raised = if self.tally.is_empty() { 0.0 } else { 10.0 };
        ui.heading(self.heading, 40.0 - raised);
        let style = Style::BOLD.coloured(colour::CREAM).centred();
        ui.text_within(
            &self.verdict,
            Vec2::new(CANVAS.x / 2.0, 70.0 - raised),
            560.0,
            style,
        );
        let style = style.coloured(colour::LEMON);
        ui.text(&self.tally, Vec2::new(CANVAS.x / 2.0, 78.0), style);
        let room = self.draw_scores(ui, arcade);
        let chosen = if let (Some(naming), Some(entry)) = (&mut self.naming, &mut self.entry) {
            let is_done = naming.tick(ui, room);
            entry.name.clone_from(&naming.name);
            if is_done {
                self.keep_name(arcade);
            }
            None
        } else {
            ui.menu_prompts(&[MOVE, ACCEPT, (&[Action::Retry], self.buttons[0].0)]);
            self.choose(ui, room)
                .or(ui.pressed(Action::Back).then_some(LEVELS.1))
        };
        let chosen = chosen.or(ui.pressed(Action::Retry).then_some(RETRY.1));
        chosen.map_or(Go::Stay, |go| go(&self.opened))
    }

    fn hear(&mut self, event: &Event, _: &mut Arcade) {
        self.opened.hear(event);
    }

    fn leave(&mut self, arcade: &mut Arcade) {
        self.keep_name(arcade);
    }
}
