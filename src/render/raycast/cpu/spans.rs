//! Finds what the rays of eight screen columns see, as spans: runs of rows that each show one
//! surface. It follows `shaders/raycast/columns.wgsl`.
//!
//! A ray keeps the rows of its column that are still open (`windows`). Wherever the heights change
//! along its way, it covers rows with the floor and the ceiling that it has just crossed, and then
//! with the step, wall or lintel ahead.
//!
//! The eight rays travel as one packet for as long as they come to the same cells, so that each
//! decision is made once and only the arithmetic is done for each ray. Where they part, the packet
//! is split.
//!
//! A lintel is the side of a roof above an opening, and a leaf is the panel of a door or grate.
//! Spans are stored in layers (`columns`), each of which has at most one for each column.

use super::columns::{BlockWriter, LayerCounts};
use super::simd::{Floats, LANES, Lanes};
use super::trace::{Face, Place, Rays};
use super::view::FrameView;
use super::windows::{Claim, Rows, Usage, Windows};
use crate::level::{Ceiling, FloorMaterial, Map};
use crate::render::raycast::camera::FAR;
use crate::render::raycast::solid::Solid;

/// The horizontal surfaces that an area has.
#[derive(Clone, Copy, PartialEq)]
pub enum PlaneKind {
    Floor,
    Ceiling,
    Roof,
    WallTop,
}

/// One horizontal surface of one area.
#[derive(Clone, Copy, PartialEq)]
pub struct Plane {
    pub area: u8,
    pub kind: PlaneKind,
}

impl Plane {
    /// Returns its vertical distance from the camera, in cells. It is never 0.
    #[inline(always)]
    pub fn gap(self, view: &FrameView) -> f32 {
        let area = &view.map.areas[usize::from(self.area)];
        let height = match self.kind {
            PlaneKind::Floor => area.floor_height,
            PlaneKind::Ceiling => area.ceiling_height,
            PlaneKind::Roof | PlaneKind::WallTop => area.top_height,
        };
        (view.camera.height - height).abs().max(1e-4)
    }

    #[inline(always)]
    pub fn material(self, map: &Map) -> FloorMaterial {
        let area = &map.areas[usize::from(self.area)];
        match (self.kind, area.ceiling) {
            (PlaneKind::Ceiling, Ceiling::Roof(material)) => material,
            (PlaneKind::Roof | PlaneKind::WallTop, _) => area.top,
            _ => area.floor,
        }
    }

    /// Returns the area whose fog and ambient light it has, or `None` if it is above a roof.
    #[inline(always)]
    pub fn air(self, map: &Map) -> Option<u8> {
        let is_on_top = matches!(self.kind, PlaneKind::Roof | PlaneKind::WallTop);
        (!is_on_top || !map.areas[usize::from(self.area)].has_roof()).then_some(self.area)
    }
}

/// The part of a [`Face`] between two heights.
pub struct Upright<V: Lanes> {
    pub face: Face<V>,
    /// Its bottom and its top, in cells.
    pub heights: [f32; 2],
    /// Whether it hangs above an opening, and so has no ambient occlusion at its bottom.
    pub is_lintel: bool,
    /// The area whose fog and ambient light it has, or `None` if it is above a roof.
    pub air: Option<u8>,
}

/// Some of the eight rays, which have all come the same way.
#[derive(Clone, Copy)]
struct Packet<V> {
    /// Which rays they are, and their windows and spans.
    usage: Usage<V>,
    place: Place,
    /// The floor or wall top of the cells that they have crossed since they last covered any rows,
    /// and the heights of those cells.
    ground: Plane,
    solid: Solid,
    /// The layers that their next spans belong in.
    next: LayerCounts,
}

/// The state that the packets share. Each reads and writes only its own lanes.
struct Caster<'a, 'b, V: Lanes> {
    view: &'a FrameView<'a>,
    rays: &'a Rays<V>,
    writer: &'a mut BlockWriter<'b>,
    windows: Windows<V>,
    /// The depth of each ray's place, and that at which it last covered any rows.
    depths: V::Floats,
    covered_depths: V::Floats,
    /// The rows of the ceiling and of the roof of each ray's cells, where it last covered any rows.
    /// They are 0 if those have none.
    ceiling_rows: V,
    roof_rows: V,
}

