//! The Grey King: a giant in dust sheets, whose sceptre is a candle snuffer.

use super::{Action, circling_drops, splashed};
use crate::draw::palette::{ash, fire};
use crate::first_person::castle::model::{Part, Vector, offset};
use crate::math::sin_turns;
use crate::maze::paint::solids::{Group, ball, drum, length, zigzag};
use std::f32::consts::TAU;

const SPLASHES: &[(Vector, f32)] = &[
    ([-13.0, 28.0, 14.0], 9.0),
    ([12.0, 44.0, 10.0], 8.0),
    ([13.0, 13.0, 18.0], 9.0),
    ([-5.0, 45.0, -14.0], 10.0),
    ([-24.0, 12.0, -4.0], 9.0),
    ([15.0, 20.0, -16.0], 9.0),
];

struct Pose {
    /// Where the head is. The robe and the shoulders follow it.
    head: Vector,
    /// The hand that holds the sceptre, and the other.
    hands: [Vector; 2],
    /// From the hand to the tip of the sceptre.
    sceptre: Vector,
    /// From that tip to where the cone hangs.
    hook: Vector,
    /// How far the robe's folds have moved, in turns.
    ripple: f32,
}

fn pose(action: Action) -> Pose {
    match action {
        Action::Move(step) => {
            let phase = step as f32 / 4.0;
            let (sway, swing) = (sin_turns(phase), sin_turns(phase + 0.25));
            Pose {
                head: [1.5 * sway, 64.0 + 1.5 * sway.abs(), 5.0],
                hands: [
                    [-27.0, 38.0 + 2.0 * sway, 12.0 + 3.0 * swing],
                    [26.0, 30.0, 8.0 - 6.0 * swing],
                ],
                sceptre: [0.0, 36.0, 3.0 * swing],
                hook: [-9.0, 0.0, 0.0],
                ripple: phase,
            }
        }
        Action::WindUp => Pose {
            head: [0.0, 65.0, 2.0],
            hands: [[-24.0, 57.0, 10.0], [33.0, 52.0, 8.0]],
            sceptre: [0.0, 30.0, -8.0],
            hook: [-9.0, 0.0, 0.0],
            ripple: 0.2,
        },
        Action::Poised => Pose {
            head: [0.0, 60.0, 1.0],
            hands: [[-21.0, 78.0, 6.0], [31.0, 72.0, 6.0]],
            sceptre: [-5.0, 13.0, -2.0],
            hook: [-9.0, 0.0, 0.0],
            ripple: 0.6,
        },
        Action::Attack => Pose {
            head: [0.0, 52.0, 14.0],
            hands: [[-20.0, 31.0, 20.0], [33.0, 44.0, -4.0]],
            sceptre: [16.0, -9.0, 13.0],
            hook: [0.0, -3.0, 0.0],
            ripple: 0.9,
        },
        Action::Stunned => Pose {
            head: [-3.0, 61.0, -3.0],
            hands: [[-27.0, 28.0, 6.0], [-1.0, 62.0, 10.0]],
            sceptre: [-7.0, 28.0, 6.0],
            hook: [-4.0, -2.0, 0.0],
            ripple: 0.4,
        },
    }
}

/// Returns the king in the pose of `action`.
pub fn model(action: Action) -> Group {
    let pose = pose(action);
    let model = Group(vec![robe(&pose)])
        .join(mantle().join(head(action)).moved(pose.head))
        .with(arm(pose.head, -1.0, pose.hands[0]))
        .with(arm(pose.head, 1.0, pose.hands[1]))
        .join(snuffer(&pose, action).moved(pose.hands[0]));
    match action {
        Action::Attack => model.join(sparks()),
        Action::Stunned => splashed(model, SPLASHES).join(circling_drops(85.0, 20.0, 2.6)),
        _ => model,
    }
}

