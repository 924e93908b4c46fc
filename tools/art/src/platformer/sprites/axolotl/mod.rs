//! Composes the frames of the axolotl, the Platformer's hero, from the body parts of a view and a
//! pose.

mod face;
mod gills;
mod movement;
mod pose;
mod reactions;
pub mod side;
pub mod top_down;

use super::shared::{add, glint};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, glow, gold, red, violet};
use crate::draw::shape::{Point, Shape, polyline, rect};
use crate::draw::sprite::{from_ascii, from_ascii_at, remap};
use pose::Pose;

const SKIN: Colour = violet(5);

/// ASCII art, and the rest position of its top left corner in the frame.
type Part = (&'static str, Point);

/// The axolotl's body parts as seen from one direction, with their rest positions in the frame.
struct View {
    size: Point,
    head: Part,
    helmet: Part,
    body: Part,
    scarf: Part,
    tail: Part,
    /// Maps a pixel of the tail to its position when the tip is swung by the given number of
    /// pixels.
    wag: fn(Point, i32) -> Point,
    /// The positions of the two eyes and the mouth, if they are visible.
    face: Option<[Point; 3]>,
    /// The root and the heading of each gill: one side from the top down, and then the other.
    gills: [[(Point, i32); 3]; 2],
    shoulders: [Point; 2],
    hips: [Point; 2],
    feet: [Point; 2],
    /// Which way the toes point: -1 left or 1 right.
    toes: [i32; 2],
    /// Whether the limbs on the right of the picture are on the far side of the body.
    in_profile: bool,
}

impl View {
    fn frame(&self, pose: &Pose) -> Canvas {
        let mut frame = Canvas::sprite(self.size.0, self.size.1);
        let far = if self.in_profile { SKIN.step(-1) } else { SKIN };
        frame.paste(&self.tail(pose), 0, 0);
        frame.fill(&self.leg(pose, 1), far);
        frame.fill(&self.arm(pose, 1), SKIN);
        let leg = self.leg(pose, 0);
        let body = from_ascii_at(self.body.0, red, add(self.body.1, pose.body));
        let behind = leg.union(&body.mask()).translate(-1, 0);
        frame.fill(&behind.intersection(&frame.mask()), violet(3));
        frame.paste(&body, 0, 0);
        frame.fill(&leg, SKIN);
        let arm = self.arm(pose, 0);
        frame.fill(&arm.translate(0, 1).intersection(&frame.mask()), violet(3));
        frame.fill(&arm, SKIN);
        frame.paste(
            &from_ascii_at(self.scarf.0, glow, add(self.scarf.1, pose.body)),
            0,
            0,
        );
        frame.paste(&self.head(pose), 0, 0);
        let mut frame = frame.outlined();
        for &star in pose.stars {
            glint(&mut frame, add(star, (self.size.0 / 2, 0)), 1);
        }
        for &(x, y) in pose.streaks {
            frame.fill_behind(&rect(self.size.0 / 2 + x, y, 1, 6), blue(5).with_alpha(170));
        }
        frame
    }

    fn tail(&self, pose: &Pose) -> Canvas {
        let at = add(self.tail.1, pose.body);
        let swing = |x, y| add(at, (self.wag)((x, y), pose.tail));
        remap(&from_ascii(self.tail.0, red), swing)
    }

    fn arm(&self, pose: &Pose, side: usize) -> Shape {
        let shoulder = add(self.shoulders[side], pose.body);
        limb(shoulder, add(shoulder, pose.hands[side]))
    }

    fn leg(&self, pose: &Pose, side: usize) -> Shape {
        let (x, y) = add(self.feet[side], pose.feet[side]);
        let toes = rect(x + self.toes[side], y + 1, 2, 1);
        limb(add(self.hips[side], pose.body), (x, y)).union(&toes)
    }

    fn head(&self, pose: &Pose) -> Canvas {
        let nod = add(pose.body, pose.head);
        let mut head = Canvas::sprite(self.size.0, self.size.1);
        for (side, up) in self.gills.iter().zip([1, -1]) {
            for (&(root, heading), raised) in side.iter().zip(pose.gills) {
                let gill = gills::gill(add(root, nod), heading + up * raised);
                head.paste(&gill, 0, 0);
            }
        }
        head.paste(
            &from_ascii_at(self.head.0, red, add(self.head.1, nod)),
            0,
            0,
        );
        let features = [pose.face.eyes[0], pose.face.eyes[1], pose.face.mouth];
        for (rows, &at) in features.into_iter().zip(self.face.iter().flatten()) {
            head.paste(&from_ascii_at(rows, red, add(at, nod)), 0, 0);
        }
        let perch = add(add(self.helmet.1, nod), pose.helmet);
        let helmet = from_ascii_at(self.helmet.0, gold, perch);
        let shadow = helmet.mask().translate(0, 1);
        head.shade(&shadow.filter(|x, y| head.get(x, y) == Some(SKIN)), -1);
        head.paste(&helmet, 0, 0);
        head
    }
}

/// A stroke two pixels thick.
fn limb(from: Point, to: Point) -> Shape {
    let bone = polyline(&[from.0, from.1, to.0, to.1]);
    let pair = bone.union(&bone.translate(1, 0));
    pair.union(&pair.translate(0, 1))
}

/// Returns the tail's offset in pixels at `along` pixels from its root, when its tip is swung by
/// `swing`.
fn bend(along: i32, swing: i32) -> i32 {
    const LENGTH: f32 = 10.0;
    (swing as f32 * (along as f32 / LENGTH).powi(2)).round() as i32
}
