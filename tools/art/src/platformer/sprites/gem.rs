//! The Platformer's hidden gem, a cut ruby, and its icon.

use crate::draw::canvas::Canvas;
use crate::draw::flame::{halo, twinkle};
use crate::draw::palette::{gold, red_paint, steel};

const GEM: &str = "
    ....55544444....
    ...5454444433...
    ..544544443432..
    .54445444334322.
    5444533333334222
    4555444444433332
    .43334333322211.
    ..433433332211..
    ...4334332211...
    ....43433211....
    .....434221.....
    ......4321......
    .......31.......";

const ICON: &str = "
    ..5544443..
    .545444332.
    54453333422
    45544443332
    .433433221.
    ..4343221..
    ...44321...
    ....431....
    .....2.....";

/// Returns the gem with its outline, in a frame of 24 pixels square.
pub fn gem() -> Canvas {
    let mut canvas = Canvas::sprite(24, 24);
    canvas.stamp(4, 6, GEM, red_paint);
    canvas.outlined()
}

/// Returns eight frames, in which a band of light crosses the gem and a star twinkles on it.
pub fn shine() -> Canvas {
    Canvas::strip(8, |phase| {
        let mut canvas = gem();
        let whole = canvas.mask();
        let band = 7 + (48.0 * phase) as i32;
        let lit = whole
            .erode(1)
            .filter(|x, y| (band..band + 4).contains(&(x + y)));
        canvas.paint(&lit, |x, y| red_paint(if x + y == band { 4 } else { 5 }));
        halo(&mut canvas, &whole, red_paint(4));
        twinkle(&mut canvas, (18, 6), phase + 0.5, gold(5));
        twinkle(&mut canvas, (4, 17), phase + 0.1, gold(5));
        canvas
    })
}

/// Returns the outline of a gem that is still to be found, and then a found one.
pub fn icons() -> [Canvas; 2] {
    let mut found = Canvas::sprite(13, 12);
    found.stamp(1, 1, ICON, red_paint);
    let mut missing = Canvas::sprite(13, 12);
    missing.fill(&found.mask(), steel(0).with_alpha(150));
    missing.fill(&found.mask().border(1), steel(4));
    [missing.outlined(), found.outlined()]
}
