//! All the frames of the 2D art in one texture, and the table that says where each one lies.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use image::{RgbaImage, imageops};
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use super::visible::Bounds;
use crate::level::Art;
use crate::render::gpu::{Gpu, GpuError};
use crate::render::mips::premultiplied;

const LEAST_SIDE: u32 = 256;

pub struct Sheet {
    pub art: Arc<Art>,
    pub texture: wgpu::TextureView,
    /// For each frame its corner, size and pivot.
    pub frames: wgpu::Buffer,
    pub bounds: Vec<Bounds>,
}

impl Sheet {
    pub fn upload(gpu: &Gpu, art: &Arc<Art>) -> Result<Self, GpuError> {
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

/// The smallest square, by powers of two, that holds the frames, and the corner of each in it.
fn pack(art: &Art) -> (UVec2, Vec<UVec2>) {
    let sizes: Vec<_> = (art.frames().iter().map(|frame| frame.size().as_ivec2())).collect();
    let mut tallest_first: Vec<_> = (0..sizes.len()).collect();
    tallest_first.sort_by_key(|&id| -sizes[id].y);
    let mut corners = vec![UVec2::ZERO; sizes.len()];
    let mut side = LEAST_SIDE;
    loop {
        let mut room = etagere::AtlasAllocator::new(etagere::size2(side as i32, side as i32));
        let all_fit = tallest_first.iter().all(|&id| {
            let place = room.allocate(etagere::size2(sizes[id].x, sizes[id].y));
            let corner = place.map(|place| place.rectangle.min.to_u32().to_array());
            corner
                .inspect(|&corner| corners[id] = corner.into())
                .is_some()
        });
        // No adapter takes a larger texture, and the caller will say so.
        if all_fit || side > crate::level::MAX_FRAME_SIDE {
            return (UVec2::splat(if all_fit { side } else { 2 * side }), corners);
        }
        side *= 2;
    }
}
