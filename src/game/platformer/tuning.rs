//! The numbers that the Platformer is played by. Lengths are in tiles, and times in seconds.

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub motion: MotionTuning,
    pub hearts: u8,
    /// After a hit.
    pub safety: f32,
    pub bomb_speed: f32,
    pub bomb_range: f32,
    /// From one throw to the next, at least.
    pub reload: f32,
    /// How far a burst reaches.
    pub blast: f32,
    pub walker_speed: f32,
    pub ghosts: GhostTuning,
    pub points: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MotionTuning {
    pub run_speed: f32,
    pub jump_speed: f32,
    /// While rising with the jump held, while rising without, and while falling.
    pub gravity: [f32; 3],
    pub fall_speed: f32,
    pub dash_speed: f32,
    /// A jump still works for so long after running off an edge.
    pub coyote: f32,
    /// And waits for the ground for so long.
    pub buffer: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GhostTuning {
    pub most_awake: u8,
    pub hits: u8,
    /// From one's waking or end to the next one's waking.
    pub interval: f32,
    /// A ghost wakes within this distance of the player, and gives up at twice it.
    pub haunt: f32,
    pub speed: f32,
    pub lunge_speed: f32,
    /// It attacks from this distance.
    pub reach: f32,
    /// It has no time to dodge a bomb that is thrown from nearer than this.
    pub close: f32,
    /// How long it takes to rise, wind up, lunge, recover, dodge and reel.
    pub phases: [f32; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub coin: u16,
    pub walker: u16,
    pub ghost: u16,
    /// For each that is left at the end, unless there were no enemies to fear.
    pub heart: u16,
    /// The prize for no time at all, and what a second takes off it.
    pub time: [u16; 2],
}

impl Tuning {
    pub const STOCK: Self = Self {
        motion: MotionTuning {
            // A sixteenth of a tile a tick, which the search relies on to keep its states few.
            run_speed: 7.5,
            // A held jump is 3.4 tiles high, and a level one 6.8 long.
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
            haunt: 9.0,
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
    };

    pub fn check(&self) -> Result<(), String> {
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
            ("haunt", ghosts.haunt.into(), 1.0, 20.0),
            ("speed", ghosts.speed.into(), 0.1, 60.0),
            ("lunge_speed", ghosts.lunge_speed.into(), 0.1, 60.0),
        ])
    }
}
