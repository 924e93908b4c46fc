//! The numbers that a Breaker round is played by. Lengths are in texels, times in seconds and speeds
//! in texels per second. Replays store the structs, so their field names are part of that format.
//! `rule_tables.rs` has the values.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::arena::Arena;
use crate::game::check_ranges;

/// Number of sizes that a ball can have.
pub const BALL_SIZES: usize = 4;

/// All the gameplay constants of a round. A field that a replay lacks has its classic value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    pub arena: Arena,
    /// From the narrowest to the widest.
    pub bat_widths: Vec<f32>,
    /// Index of the bat's starting width in `bat_widths`.
    pub start_bat: usize,
    /// The bat's top speed under keys or a stick.
    pub bat_speed: f32,
    /// Time that the bat takes to reach its top speed.
    pub bat_response: f32,
    /// A ball leaves the bat as if from a point that is half the bat's width and this much below it.
    /// With `None`, its angle grows evenly to 45 degrees at the bat's ends.
    pub bat_focus: Option<f32>,

    pub ball_diameters: [f32; BALL_SIZES],
    /// Maximum number of balls at once.
    pub most_balls: u8,
    /// Minimum and maximum ball speed.
    pub ball_speeds: [f32; 2],
    /// Ball speed added by a capsule, and by every fourth level.
    pub speed_steps: [f32; 2],
    /// Ball speed that is added during a life, and the time between two such steps.
    pub speed_up: Option<[f32; 2]>,
    /// The least and the most degrees from straight up of a serve, which goes to a random side. With
    /// `None` every serve is the same.
    pub serve_angles: Option<[f32; 2]>,
    /// With `None`, a ball leaves a brick at 22.5 degrees or more from its face and from horizontal.
    pub bounce: Option<BounceTuning>,
    /// Time without progress after which a ball flies back to the bat. With `None`, such a ball
    /// swerves and at last sinks.
    pub idle_return: Option<f32>,
    /// Idle time before a held ball is served, and before the bat leaves a cleared level by itself.
    pub patience: [f32; 2],

    /// Speed of capsules and pests.
    pub drift_speed: f32,
    pub capsule_size: Vec2,
    /// Chance that a broken brick drops a capsule from the level's table, from 0 to 1.
    pub capsule_chance: f32,
    /// No capsule drops from that table while this many are falling.
    pub most_capsules: u8,
    /// The bat has one gun in its middle, and not one at each end.
    pub has_single_gun: bool,
    /// Speed and width of the shots from the bat's guns.
    pub bolt_speed: f32,
    pub bolt_width: f32,
    /// Time between those shots.
    pub reload: f32,

    /// Time before a regrowing brick comes back.
    pub regrowth: f32,
    /// Maximum number of pests at once.
    pub most_pests: u8,
    /// Time between attempts to open a hatch.
    pub pest_interval: f32,
    pub pest_points: u16,
    pub queen: QueenTuning,
    pub wyrm: WyrmTuning,

    /// Spare lives at the start, and the maximum.
    pub spare_lives: [u8; 2],
    /// Scores that award an extra life. The last does so at every multiple.
    pub life_scores: Option<[u32; 3]>,
    /// All points are scaled by this.
    pub score_percent: u16,
    /// A cleared level is left through a door. Otherwise it ends at once.
    pub has_exit: bool,
    /// How long everything but the bat stands still when a level is cleared.
    pub last_brick_pause: f32,
    pub combo: Option<ComboTuning>,
    pub spin: Option<SpinTuning>,
    pub help: Option<HelpTuning>,
    pub tally: Option<TallyTuning>,
    pub ways_out: Option<WaysOutTuning>,
}

/// Limits on the direction of a ball after any bounce, in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BounceTuning {
    pub from_horizontal: f32,
    pub from_vertical: f32,
    /// The direction is rounded to a multiple of this.
    pub step: f32,
    /// The least and the most that a corner changes the sideways speed, as fractions of it.
    pub corner_jitter: [f32; 2],
}

/// The multiplier for bricks that are broken before a ball next touches a bat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComboTuning {
    /// The multiplier rises by 1 with each run of this many bricks.
    pub bricks_per_step: u16,
    pub most: u16,
}

/// What a moving bat does to a ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpinTuning {
    /// The bat's speed at which spin begins, and that at which it is full.
    pub bat_speeds: [f32; 2],
    /// Degrees per second by which full spin bends the path at first.
    pub curve: f32,
    /// Time in which full spin wears off.
    pub seconds: f32,
    /// The hits that a spinning ball takes off a brick.
    pub hits: u8,
}

/// When a firefly breaks a brick for the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HelpTuning {
    /// This many bricks or fewer are the last few.
    pub last_bricks: u16,
    /// Time without a hit before one comes: for the last few bricks, and for more.
    pub delays: [f32; 2],
    /// Time between one firefly's hit and the next one's start.
    pub interval: f32,
}

