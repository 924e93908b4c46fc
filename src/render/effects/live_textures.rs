//! Uploads the textures that the host fills in each frame: the keyboard and the sound.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::FrameInputs;
use super::sound::WIDTH;
use crate::mods::{Input, Texture};
use crate::render::device::{Gpu, GpuError, Viewport};
use crate::render::shader::texture_table::TextureInput;

/// The textures of those inputs that a mod reads. Each has one byte a texel, in red.
pub struct LiveTextures(Vec<(Input, TextureView)>);

impl LiveTextures {
    pub fn new<'a>(
        gpu: &Gpu,
        inputs: impl Iterator<Item = &'a TextureInput> + Clone,
    ) -> Result<Self, GpuError> {
        let sizes = [
            (Input::Keyboard, UVec2::new(256, 3)),
            (Input::Sound, UVec2::new(WIDTH as u32, 2)),
            (Input::Spectrum, UVec2::new(WIDTH as u32, 1)),
            (Input::Wave, UVec2::new(WIDTH as u32, 1)),
        ];
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let mut textures = Vec::new();
        for (kind, size) in sizes {
            if (inputs.clone()).any(|input| input.texture == Texture::Input(kind)) {
                let texture = gpu.texture("an input", size, None, TextureFormat::R8Unorm, usage)?;
                textures.push((kind, texture));
            }
        }
        Ok(Self(textures))
    }

    pub fn update(&self, gpu: &Gpu, inputs: &FrameInputs) {
        for (kind, view) in &self.0 {
            let texels = match kind {
                Input::Keyboard => inputs.keyboard.rows.concat(),
                Input::Spectrum => inputs.sound.spectrum().into(),
                Input::Wave => inputs.sound.wave().into(),
                _ => [inputs.sound.spectrum(), inputs.sound.wave()].concat(),
            };
            let size = Viewport::whole(view.texture()).size;
            gpu.write_texels(view, [0; 3], size, &texels);
        }
    }

    pub fn get(&self, kind: Input) -> Option<TextureView> {
        let found = self.0.iter().find(|(own, _)| *own == kind);
        found.map(|(_, view)| view.clone())
    }
}
