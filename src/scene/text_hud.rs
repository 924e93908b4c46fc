//! A game's HUD as text and a grid minimap, which the terminal renderer shows in place of sprites.

use glam::{DVec2, IVec2};

use super::{Colour, Pose};
use crate::level::Grid;

/// The HUD for a terminal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextHud {
    /// Short status items and their colours, most important first. They are laid out side by side,
    /// and empty ones are skipped.
    pub lines: Vec<(String, Colour)>,
    /// A colour that is alpha-blended over the whole view.
    pub tint: Option<Colour>,
    pub minimap: Option<TextMinimap>,
}

/// A square part of a first-person map, north up, centred on the player's cell.
#[derive(Clone, Debug, PartialEq)]
pub struct TextMinimap {
    /// The colour of each cell, or `None` for the background. A small screen shows only the central
    /// cells.
    pub cells: Grid<Option<Colour>>,
    /// The player's pose in the whole map.
    pub eye: Pose,
    /// Markers, at positions in the whole map. One that is out of view is drawn at the edge in its
    /// direction.
    pub markers: Vec<(DVec2, Colour)>,
}

impl TextMinimap {
    /// Builds a minimap of the cells within `radius` of the player's. `colour_of` is called only
    /// for those, with their map coordinates, which may be outside the map.
    pub fn around(eye: Pose, radius: i32, colour_of: impl Fn(IVec2) -> Option<Colour>) -> Self {
        let first = eye.cell() - radius;
        let size = IVec2::splat(2 * radius + 1);
        Self {
            cells: Grid::from_fn(size, |at| colour_of(first + at)),
            eye,
            markers: Vec::new(),
        }
    }
}
