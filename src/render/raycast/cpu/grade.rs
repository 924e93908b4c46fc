//! Gives a finished band its mood, as `shaders/mood.wgsl` does on the GPU.

use glam::{Vec2, Vec3};

use super::columns::Block;
use super::frame::{BAND_ROWS, Band};
use super::lanes::{Floats, Kernel, LANES, Lanes};
use super::view::{LEAST_AWAY, View};
use crate::render::camera::FAR;
use crate::render::sway;
use crate::scene::{LUMA, Mood, Part, Tone};

/// What is nearer than this share of the depth of the surface behind it is a sprite.
const IN_FRONT: f32 = 0.99;
/// Colour sweeps across the sky as if that were a roof so many cells above the eye.
const SKY_HEIGHT: f32 = 4.0;
/// The width of the colour's edge, as a share of its reach, and the light that it gives.
const RIM_SHARE: f32 = 0.18;
const RIM: Vec3 = Vec3::new(0.55, 0.48, 0.3);
/// How often the party's hues come round from the horizon to a slope of 1.
const RINGS: f32 = 1.6;
/// A float from here to twice as much holds a whole number in its lowest bits.
const WHOLE: f32 = (1 << 23) as f32;

/// The band has kept its depths.
pub struct ToneBand<'a, 'b> {
    pub mood: &'a Mood,
    pub view: &'a View<'a>,
    pub blocks: &'a [Block],
    pub band: &'a mut Band<'b>,
}

/// What is the same all along a row.
#[derive(Clone, Copy)]
struct Row {
    is_above: bool,
    /// From the horizon.
    slope: f32,
    /// The depth at which a wall ends here, and that of what shows where none stands.
    plane: f32,
    behind: f32,
    /// The most that a depth counts for.
    roof: f32,
}

/// What is the same all down eight columns.
struct Columns<V: Lanes> {
    depths: V::Floats,
    tones: Tones<V>,
    ray_lengths: V::Floats,
    rings: V::Floats,
}

/// A tone a lane, as the bits of its saturation, its gain and its lift.
#[derive(Clone, Copy)]
struct Tones<V>([V; 7]);

impl<V: Lanes> Tones<V> {
    #[inline(always)]
    fn of(tones: [Tone; LANES]) -> Self {
        let mut fields = [[0; LANES]; 7];
        for (
            lane,
            Tone {
                saturation,
                gain,
                lift,
            },
        ) in tones.into_iter().enumerate()
        {
            let numbers = [saturation, gain.x, gain.y, gain.z, lift.x, lift.y, lift.z];
            for (field, number) in fields.iter_mut().zip(numbers) {
                field[lane] = number.to_bits();
            }
        }
        let mut lanes = [V::splat(0); 7];
        for (lanes, field) in lanes.iter_mut().zip(&fields) {
            *lanes = V::load(field);
        }
        Self(lanes)
    }

    /// With `other` wherever `mask` is set.
    #[inline(always)]
    fn with(mut self, mask: V, other: &Self) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = mask.select(other, *own);
        }
        self
    }

    #[inline(always)]
    fn field(&self, number: usize) -> V::Floats {
        V::Floats::from_bits(self.0[number])
    }
}

impl Kernel for ToneBand<'_, '_> {
    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let (mood, ys) = (self.mood, self.band.rows.clone());
        let rows: [Row; BAND_ROWS as usize] =
            std::array::from_fn(|n| self.row(ys.start + n as u32));
        let floor = Tones::<V>::of([mood.tone(Part::Floor); LANES]);
        let overhead = Tones::<V>::of([mood.tone(Part::Overhead); LANES]);
        let things = Tones::<V>::of([mood.tone(Part::Thing); LANES]);
        for (number, block) in self.blocks.iter().enumerate() {
            let columns = self.columns::<V>(block, number);
            let cells = self.band.column_with_depths(number);
            for ((pixels, depths), row) in cells.zip(&rows) {
                let plane = if row.is_above { &overhead } else { &floor };
                let depths = V::Floats::from_bits(V::load(depths));
                *pixels = toned(
                    V::load(pixels),
                    depths,
                    mood,
                    row,
                    &columns,
                    [plane, &things],
                )
                .store();
            }
        }
        if mood.sway > 0.0 {
            self.sway();
        }
    }
}

