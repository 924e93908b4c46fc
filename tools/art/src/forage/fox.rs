//! Draws the culpeo, or Andean fox: red, with a grey back and a black-tipped tail. It faces right.

use super::sweep::Sweep;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, brick, gold, red, steel, violet};
use crate::draw::shape::{Point, dots, ellipse, polygon, polyline, rect};
use crate::draw::sprite::{paste_outlined, paste_shadowed};
use crate::math::sin_turns;

const FRAME_SIZE: Point = (88, 56);
/// The row that the paws rest on.
const GROUND: i32 = 51;
const WALK_FRAMES: i32 = 6;

#[derive(Clone, Copy)]
enum Face {
    Sly,
    Snarling,
    Dazed,
}

/// One frame. Positions are in pixels.
#[derive(Clone, Copy)]
struct Pose {
    rump: Point,
    chest: Point,
    head: Point,
    /// The middle and the tip of the tail.
    tail: [Point; 2],
    /// The near hind, near front, far hind and far front paws.
    paws: [Point; 4],
    face: Face,
}

const CROUCH: Pose = Pose {
    rump: (33, 33),
    chest: (49, 42),
    head: (61, 40),
    tail: [(16, 28), (14, 9)],
    paws: [(32, GROUND), (61, GROUND), (39, GROUND), (68, GROUND)],
    face: Face::Snarling,
};
const RISE: Pose = Pose {
    rump: (33, 35),
    chest: (51, 27),
    head: (63, 19),
    tail: [(18, 36), (4, 44)],
    paws: [(18, 52), (70, 35), (25, 53), (75, 32)],
    face: Face::Snarling,
};
const FALL: Pose = Pose {
    rump: (33, 24),
    chest: (51, 32),
    head: (64, 29),
    tail: [(18, 20), (7, 6)],
    paws: [(16, 37), (64, 52), (22, 41), (71, 50)],
    face: Face::Snarling,
};
const LAND: Pose = Pose {
    rump: (32, 39),
    chest: (49, 41),
    head: (61, 36),
    tail: [(17, 44), (4, 40)],
    paws: [(34, GROUND), (58, GROUND), (41, GROUND), (64, GROUND)],
    face: Face::Sly,
};
const SPRAWL: Pose = Pose {
    rump: (32, 44),
    chest: (48, 44),
    head: (61, 43),
    tail: [(17, 48), (3, 47)],
    paws: [(19, 52), (60, 52), (24, GROUND), (72, 52)],
    face: Face::Dazed,
};

/// Returns six frames of walking, two of crouching, two of a pounce, its landing, and two of lying
/// stunned.
pub fn frames() -> Vec<Canvas> {
    let twitch = Pose {
        rump: (33, 32),
        tail: [(19, 26), (20, 7)],
        ..CROUCH
    };
    let loll = Pose {
        head: (61, 42),
        ..SPRAWL
    };
    let poses = (0..WALK_FRAMES).map(walking);
    (poses
        .chain([CROUCH, twitch, RISE, FALL, LAND, SPRAWL, loll])
        .map(draw))
    .collect()
}

/// A trot, in which diagonal legs move together.
fn walking(frame: i32) -> Pose {
    let phase = frame as f32 / WALK_FRAMES as f32;
    let wave = |offset: f32, size: f32| (size * sin_turns(phase + offset)).round() as i32;
    let paw = |x: i32, offset: f32| {
        (
            x + wave(offset, 7.0),
            GROUND - wave(offset + 0.25, 4.0).max(0),
        )
    };
    let bob = i32::from(frame % 3 == 0);
    Pose {
        rump: (33, 33 - bob),
        chest: (50, 34 - bob),
        head: (63, 28 - i32::from(frame % 3 == 1)),
        tail: [(18, 32 + wave(0.0, 2.0)), (4, 38 + wave(-0.2, 3.0))],
        paws: [paw(30, 0.0), paw(52, 0.5), paw(33, 0.5), paw(55, 0.0)],
        face: Face::Sly,
    }
}

fn blank() -> Canvas {
    Canvas::sprite(FRAME_SIZE.0, FRAME_SIZE.1)
}

/// Returns one of four levels around `base`, by the light.
fn lit(base: Colour, light: f32) -> Colour {
    base.step([-0.3, 0.15, 0.75].iter().filter(|&&at| light > at).count() as i32 - 2)
}

fn red_fur(light: f32) -> Colour {
    brick([3, 5, 7, 8][[-0.3, 0.15, 0.75].iter().filter(|&&at| light > at).count()])
}

fn draw(pose: Pose) -> Canvas {
    let mut fox = blank();
    fox.paste(&leg(pose.rump, pose.paws[2], -4, -2), 0, 0);
    fox.paste(&leg(pose.chest, pose.paws[3], 0, -2), 0, 0);
    fox.paste(&tail(pose), 0, 0);
    paste_shadowed(&mut fox, &body(pose), 1);
    fox.paste(&leg(pose.rump, pose.paws[0], -4, 0), 0, 0);
    fox.paste(&leg(pose.chest, pose.paws[1], 0, 0), 0, 0);
    paste_outlined(&mut fox, &head(pose), brick(2));
    fox.outlined()
}

