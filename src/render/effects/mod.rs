//! Runs a mod's full-screen passes, each of which reads what the one before has drawn.

mod effect;
mod noise;

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec4, Vec4Swizzles};
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages, TextureView};

use super::{Gpu, GpuError, Viewport, bindings, keep_or_make};
use crate::scene::View;
pub use effect::Effect;

/// What effects are told of the world outside the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// Of play.
    pub seconds: f64,
    /// Since the last frame.
    pub step: f64,
    /// The year, the month from 0, the day from 1 and the seconds since midnight.
    pub date: [f32; 4],
    /// As Shadertoy's `iMouse`, but in shares of the picture's width and height.
    pub mouse: Vec4,
}

impl Clock {
    /// For a picture that must come out the same every time.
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

/// What passes from one effect to the next.
#[derive(Clone)]
pub struct Pictures {
    pub so_far: TextureView,
    /// The newest that is of the world's own size.
    pub unscaled: TextureView,
    /// Of a first-person world only.
    pub depth: Option<Depth>,
}

#[derive(Clone)]
pub struct Depth {
    pub texture: TextureView,
    /// How many pixels high something one cell high is at depth 1.
    pub focal: f32,
}

/// What one effect draws into, at one size.
struct Output {
    effect: Arc<Effect>,
    size: UVec2,
    /// Two, taken in turns, if the effect reads its last frame.
    textures: Vec<TextureView>,
    frames_drawn: u32,
    uniforms: wgpu::Buffer,
}

impl Output {
    fn new(gpu: &Gpu, effect: &Arc<Effect>, size: UVec2) -> Result<Self, GpuError> {
        let textures = (0..=usize::from(effect.reads_previous)).map(|_| gpu.canvas(size));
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

pub struct Chain {
    gpu: Gpu,
    layout: wgpu::BindGroupLayout,
    /// Clamping and repeating.
    samplers: [wgpu::Sampler; 2],
    /// The one depth of a flat world.
    far: TextureView,
    /// By the effect's place in the chain.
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
            &crate::render::camera::FAR.to_le_bytes(),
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

    /// Frees the textures of the places past the chain's end.
    pub fn set_length(&mut self, length: usize) {
        self.outputs.resize_with(length, || None);
    }

    /// Draws the effect that stands at `place` in the chain, and makes that the picture so far.
    pub fn draw(
        &mut self,
        (place, effect): (usize, &Arc<Effect>),
        pictures: &mut Pictures,
        clock: &Clock,
    ) -> Result<(), GpuError> {
        let gpu = &self.gpu;
        let full = Viewport::whole(pictures.unscaled.texture()).size;
        let size = (full.as_vec2() * effect.scale).ceil().as_uvec2();
        let output = keep_or_make(
            &mut self.outputs[place],
            |output| Arc::ptr_eq(&output.effect, effect) && output.size == size,
            || Output::new(gpu, effect, size),
        )?;
        let (count, depth) = (output.frames_drawn, pictures.depth.as_ref());
        let frame = Frame {
            size: size.as_vec2(),
            time: clock.seconds as f32,
            time_delta: clock.step as f32,
            mouse: (clock.mouse * size.as_vec2().extend(0.0).extend(0.0).xyxy()).into(),
            date: clock.date,
            count: count as i32,
            first_person: depth.is_some().into(),
            focal: depth.map_or(0.0, |depth| depth.focal * effect.scale),
            texel: View::of(full).zoom * effect.scale,
        };
        (gpu.queue).write_buffer(&output.uniforms, 0, bytemuck::bytes_of(&frame));

        let previous = match count.checked_sub(1) {
            Some(last) if effect.reads_previous => output.texture(last),
            _ => &pictures.so_far,
        };
        let resources = [
            output.uniforms.as_entire_binding(),
            BindingResource::Sampler(&self.samplers[0]),
            BindingResource::Sampler(&self.samplers[1]),
            BindingResource::TextureView(&pictures.so_far),
            BindingResource::TextureView(&effect.channels[0]),
            BindingResource::TextureView(&effect.channels[1]),
            BindingResource::TextureView(&effect.channels[2]),
            BindingResource::TextureView(previous),
            BindingResource::TextureView(&pictures.unscaled),
            BindingResource::TextureView(depth.map_or(&self.far, |depth| &depth.texture)),
        ];
        let group = bindings::bind(gpu, &self.layout, resources);
        pictures.so_far = output.texture(count).clone();
        effect.draw(gpu, &group, Viewport::whole(pictures.so_far.texture()));
        if size == full {
            pictures.unscaled = pictures.so_far.clone();
        }
        output.frames_drawn = count.wrapping_add(1);
        gpu.check()
    }
}