impl ToneBand<'_, '_> {
    fn row(&self, y: u32) -> Row {
        let (view, drop) = (self.view, self.view.drop_of(y));
        let (is_above, plane) = (drop < 0.0, view.plane_depth(drop));
        let is_sky = is_above && view.scenery.has_sky();
        let slope = drop.abs().max(LEAST_AWAY) / view.camera.focal;
        Row {
            is_above,
            slope,
            plane,
            behind: if is_sky { FAR } else { plane },
            roof: SKY_HEIGHT / slope,
        }
    }

    #[inline(always)]
    fn columns<V: Lanes>(&self, block: &Block, number: usize) -> Columns<V> {
        let camera = &self.view.camera;
        let lengths: [f32; LANES] = std::array::from_fn(|lane| {
            let aside = (number * LANES + lane) as f32 + 0.5 - camera.centre().x;
            Vec2::new(aside / camera.focal, 1.0).length()
        });
        Columns {
            depths: V::Floats::load(&block.depths),
            tones: Tones::of(block.parts.map(|part| self.mood.tones[usize::from(part)])),
            ray_lengths: V::Floats::load(&lengths),
            rings: V::Floats::load(&lengths.map(|length| RINGS / length)),
        }
    }

    fn sway(&mut self) {
        let size = self.view.camera.size;
        for y in self.band.rows.clone() {
            let row = &mut bytemuck::cast_slice_mut::<_, u32>(self.band.row(y))[..size.x as usize];
            let (shift, width) = (sway::shift(self.mood, y, size.y), row.len());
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

#[inline(always)]
fn toned<V: Lanes>(
    pixels: V,
    depths: V::Floats,
    mood: &Mood,
    row: &Row,
    columns: &Columns<V>,
    [plane, things]: [&Tones<V>; 2],
) -> V {
    let all = V::Floats::splat;
    let is_wall = columns.depths.is_below(all(row.plane));
    let behind = is_wall.select(columns.depths.bits(), all(row.behind).bits());
    let is_thing = depths.is_below(V::Floats::from_bits(behind) * all(IN_FRONT));
    let tones = plane.with(is_wall, &columns.tones).with(is_thing, things);

    let away = (depths.min(all(row.roof)) * columns.ray_lengths).min(all(Mood::HORIZON));
    let past_rim = (all(mood.colour_reach) - away) * all(1.0 / (RIM_SHARE * mood.colour_reach));
    let within = (past_rim + all(0.5)).clamp(0.0, 1.0);
    let rim = (all(1.0) - past_rim.abs()).max(all(0.0));

    let colour = [channel(pixels, 0), channel(pixels, 1), channel(pixels, 2)];
    let grey = colour[0] * all(LUMA.x) + colour[1] * all(LUMA.y) + colour[2] * all(LUMA.z);
    let saturation = tones.field(0) * within;
    let mut packed = V::splat(0xff00_0000);
    for (n, own) in colour.into_iter().enumerate() {
        let mut level =
            (grey + (own - grey) * saturation) * tones.field(1 + n) + tones.field(4 + n);
        if row.is_above && mood.party > 0.0 {
            let party = (is_wall | is_thing).select(V::splat(0), (within * all(mood.party)).bits());
            let turns =
                all(mood.party_phase + [0.0, 2.0, 1.0][n] / 3.0) + columns.rings * all(row.slope);
            let wave = ((turns - turns.floor()) * all(2.0) - all(1.0)).abs();
            let eased = wave * wave * (all(3.0) - all(2.0) * wave);
            let hue = (all(0.25) + all(0.95) * eased) * (all(0.35) + all(1.05) * grey);
            level = level + (hue - level) * V::Floats::from_bits(party);
        }
        let byte = (level + rim * all(RIM[n])).clamp(0.0, 1.0) * all(255.0) + all(0.5);
        packed = packed | byte.truncate().shift_left(8 * n as u32);
    }
    packed
}

/// From 0 to 1.
#[inline(always)]
fn channel<V: Lanes>(pixels: V, number: u32) -> V::Floats {
    let byte = pixels.shift_right(8 * number) & V::splat(0xff);
    let level = V::Floats::from_bits(byte | V::splat(WHOLE.to_bits())) - V::Floats::splat(WHOLE);
    level * V::Floats::splat(1.0 / 255.0)
}
