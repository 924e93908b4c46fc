//! The CPU raycaster's drawing of billboards: alpha-blends them over one band, back to front, and
//! the grates among them each in its turn.
//!
//! Eight columns are drawn together. A near sprite's row of texels is fetched and shaded once for all
//! the screen rows that show it. A row that is transparent is skipped.
//!
//! A band is 32 rows of the frame, which one thread draws, and a block is eight neighbouring
//! columns. A grate is a fixed, see-through panel that stands across a cell.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::colour::{Translucent, WideColour};
use super::columns::{BLOCKS_PER_GROUP, Block, Columns};
use super::cover::has_bit;
use super::frame::{BAND_ROWS, Band};
use super::simd::{Floats, LANES, Lanes};
use super::texels::{MAX_UV, MipView};
use super::view::FrameView;
use crate::render::Quality;
use crate::render::raycast::billboards::Projected;
use crate::render::raycast::light::layout::MAX_LIGHT;
use crate::render::raycast::{billboards, surface_class};
use crate::scene::InterpolatedView;

/// A sprite counts as near if a pixel covers fewer texels than this.
const NEAR_TEXELS_PER_PIXEL: f32 = 0.4;

/// A [`Projected`] billboard with its mip level and shading, which are the same in every band.
struct Sprite {
    rows: Range<u32>,
    columns: Range<u32>,
    corner: Vec2,
    step: Vec2,
    depth: f32,
    mip: MipView,
    /// Half of its light, so that a factor can hold the brightest.
    half_light: WideColour<u32>,
    fog: WideColour<u32>,
}

/// The billboards in view in one frame.
#[derive(Default)]
pub struct Sprites {
    projected: Vec<Projected>,
    /// Nearest first.
    sprites: Vec<Sprite>,
    bands: Vec<BandSprites>,
}

/// What is known of the sprites that touch one band.
#[derive(Clone, Copy, Default)]
struct BandSprites {
    /// The length of the prefix of all sprites that ends with the farthest of them. Far sprites stay
    /// close to the horizon, so most bands check only a few.
    count: usize,
    /// A bit for each group of blocks that any of them touches.
    groups: u64,
}

impl Sprites {
    /// Clears the last frame's sprites, and reserves enough memory for any view of the scene.
    /// `height` is the frame's, in pixels.
    pub fn reset(&mut self, interpolated: &InterpolatedView, height: u32) {
        let shadows = usize::from(interpolated.scene.map.lighting.is_some());
        let most = interpolated.scene.billboards.count() * (1 + shadows);
        self.projected.clear();
        self.projected.reserve(most);
        self.sprites.clear();
        self.sprites.reserve(most);
        self.bands.clear();
        (self.bands).resize(height.div_ceil(BAND_ROWS) as usize, BandSprites::default());
    }

    /// Projects, sorts and shades the visible billboards. Call [`Self::reset`] first.
    pub fn project(&mut self, interpolated: &InterpolatedView, view: &FrameView) {
        billboards::project(
            interpolated,
            &view.camera,
            Quality::Standard,
            view.light_map,
            &mut self.projected,
        );
        for projected in &self.projected {
            let sprite = Sprite::new(view, projected);
            let bands = sprite.rows.start / BAND_ROWS..sprite.rows.end.div_ceil(BAND_ROWS);
            let [first, last] = [sprite.columns.start, sprite.columns.end - 1]
                .map(|x| x as usize / (BLOCKS_PER_GROUP * LANES));
            self.sprites.push(sprite);
            for band in &mut self.bands[bands.start as usize..bands.end as usize] {
                band.count = self.sprites.len();
                band.groups |= u64::MAX << first & u64::MAX >> (63 - last);
            }
        }
    }

    /// Returns a bit for each group of blocks that has a sprite in the band that starts at row `top`.
    pub fn groups_in_band(&self, top: u32) -> u64 {
        self.bands[(top / BAND_ROWS) as usize].groups
    }

