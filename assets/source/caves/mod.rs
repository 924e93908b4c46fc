//! The platformer's flooded caves in three themes: walls, floors, ornaments and distant scenery.

mod backdrops;
mod cavern;
mod corner;
mod crystal;
mod decor;
mod floors;
mod kelp;
mod light;
mod lip;
mod murk;
mod overgrowth;
mod pattern;
mod picture;
mod rock;
mod stone;
mod strands;
mod temple;
mod walls;

use image::RgbaImage;

/// The sheets of one theme, each named after it.
macro_rules! theme {
    ($name:ident, $stone:expr, $floor:expr, $strand:expr) => {{
        let [far, middle, near] = backdrops::$name().map(murk::Murk::image);
        theme!(@named $name:
            "rock" rock::rock(&$stone),
            "walls" walls::walls(&$stone),
            "floor" $floor.0,
            "decor" decor::$name::decor().sheet(),
            "far" far,
            "middle" middle,
            "near" near,
            "front" $strand.0
        )
    }};
    (@named $name:ident: $($part:literal $sheet:expr),+) => {
        vec![$((concat!("platformer/", stringify!($name), "-", $part), $sheet)),+]
    };
}

/// Every sheet, with its name under `assets/sprites/`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    [
        theme!(grotto, stone::BOULDERS, floors::ripples(), strands::kelp()),
        theme!(
            ruins,
            stone::SANDSTONE,
            floors::mosaic(),
            strands::weedy_chain()
        ),
        theme!(
            geode,
            stone::BASALT,
            floors::slabs(),
            strands::studded_column()
        ),
        vec![
            ("platformer/light-shaft", light::shaft().0),
            ("platformer/vignette", light::vignette().0),
        ],
    ]
    .concat()
}
