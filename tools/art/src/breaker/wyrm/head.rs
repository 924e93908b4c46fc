//! The Furnace Wyrm's head: mane, face, iron mask, horns and jaws.

use super::{animate, pane, reflected};
use crate::breaker::glass;
use crate::draw::canvas::Canvas;
use crate::draw::curves::tapered_bezier;
use crate::draw::palette::{cyan, fire, red, sand, steel};
use crate::draw::shape::{diamond, disc, dots, ellipse, polygon, polyline, rect};
use crate::draw::sprite::paste_outlined;
use crate::math::sin_turns;

const SIDE: i32 = 48;
/// The line that the upper half is reflected in.
const AXIS: i32 = SIDE / 2;
/// The column where the jaws start to part.
const HINGE: i32 = 27;

const SKULL: [i32; 24] = [
    7, 24, 8, 17, 13, 12, 21, 9, 28, 10, 34, 15, 37, 17, 40, 16, 43, 16, 44, 18, 45, 21, 45, 24,
];

const EYE: &str = "
    0000......
    0477000...
    04788070..
    .04780870.
    ..04707770
    ...0004440
    ......0000";

/// Returns three animations: in its mask, without it, and about to spit.
pub fn rows() -> Vec<Vec<Canvas>> {
    vec![
        animate(|phase| frame(&masked_face(phase), phase)),
        animate(|phase| frame(&bare_face(phase), phase)),
        animate(|phase| frame(&open_jaws(phase), phase)),
    ]
}

fn half() -> Canvas {
    Canvas::sprite(SIDE, AXIS)
}

fn frame(face: &Canvas, phase: f32) -> Canvas {
    let mut head = mane(phase);
    paste_outlined(&mut head, face, red(0));
    paste_outlined(&mut head, &horn(), red(0));
    reflected(head, SIDE)
}

/// Draws the flames that stream back from the skull.
fn mane(phase: f32) -> Canvas {
    let mut mane = half();
    let tongues = [
        [25, 13, 23, 7, 16, 4],
        [16, 16, 9, 13, 3, 11],
        [14, 21, 8, 20, 3, 18],
    ];
    for (i, [x0, y0, x1, y1, x2, y2]) in (0..).zip(tongues) {
        let wave = |lag: f32| (1.4 * sin_turns(phase + 0.3 * i as f32 - lag)).round() as i32;
        let tongue = tapered_bezier([x0, y0, x1, y1 + wave(0.0), x2, y2 + wave(0.3)], 4, 1);
        mane.fill(&tongue, fire(3));
        mane.fill(&tongue.erode(1), fire(5));
        mane.fill(&tongue.erode(2), fire(6));
    }
    mane
}

fn horn() -> Canvas {
    let shape = tapered_bezier([17, 15, 12, 5, 4, 5], 3, 1).union(&dots(&[2, 4]));
    let mut horn = half();
    horn.fill(&shape, sand(7));
    horn.fill(&shape.edge(0, -1), sand(8));
    horn.fill(&shape.edge(-1, 1).filter(|x, _| x > 5), sand(3));
    horn.shade(&shape.filter(|x, y| x > 8 && (x + y) % 5 == 0), -3);
    horn
}

fn bare_face(phase: f32) -> Canvas {
    let pulse = sin_turns(phase).round() as i32;
    let mut face = half();
    face.fill(&polygon(&SKULL), red(3));
    face.fill(&polygon(&SKULL).edge(0, -1), red(4));
    for (x, y) in [(34, 14), (37, 15)] {
        face.fill_behind(&polygon(&[x - 1, y - 2, x + 3, y + 2, x, y + 2]), sand(8));
    }
    let snout = polygon(&[
        26, 20, 36, 20, 41, 18, 44, 19, 45, 23, 45, 25, 44, 29, 26, 28,
    ]);
    pane(&mut face, &snout, &glass::ORANGE);
    face.fill(&dots(&[41, 20, 42, 20, 42, 21, 43, 21]), red(1));
    face.fill(&polyline(&[34, 20, 35, 22]), fire(4));
    face.fill(&polyline(&[37, 20, 38, 22]), fire(4));
    let nape = polygon(&[9, 19, 13, 15, 19, 16, 19, 32, 13, 33, 9, 29]);
    pane(&mut face, &nape, &glass::RED);
    let brow = polygon(&[17, 14, 22, 13, 26, 18, 34, 21, 30, 23, 20, 21]);
    pane(&mut face, &brow, &glass::ORANGE);
    face.stamp(23, 12, EYE, cyan);
    let heart = diamond(20, AXIS, 10, 6);
    pane(&mut face, &heart, &glass::YELLOW);
    face.fill(&diamond(20, AXIS, 6 + pulse, 3 + pulse.max(0)), fire(7));
    face
}

