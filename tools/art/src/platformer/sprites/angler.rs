//! The Platformer's boss, an anglerfish that faces right, and the stalactites that it shakes down.

use super::shared::{glint, vanish};
use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::curves::{bezier_line, tapered_bezier};
use crate::draw::flame::halo;
use crate::draw::palette::{Colour, blush, fire, glow, gold, ivory, mauve, red, steel};
use crate::draw::shading::{gradient, recolour, volume};
use crate::draw::shape::{
    Point, Shape, disc, ellipse, lathe, polar_point, polygon, polyline, rect, union_all,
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
const EYE: Point = (68, 31);

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Hunting,
    Angry,
    Dazed,
}

#[derive(Clone, Copy)]
struct Pose {
    /// How far the jaw is open, in degrees.
    gape: i32,
    /// The phase of the fins' stroke, from 0 to 1.
    phase: f32,
    /// The position of the lure's bulb.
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
        pose(40, 0.25, (88, 9), Mood::Angry),
        pose(44, 0.75, (90, 10), Mood::Angry),
        pose(50, 0.25, (44, 9), Mood::Angry),
        pose(46, 0.75, (42, 11), Mood::Angry),
    ]);
    frames.extend((0..3).map(|step| {
        let phase = step as f32 / 3.0;
        let mut frame = pose(14, phase / 4.0, (98, 30 + step % 2), Mood::Dazed);
        for star in 0..3 {
            let (x, y) = polar_point(0, 0, 18, (star as f32 + phase) / 3.0);
            glint(&mut frame, (56 + x, 9 + y / 4), 3);
        }
        frame
    }));
    let hurt = pose(42, 0.25, (100, 18), Mood::Dazed);
    let mut flash = hurt.clone();
    recolour(&mut flash, |colour| colour.step(3));
    let mut pale = pose(26, 0.75, (98, 34), Mood::Dazed);
    recolour(&mut pale, |colour| colour.step(2));
    frames.extend([flash, hurt, pale]);
    frames.extend(vanish(SIZE, (56, 41), 35));
    let mut sheet = Canvas::sprite(COLUMNS * SIZE.0, frames.len() as i32 / COLUMNS * SIZE.1);
    for (i, frame) in (0..).zip(&frames) {
        sheet.paste(frame, i % COLUMNS * SIZE.0, i / COLUMNS * SIZE.1);
    }
    sheet
}

