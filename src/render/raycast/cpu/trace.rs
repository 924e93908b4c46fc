//! The CPU raycaster's grid traversal (DDA): steps eight rays together from cell to cell, and
//! describes the upright surfaces that they meet.
//!
//! It does the same arithmetic as `shaders/raycast/grid.wgsl`, so that the CPU and the GPU hit the
//! same walls.
//!
//! The rays read the packed grid, which has a `u32` for each cell (`cells`). A leaf is the panel of
//! a door or grate. A depth is a distance along the view direction, in cells.

use glam::{IVec2, Vec2};

use super::clearance::CLEARANCE_SHIFT;
use super::occlusion::wall_coverage;
use super::simd::{Floats, LANES, Lanes};
use super::texels::MAX_UV;
use super::view::FrameView;
use crate::level::PictureId;
use crate::render::raycast::cells::{self, GEOMETRY_BITS, PackedCell};
use crate::render::raycast::light::layout::FACE_NORMALS;

/// The rays of eight neighbouring screen columns: their x components, and their y components.
pub struct Rays<V: Lanes>(pub [RayAxis<V>; 2]);

/// One component of eight rays.
pub struct RayAxis<V: Lanes> {
    /// Never 0.
    pub direction: V::Floats,
    inverse: V::Floats,
    /// 1 or -1.
    step: V::Floats,
    /// The signed distance from the camera to the first cell border that the ray crosses.
    first_border: V::Floats,
    /// The change in the packed grid's index for one step.
    stride: V,
}

impl<V: Lanes> RayAxis<V> {
    #[inline(always)]
    fn new(view: &FrameView, axis: usize, aside: V::Floats) -> Self {
        let (camera, splat) = (&view.camera, V::Floats::splat);
        let direction = splat(camera.forward[axis]) + splat(camera.right[axis]) * aside;
        let direction = V::Floats::select(
            direction.abs().less_than(splat(1e-12)),
            splat(1e-12),
            direction,
        );
        let is_positive = splat(0.0).less_than(direction);
        let stride = [1, view.cells.size().x][axis];
        Self {
            direction,
            inverse: splat(1.0) / direction,
            step: V::Floats::select(is_positive, splat(1.0), splat(-1.0)),
            first_border: V::Floats::select(is_positive, splat(1.0), splat(0.0))
                - splat(camera.in_cell[axis]),
            stride: is_positive.select(
                V::splat(stride.cast_unsigned()),
                V::splat((-stride).cast_unsigned()),
            ),
        }
    }

    /// Returns the depth at which each ray leaves `cell`, which is relative to the camera's.
    #[inline(always)]
    fn exit_depth(&self, cell: V::Floats) -> V::Floats {
        (cell + self.first_border) * self.inverse
    }

    /// Returns the cell that each ray is in at `depth`, relative to the camera's. It is never before
    /// `cell` or after `last`, whatever the rounding.
    #[inline(always)]
    fn cell_at(&self, depth: V::Floats, cell: V::Floats, last: V::Floats) -> V::Floats {
        let ahead = ((self.direction * depth - self.first_border - cell) * self.step).floor();
        let most = (last - cell) * self.step;
        cell + ahead.max(V::Floats::splat(0.0)).min(most) * self.step
    }
}

/// The rays skip open ground once each has this many cells of it all round. A skip costs as much as
/// a few steps.
const MIN_SKIPPED_CELLS: u32 = 3;

/// A cell that some of the rays are in.
#[derive(Clone, Copy)]
pub struct Place {
    /// Its position relative to the camera's cell, and its index in the packed grid.
    cell: IVec2,
    index: usize,
    pub packed: PackedCell,
    /// The cell that they came from.
    packed_before: PackedCell,
    /// The axis of the normal of the border or leaf that they have come to: 0 for x, 1 for y.
    axis: usize,
    /// Whether they have come to its door or grate, rather than to its border.
    pub is_at_leaf: bool,
}

