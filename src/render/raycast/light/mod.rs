//! The light map: the light that falls on every floor, ceiling and wall near the player, with
//! shadows. Both raycasters read it.
//!
//! It covers a window of at most 128 x 128 cells that follows the player and wraps round in memory.
//! The window is cut into chunks of 8 x 8 cells, each of which has a slot in memory. A chunk is
//! baked, which means that its light is worked out (`chunk`), when it comes into the window, and
//! again when a door, a lamp or an area that reaches it changes. On a grey map it also holds the paint
//! (`repaint`).
//!
//! `layout` says where each surface's samples are stored, and `lookup` reads them.

mod chunk;
mod faces;
mod flicker;
pub mod layout;
mod lookup;
mod paint;
mod patch;
mod repaint;
mod samples;
mod shadows;
mod sources;

use std::sync::Arc;

use glam::{IVec2, Vec3};
use rayon::prelude::*;

use super::cells::FULLY_OPEN;
use crate::level::{Area, Grid, Map};
use crate::scene::{Billboards, InterpolatedView};
use chunk::{ChunkLight, Surroundings};
pub use flicker::Flicker;
use layout::{CHUNK, FACE_LAYER, FACE_LAYERS, TILE};
pub use lookup::{ambient, on_unmapped_floor};
pub use paint::Coverage;
use repaint::PaintLayer;
use shadows::Shadows;
use sources::{CellRange, Sources, chunk_of};
pub use sources::{direction_of, flicker_share};

/// The largest side of the window, in chunks. It is a power of two.
const WINDOW: i32 = 16;
/// The most chunks that are worked out for one frame during play: those that have waited
/// longest, and of those the nearest. The others keep their light for a frame or two, which is seen
/// less than a late frame would be.
const CHUNKS_PER_FRAME: usize = 2;
/// A frame that comes more than this many seconds of game time after the last one, or no later than
/// it, is not part of play. It gets every chunk, so that a still picture is always exact.
const MAX_FRAME_GAP: f64 = 0.25;
/// How many chunks are shared among threads at a time, when there are many.
const BATCH: usize = 32;
/// A door's shadow moves in this many steps. Each is about a quarter of a sample's width.
const DOOR_STEPS: f32 = 32.0;
/// The light follows a floor that moves in this many steps a cell.
const HEIGHT_STEPS: f32 = 16.0;
/// Texels after each row, so that a column does not fall into a few cache sets.
const ROW_PADDING: usize = 16;
/// The brightest light, with no flicker. It fills the padding.
const WHITE: u32 = 0x80ff_ffff;

/// The chunk that one place in the window holds.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    /// Nothing that is inside the window.
    Empty,
    /// This chunk, with light that has been out of date since the update of this number.
    Stale(IVec2, u64),
    Fresh(IVec2),
}

/// The light of one map.
pub struct LightMap {
    map: Arc<Map>,
    sources: Sources,
    /// The fraction of each channel of light that each kind of grate lets through.
    grate_filters: Vec<Vec3>,
    slots: Grid<Slot>,
    /// The first chunk of the window.
    window: IVec2,
    /// The cells whose light can be read: the first, and the one just past the last.
    valid: [IVec2; 2],
    /// The layers one after the other, in rows of [`Self::pitch`], and then two rows of padding.
    texels: Vec<u32>,
    /// The packed [`layout::FacePatch`] of the four faces of each cell of the window.
    faces: Grid<u32>,
    flicker: Flicker,
    /// The doors and billboards as the chunks have them, and the doors of the update before.
    doors: Vec<(IVec2, f32)>,
    doors_before: Vec<(IVec2, f32)>,
    billboards: Billboards,
    /// How many updates there have been, and the game time of the last.
    updates: u64,
    seconds: f64,
    /// The chunks that the last update worked out.
    changed: Vec<IVec2>,
    /// The buffers for baking one chunk at a time, so that a frame of play allocates nothing.
    scratch: ChunkLight,
    /// `None` unless the map needs paint.
    paint: Option<PaintLayer>,
}

impl LightMap {
    /// Returns an empty light map, or `None` if `map` is lit evenly. At high quality, moving lamps
    /// are left to the shaders, and normal maps need the direction of the light.
    pub fn new(map: &Arc<Map>, is_high_quality: bool) -> Option<Self> {
        let lighting = map.lighting.as_ref()?;
        let chunks = chunk_of(map.grid.size() - 1) + 1;
        let size = chunks.map(|side| WINDOW.min((side as u32).next_power_of_two() as i32));
        let has_directions = is_high_quality && !map.normal_maps.is_empty();
        let layers = FACE_LAYER + FACE_LAYERS * (1 + usize::from(has_directions));
        let pitch = size.x as usize * TILE + ROW_PADDING;
        let mut texels = vec![0; pitch * (layers * size.y as usize * TILE + 2)];
        texels
            .rchunks_mut(pitch)
            .take(2)
            .for_each(|row| row.fill(WHITE));
        Some(Self {
            map: map.clone(),
            sources: Sources::new(map, lighting, is_high_quality),
            grate_filters: (map.grates.iter())
                .map(|&id| shadows::grate_filter(map.picture(id)))
                .collect(),
            slots: Grid::filled(size, Slot::Empty),
            window: IVec2::ZERO,
            valid: [IVec2::ZERO; 2],
            paint: (map.needs_paint).then(|| PaintLayer::new(&texels, size * CHUNK as i32)),
            texels,
            faces: Grid::filled(size * CHUNK as i32 * IVec2::new(4, 1), 0),
            flicker: Flicker::default(),
            doors: Vec::with_capacity(64),
            doors_before: Vec::with_capacity(64),
            billboards: Billboards::default(),
            updates: 0,
            seconds: f64::INFINITY,
            changed: Vec::with_capacity(size.element_product() as usize),
            scratch: ChunkLight::new(layers),
        })
    }

