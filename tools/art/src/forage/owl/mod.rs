//! The horned owl: flying, hovering and diving.

mod parts;
mod plumage;
mod wings;

use super::sweep::Sweep;
use crate::canvas::Canvas;
use crate::grid::{self, moved, overlay, part};
use crate::palette::sand;
use crate::shape::Point;
use plumage::Fan;
use wings::{BEAT, HOVER, SWEPT, TRAILING_TAIL};

const SIDE: i32 = 64;

pub fn frames() -> Vec<Canvas> {
    let flying = BEAT
        .iter()
        .map(|(wing, sink)| upright(wing, *sink, parts::FOOT_CURLED, [26, 34]));
    let hovering = HOVER
        .iter()
        .map(|(wing, sink)| upright(wing, *sink, parts::FOOT_SPREAD, [23, 35]));
    flying
        .chain(hovering)
        .chain(SWEPT.iter().map(diving))
        .collect()
}

fn blank() -> Canvas {
    Canvas::sprite(SIDE, SIDE)
}

fn placed(rows: &str, at: Point) -> Canvas {
    grid::placed(rows, sand, at)
}

fn head((x, y): Point, turn: i32) -> Canvas {
    let mut head = placed(parts::HEAD, (x, y));
    head.paste(&part(parts::FACE, sand), x + 2 + turn, y + 5);
    head
}

fn upright(wing: &Fan, sink: i32, foot: &str, feet: [i32; 2]) -> Canvas {
    let mut owl = blank();
    let wing = wing.draw();
    let mut shaded_wing = moved(&wing, |x, y| (SIDE - 1 - x, y));
    shaded_wing.shade(&shaded_wing.painted(), -1);
    overlay(&mut owl, &wing, 2);
    overlay(&mut owl, &shaded_wing, 2);
    overlay(&mut owl, &placed(parts::TAIL, (23, 42 + sink)), 4);
    overlay(&mut owl, &placed(parts::BREAST, (22, 29 + sink)), 3);
    for left in feet {
        overlay(&mut owl, &placed(foot, (left, 42 + sink)), 4);
    }
    overlay(&mut owl, &head((20, 14 + sink), 1), 2);
    owl.outlined()
}

fn diving([far, near]: &[Fan; 2]) -> Canvas {
    let mut owl = far.draw();
    owl.shade(&owl.painted(), -2);
    owl.paste(&placed(parts::FOOT_STRIKING, (44, 39)), 0, 0);
    owl.paste(&TRAILING_TAIL.draw(), 0, 0);
    let form = Sweep::along(&[[19, 37, 3], [29, 38, 12], [40, 34, 9]]);
    let mut body = blank();
    body.paint(&form.shape(), |x, y| {
        sand(5 + (form.light(x, y) * 3.0).floor() as i32)
    });
    let bars = form
        .shape()
        .shrink(1)
        .keep(|x, y| y % 3 == 0 && (x + y) % 6 < 2);
    body.shade(&bars, -3);
    overlay(&mut owl, &body, 2);
    overlay(&mut owl, &placed(parts::FOOT_STRIKING, (35, 44)), 2);
    let near = near.draw();
    owl.shade(&near.painted().grow(1), -3);
    owl.paste(&near, 0, 0);
    overlay(&mut owl, &head((35, 20), 2), 3);
    owl.outlined()
}
