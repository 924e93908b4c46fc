//! The rectangle type of 2D scenes and menu layout.

use glam::Vec2;

/// An axis-aligned rectangle. y points down, so `min` is the top left corner.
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

    /// Returns a rectangle of `size` that is centred on `centre`.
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

    /// Returns the midpoint of the left edge.
    pub fn left(self) -> Vec2 {
        self.centre().with_x(self.min.x)
    }

    /// Returns the midpoint of the right edge.
    pub fn right(self) -> Vec2 {
        self.centre().with_x(self.max.x)
    }

    /// Moves each edge outwards by `margin`. A negative margin shrinks the rectangle.
    pub fn grown(self, margin: Vec2) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// Returns the leftmost `fraction` (0 to 1) of the rectangle.
    pub fn left_part(self, fraction: f32) -> Self {
        let right = self.min.x + self.size().x * fraction.clamp(0.0, 1.0);
        Self {
            min: self.min,
            max: self.max.with_x(right),
        }
    }

    /// Returns a rectangle of `width` with the same right edge and height.
    pub fn right_end(mut self, width: f32) -> Self {
        self.min.x = self.max.x - width;
        self
    }

    /// Returns the whole rows of `height` that fit in the rectangle, from the top down.
    pub fn rows(self, height: f32) -> impl Iterator<Item = Self> {
        let Vec2 { x, y } = self.min;
        let size = self.size();
        (0..(size.y / height) as u32)
            .map(move |row| Self::new(x, y + row as f32 * height, size.x, height))
    }

    /// Returns whether `point` is inside. The right and bottom edges are outside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Returns whether the rectangles intersect or touch.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Returns the distance from `point` to the rectangle, which is 0 inside it.
    pub fn distance_to(self, point: Vec2) -> f32 {
        point.distance(point.clamp(self.min, self.max))
    }
}
