//! The level list's live preview: an inset in which the bot plays the level under the cursor.

use glam::Vec2;

use crate::game::{Action, Level, Round, Source};
use crate::scene::{Rect, TICKS_PER_SECOND, TextStyle, World, colour};
use crate::shell::Event;
use crate::shell::context::Context;
use crate::shell::ui::Ui;

/// A file is loaded only after the cursor has been on it for this many ticks, so that scrolling
/// past it costs nothing.
const DWELL_TICKS: u32 = TICKS_PER_SECOND / 6;
/// Ticks between attempts to load a level that has an error.
const RETRY_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Loads the level under the cursor, and runs the bot's round in it.
#[derive(Default)]
pub struct Preview {
    /// The level under the cursor.
    wanted: Option<Source>,
    /// Ticks for which the cursor has been on it.
    dwell_ticks: u32,
    /// The bot's round in the level that was loaded last, or its error. It stays until the next
    /// level arrives.
    shown: Option<Result<Round, String>>,
    /// The source of `shown`.
    shown_source: Option<Source>,
    /// The level that a set was last told to start at.
    start: Option<usize>,
}

impl Preview {
    /// Where the preview is drawn, in canvas units.
    pub const AREA: Rect = Rect::new(264.0, 54.0, 320.0, 180.0);

    /// Requests `source` when that is due, draws the frame or the error, and advances the round. A set
    /// is shown at its level number `start`, if that is given.
    pub fn tick(
        &mut self,
        source: &Source,
        start: Option<usize>,
        ui: &mut Ui,
        context: &mut Context,
    ) {
        if self.wanted.as_ref() != Some(source) {
            self.wanted = Some(source.clone());
            self.dwell_ticks = 0;
        }
        let wait = match source {
            Source::Builtin(..) | Source::Daily(..) => 0,
            Source::File(_) | Source::Shuffle(_) => DWELL_TICKS,
        };
        // A level with an error is loaded again and again, so that it appears once it is fixed.
        let is_due = matches!(self.shown, Some(Err(_))) && self.dwell_ticks % RETRY_TICKS == wait;
        if self.dwell_ticks == wait || is_due {
            context.preview(source);
        }
        self.dwell_ticks = self.dwell_ticks.saturating_add(1);

        let frame = Self::AREA.grown(Vec2::splat(4.0));
        let Some(Ok(round)) = &mut self.shown else {
            ui.panel(frame);
            if let Some(Err(cause)) = &self.shown {
                let style = TextStyle::SMALL.coloured(colour::CORAL);
                ui.paragraph(cause, Self::AREA.grown(Vec2::splat(-8.0)), style);
            }
            return;
        };
        ui.panel_layer().nine_slice_border("panel", frame);
        if self.shown_source == self.wanted && std::mem::replace(&mut self.start, start) != start {
            let level = round.level.starting_at(start.unwrap_or(1));
            *round = context.new_bot_round(level.unwrap_or(round.level.clone()));
        }
        if round.is_over() || round.has_left_first_level() {
            *round = context.new_bot_round(round.level.clone());
        }
        round.tick(round.bot_input(), &mut Vec::new());
    }

    /// Lets Left and Right step through the levels of the set that is shown.
    pub fn step_through_set(&mut self, ui: &mut Ui, context: &mut Context) {
        let step = ui.step(Action::LEFT, Action::RIGHT);
        if step != 0
            && let Some(Ok(round)) = &mut self.shown
            && let Some(set) = round.level.setup.level_set()
        {
            let index = (set.first as isize - 1 + step).rem_euclid(set.count as isize);
            if let Some(level) = round.level.starting_at(index as usize + 1) {
                *round = context.new_bot_round(level);
            }
            ui.sound("menu/move");
        }
    }

    pub fn handle_event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Previewed(source, level) if self.wanted.as_ref() == Some(source) => {
                self.shown_source = Some(source.clone());
                self.start = None;
                self.shown = Some(level.clone().map(|level| context.new_bot_round(level)));
            }
            Event::AssetsChanged(..) => self.wanted = None,
            _ => {}
        }
    }

    /// The level that is shown, if it was loaded from `source`.
    pub fn level(&self, source: &Source) -> Option<&Level> {
        let round = self.shown.as_ref()?.as_ref().ok()?;
        (self.shown_source.as_ref() == Some(source)).then_some(&round.level)
    }

    /// The round's world and the canvas area to draw it in, if a level has loaded.
    pub fn inset(&self, context: &Context) -> Option<(Rect, World)> {
        let round = self.shown.as_ref()?.as_ref().ok()?;
        Some((
            Self::AREA,
            round.scene(context.saved.settings.accessibility()).world,
        ))
    }
}
