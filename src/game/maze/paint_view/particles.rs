//! The particles of a painted level, which are sprites in the world: drops of paint, dust, butterflies
//! and bursts of colour.

use glam::{DVec2, DVec3, Vec2};

use super::super::painting::{Terrain, cell_of};
use super::props::frame_of;
use crate::game::{Random, TICK, TICK_SECONDS};
use crate::level::{Map, SpriteLook};
use crate::scene::Billboard;

/// The most particles at once. More are not started.
const MAX_PARTICLES: usize = 256;

/// How a group of particles starts. Lengths are in cells.
#[derive(Clone, Copy)]
pub struct Spray {
    pub count: u32,
    /// The highest speed in a random direction, and the speed upwards that all have, per second.
    pub speed: f32,
    pub rise: f32,
    /// Per second squared.
    pub gravity: f32,
    /// Their longest life, in seconds.
    pub seconds: f32,
    /// Whether they play their frames once over their life, rather than as their look says.
    pub plays_once: bool,
}

impl Spray {
    pub const SPLASH: Self = Self {
        count: 9,
        speed: 1.7,
        rise: 0.9,
        gravity: 6.0,
        seconds: 0.7,
        plays_once: false,
    };
    pub const BURST: Self = Self {
        count: 5,
        speed: 2.6,
        rise: 1.6,
        seconds: 1.2,
        ..Self::SPLASH
    };
    pub const SPARKS: Self = Self {
        count: 6,
        speed: 0.7,
        rise: 0.5,
        gravity: 0.0,
        seconds: 1.0,
        plays_once: true,
    };
    pub const DUST: Self = Self {
        count: 7,
        speed: 0.9,
        rise: 0.2,
        ..Self::SPARKS
    };
    pub const PUFF: Self = Self {
        count: 1,
        speed: 0.0,
        rise: 0.0,
        seconds: 0.6,
        ..Self::SPARKS
    };
    pub const FLUTTER: Self = Self {
        count: 3,
        speed: 0.5,
        rise: 0.1,
        gravity: -0.04,
        seconds: 7.0,
        plays_once: false,
    };
}

struct Particle {
    look: SpriteLook,
    position: DVec3,
    velocity: DVec3,
    spray: Spray,
    /// In seconds.
    age: f32,
    life: f32,
}

/// All live particles.
pub struct Particles {
    all: Vec<Particle>,
    random: Random,
}

impl Particles {
    pub fn new() -> Self {
        Self {
            all: Vec::new(),
            random: Random::new(0),
        }
    }

    /// Starts a spray of `look` whose centre is at `position`.
    pub fn spawn(&mut self, spray: Spray, look: SpriteLook, position: DVec3) {
        for _ in 0..(spray.count as usize).min(MAX_PARTICLES - self.all.len()) {
            let scatter = DVec3::from(
                [(); 3].map(|()| f64::from(self.random.between(-spray.speed, spray.speed))),
            );
            let velocity = scatter * DVec3::new(1.0, 1.0, 0.5) + DVec3::Z * f64::from(spray.rise);
            let life = spray.seconds * self.random.between(0.7, 1.0);
            self.all.push(Particle {
                look,
                position,
                velocity,
                spray,
                age: 0.0,
                life,
            });
        }
    }

    /// Moves the particles by one tick, and adds those that are not right at the `eye` to `moving`. One
    /// that hits anything ends.
    pub fn tick(&mut self, terrain: Terrain, eye: DVec3, moving: &mut Vec<Billboard>) {
        self.all.retain_mut(|particle| {
            particle.age += TICK;
            particle.velocity.z -= f64::from(particle.spray.gravity * TICK);
            let motion = particle.velocity * TICK_SECONDS;
            particle.position += motion;
            let is_alive = particle.age < particle.life && !terrain.is_solid(particle.position);
            let look = match particle.spray.plays_once {
                true => frame_of(
                    particle.look,
                    (particle.age / particle.life * particle.look.frames as f32) as u32,
                ),
                false => particle.look,
            };
            if is_alive && !fills_the_view(look, particle.position, eye) {
                let billboard = floating(terrain.map, look, particle.position, motion.truncate());
                moving.push(Billboard {
                    phase: particle.life.fract(),
                    ..billboard
                });
            }
            is_alive
        });
    }
}

/// Whether a small sprite at `position` is so near to the `eye` that it should not be drawn.
pub fn fills_the_view(look: SpriteLook, position: DVec3, eye: DVec3) -> bool {
    position.distance(eye) < (0.3 + 2.0 * f64::from(look.size.x)).min(0.8)
}

/// Returns a billboard whose centre is at `position`, and which has moved by `motion` in this tick.
pub fn floating(map: &Map, look: SpriteLook, position: DVec3, motion: DVec2) -> Billboard {
    let floor_height = map.area_at(cell_of(position.truncate())).floor_height;
    Billboard {
        position: position.truncate(),
        look: SpriteLook {
            lift: position.z as f32 - floor_height - look.size.y / 2.0,
            offset: Vec2::ZERO,
            orbit: 0.0,
            ..look
        },
        phase: 0.0,
        motion: motion.as_vec2(),
    }
}
