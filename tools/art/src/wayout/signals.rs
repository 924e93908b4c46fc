//! Small sprites that guide the player. An animated one is drawn at `phase`, from 0 to 1.

use crate::draw::canvas::Canvas;
use crate::draw::flame::{halo, twinkle};
use crate::draw::palette::{blue, fire, glaze, gold, jade, red, steel};
use crate::draw::shape::{Shape, arch, disc, ellipse, lathe, polygon, polyline, rect};
use crate::math::sin_turns;

/// A caged lamp: lit in the first frame and dead in the second.
pub fn lamp(phase: f32) -> Canvas {
    let (mut canvas, lit) = (Canvas::sprite(32, 32), phase < 0.5);
    let glass = lathe(16, &[6, 8, 8, 12, 8, 21, 6, 25, 3, 27]);
    if lit {
        canvas.fill(&glass, steel(8));
        canvas.fill(&glass.edge(2, 2), steel(7));
    } else {
        canvas.sphere(&glass, steel(2));
        canvas.fill(&polyline(&[14, 10, 14, 16, 17, 18, 17, 10]), steel(0));
    }
    let wires = glass.filter(|x, y| matches!(x, 12 | 19) || matches!(y, 14 | 21));
    canvas.fill(
        &wires.union(&glass.border(1)),
        steel(if lit { 5 } else { 3 }),
    );
    canvas.vertical_cylinder(&lathe(16, &[3, 1, 3, 3, 7, 5, 9, 9]), steel(4));
    canvas.vertical_cylinder(&rect(14, 27, 4, 2), steel(4));
    let mut canvas = canvas.outlined();
    if lit {
        halo(&mut canvas, &glass.dilate(2), steel(8));
    }
    canvas
}

/// A red beacon whose reflector turns once.
pub fn alarm(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(40, 28);
    let dome = arch(20, 12, 8, 21);
    let (side, front) = (sin_turns(phase).round() as i32, phase < 0.25);
    canvas.vertical_cylinder(&dome, red(if front { 3 } else { 2 }));
    if front || side != 0 {
        for (radius, level) in [(6, 4), (4, 6), (2, 7)] {
            let spot = ellipse(20 + 5 * side, 13, radius - side.abs(), radius);
            canvas.fill(&spot.intersection(&dome), fire(level));
        }
    }
    canvas.vertical_cylinder(&lathe(20, &[9, 20, 9, 23, 11, 24, 11, 27]), steel(3));
    let mut canvas = canvas.outlined();
    if side != 0 {
        for (reach, alpha) in [(13, 170), (17, 110), (20, 55)] {
            let x = 20 + side * reach;
            let beam = polygon(&[20, 13, x, 13 - reach / 2, x, 13 + reach / 2]);
            canvas.fill_behind(&beam, red(4).with_alpha(alpha));
        }
    } else if front {
        halo(&mut canvas, &dome.dilate(1), red(4));
    }
    canvas
}

/// A golden hourglass that bobs while its sand runs.
pub fn hourglass(phase: f32) -> Canvas {
    let mut body = Canvas::sprite(36, 44);
    let glass = lathe(18, &[6, 8, 8, 12, 7, 16, 2, 21, 2, 23, 7, 28, 8, 32, 6, 36]);
    body.fill(&glass, blue(5).with_alpha(90));
    body.fill(&glass.border(1), blue(5));
    let sand = glass
        .erode(1)
        .filter(|x, y| (12..22).contains(&y) || y > 28 + (2 * x - 35).abs() / 4);
    body.bevel(&sand, gold(4));
    body.shade(&sand.filter(|x, _| x < 18), 1);
    let grains =
        rect(17, 22, 2, 8).filter(|x, y| (y + x + 6 - (phase * 6.0).round() as i32) % 3 > 0);
    body.fill(&grains, gold(5));
    for x in [7, 27] {
        body.vertical_cylinder(&rect(x, 8, 2, 28), gold(3));
    }
    for y in [5, 35] {
        body.bevel(&rect(5, y, 26, 4).round_corners(1), gold(4));
    }
    let mut canvas = Canvas::sprite(36, 44);
    canvas.paste(&body.outlined(), 0, (1.4 * sin_turns(phase)).round() as i32);
    let outline = canvas.mask();
    halo(&mut canvas, &outline, gold(5));
    twinkle(&mut canvas, (29, 8), phase, gold(5));
    twinkle(&mut canvas, (6, 31), phase + 0.5, gold(5));
    canvas
}

/// A green sign with a white arrow, from eight sides. The first row shows it pointing at the viewer.
pub fn sign() -> Canvas {
    const SIDE: i32 = 48;
    const MIDDLE: i32 = SIDE / 2;
    let mut sheet = Canvas::sprite(SIDE, 8 * SIDE);
    for side in 0..8 {
        let mut canvas = Canvas::sprite(SIDE, SIDE);
        canvas.bevel(&disc(MIDDLE, MIDDLE, 21), jade(8));
        canvas.fill(&disc(MIDDLE, MIDDLE, 19), glaze(3));
        canvas.fill(&disc(MIDDLE, MIDDLE, 18), glaze(5));
        canvas.bevel(&arrow(MIDDLE, 0.5 - side as f32 / 8.0), jade(8));
        let mut canvas = canvas.outlined();
        let outline = canvas.mask();
        halo(&mut canvas, &outline, jade(7));
        sheet.paste(&canvas, 0, side * SIDE);
    }
    sheet
}

/// An arrow round the point `middle`, `middle`, which points `turns` clockwise from straight up.
fn arrow(middle: i32, turns: f32) -> Shape {
    let (sin, cos) = (sin_turns(turns), sin_turns(turns + 0.25));
    rect(0, 0, 2 * middle, 2 * middle).filter(|x, y| {
        let [x, y] = [x, y].map(|at| (at - middle) as f32 + 0.5);
        let (ahead, aside) = (x * sin - y * cos, (x * cos + y * sin).abs());
        let is_head = ahead > 0.2 && ahead + aside < 14.2;
        is_head || ((-13.2..=0.2).contains(&ahead) && aside < 4.2)
    })
}
