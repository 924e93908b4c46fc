//! The light map's shadow rays: how much light passes from one point of a map to another.
//!
//! A leaf is the panel of a door or of a grate, which stands across the middle of its cell. A grate
//! is a fixed, see-through panel such as bars or stained glass.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use crate::art::Picture;
use crate::level::{Axis, Cell, Leaf, Map};
use crate::render::raycast::cells::{intersect_leaf, never_zero};
use crate::render::raycast::solid::Solid;

/// Stained glass passes this multiple of its own colour, so that it tints more than it darkens.
const GLASS_GAIN: f32 = 2.5;
/// The most that one texel of glass passes in a channel, which makes up for the lead around it.
const MAX_STAIN: f32 = 1.6;

/// What a shadow ray found.
#[derive(Clone, Copy, PartialEq)]
pub struct Transmission {
    /// The fraction of each channel that arrives.
    pub colour: Vec3,
    /// Whether it came to a door that is ajar, whose gap may be too narrow for sparse rays to find.
    pub meets_door: bool,
}

/// A map and the state of its doors, for casting shadow rays. Points are measured in cells from the
/// corner of the cell `origin`, which keeps `f32` precise on a large map.
pub struct Shadows<'a> {
    pub map: &'a Map,
    pub origin: IVec2,
    /// The doors that are not shut, and how far open each is from 0 to 1.
    pub doors: &'a [(IVec2, f32)],
    /// The [`grate_filter`] of each kind of grate.
    pub grate_filters: &'a [Vec3],
}

impl Shadows<'_> {
    /// Returns whether `cell` is a wall, or a secret door that is shut.
    #[inline(always)]
    pub fn is_wall(&self, cell: IVec2) -> bool {
        match self.map.grid.get(self.origin + cell) {
            Some(Cell::Wall(_)) => true,
            Some(Cell::Secret(_)) => self.openness(cell) == 0.0,
            _ => false,
        }
    }

    /// Returns the heights at which `cell` is solid, leaving out any leaf.
    #[inline(always)]
    pub fn solid(&self, cell: IVec2) -> Solid {
        Solid::of(self.map.area_at(self.origin + cell), self.is_wall(cell))
    }

    pub fn is_inside_solid(&self, point: Vec3) -> bool {
        self.solid(floor(point.xy())).overlaps(point.z, point.z)
    }

    /// Follows the segment from `start` to `start + offset` through the grid with a DDA.
    pub fn trace(&self, start: Vec3, offset: Vec3) -> Transmission {
        let mut found = Transmission {
            colour: Vec3::ONE,
            meets_door: false,
        };
        let inverse_ray = never_zero(offset.xy()).recip();
        let step = inverse_ray.signum();
        let mut cell = floor(start.xy());
        let mut borders = (cell.as_vec2() + step.max(Vec2::ZERO) - start.xy()) * inverse_ray;
        let (step, stride) = (step.as_ivec2(), inverse_ray.abs());
        let mut entry_height = start.z;
        loop {
            let exit = borders.min_element().min(1.0);
            let exit_height = start.z + offset.z * exit;
            let at = self.origin + cell;
            let (contents, area) = (self.map.grid.get(at), self.map.area_at(at));
            let mut is_wall = false;
            let mut meets_leaf = |axis: Axis, leaf: Leaf| {
                found.meets_door |= leaf.slide > 0.0 && leaf.slide < 1.0;
                let hit =
                    intersect_leaf(leaf, axis.index(), start.xy() - cell.as_vec2(), inverse_ray);
                hit.is_some_and(|(along, _)| {
                    along < 1.0 && start.z + offset.z * along < area.leaf_top()
                })
            };
            let mut is_stopped = false;
            match contents {
                None | Some(Cell::Floor | Cell::SolidProp) => {}
                Some(Cell::Wall(_)) => is_wall = true,
                Some(Cell::Secret(axis)) => match self.openness(cell) {
                    0.0 => is_wall = true,
                    open => is_stopped = meets_leaf(axis, Leaf::new(open, true)),
                },
                Some(Cell::Door(_, axis)) => {
                    is_stopped = meets_leaf(axis, Leaf::new(self.openness(cell), false))
                }
                Some(Cell::Grate(kind, axis)) => {
                    if meets_leaf(axis, Leaf::GRATE) {
                        found.colour *= self.grate_filters[usize::from(kind)];
                    }
                }
            }
            let (low, high) = (entry_height.min(exit_height), entry_height.max(exit_height));
            if is_stopped || Solid::of(area, is_wall).overlaps(low, high) {
                found.colour = Vec3::ZERO;
                return found;
            }
            if exit == 1.0 {
                return found;
            }
            entry_height = exit_height;
            if borders.x < borders.y {
                (cell.x, borders.x) = (cell.x + step.x, borders.x + stride.x);
            } else {
                (cell.y, borders.y) = (cell.y + step.y, borders.y + stride.y);
            }
        }
    }

    fn openness(&self, cell: IVec2) -> f32 {
        let door = self.doors.iter().find(|(at, _)| *at == self.origin + cell);
        door.map_or(0.0, |&(_, open)| open)
    }
}

/// Returns the cell of `point`. This avoids `f32::floor`, which is a library call on a baseline
/// x86-64.
#[inline(always)]
fn floor(point: Vec2) -> IVec2 {
    let truncated = point.as_ivec2();
    truncated - IVec2::from(point.cmplt(truncated.as_vec2()))
}

/// Returns the mean fraction of each channel of light that a grate's picture lets through. Clear
/// texels pass all of it, opaque ones none, and those in between their own colour.
pub fn grate_filter(picture: &Picture) -> Vec3 {
    let passed = |texel: &image::Rgba<u8>| {
        let [red, green, blue, alpha] = texel.0.map(|channel| f32::from(channel) / 255.0);
        let stain = (Vec3::new(red, green, blue) * GLASS_GAIN).min(Vec3::splat(MAX_STAIN));
        let glassiness = (4.0 * alpha * (1.0 - alpha)).min(1.0);
        Vec3::splat(1.0 - alpha).lerp(stain, glassiness).as_dvec3()
    };
    let sum: glam::DVec3 = picture.texels.pixels().map(passed).sum();
    (sum.as_vec3() / picture.size().element_product() as f32).min(Vec3::ONE)
}
