//! The Platformer's scenery in four themes (grotto, ruins, geode and abyss): wall tiles,
//! floors, decorations and parallax layers.

mod backgrounds;
mod cavern;
mod crystal;
mod decor;
mod dual_grid;
mod floors;
mod foregrounds;
mod kelp;
mod overgrowth;
mod overlays;
mod parallax_layer;
mod pattern;
mod side_view_walls;
mod stone;
mod temple;
mod texture;
mod top_cover;
mod top_down_walls;
mod trench;

use image::RgbaImage;
use parallax_layer::ParallaxLayer;
use stone::{BASALT, BOULDERS, COLUMNS, SANDSTONE};

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    let [grotto_far, grotto_middle, grotto_near] = backgrounds::grotto().map(ParallaxLayer::image);
    let [ruins_far, ruins_middle, ruins_near] = backgrounds::ruins().map(ParallaxLayer::image);
    let [geode_far, geode_middle, geode_near] = backgrounds::geode().map(ParallaxLayer::image);
    let [abyss_far, abyss_middle, abyss_near] = backgrounds::abyss().map(ParallaxLayer::image);
    vec![
        (
            "platformer/grotto-rock",
            side_view_walls::tile_sheet(&BOULDERS),
        ),
        (
            "platformer/grotto-walls",
            top_down_walls::tile_sheet(&BOULDERS),
        ),
        ("platformer/grotto-floor", floors::ripples().0),
        ("platformer/grotto-decor", decor::grotto::decor().sheet()),
        ("platformer/grotto-far", grotto_far),
        ("platformer/grotto-middle", grotto_middle),
        ("platformer/grotto-near", grotto_near),
        ("platformer/grotto-front", foregrounds::kelp().0),
        (
            "platformer/ruins-rock",
            side_view_walls::tile_sheet(&SANDSTONE),
        ),
        (
            "platformer/ruins-walls",
            top_down_walls::tile_sheet(&SANDSTONE),
        ),
        ("platformer/ruins-floor", floors::mosaic().0),
        ("platformer/ruins-decor", decor::ruins::decor().sheet()),
        ("platformer/ruins-far", ruins_far),
        ("platformer/ruins-middle", ruins_middle),
        ("platformer/ruins-near", ruins_near),
        ("platformer/ruins-front", foregrounds::weedy_chain().0),
        (
            "platformer/geode-rock",
            side_view_walls::tile_sheet(&BASALT),
        ),
        (
            "platformer/geode-walls",
            top_down_walls::tile_sheet(&BASALT),
        ),
        ("platformer/geode-floor", floors::slabs().0),
        ("platformer/geode-decor", decor::geode::decor().sheet()),
        ("platformer/geode-far", geode_far),
        ("platformer/geode-middle", geode_middle),
        ("platformer/geode-near", geode_near),
        ("platformer/geode-front", foregrounds::studded_column().0),
        (
            "platformer/abyss-rock",
            side_view_walls::tile_sheet(&COLUMNS),
        ),
        (
            "platformer/abyss-walls",
            top_down_walls::tile_sheet(&COLUMNS),
        ),
        ("platformer/abyss-floor", floors::pillow_lava().0),
        ("platformer/abyss-decor", decor::abyss::decor().sheet()),
        ("platformer/abyss-far", abyss_far),
        ("platformer/abyss-middle", abyss_middle),
        ("platformer/abyss-near", abyss_near),
        ("platformer/abyss-front", foregrounds::siphonophore().0),
        ("platformer/gloom", overlays::gloom().0),
        ("platformer/light-shaft", overlays::shaft().0),
        ("platformer/vignette", overlays::vignette().0),
    ]
}
