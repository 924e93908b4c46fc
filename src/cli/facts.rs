//! What `check` tells of a level that is sound.

use std::fmt;

use serde::Serialize;

use crate::game::solve_cave;
use crate::level::AnyLevel;
use crate::level::brk::Board;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Facts {
    /// With why it has no gravity.
    Cave {
        gravity: bool,
        reason: Option<String>,
    },
    Set {
        bricks: Vec<Census>,
    },
}

/// The bricks of one level of a set.
#[derive(Serialize)]
pub struct Census {
    level: usize,
    title: String,
    boss: bool,
    normal: u32,
    two_hit: u32,
    regenerating: u32,
    indestructible: u32,
}

impl Facts {
    /// `only` is the number of the one level of a set that is asked about.
    pub fn of(level: &AnyLevel, only: Option<u16>) -> Option<Self> {
        match level {
            AnyLevel::Platformer(cave, _) => {
                let reason = solve_cave(cave, true).err().map(|obstacle| obstacle.reason);
                Some(Self::Cave {
                    gravity: reason.is_none(),
                    reason,
                })
            }
            AnyLevel::Breaker(boards) => {
                let all = boards
                    .iter()
                    .zip(1..)
                    .map(|(board, number)| Census::of(board, number));
                let asked = all
                    .filter(|census| only.is_none_or(|number| census.level == usize::from(number)));
                Some(Self::Set {
                    bricks: asked.collect(),
                })
            }
            AnyLevel::Maze(_) | AnyLevel::Wayout(_) => None,
        }
    }
}

impl Census {
    fn of(board: &Board, level: usize) -> Self {
        let mut counts = [0; 4];
        for kind in board.kinds() {
            let classes = [true, kind.hits > 1, kind.regrows, kind.is_unbreakable];
            counts[classes.iter().rposition(|&is_of_it| is_of_it).unwrap_or(0)] += 1;
        }
        let [normal, two_hit, regenerating, indestructible] = counts;
        Self {
            level,
            title: board.title.clone(),
            boss: board.has_boss,
            normal,
            two_hit,
            regenerating,
            indestructible,
        }
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cave { reason: None, .. } => write!(out, "plays with gravity"),
            Self::Cave {
                reason: Some(reason),
                ..
            } => write!(out, "plays top-down: {reason}"),
            Self::Set { bricks } => match &bricks[..] {
                [one] => write!(
                    out,
                    "{}: {} normal bricks, {} two-hit, {} regenerating, {} indestructible",
                    one.title, one.normal, one.two_hit, one.regenerating, one.indestructible
                ),
                all => write!(out, "{} levels", all.len()),
            },
        }
    }
}
