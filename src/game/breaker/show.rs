//! Answers what happens in a round with motion and sound. Nothing here changes the play.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;

use super::bursts::*;
use super::event::Event;
use super::play::Play;
use super::queen::STING;
use super::tuning::{BAT_TOP, FIELD};
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Clock, Random, Stamp};
use crate::level::Art;
use crate::scene::{Cue, colour};

/// The notes that bricks climb between two touches of the bat, in semitones.
const SCALE: [f32; 9] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];
/// How many of each ball's last places its trail shows.
pub const TRAIL_TICKS: usize = 14;
/// From the queen's last hit to her bursting, in seconds. It suits the sound of her fall.
pub const AGONY: f32 = 1.4;
/// The share of the way to its width that the bat is drawn to go in a tick.
const STRETCH_RESPONSE: f32 = 0.2;

/// What is shown for a while after it has happened.
#[derive(Clone, Copy)]
pub enum Moment {
    Entered,
    Batted,
    Fired,
    Hatched,
    ExitOpened,
    LifeLost,
    QueenHit,
    QueenFell,
}

pub struct Show {
    pub art: Arc<Art>,
    pub particles: Particles,
    pub shake: Shake,
    /// Where balls have been, the newest first, each with its size and its age in ticks.
    pub trail: VecDeque<(Vec2, usize, usize)>,
    pub bat_width: f32,
    /// Where the last pest came out.
    pub last_hatch: f32,
    pub clock: Clock,
    /// The last of each [`Moment`].
    stamps: [Option<Stamp>; 8],
    streak: usize,
    random: Random,
}

impl Show {
    pub fn new(play: &Play, seed: u64, art: &Arc<Art>) -> Self {
        Self {
            art: art.clone(),
            particles: Particles::new(!seed),
            shake: Shake::STILL,
            trail: VecDeque::new(),
            bat_width: play.field.bat.width,
            last_hatch: 0.0,
            clock: Clock::default(),
            stamps: [None; _],
            streak: 0,
            random: Random::new(seed ^ 1),
        }
    }

    /// In seconds.
    pub fn since(&self, moment: Moment) -> f32 {
        self.clock.since(self.stamps[moment as usize])
    }

    /// In this level.
    pub fn has_seen(&self, moment: Moment) -> bool {
        self.stamps[moment as usize].is_some()
    }

    fn mark(&mut self, moment: Moment) {
        self.stamps[moment as usize] = Some(self.clock.now());
    }

    /// Answers the tick that has just been played.
    pub fn answer(&mut self, play: &Play, cues: &mut Vec<Cue>) {
        for &event in &play.events {
            self.note(event, play);
            let (sound, at, bursts, jolt) = effects(event, play);
            (bursts.iter()).for_each(|&burst| self.particles.burst(burst, at));
            self.shake.jolt(jolt);
            let semitones = match event {
                Event::Broke(..) => SCALE[(self.streak - 1).min(SCALE.len() - 1)],
                _ => 0.0,
            };
            // From a listener at the middle of the field, who is never far from it.
            let offset = Vec2::X * (at.x / FIELD.x - 0.5);
            cues.extend(
                sound.map(|name| Cue::sound_at(&format!("breaker/{name}"), offset, semitones)),
            );
        }
    }

    /// Does what is peculiar to an event.
    fn note(&mut self, event: Event, play: &Play) {
        let field = &play.field;
        let above_the_bat = Vec2::new(field.bat.x().clamp(40.0, FIELD.x - 40.0), BAT_TOP - 18.0);
        match event {
            Event::Batted(_) | Event::Stuck(_) | Event::Served => {
                self.streak = 0;
                self.mark(Moment::Batted);
            }
            Event::Broke(cell, kind) | Event::Cracked(cell, kind) => {
                let (area, is_gone) = (field.bricks.area(cell), matches!(event, Event::Broke(..)));
                let shards = Burst {
                    tint: tint_of(kind),
                    count: if is_gone { SHARDS.count } else { 1 },
                    ..SHARDS
                };
                for end in [area.left(), area.right()] {
                    self.particles.burst(shards, end.midpoint(area.centre()));
                }
                self.streak += usize::from(is_gone);
            }
            Event::Caught(kind) => {
                let kind = &field.table[kind].0;
                let tint = if kind.is_a_curse() {
                    colour::CORAL
                } else {
                    colour::MINT
                };
                self.particles
                    .word(super::legend::label(kind), tint, above_the_bat);
            }
            Event::ExtraLife => {
                (self.particles).word(
                    "Extra life!".into(),
                    colour::LEMON,
                    above_the_bat - Vec2::Y * 16.0,
                );
            }
            Event::Popped(at) => {
                self.particles
                    .word(format!("+{}", field.tuning.pest_points), colour::WHITE, at);
            }
            Event::Hatched(at) => {
                self.last_hatch = at.x;
                self.mark(Moment::Hatched);
            }
            Event::Entered => {
                (self.stamps, self.bat_width) = ([None; _], field.bat.width);
                self.mark(Moment::Entered);
            }
            Event::Fired => self.mark(Moment::Fired),
            Event::ExitOpened => self.mark(Moment::ExitOpened),
            Event::LifeLost { .. } => self.mark(Moment::LifeLost),
            Event::QueenHit(_) => self.mark(Moment::QueenHit),
            Event::QueenFell(_) => self.mark(Moment::QueenFell),
            _ => {}
        }
    }

