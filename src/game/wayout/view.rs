//! Wayout's cosmetic state: the world as it is drawn, the camera's sway, particles, what the minimap
//! knows, and the sounds. It never affects the rules.
//!
//! In Wayout the player must find the exit of a first-person maze before a countdown ends. A course
//! is one such maze, and its hazards are the forms that the countdown takes in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{DVec2, Vec2};

use super::setup::{Setup, Visuals};
use super::sounds::{self, Sounds};
use super::state::{HURRY_TICKS, Harm, State, TickEvents};
use super::world::WorldView;
use crate::art::SpriteLibrary;
use crate::game::explored::Explored;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{
    Accessibility, Clock, Outcome, Random, Snapshot, SnapshotError, TICK, Timestamp,
};
use crate::scene::{AudioCommand, CANVAS, FirstPersonScene, TICKS_PER_SECOND, colour};

/// The length of the countdown's finale, in which the hazards close in.
pub const FINALE_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// The distance in cells from which the fire is felt.
const HEAT_DISTANCE: f64 = 12.0;
/// The degrees by which a sprint widens the view.
const SPRINT_WIDENING: f64 = 7.0;
/// The fraction of the way to a full sprint's look, or back, that is gone in one tick.
const SPRINT_EASING: f32 = 0.06;
/// The camera's shake in degrees: on landing, and at the first and the last rumble.
const LANDING_SHAKE: f32 = 0.5;
const RUMBLE_SHAKE: [f32; 2] = [0.7, 1.8];
/// How long the camera shakes at full strength after a rumble.
const RUMBLE_SHAKE_SECONDS: f32 = 0.35;
/// How far a swimmer bobs up and down, in cells, and how fast, in radians per second.
const BOB: [f32; 2] = [0.018, 3.4];
/// Ticks between two bubbles, or two sparks from the fire.
const PARTICLE_TICKS: u64 = 5;

/// The particles that the exit's diamond bursts into. They are drawn on the HUD, as all are.
const SHARDS: Burst = Burst {
    count: 70,
    speed: 420.0,
    base_velocity: Vec2::new(0.0, -90.0),
    gravity: 380.0,
    tint: colour::LEMON,
    ..Burst::single("shard", "tumble")
};
const BUBBLE: Burst = Burst {
    speed: 40.0,
    base_velocity: Vec2::new(0.0, -260.0),
    ..Burst::single("bubble", "rise")
};
const EMBER: Burst = Burst {
    tint: colour::AMBER,
    base_velocity: Vec2::new(0.0, -330.0),
    drag: 1.0,
    ..Burst::sparks(1, 120.0)
};

/// All state of a round that is only seen or heard.
pub struct View {
    pub particles: Particles,
    pub art: Arc<SpriteLibrary>,
    pub clock: Clock,
    pub sounds: Sounds,
    /// The level's number, for the HUD, if it has one.
    pub level_number: Option<u32>,
    /// The cells of this maze that the player has been in.
    pub trail: BTreeSet<[i32; 2]>,
    /// The cells of this maze that the player has seen, if the minimap shows only those.
    pub explored: Explored,
    /// When an exit was last found, or the time ran out.
    pub ended_at: Option<Timestamp>,
    /// When an hourglass was last taken.
    pub bonus_at: Option<Timestamp>,
    /// From 0 at a run to 1 at a full sprint.
    pub sprint: f32,
    /// From 0 to 1: how far the tint of harm has faded in. Harm that comes and goes must not flash.
    pub hurt: f32,
    pub hurt_at: Option<Timestamp>,
    /// What last hurt the player.
    pub harm: Option<Harm>,
    /// Whether the player has sprinted in this round.
    pub has_sprinted: bool,
    shake: Shake,
    random: Random,
    visuals: Visuals,
    world: WorldView,
}

impl View {
    pub fn new(setup: &Setup, state: &State, art: &Arc<SpriteLibrary>) -> Self {
        let mut view = Self {
            particles: Particles::new(0),
            art: art.clone(),
            clock: Clock::default(),
            sounds: Sounds::default(),
            level_number: setup.number,
            trail: BTreeSet::new(),
            explored: Explored::default(),
            ended_at: None,
            bonus_at: None,
            sprint: 0.0,
            hurt: 0.0,
            hurt_at: None,
            harm: None,
            has_sprinted: false,
            shake: Shake::STILL,
            random: Random::new(0),
            visuals: setup.visuals.clone(),
            world: WorldView::new(&setup.visuals, state),
        };
        view.world.refresh(state, true);
        view.look_round(state);
        view
    }

