//! What the Platformer's hero stands on besides rock: one-way ledges, the raft and the spring.

use super::CELL;
use crate::draw::canvas::Canvas;
use crate::draw::curves::spokes;
use crate::draw::palette::{gold, red, steel, wood};
use crate::draw::shape::{disc, dots, polygon, polyline, rect, ring};

/// The height of the spring's pad above the floor: at rest, and then in each frame of a bounce.
const SPRING_HEIGHTS: [i32; 6] = [15, 10, 23, 19, 12, 17];

/// Returns four cells: a ledge alone, then the left end, middle and right end of a longer one.
pub fn ledges() -> Canvas {
    let mut sheet = Canvas::sprite(4 * CELL, CELL);
    sheet.paste(&ledge(1), 0, 0);
    sheet.paste(&ledge(3), CELL, 0);
    sheet
}

/// Draws a shelf of planks that is `cells` long, with a bracket under each end.
fn ledge(cells: i32) -> Canvas {
    let width = cells * CELL;
    let mut canvas = Canvas::sprite(width, CELL);
    let bracket = polygon(&[2, 6, 9, 6, 4, 11, 2, 11]);
    canvas.bevel(&bracket.mirror(width / 2), wood(3));
    let shelf = rect(1, 1, width - 2, 5);
    canvas.paint(&shelf, |_, y| wood([7, 6, 5, 5, 3][y as usize - 1]));
    for left in (0..cells).map(|cell| cell * CELL) {
        canvas.fill(&rect(left + 11, 2, 1, 4), wood(2));
        canvas.fill(&dots(&[9, 3, 14, 3]).translate(left, 0), wood(1));
        let grain = polyline(&[3, 4, 6, 4]).union(&polyline(&[17, 3, 20, 3]));
        canvas.fill(&grain.translate(left, 0), wood(4));
    }
    canvas.outlined()
}

/// Returns four frames of the raft: a brass deck on two floats, with a turning paddle wheel.
pub fn raft() -> Canvas {
    const WIDTH: i32 = 3 * CELL;
    const MIDDLE: i32 = WIDTH / 2;
    Canvas::strip(4, |phase| {
        let mut canvas = Canvas::sprite(WIDTH, CELL);
        let float = rect(4, 6, 21, 10).round_corners(3).mirror(MIDDLE);
        canvas.horizontal_cylinder(&float, wood(4));
        let hoops = rect(8, 6, 2, 10).union(&rect(19, 6, 2, 10));
        canvas.horizontal_cylinder(&hoops.mirror(MIDDLE), steel(4));
        canvas.fill(&rect(25, 10, 22, 2), steel(2));
        canvas.fill(&ring(MIDDLE, 12, 7, 5), steel(3));
        canvas.fill(&spokes((MIDDLE, 12), 2, 10, 6, phase / 6.0), steel(7));
        canvas.sphere(&disc(MIDDLE, 12, 3), gold(4));
        canvas.paint(&rect(1, 1, WIDTH - 2, 5), |_, y| {
            gold([6, 5, 4, 4, 2][y as usize - 1])
        });
        let chevrons = rect(3, 3, MIDDLE - 5, 2).filter(|x, y| (x + y) % 8 < 3);
        canvas.fill(&chevrons.mirror(MIDDLE), gold(2));
        canvas.bevel(&rect(1, 1, 4, 7).mirror(MIDDLE), steel(6));
        canvas.outlined()
    })
}

/// A dim stud that marks the raft's path.
pub fn track_stud() -> Canvas {
    let mut canvas = Canvas::sprite(6, 6);
    canvas.stamp(1, 1, ".43. 4321 3221 .11.", |level| {
        gold(level).with_alpha(150)
    });
    canvas
}

/// Returns the spring at rest, and five frames of a bounce.
pub fn spring() -> [Canvas; 6] {
    const TURNS: i32 = 2;
    SPRING_HEIGHTS.map(|height| {
        let mut canvas = Canvas::sprite(CELL, CELL);
        let top = CELL - height;
        let (first, last) = (top + 4, CELL - 4);
        let row = |half_turn: i32| first + (last - first) * half_turn / (2 * TURNS);
        for turn in 0..TURNS {
            let [upper, middle, lower] = [0, 1, 2].map(|half| row(2 * turn + half));
            canvas.fill(&polyline(&[17, middle, 6, lower]), steel(4));
            let front = polyline(&[6, upper, 17, middle]);
            canvas.fill(&front.translate(0, 1), steel(6));
            canvas.fill(&front, steel(8));
        }
        canvas.bevel(&rect(4, CELL - 3, 16, 3), steel(4));
        let pad = rect(2, top, 20, 4).round_corners(1);
        canvas.bevel(&pad, red(3));
        canvas.stamp(9, top, "..77.. .7667. 76..67", red);
        canvas.outlined()
    })
}
