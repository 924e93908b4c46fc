//! Read access to the light map: its dimensions, its texels and the light at a position.
//!
//! The light map covers only a window: a rectangle of cells that follows the player, divided into
//! chunks of [`CHUNK`] by [`CHUNK`] cells. Surfaces outside it get ambient light, and floors under
//! the sky also get unshadowed sunlight.
//!
//! The light map holds precomputed light, as texels in a stack of layers (`layout`). A face is an
//! upright side of a cell, and its patch is its grid of light samples.

use glam::{DVec2, IVec2, Vec3, Vec4};

use super::layout::{CHUNK, FLOOR_LAYER, FacePatch, MAX_LIGHT, SAMPLES, TILE};
use super::{Flicker, LightMap, ROW_PADDING, patch};
use crate::level::{Grid, Lighting, Map};
use crate::render::unit_colour;
use crate::scene::LUMA;

impl LightMap {
    /// Returns the size of the window in cells. Each side is a power of two, and a cell lies at its
    /// position modulo that.
    #[inline(always)]
    pub fn window_size(&self) -> IVec2 {
        self.slots.size() * CHUNK as i32
    }

    /// Returns the rectangle of cells whose light can be read, as `[min, max]`, `max` exclusive.
    #[inline(always)]
    pub fn valid_cells(&self) -> [IVec2; 2] {
        self.valid
    }

    /// Returns the number of texture layers: floors, ceilings, roofs, then those of wall faces.
    pub fn layers(&self) -> usize {
        self.scratch.tiles.len()
    }

    /// Returns the number of texels from one row to the next.
    #[inline(always)]
    pub fn pitch(&self) -> usize {
        self.slots.size().x as usize * TILE + ROW_PADDING
    }

    /// Returns the number of texels from one layer to the next.
    #[inline(always)]
    pub fn layer_length(&self) -> usize {
        self.pitch() * self.slots.size().y as usize * TILE
    }

    /// Returns all layers, row by row. A texel is RGBA8: RGB is the light, and alpha encodes the
    /// share of it that flickers.
    #[inline(always)]
    pub fn texels(&self) -> &[u32] {
        &self.texels
    }

    /// Returns the index of a square of texels that all hold the brightest light and no flicker.
    /// A wall face with no patch in the light map samples it instead.
    #[inline(always)]
    pub fn white(&self) -> usize {
        self.texels.len() - 2 * self.pitch()
    }

    /// Returns the packed [`FacePatch`] of each wall face in the window, four to a cell along x.
    /// A patch locates the face's light samples, and 0 means that it has none.
    pub fn faces(&self) -> &Grid<u32> {
        &self.faces
    }

    /// Returns how far flickering lamps are dimmed in the current frame.
    #[inline(always)]
    pub fn flicker(&self) -> Flicker {
        self.flicker
    }

    /// Returns the place in the window, in chunks, of each chunk that the last update changed.
    pub fn changed_slots(&self) -> impl ExactSizeIterator<Item = IVec2> {
        self.changed.iter().map(|&chunk| self.slot_of(chunk))
    }

    /// Returns the patch of one wall face of `cell` and the index of its first texel, or `None` if
    /// the face has no light samples. `face` is 0 to 3 for north, south, west and east.
    #[inline(always)]
    pub fn face(&self, cell: IVec2, face: usize) -> Option<(FacePatch, usize)> {
        self.stored_face(self.wrapped(cell)?, face)
    }

    /// Like [`Self::face`], for the cell that lies `at` this place in the window.
    #[inline(always)]
    pub(super) fn stored_face(&self, at: IVec2, face: usize) -> Option<(FacePatch, usize)> {
        let patch = FacePatch::unpack(self.faces[IVec2::new(4 * at.x + face as i32, at.y)])?;
        let (layer, [x, y]) = patch.origin();
        let tile = (at / CHUNK as i32).as_uvec2() * TILE as u32;
        Some((
            patch,
            layer * self.layer_length()
                + (tile.y as usize + y) * self.pitch()
                + tile.x as usize
                + x,
        ))
    }

    /// Returns the light on the floor at `position`, in cells, as an RGB multiplier from 0 to
    /// [`MAX_LIGHT`]. A door or grate at that position uses the same light.
    pub fn on_floor(&self, position: DVec2) -> Vec3 {
        self.floor_sample(position).truncate()
    }

    /// Like [`Self::on_floor`], but on a grey map the light has no colour where the floor has no paint.
    pub fn on_sprite(&self, position: DVec2) -> Vec3 {
        let sample = self.floor_sample(position);
        let (light, saturation) = (sample.truncate(), (2.0 * sample.w).min(1.0));
        match self.shows_paint() {
            true => Vec3::splat(light.dot(LUMA)).lerp(light, saturation),
            false => light,
        }
    }

    /// Returns the light on the floor at `position`, and the light map's alpha there.
    fn floor_sample(&self, position: DVec2) -> Vec4 {
        let cell = position.floor().as_ivec2();
        let Some(at) = self.wrapped(cell) else {
            return on_unmapped_floor(&self.map, Some(self.map.area_index(cell))).extend(0.0);
        };
        let within = ((position - cell.as_dvec2()).as_vec2() * (SAMPLES - 1) as f32)
            .min(glam::Vec2::splat(6.999));
        let first = (at * SAMPLES as i32 + within.as_ivec2()).as_uvec2();
        let index =
            FLOOR_LAYER * self.layer_length() + first.y as usize * self.pitch() + first.x as usize;
        let texel =
            |offset: usize| Vec4::from(self.texels[index + offset].to_le_bytes().map(f32::from));
        let weight = within - within.as_ivec2().as_vec2();
        let [north, south] = [0, self.pitch()].map(|row| texel(row).lerp(texel(row + 1), weight.x));
        let sample = north.lerp(south, weight.y);
        let gain = MAX_LIGHT / 255.0 * self.flicker.gain((sample.w - 128.0) / 127.0);
        (sample.truncate() * gain).extend(sample.w / 255.0)
    }

    /// Returns where `cell` lies in the window, or `None` if its light cannot be read.
    #[inline(always)]
    fn wrapped(&self, cell: IVec2) -> Option<IVec2> {
        (cell.cmpge(self.valid[0]) & cell.cmplt(self.valid[1]))
            .all()
            .then(|| cell & (self.window_size() - 1))
    }
}

/// Returns the ambient light of an area of `map`, or with `None` the map's own. It is all the light
/// that a wall has outside the light map's window.
#[inline]
pub fn ambient(map: &Map, area: Option<u8>) -> Vec3 {
    let own = area.and_then(|area| map.areas[usize::from(area)].ambient);
    let level = map
        .lighting
        .as_ref()
        .map(|Lighting { ambient, .. }| *ambient);
    own.or(level).map_or(Vec3::ONE, unit_colour)
}

/// Returns the light of a floor or ceiling outside the light map's window: the ambient light of its
/// area, and under the sky the sun's with no shadows.
#[inline]
pub fn on_unmapped_floor(map: &Map, area: Option<u8>) -> Vec3 {
    let is_open = area.is_none_or(|area| !map.areas[usize::from(area)].has_roof());
    let sun = map
        .lighting
        .as_ref()
        .and_then(|lighting| lighting.sun)
        .filter(|_| is_open);
    ambient(map, area)
        + sun.map_or(Vec3::ZERO, |sun| {
            unit_colour(sun.colour) * patch::sun_strength(libm::sinf(sun.elevation.to_radians()))
        })
}
