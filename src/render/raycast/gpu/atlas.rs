//! The GPU raycaster's texture atlas: packs pictures of any size, each with its mip levels, into
//! the pages (array layers) of one texture.

use bytemuck::{Pod, Zeroable};
use etagere::{AtlasAllocator, size2};
use glam::UVec2;
use image::RgbaImage;
use wgpu::TextureUsages;

use crate::art::{Picture, Role};
use crate::level::{Map, PictureId};
use crate::render::device::{Gpu, GpuError};
use crate::render::raycast::{mips, pictures};

/// A page is no larger than this unless one picture needs it to be.
const PREFERRED_PAGE_SIDE: u32 = 4096;
/// Pages grow wider once the pictures would fill more than this many.
const PREFERRED_PAGE_COUNT: u32 = 16;

/// The id that names no picture.
pub const NO_PICTURE: PictureId = u32::MAX;

/// Where a picture lies in the atlas: `Picture` in `scene.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct AtlasRegion {
    pub area: [u32; 4],
    pub page: u32,
    pub last_level: u32,
    pub normal_map: PictureId,
    pub padding: u32,
}

/// The pictures of one map on the GPU, and where each of them lies.
pub struct Atlas {
    pub texture: wgpu::TextureView,
    pictures: Vec<AtlasRegion>,
}

impl Atlas {
    pub fn upload(gpu: &Gpu, map: &Map) -> Result<Self, GpuError> {
        let pictures = pictures::all(map);
        // A picture that is too large for the adapter's textures starts at a smaller mip level.
        let fitting = |picture: &&Picture| {
            let sizes = (0..).map(|level| mips::level_size(picture.size(), level));
            let too_large =
                |size: &UVec2| packed_size(*size).max_element() > gpu.max_texture_side();
            let skipped = sizes.take_while(too_large).count();
            (skipped, mips::level_size(picture.size(), skipped as u32))
        };
        let (skipped, sizes): (Vec<_>, Vec<_>) = pictures.iter().map(fitting).unzip();
        let (page_size, mut places) = pack(&sizes, PREFERRED_PAGE_SIDE.min(gpu.max_texture_side()));
        let pages = places.iter().map(|place| place.page + 1).max().unwrap_or(1);
        let texture = gpu.texture(
            "the atlas",
            page_size,
            Some(pages),
            wgpu::TextureFormat::Rgba8Unorm,
            TextureUsages::TEXTURE_BINDING
                | TextureUsages::STORAGE_BINDING
                | TextureUsages::COPY_DST,
        )?;
        for ((picture, place), skipped) in pictures.iter().zip(&places).zip(skipped) {
            let [left, top, width, height] = place.area;
            for (texels, level) in mips::levels(picture).skip(skipped).zip(0..) {
                let at = UVec2::new(left, top) + mip_offset(UVec2::new(width, height), level) - 1;
                let texels = with_border(&texels, picture.role);
                let size = texels.dimensions().into();
                gpu.write_texels(&texture, [at.x, at.y, place.page], size, &texels);
            }
        }
        for &[picture, normal_map] in &map.normal_maps {
            places[picture as usize].normal_map = normal_map;
        }
        Ok(Self {
            texture,
            pictures: places,
        })
    }

    pub fn picture(&self, id: PictureId) -> AtlasRegion {
        self.pictures[id as usize]
    }

    /// Returns where each picture lies, in the order of their ids.
    pub fn regions(&self) -> &[AtlasRegion] {
        &self.pictures
    }
}

/// Returns a mip level's offset from level 0, in texels. Must match `mip_area` in `atlas.wgsl`.
fn mip_offset(size: UVec2, level: u32) -> UVec2 {
    match level {
        0 => UVec2::ZERO,
        _ => UVec2::new(size.x + 2, size.y - 2 * (size.y >> level) + 3 * (level - 1)),
    }
}

/// Returns the size in texels of a picture with all its mip levels and their borders.
fn packed_size(size: UVec2) -> UVec2 {
    let far_corner = |level| mip_offset(size, level) + mips::level_size(size, level) + 2;
    (0..=mips::last_level(size))
        .map(far_corner)
        .fold(UVec2::ZERO, UVec2::max)
}

/// Packs pictures of `sizes`. Returns the size of a page, and where each picture lies.
fn pack(sizes: &[UVec2], usual_side: u32) -> (UVec2, Vec<AtlasRegion>) {
    let footprints: Vec<_> = sizes.iter().copied().map(packed_size).collect();
    let area: f64 = (footprints
        .iter()
        .map(|room| f64::from(room.element_product())))
    .sum();
    // Narrow pages keep the rows of a picture close together in memory, which makes a frame 6%
    // faster on a software adapter.
    let width = (area / f64::from(usual_side * PREFERRED_PAGE_COUNT)) as u32;
    let usual_size = UVec2::new(width.min(usual_side), usual_side);
    let page_size = footprints.iter().copied().fold(usual_size, UVec2::max);

    let mut tallest_first: Vec<_> = (0..sizes.len()).collect();
    tallest_first.sort_by_key(|&index| std::cmp::Reverse(footprints[index].y));
    let mut pages: Vec<AtlasAllocator> = Vec::new();
    let mut places = vec![AtlasRegion::default(); sizes.len()];
    let mut used = UVec2::ONE;
    for index in tallest_first {
        let (size, room) = (sizes[index], footprints[index]);
        let mut page = 0;
        // Ends, because an empty page has room for any one picture.
        let corner = loop {
            if page == pages.len() {
                pages.push(AtlasAllocator::new(size2(
                    page_size.x as i32,
                    page_size.y as i32,
                )));
            }
            match pages[page].allocate(size2(room.x as i32, room.y as i32)) {
                Some(found) => break UVec2::from(found.rectangle.min.to_u32().to_array()),
                None => page += 1,
            }
        };
        used = used.max(corner + room);
        places[index] = AtlasRegion {
            area: [corner.x + 1, corner.y + 1, size.x, size.y],
            page: page as u32,
            last_level: mips::last_level(size),
            normal_map: NO_PICTURE,
            padding: 0,
        };
    }
    (used, places)
}

/// Adds a one-texel border for filtering: the opposite edge for a tile, or transparency for a
/// cutout.
fn with_border(texels: &RgbaImage, role: Role) -> RgbaImage {
    let (width, height) = texels.dimensions();
    RgbaImage::from_fn(width + 2, height + 2, |x, y| {
        match texels.get_pixel_checked(x.wrapping_sub(1), y.wrapping_sub(1)) {
            Some(texel) => *texel,
            None if role == Role::Cutout => [0; 4].into(),
            None => texels[((x + width - 1) % width, (y + height - 1) % height)],
        }
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn no_level_overlaps_another_or_leaves_its_page(
            sizes in prop::collection::vec((1..700u32, 1..700u32).prop_map(UVec2::from), 1..12),
        ) {
            let (page_size, places) = pack(&sizes, 512);
            let mut taken: Vec<(u32, UVec2, UVec2)> = Vec::new();
            for (&size, place) in sizes.iter().zip(places) {
                for level in 0..=place.last_level {
                    let min = UVec2::from_slice(&place.area) + mip_offset(size, level) - 1;
                    let max = min + mips::level_size(size, level) + 2;
                    prop_assert!(max.cmple(page_size).all());
                    for &(page, other_min, other_max) in &taken {
                        let overlaps = min.cmplt(other_max).all() && other_min.cmplt(max).all();
                        prop_assert!(page != place.page || !overlaps);
                    }
                    taken.push((place.page, min, max));
                }
            }
        }
    }
}