/// Follows `rays` from the camera, and gives `writer` the spans of their columns from near to far.
/// The spans other than grates cover every row exactly once.
#[inline(always)]
pub fn cast<V: Lanes>(view: &FrameView, rays: &Rays<V>, writer: &mut BlockWriter) {
    let place = Place::of_camera(view);
    let first = Packet {
        usage: Usage::open(),
        place,
        ground: ground_of(&place),
        solid: view.solid(place.packed),
        next: writer.first_layers(),
    };
    let mut caster = Caster {
        view,
        rays,
        writer,
        windows: Windows::open(view.camera.size.y),
        depths: V::Floats::splat(0.0),
        covered_depths: V::Floats::splat(0.0),
        ceiling_rows: V::splat(0),
        roof_rows: V::splat(0),
    };
    let (mut waiting, mut count) = ([first; LANES], 1);
    while count > 0 {
        count -= 1;
        let mut packet = waiting[count];
        let open = caster.cover_place(&mut packet);
        if !(packet.usage.mask - open).is_zero() && packet.usage.windows > 0 {
            let usage = packet.usage.with_mask(packet.usage.mask - open);
            caster.finish(&mut Packet { usage, ..packet });
        }
        if open.is_zero() {
            continue;
        }
        let stops = rays.advance(view, &packet.place, open);
        caster.depths = V::Floats::select(open, stops.depths, caster.depths);
        let mut rest = open;
        while let Some((lane, key, mask)) = rest.take_equal(stops.keys) {
            let place = stops.place(view, rays, &packet.place, lane, key);
            waiting[count] = Packet {
                usage: packet.usage.with_mask(mask),
                place,
                ..packet
            };
            count += 1;
        }
    }
}

/// Returns the floor or wall top of a place.
#[inline(always)]
fn ground_of(place: &Place) -> Plane {
    let kind = if place.packed.is_wall() {
        PlaneKind::WallTop
    } else {
        PlaneKind::Floor
    };
    Plane {
        area: place.packed.area(),
        kind,
    }
}

impl<V: Lanes> Caster<'_, '_, V> {
    /// Covers what the packet has crossed, and what it has come to. Returns a mask of the rays that
    /// must go on.
    #[inline(always)]
    fn cover_place(&mut self, packet: &mut Packet<V>) -> V {
        let (view, place) = (self.view, packet.place);
        let mut open = packet.usage.mask;
        if place.is_at_leaf || ground_of(&place) != packet.ground {
            let (scales, solid) = (
                V::Floats::splat(view.camera.focal) / self.depths,
                view.solid(place.packed),
            );
            self.cover_planes(packet, self.depths, scales, Claim::Opaque);
            self.cover_faces(packet, solid, scales);
            if packet.usage.windows == 0 {
                return V::splat(0);
            }
            (packet.ground, packet.solid) = (ground_of(&place), solid);
            self.note_slab_rows(packet, scales);
            // Nothing farther on can show above this row.
            let highest_rows = self
                .rows_at(view.highest, scales)
                .min(V::splat(view.row_at(0.0)));
            open = self.windows.are_open_from(&packet.usage, highest_rows);
        }
        if place.packed.is_edge() || !packet.usage.has_room() {
            V::splat(0)
        } else {
            open
        }
    }

    /// Returns the first row whose centre is below `height`, at the depths where a cell is `scales`
    /// pixels high.
    #[inline(always)]
    fn rows_at(&self, height: f32, scales: V::Floats) -> V {
        self.view
            .rows_at::<V>(V::Floats::splat(self.view.camera.height - height) * scales)
    }

    /// Sets the packet's ceiling and roof rows to those at the depths of `scales`.
    #[inline(always)]
    fn note_slab_rows(&mut self, packet: &Packet<V>, scales: V::Floats) {
        let (ceiling, roof) = match packet.solid.has_roof() {
            true => (
                self.rows_at(packet.solid.ceiling, scales),
                self.rows_at(packet.solid.roof, scales),
            ),
            false => (V::splat(0), V::splat(0)),
        };
        self.ceiling_rows = packet.usage.mask.select(ceiling, self.ceiling_rows);
        self.roof_rows = packet.usage.mask.select(roof, self.roof_rows);
    }

