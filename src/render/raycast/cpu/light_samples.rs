//! The CPU raycaster's reading of the light map, eight samples at a time, as
//! `shaders/raycast/light_map.wgsl` reads it.
//!
//! A sample is half of the light, so a colour that has been multiplied by it is doubled at the end.
//!
//! The light map holds precomputed light, as a grid of samples on each surface of each cell. A
//! plane is a floor, ceiling, roof or wall top. `wall_light` has what only walls need.

use glam::{IVec2, Vec2, Vec3};

use super::colour::WideColour;
use super::simd::{Floats, LANES, Lanes};
use super::spans::PlaneKind;
use super::view::FrameView;
use crate::render::raycast::light::layout::{
    CEILING_LAYER, FLOOR_LAYER, MAX_LIGHT, ROOF_LAYER, SAMPLES,
};
use crate::render::raycast::light::{Flicker, LightMap};

/// Scales a fraction below 1 to 16 bits.
pub const WEIGHT_SCALE: f32 = 65535.0;
/// Light is interpolated between points that are at most this many of the light map's samples
/// apart, unless it [`is_steep`] there. The result is then within a few levels (of 255) of the exact
/// one.
const MAX_SAMPLE_SPACING: f32 = 0.45;
/// The bits of two 16-bit channels that are set in a difference of 8 levels or more.
const STEEP_BITS: u32 = 0xf800_f800;
/// The same for 2 levels. It is the limit across a cell's border, where the light may jump.
const SEAM_BITS: u32 = 0xfe00_fe00;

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
}

/// Points at even steps along a line across a plane.
#[derive(Clone, Copy)]
pub struct Line {
    /// The first point and the step to the next are in cells from this cell, so that `f32` is precise
    /// enough.
    pub cell: IVec2,
    pub start: Vec2,
    pub step: Vec2,
}

impl Line {
    /// Returns the x and the y of eight points: number `first`, and then every `spacing`th.
    #[inline(always)]
    pub fn points<F: Floats>(&self, first: usize, spacing: usize) -> [F; 2] {
        let numbers = F::splat(first as i32 as f32) + F::lane_indices() * F::splat(spacing as f32);
        [
            F::splat(self.start.x) + F::splat(self.step.x) * numbers,
            F::splat(self.start.y) + F::splat(self.step.y) * numbers,
        ]
    }
}

/// The light of the first point of each block of eight along a line.
#[derive(Default)]
pub struct Knots {
    lights: WideColour<Vec<u32>>,
    /// The cell of each, which is only compared with the next.
    cells: Vec<u32>,
    /// Not 0 if the light may be interpolated from that knot to the next.
    is_even: Vec<u32>,
}

impl Knots {
    /// Makes room for a line of this many blocks.
    pub fn resize(&mut self, blocks: usize) {
        let WideColour {
            red_blue,
            green_alpha,
        } = &mut self.lights;
        for list in [red_blue, green_alpha, &mut self.cells, &mut self.is_even] {
            list.resize(blocks + 2 * LANES, 0);
        }
    }

    /// Returns the light of the eight knots from `first` on.
    #[inline(always)]
    fn load<V: Lanes>(&self, first: usize) -> WideColour<V> {
        WideColour {
            red_blue: V::load_window(&self.lights.red_blue, first as u32),
            green_alpha: V::load_window(&self.lights.green_alpha, first as u32),
        }
    }
}

/// Gives half of the light at points along a line across a plane, in blocks of eight.
///
/// It samples the light at every eighth point, and interpolates between those knots. Only a block
/// in which the light changes sharply has each of its points sampled.
pub struct LineLight<'a> {
    plane: PlaneLight,
    light_map: &'a LightMap,
    flames: Flames,
    line: Line,
    knots: &'a mut Knots,
    /// Whether the knots are close enough together to be used.
    has_knots: bool,
}

impl<'a> LineLight<'a> {
    /// Returns `None` if the frame has no light map.
    #[inline(always)]
    pub fn new(
        plane: PlaneLight,
        view: &FrameView<'a>,
        line: Line,
        knots: &'a mut Knots,
    ) -> Option<Self> {
        let samples_apart = line.step.abs().max_element() * (LANES * (SAMPLES - 1)) as f32;
        Some(Self {
            plane,
            light_map: view.light_map?,
            flames: view.flames,
            line,
            knots,
            has_knots: samples_apart <= MAX_SAMPLE_SPACING,
        })
    }

