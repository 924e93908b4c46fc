//! [`Map`]: the static part of a first-person level, which is its grid, areas, pictures and lights.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{Area, Ceiling, Fog, Grid, Lighting, PictureId};
use crate::art::Picture;

/// A horizontal axis of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// West to east.
    X,
    /// North to south.
    Y,
}

impl Axis {
    /// Returns the index of this axis's component in a vector: 0 for X and 1 for Y.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// What one cell of the grid holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Floor,
    /// Floor with a solid prop in its centre, which blocks the player but not rays.
    SolidProp,
    /// A wall, with its material's index in [`Map::walls`].
    Wall(u8),
    /// A door, with its index in [`Map::doors`] and the axis that its leaf slides along.
    Door(u8, Axis),
    /// A secret door, which looks like a wall of material 0 until it is pushed in.
    Secret(Axis),
    /// A thin see-through wall across the middle of its cell, with its index in [`Map::grates`] and
    /// the axis that it runs along.
    Grate(u8, Axis),
}

impl Cell {
    /// Whether it is a wall, or a secret door that looks like one.
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall(_) | Self::Secret(_))
    }
}

/// The geometry of a door's sliding panel, which stands across the middle of its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaf {
    /// The fraction of the leaf that has slid into the wall, from 0 to 1.
    pub slide: f32,
    /// Half of the leaf's thickness, in cells.
    pub half_thickness: f32,
}

impl Leaf {
    /// Half of an ordinary door's thickness, in cells.
    pub const HALF_THICKNESS: f32 = 0.04;
    /// A grate, which has no thickness and never slides.
    pub const GRATE: Self = Self {
        slide: 0.0,
        half_thickness: 0.0,
    };
    /// The fraction of its opening during which a secret door recedes, before it slides.
    const PUSH_FRACTION: f32 = 0.45;

    /// Returns the leaf of a door that is `open` from 0 (shut) to 1. A shut secret door fills its
    /// cell.
    #[inline(always)]
    pub fn new(open: f32, is_secret: bool) -> Self {
        let (slid, unpushed) = match is_secret {
            true => (
                1.0 - ((1.0 - open) / (1.0 - Self::PUSH_FRACTION)).min(1.0),
                (1.0 - open / Self::PUSH_FRACTION).max(0.0),
            ),
            false => (open, 0.0),
        };
        Self {
            slide: slid,
            half_thickness: Self::HALF_THICKNESS + (0.5 - Self::HALF_THICKNESS) * unpushed,
        }
    }
}

/// The pictures of one kind of door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoorLook {
    pub leaf: PictureId,
    /// Shown on the walls at both ends of the leaf, in place of their own pictures.
    pub jamb: Option<PictureId>,
}

/// The pictures, animation and size of a billboard sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteLook {
    /// The first frame; the others follow it.
    pub picture: PictureId,
    pub frames: u32,
    pub frames_per_second: f32,
    /// Width and height, in cells.
    pub size: Vec2,
    /// Whether it is emissive: distance does not darken it, and only the thickest fog hides it.
    pub glows: bool,
    /// For a sprite with eight sides, the way that it faces, in degrees clockwise from north. Its
    /// pictures are all frames of its front, then those seen from 45 degrees to its right, and so
    /// on round it.
    pub facing: Option<f32>,
    /// How far its foot is above the floor, in cells.
    pub lift: f32,
    /// From the centre of its cell to where it stands, in cells. It stays inside the cell.
    pub offset: Vec2,
    /// The radius, in cells, of the circle that it moves on. 0 if it stands still.
    pub orbit: f32,
}

impl SpriteLook {
    /// Returns the look of a still, unlit sprite of one picture that stands on the floor.
    pub fn still(picture: PictureId, size: Vec2) -> Self {
        Self {
            picture,
            frames: 1,
            frames_per_second: 0.0,
            size,
            glows: false,
            facing: None,
            lift: 0.0,
            offset: Vec2::ZERO,
            orbit: 0.0,
        }
    }

    /// Returns the number of its pictures, which follow one another from `picture`.
    pub fn picture_count(&self) -> u32 {
        self.frames * self.facing.map_or(1, |_| Self::SIDES)
    }

    /// The number of sides of a sprite that has a `facing`.
    pub const SIDES: u32 = 8;
}

/// A wall, floor, ceiling, door or grate picture that is animated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileAnimation {
    /// The first frame, which is the one that materials name. The others follow it, and nothing
    /// else uses any of them.
    pub picture: PictureId,
    pub frames: u32,
    pub frames_per_second: f32,
}

