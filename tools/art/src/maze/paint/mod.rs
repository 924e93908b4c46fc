//! The art of painting the Maze: the brush, its paint, what paint wakes, and the grey creatures.

mod basins;
mod brush;
mod creatures;
mod icons;
mod lights;
mod particles;
mod pigments;
mod plants;
mod render;
mod solids;

use crate::draw::canvas::Canvas;
use crate::draw::sprite::sheet_row;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    let pictures = [
        ("paint/smudge", creatures::smudge()),
        ("paint/moth", creatures::moth()),
        ("paint/warden", creatures::warden()),
        ("paint/king", creatures::king()),
        ("paint/lamp", dormant_then_awake(4, lights::lamp)),
        ("paint/brazier", dormant_then_awake(6, lights::brazier)),
        ("paint/fountain", dormant_then_awake(6, basins::fountain)),
        ("paint/well", Canvas::strip(6, basins::well)),
        ("paint/flowers", plants::stages(plants::flowers)),
        ("paint/roses", plants::stages(plants::roses)),
        ("paint/sunflowers", plants::stages(plants::sunflowers)),
        ("paint/blossom", plants::stages(plants::blossom)),
        ("paint/fungus", plants::stages(plants::fungus)),
        ("paint/reeds", plants::stages(plants::reeds)),
        ("paint/blob", particles::blobs()),
        ("paint/drop", particles::drops()),
        ("paint/mote", Canvas::strip(6, particles::mote)),
        ("paint/butterfly", particles::butterfly()),
        ("paint/puff", Canvas::strip(6, particles::puff)),
        ("paint/dust", Canvas::strip(4, particles::dust)),
    ];
    pictures.map(|(name, canvas)| (name, canvas.image())).into()
}

/// Returns each sprite sheet, with its path under `assets/sprites/` without `.png`.
pub fn sheets() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("maze/brush", sheet_row(brush::hand_frames())),
        ("maze/brush-paint", sheet_row(brush::paint_frames())),
        ("maze/paint-pot", sheet_row(icons::paint_pots())),
        ("maze/map-marks", sheet_row(icons::map_marks())),
    ]
}

/// Draws a prop's dormant frame and then a loop of `count` frames. `draw` is given the loop's
/// phase, from 0 to 1, or `None` for the dormant frame.
fn dormant_then_awake(count: i32, draw: fn(Option<f32>) -> Canvas) -> Canvas {
    let awake = (0..count).map(|i| Some(i as f32 / count as f32));
    let frames: Vec<_> = [None].into_iter().chain(awake).map(draw).collect();
    Canvas::side_by_side(&frames)
}
