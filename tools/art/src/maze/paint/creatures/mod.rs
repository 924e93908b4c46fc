//! The grey creatures. Each is a 3D model in eight poses, rendered from eight sides.

mod king;
mod moth;
mod smudge;
mod warden;

use super::pigments::pigment;
use super::render::render;
use super::solids::{Group, ball, distance};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, cyan, fire};
use crate::first_person::castle::model::Vector;
use crate::math::sin_turns;

/// What a creature does in one frame.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// A step of the moving loop, from 0 to 3.
    Move(usize),
    /// The first frame of the tell.
    WindUp,
    /// The second frame of the tell.
    Poised,
    Attack,
    Stunned,
}

/// The frames of a row, from left to right.
const FRAMES: [Action; 8] = [
    Action::Move(0),
    Action::Move(1),
    Action::Move(2),
    Action::Move(3),
    Action::WindUp,
    Action::Poised,
    Action::Attack,
    Action::Stunned,
];

impl Action {
    /// Whether the creature is attacking or about to.
    fn is_hot(self) -> bool {
        matches!(self, Self::WindUp | Self::Poised | Self::Attack)
    }

    /// Returns the colours of an eye's rim and of its core.
    fn eye_colours(self) -> [Colour; 2] {
        match self {
            Self::WindUp => [fire(4), fire(5)],
            Self::Poised | Self::Attack => [fire(3), fire(6)],
            Self::Move(_) | Self::Stunned => [cyan(7), cyan(8)],
        }
    }

    /// Returns the colour of an eye at `x`, `y`, or `None` outside it. The eye is the unit circle
    /// under a frowning brow, and x points away from the nose. A stunned eye is a cross.
    fn eye(self, x: f32, y: f32) -> Option<Colour> {
        let [rim, core] = self.eye_colours();
        let radius = (x * x + y * y).sqrt();
        let is_open = match self {
            Self::Stunned => (x.abs() - y.abs()).abs() < 0.38,
            _ => y < 0.45 + 0.55 * x,
        };
        (radius < 1.0 && is_open).then_some(if radius < 0.62 { core } else { rim })
    }
}

/// Returns the sheet of the smudge.
pub fn smudge() -> Canvas {
    sheet(48, smudge::model)
}

/// Returns the sheet of the moth.
pub fn moth() -> Canvas {
    sheet(48, moth::model)
}

/// Returns the sheet of the warden.
pub fn warden() -> Canvas {
    sheet(64, warden::model)
}

/// Returns the sheet of the Grey King.
pub fn king() -> Canvas {
    sheet(96, king::model)
}

/// Returns a column for each of [`FRAMES`] and a row for each side, in squares of `size` pixels.
fn sheet(size: i32, model: fn(Action) -> Group) -> Canvas {
    let mut sheet = Canvas::sprite(8 * size, 8 * size);
    for (column, action) in (0..).zip(FRAMES) {
        let Group(parts) = model(action);
        for row in 0..8 {
            let frame = render(&parts, size, size, row as f32 / 8.0);
            sheet.paste(&frame, column * size, row * size);
        }
    }
    sheet
}

/// Covers `model` in ragged splashes of paint, each a centre and a radius, in different colours.
fn splashed(model: Group, splashes: &'static [(Vector, f32)]) -> Group {
    model.coated(move |point| {
        let [x, y, z] = point;
        let rag = 1.0 + 0.22 * sin_turns((x + z) / 5.5) + 0.12 * sin_turns((y + x - z) / 7.0);
        let is_hit = |&(centre, radius): &(Vector, f32)| distance(point, centre) < radius * rag;
        Some(pigment(2 * splashes.iter().position(is_hit)? as i32 % 7))
    })
}

/// Returns a ring of drops of paint that circle a stunned head, at `height`.
fn circling_drops(height: f32, radius: f32, size: f32) -> Group {
    let drop = |i: i32| {
        let turns = i as f32 / 6.0 + 0.04;
        let (x, z) = (sin_turns(turns), sin_turns(turns + 0.25));
        let y = height + size * sin_turns(2.0 * turns + 0.1);
        ball([radius * x, y, radius * z], size, pigment(i))
    };
    Group((0..6).map(drop).collect())
}
