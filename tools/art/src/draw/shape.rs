//! Shapes as sets of pixels: primitives, set operations and morphology. All sizes are in pixels.
//!
//! Centres, axes and polygon corners lie between pixels, so a shape about the middle of an
//! even-sized picture is symmetrical. Lists of points are flat: `[x, y, x, y, ...]`.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

/// An x and a y in pixels. y points down.
pub type Point = (i32, i32);

/// A set of pixels. Operations return a new shape.
#[derive(Clone, Default)]
pub struct Shape(BTreeSet<Point>);

impl FromIterator<Point> for Shape {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().collect())
    }
}

impl Shape {
    /// Iterates over the pixels, ordered by x and then by y.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().copied()
    }

    /// Returns whether the pixel is in the shape.
    pub fn contains(&self, x: i32, y: i32) -> bool {
        self.0.contains(&(x, y))
    }

    /// Returns the bounding box as `[left, top, width, height]`.
    pub fn bounds(&self) -> [i32; 4] {
        let span = |axis: fn(Point) -> i32| {
            let low = self.points().map(axis).min().unwrap_or(0);
            (low, self.points().map(axis).max().unwrap_or(0) - low + 1)
        };
        let ((left, width), (top, height)) = (span(|p| p.0), span(|p| p.1));
        [left, top, width, height]
    }

    /// Returns the pixels for whose x and y `test` is true.
    pub fn filter(&self, test: impl Fn(i32, i32) -> bool) -> Self {
        self.points().filter(|&(x, y)| test(x, y)).collect()
    }

    /// Returns the pixels that are in either shape.
    pub fn union(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    /// Returns the pixels that are not in `other`.
    pub fn difference(&self, other: &Self) -> Self {
        Self(&self.0 - &other.0)
    }

    /// Returns the pixels that are in both shapes.
    pub fn intersection(&self, other: &Self) -> Self {
        Self(&self.0 & &other.0)
    }

    /// Returns the shape moved right by `dx` and down by `dy`.
    pub fn translate(&self, dx: i32, dy: i32) -> Self {
        self.points().map(|(x, y)| (x + dx, y + dy)).collect()
    }

    /// Returns the shape rotated clockwise about the origin. One turn is 360 degrees.
    pub fn rotate(&self, turns: f32) -> Self {
        let (sin, cos) = libm::sincosf(turns * TAU);
        let reach = self.points().map(|(x, y)| x.abs() + y.abs()).max();
        let reach = reach.unwrap_or(0) + 2;
        rect(-reach, -reach, 2 * reach, 2 * reach).filter(|x, y| {
            let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
            let (u, v) = (x * cos + y * sin, y * cos - x * sin);
            self.contains(u.floor() as i32, v.floor() as i32)
        })
    }

    /// Returns the shape reflected in the vertical line x = `axis`.
    pub fn flip(&self, axis: i32) -> Self {
        self.points().map(|(x, y)| (2 * axis - 1 - x, y)).collect()
    }

    /// Returns the shape together with its reflection in the vertical line x = `axis`.
    pub fn mirror(&self, axis: i32) -> Self {
        self.union(&self.flip(axis))
    }

    /// Returns the pixels whose neighbour at offset `dx`, `dy` is outside the shape. `edge(0, -1)`
    /// is the top edge.
    pub fn edge(&self, dx: i32, dy: i32) -> Self {
        self.filter(|x, y| !self.contains(x + dx, y + dy))
    }

    /// Returns the shape grown by `pixels` on every side.
    pub fn dilate(&self, pixels: i32) -> Self {
        (0..pixels).fold(self.clone(), |shape, pass| {
            shape.points().flat_map(|p| neighbours(p, pass)).collect()
        })
    }

    /// Returns the shape shrunk by `pixels` on every side.
    pub fn erode(&self, pixels: i32) -> Self {
        (0..pixels).fold(self.clone(), |shape, pass| {
            shape.filter(|x, y| neighbours((x, y), pass).all(|p| shape.0.contains(&p)))
        })
    }

    /// Returns the inner border of the shape, `pixels` thick.
    pub fn border(&self, pixels: i32) -> Self {
        self.difference(&self.erode(pixels))
    }

    /// Returns the shape without its right and bottom edges, which leaves a joint between stones.
    pub fn without_joint(&self) -> Self {
        self.filter(|x, y| self.contains(x + 1, y) && self.contains(x, y + 1))
    }

    /// Rounds the corners and removes stray pixels by eroding and then dilating (a morphological
    /// opening).
    pub fn round_corners(&self, pixels: i32) -> Self {
        self.erode(pixels).dilate(pixels)
    }
}

/// A pixel and those next to it. Diagonals count on every other pass, which keeps curves round.
fn neighbours((x, y): Point, pass: i32) -> impl Iterator<Item = Point> {
    let square = (0..9).map(|i| (i % 3 - 1, i / 3 - 1));
    let reached = square.filter(move |(dx, dy)| pass % 2 == 1 || dx * dy == 0);
    reached.map(move |(dx, dy)| (x + dx, y + dy))
}