/// Three tiers of pleated sheets with torn hems, open at the front over a black gown.
fn robe(pose: &Pose) -> Part {
    let (head, ripple) = (pose.head, pose.ripple);
    let top = head[1] - 9.0;
    // Converts to texels from the robe's axis, turns round from its front, and the share of the
    // way down.
    let local = move |[x, y, z]: Vector| {
        let up = (y / top).clamp(0.0, 1.0);
        let (x, z) = (x - head[0] * up, z - (head[2] - 4.0) * up * up);
        (length(x, 1.15 * z), libm::atan2f(x, z) / TAU, 1.0 - up)
    };
    let tier = |turns: f32, down: f32| down * 2.3 + 0.2 * zigzag(turns * 9.0);
    let cloth = Part::new(ash(5), move |point| {
        let bound = length(point[0], point[2]) - 33.0;
        if bound > 1.0 {
            return bound;
        }
        let (out, turns, down) = local(point);
        let pleat = 1.8 * down * sin_turns(turns * 13.0 + 0.25 * sin_turns(ripple + down));
        let radius = 14.0 + 11.5 * down + pleat + 1.5 * tier(turns, down).fract();
        let hem = 3.0 * zigzag(turns * 13.0 + ripple) - 1.0 - point[1];
        (0.8 * (out - radius)).max(point[1] - top).max(hem)
    });
    cloth.painted(move |point| {
        let (_, turns, down) = local(point);
        let opening = turns.abs() - 0.035 - 0.035 * down;
        match tier(turns, down) {
            _ if opening < 0.0 || point[1] < 1.0 => ash(1),
            _ if opening < 0.018 => ash(8),
            tier @ 1.0.. if tier.fract() < 0.09 => ash(2),
            tier => ash(6 - tier as i32),
        }
    })
}

/// An ermine collar, and a dark fan that stands behind the head at the origin.
fn mantle() -> Group {
    let ermine = Part::ellipsoid([0.0, -11.0, -4.0], [21.0, 7.0, 14.0], ash(7));
    let ermine = ermine.painted(|[x, y, z]| {
        let row = (y / 5.0).round();
        let along = libm::atan2f(x, z + 4.0) / TAU * 14.0 + row / 2.0;
        let is_spot = zigzag(along) < 0.22 && zigzag(y / 5.0) < 0.5;
        ash(if is_spot { 1 } else { 7 })
    });
    let rib = |x: f32, y: f32| zigzag(libm::atan2f(x, y + 9.0) * 2.2);
    let fan = Part::new(ash(2), move |[x, y, z]| {
        let sheet = (z + 11.0 - 0.02 * x * x).abs() - 1.0;
        let edge = length(x, y + 5.0) - 19.0 + 3.5 * rib(x, y);
        0.7 * sheet.max(edge).max(-y - 8.0)
    });
    let fan = fan.painted(move |[x, y, _]| ash(if rib(x, y) < 0.25 { 4 } else { 2 }));
    Group(vec![ermine, fan])
}

fn head(action: Action) -> Group {
    let face = ball([0.0; 3], 8.5, ash(1)).painted(move |[x, y, z]| {
        let eye = action.eye((x.abs() - 4.0) / 3.2, (y - 1.0) / 3.0);
        match z {
            1.0.. => eye.unwrap_or(ash(0)),
            _ => ash(if zigzag(x / 3.0) < 0.3 { 5 } else { 7 }),
        }
    });
    let beard = Part::rod(([0.0, -8.5, 6.0], 5.6), ([0.0, -27.0, 13.0], 1.0), ash(7));
    let beard = beard.painted(move |[x, y, z]| match zigzag(x / 3.0) {
        _ if action.is_hot() && z > 6.0 && length(0.7 * x, y + 7.0) < 3.2 => {
            if y > -6.0 - 1.5 * zigzag(x / 2.5) {
                ash(9)
            } else {
                ash(0)
            }
        }
        ..0.35 if y < -7.0 => ash(5),
        _ => ash(7),
    });
    let moustache = Part::rod(([1.5, -3.5, 9.5], 1.7), ([9.0, -7.5, 8.5], 0.8), ash(8));
    let tilt = if action == Action::Stunned { 0.3 } else { 0.0 };
    Group(vec![moustache])
        .mirrored()
        .with([face, beard])
        .join(crown(action).moved([0.0, 4.5, 0.0]).rolled(tilt))
}