/// Returns the frame of swimming at `phase`, from 0 to 1.
pub fn swimming(phase: f32) -> Canvas {
    let wave = |reach: f32, delay: f32| (reach * sin_turns(phase - delay)).round() as i32;
    fish(Pose {
        gape: 27 + wave(4.0, 0.0),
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
    fin(
        &mut canvas,
        (48, 36),
        &[(24, 25), (30, 16), (40, 11), (51, 11), (58, 20)],
    );
    fin(&mut canvas, (42, 56), &[(26, 62), (31, 70), (41, 73)]);
    paste_outlined(&mut canvas, &body(pose), mauve(1));
    paste_outlined(&mut canvas, &jaw(pose), mauve(1));
    let upper_teeth = [(8, 4), (14, 6), (20, 8), (26, 7), (31, 9)];
    teeth(
        &mut canvas,
        LIP_DEGREES,
        &upper_teeth.map(|(at, length)| (at, -length)),
    );
    teeth(
        &mut canvas,
        LIP_DEGREES + pose.gape,
        &[(12, 4), (18, 6), (24, 8), (30, 10), (36, 13)],
    );
    let flipper = [(34, 44), (31, 51), (35, 58)].map(|(x, y)| (x, y - swing / 2));
    fin(&mut canvas, (48, 49), &flipper);
    eye(&mut canvas, pose.mood);
    let (x, y) = pose.lure;
    let rod = tapered_bezier([68, 21, (68 + x) / 2 + 6, y / 2 - 12, x, y - 3], 2, 1);
    canvas.bevel(&rod, mauve(6));
    let light = match pose.mood {
        Mood::Hunting => glow(4),
        Mood::Angry => fire(5),
        Mood::Dazed => glow(2),
    };
    let bulb = disc(x, y, 5);
    canvas.fill(&bulb, light.step(-1));
    canvas.fill(&disc(x, y, 4), light);
    canvas.fill(&disc(x - 1, y - 1, 2), light.step(2));
    let mut canvas = canvas.outlined();
    halo(&mut canvas, &bulb.dilate(1), light);
    canvas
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
    fin.fill(&union_all(web), blush(2));
    for &(x, y) in tips {
        let ray = polyline(&[root.0, root.1, x, y]);
        fin.shade(&ray.translate(1, 1), -1);
        fin.fill(&ray, blush(4));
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
    let skin: Vec<Colour> = (2..=6).rev().map(mauve).collect();
    canvas.paint(&trunk.difference(&gape), |x, y| {
        let light = sphere_light([22, 17, 72, 56], x, y);
        gradient(&skin, 1.0 - light, x, y)
    });
    for (x, y) in [(42, 30), (49, 25), (50, 33), (57, 24), (36, 37), (57, 30)] {
        canvas.stamp(x, y, ".88. 8553 .33.", mauve);
    }
    canvas.groove(&bezier_line([54, 36, 49, 42, 51, 48]), 3);
    for (x, y) in [(24, 44), (29, 43), (34, 41), (39, 40), (44, 40)] {
        canvas.stamp(x, y, "43 32", glow);
    }
    let throat = [red(0), red(0), red(1), red(1)];
    canvas.paint(&gape.intersection(&disc(HINGE.0, HINGE.1, 31)), |x, y| {
        gradient(&throat, (x - HINGE.0) as f32 / 30.0, x, y)
    });
    let tongue = hinged(&ellipse(17, 0, 11, 4), LIP_DEGREES + pose.gape);
    volume(&mut canvas, &tongue.intersection(&gape), red(2), 1);
    canvas.bevel(
        &hinged(&rect(-1, -3, 36, 4).round_corners(1), LIP_DEGREES),
        mauve(7),
    );
    canvas
}

fn jaw(pose: Pose) -> Canvas {
    let degrees = LIP_DEGREES + pose.gape;
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    let bone = polygon(&[-3, 0, 39, 0, 39, 5, 33, 12, 21, 17, 6, 17, -3, 11, -5, 4]);
    volume(&mut canvas, &hinged(&bone, degrees), mauve(4), 4);
    canvas.bevel(
        &hinged(&rect(-2, 0, 42, 4).round_corners(1), degrees),
        mauve(7),
    );
    for along in [8, 16, 24] {
        canvas.fill(&hinged(&disc(along, 10, 1), degrees), glow(3));
    }
    canvas
}

/// Draws a row of teeth on a lip at `degrees`. Each is its distance from the hinge and its length,
/// which is negative for one that points down.
fn teeth(canvas: &mut Canvas, degrees: i32, teeth: &[(i32, i32)]) {
    let mut row = Canvas::sprite(SIZE.0, SIZE.1);
    for &(at, length) in teeth {
        let tooth = polygon(&[
            at - 2,
            0,
            at + 2,
            0,
            at + 1,
            -length / 2,
            at - 1,
            -length - length.signum(),
        ]);
        let tooth = hinged(&tooth, degrees);
        row.fill(&tooth, ivory(9));
        row.fill(
            &tooth.edge(1, 0).intersection(&tooth.translate(1, 0)),
            ivory(4),
        );
    }
    paste_outlined(canvas, &row, steel(0));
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
    volume(
        canvas,
        &ball,
        if mood == Mood::Angry {
            fire(4)
        } else {
            gold(5)
        },
        2,
    );
    canvas.fill(&ellipse(x + 2, y + 1, 2, 3), steel(0));
    canvas.set(x + 1, y - 1, steel(8));
    let frown = if mood == Mood::Angry { 1 } else { -2 };
    let brow = polygon(&[-8, -9, 0, -9, 9, frown - 3, 8, frown + 1, -8, -5]).translate(x, y);
    canvas.fill(&brow.translate(0, 1), mauve(1));
    canvas.bevel(&brow, mauve(6));
}

/// A stalactite that has broken off, pale so that it stands out against the scenery.
pub fn stalactite() -> Canvas {
    let mut canvas = Canvas::sprite(16, 28);
    let cone = lathe(8, &[7, 1, 6, 8, 5, 9, 4, 16, 3, 17, 1, 26, 0, 28]);
    let break_line = polygon(&[0, 0, 16, 0, 16, 4, 12, 1, 9, 4, 5, 1, 0, 3]);
    canvas.vertical_cylinder(&cone.difference(&break_line), steel(6));
    for ring in [[3, 8, 7, 9, 12, 8], [5, 16, 8, 17, 11, 16]] {
        canvas.groove(&polyline(&ring), 3);
    }
    canvas.outlined()
}
