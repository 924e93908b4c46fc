//! The Breaker's cosmetic state. It turns simulation events into particles, light, screen shake and
//! sound, and never changes the simulation.

mod bursts;
mod feedback;
mod lighting;

use std::collections::VecDeque;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::event::{Event, Refusal};
use super::field::Field;
use super::legend;
use super::state::{Phase, State};
use crate::art::SpriteLibrary;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Clock, Random, TICK, Timestamp};
use crate::level::brk::{BrickKind, Effect};
use crate::scene::{AudioCommand, Colour, colour};
use bursts::*;
use feedback::Feedback;
use lighting::Lighting;

/// Pitch of each successive brick of a combo, in semitones.
const COMBO_PITCHES: [f32; 11] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0];
/// Length of a ball's trail, in ticks.
pub const TRAIL_TICKS: usize = 14;
/// Only this many balls leave a trail. More would hide the bricks.
const MAX_TRAILS: usize = 24;
/// Only this many events of one tick get particles, which bounds the cost of a chain of explosions.
const MAX_EVENTS_WITH_PARTICLES: usize = 16;
/// Delay from a boss's last hit to its explosion. It matches the length of the sound.
pub const BOSS_DEATH_SECONDS: f32 = 1.4;
/// Fraction of the gap to the bat's real width that its drawn width closes each tick.
const BAT_WIDTH_EASING: f32 = 0.2;
/// How long darkness takes to fall or to lift.
const DARKENING_SECONDS: f32 = 0.4;
/// Floating text over the bat goes to the next of this many lines, so that a run of capsules can be read.
const TEXT_LINES: u8 = 3;

/// A kind of event whose time is remembered, because an animation runs from it.
#[derive(Clone, Copy)]
pub enum Timer {
    LevelStarted,
    /// A ball has left or hit any bat.
    Served,
    /// The same for the first bat, and for the second.
    FirstBatHit,
    SecondBatHit,
    Fired,
    PestSpawned,
    ExitOpened,
    LifeLost,
    BossHit,
    BossDied,
    MultiplierRose,
    Refused,
}

impl Timer {
    pub const BAT_HITS: [Self; 2] = [Self::FirstBatHit, Self::SecondBatHit];
}

/// A past position of a ball.
pub struct TrailPoint {
    pub at: Vec2,
    /// Index of the ball's size.
    pub size: usize,
    /// In ticks.
    pub age: usize,
    pub is_spinning: bool,
}

/// Everything about a round that is only seen or heard.
pub struct View {
    pub art: Arc<SpriteLibrary>,
    pub particles: Particles,
    pub shake: Shake,
    pub lighting: Lighting,
    /// Newest first.
    pub trail: VecDeque<TrailPoint>,
    /// The bats' drawn width in texels, which eases towards their real width.
    pub bat_width: f32,
    /// From 0 to 1: how far a dark level is dark, and how far the darkness capsule has taken hold.
    pub gloom: f32,
    pub blackout: f32,
    /// The x coordinate of the hatch that the last pest came from.
    pub last_hatch_x: f32,
    /// Why the last way out was refused.
    pub refusal: Option<Refusal>,
    pub clock: Clock,
    /// When each [`Timer`] was last started.
    stamps: [Option<Timestamp>; Timer::Refused as usize + 1],
    next_text_line: u8,
    random: Random,
}

impl View {
    pub fn new(state: &State, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        let is_dark = state.board().is_dark;
        Self {
            art: art.clone(),
            particles: Particles::new(!seed),
            shake: Shake::STILL,
            lighting: Lighting::new(&state.field, is_dark),
            trail: VecDeque::new(),
            bat_width: state.field.bats[0].width,
            gloom: is_dark.into(),
            blackout: state.field.powers.has(Effect::Dark).into(),
            last_hatch_x: 0.0,
            refusal: None,
            clock: Clock::default(),
            stamps: [None; _],
            next_text_line: 0,
            random: Random::new(seed ^ 1),
        }
    }

    /// Forgets the last level, or the start of a round that has since been restored.
    pub fn begin_level(&mut self, state: &State) {
        let clock = self.clock;
        *self = Self::new(state, self.random.next_u64(), &self.art);
        self.clock = clock;
    }

    /// Returns the seconds since `timer` was started, or a very long time if it has not been.
    pub fn seconds_since(&self, timer: Timer) -> f32 {
        self.clock.since(self.stamps[timer as usize])
    }

    /// Returns whether `timer` has been started in this level.
    pub fn has_started(&self, timer: Timer) -> bool {
        self.stamps[timer as usize].is_some()
    }

