//! The Platformer's pufferfish, which swells into a ball of spines. It faces right.

use super::shared::vanish;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, fire, gold, ivory, steel, yellow};
use crate::draw::shading::volume;
use crate::draw::shape::{Shape, dots, ellipse, polar_point, polygon, polyline, rect, union_all};
use crate::draw::sprite::from_ascii;

const SIDE: i32 = 40;
const MIDDLE: i32 = SIDE / 2;
/// The spines in one quarter of the body. The others are their reflections.
const SPINE_TURNS: [f32; 3] = [1.0 / 24.0, 3.0 / 24.0, 5.0 / 24.0];

const CALM_EYE: &str = ".www. ww##w ww##w wwwww .www.";
const WIDE_EYE: &str = ".wwww. wwwwww www#ww www#ww wwwwww .wwww.";
const ANGRY_EYE: &str = "##..... w###... www###. www##w# www##ww wwwwwww .wwwww.";
const TIRED_EYE: &str = "..... ..... ##### ww##w .www.";
const SHUT_EYE: &str = "#...# .#.#. ..#.. .#.#. #...#";

/// Returns four frames of swimming, three of swelling, two puffed, two tired and five of popping.
pub fn frames() -> Vec<Canvas> {
    // For each frame: the body's radii, the length of the spines, the fins' swing and the eye.
    let poses = [
        ((8, 7), 0, 0, CALM_EYE),
        ((8, 7), 0, 2, CALM_EYE),
        ((8, 7), 0, 0, CALM_EYE),
        ((8, 7), 0, -2, CALM_EYE),
        ((7, 8), 2, 0, WIDE_EYE),
        ((11, 10), 3, 1, WIDE_EYE),
        ((13, 14), 4, -1, WIDE_EYE),
        ((12, 12), 7, 1, ANGRY_EYE),
        ((13, 12), 6, -1, ANGRY_EYE),
        ((9, 6), 0, 3, TIRED_EYE),
        ((9, 7), 0, 2, TIRED_EYE),
        ((13, 8), 0, 0, SHUT_EYE),
    ];
    let alive = poses.map(|(radii, spines, swing, eye)| fish(radii, spines, swing, eye));
    let gone = vanish((SIDE, SIDE), (MIDDLE, MIDDLE), 15);
    alive.into_iter().chain(gone).collect()
}

fn fish((rx, ry): (i32, i32), spines: i32, swing: i32, eye: &str) -> Canvas {
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    let skin = if eye == TIRED_EYE { gold(3) } else { yellow(4) };
    let tail = polygon(&[2, 0, -4, swing - 5, -3, swing, -4, swing + 5]);
    canvas.bevel(&tail.translate(MIDDLE - rx, MIDDLE), fire(4));
    if spines > 0 {
        let root = (rx + ry) / 2 - 1;
        let quarter = union_all(SPINE_TURNS.map(|turns| {
            let [(ax, ay), (bx, by)] =
                [-0.03, 0.03].map(|side| polar_point(0, 0, root, turns + side));
            let (x, y) = polar_point(0, 0, root + spines + 1, turns);
            let edges = [ax, ay, x, y, bx, by];
            polyline(&edges).union(&polygon(&edges))
        }));
        let half = quarter.mirror(0);
        let lower: Shape = half.points().map(|(x, y)| (x, -1 - y)).collect();
        let all = half.union(&lower).translate(MIDDLE, MIDDLE);
        canvas.fill(&all, steel(8));
        canvas.fill(&all.edge(1, 1).intersection(&all.translate(1, 0)), steel(6));
    } else {
        let fin = polygon(&[-4, 2, -4 + swing / 2, -3, 2, 1]);
        canvas.bevel(&fin.translate(MIDDLE, MIDDLE - ry), fire(4));
    }
    let body = ellipse(MIDDLE, MIDDLE, rx, ry);
    volume(&mut canvas, &body, skin, 2 + ry / 6);
    let belly = body.intersection(&ellipse(MIDDLE + 2, MIDDLE + ry, rx, ry - 1));
    canvas.fill(&belly, ivory(9));
    canvas.fill(&belly.difference(&body.translate(-1, -2)), ivory(5));
    for (across, up) in [(-6, 3), (-3, 7), (-2, 3), (1, 8)] {
        let (x, y) = (MIDDLE + across * rx / 10, MIDDLE - up * ry / 10);
        canvas.fill(&rect(x, y, 1 + rx / 11, 1 + ry / 11), yellow(2));
    }
    if spines > 3 {
        let studs = dots(&[-7, 5, -6, 4, -1, 9, -1, 8, 5, 7, 5, 6]);
        canvas.fill(&studs.translate(MIDDLE, MIDDLE), ivory(3));
    }
    let fin = polygon(&[1, 0, -4, -2 - swing / 2, -4, 3 - swing / 2, 1, 2]);
    canvas.bevel(&fin.translate(MIDDLE - 1, MIDDLE + 1), fire(4));
    canvas.paste(
        &from_ascii(eye, steel),
        MIDDLE + rx / 4 - 1,
        MIDDLE - ry / 3 - 3,
    );
    canvas.stamp(MIDDLE + rx - 2, MIDDLE, "444 .13 333", fire);
    if eye == TIRED_EYE {
        canvas.stamp(MIDDLE + 7, MIDDLE - 9 - swing, ".5 65 54", blue);
    }
    canvas.outlined()
}
