//! The tuned baseline's texel indices for a row of floor or ceiling.

use glam::Vec2;

use super::textures::{SMALL_TEXTURE, Texture, Textures};
use super::{CHUNK, Chunk};
use crate::render::raycast::cpu::FrameView;

/// One screen row of the floor or the ceiling.
pub struct PlaneRow {
    pub texture: Texture,
    /// Whether it is a [`SMALL_TEXTURE`] whose sides are powers of two, as they classically are.
    pub is_small: bool,
    /// The first pixel's u and v, and their steps per pixel. They are in units of 2^-32 cell, so
    /// that stepping into the next cell wraps the texture by overflow.
    start: [u32; 2],
    step: [u32; 2],
    /// The upper 16 bits of each multiple of those steps.
    offsets: [[u16; CHUNK]; 2],
}

impl PlaneRow {
    /// Returns `None` if row `y` shows the sky.
    #[inline(always)]
    pub fn new(view: &FrameView, textures: &Textures, y: u32) -> Option<Self> {
        let (camera, map, below_horizon) = (&view.camera, view.map, view.below_horizon(y));
        let (texture, gap) = match below_horizon >= 0.0 {
            true => (textures.floor, map.eye_height),
            false => (textures.ceiling?, map.picture_height - map.eye_height),
        };
        let fixed = |cells: Vec2| {
            cells
                .to_array()
                .map(|part| (f64::from(part) * 4_294_967_296.0) as i64 as u32)
        };
        let depth = view.plane_depth(gap, below_horizon);
        let step = fixed(camera.right * (depth / camera.focal));
        let mut offsets = [[0; CHUNK]; 2];
        for (offsets, step) in offsets.iter_mut().zip(step) {
            for (offset, x) in offsets.iter_mut().zip(0..) {
                *offset = (step.wrapping_mul(x).wrapping_add(1 << 15) >> 16) as u16;
            }
        }
        Some(Self {
            texture,
            is_small: texture.size.element_product() as usize <= SMALL_TEXTURE
                && texture.size.element_product().is_power_of_two()
                && texture.size.min_element() > 1,
            start: fixed(camera.in_cell + camera.ray(0.5) * depth),
            step,
            offsets,
        })
    }

    /// Fills `indices` with those of the texels of the chunk that starts at column `left`.
    #[inline(always)]
    pub fn indices(&self, left: u32, indices: &mut Chunk) {
        let (Texture { start, size }, [mut u, mut v]) = (self.texture, self.at(left));
        for index in indices {
            *index = start + (((v >> 16) * size.y) >> 16) * size.x + (((u >> 16) * size.x) >> 16);
            (u, v) = (u.wrapping_add(self.step[0]), v.wrapping_add(self.step[1]));
        }
    }

    /// The same for a texture that `is_small`, counted from its start. It needs only shifts of
    /// 16-bit numbers.
    #[inline(always)]
    pub fn small_indices(&self, left: u32, indices: &mut [u16; CHUNK]) {
        let [u_bits, v_bits] = self.texture.size.to_array().map(u32::ilog2);
        let [u, v] = self.at(left).map(|part| (part >> 16) as u16);
        let row_bits = ((1 << v_bits) - 1) << u_bits;
        for (x, index) in indices.iter_mut().enumerate() {
            let (u, v) = (
                u.wrapping_add(self.offsets[0][x]),
                v.wrapping_add(self.offsets[1][x]),
            );
            *index = (v >> (16 - v_bits - u_bits) & row_bits) | u >> (16 - u_bits);
        }
    }

    /// Returns the u and the v of column `x`.
    #[inline(always)]
    fn at(&self, x: u32) -> [u32; 2] {
        [0, 1].map(|axis| self.start[axis].wrapping_add(self.step[axis].wrapping_mul(x)))
    }
}
