//! The CPU raycaster's first step: casts one ray per screen column, and sorts the spans of each
//! eight neighbouring columns into layers that the kernels can draw together.
//!
//! A span is a run of rows in one column that shows one surface. A block is eight neighbouring
//! columns, and a group is the blocks that a thread casts in one job. A layer holds at most one
//! span for each column of a block. A plane is a floor, ceiling, roof or wall top.

use std::ops::Range;

use super::column_setup::{set_sky, set_wall};
use super::cover::Cover;
use super::frame::SEGMENT_BLOCKS;
use super::simd::{Floats, Kernel, LANES, Lanes};
use super::spans::{self, Plane, PlaneKind, Upright};
use super::trace::{FaceKind, Rays};
use super::view::FrameView;
use super::walls::WallColumns;
use super::windows::Rows;
use crate::files::MAX_FRAME_SIDE;
use crate::render::raycast::camera::FAR;
use crate::render::raycast::solid::MAX_SPANS;
use crate::render::raycast::surface_class;

/// How many blocks of eight columns a thread casts in one job.
pub const BLOCKS_PER_GROUP: usize = 16;
pub const SEGMENTS_PER_GROUP: usize = BLOCKS_PER_GROUP / SEGMENT_BLOCKS;
// A `u64` has a bit for each group of a frame.
const _: () = assert!(MAX_FRAME_SIDE as usize <= 64 * BLOCKS_PER_GROUP * LANES);

/// The rows of one plane in eight columns.
#[derive(Clone)]
pub struct PlaneColumns {
    pub plane: Plane,
    pub cover: Cover,
}

/// The spans of every column of the frame.
#[derive(Default)]
pub struct Columns {
    groups: Vec<ColumnGroup>,
    block_count: usize,
}

/// The layers of some neighbouring blocks of eight columns, one block after another.
#[derive(Default)]
pub struct ColumnGroup {
    /// The indices in the frame of its blocks.
    blocks: Range<usize>,
    /// Where each block's layers start, and at the end where the last one's end.
    starts: [LayerCounts; BLOCKS_PER_GROUP + 1],
    /// The least depth of any wall or plane of each block.
    nearest: [f32; BLOCKS_PER_GROUP],
    planes: Vec<PlaneColumns>,
    /// A column's first wall or door is in its block's first layer, and so on. The same holds for
    /// the grates and the pieces of sky.
    walls: Vec<WallColumns>,
    grates: Vec<WallColumns>,
    skies: Vec<WallColumns>,
    /// One for each of the layers above. A band reads these to find its layers, which
    /// keeps the others out of the cache.
    plane_extents: Vec<(Extent, Plane)>,
    wall_extents: Vec<Extent>,
    grate_extents: Vec<Extent>,
    sky_extents: Vec<Extent>,
    /// The rows that one plane covers in all of its columns. Most bands lie within such rows.
    fills: Vec<(Plane, Range<u32>)>,
}

/// The block of a layer, the rows that it touches, and those that all its columns cover.
#[derive(Clone, Copy)]
pub struct Extent {
    block_x: u16,
    rows: [u16; 2],
    filled: [u16; 2],
}

impl Extent {
    /// Also finishes `cover`.
    #[inline(always)]
    fn of(cover: &mut Cover, block_x: usize) -> Self {
        cover.finish();
        Self {
            block_x: block_x as u16,
            rows: [cover.touched.start as u16, cover.touched.end as u16],
            filled: [cover.filled.start as u16, cover.filled.end as u16],
        }
    }

    /// Returns the index of the layer's block, counted from the left of the frame.
    #[inline(always)]
    pub fn block_x(self) -> usize {
        self.block_x.into()
    }

    /// Whether all the layer's columns cover all of `rows`.
    #[inline(always)]
    pub fn fills(self, rows: &Range<u32>) -> bool {
        (u32::from(self.filled[0]) <= rows.start) & (rows.end <= self.filled[1].into())
    }

    /// Returns those of `rows` that the layer touches, or `None` if there are none.
    #[inline(always)]
    pub fn among(self, rows: &Range<u32>) -> Option<Range<u32>> {
        Some(rows.start.max(self.rows[0].into())..rows.end.min(self.rows[1].into()))
            .filter(|rows| !rows.is_empty())
    }
}

