//! First-person collision with heights. The player is on the level of the cell under its centre, so it
//! goes from cell to cell exactly where `check` says that it can. Any other cell is a ledge, which
//! blocks as a wall does. All lengths are in cells.

use glam::{DVec2, IVec2};

use crate::game::TICK_SECONDS;
use crate::game::collision::{Obstacle, slide};
use crate::level::{Clearance, Map};

/// How fast a player who has walked over an edge is moved clear of it, in cells per second. It is
/// clear well before its eye sinks below the edge.
const CLEARING_SPEED: f64 = 1.5;
/// An overlap this small is a rounding error.
const EPSILON: f64 = 1e-6;

/// The ledges around a player.
pub struct Ledges<'a> {
    pub map: &'a Map,
    pub clearance: Clearance,
    /// The player's centre.
    pub position: DVec2,
    /// The height of the player's feet.
    pub feet_height: f32,
}

impl Ledges<'_> {
    /// Whether the heights of `cell`, the player's or one of the eight around it, keep the player out.
    pub fn blocks(&self, cell: IVec2) -> bool {
        let own = self.position.floor().as_ivec2();
        let allows = |from, to| {
            let to = self.map.area_at(to);
            self.clearance.allows(self.map.area_at(from), to)
                && self.clearance.fits(self.feet_height, to)
        };
        // A diagonal neighbour is entered through one of the two cells between.
        let between = [own.with_x(cell.x), own.with_y(cell.y)];
        let is_open = |via| (via == own || allows(own, via)) && (via == cell || allows(via, cell));
        !between.into_iter().any(is_open)
    }

    /// Like [`slide`], with the ledges as further obstacles.
    ///
    /// A cell may become a ledge while the player's circle overlaps it, as after a drop. The circle
    /// then moves out at a steady speed, since a push in one tick would be a jolt.
    pub fn slide(
        &self,
        mut motion: DVec2,
        radius: f64,
        obstacle_at: impl Fn(IVec2) -> Option<Obstacle>,
    ) -> DVec2 {
        if !self.map.has_heights() {
            return slide(self.position, motion, radius, obstacle_at);
        }
        let own = self.position.floor().as_ivec2();
        let away_from = |cell: IVec2| {
            self.position - self.position.clamp(cell.as_dvec2(), cell.as_dvec2() + 1.0)
        };
        let overlap =
            |cell| Some(radius - away_from(cell).length()).filter(|&depth| depth > EPSILON);
        for cell in (-1..=1).flat_map(|y| (-1..=1).map(move |x| own + IVec2::new(x, y))) {
            if let Some(depth) = overlap(cell).filter(|_| self.blocks(cell)) {
                let normal = (away_from(cell).try_normalize())
                    .unwrap_or((own - cell).as_dvec2().normalize());
                let shortfall = depth.min(CLEARING_SPEED * TICK_SECONDS) - motion.dot(normal);
                motion += normal * shortfall.max(0.0);
            }
        }
        slide(self.position, motion, radius, |cell| {
            if !self.blocks(cell) {
                return obstacle_at(cell);
            }
            Some(Obstacle {
                // It is shrunk until it only touches the circle.
                corner_radius: -overlap(cell).unwrap_or(0.0),
                ..Obstacle::block(DVec2::ZERO, DVec2::ONE)
            })
        })
    }
}