    /// Draws the sprites and grates that touch `band`. `grate_depths` is a buffer with an entry for
    /// each block: its grates have been drawn from that depth on.
    #[inline(always)]
    pub fn draw<V: Lanes>(
        &self,
        view: &FrameView,
        columns: &Columns,
        band: &mut Band,
        grate_depths: &mut [f32],
    ) {
        let has_grates = !view.map.grates.is_empty();
        if has_grates {
            grate_depths.fill(f32::INFINITY);
        }
        let count = self.bands[(band.rows.start / BAND_ROWS) as usize].count;
        for sprite in self.sprites[..count].iter().rev() {
            if sprite.rows.start < band.rows.end && band.rows.start < sprite.rows.end {
                if has_grates {
                    draw_grates::<V>(
                        view,
                        columns,
                        band,
                        grate_depths,
                        sprite.blocks(),
                        sprite.depth,
                    );
                }
                sprite.draw::<V>(view, columns, band);
            }
        }
        for group in columns.groups() {
            if group.has_grates_in(&band.rows) {
                draw_grates::<V>(view, columns, band, grate_depths, group.blocks(), 0.0);
            }
        }
    }
}

/// Draws the grates in `blocks` that are deeper than `depth` and have not been drawn yet.
#[inline(always)]
fn draw_grates<V: Lanes>(
    view: &FrameView,
    columns: &Columns,
    band: &mut Band,
    grate_depths: &mut [f32],
    blocks: Range<usize>,
    depth: f32,
) {
    let rows = band.rows.clone();
    for block_x in blocks {
        let drawn_from = std::mem::replace(&mut grate_depths[block_x], depth);
        for grates in columns.block(block_x).grates(&rows).rev() {
            grates.blend::<V>(view, band, block_x, [depth, drawn_from]);
        }
    }
}

/// Returns a bit for each row of `band` in which nothing in `block` is nearer than `depth`.
#[inline(always)]
fn rows_open_at<V: Lanes>(block: Block, band: &Range<u32>, depth: f32) -> V {
    let mut open = V::splat(u32::MAX);
    if depth >= block.nearest() {
        let walls = block.walls(band).map(|walls| &walls.cover);
        for cover in walls.chain(block.planes(band).map(|plane| &plane.cover)) {
            let is_behind = V::Floats::splat(depth).less_than(V::Floats::load(&cover.depths));
            open = open & (is_behind | cover.row_bits::<V>(band.start).not());
        }
    }
    open
}

/// The part of a sprite that is in one block of one band.
struct Piece<'a, V> {
    block_x: usize,
    /// Its first screen row, and the index at which the texels of each of its rows start.
    top: u32,
    texel_rows: &'a [u32],
    /// The texels from its first column on, and each lane's column among those.
    data: &'a [u32],
    columns: V,
    /// In each lane, a bit for each of its rows that shows.
    shown: V,
}

impl<V: Lanes> Piece<'_, V> {
    /// Returns the eight texels that it shows of the row that starts at `start`. The mip level has
    /// at most 1.42 texels to a pixel, so they are among the row's first 16.
    #[inline(always)]
    fn texels(&self, start: u32) -> V {
        let windows = self.data[start as usize..][..2 * LANES].as_chunks().0;
        (self.columns.greater_than(V::splat(LANES as u32 - 1))).select(
            self.columns.permute(V::load(&windows[1])),
            self.columns.permute(V::load(&windows[0])),
        )
    }
}

impl Sprite {
    fn new(view: &FrameView, projected: &Projected) -> Self {
        let Projected {
            corner,
            step,
            depth,
            ..
        } = *projected;
        let (first, end) = (projected.first.as_uvec2(), projected.end.as_uvec2());
        let shade =
            view.lighting
                .shade(depth, view.air(Some(projected.area)).haze, projected.glows);
        let light = match view.light().is_some() && !projected.glows {
            true => projected.light,
            false => Vec3::ONE,
        };
        Self {
            rows: first.y..end.y,
            columns: first.x..end.x,
            corner,
            step,
            depth,
            mip: view.by_row.mip_view(projected.picture, step),
            half_light: WideColour::factor((light * (shade.light / MAX_LIGHT)).extend(0.0)),
            fog: WideColour::colour(shade.fog.extend(0.0)),
        }
    }

    /// Returns the blocks of columns that it touches.
    #[inline(always)]
    fn blocks(&self) -> Range<usize> {
        self.columns.start as usize / LANES..(self.columns.end as usize).div_ceil(LANES)
    }

