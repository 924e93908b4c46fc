//! The blocks that one hit does not break: bedrock, walls, chaos and steel plates.

use super::shades::{BEDROCK, CHAOS, STEEL, WALL};
use super::{HEIGHT, WIDTH, face, slab, stamp};
use crate::draw::canvas::Canvas;
use crate::draw::shape::{polygon, polyline, rect, union_all};

const BEDROCK_ROWS: &str = "
    111111111111111111111111111110
    188888888888888888888888888750
    176666666666666666666666666520
    176875558755558755558755587420
    176725557255557255557255572420
    176555555555555555555555555420
    176533333333333333333333355420
    176534444444444444444444465420
    176556666666666666666666665420
    176875558755558755558755587420
    176725557255557255557255572420
    176555555555555555555555555420
    174333333333333333333333333220
    142222222222222222222222222210
    000000000000000000000000000000";

/// Returns a deep slab with a channel between two rows of rivets.
pub fn bedrock() -> Canvas {
    let mut bedrock = Canvas::sprite(WIDTH, HEIGHT);
    stamp(&mut bedrock, 0, 0, BEDROCK_ROWS, BEDROCK);
    bedrock
}

/// Returns three courses of masonry, which run on into the blocks on either side.
pub fn wall() -> Canvas {
    let mut wall = Canvas::sprite(WIDTH, HEIGHT);
    wall.fill(&rect(0, 0, WIDTH, HEIGHT), WALL.step(-3));
    wall.fill(&rect(0, HEIGHT - 1, WIDTH, 1), WALL.step(-4));
    let courses = [(0, [0, 1, 0, 0]), (-5, [1, 0, 1, 1]), (0, [0, 0, 1, 0])];
    for (top, (start, tones)) in (0..).step_by(5).zip(courses) {
        for (left, tone) in (start..).step_by(10).zip(tones) {
            let stone = rect(left, top, 9, 4);
            wall.fill(&stone, WALL.step(tone));
            wall.fill(
                &stone.edge(0, 1).union(&stone.edge(1, 0)),
                WALL.step(tone - 1),
            );
            wall.fill(&rect(left, top, 7, 1), WALL.step(2));
        }
    }
    wall
}

/// Returns a block folded into zigzag ridges.
pub fn chaos() -> Canvas {
    const RIDGE: [i32; 6] = [2, 1, 0, 0, -1, -3];
    let mut chaos = slab(CHAOS);
    chaos.paint(&face().erode(1), |x, y| {
        let zigzag = (x.rem_euclid(10) - 5).abs();
        CHAOS.step(RIDGE[(y + zigzag) as usize % RIDGE.len()])
    });
    chaos
}

/// Returns a plate with cut corners and a raised bar for each of the 1 to 3 hits that it has left.
pub fn plate(hits: usize) -> Canvas {
    const BAR: &str = "8873 8653 8653 7653 7653 7653 5332";
    const CRACKS: [&[i32]; 4] = [
        &[24, 1, 22, 4, 25, 7, 24, 9],
        &[5, 13, 7, 10, 5, 8],
        &[1, 5, 4, 4, 8, 6, 10, 3, 9, 1],
        &[25, 7, 21, 9, 19, 13],
    ];
    let body = STEEL[hits - 1];
    let mut plate = Canvas::sprite(WIDTH, HEIGHT);
    plate.fill(&rect(0, 0, WIDTH, HEIGHT), body.step(-4));
    let sheet = polygon(&[15, 1, 4, 1, 1, 4, 1, 11, 4, 14, 15, 14]).mirror(WIDTH / 2);
    plate.fill(&sheet, body);
    plate.emboss(&sheet, 2);
    let first = WIDTH / 2 + 1 - 3 * hits as i32;
    for left in (first..).step_by(6).take(hits) {
        stamp(&mut plate, left, 4, BAR, body);
    }
    let cracks = union_all(CRACKS[..2 * (3 - hits)].iter().map(|crack| polyline(crack)));
    plate.fill(&cracks.translate(1, 0).intersection(&sheet), body.step(2));
    plate.fill(&cracks, body.step(-4));
    plate
}