    /// Follows the player, the areas, the doors, the lamps and the paint to where `view` has them.
    pub fn update(&mut self, view: &InterpolatedView) {
        self.updates += 1;
        let seconds = view.seconds();
        let gap = seconds - std::mem::replace(&mut self.seconds, seconds);
        let flickers = view.scene.flicker && self.sources.any_flickers;
        self.flicker = if flickers {
            Flicker::at(seconds)
        } else {
            Flicker::default()
        };
        if self.shows_paint() {
            // The second flame's half of the alpha holds the paint.
            self.flicker.0[1] = 0.0;
        }
        let has_jumped = self.move_window(view.eye.cell());
        self.follow_areas(&view.scene.map);
        self.follow_doors(view);
        self.follow_lamps(&view.scene.billboards);

        let [first, end] = self.window_chunks();
        let chunks = (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| IVec2::new(x, y)));
        self.changed.clear();
        for chunk in chunks {
            if self.slots[self.slot_of(chunk)] != Slot::Fresh(chunk) {
                self.changed.push(chunk);
            }
        }
        let mut is_whole = true;
        if gap > 0.0 && gap <= MAX_FRAME_GAP && !has_jumped && self.changed.len() > CHUNKS_PER_FRAME
        {
            let eye = view.eye.cell();
            let slots = &self.slots;
            self.changed.sort_unstable_by_key(|&chunk| {
                let since = match slots[chunk & (slots.size() - 1)] {
                    Slot::Stale(_, since) => since,
                    _ => u64::MAX,
                };
                (
                    since,
                    (chunk * CHUNK as i32 + CHUNK as i32 / 2).distance_squared(eye),
                )
            });
            is_whole = (self.changed[CHUNKS_PER_FRAME..].iter())
                .all(|&chunk| self.slots[self.slot_of(chunk)] != Slot::Empty);
            self.changed.truncate(CHUNKS_PER_FRAME);
        }
        self.bake_changed();
        self.repaint(&view.scene.paint);
        let window = [
            first * CHUNK as i32,
            (end * CHUNK as i32).min(self.map.grid.size()),
        ];
        self.valid = match is_whole {
            true => window,
            false => [self.valid[0].max(window[0]), self.valid[1].min(window[1])],
        };
    }

    /// Centres the window on `eye` as far as the map allows. Returns whether it moved by more than
    /// one chunk.
    fn move_window(&mut self, eye: IVec2) -> bool {
        let size = self.slots.size();
        let furthest = (chunk_of(self.map.grid.size() - 1) + 1 - size).max(IVec2::ZERO);
        let centre = chunk_of(eye.saturating_add(IVec2::splat(CHUNK as i32 / 2)));
        let window = (centre - size / 2).clamp(IVec2::ZERO, furthest);
        let moved = window - std::mem::replace(&mut self.window, window);
        if moved != IVec2::ZERO {
            for at in self.slots.positions() {
                if let Slot::Stale(chunk, _) | Slot::Fresh(chunk) = self.slots[at]
                    && (chunk.cmplt(window) | chunk.cmpge(window + size)).any()
                {
                    self.slots[at] = Slot::Empty;
                }
            }
        }
        moved.abs().max_element() > 1
    }

    /// Goes on with `map`, which may differ from the last one in its areas.
    fn follow_areas(&mut self, map: &Arc<Map>) {
        if Arc::ptr_eq(&self.map, map) {
            return;
        }
        let old = std::mem::replace(&mut self.map, map.clone());
        let as_baked = |area: &Area| {
            let heights = Vec3::new(area.floor_height, area.ceiling_height, area.top_height);
            ((heights * HEIGHT_STEPS).round(), area.ambient)
        };
        let has_changed = |index: usize| as_baked(&old.areas[index]) != as_baked(&map.areas[index]);
        if !(0..map.areas.len()).any(has_changed) {
            return;
        }
        for at in self.slots.positions() {
            let (Slot::Fresh(chunk) | Slot::Stale(chunk, _)) = self.slots[at] else {
                continue;
            };
            let cells = (0..CHUNK.pow(2) as i32)
                .map(|n| chunk * CHUNK as i32 + IVec2::new(n % CHUNK as i32, n / CHUNK as i32));
            let moved = cells
                .filter(|&cell| has_changed(map.area_index(cell).into()))
                .map(|cell| [cell; 2]);
            if let Some([first, last]) = moved.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]) {
                let shadows = [first, last]
                    .into_iter()
                    .flat_map(|cell| self.sources.shadows_of(cell));
                for cells in shadows.chain([[first - 1, last + 1]]) {
                    mark_stale(&mut self.slots, cells, self.updates);
                }
            }
        }
    }

    fn follow_doors(&mut self, view: &InterpolatedView) {
        std::mem::swap(&mut self.doors, &mut self.doors_before);
        self.doors.clear();
        // Rounded up, so that a secret door is no longer a wall here once it has moved in the
        // picture.
        let ajar = view.doors().filter(|&(_, open)| open * FULLY_OPEN >= 0.5);
        self.doors
            .extend(ajar.map(|(cell, open)| (cell, (open * DOOR_STEPS).ceil() / DOOR_STEPS)));
        let moved = self
            .doors
            .iter()
            .filter(|door| !self.doors_before.contains(door));
        let were_elsewhere = self
            .doors_before
            .iter()
            .filter(|door| !self.doors.contains(door));
        for &(cell, _) in moved.chain(were_elsewhere) {
            for cells in self.sources.shadows_of(cell) {
                mark_stale(&mut self.slots, cells, self.updates);
            }
        }
    }

    /// Follows the lamps whose billboards have been removed or restored since the last update.
    fn follow_lamps(&mut self, billboards: &Billboards) {
        if billboards.has_same_removed(&self.billboards) {
            return;
        }
        let [first, end] = self.window_chunks().map(|chunk| chunk * CHUNK as i32);
        for lamp in self.sources.lamps_near([first, end - 1]) {
            let prop = lamp.prop as usize;
            if billboards.is_removed(prop) != self.billboards.is_removed(prop) {
                mark_stale(&mut self.slots, sources::reach_of(lamp), self.updates);
            }
        }
        self.billboards = billboards.clone();
    }

    /// Works out the chunks in `changed`, on all cores if there are more than a frame's share.
    fn bake_changed(&mut self) {
        let mut batch = Vec::new();
        if self.changed.len() > CHUNKS_PER_FRAME {
            batch.resize_with(BATCH.min(self.changed.len()), || {
                ChunkLight::new(self.layers())
            });
        }
        let (pitch, layer_length, slot_count) =
            (self.pitch(), self.layer_length(), self.slots.size());
        let bake = |(light, &chunk): (&mut ChunkLight, &IVec2)| {
            light.bake(&Surroundings {
                shadows: Shadows {
                    map: &self.map,
                    origin: chunk * CHUNK as i32,
                    doors: &self.doors,
                    grate_filters: &self.grate_filters,
                },
                lighting: self.map.lighting.as_ref().expect("a lit map"),
                sources: &self.sources,
                billboards: &self.billboards,
            })
        };
        let lights = if batch.is_empty() {
            std::slice::from_mut(&mut self.scratch)
        } else {
            &mut batch
        };
        for chunks in self.changed.chunks(lights.len()) {
            match lights {
                [only] => bake((only, &chunks[0])),
                _ => lights.par_iter_mut().zip(chunks).for_each(bake),
            }
            for (light, &chunk) in lights.iter().zip(chunks) {
                let slot = chunk & (slot_count - 1);
                self.slots[slot] = Slot::Fresh(chunk);
                let corner = TILE * (slot.y as usize * pitch + slot.x as usize);
                for (layer, tile) in light.tiles.iter().enumerate() {
                    // The layers after the faces' hold directions, which paint does not change.
                    let texels = match &mut self.paint {
                        Some(paint) if layer < FACE_LAYER + FACE_LAYERS => &mut paint.unpainted,
                        _ => &mut self.texels,
                    };
                    let rows = texels[layer * layer_length + corner..].chunks_mut(pitch);
                    rows.zip(tile)
                        .for_each(|(row, texels)| row[..TILE].copy_from_slice(texels));
                }
                for (y, row) in (slot.y * CHUNK as i32..).zip(&light.faces) {
                    for (x, &face) in (4 * slot.x * CHUNK as i32..).zip(row) {
                        self.faces[IVec2::new(x, y)] = face;
                    }
                }
            }
        }
    }

    /// Returns the first chunk of the window, and the one just past the last that is on the map.
    fn window_chunks(&self) -> [IVec2; 2] {
        [
            self.window,
            (self.window + self.slots.size()).min(chunk_of(self.map.grid.size() - 1) + 1),
        ]
    }

    fn slot_of(&self, chunk: IVec2) -> IVec2 {
        chunk & (self.slots.size() - 1)
    }
}

/// Marks the chunks that `cells` touch as out of date since `update`.
fn mark_stale(slots: &mut Grid<Slot>, cells: CellRange, update: u64) {
    let [first, last] = cells.map(chunk_of);
    for chunk in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    {
        let slot = chunk & (slots.size() - 1);
        if slots[slot] == Slot::Fresh(chunk) {
            slots[slot] = Slot::Stale(chunk, update);
        }
    }
}