    /// Draws the part of the sprite that is in `band`. The sprite must overlap the band.
    #[inline(always)]
    fn draw<V: Lanes>(&self, view: &FrameView, all_columns: &Columns, band: &mut Band) {
        let rows = self.rows.start.max(band.rows.start)..self.rows.end.min(band.rows.end);
        let (size, splat) = (self.mip.size.as_vec2(), V::Floats::splat);
        let mut texel_rows = [[0; LANES]; BAND_ROWS as usize / LANES];
        for (starts, top) in texel_rows.iter_mut().zip(rows.clone().step_by(LANES)) {
            let middles = splat(top.cast_signed() as f32 + 0.5) + V::Floats::lane_indices();
            let v = ((middles - splat(self.corner.y)) * splat(self.step.y)).clamp(0.0, MAX_UV);
            *starts = ((v * splat(size.y)).truncate() * V::splat(self.mip.pitch())).store();
        }
        let own_rows = V::splat(u32::MAX >> (BAND_ROWS - rows.len() as u32));
        for block_x in self.blocks() {
            let x = V::splat((block_x * LANES) as u32) + V::lane_indices();
            let inside = (x + V::splat(1)).greater_than(V::splat(self.columns.start))
                & V::splat(self.columns.end).greater_than(x);
            let open = rows_open_at::<V>(all_columns.block(block_x), &band.rows, self.depth);
            let shown = inside & own_rows & open.shift_right(rows.start - band.rows.start);
            if shown.is_zero() {
                continue;
            }
            let u = (x.to_floats() + splat(0.5) - splat(self.corner.x)) * splat(self.step.x);
            let columns = (u.clamp(0.0, MAX_UV) * splat(size.x)).truncate();
            let leftmost = columns.store()[0];
            let piece = Piece {
                block_x,
                top: rows.start,
                texel_rows: &texel_rows.as_flattened()[..rows.len()],
                data: &view.by_row.data[(self.mip.start + leftmost) as usize..],
                columns: columns - V::splat(leftmost),
                shown,
            };
            if self.step.y * size.y < NEAR_TEXELS_PER_PIXEL {
                self.blend_near(&piece, band);
            } else {
                self.blend_far(&piece, band);
            }
            if band.has_depths() {
                self.write_depths(&piece, band);
            }
        }
    }

    /// Blends a piece in which each row has texels of its own.
    #[inline(always)]
    fn blend_far<V: Lanes>(&self, piece: &Piece<V>, band: &mut Band) {
        let (half_light, fog) = (self.half_light.splat::<V>(), self.fog.splat::<V>());
        let (blocks, stride) = band.blocks_from(piece.block_x, piece.top);
        let mut bit = V::splat(1);
        for (row, &start) in piece.texel_rows.iter().enumerate() {
            let texels = piece.texels(start) & (piece.shown & bit).equals(bit);
            bit = bit + bit;
            if !texels.is_zero() {
                let pixels = &mut blocks[row * stride].0;
                *pixels = (Translucent::new(texels, half_light, fog).over(V::load(pixels))).store();
            }
        }
    }

    /// Blends a piece in which several rows show the same texels.
    #[inline(always)]
    fn blend_near<V: Lanes>(&self, piece: &Piece<V>, band: &mut Band) {
        let (half_light, fog) = (self.half_light.splat::<V>(), self.fog.splat::<V>());
        let (blocks, stride) = band.blocks_from(piece.block_x, piece.top);
        let mut end = 0;
        for run in piece.texel_rows.chunk_by(u32::eq) {
            let (texels, rows) = (piece.texels(run[0]), end..end + run.len());
            end = rows.end;
            if texels.is_zero() {
                continue;
            }
            let layer = Translucent::new(texels, half_light, fog);
            let opaque = layer.opaque();
            for row in rows {
                let pixels = &mut blocks[row * stride].0;
                let blended = match opaque {
                    Some(colours) => colours,
                    None => layer.over(V::load(pixels)),
                };
                blended.store_where(has_bit(piece.shown, row as u32), pixels);
            }
        }
    }

    /// Writes the sprite's depth where a piece is at least half opaque.
    #[inline(always)]
    fn write_depths<V: Lanes>(&self, piece: &Piece<V>, band: &mut Band) {
        let depth = V::splat(surface_class::tagged(
            self.depth,
            surface_class::DOOR_OR_SPRITE,
        ));
        let rows = piece.top..piece.top + piece.texel_rows.len() as u32;
        let depths = band.depth_column(piece.block_x, rows);
        for ((depths, &start), row) in depths.zip(piece.texel_rows).zip(0..) {
            // An alpha of one half or more sets the sign bit.
            let is_solid = V::splat(0).greater_than(piece.texels(start));
            depth.store_where(is_solid & has_bit(piece.shown, row), depths);
        }
    }
}
