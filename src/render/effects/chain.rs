//! Runs the passes of a mod in each frame, and connects each to the textures that it reads.

use std::time::Instant;

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages, TextureView};

use super::cost::{self, PassCost};
use super::frame::{Frame, FrameInputs};
use super::live_textures::LiveTextures;
use super::plan::{PassPlan, plan};
use super::targets::{Kept, Pool};
use super::{Effect, effect};
use crate::art::stand_ins::Shape;
use crate::mods::{Draws, Input, SliderValues, Texture};
use crate::render::ShaderSet;
use crate::render::device::{FLOAT_FORMAT, Gpu, GpuError, PICTURE_FORMAT, Viewport, bindings};
use crate::render::mod_program::{Mipmapper, TextureShape};
use crate::render::present::Presenter;
use crate::render::raycast::camera::FAR;
use crate::render::shader::texture_table::TextureInput;

/// The textures that one effect passes to the next.
#[derive(Clone)]
pub struct Pictures {
    /// The output of the last effect, or the world itself before the first.
    pub current: TextureView,
    /// The newest picture that has the world's full size.
    pub unscaled: TextureView,
    /// Depths in cells along the view's direction. `None` in a 2D game.
    pub depth: Option<TextureView>,
}

/// What one pass has from frame to frame.
#[derive(Default)]
struct PassState {
    /// The shape of its output in this frame.
    shape: Option<TextureShape>,
    kept: Option<Kept>,
    /// It has drawn on its present textures.
    has_drawn: bool,
    frames_drawn: u32,
    bytes: u64,
}

/// The render targets and shared resources for running the effects of one [`ShaderSet`].
pub struct Chain {
    pub shaders: ShaderSet,
    /// If there is a list, each pass is waited for and its cost is appended.
    pub costs: Option<Vec<PassCost>>,
    gpu: Gpu,
    plans: Vec<PassPlan>,
    states: Vec<PassState>,
    /// The uniforms of this frame at the world's size. `None` before the first.
    frame: Option<Frame>,
    uniforms: wgpu::Buffer,
    layout: wgpu::BindGroupLayout,
    /// A 1x1 depth texture that holds `FAR`, for 2D worlds.
    far: TextureView,
    live: LiveTextures,
    pool: Pool,
    mipmapper: Mipmapper,
    presenter: Presenter,
}

impl Chain {
    pub fn new(gpu: &Gpu, shaders: &ShaderSet) -> Result<Self, GpuError> {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let format = TextureFormat::R32Float;
        let far = gpu.texture("the depths", UVec2::ONE, None, format, usage)?;
        gpu.write_texels(&far, [0; 3], UVec2::ONE, &FAR.to_le_bytes());
        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        Ok(Self {
            shaders: shaders.clone(),
            costs: None,
            gpu: gpu.clone(),
            plans: plan(shaders),
            states: Vec::from_iter(shaders.effects.iter().map(|_| PassState::default())),
            frame: None,
            uniforms: gpu.buffer("effect", size_of::<Frame>(), usage),
            layout: effect::layout(gpu),
            far,
            live: LiveTextures::new(gpu, shaders.programs().flat_map(|it| &it.inputs))?,
            pool: Pool::default(),
            mipmapper: Mipmapper::default(),
            presenter: Presenter::new(gpu),
        })
    }

    /// Does all that comes before the world is drawn: fits the textures to its size, runs the passes
    /// that do not depend on it, and gives the hooks their textures.
    pub fn begin_frame(
        &mut self,
        inputs: &FrameInputs,
        sliders: &SliderValues,
    ) -> Result<(), GpuError> {
        self.frame = Some(Frame::new(inputs, self.frame.as_ref()));
        self.live.update(&self.gpu, inputs);
        self.pool.begin_frame();
        self.fit(inputs.options.size, sliders)?;
        for index in 0..self.plans.len() {
            if self.plans[index].runs_before_world && self.runs(index) {
                self.draw(index, None)?;
            }
        }
        for program in self
            .shaders
            .hook_programs()
            .filter(|it| !it.inputs.is_empty())
        {
            program.set_textures(&self.gpu, |input| self.shared_texture(input, 0));
        }
        Ok(())
    }