    /// Shows the same maze with other pictures.
    pub fn set_visuals(&mut self, visuals: Visuals, state: &State) {
        let passed = std::mem::take(&mut self.world.blackout.passed);
        self.visuals = visuals;
        self.world = WorldView::new(&self.visuals, state);
        self.world.blackout.passed = passed;
        self.world.refresh(state, true);
    }

    /// Writes what cannot be told from the rules' state.
    pub fn save(&self, snapshot: &mut Snapshot) {
        snapshot.put("trail", &self.trail);
        snapshot.put("explored", &self.explored);
        snapshot.put("passed_lamps", &self.world.blackout.passed);
        snapshot.put("has_sprinted", &self.has_sprinted);
    }

    /// Reads what [`Self::save`] wrote. `state` has been restored already.
    pub fn restore(&mut self, snapshot: &Snapshot, state: &State) -> Result<(), SnapshotError> {
        if state.exits_found > 0 {
            self.world = WorldView::new(&self.visuals, state);
        }
        self.trail = snapshot.get("trail")?;
        self.explored = snapshot.get("explored")?;
        self.world.blackout.passed = snapshot.get("passed_lamps")?;
        self.has_sprinted = snapshot.get("has_sprinted")?;
        self.world.refresh(state, true);
        Ok(())
    }

    /// Describes the 3D view to draw now.
    pub fn scene(&self, state: &State, accessibility: Accessibility) -> FirstPersonScene {
        let (mut eye, shake) = (state.walker.pose, self.shake.offset(accessibility));
        let sway = f32::from(accessibility.dizziness);
        let swimming = (state.water_depth() / state.tuning.flood.float_depth).clamp(0.0, 1.0);
        let bob = sway * swimming * BOB[0] * libm::sinf(self.clock.seconds() * BOB[1]);
        for (pose, shake) in [
            (&mut eye.previous, shake.previous),
            (&mut eye.present, shake.present),
        ] {
            pose.heading += f64::from(shake.x);
            pose.add_pitch(shake.y.into());
            pose.elevation += f64::from(bob);
        }
        let widening = SPRINT_WIDENING * f64::from(sway * self.sprint);
        let burning = self.hurt * f32::from(self.harm == Some(Harm::Burning));
        FirstPersonScene {
            flicker: accessibility.flashes,
            ..self
                .world
                .scene(state, eye, (widening, burning), self.clock.ticks())
        }
    }

    /// Advances the clock and the effects by one tick.
    pub fn tick(&mut self, state: &State) {
        self.clock.tick();
        self.particles.tick(&self.art);
        self.shake.tick();
        let is_playing = state.outcome == Outcome::Unfinished;
        let goal = f32::from(state.stamina.is_sprinting && is_playing);
        self.sprint += (goal - self.sprint) * SPRINT_EASING;
        if (goal - self.sprint).abs() < 0.01 {
            self.sprint = goal;
        }
        let harm = match state.outcome {
            Outcome::Unfinished => state.harm(),
            Outcome::Lost => heat(state).map(|_| Harm::Burning),
            Outcome::Won => None,
        };
        self.harm = harm.or(self.harm);
        self.hurt_at = harm.map(|_| self.clock.now()).or(self.hurt_at);
        self.hurt = (self.hurt
            + if harm.is_some() {
                5.0 * TICK
            } else {
                -2.0 * TICK
            })
        .clamp(0.0, 1.0);
        if self.clock.is_every_nth_tick(PARTICLE_TICKS) && state.outcome != Outcome::Won {
            self.spawn_hazard_particle(state);
        }
    }

