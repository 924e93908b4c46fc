//! The 2D sprite batch's workload for the benchmarks in `benches/`.

use std::error::Error;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::art::{FrameId, SpriteLibrary};
use crate::render::batch::Batch;
use crate::render::device::{AdapterChoice, Gpu};
use crate::scene::{CANVAS, Interpolated, Quad, SpriteScene};

const LAYERS: usize = 4;
/// The target's size in pixels.
const TARGET_SIZE: UVec2 = UVec2::new(1920, 1080);
/// The step of the R2 low-discrepancy sequence, as fractions of the canvas. It spreads points
/// evenly, in no visible order.
const SPREAD: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);

/// Moving sprites on several layers, all in view, whose batching can be timed.
pub struct SpriteBench {
    gpu: Gpu,
    batch: Batch,
    art: Arc<SpriteLibrary>,
    /// Each sprite's frame, position and angle.
    sprites: Vec<(FrameId, Interpolated<Vec2>, f32)>,
}

impl SpriteBench {
    /// Prepares `count` sprites, and warms the batch up with them.
    ///
    /// # Errors
    /// If there is no adapter, or it cannot hold so many.
    pub fn new(count: u32) -> Result<Self, Box<dyn Error>> {
        let (gpu, art) = (
            Gpu::headless(&AdapterChoice::default())?,
            SpriteLibrary::stock(),
        );
        let names = ["almond", "dust", "spark", "crumb", "feather"];
        let mut fraction = Vec2::ZERO;
        let sprites = (0..count as usize).map(|number| {
            fraction = (fraction + SPREAD).fract();
            let (previous, present) = (fraction * CANVAS + SPREAD, fraction * CANVAS);
            // One in three is rotated.
            let angle = if number % 3 == 0 { fraction.x } else { 0.0 };
            let frame = art.frame(names[number % names.len()], number % 4);
            (frame, Interpolated { previous, present }, angle)
        });
        let mut bench = Self {
            batch: Batch::new(&gpu),
            gpu,
            sprites: sprites.collect(),
            art,
        };
        bench.frame()?;
        bench.wait()?;
        Ok(bench)
    }

    /// Builds a quad for each sprite, culls them, and submits them to the device. Returns how many
    /// were in view.
    ///
    /// # Errors
    /// If the device fails.
    pub fn frame(&mut self) -> Result<u32, Box<dyn Error>> {
        // Build a new scene each frame, as a game does.
        let mut scene = SpriteScene::new(&self.art);
        let layers = self
            .sprites
            .chunks(self.sprites.len().div_ceil(LAYERS).max(1));
        for (sprites, layer) in layers.zip(0..) {
            let mut writer = scene.on(layer);
            for &(frame, position, angle) in sprites {
                writer.put(Quad::moving(frame, position).rotated(angle));
            }
        }
        let uploaded = self.batch.upload(&scene, 0.5, 0.0, TARGET_SIZE)?;
        let count = uploaded.quads();
        uploaded.submit(&self.gpu);
        Ok(count)
    }

    /// Waits until the device has consumed the last frame's quads, as it has by the next frame in
    /// play.
    ///
    /// # Errors
    /// If the device fails.
    pub fn wait(&self) -> Result<(), Box<dyn Error>> {
        Ok(self.gpu.finish()?)
    }
}
