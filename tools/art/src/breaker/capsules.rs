//! The Breaker's falling capsules: lanterns for power-ups, and thorny burrs for power-downs.

use super::{capsule_icons, from_ascii_cropped};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, fire, glow, gold, leaf, red, steel, violet, yellow};
use crate::draw::shape::{Shape, ellipse, lathe, polygon, rect};

/// The width of a capsule's frame, in pixels.
pub const WIDTH: i32 = 28;
/// The height of a capsule's frame, in pixels.
pub const HEIGHT: i32 = 20;

/// Each capsule's icon, with its lantern's colour if it is a power-up.
const CAPSULES: [(&str, Option<Colour>); 11] = [
    (capsule_icons::MAGNET, Some(violet(4))),
    (capsule_icons::GUN, Some(fire(5))),
    (capsule_icons::PIERCE, Some(yellow(5))),
    (capsule_icons::BIG, Some(steel(7))),
    (capsule_icons::MULTI, Some(blue(5))),
    (capsule_icons::WIDE, Some(blue(4))),
    (capsule_icons::NARROW, None),
    (capsule_icons::LIFE, Some(violet(5))),
    (capsule_icons::EXIT, Some(glow(3))),
    (capsule_icons::FAST, None),
    (capsule_icons::SLOW, Some(leaf(5))),
];

const ROOF: &str = "
    ..........6543..........
    .......5666544432.......
    5...5665555444443332...3
    .5555444444333333333222.";

const FOOT: &str = "
    ....5565444444333322....
    ....43............32....";

/// Returns a four-frame animation for each capsule.
pub fn rows() -> Vec<Vec<Canvas>> {
    let animation = |(icon, light): (&str, Option<Colour>)| {
        let frame =
            |step| light.map_or_else(|| burr(icon, step), |light| lantern(icon, light, step));
        (0..4).map(frame).collect()
    };
    CAPSULES.map(animation).into()
}

/// Returns the icon's shape, centred horizontally, with its top at row `top`.
pub fn centred(icon: &str, top: i32) -> Shape {
    let icon = from_ascii_cropped(icon, steel).mask();
    icon.translate((WIDTH - icon.bounds()[2]) / 2, top)
}

/// Returns frame `step`, from 0 to 3, of a power-up.
pub fn lantern(icon: &str, light: Colour, step: i32) -> Canvas {
    let mut lantern = Canvas::sprite(WIDTH, HEIGHT);
    let glass = lathe(WIDTH / 2, &[9, 6, 10, 8, 10, 12, 8, 16]);
    lantern.fill(&glass, light);
    lantern.fill(&glass.edge(-1, 0), light.step(1));
    lantern.fill(&glass.edge(1, 0), light.step(-1));
    lantern.fill(
        &glass.filter(|x, y| (x + y - 15 - 8 * step).abs() < 2),
        light.step(2),
    );
    lantern.fill(&centred(icon, 7), steel(0));
    lantern.stamp(2, 2, ROOF, gold);
    lantern.stamp(2, 16, FOOT, gold);
    let mut lantern = lantern.outlined();
    lantern.fill_behind(
        &ellipse(14, 11, 13, 8),
        light.with_alpha([50, 70, 90, 70][step as usize]),
    );
    lantern
}

/// Returns frame `step`, from 0 to 3, of a power-down.
pub fn burr(icon: &str, step: i32) -> Canvas {
    let quarter = polygon(&[14, 1, 11, 5, 6, 1, 7, 6, 2, 5, 5, 8, 1, 10, 14, 10]);
    let upper = quarter.mirror(WIDTH / 2);
    let body = upper.union(&upper.points().map(|(x, y)| (x, HEIGHT - 1 - y)).collect());
    let body = body.intersection(&rect(2, 2, WIDTH - 4, HEIGHT - 4));
    let tips = fire(3 + step / 2);
    let mut burr = Canvas::sprite(WIDTH, HEIGHT);
    burr.fill(&body, tips);
    burr.fill(
        &body.intersection(&ellipse(14, 10, 10 - step % 2, 7)),
        red(2),
    );
    burr.fill(&body.erode(2), red(1));
    burr.fill(&body.edge(0, -1), tips);
    let icon = centred(icon, 6);
    burr.fill(&icon.dilate(1), red(0));
    burr.fill(&icon, steel(8));
    burr.outlined()
}
