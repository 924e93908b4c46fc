//! All that the threads share, and only read, while a frame is drawn.

use std::sync::Arc;

use super::look::Look;
use super::texels::Texels;
use super::trace::Tracer;
use crate::level::{Ceiling, Grid, PictureId, Scenery};
use crate::render::Options;
use crate::render::camera::Camera;
use crate::render::cells::{self, DoorWords};
use crate::scene::Moment;

/// The row on the horizon itself, in a frame of odd height, would be infinitely deep.
pub const LEAST_AWAY: f32 = 0.25;

/// A level in the form that the CPU draws from.
pub struct World {
    pub scenery: Arc<Scenery>,
    cells: Grid<u32>,
    doors: DoorWords,
    by_row: Texels,
    by_column: Texels,
}

impl World {
    pub fn new(scenery: Arc<Scenery>) -> Self {
        let faces = scenery.walls.as_flattened().iter().copied();
        let doors = scenery
            .doors
            .iter()
            .flat_map(|door| [Some(door.leaf), door.jamb]);
        let sky = match scenery.ceiling {
            Ceiling::Sky(picture) => Some(picture),
            Ceiling::Roof(_) => None,
        };
        Self {
            cells: cells::pack(&scenery),
            doors: DoorWords::default(),
            by_row: Texels::by_row(&scenery, 0..scenery.pictures.len() as PictureId),
            by_column: Texels::by_column(&scenery, faces.chain(doors.flatten()).chain(sky)),
            scenery,
        }
    }

    /// Moves the doors to where they are at `moment`.
    pub fn view(&mut self, moment: &Moment, options: &Options) -> View<'_> {
        (self.doors).update(&self.scenery, moment.doors(), |at, word| {
            self.cells[at] = word
        });
        View {
            scenery: &self.scenery,
            cells: &self.cells,
            by_row: &self.by_row,
            by_column: &self.by_column,
            camera: Camera::new(moment, options),
            look: Look::new(moment.vista, options.flat),
            swap_faces: options.swap_faces,
            horizon: options.size.y as f32 / 2.0,
        }
    }
}

pub struct View<'a> {
    pub scenery: &'a Scenery,
    pub cells: &'a Grid<u32>,
    pub by_row: &'a Texels,
    pub by_column: &'a Texels,
    pub camera: Camera,
    pub look: Look,
    swap_faces: bool,
    /// In pixels from the top.
    horizon: f32,
}

impl View<'_> {
    pub fn tracer(&self) -> Tracer<'_> {
        Tracer {
            scenery: self.scenery,
            cells: self.cells,
            camera: &self.camera,
            swap_faces: self.swap_faces,
        }
    }

    /// How many pixels below the horizon the middle of row `y` is.
    #[inline(always)]
    pub fn drop_of(&self, y: u32) -> f32 {
        y.cast_signed() as f32 + 0.5 - self.horizon
    }

    /// The depth of the floor `drop` pixels below the horizon, or of the ceiling above it.
    #[inline(always)]
    pub fn plane_depth(&self, drop: f32) -> f32 {
        self.plane_gap(drop) * self.camera.focal * drop.abs().max(LEAST_AWAY).recip()
    }

    /// How far that plane is from the eye's level, in cells.
    #[inline(always)]
    pub fn plane_gap(&self, drop: f32) -> f32 {
        match drop >= 0.0 {
            true => self.scenery.eye_height,
            false => self.scenery.wall_height - self.scenery.eye_height,
        }
    }

    /// The first row whose middle is at least `drop` pixels below the horizon.
    #[inline(always)]
    pub fn row_at(&self, drop: f32) -> u32 {
        let edge = (self.horizon + drop).clamp(0.0, self.camera.size.y as f32);
        (edge - 0.5).ceil() as u32
    }
}
