//! The library: walls of books that run back to a rose window.

use super::fittings::{chain, flags, railing};
use super::scene::{Scene, layer, rows};
use super::{AXIS, HEIGHT, WIDTH};
use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::glassworks::figures::{bow, lancet, limb, spokes, union};
use crate::palette::{blue, gold, red, sand, steel, teal, violet, wood};
use crate::shape::{around, bearing, disc, oval, path, polygon, rect, ring, turned};
use image::RgbaImage;

const FLOOR: i32 = 268;
/// The row of the vanishing point.
const EYE: i32 = 190;
/// Where the left wall meets the far one.
const CORNER: i32 = 112;

pub fn library() -> RgbaImage {
    let mut scene = Scene::new(wood(1));
    scene.lay(&far_wall());
    scene.lay(&flags(FLOOR, EYE, wood(2)));
    let carpet = polygon(&[AXIS, FLOOR, 198, FLOOR, 168, HEIGHT, AXIS, HEIGHT]).mirror(AXIS);
    scene.tint(&carpet, red(1), 85);
    scene.tint(
        &carpet.shrink(4).rim(1).keep(|_, y| y < HEIGHT - 5),
        gold(2),
        60,
    );
    scene.haze(violet(1), 38);
    scene.glow((AXIS, 88), (150, 150), blue(3), 24);
    scene.lay(&side_walls());
    scene.haze(steel(2), 18);
    scene.lay(&furniture());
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
    let mut dice = Dice(seed);
    for foot in (0..=height - 3).rev().step_by(22) {
        let mut x = 0;
        while x < width {
            let ink = dice.pick(&[
                red(2),
                red(1),
                teal(2),
                blue(2),
                wood(3),
                violet(2),
                wood(2),
            ]);
            let (thick, tall) = (dice.between(3, 5), dice.between(11, 17));
            for _ in 0..dice.between(1, 4) {
                case.fill(&rect(x, foot - tall, thick, tall), ink);
                case.fill(&rect(x, foot - tall + 2, thick, 1), gold(2));
                case.fill(&rect(x + thick - 1, foot - tall, 1, tall), ink.step(-1));
                x += thick;
            }
            if dice.one_in(6) {
                case.fill(
                    &polygon(&[x + 4, foot, x + 8, foot, x + 3, foot - 14, x, foot - 13]),
                    ink,
                );
                x += 10;
            }
        }
        case.bevel(&rect(0, foot, width, 3), wood(2));
    }
    for x in (0..width).step_by(bay as usize) {
        case.column(&rect(x, 0, 7, height), wood(2));
    }
    case
}

fn far_wall() -> Canvas {
    let mut wall = layer();
    let ashlar = rows(0, 170).keep(|x, y| y % 12 == 0 || (x + y / 12 * 9) % 19 == 0);
    wall.fill(&rows(0, 170), steel(2));
    wall.shade(&ashlar, -1);
    let vault = lancet(AXIS, 170, 104, 180);
    wall.shade(&rows(0, 170).minus(&vault), -1);
    wall.bevel(&vault.rim(6), steel(2));
    rose_window(&mut wall, 88);
    wall.paste(&shelves(2, 226, 90, 44), CORNER, FLOOR - 90);
    let door = lancet(AXIS, 226, 22, FLOOR + 5);
    wall.fill(&door, blue(1));
    wall.bevel(&door.rim(5), wood(3));
    for step in 0..6 {
        wall.fill(
            &rect(208 + 3 * step, FLOOR - 6 - 6 * step, 34 - 3 * step, 2),
            blue(2),
        );
    }
    wall.bevel(&railing(150), wood(2));
    wall.roller(&rows(174, 181), wood(2));
    wall
}

