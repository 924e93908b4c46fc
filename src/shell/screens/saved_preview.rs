//! Shows the saved round under a menu's cursor, and resumes it when it is chosen.

use glam::Vec2;

use super::Transition;
use super::preview::Preview;
use super::select::{DETAILS, draw_facts};
use crate::game::{RoundSummary, format_clock};
use crate::scene::{Rect, TICKS_PER_SECOND, TextStyle, World, colour};
use crate::shell::context::Context;
use crate::shell::ui::Ui;
use crate::shell::{Event, ResumedRound};

/// A round is read once the cursor has rested on it for this many ticks, or it is chosen.
const DWELL_TICKS: u32 = TICKS_PER_SECOND / 10;

/// Loads and draws one saved round.
#[derive(Default)]
pub struct SavedPreview {
    /// The id of the round under the cursor.
    id: Option<u32>,
    dwell_ticks: u32,
    /// The number of the request for the round, once it has been made.
    request: Option<u64>,
    /// The player has chosen the round, which resumes as soon as it has been read.
    is_chosen: bool,
    loaded: Option<Result<Box<ResumedRound>, String>>,
}

impl SavedPreview {
    /// Draws the round's frame and details. Returns the transition into it once it is chosen and
    /// loaded.
    pub fn tick(
        &mut self,
        summary: &RoundSummary,
        is_chosen: bool,
        ui: &mut Ui,
        context: &mut Context,
    ) -> Option<Transition> {
        // Another screen's request may have read a newer save of the round.
        let is_replaced = self.request.is_some_and(|own| own != context.resume_number);
        if self.id != Some(summary.id) || is_replaced {
            *self = Self::default();
            self.id = Some(summary.id);
        }
        self.is_chosen |= is_chosen;
        self.dwell_ticks = self.dwell_ticks.saturating_add(1);
        if self.loaded.is_none() && (self.is_chosen || self.dwell_ticks > DWELL_TICKS) {
            self.load(summary, context);
        }
        self.draw(summary, ui);
        match self
            .loaded
            .take_if(|loaded| self.is_chosen && loaded.is_ok())
        {
            Some(Ok(resumed)) => Some(Transition::Resume(resumed)),
            _ => None,
        }
    }

    /// Reads the round again when a mod has changed the pictures.
    pub fn handle_event(&mut self, event: &Event) {
        if let Event::AssetsChanged(..) = event {
            self.request = None;
            self.loaded = None;
        }
    }

    /// The round's world and the canvas area to draw it in, once it is loaded.
    pub fn inset(&self, context: &Context) -> Option<(Rect, World)> {
        let resumed = self.loaded.as_ref()?.as_ref().ok()?;
        let scene = resumed.round.scene(context.saved.settings.accessibility());
        Some((Preview::AREA, scene.world))
    }

    /// Requests the round, or takes the answer if it has come.
    fn load(&mut self, summary: &RoundSummary, context: &mut Context) {
        if let Some(refusal) = context.why_unplayable(summary.game) {
            self.loaded = Some(Err(refusal));
        } else if self.request.is_some() {
            self.loaded = context.resumed.take();
        } else {
            self.request = Some(context.request_resume(summary));
        }
    }

    fn draw(&self, summary: &RoundSummary, ui: &mut Ui) {
        let frame = Preview::AREA.grown(Vec2::splat(4.0));
        match &self.loaded {
            Some(Ok(_)) => ui.panel_layer().nine_slice_border("panel", frame),
            Some(Err(cause)) => {
                ui.panel(frame);
                let style = TextStyle::SMALL.coloured(colour::CORAL);
                ui.paragraph(cause, Preview::AREA.grown(Vec2::splat(-8.0)), style);
            }
            None => ui.panel(frame),
        }
        let seconds = summary.ticks / u64::from(TICKS_PER_SECOND);
        let mut facts = vec![
            ("Game".into(), summary.game.title.into()),
            ("Level".into(), summary.title.clone()),
            ("Time played".into(), format_clock(seconds as u32)),
        ];
        if summary.score > 0 {
            facts.push(("Score".into(), summary.score.to_string()));
        }
        ui.panel(DETAILS);
        draw_facts(ui, DETAILS.grown(-Vec2::new(12.0, 12.0)), facts);
    }
}
