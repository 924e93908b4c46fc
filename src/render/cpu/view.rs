//! All that the threads share, and only read, while a frame is drawn.

use std::sync::Arc;

use super::look::Look;
use super::texels::Texels;
use super::trace::Tracer;
use crate::level::{Grid, Scenery};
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
    texels: Texels,
}

impl World {
    pub fn new(scenery: Arc<Scenery>) -> Self {
        Self {
            cells: cells::pack(&scenery),
            doors: DoorWords::default(),
            texels: Texels::new(&scenery.pictures),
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
            texels: &self.texels,
            camera: Camera::new(moment, options),
            look: Look::new(&self.scenery, options.flat),
            swap_faces: options.swap_faces,
        }
    }
}

pub struct View<'a> {
    pub scenery: &'a Scenery,
    pub cells: &'a Grid<u32>,
    pub texels: &'a Texels,
    pub camera: Camera,
    pub look: Look,
    swap_faces: bool,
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
        y as f32 + 0.5 - self.camera.centre().y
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
        let edge = (self.camera.centre().y + drop).clamp(0.0, self.camera.size.y as f32);
        (edge - 0.5).ceil() as u32
    }
}
