//! The parts of a first-person level that never move: its grid and how everything looks.

use glam::Vec2;

use super::{Grid, Picture};

/// A place in [`Scenery::pictures`].
pub type PictureId = u32;
pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// West to east.
    X,
    /// North to south.
    Y,
}

impl Axis {
    /// The component of a vector that runs along this axis.
    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Floor,
    /// Floor with a solid ornament in its middle, which stops the player but no ray.
    Post,
    /// A wall, with its place in [`Scenery::walls`].
    Wall(u8),
    /// A door, with its place in [`Scenery::doors`] and the axis that its leaf slides along.
    Door(u8, Axis),
}

impl Cell {
    /// Half the thickness of a door's leaf, which stands across the middle of its cell.
    pub const HALF_LEAF: f32 = 0.04;

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoorLook {
    pub leaf: PictureId,
    /// Shown on the walls at both ends of the leaf, in place of their own pictures.
    pub jamb: Option<PictureId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteLook {
    /// The first frame; the others follow it.
    pub picture: PictureId,
    pub frames: u32,
    pub frames_per_second: f32,
    /// Width and height, in cells.
    pub size: Vec2,
    /// Gives its own light, so distance does not darken it.
    pub glows: bool,
}

/// What a floor or ceiling is covered with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Covering {
    /// A gradient from underfoot or overhead to the horizon. A plain colour has both ends alike.
    Paint { near: Rgb, far: Rgb },
    /// A picture on every cell.
    Tiles(PictureId),
}

impl Covering {
    pub const fn plain(colour: Rgb) -> Self {
        Self::Paint {
            near: colour,
            far: colour,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ceiling {
    Roof(Covering),
    /// A panorama, infinitely far away.
    Sky(PictureId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    pub colour: Rgb,
    /// The depth, in cells, at which only fog is left. Infinite for clear air.
    pub distance: f32,
}

#[derive(Clone, Debug)]
pub struct Scenery {
    pub grid: Grid<Cell>,
    pub pictures: Vec<Picture>,
    /// For each kind of wall, the pictures of the faces that point north, south, west and east.
    pub walls: Vec<[PictureId; 4]>,
    pub doors: Vec<DoorLook>,
    pub floor: Covering,
    pub ceiling: Ceiling,
    pub fog: Fog,
    /// In cells.
    pub wall_height: f32,
    /// In cells, and below the top of the walls.
    pub eye_height: f32,
    /// The horizontal and the vertical angle, in degrees, that the level wants seen.
    pub least_view: Option<[f64; 2]>,
}

impl Scenery {
    pub fn picture(&self, id: PictureId) -> &Picture {
        &self.pictures[id as usize]
    }
}
