//! The tuned baseline's textures: each at full size, and all in one array.

use glam::UVec2;

use crate::level::{Ceiling, FloorMaterial, Map};

/// A texture of at most this many texels can be indexed by `u16`.
pub const SMALL_TEXTURE: usize = 1 << 16;

/// Where a row-major texture is in [`Textures::texels`].
#[derive(Clone, Copy)]
pub struct Texture {
    pub start: u32,
    pub size: UVec2,
}

/// All of a map's textures in one array, so that any pixel is one index and one fetch.
pub struct Textures {
    /// Its length is a power of two, so a mask does for a bounds check. At least
    /// [`SMALL_TEXTURE`] texels follow the start of each texture.
    pub texels: Vec<u32>,
    pub pictures: Vec<Texture>,
    /// `None` stands for the sky. A plain colour is a texture of one texel.
    pub floor: Texture,
    pub ceiling: Option<Texture>,
}

impl Textures {
    pub fn new(map: &Map) -> Self {
        let mut texels = Vec::new();
        let mut add = |size, bytes: &[u8]| {
            let start = texels.len() as u32;
            texels.extend(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes));
            Texture { start, size }
        };
        let pictures = map.pictures.iter();
        let pictures: Vec<_> = pictures.map(|one| add(one.size(), &one.texels)).collect();
        let mut of_plane = |material| match material {
            FloorMaterial::Texture(picture) => pictures[picture as usize],
            FloorMaterial::Gradient {
                near: [r, g, b], ..
            } => add(UVec2::ONE, &[r, g, b, u8::MAX]),
        };
        let floor = of_plane(map.areas[0].floor);
        let ceiling = match map.areas[0].ceiling {
            Ceiling::Roof(material) => Some(of_plane(material)),
            Ceiling::Sky(_) => None,
        };
        texels.resize((texels.len() + SMALL_TEXTURE).next_power_of_two(), 0);
        Self {
            texels,
            pictures,
            floor,
            ceiling,
        }
    }
}
