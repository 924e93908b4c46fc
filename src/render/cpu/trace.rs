//! The DDA: `trace` of `shaders/raycast/grid.wgsl`, step for step, so that both meet the same walls.

use glam::{BVec2, IVec2, Vec2};

use super::look::SHELTER_REACH;
use crate::level::{Cell, Grid, PictureId, Scenery};
use crate::render::camera::Camera;
use crate::render::cells::{self, Word};

/// The depth of the sky, and of a ray that leaves the map.
pub const FAR: f32 = 1e6;

#[derive(Clone, Copy)]
pub struct Hit {
    pub depth: f32,
    /// The way that the face points: 0 north, 1 south, 2 west, 3 east.
    pub face: usize,
    pub picture: PictureId,
    /// From 0 at the left of the picture to 1 at its right.
    pub u: f32,
    /// 1 in an inside corner, falling to 0 along the wall.
    pub corner: f32,
}

impl Hit {
    /// The axis that the face looks along.
    pub fn axis(&self) -> usize {
        usize::from(self.face < 2)
    }
}

pub struct Tracer<'a> {
    pub scenery: &'a Scenery,
    pub cells: &'a Grid<u32>,
    pub camera: &'a Camera,
    pub swap_faces: bool,
}

/// Where the DDA stopped.
struct Stop {
    /// Measured from the eye's cell.
    cell: Vec2,
    word: Word,
    word_before: Word,
    depth: f32,
    axis: usize,
}

impl Tracer<'_> {
    /// `None` if the ray leaves the map.
    pub fn trace(&self, direction: Vec2) -> Option<Hit> {
        let tiny = Vec2::splat(1e-12);
        let ray = Vec2::select(direction.abs().cmplt(tiny), tiny, direction);
        let onward = ray.cmpgt(Vec2::ZERO);
        let Stop {
            cell,
            word,
            word_before,
            depth,
            axis,
        } = self.walk(ray.recip(), onward);

        let face = 2 * (1 - axis) + usize::from(!onward.test(axis));
        let point = self.camera.in_cell + ray * depth;
        let mut along = (point - cell)[1 - axis];
        let walled = self.walled_share(point);
        let (picture, corner) = match word.kind() {
            cells::WALL => {
                let door = word_before.has_jambs() && axis == word_before.slide_axis();
                let jamb = door.then(|| self.scenery.doors[word_before.variety()].jamb);
                let own = self.scenery.walls[word.variety()][face ^ usize::from(self.swap_faces)];
                (
                    jamb.flatten().unwrap_or(own),
                    (4.0 * walled - 2.0).clamp(0.0, 1.0),
                )
            }
            cells::DOOR => {
                along -= match axis == word.slide_axis() {
                    true => 0.5 - Cell::HALF_LEAF,
                    false => word.open(),
                };
                (self.scenery.doors[word.variety()].leaf, 2.0 * walled)
            }
            _ => return None,
        };
        let u = if face == 0 || face == 3 {
            1.0 - along
        } else {
            along
        };
        Some(Hit {
            depth,
            face,
            picture,
            u: u.clamp(0.0, 0.99999),
            corner,
        })
    }

    /// `pace` is 1 / the ray.
    fn walk(&self, pace: Vec2, onward: BVec2) -> Stop {
        let origin = self.camera.in_cell;
        let step = Vec2::select(onward, Vec2::ONE, Vec2::NEG_ONE);
        let first_border = step.max(Vec2::ZERO) - origin;
        let (words, width) = (self.cells.cells(), self.cells.size().x);
        let strides = [step.x as isize, step.y as isize * width as isize];
        let start = self.camera.cell + cells::BORDER;
        let mut index = (start.y * width + start.x) as usize;
        let mut stop = Stop {
            cell: Vec2::ZERO,
            word: Word(words[index]),
            word_before: Word(cells::FLOOR),
            depth: FAR,
            axis: 0,
        };
        let mut borders = first_border * pace;
        loop {
            if stop.word.kind() == cells::DOOR
                && let Some((depth, axis)) = meet_leaf(stop.word, origin - stop.cell, pace)
            {
                return Stop {
                    depth,
                    axis,
                    ..stop
                };
            }
            if borders.x < borders.y {
                (stop.depth, stop.axis) = (borders.x, 0);
                stop.cell.x += step.x;
                borders.x = (stop.cell.x + first_border.x) * pace.x;
                index = index.wrapping_add_signed(strides[0]);
            } else {
                (stop.depth, stop.axis) = (borders.y, 1);
                stop.cell.y += step.y;
                borders.y = (stop.cell.y + first_border.y) * pace.y;
                index = index.wrapping_add_signed(strides[1]);
            }
            stop.word_before = std::mem::replace(&mut stop.word, Word(words[index]));
            if matches!(stop.word.kind(), cells::WALL | cells::EDGE) {
                return stop;
            }
        }
    }

    /// The share of the ground around `point`, measured from the eye's cell, that walls take.
    fn walled_share(&self, point: Vec2) -> f32 {
        let corner = (point + 0.5).floor();
        let at = self.camera.cell + corner.as_ivec2() + cells::BORDER;
        let word = Word(self.cells[at.clamp(IVec2::ZERO, self.cells.size() - 1)]);
        let offset = ((point - corner) / SHELTER_REACH).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let weight = 0.5 + offset * (1.0 - 0.5 * offset.abs());
        let [north_west, north_east, south_west, south_east] = word.corner_walls().map(f32::from);
        let north = north_west + (north_east - north_west) * weight.x;
        let south = south_west + (south_east - south_west) * weight.x;
        north + (south - north) * weight.y
    }
}

/// The depth at which a ray meets a door's leaf, and the axis that the face looks along. `origin`
/// is measured from the door's cell.
fn meet_leaf(word: Word, origin: Vec2, pace: Vec2) -> Option<(f32, usize)> {
    let [mut low, mut high] = [0.5 - Cell::HALF_LEAF, 0.5 + Cell::HALF_LEAF].map(Vec2::splat);
    (low[word.slide_axis()], high[word.slide_axis()]) = (word.open(), 1.0);
    let (low, high) = ((low - origin) * pace, (high - origin) * pace);
    let enter = low.min(high);
    let depth = enter.max_element();
    let met = word.open() < 1.0 && depth > 0.0 && depth <= low.max(high).min_element();
    met.then_some((depth, usize::from(enter.y > enter.x)))
}
