//! The Platformer's boss, an anglerfish that faces right, and the stalactites that it shakes down.

use super::shared::{glint, puff};
use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::curves::{bezier_line, tapered_bezier};
use crate::draw::flame::halo;
use crate::draw::palette::{Colour, blush, cyan, fire, glow, gold, ivory, mauve, red, steel};
use crate::draw::random::Rng;
use crate::draw::shading::{gradient, recolour, volume};
use crate::draw::shape::{
    Point, Shape, disc, ellipse, polar_point, polygon, polyline, rect, ring, union_all,
};
use crate::draw::sprite::paste_outlined;
use crate::math::sin_turns;

const SIZE: Point = (112, 80);
/// The frames in each row of the sheet.
const COLUMNS: i32 = 5;
/// The corner of the mouth, about which the jaw turns.
const HINGE: Point = (56, 50);
/// The angle of the upper lip, in degrees clockwise from level.
const LIP_DEGREES: i32 = -22;
const EYE: Point = (68, 30);

/// Teeth that point up, from the smallest. They are never rotated, which would make them ragged.
const FANGS: [&str; 4] = [
    ".9. .9. 996 996 996",
    ".9.. .9.. .96. 996. 9996 9996 9996",
    ".9.. .9.. .96. .96. 996. 9996 9996 9996 9996 9996",
    ".9... .9... .96.. .96.. .996. .996. .996. 99966 99966 99966 99966 99966 99966",
];

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Hunting,
    WindingUp,
    Charging,
    Dazed,
}

#[derive(Clone, Copy)]
struct Pose {
    /// How far the jaw is open, in degrees.
    gape: i32,
    /// The phase of the fins' stroke, from 0 to 1.
    phase: f32,
    /// The position of the lure's bulb. It stays near (96, 13), where the game draws its light.
    lure: Point,
    mood: Mood,
}

/// Returns six frames of swimming, two of winding up, two of charging, three stunned, two hurt and
/// six of dying. The second of being hurt is also the first of dying.
pub fn sheet() -> Canvas {
    let pose = |gape, phase, lure, mood| {
        fish(Pose {
            gape,
            phase,
            lure,
            mood,
        })
    };
    let mut frames: Vec<_> = (0..6).map(|step| swimming(step as f32 / 6.0)).collect();
    frames.extend([
        pose(38, 0.25, (92, 10), Mood::WindingUp),
        pose(42, 0.75, (94, 9), Mood::WindingUp),
        pose(50, 0.25, (89, 12), Mood::Charging),
        pose(47, 0.75, (88, 13), Mood::Charging),
    ]);
    frames.extend((0..3).map(|step| {
        let phase = step as f32 / 3.0;
        let mut frame = pose(24, phase / 4.0, (99, 20 + step % 2), Mood::Dazed);
        for star in 0..3 {
            let (x, y) = polar_point(0, 0, 18, (star as f32 + phase) / 3.0);
            glint(&mut frame, (56 + x, 9 + y / 4), 4);
        }
        frame
    }));
    let hurt = pose(42, 0.25, (100, 18), Mood::Dazed);
    let mut flash = hurt.clone();
    recolour(&mut flash, |colour| colour.step(3));
    let mut pale = pose(30, 0.75, (101, 28), Mood::Dazed);
    recolour(&mut pale, |colour| colour.step(2));
    frames.extend([flash, hurt, pale]);
    frames.extend((0..4).map(burst));
    let mut sheet = Canvas::sprite(COLUMNS * SIZE.0, frames.len() as i32 / COLUMNS * SIZE.1);
    for (i, frame) in (0..).zip(&frames) {
        sheet.paste(frame, i % COLUMNS * SIZE.0, i / COLUMNS * SIZE.1);
    }
    sheet
}

/// Returns the fish with its mouth wide open and its lure hung out in front.
pub fn portrait() -> Canvas {
    fish(Pose {
        gape: 42,
        phase: 0.0,
        lure: (103, 27),
        mood: Mood::Hunting,
    })
}

