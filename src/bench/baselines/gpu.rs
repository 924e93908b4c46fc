//! The compute passes that the GPU raycaster is measured against. They run in the raycaster's place,
//! on its own buffers, so that only the passes differ.

use crate::render::raycast::gpu::{CustomPasses, Dispatch, Pass};

const FILE: &str = "bench/baselines.wgsl";

/// The same picture by a ray for each pixel. The columns are cast only to clip the sprites.
pub static PER_PIXEL: CustomPasses = CustomPasses {
    file: FILE,
    passes: &[
        Pass::CAST_COLUMNS,
        Pass::new("trace_pixels", Dispatch::Pixels),
        Pass::DRAW_SPRITES,
    ],
};

/// One colour, in the raycaster's own strips.
pub static FILL_STRIPS: CustomPasses = CustomPasses {
    file: FILE,
    passes: &[Pass::new("fill_strips", Dispatch::Strips)],
};

/// One colour, by an invocation for each pixel.
pub static FILL_PIXELS: CustomPasses = CustomPasses {
    file: FILE,
    passes: &[Pass::new("fill_pixels", Dispatch::Pixels)],
};
