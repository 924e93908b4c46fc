//! The CPU raycaster's drawing of billboards: alpha-blends them over one band, back to front, and
//! the grates among them each in its turn.
//!
//! Eight columns are drawn together. A row of texels is fetched and shaded once for all the screen
//! rows that show it, and is skipped if it is transparent.
//!
//! A band is 32 rows of the frame, which one thread draws, and a block is eight neighbouring
//! columns. A grate is a fixed, see-through panel that stands across a cell.

use std::hint::select_unpredictable;
use std::ops::Range;

use glam::{Vec2, Vec3};

use super::colour::{Translucent, WideColour};
use super::columns::{Block, Columns};
use super::cover::has_bit;
use super::frame::{BAND_ROWS, Band};
use super::lanes::{Floats, LANES, Lanes};
use super::texels::{MAX_UV, MipView};
use super::view::FrameView;
use crate::render::Quality;
use crate::render::raycast::billboards::Projected;
use crate::render::raycast::light::layout::MAX_LIGHT;
use crate::render::raycast::{billboards, surface_class};
use crate::scene::InterpolatedView;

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
    /// For each band, the length of the prefix of `sprites` that ends with the farthest one
    /// touching it. Far sprites stay close to the horizon, so most bands check only a few.
    band_counts: Vec<usize>,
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
        self.band_counts.clear();
        self.band_counts
            .resize(height.div_ceil(BAND_ROWS) as usize, 0);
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
            self.sprites.push(sprite);
            self.band_counts[bands.start as usize..bands.end as usize].fill(self.sprites.len());
        }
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
        let count = self.band_counts[(band.rows.start / BAND_ROWS) as usize];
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
            draw_grates::<V>(
                view,
                columns,
                band,
                grate_depths,
                group.blocks_if_grated(),
                0.0,
            );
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

/// The screen rows `first..end`, which all show the same row of texels.
#[derive(Clone, Copy, Default)]
struct Run {
    /// The index at which that row of texels starts.
    texels: u32,
    first: u32,
    end: u32,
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
        let size = self.mip.size.as_vec2();
        let mut runs = [Run::default(); BAND_ROWS as usize];
        let (mut count, mut last) = (
            0,
            Run {
                texels: u32::MAX,
                first: 0,
                end: 0,
            },
        );
        for y in rows.clone() {
            let v =
                ((y.cast_signed() as f32 + 0.5 - self.corner.y) * self.step.y).clamp(0.0, MAX_UV);
            let texels = self.mip.start + ((v * size.y) as i32).cast_unsigned() * self.mip.pitch();
            // Branchless, because a branch here would be mispredicted at every other row.
            let is_new = texels != last.texels;
            count += usize::from(is_new);
            last = Run {
                texels,
                first: select_unpredictable(is_new, y, last.first),
                end: y + 1,
            };
            runs[count - 1] = last;
        }

        let splat = V::Floats::splat;
        let own_rows =
            V::splat(u32::MAX >> (BAND_ROWS - rows.len() as u32) << (rows.start - band.rows.start));
        for block_x in self.blocks() {
            let left = (block_x * LANES) as u32;
            let x = V::splat(left) + V::lane_indices();
            let inside = (x + V::splat(1)).greater_than(V::splat(self.columns.start))
                & V::splat(self.columns.end).greater_than(x);
            let shown = inside
                & own_rows
                & rows_open_at::<V>(all_columns.block(block_x), &band.rows, self.depth);
            if shown.is_zero() {
                continue;
            }
            let middles = splat(left as f32 + 0.5) + V::Floats::lane_indices();
            let u = (middles - splat(self.corner.x)) * splat(self.step.x);
            let columns = (u.clamp(0.0, MAX_UV) * splat(size.x)).truncate();
            self.draw_block::<V>(
                &view.by_row.data,
                &runs[..count],
                columns,
                shown,
                band,
                block_x,
            );
        }
    }

    /// Draws one block of eight screen columns. Each lane shows its texture column in `columns`,
    /// in the rows of the band that it has a bit for in `shown`.
    #[inline(always)]
    fn draw_block<V: Lanes>(
        &self,
        data: &[u32],
        runs: &[Run],
        columns: V,
        shown: V,
        band: &mut Band,
        block_x: usize,
    ) {
        let top = band.rows.start;
        let (half_light, fog) = (self.half_light.splat::<V>(), self.fog.splat::<V>());
        // Unless the sprite is far away, the eight pixels lie within eight adjacent texels.
        let leftmost = columns.store()[0];
        let within_window = columns - V::splat(leftmost);
        let is_near = within_window
            .greater_than(V::splat(LANES as u32 - 1))
            .is_zero();
        for run in runs {
            let texels = match is_near {
                true => within_window.permute(V::load_window(data, run.texels + leftmost)),
                false => (V::splat(run.texels) + columns).gather(data),
            };
            let alpha = texels.shift_right(24) & V::splat(0xff);
            if alpha.is_zero() {
                continue;
            }
            let layer = Translucent::new(texels, half_light, fog);
            for (pixels, y) in band.column(block_x, run.first..run.end).zip(run.first..) {
                let behind = V::load(pixels);
                *pixels = has_bit(shown, y - top)
                    .select(layer.over(behind), behind)
                    .store();
            }
            if band.has_depths() {
                let depth = V::splat(surface_class::tagged(
                    self.depth,
                    surface_class::DOOR_OR_SPRITE,
                ));
                for (depths, y) in band
                    .depth_column(block_x, run.first..run.end)
                    .zip(run.first..)
                {
                    let solid = has_bit(shown, y - top) & alpha.greater_than(V::splat(127));
                    *depths = solid.select(depth, V::load(depths)).store();
                }
            }
        }
    }
}
