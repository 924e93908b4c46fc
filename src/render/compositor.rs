//! Draws a whole scene onto one texture: its world by a raycaster or the sprite batch, then a mod's
//! effects, then its inset, then its HUD.

use std::borrow::Cow;
use std::sync::Arc;

use glam::UVec2;
use image::RgbaImage;

use super::batch::Batch;
use super::device::{BudgetCheck, Gpu, GpuError, Viewport, keep_or_make};
use super::effects::{Chain, Clock, FrameInputs, Keyboard, PassCost, Pictures, Sound};
use super::mod_program::Play;
use super::present::Presenter;
use super::raycasters::{RaycastTimes, Raycasters};
use super::{Pixels, RenderSettings, ShaderSet, Timing};
use crate::mods::SliderValues;
use crate::scene::{
    CanvasTransform, HUD_LAYERS, PlayState, Rect, Scene, SpriteScene, World, colour,
};

/// Draws complete frames, and owns the renderers and intermediate textures that they need.
pub struct Compositor {
    /// The active mod's shaders.
    pub shaders: ShaderSet,
    /// The values of the mod's sliders.
    pub slider_values: Arc<SliderValues>,
    pub clock: Clock,
    pub keyboard: Keyboard,
    pub sound: Sound,
    /// If there is a list, each pass of the mod is waited for, and its cost is appended.
    pub pass_costs: Option<Vec<PassCost>>,
    pub budget_check: BudgetCheck,
    gpu: Gpu,
    raycasters: Raycasters,
    presenter: Presenter,
    batch: Batch,
    /// The offscreen texture for a world that cannot be drawn directly to the target.
    canvas: Option<wgpu::TextureView>,
    /// The offscreen texture for a 2D world that is enlarged afterwards, at one pixel per texel.
    pixel_art: Option<wgpu::TextureView>,
    /// `None` with the stock shaders.
    chain: Option<Chain>,
}