impl Place {
    /// Returns the camera's cell. If that is a wall, it counts as floor.
    #[inline(always)]
    pub fn of_camera(view: &FrameView) -> Self {
        let at = view.camera.cell + cells::BORDER;
        let index = (at.y * view.cells.size().x + at.x) as usize;
        let packed = PackedCell(view.cells.cells()[index]).hollowed();
        Self {
            cell: IVec2::ZERO,
            index,
            packed,
            packed_before: packed,
            axis: 0,
            is_at_leaf: false,
        }
    }
}

/// Where each of eight rays next comes to something new.
pub struct Stops<V: Lanes> {
    /// The same for all rays that come to the same [`Place`].
    pub keys: V,
    pub depths: V::Floats,
    /// The cells, relative to the camera's.
    cells: [[u32; LANES]; 2],
}

/// In the key of a stop, the bits of its axis and of its being a leaf. The cell's index is above
/// them.
const AXIS_BIT: u32 = 1;
const LEAF_BIT: u32 = 2;

impl<V: Lanes> Rays<V> {
    /// Returns the rays of the columns from `left` on.
    #[inline(always)]
    pub fn new(view: &FrameView, left: usize) -> Self {
        let (camera, splat) = (&view.camera, V::Floats::splat);
        let aside = (splat(left as f32 + 0.5) + V::Floats::lane_indices()
            - splat(camera.centre_x()))
            / splat(camera.focal);
        Self([RayAxis::new(view, 0, aside), RayAxis::new(view, 1, aside)])
    }

    /// Returns each ray as a vector.
    #[inline(always)]
    pub fn directions(&self) -> [Vec2; LANES] {
        let (x, y) = (self.0[0].direction.store(), self.0[1].direction.store());
        std::array::from_fn(|lane| Vec2::new(x[lane], y[lane]))
    }

    /// Follows the rays in `mask`, which must not be empty, from `place`: to its door or grate if they hit that, or else to
    /// the next cell of another shape or area. From a door or grate that is the very next cell.
    #[inline(always)]
    pub fn advance(&self, view: &FrameView, place: &Place, mask: V) -> Stops<V> {
        let [ray_x, ray_y] = &self.0;
        let geometry = V::splat(if place.packed.has_leaf() {
            u32::MAX
        } else {
            place.packed.0 & GEOMETRY_BITS
        });
        let (mut x, mut y) = (
            V::Floats::splat(place.cell.x as f32),
            V::Floats::splat(place.cell.y as f32),
        );
        let (mut index, mut active) = (V::splat(place.index as u32), mask);
        let mut reached = [index; 5];
        // A ray that has stopped keeps stepping, so that no step waits for a load.
        loop {
            let (exit_x, exit_y) = (ray_x.exit_depth(x), ray_y.exit_depth(y));
            // One axis a step, so that no ray slips between walls that touch at a corner.
            let along_x = exit_x.less_than(exit_y);
            x = x + V::Floats::from_bits(along_x & ray_x.step.bits());
            y = y + V::Floats::from_bits(along_x.not() & ray_y.step.bits());
            index = index + along_x.select(ray_x.stride, ray_y.stride);
            let packed = index.gather(view.cells.cells());
            let stopped = active & (packed & V::splat(GEOMETRY_BITS)).equals(geometry).not();
            if !stopped.is_zero() {
                let now = [
                    index,
                    along_x,
                    exit_x.min(exit_y).bits(),
                    x.bits(),
                    y.bits(),
                ];
                for (reached, now) in reached.iter_mut().zip(now) {
                    *reached = stopped.select(now, *reached);
                }
                active = active - stopped;
                if active.is_zero() {
                    break;
                }
            }
            let clearance = active & packed.shift_right(CLEARANCE_SHIFT);
            if (active & V::splat(MIN_SKIPPED_CELLS).greater_than(clearance)).is_zero() {
                // Each ray goes to a cell that is a little short of where it leaves its clear square.
                let radius = clearance.to_floats();
                let (last_x, last_y) = (x + ray_x.step * radius, y + ray_y.step * radius);
                let depth = ray_x.exit_depth(last_x).min(ray_y.exit_depth(last_y));
                let (new_x, new_y) = (
                    ray_x.cell_at(depth, x, last_x),
                    ray_y.cell_at(depth, y, last_y),
                );
                index = index
                    + (new_x - x).truncate()
                    + (new_y - y).truncate() * V::splat(view.cells.size().x as u32);
                (x, y) = (new_x, new_y);
            }
        }
        let [index, along_x, depths, x, y] = reached;
        let mut stops = Stops {
            keys: index.shift_left(2) | (along_x.not() & V::splat(AXIS_BIT)),
            depths: V::Floats::from_bits(depths),
            cells: [
                V::Floats::from_bits(x).truncate().store(),
                V::Floats::from_bits(y).truncate().store(),
            ],
        };
        if place.packed.has_leaf() && !place.is_at_leaf {
            let (mut keys, mut depths) = (stops.keys.store(), stops.depths.store());
            let origin = view.camera.in_cell - place.cell.as_vec2();
            for (lane, ray) in self.directions().into_iter().enumerate() {
                if let Some((depth, axis)) = cells::intersect_leaf(
                    place.packed.leaf(),
                    place.packed.slide_axis(),
                    origin,
                    ray.recip(),
                ) {
                    (keys[lane], depths[lane]) = (LEAF_BIT | axis as u32, depth);
                }
            }
            (stops.keys, stops.depths) = (V::load(&keys), V::Floats::load(&depths));
        }
        stops
    }
}

