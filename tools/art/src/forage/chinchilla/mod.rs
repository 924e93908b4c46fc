//! Composes the frames of the chinchilla, Forage's hero, from its body parts and a list of poses.

mod face;
mod fur;
mod limbs;
mod movement;
mod pose;
mod reactions;
mod tails;

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, steel, violet};
use crate::draw::shape::{Point, dots, polyline};
use crate::draw::sprite::{self, from_ascii, paste_outlined, paste_shadowed, sheared};
use pose::Pose;

const WIDTH: i32 = 64;
const HEIGHT: i32 = 48;
const PINK: Colour = violet(5);

/// Returns every frame, in the order that `sprites.toml` numbers them.
pub fn frames() -> Vec<Canvas> {
    let moves = [
        &movement::IDLE[..],
        &movement::RUN,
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
    sprite::from_ascii_at(rows, steel, at)
}

fn frame(pose: &Pose) -> Canvas {
    let ((foot, (ankle_x, ankle_y)), (x, y)) = pose.foot;
    let foot = placed(foot, (x - ankle_x, y - ankle_y));
    let paw = placed(pose.paw.0, pose.paw.1);

    let mut frame = blank();
    frame.paste(&pose.tail.draw(), 0, 0);
    frame.paste(&far_limb(&foot), pose.stride, -1);
    frame.paste(&far_limb(&paw), 4, -1);
    paste_outlined(&mut frame, &fur::body(&pose.spine, pose.thigh), steel(1));
    paste_limb(&mut frame, &foot);
    paste_limb(&mut frame, &paw);
    let head = head(pose);
    // Only the jaw is outlined, because a chinchilla has no visible neck.
    let jaw = head.mask().dilate(1).filter(|_, y| y > pose.head.1 + 11);
    frame.fill(&jaw.intersection(&frame.mask()), steel(3));
    frame.paste(&head, 0, 0);
    for &at in pose.stars {
        frame.paste(&placed(face::STAR, at), 0, 0);
    }
    let mut frame = frame.outlined();
    whiskers(&mut frame, pose);
    frame
}

/// Pastes a limb onto the body, outlined except at the end where it joins.
fn paste_limb(frame: &mut Canvas, limb: &Canvas) {
    let pale = |x, y| {
        limb.get(x, y)
            .is_some_and(|colour| colour.at_most(6) != colour || colour == PINK)
    };
    let line = limb
        .mask()
        .filter(pale)
        .dilate(1)
        .intersection(&frame.mask());
    frame.fill(&line, steel(2));
    frame.paste(limb, 0, 0);
}

/// Returns a darker copy of a limb, for the far side of the body.
fn far_limb(limb: &Canvas) -> Canvas {
    let mut twin = limb.clone();
    let fur = limb.mask().filter(|x, y| limb.get(x, y) != Some(PINK));
    twin.shade(&fur, -1);
    twin
}

fn head(pose: &Pose) -> Canvas {
    let (x, y) = pose.head;
    let ear = |rows, left, top, (lean, droop): Point| {
        sheared(&from_ascii(rows, steel), (x + left, y + top + droop), lean)
    };
    let mut head = ear(face::FAR_EAR, 14, -10, pose.far_ear);
    paste_shadowed(&mut head, &placed(face::HEAD, (x, y)), 2);
    let near_ear = ear(face::NEAR_EAR, -3, -10, pose.near_ear);
    head.shade(&near_ear.mask().dilate(1).filter(|_, row| row < y + 4), -3);
    head.paste(&near_ear, 0, 0);
    head.paste(&from_ascii(pose.eyes, steel), x + 9, y + 5);
    head.fill(&dots(&[7, 13, 8, 13, 9, 13]).translate(x, y), PINK);
    if let Some((dx, dy)) = pose.cheek {
        head.paste(&from_ascii(face::CHEEK, steel), x + dx, y + dy);
    }
    head.paste(&from_ascii(pose.mouth, steel), x + 16, y + 12);
    head
}

/// Draws the whiskers. They are added after the outline, so that they stay one pixel thin.
fn whiskers(frame: &mut Canvas, pose: &Pose) {
    let (x, y) = pose.head;
    let sag = pose.whisker_sag;
    for (root, tip) in [(12, 9), (14, 14), (16, 19)] {
        let hair = polyline(&[26, root, 31, tip + sag]).translate(x, y);
        frame.fill_behind(&hair.filter(|x, _| x < WIDTH - 1), steel(7));
    }
    if pose.cheek.is_none() {
        let hairs = polyline(&[14, 15, 11, 15, 7, 16]).union(&polyline(&[14, 17, 12, 17, 8, 19]));
        frame.fill(&hairs.translate(x, y), steel(6));
    }
}
