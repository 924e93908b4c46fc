//! Shading for large free-form shapes: rounded volumes, dithered gradients and recolouring.

use super::canvas::Canvas;
use super::palette::Colour;
use super::shape::Shape;

/// Fills `shape` as a rounded body, with a highlight inside its top left edge and a shadow about
/// `depth` pixels deep at its bottom right.
pub fn volume(canvas: &mut Canvas, shape: &Shape, colour: Colour, depth: i32) {
    let lit = shape.intersection(&shape.translate(-depth / 2, -depth));
    let highlight = lit.difference(&shape.translate(depth / 2 + 1, depth + 1));
    canvas.fill(shape, colour.step(-1));
    canvas.fill(&lit, colour);
    canvas.fill(&highlight.intersection(&shape.erode(1)), colour.step(1));
}

/// Returns the colour at `progress`, from 0 to 1, through `stops`. Neighbouring stops meet in a
/// narrow band of 2x2 ordered dither.
pub fn gradient(stops: &[Colour], progress: f32, x: i32, y: i32) -> Colour {
    const NUDGES: [[f32; 2]; 2] = [[-0.21, 0.07], [0.21, -0.07]];
    let last = (stops.len() - 1) as f32;
    let place = progress * last + NUDGES[(y & 1) as usize][(x & 1) as usize];
    stops[place.round().clamp(0.0, last) as usize]
}

/// Returns the distance in pixels from a centre, which lies between pixels, to pixel `x`, `y`.
pub fn distance(cx: i32, cy: i32, x: i32, y: i32) -> f32 {
    libm::hypotf((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5)
}

/// Replaces the colour of each drawn pixel with what `change` returns for it.
pub fn recolour(canvas: &mut Canvas, change: impl Fn(Colour) -> Colour) {
    for (x, y) in canvas.mask().points() {
        if let Some(colour) = canvas.get(x, y) {
            canvas.set(x, y, change(colour));
        }
    }
}
