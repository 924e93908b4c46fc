//! What `benches/` may use of the sprite batch.

use std::error::Error;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::level::{Art, FrameId};
use crate::render::gpu::{AdapterChoice, Batch, Gpu};
use crate::scene::{CANVAS, Moving, Quad, Stage};

const LAYERS: usize = 4;
const PICTURE: UVec2 = UVec2::new(1920, 1080);
/// Steps of these shares of the canvas spread points evenly over it, in no order.
const SPREAD: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);

/// Moving sprites on several layers, all of them in view, ready to be timed.
pub struct Swarm {
    gpu: Gpu,
    batch: Batch,
    art: Arc<Art>,
    sprites: Vec<(FrameId, Moving<Vec2>, f32)>,
}

impl Swarm {
    /// Prepares `count` sprites, and warms the batch up with them.
    ///
    /// # Errors
    /// If there is no adapter, or it cannot hold so many.
    pub fn new(count: u32) -> Result<Self, Box<dyn Error>> {
        let (gpu, art) = (Gpu::headless(&AdapterChoice::default())?, Art::stock());
        let names = ["almond", "dust", "spark", "crumb", "feather"];
        let mut share = Vec2::ZERO;
        let sprites = (0..count as usize).map(|number| {
            share = (share + SPREAD).fract();
            let (previous, present) = (share * CANVAS + SPREAD, share * CANVAS);
            // One in three is turned.
            let angle = if number % 3 == 0 { share.x } else { 0.0 };
            let frame = art.frame(names[number % names.len()], number % 4);
            (frame, Moving { previous, present }, angle)
        });
        let mut swarm = Self {
            batch: Batch::new(&gpu),
            gpu,
            sprites: sprites.collect(),
            art,
        };
        swarm.frame()?;
        swarm.wait()?;
        Ok(swarm)
    }

    /// Builds a quad for each sprite, finds those in view, and submits them to the device. Gives
    /// their number.
    ///
    /// # Errors
    /// If the device fails.
    pub fn frame(&mut self) -> Result<u32, Box<dyn Error>> {
        // A new stage for each frame, as a game makes.
        let mut stage = Stage::new(&self.art);
        let layers = self
            .sprites
            .chunks(self.sprites.len().div_ceil(LAYERS).max(1));
        for (sprites, layer) in layers.zip(0..) {
            let mut brush = stage.on(layer);
            for &(frame, place, angle) in sprites {
                brush.put(Quad::moving(frame, place).turned(angle));
            }
        }
        let uploaded = self.batch.upload(&stage, 0.5, 0.0, PICTURE)?;
        let count = uploaded.quads();
        uploaded.submit(&self.gpu);
        Ok(count)
    }

    /// Waits until the device has taken the last frame's quads, as it has by the next frame.
    ///
    /// # Errors
    /// If the device fails.
    pub fn wait(&self) -> Result<(), Box<dyn Error>> {
        Ok(self.gpu.finish()?)
    }
}
