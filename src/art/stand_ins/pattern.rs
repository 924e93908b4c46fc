//! Gradient noise and scattered points, which repeat with a period of 1 in both directions.

use glam::{FloatExt, Vec2, vec2};

/// Scrambles two integers into one.
pub fn hash(a: u32, b: u32) -> u32 {
    let mixed = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    mixed ^ (mixed >> 14)
}

/// The `index`th random number, from 0 to 1, of the thing called `id`.
pub fn random(id: u32, index: u32) -> f32 {
    (hash(id, index + 1) >> 8) as f32 / (1 << 24) as f32
}

/// Divides the period into `count` cells. Returns the cell's index and the fraction across it.
pub fn divide(position: f32, count: u32) -> (u32, f32) {
    /// In 32-bit fixed point, overflow does the wrapping.
    const ONE: f32 = (1u64 << 32) as f32;
    let scaled = u64::from((position * ONE) as i64 as u32) * u64::from(count);
    ((scaled >> 32) as u32, scaled as u32 as f32 / ONE)
}

/// The signed distance from `position` to the nearest multiple of `spacing`.
pub fn repeat(position: f32, spacing: f32) -> f32 {
    (divide(position / spacing + 0.5, 1).1 - 0.5) * spacing
}

/// Gradient noise, from about -1 to 1, on a grid of so many columns and rows.
pub fn noise(uv: Vec2, [columns, rows]: [u32; 2], seed: u32) -> f32 {
    let ((left, x), (top, y)) = (divide(uv.x, columns), divide(uv.y, rows));
    let (right, bottom) = (wrap(left + 1, columns), wrap(top + 1, rows));
    let slope = |column, row, offset| 4.0 * jitter(cell_id(column, row, seed)).dot(offset);
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let upper = slope(left, top, vec2(x, y)).lerp(slope(right, top, vec2(x - 1.0, y)), ease(x));
    let lower = slope(left, bottom, vec2(x, y - 1.0))
        .lerp(slope(right, bottom, vec2(x - 1.0, y - 1.0)), ease(x));
    upper.lerp(lower, ease(y))
}

/// Sums octaves of noise, each three times as fine as the one before and half as strong.
pub fn fractal(uv: Vec2, mut grid: [u32; 2], octaves: u32, seed: u32) -> f32 {
    let (mut sum, mut strength) = (0.0, 0.7);
    for octave in 0..octaves {
        sum += strength * noise(uv, grid, seed * 8 + octave);
        // The added cell keeps the octaves' grid lines apart.
        grid = grid.map(|count| count * 3 + 1);
        strength *= 0.5;
    }
    sum
}

/// One of the points scattered over a grid, one to a cell.
#[derive(Clone, Copy, Default)]
pub struct Site {
    /// From the site to the position asked about, in cells.
    pub offset: Vec2,
    /// Seeds the site's random properties.
    pub id: u32,
}

/// The sites of the nine cells around `uv`, which include all that are within one cell of it.
pub fn sites(uv: Vec2, [columns, rows]: [u32; 2], seed: u32) -> [Site; 9] {
    let ((column, x), (row, y)) = (divide(uv.x, columns), divide(uv.y, rows));
    let around = |at: u32, count: u32| [wrap(at + count - 1, count), at, wrap(at + 1, count)];
    let mut sites = [Site::default(); 9];
    for (down, row) in around(row, rows).into_iter().enumerate() {
        for (across, column) in around(column, columns).into_iter().enumerate() {
            let id = cell_id(column, row, seed);
            let offset = vec2(x - across as f32, y - down as f32) + 0.5 - jitter(id);
            sites[down * 3 + across] = Site { offset, id };
        }
    }
    sites
}

/// The nearest site, and how much farther the second nearest is: 0 on a Voronoi cell's border.
pub fn voronoi(uv: Vec2, grid: [u32; 2], seed: u32) -> (Site, f32) {
    let sites = sites(uv, grid, seed);
    let (mut nearest, mut first, mut second) = (0, f32::MAX, f32::MAX);
    for (index, site) in sites.iter().enumerate() {
        let squared = site.offset.length_squared();
        nearest = if squared < first { index } else { nearest };
        second = second.min(first.max(squared));
        first = first.min(squared);
    }
    (sites[nearest], second.sqrt() - first.sqrt())
}

/// A site's offset in a frame of its own, turned at random.
pub fn turned(site: Site) -> Vec2 {
    jitter(hash(site.id, 0))
        .normalize_or(Vec2::X)
        .rotate(site.offset)
}

fn cell_id(column: u32, row: u32, seed: u32) -> u32 {
    hash(column + (seed << 16), row + 1)
}

/// A vector with components from -0.5 to 0.5, made of the halves of `id`.
fn jitter(id: u32) -> Vec2 {
    vec2((id & 0xffff) as f32, (id >> 16) as f32) / 65536.0 - 0.5
}

/// `index % count` for an index below twice the count, without the division.
fn wrap(index: u32, count: u32) -> u32 {
    if index < count { index } else { index - count }
}
