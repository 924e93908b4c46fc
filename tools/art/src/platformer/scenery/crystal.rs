//! Six-sided prisms: crystals that point any way, and upright shafts of basalt.

use super::murk::{HEIGHT, Murk, Water, fade};
use crate::chance::Dice;
use crate::palette::cyan;
use crate::shape::{Point, Shape, rect};
use std::f32::consts::TAU;

/// A pointed crystal that grows from its root, leaning clockwise from upright by so many degrees.
#[derive(Clone, Copy)]
pub struct Prism {
    root: Point,
    lean: i32,
    length: i32,
    half: i32,
}

impl Prism {
    pub fn new([x, y, lean, length, half]: [i32; 5]) -> Self {
        let root = (x, y);
        Self {
            root,
            lean,
            length,
            half,
        }
    }

    /// Where a pixel lies: across, from -1 to 1 with the lit side first, and along, in pixels.
    fn locate(self, x: i32, y: i32) -> (f32, f32) {
        let (sin, cos) = libm::sincosf(self.lean as f32 * TAU / 360.0);
        let (dx, dy) = (
            (x - self.root.0) as f32 + 0.5,
            (y - self.root.1) as f32 + 0.5,
        );
        let across = (dx * cos + dy * sin) / self.half as f32;
        (across * (cos + sin).signum(), dx * sin - dy * cos)
    }

    /// How far a pixel is from the tip, in lengths of the point.
    fn below_tip(self, along: f32) -> f32 {
        (self.length as f32 - along) / (1.5 * self.half as f32)
    }

    pub fn shape(self) -> Shape {
        let (Prism { root: (x, y), .. }, reach) = (self, self.length + self.half);
        let pixels = (-reach..reach).flat_map(|dx| (-reach..reach).map(move |dy| (x + dx, y + dy)));
        let inside = |&(x, y): &Point| {
            let (across, along) = self.locate(x, y);
            along > -1.0 && across.abs() < self.below_tip(along).min(1.0)
        };
        pixels.filter(inside).collect()
    }

    /// How many steps lighter than the middle face the facet at a pixel is.
    pub fn facet(self, x: i32, y: i32) -> i32 {
        let (across, along) = self.locate(x, y);
        let tip = self.below_tip(along).min(1.0);
        let side = i32::from(across < -0.35 * tip) - i32::from(across > 0.4 * tip);
        side + i32::from(tip < 1.0)
    }

    /// Paints the crystal brightening towards its tip, from a root that is lost in the haze.
    pub fn loom(self, m: &mut Murk, tone: f32, contrast: f32, hidden: i32) {
        m.wash(&self.shape(), |x, y| {
            let along = self.locate(x, y).1 as i32;
            let light = contrast * self.facet(x, y) as f32 + 2.5 * fade(along, 0, self.length);
            (tone + light, fade(along, 0, hidden))
        });
    }
}

/// A fan of crystals about the direction of `main`, which is the largest.
fn cluster(main: Prism) -> [Prism; 5] {
    let mut dice = Dice((main.root.0 + main.root.1) as u32);
    [(-27, 7), (24, 6), (0, 10), (-52, 4), (50, 4)].map(|(turn, tenths)| Prism {
        lean: main.lean + turn + dice.between(-5, 5),
        length: main.length * tenths / 10,
        half: (main.half * (tenths + 4) / 14).max(2),
        ..main
    })
}

/// A cluster that lights the water round it.
pub fn glowing(m: &mut Murk, main: Prism, colours: Water, tone: f32) {
    m.halo(main.root, main.length * 3 / 2, cyan(3));
    let water = std::mem::replace(&mut m.water, colours);
    for prism in cluster(main) {
        prism.loom(m, tone, 2.0, main.length / 6);
    }
    m.water = water;
}

/// Shafts of basalt side by side: the middle ones endless, the outer ones broken off at both ends.
pub fn organ(m: &mut Murk, (cx, middle): Point, half: i32, tone: f32) {
    let mut dice = Dice(cx as u32);
    for place in [-3, 3, -2, 2, -1, 1, 0_i32] {
        let x = cx + place * (2 * half - 2);
        let reach = HEIGHT / 2 - (place.abs() - 1).max(0) * dice.between(45, 70);
        let top = middle - reach + dice.between(-20, 20);
        let slant = dice.pick(&[-1, 1]);
        let breaks = [(); 5].map(|()| dice.between(0, 2 * reach - 1));
        let shaft = rect(-half, 0, 2 * half, 2 * reach);
        let cut = |dx: i32| dx * slant;
        let points = shaft
            .points()
            .map(|(dx, down)| (x + dx, top + down + cut(dx)));
        m.paint(&points.collect(), |across, y| {
            let (dx, down) = (across - x, y - top - cut(across - x));
            let face = i32::from(dx < -half / 2) - i32::from(dx >= half / 2);
            let joint = i32::from(breaks.contains(&(down - 1))) - i32::from(breaks.contains(&down));
            tone + (face + joint - (place + 1).abs() / 3) as f32
        });
    }
}
