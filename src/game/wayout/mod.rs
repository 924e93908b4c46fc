//! Wayout, a first-person game: find a maze's exit before the clock runs out.
//!
//! This file implements [`Game`]. The rules are in `state`, and all that is only seen or heard is
//! in `view`.

mod blackout;
mod bot;
mod daily;
pub mod definition;
mod fire;
mod flames;
mod flood;
mod generate;
mod hud;
mod kit;
mod minimap;
mod overlay;
mod scenery;
mod setup;
mod solver;
mod sounds;
mod splits;
mod stamina;
mod state;
mod terraces;
mod tuning;
mod view;
mod world;

use std::any::Any;
use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use super::{
    Accessibility, Action, Digest, Game, Input, Level, Outcome, Racer, Snapshot, SnapshotError,
    Status, TICK, first_person,
};
use crate::art::SpriteLibrary;
use crate::scene::{AudioCommand, Interpolated, PlayState, Pose, Scene, SpriteScene, World};
use setup::Setup;
use splits::Splits;
use state::State;
use view::View;

/// A player who has not sprinted is shown the control while in this many cells of the trail.
const SPRINT_HINT_CELLS: Range<usize> = 4..16;

/// One round of Wayout.
pub struct Wayout {
    state: State,
    view: View,
    /// The bot's way to the exit, which is planned on first use.
    bot_plan: RefCell<Option<bot::Plan>>,
    splits: Splits,
}

impl Wayout {
    /// Starts a round. `seed` decides the mazes of the endless mode.
    pub fn new(setup: &Setup, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        let state = State::new(setup, seed);
        Self {
            view: View::new(setup, &state, art),
            state,
            bot_plan: RefCell::default(),
            splits: Splits::default(),
        }
    }
}

impl Game for Wayout {
    fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>) {
        let events = self.state.tick(input);
        self.view.handle_events(&self.state, events, cues);
    }

    fn tick_cosmetic(&mut self, _: &mut Vec<AudioCommand>) {
        self.state.walker.rest();
        self.view.tick(&self.state);
    }

    fn reload_assets(&mut self, level: &Level, art: &Arc<SpriteLibrary>) {
        self.view.art = art.clone();
        if let Some(setup) = level.setup.downcast::<Setup>() {
            self.view.set_visuals(setup.visuals.clone(), &self.state);
        }
    }

    fn place_player(&mut self, pose: Pose) {
        self.state.place_player(pose);
        self.view.look_round(&self.state);
    }

    fn pose(&self) -> Option<Pose> {
        Some(self.state.walker.pose.present)
    }

    fn copy_player_from(&mut self, old: &dyn Any) {
        if let Some(Self { state: old, .. }) = old.downcast_ref() {
            self.state.copy_player_from(old);
        }
    }

    fn save(&self, snapshot: &mut Snapshot) {
        self.state.save_fields(snapshot);
        self.view.save(snapshot);
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.state.restore_fields(snapshot)?;
        self.state.regenerate_course();
        self.view.restore(snapshot, &self.state)
    }

    fn scene(&self, accessibility: Accessibility) -> Scene {
        let mut hud = SpriteScene::new(&self.view.art);
        let text_hud = hud::draw(&mut hud, &self.state, &self.view, accessibility);
        Scene {
            text_hud,
            play: PlayState {
                seconds_left: self.state.ticks_left as f32 * TICK,
                since_hit: self.view.clock.since(self.view.hurt_at),
                ..PlayState::default()
            },
            ..Scene::new(
                World::FirstPerson(self.view.scene(&self.state, accessibility)),
                hud,
            )
        }
    }

    fn status(&self) -> Status {
        let State { outcome, score, .. } = self.state;
        let hazards = self.state.course.rules.hazards;
        let verdict = match outcome {
            Outcome::Unfinished => "",
            Outcome::Won => "You found the way out",
            Outcome::Lost if hazards.flood => "The water got you",
            Outcome::Lost if hazards.fire => "The fire caught you",
            Outcome::Lost if hazards.dark => "The dark took you",
            Outcome::Lost => "Out of time",
        };
        Status {
            outcome,
            score,
            verdict,
        }
    }

    fn racer(&self) -> Option<Racer> {
        Some(Racer {
            stage: (self.state.endless).map_or(0, |_| self.state.exits_found),
            ..Racer::at(self.pose()?)
        })
    }

    fn splits_passed(&self) -> u32 {
        self.splits.passed(&self.state)
    }

    fn draw_ghost(&self, ghost: Interpolated<Racer>, scene: &mut Scene) {
        let minimap = minimap::around_player(&self.state);
        minimap.draw_ghost(scene, hud::CONTENT_LAYER, ghost.present.position);
    }

    fn results_summary(&self) -> String {
        let [per_exit, per_second] = self.state.tuning.points;
        let left = self.state.seconds_left();
        let bonuses = match self.state.course.bonuses.len() {
            0 => String::new(),
            all => format!("     Hourglasses {} of {all}", self.state.taken.len()),
        };
        match self.state.outcome {
            Outcome::Won => {
                format!("Exit {per_exit}     {left} seconds left, at {per_second} each{bonuses}")
            }
            _ if self.state.endless.is_some() => {
                format!("Mazes escaped: {}", self.state.exits_found)
            }
            _ => String::new(),
        }
    }

    fn hints(&self) -> Vec<(Action, &'static str)> {
        let is_due =
            SPRINT_HINT_CELLS.contains(&self.view.trail.len()) && self.state.exits_found == 0;
        let is_new = self.state.course.rules.sprint_seconds > 0 && !self.view.has_sprinted;
        Vec::from_iter((is_due && is_new).then_some((first_person::RUN, first_person::RUN.label)))
    }

    fn music(&self) -> &'static str {
        if self.state.is_time_short() && self.state.outcome == Outcome::Unfinished {
            "wayout-hurry"
        } else {
            "wayout"
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.state.digest(digest);
    }

    fn bot_input(&self) -> Input {
        bot::steer(
            &self.state,
            self.state.course.exit,
            &mut self.bot_plan.borrow_mut(),
        )
    }

    #[cfg(test)]
    fn medal_input(&self, style: u32) -> Input {
        bot::racing_input(&self.state, &mut self.bot_plan.borrow_mut(), style)
    }
}

#[cfg(test)]
mod tests;
