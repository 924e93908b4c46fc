//! The ghost in a round that is raced, with the race's clock and split times. It only reads the round.

use std::sync::Arc;

use glam::Vec2;

use crate::game::{Mark, Round, RunSummary, Track, format_ticks};
use crate::scene::{Colour, Rect, Scene, TICKS_PER_SECOND, TextStyle, World, colour};
use crate::shell::context::Context;
use crate::shell::ui::Ui;

/// The race's clock and the last split time, under the games' own clocks. In canvas units.
const CLOCK: Rect = Rect::new(522.0, 66.0, 108.0, 28.0);
const SPLIT: Rect = Rect::new(522.0, 97.0, 108.0, 20.0);
/// How long a split time is shown.
const SPLIT_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// The player's race against one recorded run.
pub struct RaceView {
    /// The best run that is raced unasked. `None` if the player has chosen the run.
    automatic: Option<RunSummary>,
    /// `None` until the host has traced it.
    track: Option<Arc<Track>>,
    /// The run is the player's own best.
    is_own: bool,
    /// The most split points that the player has passed.
    splits_passed: u32,
    /// The last split: its name, the ticks by which the player was behind, and the ticks left to show it.
    split: Option<(String, i64, u32)>,
}

impl RaceView {
    /// The race in `round`: against the chosen run, or else against the player's best if that has the
    /// same map. `None` if there is neither.
    pub fn of(round: &Round, context: &Context) -> Option<Self> {
        let best = context.saved.best_runs.get(&round.level.score_key());
        let track = context.ghosts.rival.clone();
        let fits = |best: &&RunSummary| {
            round.level.game().has_ghosts
                && !round.is_practice()
                && (best.seed == round.seed() || !round.level.setup.is_generated())
        };
        let automatic = best.filter(|best| track.is_none() && fits(best)).cloned();
        let is_best = |it: &Arc<Track>| {
            best.is_some_and(|best| (Some(best.mark), best.seed) == (it.mark, it.seed))
        };
        (track.is_some() || automatic.is_some()).then(|| Self {
            automatic,
            is_own: track.as_ref().is_none_or(is_best),
            track,
            splits_passed: round.splits_passed(),
            split: None,
        })
    }

    /// Whether the player wants it shown. The setting hides only a ghost that was not asked for.
    fn is_shown(&self, context: &Context) -> bool {
        self.automatic.is_none() || context.saved.settings.ghost
    }

    /// Notes any split point that the round has just passed, and draws the clock.
    pub fn tick(&mut self, round: &Round, ui: &mut Ui, context: &mut Context) {
        let passed = round.splits_passed();
        let is_at_split = passed > self.splits_passed;
        self.splits_passed = self.splits_passed.max(passed);
        if !self.is_shown(context) {
            return;
        }
        if let (None, Some(summary)) = (&self.track, &self.automatic) {
            self.track = context.best_track(summary);
        }
        let Some(track) = &self.track else {
            return;
        };
        if let Some(behind) = self.ticks_behind_at_finish(round) {
            self.split = Some(("Finish".into(), behind, SPLIT_TICKS));
        } else if is_at_split && let Some(&theirs) = track.splits.get(passed as usize - 1) {
            let behind = round.ticks() as i64 - theirs as i64;
            self.split = Some((format!("Split {passed}"), behind, SPLIT_TICKS));
            ui.sound("menu/split");
        }
        let name = match (self.is_own, track.assists.is_none()) {
            (true, _) => "Best",
            (false, true) => "Rival",
            (false, false) => "Assisted",
        };
        let theirs = track.mark.map_or("-".into(), Mark::label);
        let lines = [
            ("Time", format_ticks(round.ticks()), colour::WHITE),
            (name, theirs, colour::SKY),
        ];
        ui.plate(CLOCK);
        let rows = CLOCK.grown(Vec2::new(-6.0, -2.0)).rows(12.0);
        for (row, (label, value, tint)) in rows.zip(lines) {
            draw_line(ui, row, label, &value, TextStyle::SMALL.coloured(tint));
        }
        self.split.take_if(|(.., ticks_left)| *ticks_left == 0);
        if let Some((name, behind, ticks_left)) = &mut self.split {
            *ticks_left -= 1;
            let sign = if *behind < 0 { '-' } else { '+' };
            let style = TextStyle::BOLD.coloured(tint_of(*behind));
            ui.plate(SPLIT);
            let gap = format!("{sign}{}", format_gap(behind.unsigned_abs()));
            draw_line(ui, SPLIT.grown(Vec2::X * -6.0), name, &gap, style);
        }
    }

    /// Adds the ghost to the round's scene. It moves between ticks only while `is_running`.
    pub fn draw(&self, round: &Round, is_running: bool, scene: &mut Scene, context: &mut Context) {
        if !self.is_shown(context) {
            return;
        }
        let stage = round.racer().map(|own| own.stage);
        let mut ghost = self
            .track
            .as_ref()
            .and_then(|track| track.at(round.ticks()));
        ghost.take_if(|ghost| Some(ghost.present.stage) != stage || round.is_over());
        if let Some(ghost) = &mut ghost {
            if !is_running {
                ghost.stop();
            }
            round.draw_ghost(*ghost, scene);
        }
        if let World::FirstPerson(world) = &mut scene.world
            && let Some(billboard) = context.ghost_billboard()
        {
            billboard.draw(world, ghost);
        }
    }

    /// A line for the results that compares the two runs, and its colour. `None` for a ghost that was not
    /// asked for in a level with medals, whose results name the best anyway.
    pub fn result(&self, round: &Round, has_medals: bool) -> Option<(String, Colour)> {
        if has_medals && self.automatic.is_some() {
            return None;
        }
        let whom = if self.is_own {
            "your best"
        } else {
            "your rival"
        };
        let (behind, gap) = match (round.mark()?, self.track.as_ref()?.mark?) {
            (Mark::Points(own), Mark::Points(theirs)) => {
                let behind = i64::from(theirs) - i64::from(own);
                (behind, format!("{} points", behind.abs()))
            }
            _ => {
                let behind = self.ticks_behind_at_finish(round)?;
                (behind, format!("{} s", format_gap(behind.unsigned_abs())))
            }
        };
        let text = match behind {
            ..0 => format!("{gap} ahead of {whom}"),
            0 => format!("Level with {whom}"),
            1.. => format!("{gap} behind {whom}"),
        };
        Some((text, tint_of(behind)))
    }

    /// `None` unless both runs have won.
    fn ticks_behind_at_finish(&self, round: &Round) -> Option<i64> {
        match (round.mark()?, self.track.as_ref()?.mark?) {
            (Mark::Ticks(own), Mark::Ticks(theirs)) => Some(i64::from(own) - i64::from(theirs)),
            _ => None,
        }
    }
}

/// Formats a difference in ticks as seconds with hundredths.
fn format_gap(ticks: u64) -> String {
    format!("{:.2}", ticks as f64 / f64::from(TICKS_PER_SECOND))
}

fn tint_of(behind: i64) -> Colour {
    if behind > 0 {
        colour::CORAL
    } else {
        colour::MINT
    }
}

fn draw_line(ui: &mut Ui, row: Rect, label: &str, value: &str, style: TextStyle) {
    ui.text(label, row.left(), TextStyle::SMALL);
    ui.text(value, row.right(), style.right_aligned());
}