impl<V: Lanes> Stops<V> {
    /// Returns the place of the ray in `lane`, whose key is `key`. It has come from `from`.
    #[inline(always)]
    pub fn place(
        &self,
        view: &FrameView,
        rays: &Rays<V>,
        from: &Place,
        lane: usize,
        key: u32,
    ) -> Place {
        let axis = (key & AXIS_BIT) as usize;
        if key & LEAF_BIT != 0 {
            return Place {
                axis,
                is_at_leaf: true,
                ..*from
            };
        }
        let index = (key >> 2) as usize;
        let before = index.wrapping_sub(rays.0[axis].stride.store()[lane].cast_signed() as usize);
        Place {
            cell: IVec2::new(
                self.cells[0][lane].cast_signed(),
                self.cells[1][lane].cast_signed(),
            ),
            index,
            packed: PackedCell(view.cells.cells()[index]),
            packed_before: if before == from.index {
                from.packed
            } else {
                PackedCell(view.cells.cells()[before])
            },
            axis,
            is_at_leaf: false,
        }
    }
}

/// What kind of upright surface a [`Face`] is.
#[derive(Clone, Copy, PartialEq)]
pub enum FaceKind {
    /// A wall, or the side of a step or lintel.
    Wall,
    Door,
    Grate,
}

/// The points at which some of eight rays meet one upright surface.
pub struct Face<V: Lanes> {
    pub kind: FaceKind,
    /// The direction of its normal: 0 is north, 1 south, 2 west and 3 east.
    pub side: usize,
    pub is_secret: bool,
    pub picture: PictureId,
    /// Its cell on the map.
    pub cell: IVec2,
    /// The distances along the view direction, in cells.
    pub depths: V::Floats,
    /// The texture coordinates, from 0 at the left to just under 1 at the right.
    pub u: V::Floats,
    /// Ambient occlusion: 1 in an inside corner, falling to 0 along the wall.
    pub corners: V::Floats,
}

