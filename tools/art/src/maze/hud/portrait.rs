//! The animation frames of the Maze's HUD portrait, one function for each mood.

use super::expressions::*;
use super::portrait_parts::{beret, head, shoulders, skull};
use crate::draw::canvas::Canvas;
use crate::draw::flame::twinkle;
use crate::draw::palette::{Colour, blue, cyan, glow, gold, jade, leaf, red, rose, violet, wood};
use crate::draw::shape::{Point, disc, rect, ring};
use crate::draw::sprite::{from_ascii_at, outlined_frame, paste_shadowed, remap};

const SIDE: i32 = 40;
const BLUSH: Colour = violet(5);

/// Draws the head with the given ASCII art for its brows, eyes and mouth.
fn face(brows: &str, eyes: &str, mouth: &str) -> Canvas {
    let mut face = head();
    face.fill(&rect(11, 25, 3, 2).mirror(20), BLUSH);
    face.paste(&from_ascii_at(brows, wood, (11, 16)), 0, 0);
    face.paste(&from_ascii_at(eyes, blue, (11, 20)), 0, 0);
    face.paste(&from_ascii_at(mouth, red, (14, 27)), 0, 0);
    face
}

/// A whole frame, with the head moved by `nod` and the beret slipped down by `slip` pixels.
fn compose(head: &Canvas, nod: Point, slip: i32) -> Canvas {
    let shifted = |part: &Canvas, (dx, dy): Point| remap(part, |x, y| (x + dx, y + dy));
    let mut head = head.clone();
    paste_shadowed(&mut head, &shifted(&beret(), (0, slip)), 1);
    let mut figure = shoulders();
    paste_shadowed(&mut figure, &shifted(&head, nod), 1);
    outlined_frame(&figure, SIDE, (0, 0))
}

/// Five frames: looking ahead, half blinking, blinking, and glancing left and right.
fn calm() -> [Canvas; 5] {
    [
        (BROWS_LEVEL, EYES_AHEAD, SMILE, 0),
        (BROWS_LEVEL, EYES_HALF, SMILE, 0),
        (BROWS_LEVEL, EYES_SHUT, SMILE, 0),
        (BROWS_CURIOUS, EYES_LEFT, PURSED, -1),
        (BROWS_RAISED, EYES_RIGHT, SMILE, 1),
    ]
    .map(|(brows, eyes, mouth, turn)| compose(&face(brows, eyes, mouth), (turn, 0), 0))
}

/// Four frames: a nod, a laugh, a grin and a wink.
fn pleased() -> [Canvas; 4] {
    let mut frames = [
        (BROWS_LEVEL, EYES_SHUT, SMILE, 1),
        (BROWS_RAISED, EYES_AHEAD, LAUGH, -1),
        (BROWS_RAISED, EYES_HAPPY, GRIN, 0),
        (BROWS_RAISED, EYES_WINK, GRIN, 0),
    ]
    .map(|(brows, eyes, mouth, dip)| compose(&face(brows, eyes, mouth), (0, dip), 0));
    twinkle(&mut frames[2], (35, 5), 0.0, gold(5));
    twinkle(&mut frames[3], (35, 5), 0.25, gold(5));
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
        let patch = face.mask().filter(|x, y| face.get(x, y) == Some(skin));
        face.fill(&patch, green);
    }
    face
}

/// Four frames of a green, swaying head with spinning eyes.
fn dizzy() -> [Canvas; 4] {
    let sway = [(-1, 0), (0, 1), (1, 0), (0, 0)];
    std::array::from_fn(|step| {
        let mut face = sickly(face("", "", ""));
        for (left, turns) in [(12, step), (21, step + 1)] {
            let turn = |eye, _| remap(&eye, |x, y| (6 - y, x));
            face.paste(
                &(0..turns).fold(from_ascii_at(SPIRAL, blue, (0, 0)), turn),
                left,
                18,
            );
        }
        face.paste(
            &from_ascii_at([QUEASY, RETCH][step / 2], red, (14, 27)),
            0,
            0,
        );
        let mut frame = compose(&face, sway[step], 0);
        frame.stamp(34, 25 - 2 * step as i32, ".55. 5764 5654 .44.", leaf);
        frame
    })
}

/// Four frames of panting and sweating.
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
        compose(&face, (0, step % 2), 1)
    })
}

/// Four frames in which a highlight crosses the green lenses.
fn glasses() -> [Canvas; 4] {
    [-3, -1, 2, 4].map(|gleam| {
        let mut face = face("", "", SMILE);
        for x in [14, 26] {
            let (lens, rim) = (disc(x, 22, 4), ring(x, 22, 5, 4));
            face.fill(&disc(x, 22, 6).intersection(&face.mask()), gold(1));
            face.fill(&lens, jade(2));
            face.fill(&lens.intersection(&lens.translate(1, 1)), glow(3));
            face.stamp(x - 2, 20, ".44. 4114 4114 .44.", glow);
            face.fill(&lens.filter(|u, v| u - x + v - 21 == gleam), jade(8));
            face.paint(&rim, |u, v| gold(4 - (u - x + v - 21) / 4));
        }
        face.fill(&rect(19, 21, 2, 1), gold(5));
        compose(&face, (0, 0), 0)
    })
}

/// Four frames of a skull that bobs and chatters.
fn afterlife() -> [Canvas; 4] {
    [(0, 0, 0), (-1, 1, 0), (-1, 0, 1), (0, 1, 0)].map(|(bob, gape, gaze)| {
        let mut skull = skull(gape);
        skull.paste(&from_ascii_at(SOCKETS, violet, (11, 17)), 0, 0);
        for x in [14, 24] {
            skull.stamp(x + gaze, 18, "87 76 54", cyan);
        }
        skull.fill(&rect(11, 23, 3, 1).mirror(20), BLUSH);
        compose(&skull, (0, bob), 0)
    })
}

/// Four frames of laughing and swaying among coloured sparks.
fn joy() -> [Canvas; 4] {
    let sparks = [
        ((4, 5), gold(5)),
        ((35, 4), cyan(5)),
        ((3, 27), violet(5)),
        ((36, 23), leaf(5)),
    ];
    let dance = [(-1, -1), (0, 0), (1, -1), (0, 0)];
    std::array::from_fn(|step| {
        let mut frame = compose(&face(BROWS_RAISED, EYES_HAPPY, LAUGH), dance[step], 0);
        for (order, (at, colour)) in sparks.into_iter().enumerate() {
            twinkle(&mut frame, at, (step + order) as f32 / 4.0, colour);
        }
        frame
    })
}

/// Returns every frame, in the order that `sprites.toml` numbers them.
pub fn frames() -> Vec<Canvas> {
    let moods = [pleased(), dizzy(), weary(), glasses(), afterlife(), joy()];
    calm()
        .into_iter()
        .chain(moods.into_iter().flatten())
        .collect()
}
