//! The Maze, a first-person game: find keys and a crystal to bring the colours back to a grey
//! world, or roam through any `.cub` scene.
//!
//! This file implements [`Game`]. The rules are in `state`, and all that is only seen or heard is
//! in `view`. A level with the line `L 3` adds `painting` to the first and `paint_view` to the second.

mod bot;
mod bot_painting;
mod daily;
pub mod definition;
mod doors;
mod flight;
mod generate;
mod grading;
mod greyscale;
mod hud;
mod minimap;
mod paint_view;
mod painting;
mod plan;
mod secrets;
mod solver;
mod state;
mod tuning;
mod view;

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use super::{
    Accessibility, Action, Digest, Game, Input, Level, Outcome, Racer, Snapshot, SnapshotError,
    Status, Switch,
};
use crate::art::SpriteLibrary;
use crate::level::{CubLevel, Item, MazeStyle};
use crate::scene::{
    AudioCommand, Interpolated, PlayState, Pose, Scene, SpriteScene, TICKS_PER_SECOND, World,
};
use bot::Route;
pub use generate::generate;
use plan::Plan;
use state::{Event, State};
use tuning::Tuning;
use view::View;

/// The wait before the results: time for the colour to reach the horizon, and for the celebration
/// after that.
const FINALE_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// The tune of a painted level, with one more layer for each key.
const PAINT_MUSIC: [&str; 4] = ["maze-paint", "maze-paint+1", "maze-paint+2", "maze-paint+3"];

/// One round of the Maze.
pub struct Maze {
    state: State,
    view: View,
    /// The bot's route. It is found on first use, and again after each key is picked up.
    route: RefCell<Option<Route>>,
    /// Debug colours reveal the secret doors, so such a round has its own high-score table.
    has_used_debug_colours: bool,
}

impl Maze {
    /// Starts a round. `seed` only sets the phase of the sprites' animations.
    pub fn new(
        level: &Arc<CubLevel>,
        tuning: Tuning,
        is_peaceful: bool,
        seed: u64,
        art: &Arc<SpriteLibrary>,
    ) -> Self {
        let state = State::new(level, tuning, is_peaceful);
        Self {
            view: View::new(&state, seed, art),
            state,
            route: RefCell::default(),
            has_used_debug_colours: false,
        }
    }
}

impl Game for Maze {
    fn tick(&mut self, input: Input, cues: &mut Vec<AudioCommand>) {
        for event in self.state.tick(input) {
            if let Event::PickedUp(_, Item::Key(_)) = event {
                self.route.take();
            }
            self.view.handle_event(&self.state, event, cues);
        }
        if let Some(switch) = input.switch {
            self.has_used_debug_colours |= switch == Switch::DebugColours;
            self.view.toggle(&self.state, switch, cues);
        }
        self.view.tick(&self.state);
    }

    fn tick_cosmetic(&mut self, cues: &mut Vec<AudioCommand>) {
        for event in self.state.rest() {
            self.view.handle_event(&self.state, event, cues);
        }
        self.view.tick(&self.state);
    }

    fn reload_assets(&mut self, level: &Level, art: &Arc<SpriteLibrary>) {
        if let Some(level) = level.setup.cub_level() {
            self.state.switch_level(level.clone());
        }
        self.view.reload_assets(&self.state, art);
    }

    fn place_player(&mut self, pose: Pose) {
        self.state.place_player(pose);
    }

    fn pose(&self) -> Option<Pose> {
        Some(self.state.walker.pose.present)
    }

    fn copy_player_from(&mut self, old: &dyn Any) {
        if let Some(old) = old.downcast_ref::<Self>() {
            self.state.copy_player_from(&old.state);
            self.view.shows_map = old.view.shows_map && self.state.has(Item::Map);
        }
    }

    fn save(&self, snapshot: &mut Snapshot) {
        self.state.save(snapshot);
        if let Some(paint) = &self.view.paint {
            snapshot.put("explored", &paint.explored);
            snapshot.put("tips", &paint.tips);
        }
        snapshot.put("sight", &self.view.vision);
        snapshot.put("shows_map", &self.view.shows_map);
        snapshot.put("has_used_debug_colours", &self.has_used_debug_colours);
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.state.restore(snapshot)?;
        if let Some(paint) = &mut self.view.paint {
            (paint.explored, paint.tips) = (snapshot.get("explored")?, snapshot.get("tips")?);
        }
        self.view.vision = snapshot.get("sight")?;
        self.view.shows_map = snapshot.get("shows_map")?;
        self.has_used_debug_colours = snapshot.get("has_used_debug_colours")?;
        self.view.sync_after_restore(&self.state);
        Ok(())
    }

    fn has_used_debug_aid(&self) -> bool {
        self.has_used_debug_colours
    }

    fn scene(&self, accessibility: Accessibility) -> Scene {
        let mut hud = SpriteScene::new(&self.view.art);
        let text_hud = hud::draw(&mut hud, &self.state, &self.view, accessibility);
        let scene = grading::scene(&self.state, &self.view, accessibility);
        Scene {
            text_hud,
            play: PlayState {
                health: self.state.hearts as f32 / state::MAX_HEARTS as f32,
                since_hit: self.view.clock.since(self.view.hurt_at),
                ..PlayState::default()
            },
            ..Scene::new(World::FirstPerson(scene), hud)
        }
    }

    fn status(&self) -> Status {
        let (outcome, verdict) = match (self.state.is_won, self.state.level.style) {
            (true, Some(MazeStyle::Plain)) => (Outcome::Won, "You found the crystal"),
            (true, _) => (Outcome::Won, "The colours are back"),
            (false, _) => (Outcome::Unfinished, ""),
        };
        Status {
            outcome,
            score: self.state.score(),
            verdict,
        }
    }

    fn racer(&self) -> Option<Racer> {
        self.pose().map(Racer::at)
    }

    fn splits_passed(&self) -> u32 {
        self.state.key_count() as u32
    }

    fn draw_ghost(&self, ghost: Interpolated<Racer>, scene: &mut Scene) {
        if self.view.shows_map && !self.state.is_won {
            let minimap = minimap::around_player(&self.state);
            minimap.draw_ghost(scene, hud::CONTENT_LAYER, ghost.present.position);
        }
    }

    fn results_summary(&self) -> String {
        hud::results_summary(&self.state)
    }

    fn finale_ticks(&self) -> u32 {
        FINALE_TICKS
    }

    fn hints(&self) -> Vec<(Action, &'static str)> {
        let action = self.view.hinted_switch().map(definition::action_of);
        Vec::from_iter(action.map(|action| (action, action.label)))
    }

    fn music(&self) -> &'static str {
        match self.view.seconds_since_win() {
            Some(grading::SWEEP_SECONDS..) => "maze-party",
            None if self.state.is_ghost() => "maze-afterlife",
            None if self.state.fighting_king().is_some() => "maze-king",
            _ if self.state.painting.is_some() => PAINT_MUSIC[self.state.key_count()],
            _ => "maze",
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.state.digest(digest);
    }

    fn bot_input(&self) -> Input {
        bot::input(&self.state, &mut self.route.borrow_mut())
    }

    #[cfg(test)]
    fn medal_input(&self, style: u32) -> Input {
        bot::racing_input(&self.state, &mut self.route.borrow_mut(), style)
    }
}

#[cfg(test)]
mod tests;
