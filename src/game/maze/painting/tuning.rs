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
    /// A pot with fewer throws than this gains one every `trickle_ticks`, so that no level is lost for
    /// want of paint.
    pub trickle_limit: u32,
    pub trickle_ticks: u32,
    /// Cells per second.
    pub throw_speed: f64,
    /// How far above the line of sight paint is thrown, in degrees.
    pub throw_angle: f64,
    /// Cells per second squared.
    pub paint_gravity: f64,
    pub flood_radii: FloodRadii,
    /// The speed of a bridge or lift, in cells per second.
    pub mover_speed: f32,
    /// How many ticks the player cannot be hurt again.
    pub safe_ticks: u32,
    /// Points for painting the whole level.
    pub paint_points: u32,
    pub smudge: CreatureTuning,
    pub moth: CreatureTuning,
    pub warden: CreatureTuning,
    pub king: CreatureTuning,
}

/// How far colour floods from each source, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FloodRadii {
    pub well: f32,
    pub lamp: f32,
    pub fountain: f32,
    pub plant: f32,
    pub beaten_creature: f32,
}

/// The numbers of one kind of creature. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureTuning {
    /// How many hits beat it.
    pub health: u32,
    /// How far it keeps from walls.
    pub wall_radius: f64,
    /// The cylinder that paint hits, and that hits the player.
    pub hit_radius: f64,
    pub height: f64,
    /// Cells per second.
    pub chase_speed: f64,
    pub attack_speed: f64,
    /// Degrees per second.
    pub turn: f64,
    /// It attacks from this distance.
    pub range: f64,
    /// The length of each phase.
    pub tell_ticks: u32,
    pub attack_ticks: u32,
    pub rest_ticks: u32,
    pub stun_ticks: u32,
}

impl PaintTuning {
    /// The values that new rounds use.
    pub const STOCK: Self = Self {
        pot: 40,
        // A wet splat glows, and nothing may flash more than three times a second.
        throw_ticks: 40,
        trickle_limit: 3,
        trickle_ticks: 120,
        // A level throw lands about five cells away, so no level needs looking up or down.
        throw_speed: 9.5,
        throw_angle: 5.0,
        paint_gravity: 5.5,
        flood_radii: FloodRadii {
            well: 2.6,
            lamp: 4.2,
            fountain: 7.5,
            plant: 1.6,
            beaten_creature: 2.6,
        },
        mover_speed: 1.25,
        safe_ticks: 300,
        paint_points: 4000,
        smudge: CreatureTuning {
            health: 2,
            wall_radius: 0.25,
            hit_radius: 0.36,
            height: 0.62,
            chase_speed: 1.35,
            attack_speed: 5.0,
            turn: 300.0,
            range: 1.9,
            tell_ticks: 84,
            attack_ticks: 44,
            rest_ticks: 100,
            stun_ticks: 50,
        },
        moth: CreatureTuning {
            health: 1,
            wall_radius: 0.2,
            hit_radius: 0.34,
            height: 0.85,
            chase_speed: 1.9,
            attack_speed: 5.5,
            turn: 360.0,
            range: 2.6,
            tell_ticks: 100,
            attack_ticks: 72,
            rest_ticks: 170,
            stun_ticks: 130,
        },
        // It turns more slowly than a player can walk round it.
        warden: CreatureTuning {
            health: 3,
            wall_radius: 0.3,
            hit_radius: 0.36,
            height: 1.0,
            chase_speed: 0.9,
            attack_speed: 5.2,
            turn: 55.0,
            range: 5.0,
            tell_ticks: 120,
            attack_ticks: 170,
            rest_ticks: 300,
            stun_ticks: 30,
        },
        king: CreatureTuning {
            health: 12,
            wall_radius: 0.42,
            hit_radius: 0.6,
            height: 1.8,
            chase_speed: 0.9,
            attack_speed: 4.6,
            turn: 70.0,
            range: 6.0,
            tell_ticks: 140,
            attack_ticks: 190,
            rest_ticks: 170,
            stun_ticks: 840,
        },
    };

    /// Returns the numbers of a creature's `role`.
    pub fn creature(&self, role: PropRole) -> &CreatureTuning {
        match role {
            PropRole::Moth => &self.moth,
            PropRole::Warden => &self.warden,
            PropRole::King => &self.king,
            _ => &self.smudge,
        }
    }

    /// Validates values that were read from a replay. The error names the field.
    pub fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("pot", self.pot.into(), 1.0, 1000.0),
            ("throw_ticks", self.throw_ticks.into(), 8.0, 1200.0),
            ("trickle_ticks", self.trickle_ticks.into(), 1.0, 72_000.0),
            (
                "trickle_limit",
                self.trickle_limit.into(),
                0.0,
                self.pot.into(),
            ),
            ("throw_speed", self.throw_speed, 0.0, 30.0),
            ("throw_angle", self.throw_angle, -30.0, 30.0),
            ("paint_gravity", self.paint_gravity, 1.0, 20.0),
            ("mover_speed", self.mover_speed.into(), 0.1, 5.0),
        ])?;
        let FloodRadii {
            well,
            lamp,
            fountain,
            plant,
            beaten_creature,
        } = self.flood_radii;
        let radii = [well, lamp, fountain, plant, beaten_creature];
        check_ranges(&radii.map(|radius| ("flood_radii", radius.into(), 0.0, 16.0)))?;
        [self.smudge, self.moth, self.warden, self.king]
            .iter()
            .try_for_each(|one| {
                check_ranges(&[
                    ("health", one.health.into(), 1.0, 1000.0),
                    ("wall_radius", one.wall_radius, 0.05, 0.49),
                    ("hit_radius", one.hit_radius, 0.05, 1.0),
                    ("height", one.height, 0.05, 4.0),
                    ("chase_speed", one.chase_speed, 0.0, 20.0),
                    ("attack_speed", one.attack_speed, 0.0, 20.0),
                    ("turn", one.turn, 0.0, 3600.0),
                    ("range", one.range, 0.0, 12.0),
                ])
            })
    }
}
