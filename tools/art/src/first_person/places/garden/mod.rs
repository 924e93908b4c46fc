//! A walled garden on a bright morning.

mod grounds;
mod joinery;
mod sky;
mod walls;

use crate::draw::canvas::Canvas;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("garden/hedge", walls::hedge().image()),
        ("garden/hedge-roses", walls::rose_hedge().image()),
        ("garden/brick", walls::brick_wall().image()),
        ("garden/trellis", walls::trellis().image()),
        ("garden/niche", walls::niche().image()),
        ("garden/marble", grounds::terrace().image()),
        ("garden/gravel", grounds::gravel().image()),
        ("garden/lawn", grounds::lawn().image()),
        ("garden/mosaic", grounds::mosaic().image()),
        ("garden/pond", Canvas::strip(8, grounds::pond).image()),
        ("garden/glasshouse", joinery::glasshouse().image()),
        ("garden/gate", joinery::gate().image()),
        ("garden/sky", sky::morning()),
    ]
}
