//! Draws crystals and basalt columns for the Platformer's scenery.

use super::parallax_layer::{HEIGHT, ParallaxLayer, ToneRamp, fade};
use crate::draw::palette::cyan;
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, rect};
use std::f32::consts::TAU;

/// A pointed, six-sided crystal.
#[derive(Clone, Copy)]
pub struct Prism {
    root: Point,
    lean: i32,
    length: i32,
    half: i32,
}

impl Prism {
    /// Makes a crystal from the x and y of its root, its lean in degrees clockwise from upright,
    /// and its length and half width in pixels.
    pub fn new([x, y, lean, length, half]: [i32; 5]) -> Self {
        let root = (x, y);
        Self {
            root,
            lean,
            length,
            half,
        }
    }

    /// Returns a pixel's position in the crystal: across it from -1 (the lit side) to 1, and along
    /// it in pixels.
    fn locate(self, x: i32, y: i32) -> (f32, f32) {
        let (sin, cos) = libm::sincosf(self.lean as f32 * TAU / 360.0);
        let (dx, dy) = (
            (x - self.root.0) as f32 + 0.5,
            (y - self.root.1) as f32 + 0.5,
        );
        let across = (dx * cos + dy * sin) / self.half as f32;
        (across * (cos + sin).signum(), dx * sin - dy * cos)
    }

    /// Returns the distance from the tip, where 1 is the end of the tapering part.
    fn below_tip(self, along: f32) -> f32 {
        (self.length as f32 - along) / (1.5 * self.half as f32)
    }

    /// Returns the silhouette.
    pub fn shape(self) -> Shape {
        let (Prism { root: (x, y), .. }, reach) = (self, self.length + self.half);
        let pixels = (-reach..reach).flat_map(|dx| (-reach..reach).map(move |dy| (x + dx, y + dy)));
        let inside = |&(x, y): &Point| {
            let (across, along) = self.locate(x, y);
            along > -1.0 && across.abs() < self.below_tip(along).min(1.0)
        };
        pixels.filter(inside).collect()
    }

    /// Returns how many ramp levels lighter than the middle facet the facet at a pixel is.
    pub fn facet(self, x: i32, y: i32) -> i32 {
        let (across, along) = self.locate(x, y);
        let tip = self.below_tip(along).min(1.0);
        let side = i32::from(across < -0.35 * tip) - i32::from(across > 0.4 * tip);
        side + i32::from(tip < 1.0)
    }

    /// Draws the crystal into a layer, brighter towards its tip. `contrast` is the tone step
    /// between facets, and the first `hidden` pixels from the root fade in.
    pub fn draw(self, layer: &mut ParallaxLayer, tone: f32, contrast: f32, hidden: i32) {
        layer.paint_translucent(&self.shape(), |x, y| {
            let along = self.locate(x, y).1 as i32;
            let light = contrast * self.facet(x, y) as f32 + 2.5 * fade(along, 0, self.length);
            (tone + light, fade(along, 0, hidden))
        });
    }
}

/// Returns five crystals that fan out from the root of `main`, which is the largest.
fn cluster(main: Prism) -> [Prism; 5] {
    let mut rng = Rng((main.root.0 + main.root.1) as u32);
    [(-27, 7), (24, 6), (0, 10), (-52, 4), (50, 4)].map(|(turn, tenths)| Prism {
        lean: main.lean + turn + rng.between(-5, 5),
        length: main.length * tenths / 10,
        half: (main.half * (tenths + 4) / 14).max(2),
        ..main
    })
}

/// Draws a cluster of crystals around `main` in `colours`, with a halo.
pub fn glowing_cluster(layer: &mut ParallaxLayer, main: Prism, colours: ToneRamp, tone: f32) {
    layer.halo(main.root, main.length * 3 / 2, cyan(3));
    let ramp = std::mem::replace(&mut layer.ramp, colours);
    for prism in cluster(main) {
        prism.draw(layer, tone, 2.0, main.length / 6);
    }
    layer.ramp = ramp;
}

/// Draws seven basalt columns of half width `half`, centred on `cx`, `middle`. The middle ones span
/// the layer, and the outer ones are shorter.
pub fn basalt_columns(layer: &mut ParallaxLayer, (cx, middle): Point, half: i32, tone: f32) {
    let mut rng = Rng(cx as u32);
    for place in [-3, 3, -2, 2, -1, 1, 0_i32] {
        let x = cx + place * (2 * half - 2);
        let reach = HEIGHT / 2 - (place.abs() - 1).max(0) * rng.between(45, 70);
        let top = middle - reach + rng.between(-20, 20);
        let slant = rng.pick(&[-1, 1]);
        let breaks = [(); 5].map(|()| rng.between(0, 2 * reach - 1));
        let shaft = rect(-half, 0, 2 * half, 2 * reach);
        let cut = |dx: i32| dx * slant;
        let points = shaft
            .points()
            .map(|(dx, down)| (x + dx, top + down + cut(dx)));
        layer.paint(&points.collect(), |across, y| {
            let (dx, down) = (across - x, y - top - cut(across - x));
            let face = i32::from(dx < -half / 2) - i32::from(dx >= half / 2);
            let joint = i32::from(breaks.contains(&(down - 1))) - i32::from(breaks.contains(&down));
            tone + (face + joint - (place + 1).abs() / 3) as f32
        });
    }
}
