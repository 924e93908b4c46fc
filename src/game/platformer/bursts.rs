//! The Platformer's kinds of particle.

use glam::Vec2;

use crate::game::particles::Burst;
use crate::scene::colour;

pub const DUST: Burst = Burst {
    drift: Vec2::new(0.0, -10.0),
    tint: [200, 225, 230, 130],
    ..Burst::of("dust", "puff")
};
pub const BREATH: Burst = Burst {
    speed: 10.0,
    drift: Vec2::new(0.0, -18.0),
    gravity: -50.0,
    tint: [255, 255, 255, 190],
    ..Burst::of("bubble", "rise")
};
pub const FROTH: Burst = Burst {
    count: 9,
    speed: 150.0,
    gravity: -220.0,
    drag: 5.0,
    ..BREATH
};
pub const PEBBLES: Burst = Burst {
    count: 8,
    speed: 170.0,
    drift: Vec2::new(0.0, -60.0),
    gravity: 420.0,
    drag: 2.0,
    tint: colour::MIST,
    ..Burst::of("pebble", "tumble")
};
pub const SHELL: Burst = Burst {
    tint: colour::CORAL,
    ..PEBBLES
};
pub const SPARKS: Burst = Burst::sparks(4, 100.0);
pub const WISPS: Burst = Burst {
    count: 10,
    speed: 170.0,
    tint: colour::SKY,
    ..SPARKS
};
pub const RICHES: Burst = Burst {
    count: 16,
    speed: 110.0,
    drift: Vec2::new(0.0, -190.0),
    gravity: 380.0,
    ..Burst::of("coin", "spin")
};
pub const BLAST: Burst = Burst::of("blast", "burst");
pub const TAKEN: Burst = Burst::of("coin", "taken");
pub const VANISHING: Burst = Burst::of("ghost", "vanish");
