//! The Platformer's clam, which sits on the floor and faces right, and the pearl that it spits.

use super::shared::vanish;
use crate::draw::canvas::Canvas;
use crate::draw::flame::twinkle;
use crate::draw::palette::{ivory, mauve, pink, red, steel};
use crate::draw::shading::volume;
use crate::draw::shape::{Point, Shape, disc, ellipse, polygon, polyline, rect, union_all};
use crate::draw::sprite::{from_ascii, paste_outlined};

const SIZE: Point = (32, 28);
const HINGE: Point = (6, 20);
/// The length of a shell from its hinge to its lip, in pixels.
const LENGTH: i32 = 22;

const PEEK: &str = "yy#..yy# yy#..yy#";
const GLARE: &str = "y......y yyy..yyy yy#..y#y .yy..yy.";
const SHUT_EYES: &str = "w.w..w.w .w....w. w.w..w.w";

/// Returns two frames shut, three of opening, two open and five of popping.
pub fn frames() -> Vec<Canvas> {
    // For each frame: the angle of the lid in degrees, the eyes, and whether a pearl is loaded.
    let poses = [
        (0, "", false),
        (4, "", false),
        (14, PEEK, false),
        (32, GLARE, true),
        (48, GLARE, true),
        (46, GLARE, false),
        (42, GLARE, false),
        (54, SHUT_EYES, false),
    ];
    let alive = poses.map(|(degrees, eyes, loaded)| clam(degrees, eyes, loaded));
    alive
        .into_iter()
        .chain(vanish(SIZE, (16, 15), 11))
        .collect()
}

fn clam(degrees: i32, eyes: &str, loaded: bool) -> Canvas {
    let turns = -degrees as f32 / 360.0;
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    let place = |shape: &Shape| shape.translate(HINGE.0, HINGE.1);
    let lip = rect(0, -1, LENGTH - 3, 2);
    let gape = (0..=degrees / 2).map(|step| lip.rotate(-step as f32 / 180.0));
    canvas.fill(&place(&union_all(gape)), red(1));
    if degrees > 20 {
        volume(&mut canvas, &place(&ellipse(12, 0, 8, 3)), pink(2), 1);
    }
    paste_outlined(&mut canvas, &shell(-6, 0.0), mauve(1));
    paste_outlined(&mut canvas, &shell(10, turns), mauve(1));
    canvas.bevel(&place(&polygon(&[2, 0, -4, -3, -4, 5, 2, 3])), mauve(5));
    canvas.paste(
        &from_ascii(eyes, steel),
        17 - degrees / 16,
        17 - degrees / 8,
    );
    if loaded {
        canvas.sphere(&disc(27, 19, 3), pink(5));
    }
    canvas.outlined()
}

/// Draws a ribbed shell with a wavy lip, turned about the hinge. It bulges `height` pixels up, or
/// down if that is negative.
fn shell(height: i32, turns: f32) -> Canvas {
    let way = -height.signum();
    let depth = |y: i32| if way > 0 { y } else { -1 - y };
    let dome = ellipse(LENGTH / 2, 0, LENGTH / 2 + 1, height.abs());
    let dome = dome.filter(|x, y| depth(y) >= i32::from((x / 3 % 2 == 0) == (way > 0)));
    let ribs = [6, 11, 16].map(|x| polyline(&[x, 0, x - 1, -height / 2, x - 4, -height]));
    let place = |shape: &Shape| shape.rotate(turns).translate(HINGE.0, HINGE.1);
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    volume(&mut canvas, &place(&dome), mauve(7), 2);
    canvas.shade(&place(&union_all(ribs)), -3);
    canvas.fill(&place(&dome.edge(0, -2 * way)), ivory(9));
    canvas
}

/// Returns four frames of the pearl, with a glint that comes and goes.
pub fn pearl() -> Canvas {
    Canvas::strip(4, |phase| {
        let mut canvas = Canvas::sprite(12, 12);
        canvas.sphere(&disc(6, 6, 4), pink(5));
        let mut canvas = canvas.outlined();
        twinkle(&mut canvas, (4, 4), phase, steel(8));
        canvas
    })
}
