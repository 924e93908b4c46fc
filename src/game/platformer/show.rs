//! Answers what happens in a round with motion and sound. Nothing here changes the play.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::bursts::*;
use super::camera::Camera;
use super::event::Event;
use super::figure::Figure;
use super::ghost::Phase;
use super::play::Play;
use super::setup::Theme;
use super::{TEXELS, middle_of, walkers};
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Animator, Clock, Outcome, Stamp};
use crate::level::Art;
use crate::scene::{CANVAS, Cue, colour};

/// The notes that coins taken in quick succession climb, in semitones, and how quick that is.
const SCALE: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
const COMBO_SECONDS: f32 = 1.2;
/// With so few coins left, the nearest is pointed at.
const LAST_COINS: u32 = 3;
const BREATH_TICKS: u64 = 170;

/// A crab's sprite, and the way from its middle to the point that this is placed by, in tiles.
pub fn crab_look(play: &Play) -> (&'static str, Vec2) {
    match play.physics.has_gravity {
        true => ("crab", Vec2::Y * walkers::SIZE.y / 2.0),
        false => ("crab-above", Vec2::ZERO),
    }
}

/// The chest or one of the last coins, whichever is to be reached next and is nearest to `from`.
fn sought(play: &Play, from: IVec2) -> Option<IVec2> {
    let places = match play.coins_left {
        0 => &play.cave.exits,
        1..=LAST_COINS => &play.cave.coins,
        _ => return None,
    };
    let left = places.iter().copied().filter(|&one| !play.is_taken[one]);
    left.min_by_key(|one| one.distance_squared(from))
}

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
    pub clock: Clock,
    pub coin_at: Option<Stamp>,
    pub hurt_at: Option<Stamp>,
    /// Whether the play's clock ran in the last tick.
    pub is_live: bool,
    combo: usize,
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
            sought: sought(play, play.cave.start),
            clock: Clock::default(),
            coin_at: None,
            hurt_at: None,
            is_live: false,
            combo: 0,
        }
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
        let (sound, at, bursts, jolt): (_, _, &[Burst], _) = match event {
            Event::Locked(cell) => ("platformer/locked", middle_of(cell), &[], 0.0),
            Event::Threw => ("platformer/throw", hero, &[BREATH], 0.0),
            Event::Burst(at) => ("platformer/blast", at, &[BLAST, FROTH, PEBBLES], 3.0),
            Event::WalkerPopped(at) => {
                let (crab, drop) = crab_look(play);
                self.particles
                    .burst(Burst::of(crab, "pop"), (at + drop) * TEXELS);
                ("platformer/crab", at, &[SHELL], 2.0)
            }
            Event::Ghost(Phase::Rising, at) => ("platformer/wake", at, &[WISPS], 0.0),
            Event::Ghost(Phase::WindingUp, at) => ("platformer/windup", at, &[], 0.0),
            Event::Ghost(Phase::Dodging, at) => ("platformer/dodge", at, &[BREATH], 0.0),
            Event::Ghost(Phase::Reeling, at) => ("platformer/ghost-hit", at, &[WISPS], 0.0),
            Event::Banished(at) => ("platformer/banish", at, &[VANISHING, Burst::RING], 4.0),
            Event::Hurt => ("platformer/hurt", hero, &[FROTH], 6.0),
            Event::Ended if play.outcome == Outcome::Won => {
                ("platformer/win", hero, &[RICHES, Burst::RING], 0.0)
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
            self.hurt_at = Some(self.clock.now());
        }
        (bursts.iter()).for_each(|&burst| self.particles.burst(burst, at));
        self.shake.jolt(jolt);
        Some((sound, at))
    }

    fn take_coin(&mut self, play: &Play, cell: IVec2, cues: &mut Vec<Cue>) {
        let at = middle_of(cell) * TEXELS;
        self.combo = if self.clock.since(self.coin_at) < COMBO_SECONDS {
            self.combo + 1
        } else {
            0
        };
        self.coin_at = Some(self.clock.now());
        cues.push(self.heard(
            "platformer/coin",
            at,
            SCALE[self.combo.min(SCALE.len() - 1)],
        ));
        self.particles.burst(TAKEN, at);
        self.particles.burst(SPARKS, at);
        self.sought = sought(play, cell);
        if let (0, Some(chest)) = (play.coins_left, self.sought) {
            self.chest.play(&self.art, "opening");
            cues.push(Cue::sound("platformer/chest"));
            self.particles.burst(Burst::RING, middle_of(chest) * TEXELS);
            (self.particles).word(
                "The chest is open!".into(),
                colour::LEMON,
                at - Vec2::Y * TEXELS,
            );
        }
    }

    pub fn tick(&mut self, play: &Play, is_live: bool, cues: &mut Vec<Cue>) {
        self.clock.tick();
        self.is_live = is_live;
        let (art, hero) = (&*self.art, play.place.present * TEXELS);
        for sound in self.hero.tick(play, art, &mut self.particles) {
            cues.push(self.heard(&sound, hero, 0.0));
        }
        if self.clock.strikes_every(BREATH_TICKS) {
            self.particles
                .burst(BREATH, hero + Vec2::new(6.0 * play.facing.x, -6.0));
        }
        if let Some(bomb) = play.bomb.filter(|_| is_live && self.clock.strikes_every(8)) {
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
