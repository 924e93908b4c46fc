//! Swept spheres: rounded, tapering shapes made by moving a sphere of changing radius along a
//! Bézier curve. They give Forage's animals their silhouettes and shading.

use crate::draw::shape::{Shape, rect, union_all};

/// The centre and radius of the sphere at one point of the curve, in pixels.
#[derive(Clone, Copy)]
pub struct Sphere {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Sphere {
    /// Makes a sphere from `[x, y, radius]`.
    pub fn new([x, y, radius]: [i32; 3]) -> Self {
        let [x, y, radius] = [x as f32, y as f32, radius as f32];
        Self { x, y, radius }
    }

    /// Returns a sphere with the same centre and another radius.
    pub fn with_radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Interpolates the centre and radius linearly: `t` = 0 gives `self`, and 1 gives `other`.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * t,
            y: self.y + (other.y - self.y) * t,
            radius: self.radius + (other.radius - self.radius) * t,
        }
    }

    /// Returns the square of the sphere's height above a pixel, which is negative outside the
    /// sphere.
    fn rise(self, x: i32, y: i32) -> f32 {
        let (dx, dy) = (x as f32 + 0.5 - self.x, y as f32 + 0.5 - self.y);
        self.radius * self.radius - dx * dx - dy * dy
    }
}

/// A swept sphere, sampled at even steps of its curve.
pub struct Sweep(Vec<Sphere>);

impl Sweep {
    /// Enough samples to leave no notches in the longest sweep.
    const STEPS: usize = 32;

    /// Sweeps along the Bézier curve with these control points.
    pub fn new(controls: &[Sphere]) -> Self {
        let sphere = |step: usize| bezier(controls, step as f32 / Self::STEPS as f32);
        Self((0..=Self::STEPS).map(sphere).collect())
    }

    /// Like [`Self::new`], with the control points written as `[x, y, radius]`.
    pub fn along(controls: &[[i32; 3]]) -> Self {
        Self::new(
            &controls
                .iter()
                .copied()
                .map(Sphere::new)
                .collect::<Vec<_>>(),
        )
    }

    /// Returns the sphere at `t`, from 0 to 1, along the curve.
    pub fn at(&self, t: f32) -> Sphere {
        self.0[((t * Self::STEPS as f32).round() as usize).min(Self::STEPS)]
    }

    /// Returns the silhouette.
    pub fn shape(&self) -> Shape {
        let pixels = |sphere: &Sphere| {
            let reach = sphere.radius as i32 + 2;
            let (left, top) = (sphere.x as i32 - reach, sphere.y as i32 - reach);
            rect(left, top, 2 * reach, 2 * reach).filter(|x, y| sphere.rise(x, y) >= 0.0)
        };
        union_all(self.0.iter().map(pixels))
    }

    /// Returns how far along the curve a pixel lies, from 0 to 1.
    pub fn progress(&self, x: i32, y: i32) -> f32 {
        let rise = |&step: &usize| self.0[step].rise(x, y);
        let highest = (0..=Self::STEPS).max_by(|a, b| rise(a).total_cmp(&rise(b)));
        highest.unwrap_or(0) as f32 / Self::STEPS as f32
    }

    /// Returns the diffuse light from the top left at a pixel, from about -1 to 1.
    pub fn light(&self, x: i32, y: i32) -> f32 {
        let sphere = self.at(self.progress(x, y));
        let (dx, dy) = (x as f32 + 0.5 - sphere.x, y as f32 + 0.5 - sphere.y);
        (-0.4 * dx - 0.7 * dy + 0.6 * sphere.rise(x, y).max(0.0).sqrt()) / sphere.radius
    }
}

fn bezier(controls: &[Sphere], t: f32) -> Sphere {
    if let [only] = controls {
        return *only;
    }
    let between = controls.windows(2).map(|ends| ends[0].lerp(ends[1], t));
    bezier(&between.collect::<Vec<_>>(), t)
}
