//! The frames of the painter's portrait, mood by mood.

use super::faces::*;
use super::figure::{beret, head, shoulders, skull};
use crate::canvas::Canvas;
use crate::flame::glint;
use crate::grid::{framed, moved, overlay, placed};
use crate::palette::{Ink, blue, cyan, glow, gold, jade, leaf, red, rose, violet, wood};
use crate::shape::{Point, disc, rect, ring};

const SIDE: i32 = 40;
const BLUSH: Ink = violet(5);

/// The head with an expression.
fn face(brows: &str, eyes: &str, mouth: &str) -> Canvas {
    let mut face = head();
    face.fill(&rect(11, 25, 3, 2).mirror(20), BLUSH);
    face.paste(&placed(brows, wood, (11, 16)), 0, 0);
    face.paste(&placed(eyes, blue, (11, 20)), 0, 0);
    face.paste(&placed(mouth, red, (14, 27)), 0, 0);
    face
}

/// A whole frame, with the head moved by `nod` and the beret slipped down by `slip` pixels.
fn dressed(head: &Canvas, nod: Point, slip: i32) -> Canvas {
    let shifted = |part: &Canvas, (dx, dy): Point| moved(part, |x, y| (x + dx, y + dy));
    let mut head = head.clone();
    overlay(&mut head, &shifted(&beret(), (0, slip)), 1);
    let mut figure = shoulders();
    overlay(&mut figure, &shifted(&head, nod), 1);
    framed(&figure, SIDE, (0, 0))
}

/// Looking ahead, half way through a blink, blinking, and glancing left and right.
fn calm() -> [Canvas; 5] {
    [
        (BROWS_LEVEL, EYES_AHEAD, SMILE, 0),
        (BROWS_LEVEL, EYES_HALF, SMILE, 0),
        (BROWS_LEVEL, EYES_SHUT, SMILE, 0),
        (BROWS_CURIOUS, EYES_LEFT, PURSED, -1),
        (BROWS_RAISED, EYES_RIGHT, SMILE, 1),
    ]
    .map(|(brows, eyes, mouth, turn)| dressed(&face(brows, eyes, mouth), (turn, 0), 0))
}

/// A dip, a start of delight, a grin and a wink.
fn pleased() -> [Canvas; 4] {
    let mut frames = [
        (BROWS_LEVEL, EYES_SHUT, SMILE, 1),
        (BROWS_RAISED, EYES_AHEAD, LAUGH, -1),
        (BROWS_RAISED, EYES_HAPPY, GRIN, 0),
        (BROWS_RAISED, EYES_WINK, GRIN, 0),
    ]
    .map(|(brows, eyes, mouth, dip)| dressed(&face(brows, eyes, mouth), (0, dip), 0));
    glint(&mut frames[2], (35, 5), 0.0, gold(5));
    glint(&mut frames[3], (35, 5), 0.25, gold(5));
    frames
}

/// The same face with its skin turned green, deepest on the cheeks.
fn sickly(mut face: Canvas) -> Canvas {
    let greens = [
        (rose(8), leaf(6)),
        (rose(7), leaf(5)),
        (rose(6), leaf(4)),
        (rose(5), leaf(3)),
        (rose(4), leaf(3)),
        (rose(3), leaf(3)),
        (BLUSH, leaf(4)),
    ];
    for (skin, green) in greens {
        let patch = face.painted().keep(|x, y| face.get(x, y) == Some(skin));
        face.fill(&patch, green);
    }
    face
}

/// The head goes round, and the eyes go round in it.
fn dizzy() -> [Canvas; 4] {
    let sway = [(-1, 0), (0, 1), (1, 0), (0, 0)];
    std::array::from_fn(|step| {
        let mut face = sickly(face("", "", ""));
        for (left, turns) in [(12, step), (21, step + 1)] {
            let turn = |eye, _| moved(&eye, |x, y| (6 - y, x));
            face.paste(
                &(0..turns).fold(placed(SPIRAL, blue, (0, 0)), turn),
                left,
                18,
            );
        }
        face.paste(&placed([QUEASY, RETCH][step / 2], red, (14, 27)), 0, 0);
        let mut frame = dressed(&face, sway[step], 0);
        frame.stamp(34, 25 - 2 * step as i32, ".55. 5764 5654 .44.", leaf);
        frame
    })
}

/// Panting under a slipped beret, with sweat running down her temple.
fn weary() -> [Canvas; 4] {
    let breaths = [
        (EYES_TIRED, FROWN),
        (EYES_TIRED, PANT),
        (EYES_TIRED, FROWN),
        (EYES_SHUT, PANT),
    ];
    std::array::from_fn(|step| {
        let ((eyes, mouth), step) = (breaths[step], step as i32);
        let mut face = face(BROWS_WORRIED, eyes, mouth);
        face.stamp(9, 16 + 2 * step, ".7. .7. 786 764 .4.", cyan);
        dressed(&face, (0, step % 2), 1)
    })
}

/// A gleam crosses the green lenses.
fn glasses() -> [Canvas; 4] {
    [-3, -1, 2, 4].map(|gleam| {
        let mut face = face("", "", SMILE);
        for x in [14, 26] {
            let (lens, rim) = (disc(x, 22, 4), ring(x, 22, 5, 4));
            face.fill(&disc(x, 22, 6).within(&face.painted()), gold(1));
            face.fill(&lens, jade(2));
            face.fill(&lens.within(&lens.shift(1, 1)), glow(3));
            face.stamp(x - 2, 20, ".44. 4114 4114 .44.", glow);
            face.fill(&lens.keep(|u, v| u - x + v - 21 == gleam), jade(8));
            face.paint(&rim, |u, v| gold(4 - (u - x + v - 21) / 4));
        }
        face.fill(&rect(19, 21, 2, 1), gold(5));
        dressed(&face, (0, 0), 0)
    })
}

/// A skull that bobs and chatters, with a light in each socket.
fn afterlife() -> [Canvas; 4] {
    [(0, 0, 0), (-1, 1, 0), (-1, 0, 1), (0, 1, 0)].map(|(bob, gape, gaze)| {
        let mut skull = skull(gape);
        skull.paste(&placed(SOCKETS, violet, (11, 17)), 0, 0);
        for x in [14, 24] {
            skull.stamp(x + gaze, 18, "87 76 54", cyan);
        }
        skull.fill(&rect(11, 23, 3, 1).mirror(20), BLUSH);
        dressed(&skull, (0, bob), 0)
    })
}

/// Laughing from side to side, among sparks of every colour.
fn joy() -> [Canvas; 4] {
    let sparks = [
        ((4, 5), gold(5)),
        ((35, 4), cyan(5)),
        ((3, 27), violet(5)),
        ((36, 23), leaf(5)),
    ];
    let dance = [(-1, -1), (0, 0), (1, -1), (0, 0)];
    std::array::from_fn(|step| {
        let mut frame = dressed(&face(BROWS_RAISED, EYES_HAPPY, LAUGH), dance[step], 0);
        for (order, (at, ink)) in sparks.into_iter().enumerate() {
            glint(&mut frame, at, (step + order) as f32 / 4.0, ink);
        }
        frame
    })
}

/// Every frame, in the order that `sprites.toml` numbers them.
pub fn frames() -> Vec<Canvas> {
    let moods = [pleased(), dizzy(), weary(), glasses(), afterlife(), joy()];
    calm()
        .into_iter()
        .chain(moods.into_iter().flatten())
        .collect()
}