    /// Covers the rows of the floor, ceiling and roof that the packet has crossed, as far as
    /// `depths`.
    #[inline(always)]
    fn cover_planes(
        &mut self,
        packet: &mut Packet<V>,
        depths: V::Floats,
        scales: V::Floats,
        claim: Claim,
    ) {
        let (near_ceiling, near_roof, solid) = (self.ceiling_rows, self.roof_rows, packet.solid);
        self.note_slab_rows(packet, scales);
        // All that is below a floor is solid, so it may cover every row down from its far end.
        let rows = [
            self.rows_at(solid.top, scales),
            V::splat(self.view.camera.size.y),
        ];
        let near_depths = self.covered_depths;
        self.covered_depths = V::Floats::select(packet.usage.mask, depths, near_depths);
        let plane = |kind| Plane {
            kind,
            ..packet.ground
        };
        let floor = (packet.ground, rows, depths);
        let planes = match self.view.sky {
            // A roof that is seen from above hides the floor and the sprites under it, so it goes
            // first, with the depth of its near end.
            Some(_) if self.view.camera.height > solid.roof => [
                (
                    plane(PlaneKind::Roof),
                    [self.roof_rows, near_roof],
                    near_depths,
                ),
                floor,
            ],
            Some(_) => [
                floor,
                (
                    plane(PlaneKind::Ceiling),
                    [near_ceiling, self.ceiling_rows],
                    depths,
                ),
            ],
            None => [
                floor,
                (
                    plane(PlaneKind::Ceiling),
                    [V::splat(0), self.ceiling_rows],
                    depths,
                ),
            ],
        };
        for &(plane, rows, depths) in &planes[..1 + usize::from(solid.has_roof())] {
            self.cover_plane(packet, plane, rows, depths, claim);
        }
    }

    #[inline(always)]
    fn cover_plane(
        &mut self,
        packet: &mut Packet<V>,
        plane: Plane,
        rows: Rows<V>,
        depths: V::Floats,
        claim: Claim,
    ) {
        for window in (0..packet.usage.windows).rev() {
            if let Some((part, mask)) = self.windows.claim(&mut packet.usage, window, rows, claim) {
                self.writer.plane(mask, part, plane, depths);
            }
        }
    }

    /// Covers the rows of the leaf that the packet has hit, or else of the step, wall and lintel of
    /// the cell that it has entered, whose heights are `ahead`.
    #[inline(always)]
    fn cover_faces(&mut self, packet: &mut Packet<V>, ahead: Solid, scales: V::Floats) {
        let (view, place, front) = (self.view, packet.place, packet.solid);
        let is_grate = place.is_at_leaf && place.packed.is_grate();
        let claim = if is_grate {
            Claim::SeeThrough
        } else {
            Claim::Opaque
        };
        let parts = match place.is_at_leaf {
            true => [
                [
                    front.top,
                    view.map.areas[usize::from(packet.ground.area)].leaf_top(),
                ],
                [0.0; 2],
            ],
            false => [[front.top, ahead.top], [ahead.ceiling, ahead.roof]],
        };
        for (heights, is_lintel) in parts.into_iter().zip([false, true]) {
            if heights[0] >= heights[1] {
                continue;
            }
            let mut rows = [
                self.rows_at(heights[1], scales),
                V::splat(view.camera.size.y),
            ];
            if heights[1] >= front.ceiling {
                // It reaches the ceiling in front of it, and rounding must not open a crack.
                rows[0] = rows[0].min(self.ceiling_rows);
            }
            if is_lintel || is_grate {
                rows[1] = self.rows_at(heights[0], scales);
            }
            for window in (0..packet.usage.windows).rev() {
                if let Some((part, mask)) =
                    self.windows.claim(&mut packet.usage, window, rows, claim)
                {
                    let is_over_roof = (mask & part[1].greater_than(self.roof_rows)).is_zero();
                    let air = packet.ground.air(view.map).filter(|_| !is_over_roof);
                    let face = Face::new(view, self.rays, &place, self.depths, mask);
                    let upright = Upright {
                        face,
                        heights,
                        is_lintel,
                        air,
                    };
                    self.writer
                        .upright(&mut packet.next, mask, part, &upright, self.rays);
                }
            }
        }
    }

    /// Covers all that is still open with the packet's planes as far as the horizon, and then with
    /// the sky.
    #[inline(always)]
    fn finish(&mut self, packet: &mut Packet<V>) {
        let far = V::Floats::splat(FAR);
        self.cover_planes(packet, far, V::Floats::splat(0.0), Claim::Last);
        let all = [V::splat(0), V::splat(self.view.camera.size.y)];
        for window in (0..packet.usage.windows).rev() {
            match self
                .windows
                .claim(&mut packet.usage, window, all, Claim::Last)
            {
                Some((part, mask)) if self.view.sky.is_some() => {
                    self.writer.sky(&mut packet.next, mask, part, self.rays)
                }
                // Indoors nothing is left, unless the columns filled up while they were in a wall.
                Some((part, mask)) => self.writer.plane(
                    mask,
                    part,
                    Plane {
                        area: 0,
                        kind: PlaneKind::Ceiling,
                    },
                    far,
                ),
                None => {}
            }
        }
    }
}