fn rose_window(wall: &mut Canvas, cy: i32) {
    wall.raise(&disc(AXIS, cy, 62), steel(3), 2);
    wall.paint(&disc(AXIS, cy, 56), |x, y| {
        let petal = (bearing(AXIS, cy, x, y) * 12.0).floor() as i32;
        [blue(3), teal(4)][petal.rem_euclid(2) as usize]
    });
    wall.fill(&ring(AXIS, cy, 56, 42), blue(2));
    wall.fill(&spokes((AXIS, cy), 14, 46, 12, 0.0).grow(1), steel(1));
    for i in 0..12 {
        let (x, y) = around(AXIS, cy, 43, (i as f32 + 0.5) / 12.0);
        wall.fill(&disc(x, y, 12), steel(1));
        wall.fill(&disc(x, y, 10), [violet(3), blue(3)][i % 2]);
        wall.fill(&spokes((x, y), 1, 10, 3, (i as f32 + 0.5) / 12.0), steel(1));
    }
    wall.fill(&disc(AXIS, cy, 17), violet(3));
    wall.fill(
        &union([
            ring(AXIS, cy, 18, 15),
            ring(AXIS, cy, 57, 55),
            spokes((AXIS, cy), 1, 16, 6, 0.0),
        ]),
        steel(1),
    );
}

fn side_walls() -> Canvas {
    let cases = [shelves(5, 130, FLOOR, 40), shelves(9, 130, FLOOR, 40)];
    let mut walls = layer();
    for (x, y) in rect(0, 0, CORNER, HEIGHT).mirror(AXIS).points() {
        let scale = (AXIS - x.min(WIDTH - 1 - x)) as f32 / (AXIS - CORNER) as f32;
        let along = (230.0 * (1.0 - 1.0 / scale)) as i32;
        let row = EYE + ((y - EYE) as f32 / scale).floor() as i32;
        if let Some(ink) = cases[usize::from(x > AXIS)].get(along, row) {
            walls.dot(x, y, ink);
        }
    }
    walls
}

fn furniture() -> Canvas {
    let mut room = layer();
    let rungs = (1..15).map(|i| rect(66 + 46 * i / 15, 70 + 16 * i, 24, 3));
    let stiles = [64, 88].map(|x| polygon(&[x, 66, x + 4, 66, x + 53, 320, x + 49, 320]));
    let ladder = union(rungs.chain(stiles));
    room.fill(&ladder.shift(2, 2), wood(0));
    room.bevel(&ladder, wood(3));
    room.column(
        &turned(340, &[3, 282, 6, 292, 3, 300, 4, 310, 18, 318, 18, 321]),
        wood(3),
    );
    room.ball(&disc(340, 256, 22), teal(2));
    let lands = polygon(&[
        326, 243, 338, 238, 342, 247, 335, 254, 341, 264, 334, 274, 330, 258, 322, 252,
    ]);
    room.fill(
        &lands.plus(&polygon(&[348, 248, 357, 246, 359, 260, 351, 266])),
        sand(2),
    );
    room.bevel(
        &ring(340, 256, 28, 25).keep(|x, y| 2 * (x - 340) + (y - 256) > -8),
        gold(2),
    );
    let mut dice = Dice(3);
    for (x, foot, count) in [(386, 334, 7), (412, 340, 4), (58, 338, 5)] {
        for y in (1..=count).map(|i| foot - 5 * i) {
            let book = rect(x + dice.between(-3, 3), y, dice.between(20, 26), 5);
            room.fill(&book, dice.pick(&[red(1), teal(2), violet(2)]));
            room.fill(&book.shrink(1).shift(1, 0).edge(0, 2), sand(2));
        }
    }
    for x in [140, WIDTH - 140] {
        let arms =
            limb([x, 62, x - 16, 74, x - 20, 56], 1, 1).plus(&bow([x, 40, x - 4, 54, x - 19, 58]));
        room.fill(
            &union([chain(x, 60), arms.mirror(x), oval(x, 66, 3, 6)]),
            wood(0),
        );
        room.fill(&path(&[x - 20, 48, x - 20, 54]).mirror(x), sand(3));
    }
    room
}
