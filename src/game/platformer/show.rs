//! Answers what happens in a round with motion and sound. Nothing here changes the play.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::bursts::*;
use super::camera::Camera;
use super::figure::Figure;
use super::ghost::Phase;
use super::play::{Event, Play};
use super::setup::Theme;
use super::{TEXELS, middle_of};
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Animator, Outcome, TICK};
use crate::level::Art;
use crate::scene::{CANVAS, Cue, TICKS_PER_SECOND, colour};

/// The notes that coins taken in quick succession climb, in semitones, and how quick that is.
const SCALE: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
const COMBO_SECONDS: f32 = 1.2;
/// With so few coins left, the nearest is pointed at.
const LAST_COINS: u32 = 3;
const BREATH_TICKS: u32 = 170;
/// Its clock starts again, before an `f32` would begin to move in steps.
const CLOCK_TICKS: u32 = 3600 * TICKS_PER_SECOND;

pub struct Show {
    pub art: Arc<Art>,
    pub theme: Theme,
    pub hero: Figure,
    pub chest: Animator,
    /// With the number of each ghost that is awake.
    pub ghosts: Vec<(u32, Animator)>,
    pub particles: Particles,
    pub camera: Camera,
    pub shake: Shake,
    /// The coin or chest that the player is shown the way to.
    pub sought: Option<IVec2>,
    /// Seconds since the last coin, and since the last hit.
    pub since_coin: f32,
    pub since_hurt: f32,
    /// Whether the play's clock ran in the last tick.
    pub is_live: bool,
    combo: usize,
    ticks: u32,
}

