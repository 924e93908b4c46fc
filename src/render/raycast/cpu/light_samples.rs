//! The CPU raycaster's reading of the light map, eight samples at a time, as
//! `shaders/raycast/light_map.wgsl` reads it.
//!
//! A sample is half of the light, so a colour that has been multiplied by it is doubled at the end.
//!
//! The light map holds precomputed light, as a grid of samples on each surface of each cell. A
//! plane is a floor, ceiling, roof or wall top, and a patch is the grid of one wall face. A band is
//! 32 rows of the frame, and a tile is 8 x 8 pixels.

use glam::{IVec2, Vec2, Vec3};

use super::colour::WideColour;
use super::frame::BAND_ROWS;
use super::lanes::{Floats, LANES, Lanes};
use super::spans::PlaneKind;
use super::walls::linear;
use crate::render::raycast::light::layout::{
    CEILING_LAYER, FLOOR_LAYER, FacePatch, MAX_LIGHT, ROOF_LAYER, SAMPLES,
};
use crate::render::raycast::light::{Flicker, LightMap};

/// Scales a fraction below 1 to 16 bits.
const WEIGHT_SCALE: f32 = 65535.0;
/// Light is interpolated between points that are at most this many of the light map's samples
/// apart, unless it is [`steep`] there. The result is then within a few levels (of 255) of the exact
/// one.
const MAX_SAMPLE_SPACING: f32 = 0.45;
/// The same for points that are more than eight rows apart. An error would be larger on the screen
/// there, as at the peak of the light beside a lamp.
const MAX_WIDE_SAMPLE_SPACING: f32 = 0.25;
/// The bits of a 16-bit channel that are set in a difference of 8 levels or more.
const STEEP_BITS: u32 = 0xf800;

/// Where one row of a floor or ceiling finds its light.
#[derive(Clone, Copy)]
pub struct PlaneLight {
    /// The index at which its layer starts.
    layer: u32,
    /// Half of the light where the light map does not reach.
    ambient: WideColour<u32>,
    /// The factor of a texel that glows fully, in the low 16 bits.
    pub full_glow: u32,
}

impl PlaneLight {
    /// `ambient` is the light outside the light map, and `clear` is the fraction of the plane's
    /// colour that the fog leaves.
    #[inline(always)]
    pub fn new(light_map: &LightMap, kind: PlaneKind, ambient: Vec3, clear: f32) -> Self {
        let layer = match kind {
            PlaneKind::Floor | PlaneKind::WallTop => FLOOR_LAYER,
            PlaneKind::Ceiling => CEILING_LAYER,
            PlaneKind::Roof => ROOF_LAYER,
        };
        Self {
            layer: (layer * light_map.layer_length()) as u32,
            ambient: WideColour::factor((ambient / MAX_LIGHT).extend(0.0)),
            full_glow: (clear / MAX_LIGHT * WEIGHT_SCALE) as u32,
        }
    }

    /// Returns half of the light at eight points, which are relative to `cell`.
    #[inline(always)]
    fn at<V: Lanes>(
        &self,
        light_map: &LightMap,
        cell: IVec2,
        x: V::Floats,
        y: V::Floats,
    ) -> WideColour<V> {
        let ([first, end], size) = (light_map.valid_cells(), light_map.window_size());
        let (column, across, inside_x) = locate::<V>(x, cell.x, [first.x, end.x], size.x);
        let (row, down, inside_y) = locate::<V>(y, cell.y, [first.y, end.y], size.y);
        let index = V::splat(self.layer) + row * V::splat(light_map.pitch() as u32) + column;
        let light = flickered(
            bilinear(light_map, index, across, down),
            light_map.flicker(),
        );
        WideColour::select(inside_x & inside_y, light, self.ambient.splat())
    }
}

/// Gives half of the light at points along a line across a plane, eight points at a time.
///
/// It samples the light at every eighth point, eight of those at once, and interpolates between
/// them. Only eight points that cross a cell's border or a shadow's edge are each sampled.
pub struct LineLight<'a> {
    plane: PlaneLight,
    light_map: &'a LightMap,
    /// The first point and the step to the next, in cells from `cell`.
    cell: IVec2,
    start: Vec2,
    step: Vec2,
    /// The light of eight points that are eight apart, which bound the next seven groups.
    bounds: WideColour<[u32; LANES]>,
    /// Not 0 if the light may be interpolated from that point to the next.
    is_even: [u32; LANES],
    /// The index among them of the next group's first point.
    next: usize,
    is_smooth: bool,
}

