//! The data that the CPU raycaster's threads share and only read: [`PreparedMap`], which is built
//! once per level, and [`FrameView`], which is built once per frame.
//!
//! An area is a set of cells that share their heights, materials and fog. A packed cell is a cell's
//! shape, area and material in one `u32` (`cells`).

use std::sync::Arc;

use glam::{IVec2, Vec3};

use super::clearance;
use super::colour::OPAQUE;
use super::light_samples::Flames;
use super::lighting::{Haze, Lighting};
use super::paint;
use super::simd::{Floats, Lanes};
use super::texels::Texels;
use crate::art::Picture;
use crate::level::{Grid, Map, PictureId};
use crate::render::Options;
use crate::render::raycast::camera::Camera;
use crate::render::raycast::cells::{self, DoorTracker, PackedCell};
use crate::render::raycast::light::{self, LightMap};
use crate::render::raycast::pictures;
use crate::render::raycast::solid::{self, Solid};
use crate::scene::InterpolatedView;

/// A row counts as at least this many pixels from the horizon. A row that is exactly on it
/// would be infinitely deep.
pub const MIN_FROM_HORIZON: f32 = 0.25;

/// The fog and the light of an area, or of the air above the roofs.
pub struct Air {
    /// `None` if it has the scene's fog.
    pub haze: Option<Haze>,
    /// The light on its walls and on its floors, where the light map does not reach.
    pub ambient: Vec3,
    pub floor_light: Vec3,
}

/// A map converted for the CPU raycaster: packed cells, mipmapped textures and the light map.
pub struct PreparedMap {
    pub map: Arc<Map>,
    cells: Grid<u32>,
    doors: DoorTracker,
    by_row: Texels,
    by_column: Texels,
    sky: Texels,
    /// If the map needs paint: the sky's texels in full colour, and the saturation that `sky` has.
    unpainted_sky: Option<(Vec<u32>, u8)>,
    /// For each picture, the one to draw in its place: itself, or its animation's present frame.
    frames: Vec<PictureId>,
    light_map: Option<LightMap>,
    /// Whether each picture has texels that glow.
    glows: Vec<bool>,
    /// That above the roofs, and then each area's.
    airs: Vec<Air>,
}

impl PreparedMap {
    pub fn new(map: Arc<Map>) -> Self {
        let all = pictures::all(&map);
        let faces = map.walls.as_flattened().iter().copied();
        let doors = map
            .doors
            .iter()
            .flat_map(|door| [Some(door.leaf), door.jamb]);
        let animated =
            (map.animations.iter()).flat_map(|one| one.picture..one.picture + one.frames);
        let upright = faces
            .chain(doors.flatten())
            .chain(map.grates.iter().copied())
            .chain(animated);
        let glows = |picture: &&Picture| {
            map.lighting.is_some() && picture.texels.pixels().any(|texel| texel[3] < u8::MAX)
        };
        let mut cells = cells::pack(&map);
        clearance::add(&mut cells);
        let mut sky = Texels::by_column(&all, map.sky().into_iter(), false);
        sky.data.iter_mut().for_each(|texel| *texel |= OPAQUE);
        Self {
            glows: all.iter().map(glows).collect(),
            airs: airs_of(&map).collect(),
            cells,
            doors: DoorTracker::default(),
            by_row: Texels::by_row(&all, 0..all.len() as PictureId),
            by_column: Texels::by_column(&all, upright, solid::needs_heights(&map)),
            unpainted_sky: map.needs_paint.then(|| (sky.data.clone(), u8::MAX)),
            sky,
            frames: (0..all.len() as PictureId).collect(),
            light_map: LightMap::new(&map, false),
            map,
        }
    }

    /// Like [`Self::new`] with no light map, for a renderer that would not use it.
    pub fn unlit(map: Arc<Map>) -> Self {
        let light_map = None;
        Self {
            light_map,
            ..Self::new(map)
        }
    }

    /// Updates the areas, doors, animations, light and paint, and returns the data for drawing one frame.
    pub fn view(&mut self, interpolated: &InterpolatedView, options: &Options) -> FrameView<'_> {
        let scene = interpolated.scene;
        if !Arc::ptr_eq(&self.map, &scene.map) {
            self.map = scene.map.clone();
            self.airs.clear();
            self.airs.extend(airs_of(&self.map));
        }
        let saturation = if options.flat {
            u8::MAX
        } else {
            scene.paint.sky
        };
        if let Some((texels, shown)) = &mut self.unpainted_sky
            && std::mem::replace(shown, saturation) != saturation
        {
            paint::desaturate(texels, saturation, &mut self.sky.data);
        }
        (self.doors).update(&self.map, interpolated.doors(), |at, packed| {
            self.cells[at] = packed
        });
        for animation in &self.map.animations {
            self.frames[animation.picture as usize] =
                pictures::frame_at(animation, interpolated.seconds());
        }
        if let Some(light_map) = &mut self.light_map {
            light_map.update(interpolated);
        }
        FrameView {
            map: &self.map,
            cells: &self.cells,
            by_row: &self.by_row,
            by_column: &self.by_column,
            sky_texels: &self.sky,
            sky: self.map.sky(),
            frames: &self.frames,
            glows: &self.glows,
            airs: &self.airs,
            light_map: self.light_map.as_ref(),
            flames: (self.light_map.as_ref())
                .map_or_else(Flames::default, |map| map.flicker().into()),
            is_flat: options.flat,
            has_heights: solid::needs_heights(&self.map),
            highest: solid::highest(&self.map),
            camera: Camera::new(interpolated, options),
            lighting: Lighting::new(interpolated.scene, options.flat),
            swap_faces: options.swap_faces,
        }
    }
}

