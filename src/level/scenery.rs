//! The parts of a first-person level that never move: its grid and how everything looks.

use std::sync::Arc;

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
    /// A door that is a wall of the first kind until it is pushed in.
    Secret(Axis),
}

impl Cell {
    /// Or looks like one.
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall(_) | Self::Secret(_))
    }
}

/// The part of a door that moves. It stands across the middle of its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaf {
    /// The share of it that is inside the wall.
    pub slid: f32,
    pub half_thickness: f32,
}

impl Leaf {
    pub const HALF_THICKNESS: f32 = 0.04;
    /// A secret door gives way for this share of its opening, and only then slides.
    const PUSH: f32 = 0.45;

    #[inline(always)]
    pub fn new(open: f32, is_secret: bool) -> Self {
        let (slid, unpushed) = match is_secret {
            true => (
                1.0 - ((1.0 - open) / (1.0 - Self::PUSH)).min(1.0),
                (1.0 - open / Self::PUSH).max(0.0),
            ),
            false => (open, 0.0),
        };
        Self {
            slid,
            half_thickness: Self::HALF_THICKNESS + (0.5 - Self::HALF_THICKNESS) * unpushed,
        }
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
    /// Gives its own light, so distance does not darken it, and only the thickest fog hides it.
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
    /// Shared by the sceneries that differ only in their looks.
    pub grid: Arc<Grid<Cell>>,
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
    pub fn has_sky(&self) -> bool {
        matches!(self.ceiling, Ceiling::Sky(_))
    }

    pub fn picture(&self, id: PictureId) -> &Picture {
        &self.pictures[id as usize]
    }
}