impl<'a> LineLight<'a> {
    #[inline(always)]
    pub fn new(
        plane: PlaneLight,
        light_map: &'a LightMap,
        cell: IVec2,
        start: Vec2,
        step: Vec2,
    ) -> Self {
        let is_smooth =
            step.abs().max_element() * (LANES * (SAMPLES - 1)) as f32 <= MAX_SAMPLE_SPACING;
        Self {
            plane,
            light_map,
            cell,
            start,
            step,
            bounds: WideColour::default(),
            is_even: [0; LANES],
            next: LANES - 1,
            is_smooth,
        }
    }

    /// Returns the light of the next eight points times `factor`. `numbers` counts them from the
    /// line's start, and `x` and `y` are where they are.
    #[inline(always)]
    pub fn next<V: Lanes>(
        &mut self,
        numbers: V::Floats,
        x: V::Floats,
        y: V::Floats,
        factor: WideColour<V>,
    ) -> WideColour<V> {
        let splat = V::Floats::splat;
        if self.is_smooth {
            if self.next == LANES - 1 {
                let numbers = numbers + V::Floats::lane_indices() * splat((LANES - 1) as f32);
                let x = splat(self.start.x) + splat(self.step.x) * numbers;
                let y = splat(self.start.y) + splat(self.step.y) * numbers;
                let light = self
                    .plane
                    .at::<V>(self.light_map, self.cell, x, y)
                    .times(factor);
                self.bounds = WideColour {
                    red_blue: light.red_blue.store(),
                    green_alpha: light.green_alpha.store(),
                };
                let cells = x.floor().truncate() + y.floor().truncate().shift_left(16);
                let following = (V::lane_indices() + V::splat(1)) & V::splat(LANES as u32 - 1);
                let next_light = WideColour {
                    red_blue: following.permute(light.red_blue),
                    green_alpha: following.permute(light.green_alpha),
                };
                self.is_even = (cells.equals(following.permute(cells))
                    & steep(light, next_light).equals(V::splat(0)))
                .store();
                self.next = 0;
            }
            let first = self.next % (LANES - 1);
            self.next = first + 1;
            if self.is_even[first] != 0 {
                let [from, to] = [first, first + 1].map(|n| WideColour {
                    red_blue: self.bounds.red_blue[n],
                    green_alpha: self.bounds.green_alpha[n],
                });
                return from
                    .splat::<V>()
                    .lerp(to.splat(), V::lane_indices().shift_left(16 - LANES.ilog2()));
            }
        }
        self.plane
            .at::<V>(self.light_map, self.cell, x, y)
            .times(factor)
    }
}

/// Returns a number that is not 0 in each lane where two lights differ too much to interpolate
/// between them, as they do across a shadow's edge.
#[inline(always)]
fn steep<V: Lanes>(one: WideColour<V>, other: WideColour<V>) -> V {
    let most = one.max(other);
    let red_blue = (most.red_blue - one.red_blue) | (most.red_blue - other.red_blue);
    let green = (most.green_alpha - one.green_alpha) | (most.green_alpha - other.green_alpha);
    (red_blue & V::splat(STEEP_BITS << 16 | STEEP_BITS)) | (green & V::splat(STEEP_BITS))
}

/// For eight places along one axis, in cells from `cell`: returns the light map's sample before
/// each, the weight of the next one, and a mask of those whose cell is in the range `valid`.
#[inline(always)]
fn locate<V: Lanes>(place: V::Floats, cell: i32, valid: [i32; 2], window: i32) -> (V, V, V) {
    let splat = V::Floats::splat;
    let corner = place.floor();
    let cells = corner.clamp(-1e7, 1e7).truncate() + V::splat(cell.cast_unsigned());
    let is_valid = cells.greater_than(V::splat((valid[0] - 1).cast_unsigned()))
        & V::splat(valid[1].cast_unsigned()).greater_than(cells);
    // In samples, with 16 fractional bits.
    let within = ((place - corner) * splat((SAMPLES - 1) as f32 * WEIGHT_SCALE)).truncate();
    let first = (cells & V::splat(window.cast_unsigned() - 1)).shift_left(SAMPLES.ilog2());
    (
        first + within.shift_right(16),
        within & V::splat(0xffff),
        is_valid,
    )
}

/// Where eight neighbouring screen columns of wall find their light.
#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct ColumnLights {
    /// The index of the sample on each one's left in the lowest row, and the weight of the sample
    /// on its right.
    indices: [u32; LANES],
    across: [u32; LANES],
    /// The light map's row at the horizon, and its change per screen row.
    rows: [[f32; LANES]; 2],
    last_rows: [f32; LANES],
    /// How many times to halve a band's rows to get those that may lie between two samples.
    halvings: u32,
}