impl ColumnGroup {
    /// Returns the plane that covers `rows` of all its columns, if there is one.
    #[inline(always)]
    pub fn sole_plane(&self, rows: &Range<u32>) -> Option<Plane> {
        let mut fills = self.fills.iter();
        let found = fills.find(|(_, own)| own.start <= rows.start && rows.end <= own.end);
        found.map(|&(plane, _)| plane)
    }

    /// Narrows [`Self::fills`] to what the block at `index`, the last one cast, has too.
    #[inline(always)]
    fn narrow_fills(&mut self, index: usize) {
        let layers = self.planes[self.starts[index].planes..].iter();
        let own = layers.map(|layer| (layer.plane, layer.cover.filled.clone()));
        if index == 0 {
            return self.fills.extend(own);
        }
        self.fills.retain_mut(|(plane, rows)| {
            let (_, own) = own
                .clone()
                .find(|(own, _)| own == plane)
                .unwrap_or((*plane, 0..0));
            *rows = rows.start.max(own.start)..rows.end.min(own.end);
            rows.start < rows.end
        });
    }

    /// Returns the indices in the frame of its blocks.
    #[inline(always)]
    pub fn blocks(&self) -> Range<usize> {
        self.blocks.clone()
    }

    /// Whether any of its grates touches `rows`.
    #[inline(always)]
    pub fn has_grates_in(&self, rows: &Range<u32>) -> bool {
        (self.grate_extents.iter()).any(|extent| extent.among(rows).is_some())
    }

    /// Returns the extent and the plane of each of its layers of planes.
    #[inline(always)]
    pub fn plane_extents(&self) -> &[(Extent, Plane)] {
        &self.plane_extents
    }

    /// Returns its layers of walls and doors, and the extent of each at the same index.
    #[inline(always)]
    pub fn walls(&self) -> (&[Extent], &[WallColumns]) {
        (&self.wall_extents, &self.walls)
    }

    /// Like [`Self::walls`], for the sky.
    #[inline(always)]
    pub fn skies(&self) -> (&[Extent], &[WallColumns]) {
        (&self.sky_extents, &self.skies)
    }
}

/// A number of layers of each kind.
#[derive(Clone, Copy, Default)]
pub struct LayerCounts {
    planes: usize,
    walls: usize,
    grates: usize,
    skies: usize,
}

/// The layers of one block of eight columns.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    group: &'a ColumnGroup,
    /// Its index in the group.
    index: usize,
}

impl Columns {
    /// Makes room for the frame of `view`, and for as many layers as its map is likely to need.
    pub fn resize(&mut self, view: &FrameView) {
        self.block_count = (view.camera.size.x as usize).div_ceil(LANES);
        (self.groups).resize_with(
            self.block_count.div_ceil(BLOCKS_PER_GROUP),
            Default::default,
        );
        let layers = BLOCKS_PER_GROUP
            * if view.has_heights {
                MAX_SPANS as usize / 2
            } else {
                3
            };
        for (group, first) in self.groups.iter_mut().zip((0..).step_by(BLOCKS_PER_GROUP)) {
            group.blocks = first..self.block_count.min(first + BLOCKS_PER_GROUP);
            empty(&mut group.planes, layers);
            empty(&mut group.fills, MAX_SPANS as usize);
            empty(&mut group.plane_extents, layers);
            for list in [&mut group.walls, &mut group.grates, &mut group.skies] {
                empty(list, layers);
            }
            for list in [
                &mut group.wall_extents,
                &mut group.grate_extents,
                &mut group.sky_extents,
            ] {
                empty(list, layers);
            }
        }
    }

    #[inline(always)]
    pub fn groups(&self) -> &[ColumnGroup] {
        &self.groups
    }

    pub fn groups_mut(&mut self) -> impl Iterator<Item = &mut ColumnGroup> + Send {
        self.groups.iter_mut()
    }

    #[inline(always)]
    pub fn block_count(&self) -> usize {
        self.block_count
    }

