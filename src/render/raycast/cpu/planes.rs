//! The CPU raycaster's shading of floors and ceilings, one screen row at a time.
//!
//! A screen row is a straight line across the plane, at one depth. In a large frame a texel spans
//! many pixels, so each texel that the line crosses is fetched and shaded once. `spread` then copies
//! it to its pixels.
//!
//! A plane is a floor, ceiling, roof or wall top. A block is eight neighbouring pixels.

use std::ops::Range;

use glam::{DVec2, UVec2, Vec2, Vec3};

use super::colour::WideColour;
use super::light_samples::{self, Knots, Line, LineLight, PlaneLight};
use super::occlusion::wall_coverage;
use super::paint;
use super::simd::{Floats, LANES, Lanes, PixelBlock};
use super::spans::{Plane, PlaneKind};
use super::spread::{MAX_SAMPLES_PER_PIXEL, Mapping, RowWriter};
use super::texels::MipView;
use super::view::{FrameView, MIN_FROM_HORIZON};
use crate::level::FloorMaterial;
use crate::render::raycast::light::LightMap;

/// The minimum number of samples of ambient occlusion and light across a cell. This keeps the
/// result within a few levels (of 255) of the exact one.
const SHADE_STEPS: u32 = 128;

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

    /// Puts in `samples` the colours that whole blocks of screen `columns` show, and returns which
    /// pixel shows which. That leaves the memory bus idle, so it also steps `writer`.
    #[inline(always)]
    pub fn sample<V: Lanes>(
        &self,
        view: &FrameView,
        columns: Range<usize>,
        samples: &mut [PixelBlock],
        knots: &mut Knots,
        writer: &mut RowWriter<V>,
    ) -> Mapping {
        if self.mip.size == UVec2::ONE && self.contact_shade == 0.0 && self.mapped.is_none() {
            let texel = V::splat(view.by_row.data[self.mip.start as usize]);
            let colour = WideColour::widen(texel).times(self.light.splat()) + self.fog.splat();
            samples[0].0 = colour.narrow().store();
            return Mapping::CONSTANT;
        }
        let per_pixel = (self.step * self.samples_per_cell).abs();
        let (mut start, mut step) = (self.start + self.step * columns.start as f64, self.step);
        let (mut blocks, mut mapping) = (columns.len() / LANES, Mapping::ONE_TO_ONE);
        if per_pixel.element_sum() <= MAX_SAMPLES_PER_PIXEL {
            // Count texels along each axis in the line's direction. The sum of the two counts rises
            // by one at every texel border, so it numbers the texels that the line crosses. Texel n
            // contains the point at which the counts, with their fractions, add up to n + 1.
            let within = (start * self.samples_per_cell * step.signum()).fract_gl();
            step *= per_pixel.element_sum().recip();
            start += step * (1.0 - within.element_sum());
            let crossed = per_pixel.element_sum() * columns.len() as f64;
            blocks = (crossed as usize + 3).div_ceil(LANES);
            mapping = Mapping { within, per_pixel };
        }
        let samples = &mut samples[..blocks];
        match self.mapped {
            Some(_) => self.shade::<V, true>(view, [start, step], samples, knots, writer),
            None => self.shade::<V, false>(view, [start, step], samples, knots, writer),
        }
        mapping
    }

    /// Fills `colours` with shaded samples of the plane at `start`, `start + step` and so on, and
    /// steps `writer`. `MAPPED` says whether a light map lights the row.
    #[inline(always)]
    fn shade<V: Lanes, const MAPPED: bool>(
        &self,
        view: &FrameView,
        [start, step]: [DVec2; 2],
        colours: &mut [PixelBlock],
        knots: &mut Knots,
        writer: &mut RowWriter<V>,
    ) {
        let (light, fog) = (self.light.splat::<V>(), self.fog.splat::<V>());
        let cell = start.floor();
        let line = Line {
            cell: view.camera.cell.saturating_add(cell.as_ivec2()),
            start: (start - cell).as_vec2(),
            step: step.as_vec2(),
        };
        // The texels first, in a loop of their own, so that many of their loads are under way at once.
        self.fetch::<V>(view, &line, [start - cell, step], colours, writer);

        let mapped = self.mapped.filter(|_| MAPPED);
        let full_glow = mapped.map_or(0, |plane| plane.full_glow);
        let needs_paint = MAPPED && view.light_map.is_some_and(LightMap::shows_paint);
        let mut line_light = mapped.and_then(|plane| LineLight::new(plane, view, line, knots));
        if let Some(line_light) = &mut line_light {
            line_light.sample_knots::<V>(colours.len(), light);
        }
        let blocks_per_cell = (line.step.abs() * LANES as f32)
            .max(Vec2::splat(1e-6))
            .recip();
        // No wall is near before this block, so ambient occlusion is skipped until then.
        let mut open_until = if self.contact_shade > 0.0 {
            0
        } else {
            usize::MAX
        };
        for (block, colours) in colours.iter_mut().enumerate() {
            let texels = V::load(&colours.0);
            let (mut light, mut paint_levels) = (light, texels);
            if let Some(line_light) = &line_light {
                light = line_light.of_block::<V>(block, light);
                paint_levels = light.alpha();
                if self.glows {
                    light = light_samples::with_glow(light, texels, V::splat(full_glow));
                }
            }
            let mut colour = WideColour::widen(texels).times(light);
            if block >= open_until {
                let ([x, y], splat) = (line.points(block * LANES, 1), V::Floats::splat);
                if let Some(coverage) = wall_coverage::<V>(view, line.cell, x, y) {
                    let lit = splat(65535.0) - coverage * splat(2.0 * 65535.0 * self.contact_shade);
                    colour = colour.times(WideColour::uniform(lit.truncate()));
                } else {
                    // No wall can be near until a different grid corner is the nearest.
                    let last = line.start + line.step * ((block + 1) * LANES - 1) as f32;
                    let left = 1.0 - (last * line.step.signum() + 0.5).fract_gl();
                    open_until = block + 1 + (left * blocks_per_cell).min_element() as usize;
                }
            }
            let pixels = light_samples::add_fog::<V, MAPPED>(colour, fog).narrow();
            colours.0 = if needs_paint {
                paint::drained(pixels, paint_levels)
            } else {
                pixels
            }
            .store();
        }
    }

    /// Fills `texels` with those along `line`, whose start and step are also given in `f64`, and
    /// steps `writer`.
    #[inline(always)]
    fn fetch<V: Lanes>(
        &self,
        view: &FrameView,
        line: &Line,
        [start, step]: [DVec2; 2],
        texels: &mut [PixelBlock],
        writer: &mut RowWriter<V>,
    ) {
        let (data, size) = (&view.by_row.data[self.mip.start as usize..], self.mip.size);
        let one_and_pitch = V::splat(1 | self.mip.pitch() << 16);
        if !(size.x.is_power_of_two() && size.y.is_power_of_two()) {
            let (size, splat) = (size.as_vec2() * 0.999_999_9, V::Floats::splat);
            for (block, texels) in texels.iter_mut().enumerate() {
                let [x, y] = line.points::<V::Floats>(block * LANES, 1);
                let column = ((x - x.floor()) * splat(size.x)).truncate();
                let row = ((y - y.floor()) * splat(size.y)).truncate();
                let indices = (column | row.shift_left(16)).dot_i16(one_and_pitch);
                texels.0 = indices.gather(data).store();
            }
            return;
        }
        // In units of 2^-32 cell, so that stepping into the next cell wraps the texture by overflow.
        let fixed = |cells: f64| (cells * (1u64 << 32) as f64) as i64 as u32;
        let mut u = V::splat(fixed(start.x)) + V::lane_indices() * V::splat(fixed(step.x));
        let mut v = V::splat(fixed(start.y)) + V::lane_indices() * V::splat(fixed(step.y));
        let stride = step * LANES as f64;
        let (u_stride, v_stride) = (V::splat(fixed(stride.x)), V::splat(fixed(stride.y)));
        for texels in texels {
            writer.step();
            let places = u
                .high_halves(v)
                .mul_high_u16(V::splat(size.x | size.y << 16));
            texels.0 = places.dot_i16(one_and_pitch).gather(data).store();
            (u, v) = (u + u_stride, v + v_stride);
        }
    }
}
