//! The lights of a map, indexed by chunk, so that finding those near a place does not depend on how
//! many the map has.
//!
//! A chunk is a square of 8 x 8 cells whose light is worked out together. A flame is one of the two
//! brightness curves that flickering lamps follow.

use fnv::FnvHashMap;
use glam::{IVec2, Vec2, Vec3};

use super::layout::CHUNK;
use super::patch::{Shape, Source};
use crate::level::{Lamp, Lighting, Map, Sun};
use crate::render::raycast::solid;
use crate::render::unit_colour;

/// The length of the sun's longest shadow ray, in cells.
const SUN_REACH: f32 = 48.0;

/// A rectangle of cells: its first and its last.
pub type CellRange = [IVec2; 2];

/// The sun, and the lamps that the light map holds.
pub struct Sources {
    /// The lamps that stand in each chunk.
    by_chunk: FnvHashMap<IVec2, Vec<Lamp>>,
    /// The largest radius of any lamp, in whole cells.
    max_radius: i32,
    pub sun: Option<Source>,
    /// From a cell to the far end of the longest shadow that the sun gives it, in cells.
    sun_shadow: Vec2,
    /// Whether any lamp of the map flickers, the moving ones included.
    pub any_flickers: bool,
}

impl Sources {
    /// A lamp that moves is placed at the centre of its orbit, or left out if `omits_moving`.
    pub fn new(map: &Map, lighting: &Lighting, omits_moving: bool) -> Self {
        let mut by_chunk = FnvHashMap::<_, Vec<_>>::default();
        for lamp in (lighting.lamps.iter()).filter(|lamp| !(omits_moving && lamp.orbit > 0.0)) {
            by_chunk
                .entry(chunk_of(lamp.position.floor().as_ivec2()))
                .or_default()
                .push(*lamp);
        }
        let radii = lighting.lamps.iter().map(|lamp| lamp.radius.ceil() as i32);
        let ceiling = solid::highest(map) + 0.01;
        let lowest = map
            .areas
            .iter()
            .map(|area| area.floor_height)
            .fold(ceiling, f32::min);
        let direction = lighting.sun.map(direction_of);
        Self {
            by_chunk,
            max_radius: radii.max().unwrap_or(0),
            sun: lighting.sun.zip(direction).map(|(sun, direction)| Source {
                shape: Shape::Sun {
                    direction,
                    ceiling,
                    reach: SUN_REACH,
                },
                colour: unit_colour(sun.colour),
                flicker: 0.0,
            }),
            sun_shadow: direction.map_or(Vec2::ZERO, |direction| {
                -direction.truncate() * ((ceiling - lowest) / direction.z).min(SUN_REACH)
            }),
            any_flickers: lighting.lamps.iter().any(|lamp| lamp.flicker > 0.0),
        }
    }

    /// Returns the lamps whose light may reach `cells`.
    pub fn lamps_near(&self, [first, last]: CellRange) -> impl Iterator<Item = &Lamp> {
        let [from, to] = [first - self.max_radius, last + self.max_radius].map(chunk_of);
        let chunks =
            (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| IVec2::new(x, y)));
        let lamps = chunks
            .filter_map(|chunk| self.by_chunk.get(&chunk))
            .flatten();
        lamps.filter(move |lamp| {
            let nearest = lamp.position.clamp(first.as_dvec2(), (last + 1).as_dvec2());
            lamp.position.distance(nearest) < f64::from(lamp.radius)
        })
    }

    /// Returns rectangles that between them hold every cell whose light a door in `cell` changes.
    pub fn shadows_of(&self, cell: IVec2) -> impl Iterator<Item = CellRange> {
        let by_lamps = self.lamps_near([cell; 2]).map(move |lamp| {
            // On each axis, only the side of the door that is away from the lamp.
            let ([first, last], from) = (reach_of(lamp), lamp.position.floor().as_ivec2());
            [
                IVec2::select(from.cmplt(cell), cell - 1, first),
                IVec2::select(from.cmpgt(cell), cell + 1, last),
            ]
        });
        let tip = cell + self.sun_shadow.round().as_ivec2();
        by_lamps.chain([[cell.min(tip) - 2, cell.max(tip) + 2]])
    }
}

/// Returns `lamp` as a source, placed relative to the cell `origin`.
pub fn source_of(lamp: &Lamp, origin: IVec2) -> Source {
    let position = (lamp.position - origin.as_dvec2())
        .as_vec2()
        .extend(lamp.height);
    Source {
        shape: Shape::Lamp {
            position,
            radius: lamp.radius,
        },
        colour: unit_colour(lamp.colour),
        flicker: flicker_share(lamp),
    }
}

/// Returns the share of the lamp's light that flickers, with the sign of its flame. Props are
/// numbered in reading order, so the lamps of a row mostly alternate.
pub fn flicker_share(lamp: &Lamp) -> f32 {
    if lamp.prop.is_multiple_of(2) {
        lamp.flicker
    } else {
        -lamp.flicker
    }
}

/// Returns the cells that have a surface within the lamp's radius.
pub fn reach_of(lamp: &Lamp) -> CellRange {
    let radius = f64::from(lamp.radius) + 1.0;
    [-radius, radius].map(|reach| (lamp.position + reach).floor().as_ivec2())
}

/// Returns the position, in chunks, of the chunk that holds `cell`.
pub fn chunk_of(cell: IVec2) -> IVec2 {
    cell.div_euclid(IVec2::splat(CHUNK as i32))
}

/// Returns the unit vector towards the sun.
pub fn direction_of(sun: Sun) -> Vec3 {
    let (east, north) = libm::sincosf(sun.heading.to_radians());
    let (up, along) = libm::sincosf(sun.elevation.to_radians());
    Vec3::new(east * along, -north * along, up)
}
