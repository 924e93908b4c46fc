//! Shapes as sets of pixels, and the ways to make and combine them.
//!
//! Centres, axes and polygon corners lie between pixels, so a shape about the middle of an
//! even-sized picture is symmetrical. Lists of points are flat: `[x, y, x, y, ...]`.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

pub type Point = (i32, i32);

#[derive(Clone, Default)]
pub struct Shape(BTreeSet<Point>);

impl FromIterator<Point> for Shape {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().collect())
    }
}

impl Shape {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().copied()
    }

    pub fn has(&self, x: i32, y: i32) -> bool {
        self.0.contains(&(x, y))
    }

    /// Left, top, width and height.
    pub fn bounds(&self) -> [i32; 4] {
        let span = |axis: fn(Point) -> i32| {
            let low = self.points().map(axis).min().unwrap_or(0);
            (low, self.points().map(axis).max().unwrap_or(0) - low + 1)
        };
        let ((left, width), (top, height)) = (span(|p| p.0), span(|p| p.1));
        [left, top, width, height]
    }

    pub fn keep(&self, test: impl Fn(i32, i32) -> bool) -> Self {
        self.points().filter(|&(x, y)| test(x, y)).collect()
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self(&self.0 - &other.0)
    }

    pub fn within(&self, other: &Self) -> Self {
        Self(&self.0 & &other.0)
    }

    pub fn shift(&self, dx: i32, dy: i32) -> Self {
        self.points().map(|(x, y)| (x + dx, y + dy)).collect()
    }

    /// The reflection in the upright line at `axis`.
    pub fn flip(&self, axis: i32) -> Self {
        self.points().map(|(x, y)| (2 * axis - 1 - x, y)).collect()
    }

    /// The shape together with its reflection.
    pub fn mirror(&self, axis: i32) -> Self {
        self.plus(&self.flip(axis))
    }

    /// The pixels from which a move of `dx`, `dy` leaves the shape.
    pub fn edge(&self, dx: i32, dy: i32) -> Self {
        self.keep(|x, y| !self.has(x + dx, y + dy))
    }

    pub fn grow(&self, pixels: i32) -> Self {
        (0..pixels).fold(self.clone(), |shape, pass| {
            shape.points().flat_map(|p| neighbours(p, pass)).collect()
        })
    }

    pub fn shrink(&self, pixels: i32) -> Self {
        (0..pixels).fold(self.clone(), |shape, pass| {
            shape.keep(|x, y| neighbours((x, y), pass).all(|p| shape.0.contains(&p)))
        })
    }

    /// The outermost `pixels` of the shape.
    pub fn rim(&self, pixels: i32) -> Self {
        self.minus(&self.shrink(pixels))
    }

    /// The shape with its corners and stray pixels worn off.
    pub fn worn(&self, pixels: i32) -> Self {
        self.shrink(pixels).grow(pixels)
    }
}

/// A pixel and those next to it. Diagonals count on every other pass, which keeps curves round.
fn neighbours((x, y): Point, pass: i32) -> impl Iterator<Item = Point> {
    let square = (0..9).map(|i| (i % 3 - 1, i / 3 - 1));
    let reached = square.filter(move |(dx, dy)| pass % 2 == 1 || dx * dy == 0);
    reached.map(move |(dx, dy)| (x + dx, y + dy))
}

pub fn pairs(flat: &[i32]) -> Vec<Point> {
    flat.chunks_exact(2).map(|p| (p[0], p[1])).collect()
}

pub fn dots(flat: &[i32]) -> Shape {
    pairs(flat).into_iter().collect()
}

pub fn rect(x: i32, y: i32, width: i32, height: i32) -> Shape {
    let column = |x| (y..y + height).map(move |y| (x, y));
    (x..x + width).flat_map(column).collect()
}

pub fn oval(cx: i32, cy: i32, rx: i32, ry: i32) -> Shape {
    rect(cx - rx, cy - ry, 2 * rx, 2 * ry).keep(|x, y| {
        let u = ((x - cx) as f32 + 0.5) / rx as f32;
        let v = ((y - cy) as f32 + 0.5) / ry as f32;
        u * u + v * v <= 1.0
    })
}

pub fn disc(cx: i32, cy: i32, radius: i32) -> Shape {
    oval(cx, cy, radius, radius)
}

pub fn ring(cx: i32, cy: i32, outer: i32, inner: i32) -> Shape {
    disc(cx, cy, outer).minus(&disc(cx, cy, inner))
}

/// A round-headed opening whose curve starts at row `spring`.
pub fn arch(cx: i32, spring: i32, radius: i32, bottom: i32) -> Shape {
    let sides = rect(cx - radius, spring, 2 * radius, bottom - spring);
    sides.plus(&disc(cx, spring, radius).keep(|_, y| y < spring))
}

pub fn diamond(cx: i32, cy: i32, rx: i32, ry: i32) -> Shape {
    polygon(&[cx, cy - ry, cx, cy + ry, cx - rx, cy]).mirror(cx)
}

pub fn polygon(flat: &[i32]) -> Shape {
    let corners = pairs(flat);
    let [left, top, width, height] = dots(flat).bounds();
    rect(left, top, width, height).keep(|x, y| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossed = sides.filter(|(a, b)| {
            let t = ((y - a.1) as f32 + 0.5) / (b.1 - a.1) as f32;
            (a.1 <= y) != (b.1 <= y) && x as f32 + 0.5 < a.0 as f32 + t * (b.0 - a.0) as f32
        });
        crossed.count() % 2 == 1
    })
}

/// The outline of something turned on a lathe, from a list of `[radius, row, ...]`.
pub fn turned(axis: i32, profile: &[i32]) -> Shape {
    let ends = [0, profile[profile.len() - 1], 0, profile[1]];
    let half = polygon(&[profile, &ends].concat());
    half.mirror(0).shift(axis, 0)
}

/// A line one pixel wide through the points.
pub fn path(flat: &[i32]) -> Shape {
    let segment = |ends: &[Point]| {
        let ((x, y), (dx, dy)) = (ends[0], (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1));
        let steps = dx.abs().max(dy.abs()).max(1);
        let along = move |delta: i32, i: i32| (2 * delta * i + steps).div_euclid(2 * steps);
        (0..=steps).map(move |i| (x + along(dx, i), y + along(dy, i)))
    };
    pairs(flat).windows(2).flat_map(segment).collect()
}

/// The pixel `radius` from a centre, `turns` clockwise from the top.
pub fn around(cx: i32, cy: i32, radius: i32, turns: f32) -> Point {
    let (sin, cos) = libm::sincosf(turns * TAU);
    let reach = |part: f32| (part * (radius as f32 - 0.5)).floor() as i32;
    (cx + reach(sin), cy + reach(-cos))
}

/// How far clockwise from the top a pixel lies about a centre, from -0.5 to 0.5 turns.
pub fn bearing(cx: i32, cy: i32, x: i32, y: i32) -> f32 {
    libm::atan2f((x - cx) as f32 + 0.5, (cy - y) as f32 - 0.5) / TAU
}

/// A sine wave with a period of one turn.
pub fn wave(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

/// Rises from 0 to 1 as `progress` does, with no corner at either end.
pub fn ease(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The shortest way to cover `distance` in a world that repeats every `period`.
pub fn nearest(distance: i32, period: i32) -> i32 {
    (distance + period / 2).rem_euclid(period) - period / 2
}
