//! The CPU raycaster's post-processing: applies a [`ColourGrade`] to a finished band, with the same
//! result as the GPU's grading pass.
//!
//! A band is 32 rows of the frame, which one thread draws. Each pixel takes the tone of its class
//! of surface, which is in the lowest bits of its depth (`surface_class`). Beyond the colour
//! radius, a distance from the camera, pixels turn grey.

use glam::{Vec2, Vec3};

use super::frame::Band;
use super::simd::{Floats, Kernel, LANES, Lanes};
use super::view::{FrameView, MIN_FROM_HORIZON};
use crate::render::raycast::camera::Camera;
use crate::render::raycast::{surface_class, sway};
use crate::scene::{ColourGrade, LUMA, Tone};

/// For the colour radius, the sky counts as a ceiling this many cells above the camera.
const SKY_HEIGHT: f32 = 4.0;
/// How far the glow at the colour radius extends to each side, as a fraction of the radius.
const RIM_WIDTH: f32 = 0.18;
/// The colour that this glow adds.
const RIM: Vec3 = Vec3::new(0.55, 0.48, 0.3);
/// The number of rainbow cycles between the horizon and a slope of 1.
const RINGS: f32 = 1.6;

/// The kernel that grades one band. The band must have a depth buffer.
pub struct GradeBand<'a, 'b> {
    pub grade: &'a ColourGrade,
    pub view: &'a FrameView<'a>,
    /// One entry for each block of eight columns, from the left.
    pub rays: &'a [RayLengths],
    pub band: &'a mut Band<'b>,
}

/// The seven numbers of the eight [`Tone`]s, as tables that a pixel's class indexes: saturation,
/// gain (RGB) and lift (RGB).
struct Tones<V>([V; 7]);

impl<V: Lanes> Tones<V> {
    #[inline(always)]
    fn of(grade: &ColourGrade) -> Self {
        let mut fields = [[0; LANES]; 7];
        for (
            class,
            Tone {
                saturation,
                gain,
                lift,
            },
        ) in surface_class::tones(grade).into_iter().enumerate()
        {
            let numbers = [saturation, gain.x, gain.y, gain.z, lift.x, lift.y, lift.z];
            for (field, number) in fields.iter_mut().zip(numbers) {
                field[class] = number.to_bits();
            }
        }
        let mut lanes = [V::splat(0); 7];
        for (lanes, field) in lanes.iter_mut().zip(&fields) {
            *lanes = V::load(field);
        }
        Self(lanes)
    }

    /// Returns one of the seven numbers for each of eight `classes`.
    #[inline(always)]
    fn field(&self, number: usize, classes: V) -> V::Floats {
        V::Floats::from_bits(classes.permute(self.0[number]))
    }
}

impl Kernel for GradeBand<'_, '_> {
    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let (grade, camera) = (self.grade, &self.view.camera);
        let tones = Tones::<V>::of(grade);
        for y in self.band.rows.clone() {
            let slope = self.view.below_horizon(y).abs().max(MIN_FROM_HORIZON) / camera.focal;
            let (pixels, depths) = self.band.row_with_depths(y);
            for ((pixels, depths), rays) in pixels.iter_mut().zip(depths).zip(self.rays) {
                pixels.0 = grade_pixels(
                    V::load(&pixels.0),
                    V::load(&depths.0),
                    grade,
                    &tones,
                    slope,
                    rays,
                )
                .store();
            }
        }
        if grade.sway > 0.0 {
            self.sway();
        }
    }
}

/// The rays of a block of eight screen columns.
#[derive(Clone, Copy)]
pub struct RayLengths {
    /// The factors that turn a depth into a distance from the camera.
    lengths: [f32; LANES],
    /// Rainbow cycles per unit of a row's slope.
    rings: [f32; LANES],
}

