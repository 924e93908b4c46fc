//! The warden: a figure in a greatcoat, with an umbrella for a shield and a canvas on his back.

use super::{Action, circling_drops, splashed};
use crate::draw::palette::{ash, fire};
use crate::first_person::castle::model::{Part, Vector};
use crate::maze::paint::solids::{Group, ball, block, drum, length, zigzag};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The height of the hips, about which the upper body leans.
const HIPS: f32 = 20.0;
const SPLASHES: &[(Vector, f32)] = &[
    ([-2.0, 33.0, -11.0], 6.0),
    ([-5.0, 34.0, 6.0], 5.5),
    ([5.0, 18.0, 7.0], 6.0),
    ([4.0, 24.0, -11.0], 5.0),
    ([-8.0, 14.0, 0.0], 5.0),
];

/// Returns the warden in the pose of `action`.
pub fn model(action: Action) -> Group {
    // The forward lean, the sideways sway, the drop of the hips, and where each foot is.
    let (lean, sway, drop, feet) = match action {
        Action::Move(0) => (0.04, 0.0, 1.0, [[-4.0, 0.0, 6.0], [4.0, 0.5, -6.0]]),
        Action::Move(1) => (0.04, 0.04, 0.0, [[-4.0, 0.0, 0.0], [4.0, 4.0, 1.0]]),
        Action::Move(2) => (0.04, 0.0, 1.0, [[-4.0, 0.5, -6.0], [4.0, 0.0, 6.0]]),
        Action::Move(_) => (0.04, -0.04, 0.0, [[-4.0, 4.0, 1.0], [4.0, 0.0, 0.0]]),
        Action::WindUp => (-0.1, 0.14, 0.0, [[-4.0, 0.0, 0.0], [16.0, 9.0, 7.0]]),
        Action::Poised => (0.25, 0.0, 5.0, [[-10.0, 0.0, -6.0], [11.0, 0.0, 6.0]]),
        Action::Attack => (0.55, 0.0, 4.0, [[-5.0, 5.0, -17.0], [5.0, 0.0, 7.0]]),
        Action::Stunned => (-0.15, -0.12, 3.0, [[-7.0, 0.0, 4.0], [7.0, 0.0, 2.0]]),
    };
    let upper = coat()
        .join(head(action))
        .join(canvas())
        .moved([0.0, -HIPS, 0.0])
        .pitched(lean)
        .rolled(sway)
        .moved([0.0, HIPS - drop, 0.0]);
    let shoulder = [7.5, 37.0 - drop - 4.0 * lean, 17.0 * lean];
    let figure = upper.with(feet.into_iter().flat_map(leg));
    let model = match action {
        Action::Stunned => splashed(figure.join(dazed_arms()), SPLASHES)
            .join(broken_umbrella())
            .join(circling_drops(55.0, 13.0, 1.7)),
        _ => figure.join(guard(action, shoulder, sway)),
    };
    // The umbrella reaches further forwards than the canvas does backwards.
    model.moved([0.0, 0.0, -3.0])
}

fn leg([x, y, z]: Vector) -> [Part; 2] {
    let hip = [3.5 * x.signum(), HIPS - 3.0, 0.0];
    let toe = [x + x.signum(), y + 1.0, z + 4.5];
    [
        Part::rod((hip, 2.8), ([x, y + 2.0, z], 2.0), ash(2)),
        Part::rod(([x, y + 1.6, z], 2.4), (toe, 1.6), ash(1)),
    ]
}

fn coat() -> Group {
    let cloth = |[x, y, z]: Vector| match y {
        24.0..26.5 if z > 0.0 && x.abs() < 1.5 => ash(8),
        24.0..26.5 => ash(1),
        ..24.0 if x.abs() < 0.7 => ash(1),
        ..12.5 => ash(6),
        27.0.. if z > 0.0 && (x.abs() - 2.5).abs() < 0.7 && zigzag(y / 3.0) < 0.4 => ash(9),
        _ => ash(4),
    };
    Group(vec![
        drum((11.0, 9.5), (25.0, 5.6), ash(4)).painted(cloth),
        drum((25.0, 5.6), (38.0, 6.8), ash(4)).painted(cloth),
        Part::ellipsoid([0.0, 38.0, 0.0], [10.5, 3.4, 6.5], ash(5)),
        drum((40.0, 3.6), (43.5, 5.4), ash(6)),
    ])
}

