//! A `.ber` map once it has been read.

use glam::IVec2;

use crate::level::Grid;
use crate::level::text::Spot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Air,
    Wall,
    Coin,
    Exit,
    Start,
    Walker,
    /// Where a ghost sleeps.
    Ghost,
}

impl Tile {
    pub(super) fn of(character: char) -> Self {
        match character {
            '0' => Self::Air,
            '1' => Self::Wall,
            'C' => Self::Coin,
            'E' => Self::Exit,
            'P' => Self::Start,
            '~' => Self::Ghost,
            // People indent the rows of a map that is no rectangle, and outside it is wall.
            _ if character.is_whitespace() || character.is_control() => Self::Wall,
            _ => Self::Walker,
        }
    }

    pub(super) fn character(self) -> char {
        ['0', '1', 'C', 'E', 'P', 'W', '~'][self as usize]
    }
}

/// Its lists are in reading order.
#[derive(Clone, Debug)]
pub struct Cave {
    pub tiles: Grid<Tile>,
    pub start: IVec2,
    pub coins: Vec<IVec2>,
    pub exits: Vec<IVec2>,
    pub enemies: Vec<IVec2>,
    /// The line of the file that holds its first row.
    pub(super) first_line: usize,
}

impl Cave {
    /// All outside the map is wall.
    #[inline]
    pub fn tile(&self, at: IVec2) -> Tile {
        self.tiles.get(at).unwrap_or(Tile::Wall)
    }

    #[inline]
    pub fn is_wall(&self, at: IVec2) -> bool {
        self.tile(at) == Tile::Wall
    }

    /// Where a cell is in the file.
    pub fn spot(&self, at: IVec2) -> Spot {
        Spot::of_cell(self.first_line + at.y as usize, at.x)
    }

    /// The rows of a file that reads as this.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.tiles.cells().chunks(self.tiles.size().x as usize);
        rows.map(|row| row.iter().map(|tile| tile.character()).collect())
            .collect()
    }
}