    /// Samples the knots of this many `blocks`, times `factor`. Call it before [`Self::of_block`].
    #[inline(always)]
    pub fn sample_knots<V: Lanes>(&mut self, blocks: usize, factor: WideColour<V>) {
        if !self.has_knots {
            return;
        }
        for first in (0..blocks + 1).step_by(LANES) {
            let [x, y] = self.line.points::<V::Floats>(first * LANES, LANES);
            let light = self.at::<V>([x, y]).times(factor);
            let cells = x.floor().truncate() + y.floor().truncate().shift_left(16);
            put(&mut self.knots.lights.red_blue, first, light.red_blue);
            put(&mut self.knots.lights.green_alpha, first, light.green_alpha);
            put(&mut self.knots.cells, first, cells);
        }
        let knots = &mut *self.knots;
        for first in (0..blocks).step_by(LANES) {
            let change = difference(knots.load::<V>(first), knots.load(first + 1));
            let is_in_one_cell = V::load_window(&knots.cells, first as u32)
                .equals(V::load_window(&knots.cells, first as u32 + 1));
            let too_much = is_in_one_cell.select(V::splat(STEEP_BITS), V::splat(SEAM_BITS));
            put(
                &mut knots.is_even,
                first,
                (change & too_much).equals(V::splat(0)),
            );
        }
    }

    /// Returns the light of the points of one `block`, times the same `factor` as the knots.
    #[inline(always)]
    pub fn of_block<V: Lanes>(&self, block: usize, factor: WideColour<V>) -> WideColour<V> {
        if self.has_knots && self.knots.is_even[block] != 0 {
            let [from, to] = [block, block + 1].map(|n| WideColour {
                red_blue: self.knots.lights.red_blue[n],
                green_alpha: self.knots.lights.green_alpha[n],
            });
            let weights = V::lane_indices().shift_left(16 - LANES.ilog2());
            return from.splat::<V>().lerp(to.splat(), weights);
        }
        self.at::<V>(self.line.points(block * LANES, 1))
            .times(factor)
    }

    /// Returns half of the light at eight points of the line.
    #[inline(always)]
    fn at<V: Lanes>(&self, [x, y]: [V::Floats; 2]) -> WideColour<V> {
        let (light_map, cell) = (self.light_map, self.line.cell);
        let ([first, end], size) = (light_map.valid_cells(), light_map.window_size());
        let (column, across, inside_x) = locate::<V>(x, cell.x, [first.x, end.x], size.x);
        let (row, down, inside_y) = locate::<V>(y, cell.y, [first.y, end.y], size.y);
        let index = V::splat(self.plane.layer) + row * V::splat(light_map.pitch() as u32) + column;
        let [upper, lower] = blend_across(light_map, index, across);
        let light = self.flames.dim(upper.lerp(lower, down));
        WideColour::select(inside_x & inside_y, light, self.plane.ambient.splat())
    }
}

/// Stores `values` in the eight entries of `list` from `first` on.
#[inline(always)]
fn put<V: Lanes>(list: &mut [u32], first: usize, values: V) {
    list[first..][..LANES].copy_from_slice(&values.store());
}

/// Returns, in the 16-bit halves of each lane, all the bits that are set in the difference between
/// two lights in red, green or blue.
#[inline(always)]
fn difference<V: Lanes>(one: WideColour<V>, other: WideColour<V>) -> V {
    let most = one.max(other);
    let red_blue = (most.red_blue - one.red_blue) | (most.red_blue - other.red_blue);
    let green = (most.green_alpha - one.green_alpha) | (most.green_alpha - other.green_alpha);
    red_blue | (green & V::splat(0xffff))
}

/// Whether two lights differ too much in any lane to interpolate between them, as they do across a
/// shadow's edge.
#[inline(always)]
pub fn is_steep<V: Lanes>(one: WideColour<V>, other: WideColour<V>) -> bool {
    !(difference(one, other) & V::splat(STEEP_BITS)).is_zero()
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

/// Blends the sample at each of `indices` with the one on its right, whose weight is `across` in the
/// low 16 bits. Returns that, and the same for the next row of the light map.
#[inline(always)]
pub fn blend_across<V: Lanes>(light_map: &LightMap, indices: V, across: V) -> [WideColour<V>; 2] {
    let texels = light_map.texels();
    let first = indices.gather_pairs(texels);
    let second = (indices + V::splat(light_map.pitch() as u32)).gather_pairs(texels);
    [
        WideColour::widen(first[0]).lerp(WideColour::widen(first[1]), across),
        WideColour::widen(second[0]).lerp(WideColour::widen(second[1]), across),
    ]
}

/// How far the two flames that lamps follow are dimmed in one frame, as fixed-point factors.
#[derive(Clone, Copy, Default)]
pub struct Flames([u32; 2]);

impl From<Flicker> for Flames {
    fn from(Flicker(flames): Flicker) -> Self {
        // A sample's share is at most one half in `dim`, so the flames count double.
        Self(flames.map(|flame| (flame * (256.0 / 127.0 * WEIGHT_SCALE)) as u32))
    }
}

impl Flames {
    /// Dims samples by the share of them that flickers, which is in their alpha.
    #[inline(always)]
    pub fn dim<V: Lanes>(self, samples: WideColour<V>) -> WideColour<V> {
        let share = samples.alpha() - V::splat(128 << 8);
        let flames =
            (share.greater_than(V::splat(0))).select(V::splat(self.0[0]), V::splat(self.0[1]));
        let lost = share.max(V::splat(0) - share).mul_high_u16(flames);
        samples.times(WideColour::uniform(V::splat(0xffff) - lost))
    }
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