    pub fn start_timer(&mut self, timer: Timer) {
        self.stamps[timer as usize] = Some(self.clock.now());
    }

    /// Starts the effects and sounds for the tick just simulated. Each sound is played once at most.
    pub fn handle_events(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        let mut played = Vec::new();
        // The last events are the rarer ones, so it is they that get the particles.
        for (&event, from_last) in state.events.iter().zip((0..state.events.len()).rev()) {
            let Feedback {
                sound,
                at,
                bursts,
                shake,
            } = Feedback::of(event, &state.field);
            self.note(event, state);
            if from_last < MAX_EVENTS_WITH_PARTICLES {
                self.spawn_special_particles(event, state);
                for &burst in bursts {
                    self.particles.spawn_burst(burst, at);
                }
            }
            self.shake.trigger(shake);
            if !sound.is_empty() && !played.contains(&sound) {
                played.push(sound);
                // Pan by the horizontal offset from the field's centre, which is at most a half.
                let offset = Vec2::X * (at.x / state.field.tuning.arena.size().x - 0.5);
                cues.push(AudioCommand::sound_at(
                    sound,
                    offset,
                    semitones(event, state),
                ));
            }
        }
    }

    /// Remembers what later frames need of an event.
    fn note(&mut self, event: Event, state: &State) {
        self.lighting.handle_event(event, &state.field);
        let timer = match event {
            Event::HitBat { bat, .. } | Event::Stuck { bat, .. } | Event::Served { bat } => {
                self.start_timer(Timer::Served);
                Timer::BAT_HITS[bat]
            }
            Event::PestSpawned(at) => {
                self.last_hatch_x = at.x;
                Timer::PestSpawned
            }
            Event::LevelStarted => {
                self.begin_level(state);
                Timer::LevelStarted
            }
            Event::Refused(refusal) => {
                self.refusal = Some(refusal);
                Timer::Refused
            }
            Event::Fired { .. } => Timer::Fired,
            Event::ExitOpened => Timer::ExitOpened,
            Event::LifeLost { .. } => Timer::LifeLost,
            Event::BossHit(_) => Timer::BossHit,
            Event::BossDied(_) => Timer::BossDied,
            Event::MultiplierRose(..) => Timer::MultiplierRose,
            _ => return,
        };
        self.start_timer(timer);
    }

    /// Spawns what the table of [`Feedback`] cannot: coloured shards, and floating text.
    fn spawn_special_particles(&mut self, event: Event, state: &State) {
        let field = &state.field;
        let mut text = |text: String, tint, at: Vec2| {
            let at = at.with_x(at.x.clamp(30.0, field.tuning.arena.size().x - 30.0));
            self.particles
                .spawn_text(text, tint, at.max(Vec2::splat(24.0)));
        };
        match event {
            Event::BrickCracked(cell, kind) => self.spawn_shards(field, cell, kind, 1),
            Event::BrickBroke(cell, kind) => {
                let is_last = state.events.contains(&Event::LevelCleared);
                self.spawn_shards(
                    field,
                    cell,
                    kind,
                    SHARDS.count * if is_last { 4 } else { 1 },
                );
                if is_last {
                    let at = field.bricks.cell_rect(cell).centre();
                    self.particles.spawn_burst(Burst::RING, at);
                    self.particles.spawn_burst(SPARK_SHOWER, at);
                }
            }
            Event::Teleported(from, _) => self.particles.spawn_burst(BLUE_SPARKS, from),
            Event::MultiplierRose(times, at) => text(format!("x{times}"), colour::LEMON, at),
            Event::PestKilled(at) => {
                text(format!("+{}", field.tuning.pest_points), colour::WHITE, at)
            }
            Event::SegmentBroke(at) => text(
                format!("+{}", field.tuning.wyrm.points[0]),
                colour::WHITE,
                at,
            ),
            Event::Removed(cell, cost) => {
                text(
                    format!("-{cost}"),
                    colour::CORAL,
                    field.bricks.cell_rect(cell).centre(),
                );
            }
            Event::CapsuleCaught { bat, kind } => {
                let kind = &field.capsule_table[kind].0;
                self.spawn_text_over_bat(field, bat, legend::label(kind), legend::tint(kind));
            }
            Event::ExtraLife => {
                self.spawn_text_over_bat(field, 0, "Extra life!".into(), colour::LEMON)
            }
            _ => {}
        }
    }

