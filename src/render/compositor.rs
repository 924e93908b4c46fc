//! Draws a whole scene onto one texture: its world by a raycaster or the sprite batch, then a mod's
//! effects, then its inset, then its HUD.

use std::sync::Arc;

use glam::UVec2;
use image::RgbaImage;

use super::gpu::{self, Batch, Chain, Clock, Depth, Gpu, GpuError, Pictures, Presenter, Viewport};
use super::raycasters::{RaycastTimes, Raycasters};
use super::{Look, Manner, Pixels, Timing};
use crate::mods::Dials;
use crate::scene::{HUD_LAYERS, Rect, Scene, Stage, View, World, colour};

pub struct Compositor {
    pub look: Look,
    /// The values of the look's sliders.
    pub dials: Arc<Dials>,
    pub clock: Clock,
    gpu: Gpu,
    raycasters: Raycasters,
    presenter: Presenter,
    batch: Batch,
    /// What a world is drawn into when it cannot go straight to the texture.
    canvas: Option<wgpu::TextureView>,
    /// And a 2D world that is to be enlarged, at a pixel a texel.
    texels: Option<wgpu::TextureView>,
    chain: Option<Chain>,
}

impl Compositor {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            look: Look::default(),
            dials: Arc::default(),
            clock: Clock::fixed(0.0),
            gpu: gpu.clone(),
            raycasters: Raycasters::new(gpu),
            presenter: Presenter::new(gpu),
            batch: Batch::new(gpu),
            canvas: None,
            texels: None,
            chain: None,
        }
    }

    /// After a [`GpuError::Mod`] the texture holds nothing worth showing, but all else is sound.
    pub fn draw(
        &mut self,
        scene: &Scene,
        timing: Timing,
        manner: &Manner,
        onto: &wgpu::Texture,
    ) -> Result<RaycastTimes, GpuError> {
        (self.look.guards()).for_each(|guard| guard.set_sliders(&self.gpu, &self.dials));
        let whole = Viewport::whole(onto);
        let world_timing = if scene.paused { Timing::NOW } else { timing };
        // No effect ever covers the menus, or a mod could hide the way to turn it off.
        let parted = self
            .look
            .hud_place()
            .map(|_| scene.hud.parted_at(HUD_LAYERS));
        let (covered, on_top) = match &parted {
            Some((of_the_game, menus)) => (Some(of_the_game), menus),
            None => (None, &scene.hud),
        };
        let mut times = self.backdrop(&scene.world, covered, world_timing, manner, whole)?;
        if let Some((area, world)) = &scene.inset
            && let Some(part) = part_of(whole, *area)
        {
            // It is too small for any other way.
            let manner = Manner {
                pixels: Pixels::Crisp,
                ..self.fitted(manner, part.size)
            };
            (times, _) = self.world(world, timing, &manner, part)?;
        }
        self.overlay(on_top, world_timing.blend, onto)?;
        // Each is asked, because asking also resets its alarm.
        let budgets = self
            .look
            .guards()
            .map(|guard| guard.check_budget(&self.gpu));
        budgets.fold(Ok(()), Result::and).map(|()| times)
    }

    /// Draws `stage` over what is there.
    pub fn overlay(
        &mut self,
        stage: &Stage,
        blend: f64,
        onto: &wgpu::Texture,
    ) -> Result<(), GpuError> {
        if !stage.is_empty() {
            (self.batch).draw(stage, blend as f32, Viewport::whole(onto), None)?;
        }
        Ok(())
    }

    /// Draws a scene as it is at its tick, at the size that `manner` gives, and fetches it.
    pub fn picture(&mut self, scene: &Scene, manner: &Manner) -> Result<RgbaImage, GpuError> {
        let frame = self.gpu.canvas(manner.options.size)?;
        self.draw(scene, Timing::NOW, manner, frame.texture())?;
        gpu::fetch(&self.gpu, frame.texture())
    }

    /// `manner` with the size at which a world is drawn for an area of `size`.
    fn fitted(&self, manner: &Manner, size: UVec2) -> Manner {
        let wanted = size.as_vec2() * manner.scale;
        let shrink = (self.gpu.max_frame_side() as f32 / wanted.max_element()).min(1.0);
        let mut fitted = *manner;
        fitted.options.size = (wanted * shrink).round().as_uvec2().max(UVec2::ONE);
        fitted
    }

    /// Fills a texture with a world and the effects over it. `hud` is for those that cover it.
    fn backdrop(
        &mut self,
        world: &World,
        hud: Option<&Stage>,
        timing: Timing,
        manner: &Manner,
        onto: Viewport,
    ) -> Result<RaycastTimes, GpuError> {
        let manner = self.fitted(manner, onto.size);
        let size = manner.options.size;
        let can_go_straight = match world {
            World::FirstPerson(_) => true,
            World::Flat(_) => size == onto.size && self.look.batch.is_none(),
        };
        if can_go_straight && self.look.effects.is_empty() {
            self.chain = None;
            return Ok(self.world(world, timing, &manner, onto)?.0);
        }
        let canvas = canvas_of(&self.gpu, &mut self.canvas, size)?;
        let (times, depth) =
            self.world(world, timing, &manner, Viewport::whole(canvas.texture()))?;
        let picture = self.effects(canvas, depth, hud, timing.blend)?;
        self.presenter.copy(&[picture], onto);
        Ok(times)
    }

    fn effects(
        &mut self,
        canvas: wgpu::TextureView,
        depth: Option<Depth>,
        hud: Option<&Stage>,
        blend: f64,
    ) -> Result<wgpu::TextureView, GpuError> {
        let mut pictures = Pictures {
            so_far: canvas.clone(),
            unscaled: canvas.clone(),
            depth,
        };
        let chain = gpu::keep_or_make(&mut self.chain, |_| true, || Chain::new(&self.gpu))?;
        chain.set_length(self.look.effects.len());
        let hud_place = self.look.hud_place();
        for (place, effect) in self.look.effects.iter().enumerate() {
            if let Some(hud) = hud.filter(|hud| hud_place == Some(place) && !hud.is_empty()) {
                // Not onto an effect's own texture, which it may read again in the next frame.
                let onto = Viewport::whole(canvas.texture());
                if place > 0 {
                    self.presenter.copy(&[pictures.so_far], onto);
                }
                self.batch.draw(hud, blend as f32, onto, None)?;
                (pictures.so_far, pictures.unscaled) = (canvas.clone(), canvas.clone());
            }
            chain.draw((place, effect), &mut pictures, &self.clock)?;
        }
        Ok(pictures.so_far)
    }

    fn world(
        &mut self,
        world: &World,
        timing: Timing,
        manner: &Manner,
        onto: Viewport,
    ) -> Result<(RaycastTimes, Option<Depth>), GpuError> {
        match world {
            World::FirstPerson(vista) => {
                let mut moment = vista.between_ticks(timing.blend);
                moment.eye.heading += timing.look;
                let cast = self.raycasters.draw(&moment, manner, &self.look)?;
                self.presenter.copy(&cast.frames, onto);
                self.gpu.check().map(|()| (cast.times, Some(cast.depth)))
            }
            World::Flat(stage) => {
                let zoom = View::of(onto.size).zoom;
                if manner.pixels == Pixels::Crisp || zoom <= 1.0 {
                    self.stage(stage, timing, onto)?;
                } else {
                    let size = (onto.size.as_vec2() / zoom).round().as_uvec2();
                    let texels = canvas_of(&self.gpu, &mut self.texels, size)?;
                    self.stage(stage, timing, Viewport::whole(texels.texture()))?;
                    (self.presenter).enlarge(texels, manner.pixels == Pixels::Scanlines, onto);
                }
                Ok((RaycastTimes::default(), None))
            }
        }
    }

    fn stage(&mut self, stage: &Stage, timing: Timing, onto: Viewport) -> Result<u32, GpuError> {
        let (blend, format) = (timing.blend as f32, onto.texture.format());
        let ground = onto
            .is_whole()
            .then(|| gpu::clear_colour(colour::NIGHT, format));
        match &self.look.batch {
            // An inset goes straight to the window, whose format a mod's batch does not know.
            Some(modded) if onto.is_whole() => {
                let seconds = self.clock.seconds as f32;
                (self.batch).draw_by(Some((modded, seconds)), stage, blend, onto, ground)
            }
            _ => self.batch.draw(stage, blend, onto, ground),
        }
    }
}

/// The one that is `kept`, if it is of that size.
fn canvas_of(
    gpu: &Gpu,
    kept: &mut Option<wgpu::TextureView>,
    size: UVec2,
) -> Result<wgpu::TextureView, GpuError> {
    let is_of_size = |canvas: &wgpu::TextureView| Viewport::whole(canvas.texture()).size == size;
    gpu::keep_or_make(kept, is_of_size, || gpu.canvas(size)).cloned()
}

/// The pixels that show `area` of the canvas, if there are any.
fn part_of(whole: Viewport, area: Rect) -> Option<Viewport> {
    let view = View::of(whole.size);
    let pixel = |at| view.to_pixels(at).round().as_uvec2().min(whole.size);
    let (corner, size) = (pixel(area.min), pixel(area.max) - pixel(area.min));
    (size.min_element() > 0).then_some(Viewport {
        corner,
        size,
        ..whole
    })
}
