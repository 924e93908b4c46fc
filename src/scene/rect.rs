//! An upright rectangle, with y running down.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self {
            min: Vec2::new(left, top),
            max: Vec2::new(left + width, top + height),
        }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            min: centre - size / 2.0,
            max: centre + size / 2.0,
        }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The middle of its left edge.
    pub fn left(self) -> Vec2 {
        self.centre().with_x(self.min.x)
    }

    /// The middle of its right edge.
    pub fn right(self) -> Vec2 {
        self.centre().with_x(self.max.x)
    }

    /// With a margin added on each side, or taken off if it is negative.
    pub fn grown(self, margin: Vec2) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// Its left part, up to `share` of its width.
    pub fn left_part(self, share: f32) -> Self {
        let right = self.min.x + self.size().x * share.clamp(0.0, 1.0);
        Self {
            min: self.min,
            max: self.max.with_x(right),
        }
    }

    /// So much of its width, at the right.
    pub fn right_end(mut self, width: f32) -> Self {
        self.min.x = self.max.x - width;
        self
    }

    /// The rows of `height` that fit in it, from the top.
    pub fn rows(self, height: f32) -> impl Iterator<Item = Self> {
        let (Vec2 { x, y }, size) = (self.min, self.size());
        (0..(size.y / height) as u32)
            .map(move |row| Self::new(x, y + row as f32 * height, size.x, height))
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// How far `point` is outside it.
    pub fn distance_to(self, point: Vec2) -> f32 {
        point.distance(point.clamp(self.min, self.max))
    }
}