impl Show {
    pub fn new(play: &Play, theme: Theme, seed: u64, art: &Arc<Art>) -> Self {
        Self {
            art: art.clone(),
            theme,
            hero: Figure::new(play),
            chest: Animator::new("chest", if play.coins_left > 0 { "shut" } else { "open" }),
            ghosts: Vec::new(),
            particles: Particles::new(!seed),
            camera: Camera::new(play),
            shake: Shake::STILL,
            sought: None,
            since_coin: f32::MAX,
            since_hurt: f32::MAX,
            is_live: false,
            combo: 0,
            ticks: 0,
        }
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    fn heard(&self, sound: &str, at: Vec2, semitones: f32) -> Cue {
        let offset = (at - self.camera.middle.present) / CANVAS.x;
        Cue::sound_at(sound, offset, semitones)
    }

    /// Answers the tick that has just been played.
    pub fn answer(&mut self, play: &Play, cues: &mut Vec<Cue>) {
        let hero = play.place.present * TEXELS;
        if let Some(sound) = self.hero.answer(play, &mut self.particles, &mut self.shake) {
            cues.push(self.heard(sound, hero, 0.0));
        }
        for &event in &play.events {
            if let Event::Coin(cell) = event {
                self.take_coin(play, cell, cues);
            } else if let Some((sound, at)) = self.answer_one(event, play) {
                cues.push(self.heard(sound, at, 0.0));
            }
        }
    }

    /// Gives a sound, and where it is made.
    fn answer_one(&mut self, event: Event, play: &Play) -> Option<(&'static str, Vec2)> {
        let (hero, points) = (play.place.present, play.tuning.points);
        let crab = if play.physics.has_gravity {
            "crab"
        } else {
            "crab-above"
        };
        let (sound, at, bursts, jolt): (_, _, &[Burst], _) = match event {
            Event::Locked(cell) => ("platformer/locked", middle_of(cell), &[], 0.0),
            Event::Threw => ("platformer/throw", hero, &[BREATH], 0.0),
            Event::Burst(at) => ("platformer/blast", at, &[BLAST, FROTH, PEBBLES], 3.0),
            Event::WalkerPopped(at) => {
                let feet = at + Vec2::Y * super::cast::walker_drop(play);
                self.particles.burst(Burst::of(crab, "pop"), feet * TEXELS);
                ("platformer/crab", at, &[SHELL], 2.0)
            }
            Event::Ghost(Phase::Rising, at) => ("platformer/wake", at, &[WISPS], 0.0),
            Event::Ghost(Phase::WindingUp, at) => ("platformer/windup", at, &[], 0.0),
            Event::Ghost(Phase::Dodging, at) => ("platformer/dodge", at, &[BREATH], 0.0),
            Event::Ghost(Phase::Reeling, at) => ("platformer/ghost-hit", at, &[WISPS], 0.0),
            Event::Banished(at) => ("platformer/banish", at, &[VANISHING, RING], 4.0),
            Event::Hurt => ("platformer/hurt", hero, &[FROTH], 6.0),
            Event::Ended if play.outcome == Outcome::Won => {
                ("platformer/win", hero, &[RICHES, RING], 0.0)
            }
            Event::Ended => ("platformer/faint", hero, &[], 0.0),
            Event::GaveUp(at) => {
                self.particles.burst(VANISHING, at * TEXELS);
                return None;
            }
            Event::Coin(_) | Event::Ghost(..) => return None,
        };
        let word = match event {
            Event::Locked(_) => Some(format!("{} more", play.coins_left)),
            Event::WalkerPopped(_) => Some(format!("+{}", points.walker)),
            Event::Banished(_) => Some(format!("+{}", points.ghost)),
            _ => None,
        };
        let at = at * TEXELS;
        if let Some(word) = word {
            self.particles
                .word(word, colour::WHITE, at - Vec2::Y * TEXELS / 2.0);
        }
        if event == Event::Hurt {
            self.since_hurt = 0.0;
        }
        (bursts.iter()).for_each(|&burst| self.particles.burst(burst, at));
        if jolt > 0.0 {
            self.shake.jolt(jolt);
        }
        Some((sound, at))
    }

    fn take_coin(&mut self, play: &Play, cell: IVec2, cues: &mut Vec<Cue>) {
        let at = middle_of(cell) * TEXELS;
        self.combo = if self.since_coin < COMBO_SECONDS {
            self.combo + 1
        } else {
            0
        };
        self.since_coin = 0.0;
        cues.push(self.heard(
            "platformer/coin",
            at,
            SCALE[self.combo.min(SCALE.len() - 1)],
        ));
        self.particles.burst(TAKEN, at);
        self.particles.burst(SPARKS, at);
        let sought = match play.coins_left {
            0 => &play.cave.exits,
            1..=LAST_COINS => &play.cave.coins,
            _ => return,
        };
        let left = sought.iter().copied().filter(|&one| !play.is_taken[one]);
        self.sought = left.min_by_key(|one| one.distance_squared(cell));
        if let (0, Some(chest)) = (play.coins_left, self.sought) {
            self.chest.play(&self.art, "opening");
            cues.push(Cue::sound("platformer/chest"));
            self.particles.burst(RING, middle_of(chest) * TEXELS);
            (self.particles).word(
                "The chest is open!".into(),
                colour::LEMON,
                at - Vec2::Y * TEXELS,
            );
        }
    }

    pub fn tick(&mut self, play: &Play, is_live: bool, cues: &mut Vec<Cue>) {
        (self.ticks, self.is_live) = ((self.ticks + 1) % CLOCK_TICKS, is_live);
        self.since_coin += TICK;
        self.since_hurt += TICK;
        let (art, hero) = (&*self.art, play.place.present * TEXELS);
        for sound in self.hero.tick(play, art, &mut self.particles) {
            cues.push(self.heard(&sound, hero, 0.0));
        }
        if self.ticks.is_multiple_of(BREATH_TICKS) {
            self.particles
                .burst(BREATH, hero + Vec2::new(6.0 * play.facing.x, -6.0));
        }
        if let Some(bomb) = play
            .bomb
            .filter(|_| is_live && self.ticks.is_multiple_of(8))
        {
            self.particles.burst(BREATH, bomb.place.present * TEXELS);
        }
        self.chest.tick(art, |_| {});
        self.particles.tick(art);
        self.camera.tick(play);
        self.shake.tick();
        self.animate_ghosts(play);
    }

    fn animate_ghosts(&mut self, play: &Play) {
        let awake = &play.haunt.awake;
        (self.ghosts).retain(|(number, _)| awake.iter().any(|ghost| ghost.number == *number));
        let newly = awake[self.ghosts.len()..].iter();
        (self.ghosts).extend(newly.map(|ghost| (ghost.number, Animator::new("ghost", "drift"))));
        for ((_, animator), ghost) in self.ghosts.iter_mut().zip(awake) {
            let animation = match ghost.phase {
                Phase::WindingUp => "windup",
                Phase::Lunging => "lunge",
                Phase::Dodging => "dodge",
                Phase::Reeling => "hurt",
                Phase::Rising | Phase::Recovering | Phase::Drifting => "drift",
            };
            animator.play(&self.art, animation);
            animator.tick(&self.art, |_| {});
        }
    }
}