/// A silver crown, whose gems glow as the eyes do.
fn crown(action: Action) -> Group {
    let point = |x: f32, z: f32| zigzag(libm::atan2f(x, z) / TAU * 8.0);
    let band = Part::new(ash(7), move |[x, y, z]| {
        let wall = (length(x, z) - 7.8 - 0.25 * y).abs() - 1.0;
        wall.max(-y).max(0.4 * (y - 14.5 + 9.0 * point(x, z)))
    });
    Group(vec![band.painted(move |[x, y, z]| match y {
        _ if length(x, z) < 7.6 + 0.25 * y => ash(2),
        2.5..5.5 if point(x, z) < 0.4 => action.eye_colours()[0],
        ..1.5 => ash(4),
        _ => ash(6),
    })])
}

/// A wide sleeve and a bony hand. `side` is -1 for the viewer's left and 1 for the right.
fn arm(head: Vector, side: f32, hand: Vector) -> Vec<Part> {
    let shoulder = offset(head, [16.0 * side, -13.0, -4.0], 1.0);
    let reach = offset(hand, shoulder, -1.0);
    let elbow = offset(offset(shoulder, reach, 0.5), [4.0 * side, -3.0, 0.0], 1.0);
    let cuff = offset(hand, offset(elbow, hand, -1.0), 0.5);
    let rag = offset(cuff, [0.0, -14.0, -2.0], 1.0);
    let finger = |x: f32| {
        let tip = offset(hand, [x, 0.2 * reach[1], 4.5], 1.0);
        Part::rod((hand, 1.8), (tip, 0.9), ash(8))
    };
    vec![
        Part::rod((shoulder, 5.0), (elbow, 5.0), ash(3)),
        Part::rod((elbow, 5.0), (cuff, 5.4), ash(3)),
        Part::rod((cuff, 4.8), (rag, 0.8), ash(3)),
        ball(hand, 3.6, ash(7)),
        finger(-3.5),
        finger(0.0),
        finger(3.5),
    ]
}

/// A staff, gripped at the origin, with a snuffer's cone that hangs from its tip.
fn snuffer(pose: &Pose, action: Action) -> Group {
    let tip = pose.sceptre;
    let butt = offset([0.0; 3], tip, -0.55);
    let is_hot = action.is_hot();
    let mouth = if is_hot { 10.0 } else { 7.5 };
    let cone = drum((-18.0, mouth), (-2.0, 0.8), ash(6)).painted(move |[_, y, _]| match y {
        ..-15.5 if is_hot => fire(6),
        ..-12.0 if is_hot => fire(5),
        ..-8.0 if is_hot => fire(4),
        _ if is_hot => fire(3),
        -16.0..-14.5 => ash(2),
        _ => ash(6),
    });
    let hook = pose.hook;
    Group(vec![cone, ball([0.0, -1.0, 0.0], 1.8, ash(7))])
        .moved(offset(tip, hook, 1.0))
        .with([
            Part::rod((butt, 1.2), (tip, 1.4), ash(2)),
            Part::rod((tip, 1.4), (offset(tip, hook, 1.0), 1.0), ash(2)),
            ball(tip, 2.2, ash(7)),
            ball(butt, 2.2, ash(7)),
        ])
}

/// Sparks that fly from the floor all round the place where the snuffer lands.
fn sparks() -> Group {
    let spark = |i: i32| {
        let turns = i as f32 / 10.0;
        let out = [sin_turns(turns), 0.0, 0.6 * sin_turns(turns + 0.25)];
        let tip = offset([0.0, 5.0 + 7.0 * (i % 2) as f32, 0.0], out, 21.0);
        Part::rod(
            (offset([0.0, 2.0, 0.0], out, 13.0), 1.7),
            (tip, 0.6),
            fire(6),
        )
    };
    Group((0..10).map(spark).collect()).moved([-4.0, 0.0, 33.0])
}
