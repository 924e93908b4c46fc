//! The Platformer's gameplay constants. Lengths are in tiles, times in seconds and speeds in tiles
//! per second. Replays store these structs, so the field names are part of that format.

mod pieces;

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
pub use pieces::{AnglerTuning, ClamTuning, PieceTuning, PufferTuning};

/// All the gameplay constants of a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub motion: MotionTuning,
    /// Hits that end the round.
    pub hearts: u8,
    /// How long the hero is invulnerable after a hit.
    pub safety: f32,
    pub bomb_speed: f32,
    pub bomb_range: f32,
    /// Minimum time between throws.
    pub reload: f32,
    /// Half the width of an explosion's square.
    pub blast: f32,
    pub walker_speed: f32,
    pub ghosts: GhostTuning,
    pub points: Points,
    /// A replay without it is of a map without pieces.
    #[serde(default)]
    pub pieces: PieceTuning,
}

/// How the hero moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MotionTuning {
    pub run_speed: f32,
    /// Upward speed at the start of a jump.
    pub jump_speed: f32,
    /// Tiles per second squared: while rising with jump held, while rising without, and while
    /// falling.
    pub gravity: [f32; 3],
    /// Terminal velocity.
    pub fall_speed: f32,
    /// Speed of the downward dash.
    pub dash_speed: f32,
    /// How long a jump still works after running off an edge.
    pub coyote: f32,
    /// How long a jump pressed before landing is remembered.
    pub buffer: f32,
}

/// How ghosts spawn and fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GhostTuning {
    /// Maximum number of ghosts awake at once.
    pub most_awake: u8,
    /// Bomb hits that kill a ghost.
    pub hits: u8,
    /// For ghosts that coins release, the delay from one's spawn or death to the next spawn.
    pub interval: f32,
    /// A ghost wakes within this distance of the hero, and goes back to sleep at twice it.
    #[serde(rename = "haunt")]
    pub wake_radius: f32,
    /// Chasing speed.
    pub speed: f32,
    pub lunge_speed: f32,
    /// Distance from the hero at which a ghost starts an attack.
    pub reach: f32,
    /// A ghost cannot dodge a bomb thrown from within this distance.
    pub close: f32,
    /// Durations of rising, winding up, lunging, recovering, dodging and being stunned.
    pub phases: [f32; 6],
}

/// The score for a coin, for each kind of kill, and for winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub coin: u16,
    pub walker: u16,
    pub ghost: u16,
    /// Bonus for each heart left on winning. Peaceful rounds do not get it.
    pub heart: u16,
    /// The time bonus at zero seconds, and the points that each second takes off it.
    pub time: [u16; 2],
}

impl Tuning {
    /// The values that the game ships with.
    pub const STOCK: Self = Self {
        motion: MotionTuning {
            // A sixteenth of a tile a tick, which keeps the solver's state space small.
            run_speed: 7.5,
            // A held jump is 3.4 tiles high, and 6.8 long on flat ground.
            jump_speed: 14.4,
            gravity: [30.0, 100.0, 40.0],
            // Slow enough that no opening in a wall is passed between two ticks.
            fall_speed: 15.0,
            dash_speed: 28.0,
            coyote: 0.1,
            buffer: 0.12,
        },
        hearts: 3,
        safety: 2.5,
        bomb_speed: 14.0,
        bomb_range: 10.0,
        reload: 0.3,
        blast: 0.7,
        walker_speed: 2.0,
        ghosts: GhostTuning {
            most_awake: 3,
            hits: 3,
            interval: 6.0,
            wake_radius: 9.0,
            speed: 3.0,
            lunge_speed: 9.0,
            reach: 2.6,
            close: 3.5,
            phases: [1.5, 0.5, 0.35, 0.9, 0.45, 0.45],
        },
        points: Points {
            coin: 100,
            walker: 150,
            ghost: 300,
            heart: 500,
            time: [2000, 10],
        },
        pieces: PieceTuning::STOCK,
    };

    /// Returns an error that names a value outside its allowed range.
    pub fn check(&self) -> Result<(), String> {
        self.pieces.check()?;
        let Self { motion, ghosts, .. } = *self;
        let [held, released, falling] = motion.gravity.map(f64::from);
        check_ranges(&[
            ("run_speed", motion.run_speed.into(), 0.1, 1000.0),
            ("jump_speed", motion.jump_speed.into(), 0.0, 1000.0),
            ("gravity", held, 1.0, 1000.0),
            ("gravity", released, 1.0, 1000.0),
            ("gravity", falling, 1.0, 1000.0),
            ("fall_speed", motion.fall_speed.into(), 0.1, 1000.0),
            ("dash_speed", motion.dash_speed.into(), 0.1, 1000.0),
            ("coyote", motion.coyote.into(), 0.0, 1.0),
            ("buffer", motion.buffer.into(), 0.0, 1.0),
            ("hearts", self.hearts.into(), 1.0, 9.0),
            ("bomb_speed", self.bomb_speed.into(), 1.0, 60.0),
            ("blast", self.blast.into(), 0.0, 4.0),
            ("walker_speed", self.walker_speed.into(), 0.1, 30.0),
            ("hits", ghosts.hits.into(), 1.0, 9.0),
            ("haunt", ghosts.wake_radius.into(), 1.0, 20.0),
            ("speed", ghosts.speed.into(), 0.1, 60.0),
            ("lunge_speed", ghosts.lunge_speed.into(), 0.1, 60.0),
        ])
    }
}
