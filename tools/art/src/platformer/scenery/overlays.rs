//! The light and the darkness that are laid over every cave.

use super::picture::{Picture, night};
use crate::palette::steel;
use crate::shape::{ease, wave};

/// A ray from the top left, which widens and parts into streaks on its way.
pub fn shaft() -> Picture {
    const SIZE: (i32, i32) = (96, 320);
    let mut p = Picture::clear(SIZE.0, SIZE.1);
    p.paint(&p.whole(), |x, y| {
        let down = y as f32 / (SIZE.1 - 1) as f32;
        let across = (x as f32 - 18.0 - 48.0 * down) / (15.0 + 14.0 * down);
        let streaks = 0.8 + 0.2 * wave(1.7 * across + 0.4);
        let ends = ease(down * 5.0) * ease((1.0 - down) * 1.4);
        let strength = ease(1.4 * (1.0 - across.abs())) * streaks * ends;
        steel(8).with_alpha((strength * 50.0).round() as u8 * 4)
    });
    p
}

pub fn vignette() -> Picture {
    const SIZE: (i32, i32) = (320, 180);
    /// The game fills what lies beyond the picture with this alpha.
    const BORDER: f32 = 120.0;
    let mut p = Picture::clear(SIZE.0, SIZE.1);
    p.paint(&p.whole(), |x, y| {
        let clear = |at: i32, size: i32| ease(at.min(size - 1 - at) as f32 / (0.22 * size as f32));
        night((BORDER * (1.0 - clear(x, SIZE.0) * clear(y, SIZE.1))).round() as u8)
    });
    p
}