/// The points that the tally adds after a cleared level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TallyTuning {
    /// For each brick of the longest combo.
    pub per_combo_brick: u16,
    /// For each second under par.
    pub per_second: u16,
    /// For losing no life.
    pub flawless: u16,
}

/// Warp, removing a brick, and restart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaysOutTuning {
    /// Warp is open once fewer than this share of the bricks is left.
    pub warp_percent: u8,
    /// The share of the score that removing a brick costs.
    pub removal_percent: u8,
}

/// The constants of the fight with the queen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct QueenTuning {
    /// Hits that kill her.
    pub health: u8,
    /// Score for killing her.
    pub points: u16,
    pub shot_speed: f32,
    /// Time between the shots of a burst.
    pub shot_gap: f32,
    /// Ordered from the final phase to the first.
    pub phases: [QueenPhase; 5],
}

/// How the queen behaves in one range of health.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct QueenPhase {
    /// The phase begins when her health falls to this.
    pub health: u8,
    /// Time between bursts.
    pub pause: f32,
    /// Shots in a burst.
    pub shots: u8,
    /// How fast she flies from side to side.
    pub speed: f32,
}

/// The constants of the fight with the wyrm. Each pair is for the whole wyrm, and for its bare head.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WyrmTuning {
    pub segments: u8,
    /// Hits that break a segment, and hits that kill the bare head.
    pub hits: [u8; 2],
    /// Score for a segment, and for the head.
    pub points: [u16; 2],
    pub speeds: [f32; 2],
    /// Time between volleys.
    pub pauses: [f32; 2],
    /// Shots in a volley.
    pub shots: [u8; 2],
    pub shot_speed: f32,
}

impl Tuning {
    /// Returns an error that names a value outside its allowed range.
    pub fn check(&self) -> Result<(), String> {
        let mut ranges = Vec::new();
        let mut each = |name, values: &[f32], min: f32, max: f32| {
            let range = |&value: &f32| (name, f64::from(value), min.into(), max.into());
            ranges.extend(values.iter().map(range));
        };
        let [slowest, fastest] = self.ball_speeds;
        let (queen, wyrm) = (self.queen, self.wyrm);
        let speeds = [slowest, self.bat_speed, self.drift_speed, self.bolt_speed];
        let widest_bat = self.bat_widths.len() as f32 - 1.0;
        each("bat_widths", &self.bat_widths, 8.0, self.arena.size().x);
        each("start_bat", &[self.start_bat as f32], 0.0, widest_bat);
        each("bat_response", &[self.bat_response], 0.01, 1.0);
        each("bat_focus", self.bat_focus.as_slice(), 0.0, 100.0);
        each("ball_diameters", &self.ball_diameters, 2.0, 24.0);
        each("a speed", &speeds, 10.0, 900.0);
        each("ball_speeds", &[fastest], slowest, 9000.0);
        each("speed_steps", &self.speed_steps, 0.0, 900.0);
        each(
            "speed_up",
            self.speed_up.as_slice().as_flattened(),
            0.0,
            900.0,
        );
        each(
            "serve_angles",
            self.serve_angles.as_slice().as_flattened(),
            0.0,
            70.0,
        );
        each("capsule_size", &self.capsule_size.to_array(), 1.0, 100.0);
        each("bolt_width", &[self.bolt_width], 0.0, 100.0);
        each(
            "shot_speed",
            &[queen.shot_speed, wyrm.shot_speed],
            10.0,
            900.0,
        );
        each("phases", &queen.phases.map(|phase| phase.speed), 0.0, 100.0);
        each("health", &[queen.health.into()], 1.0, 255.0);
        each("hits", &wyrm.hits.map(f32::from), 1.0, 255.0);
        each("speeds", &wyrm.speeds, 10.0, 300.0);
        each("pauses", &wyrm.pauses, 0.5, 60.0);
        if let Some([.., every]) = self.life_scores {
            each("life_scores", &[every as f32], 1.0, 1e9);
        }
        if let Some(bounce) = self.bounce {
            each(
                "bounce",
                &[bounce.from_horizontal, bounce.from_vertical],
                0.0,
                40.0,
            );
            each("step", &[bounce.step], 0.1, 10.0);
            each("corner_jitter", &bounce.corner_jitter, 0.0, 0.5);
        }
        if let Some(combo) = self.combo {
            each(
                "combo",
                &[combo.bricks_per_step, combo.most].map(f32::from),
                1.0,
                1000.0,
            );
        }
        if let Some(spin) = self.spin {
            let [begins, is_full] = spin.bat_speeds;
            each("bat_speeds", &[begins, is_full - begins], 1.0, 9000.0);
            each("spin", &[spin.curve, spin.seconds], 0.01, 900.0);
        }
        if let Some(ways_out) = self.ways_out {
            each(
                "removal_percent",
                &[ways_out.removal_percent.into()],
                0.0,
                100.0,
            );
        }
        check_ranges(&ranges)
    }
}
