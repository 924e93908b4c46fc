//! The terminal renderer: draws a scene into a grid of coloured characters, with no GPU. The world
//! is drawn with half-block characters, two pixels to a cell, and the HUD and menus as text.

mod hud;
mod layout;
mod menus;
mod page;
mod panel;
mod plate;
mod sprites;

use std::num::NonZeroUsize;

use glam::{IVec2, Vec2};

use super::Options;
use super::raycast::cpu;
use crate::scene::{Scene, World};
use layout::Layout;
use page::Area;
pub use page::{Cell, HALF_BLOCK, Page};

/// The most samples along each side of a pixel. Without supersampling, so coarse an image would
/// shimmer.
const MAX_SUPERSAMPLING: f32 = 4.0;
/// The budget of samples for supersampling a world: about a millisecond of raycasting.
const MAX_SAMPLES: f32 = 250_000.0;

/// Draws scenes as [`Page`]s of characters.
pub struct TextRenderer {
    raycaster: cpu::Raycaster,
}

impl TextRenderer {
    pub fn new() -> Self {
        let raycaster = cpu::Raycaster::new(NonZeroUsize::MIN);
        Self { raycaster }
    }

    /// Draws one frame. `options.size` is in columns and rows. `blend` interpolates from the
    /// previous tick (0) to the present one (1).
    pub fn draw(&mut self, scene: &Scene, blend: f64, options: &Options) -> Page {
        let mut page = Page::new(options.size.as_ivec2());
        let whole = page.area();
        let layout = Layout::of(page.size());
        let world_blend = if scene.paused { 1.0 } else { blend };
        self.world(&mut page, whole, &scene.world, world_blend, options);
        if let Some((area, world)) = &scene.inset {
            let frame = layout.area(area.grown(Vec2::splat(4.0)));
            panel::draw_box(&mut page, frame);
            self.world(&mut page, frame.shrunk(), world, blend, options);
        }
        // The HUD is hidden behind a menu, where the game is only a backdrop.
        if !menus::covers_the_game(&scene.widgets) {
            hud::draw(&mut page, &layout, &scene.text_hud);
        }
        menus::draw(&mut page, &layout, &scene.widgets, &scene.hud.art);
        page
    }

    /// Draws `world` into `area` in half blocks.
    fn world(&mut self, page: &mut Page, area: Area, world: &World, blend: f64, options: &Options) {
        let pixels = area.pixels();
        if pixels.min_element() <= 0 {
            return;
        }
        let supersampling = (MAX_SAMPLES / pixels.element_product() as f32).sqrt();
        let supersampling = supersampling.clamp(1.0, MAX_SUPERSAMPLING) as i32;
        match world {
            World::FirstPerson(scene) => {
                let options = Options {
                    size: (pixels * supersampling).as_uvec2(),
                    ..*options
                };
                let frame = self.raycaster.draw(&scene.between_ticks(blend), &options);
                let (samples, stride) = (frame.raw_pixels(), frame.stride());
                page.downsample(area, supersampling, |at: IVec2| {
                    let rgba = samples[at.y as usize * stride + at.x as usize];
                    let [red, green, blue, _] = rgba.to_le_bytes();
                    [red, green, blue]
                });
            }
            World::Sprites(sprite_scene) => {
                sprites::draw_scene(page, area, supersampling, sprite_scene)
            }
        }
    }
}

#[cfg(test)]
mod tests;
