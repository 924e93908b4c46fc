//! Occlusion tracking for the CPU raycaster, which draws front to back, eight screen columns at a
//! time with one column in each SIMD lane.
//!
//! A window is a run of rows in a column that no opaque surface covers yet. Each surface that a ray
//! meets is clipped to the windows, and each visible part becomes a span: a run of rows that shows
//! that one surface.

use super::simd::Lanes;
use crate::render::raycast::solid::MAX_SPANS;

/// The most separate windows in a column. A roof that is seen from outside splits one in two.
const MAX_WINDOWS: usize = 12;

/// A run of rows in each of eight columns: its first row, and the one just past its last.
pub type Rows<V> = [V; 2];

/// The windows of all eight columns. A window may be empty in some of them.
pub struct Windows<V>([Rows<V>; MAX_WINDOWS]);

/// A subset of the eight columns whose rays travel together, and how many window and span slots
/// they have used. The counts are shared by all columns of the subset.
#[derive(Clone, Copy)]
pub struct Usage<V> {
    /// All bits are set in the lane of each column in the subset.
    pub mask: V,
    /// The number of windows in use. At 0 the columns are fully covered.
    pub windows: usize,
    spans: u32,
}

impl<V: Lanes> Usage<V> {
    /// Returns the starting usage: all eight columns, with one window and no spans.
    #[inline(always)]
    pub fn open() -> Self {
        Self {
            mask: V::splat(u32::MAX),
            windows: 1,
            spans: 0,
        }
    }

    /// Returns the same counts for the columns in `mask`, for when the rays part ways.
    #[inline(always)]
    pub fn with_mask(self, mask: V) -> Self {
        Self { mask, ..self }
    }

    /// Whether the columns have room for another span. Some slots are reserved for the floor,
    /// ceiling and sky that fill the remaining windows when a ray ends.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.spans + self.windows as u32 + 3 < MAX_SPANS
    }
}

/// How a surface takes rows from the windows.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// The surface closes its rows to everything behind it.
    Opaque,
    /// The surface gets a span, but its rows stay open for what lies behind it.
    SeeThrough,
    /// The surface is opaque and finishes the column, so it may use the reserved span slots.
    Last,
}

impl<V: Lanes> Windows<V> {
    /// Returns the windows of columns of `height` rows that are wholly open.
    #[inline(always)]
    pub fn open(height: u32) -> Self {
        Self([[V::splat(0), V::splat(height)]; MAX_WINDOWS])
    }

    /// Clips a surface's `rows` to the window at `index`, counts a span in `usage`, and removes
    /// those rows from the window unless the surface is see-through.
    ///
    /// Returns the visible rows and a mask of the columns that have any, or `None` if nothing is
    /// visible or there is no room for a span. Call it from the last window down to the first,
    /// since it may add or move one.
    #[inline(always)]
    pub fn claim(
        &mut self,
        usage: &mut Usage<V>,
        index: usize,
        rows: Rows<V>,
        claim: Claim,
    ) -> Option<(Rows<V>, V)> {
        let [top, bottom] = self.0[index];
        let mut part = [top.max(rows[0]), bottom.min(rows[1])];
        let mask = usage.mask & part[1].greater_than(part[0]);
        if mask.is_zero() || !(claim == Claim::Last || usage.has_room()) {
            return None;
        }
        usage.spans += 1;
        if claim == Claim::SeeThrough {
            return Some((part, mask));
        }
        let (is_left_above, is_left_below) = (
            mask & part[0].greater_than(top),
            mask & bottom.greater_than(part[1]),
        );
        let mut keeps_top = is_left_above;
        let is_split = is_left_above & is_left_below;
        if !is_split.is_zero() {
            if usage.windows < MAX_WINDOWS {
                self.set(
                    usage.windows,
                    usage.mask,
                    [is_split.select(part[1], bottom), bottom],
                );
                usage.windows += 1;
            } else {
                // With no room for another window, the span grows to the top of this one.
                part[0] = is_split.select(top, part[0]);
                keeps_top = keeps_top & is_split.not();
            }
        }
        let rest = [
            (mask & keeps_top.not()).select(part[1], top),
            keeps_top.select(part[0], bottom),
        ];
        self.0[index] = rest;
        if (usage.mask & rest[1].greater_than(rest[0])).is_zero() {
            usage.windows -= 1;
            self.set(index, usage.mask, self.0[usage.windows]);
        }
        Some((part, mask))
    }

    /// Returns a mask of the columns of `usage` in which `row` or any row below it is open.
    #[inline(always)]
    pub fn are_open_from(&self, usage: &Usage<V>, row: V) -> V {
        let mut any = V::splat(0);
        for &[top, bottom] in &self.0[..usage.windows] {
            any = any | bottom.greater_than(top.max(row));
        }
        any & usage.mask
    }

    #[inline(always)]
    fn set(&mut self, index: usize, mask: V, [top, bottom]: Rows<V>) {
        let [old_top, old_bottom] = self.0[index];
        self.0[index] = [mask.select(top, old_top), mask.select(bottom, old_bottom)];
    }
}
