//! The stained-glass colours of the Breaker's bricks and of the Queen's wings.

use crate::draw::palette::{
    Colour, blue, cyan, fire, glow, gold, jade, leaf, red, sand, steel, violet, yellow,
};

/// The six shades of one colour of glass, from dark to light. `lead` is for the strips between
/// panes.
#[derive(Clone, Copy)]
pub struct Glass {
    pub edge: Colour,
    pub lead: Colour,
    pub shade: Colour,
    pub body: Colour,
    pub light: Colour,
    pub shine: Colour,
}

const fn glass([edge, lead, shade, body, light, shine]: [Colour; 6]) -> Glass {
    Glass {
        edge,
        lead,
        shade,
        body,
        light,
        shine,
    }
}

pub const RED: Glass = glass([red(0), red(1), red(2), red(3), red(4), red(6)]);
pub const ORANGE: Glass = glass([fire(1), fire(3), fire(4), fire(5), fire(6), fire(7)]);
pub const YELLOW: Glass = glass([gold(1), gold(3), gold(4), yellow(4), yellow(5), gold(6)]);
pub const LIME: Glass = glass([leaf(1), leaf(3), leaf(4), leaf(5), leaf(6), leaf(7)]);
pub const GREEN: Glass = glass([jade(1), jade(2), jade(3), jade(4), jade(6), jade(7)]);
pub const CYAN: Glass = glass([glow(1), glow(2), cyan(4), cyan(5), cyan(7), cyan(8)]);
pub const BLUE: Glass = glass([blue(0), blue(1), blue(2), blue(3), blue(4), blue(5)]);
pub const VIOLET: Glass = glass([
    violet(0),
    violet(1),
    violet(2),
    violet(3),
    violet(4),
    violet(5),
]);
pub const PINK: Glass = glass([red(1), violet(3), violet(4), violet(5), sand(7), sand(8)]);
pub const WHITE: Glass = glass([steel(1), steel(5), steel(7), steel(8), steel(8), blue(5)]);
pub const SMOKED: Glass = glass([steel(0), steel(1), steel(3), steel(5), steel(7), steel(8)]);
pub const EMBER: Glass = glass([red(0), red(0), red(1), red(2), red(4), red(5)]);