impl<V: Lanes> Face<V> {
    /// Describes the leaf or border at `place`, which the rays in `mask` meet at `depths`.
    #[inline(always)]
    pub fn new(
        view: &FrameView,
        rays: &Rays<V>,
        place: &Place,
        depths: V::Floats,
        mask: V,
    ) -> Self {
        let (splat, camera) = (V::Floats::splat, &view.camera);
        let (packed, axis, cell) = (place.packed, place.axis, camera.cell + place.cell);
        let heads_back = !(mask & rays.0[axis].direction.less_than(splat(0.0))).is_zero();
        let side = 2 * (1 - axis) + usize::from(heads_back);
        // The other lanes repeat a real depth, so that they cost no look-ups of their own.
        let depths = V::Floats::select(mask, depths, splat(depths.store()[mask.first_lane()]));
        let x = splat(camera.in_cell.x) + rays.0[0].direction * depths;
        let y = splat(camera.in_cell.y) + rays.0[1].direction * depths;
        let mut along = if axis == 0 {
            y - splat(place.cell.y as f32)
        } else {
            x - splat(place.cell.x as f32)
        };
        let coverage = wall_coverage::<V>(view, camera.cell, x, y).unwrap_or(splat(0.0));
        let mut corners = match packed.is_wall() {
            true => (splat(4.0) * coverage - splat(2.0)).clamp(0.0, 1.0),
            false => splat(2.0) * coverage,
        };
        if place.is_at_leaf {
            // The picture slides with the leaf. The leaf's thin end shows the picture's border.
            let leaf = packed.leaf();
            along = along
                - splat(if axis == packed.slide_axis() {
                    0.5 - leaf.half_thickness
                } else {
                    leaf.slide
                });
        } else if view.has_heights {
            // An inside corner is dark only if the wall beside it is as high as this face.
            let [before, after] = [-1, 1].map(|sideways| {
                let beside =
                    view.packed_cell(cell + FACE_NORMALS[side] + IVec2::AXES[1 - axis] * sideways);
                f32::from(
                    !place.packed_before.is_wall()
                        && view.solid(beside).top >= view.solid(packed).top,
                )
            });
            corners = corners
                * V::Floats::select(splat(0.5).less_than(along), splat(after), splat(before));
        }
        // Seen from the north or the east, the coordinate grows leftwards.
        let u = if side == 0 || side == 3 {
            splat(1.0) - along
        } else {
            along
        };
        let (kind, is_secret, picture) = material(view, place, side);
        Self {
            kind,
            side,
            is_secret,
            picture,
            cell,
            depths,
            u: u.clamp(0.0, MAX_UV),
            corners,
        }
    }

    /// Returns the axis of its normal: 0 for x, 1 for y.
    #[inline(always)]
    pub fn axis(&self) -> usize {
        usize::from(self.side < 2)
    }
}

/// Returns the kind of the surface at `place` that points to `side`, whether it is a secret door,
/// and its picture.
#[inline]
fn material(view: &FrameView, place: &Place, side: usize) -> (FaceKind, bool, PictureId) {
    let (map, packed, before) = (view.map, place.packed, place.packed_before);
    // A step or lintel has material 0, whatever stands in its cell. So has a secret door.
    let is_own = place.is_at_leaf || packed.is_wall();
    let material = if is_own { packed.material() } else { 0 };
    let is_secret = material == cells::SECRET;
    let wall = || {
        let of_area = |packed: PackedCell| usize::from(map.areas[usize::from(packed.area())].wall);
        let choices = [
            if is_secret { 0 } else { material },
            of_area(packed),
            of_area(before),
        ];
        let material = choices
            .into_iter()
            .find(|&material| material != 0)
            .unwrap_or(0);
        map.walls[material][side ^ usize::from(view.swap_faces)]
    };
    let (kind, picture) = if !place.is_at_leaf {
        let is_beside_door = is_own && before.is_door() && place.axis == before.slide_axis();
        let door = map.doors.get(before.material()).filter(|_| is_beside_door);
        (
            FaceKind::Wall,
            door.and_then(|door| door.jamb).unwrap_or_else(wall),
        )
    } else if packed.is_grate() {
        (FaceKind::Grate, map.grates[material])
    } else {
        (
            FaceKind::Door,
            if is_secret {
                wall()
            } else {
                map.doors[material].leaf
            },
        )
    };
    (kind, is_secret, picture)
}
