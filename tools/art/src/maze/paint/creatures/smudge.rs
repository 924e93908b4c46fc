//! The smudge: a slug of wet charcoal that crawls, rears up and lunges.

use super::{Action, circling_drops, splashed};
use crate::draw::palette::{Colour, ash, fire};
use crate::first_person::castle::model::{Part, Vector};
use crate::math::sin_turns;
use crate::maze::paint::solids::{Group, ball, length, melted, zigzag};

const SKIN: Colour = ash(2);
const SPLASHES: &[(Vector, f32)] = &[
    ([-4.0, 19.0, 10.0], 6.0),
    ([11.0, 5.0, 11.0], 6.0),
    ([0.0, 11.0, -11.0], 7.0),
    ([-11.0, 3.0, 10.0], 5.5),
];

/// The body follows the head, so these few numbers make a pose.
struct Pose {
    head: Vector,
    radius: f32,
    /// Half the height of the open mouth, as a share of `radius`.
    gape: f32,
    /// How far the middle of the back is arched, in texels.
    hump: f32,
}

fn pose(action: Action) -> Pose {
    let (head, radius, gape, hump) = match action {
        Action::Move(0) => ([0.0, 10.0, 9.0], 11.5, 0.12, 0.0),
        Action::Move(1) => ([1.0, 12.0, 7.0], 11.0, 0.15, 3.0),
        Action::Move(2) => ([0.0, 14.0, 5.0], 10.5, 0.2, 6.0),
        Action::Move(_) => ([-1.0, 12.0, 8.0], 11.0, 0.15, 2.0),
        Action::WindUp => ([0.0, 21.0, 3.0], 12.5, 0.25, 0.0),
        Action::Poised => ([0.0, 24.0, 0.0], 14.5, 0.32, 0.0),
        Action::Attack => ([0.0, 17.0, 7.0], 15.0, 0.52, 4.0),
        Action::Stunned => ([0.0, 7.0, 5.0], 13.0, 0.08, -2.0),
    };
    Pose {
        head,
        radius,
        gape,
        hump,
    }
}

/// Returns the smudge in the pose of `action`.
pub fn model(action: Action) -> Group {
    let pose = pose(action);
    let spine = spine(&pose);
    let spikes = spine[1..].iter().map(|&([x, y, z], radius)| {
        let tip = [x, y + radius + 4.5, z - 5.0];
        Part::rod(([x, y + radius - 1.0, z], 2.6), (tip, 0.6), ash(4))
    });
    let model = Group(spikes.collect())
        .with([puddle(&pose), body(spine, &pose, action)])
        .join(feelers(&pose, action));
    match action {
        Action::Stunned => splashed(model, SPLASHES).join(circling_drops(29.0, 13.0, 2.0)),
        _ => model,
    }
}

/// The spheres of the body, from the head to the tail.
fn spine(pose: &Pose) -> Vec<(Vector, f32)> {
    let [x, y, z] = pose.head;
    vec![
        (pose.head, pose.radius),
        ([0.0, 0.4 * y + 2.0 + 0.6 * pose.hump, 0.4 * z - 5.0], 8.5),
        ([-x, 4.0 + pose.hump, -10.0 + 0.3 * pose.hump], 5.5),
        ([-2.0 * x, 2.0, -16.5 + 0.6 * pose.hump], 3.0),
    ]
}

fn body(spine: Vec<(Vector, f32)>, pose: &Pose, action: Action) -> Part {
    let &Pose {
        head, radius, gape, ..
    } = pose;
    melted(spine, 4.0, SKIN).painted(move |point| {
        let [x, y, z] = [0, 1, 2].map(|i| (point[i] - head[i]) / radius);
        let eye = action.eye((x.abs() - 0.45) / 0.32, (y - 0.2 - 0.5 * gape) / 0.32);
        let face = eye.or_else(|| mouth(x, y + 0.32, gape, action));
        // A glint on top of the head makes it look wet.
        let is_glossy = length(x + 0.3, y - 0.85) < 0.2;
        face.filter(|_| z > 0.1)
            .unwrap_or(if is_glossy { ash(5) } else { SKIN })
    })
}

/// Returns the colour of the toothy mouth at `x`, `y` from its middle, in head radii.
fn mouth(x: f32, y: f32, gape: f32, action: Action) -> Option<Colour> {
    let lip = gape * (1.0 - x * x / 0.55).max(0.0).sqrt() - y.abs();
    let tooth = (0.62 * gape).min(0.22) * zigzag(x * 3.0);
    match lip {
        ..=0.0 => None,
        _ if lip < tooth => Some(ash(9)),
        0.3.. if action.is_hot() => Some(fire(3)),
        _ if action.is_hot() => Some(fire(1)),
        _ => Some(ash(0)),
    }
}

/// The ragged foot, whose edge ripples as the back arches.
fn puddle(pose: &Pose) -> Part {
    let ripple = pose.hump / 9.0;
    Part::new(SKIN, move |[x, y, z]| {
        let rag = 1.2 * sin_turns(x / 8.0 + ripple) * sin_turns(z / 9.0 - ripple);
        let slope = 8.0 * y.max(0.0) / (y.max(0.0) + 2.5);
        0.5 * (length(x, 0.85 * z) + slope - 17.0 + rag).max(y - 7.0)
    })
}

/// Two knobbed feelers, which droop when it is stunned.
fn feelers(pose: &Pose, action: Action) -> Group {
    let radius = pose.radius;
    let tip = match action {
        Action::Stunned => [radius + 3.0, radius - 3.0, 2.0],
        _ => [0.5 * radius + 4.0 - 0.3 * pose.hump, radius + 4.0, 2.0],
    };
    let stalk = Part::rod(([0.4 * radius, 0.7 * radius, 1.0], 2.4), (tip, 0.9), SKIN);
    Group(vec![stalk, ball(tip, 1.9, action.eye_colours()[0])])
        .mirrored()
        .moved(pose.head)
}
