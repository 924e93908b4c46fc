//! ASCII art of the chinchilla's hind feet and forepaws. Digits are levels of the `steel` ramp.

use crate::draw::shape::Point;

/// The ASCII art of a hind foot, and the position of the ankle within it.
pub type Foot = (&'static str, Point);

pub const FOOT_FLAT: Foot = (
    "
    467777778..
    4677888888p
    .466777p7pp",
    (2, 0),
);

pub const FOOT_PUSHING: Foot = (
    "
    ....466
    ...4776
    ..7776.
    .7886..
    7887...
    p8p....
    pp.....",
    (5, 0),
);

pub const FOOT_TRAILING: Foot = (
    "
    .....77766
    .p78887764
    pp887766..
    .pp7......",
    (8, 0),
);

pub const FOOT_RAISED: Foot = (
    "
    .......pp
    .....88p8p
    ...788887.
    .7788876..
    467776....
    4466......",
    (1, 4),
);

pub const PAW_TUCKED: &str = "
    677...
    67788.
    .4788p
    ...7pp";

pub const PAW_REACHING: &str = "
    677....
    6777...
    .4778..
    ..478..
    ...788p
    ....7pp";
