//! The Breaker's tables of rules: a [`Tuning`] for each set of rules at each difficulty. Lengths are
//! in texels, times in seconds and speeds in texels per second.

use glam::Vec2;

use super::arena::Arena;
use super::tuning::*;
use crate::game::Difficulty;
use crate::level::brk::RuleSet;

/// Texels to a pixel of LBreakout's field, in which its numbers are given here.
const PIXEL: f32 = 0.75;

const fn phase(health: u8, pause: f32, shots: u8, speed: f32) -> QueenPhase {
    QueenPhase {
        health,
        pause,
        shots,
        speed,
    }
}

/// The classic rules at normal difficulty. Old replays and version 1 files are played by them, so no
/// value here may change.
impl Default for Tuning {
    fn default() -> Self {
        Self {
            arena: Arena::Tower,
            bat_widths: vec![28.0, 46.0, 64.0, 82.0],
            start_bat: 1,
            bat_speed: 440.0,
            bat_response: 0.09,
            bat_focus: None,
            ball_diameters: [10.0, 13.0, 16.0, 19.0],
            most_balls: 12,
            ball_speeds: [210.0, 367.5],
            speed_steps: [52.5, 9.84],
            speed_up: None,
            serve_angles: None,
            bounce: None,
            idle_return: None,
            patience: [4.0, 5.0],
            drift_speed: 105.0,
            capsule_size: Vec2::new(24.0, 12.0),
            capsule_chance: 0.125,
            most_capsules: 3,
            has_single_gun: false,
            bolt_speed: 420.0,
            bolt_width: 0.0,
            reload: 0.2,
            regrowth: 4.29,
            most_pests: 3,
            pest_interval: 0.86,
            pest_points: 100,
            queen: QueenTuning {
                health: 20,
                points: 10_000,
                shot_speed: 210.0,
                shot_gap: 0.23,
                phases: [
                    phase(3, 0.86, 3, 50.0),
                    phase(7, 0.86, 2, 40.0),
                    phase(11, 0.86, 1, 30.0),
                    phase(15, 1.14, 1, 20.0),
                    phase(20, 1.43, 1, 0.0),
                ],
            },
            wyrm: WyrmTuning {
                segments: 12,
                hits: [3, 8],
                points: [1000, 20_000],
                speeds: [70.0, 120.0],
                pauses: [3.2, 2.2],
                shots: [1, 3],
                shot_speed: 170.0,
            },
            spare_lives: [3, 10],
            life_scores: Some([20_000, 50_000, 100_000]),
            score_percent: 100,
            has_exit: true,
            last_brick_pause: 0.0,
            combo: None,
            spin: None,
            help: None,
            tally: None,
            ways_out: None,
        }
    }
}

impl Tuning {
    pub fn of(rules: RuleSet, difficulty: Difficulty) -> Self {
        match rules {
            RuleSet::Classic => Self::classic(difficulty),
            RuleSet::Tower => Self::tower(difficulty),
            RuleSet::Lbreakout => Self::lbreakout(difficulty),
        }
    }

    fn classic(difficulty: Difficulty) -> Self {
        let normal = Self::default();
        match difficulty {
            Difficulty::Easy => Self {
                bat_widths: vec![46.0, 64.0, 82.0, 100.0],
                ball_speeds: [165.0, 270.0],
                speed_steps: [35.0, 5.0],
                capsule_chance: 0.16,
                most_pests: 1,
                spare_lives: [5, 10],
                queen: QueenTuning {
                    shot_speed: 150.0,
                    phases: (normal.queen.phases).map(|one| QueenPhase {
                        pause: 1.6 * one.pause,
                        ..one
                    }),
                    ..normal.queen
                },
                wyrm: WyrmTuning {
                    hits: [2, 6],
                    speeds: [55.0, 90.0],
                    pauses: [4.5, 3.2],
                    shots: [1, 1],
                    shot_speed: 130.0,
                    ..normal.wyrm
                },
                ..normal
            },
            Difficulty::Normal => normal,
            Difficulty::Hard => Self {
                bat_widths: vec![28.0, 38.0, 52.0, 66.0],
                bat_speed: 520.0,
                ball_speeds: [255.0, 420.0],
                capsule_chance: 0.1,
                most_pests: 4,
                spare_lives: [2, 6],
                queen: QueenTuning {
                    health: 26,
                    shot_speed: 250.0,
                    ..normal.queen
                },
                wyrm: WyrmTuning {
                    segments: 14,
                    hits: [3, 10],
                    speeds: [85.0, 145.0],
                    pauses: [2.6, 1.8],
                    shot_speed: 200.0,
                    ..normal.wyrm
                },
                ..normal
            },
        }
    }

