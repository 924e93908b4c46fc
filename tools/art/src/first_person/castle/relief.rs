//! A seamless tile of stonework with a height field, which gives its shading and its normal map.

use super::smooth_noise::tiled;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::Colour;
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, rect};
use image::{Rgba, RgbaImage};

/// How the face of a stone is worked.
pub struct Finish {
    /// The width of the rounded edge, in texels.
    pub bevel: f32,
    /// The height of the face above the mortar, in texels.
    pub height: f32,
    /// The height of the face's bumps, in texels.
    pub roughness: f32,
    /// The strength of the face's stains, in ramp levels.
    pub mottle: f32,
}

/// Unshaded colours, and a height in texels for each of them.
pub struct Relief {
    /// The colours before shading.
    pub albedo: Canvas,
    heights: Vec<f32>,
}

fn index(x: i32, y: i32) -> usize {
    (y.rem_euclid(TILE) * TILE + x.rem_euclid(TILE)) as usize
}

/// Returns the distance from a texel to the nearest one outside `shape`, up to `limit`.
fn distance_to_edge(shape: &Shape, (x, y): Point, limit: f32) -> f32 {
    let reach = limit.ceil() as i32;
    (-reach..=reach)
        .flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy)))
        .filter(|(dx, dy)| !shape.contains(x + dx, y + dy))
        .map(|(dx, dy)| ((dx * dx + dy * dy) as f32).sqrt())
        .fold(limit, f32::min)
}

impl Relief {
    /// Returns a flat bed of mortar.
    pub fn new(mortar: Colour) -> Self {
        Self {
            albedo: Canvas::tile(mortar),
            heights: vec![0.0; (TILE * TILE) as usize],
        }
    }

    /// Lays one stone, slightly tilted, with bumps, stains and pits.
    pub fn lay(&mut self, rng: &mut Rng, shape: &Shape, colour: Colour, finish: &Finish) {
        let seed = rng.next_u32() % 1000;
        let [left, top, width, height] = shape.bounds();
        let tilt = [(); 2].map(|()| rng.between(-8, 8) as f32 / 10.0);
        for (x, y) in shape.points() {
            let rim = 1.0 - distance_to_edge(shape, (x, y), finish.bevel) / finish.bevel;
            let lean = tilt[0] * ((x - left) as f32 / width as f32 - 0.5)
                + tilt[1] * ((y - top) as f32 / height as f32 - 0.5);
            // Folding the noise leaves ridges, like those between the scoops of a chisel.
            let bumps =
                1.4 * tiled(seed, x + y, y, 10, 14).abs() + 0.3 * tiled(seed + 1, x, y, 30, 40);
            let face = finish.height + finish.roughness * (bumps + 2.0 * lean - 0.5);
            self.heights[index(x, y)] = face * (1.0 - rim * rim);
            let stain = 0.7 * tiled(seed + 2, x, y, 7, 18) + 0.4 * tiled(seed + 3, x, y, 32, 64);
            self.albedo
                .set(x, y, colour.step((stain * finish.mottle).round() as i32));
        }
        let face: Vec<Point> = shape.erode(2).points().collect();
        for _ in 0..(face.len() as f32 * finish.roughness / 70.0) as usize {
            let (x, y) = rng.pick(&face);
            self.carve(&rect(x, y, rng.between(1, 3), 1), 0.7);
        }
    }

    /// Lowers `shape` by `depth` texels and darkens it by one ramp level.
    pub fn carve(&mut self, shape: &Shape, depth: f32) {
        self.albedo.shade(shape, -1);
        for (x, y) in shape.points() {
            self.heights[index(x, y)] -= depth;
        }
    }

    /// Returns the height of a texel above the mortar.
    pub fn height(&self, x: i32, y: i32) -> f32 {
        self.heights[index(x, y)]
    }

    /// Returns the rise per texel to the right and downwards.
    fn slope(&self, x: i32, y: i32) -> (f32, f32) {
        let rise = |dx, dy| (self.height(x + dx, y + dy) - self.height(x - dx, y - dy)) / 2.0;
        (rise(1, 0), rise(0, 1))
    }

    /// Returns the colours, lit softly from the top left.
    pub fn shaded(&self) -> Canvas {
        let mut canvas = self.albedo.clone();
        for (x, y) in rect(0, 0, TILE, TILE).points() {
            let (right, down) = self.slope(x, y);
            let steps = (1.3 * right + 2.4 * down).clamp(-2.4, 2.4).round() as i32;
            canvas.shade(&rect(x, y, 1, 1), steps);
        }
        canvas
    }

    /// Returns the tangent-space normal map: red is right, green is up and blue is out.
    pub fn normal_map(&self) -> RgbaImage {
        RgbaImage::from_fn(TILE as u32, TILE as u32, |x, y| {
            let (right, down) = self.slope(x as i32, y as i32);
            let length = (right * right + down * down + 1.0).sqrt();
            // Steps of 4 in 255 cannot be seen in the lighting, and make the file much smaller.
            let encode = |part: f32| (128.0 + 4.0 * (32.0 * part / length).round()) as u8;
            Rgba([encode(-right), encode(down), encode(1.0), u8::MAX])
        })
    }
}
