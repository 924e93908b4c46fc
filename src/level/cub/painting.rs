//! Maze `.cub` scenes: what the line `L 3` adds, which is the roles of sprites and the floors that
//! paint sets moving.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::level::{Area, Clearance, Map, SpriteLook};

/// The lamps and smudges within this many columns and rows of a king's cell are his.
pub const THRONE_REACH: i32 = 8;

/// What a sprite does in a painted level. Replays store the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PropRole {
    /// Refills the brush.
    Well,
    /// Is lit by paint.
    Lamp,
    /// Is started by paint, and then serves as a well.
    Fountain,
    /// Blooms when painted.
    Plant,
    Smudge,
    Moth,
    Warden,
    King,
}

impl PropRole {
    /// Each role with its name in a `role=` option.
    pub const NAMES: [(&str, Self); 8] = [
        ("well", Self::Well),
        ("lamp", Self::Lamp),
        ("fountain", Self::Fountain),
        ("plant", Self::Plant),
        ("smudge", Self::Smudge),
        ("moth", Self::Moth),
        ("warden", Self::Warden),
        ("king", Self::King),
    ];

    /// Returns its name in a `role=` option.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn is_creature(self) -> bool {
        matches!(self, Self::Smudge | Self::Moth | Self::Warden | Self::King)
    }
}

/// An area whose floor moves once it has been painted. Replays store the field names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mover {
    /// The area's first cell in reading order.
    pub cell: IVec2,
    /// The height that its floor moves to, in cells.
    pub height: f32,
    /// A lift travels to and fro. A bridge moves once.
    pub is_lift: bool,
}

/// The sprites of a painted level that no map character places.
#[derive(Clone, Copy, Debug)]
pub struct PaintEffects {
    /// Paint in flight, large and small, with one frame for each pigment.
    pub blob: SpriteLook,
    pub drop: SpriteLook,
    /// The spark over a bridge or lift that has not been painted.
    pub mote: SpriteLook,
    pub butterfly: SpriteLook,
    /// A creature that bursts into colour.
    pub puff: SpriteLook,
    pub dust: SpriteLook,
}

impl PaintEffects {
    /// The values of their `sprite` lines, in the order of the fields.
    pub(super) const LINES: [&str; 6] = [
        "frames=6 size=0.14 glow @paint/blob",
        "frames=6 size=0.05 glow @paint/drop",
        "frames=6 size=0.22 glow @paint/mote",
        "frames=4 fps=12 size=0.22 glow @paint/butterfly",
        "frames=6 size=0.9 glow @paint/puff",
        "frames=4 size=0.14 @paint/dust",
    ];
}

/// The heights at which each area's floor can be stood on, once all movers have been painted.
pub struct Stops<'a> {
    map: &'a Map,
    /// For each area, the area at both of its heights. They are the same unless it is a lift.
    areas: Vec<[Area; 2]>,
    clearance: Clearance,
}

impl<'a> Stops<'a> {
    /// `map` has every floor at rest.
    pub fn new(map: &'a Map, movers: &[Mover], clearance: Clearance) -> Self {
        let mut areas = Vec::from_iter(map.areas.iter().map(|&area| [area; 2]));
        for mover in movers {
            let stops = &mut areas[usize::from(map.area_index(mover.cell))];
            stops[usize::from(mover.is_lift)..]
                .iter_mut()
                .for_each(|stop| stop.floor_height = mover.height);
        }
        Self {
            map,
            areas,
            clearance,
        }
    }

    /// Whether the heights let the player walk from one cell into the next, if need be after waiting
    /// for a lift. A lift comes only to the stop that is nearer to the player.
    #[inline]
    pub fn allow(&self, from: IVec2, to: IVec2) -> bool {
        let stops_at = |cell| &self.areas[usize::from(self.map.area_index(cell))];
        let [first, second] = stops_at(to);
        stops_at(from).iter().any(|from| {
            let distance = |to: &Area| (to.floor_height - from.floor_height).abs();
            let to = if distance(second) < distance(first) {
                second
            } else {
                first
            };
            self.clearance.allows(from, to)
        })
    }
}
