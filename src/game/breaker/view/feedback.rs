//! The table of what is seen and heard for each Breaker event: its sound, its particles and its shake.

use glam::Vec2;

use super::bursts::*;
use crate::game::breaker::event::Event;
use crate::game::breaker::field::Field;
use crate::game::particles::Burst;
use crate::level::brk::{Alignment, CapsuleKind, Effect};

/// An event's answer.
pub struct Feedback {
    /// The sound's name, or an empty string.
    pub sound: &'static str,
    /// Where it happens, in texels from the field's top left.
    pub at: Vec2,
    pub bursts: &'static [Burst],
    /// The screen shake's amplitude, in texels.
    pub shake: f32,
}

impl Feedback {
    pub fn of(event: Event, field: &Field) -> Self {
        let arena = field.tuning.arena;
        let bat = |seat: usize| field.bats[seat].position.present;
        let exit = Vec2::new(arena.size().x, arena.bat_top());
        let middle = arena.size() / 2.0;
        let boss = field.boss_position().unwrap_or(middle);
        let by_boss = |queen, wyrm| if field.wyrm.is_some() { wyrm } else { queen };
        let brick = |cell| field.bricks.cell_rect(cell).centre();
        let (sound, at, bursts, shake): (_, _, &[Burst], _) = match event {
            Event::Served { bat: seat } => ("breaker/serve", bat(seat), &[SPARKS], 0.0),
            Event::HitBat { at, .. } => ("breaker/bat", at.with_y(arena.bat_top()), &[SPARKS], 0.0),
            Event::Stuck { at, .. } => ("breaker/stick", at, &[], 0.0),
            Event::Spun(at) => ("breaker/spin", at, &[BLUE_SPARKS], 0.0),
            Event::HitWall(at) => ("breaker/wall", at, &[], 0.0),
            Event::HitFloor(at) => ("breaker/floor", at, &[BLUE_SPARKS], 0.0),
            Event::Teleported(_, to) => ("breaker/portal", to, &[BLUE_SPARKS, Burst::RING], 0.0),
            Event::Recalled(at) => ("breaker/recall", at, &[Burst::RING], 0.0),
            Event::BallLost(at) => ("", at.with_y(arena.size().y), &[SPARKS], 0.0),

            Event::HitUnbreakable(cell) => ("breaker/clang", brick(cell), &[GLEAM], 0.0),
            Event::BrickCracked(cell, _) => ("breaker/crack", brick(cell), &[GLEAM], 0.0),
            Event::BrickBroke(cell, kind) if kind.explodes => {
                ("breaker/blast", brick(cell), &[BLAST], 2.5)
            }
            Event::BrickBroke(cell, _) => ("breaker/brick", brick(cell), &[], 0.8),
            Event::BrickRegrew(cell) => ("breaker/regrow", brick(cell), &[GLEAM], 0.0),
            Event::BrickHealed(cell) => ("", brick(cell), &[], 0.0),
            Event::BrickGrew(cell) => ("breaker/sprout", brick(cell), &[GLEAM], 0.0),
            Event::MultiplierRose(_, at) => ("breaker/combo", at, &[Burst::RING], 0.0),
            Event::FireflySetOff(at) => ("breaker/firefly", at, &[SPARKS], 0.0),

            Event::Fired { bat: seat } => ("breaker/shot", bat(seat), &[], 0.0),
            Event::CapsuleCaught { bat: seat, kind } => {
                return Self::of_capsule(&field.capsule_table[kind].0, bat(seat));
            }
            Event::PestSpawned(at) => ("breaker/hatch", at, &[], 0.0),
            Event::PestKilled(at) => ("breaker/pop", at, &[POP], 2.0),

            Event::BossWarned => ("breaker/queen-warn", boss, &[], 0.0),
            Event::BossFired(at) => (
                by_boss("breaker/queen-shot", "breaker/wyrm-spit"),
                at,
                &[],
                0.0,
            ),
            Event::BossHit(at) => (
                by_boss("breaker/queen-hit", "breaker/wyrm-hit"),
                at,
                &[POP, SHARDS],
                3.0,
            ),
            Event::BossUnharmed(at) => ("breaker/clang", at, &[SPARKS], 0.0),
            Event::SegmentBroke(at) => ("breaker/blast", at, &[BLAST, SPLINTERS], 4.0),
            Event::BossPhaseChanged => (
                by_boss("breaker/queen-rage", "breaker/wyrm-roar"),
                boss,
                &[SPARK_SHOWER],
                6.0,
            ),
            Event::BossDied(at) => ("breaker/queen-fall", at, &[], 6.0),

            Event::LevelCleared => ("breaker/last", middle, &[], 4.0),
            Event::ExitOpened => ("breaker/gate", exit, &[Burst::RING, SPARK_SHOWER], 0.0),
            Event::ExtraLife => ("breaker/life", bat(0), &[SPARK_SHOWER], 0.0),
            Event::LifeLost { is_shot: true } => ("breaker/smash", bat(0), &[POP, SPLINTERS], 7.0),
            Event::LifeLost { is_shot: false } => ("breaker/miss", bat(0), &[POP, SPLINTERS], 5.0),
            Event::Leaving => ("breaker/leave", exit, &[SPARK_SHOWER], 0.0),
            Event::Warped => ("breaker/warp", bat(0), &[SPARK_SHOWER], 0.0),
            Event::Refused(_) => ("menu/deny", middle, &[], 0.0),
            Event::Removed(cell, _) => ("breaker/pop", brick(cell), &[POP], 2.0),
            Event::TallyLine(_) => ("breaker/tally", middle, &[], 0.0),
            Event::LevelStarted => ("", middle, &[], 0.0),
        };
        Self {
            sound,
            at,
            bursts,
            shake,
        }
    }

    fn of_capsule(kind: &CapsuleKind, at: Vec2) -> Self {
        let (sound, bursts, shake): (_, &[Burst], _) = match kind.alignment() {
            _ if kind.is_only_points() => ("breaker/coin", &[SPARKS], 0.0),
            _ if kind.has(Effect::Frozen) => ("breaker/freeze", &[BLUE_SPARKS], 2.0),
            Alignment::Bad => ("breaker/curse", &[], 2.0),
            Alignment::Good | Alignment::Neutral => ("breaker/capsule", &[Burst::RING], 0.0),
        };
        Self {
            sound,
            at,
            bursts,
            shake,
        }
    }
}
