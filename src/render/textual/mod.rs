//! Draws a scene in characters, with no adapter: the world in half blocks, and the rest as text.

mod hud;
mod layout;
mod menus;
mod page;
mod panel;
mod plate;
mod sprites;

use std::num::NonZeroUsize;

use glam::{IVec2, Vec2};

use super::{Options, cpu};
use crate::scene::{Scene, World};
use layout::Layout;
use page::Area;
pub use page::{Cell, HALF_BLOCK, Page};

/// A pixel is the mean of up to so many samples a side, or so coarse a picture would shimmer.
const MAX_FINENESS: f32 = 4.0;
/// About a millisecond of raycasting.
const MAX_SAMPLES: f32 = 250_000.0;

pub struct Typesetter {
    raycaster: cpu::Raycaster,
}

impl Typesetter {
    pub fn new() -> Self {
        let raycaster = cpu::Raycaster::new(NonZeroUsize::MIN);
        Self { raycaster }
    }

    /// The size in `options` is in columns and rows. `blend` is as in [`super::Timing`].
    pub fn draw(&mut self, scene: &Scene, blend: f64, options: &Options) -> Page {
        let mut page = Page::new(options.size.as_ivec2());
        let (whole, layout) = (page.area(), Layout::of(page.size()));
        let world_blend = if scene.paused { 1.0 } else { blend };
        self.world(&mut page, whole, &scene.world, world_blend, options);
        if let Some((area, world)) = &scene.inset {
            let frame = layout.area(area.grown(Vec2::splat(4.0)));
            panel::draw_ground(&mut page, frame);
            self.world(&mut page, frame.shrunk(), world, blend, options);
        }
        // Behind a menu, a game is only a backdrop.
        if !menus::covers_the_game(&scene.outline) {
            hud::draw(&mut page, &layout, &scene.readout);
        }
        menus::draw(&mut page, &layout, &scene.outline, &scene.hud.art);
        page
    }

    fn world(&mut self, page: &mut Page, area: Area, world: &World, blend: f64, options: &Options) {
        let pixels = area.pixels();
        if pixels.min_element() <= 0 {
            return;
        }
        let fineness = (MAX_SAMPLES / pixels.element_product() as f32).sqrt();
        let fineness = fineness.clamp(1.0, MAX_FINENESS) as i32;
        match world {
            World::FirstPerson(vista) => {
                let options = Options {
                    size: (pixels * fineness).as_uvec2(),
                    ..*options
                };
                let frame = self.raycaster.draw(&vista.between_ticks(blend), &options);
                let (words, stride) = (frame.words(), frame.stride());
                page.develop(area, fineness, |at: IVec2| {
                    let word = words[at.y as usize * stride + at.x as usize];
                    let [red, green, blue, _] = word.to_le_bytes();
                    [red, green, blue]
                });
            }
            World::Flat(stage) => sprites::draw_stage(page, area, fineness, stage),
        }
    }
}

#[cfg(test)]
mod tests;
