//! Rounded, tapering forms, made by rolling a ball of changing size along a curve.

use crate::shape::{Shape, rect};

/// One position of the ball.
#[derive(Clone, Copy)]
pub struct Bead {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Bead {
    pub fn new([x, y, radius]: [i32; 3]) -> Self {
        let [x, y, radius] = [x as f32, y as f32, radius as f32];
        Self { x, y, radius }
    }

    pub fn sized(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// The bead a fraction `t` of the way to another.
    pub fn towards(self, other: Self, t: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * t,
            y: self.y + (other.y - self.y) * t,
            radius: self.radius + (other.radius - self.radius) * t,
        }
    }

    /// The square of the ball's height over a pixel, which is negative outside it.
    fn rise(self, x: i32, y: i32) -> f32 {
        let (dx, dy) = (x as f32 + 0.5 - self.x, y as f32 + 0.5 - self.y);
        self.radius * self.radius - dx * dx - dy * dy
    }
}

pub struct Sweep(Vec<Bead>);

impl Sweep {
    /// Enough beads to leave no notches in the longest form.
    const STEPS: usize = 32;

    /// The form along the Bézier curve with these controls.
    pub fn new(controls: &[Bead]) -> Self {
        let bead = |step: usize| bezier(controls, step as f32 / Self::STEPS as f32);
        Self((0..=Self::STEPS).map(bead).collect())
    }

    /// The same, from controls written as `[x, y, radius]`.
    pub fn along(controls: &[[i32; 3]]) -> Self {
        Self::new(&controls.iter().copied().map(Bead::new).collect::<Vec<_>>())
    }

    /// The bead a fraction `t` of the way along.
    pub fn at(&self, t: f32) -> Bead {
        self.0[((t * Self::STEPS as f32).round() as usize).min(Self::STEPS)]
    }

    pub fn shape(&self) -> Shape {
        let pixels = |bead: &Bead| {
            let reach = bead.radius as i32 + 2;
            let (left, top) = (bead.x as i32 - reach, bead.y as i32 - reach);
            rect(left, top, 2 * reach, 2 * reach).keep(|x, y| bead.rise(x, y) >= 0.0)
        };
        let all = |all: Shape, bead| all.plus(&pixels(bead));
        self.0.iter().fold(Shape::default(), all)
    }

    /// How far along the form a pixel lies, from 0 to 1.
    pub fn progress(&self, x: i32, y: i32) -> f32 {
        let rise = |&step: &usize| self.0[step].rise(x, y);
        let highest = (0..=Self::STEPS).max_by(|a, b| rise(a).total_cmp(&rise(b)));
        highest.unwrap_or(0) as f32 / Self::STEPS as f32
    }

    /// The light at a pixel, from about -1 to 1, as it falls from the top left.
    pub fn light(&self, x: i32, y: i32) -> f32 {
        let bead = self.at(self.progress(x, y));
        let (dx, dy) = (x as f32 + 0.5 - bead.x, y as f32 + 0.5 - bead.y);
        (-0.4 * dx - 0.7 * dy + 0.6 * bead.rise(x, y).max(0.0).sqrt()) / bead.radius
    }
}

fn bezier(controls: &[Bead], t: f32) -> Bead {
    if let [only] = controls {
        return *only;
    }
    let between = controls.windows(2).map(|ends| ends[0].towards(ends[1], t));
    bezier(&between.collect::<Vec<_>>(), t)
}
