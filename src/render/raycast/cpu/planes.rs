//! The CPU raycaster's drawing of floors and ceilings, one screen row at a time.
//!
//! A screen row is a straight line across the plane, at one depth. In a large frame a texel spans
//! many pixels, so each texel that the line crosses is fetched and shaded once. A permute then
//! copies it to its pixels, which costs a fraction of a fetch.
//!
//! A plane is a floor, ceiling, roof or wall top. A block is eight neighbouring pixels, and a run
//! is consecutive blocks of one row.

use glam::{DVec2, UVec2, Vec2, Vec3};

use super::colour::WideColour;
use super::frame::{CACHE_LINE, PixelBlock};
use super::lanes::{Floats, LANES, Lanes};
use super::light_samples::{self, LineLight, PlaneLight};
use super::occlusion::wall_coverage;
use super::paint;
use super::spans::{Plane, PlaneKind};
use super::texels::MipView;
use super::view::{FrameView, MIN_FROM_HORIZON};
use crate::level::FloorMaterial;

/// The minimum number of samples of ambient occlusion and light across a cell. This keeps the
/// result within a few levels (of 255) of the exact one.
const SHADE_STEPS: u32 = 128;
/// Above this rate each pixel is sampled by itself, since eight pixels could span more than eight
/// texels.
const MAX_TEXELS_PER_PIXEL: f64 = 0.85;
/// Positions along the line are fixed-point texels with this many fractional bits.
const FRACTION_BITS: u32 = 20;
/// The most blocks that are drawn as one run: few enough that the 11 integer bits can count their
/// texels.
const MAX_RUN: usize = 256;

/// Cache lines that are prefetched per loop iteration. More would stall on one another.
const MAX_PREFETCHES: usize = 4;

/// A buffer for the shaded texels of one run.
pub type Scratch = [PixelBlock; MAX_RUN + 2];

/// Everything that is constant along one screen row of the floor or ceiling.
pub struct Row {
    mip: MipView,
    light: WideColour<u32>,
    fog: WideColour<u32>,
    /// Where its light is in the light map, if the frame has one.
    mapped: Option<PlaneLight>,
    /// Whether any of its texels may glow.
    glows: bool,
    /// The strength of the walls' ambient occlusion. It is 0 except on a floor.
    contact_shade: f32,
    /// The point that the row's first pixel shows, in cells from the camera's cell.
    start: DVec2,
    /// The change in that point per pixel.
    step: DVec2,
    /// Samples across one cell: the texture's size, or a multiple of it where the texels are too
    /// large for smooth ambient occlusion.
    samples_per_cell: DVec2,
}

impl Row {
    /// Sets up screen row `y` of `plane`.
    #[inline(always)]
    pub fn new(view: &FrameView, plane: Plane, y: u32) -> Self {
        let (camera, below_horizon) = (&view.camera, view.below_horizon(y));
        let (gap, material, air) = (
            plane.gap(view),
            plane.material(view.map),
            view.air(plane.air(view.map)),
        );
        let depth = view.plane_depth(gap, below_horizon);
        let shade = view.lighting.shade(depth, air.haze, false);
        let mapped = view
            .light()
            .map(|light_map| PlaneLight::new(light_map, plane.kind, air.floor_light, shade.light));
        let (mip, tint) = match material {
            FloorMaterial::Gradient { near, far } => (
                MipView::WHITE,
                view.lighting
                    .gradient_colour(near, far, below_horizon.abs() / camera.focal),
            ),
            // The mip level is chosen as in `surfaces.wgsl`.
            FloorMaterial::Texture(picture) => {
                let band = f32::from_bits(below_horizon.abs().to_bits() & 0xffe0_0000)
                    .max(MIN_FROM_HORIZON);
                let footprint = gap / band * (0.7 * camera.focal / band).max(1.0);
                (
                    view.by_row
                        .mip_view(view.frame_of(picture), Vec2::splat(footprint)),
                    Vec3::ONE,
                )
            }
        };
        let contact_shade = if plane.kind == PlaneKind::Floor {
            view.lighting.contact_shade()
        } else {
            0.0
        };
        let min_samples = UVec2::splat(if contact_shade > 0.0 || mapped.is_some() {
            SHADE_STEPS
        } else {
            1
        });
        let step = camera.right.as_dvec2() * f64::from(depth / camera.focal);
        let middle = camera.in_cell.as_dvec2() + camera.forward.as_dvec2() * f64::from(depth);
        Self {
            mip,
            // The light map's alpha passes unchanged, since it says where the paint is.
            light: WideColour::factor((tint * shade.light).extend(mapped.is_some().into())),
            fog: WideColour::final_term(shade.fog),
            mapped,
            glows: matches!(material, FloorMaterial::Texture(picture) if view.glows[view.frame_of(picture) as usize]),
            contact_shade,
            start: middle + step * f64::from(0.5 - camera.centre_x()),
            step,
            samples_per_cell: ((min_samples + mip.size - 1) / mip.size * mip.size).as_dvec2(),
        }
    }

