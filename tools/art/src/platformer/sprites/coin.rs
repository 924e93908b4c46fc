//! The doubloon, spinning and being taken.

use super::parts::{flipped, glint};
use crate::canvas::Canvas;
use crate::grid::{framed, part};
use crate::palette::gold;
use crate::shape::{around, disc, ring};

const SIDE: i32 = 20;

/// It is struck with a starfish.
const FACE: &str = "
    ....566555....
    ..5665555554..
    .566333333454.
    .663446544453.
    56344465344453
    65366665555453
    65346655553353
    55344655533453
    55346553553453
    55345334453452
    .454434444353.
    .445444444532.
    ..3345555332..
    ....333222....";

const TURNED: &str = "
    ....566553....
    ...56555532...
    ..5663334532..
    ..6634654432..
    ..6344653432..
    ..6366655532..
    ..5346555332..
    ..5346553432..
    ..5365355332..
    ..5353445332..
    ..4443444532..
    ..4454445322..
    ...34555322...
    ....333222....";

const NARROW: &str = "
    .....6653.....
    ....665532....
    ....634543....
    ....635432....
    ....636543....
    ....535432....
    ....535443....
    ....535432....
    ....535443....
    ....534432....
    ....445443....
    ....443532....
    ....345322....
    .....3322.....";

const EDGE: &str = "
    ......65......
    .....5664.....
    .....4553.....
    .....5664.....
    .....4553.....
    .....5654.....
    .....4443.....
    .....5554.....
    .....3442.....
    .....4553.....
    .....3332.....
    .....4443.....
    .....3332.....
    ......32......";

/// Eight frames of half a turn, then five of being taken.
pub fn frames() -> Vec<Canvas> {
    let towards = [FACE, TURNED, NARROW, EDGE].map(|rows| part(rows, gold));
    let away = [NARROW, TURNED].map(|rows| flipped(&part(rows, gold), 7));
    let turn = towards.iter().chain(&away);
    let mut frames: Vec<_> = turn.map(|coin| framed(coin, SIDE, (3, 3))).collect();
    frames.extend([gleaming(9), gleaming(16)]);
    frames.extend((0..5).map(taken));
    frames
}

/// The face, with a band of light across it, `along` its diagonal.
fn gleaming(along: i32) -> Canvas {
    let mut coin = part(FACE, gold);
    for (x, y) in coin
        .painted()
        .keep(|x, y| (x + y - along).abs() < 2)
        .points()
    {
        if let Some(ink) = coin.get(x, y) {
            coin.dot(x, y, ink.step(2));
        }
    }
    framed(&coin, SIDE, (3, 3))
}

fn taken(stage: i32) -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    match stage {
        0 => {
            frame.fill(&disc(10, 10, 8), gold(5));
            frame.fill(&disc(10, 10, 7), gold(6));
        }
        1 => frame.fill(&ring(10, 10, 9, 7), gold(5)),
        _ => {
            for corner in 0..4 {
                let at = around(10, 10, 5 + stage, corner as f32 / 4.0 + 0.125);
                glint(&mut frame, at, 4 - stage);
            }
        }
    }
    if (1..4).contains(&stage) {
        glint(&mut frame, (10, 10), [0, 8, 4, 2][stage as usize]);
    }
    frame
}
