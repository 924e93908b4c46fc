//! The confetti that the games draw over the whole window after a win. It has no state: each
//! piece's position is a function of the time.

use glam::Vec2;

use super::Random;
use crate::scene::{CANVAS, Colour, Quad, SpriteWriter, colour};

const PIECES: usize = 260;
const TINTS: [Colour; 5] = [
    colour::CORAL,
    colour::LEMON,
    colour::MINT,
    colour::SKY,
    colour::WHITE,
];

/// Draws the confetti as it is `seconds` after it began to fall. A negative time draws nothing.
pub fn draw_confetti(writer: &mut SpriteWriter, seconds: f32) {
    let mut random = Random::new(0);
    for number in 0..PIECES {
        // Wide enough for a screen of 32:9.
        let x = random.between(-0.5, 1.5) * CANVAS.x;
        let delay = random.between(0.0, 5.0);
        let speed = random.between(60.0, 110.0);
        let phase = random.between(0.0, 6.0);
        let age = seconds - delay;
        let position = Vec2::new(
            x + 12.0 * libm::sinf(2.0 * age + phase),
            (age * speed) % (CANVAS.y + 80.0) - 40.0,
        );
        let frame = writer
            .art
            .frame("confetti", (10.0 * age + phase) as usize % 6);
        if age > 0.0 {
            writer.put(Quad::new(frame, position).tinted(TINTS[number % TINTS.len()]));
        }
    }
}
