//! The post-processing chain: runs a mod's full-screen effects, each on the output of the one
//! before.

mod effect;
mod noise;

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec4, Vec4Swizzles};
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages, TextureView};

use super::device::{Gpu, GpuError, Viewport, bindings, keep_or_make};
use crate::scene::CanvasTransform;
pub use effect::Effect;

/// The time and mouse inputs of a mod's shaders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// Seconds of play.
    pub seconds: f64,
    /// Seconds since the last frame.
    pub step: f64,
    /// The year, the month from 0, the day from 1 and the seconds since midnight.
    pub date: [f32; 4],
    /// Like Shadertoy's `iMouse`, but in fractions of the picture's width and height.
    pub mouse: Vec4,
}

impl Clock {
    /// Returns inputs that depend only on `seconds`, for a reproducible picture.
    pub fn fixed(seconds: f64) -> Self {
        Self {
            seconds,
            step: 1.0 / 60.0,
            date: [2000.0, 0.0, 1.0, seconds as f32],
            mouse: Vec4::ZERO,
        }
    }
}

/// `Frame` in `shaders/effect/effect.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Frame {
    size: Vec2,
    time: f32,
    time_delta: f32,
    mouse: [f32; 4],
    date: [f32; 4],
    count: i32,
    first_person: u32,
    focal: f32,
    texel: f32,
}

/// The textures that one effect passes to the next.
#[derive(Clone)]
pub struct Pictures {
    /// The output of the last effect, or the world itself before the first.
    pub current: TextureView,
    /// The newest picture that has the world's full size.
    pub unscaled: TextureView,
    /// `None` in a 2D game.
    pub depth: Option<Depth>,
}

/// The depth buffer of a first-person world.
#[derive(Clone)]
pub struct Depth {
    /// Depths in cells along the view's direction.
    pub texture: TextureView,
    /// The focal length: the height in pixels of something one cell high at depth 1.
    pub focal: f32,
}

/// The render target and uniforms of one effect, at one size.
struct Output {
    effect: Arc<Effect>,
    size: UVec2,
    /// One texture, or a ping-pong pair if the effect reads its last frame.
    textures: Vec<TextureView>,
    frames_drawn: u32,
    uniforms: wgpu::Buffer,
}

impl Output {
    fn new(gpu: &Gpu, effect: &Arc<Effect>, size: UVec2) -> Result<Self, GpuError> {
        let texture_count = if effect.reads_previous { 2 } else { 1 };
        let textures = (0..texture_count).map(|_| gpu.canvas(size));
        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        Ok(Self {
            effect: effect.clone(),
            size,
            textures: textures.collect::<Result<_, _>>()?,
            frames_drawn: 0,
            uniforms: gpu.buffer("effect", size_of::<Frame>(), usage),
        })
    }

    fn texture(&self, frame: u32) -> &TextureView {
        &self.textures[frame as usize % self.textures.len()]
    }
}

/// The render targets and shared resources for running a list of effects.
pub struct Chain {
    gpu: Gpu,
    layout: wgpu::BindGroupLayout,
    /// One that clamps to the edge, and one that repeats.
    samplers: [wgpu::Sampler; 2],
    /// A 1x1 depth texture that holds `FAR`, for 2D worlds.
    far: TextureView,
    /// Indexed by the effect's position in the chain.
    outputs: Vec<Option<Output>>,
}

impl Chain {
    pub fn new(gpu: &Gpu) -> Result<Self, GpuError> {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let far = gpu.texture(
            "the depths",
            UVec2::ONE,
            None,
            TextureFormat::R32Float,
            usage,
        )?;
        gpu.write_texels(
            &far,
            [0; 3],
            UVec2::ONE,
            &crate::render::raycast::camera::FAR.to_le_bytes(),
        );
        let modes = [wgpu::AddressMode::ClampToEdge, wgpu::AddressMode::Repeat];
        Ok(Self {
            gpu: gpu.clone(),
            layout: effect::layout(gpu),
            samplers: modes.map(|mode| gpu.bilinear_sampler(mode)),
            far,
            outputs: Vec::new(),
        })
    }

    /// Sets the number of effects, and frees the textures of any beyond it. Call it before drawing.
    pub fn set_length(&mut self, length: usize) {
        self.outputs.resize_with(length, || None);
    }

    /// Draws the effect at position `index` of the chain, and makes its output `pictures.current`.
    pub fn draw(
        &mut self,
        (index, effect): (usize, &Arc<Effect>),
        pictures: &mut Pictures,
        clock: &Clock,
    ) -> Result<(), GpuError> {
        let gpu = &self.gpu;
        let full = Viewport::whole(pictures.unscaled.texture()).size;
        let size = (full.as_vec2() * effect.scale).ceil().as_uvec2();
        let output = keep_or_make(
            &mut self.outputs[index],
            |output| Arc::ptr_eq(&output.effect, effect) && output.size == size,
            || Output::new(gpu, effect, size),
        )?;
        let count = output.frames_drawn;
        let depth = pictures.depth.as_ref();
        let frame = Frame {
            size: size.as_vec2(),
            time: clock.seconds as f32,
            time_delta: clock.step as f32,
            mouse: (clock.mouse * size.as_vec2().extend(0.0).extend(0.0).xyxy()).into(),
            date: clock.date,
            count: count as i32,
            first_person: depth.is_some().into(),
            focal: depth.map_or(0.0, |depth| depth.focal * effect.scale),
            texel: CanvasTransform::fit(full).zoom * effect.scale,
        };
        (gpu.queue).write_buffer(&output.uniforms, 0, bytemuck::bytes_of(&frame));

        let previous = match count.checked_sub(1) {
            Some(last) if effect.reads_previous => output.texture(last),
            _ => &pictures.current,
        };
        let resources = [
            output.uniforms.as_entire_binding(),
            BindingResource::Sampler(&self.samplers[0]),
            BindingResource::Sampler(&self.samplers[1]),
            BindingResource::TextureView(&pictures.current),
            BindingResource::TextureView(&effect.channels[0]),
            BindingResource::TextureView(&effect.channels[1]),
            BindingResource::TextureView(&effect.channels[2]),
            BindingResource::TextureView(previous),
            BindingResource::TextureView(&pictures.unscaled),
            BindingResource::TextureView(depth.map_or(&self.far, |depth| &depth.texture)),
        ];
        let group = bindings::bind(gpu, &self.layout, resources);
        pictures.current = output.texture(count).clone();
        effect.draw(gpu, &group, Viewport::whole(pictures.current.texture()));
        if size == full {
            pictures.unscaled = pictures.current.clone();
        }
        output.frames_drawn = count.wrapping_add(1);
        gpu.check()
    }
}