    #[inline(always)]
    pub fn block(&self, block_x: usize) -> Block<'_> {
        Block {
            group: &self.groups[block_x / BLOCKS_PER_GROUP],
            index: block_x % BLOCKS_PER_GROUP,
        }
    }
}

/// Returns those of `layers` in `range` that touch `rows`.
#[inline(always)]
fn touching<'a>(
    (extents, layers): (&'a [Extent], &'a [WallColumns]),
    range: Range<usize>,
    rows: &Range<u32>,
) -> impl DoubleEndedIterator<Item = &'a WallColumns> {
    let both = extents[range.clone()].iter().zip(&layers[range]);
    both.filter_map(|(extent, layer)| extent.among(rows).and(Some(layer)))
}

/// Clears `list`, and gives it room for `capacity` items.
fn empty<T>(list: &mut Vec<T>, capacity: usize) {
    list.clear();
    list.reserve(capacity);
}

impl<'a> Block<'a> {
    /// Returns the indices in the group of its layers of one kind.
    #[inline(always)]
    fn range(self, start: impl Fn(&LayerCounts) -> usize) -> Range<usize> {
        start(&self.group.starts[self.index])..start(&self.group.starts[self.index + 1])
    }

    /// Returns its layers of planes that touch `rows`.
    #[inline(always)]
    pub fn planes(self, rows: &Range<u32>) -> impl Iterator<Item = &'a PlaneColumns> {
        let range = self.range(|counts| counts.planes);
        let layers = self.group.plane_extents[range.clone()]
            .iter()
            .zip(&self.group.planes[range]);
        layers.filter_map(|((extent, _), layer)| extent.among(rows).and(Some(layer)))
    }

    /// Returns its layers of walls that touch `rows`.
    #[inline(always)]
    pub fn walls(self, rows: &Range<u32>) -> impl Iterator<Item = &'a WallColumns> {
        touching(self.group.walls(), self.range(|counts| counts.walls), rows)
    }

    /// Returns its layers of grates that touch `rows`. In each column they run from near to far.
    #[inline(always)]
    pub fn grates(self, rows: &Range<u32>) -> impl DoubleEndedIterator<Item = &'a WallColumns> {
        touching(
            (&self.group.grate_extents, &self.group.grates),
            self.range(|counts| counts.grates),
            rows,
        )
    }

    /// Returns its layers of sky that touch `rows`.
    #[inline(always)]
    pub fn skies(self, rows: &Range<u32>) -> impl Iterator<Item = &'a WallColumns> {
        touching(self.group.skies(), self.range(|counts| counts.skies), rows)
    }

    /// Returns the least depth of any of its walls and planes. Nothing hides a nearer sprite.
    #[inline(always)]
    pub fn nearest(self) -> f32 {
        self.group.nearest[self.index]
    }
}

/// The kernel that casts the rays of a group, which [`Columns::resize`] has emptied.
pub struct CastRays<'a> {
    pub view: &'a FrameView<'a>,
    pub group: &'a mut ColumnGroup,
}

impl Kernel for CastRays<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let (view, group) = (self.view, self.group);
        for (index, block_x) in group.blocks.clone().enumerate() {
            let first = group.starts[index];
            let mut writer = BlockWriter {
                view,
                group,
                first,
                nearest: [FAR; LANES],
            };
            spans::cast(view, &Rays::<V>::new(view, block_x * LANES), &mut writer);
            let nearest = V::Floats::load(&writer.nearest).least();
            for layer in &mut group.planes[first.planes..] {
                group
                    .plane_extents
                    .push((Extent::of(&mut layer.cover, block_x), layer.plane));
            }
            for layer in &mut group.walls[first.walls..] {
                group
                    .wall_extents
                    .push(Extent::of(&mut layer.cover, block_x));
            }
            for layer in &mut group.skies[first.skies..] {
                group
                    .sky_extents
                    .push(Extent::of(&mut layer.cover, block_x));
            }
            for layer in &mut group.grates[first.grates..] {
                group
                    .grate_extents
                    .push(Extent::of(&mut layer.cover, block_x));
            }
            group.nearest[index] = nearest;
            group.narrow_fills(index);
            group.starts[index + 1] = LayerCounts {
                planes: group.planes.len(),
                walls: group.walls.len(),
                grates: group.grates.len(),
                skies: group.skies.len(),
            };
        }
    }
}

