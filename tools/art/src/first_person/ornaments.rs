//! Billboard sprites that decorate first-person levels and are not animated.

use super::masonry::smooth_stone;
use super::plants::{foliage, grass};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, gold, red, rose, sand, steel, violet, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{disc, ellipse, lathe, polygon, polyline, rect, ring};

/// A wooden barrel with iron hoops.
pub fn barrel() -> Canvas {
    let mut canvas = Canvas::sprite(32, 40);
    let body = lathe(16, &[11, 4, 13, 9, 15, 17, 15, 26, 13, 34, 11, 39]);
    canvas.vertical_cylinder(&body, wood(4));
    for (end, belly) in [(8, 5), (13, 12), (18, 19), (23, 26)] {
        let seam = polyline(&[end, 5, belly, 16, belly, 27, end, 38]);
        canvas.shade(&seam, -2);
    }
    for y in [9, 29] {
        let sag = |x: i32| i32::from((6..26).contains(&x));
        let band = body.filter(|x, row| (y..y + 4).contains(&(row - sag(x))));
        canvas.shade(&band.translate(0, 1), -2);
        canvas.paint(&band, |x, _| {
            steel([4, 6, 5, 4, 3, 3, 2, 2][x as usize / 4])
        });
        canvas.shade(&band.edge(0, -1), 1);
        for x in [8, 15, 22] {
            canvas.stamp(x, y + 2, "7 2", steel);
        }
    }
    canvas.fill(&ellipse(16, 5, 11, 3), wood(2));
    canvas.fill(&ellipse(16, 4, 11, 3), wood(6));
    canvas.fill(&ellipse(16, 4, 9, 2), wood(2));
    canvas.fill(&ellipse(17, 5, 7, 1), wood(4));
    canvas.stamp(14, 19, ".11. 1761 1641 .11.", wood);
    canvas.outlined()
}

/// A blue urn with gold handles.
pub fn urn() -> Canvas {
    let mut canvas = Canvas::sprite(32, 40);
    canvas.bevel(&ring(7, 12, 5, 3).mirror(16), gold(4));
    let profile = [
        5, 4, 4, 8, 5, 11, 10, 14, 12, 18, 12, 22, 10, 28, 4, 34, 4, 36,
    ];
    let body = lathe(16, &profile);
    canvas.sphere(&body, blue(3));
    canvas.vertical_cylinder(&body.filter(|_, y| y < 12), blue(3));
    canvas.vertical_cylinder(&body.filter(|_, y| (18..25).contains(&y)), sand(6));
    let zigzag = |x: i32, y: i32| y - 20 == (x % 4 - 2).abs();
    canvas.fill(&body.filter(zigzag), blue(2));
    canvas.vertical_cylinder(&body.filter(|_, y| matches!(y, 17 | 25 | 10)), gold(4));
    canvas.vertical_cylinder(&lathe(16, &[8, 1, 8, 3, 5, 5]), gold(4));
    canvas.vertical_cylinder(&lathe(16, &[4, 35, 8, 38, 8, 39]), gold(4));
    canvas.outlined()
}

/// A clipped, flowering shrub in a pot.
pub fn shrub() -> Canvas {
    let (mut canvas, rng) = (Canvas::sprite(40, 64), &mut Rng(3));
    canvas.vertical_cylinder(&rect(18, 14, 4, 36), wood(3));
    canvas.vertical_cylinder(&lathe(20, &[10, 52, 9, 58, 7, 63]), rose(4));
    canvas.shade(&rect(0, 52, 40, 1), -2);
    canvas.groove(&rect(0, 56, 40, 1), 2);
    canvas.vertical_cylinder(&rect(8, 48, 24, 4), rose(5));
    canvas.shade(&rect(8, 48, 24, 1), 1);
    foliage(&mut canvas, rng, (20, 32), (14, 12), 3);
    foliage(&mut canvas, rng, (20, 10), (8, 7), 3);
    for (x, y) in [(11, 28), (22, 25), (27, 33), (16, 35), (21, 9)] {
        canvas.stamp(x, y, ".5. 564 .4.", violet);
    }
    canvas.outlined()
}