impl RayLengths {
    /// Returns those of each block of the frame, from the left.
    pub fn all(camera: &Camera) -> impl Iterator<Item = Self> {
        (0..camera.size.x as usize).step_by(LANES).map(|left| {
            let length = |lane| {
                Vec2::new(
                    ((left + lane) as f32 + 0.5 - camera.centre_x()) / camera.focal,
                    1.0,
                )
                .length()
            };
            let lengths: [f32; LANES] = std::array::from_fn(length);
            Self {
                lengths,
                rings: lengths.map(|length| RINGS / length),
            }
        })
    }
}

impl GradeBand<'_, '_> {
    /// Shifts each row sideways, and fills the gap with the pixel at the edge.
    fn sway(&mut self) {
        let size = self.view.camera.size;
        for y in self.band.rows.clone() {
            let row = &mut bytemuck::cast_slice_mut::<_, u32>(self.band.row(y))[..size.x as usize];
            let (shift, width) = (sway::shift(self.grade, y, size.y), row.len());
            let (by, first, last) = (
                (shift.unsigned_abs() as usize).min(width),
                row[0],
                row[width - 1],
            );
            if shift > 0 {
                row.copy_within(by.., 0);
                row[width - by..].fill(last);
            } else {
                row.copy_within(..width - by, by);
                row[..by].fill(first);
            }
        }
    }
}

/// Grades eight pixels of the row that is at `slope` from the horizon.
#[inline(always)]
fn grade_pixels<V: Lanes>(
    pixels: V,
    depths: V,
    grade: &ColourGrade,
    tones: &Tones<V>,
    slope: f32,
    rays: &RayLengths,
) -> V {
    let splat = V::Floats::splat;
    let classes = depths & V::splat(surface_class::BITS);
    let is_overhead = classes.equals(V::splat(surface_class::OVERHEAD));
    let has_rainbow = grade.rainbow > 0.0 && !is_overhead.is_zero();

    let depths = V::Floats::from_bits(depths).min(splat(SKY_HEIGHT / slope));
    let distance = (depths * V::Floats::load(&rays.lengths)).min(splat(ColourGrade::MAX_DISTANCE));
    let past_rim =
        (splat(grade.colour_radius) - distance) * splat(1.0 / (RIM_WIDTH * grade.colour_radius));
    let within = (past_rim + splat(0.5)).clamp(0.0, 1.0);
    let rim = (splat(1.0) - past_rim.abs()).max(splat(0.0));

    let colour = [channel(pixels, 0), channel(pixels, 1), channel(pixels, 2)];
    let grey = colour[0] * splat(LUMA.x) + colour[1] * splat(LUMA.y) + colour[2] * splat(LUMA.z);
    let saturation = tones.field(0, classes) * within;
    let mut packed = V::splat(0xff00_0000);
    for (n, own) in colour.into_iter().enumerate() {
        let mut level = (grey + (own - grey) * saturation) * tones.field(1 + n, classes)
            + tones.field(4 + n, classes);
        if has_rainbow {
            let rainbow = is_overhead & (within * splat(grade.rainbow)).bits();
            let turns = splat(grade.rainbow_phase + [0.0, 2.0, 1.0][n] / 3.0)
                + V::Floats::load(&rays.rings) * splat(slope);
            let wave = ((turns - turns.floor()) * splat(2.0) - splat(1.0)).abs();
            let eased = wave * wave * (splat(3.0) - splat(2.0) * wave);
            let hue = (splat(0.25) + splat(0.95) * eased) * (splat(0.35) + splat(1.05) * grey);
            level = level + (hue - level) * V::Floats::from_bits(rainbow);
        }
        let byte = (level + rim * splat(RIM[n])).clamp(0.0, 1.0) * splat(255.0) + splat(0.5);
        packed = packed | byte.truncate().shift_left(8 * n as u32);
    }
    packed
}

/// Returns channel `number` (0 is red) of eight pixels, from 0 to 1.
#[inline(always)]
fn channel<V: Lanes>(pixels: V, number: u32) -> V::Floats {
    let byte = pixels.shift_right(8 * number) & V::splat(0xff);
    byte.to_floats() * V::Floats::splat(1.0 / 255.0)
}
