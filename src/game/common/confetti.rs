//! Confetti over the whole window. Where each piece is follows from the time alone.

use glam::Vec2;

use super::Random;
use crate::scene::{Brush, CANVAS, Colour, Quad, colour};

const PIECES: usize = 260;
const TINTS: [Colour; 5] = [
    colour::CORAL,
    colour::LEMON,
    colour::MINT,
    colour::SKY,
    colour::WHITE,
];

/// So many seconds after it has begun to fall.
pub fn confetti(brush: &mut Brush, seconds: f32) {
    let mut random = Random::new(0);
    for number in 0..PIECES {
        // Wide enough for a screen of 32:9.
        let x = random.between(-0.5, 1.5) * CANVAS.x;
        let (delay, speed) = (random.between(0.0, 5.0), random.between(60.0, 110.0));
        let (age, phase) = (seconds - delay, random.between(0.0, 6.0));
        let at = Vec2::new(
            x + 12.0 * libm::sinf(2.0 * age + phase),
            (age * speed) % (CANVAS.y + 80.0) - 40.0,
        );
        let frame = brush
            .art
            .frame("confetti", (10.0 * age + phase) as usize % 6);
        if age > 0.0 {
            brush.put(Quad::new(frame, at).tinted(TINTS[number % TINTS.len()]));
        }
    }
}