/// An apple tree.
pub fn tree() -> Canvas {
    let (mut canvas, rng) = (Canvas::sprite(80, 112), &mut Rng(6));
    for (centre, size) in [
        ((40, 40), (30, 24)),
        ((22, 58), (14, 9)),
        ((58, 59), (14, 9)),
    ] {
        foliage(&mut canvas, rng, centre, size, 2);
    }
    let trunk = polygon(&[
        25, 111, 32, 106, 35, 97, 35, 84, 32, 75, 20, 60, 23, 57, 36, 70, 37, 50, 42, 50, 43, 71,
        56, 56, 60, 59, 47, 76, 45, 86, 46, 98, 49, 106, 56, 111,
    ]);
    canvas.vertical_cylinder(&trunk, wood(4));
    let furrows: [&[i32]; 4] = [
        &[35, 110, 38, 102, 38, 93],
        &[45, 110, 42, 101, 42, 95],
        &[38, 84, 37, 78, 34, 73],
        &[43, 83, 43, 77, 47, 72],
    ];
    for furrow in furrows {
        canvas.shade(&polyline(furrow), -2);
    }
    canvas.stamp(38, 86, ".66. 6103 6013 5113 .33.", wood);
    canvas.shade(&trunk.filter(|x, y| y < 73 + x % 3), -1);
    canvas.shade(&trunk.filter(|x, y| y < 65 + x % 2), -2);
    let boughs = [
        [42, 16, 16, 11],
        [59, 28, 13, 10],
        [23, 24, 14, 11],
        [66, 46, 10, 10],
        [14, 44, 10, 10],
        [41, 33, 14, 10],
        [55, 53, 12, 8],
        [26, 54, 12, 8],
        [40, 48, 9, 7],
    ];
    for [x, y, rx, ry] in boughs {
        foliage(&mut canvas, rng, (x, y), (rx, ry), 3);
    }
    for (x, y) in [
        (20, 33),
        (47, 23),
        (62, 37),
        (35, 41),
        (13, 53),
        (55, 56),
        (30, 57),
    ] {
        canvas.stamp(x, y, ".44. 4653 4433 .32.", red);
    }
    grass(&mut canvas, 22, 111);
    grass(&mut canvas, 49, 111);
    canvas.outlined()
}

const KNIGHT: &str = "
    ...........776654...........
    ..........78876543..........
    .........7888765443.........
    .........7887765443.........
    .........7777765443.........
    .........6000000003.........
    .........6111001113.........
    .........7776005443.........
    .........7776115443.........
    .........7776114443.........
    ..........66611433..........
    ....7776..23665322..6554....
    ..77887652622222242766543...
    .7788776527776654327665433..
    .7777665427877654326654433..
    .6665544327777654325544332..
    .2333322277776654432222222..
    ..7766427777666554432665432.
    ..6654326776666554432554332.
    ..2332226666666544332222222.
    ..7764225666666544332.66432.
    ..7764325566666443332665432.
    .77876422255666433222766543.
    .77765477622222222665265443.
    ..6652787762222227665425433.
    ...332776652777427654422332.
    .....2255442665325443222....
    ......222222222222222222....
    ......677766666555444332....
    ......677666666554443332....
    ......233332222222222222....
    .....7776666666555444332....
    .....6665555555444433322....
    ......22333222222222222.....
    .......776642....665432.....
    .......776542....665432.....
    .......665432....554332.....
    ......2777642....7665422....
    ......7887653....7765443....
    ......6776543....6654433....
    .......233322....222222.....
    .......776542....665432.....
    .......776542....665432.....
    .......776542....665432.....
    ........76542....66432......
    ........76542....66432......
    ........23322....22222......
    ......7776542....6654432....
    .....77766543....66554432...
    .....66554433....55443322...";

/// A knight in armour on a plinth.
pub fn statue() -> Canvas {
    let (mut canvas, rng) = (Canvas::sprite(40, 80), &mut Rng(2));
    let cloak = lathe(20, &[11, 24, 13, 42, 15, 56]);
    canvas.paint(&cloak, |x, _| red([3, 2, 1, 2][x as usize % 4]));
    canvas.stamp(6, 7, KNIGHT, steel);
    canvas.stamp(
        18,
        1,
        "..44433... .4443332.. 444332332. 4332..222. 432....21. 32........",
        red,
    );
    let blade = lathe(20, &[2, 38, 2, 53, 1, 57]);
    canvas.fill(&blade.dilate(1), steel(1));
    canvas.paint(&blade, |x, _| steel([8, 7, 6, 5][x as usize - 18]));
    let guard = rect(14, 36, 12, 2).union(&disc(20, 29, 2));
    canvas.fill(&guard.dilate(1), gold(1));
    canvas.bevel(&guard, gold(4));
    for [x, y, width, height] in [
        [7, 61, 26, 13],
        [4, 57, 32, 4],
        [5, 73, 30, 2],
        [3, 75, 34, 4],
    ] {
        smooth_stone(&mut canvas, rng, &rect(x, y, width, height), sand(5));
    }
    canvas.shade(&rect(7, 61, 26, 1), -4);
    canvas.bevel_with_shadow(&rect(13, 64, 14, 6), gold(3), 1);
    canvas.shade(&rect(15, 66, 10, 1).filter(|x, _| x % 4 != 2), -2);
    canvas.outlined()
}
