//! The signs on the capsules.

pub const MAGNET: &str = "
    ...wwww...
    .wwwwwwww.
    wwwwwwwwww
    www....www
    www....www
    www....www
    ccc....ccc
    ccc....ccc";

pub const GUN: &str = "
    .ww....ww.
    wwww..wwww
    wwww..wwww
    wwww..wwww
    wwww..wwww
    wwww..wwww
    ..........
    yyyy..yyyy";

pub const PIERCE: &str = "
    ......ww......
    .....wwww.....
    ....wwwwww....
    ...wwwwwwww...
    ......ww......
    wwww..ww..wwww
    wwww..ww..wwww
    ......ww......
    ......ww......";

pub const BIG: &str = "
    ...wwww...
    .wwwwwwww.
    .wwwwwwww.
    wwwwwwwwwy
    wwwwwwwwwy
    wwwwwwwwyy
    wwwwwwwyya
    .wwwwyyya.
    .yyyyyyaa.
    ...aaaa...";

pub const MULTI: &str = "
    .....ww.....
    ....wwww....
    ....wwww....
    .....ww.....
    .ww......ww.
    wwww....wwww
    wwww....wwww
    .ww......ww.";

pub const WIDE: &str = "
    ...w........w...
    ..ww........ww..
    .www........www.
    wwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwww
    .www........www.
    ..ww........ww..
    ...w........w...";

pub const NARROW: &str = "
    ..w........w..
    ..ww......ww..
    ..www....www..
    wwwwww..wwwwww
    wwwwww..wwwwww
    ..www....www..
    ..ww......ww..
    ..w........w..";

pub const LIFE: &str = "
    .www..www.
    wwwwwwwwww
    wwwwwwwwww
    wwwwwwwwww
    .wwwwwwww.
    ..wwwwww..
    ...wwww...
    ....ww....";

pub const EXIT: &str = "
    .........www..
    ...w....wwwww.
    ...ww..wwwwwww
    wwwwww.wwwwwww
    wwwwww.wwww#ww
    ...ww..wwwwwww
    ...w...wwwwwww
    .......wwwwwww";

pub const FAST: &str = "
    ww...ww.....
    www..www....
    .www..www...
    ..www..www..
    ..www..www..
    .www..www...
    www..www....
    ww...ww.....";

pub const SLOW: &str = "
    ...wwww....w.w
    ..wwwwww...w.w
    .www##www..www
    .ww#ww#ww..www
    .ww#wwwww.www.
    ..ww####.wwww.
    .wwwwwwwwwww..
    wwwwwwwwwww...";
