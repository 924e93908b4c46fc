//! Draws what shows one column of its picture down each column of the frame: walls and the sky.
//!
//! Eight columns go down a band together. Where texels are at least a pixel high, eight rows of a
//! column show at most eight texels that lie side by side in memory: one load and one permutation
//! fetch them, and a transposition turns eight such columns into rows.

use std::ops::Range;

use super::colour::Wide;
use super::frame::Band;
use super::lanes::{Floats, LANES, Lanes};
use super::view::View;

/// One column of a wall or of the sky. A pair of floats is a value at the horizon and its change
/// from row to row.
pub struct Column {
    /// The first row, and the one just past the last.
    pub rows: [u32; 2],
    /// Where its column of the picture starts among the texels.
    pub top_texel: u32,
    pub texel_row: [f32; 2],
    pub last_texel_row: u32,
    /// Above this row it runs off the top of its picture.
    pub picture_from: u32,
    pub light: Wide<u32>,
    pub fog: Wide<u32>,
    /// Where this is above 0, its square is the share of the light that is lost: to the contact
    /// shade at a wall's foot, or to the haze at the bottom of the sky. It grows downwards.
    pub veil: [f32; 2],
}

impl Column {
    pub fn empty(row: u32) -> Self {
        Self {
            rows: [row; 2],
            top_texel: 0,
            texel_row: [0.0; 2],
            last_texel_row: 0,
            picture_from: 0,
            light: Wide::default(),
            fog: Wide::default(),
            veil: [0.0; 2],
        }
    }
}

/// Eight [`Column`]s, field by field.
#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct Uprights {
    pub first_rows: [u32; LANES],
    pub end_rows: [u32; LANES],
    top_texels: [u32; LANES],
    texel_rows: [[f32; LANES]; 2],
    last_texel_rows: [u32; LANES],
    lights: Wide<[u32; LANES]>,
    fogs: Wide<[u32; LANES]>,
    veils: [[f32; LANES]; 2],
    /// From which row on its texels can be fetched through a window.
    windowed_from: [u32; LANES],
    /// The rows that any of the columns has, and those that all of them have.
    pub touched: Range<u32>,
    pub filled: Range<u32>,
}

/// How far to the right the frame is fetched into the cache. A processor sees no pattern to follow
/// in so many rows written in turn.
const PREFETCH_BYTES: usize = 256;
/// A texel row has this many bits of fraction.
const FRACTION_BITS: u32 = 16;
const ONE_TEXEL: u32 = 1 << FRACTION_BITS;
/// What eight steps can lose to rounding, with some to spare. Without it the row on the horizon,
/// which lies exactly between two texels, would show the upper one where the GPU shows the lower.
const ROUNDED_AWAY: u32 = 16;
/// A veil is scaled so that its square is a fraction of 16 bits.
const VEIL_SCALE: f32 = 255.99;

impl Uprights {
    #[inline]
    pub fn set(&mut self, lane: usize, column: &Column) {
        [self.first_rows[lane], self.end_rows[lane]] = column.rows;
        self.top_texels[lane] = column.top_texel;
        self.windowed_from[lane] = match column.texel_row[1] <= 1.0 {
            true => column.picture_from,
            false => u32::MAX,
        };
        self.last_texel_rows[lane] = column.last_texel_row;
        for term in 0..2 {
            self.texel_rows[term][lane] = column.texel_row[term] * ONE_TEXEL as f32;
            self.veils[term][lane] = column.veil[term] * VEIL_SCALE;
        }
        for (all, one) in [
            (&mut self.lights, column.light),
            (&mut self.fogs, column.fog),
        ] {
            (all.red_blue[lane], all.green_alpha[lane]) = (one.red_blue, one.green_alpha);
        }
    }

    /// To be called once all lanes are set.
    pub fn summarise(&mut self) {
        let extremes = |rows: [u32; LANES]| {
            let start = (rows[0], rows[0]);
            (rows.iter()).fold(start, |(least, most), &row| (least.min(row), most.max(row)))
        };
        let (firsts, ends) = (extremes(self.first_rows), extremes(self.end_rows));
        (self.touched, self.filled) = (firsts.0..ends.1, firsts.1..ends.0);
    }

    /// A mask of the columns that have row `y`.
    #[inline(always)]
    pub fn inside<V: Lanes>(&self, y: u32) -> V {
        V::splat(y + 1).exceeds(V::load(&self.first_rows))
            & V::load(&self.end_rows).exceeds(V::splat(y))
    }

    /// Draws the part that lies in `band`, as its `block`th block of columns.
    #[inline(always)]
    pub fn draw<V: Lanes, const SKY: bool>(&self, view: &View, band: &mut Band, block: usize) {
        let rows = band.rows.start.max(self.touched.start)..band.rows.end.min(self.touched.end);
        if rows.is_empty() {
            return;
        }
        // Whole tiles of eight rows, which the frame has room for.
        let tile = LANES as u32;
        let rows = rows.start / tile * tile..rows.end.next_multiple_of(tile);
        let ragged = rows.start < self.filled.start || rows.end > self.filled.end;
        let lowest = V::Floats::splat(view.drop_of(rows.end - 1));
        let veiled = !veil_at(&self.veils, lowest).truncate().is_zero();
        match (ragged, veiled) {
            (false, false) => self.rows::<V, SKY, false, false>(view, band, block, rows),
            (false, true) => self.rows::<V, SKY, false, true>(view, band, block, rows),
            (true, _) => self.rows::<V, SKY, true, true>(view, band, block, rows),
        }
    }

