//! The Platformer's ghost enemy, shaped like a jellyfish: a bell with a face, a frill and
//! tentacles.

mod faces;

use super::shared::glint;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, glow};
use crate::draw::random::noise;
use crate::draw::shape::{Point, polar_point, rect};
use crate::draw::sprite::{from_ascii, from_ascii_at, remap};
use crate::math::sin_turns;
use faces::{ASLEEP, CURIOUS, GLARING, HOWLING, PAINED, SLY};

const SIDE: i32 = 40;

const BELL: &str = "
    .......555555.......
    .....5566666555.....
    ...55666666666555...
    ..5566666666666555..
    ..5666666666666655..
    .556666666666666554.
    .566666666666666654.
    .566666666666666654.
    55666666666666666554
    55666666666666666554
    55566666666666665554
    55556666666666655544
    45555566666665555544
    44555555555555555444";

const FRILL: &str = "
    .44444444444444444433.
    5666456654566545554554
    5665.5655.5655.554.544
    .55...55...55...4...4.";

struct Pose {
    face: &'static str,
    /// The offset of the bell from its rest position, and how many pixels its top leans forward.
    shift: Point,
    lean: i32,
    /// How many pixels wider the bell is. It gets half as many lower.
    squash: i32,
    /// The offset from root to tip of the longest tentacle, and the phase of its ripple in turns.
    trail: Point,
    ripple: f32,
}

const fn pose(
    face: &'static str,
    shift: Point,
    lean: i32,
    squash: i32,
    trail: Point,
    ripple: f32,
) -> Pose {
    Pose {
        face,
        shift,
        lean,
        squash,
        trail,
        ripple,
    }
}

/// The poses in sheet order: asleep (4), drifting (6), winding up (3), lunging (2), dodging (2) and
/// hurt (2).
const POSES: [Pose; 19] = [
    pose(ASLEEP, (0, 1), 0, 0, (0, 10), 0.0),
    pose(ASLEEP, (0, 1), 0, 2, (0, 10), 0.25),
    pose(ASLEEP, (0, 2), 0, 2, (0, 9), 0.5),
    pose(ASLEEP, (0, 2), 0, 0, (0, 9), 0.75),
    pose(CURIOUS, (0, 0), 1, 0, (-3, 12), 0.0),
    pose(CURIOUS, (0, 1), 1, 2, (-3, 11), 0.17),
    pose(CURIOUS, (0, 1), 1, 2, (-2, 10), 0.33),
    pose(CURIOUS, (0, 0), 1, 0, (-3, 11), 0.5),
    pose(CURIOUS, (0, -1), 1, -2, (-4, 13), 0.67),
    pose(CURIOUS, (0, -1), 1, 0, (-4, 13), 0.83),
    pose(GLARING, (-1, 0), -1, 0, (1, 11), 0.0),
    pose(GLARING, (-2, -1), -3, -2, (5, 11), 0.2),
    pose(GLARING, (-3, -1), -5, 4, (8, 9), 0.4),
    pose(HOWLING, (2, 1), 6, 2, (-11, 7), 0.0),
    pose(HOWLING, (2, 1), 7, 0, (-12, 6), 0.5),
    pose(SLY, (-1, -1), -3, -4, (4, 12), 0.1),
    pose(SLY, (-2, -2), -5, -2, (7, 12), 0.5),
    pose(PAINED, (-2, 1), -3, 6, (4, 8), 0.3),
    pose(PAINED, (-1, 0), -1, -2, (2, 12), 0.7),
];

/// Returns a frame for each of [`POSES`], then six in which the ghost dissolves.
pub fn frames() -> Vec<Canvas> {
    let poses = POSES.iter().map(draw_pose);
    poses.chain((0..6).map(vanishing)).collect()
}

fn draw_pose(pose: &Pose) -> Canvas {
    let (middle, hem) = (SIDE / 2 + pose.shift.0, 20 + pose.shift.1);
    let mut frame = Canvas::sprite(SIDE, SIDE);
    tentacles(&mut frame, (middle, hem + 2), pose);

    let mut bell = squashed(BELL, pose.squash, pose.squash / 2);
    let [_, _, width, height] = bell.mask().bounds();
    let slide = |y: i32| pose.lean * (height - y) / height;
    bell = remap(&bell, |x, y| {
        (middle - width / 2 + x + slide(y), hem - height + y)
    });
    frame.paste(&bell, 0, 0);
    let frill = squashed(FRILL, pose.squash, 0);
    frame.paste(&frill, middle - width / 2 - 1, hem);
    let face = (middle - 5 + pose.lean / 2, hem - 9);
    frame.paste(&from_ascii_at(pose.face, blue, face), 0, 0);
    frame.outlined()
}

/// Returns the ASCII art scaled to be `wider` pixels wider and `lower` pixels shorter.
fn squashed(rows: &str, wider: i32, lower: i32) -> Canvas {
    let source = from_ascii(rows, blue);
    let [_, _, width, height] = source.mask().bounds();
    let from = |at: i32, old: i32, new: i32| (2 * at + 1) * old / (2 * new);
    let mut squashed = Canvas::sprite(width + wider, height - lower);
    for (x, y) in rect(0, 0, width + wider, height - lower).points() {
        let at = (
            from(x, width, width + wider),
            from(y, height, height - lower),
        );
        if let Some(colour) = source.get(at.0, at.1) {
            squashed.set(x, y, colour);
        }
    }
    squashed
}

fn tentacles(frame: &mut Canvas, (middle, top): Point, pose: &Pose) {
    const STEPS: i32 = 24;
    // For each tentacle: its x offset, its length relative to the longest, and its width at the
    // root.
    for (root, length, width) in [
        (-8, 0.75, 2.4),
        (6, 0.7, 2.4),
        (-4, 1.0, 3.4),
        (1, 0.92, 3.4),
    ] {
        for step in 0..=STEPS {
            let along = step as f32 / STEPS as f32;
            let sway = 1.8 * along * sin_turns(0.9 * along - pose.ripple + root as f32 / 40.0);
            let x = middle + root + (pose.trail.0 as f32 * length * along + sway).round() as i32;
            let y = top + (pose.trail.1 as f32 * length * along).round() as i32;
            let width = (width * (1.0 - 0.7 * along)).round().max(1.0) as i32;
            let colour = if along > 0.6 { glow(4) } else { blue(5) };
            frame.fill(&rect(x, y, width, 1), colour.step(-1));
            frame.fill(&rect(x, y, (width - 1).max(1), 1), colour);
        }
    }
}

fn vanishing(stage: i32) -> Canvas {
    let whole = draw_pose(&pose(
        PAINED,
        (0, stage / 2),
        0,
        2 - 2 * stage,
        (0, 11),
        stage as f32 / 4.0,
    ));
    let left = |x, y| 14.0 * noise(3, x, y, 3, 4) + (SIDE - y - 13 * stage / 2) as f32;
    let mut frame = Canvas::sprite(SIDE, SIDE);
    for (x, y) in whole.mask().points() {
        match whole.get(x, y) {
            Some(colour) if left(x, y) > 12.0 => frame.set(x, y, colour),
            Some(_) if left(x, y) > 9.0 => frame.set(x, y, glow(4)),
            _ => {}
        }
    }
    for mote in 0..7 {
        let at = polar_point(20, 19, 8 + 3 * stage / 2 + mote % 2 * 2, mote as f32 / 7.0);
        match stage + mote % 2 {
            0 | 1 => {}
            2..=4 => glint(&mut frame, at, 1),
            _ => frame.set(at.0, at.1, blue(6)),
        }
    }
    frame
}
