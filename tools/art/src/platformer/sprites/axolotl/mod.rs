//! The axolotl, put together from the parts of a view in each pose.

pub mod above;
mod face;
mod gaits;
mod gills;
mod pose;
mod reactions;
pub mod side;

use super::parts::{glint, plus};
use crate::canvas::Canvas;
use crate::grid::{moved, part, placed};
use crate::palette::{Ink, blue, glow, gold, red, violet};
use crate::shape::{Point, Shape, path, rect};
use pose::Pose;

const SKIN: Ink = violet(5);

/// Rows of characters, and where their top left corner rests.
type Part = (&'static str, Point);

/// The axolotl's parts as they look from one side, and where they rest in the frame.
struct View {
    size: Point,
    head: Part,
    helmet: Part,
    body: Part,
    scarf: Part,
    tail: Part,
    /// Where a pixel of the tail goes when its tip is swung so far.
    wag: fn(Point, i32) -> Point,
    /// The eyes and the mouth, if they can be seen.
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
        let body = placed(self.body.0, red, plus(self.body.1, pose.body));
        let behind = leg.plus(&body.painted()).shift(-1, 0);
        frame.fill(&behind.within(&frame.painted()), violet(3));
        frame.paste(&body, 0, 0);
        frame.fill(&leg, SKIN);
        let arm = self.arm(pose, 0);
        frame.fill(&arm.shift(0, 1).within(&frame.painted()), violet(3));
        frame.fill(&arm, SKIN);
        frame.paste(
            &placed(self.scarf.0, glow, plus(self.scarf.1, pose.body)),
            0,
            0,
        );
        frame.paste(&self.head(pose), 0, 0);
        let mut frame = frame.outlined();
        for &star in pose.stars {
            glint(&mut frame, plus(star, (self.size.0 / 2, 0)), 1);
        }
        for &(x, y) in pose.streaks {
            frame.behind(&rect(self.size.0 / 2 + x, y, 1, 6), blue(5).with_alpha(170));
        }
        frame
    }

    fn tail(&self, pose: &Pose) -> Canvas {
        let at = plus(self.tail.1, pose.body);
        let swing = |x, y| plus(at, (self.wag)((x, y), pose.tail));
        moved(&part(self.tail.0, red), swing)
    }

    fn arm(&self, pose: &Pose, side: usize) -> Shape {
        let shoulder = plus(self.shoulders[side], pose.body);
        limb(shoulder, plus(shoulder, pose.hands[side]))
    }

    fn leg(&self, pose: &Pose, side: usize) -> Shape {
        let (x, y) = plus(self.feet[side], pose.feet[side]);
        let toes = rect(x + self.toes[side], y + 1, 2, 1);
        limb(plus(self.hips[side], pose.body), (x, y)).plus(&toes)
    }

    fn head(&self, pose: &Pose) -> Canvas {
        let nod = plus(pose.body, pose.head);
        let mut head = Canvas::sprite(self.size.0, self.size.1);
        for (side, up) in self.gills.iter().zip([1, -1]) {
            for (&(root, heading), raised) in side.iter().zip(pose.gills) {
                let gill = gills::gill(plus(root, nod), heading + up * raised);
                head.paste(&gill, 0, 0);
            }
        }
        head.paste(&placed(self.head.0, red, plus(self.head.1, nod)), 0, 0);
        let features = [pose.face.eyes[0], pose.face.eyes[1], pose.face.mouth];
        for (rows, &at) in features.into_iter().zip(self.face.iter().flatten()) {
            head.paste(&placed(rows, red, plus(at, nod)), 0, 0);
        }
        let perch = plus(plus(self.helmet.1, nod), pose.helmet);
        let helmet = placed(self.helmet.0, gold, perch);
        let shadow = helmet.painted().shift(0, 1);
        head.shade(&shadow.keep(|x, y| head.get(x, y) == Some(SKIN)), -1);
        head.paste(&helmet, 0, 0);
        head
    }
}

/// A stroke two pixels thick.
fn limb(from: Point, to: Point) -> Shape {
    let bone = path(&[from.0, from.1, to.0, to.1]);
    let pair = bone.plus(&bone.shift(1, 0));
    pair.plus(&pair.shift(0, 1))
}

/// How far a tail bends at `along` pixels from its root, if its tip is swung by `swing`.
fn bend(along: i32, swing: i32) -> i32 {
    const LENGTH: f32 = 10.0;
    (swing as f32 * (along as f32 / LENGTH).powi(2)).round() as i32
}