    #[inline(always)]
    fn rows<V: Lanes, const SKY: bool, const RAGGED: bool, const VEILED: bool>(
        &self,
        view: &View,
        band: &mut Band,
        block: usize,
        rows: Range<u32>,
    ) {
        let (light, fog) = (load::<V>(&self.lights), load::<V>(&self.fogs));
        for top in rows.step_by(LANES) {
            let mut drop = V::Floats::splat(view.drop_of(top));
            let texels = self.fetch::<V>(&view.by_column.words, top, drop);
            let (tile, stride) = band.tile(block, top);
            for (n, texels) in texels.into_iter().enumerate() {
                let pixels = &mut tile[n * stride].0;
                V::prefetch(pixels, PREFETCH_BYTES);
                let mut colour = Wide::widen(texels);
                if !SKY {
                    colour = colour.times(light);
                }
                if VEILED {
                    let veil = veil_at(&self.veils, drop);
                    let lost = (veil * veil).truncate();
                    colour = colour.times(Wide::even(V::splat(0xffff) - lost));
                    if SKY {
                        colour = colour + fog.times(Wide::even(lost)) + Wide::HALF_LEVEL.splat();
                    }
                    drop = drop + V::Floats::splat(1.0);
                }
                let mut drawn = match SKY {
                    true => colour.narrow() | V::splat(0xff00_0000),
                    false => (colour + fog).narrow(),
                };
                if RAGGED {
                    drawn = self
                        .inside::<V>(top + n as u32)
                        .select(drawn, V::load(pixels));
                }
                *pixels = drawn.store();
            }
        }
    }

    /// The texels of the eight rows from `top` down. Where a column has no such row, any texel.
    #[inline(always)]
    fn fetch<V: Lanes>(&self, words: &[u32], top: u32, drop: V::Floats) -> [V; LANES] {
        let mut place = linear(&self.texel_rows, drop).truncate() + V::splat(ROUNDED_AWAY);
        let step = V::Floats::load(&self.texel_rows[1]).truncate();
        if self.windowed_from.iter().all(|&from| from <= top) {
            let firsts = (V::load(&self.top_texels) + place.shift_right(FRACTION_BITS)).store();
            place = place & V::splat(ONE_TEXEL - 1);
            let is_coarse = step.exceeds(V::splat(2 * ONE_TEXEL / 7)).is_zero();
            return match is_coarse {
                true => among_three(words, firsts, place, step),
                false => among_eight(words, firsts, place, step),
            };
        }
        let mut texels = [step; LANES];
        let last = V::load(&self.last_texel_rows);
        for texels in &mut texels {
            let row = place.shift_right(FRACTION_BITS);
            let row = row
                .exceeds(last)
                .select(last, row & row.exceeds(V::splat(0)));
            *texels = (V::load(&self.top_texels) + row).look_up(words);
            place = place + step;
        }
        texels
    }
}

/// Eight rows of columns that each start `place` into the texel at `firsts`, and move on by `step`
/// a row without leaving the eight texels from there.
#[inline(always)]
fn among_eight<V: Lanes>(words: &[u32], firsts: [u32; LANES], place: V, step: V) -> [V; LANES] {
    let (places, steps) = (place.store(), step.store());
    let mut columns = [step; LANES];
    for (lane, column) in columns.iter_mut().enumerate() {
        let down =
            V::splat(V::lane(&places, lane)) + V::splat(V::lane(&steps, lane)) * V::counting();
        *column = down
            .shift_right(FRACTION_BITS)
            .pick_from(V::window(words, V::lane(&firsts, lane)));
    }
    V::transpose(columns)
}

/// The same for columns that stay within three texels, which two comparisons tell apart.
#[inline(always)]
fn among_three<V: Lanes>(words: &[u32], firsts: [u32; LANES], mut place: V, step: V) -> [V; LANES] {
    let mut texels = [step; LANES];
    for (lane, column) in texels.iter_mut().enumerate() {
        *column = V::window(words, V::lane(&firsts, lane));
    }
    let [first, second, third, ..] = V::transpose(texels);
    for row in &mut texels {
        let later = place
            .exceeds(V::splat(2 * ONE_TEXEL - 1))
            .select(third, second);
        *row = place.exceeds(V::splat(ONE_TEXEL - 1)).select(later, first);
        place = place + step;
    }
    texels
}

#[inline(always)]
fn linear<F: Floats>([level, step]: &[[f32; LANES]; 2], drop: F) -> F {
    F::load(level) + F::load(step) * drop
}

#[inline(always)]
fn veil_at<F: Floats>(veils: &[[f32; LANES]; 2], drop: F) -> F {
    linear(veils, drop).clamp(0.0, VEIL_SCALE)
}

#[inline(always)]
fn load<V: Lanes>(wide: &Wide<[u32; LANES]>) -> Wide<V> {
    Wide {
        red_blue: V::load(&wide.red_blue),
        green_alpha: V::load(&wide.green_alpha),
    }
}
