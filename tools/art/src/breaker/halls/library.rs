//! The Breaker's library background: bookcases that run back to a rose window.

use super::compositor::{Compositor, layer, rows};
use super::shared::{chain, railing, tiled_floor};
use super::{CENTRE_X, HEIGHT, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{bezier_line, pointed_arch, spokes, tapered_bezier};
use crate::draw::palette::{blue, gold, red, sand, steel, teal, violet, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{
    disc, ellipse, lathe, polar_angle, polar_point, polygon, polyline, rect, ring, union_all,
};
use image::RgbaImage;

const FLOOR: i32 = 268;
/// The row of the vanishing point.
const EYE: i32 = 190;
/// Where the left wall meets the far one.
const CORNER: i32 = 112;

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = Compositor::new(wood(1));
    scene.draw(&far_wall());
    scene.draw(&tiled_floor(FLOOR, EYE, wood(2)));
    let carpet =
        polygon(&[CENTRE_X, FLOOR, 198, FLOOR, 168, HEIGHT, CENTRE_X, HEIGHT]).mirror(CENTRE_X);
    scene.tint(&carpet, red(1), 85);
    scene.tint(
        &carpet.erode(4).border(1).filter(|_, y| y < HEIGHT - 5),
        gold(2),
        60,
    );
    scene.haze(violet(1), 38);
    scene.glow((CENTRE_X, 88), (150, 150), blue(3), 24);
    scene.draw(&side_walls());
    scene.haze(steel(2), 18);
    scene.draw(&furniture());
    for left in [178, 214, 246] {
        scene.tint(
            &polygon(&[left, 110, left + 22, 110, left + 96, 318, left + 56, 318]),
            blue(4),
            7,
        );
    }
    scene.haze(violet(1), 30);
    scene.haze(steel(0), 22);
    scene.finish()
}

/// Bookcases seen square on, with `bay` pixels between their posts.
fn shelves(seed: u32, width: i32, height: i32, bay: i32) -> Canvas {
    let mut case = Canvas::sprite(width, height);
    case.fill(&rect(0, 0, width, height), wood(0));
    let mut rng = Rng(seed);
    for foot in (0..=height - 3).rev().step_by(22) {
        let mut x = 0;
        while x < width {
            let colour = rng.pick(&[
                red(2),
                red(1),
                teal(2),
                blue(2),
                wood(3),
                violet(2),
                wood(2),
            ]);
            let (thick, tall) = (rng.between(3, 5), rng.between(11, 17));
            for _ in 0..rng.between(1, 4) {
                case.fill(&rect(x, foot - tall, thick, tall), colour);
                case.fill(&rect(x, foot - tall + 2, thick, 1), gold(2));
                case.fill(&rect(x + thick - 1, foot - tall, 1, tall), colour.step(-1));
                x += thick;
            }
            if rng.one_in(6) {
                case.fill(
                    &polygon(&[x + 4, foot, x + 8, foot, x + 3, foot - 14, x, foot - 13]),
                    colour,
                );
                x += 10;
            }
        }
        case.bevel(&rect(0, foot, width, 3), wood(2));
    }
    for x in (0..width).step_by(bay as usize) {
        case.vertical_cylinder(&rect(x, 0, 7, height), wood(2));
    }
    case
}

fn far_wall() -> Canvas {
    let mut wall = layer();
    let ashlar = rows(0, 170).filter(|x, y| y % 12 == 0 || (x + y / 12 * 9) % 19 == 0);
    wall.fill(&rows(0, 170), steel(2));
    wall.shade(&ashlar, -1);
    let vault = pointed_arch(CENTRE_X, 170, 104, 180);
    wall.shade(&rows(0, 170).difference(&vault), -1);
    wall.bevel(&vault.border(6), steel(2));
    rose_window(&mut wall, 88);
    wall.paste(&shelves(2, 226, 90, 44), CORNER, FLOOR - 90);
    let door = pointed_arch(CENTRE_X, 226, 22, FLOOR + 5);
    wall.fill(&door, blue(1));
    wall.bevel(&door.border(5), wood(3));
    for step in 0..6 {
        wall.fill(
            &rect(208 + 3 * step, FLOOR - 6 - 6 * step, 34 - 3 * step, 2),
            blue(2),
        );
    }
    wall.bevel(&railing(150), wood(2));
    wall.horizontal_cylinder(&rows(174, 181), wood(2));
    wall
}

fn rose_window(wall: &mut Canvas, cy: i32) {
    wall.bevel_with_shadow(&disc(CENTRE_X, cy, 62), steel(3), 2);
    wall.paint(&disc(CENTRE_X, cy, 56), |x, y| {
        let petal = (polar_angle(CENTRE_X, cy, x, y) * 12.0).floor() as i32;
        [blue(3), teal(4)][petal.rem_euclid(2) as usize]
    });
    wall.fill(&ring(CENTRE_X, cy, 56, 42), blue(2));
    wall.fill(&spokes((CENTRE_X, cy), 14, 46, 12, 0.0).dilate(1), steel(1));
    for i in 0..12 {
        let (x, y) = polar_point(CENTRE_X, cy, 43, (i as f32 + 0.5) / 12.0);
        wall.fill(&disc(x, y, 12), steel(1));
        wall.fill(&disc(x, y, 10), [violet(3), blue(3)][i % 2]);
        wall.fill(&spokes((x, y), 1, 10, 3, (i as f32 + 0.5) / 12.0), steel(1));
    }
    wall.fill(&disc(CENTRE_X, cy, 17), violet(3));
    wall.fill(
        &union_all([
            ring(CENTRE_X, cy, 18, 15),
            ring(CENTRE_X, cy, 57, 55),
            spokes((CENTRE_X, cy), 1, 16, 6, 0.0),
        ]),
        steel(1),
    );
}

fn side_walls() -> Canvas {
    let cases = [shelves(5, 130, FLOOR, 40), shelves(9, 130, FLOOR, 40)];
    let mut walls = layer();
    for (x, y) in rect(0, 0, CORNER, HEIGHT).mirror(CENTRE_X).points() {
        let scale = (CENTRE_X - x.min(WIDTH - 1 - x)) as f32 / (CENTRE_X - CORNER) as f32;
        let along = (230.0 * (1.0 - 1.0 / scale)) as i32;
        let row = EYE + ((y - EYE) as f32 / scale).floor() as i32;
        if let Some(colour) = cases[usize::from(x > CENTRE_X)].get(along, row) {
            walls.set(x, y, colour);
        }
    }
    walls
}

fn furniture() -> Canvas {
    let mut room = layer();
    let rungs = (1..15).map(|i| rect(66 + 46 * i / 15, 70 + 16 * i, 24, 3));
    let stiles = [64, 88].map(|x| polygon(&[x, 66, x + 4, 66, x + 53, 320, x + 49, 320]));
    let ladder = union_all(rungs.chain(stiles));
    room.fill(&ladder.translate(2, 2), wood(0));
    room.bevel(&ladder, wood(3));
    room.vertical_cylinder(
        &lathe(340, &[3, 282, 6, 292, 3, 300, 4, 310, 18, 318, 18, 321]),
        wood(3),
    );
    room.sphere(&disc(340, 256, 22), teal(2));
    let lands = polygon(&[
        326, 243, 338, 238, 342, 247, 335, 254, 341, 264, 334, 274, 330, 258, 322, 252,
    ]);
    room.fill(
        &lands.union(&polygon(&[348, 248, 357, 246, 359, 260, 351, 266])),
        sand(2),
    );
    room.bevel(
        &ring(340, 256, 28, 25).filter(|x, y| 2 * (x - 340) + (y - 256) > -8),
        gold(2),
    );
    let mut rng = Rng(3);
    for (x, foot, count) in [(386, 334, 7), (412, 340, 4), (58, 338, 5)] {
        for y in (1..=count).map(|i| foot - 5 * i) {
            let book = rect(x + rng.between(-3, 3), y, rng.between(20, 26), 5);
            room.fill(&book, rng.pick(&[red(1), teal(2), violet(2)]));
            room.fill(&book.erode(1).translate(1, 0).edge(0, 2), sand(2));
        }
    }
    for x in [140, WIDTH - 140] {
        let arms = tapered_bezier([x, 62, x - 16, 74, x - 20, 56], 1, 1).union(&bezier_line([
            x,
            40,
            x - 4,
            54,
            x - 19,
            58,
        ]));
        room.fill(
            &union_all([chain(x, 60), arms.mirror(x), ellipse(x, 66, 3, 6)]),
            wood(0),
        );
        room.fill(&polyline(&[x - 20, 48, x - 20, 54]).mirror(x), sand(3));
    }
    room
}