/// Stores spans in the last block of a group. Each method takes the rows of the columns in `mask`.
/// Those with a `next` put them in that layer, and move it on.
pub struct BlockWriter<'a> {
    view: &'a FrameView<'a>,
    group: &'a mut ColumnGroup,
    /// The block's first layer of each kind.
    first: LayerCounts,
    /// The least depth of any wall or plane in each column.
    nearest: [f32; LANES],
}

impl BlockWriter<'_> {
    /// Returns the index of the block's first layer of each kind, which is where `next` starts.
    #[inline(always)]
    pub fn first_layers(&self) -> LayerCounts {
        self.first
    }

    /// Stores a span of `plane`. `depths` are those beyond which it hides a sprite.
    #[inline(always)]
    pub fn plane<V: Lanes>(&mut self, mask: V, rows: Rows<V>, plane: Plane, depths: V::Floats) {
        let layers = &mut self.group.planes;
        let mut index = self.first.planes;
        while index < layers.len()
            && !(layers[index].plane == plane && layers[index].cover.is_free(mask))
        {
            index += 1;
        }
        if index == layers.len() {
            layers.push(PlaneColumns {
                plane,
                cover: Cover::default(),
            });
        }
        let class = if plane.kind == PlaneKind::Ceiling {
            surface_class::OVERHEAD
        } else {
            surface_class::FLOOR
        };
        layers[index].cover.set(mask, rows, depths, class);
        self.note_depths(mask, depths);
    }

    /// Stores a span of a wall, step, lintel, door or grate.
    #[inline(always)]
    pub fn upright<V: Lanes>(
        &mut self,
        next: &mut LayerCounts,
        mask: V,
        rows: Rows<V>,
        upright: &Upright<V>,
        rays: &Rays<V>,
    ) {
        let face = &upright.face;
        let layer = if face.kind == FaceKind::Grate {
            next_layer(&mut self.group.grates, &mut next.grates)
        } else {
            self.note_depths(mask, face.depths);
            next_layer(&mut self.group.walls, &mut next.walls)
        };
        let leaf = match face.kind {
            FaceKind::Wall => 0,
            FaceKind::Door => surface_class::DOOR,
            FaceKind::Grate => surface_class::GRATE,
        } | (u32::from(face.side >= 2) * surface_class::POINTS_ALONG_X);
        let class = match face.kind {
            _ if face.is_secret => surface_class::SECRET_DOOR | leaf,
            FaceKind::Wall => surface_class::of_tone(face.side as u32),
            FaceKind::Door | FaceKind::Grate => surface_class::DOOR_OR_SPRITE | leaf,
        };
        layer.cover.set(mask, rows, face.depths, class);
        set_wall(self.view, upright, rays, mask, layer);
    }

    #[inline(always)]
    pub fn sky<V: Lanes>(
        &mut self,
        next: &mut LayerCounts,
        mask: V,
        rows: Rows<V>,
        rays: &Rays<V>,
    ) {
        let layer = next_layer(&mut self.group.skies, &mut next.skies);
        layer
            .cover
            .set(mask, rows, V::Floats::splat(FAR), surface_class::OVERHEAD);
        set_sky(self.view, rays, mask, layer);
    }

    #[inline(always)]
    fn note_depths<V: Lanes>(&mut self, mask: V, depths: V::Floats) {
        depths
            .min(V::Floats::load(&self.nearest))
            .store_where(mask, &mut self.nearest);
    }
}

/// Returns the layer at `index`, which is added if it is the first of its block to need it, and
/// moves `index` on.
#[inline(always)]
fn next_layer<'a>(layers: &'a mut Vec<WallColumns>, index: &mut usize) -> &'a mut WallColumns {
    if *index == layers.len() {
        layers.push(WallColumns::default());
    }
    *index += 1;
    &mut layers[*index - 1]
}
