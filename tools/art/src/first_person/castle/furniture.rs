//! The furniture of the castle's hall, as billboard sprites.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, fire, gold, leaf, red, sand, steel, violet, wood};
use crate::draw::shape::{diamond, disc, dots, ellipse, lathe, polygon, polyline, rect};

/// A gilded throne with a tall, quilted back.
pub fn throne() -> Canvas {
    let mut canvas = Canvas::sprite(48, 80);
    let back = lathe(24, &[1, 5, 5, 12, 12, 19, 14, 25, 14, 58]);
    canvas.bevel(&back, gold(3));
    canvas.fill(&back.border(1).filter(|x, _| x < 24), gold(5));
    let pad = lathe(24, &[1, 18, 8, 23, 10, 28, 10, 56]);
    canvas.fill(&pad.dilate(1), gold(2));
    canvas.fill(&pad, red(3));
    canvas.fill(
        &pad.filter(|x, y| (x + y) % 8 == 0 || (47 - x + y) % 8 == 0),
        red(2),
    );
    canvas.recess(&pad, 1);
    canvas.stamp(22, 11, ".44. 4653 4432 .22.", blue);
    canvas.sphere(&disc(24, 4, 3), gold(4));
    for x in [9, 39] {
        canvas.vertical_cylinder(&lathe(x, &[0, 9, 3, 19, 2, 21, 2, 56]), gold(3));
        canvas.vertical_cylinder(&rect(x - 3, 23, 6, 2), gold(4));
    }
    canvas.bevel(&rect(8, 60, 32, 13), wood(2));
    for x in [17, 24, 31] {
        canvas.bevel(&diamond(x, 68, 3, 4), gold(3));
    }
    canvas.shade(&rect(10, 51, 28, 3), -1);
    canvas.horizontal_cylinder(&rect(10, 53, 28, 8).round_corners(2), red(2));
    canvas.bevel(&rect(8, 60, 32, 3), gold(4));
    for x in [7, 41] {
        canvas.shadow(&rect(x - 3, 48, 6, 25), 1);
        canvas.vertical_cylinder(
            &lathe(x, &[3, 48, 2, 54, 4, 61, 2, 68, 4, 72, 4, 74]),
            gold(3),
        );
        canvas.sphere(&disc(x, 46, 4), gold(4));
    }
    canvas.bevel(&rect(1, 74, 46, 5), steel(5));
    canvas.bevel(&rect(13, 73, 22, 6), red(2));
    canvas.outlined()
}

/// Returns the food, drink and unlit candles, placed as they stand on the table.
fn feast() -> Canvas {
    let mut canvas = Canvas::sprite(96, 56);
    canvas.bevel(&ellipse(48, 26, 16, 3), steel(6));
    canvas.sphere(&ellipse(47, 20, 11, 7), wood(4));
    canvas.fill(&polyline(&[55, 18, 61, 13]).dilate(1), sand(7));
    canvas.fill(&ellipse(52, 20, 6, 5), wood(2));
    canvas.sphere(&ellipse(53, 20, 5, 4), wood(5));
    for x in [35, 41, 52, 58] {
        canvas.stamp(x, 24, ".54. 4432", leaf);
    }
    for (x, y, colour) in [
        (20, 17, leaf(4)),
        (16, 20, red(3)),
        (24, 20, red(3)),
        (20, 21, gold(4)),
    ] {
        canvas.sphere(&disc(x, y, 3), colour);
    }
    canvas.vertical_cylinder(&lathe(20, &[8, 22, 6, 25, 2, 26, 4, 28]), gold(3));
    canvas.stamp(25, 21, "43.. 3243 .432 .32. ..3.", violet);
    canvas.sphere(&lathe(83, &[3, 12, 2, 16, 5, 21, 4, 26, 3, 27]), blue(3));
    canvas.fill(&polyline(&[86, 14, 89, 15, 89, 18, 88, 20]), blue(3));
    canvas.sphere(&ellipse(73, 26, 6, 3), sand(4));
    canvas.fill(&dots(&[70, 25, 71, 24, 73, 25, 74, 24, 76, 25]), sand(7));
    canvas.stamp(6, 20, "55443 54432 .432. ..3.. ..3.. ..3.. .443.", gold);
    for x in [32, 66] {
        canvas.stamp(x, 8, "87 76 76 76 76 75 75 65", sand);
        canvas.stamp(x - 1, 16, "5443 .43. .42. 5432 .42. .42. .42. 4432", gold);
    }
    canvas.outlined()
}

/// A long table under a cloth, laid with a feast.
pub fn table() -> Canvas {
    let mut canvas = Canvas::sprite(96, 56);
    canvas.bevel(&rect(14, 47, 68, 3), wood(2));
    for x in [14, 82] {
        canvas.vertical_cylinder(
            &lathe(x, &[3, 36, 5, 43, 2, 47, 3, 51, 6, 53, 6, 55]),
            wood(4),
        );
    }
    let hem = |x: i32| 40 - ((x - 2) % 13 - 6).abs() / 3;
    let drape = rect(2, 30, 92, 12).filter(|x, y| y <= hem(x));
    canvas.fill(&drape, sand(6));
    canvas.fill(&drape.filter(|x, y| y == hem(x) - 2), red(3));
    canvas.shade(&drape.filter(|x, y| (x - 2) % 13 < (y - 29) / 4), -2);
    canvas.fill(&polygon(&[8, 22, 88, 22, 94, 31, 2, 31]), sand(7));
    let runner = lathe(48, &[11, 22, 13, 31, 13, 39, 0, 46]);
    canvas.fill(&runner, red(3));
    canvas.shade(&runner.filter(|_, y| y > 30), -1);
    canvas.fill(&runner.border(1).filter(|_, y| y > 22), gold(4));
    canvas.fill(&diamond(48, 37, 4, 4), gold(4));
    let mut canvas = canvas.outlined();
    canvas.paste(&feast(), 0, 0);
    for x in [32, 66] {
        canvas.stamp(x, 2, "5. 65 76 76 54", fire);
    }
    canvas
}
