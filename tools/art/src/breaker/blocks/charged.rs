//! The blocks with something inside: the bomb, the sprout and the lamp.

use super::shades::{BOMB, SPROUT};
use super::{HEIGHT, WIDTH, face, slab, stamp};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, gold};
use crate::draw::shape::{ellipse, polygon, rect};

const SEED: &str = "
    ............33............
    ...........3973...........
    ..........398653..........
    ....8....38776553....8....
    ...87...3877665543...78...
    ..87777.3777755443.77778..
    ...873..3665544443..378...
    ....8....36554443....8....
    ..........365443..........
    ...........3543...........
    ............33............";

const FLAMES: [&str; 4] = [
    "..5... ..55.. .5665. .5775. 567765 567765 .5665.",
    "...5.. ..55.. ..565. .56765 567765 567765 .5665.",
    "...... ..55.. .5665. .5675. 567765 567765 .5665.",
    "..5... .55... .565.. 56765. 567765 567765 .5665.",
];

/// Returns frame `step`, from 0 to 3, of a block that an ember is bursting out of.
pub fn bomb(step: usize) -> Canvas {
    let heat = [0, 1, 2, 1][step];
    let mut bomb = slab(BOMB);
    let quarter = polygon(&[15, 1, 13, 4, 8, 2, 10, 6, 3, 7, 3, 8, 15, 8]);
    let upper = quarter.mirror(WIDTH / 2);
    let star = upper.union(&upper.points().map(|(x, y)| (x, HEIGHT - 1 - y)).collect());
    bomb.fill(&star.dilate(1).intersection(&face()), fire(5));
    bomb.fill(&star, fire(2));
    bomb.fill(&star.erode(1), fire(3));
    let core = |radius: i32| {
        star.filter(|x, y| (2 * x + 1 - WIDTH).abs() + 3 * (y - HEIGHT / 2).abs() < radius)
    };
    bomb.fill(&core(12), fire(5));
    bomb.fill(&core(5 + heat), fire(6));
    bomb.fill(&core(1 + 2 * heat), fire(7));
    bomb
}

/// Returns a block with a crystal seed, and arrows that point away from it.
pub fn sprout() -> Canvas {
    let mut sprout = slab(SPROUT);
    stamp(&mut sprout, 2, 2, SEED, SPROUT);
    sprout
}

/// Returns frame `step`, from 0 to 3, of a flame behind glass in a brass frame.
pub fn lamp(step: usize) -> Canvas {
    let swell = [1, 2, 0, 1][step];
    let mut lamp = Canvas::sprite(WIDTH, HEIGHT);
    lamp.fill(&rect(0, 0, WIDTH, HEIGHT), gold(1));
    lamp.bevel(&face(), gold(3));
    let window = face().erode(1);
    lamp.fill(&window, fire(5));
    lamp.fill(
        &ellipse(15, 8, 10 + swell, 8).intersection(&window),
        fire(6),
    );
    lamp.fill(&ellipse(15, 7, 5 + swell, 5).intersection(&window), fire(7));
    lamp.fill(&rect(6, 2, 1, 11).mirror(WIDTH / 2), gold(2));
    lamp.fill(&rect(2, 7, 4, 1).mirror(WIDTH / 2), gold(2));
    lamp.stamp(12, 3, FLAMES[step], |level| fire(level - 1));
    lamp.stamp(11, 10, "..1111.. .244322. 23333221", gold);
    lamp
}