    /// Whether any pass runs after the world in this frame.
    pub fn needs_world(&self) -> bool {
        (0..self.plans.len()).any(|index| !self.plans[index].runs_before_world && self.runs(index))
    }

    /// Returns what the mod has drawn to stand behind a 2D world.
    pub fn backdrop(&self) -> Option<TextureView> {
        let mut effects = self.shaders.effects.iter();
        let index = effects.position(|effect| effect.draws() == Draws::Backdrop)?;
        Some(self.states[index].kept.as_ref()?.newest().clone())
    }

    /// Runs the pass at `index` if it comes after the world. If it draws the picture, its output
    /// becomes `pictures.current`.
    pub fn draw_after_world(
        &mut self,
        index: usize,
        pictures: &mut Pictures,
    ) -> Result<(), GpuError> {
        if self.plans[index].runs_before_world || !self.runs(index) {
            return Ok(());
        }
        let output = self.draw(index, Some(pictures))?;
        if self.shaders.effects[index].draws() == Draws::Picture {
            if Some(Viewport::whole(output.texture()).size) == self.frame.map(|it| it.size()) {
                pictures.unscaled = output.clone();
            }
            pictures.current = output;
        }
        Ok(())
    }

    /// Whether the pass at `index` runs over this frame's kind of world.
    fn runs(&self, index: usize) -> bool {
        let is_first_person = self.frame.is_some_and(|frame| frame.is_first_person());
        self.plans[index].runs_over[usize::from(is_first_person)]
    }

    /// Gives each pass its textures for a world of `full` pixels, if they fit in the limit.
    fn fit(&mut self, full: UVec2, values: &SliderValues) -> Result<(), GpuError> {
        let (effects, gpu) = (&self.shaders.effects, &self.gpu);
        let shape_of = |(effect, plan): (&std::sync::Arc<Effect>, &PassPlan)| {
            let size = effect.size_for(full, |name| effect.program.isf_input(name, values));
            TextureShape {
                shape: effect.shape(),
                size: size.min(UVec2::splat(gpu.max_frame_side())),
                format: effect.format,
                has_levels: plan.has_levels,
            }
        };
        let shapes: Vec<_> = effects.iter().zip(&self.plans).map(shape_of).collect();
        let world = TextureShape {
            shape: Shape::Flat,
            size: full,
            format: PICTURE_FORMAT,
            has_levels: false,
        };
        let bytes = cost::bytes_of_each(effects, &self.plans, &shapes, world);
        cost::check_memory(effects, &bytes, world)?;
        for (index, shape) in shapes.into_iter().enumerate() {
            let (effect, state) = (&effects[index], &mut self.states[index]);
            state.bytes = bytes[index];
            if state.shape == Some(shape) {
                continue;
            }
            let survives = effect.spec.survives_resize;
            let old = (state.kept.take()).filter(|_| survives && effect.draws() == Draws::Buffer);
            let count = self.plans[index].textures;
            state.kept = (count > 0)
                .then(|| Kept::new(gpu, shape, count, old))
                .transpose()?;
            state.frames_drawn *= u32::from(survives);
            (state.shape, state.has_drawn) = (Some(shape), false);
        }
        Ok(())
    }

    /// Returns the texture of `input` if it is a pass, the keyboard or the sound. `first` is the index
    /// of the first pass of the reader's mod.
    fn shared_texture(&self, input: &TextureInput, first: usize) -> Option<TextureView> {
        match input.texture {
            Texture::Pass { place, .. } => {
                Some(self.states[first + place].kept.as_ref()?.newest().clone())
            }
            Texture::Input(kind) => self.live.get(kind),
            _ => None,
        }
    }

