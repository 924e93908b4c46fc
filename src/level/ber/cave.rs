//! [`Cave`]: a parsed `.ber` map, which is a level of the platformer.

use glam::IVec2;

use super::{Header, Pieces, Theme, Tile};
use crate::files::text::Span;
use crate::level::Grid;

/// A platformer level. Positions are cells from the top left, and each list is in reading order.
#[derive(Clone, Debug)]
pub struct Cave {
    pub header: Header,
    pub tiles: Grid<Tile>,
    pub start: IVec2,
    pub coins: Vec<IVec2>,
    pub exits: Vec<IVec2>,
    /// Cells of the enemies of every kind.
    pub enemies: Vec<IVec2>,
    /// `None` if the map has only the tiles of the plain format.
    pub pieces: Option<Pieces>,
    /// Line number in the file of the map's first row, from 1.
    pub(super) first_line: usize,
}

impl Cave {
    /// Returns the tile at `at`. Everything outside the map is wall.
    #[inline]
    pub fn tile(&self, at: IVec2) -> Tile {
        self.tiles.get(at).unwrap_or(Tile::Wall)
    }

    #[inline]
    pub fn is_wall(&self, at: IVec2) -> bool {
        matches!(self.tile(at), Tile::Wall)
    }

    #[inline]
    pub fn is_flooded(&self, at: IVec2) -> bool {
        (self.pieces.as_ref()).is_some_and(|pieces| pieces.is_flooded.get(at) == Some(true))
    }

    /// Returns the header's theme. Without one it is chosen by the map's size, which few edits change.
    pub fn theme(&self) -> Theme {
        let by_size = Theme::ALL[self.tiles.size().element_sum() as usize % 3];
        self.header.theme.unwrap_or(by_size)
    }

    /// Returns the position of a cell in the file.
    pub fn span(&self, at: IVec2) -> Span {
        Span::of_cell(self.first_line + at.y as usize, at.x)
    }

    /// Returns the lines of a `.ber` file that parses back to these tiles and this gravity. The
    /// characters that the original file chose make no difference to them.
    pub fn rows(&self) -> Vec<String> {
        let gravity = (self.header.gravity).map(|is_on| if is_on { "on" } else { "off" });
        let mut lines = Vec::from_iter(gravity.map(|gravity| format!("gravity: {gravity}")));
        let mut legend: Vec<(Tile, char)> = Vec::new();
        let mut unused = ('a'..='z').chain('Ā'..);
        let mut character_of = |&tile: &Tile| {
            let declared = || Some(legend.iter().find(|(known, _)| *known == tile)?.1);
            tile.character().or_else(declared).unwrap_or_else(|| {
                let character = unused.next().expect("fewer tiles than characters");
                lines.push(format!("tile {character}: {}", tile.definition()));
                legend.push((tile, character));
                character
            })
        };
        let rows = self.tiles.cells().chunks(self.tiles.size().x as usize);
        let rows = Vec::from_iter(rows.map(|row| row.iter().map(&mut character_of).collect()));
        lines.extend(rows);
        lines
    }
}
