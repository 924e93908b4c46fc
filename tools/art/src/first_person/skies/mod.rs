//! The 360-degree sky panoramas of the first-person games, each painted from back to front.

pub mod panorama;
mod sky_features;
mod skyline;

use crate::draw::palette::{blue, fire, steel, violet};
use crate::draw::shape::disc;
use image::RgbaImage;
use panorama::Sky;

/// A sunset over mountains, castles and forest.
pub fn dusk() -> RgbaImage {
    let far = [
        (0, blue(1)),
        (80, blue(2)),
        (135, blue(3)),
        (190, violet(5)),
        (225, fire(5)),
    ];
    let near = [
        (0, blue(1)),
        (75, blue(2)),
        (122, violet(4)),
        (162, fire(4)),
        (195, fire(5)),
    ];
    let mut sky = Sky::new(1850, &far, &near);
    sky.stars(420, 125);
    sky.sun_or_moon(181, 12, fire(6), 1.0);
    let banks = [
        [40, 138, 80],
        [230, 162, 46],
        [380, 132, 70],
        [600, 156, 88],
        [790, 126, 48],
        [960, 150, 66],
        [1180, 134, 90],
        [1350, 166, 42],
        [1520, 140, 76],
        [1690, 160, 50],
        [1790, 130, 64],
        [1935, 162, 52],
        [200, 88, 60],
        [1000, 84, 70],
        [1620, 92, 54],
    ];
    let cloud = [[violet(3); 2], [violet(4), fire(4)], [violet(5), fire(6)]];
    sky.clouds(&banks, cloud);
    let light = [violet(5), fire(5)];
    sky.ridge((170, 204), [[violet(3); 2], light, [violet(4), fire(4)]]);
    sky.ridge(
        (192, 218),
        [[blue(2), violet(2)], light, [violet(3), violet(3)]],
    );
    sky.castles([violet(2); 2], light);
    sky.forest(211, [blue(1), violet(1)], [violet(2); 2], 0.55);
    sky.forest(222, [blue(1), violet(1)], [violet(2); 2], 0.1);
    sky.image()
}

/// The same kind of landscape under stars, a moon and an aurora.
pub fn night() -> RgbaImage {
    let far = [
        (0, blue(0)),
        (70, blue(0)),
        (150, blue(1)),
        (215, violet(2)),
    ];
    let near = [(0, blue(0)), (50, blue(0)), (125, blue(1)), (205, blue(2))];
    let mut sky = Sky::new(330, &far, &near);
    sky.stars(3000, 205);
    sky.aurora();
    sky.sun_or_moon(140, 14, blue(4), 0.6);
    for [x, y, radius] in [
        [325, 135, 4],
        [329, 138, 3],
        [336, 145, 3],
        [325, 147, 2],
        [336, 134, 2],
    ] {
        sky.fill(&disc(x, y, radius), [steel(7); 2], 0.6);
    }
    sky.fill(
        &disc(330, 140, 14).difference(&disc(328, 138, 14)),
        [steel(7); 2],
        0.8,
    );
    let banks = [
        [215, 150, 52],
        [400, 164, 58],
        [640, 136, 72],
        [900, 162, 50],
        [1160, 142, 80],
        [1440, 160, 54],
    ];
    sky.clouds(
        &banks,
        [[violet(2), blue(1)], [blue(2); 2], [steel(3), blue(4)]],
    );
    let light = [blue(3), blue(5)];
    sky.ridge((171, 204), [[blue(1); 2], light, [violet(2), blue(2)]]);
    sky.ridge((193, 218), [[blue(0); 2], [blue(2), blue(3)], [blue(1); 2]]);
    sky.castles([blue(0); 2], light);
    sky.forest(211, [blue(0); 2], [blue(1); 2], 0.45);
    sky.forest(222, [blue(0); 2], [blue(1); 2], 0.1);
    sky.image()
}
