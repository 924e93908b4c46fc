//! The Platformer's particle effects. Speeds are in texels per second.

use glam::Vec2;

use crate::game::particles::Burst;
use crate::scene::colour;

/// At the hero's feet on a step, a jump or a landing.
pub const DUST: Burst = Burst {
    base_velocity: Vec2::new(0.0, -10.0),
    tint: [200, 225, 230, 130],
    ..Burst::single("dust", "puff")
};
/// A single rising bubble.
pub const BUBBLE: Burst = Burst {
    speed: 10.0,
    base_velocity: Vec2::new(0.0, -18.0),
    gravity: -50.0,
    tint: [255, 255, 255, 190],
    ..Burst::single("bubble", "rise")
};
/// From a dash, an explosion or a hit.
pub const BUBBLE_CLOUD: Burst = Burst {
    count: 9,
    speed: 150.0,
    gravity: -220.0,
    drag: 5.0,
    ..BUBBLE
};
/// From an explosion, or a dash into the ground.
pub const PEBBLES: Burst = Burst {
    count: 8,
    speed: 170.0,
    base_velocity: Vec2::new(0.0, -60.0),
    gravity: 420.0,
    drag: 2.0,
    tint: colour::MIST,
    ..Burst::single("pebble", "tumble")
};
/// From a killed crab.
pub const SHELL_PIECES: Burst = Burst {
    tint: colour::CORAL,
    ..PEBBLES
};
/// From a collected coin.
pub const SPARKS: Burst = Burst::sparks(4, 100.0);
/// From a ghost that wakes or is hit.
pub const WISPS: Burst = Burst {
    count: 10,
    speed: 170.0,
    tint: colour::SKY,
    ..SPARKS
};
/// When the level is won.
pub const COIN_FOUNTAIN: Burst = Burst {
    count: 16,
    speed: 110.0,
    base_velocity: Vec2::new(0.0, -190.0),
    gravity: 380.0,
    ..Burst::single("coin", "spin")
};
/// A bomb's explosion.
pub const BLAST: Burst = Burst::single("blast", "burst");
pub const COIN_PICKUP: Burst = Burst::single("coin", "taken");
pub const GHOST_VANISH: Burst = Burst::single("ghost", "vanish");
pub const PUFFER_POP: Burst = Burst::single("puffer", "pop");
pub const CLAM_POP: Burst = Burst::single("clam", "pop");
pub const ANGLER_DEATH: Burst = Burst::single("angler", "die");
/// Where the hero enters or leaves water.
pub const SPLASH: Burst = Burst::single("splash", "burst");
/// From a block that starts to crumble, or a pearl that hits a wall.
pub const CHIPS: Burst = Burst {
    count: 3,
    speed: 60.0,
    base_velocity: Vec2::ZERO,
    ..PEBBLES
};
/// From a block that falls or is blown up.
pub const RUBBLE: Burst = Burst {
    count: 6,
    speed: 90.0,
    base_velocity: Vec2::new(0.0, 20.0),
    tint: colour::CREAM,
    ..PEBBLES
};
