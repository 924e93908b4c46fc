//! The tuning values of the brush, the movers and the creatures. A replay stores its own copy, so the
//! field names may never change.

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::level::PropRole;

/// The numbers that a painted level is played by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PaintTuning {
    /// How many throws a full pot holds.
    pub pot: u32,
    /// Ticks from one throw to the next.
    pub throw_ticks: u32,
    /// A nearly empty pot gains one throw in the first number of ticks, up to the second number, so
    /// that no level is lost for want of paint.
    pub trickle: [u32; 2],
    /// Cells per second.
    pub throw_speed: f64,
    /// How far above the line of sight paint is thrown, in degrees.
    pub throw_angle: f64,
    /// Cells per second squared.
    pub paint_gravity: f64,
    /// How far colour floods from a well, a lamp, a fountain, a plant and a beaten creature, in cells.
    pub flood_radii: [f32; 5],
    /// The speed of a bridge or lift, in cells per second.
    pub mover_speed: f32,
    /// How many ticks the player cannot be hurt again.
    pub safe_ticks: u32,
    /// Points for painting the whole level.
    pub paint_points: u32,
    /// The smudge's, the moth's, the warden's and the king's.
    pub creatures: [CreatureTuning; 4],
}

/// The numbers of one kind of creature.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureTuning {
    /// How many hits beat it.
    pub health: u32,
    /// Its radius for walls, and its radius and height for paint and the player, in cells.
    pub size: [f64; 3],
    /// Cells per second, in pursuit and in an attack.
    pub speeds: [f64; 2],
    /// Degrees per second.
    pub turn: f64,
    /// It attacks from this many cells.
    pub range: f64,
    /// The ticks of its tell, of its attack, of its rest after that, and of a stun.
    pub ticks: [u32; 4],
}

impl PaintTuning {
    /// The values that new rounds use.
    pub const STOCK: Self = Self {
        pot: 40,
        throw_ticks: 32,
        trickle: [120, 3],
        // A level throw lands about five cells away, so no level needs looking up or down.
        throw_speed: 9.5,
        throw_angle: 5.0,
        paint_gravity: 5.5,
        flood_radii: [2.6, 4.2, 7.5, 1.6, 2.6],
        mover_speed: 1.25,
        safe_ticks: 300,
        paint_points: 4000,
        creatures: [
            CreatureTuning {
                health: 2,
                size: [0.25, 0.36, 0.62],
                speeds: [1.35, 5.0],
                turn: 300.0,
                range: 1.9,
                ticks: [84, 44, 100, 50],
            },
            CreatureTuning {
                health: 1,
                size: [0.2, 0.34, 0.85],
                speeds: [1.9, 5.5],
                turn: 360.0,
                range: 2.6,
                ticks: [100, 72, 170, 130],
            },
            // It turns more slowly than a player can walk round it.
            CreatureTuning {
                health: 3,
                size: [0.3, 0.36, 1.0],
                speeds: [0.9, 5.2],
                turn: 55.0,
                range: 5.0,
                ticks: [120, 170, 300, 30],
            },
            CreatureTuning {
                health: 12,
                size: [0.42, 0.6, 1.8],
                speeds: [0.9, 4.6],
                turn: 70.0,
                range: 6.0,
                ticks: [140, 190, 170, 840],
            },
        ],
    };

    /// Returns the numbers of a creature's `role`.
    pub fn creature(&self, role: PropRole) -> &CreatureTuning {
        &self.creatures[match role {
            PropRole::Moth => 1,
            PropRole::Warden => 2,
            PropRole::King => 3,
            _ => 0,
        }]
    }

    /// Validates values that were read from a replay. The error names the field.
    pub fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("pot", self.pot.into(), 1.0, 1000.0),
            ("throw_ticks", self.throw_ticks.into(), 8.0, 1200.0),
            ("trickle", self.trickle[0].into(), 1.0, 72_000.0),
            ("trickle", self.trickle[1].into(), 0.0, self.pot.into()),
            ("throw_speed", self.throw_speed, 0.0, 30.0),
            ("throw_angle", self.throw_angle, -30.0, 30.0),
            ("paint_gravity", self.paint_gravity, 1.0, 20.0),
            ("mover_speed", self.mover_speed.into(), 0.1, 5.0),
        ])?;
        check_ranges(
            &self
                .flood_radii
                .map(|radius| ("flood_radii", radius.into(), 0.0, 16.0)),
        )?;
        self.creatures.iter().try_for_each(|one| {
            check_ranges(&[
                ("health", one.health.into(), 1.0, 1000.0),
                ("size", one.size[0], 0.05, 0.49),
                ("size", one.size[1], 0.05, 1.0),
                ("size", one.size[2], 0.05, 4.0),
                ("speeds", one.speeds[0], 0.0, 20.0),
                ("speeds", one.speeds[1], 0.0, 20.0),
                ("turn", one.turn, 0.0, 3600.0),
                ("range", one.range, 0.0, 12.0),
            ])
        })
    }
}