/// A black face with a white moustache, under a top hat.
fn head(action: Action) -> Group {
    let face = ball([0.0, 2.5, 0.8], 5.2, ash(1)).painted(move |[x, y, z]| {
        let eye = action.eye((x.abs() - 2.6) / 2.0, (y - 3.4) / 1.8);
        eye.filter(|_| z > 1.0).unwrap_or(ash(1))
    });
    let moustache = Part::rod(([0.8, 0.2, 5.6], 1.1), ([5.5, -1.0, 4.8], 0.7), ash(8));
    let crown = drum((0.0, 4.2), (8.0, 5.2), ash(2))
        .painted(|[_, y, _]| ash(if (1.5..3.2).contains(&y) { 7 } else { 2 }));
    let hat = Group(vec![crown, drum((-0.2, 7.8), (1.2, 7.8), ash(2))]);
    let hat = match action {
        Action::Stunned => hat.rolled(-0.45).moved([2.0, 8.0, 0.0]),
        _ => hat.moved([0.0, 6.3, 0.5]),
    };
    // He keeps his chin up when he leans into a charge.
    let nod = if action.is_hot() { -0.25 } else { 0.0 };
    Group(vec![moustache])
        .mirrored()
        .with([face])
        .join(hat)
        .pitched(nod)
        .moved([0.0, 44.5, 0.0])
}

/// The blank canvas on his back, in a frame.
fn canvas() -> Group {
    let board = block([0.0, 29.5, -8.6], [9.0, 11.0, 1.2], ash(9));
    Group(vec![board.painted(
        |[x, y, z]| match (x.abs() - 9.0).max((y - 29.5).abs() - 11.0) {
            _ if z > -7.8 => ash(2),
            -1.2.. => ash(6),
            _ => ash(9),
        },
    )])
}

/// Both arms and the umbrella: open as a shield, or half furled as a lance.
fn guard(action: Action, shoulder: Vector, sway: f32) -> Group {
    let (radius, depth, height) = match action {
        Action::WindUp => (14.5, 12.0, 26.0),
        Action::Poised => (12.5, 15.0, 21.0),
        Action::Attack => (14.0, 14.0, 20.0),
        _ => (17.0, 9.0, 26.0),
    };
    let (elbow, hand) = ([9.5, height + 2.0, 5.0], [1.0, height, 10.0]);
    let arms = Group(vec![
        Part::rod((shoulder, 2.8), (elbow, 2.4), ash(4)),
        Part::rod((elbow, 2.4), (hand, 2.0), ash(4)),
        ball(hand, 2.4, ash(8)),
    ]);
    let umbrella = umbrella(radius, depth, action.is_hot())
        .yawed(3.0 * sway)
        .pitched(FRAC_PI_2)
        .moved([0.0, height, 14.0]);
    arms.mirrored().join(umbrella)
}

/// An umbrella that points up, with its rim about the origin. Its ribs and spike glow if `is_hot`.
fn umbrella(radius: f32, depth: f32, is_hot: bool) -> Group {
    const PANELS: f32 = 8.0;
    let panel = |x: f32, z: f32| PANELS * libm::atan2f(x, z) / TAU;
    let canopy = Part::new(ash(2), move |[x, y, z]| {
        let out = length(x, z) / radius;
        let shell = (y - depth * (1.0 - out * (0.3 + 0.7 * out))).abs() - 1.5;
        let bound = (0.45 * shell).max((out - 1.0) * radius);
        if bound > 1.0 {
            return bound;
        }
        let scallop = zigzag(panel(x, z));
        bound.max((out - 1.0) * radius + 2.0 * scallop * (2.0 - scallop))
    });
    let canopy = canopy.painted(move |[x, _, z]| {
        let (out, panel) = (length(x, z), panel(x, z));
        match panel.rem_euclid(2.0) {
            _ if is_hot && zigzag(panel) * out < 2.0 => fire(if out < 7.0 { 5 } else { 3 }),
            _ if is_hot => ash(1),
            ..1.0 => ash(2),
            _ => ash(6),
        }
    });
    let spike = if is_hot { fire(6) } else { ash(8) };
    let tip = [0.0, depth + 4.0, 0.0];
    Group(vec![
        canopy,
        Part::rod(([0.0, -5.0, 0.0], 0.8), ([0.0, depth, 0.0], 0.8), ash(1)),
        Part::rod(([0.0, depth, 0.0], 2.0), (tip, 0.6), spike),
    ])
}

fn dazed_arms() -> Group {
    let arm = |shoulder, hand| {
        let sleeve = Part::rod((shoulder, 2.8), (hand, 2.0), ash(4));
        [sleeve, ball(hand, 2.4, ash(8))]
    };
    Group::default()
        .with(arm([-6.0, 35.0, -2.0], [-13.0, 23.0, 4.0]))
        .with(arm([10.0, 33.0, -2.0], [16.0, 21.0, 1.0]))
}

/// The umbrella lies upside down on the ground beside him.
fn broken_umbrella() -> Group {
    let handle = Part::rod(([0.0; 3], 0.8), ([0.0, -12.0, 0.0], 0.8), ash(1));
    umbrella(12.0, 6.0, false)
        .with([handle])
        .rolled(3.6)
        .moved([-17.0, 7.0, 12.0])
}
