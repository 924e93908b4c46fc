//! The DDA: `trace` of `shaders/raycast/grid.wgsl`, step for step, so that both meet the same
//! walls.

use glam::{BVec2, IVec2, Vec2};

use super::lanes::{Floats, LANES, Lanes};
use super::look::SHELTER_REACH;
use super::texels::LAST;
use crate::level::{Grid, Leaf, PictureId, Scenery};
use crate::render::camera::{Camera, FAR};
use crate::render::cells::{self, Word};
use crate::scene::Part;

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
    /// Its place among a mood's tones.
    pub part: u8,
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
        self.trace_from(Vec2::ZERO, direction)
    }

    /// The last cell of each ray, measured from the eye's, before the first that is not floor.
    /// Eight rays step together, with no branch for the processor to guess wrongly.
    #[inline(always)]
    pub fn cross_empty_cells<V: Lanes>(&self, directions: &[Vec2; LANES]) -> [Vec2; LANES] {
        let (words, width) = (self.cells.cells(), self.cells.size().x);
        let start = self.index_of(Vec2::ZERO);
        if Word(words[start]).kind() != cells::FLOOR {
            return [Vec2::ZERO; LANES];
        }
        let mut x = Stepper::<V>::new(
            directions.map(|ray| never_zero(ray).x),
            self.camera.in_cell.x,
            1,
        );
        let mut y = Stepper::<V>::new(
            directions.map(|ray| never_zero(ray).y),
            self.camera.in_cell.y,
            width,
        );
        let (mut index, mut going) = (V::splat(start as u32), V::splat(u32::MAX));
        let mut reached = [V::splat(0); 2];
        // A ray that has met something steps on all the same, so that no step waits for a load.
        while !going.is_zero() {
            reached = [
                going.select(x.cell.bits(), reached[0]),
                going.select(y.cell.bits(), reached[1]),
            ];
            let along_x = x.next_border().is_below(y.next_border());
            index = index + x.step_where(along_x) + y.step_where(V::splat(u32::MAX) - along_x);
            going = going & V::splat(1).exceeds(index.look_up(words) & V::splat(3));
        }
        let [x, y] = [reached[0].store(), reached[1].store()];
        std::array::from_fn(|lane| Vec2::new(f32::from_bits(x[lane]), f32::from_bits(y[lane])))
    }

    /// The same as `trace` for a ray that is known to reach `cell`.
    #[inline(always)]
    pub fn trace_from(&self, cell: Vec2, direction: Vec2) -> Option<Hit> {
        let ray = never_zero(direction);
        let onward = ray.cmpgt(Vec2::ZERO);
        let Stop {
            cell,
            word,
            word_before,
            depth,
            axis,
        } = self.walk(cell, ray.recip(), onward);

        let face = 2 * (1 - axis) + usize::from(!onward.test(axis));
        let point = self.camera.in_cell + ray * depth;
        let mut along = (point - cell)[1 - axis];
        let walled = self.walled_share(point);
        let is_secret = word.variety() == cells::SECRET;
        let wall = |kind: usize| self.scenery.walls[kind][face ^ usize::from(self.swap_faces)];
        let (picture, corner, part) = match word.kind() {
            cells::WALL => {
                let door = word_before.has_jambs() && axis == word_before.slide_axis();
                let jamb = door.then(|| self.scenery.doors[word_before.variety()].jamb);
                let own = wall(if is_secret { 0 } else { word.variety() });
                (
                    jamb.flatten().unwrap_or(own),
                    (4.0 * walled - 2.0).clamp(0.0, 1.0),
                    face as u8,
                )
            }
            cells::DOOR => {
                along -= match axis == word.slide_axis() {
                    true => 0.5 - word.leaf().half_thickness,
                    false => word.leaf().slid,
                };
                let picture = match is_secret {
                    true => wall(0),
                    false => self.scenery.doors[word.variety()].leaf,
                };
                (picture, 2.0 * walled, Part::Thing as u8)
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
            u: u.clamp(0.0, LAST),
            corner,
            part: if is_secret {
                Part::SecretDoor as u8
            } else {
                part
            },
        })
    }

    /// `pace` is 1 / the ray.
    #[inline(always)]
    fn walk(&self, cell: Vec2, pace: Vec2, onward: BVec2) -> Stop {
        let origin = self.camera.in_cell;
        let step = Vec2::select(onward, Vec2::ONE, Vec2::NEG_ONE);
        let first_border = step.max(Vec2::ZERO) - origin;
        let (words, width) = (self.cells.cells(), self.cells.size().x);
        let strides = [step.x as isize, step.y as isize * width as isize];
        let mut index = self.index_of(cell);
        let mut stop = Stop {
            cell,
            word: Word(words[index]),
            word_before: Word(cells::FLOOR),
            depth: FAR,
            axis: 0,
        };
        let mut borders = (cell + first_border) * pace;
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

    /// The place among the words of a cell that is measured from the eye's.
    #[inline(always)]
    fn index_of(&self, cell: Vec2) -> usize {
        let at = self.camera.cell + cell.as_ivec2() + cells::BORDER;
        (at.y * self.cells.size().x + at.x) as usize
    }

    /// The share of the ground around `point`, measured from the eye's cell, that walls take.
    #[inline(always)]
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

/// Along an axis one component is 0. A tiny one serves as well, and cannot make a NaN.
#[inline(always)]
fn never_zero(ray: Vec2) -> Vec2 {
    let tiny = Vec2::splat(1e-12);
    Vec2::select(ray.abs().cmplt(tiny), tiny, ray)
}

/// One axis of eight rays.
struct Stepper<V: Lanes> {
    cell: V::Floats,
    first_border: V::Floats,
    pace: V::Floats,
    /// 1 or -1, and what that is among the words.
    step: V::Floats,
    stride: V,
}

impl<V: Lanes> Stepper<V> {
    #[inline(always)]
    fn new(rays: [f32; LANES], origin: f32, stride: i32) -> Self {
        Self {
            cell: V::Floats::splat(0.0),
            first_border: V::Floats::load(&rays.map(|ray| f32::from(ray > 0.0) - origin)),
            pace: V::Floats::load(&rays.map(f32::recip)),
            step: V::Floats::load(&rays.map(f32::signum)),
            stride: V::load(
                &rays.map(|ray| if ray > 0.0 { stride } else { -stride }.cast_unsigned()),
            ),
        }
    }

    #[inline(always)]
    fn next_border(&self) -> V::Floats {
        (self.cell + self.first_border) * self.pace
    }

    /// Gives how far each ray has moved among the words.
    #[inline(always)]
    fn step_where(&mut self, mask: V) -> V {
        self.cell = self.cell + V::Floats::from_bits(mask & self.step.bits());
        mask & self.stride
    }
}

/// The depth at which a ray meets a door's leaf, and the axis that the face looks along. `origin`
/// is measured from the door's cell.
fn meet_leaf(word: Word, origin: Vec2, pace: Vec2) -> Option<(f32, usize)> {
    let Leaf {
        slid,
        half_thickness,
    } = word.leaf();
    let [mut low, mut high] = [0.5 - half_thickness, 0.5 + half_thickness].map(Vec2::splat);
    (low[word.slide_axis()], high[word.slide_axis()]) = (slid, 1.0);
    let (low, high) = ((low - origin) * pace, (high - origin) * pace);
    let enter = low.min(high);
    let depth = enter.max_element();
    let met = slid < 1.0 && depth > 0.0 && depth <= low.max(high).min_element();
    met.then_some((depth, usize::from(enter.y > enter.x)))
}