    /// Advances by one tick, and responds to that tick's events with sounds and effects.
    pub fn handle_events(
        &mut self,
        state: &State,
        events: TickEvents,
        cues: &mut Vec<AudioCommand>,
    ) {
        self.tick(state);
        if events.has_escaped || state.outcome == Outcome::Lost {
            return self.end_maze(state, events.has_escaped, cues);
        }
        self.trail.insert(state.walker.pose.present.cell().into());
        self.has_sprinted |= state.stamina.is_sprinting;
        if self.clock.is_every_nth_tick(Explored::LOOK_TICKS) {
            self.look_round(state);
        }
        if events.bonus.is_some() {
            self.bonus_at = Some(self.clock.now());
            self.world.blackout.passed.clear();
            for burst in [Burst::RING, Burst::sparks(24, 520.0)] {
                self.particles.spawn_burst(burst, CANVAS / 2.0);
            }
        }
        if events.has_landed {
            self.shake.trigger(LANDING_SHAKE);
        }
        if self.clock.since(self.sounds.rumble_at) < RUMBLE_SHAKE_SECONDS {
            let [first, last] = RUMBLE_SHAKE;
            self.shake.sustain(first + (last - first) * finale(state));
        }
        if let Some(position) = self.world.refresh(state, events.bonus.is_some()) {
            sounds::push_lamp_out(state, position, cues);
        }
        (self.sounds).tick(
            (state, events),
            self.world.to_exit.as_ref(),
            self.clock,
            cues,
        );
    }

    /// Responds to an exit or to the end of the time. In the endless mode it shows the next maze.
    fn end_maze(&mut self, state: &State, has_escaped: bool, cues: &mut Vec<AudioCommand>) {
        self.ended_at = Some(self.clock.now());
        cues.push(AudioCommand::sound(if has_escaped {
            "wayout/exit"
        } else {
            "wayout/time-up"
        }));
        if has_escaped {
            for burst in [SHARDS, Burst::sparks(60, 700.0), Burst::sparks(30, 300.0)] {
                self.particles.spawn_burst(burst, CANVAS / 2.0);
            }
        }
        if state.outcome == Outcome::Unfinished {
            self.trail.clear();
            self.explored = Explored::default();
            self.world = WorldView::new(&self.visuals, state);
        }
        self.world.refresh(state, true);
    }

    /// Adds what the player sees now to the minimap.
    pub fn look_round(&mut self, state: &State) {
        let course = &state.course;
        if course.rules.hides_map {
            let scene = self.world.scene(state, state.walker.pose, (0.0, 0.0), 0);
            let range = scene.fog().distance.into();
            self.explored
                .look(&scene.map, state.walker.pose.present, range, |_| false);
        }
    }

    /// Lets a bubble rise past a drowning player, or a spark past one whom the fire is near.
    fn spawn_hazard_particle(&mut self, state: &State) {
        let is_lost_to_flood = state.outcome == Outcome::Lost && state.course.rules.hazards.flood;
        let nearness = heat(state).map_or(0.0, |(nearness, _)| nearness);
        let burst = if state.harm() == Some(Harm::Drowning) || is_lost_to_flood {
            BUBBLE
        } else if self.random.next_f32() < nearness {
            EMBER
        } else {
            return;
        };
        let at = CANVAS * Vec2::new(self.random.next_f32(), self.random.between(0.7, 1.0));
        self.particles.spawn_burst(burst, at);
    }
}

/// Returns a level that rises from 0 to 1 during the last [`HURRY_TICKS`] of the countdown, and is
/// 0 before them.
pub fn tension(state: &State) -> f32 {
    (1.0 - state.ticks_left as f32 / HURRY_TICKS as f32).max(0.0)
}

/// Like [`tension`], for the hazards' last [`FINALE_TICKS`].
pub fn finale(state: &State) -> f32 {
    (1.0 - state.hazard_ticks as f32 / FINALE_TICKS as f32).max(0.0)
}

/// How near the nearest flame is, from 0 when it is far to 1, and its position. `None` if nothing
/// burns.
pub fn heat(state: &State) -> Option<(f32, DVec2)> {
    let eye = state.walker.pose.present.position;
    let flames = state.fire.flames(&state.tuning.fire);
    let nearness = |position: DVec2| (1.0 - position.distance(eye) / HEAT_DISTANCE).max(0.0) as f32;
    (flames.map(|flame| (nearness(flame.position), flame.position)))
        .max_by(|a, b| a.0.total_cmp(&b.0))
}
