//! The castle's barriers: a portcullis, a railing and the great door.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{gold, steel, wood};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{diamond, disc, lathe, rect, ring};
use crate::first_person::wood_and_metal::{hoop, plank, rivet};

/// A riveted iron lattice that ends in spikes.
pub fn portcullis() -> Canvas {
    let mut canvas = Canvas::sprite(TILE, 256);
    let columns = [13, 38, 64, 90, 115];
    for x in columns {
        canvas.vertical_cylinder(&lathe(x, &[3, 0, 3, 236, 5, 239, 0, 258]), steel(3));
    }
    for y in (6..230).step_by(31) {
        canvas.shade(&rect(0, y + 6, TILE, 2), -2);
        canvas.bevel(&rect(-1, y, TILE + 2, 6), steel(3));
        canvas.shade(&rect(0, y, TILE, 1), 2);
        canvas.shade(&rect(0, y + 5, TILE, 1), -1);
        for x in columns {
            rivet(&mut canvas, x - 2, y + 1);
        }
    }
    let pitting = canvas
        .mask()
        .filter(|x, y| noise(1, x, y, 5, 9) + noise(2, x, y, 2, 2) > 1.35);
    canvas.shade(&pitting, -1);
    canvas.outlined()
}

/// A wrought-iron railing with gilded spearheads, which repeats every 32 texels sideways.
pub fn fence() -> Canvas {
    let mut canvas = Canvas::sprite(TILE, TILE);
    for x in (0..=TILE).step_by(16) {
        canvas.bevel(&ring(x, 41, 7, 5), steel(2));
    }
    for (i, x) in (8..TILE).step_by(16).enumerate() {
        let tip = if i % 2 == 0 { 0 } else { 9 };
        canvas.vertical_cylinder(&rect(x - 2, tip + 14, 4, TILE), steel(2));
        let spear = lathe(x, &[0, -1, 4, 10, 1, 15]).translate(0, tip);
        canvas.vertical_cylinder(&spear, gold(3));
        canvas.vertical_cylinder(&rect(x - 3, tip + 15, 6, 2), gold(3));
        if i % 2 == 0 {
            canvas.sphere(&diamond(x, 81, 5, 7), steel(3));
        }
    }
    for y in [30, 48, 112] {
        canvas.shade(&rect(0, y + 4, TILE, 1), -3);
        canvas.horizontal_cylinder(&rect(0, y, TILE, 4), steel(2));
    }
    canvas
}

/// A studded oak door of two leaves, with strap hinges and ring handles.
pub fn gate() -> Canvas {
    const HEIGHT: i32 = 192;
    let (mut canvas, rng) = (Canvas::sprite(TILE, HEIGHT), &mut Rng(19));
    let whole = rect(0, 0, TILE, HEIGHT);
    canvas.fill(&whole, wood(1));
    for (x, level) in (4..).step_by(15).zip([4, 5, 4, 4, 5, 4, 5, 4]) {
        plank(&mut canvas, rng, &rect(x, 0, 14, HEIGHT), wood(level));
    }
    for y in [28, 84, 160] {
        let scrolls = ring(20, y - 9, 8, 5).filter(|x, row| x > 17 || row < y - 9);
        let flipped = scrolls
            .points()
            .map(|(x, row)| (x, 2 * y - 1 - row))
            .collect();
        let strap = rect(0, y - 4, 46, 8).union(&diamond(48, y, 10, 8));
        canvas.bevel_with_shadow(&scrolls.union(&flipped).mirror(64), steel(3), 1);
        canvas.bevel_with_shadow(&strap.mirror(64), steel(3), 2);
        for x in [9, 21, 33, 46] {
            rivet(&mut canvas, x, y - 2);
            rivet(&mut canvas, 125 - x, y - 2);
        }
    }
    for y in [55, 112, 134] {
        for x in (10..TILE - 4)
            .step_by(15)
            .filter(|x| y == 55 || !(38..90).contains(x))
        {
            rivet(&mut canvas, x, y);
        }
    }
    let bands = whole
        .border(4)
        .union(&rect(60, 0, 8, HEIGHT))
        .union(&rect(0, HEIGHT - 9, TILE, 9));
    canvas.bevel_with_shadow(&bands, steel(3), 2);
    canvas.fill(&rect(63, 0, 1, HEIGHT), steel(0));
    canvas.fill(&rect(64, 0, 1, HEIGHT), steel(5));
    for x in [47, 81] {
        canvas.bevel_with_shadow(&diamond(x, 115, 9, 10), steel(3), 2);
        hoop(&mut canvas, (x, 124), 10, 7, gold(3));
        canvas.sphere(&disc(x, 115, 4), gold(4));
    }
    canvas
}