    /// Draws `pixels`, which start at screen column `left`. Their length must be a multiple of
    /// `SPAN_MULTIPLE`.
    #[inline(always)]
    pub fn draw<V: Lanes>(
        &self,
        view: &FrameView,
        left: usize,
        pixels: &mut [PixelBlock],
        scratch: &mut Scratch,
    ) {
        if self.mip.size == UVec2::ONE && self.contact_shade == 0.0 && self.mapped.is_none() {
            let texel = V::splat(view.by_row.data[self.mip.start as usize]);
            let colour = WideColour::widen(texel).times(self.light.splat()) + self.fog.splat();
            return pixels.fill(PixelBlock(colour.narrow().store()));
        }
        let texels_per_pixel = (self.step * self.samples_per_cell).abs();
        for (number, run) in pixels.chunks_mut(MAX_RUN).enumerate() {
            let start = self.start + self.step * (left + number * MAX_RUN * LANES) as f64;
            if texels_per_pixel.element_sum() > MAX_TEXELS_PER_PIXEL {
                self.sample::<V>(view, start, self.step, run, &[]);
                continue;
            }
            // Count texels along each axis in the line's direction. The sum of the two counts rises
            // by one at every texel border, so it numbers the texels that the line crosses. Texel n
            // contains the point at which the counts, with their fractions, add up to n + 1.
            let within = (start * self.samples_per_cell * self.step.signum()).fract_gl();
            let pixels_per_texel = texels_per_pixel.element_sum().recip();
            let first = start + self.step * ((1.0 - within.element_sum()) * pixels_per_texel);
            let crossed =
                (texels_per_pixel.element_sum() * (run.len() * LANES) as f64) as usize + 2;
            let texels = &mut scratch[..crossed.div_ceil(LANES)];
            self.sample::<V>(view, first, self.step * pixels_per_texel, texels, run);
            match texels_per_pixel.element_sum() * LANES as f64 {
                ..=1.5 => spread::<V, 4>(scratch, within, texels_per_pixel, run),
                ..=3.0 => spread::<V, 2>(scratch, within, texels_per_pixel, run),
                _ => spread::<V, 1>(scratch, within, texels_per_pixel, run),
            }
        }
    }

    /// Fills `colours` with shaded samples of the plane at `start`, `start + step` and so on. That
    /// leaves the memory bus idle, so it also prefetches `upcoming`, the pixels to be written next.
    #[inline(always)]
    fn sample<V: Lanes>(
        &self,
        view: &FrameView,
        start: DVec2,
        step: DVec2,
        colours: &mut [PixelBlock],
        upcoming: &[PixelBlock],
    ) {
        match self.mapped {
            Some(_) => self.sample_as::<V, true>(view, start, step, colours, upcoming),
            None => self.sample_as::<V, false>(view, start, step, colours, upcoming),
        }
    }