impl ColumnLights {
    /// Stores the lanes in `mask`. `patch` is their face's, with the index of its first texel.
    /// Without one their light is the brightest there is. `height` is that at the horizon, and
    /// `pixels` the height of a screen row, both in cells.
    #[inline(always)]
    pub fn set<V: Lanes>(
        &mut self,
        mask: V,
        light_map: &LightMap,
        patch: Option<(FacePatch, usize)>,
        u: V::Floats,
        height: f32,
        pixels: V::Floats,
    ) {
        let splat = V::Floats::splat;
        let Some((patch, first)) = patch else {
            return V::splat(light_map.white() as u32).store_where(mask, &mut self.indices);
        };
        let within = (u * splat((SAMPLES - 1) as f32 * WEIGHT_SCALE)).truncate();
        let rows_per_cell = FacePatch::spacing(patch.coarseness).recip();
        (V::splat(first as u32) + within.shift_right(16)).store_where(mask, &mut self.indices);
        (within & V::splat(0xffff)).store_where(mask, &mut self.across);
        splat(height * rows_per_cell - patch.bottom as f32).store_where(mask, &mut self.rows[0]);
        (pixels * splat(-rows_per_cell)).store_where(mask, &mut self.rows[1]);
        splat((patch.rows - 1) as f32).store_where(mask, &mut self.last_rows);
        let steepest = self.rows[1]
            .iter()
            .fold(0.0, |most, &step| if -step > most { -step } else { most });
        let halvings_for = |spacing: f32| {
            let samples = (steepest * (BAND_ROWS as f32 / spacing)).min(BAND_ROWS as f32);
            (samples.ceil() as u32).next_power_of_two().ilog2()
        };
        let to_a_tile = (BAND_ROWS / LANES as u32).ilog2();
        self.halvings = halvings_for(MAX_SAMPLE_SPACING)
            .max(halvings_for(MAX_WIDE_SAMPLE_SPACING).min(to_a_tile));
    }

    /// Returns how many screen rows may lie between two samples: a power of two, up to a band.
    #[inline(always)]
    pub fn rows_per_sample(&self) -> u32 {
        BAND_ROWS >> self.halvings
    }

    /// Returns the light map's samples on the row that is `below_horizon`.
    #[inline(always)]
    fn samples<V: Lanes>(&self, light_map: &LightMap, below_horizon: f32) -> WideColour<V> {
        let splat = V::Floats::splat;
        let row = linear(&self.rows, splat(below_horizon))
            .max(splat(0.0))
            .min(V::Floats::load(&self.last_rows));
        let row = (row * splat(WEIGHT_SCALE)).truncate();
        let index =
            V::load(&self.indices) + row.shift_right(16) * V::splat(light_map.pitch() as u32);
        bilinear(
            light_map,
            index,
            V::load(&self.across),
            row & V::splat(0xffff),
        )
    }

    /// Returns the alpha of those samples, which on a grey map says where the paint is.
    #[inline(always)]
    pub fn paint_levels<V: Lanes>(&self, light_map: &LightMap, below_horizon: f32) -> V {
        self.samples::<V>(light_map, below_horizon).alpha()
    }

    /// Starts down `count` rows of the columns, from the one that is `below_horizon`. All light is
    /// multiplied by `factor`.
    #[inline(always)]
    pub fn walk<'a, V: Lanes>(
        &'a self,
        light_map: &'a LightMap,
        factor: WideColour<V>,
        below_horizon: f32,
        count: u32,
    ) -> LightWalk<'a, V> {
        let stride = self.rows_per_sample().min(count.next_power_of_two());
        let mut walk = LightWalk {
            columns: self,
            light_map,
            factor,
            below_horizon,
            stride,
            rows_left: 0,
            sampled: factor,
            light: factor,
            step: factor,
        };
        walk.sampled = walk.sample();
        walk
    }
}

/// Gives half of the light of eight columns of wall, row after row down the screen.
pub struct LightWalk<'a, V> {
    columns: &'a ColumnLights,
    light_map: &'a LightMap,
    factor: WideColour<V>,
    /// The last row that was sampled, and its light.
    below_horizon: f32,
    sampled: WideColour<V>,
    /// When interpolating: the rows from one sample to the next, and those left before that row.
    stride: u32,
    rows_left: u32,
    /// When interpolating: the light of the next row, and its change from row to row.
    light: WideColour<V>,
    step: WideColour<V>,
}

