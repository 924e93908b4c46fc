//! The Platformer's coin sprite.

use super::shared::{flipped, glint};
use crate::draw::canvas::Canvas;
use crate::draw::palette::gold;
use crate::draw::shape::{disc, polar_point, ring};
use crate::draw::sprite::{from_ascii, outlined_frame};

const SIDE: i32 = 20;

/// The coin seen from the front, stamped with a starfish.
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

/// Returns six frames of half a spin, two of a highlight crossing the face, and five of being
/// collected.
pub fn frames() -> Vec<Canvas> {
    let towards = [FACE, TURNED, NARROW, EDGE].map(|rows| from_ascii(rows, gold));
    let away = [NARROW, TURNED].map(|rows| flipped(&from_ascii(rows, gold), 7));
    let turn = towards.iter().chain(&away);
    let mut frames: Vec<_> = turn
        .map(|coin| outlined_frame(coin, SIDE, (3, 3)))
        .collect();
    frames.extend([gleaming(9), gleaming(16)]);
    frames.extend((0..5).map(collected));
    frames
}

/// Returns the face with a highlight on the diagonal where x + y is `along`.
fn gleaming(along: i32) -> Canvas {
    let mut coin = from_ascii(FACE, gold);
    let highlight = coin.mask().filter(|x, y| (x + y - along).abs() < 2);
    for (x, y) in highlight.points() {
        if let Some(colour) = coin.get(x, y) {
            coin.set(x, y, colour.step(2));
        }
    }
    outlined_frame(&coin, SIDE, (3, 3))
}

fn collected(stage: i32) -> Canvas {
    let mut frame = Canvas::sprite(SIDE, SIDE);
    match stage {
        0 => {
            frame.fill(&disc(10, 10, 8), gold(5));
            frame.fill(&disc(10, 10, 7), gold(6));
        }
        1 => frame.fill(&ring(10, 10, 9, 7), gold(5)),
        _ => {
            for corner in 0..4 {
                let at = polar_point(10, 10, 5 + stage, corner as f32 / 4.0 + 0.125);
                glint(&mut frame, at, 4 - stage);
            }
        }
    }
    if (1..4).contains(&stage) {
        glint(&mut frame, (10, 10), [0, 8, 4, 2][stage as usize]);
    }
    frame
}
