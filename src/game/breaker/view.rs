//! The Breaker's cosmetic state. It turns simulation events into particles, screen shake and sound,
//! and never changes the simulation.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;

use super::bursts::*;
use super::event::Event;
use super::queen::MUZZLE_OFFSET;
use super::state::State;
use super::tuning::{BAT_TOP, FIELD_SIZE};
use crate::art::SpriteLibrary;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Clock, Random, Timestamp};
use crate::scene::{AudioCommand, colour};

/// Pitch of each successive brick broken since a ball last touched the bat, in semitones.
const STREAK_PITCHES: [f32; 9] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];
/// Length of a ball's trail, in ticks.
pub const TRAIL_TICKS: usize = 14;
/// Delay from the queen's last hit to her explosion. It matches the length of her death sound.
pub const QUEEN_DEATH_SECONDS: f32 = 1.4;
/// Fraction of the gap to the bat's real width that its drawn width closes each tick.
const BAT_WIDTH_EASING: f32 = 0.2;

/// A kind of event whose time is remembered, because an animation runs from it.
#[derive(Clone, Copy)]
pub enum Timer {
    LevelStarted,
    /// Also set by a serve.
    HitBat,
    Fired,
    PestSpawned,
    ExitOpened,
    LifeLost,
    QueenHit,
    QueenDied,
}

/// Everything about a round that is only seen or heard.
pub struct View {
    pub art: Arc<SpriteLibrary>,
    pub particles: Particles,
    pub shake: Shake,
    /// Past ball positions, newest first, each with the ball's size index and its age in ticks.
    pub trail: VecDeque<(Vec2, usize, usize)>,
    /// The bat's drawn width in texels, which eases towards its real width.
    pub bat_width: f32,
    /// The x coordinate of the hatch that the last pest came from.
    pub last_hatch_x: f32,
    pub clock: Clock,
    /// When each [`Timer`] was last started.
    stamps: [Option<Timestamp>; 8],
    /// Bricks broken since a ball last touched the bat.
    streak: usize,
    random: Random,
}

