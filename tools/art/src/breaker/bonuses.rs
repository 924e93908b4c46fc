//! The Breaker's bonus capsules: coins, lanterns for power-ups, burrs for power-downs, and
//! six-sided plaques for those that are neither.

use super::bonus_icons as icons;
use super::capsules::{HEIGHT, WIDTH, burr, centred, lantern};
use super::coins;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, azure, cyan, fire, gold, jade, lagoon, mauve, steel};
use crate::draw::shape::polygon;

const GOOD: [(&str, Colour); 5] = [
    (icons::GOLD, gold(5)),
    (icons::FLOOR, cyan(5)),
    (icons::JOKER, mauve(8)),
    (icons::BLAST, fire(4)),
    (icons::ATTRACT, jade(6)),
];

const BAD: [&str; 6] = [
    icons::FREEZE,
    icons::DARK,
    icons::CHAOS,
    icons::GHOST,
    icons::LURE,
    icons::WEAK,
];

const NEUTRAL: [(&str, Colour); 3] = [
    (icons::RANDOM, mauve(4)),
    (icons::CANCEL, steel(2)),
    (icons::TIME, lagoon(3)),
];

/// Returns a four-frame animation for each bonus.
pub fn rows() -> Vec<Vec<Canvas>> {
    let animate = |frame: &dyn Fn(i32) -> Canvas| (0..4).map(frame).collect();
    let mut rows = coins::rows();
    rows.extend(GOOD.map(|(icon, light)| animate(&|step| lantern(icon, light, step))));
    rows.extend(BAD.map(|icon| animate(&|step| burr(icon, step))));
    rows.extend(NEUTRAL.map(|(icon, enamel)| animate(&|step| plaque(icon, enamel, step))));
    rows
}

fn plaque(icon: &str, enamel: Colour, step: i32) -> Canvas {
    let body = polygon(&[14, 2, 8, 2, 2, 9, 2, 11, 8, 18, 14, 18]).mirror(WIDTH / 2);
    let field = body.erode(2);
    let mut plaque = Canvas::sprite(WIDTH, HEIGHT);
    plaque.fill(&body, steel(6));
    plaque.fill(&body.edge(0, -1), steel(7));
    plaque.fill(&body.edge(0, 1), steel(3));
    let glint = body.filter(|x, y| (x + y - 13 - 7 * step).abs() < 2);
    plaque.fill(&glint, azure(9));
    plaque.fill(&field, enamel);
    plaque.fill(&field.edge(0, -1), enamel.step(-1));
    let icon = centred(icon, 6);
    plaque.fill(&icon.translate(1, 1), enamel.at_most(1));
    plaque.fill(&icon, steel(8));
    plaque.outlined()
}
