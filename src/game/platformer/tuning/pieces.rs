//! The gameplay constants of the Platformer's pieces, in the units of [`super::Tuning`]. Replays store
//! these structs, so the field names are part of that format.

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;

/// The constants of all that a `.ber` header can add to a map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceTuning {
    /// Upward speed from a spring, without a dash and with one.
    pub spring_speeds: [f32; 2],
    pub swim_speed: f32,
    /// The speed at which the hero sinks with no key held.
    pub sink_speed: f32,
    /// Tiles per second squared: while swimming, and while plunging faster than that.
    pub water_drag: [f32; 2],
    /// Upward speed on leaving the water with jump held.
    pub leap_speed: f32,
    /// How long a crumbling block holds once it has been stood on.
    pub crumble: f32,
    /// How long it then stays away.
    pub crumble_return: f32,
    /// The time from touching spikes to being back at the checkpoint.
    pub respawn: f32,
    /// The time from fainting to waking at the checkpoint.
    pub revival: f32,
    /// Points that waking at the checkpoint costs.
    pub revival_cost: u16,
    pub gem_points: u16,
    /// The chest stays shut until the cave's gem has been taken too.
    pub needs_gem: bool,
    /// Points for a puffer or a clam.
    pub creature_points: u16,
    pub puffer: PufferTuning,
    pub clam: ClamTuning,
    pub angler: AnglerTuning,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PufferTuning {
    /// Distance from the hero at which it swells.
    pub reach: f32,
    pub speed: f32,
    /// How far from home it drifts.
    pub leash: f32,
    /// Durations of swelling, being puffed and being tired.
    pub phases: [f32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClamTuning {
    /// The time from one pearl to the next.
    pub period: f32,
    /// How long its shell is open.
    pub open: f32,
    /// The time from opening to spitting.
    pub warning: f32,
    pub pearl_speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnglerTuning {
    /// Bomb hits that kill it.
    pub health: u8,
    pub swim_speed: f32,
    pub charge_speed: f32,
    /// Durations of swimming, winding up, being stunned and being hurt.
    pub phases: [f32; 4],
    /// How long a stalactite shakes before it falls.
    pub stalactite_warning: f32,
    pub stalactite_speed: f32,
    pub points: u16,
}

impl PieceTuning {
    /// The values that the game ships with.
    pub const STOCK: Self = Self {
        // They throw the hero 6.4 and 9.4 tiles high.
        spring_speeds: [19.7, 23.4],
        swim_speed: 6.0,
        sink_speed: 1.5,
        water_drag: [40.0, 90.0],
        // It clears a bank that is two tiles above the water.
        leap_speed: 13.0,
        crumble: 0.45,
        crumble_return: 2.5,
        respawn: 0.4,
        revival: 1.2,
        revival_cost: 1000,
        gem_points: 2000,
        needs_gem: false,
        creature_points: 200,
        puffer: PufferTuning {
            reach: 3.2,
            speed: 1.8,
            leash: 1.5,
            phases: [0.25, 1.1, 1.6],
        },
        clam: ClamTuning {
            period: 2.0,
            open: 1.0,
            warning: 0.4,
            pearl_speed: 6.0,
        },
        angler: AnglerTuning {
            health: 6,
            swim_speed: 6.0,
            charge_speed: 15.0,
            phases: [1.5, 0.7, 2.8, 0.6],
            stalactite_warning: 0.7,
            stalactite_speed: 11.0,
            points: 5000,
        },
    };

    /// Returns an error that names a value outside its allowed range.
    pub fn check(&self) -> Result<(), String> {
        let Self {
            puffer,
            clam,
            angler,
            ..
        } = *self;
        let speed = |name, value: f32| (name, f64::from(value), 0.1, 60.0);
        let time = speed;
        check_ranges(&[
            speed("spring_speeds", self.spring_speeds[0]),
            speed("spring_speeds", self.spring_speeds[1]),
            speed("swim_speed", self.swim_speed),
            speed("sink_speed", self.sink_speed),
            ("water_drag", self.water_drag[0].into(), 1.0, 1000.0),
            ("water_drag", self.water_drag[1].into(), 1.0, 1000.0),
            speed("leap_speed", self.leap_speed),
            time("crumble", self.crumble),
            time("crumble_return", self.crumble_return),
            speed("speed", puffer.speed),
            ("leash", puffer.leash.into(), 0.0, 20.0),
            time("period", clam.period),
            ("pearl_speed", clam.pearl_speed.into(), 1.0, 60.0),
            ("health", angler.health.into(), 1.0, 20.0),
            speed("swim_speed", angler.swim_speed),
            speed("charge_speed", angler.charge_speed),
            time("phases", angler.phases[0]),
            time("stalactite_warning", angler.stalactite_warning),
            (
                "stalactite_speed",
                angler.stalactite_speed.into(),
                1.0,
                60.0,
            ),
        ])
    }
}

impl Default for PieceTuning {
    fn default() -> Self {
        Self::STOCK
    }
}
