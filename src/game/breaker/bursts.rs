//! The Breaker's kinds of particle, and the colour that each look of brick shatters into.

use glam::Vec2;

use crate::game::particles::Burst;
use crate::level::brk::{BRICK_LOOKS, BrickKind};
use crate::scene::Colour;
use crate::scene::colour::{self, rgb};

const TINTS: [u32; BRICK_LOOKS.len()] = [
    0xee5c5c, 0xf9a044, 0xfcde78, 0xa2cc58, 0x48ac6c, 0x54d0ec, 0x5a88ec, 0xa670d0, 0xf09ac0,
    0xfff8e2, 0xcea877, 0x64a246, 0x989eae,
];

pub fn tint_of(kind: BrickKind) -> Colour {
    rgb(TINTS[usize::from(kind.look)])
}

pub const SHARDS: Burst = Burst {
    count: 4,
    speed: 110.0,
    drift: Vec2::new(0.0, -30.0),
    gravity: 520.0,
    ..Burst::of("shard", "tumble")
};
pub const SPARKS: Burst = Burst::sparks(3, 90.0);
pub const SHOWER: Burst = Burst {
    count: 14,
    speed: 220.0,
    ..SPARKS
};
pub const SPLINTERS: Burst = Burst {
    count: 14,
    speed: 190.0,
    drift: Vec2::new(0.0, -130.0),
    tint: colour::AMBER,
    ..SHARDS
};
pub const POP: Burst = Burst::of("pop", "burst");
pub const BLAZE: Burst = Burst {
    count: 12,
    speed: 260.0,
    drag: 4.0,
    ..POP
};
pub const GLEAM: Burst = Burst::of("brick", "gleam");
