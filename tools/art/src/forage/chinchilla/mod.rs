//! The chinchilla, put together from its parts in each pose.

mod face;
mod fur;
mod gaits;
mod limbs;
mod pose;
mod reactions;
mod tails;

use crate::canvas::Canvas;
use crate::grid::{self, inlay, leaning, overlay, part};
use crate::palette::{Ink, steel, violet};
use crate::shape::{Point, dots, path};
use pose::Pose;

const WIDTH: i32 = 64;
const HEIGHT: i32 = 48;
const PINK: Ink = violet(5);

pub fn frames() -> Vec<Canvas> {
    let moves = [
        &gaits::IDLE[..],
        &gaits::RUN,
        &reactions::NIBBLE,
        &reactions::HURT,
        &reactions::HOP,
        &reactions::FAINT,
    ];
    moves.into_iter().flatten().map(frame).collect()
}

fn blank() -> Canvas {
    Canvas::sprite(WIDTH, HEIGHT)
}

fn placed(rows: &str, at: Point) -> Canvas {
    grid::placed(rows, steel, at)
}

fn frame(pose: &Pose) -> Canvas {
    let ((foot, (ankle_x, ankle_y)), (x, y)) = pose.foot;
    let foot = placed(foot, (x - ankle_x, y - ankle_y));
    let paw = placed(pose.paw.0, pose.paw.1);

    let mut frame = blank();
    frame.paste(&pose.tail.draw(), 0, 0);
    frame.paste(&far(&foot), pose.stride, -1);
    frame.paste(&far(&paw), 4, -1);
    inlay(&mut frame, &fur::body(&pose.spine, pose.thigh), steel(1));
    limb(&mut frame, &foot);
    limb(&mut frame, &paw);
    let head = head(pose);
    // Only the jaw is drawn in: a chinchilla's nape runs into its back without a neck.
    let jaw = head.painted().grow(1).keep(|_, y| y > pose.head.1 + 11);
    frame.fill(&jaw.within(&frame.painted()), steel(3));
    frame.paste(&head, 0, 0);
    for &at in pose.stars {
        frame.paste(&placed(face::STAR, at), 0, 0);
    }
    let mut frame = frame.outlined();
    whiskers(&mut frame, pose);
    frame
}

/// Lays a limb on the body, with a line round all of it but the end where it joins.
fn limb(frame: &mut Canvas, limb: &Canvas) {
    let pale = |x, y| {
        limb.get(x, y)
            .is_some_and(|ink| ink.at_most(6) != ink || ink == PINK)
    };
    let line = limb.painted().keep(pale).grow(1).within(&frame.painted());
    frame.fill(&line, steel(2));
    frame.paste(limb, 0, 0);
}

/// The twin of a limb, in the shade on the other side of the body.
fn far(limb: &Canvas) -> Canvas {
    let mut twin = limb.clone();
    let fur = limb.painted().keep(|x, y| limb.get(x, y) != Some(PINK));
    twin.shade(&fur, -1);
    twin
}

fn head(pose: &Pose) -> Canvas {
    let (x, y) = pose.head;
    let ear = |rows, left, top, (lean, droop): Point| {
        leaning(&part(rows, steel), (x + left, y + top + droop), lean)
    };
    let mut head = ear(face::FAR_EAR, 14, -10, pose.far_ear);
    overlay(&mut head, &placed(face::HEAD, (x, y)), 2);
    let near_ear = ear(face::NEAR_EAR, -3, -10, pose.near_ear);
    head.shade(&near_ear.painted().grow(1).keep(|_, row| row < y + 4), -3);
    head.paste(&near_ear, 0, 0);
    head.paste(&part(pose.eyes, steel), x + 9, y + 5);
    head.fill(&dots(&[7, 13, 8, 13, 9, 13]).shift(x, y), PINK);
    if let Some((dx, dy)) = pose.cheek {
        head.paste(&part(face::CHEEK, steel), x + dx, y + dy);
    }
    head.paste(&part(pose.mouth, steel), x + 16, y + 12);
    head
}

/// Whiskers are finer than the outline, so they go on after it: pale in the air, grey on the cheek.
fn whiskers(frame: &mut Canvas, pose: &Pose) {
    let (x, y) = pose.head;
    let sag = pose.whisker_sag;
    for (root, tip) in [(12, 9), (14, 14), (16, 19)] {
        let hair = path(&[26, root, 31, tip + sag]).shift(x, y);
        frame.behind(&hair.keep(|x, _| x < WIDTH - 1), steel(7));
    }
    if pose.cheek.is_none() {
        let hairs = path(&[14, 15, 11, 15, 7, 16]).plus(&path(&[14, 17, 12, 17, 8, 19]));
        frame.fill(&hairs.shift(x, y), steel(6));
    }
}
