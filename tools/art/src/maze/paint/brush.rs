//! The painter's hand and brush, as the player sees them, and the wet paint on the bristles.

use super::render::render;
use super::solids::{Group, ball, drum, length, zigzag};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, ash, blue, gold, red, rose, sand};
use crate::first_person::castle::model::{Part, Vector, offset};
use crate::math::sin_turns;

const WIDTH: i32 = 110;
const HEIGHT: i32 = 120;
/// The heights above the grip at which the bristles start and end.
const BRISTLES: (f32, f32) = (42.0, 76.0);

struct Pose {
    /// Where the hand grips the handle.
    grip: Vector,
    /// The brush's tilt to the left, and towards the viewer.
    roll: f32,
    pitch: f32,
    /// How far the tip of the bristles trails to the right, in pixels.
    bend: f32,
}

/// At rest, drawn back, flicking and following through.
const POSES: [Pose; 4] = [
    Pose {
        grip: [10.0, 33.0, 0.0],
        roll: 0.38,
        pitch: -0.1,
        bend: -3.0,
    },
    Pose {
        grip: [19.0, 38.0, 0.0],
        roll: -0.2,
        pitch: 0.15,
        bend: -8.0,
    },
    Pose {
        grip: [4.0, 48.0, 10.0],
        roll: 0.75,
        pitch: -0.5,
        bend: 11.0,
    },
    Pose {
        grip: [8.0, 28.0, 10.0],
        roll: 1.05,
        pitch: -0.65,
        bend: -7.0,
    },
];

/// Returns the frames of the hand with a clean brush.
pub fn hand_frames() -> [Canvas; 4] {
    POSES.map(|pose| {
        let held = hand().join(handle()).with([bristles(pose.bend)]);
        render(
            &placed(held, &pose).with(sleeve(&pose)).0,
            WIDTH,
            HEIGHT,
            0.0,
        )
    })
}

/// Returns the frames of the paint alone, in light greys.
pub fn paint_frames() -> [Canvas; 4] {
    POSES.map(|pose| {
        let mut frame = render(&placed(paint(pose.bend), &pose).0, WIDTH, HEIGHT, 0.0);
        // A black outline would stay black when tinted, and cut the paint off from the bristles.
        frame.fill(&frame.mask().border(1), ash(3));
        frame
    })
}

fn placed(group: Group, pose: &Pose) -> Group {
    group.pitched(pose.pitch).rolled(pose.roll).moved(pose.grip)
}

/// A fist round the y axis: four fingers curl round its left, and the thumb lies along it.
fn hand() -> Group {
    const SKIN: Colour = rose(5);
    let finger = |i: i32| {
        let (y, size) = (9.0 - 7.0 * i as f32, 4.3 - 0.25 * i as f32);
        let (knuckle, joint) = ([6.0, y + 1.0, -7.0], [-7.0 + 0.5 * i as f32, y + 1.0, -2.0]);
        [
            Part::rod((knuckle, size), (joint, size), SKIN),
            Part::rod((joint, size), ([-1.0, y - 0.5, 7.0], size - 0.5), SKIN),
        ]
    };
    let thumb = Part::rod(([8.5, 8.0, 7.0], 5.0), ([2.0, 17.0, 6.0], 3.9), SKIN);
    let thumb = thumb.painted(|[x, y, z]| {
        let is_nail = z > 7.0 && length(x - 2.2, y - 17.0) < 2.6;
        if is_nail { rose(7) } else { SKIN }
    });
    Group((0..4).flat_map(finger).collect()).with([
        Part::ellipsoid([10.0, -3.0, -1.0], [10.0, 14.5, 8.0], SKIN),
        Part::rod(([13.0, -6.0, 4.0], 7.5), ([8.5, 8.0, 7.0], 5.0), SKIN),
        thumb,
    ])
}

/// The wrist and the forearm, which runs off the bottom of the frame.
fn sleeve(pose: &Pose) -> [Part; 3] {
    let (sin, cos) = libm::sincosf(pose.roll);
    let wrist = offset(
        pose.grip,
        [12.0 * cos + 8.0 * sin, 12.0 * sin - 8.0 * cos, 0.0],
        1.0,
    );
    let arm = offset([38.0, -24.0, 26.0], wrist, -1.0);
    let (dx, dy) = (
        arm[0] / length(arm[0], arm[1]),
        arm[1] / length(arm[0], arm[1]),
    );
    let along = move |[x, y, _]: Vector| (x - wrist[0]) * dx + (y - wrist[1]) * dy;
    let tube = |first, last, start: f32, end: f32, colour| {
        let rod = Part::rod((wrist, first), (offset(wrist, arm, 1.0), last), colour);
        Part::new(colour, move |point| {
            let fold = 0.2 * sin_turns((along(point) + 0.3 * point[0]) / 15.0);
            ((rod.distance)(point) + fold)
                .max(start - along(point))
                .max(along(point) - end)
        })
    };
    [
        Part::rod((wrist, 8.0), (offset(wrist, arm, 0.4), 8.5), rose(5)),
        tube(12.5, 15.0, 9.0, 16.0, blue(4)),
        tube(10.0, 18.5, 15.0, 99.0, blue(3)),
    ]
}

/// A red lacquered handle with a crimped brass ferrule.
fn handle() -> Group {
    let ferrule = drum((29.0, 5.4), (BRISTLES.0, 7.4), gold(4));
    Group(vec![
        Part::rod(([0.0, -17.0, 0.0], 2.6), ([0.0, 26.0, 0.0], 5.0), red(2)),
        ferrule.painted(|[_, y, _]| match y {
            31.5..32.7 | 34.5..35.7 => gold(2),
            _ => gold(3),
        }),
    ])
}

/// Returns the distance to a pointed tuft that bends by `bend`.
fn tuft([x, y, z]: Vector, bend: f32) -> f32 {
    let (root, tip) = BRISTLES;
    let up = ((y - root) / (tip - root)).clamp(0.0, 1.0);
    let radius = (1.0 - up) * (7.0 + 25.0 * up);
    (0.7 * (length(x - bend * up * up, z) - radius))
        .max(root - y)
        .max(y - tip)
}

fn bristles(bend: f32) -> Part {
    Part::new(sand(4), move |point| tuft(point, bend)).painted(move |[x, y, z]| {
        let up = (y - BRISTLES.0) / (BRISTLES.1 - BRISTLES.0);
        let hair = zigzag(2.4 * libm::atan2f(x - bend * up * up, z));
        sand(if hair < 0.35 { 3 } else { 5 })
    })
}

/// A coat over the upper bristles that runs down in drips, and a bead at the tip.
fn paint(bend: f32) -> Group {
    let coat = Part::new(ash(7), move |point| {
        let run = zigzag(point[0] / 7.0 + 0.2);
        let edge = BRISTLES.0 + 6.0 + 5.0 * run * (2.0 - run) + 0.2 * point[0];
        (tuft(point, bend) - 0.7).max(0.5 * (edge - point[1]))
    });
    let coat = coat.painted(move |[x, y, z]| {
        let up = (y - BRISTLES.0) / (BRISTLES.1 - BRISTLES.0);
        let across = x - bend * up * up + 9.0 * (1.0 - up);
        let is_glint = z > 0.0 && length(across / 1.6, (up - 0.55) / 0.17) < 1.0;
        ash(if is_glint { 9 } else { 7 })
    });
    Group(vec![coat, ball([bend, BRISTLES.1 - 1.5, 0.0], 2.0, ash(7))])
}