    pub fn tick(&mut self, play: &Play) {
        let (field, was_dying) = (&play.field, self.since(Moment::QueenFell) < AGONY);
        self.clock.tick();
        self.bat_width += (field.bat.width - self.bat_width) * STRETCH_RESPONSE;
        self.trail.iter_mut().for_each(|(.., age)| *age += 1);
        while self
            .trail
            .pop_back_if(|(.., age)| *age >= TRAIL_TICKS)
            .is_some()
        {}
        for ball in field.balls.iter().filter(|ball| ball.held.is_none()) {
            self.trail.push_front((ball.place.previous, ball.size, 0));
        }
        if let Some(queen) = field.queen.as_ref().filter(|_| was_dying) {
            self.destroy(queen.place.present, field.tuning.queen.points);
        }
        self.particles.tick(&self.art);
        self.shake.tick();
    }

    fn destroy(&mut self, queen: Vec2, points: u16) {
        if self.since(Moment::QueenFell) >= AGONY {
            for burst in [BLAZE, SHOWER, SHOWER, SPLINTERS, SPLINTERS, Burst::RING] {
                self.particles.burst(burst, queen);
            }
            self.particles
                .word(format!("+{points}"), colour::LEMON, queen);
            self.shake.jolt(10.0);
        } else if self.clock.strikes_every(14) {
            let spot = Vec2::new(
                self.random.between(-50.0, 50.0),
                self.random.between(-34.0, 34.0),
            );
            self.particles.burst(POP, queen + spot);
            self.shake.jolt(3.0);
        }
    }
}

/// An event's sound, its place, its particles, and how hard it jolts the picture.
fn effects(event: Event, play: &Play) -> (Option<&'static str>, Vec2, &'static [Burst], f32) {
    let field = &play.field;
    let (bat, exit) = (field.bat.place.present, Vec2::new(FIELD.x, BAT_TOP));
    let queen = field
        .queen
        .as_ref()
        .map_or(bat, |queen| queen.place.present);
    let brick = |cell| field.bricks.area(cell).centre();
    let (sound, at, bursts, jolt): (_, _, &[Burst], _) = match event {
        Event::Entered => return (None, bat, &[], 0.0),
        Event::Dropped(at) => return (None, at.with_y(FIELD.y), &[SPARKS], 0.0),
        Event::Served => ("serve", bat, &[SPARKS], 0.0),
        Event::Batted(at) => ("bat", at.with_y(BAT_TOP), &[SPARKS], 0.0),
        Event::Stuck(at) => ("stick", at, &[], 0.0),
        Event::Walled(at) => ("wall", at, &[], 0.0),
        Event::Clang(cell) => ("clang", brick(cell), &[GLEAM], 0.0),
        Event::Cracked(cell, _) => ("crack", brick(cell), &[GLEAM], 0.0),
        Event::Broke(cell, _) => ("brick", brick(cell), &[], 0.8),
        Event::Regrew(cell) => ("regrow", brick(cell), &[GLEAM], 0.0),
        Event::Fired => ("shot", bat, &[], 0.0),
        Event::Caught(kind) if field.table[kind].0.is_a_curse() => ("curse", bat, &[], 2.0),
        Event::Caught(_) => ("capsule", bat, &[Burst::RING], 0.0),
        Event::Hatched(at) => ("hatch", at, &[], 0.0),
        Event::Popped(at) => ("pop", at, &[POP], 2.0),
        Event::QueenWarned => ("queen-warn", queen, &[], 0.0),
        Event::QueenShot => ("queen-shot", queen + STING, &[], 0.0),
        Event::QueenHit(at) => ("queen-hit", at, &[POP, SHARDS], 3.0),
        Event::QueenRaged => ("queen-rage", queen, &[SHOWER], 6.0),
        Event::QueenFell(at) => ("queen-fall", at, &[], 6.0),
        Event::ExitOpened => ("gate", exit, &[Burst::RING, SHOWER], 0.0),
        Event::ExtraLife => ("life", bat, &[SHOWER], 0.0),
        Event::LifeLost { is_shot: true } => ("smash", bat, &[POP, SPLINTERS], 7.0),
        Event::LifeLost { is_shot: false } => ("miss", bat, &[POP, SPLINTERS], 5.0),
        Event::Leaving => ("leave", exit, &[SHOWER], 0.0),
    };
    (Some(sound), at, bursts, jolt)
}