/// Returns the frame of swimming at `phase`, from 0 to 1.
fn swimming(phase: f32) -> Canvas {
    let wave = |reach: f32, delay: f32| (reach * sin_turns(phase - delay)).round() as i32;
    fish(Pose {
        gape: 32 + wave(4.0, 0.0),
        phase,
        lure: (96 + wave(2.0, 0.0), 13 + wave(2.0, 0.5)),
        mood: Mood::Hunting,
    })
}

fn fish(pose: Pose) -> Canvas {
    let swing = (5.0 * sin_turns(pose.phase)).round() as i32;
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    let tail = [(11, 26), (5, 35), (3, 44), (5, 53), (11, 62)].map(|(x, y)| (x, y + swing));
    fin(&mut canvas, (26, 44), &tail);
    // The dorsal fin bristles before a charge, and lies flat during one.
    let dorsal = match pose.mood {
        Mood::WindingUp => [(21, 20), (28, 8), (41, 2), (55, 3), (63, 15)],
        Mood::Charging => [(17, 31), (19, 23), (27, 17), (39, 15), (54, 20)],
        _ => [(24, 25), (30, 16), (40, 11), (51, 11), (58, 20)],
    };
    fin(&mut canvas, (48, 36), &dorsal);
    fin(&mut canvas, (42, 56), &[(26, 62), (31, 70), (41, 73)]);
    paste_outlined(&mut canvas, &body(pose), mauve(1));
    upper_lip(&mut canvas);
    for (along, size) in [(12, 0), (20, 1), (28, 2), (36, 3)] {
        fang(
            &mut canvas,
            LIP_DEGREES + pose.gape,
            along,
            FANGS[size].split(' '),
        );
    }
    paste_outlined(&mut canvas, &jaw(pose), mauve(1));
    let flipper = [(34, 44), (31, 51), (35, 58)].map(|(x, y)| (x, y - swing / 2));
    fin(&mut canvas, (48, 49), &flipper);
    eye(&mut canvas, pose.mood);
    let (x, y) = pose.lure;
    let rod = tapered_bezier([68, 21, (68 + x) / 2 + 6, y / 2 - 12, x, y - 3], 2, 1);
    canvas.bevel(&rod, mauve(6));
    let light = match pose.mood {
        Mood::Hunting => glow(4),
        Mood::WindingUp | Mood::Charging => fire(5),
        Mood::Dazed => glow(2),
    };
    let bulb = disc(x, y, 5);
    canvas.fill(&bulb, light.step(-1));
    canvas.fill(&disc(x, y, 4), light);
    canvas.fill(&disc(x - 1, y - 1, 2), light.step(2));
    let mut canvas = canvas.outlined();
    halo(&mut canvas, &bulb.dilate(1), light);
    if pose.mood == Mood::Charging {
        for (x, y, length) in [(8, 11, 26), (5, 19, 12), (6, 68, 16), (16, 76, 22)] {
            let streak = rect(x + swing, y, length, 1);
            canvas.fill_behind(&streak, cyan(7).with_alpha(190));
        }
    }
    canvas
}

/// Returns one of four `stage`s in which the fish bursts into clouds, which thin to bubbles and show
/// its bones.
fn burst(stage: i32) -> Canvas {
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    canvas.paste(&skeleton(), 0, stage * stage / 2);
    if stage == 3 {
        recolour(&mut canvas, |colour| colour.with_alpha(110));
    }
    let mut rng = Rng(5);
    for i in 0..18 {
        let reach = rng.between(10, 18) + [0, 10, 13, 15][stage as usize];
        let (x, y) = polar_point(0, 0, reach, i as f32 * 0.382);
        let (x, y) = (56 + x * 3 / 2, 43 + y - 2 * stage);
        let radius = rng.between(8, 12) * [8, 5, 3, 2][stage as usize] / 8;
        if stage < 2 {
            puff(&mut canvas, (x, y), radius, cyan(7 - i % 2));
        } else {
            canvas.fill(&ring(x, y, radius, radius - 1), cyan(7));
        }
    }
    canvas
}

