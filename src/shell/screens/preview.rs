//! A window in a menu, in which the bot plays the level under the cursor.

use glam::Vec2;

use crate::game::{Level, Round, Source};
use crate::scene::{Rect, Style, TICKS_PER_SECOND, World, colour};
use crate::shell::Event;
use crate::shell::arcade::Arcade;
use crate::shell::ui::Ui;
use crate::store::Action;

/// A file is read only once the cursor has rested on it, so that scrolling past is free.
const DWELL_TICKS: u32 = TICKS_PER_SECOND / 6;
const RETRY_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Preview {
    wanted: Option<Source>,
    dwelt: u32,
    /// The last to have been read, which stays until the next has.
    shown: Option<Result<Round, String>>,
}

impl Preview {
    pub const AREA: Rect = Rect::new(264.0, 54.0, 320.0, 180.0);

    pub fn tick(&mut self, source: &Source, ui: &mut Ui, arcade: &mut Arcade) {
        if self.wanted.as_ref() != Some(source) {
            (self.wanted, self.dwelt) = (Some(source.clone()), 0);
        }
        let wait = if let Source::File(_) = source {
            DWELL_TICKS
        } else {
            0
        };
        // One that is broken is read again and again, so that it shows once it has been mended.
        let is_due = matches!(self.shown, Some(Err(_))) && self.dwelt % RETRY_TICKS == wait;
        if self.dwelt == wait || is_due {
            arcade.preview(source);
        }
        self.dwelt = self.dwelt.saturating_add(1);

        let frame = Self::AREA.grown(Vec2::splat(4.0));
        let Some(Ok(round)) = &mut self.shown else {
            ui.panel(frame);
            if let Some(Err(cause)) = &self.shown {
                let style = Style::SMALL.coloured(colour::CORAL);
                ui.paragraph(cause, Self::AREA.grown(Vec2::splat(-8.0)), style);
            }
            return;
        };
        ui.panels().border("panel", frame);
        if round.is_over() || round.has_moved_on() {
            *round = arcade.exhibition(round.level.clone());
        }
        round.tick(round.bot_input(), &mut Vec::new());
    }

    /// Lets the player go through the levels of the set that is shown.
    pub fn leaf(&mut self, ui: &mut Ui, arcade: &mut Arcade) {
        let step = ui.step(Action::Left, Action::Right);
        if let Some(Ok(round)) = self.shown.as_mut().filter(|_| step != 0)
            && let Some(setup) = round.level.breaker()
        {
            let place = (setup.first as isize - 1 + step).rem_euclid(setup.boards.len() as isize);
            if let Some(level) = round.level.starting_at(place as usize + 1) {
                *round = arcade.exhibition(level);
            }
            ui.sound("menu/move");
        }
    }

    pub fn hear(&mut self, event: &Event, arcade: &mut Arcade) {
        match event {
            Event::Previewed(source, level) if self.wanted.as_ref() == Some(source) => {
                self.shown = Some(level.clone().map(|level| arcade.exhibition(level)));
            }
            Event::Restyled(..) => self.wanted = None,
            _ => {}
        }
    }

    /// The level, once it has been read.
    pub fn level(&self) -> Option<&Level> {
        Some(&self.shown.as_ref()?.as_ref().ok()?.level)
    }

    pub fn inset(&self, arcade: &Arcade) -> Option<(Rect, World)> {
        let round = self.shown.as_ref()?.as_ref().ok()?;
        Some((
            Self::AREA,
            round.scene(arcade.saved.settings.comfort()).world,
        ))
    }
}
