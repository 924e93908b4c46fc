//! Draws the parts of the banded snake, from above. The game strings the segments along its path.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, gold, red, steel};
use crate::draw::shape::{disc, dots, ellipse, polygon, polyline, rect};

const SEGMENT_SIDE: i32 = 16;
/// The radii of the segments, from the body to the tip of the tail.
const RADII: [i32; 5] = [6, 5, 4, 3, 2];
const BANDS: [Colour; 3] = [red(3), gold(5), steel(2)];
const HEAD_SIZE: (i32, i32) = (36, 24);
/// The row that the head is symmetrical about.
const AXIS: i32 = 12;

/// Returns, for each radius, the outline and then a segment in each band's colour.
pub fn segments() -> Vec<Canvas> {
    let middle = SEGMENT_SIDE / 2;
    let mut frames = Vec::new();
    for radius in RADII {
        let mut outline = Canvas::sprite(SEGMENT_SIDE, SEGMENT_SIDE);
        outline.fill(&disc(middle, middle, radius + 1), steel(0));
        frames.push(outline);
        frames.extend(BANDS.map(|colour| {
            let mut segment = Canvas::sprite(SEGMENT_SIDE, SEGMENT_SIDE);
            let body = disc(middle, middle, radius);
            segment.fill(&body, colour);
            segment.shade(&body.filter(|_, y| 2 * (y - middle) >= radius - 1), -1);
            segment.fill(
                &ellipse(middle - 1, middle - radius / 2, radius / 2, 1),
                colour.step(1),
            );
            segment
        }));
    }
    frames
}

/// Returns the head, facing right: plain, with its tongue out, with its jaws open, and stunned.
pub fn heads() -> [Canvas; 4] {
    let (mut tasting, mut striking, mut stunned) = (head(), head(), head());
    let fork = polyline(&[23, 11, 29, 11, 32, 9]).union(&polyline(&[23, 12, 29, 12, 32, 14]));
    tasting.fill_behind(&fork, red(4));

    let mut jaws = Canvas::sprite(HEAD_SIZE.0, HEAD_SIZE.1);
    jaws.fill(&polygon(&[14, 6, 28, 3, 24, 12, 28, 21, 14, 18]), red(3));
    jaws.fill(&polygon(&[18, 12, 27, 6, 24, 12, 27, 18]), red(1));
    jaws.fill(
        &dots(&[
            26, 5, 26, 6, 27, 6, 27, 7, 27, 8, 26, 18, 26, 17, 27, 17, 27, 16, 27, 15,
        ]),
        steel(8),
    );
    striking.paste(&jaws, 0, 0);

    for canvas in [&mut tasting, &mut striking] {
        eyes(canvas);
    }
    for y in [6, 15] {
        stunned.fill(
            &polyline(&[14, y, 16, y + 2]).union(&polyline(&[14, y + 2, 16, y])),
            steel(0),
        );
    }
    let mut plain = head();
    eyes(&mut plain);
    [plain, tasting, striking, stunned].map(Canvas::outlined)
}

fn head() -> Canvas {
    let mut head = Canvas::sprite(HEAD_SIZE.0, HEAD_SIZE.1);
    let skull = ellipse(12, AXIS, 8, 8).union(&ellipse(17, AXIS, 8, 5));
    head.fill(&skull, red(3));
    head.shade(&skull.border(1), -1);
    head.fill(&ellipse(16, AXIS, 6, 2), red(4));
    head.fill(
        &skull.filter(|x, y| (6..9).contains(&(x - (2 * y + 1 - 2 * AXIS).abs() / 6))),
        gold(5),
    );
    head.fill(&dots(&[22, 10, 22, 13]), red(1));
    head
}

fn eyes(head: &mut Canvas) {
    for y in [7, 17] {
        head.fill(&ellipse(15, y, 3, 2), steel(8));
        head.fill(&rect(15, y - 1, 3, 2), steel(0));
    }
}