fn skeleton() -> Canvas {
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    let ribs = [(28, 7), (35, 12), (42, 16), (49, 19)].map(|(x, half)| {
        let rib = bezier_line([x - 3, 44 - half, x + 5, 44, x - 3, 44 + half]);
        rib.union(&rib.translate(1, 0))
    });
    let tail = polygon(&[22, 44, 9, 32, 13, 44, 9, 56]);
    canvas.bevel(
        &union_all(ribs).union(&tail).union(&rect(18, 43, 42, 3)),
        ivory(8),
    );
    let mouth = polygon(&[
        64, 50, 69, 45, 72, 49, 76, 42, 79, 47, 83, 39, 90, 38, 90, 56, 84, 50, 81, 57, 77, 52, 73,
        56,
    ]);
    let skull = ellipse(62, 44, 25, 22)
        .filter(|x, _| x > 55)
        .round_corners(2);
    volume(&mut canvas, &skull.difference(&mouth), ivory(8), 3);
    canvas.fill(&disc(EYE.0, EYE.1 + 3, 5), steel(0));
    canvas.outlined()
}

/// Returns a shape that is drawn about the origin, turned by `degrees` and moved to the hinge.
fn hinged(shape: &Shape, degrees: i32) -> Shape {
    shape
        .rotate(degrees as f32 / 360.0)
        .translate(HINGE.0, HINGE.1)
}

/// Draws a webbed fin with a ray from `root` to each of `tips`.
fn fin(canvas: &mut Canvas, root: Point, tips: &[Point]) {
    let web = tips.windows(2).map(|pair| {
        let [(ax, ay), (bx, by)] = [pair[0], pair[1]];
        let notch = ((2 * (ax + bx) + root.0) / 5, (2 * (ay + by) + root.1) / 5);
        polygon(&[root.0, root.1, ax, ay, notch.0, notch.1, bx, by])
    });
    let mut fin = Canvas::sprite(SIZE.0, SIZE.1);
    fin.fill(&union_all(web), blush(3));
    for &(x, y) in tips {
        let ray = polyline(&[root.0, root.1, x, y]);
        fin.shade(&ray.translate(1, 1), -1);
        fin.fill(&ray, blush(6));
    }
    paste_outlined(canvas, &fin, mauve(1));
}

/// Draws the head and trunk, and the inside of the mouth.
fn body(pose: Pose) -> Canvas {
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    let trunk =
        ellipse(58, 44, 30, 25).union(&polygon(&[44, 23, 30, 36, 20, 40, 20, 49, 30, 53, 44, 65]));
    let trunk = trunk.union(&hinged(&ellipse(22, -5, 13, 7), LIP_DEGREES));
    let gape = (0..=pose.gape)
        .step_by(2)
        .map(|degrees| hinged(&rect(0, 0, 40, 3), LIP_DEGREES + degrees));
    let gape = union_all(gape);
    let skin: Vec<Colour> = (3..=7).rev().map(mauve).collect();
    canvas.paint(&trunk.difference(&gape), |x, y| {
        let light = sphere_light([22, 17, 72, 56], x, y);
        gradient(&skin, 1.0 - light, x, y)
    });
    for (x, y) in [(42, 30), (49, 25), (50, 33), (57, 24), (36, 37), (57, 30)] {
        canvas.stamp(x, y, ".99. 9664 .44.", mauve);
    }
    canvas.groove(&bezier_line([54, 36, 49, 42, 51, 48]), 3);
    for (x, y) in [(24, 44), (29, 43), (34, 41), (39, 40), (44, 40)] {
        canvas.stamp(x, y, "43 32", glow);
    }
    let throat = [red(0), red(0), red(1)];
    canvas.paint(&gape.intersection(&disc(HINGE.0, HINGE.1, 31)), |x, y| {
        gradient(&throat, (x - HINGE.0) as f32 / 30.0, x, y)
    });
    let tongue = hinged(&ellipse(17, 0, 11, 4), LIP_DEGREES + pose.gape);
    volume(&mut canvas, &tongue.intersection(&gape), red(2), 1);
    canvas
}