impl View {
    pub fn new(state: &State, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        Self {
            art: art.clone(),
            particles: Particles::new(!seed),
            shake: Shake::STILL,
            trail: VecDeque::new(),
            bat_width: state.field.bat.width,
            last_hatch_x: 0.0,
            clock: Clock::default(),
            stamps: [None; _],
            streak: 0,
            random: Random::new(seed ^ 1),
        }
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

    /// Starts the effects and sounds for the tick just simulated.
    pub fn handle_events(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        for &event in &state.events {
            self.handle_special_effects(event, state);
            let (sound, at, bursts, shake_strength) = effects(event, state);
            for &burst in bursts {
                self.particles.spawn_burst(burst, at);
            }
            self.shake.trigger(shake_strength);
            let semitones = match event {
                Event::BrickBroke(..) => {
                    STREAK_PITCHES[(self.streak - 1).min(STREAK_PITCHES.len() - 1)]
                }
                _ => 0.0,
            };
            // Pan by the horizontal offset from the field's centre, which is at most a half.
            let offset = Vec2::X * (at.x / FIELD_SIZE.x - 0.5);
            if let Some(name) = sound {
                cues.push(AudioCommand::sound_at(
                    &format!("breaker/{name}"),
                    offset,
                    semitones,
                ));
            }
        }
    }

    /// Handles the parts of an event that the table in `effects` cannot: timers, shards and
    /// floating text.
    fn handle_special_effects(&mut self, event: Event, state: &State) {
        let field = &state.field;
        let above_the_bat = Vec2::new(
            field.bat.x().clamp(40.0, FIELD_SIZE.x - 40.0),
            BAT_TOP - 18.0,
        );
        match event {
            Event::HitBat(_) | Event::Stuck(_) | Event::Served => {
                self.streak = 0;
                self.start_timer(Timer::HitBat);
            }
            Event::BrickBroke(cell, kind) | Event::BrickCracked(cell, kind) => {
                let area = field.bricks.cell_rect(cell);
                let is_broken = matches!(event, Event::BrickBroke(..));
                let shards = Burst {
                    tint: shard_colour(kind),
                    count: if is_broken { SHARDS.count } else { 1 },
                    ..SHARDS
                };
                for end in [area.left(), area.right()] {
                    self.particles
                        .spawn_burst(shards, end.midpoint(area.centre()));
                }
                if is_broken {
                    self.streak += 1;
                }
            }
            Event::CapsuleCaught(kind) => {
                let kind = &field.capsule_table[kind].0;
                let tint = if kind.is_harmful() {
                    colour::CORAL
                } else {
                    colour::MINT
                };
                self.particles
                    .spawn_text(super::legend::label(kind), tint, above_the_bat);
            }
            Event::ExtraLife => {
                (self.particles).spawn_text(
                    "Extra life!".into(),
                    colour::LEMON,
                    above_the_bat - Vec2::Y * 16.0,
                );
            }
            Event::PestKilled(at) => {
                self.particles.spawn_text(
                    format!("+{}", field.tuning.pest_points),
                    colour::WHITE,
                    at,
                );
            }
            Event::PestSpawned(at) => {
                self.last_hatch_x = at.x;
                self.start_timer(Timer::PestSpawned);
            }
            Event::LevelStarted => {
                self.stamps = [None; _];
                self.bat_width = field.bat.width;
                self.start_timer(Timer::LevelStarted);
            }
            Event::Fired => self.start_timer(Timer::Fired),
            Event::ExitOpened => self.start_timer(Timer::ExitOpened),
            Event::LifeLost { .. } => self.start_timer(Timer::LifeLost),
            Event::QueenHit(_) => self.start_timer(Timer::QueenHit),
            Event::QueenDied(_) => self.start_timer(Timer::QueenDied),
            _ => {}
        }
    }

    /// Advances the trails, particles and shake. It also runs after the round has ended.
    pub fn tick(&mut self, state: &State) {
        let field = &state.field;
        let was_dying = self.seconds_since(Timer::QueenDied) < QUEEN_DEATH_SECONDS;
        self.clock.tick();
        self.bat_width += (field.bat.width - self.bat_width) * BAT_WIDTH_EASING;
        for (.., age) in &mut self.trail {
            *age += 1;
        }
        while self
            .trail
            .pop_back_if(|(.., age)| *age >= TRAIL_TICKS)
            .is_some()
        {}
        for ball in field.balls.iter().filter(|ball| ball.held.is_none()) {
            self.trail
                .push_front((ball.position.previous, ball.size, 0));
        }
        if was_dying && let Some(queen) = &field.queen {
            self.animate_queen_death(queen.position.present, field.tuning.queen.points);
        }
        self.particles.tick(&self.art);
        self.shake.tick();
    }

    /// Sets off small explosions on the dying queen, and then a large one.
    fn animate_queen_death(&mut self, queen: Vec2, points: u16) {
        if self.seconds_since(Timer::QueenDied) >= QUEEN_DEATH_SECONDS {
            for burst in [
                EXPLOSION,
                SPARK_SHOWER,
                SPARK_SHOWER,
                SPLINTERS,
                SPLINTERS,
                Burst::RING,
            ] {
                self.particles.spawn_burst(burst, queen);
            }
            self.particles
                .spawn_text(format!("+{points}"), colour::LEMON, queen);
            self.shake.trigger(10.0);
        } else if self.clock.is_every_nth_tick(14) {
            let spot = Vec2::new(
                self.random.between(-50.0, 50.0),
                self.random.between(-34.0, 34.0),
            );
            self.particles.spawn_burst(POP, queen + spot);
            self.shake.trigger(3.0);
        }
    }
}

/// Returns an event's sound name, position, particle bursts and screen-shake strength.
fn effects(event: Event, state: &State) -> (Option<&'static str>, Vec2, &'static [Burst], f32) {
    let field = &state.field;
    let bat = field.bat.position.present;
    let exit = Vec2::new(FIELD_SIZE.x, BAT_TOP);
    let queen = field
        .queen
        .as_ref()
        .map_or(bat, |queen| queen.position.present);
    let brick = |cell| field.bricks.cell_rect(cell).centre();
    let (sound, at, bursts, shake_strength): (_, _, &[Burst], _) = match event {
        Event::LevelStarted => return (None, bat, &[], 0.0),
        Event::BallLost(at) => return (None, at.with_y(FIELD_SIZE.y), &[SPARKS], 0.0),
        Event::Served => ("serve", bat, &[SPARKS], 0.0),
        Event::HitBat(at) => ("bat", at.with_y(BAT_TOP), &[SPARKS], 0.0),
        Event::Stuck(at) => ("stick", at, &[], 0.0),
        Event::HitWall(at) => ("wall", at, &[], 0.0),
        Event::HitUnbreakable(cell) => ("clang", brick(cell), &[GLEAM], 0.0),
        Event::BrickCracked(cell, _) => ("crack", brick(cell), &[GLEAM], 0.0),
        Event::BrickBroke(cell, _) => ("brick", brick(cell), &[], 0.8),
        Event::BrickRegrew(cell) => ("regrow", brick(cell), &[GLEAM], 0.0),
        Event::Fired => ("shot", bat, &[], 0.0),
        Event::CapsuleCaught(kind) if field.capsule_table[kind].0.is_harmful() => {
            ("curse", bat, &[], 2.0)
        }
        Event::CapsuleCaught(_) => ("capsule", bat, &[Burst::RING], 0.0),
        Event::PestSpawned(at) => ("hatch", at, &[], 0.0),
        Event::PestKilled(at) => ("pop", at, &[POP], 2.0),
        Event::QueenWarned => ("queen-warn", queen, &[], 0.0),
        Event::QueenFired => ("queen-shot", queen + MUZZLE_OFFSET, &[], 0.0),
        Event::QueenHit(at) => ("queen-hit", at, &[POP, SHARDS], 3.0),
        Event::QueenPhaseChanged => ("queen-rage", queen, &[SPARK_SHOWER], 6.0),
        Event::QueenDied(at) => ("queen-fall", at, &[], 6.0),
        Event::ExitOpened => ("gate", exit, &[Burst::RING, SPARK_SHOWER], 0.0),
        Event::ExtraLife => ("life", bat, &[SPARK_SHOWER], 0.0),
        Event::LifeLost { is_shot: true } => ("smash", bat, &[POP, SPLINTERS], 7.0),
        Event::LifeLost { is_shot: false } => ("miss", bat, &[POP, SPLINTERS], 5.0),
        Event::Leaving => ("leave", exit, &[SPARK_SHOWER], 0.0),
    };
    (Some(sound), at, bursts, shake_strength)
}
