//! The sprite batch's atlas: every frame of the 2D art in one texture, and a table of where each
//! lies.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::visible::Bounds;
use crate::art::SpriteLibrary;
use crate::render::device::{Gpu, GpuError};
use crate::render::raycast::mips::premultiplied;

const MIN_SIDE: u32 = 256;

/// A [`SpriteLibrary`] on the GPU.
pub struct Sheet {
    pub art: Arc<SpriteLibrary>,
    pub texture: wgpu::TextureView,
    /// For each frame its top left corner, size and pivot, in texels.
    pub frames: wgpu::Buffer,
    /// For each frame its bounds, for culling.
    pub bounds: Vec<Bounds>,
}

impl Sheet {
    pub fn upload(gpu: &Gpu, art: &Arc<SpriteLibrary>) -> Result<Self, GpuError> {
        let (size, corners) = pack(art);
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let what = "the atlas of the sprites";
        let texture = gpu.texture(what, size, None, TextureFormat::Rgba8Unorm, usage)?;
        let mut texels = RgbaImage::new(size.x, size.y);
        let mut table: Vec<[Vec2; 3]> = Vec::new();
        for (frame, corner) in art.frames().iter().zip(corners) {
            let own = premultiplied(&frame.texels);
            imageops::replace(&mut texels, &own, corner.x.into(), corner.y.into());
            table.push([corner.as_vec2(), frame.size(), frame.pivot]);
        }
        gpu.write_texels(&texture, [0; 3], size, &texels);

        let frames = gpu.buffer_of("frames", &table, BufferUsages::STORAGE);
        let bounds = table
            .iter()
            .map(|&[_, size, pivot]| Bounds::new(size, pivot));
        Ok(Self {
            art: art.clone(),
            texture,
            frames,
            bounds: bounds.collect(),
        })
    }
}

/// Returns the smallest power-of-two square that holds the frames, and the top left corner of each.
fn pack(art: &SpriteLibrary) -> (UVec2, Vec<UVec2>) {
    let sizes: Vec<_> = (art.frames().iter().map(|frame| frame.size().as_ivec2())).collect();
    let mut tallest_first: Vec<_> = (0..sizes.len()).collect();
    tallest_first.sort_by_key(|&id| -sizes[id].y);
    let mut corners = vec![UVec2::ZERO; sizes.len()];
    let mut side = MIN_SIDE;
    loop {
        let mut allocator = etagere::AtlasAllocator::new(etagere::size2(side as i32, side as i32));
        let all_fit = tallest_first.iter().all(|&id| {
            let place = allocator.allocate(etagere::size2(sizes[id].x, sizes[id].y));
            let Some(place) = place else {
                return false;
            };
            corners[id] = place.rectangle.min.to_u32().to_array().into();
            true
        });
        // No adapter accepts a larger texture, so creating it will report the error.
        if all_fit || side > crate::files::MAX_FRAME_SIDE {
            return (UVec2::splat(if all_fit { side } else { 2 * side }), corners);
        }
        side *= 2;
    }
}