impl Compositor {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            shaders: ShaderSet::default(),
            slider_values: Arc::default(),
            clock: Clock::fixed(0.0),
            keyboard: Keyboard::default(),
            sound: Sound::default(),
            pass_costs: None,
            budget_check: BudgetCheck::Wait,
            gpu: gpu.clone(),
            raycasters: Raycasters::new(gpu),
            presenter: Presenter::new(gpu),
            batch: Batch::new(gpu),
            canvas: None,
            pixel_art: None,
            chain: None,
        }
    }

    /// Draws `scene` over the whole of `onto`. After a [`GpuError::Mod`] the texture must not be
    /// shown, but the compositor and the device are still usable.
    pub fn draw(
        &mut self,
        scene: &Scene,
        timing: Timing,
        render_settings: &RenderSettings,
        onto: &wgpu::Texture,
    ) -> Result<RaycastTimes, GpuError> {
        let whole = Viewport::whole(onto);
        let world_timing = if scene.paused { Timing::NOW } else { timing };
        self.begin_frame(scene, world_timing, render_settings, whole.size)?;
        // No effect ever covers the menus, or a mod could hide the way to turn it off.
        let split_hud = self
            .shaders
            .hud_index()
            .map(|_| scene.hud.split_at_layer(HUD_LAYERS));
        let (covered, on_top) = match &split_hud {
            Some((of_the_game, menus)) => (Some(of_the_game), menus),
            None => (None, &scene.hud),
        };
        let mut times = self.draw_world_and_effects(
            &scene.world,
            covered,
            world_timing,
            render_settings,
            whole,
        )?;
        if let Some((area, world)) = &scene.inset
            && let Some(part) = viewport_of(whole, *area)
        {
            // The inset is too small for smoothing or scanlines.
            let render_settings = RenderSettings {
                pixels: Pixels::Crisp,
                ..self.scaled_settings(render_settings, part.size)
            };
            self.set_mod_values(PlayState::default(), world, timing, part.size);
            (times, _) = self.draw_world(world, timing, &render_settings, part)?;
        }
        self.overlay(on_top, world_timing.blend, onto)?;
        if let (Some(all), Some(chain)) = (&mut self.pass_costs, &mut self.chain) {
            all.extend(chain.costs.take().into_iter().flatten());
        }
        // Check every watchdog even after a failure, because checking also resets its alarm.
        let budgets = self
            .shaders
            .programs()
            .map(|program| program.check_budget(&self.gpu, self.budget_check));
        budgets.fold(Ok(()), Result::and).map(|()| times)
    }

    /// Draws `sprite_scene` over what is there.
    pub fn overlay(
        &mut self,
        sprite_scene: &SpriteScene,
        blend: f64,
        onto: &wgpu::Texture,
    ) -> Result<(), GpuError> {
        if !sprite_scene.is_empty() {
            (self.batch).draw(sprite_scene, blend as f32, Viewport::whole(onto), None)?;
        }
        Ok(())
    }

    /// Draws a scene at its own tick, at the size in `render_settings`, and reads the picture back.
    pub fn picture(
        &mut self,
        scene: &Scene,
        render_settings: &RenderSettings,
    ) -> Result<RgbaImage, GpuError> {
        let frame = self.gpu.canvas(render_settings.options.size)?;
        self.draw(scene, Timing::NOW, render_settings, frame.texture())?;
        crate::render::device::fetch(&self.gpu, frame.texture())
    }

    /// Returns `render_settings` with the size at which to draw a world for an area of `size`
    /// pixels.
    fn scaled_settings(&self, render_settings: &RenderSettings, size: UVec2) -> RenderSettings {
        let wanted = size.as_vec2() * render_settings.scale;
        // With HDR the raycaster's image has two rows for each of the picture's.
        let rows = self.gpu.max_texture_side()
            >> u32::from(self.shaders.options(render_settings.options).hdr);
        let limit = UVec2::splat(self.gpu.max_frame_side()).min(UVec2::new(u32::MAX, rows));
        let shrink = (limit.as_vec2() / wanted).min_element().min(1.0);
        let mut fitted = *render_settings;
        fitted.options.size = (wanted * shrink).round().as_uvec2().max(UVec2::ONE);
        fitted
    }

    /// Gives a mod's shaders this frame's inputs, and runs those of its passes that come before the
    /// world. `size` is that of the whole frame.
    fn begin_frame(
        &mut self,
        scene: &Scene,
        timing: Timing,
        render_settings: &RenderSettings,
        size: UVec2,
    ) -> Result<(), GpuError> {
        if self.shaders.is_stock() {
            self.chain = None;
            return Ok(());
        }
        let options = &self.scaled_settings(render_settings, size).options;
        self.set_mod_values(scene.play, &scene.world, timing, options.size);
        let chain = keep_or_make(
            &mut self.chain,
            |chain| chain.shaders.is_same_as(&self.shaders),
            || Chain::new(&self.gpu, &self.shaders),
        )?;
        chain.costs = self.pass_costs.as_ref().map(|_| Vec::new());
        let inputs = FrameInputs {
            clock: self.clock,
            keyboard: &self.keyboard,
            sound: &self.sound,
            world: &scene.world,
            timing,
            options,
        };
        chain.begin_frame(&inputs, &self.slider_values)
    }

    /// Gives a mod's shaders their sliders, and the state of play of a world of `size` pixels.
    fn set_mod_values(&self, state: PlayState, world: &World, timing: Timing, size: UVec2) {
        let mut play = None;
        for program in self.shaders.programs() {
            program.set_sliders(&self.gpu, &self.slider_values);
            if program.reads_play {
                let play = play.get_or_insert_with(|| Play::of(state, world, timing.blend, size));
                program.set_play(&self.gpu, play);
            }
        }
    }

    /// Fills a texture with a world and its effects. `hud` is drawn under the effects that cover
    /// it.
    fn draw_world_and_effects(
        &mut self,
        world: &World,
        hud: Option<&SpriteScene>,
        timing: Timing,
        render_settings: &RenderSettings,
        onto: Viewport,
    ) -> Result<RaycastTimes, GpuError> {
        let render_settings = self.scaled_settings(render_settings, onto.size);
        let size = render_settings.options.size;
        let can_go_straight = match world {
            World::FirstPerson(_) => true,
            World::Sprites(_) => size == onto.size && self.shaders.batch.is_none(),
        };
        if can_go_straight && !self.chain.as_ref().is_some_and(Chain::needs_world) {
            return Ok(self.draw_world(world, timing, &render_settings, onto)?.0);
        }
        let canvas = canvas_of(
            &self.gpu,
            &mut self.canvas,
            self.shaders.world_format(),
            size,
        )?;
        let (times, depth) = self.draw_world(
            world,
            timing,
            &render_settings,
            Viewport::whole(canvas.texture()),
        )?;
        let picture = self.run_effects(canvas, depth, hud, timing.blend)?;
        self.presenter.copy(&[picture], onto);
        Ok(times)
    }

    /// Runs the effect chain on `canvas`, and returns the texture that holds the result.
    fn run_effects(
        &mut self,
        canvas: wgpu::TextureView,
        depth: Option<wgpu::TextureView>,
        hud: Option<&SpriteScene>,
        blend: f64,
    ) -> Result<wgpu::TextureView, GpuError> {
        let mut pictures = Pictures {
            current: canvas.clone(),
            unscaled: canvas.clone(),
            depth,
        };
        let Some(chain) = &mut self.chain else {
            return Ok(canvas);
        };
        let hud_index = self.shaders.hud_index();
        for index in 0..self.shaders.effects.len() {
            if let Some(hud) = hud.filter(|hud| hud_index == Some(index) && !hud.is_empty()) {
                // Not onto an effect's own texture, which it may read again in the next frame.
                let onto = Viewport::whole(canvas.texture());
                if pictures.current != canvas {
                    self.presenter.copy(&[pictures.current], onto);
                }
                self.batch.draw(hud, blend as f32, onto, None)?;
                (pictures.current, pictures.unscaled) = (canvas.clone(), canvas.clone());
            }
            chain.draw_after_world(index, &mut pictures)?;
        }
        Ok(pictures.current)
    }

    /// Draws a world without effects. Only a first-person world returns a depth buffer.
    fn draw_world(
        &mut self,
        world: &World,
        timing: Timing,
        render_settings: &RenderSettings,
        onto: Viewport,
    ) -> Result<(RaycastTimes, Option<wgpu::TextureView>), GpuError> {
        match world {
            World::FirstPerson(scene) => {
                let view = timing.view_of(scene);
                let output = self
                    .raycasters
                    .draw(&view, render_settings, &self.shaders)?;
                match output.is_hdr {
                    true => self.presenter.copy_hdr(&output.frames, onto),
                    false => self.presenter.copy(&output.frames, onto),
                }
                self.gpu.check()?;
                Ok((output.times, Some(output.depth)))
            }
            World::Sprites(sprite_scene) => {
                let zoom = CanvasTransform::fit(onto.size).zoom;
                if render_settings.pixels == Pixels::Crisp || zoom <= 1.0 {
                    self.draw_sprites(sprite_scene, timing, onto)?;
                } else {
                    let size = (onto.size.as_vec2() / zoom).round().as_uvec2();
                    let texels = canvas_of(
                        &self.gpu,
                        &mut self.pixel_art,
                        self.shaders.world_format(),
                        size,
                    )?;
                    self.draw_sprites(sprite_scene, timing, Viewport::whole(texels.texture()))?;
                    (self.presenter).enlarge(
                        texels,
                        render_settings.pixels == Pixels::Scanlines,
                        onto,
                    );
                }
                Ok((RaycastTimes::default(), None))
            }
        }
    }

    /// Draws a 2D world, and returns the number of draw calls.
    fn draw_sprites(
        &mut self,
        sprite_scene: &SpriteScene,
        timing: Timing,
        onto: Viewport,
    ) -> Result<u32, GpuError> {
        let (blend, format) = (timing.blend as f32, onto.texture.format());
        let mut clear = onto
            .is_whole()
            .then(|| crate::render::device::clear_colour(colour::NIGHT, format));
        let mut sprite_scene = Cow::Borrowed(sprite_scene);
        let has_backdrop = onto.is_whole() && sprite_scene.backdrop_layers > 0;
        if let Some(backdrop) = self
            .chain
            .as_ref()
            .filter(|_| has_backdrop)
            .and_then(Chain::backdrop)
        {
            self.presenter.copy(&[backdrop], onto);
            sprite_scene.to_mut().remove_backdrop();
            clear = None;
        }
        let sprite_scene = &*sprite_scene;
        match &self.shaders.batch {
            // An inset goes straight to the window, whose format a mod's batch does not know.
            Some(modded) if onto.is_whole() => {
                let seconds = self.clock.seconds as f32;
                (self.batch).draw_with(Some((modded, seconds)), sprite_scene, blend, onto, clear)
            }
            _ => self.batch.draw(sprite_scene, blend, onto, clear),
        }
    }
}

/// Returns the texture in `kept`, first replacing it if it is not of `format` and `size`.
fn canvas_of(
    gpu: &Gpu,
    kept: &mut Option<wgpu::TextureView>,
    format: wgpu::TextureFormat,
    size: UVec2,
) -> Result<wgpu::TextureView, GpuError> {
    let fits = |canvas: &wgpu::TextureView| {
        canvas.texture().format() == format && Viewport::whole(canvas.texture()).size == size
    };
    keep_or_make(kept, fits, || gpu.canvas_in(format, size)).cloned()
}

/// Returns the viewport that shows `area`, which is in canvas units, or `None` if it has no pixels.
fn viewport_of(whole: Viewport, area: Rect) -> Option<Viewport> {
    let view = CanvasTransform::fit(whole.size);
    let pixel = |at| view.to_pixels(at).round().as_uvec2().min(whole.size);
    let (corner, size) = (pixel(area.min), pixel(area.max) - pixel(area.min));
    (size.min_element() > 0).then_some(Viewport {
        corner,
        size,
        ..whole
    })
}
