//! The walls of the town's public buildings.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{azure, blush, brick, gold, ivory, lagoon, ochre};
use crate::draw::random::Rng;
use crate::draw::shape::{diamond, disc, lathe, polar_point, polygon, polyline, rect, ring};
use crate::first_person::brickwork::{band, bricks, fixture};
use crate::first_person::masonry::archway;
use crate::first_person::places::flowers::leaf;
use crate::first_person::places::stonework::rosette;
use crate::first_person::wood_and_metal::hoop;

/// Blue and white tiles. Each medallion spans four of them.
pub fn azulejos() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(ivory(9)), &mut Rng(5));
    for (i, j) in rect(0, 0, 2, 2).points() {
        let (x, y) = (32 + 64 * i, 32 + 64 * j);
        canvas.fill(&rosette((x, y), 31, 4), azure(3));
        canvas.fill(&rosette((x, y), 31, 4).erode(3), azure(7));
        canvas.fill(&rosette((x, y), 31, 4).erode(5), ivory(9));
        for (radius, colour) in [(15, azure(3)), (10, azure(6)), (6, ochre(6))] {
            canvas.fill(&rosette((x, y), radius, 8), colour);
        }
        for (dx, dy) in [(20, 0), (-20, 0), (0, 20), (0, -20)] {
            canvas.fill(&diamond(x + dx, y + dy, 4, 4), azure(4));
        }
        for (u, v) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let petal = polygon(&[0, 0, 12 * u, 4 * v, 16 * u, 16 * v, 4 * u, 12 * v]);
            canvas.fill(&petal.translate(x + 32, y + 32), azure(4));
            canvas.fill(&petal.erode(3).translate(x + 32, y + 32), azure(7));
        }
        canvas.fill(&disc(x + 32, y + 32, 4), azure(2));
    }
    for (i, j) in rect(0, 0, 4, 4).points() {
        let tile = rect(32 * i, 32 * j, 32, 32);
        canvas.shade(&tile.difference(&tile.without_joint()), -2);
        let gleam = 32 * (i + j) + rng.between(8, 18);
        canvas.shade(
            &tile.erode(2).filter(|x, y| matches!(x + y - gleam, 0..3)),
            1,
        );
        if rng.one_in(4) {
            canvas.fill(&tile.filter(|x, y| x % 32 + y % 32 > 57), brick(8));
        }
    }
    canvas
}

/// Honey-coloured ashlar.
pub fn ashlar() -> Canvas {
    bricks(33, (32, 16), ivory(3), &[ochre(7), ochre(7), ochre(8)])
}

/// A clock with a blue and gold dial, at ten past ten.
pub fn clock() -> Canvas {
    let (mut canvas, centre) = (ashlar(), (64, 64));
    fixture(&mut canvas, &rect(7, 7, 114, 114), ivory(7), 3);
    canvas.fill(&rect(11, 11, 106, 106), brick(4));
    canvas.recess(&rect(11, 11, 106, 106), 2);
    for (i, j) in rect(0, 0, 2, 2).points() {
        fixture(
            &mut canvas,
            &rosette((22 + 84 * i, 22 + 84 * j), 7, 6),
            gold(4),
            1,
        );
    }
    fixture(&mut canvas, &disc(64, 64, 51), gold(3), 3);
    hoop(&mut canvas, centre, 51, 46, gold(4));
    canvas.fill(&disc(64, 64, 46), ivory(9));
    canvas.recess(&disc(64, 64, 46), 2);
    for hour in 0..12 {
        let [(x, y), (u, v)] =
            [35, 42].map(|radius| polar_point(64, 64, radius, hour as f32 / 12.0));
        canvas.fill(
            &polyline(&[x, y, u, v]).dilate(1 + i32::from(hour % 3 == 0)),
            azure(1),
        );
    }
    canvas.fill(&disc(64, 64, 30), azure(3));
    canvas.bevel(&ring(64, 64, 31, 29), gold(4));
    for i in 0..8 {
        let (x, y) = polar_point(64, 64, 22, (i as f32 + 0.5) / 8.0);
        canvas.stamp(x - 1, y - 1, ".4. 464 .4.", gold);
    }
    for (length, turns) in [(30, -0.153), (43, 0.167)] {
        let corners = [(length, 0.0), (12, 0.055), (9, 0.5), (12, -0.055)];
        let outline = corners
            .map(|(radius, turn)| <[i32; 2]>::from(polar_point(64, 64, radius, turns + turn)));
        fixture(&mut canvas, &polygon(outline.as_flattened()), gold(5), 2);
    }
    fixture(&mut canvas, &rosette(centre, 8, 8), gold(4), 1);
    canvas
}

/// A blind arch on columns, filled with a carved lattice over turquoise tiles.
pub fn arcade() -> Canvas {
    let mut canvas = ashlar();
    let opening = archway(&mut canvas, 58, 38, 120, ivory(7));
    canvas.fill(&opening, lagoon(4));
    let rib = |along: i32| along.rem_euclid(19) < 3;
    let lattice = opening.filter(|x, y| y > 62 && (rib(x + y - 63) || rib(y - x + 64)));
    canvas.bevel_with_shadow(&lattice, ivory(6), 2);
    canvas.fill(&opening.filter(|_, y| y < 60), blush(4));
    for i in -4..=4 {
        let turns = i as f32 / 19.0;
        leaf(
            &mut canvas,
            polar_point(64, 58, 22, turns),
            9,
            turns,
            ivory(6),
        );
    }
    fixture(
        &mut canvas,
        &disc(64, 58, 10).filter(|_, y| y < 58),
        ochre(6),
        0,
    );
    canvas.bevel_with_shadow(&opening.filter(|_, y| (58..63).contains(&y)), ivory(7), 2);
    canvas.recess(&opening, 3);
    for x in [19, 109] {
        let shaft = rect(x - 6, 66, 12, 48);
        fixture(&mut canvas, &shaft, blush(6), 3);
        canvas.vertical_cylinder(&shaft, blush(6));
        for profile in [&[11, 55, 11, 59, 7, 67], &[7, 112, 10, 116, 10, 121]] {
            fixture(&mut canvas, &lathe(x, profile), ivory(7), 1);
        }
        fixture(
            &mut canvas,
            &rosette((x - 4 * (64 - x).signum(), 17), 9, 6),
            ivory(7),
            2,
        );
        canvas.sphere(&disc(x - 4 * (64 - x).signum(), 17, 3), lagoon(5));
    }
    band(&mut canvas, TILE - 7, 7, ivory(7));
    canvas
}