/// Returns the air above the roofs, and then that of each area.
fn airs_of(map: &Map) -> impl Iterator<Item = Air> {
    let areas = (0..map.areas.len()).map(|area| Some(area as u8));
    [None].into_iter().chain(areas).map(|area: Option<u8>| Air {
        haze: area
            .and_then(|area| map.areas[usize::from(area)].fog)
            .map(Haze::from),
        ambient: light::ambient(map, area),
        floor_light: light::on_unmapped_floor(map, area),
    })
}

/// The map, camera and lighting of one frame.
pub struct FrameView<'a> {
    pub map: &'a Map,
    /// The packed cells, with the border that `cells` adds, and their clearances.
    pub cells: &'a Grid<u32>,
    /// Row-major textures, for floors, ceilings and sprites.
    pub by_row: &'a Texels,
    /// Column-major textures, for walls, doors and grates.
    pub by_column: &'a Texels,
    /// The sky's picture, and its column-major texels.
    pub sky: Option<PictureId>,
    pub sky_texels: &'a Texels,
    frames: &'a [PictureId],
    /// Whether each picture has texels that glow.
    pub glows: &'a [bool],
    airs: &'a [Air],
    /// The map's light map, even in a frame that is drawn unlit. See [`Self::light`].
    pub light_map: Option<&'a LightMap>,
    pub flames: Flames,
    /// Whether the texels are drawn with no light at all.
    is_flat: bool,
    /// Whether the map is more than one plain storey; see [`solid::needs_heights`].
    pub has_heights: bool,
    /// The height in cells of the highest thing in the map, sprites aside.
    pub highest: f32,
    pub camera: Camera,
    pub lighting: Lighting,
    /// Gives each wall face the texture of the opposite face.
    pub swap_faces: bool,
}

impl FrameView<'_> {
    /// Returns the light map if it lights this frame.
    #[inline(always)]
    pub fn light(&self) -> Option<&LightMap> {
        self.light_map.filter(|_| !self.is_flat)
    }

    /// Returns the present frame of `picture`, which is itself unless it is animated.
    #[inline(always)]
    pub fn frame_of(&self, picture: PictureId) -> PictureId {
        self.frames[picture as usize]
    }

    /// Returns the fog and light of an area. `None` stands for the air above the roofs.
    #[inline(always)]
    pub fn air(&self, area: Option<u8>) -> &Air {
        &self.airs[area.map_or(0, |area| usize::from(area) + 1)]
    }

    /// Returns the packed cell at a position on the map or outside it.
    #[inline(always)]
    pub fn packed_cell(&self, cell: IVec2) -> PackedCell {
        PackedCell(self.cells[(cell + cells::BORDER).clamp(IVec2::ZERO, self.cells.size() - 1)])
    }

    /// Returns the heights at which a cell is solid.
    #[inline(always)]
    pub fn solid(&self, packed: PackedCell) -> Solid {
        Solid::of(
            &self.map.areas[usize::from(packed.area())],
            packed.is_wall(),
        )
    }

    /// Returns how many pixels the centre of row `y` is below the horizon. It is negative above it.
    #[inline(always)]
    pub fn below_horizon(&self, y: u32) -> f32 {
        y.cast_signed() as f32 + (0.5 - self.camera.horizon)
    }

    /// Returns the depth in cells of a plane that is `gap` cells above or below the camera, where
    /// it is seen `below_horizon` pixels below the horizon.
    #[inline(always)]
    pub fn plane_depth(&self, gap: f32, below_horizon: f32) -> f32 {
        gap * self.camera.focal * below_horizon.abs().max(MIN_FROM_HORIZON).recip()
    }

    /// Returns the first row whose centre is at least `below_horizon` pixels below the horizon,
    /// clamped to `0..=height`.
    #[inline(always)]
    pub fn row_at(&self, below_horizon: f32) -> u32 {
        let edge = (self.camera.horizon + below_horizon)
            .max(0.0)
            .min(self.camera.size.y as f32);
        (edge - 0.5).ceil() as u32
    }

    /// Like [`Self::row_at`], for eight columns.
    #[inline(always)]
    pub(super) fn rows_at<V: Lanes>(&self, below_horizon: V::Floats) -> V {
        let splat = V::Floats::splat;
        let edges =
            (splat(self.camera.horizon) + below_horizon).clamp(0.0, self.camera.size.y as f32);
        V::splat(0) - (splat(0.5) - edges).floor().truncate()
    }
}