    /// [`Self::sample`] for a row that is or is not `MAPPED`, so that neither pays for the other.
    #[inline(always)]
    fn sample_as<V: Lanes, const MAPPED: bool>(
        &self,
        view: &FrameView,
        start: DVec2,
        step: DVec2,
        colours: &mut [PixelBlock],
        upcoming: &[PixelBlock],
    ) {
        let splat = V::Floats::splat;
        let (light, fog) = (self.light.splat::<V>(), self.fog.splat::<V>());
        // Work relative to the first sample's cell, so that `f32` is precise enough.
        let cell = start.floor();
        let (start, step) = ((start - cell).as_vec2(), step.as_vec2());
        let cell = view.camera.cell.saturating_add(cell.as_ivec2());
        let size = self.mip.size.as_vec2() * 0.999_999_9;
        let texels = &view.by_row.data[self.mip.start as usize..];
        let mapped = self.mapped.zip(view.light_map).filter(|_| MAPPED);
        let full_glow = mapped.map_or(0, |(plane, _)| plane.full_glow);
        let needs_paint = mapped.is_some_and(|(_, light_map)| light_map.shows_paint());
        let mut line =
            mapped.map(|(plane, light_map)| LineLight::new(plane, light_map, cell, start, step));
        let mut number = V::Floats::lane_indices();
        let lines = size_of_val(upcoming) / CACHE_LINE;
        let lines_per_iteration = lines.div_ceil(colours.len()).min(MAX_PREFETCHES);
        let iterations_per_cell = (step.abs() * LANES as f32).max(Vec2::splat(1e-6)).recip();
        // No wall is near before this iteration, so ambient occlusion is skipped until then.
        let mut open_until = if self.contact_shade > 0.0 {
            0
        } else {
            usize::MAX
        };
        for (iteration, colours) in colours.iter_mut().enumerate() {
            if let Some(PixelBlock(next)) = upcoming.get(2 * lines_per_iteration * iteration) {
                for line in 0..MAX_PREFETCHES {
                    V::prefetch(next, line * CACHE_LINE);
                }
            }
            let x = splat(start.x) + splat(step.x) * number;
            let y = splat(start.y) + splat(step.y) * number;
            let column = ((x - x.floor()) * splat(size.x)).truncate();
            let row = ((y - y.floor()) * splat(size.y)).truncate();
            let texel = (row * V::splat(self.mip.pitch()) + column).gather(texels);
            let mut light = light;
            let mut paint_levels = texel;
            if let Some(line) = &mut line {
                light = line.next::<V>(number, x, y, light);
                paint_levels = light.alpha();
                if self.glows {
                    light = light_samples::with_glow(light, texel, V::splat(full_glow));
                }
            }
            let mut colour = WideColour::widen(texel).times(light);
            if iteration >= open_until {
                if let Some(coverage) = wall_coverage::<V>(view, cell, x, y) {
                    let lit = splat(65535.0) - coverage * splat(2.0 * 65535.0 * self.contact_shade);
                    colour = colour.times(WideColour::uniform(lit.truncate()));
                } else {
                    // No wall can be near until a different grid corner is the nearest.
                    let last = start + step * ((iteration + 1) * LANES - 1) as f32;
                    let left = 1.0 - (last * step.signum() + 0.5).fract_gl();
                    open_until =
                        iteration + 1 + (left * iterations_per_cell).min_element() as usize;
                }
            }
            let pixels = light_samples::add_fog::<V, MAPPED>(colour, fog).narrow();
            colours.0 = if needs_paint {
                paint::drained(pixels, paint_levels)
            } else {
                pixels
            }
            .store();
            number = number + splat(LANES as f32);
        }
    }
}

/// Copies to each pixel the shaded texel that it falls in. Along each axis, `within` is the first
/// pixel's offset into the first texel, and `texels_per_pixel` is the step. Each group of `GROUP`
/// blocks must lie within eight texels.
#[inline(always)]
fn spread<V: Lanes, const GROUP: usize>(
    colours: &[PixelBlock],
    within: DVec2,
    texels_per_pixel: DVec2,
    pixels: &mut [PixelBlock],
) {
    let colours: &[u32] = bytemuck::cast_slice(colours);
    let one = f64::from(1u32 << FRACTION_BITS);
    let within = (within * one).min(DVec2::splat(one - 1.0)).as_uvec2();
    let texels_per_pixel = (texels_per_pixel * one + 0.5).as_uvec2();
    let stride = texels_per_pixel * LANES as u32;
    let mut x = V::splat(within.x) + V::lane_indices() * V::splat(texels_per_pixel.x);
    let mut y = V::splat(within.y) + V::lane_indices() * V::splat(texels_per_pixel.y);
    // `lead` is a scalar copy of the first lane, and `first` is the texel that `x` counts from.
    let (mut lead, mut first) = (within, 0);
    for group in pixels.as_chunks_mut::<GROUP>().0 {
        let before = std::mem::replace(&mut first, (lead >> FRACTION_BITS).element_sum());
        x = x - V::splat((first - before) << FRACTION_BITS);
        let near = V::load_window(colours, first);
        for pixels in group {
            let numbers =
                (x + (y & V::splat(u32::MAX << FRACTION_BITS))).shift_right(FRACTION_BITS);
            pixels.0 = numbers.permute(near).store();
            (x, y) = (x + V::splat(stride.x), y + V::splat(stride.y));
        }
        lead += stride * GROUP as u32;
    }
}