    /// Returns the texture of each input of the pass at `index` that is drawn in each frame.
    fn inputs_of(
        &mut self,
        index: usize,
        pictures: Option<&Pictures>,
    ) -> Result<Vec<Option<TextureView>>, GpuError> {
        let effect = self.shaders.effects[index].clone();
        let state = &self.states[index];
        let previous = state.kept.as_ref().filter(|_| state.has_drawn);
        let previous = previous.map(|kept| kept.newest().clone());
        // The copies with mip levels that this pass has made, each with its original.
        let mut copies: Vec<(TextureView, TextureView)> = Vec::new();
        let mut views = Vec::new();
        for input in &effect.program.inputs {
            let Some(pictures) = pictures.filter(|_| input.is_picture()) else {
                views.push(self.shared_texture(input, self.plans[index].first));
                continue;
            };
            let picture = match input.texture {
                Texture::Input(Input::Unscaled) => &pictures.unscaled,
                Texture::Input(Input::Previous) => previous.as_ref().unwrap_or(&pictures.current),
                _ => &pictures.current,
            };
            if input.has_levels && copies.iter().all(|(original, _)| original != picture) {
                let in_use: Vec<_> = copies.iter().map(|(_, copy)| copy).collect();
                copies.push((picture.clone(), self.with_levels(picture, &in_use)?));
            }
            let copy = copies.iter().find(|(original, _)| original == picture);
            views.push(Some(copy.map_or(picture, |(_, copy)| copy).clone()));
        }
        Ok(views)
    }

    /// Returns a copy of `picture` that has mip levels.
    fn with_levels(
        &mut self,
        picture: &TextureView,
        in_use: &[&TextureView],
    ) -> Result<TextureView, GpuError> {
        let shape = TextureShape {
            shape: Shape::Flat,
            size: Viewport::whole(picture.texture()).size,
            format: FLOAT_FORMAT,
            has_levels: true,
        };
        let copy = self.pool.lend(&self.gpu, shape, in_use)?;
        (self.presenter).copy(
            std::slice::from_ref(picture),
            Viewport::whole(copy.texture()),
        );
        self.mipmapper.draw_levels(&self.gpu, copy.texture());
        Ok(copy)
    }

    /// Runs one pass, and returns its output. `pictures` is `None` before the world is drawn.
    fn draw(&mut self, index: usize, pictures: Option<&Pictures>) -> Result<TextureView, GpuError> {
        if self.costs.is_some() {
            self.gpu.finish()?;
        }
        let start = Instant::now();
        let mut views = self.inputs_of(index, pictures)?.into_iter();
        let (gpu, effect, state) = (
            &self.gpu,
            &self.shaders.effects[index],
            &mut self.states[index],
        );
        effect.program.set_textures(gpu, |_| views.next().flatten());
        let (Some(frame), Some(shape)) = (&self.frame, state.shape) else {
            unreachable!("a frame has begun");
        };
        let output = match &mut state.kept {
            Some(kept) => kept.swap(),
            None => {
                let in_use = pictures.iter().flat_map(|it| [&it.current, &it.unscaled]);
                self.pool.lend(gpu, shape, &Vec::from_iter(in_use))?
            }
        };
        let depth = pictures.and_then(|pictures| pictures.depth.as_ref());
        let resources = [
            self.uniforms.as_entire_binding(),
            BindingResource::TextureView(depth.unwrap_or(&self.far)),
            effect.tables.as_entire_binding(),
        ];
        let group = bindings::bind(gpu, &self.layout, resources);
        let mut uniforms = frame.for_pass(effect, shape.size, state.frames_drawn);
        for face in 0..shape.layers() {
            uniforms.face = face;
            (gpu.queue).write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
            effect.draw(gpu, &group, &output, face);
        }
        self.mipmapper.draw_levels(gpu, output.texture());
        state.frames_drawn = state.frames_drawn.wrapping_add(1);
        state.has_drawn = true;
        if let Some(costs) = &mut self.costs {
            gpu.finish()?;
            costs.push(PassCost {
                index,
                size: shape.size,
                format: shape.format,
                bytes: state.bytes,
                time: start.elapsed(),
            });
        }
        gpu.check().map(|()| output)
    }
}
