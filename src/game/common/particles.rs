//! Particles and floating words: set off, then forgotten. They never touch a game's rules.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Animator, Random, TICK};
use crate::level::Art;
use crate::scene::{Brush, Colour, Moving, Quad, Style, colour};

/// Past this many, new ones are not made.
const MAX_PARTICLES: usize = 4096;
/// A particle lasts as long as its animation, but no longer than this, in seconds.
const MAX_AGE: f32 = 4.0;
const WORD_SECONDS: f32 = 0.9;
/// How fast a word starts to rise, in texels a second.
const WORD_RISE: f32 = 70.0;
const WORD_DRAG: f32 = 3.0;

/// A kind of burst. Speeds are in texels a second.
#[derive(Clone, Copy)]
pub struct Burst {
    pub sprite: &'static str,
    pub animation: &'static str,
    pub count: u32,
    /// Each particle flies off at from half of this to all of it.
    pub speed: f32,
    /// Added to the velocity of each.
    pub drift: Vec2,
    /// In texels a second, each second.
    pub gravity: f32,
    /// The share of its speed that a particle would lose in a second, at the rate that it starts
    /// at.
    pub drag: f32,
    pub tint: Colour,
    pub additive: bool,
}

impl Burst {
    pub const RING: Self = Self::of("ring", "spread").golden();

    pub const fn sparks(count: u32, speed: f32) -> Self {
        Self {
            count,
            speed,
            drag: 5.0,
            ..Self::of("spark", "twinkle").golden()
        }
    }

    const fn golden(self) -> Self {
        Self {
            tint: colour::LEMON,
            additive: true,
            ..self
        }
    }

    /// One particle that stays where it is.
    pub const fn of(sprite: &'static str, animation: &'static str) -> Self {
        Self {
            sprite,
            animation,
            count: 1,
            speed: 0.0,
            drift: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            tint: colour::PLAIN,
            additive: false,
        }
    }
}

enum Look {
    Sprite(Animator, Burst),
    Word(String, Colour),
}

struct Particle {
    look: Look,
    place: Moving<Vec2>,
    velocity: Vec2,
    age: f32,
}

pub struct Particles {
    all: Vec<Particle>,
    random: Random,
}

impl Particles {
    pub fn new(seed: u64) -> Self {
        Self {
            all: Vec::new(),
            random: Random::new(seed),
        }
    }

    pub fn burst(&mut self, burst: Burst, at: Vec2) {
        for _ in 0..burst.count {
            let (sin, cos) = libm::sincosf(self.random.between(0.0, TAU));
            let speed = self.random.between(0.5, 1.0) * burst.speed;
            let look = Look::Sprite(Animator::new(burst.sprite, burst.animation), burst);
            self.add(look, at, Vec2::new(cos, sin) * speed + burst.drift);
        }
    }

    /// A word or a score that floats up and fades.
    pub fn word(&mut self, text: String, tint: Colour, at: Vec2) {
        self.add(Look::Word(text, tint), at, Vec2::NEG_Y * WORD_RISE);
    }

    fn add(&mut self, look: Look, at: Vec2, velocity: Vec2) {
        if self.all.len() < MAX_PARTICLES {
            self.all.push(Particle {
                look,
                place: Moving::resting(at),
                velocity,
                age: 0.0,
            });
        }
    }

    pub fn tick(&mut self, art: &Art) {
        self.all.retain_mut(|one| {
            one.age += TICK;
            let (gravity, drag) = match &one.look {
                Look::Sprite(_, burst) => (burst.gravity, burst.drag),
                Look::Word(..) => (0.0, WORD_DRAG),
            };
            one.velocity += (Vec2::Y * gravity - one.velocity * drag) * TICK;
            one.place.advance(one.place.present + one.velocity * TICK);
            match &mut one.look {
                Look::Word(..) => one.age < WORD_SECONDS,
                Look::Sprite(animator, _) => {
                    animator.tick(art, |_| {});
                    animator.frame(art).is_some() && one.age < MAX_AGE
                }
            }
        });
    }

    pub fn draw_sprites(&self, brush: &mut Brush) {
        for one in &self.all {
            if let Look::Sprite(animator, burst) = &one.look
                && let Some(frame) = animator.frame(brush.art)
            {
                let quad = Quad::moving(frame, one.place).tinted(burst.tint);
                brush.put(if burst.additive {
                    quad.additive()
                } else {
                    quad
                });
            }
        }
    }

    pub fn draw_words(&self, brush: &mut Brush) {
        for one in &self.all {
            if let Look::Word(text, tint) = &one.look {
                // Only the last quarter of its time is spent fading.
                let tint = colour::faded(*tint, 4.0 * (1.0 - one.age / WORD_SECONDS));
                brush.moving_text(text, one.place, Style::BOLD.centred().coloured(tint));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::TICKS_PER_SECOND;

    #[test]
    fn particles_clear_themselves_away_even_if_their_animation_loops() {
        let art = Art::stock();
        let mut particles = Particles::new(1);
        particles.burst(Burst::of("dust", "puff"), Vec2::ZERO);
        particles.burst(Burst::of("owl", "fly"), Vec2::ZERO);
        particles.word("+1".into(), colour::PLAIN, Vec2::ZERO);
        let mut after = |seconds| {
            (0..seconds * TICKS_PER_SECOND).for_each(|_| particles.tick(&art));
            particles.all.len()
        };
        assert_eq!([after(0), after(1), after(4)], [3, 1, 0]);
    }
}