impl<V: Lanes> LightWalk<'_, V> {
    /// Prepares for eight calls of [`Self::next_interpolated`]. Returns false, and ends the walk, if
    /// the light of those rows is too [`steep`] for that.
    #[inline(always)]
    pub fn start_tile(&mut self) -> bool {
        if self.rows_left == 0 {
            self.light = self.sampled;
            self.below_horizon += self.stride as f32;
            self.sampled = self.sample();
            if !steep(self.light, self.sampled).is_zero() {
                return false;
            }
            // Each is divided first, so that no step can carry from one channel into the next.
            let share = WideColour::uniform(V::splat(0x1_0000 >> self.stride.ilog2()));
            let (from, to) = (self.light.times(share), self.sampled.times(share));
            self.step = WideColour {
                red_blue: to.red_blue - from.red_blue,
                green_alpha: to.green_alpha - from.green_alpha,
            };
            self.rows_left = self.stride;
        }
        self.rows_left -= LANES as u32;
        true
    }

    /// Returns the next row's light, interpolated between two sampled rows.
    #[inline(always)]
    pub fn next_interpolated(&mut self) -> WideColour<V> {
        let next = self.light + self.step;
        std::mem::replace(&mut self.light, next)
    }

    /// Returns the next row's light, sampled for that row alone.
    #[inline(always)]
    pub fn next_exact(&mut self) -> WideColour<V> {
        self.below_horizon += 1.0;
        let next = self.sample();
        std::mem::replace(&mut self.sampled, next)
    }

    #[inline(always)]
    fn sample(&self) -> WideColour<V> {
        let sample = self.columns.samples(self.light_map, self.below_horizon);
        flickered(sample, self.light_map.flicker()).times(self.factor)
    }
}

/// Blends the four samples from each of `indices` rightwards and downwards, with the weights
/// `across` and `down` in the low 16 bits.
#[inline(always)]
fn bilinear<V: Lanes>(light_map: &LightMap, indices: V, across: V, down: V) -> WideColour<V> {
    let (texels, pitch) = (light_map.texels(), light_map.pitch());
    let offsets = [0, 1, pitch, pitch + 1];
    // A sample is many pixels wide, so the eight points mostly lie between the same four, or else
    // between those of the first and of the last point.
    let [first, .., last] = indices.store();
    let is_first = indices.equals(V::splat(first));
    let mut corners = [indices; 4];
    if (is_first | indices.equals(V::splat(last))).not().is_zero() {
        let (first, last) = (
            &texels[first as usize..][..pitch + 2],
            &texels[last as usize..][..pitch + 2],
        );
        for (corner, offset) in corners.iter_mut().zip(offsets) {
            *corner = is_first.select(V::splat(first[offset]), V::splat(last[offset]));
        }
    } else {
        for (corner, offset) in corners.iter_mut().zip(offsets) {
            *corner = indices.gather(&texels[offset..]);
        }
    }
    let upper = WideColour::widen(corners[0]).lerp(WideColour::widen(corners[1]), across);
    let lower = WideColour::widen(corners[2]).lerp(WideColour::widen(corners[3]), across);
    upper.lerp(lower, down)
}

/// Dims samples by the share of them that flickers, which is in their alpha.
#[inline(always)]
fn flickered<V: Lanes>(samples: WideColour<V>, Flicker([first, second]): Flicker) -> WideColour<V> {
    // The share is at most one half here, so the flames count double.
    let share = samples.alpha() - V::splat(128 << 8);
    let lost_by = |flame: f32| ((flame * (256.0 / 127.0 * WEIGHT_SCALE)) as i32).cast_unsigned();
    let flames = share
        .greater_than(V::splat(0))
        .select(V::splat(lost_by(first)), V::splat(lost_by(second)));
    let lost = share.max(V::splat(0) - share).mul_high_u16(flames);
    samples.times(WideColour::uniform(V::splat(0xffff) - lost))
}

/// Returns `light`, or for those of `texels` that glow at least their glow. `full_glow` is the
/// factor of a texel that glows fully, in the low 16 bits.
#[inline(always)]
pub fn with_glow<V: Lanes>(light: WideColour<V>, texels: V, full_glow: V) -> WideColour<V> {
    let glow = texels.not().shift_right(16) & V::splat(0xff00);
    light.max(WideColour::uniform(glow.mul_high_u16(full_glow)))
}

/// Adds `fog` to a lit colour, which is first doubled if it was lit by a light map.
#[inline(always)]
pub fn add_fog<V: Lanes, const MAPPED: bool>(
    colour: WideColour<V>,
    fog: WideColour<V>,
) -> WideColour<V> {
    match MAPPED {
        true => colour.saturating_add(colour).saturating_add(fog),
        false => colour + fog,
    }
}
