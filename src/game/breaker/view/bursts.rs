//! The Breaker's particle effects, and the colours of brick shards. Speeds are in texels per
//! second.

use glam::Vec2;

use crate::game::particles::Burst;
use crate::level::brk::{BRICK_LOOKS, BrickKind};
use crate::scene::Colour;
use crate::scene::colour::{self, rgb};

/// Shard colour for each entry of [`BRICK_LOOKS`].
const TINTS: [u32; BRICK_LOOKS.len()] = [
    0xee5c5c, 0xf9a044, 0xfcde78, 0xa2cc58, 0x48ac6c, 0x54d0ec, 0x5a88ec, 0xa670d0, 0xf09ac0,
    0xfff8e2, 0xcea877, 0x64a246, 0x989eae, 0xe03a3a, 0xe07a34, 0x20cc28, 0x3a7ce0, 0xd8e038,
    0xdc3ae0, 0xe4e4e4, 0x7c7c7c, 0x5c72a0, 0x6c7288, 0xa06c38, 0xb8c2d2, 0x60e062, 0xff9a50,
    0x70bcff, 0xfcde78, 0xa670d0, 0x54d0ec,
];

pub fn shard_colour(kind: BrickKind) -> Colour {
    rgb(TINTS[usize::from(kind.look)])
}

/// Falling pieces of a brick.
pub const SHARDS: Burst = Burst {
    count: 4,
    speed: 110.0,
    base_velocity: Vec2::new(0.0, -30.0),
    gravity: 520.0,
    ..Burst::single("shard", "tumble")
};
/// From a serve, or a bounce off the bat.
pub const SPARKS: Burst = Burst::sparks(3, 90.0);
/// For big moments, such as an extra life or the exit opening.
pub const SPARK_SHOWER: Burst = Burst {
    count: 14,
    speed: 220.0,
    ..SPARKS
};
/// Debris from the bat or a boss.
pub const SPLINTERS: Burst = Burst {
    count: 14,
    speed: 190.0,
    base_velocity: Vec2::new(0.0, -130.0),
    tint: colour::AMBER,
    ..SHARDS
};
/// A small explosion.
pub const POP: Burst = Burst::single("pop", "burst");
/// A boss's final explosion.
pub const EXPLOSION: Burst = Burst {
    count: 12,
    speed: 260.0,
    drag: 4.0,
    ..POP
};
/// A glint on a brick that survives a hit or grows back.
pub const GLEAM: Burst = Burst::single("brick", "gleam");
/// The fireball of an exploding brick.
pub const BLAST: Burst = Burst::single("brick-blast", "burst");
/// Cold sparks, from spin, a portal or the floor.
pub const BLUE_SPARKS: Burst = Burst {
    tint: colour::SKY,
    ..Burst::sparks(6, 130.0)
};
/// One spark that stays behind a firefly.
pub const GLIMMER: Burst = Burst::sparks(1, 20.0);
