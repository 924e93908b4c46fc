//! The moth: it hovers upright, flares the eye-spots of its wings, and dives.

use super::{Action, splashed};
use crate::draw::palette::{Colour, ash, fire};
use crate::first_person::castle::model::{Part, Vector};
use crate::math::sin_turns;
use crate::maze::paint::solids::{Group, ball, distance, length, zigzag};

const SPLASHES: &[(Vector, f32)] = &[
    ([-12.0, 4.0, -2.0], 6.5),
    ([13.0, 3.0, -2.0], 6.0),
    ([0.0, -7.0, 0.0], 5.0),
    ([9.0, -9.0, -3.0], 4.5),
];

/// Returns the moth in the pose of `action`, in the middle of its frame.
pub fn model(action: Action) -> Group {
    // The wings' swing forwards and upwards, the body's pitch, and its height.
    let (sweep, lift, pitch, height) = match action {
        Action::Move(0) => (-0.9, 0.2, 0.45, 21.0),
        Action::Move(1) => (-0.45, 0.05, 0.4, 22.0),
        Action::Move(2) => (0.55, -0.28, 0.35, 24.5),
        Action::Move(_) => (-0.4, -0.2, 0.4, 23.0),
        Action::WindUp => (-0.35, 0.2, 0.0, 22.0),
        Action::Poised => (-0.12, 0.05, -0.15, 23.0),
        Action::Attack => (-0.68, -0.25, 0.85, 21.0),
        Action::Stunned => (-0.5, -0.3, -0.2, 24.0),
    };
    let wings = Group(vec![forewing(action), hindwing(action)])
        .rolled(lift)
        .yawed(sweep)
        .moved([0.5, 0.0, -2.0])
        .mirrored();
    // The head stays level, so that the eyes face the player even in a dive.
    let head = head(action).pitched(-pitch).moved([0.0, 6.0, 4.0]);
    let model = body().join(wings).join(head).pitched(pitch);
    let model = match action {
        Action::Stunned => splashed(model, SPLASHES).rolled(0.25),
        _ => model,
    };
    model.moved([0.0, height, 0.0])
}

fn body() -> Group {
    let ruff = Part::new(ash(7), |point| {
        let [x, y, z] = point;
        distance(point, [0.0, 1.0, 0.5]) - 4.4 - 0.9 * zigzag((x.abs() + z) / 3.0) + 0.05 * y
    });
    let abdomen = Part::rod(([0.0, -5.0, 0.0], 3.8), ([0.0, -14.0, 1.0], 1.6), ash(2))
        .painted(|[_, y, _]| ash(if zigzag(y / 3.5) > 0.6 { 5 } else { 2 }));
    let leg = |y: f32| Part::rod(([2.0, y, 3.0], 0.8), ([4.0, y - 4.0, 8.0], 0.6), ash(1));
    Group(vec![leg(0.0), leg(-3.0)])
        .mirrored()
        .with([ruff, abdomen])
}

fn head(action: Action) -> Group {
    let face = ball([0.0; 3], 5.6, ash(1)).painted(move |[x, y, z]| {
        let eye = action.eye((x.abs() - 2.9) / 2.5, y / 3.2);
        eye.filter(|_| z > 0.5).unwrap_or(ash(1))
    });
    let stalk = Part::rod(([1.0, 3.0, 1.0], 0.7), ([3.0, 7.5, 3.0], 0.7), ash(1));
    let plume = Part::rod(([3.0, 7.5, 3.0], 1.5), ([6.5, 11.0, 4.0], 0.6), ash(7));
    Group(vec![stalk, plume]).mirrored().with([face])
}

fn forewing(action: Action) -> Part {
    let outline = |x: f32, y: f32| {
        let leading = 0.85 * (y - 3.5 - 0.75 * x + 0.012 * x * x);
        let outer = 0.9 * (x - 18.0 - 0.3 * y) + 0.5 * sin_turns(y / 4.5);
        leading.max(outer).max(-y - 1.0 - 0.12 * x).max(-x)
    };
    wing(outline, [13.0, 4.2, 4.6], action)
}

fn hindwing(action: Action) -> Part {
    let outline = |x: f32, y: f32| {
        let lobe = length(x - 8.0, y + 7.0) - 7.2;
        let tail = (x + 0.45 * y - 5.0).abs() - 0.28 * (y + 21.0);
        lobe.min(tail.max(y + 8.0))
    };
    wing(outline, [8.8, -8.0, 3.2], action)
}

/// Returns a cupped wing. `outline` is the distance to its edge, and its eye-spot is an x, a y and
/// a radius.
fn wing(outline: fn(f32, f32) -> f32, [cx, cy, radius]: Vector, action: Action) -> Part {
    let sheet = Part::new(ash(6), move |[x, y, z]| {
        outline(x, y).max((z - 0.015 * y * y).abs() - 0.7)
    });
    sheet.painted(move |[x, y, _]| {
        let spot = eye_spot((x - cx) / radius, (y - cy) / radius, action);
        spot.unwrap_or(match length(x, y) + zigzag(y / 4.0) {
            _ if outline(x, y) > -1.3 => ash(2),
            ..6.5 => ash(3),
            8.0..9.2 => ash(4),
            _ => ash(7),
        })
    })
}

/// An eye-spot in the unit circle. It is a shut lid until the moth attacks.
fn eye_spot(x: f32, y: f32, action: Action) -> Option<Colour> {
    let radius = length(x, y);
    if !action.is_hot() {
        return (length(x, 2.2 * (y - 0.3 * x)) < 0.8).then_some(ash(2));
    }
    match radius {
        1.1.. => None,
        0.8.. => Some(fire(3)),
        _ if x.abs() < 0.2 => Some(ash(0)),
        _ => Some(action.eye_colours()[1]),
    }
}
