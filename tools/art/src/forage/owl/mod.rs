//! Composes the frames of the owl, Forage's enemy, from its body parts and wing poses.

mod feathers;
mod parts;
mod wings;

use super::sweep::Sweep;
use crate::draw::canvas::Canvas;
use crate::draw::palette::sand;
use crate::draw::shape::Point;
use crate::draw::sprite::{self, from_ascii, paste_shadowed, remap};
use feathers::Fan;
use wings::{BEAT, HOVER, SWEPT, TRAILING_TAIL};

const SIDE: i32 = 64;

/// Returns six frames of flying, two of hovering and two of diving.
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
    sprite::from_ascii_at(rows, sand, at)
}

fn head((x, y): Point, turn: i32) -> Canvas {
    let mut head = placed(parts::HEAD, (x, y));
    head.paste(&from_ascii(parts::FACE, sand), x + 2 + turn, y + 5);
    head
}

fn upright(wing: &Fan, sink: i32, foot: &str, feet: [i32; 2]) -> Canvas {
    let mut owl = blank();
    let wing = wing.draw();
    let mut shaded_wing = remap(&wing, |x, y| (SIDE - 1 - x, y));
    shaded_wing.shade(&shaded_wing.mask(), -1);
    paste_shadowed(&mut owl, &wing, 2);
    paste_shadowed(&mut owl, &shaded_wing, 2);
    paste_shadowed(&mut owl, &placed(parts::TAIL, (23, 42 + sink)), 4);
    paste_shadowed(&mut owl, &placed(parts::BREAST, (22, 29 + sink)), 3);
    for left in feet {
        paste_shadowed(&mut owl, &placed(foot, (left, 42 + sink)), 4);
    }
    paste_shadowed(&mut owl, &head((20, 14 + sink), 1), 2);
    owl.outlined()
}

fn diving([far, near]: &[Fan; 2]) -> Canvas {
    let mut owl = far.draw();
    owl.shade(&owl.mask(), -2);
    owl.paste(&placed(parts::FOOT_STRIKING, (44, 39)), 0, 0);
    owl.paste(&TRAILING_TAIL.draw(), 0, 0);
    let form = Sweep::along(&[[19, 37, 3], [29, 38, 12], [40, 34, 9]]);
    let mut body = blank();
    body.paint(&form.shape(), |x, y| {
        sand(5 + (form.light(x, y) * 3.0).floor() as i32)
    });
    let bars = form
        .shape()
        .erode(1)
        .filter(|x, y| y % 3 == 0 && (x + y) % 6 < 2);
    body.shade(&bars, -3);
    paste_shadowed(&mut owl, &body, 2);
    paste_shadowed(&mut owl, &placed(parts::FOOT_STRIKING, (35, 44)), 2);
    let near = near.draw();
    owl.shade(&near.mask().dilate(1), -3);
    owl.paste(&near, 0, 0);
    paste_shadowed(&mut owl, &head((35, 20), 2), 3);
    owl.outlined()
}
