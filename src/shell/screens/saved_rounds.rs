//! The Continue screen: a list of the unfinished rounds, the newest first.

use glam::Vec2;

use super::preview::Preview;
use super::saved_preview::SavedPreview;
use super::select::LIST;
use super::{Backdrop, MOVE, Screen, Transition, menu_backdrop};
use crate::game::{Action, GameId, Prompt};
use crate::scene::colour;
use crate::shell::Event;
use crate::shell::confirmation::Confirmation;
use crate::shell::context::Context;
use crate::shell::list::{List, PADDING};
use crate::shell::ui::Ui;

/// The canvas height of the heading.
const HEADING_Y: f32 = 26.0;

/// A screen on which a saved round is resumed or discarded.
#[derive(Default)]
pub struct SavedRounds {
    /// `None` lists the rounds of all games.
    game: Option<GameId>,
    list: List,
    preview: SavedPreview,
    discard: Confirmation,
    /// The first round counts as chosen, as `--continue` asks.
    resumes_at_once: bool,
}

impl SavedRounds {
    pub fn new(game: Option<GameId>) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }

    /// Goes to the newest saved round of one game or of all, or says that there is none.
    pub fn resume_newest(game: Option<GameId>, context: &mut Context) -> Transition {
        if context.saved_rounds(game).is_empty() {
            context
                .notices
                .post("There is no round to continue.".into());
            return Transition::Stay;
        }
        Transition::push(Self {
            resumes_at_once: true,
            ..Self::new(game)
        })
    }
}

impl Screen for SavedRounds {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        let rounds = context.saved_rounds(self.game);
        if rounds.is_empty() {
            return Transition::Pop;
        }
        if !self.discard.is_pending() {
            ui.heading("Continue", HEADING_Y);
        }
        self.discard
            .tick(ui, "Once more to discard this round", HEADING_Y);

        ui.panel(LIST);
        let before = self.list.cursor;
        let rows = self
            .list
            .layout_rows(ui, LIST.grown(-PADDING), rounds.len());
        for &(index, row) in &rows {
            let (round, row) = (&rounds[index], row.grown(Vec2::X * -6.0));
            let note = (round.game.title, colour::LEMON);
            ui.label_with_note(&round.title, note, row, self.list.style(index));
        }
        if self.list.cursor != before {
            self.discard.cancel();
        }

        let round = &rounds[self.list.cursor];
        let is_chosen = std::mem::take(&mut self.resumes_at_once)
            || self.list.is_chosen(ui, &rows)
            || ui.clicked(Preview::AREA).is_some();
        let resumed = self.preview.tick(round, is_chosen, ui, context);
        if ui.pressed(Action::RETRY) && self.discard.press(ui) {
            ui.sound("menu/back");
            context.delete_round(round.id);
        }
        let prompts: [Prompt; _] = [
            MOVE,
            (&[Action::ACCEPT], "Go on"),
            (&[Action::RETRY], "Discard"),
        ];
        let is_leaving = ui.prompts_with_back(&prompts);
        resumed.unwrap_or(Transition::pop_if(is_leaving))
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        let (mut scene, music) = menu_backdrop(context);
        scene.inset = self.preview.inset(context).filter(|_| is_on_top);
        Some((scene, music))
    }

    fn handle_event(&mut self, event: &Event, _: &mut Context) {
        self.preview.handle_event(event);
    }
}
