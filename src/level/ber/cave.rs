//! [`Cave`]: a parsed `.ber` map, which is a level of the platformer.

use glam::IVec2;

use crate::files::text::Span;
use crate::level::Grid;

/// What one cell of the map holds at the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Air,
    Wall,
    Coin,
    Exit,
    /// Where the player starts.
    Start,
    /// Where a walking enemy (a crab) starts.
    Walker,
    /// Where a ghost sleeps.
    Ghost,
}

impl Tile {
    /// Returns the tile for a map character. Any unknown visible character is a walker.
    pub(super) fn of(character: char) -> Self {
        match character {
            '0' => Self::Air,
            '1' => Self::Wall,
            'C' => Self::Coin,
            'E' => Self::Exit,
            'P' => Self::Start,
            '~' => Self::Ghost,
            // People indent the rows of a map that is not rectangular, and everything outside is
            // wall.
            _ if character.is_whitespace() || character.is_control() => Self::Wall,
            _ => Self::Walker,
        }
    }

    pub(super) fn character(self) -> char {
        ['0', '1', 'C', 'E', 'P', 'W', '~'][self as usize]
    }
}

/// A platformer level. Positions are cells from the top left, and each list is in reading order.
#[derive(Clone, Debug)]
pub struct Cave {
    /// The line above the map, if the file has one.
    pub title: Option<String>,
    pub tiles: Grid<Tile>,
    pub start: IVec2,
    pub coins: Vec<IVec2>,
    pub exits: Vec<IVec2>,
    /// Cells of both walkers and ghosts.
    pub enemies: Vec<IVec2>,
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
        self.tile(at) == Tile::Wall
    }

    /// Returns the position of a cell in the file.
    pub fn span(&self, at: IVec2) -> Span {
        Span::of_cell(self.first_line + at.y as usize, at.x)
    }

    /// Returns the rows of a `.ber` file that parses back to these tiles.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.tiles.cells().chunks(self.tiles.size().x as usize);
        rows.map(|row| row.iter().map(|tile| tile.character()).collect())
            .collect()
    }
}
