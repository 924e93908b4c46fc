//! [`Clearance`]: the rule for which heights the player can walk between.

use serde::{Deserialize, Serialize};

use super::Area;

/// Heights closer than this, in cells, are equal. Decimals such as 0.35 and 0.1 are not exactly 0.25
/// apart in binary.
const TOLERANCE: f32 = 1e-4;

/// The steps and openings that the player can pass. Replays store it, so the field names may never
/// change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clearance {
    /// The highest step up, in cells.
    pub max_step: f32,
    /// The lowest opening, in cells.
    pub headroom: f32,
}

impl Clearance {
    /// The rule of new rounds. The headroom leaves an eighth of a cell above the eye.
    pub const STOCK: Self = Self {
        max_step: 0.25,
        headroom: 0.625,
    };

    /// Whether the player can walk from a cell of the area `from` into one of `to`. Any drop can be
    /// walked down. The opening reaches from the higher floor to the lower ceiling.
    pub fn allows(self, from: &Area, to: &Area) -> bool {
        let floor_height = from.floor_height.max(to.floor_height);
        self.is_step(to.floor_height - from.floor_height)
            && self.fits(floor_height, from)
            && self.fits(floor_height, to)
    }

    /// Whether the player can walk from either area into the other.
    pub fn allows_both_ways(self, one: &Area, other: &Area) -> bool {
        self.allows(one, other) && self.allows(other, one)
    }

    /// Whether a rise of `height` cells can be walked up.
    pub fn is_step(self, height: f32) -> bool {
        height <= self.max_step + TOLERANCE
    }

    /// Whether a player whose feet are at `feet_height` fits under the ceiling of `area`.
    pub fn fits(self, feet_height: f32, area: &Area) -> bool {
        area.ceiling_height - feet_height >= self.headroom - TOLERANCE
    }
}
