//! Decodes or generates the textures of a mod that never change, and uploads them with their mip
//! levels.

use glam::UVec2;
use image::{Rgba, RgbaImage, imageops};
use wgpu::TextureView;

use super::{Mipmapper, ModProgram, TextureShape, noise};
use crate::art::stand_ins::Shape;
use crate::files::{MAX_DECODED_BYTES, MIB, printable_path};
use crate::mods::{FileDiagnostic, Texture, decode_picture};
use crate::render::device::{Gpu, GpuError, PICTURE_FORMAT, extent};
use crate::render::shader::texture_table::TextureInput;

/// A texture, and whether its first row is the bottom one.
type Key = (Texture, bool);

/// The pictures of one build of a mod. Programs that read the same picture share one texture.
#[derive(Default)]
pub struct PictureCache {
    uploaded: Vec<(Key, TextureView)>,
    /// The size of those that this build has uploaded.
    new_bytes: u64,
    mipmapper: Mipmapper,
}

impl PictureCache {
    /// Starts with the pictures of an earlier build, so that an edit does not decode them again.
    pub fn reusing<'a>(programs: impl Iterator<Item = &'a ModProgram>) -> Self {
        let all = programs.flat_map(|program| program.inputs.iter().zip(&program.textures));
        Self {
            uploaded: all
                .map(|(input, (view, _))| (key(input), view.clone()))
                .collect(),
            ..Self::default()
        }
    }

    /// Reports the errors in a picture that can be found without a device.
    pub fn verify(input: &TextureInput) -> Result<(), FileDiagnostic> {
        match input.texture {
            Texture::Files(_) => layers(&input.texture).map(drop),
            _ => Ok(()),
        }
    }

    /// Returns the picture of `input`, or one blank texel if it is drawn in each frame.
    pub(super) fn get(&mut self, gpu: &Gpu, input: &TextureInput) -> Result<TextureView, GpuError> {
        let key = key(input);
        if let Some((_, view)) = self.uploaded.iter().find(|(known, _)| *known == key) {
            return Ok(view.clone());
        }
        let mut layers = layers(&input.texture)?;
        let shape = TextureShape {
            shape: input.texture.shape(),
            size: layers
                .first()
                .map_or(UVec2::ONE, |it| it.dimensions().into()),
            format: PICTURE_FORMAT,
            has_levels: true,
        };
        self.new_bytes += shape.bytes();
        if let (Texture::Files(files), true) = (&input.texture, self.new_bytes > MAX_DECODED_BYTES)
        {
            let limit = MAX_DECODED_BYTES / MIB;
            let message = format!("the mod's textures pass the limit of {limit} MiB decoded");
            return Err(FileDiagnostic::of(printable_path(&files[0].0), message).into());
        }
        let view = shape.create(gpu)?;
        if key.1 {
            layers.iter_mut().for_each(imageops::flip_vertical_in_place);
        }
        write_level(gpu, view.texture(), 0, &layers);
        if shape.shape == Shape::Volume {
            for level in 1..view.texture().mip_level_count() {
                layers = halved_volume(&layers);
                write_level(gpu, view.texture(), level, &layers);
            }
        } else {
            self.mipmapper.draw_levels(gpu, view.texture());
        }
        self.uploaded.push((key, view.clone()));
        Ok(view)
    }
}

fn key(input: &TextureInput) -> Key {
    let is_flat = input.texture.shape() == Shape::Flat;
    (input.texture.clone(), input.is_bottom_first && is_flat)
}

/// Returns the picture, the faces or the slices of `texture`, or none if it is drawn in each frame.
fn layers(texture: &Texture) -> Result<Vec<RgbaImage>, FileDiagnostic> {
    let files = match texture {
        Texture::Files(files) => files,
        Texture::Stock(stock) => return Ok(stock.0.layers()),
        &Texture::Noise {
            channel,
            is_flipped,
        } => return Ok(vec![noise::new(channel, is_flipped)]),
        Texture::Pass { .. } | Texture::Input(_) => return Ok(Vec::new()),
    };
    let mut faces: Vec<RgbaImage> = Vec::new();
    for (path, bytes) in files {
        let face = decode_picture(printable_path(path), bytes)?;
        let side = faces.first().unwrap_or(&face).width();
        if files.len() > 1 && face.dimensions() != (side, side) {
            let message = "the faces of a cube must be square, and all of one size";
            return Err(FileDiagnostic::of(printable_path(path), message));
        }
        faces.push(face);
    }
    Ok(faces)
}

fn write_level(gpu: &Gpu, texture: &wgpu::Texture, mip_level: u32, layers: &[RgbaImage]) {
    for (layer, z) in layers.iter().zip(0..) {
        let destination = wgpu::TexelCopyTextureInfo {
            mip_level,
            origin: wgpu::Origin3d { x: 0, y: 0, z },
            ..texture.as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * layer.width()),
            ..Default::default()
        };
        let size = extent(layer.dimensions().into(), 1);
        gpu.queue.write_texture(destination, layer, layout, size);
    }
}

/// Returns the next mip level of a volume whose sides are a power of two.
fn halved_volume(slices: &[RgbaImage]) -> Vec<RgbaImage> {
    let side = slices[0].width() / 2;
    let halved = |pair: &[RgbaImage]| {
        RgbaImage::from_fn(side, side, |x, y| {
            let texel = |n: u32| pair[n as usize / 4][(2 * x + n % 2, 2 * y + n / 2 % 2)];
            let sum = |channel| (0..8).map(|n| u32::from(texel(n)[channel])).sum::<u32>();
            Rgba(std::array::from_fn(|channel| {
                ((sum(channel) + 4) / 8) as u8
            }))
        })
    };
    slices.chunks(2).map(halved).collect()
}
