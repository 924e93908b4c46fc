//! The clam: a fixed enemy that spits pearls along its row at a steady beat, and is open to a bomb
//! only around each shot.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::super::tuning::ClamTuning;
use super::Projectile;
use crate::game::ticks;
use crate::scene::Rect;

/// The size of the box that bombs hit, in tiles. The clam itself does not hurt.
const SIZE: Vec2 = Vec2::new(0.9, 0.9);
/// A clam further from the hero than this, in tiles, holds its fire. Its pearl could not arrive.
const WAKE_DISTANCE: Vec2 = Vec2::new(34.0, 20.0);
/// The offset from its centre to where a pearl starts, when it faces right.
const MOUTH: Vec2 = Vec2::new(0.3, 0.12);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clam {
    pub position: Vec2,
    pub faces_left: bool,
    is_late: bool,
    /// Ticks since its shell began to open, or `None` while it is shut.
    pub open_ticks: Option<u32>,
}

impl Clam {
    pub fn new(position: Vec2, faces_left: bool, is_late: bool) -> Self {
        Self {
            position,
            faces_left,
            is_late,
            open_ticks: None,
        }
    }

    /// Follows the beat at `tick`, and returns a pearl if it spits one. `hero` is the hero's position.
    pub fn tick(&mut self, tick: u32, hero: Vec2, tuning: &ClamTuning) -> Option<Projectile> {
        let period = ticks(tuning.period);
        let beat = tick.wrapping_add(u32::from(self.is_late) * period / 2) % period;
        self.open_ticks = (beat < ticks(tuning.open)).then_some(beat);
        let is_near = (hero - self.position).abs().cmplt(WAKE_DISTANCE).all();
        let side = Vec2::new(if self.faces_left { -1.0 } else { 1.0 }, 1.0);
        let velocity = side * Vec2::X * tuning.pearl_speed;
        (is_near && beat == ticks(tuning.warning))
            .then(|| Projectile::new(self.position + MOUTH * side, velocity, 0))
    }

    pub fn is_open(&self) -> bool {
        self.open_ticks.is_some()
    }

    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position, SIZE)
    }
}