    fn tower(difficulty: Difficulty) -> Self {
        let (last_bricks, delays) = match difficulty {
            Difficulty::Easy => (10, [4.0, 12.0]),
            Difficulty::Normal => (6, [6.0, 18.0]),
            Difficulty::Hard => (4, [9.0, 25.0]),
        };
        let classic = Self::classic(difficulty);
        Self {
            // A smaller step for each level, since the built-in run has 38 of them.
            speed_steps: [classic.speed_steps[0], 0.6 * classic.speed_steps[1]],
            life_scores: Some([50_000, 120_000, 200_000]),
            last_brick_pause: 0.3,
            combo: Some(ComboTuning {
                bricks_per_step: 3,
                most: 8,
            }),
            spin: Some(SpinTuning {
                bat_speeds: [180.0, 420.0],
                curve: 70.0,
                seconds: 1.2,
                hits: 2,
            }),
            help: Some(HelpTuning {
                last_bricks,
                delays,
                interval: 1.5,
            }),
            tally: Some(TallyTuning {
                per_combo_brick: 100,
                per_second: 50,
                flawless: 2500,
            }),
            ..classic
        }
    }

    /// The three difficulties are LBreakoutHD's Easy, Medium and Hard.
    fn lbreakout(difficulty: Difficulty) -> Self {
        const NARROWEST_BAT: u8 = 36;
        const BAT_STEP: u8 = 18;
        let (lives, [start_bat, widest_bat], speeds, speed_up, score_percent) = match difficulty {
            Difficulty::Easy => ([6, 9], [72, 180], [240.0, 400.0], 1.6, 80),
            Difficulty::Normal => ([5, 7], [54, 144], [270.0, 430.0], 1.6, 100),
            Difficulty::Hard => ([4, 5], [54, 108], [300.0, 450.0], 1.5, 130),
        };
        let widths = (NARROWEST_BAT..=widest_bat).step_by(BAT_STEP.into());
        let classic = Self::classic(difficulty);
        Self {
            arena: Arena::Lbreakout,
            bat_widths: widths.map(|width| f32::from(width) * PIXEL).collect(),
            start_bat: ((start_bat - NARROWEST_BAT) / BAT_STEP).into(),
            bat_focus: Some(6.0 * PIXEL),
            ball_diameters: [12.0 * PIXEL, 13.0, 16.0, 19.0],
            most_balls: 200,
            ball_speeds: speeds.map(|speed| speed * PIXEL),
            speed_steps: [40.0, 0.0],
            speed_up: Some([speed_up * PIXEL, 1.8]),
            serve_angles: Some([3.0, 56.0]),
            bounce: Some(BounceTuning {
                from_horizontal: 20.0,
                from_vertical: 10.0,
                step: 2.0,
                corner_jitter: [0.04, 0.12],
            }),
            idle_return: Some(10.0),
            // A held ball waits for as long as a replay can last.
            patience: [14_400.0, 5.0],
            drift_speed: 50.0 * PIXEL,
            capsule_size: Vec2::new(40.0, 20.0) * PIXEL,
            has_single_gun: true,
            bolt_speed: 200.0 * PIXEL,
            bolt_width: 4.0,
            reload: 0.15,
            most_pests: 0,
            spare_lives: lives.map(|lives: u8| lives - 1),
            life_scores: None,
            score_percent,
            has_exit: false,
            last_brick_pause: 0.3,
            tally: Some(TallyTuning::default()),
            ways_out: Some(WaysOutTuning {
                warp_percent: 20,
                removal_percent: 10,
            }),
            ..classic
        }
    }
}
