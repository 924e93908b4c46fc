//! The games' particle system: bursts of sprites and floating text. Particles are fire-and-forget,
//! and never affect a game's rules.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{Animator, Random, TICK};
use crate::art::SpriteLibrary;
use crate::scene::{Colour, Interpolated, Quad, SpriteWriter, TextStyle, colour};

/// While this many are alive, no more are spawned.
const MAX_PARTICLES: usize = 4096;
/// A particle lasts as long as its animation, but no longer than this, in seconds.
const MAX_AGE: f32 = 4.0;
/// The lifetime of floating text.
const TEXT_SECONDS: f32 = 0.9;
/// The initial upward speed of floating text, in texels per second.
const TEXT_RISE_SPEED: f32 = 70.0;
/// As [`Burst::drag`], for floating text.
const TEXT_DRAG: f32 = 3.0;

/// The parameters of a burst of particles, which fly off from one point in random directions.
#[derive(Clone, Copy)]
pub struct Burst {
    /// The name of each particle's sprite.
    pub sprite: &'static str,
    /// The name of its animation. The particle dies when that ends.
    pub animation: &'static str,
    pub count: u32,
    /// In texels per second. Each particle starts at a random speed from half of this to all of it.
    pub speed: f32,
    /// Added to each particle's initial velocity, in texels per second.
    pub base_velocity: Vec2,
    /// Downward acceleration, in texels per second squared.
    pub gravity: f32,
    /// Linear drag per second: the deceleration is the velocity times this.
    pub drag: f32,
    pub tint: Colour,
    /// Draw with additive blending, so that the particles glow.
    pub additive: bool,
}

impl Burst {
    /// One expanding golden ring.
    pub const RING: Self = Self::single("ring", "spread").golden();

    /// Golden sparks that slow down quickly.
    pub const fn sparks(count: u32, speed: f32) -> Self {
        Self {
            count,
            speed,
            drag: 5.0,
            ..Self::single("spark", "twinkle").golden()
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
    pub const fn single(sprite: &'static str, animation: &'static str) -> Self {
        Self {
            sprite,
            animation,
            count: 1,
            speed: 0.0,
            base_velocity: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            tint: colour::NO_TINT,
            additive: false,
        }
    }
}

enum ParticleVisual {
    Sprite(Animator, Burst),
    Text(String, Colour),
}

struct Particle {
    visual: ParticleVisual,
    position: Interpolated<Vec2>,
    velocity: Vec2,
    /// Seconds since it was spawned.
    age: f32,
}

/// All live particles of one round.
pub struct Particles {
    live: Vec<Particle>,
    random: Random,
}

impl Particles {
    pub fn new(seed: u64) -> Self {
        Self {
            live: Vec::new(),
            random: Random::new(seed),
        }
    }

    /// Spawns the particles of `burst` at `position`, in texels.
    pub fn spawn_burst(&mut self, burst: Burst, position: Vec2) {
        for _ in 0..burst.count {
            let (sin, cos) = libm::sincosf(self.random.between(0.0, TAU));
            let speed = self.random.between(0.5, 1.0) * burst.speed;
            let visual =
                ParticleVisual::Sprite(Animator::new(burst.sprite, burst.animation), burst);
            self.add(
                visual,
                position,
                Vec2::new(cos, sin) * speed + burst.base_velocity,
            );
        }
    }

    /// Spawns text, such as a score, that floats up and fades.
    pub fn spawn_text(&mut self, text: String, tint: Colour, position: Vec2) {
        self.add(
            ParticleVisual::Text(text, tint),
            position,
            Vec2::NEG_Y * TEXT_RISE_SPEED,
        );
    }

    fn add(&mut self, visual: ParticleVisual, position: Vec2, velocity: Vec2) {
        if self.live.len() < MAX_PARTICLES {
            self.live.push(Particle {
                visual,
                position: Interpolated::stationary(position),
                velocity,
                age: 0.0,
            });
        }
    }

    /// Moves every particle by one tick, and removes those that have expired.
    pub fn tick(&mut self, art: &SpriteLibrary) {
        self.live.retain_mut(|particle| {
            particle.age += TICK;
            let (gravity, drag) = match &particle.visual {
                ParticleVisual::Sprite(_, burst) => (burst.gravity, burst.drag),
                ParticleVisual::Text(..) => (0.0, TEXT_DRAG),
            };
            particle.velocity += (Vec2::Y * gravity - particle.velocity * drag) * TICK;
            particle
                .position
                .advance(particle.position.present + particle.velocity * TICK);
            match &mut particle.visual {
                ParticleVisual::Text(..) => particle.age < TEXT_SECONDS,
                ParticleVisual::Sprite(animator, _) => {
                    animator.tick(art, |_| {});
                    animator.frame(art).is_some() && particle.age < MAX_AGE
                }
            }
        });
    }

    /// Shows the particles as standing still, in a tick in which they are not moved.
    pub fn stop_interpolation(&mut self) {
        for particle in &mut self.live {
            particle.position.stop();
        }
    }

    pub fn draw_sprites(&self, writer: &mut SpriteWriter) {
        for particle in &self.live {
            if let ParticleVisual::Sprite(animator, burst) = &particle.visual
                && let Some(frame) = animator.frame(writer.art)
            {
                let quad = Quad::moving(frame, particle.position).tinted(burst.tint);
                writer.put(if burst.additive {
                    quad.additive()
                } else {
                    quad
                });
            }
        }
    }

    pub fn draw_text(&self, writer: &mut SpriteWriter) {
        for particle in &self.live {
            if let ParticleVisual::Text(text, tint) = &particle.visual {
                // The text fades only in the last quarter of its lifetime.
                let tint = colour::faded(*tint, 4.0 * (1.0 - particle.age / TEXT_SECONDS));
                writer.moving_text(
                    text,
                    particle.position,
                    TextStyle::BOLD.centred().coloured(tint),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::TICKS_PER_SECOND;

    #[test]
    fn particles_expire_even_if_their_animation_loops() {
        let art = SpriteLibrary::stock();
        let mut particles = Particles::new(1);
        particles.spawn_burst(Burst::single("dust", "puff"), Vec2::ZERO);
        particles.spawn_burst(Burst::single("owl", "fly"), Vec2::ZERO);
        particles.spawn_text("+1".into(), colour::NO_TINT, Vec2::ZERO);
        let mut after = |seconds| {
            for _ in 0..seconds * TICKS_PER_SECOND {
                particles.tick(&art);
            }
            particles.live.len()
        };
        assert_eq!([after(0), after(1), after(4)], [3, 1, 0]);
    }
}