    /// Spawns `count` shards at each end of a brick.
    fn spawn_shards(&mut self, field: &Field, cell: IVec2, kind: BrickKind, count: u32) {
        let (area, tint) = (field.bricks.cell_rect(cell), shard_colour(kind));
        for end in [area.left(), area.right()] {
            (self.particles).spawn_burst(
                Burst {
                    tint,
                    count,
                    ..SHARDS
                },
                end.midpoint(area.centre()),
            );
        }
    }

    fn spawn_text_over_bat(&mut self, field: &Field, seat: usize, text: String, tint: Colour) {
        let arena = field.tuning.arena;
        let x = field.bats[seat].x().clamp(40.0, arena.size().x - 40.0);
        let y = arena.bat_top() - 18.0 - 12.0 * f32::from(self.next_text_line);
        self.next_text_line = (self.next_text_line + 1) % TEXT_LINES;
        self.particles.spawn_text(text, tint, Vec2::new(x, y));
    }

    /// Advances the trails, light, particles and shake. It also runs after the round has ended.
    pub fn tick(&mut self, state: &State) {
        let field = &state.field;
        let was_dying = self.seconds_since(Timer::BossDied) < BOSS_DEATH_SECONDS;
        self.clock.tick();
        self.bat_width += (field.bats[0].width - self.bat_width) * BAT_WIDTH_EASING;
        let is_on = !field.is_cleared() && !matches!(state.phase, Phase::Picking(_));
        let fade = |level: &mut f32, is_dark: bool| {
            let step = TICK / DARKENING_SECONDS;
            *level = (*level + if is_dark && is_on { step } else { -step }).clamp(0.0, 1.0);
        };
        fade(&mut self.gloom, state.board().is_dark);
        fade(&mut self.blackout, field.powers.has(Effect::Dark));
        self.lighting.tick(field);
        self.tick_trails(field);
        if let Some(firefly) = field
            .help
            .firefly
            .as_ref()
            .filter(|_| self.clock.is_every_nth_tick(4))
        {
            self.particles
                .spawn_burst(GLIMMER, firefly.position.present);
        }
        if was_dying && let Some(at) = field.boss_position() {
            self.animate_boss_death(at, field);
        }
        // The last brick's shards move at a quarter of their speed while the game stands still.
        let is_slow = matches!(state.phase, Phase::Paused(_)) && field.is_cleared();
        if is_slow && !self.clock.is_every_nth_tick(4) {
            self.particles.stop_interpolation();
        } else {
            self.particles.tick(&self.art);
        }
        self.shake.tick();
    }

    fn tick_trails(&mut self, field: &Field) {
        for point in &mut self.trail {
            point.age += 1;
        }
        while (self.trail)
            .pop_back_if(|point| point.age >= TRAIL_TICKS)
            .is_some()
        {}
        let moving = (field.balls.iter())
            .filter(|ball| ball.held.is_none() && ball.position.previous != ball.position.present);
        for ball in moving.take(MAX_TRAILS) {
            self.trail.push_front(TrailPoint {
                at: ball.position.previous,
                size: ball.size,
                age: 0,
                is_spinning: ball.spin != 0.0,
            });
        }
    }

    /// Sets off small explosions on the dying boss at `boss`, and then a large one.
    fn animate_boss_death(&mut self, boss: Vec2, field: &Field) {
        if self.seconds_since(Timer::BossDied) >= BOSS_DEATH_SECONDS {
            for burst in [
                EXPLOSION,
                SPARK_SHOWER,
                SPARK_SHOWER,
                SPLINTERS,
                SPLINTERS,
                Burst::RING,
            ] {
                self.particles.spawn_burst(burst, boss);
            }
            (self.particles).spawn_text(format!("+{}", field.boss_points()), colour::LEMON, boss);
            self.shake.trigger(10.0);
        } else if self.clock.is_every_nth_tick(14) {
            let reach = if field.wyrm.is_some() {
                Vec2::splat(18.0)
            } else {
                Vec2::new(50.0, 34.0)
            };
            let spot = reach
                .to_array()
                .map(|most| self.random.between(-most, most));
            self.particles.spawn_burst(POP, boss + Vec2::from(spot));
            self.shake.trigger(3.0);
        }
    }
}

/// Returns how far an event's sound is raised. Bricks climb a scale as a combo grows.
fn semitones(event: Event, state: &State) -> f32 {
    let step = match event {
        Event::BrickBroke(_, kind) if !kind.explodes => {
            state.score.combo.saturating_sub(1) as usize
        }
        Event::MultiplierRose(times, _) => times.into(),
        Event::TallyLine(line) => line + 2,
        _ => return 0.0,
    };
    COMBO_PITCHES[step.min(COMBO_PITCHES.len() - 1)]
}