fn masked_face(phase: f32) -> Canvas {
    let ember = fire(5 + sin_turns(phase).round() as i32);
    let mut face = bare_face(phase);
    let plates = [
        polygon(&SKULL).filter(|x, _| x > 11),
        polygon(&[28, 20, 38, 20, 41, 18, 44, 19, 45, 22, 45, 24, 28, 24]),
        polygon(&[12, 18, 17, 14, 22, 13, 26, 18, 35, 21, 32, 24, 12, 24]),
    ];
    for (plate, level) in plates.iter().zip([2, 3, 2]) {
        face.fill(
            &plate
                .dilate(1)
                .intersection(&face.mask().filter(|x, y| y > 16 || x < 32)),
            steel(0),
        );
        face.fill(plate, steel(level));
        face.fill(&plate.edge(0, -1), steel(level + 2));
    }
    let crest = diamond(21, AXIS, 13, 4);
    face.fill(&crest.dilate(1), steel(0));
    face.fill(&crest, steel(3));
    face.fill(&crest.intersection(&rect(0, AXIS - 1, SIDE, 1)), steel(7));
    let rivets = dots(&[14, 20, 19, 19, 23, 19]);
    face.fill(&rivets.translate(-1, 0), steel(1));
    face.fill(&rivets, steel(7));
    face.stamp(23, 12, EYE, |level| {
        if level == 0 { red(0) } else { fire(level - 1) }
    });
    for x in [36, 39, 42] {
        face.fill(&rect(x, 21, 1, 2), ember);
        face.fill(&rect(x + 1, 21, 1, 2), steel(1));
    }
    face
}

/// Draws the masked face with its jaws parted round a swelling gob of glass.
fn open_jaws(phase: f32) -> Canvas {
    let swell = sin_turns(phase).round() as i32;
    let gape = |x: i32| (x - HINGE).max(0) * (10 + swell) / 19;
    let mut face = half();
    let throat = polygon(&[HINGE, 22, 42, 15, 40, 24, HINGE, 24]);
    face.fill(&throat, fire(4));
    face.fill(&ellipse(36, AXIS, 9, 5), fire(5));
    face.fill(&disc(39, AXIS, 5 + swell.max(0)), fire(5));
    face.fill(&ellipse(37, AXIS, 7 + swell.max(0), 4), fire(6));
    face.fill(&ellipse(38, AXIS, 5 + swell, 3), fire(7));
    let mask = masked_face(phase);
    let mut skull = half();
    for (x, y) in mask.mask().filter(|x, _| x <= HINGE + 6).points() {
        if let Some(colour) = mask.get(x, y) {
            skull.set(x, y - gape(x), colour);
        }
    }
    face.paste(&skull, 0, 0);
    let tip = AXIS - gape(45);
    let jaw = polygon(&[
        33,
        13,
        38,
        tip - 4,
        43,
        tip - 3,
        46,
        tip + 1,
        41,
        tip + 1,
        32,
        21,
    ]);
    face.fill(&jaw.dilate(1).intersection(&skull.mask()), steel(0));
    face.fill(&jaw, steel(3));
    face.fill(&jaw.edge(0, -1), steel(6));
    face.fill(&jaw.edge(0, 2), steel(2));
    face.fill(&jaw.edge(0, 1), fire(3));
    face.fill(&dots(&[36, 14, 39, tip - 2]), steel(7));
    for (x, y) in [(36, 18), (39, tip + 2), (43, tip + 1)] {
        face.fill(
            &rect(x - 1, y + 1, 3, 2).intersection(&face.mask()),
            fire(2),
        );
        face.stamp(x, y, "88 87 8.", steel);
    }
    face
}
