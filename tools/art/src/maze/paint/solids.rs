//! More solids for 3D models, and the moves that pose a group of them. Angles are in radians.

use crate::draw::palette::Colour;
use crate::first_person::castle::model::{Part, Vector, dot, offset};

/// Returns the length of the vector `a`, `b`. It is much faster than `hypotf`.
pub fn length(a: f32, b: f32) -> f32 {
    (a * a + b * b).sqrt()
}

/// Returns the distance between two points.
pub fn distance(a: Vector, b: Vector) -> f32 {
    let gap = offset(a, b, -1.0);
    dot(gap, gap).sqrt()
}

/// Returns a triangle wave of period 1, which is 0 at whole numbers and 1 halfway between.
pub fn zigzag(at: f32) -> f32 {
    2.0 * (at - at.round()).abs()
}

/// Returns a sphere.
pub fn ball(centre: Vector, radius: f32, colour: Colour) -> Part {
    Part::new(colour, move |point| distance(point, centre) - radius)
}

/// Returns a box that reaches `half` from its centre along each axis.
pub fn block(centre: Vector, half: Vector, colour: Colour) -> Part {
    Part::new(colour, move |point| {
        let [x, y, z] = [0, 1, 2].map(|i| (point[i] - centre[i]).abs() - half[i]);
        x.max(y).max(z)
    })
}

/// Returns an upright cone with flat ends, on the y axis. Each end is a height and a radius.
pub fn drum((low, first): (f32, f32), (high, last): (f32, f32), colour: Colour) -> Part {
    Part::new(colour, move |[x, y, z]| {
        let along = ((y - low) / (high - low)).clamp(0.0, 1.0);
        let side = length(x, z) - first - (last - first) * along;
        side.max(low - y).max(y - high)
    })
}

/// Returns spheres, each a centre and a radius, that melt together over `blend` texels.
pub fn melted(spheres: Vec<(Vector, f32)>, blend: f32, colour: Colour) -> Part {
    Part::new(colour, move |point| {
        spheres.iter().fold(f32::MAX, |all, &(centre, radius)| {
            let one = distance(point, centre) - radius;
            let overlap = (blend - (all - one).abs()).max(0.0);
            all.min(one) - overlap * overlap / (4.0 * blend)
        })
    })
}

/// Parts that move together.
#[derive(Default)]
pub struct Group(pub Vec<Part>);

impl Group {
    /// Returns this group with more parts.
    pub fn with(mut self, parts: impl IntoIterator<Item = Part>) -> Self {
        self.0.extend(parts);
        self
    }

    /// Returns both groups as one.
    pub fn join(self, other: Self) -> Self {
        self.with(other.0)
    }

    /// Moves the group by a vector.
    pub fn moved(self, by: Vector) -> Self {
        self.warped(move |point| offset(point, by, -1.0))
    }

    /// Tips the top of the group forwards, about the origin.
    pub fn pitched(self, angle: f32) -> Self {
        self.turned([1, 2], angle)
    }

    /// Tips the top of the group to the viewer's left, about the origin.
    pub fn rolled(self, angle: f32) -> Self {
        self.turned([0, 1], angle)
    }

    /// Swings the viewer's right of the group forwards, about the y axis.
    pub fn yawed(self, angle: f32) -> Self {
        self.turned([0, 2], angle)
    }

    /// Adds the group's mirror image. Only what lies at positive x is kept.
    pub fn mirrored(self) -> Self {
        self.warped(|[x, y, z]| [x.abs(), y, z])
    }

    /// Recolours the points for which `coat` returns a colour.
    pub fn coated(self, coat: impl Fn(Vector) -> Option<Colour> + Copy + 'static) -> Self {
        let recolour = |Part { distance, colour }| Part {
            distance,
            colour: Box::new(move |point| coat(point).unwrap_or_else(|| colour(point))),
        };
        Self(self.0.into_iter().map(recolour).collect())
    }

    /// Turns the axis `from` towards the axis `to`.
    fn turned(self, [from, to]: [usize; 2], angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        self.warped(move |mut point| {
            let (a, b) = (point[from], point[to]);
            (point[from], point[to]) = (a * cos + b * sin, b * cos - a * sin);
            point
        })
    }

    /// `source` takes a point of the result to the point of the group that ends up there.
    fn warped(self, source: impl Fn(Vector) -> Vector + Copy + 'static) -> Self {
        let warp = |Part { distance, colour }| Part {
            distance: Box::new(move |point| distance(source(point))),
            colour: Box::new(move |point| colour(source(point))),
        };
        Self(self.0.into_iter().map(warp).collect())
    }
}