/// A leg with a dark sock. Its joint is `bend` pixels to the right of a straight line.
fn leg(hip: Point, paw: Point, bend: i32, shade: i32) -> Canvas {
    let joint = [(hip.0 + paw.0) / 2 + bend, (hip.1 + paw.1) / 2 + 3, 1];
    let form = Sweep::along(&[
        [hip.0, hip.1 + 3, 4 - bend / 4],
        joint,
        [paw.0, paw.1 - 1, 2],
    ]);
    let mut leg = blank();
    leg.paint(&form.shape(), |x, y| match form.progress(x, y) {
        ..0.68 => red_fur(0.7 * form.light(x, y)).step(shade),
        _ => steel(2 + shade / 2),
    });
    leg.fill(&rect(paw.0, paw.1 - 1, 4, 2), steel(2 + shade / 2));
    leg
}

fn tail(Pose { rump, tail, .. }: Pose) -> Canvas {
    let [middle, tip] = tail;
    let form = Sweep::along(&[
        [rump.0 - 5, rump.1 - 2, 2],
        [middle.0, middle.1, 11],
        [tip.0, tip.1, 2],
    ]);
    let mut tail = blank();
    tail.paint(&form.shape(), |x, y| {
        let tufts = 0.04 * ((x + 2 * y) % 3) as f32;
        match form.progress(x, y) + tufts {
            ..0.7 => red_fur(form.light(x, y) + 2.0 * tufts - 0.1),
            _ => lit(steel(2), form.light(x, y)).step_soft(0),
        }
    });
    tail
}

fn body(
    Pose {
        rump, chest, head, ..
    }: Pose,
) -> Canvas {
    let waist = [(rump.0 + chest.0) / 2, (rump.1 + chest.1) / 2 - 1, 6];
    let form = Sweep::along(&[[rump.0, rump.1, 8], waist, [chest.0, chest.1, 9]]);
    let neck = Sweep::along(&[[chest.0 + 2, chest.1, 7], [head.0 - 2, head.1 + 2, 6]]);
    let coat = form.shape();
    let mut body = blank();
    body.paint(&neck.shape(), |x, y| red_fur(neck.light(x, y)));
    body.paint(&coat, |x, y| red_fur(form.light(x, y)));
    // The grizzled saddle, with a ragged lower edge.
    let saddle = coat.filter(|x, y| x < chest.0 + 2 && !coat.contains(x, y - 4 - (x + y / 2) % 3));
    body.paint(&saddle, |x, y| {
        lit(steel(4), form.light(x, y)).step(-i32::from((x + 2 * y) % 5 == 0))
    });
    let bib = Sweep::along(&[[chest.0 + 6, chest.1 + 4, 4], [head.0, head.1 + 5, 4]]);
    body.paint(&bib.shape().intersection(&body.mask()), |x, y| {
        steel(7 + i32::from(bib.light(x, y) > 0.2))
    });
    body
}

fn head(
    Pose {
        head: (x, y), face, ..
    }: Pose,
) -> Canvas {
    let at = |corners: &[i32]| polygon(corners).translate(x, y);
    let line = |points: &[i32]| polyline(points).translate(x, y);
    let mut head = blank();
    // Ears lie back in an attack, and droop in a daze.
    let (back, drop) = match face {
        Face::Sly => (0, 0),
        Face::Snarling => (3, 1),
        Face::Dazed => (6, 5),
    };
    let far_ear = at(&[0, -4, 5 - back, -18 + drop, 8, -3]);
    head.fill(&far_ear, brick(4));
    head.fill(&far_ear.filter(|_, row| row < y - 12 + drop), steel(1));

    let skull = Sweep::along(&[[x - 1, y, 8], [x + 3, y, 7]]);
    let muzzle = at(&[5, -3, 10, 0, 18, 2, 17, 5, 10, 7, 2, 7]);
    let ruff = at(&[-7, -2, -13, 3, -9, 4, -11, 7, -2, 8]);
    head.fill(&muzzle.union(&ruff), brick(7));
    head.paint(&skull.shape(), |x, y| red_fur(skull.light(x, y) + 0.25));
    head.fill(&line(&[9, 0, 14, 1]), brick(8));
    let cheek = at(&[-11, 5, -5, 2, 1, 2, 6, 4, 18, 4, 12, 9, -11, 9]).intersection(&head.mask());
    head.fill(&cheek, steel(8));
    head.fill(&cheek.edge(0, 1), steel(7));
    head.fill(
        &ellipse(x + 17, y + 3, 2, 1).union(&rect(x + 16, y + 1, 2, 1)),
        steel(0),
    );

    let ear = at(&[-9, -2, -7 - back, -19 + drop, 1, -6]);
    head.bevel(&ear, brick(7));
    head.fill(&ear.erode(2).translate(0, 1), violet(5));
    head.fill(&ear.filter(|_, row| row < y - 13 + drop), steel(2));

    if let Face::Dazed = face {
        head.fill(&line(&[1, -3, 5, 1]).union(&line(&[1, 1, 5, -3])), steel(0));
        head.fill(&rect(x + 10, y + 6, 3, 4), violet(5));
        head.fill(&line(&[7, 5, 14, 5]), steel(2));
        return head;
    }
    head.fill(&at(&[0, -3, 7, -1, 6, 2, 1, 1]), gold(5));
    head.fill(
        &line(&[-1, -4, 2, -3, 7, -1, 7, 1]).union(&line(&[4, -2, 4, 1])),
        steel(0),
    );
    if let Face::Snarling = face {
        head.fill(&at(&[5, 6, 14, 8, 13, 11, 4, 9]), steel(7));
        head.fill(&at(&[4, 4, 16, 5, 14, 9, 7, 8]), red(1));
        head.fill(
            &dots(&[9, 5, 13, 5, 13, 6, 11, 8]).translate(x, y),
            steel(8),
        );
    } else {
        head.fill(&line(&[5, 4, 7, 5, 14, 5]), steel(2));
    }
    head
}