/// Draws the upper teeth, and the lip over their roots.
fn upper_lip(canvas: &mut Canvas) {
    for (along, size) in [(16, 0), (24, 1), (32, 2)] {
        fang(canvas, LIP_DEGREES, along, FANGS[size].rsplit(' '));
    }
    let lip = rect(-1, -3, 37, 4).round_corners(1);
    canvas.bevel(&hinged(&lip, LIP_DEGREES), mauve(8));
}

fn jaw(pose: Pose) -> Canvas {
    let degrees = LIP_DEGREES + pose.gape;
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    let bone = polygon(&[-3, 0, 39, 0, 39, 5, 33, 12, 21, 17, 6, 17, -3, 11, -5, 4]);
    volume(&mut canvas, &hinged(&bone, degrees), mauve(5), 4);
    canvas.bevel(
        &hinged(&rect(-2, 0, 42, 4).round_corners(1), degrees),
        mauve(8),
    );
    for along in [8, 16, 24] {
        let [x, y, ..] = hinged(&disc(along, 10, 1), degrees).bounds();
        canvas.stamp(x, y, "43 32", glow);
    }
    canvas
}

/// Draws a tooth from its `rows`, `along` pixels from the hinge on the lip at `degrees`. It hangs
/// from the upper lip, and stands on any other.
fn fang<'a>(canvas: &mut Canvas, degrees: i32, along: i32, rows: impl Iterator<Item = &'a str>) {
    let rows: Vec<_> = rows.collect();
    let (x, y) = polar_point(HINGE.0, HINGE.1, along, (90 + degrees) as f32 / 360.0);
    let top = if degrees == LIP_DEGREES {
        y
    } else {
        y + 1 - rows.len() as i32
    };
    let mut tooth = Canvas::sprite(SIZE.0, SIZE.1);
    tooth.stamp(x - 1, top, &rows.join(" "), ivory);
    paste_outlined(canvas, &tooth, red(0));
}

fn eye(canvas: &mut Canvas, mood: Mood) {
    let (x, y) = EYE;
    canvas.fill(&disc(x, y, 7), mauve(1));
    let ball = disc(x, y, 6);
    if mood == Mood::Dazed {
        volume(canvas, &ball, steel(7), 2);
        let stroke = polyline(&[x - 3, y - 3, x + 2, y + 2]);
        canvas.fill(&stroke.union(&stroke.translate(0, -1)).mirror(x), steel(0));
        return;
    }
    let (iris, frown) = if mood == Mood::Hunting {
        (gold(5), -2)
    } else {
        (fire(5), 1)
    };
    volume(canvas, &ball, iris, 2);
    canvas.fill(&ellipse(x + 2, y + 1, 2, 3), steel(0));
    canvas.set(x + 1, y - 1, steel(8));
    let brow = polygon(&[-8, -9, 0, -9, 9, frown - 3, 8, frown + 1, -8, -5]).translate(x, y);
    canvas.fill(&brow.translate(0, 1), mauve(1));
    canvas.bevel(&brow, mauve(6));
}

/// A stalactite that has broken off, pale so that it stands out against the scenery.
pub fn stalactite() -> Canvas {
    let mut canvas = Canvas::sprite(16, 28);
    let cone = polygon(&[
        1, 1, 6, 1, 7, 2, 15, 2, 14, 8, 12, 12, 11, 19, 8, 28, 5, 17, 3, 13,
    ]);
    let shadow = polygon(&[10, 0, 16, 0, 16, 28, 8, 28, 8, 16, 10, 10]);
    canvas.bevel(&cone, steel(7));
    canvas.shade(&cone.intersection(&shadow), -3);
    canvas.shade(&polyline(&[6, 4, 5, 7, 7, 10, 6, 13]), -3);
    canvas.outlined()
}