/// Everything in a first-person level that never moves.
#[derive(Clone, Debug)]
pub struct Map {
    /// The cells, shared between maps that differ only in appearance.
    pub grid: Arc<Grid<Cell>>,
    /// Each cell's index in `areas`, or `None` if all cells are in area 0.
    pub area_grid: Option<Arc<Grid<u8>>>,
    /// At least one. Area 0 is the default one, and also lies all round the map.
    pub areas: Vec<Area>,
    pub pictures: Arc<Vec<Picture>>,
    /// For each wall material, the pictures of the faces that point north, south, west and east.
    pub walls: Vec<[PictureId; 4]>,
    pub doors: Vec<DoorLook>,
    /// The picture of each kind of grate, which is a cutout.
    pub grates: Vec<PictureId>,
    pub animations: Vec<TileAnimation>,
    /// Pairs of a wall's picture and its normal map, in which red points right and green up.
    pub normal_maps: Vec<[PictureId; 2]>,
    /// The fog of the areas that have none of their own.
    pub fog: Fog,
    /// `None` for a level that is lit evenly.
    pub lighting: Option<Lighting>,
    /// Whether walls, floors, ceilings and the sky are grey where the scene has no paint. It needs
    /// `lighting`.
    pub needs_paint: bool,
    /// The height of wall, in cells, that one picture covers before it repeats.
    pub picture_height: f32,
    /// The height of the camera above the floor that the player stands on, in cells.
    pub eye_height: f32,
    /// The minimum horizontal and vertical field of view, in degrees, if the level sets one.
    pub min_fov: Option<[f64; 2]>,
}

impl Map {
    /// Returns an evenly lit map of one area, with no pictures, doors or grates.
    pub fn flat(grid: Grid<Cell>, area: Area, fog: Fog) -> Self {
        Self {
            grid: grid.into(),
            area_grid: None,
            areas: vec![area],
            pictures: Arc::default(),
            walls: Vec::new(),
            doors: Vec::new(),
            grates: Vec::new(),
            animations: Vec::new(),
            normal_maps: Vec::new(),
            fog,
            lighting: None,
            needs_paint: false,
            picture_height: 1.0,
            eye_height: 0.5,
            min_fov: None,
        }
    }

    /// Returns a copy with as many other `areas`, as for floors that move. The copy is cheap, and a
    /// raycaster goes on with it without loading anything again.
    pub fn with_areas(&self, areas: Vec<Area>) -> Self {
        Self {
            areas,
            ..self.clone()
        }
    }

    /// Whether what a raycaster has loaded for one map also serves the other: they are the same, or
    /// one is [`Self::with_areas`] of the other.
    pub fn can_stand_for(one: &Arc<Self>, other: &Arc<Self>) -> bool {
        let Self {
            grid,
            area_grid,
            areas,
            pictures,
            walls,
            doors,
            grates,
            animations,
            normal_maps,
            fog,
            lighting,
            needs_paint,
            picture_height,
            eye_height: _,
            min_fov: _,
        } = &**one;
        let area_grids = area_grid.as_ref().zip(other.area_grid.as_ref());
        Arc::ptr_eq(one, other)
            || (Arc::ptr_eq(grid, &other.grid)
                && Arc::ptr_eq(pictures, &other.pictures)
                && area_grids.is_some_and(|(one, other)| Arc::ptr_eq(one, other))
                && areas.len() > 1
                && (areas.len(), one.sky()) == (other.areas.len(), other.sky())
                && (walls, doors, grates) == (&other.walls, &other.doors, &other.grates)
                && (animations, normal_maps) == (&other.animations, &other.normal_maps)
                && (fog, lighting) == (&other.fog, &other.lighting)
                && (*needs_paint, *picture_height) == (other.needs_paint, other.picture_height))
    }

    /// Returns the pictures for changing, after copying them if another map shares them.
    pub fn pictures_mut(&mut self) -> &mut Vec<Picture> {
        Arc::make_mut(&mut self.pictures)
    }

    /// Returns the index in `areas` of the area of `cell`, which may be outside the map.
    #[inline]
    pub fn area_index(&self, cell: IVec2) -> u8 {
        (self.area_grid.as_ref()).map_or(0, |grid| grid.get(cell).unwrap_or(0))
    }

    /// Returns the area of `cell`, which may be outside the map.
    #[inline]
    pub fn area_at(&self, cell: IVec2) -> &Area {
        &self.areas[usize::from(self.area_index(cell))]
    }

    /// Whether any area differs from a storey whose floor is at 0 and whose top is at 1.
    pub fn has_heights(&self) -> bool {
        (self.areas.iter()).any(|area| area.floor_height != 0.0 || area.storey_top() != 1.0)
    }

    /// Returns the sky's picture, if any area is under the sky.
    pub fn sky(&self) -> Option<PictureId> {
        self.areas.iter().find_map(|area| match area.ceiling {
            Ceiling::Sky(picture) => Some(picture),
            Ceiling::Roof(_) => None,
        })
    }

    pub fn has_sky(&self) -> bool {
        self.sky().is_some()
    }

    pub fn picture(&self, id: PictureId) -> &Picture {
        &self.pictures[id as usize]
    }
}
