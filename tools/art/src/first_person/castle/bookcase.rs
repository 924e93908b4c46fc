//! A wall of bookshelves.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{blue, gold, leaf, red, sand, steel, teal, violet, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{disc, lathe, rect};

/// Draws one upright book that stands on row `shelf`, and returns its width.
fn book(canvas: &mut Canvas, rng: &mut Rng, x: i32, shelf: i32, room: i32) -> i32 {
    let width = if room < 9 {
        room
    } else {
        rng.between(4, 7).min(room - 4)
    };
    let height = rng.between(16, 24);
    let leather = rng.pick(&[
        red(2),
        red(2),
        blue(2),
        leaf(2),
        wood(4),
        teal(3),
        violet(2),
        sand(4),
    ]);
    let spine = rect(x, shelf - height, width - 1, height);
    canvas.fill(&spine, leather);
    canvas.shade(&spine.edge(-1, 0), 1);
    for y in [shelf - height + 2, shelf - 4] {
        canvas.fill(&rect(x, y, width - 1, 1), gold(3));
    }
    if width > 4 && rng.one_in(2) {
        canvas.fill(&rect(x + 1, shelf - height + 6, width - 3, 4), sand(5));
    }
    width
}

/// Oak shelves of books, scrolls and jars, a shelf every 32 texels.
pub fn books() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(wood(1)), &mut Rng(9));
    for (row, gap) in (0..).zip([78, 20, 96, 44]) {
        let shelf = 32 * row + 27;
        canvas.fill(&rect(0, shelf - 27, TILE, 3), wood(0));
        for (mut x, end) in [(4, gap), (gap + 18, 125)] {
            while x < end {
                x += book(&mut canvas, rng, x, shelf, end - x);
            }
        }
        if row % 2 == 0 {
            for (i, colour) in (1..).zip([blue(2), red(2), leaf(2)]) {
                canvas.fill(&rect(gap + i % 2, shelf - 4 * i, 16, 4), colour);
                canvas.fill(&rect(gap + i % 2 + 2, shelf - 4 * i + 1, 14, 2), sand(5));
            }
        } else if row == 1 {
            for (x, up) in [(4, 4), (12, 4), (8, 11)] {
                canvas.bevel(&disc(gap + x, shelf - up, 4), sand(5));
                canvas.fill(&disc(gap + x, shelf - up, 1), sand(2));
            }
        } else {
            let jar = lathe(gap + 8, &[4, -18, 2, -14, 7, -9, 7, -5, 4, 0]);
            canvas.sphere(&jar.translate(0, shelf), steel(4));
        }
        canvas.bevel(&rect(0, shelf, TILE, 5), wood(4));
    }
    canvas.vertical_cylinder(&rect(-5, 0, 9, TILE), wood(4));
    canvas
}