/// Converts `[x, y, x, y, ...]` to points.
pub fn pairs(flat: &[i32]) -> Vec<Point> {
    flat.chunks_exact(2).map(|p| (p[0], p[1])).collect()
}

/// Returns the single pixels listed as `[x, y, x, y, ...]`.
pub fn dots(flat: &[i32]) -> Shape {
    pairs(flat).into_iter().collect()
}

/// Returns a filled rectangle whose top left pixel is `x`, `y`.
pub fn rect(x: i32, y: i32, width: i32, height: i32) -> Shape {
    let column = |x| (y..y + height).map(move |y| (x, y));
    (x..x + width).flat_map(column).collect()
}

/// Returns a filled ellipse with centre `cx`, `cy` and radii `rx`, `ry`.
pub fn ellipse(cx: i32, cy: i32, rx: i32, ry: i32) -> Shape {
    rect(cx - rx, cy - ry, 2 * rx, 2 * ry).filter(|x, y| {
        let u = ((x - cx) as f32 + 0.5) / rx as f32;
        let v = ((y - cy) as f32 + 0.5) / ry as f32;
        u * u + v * v <= 1.0
    })
}

/// Returns a filled circle.
pub fn disc(cx: i32, cy: i32, radius: i32) -> Shape {
    ellipse(cx, cy, radius, radius)
}

/// Returns the pixels between two concentric circles of the given radii.
pub fn ring(cx: i32, cy: i32, outer: i32, inner: i32) -> Shape {
    disc(cx, cy, outer).difference(&disc(cx, cy, inner))
}

/// Returns a rectangle topped by a half circle. The curve starts at row `spring`, and the rectangle
/// ends above row `bottom`.
pub fn arch(cx: i32, spring: i32, radius: i32, bottom: i32) -> Shape {
    let sides = rect(cx - radius, spring, 2 * radius, bottom - spring);
    sides.union(&disc(cx, spring, radius).filter(|_, y| y < spring))
}

/// Returns a filled rhombus that reaches `rx` to each side of its centre and `ry` above and below
/// it.
pub fn diamond(cx: i32, cy: i32, rx: i32, ry: i32) -> Shape {
    polygon(&[cx, cy - ry, cx, cy + ry, cx - rx, cy]).mirror(cx)
}

/// Returns a polygon, filled by the even-odd rule.
pub fn polygon(flat: &[i32]) -> Shape {
    let corners = pairs(flat);
    let [left, top, width, height] = dots(flat).bounds();
    rect(left, top, width, height).filter(|x, y| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let crossed = sides.filter(|(a, b)| {
            let t = ((y - a.1) as f32 + 0.5) / (b.1 - a.1) as f32;
            (a.1 <= y) != (b.1 <= y) && x as f32 + 0.5 < a.0 as f32 + t * (b.0 - a.0) as f32
        });
        crossed.count() % 2 == 1
    })
}

/// Returns the silhouette of a solid of revolution about the vertical line x = `axis`. `profile` is
/// `[radius, y, radius, y, ...]` from top to bottom.
pub fn lathe(axis: i32, profile: &[i32]) -> Shape {
    let ends = [0, profile[profile.len() - 1], 0, profile[1]];
    let half = polygon(&[profile, &ends].concat());
    half.mirror(0).translate(axis, 0)
}

/// Returns a one-pixel line through the points.
pub fn polyline(flat: &[i32]) -> Shape {
    let segment = |ends: &[Point]| {
        let ((x, y), (dx, dy)) = (ends[0], (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1));
        let steps = dx.abs().max(dy.abs()).max(1);
        let along = move |delta: i32, i: i32| (2 * delta * i + steps).div_euclid(2 * steps);
        (0..=steps).map(move |i| (x + along(dx, i), y + along(dy, i)))
    };
    pairs(flat).windows(2).flat_map(segment).collect()
}

/// Returns the pixel at `radius` from the centre, `turns` clockwise from straight up. One turn is
/// 360 degrees.
pub fn polar_point(cx: i32, cy: i32, radius: i32, turns: f32) -> Point {
    let (sin, cos) = libm::sincosf(turns * TAU);
    let reach = |part: f32| (part * (radius as f32 - 0.5)).floor() as i32;
    (cx + reach(sin), cy + reach(-cos))
}

/// Returns the angle of pixel `x`, `y` about the centre, clockwise from straight up, from -0.5 to
/// 0.5 turns.
pub fn polar_angle(cx: i32, cy: i32, x: i32, y: i32) -> f32 {
    libm::atan2f((x - cx) as f32 + 0.5, (cy - y) as f32 - 0.5) / TAU
}

/// Returns the pixels that are in any of the shapes.
pub fn union_all(shapes: impl IntoIterator<Item = Shape>) -> Shape {
    shapes.into_iter().flat_map(|shape| shape.0).collect()
}
