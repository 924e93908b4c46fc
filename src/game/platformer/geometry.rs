//! [`Geometry`]: what the Platformer's hero and bombs collide with. A [`Cave`] alone has only its
//! walls, which is all that the solver of plain maps needs. A [`Layout`] adds the pieces.

use glam::IVec2;

use super::hitbox::{Hitbox, SIXTEENTH, TILE};
use super::mechanisms::Mechanisms;
use super::rafts;
use crate::level::ber::{Cave, Tile};
use crate::scene::Interpolated;

/// Half the size of the box in which spikes hurt, in side view and top-down. It is smaller than the
/// sprite, to favour the player.
const SPIKES_HALF_SIZES: [IVec2; 2] = [
    IVec2::new(4 * SIXTEENTH, 3 * SIXTEENTH),
    IVec2::splat(3 * SIXTEENTH),
];

/// The shape of a cave in one tick.
pub trait Geometry {
    fn is_wall(&self, cell: IVec2) -> bool;

    fn is_ledge(&self, _cell: IVec2) -> bool {
        false
    }

    fn is_water(&self, _cell: IVec2) -> bool {
        false
    }

    fn is_spring(&self, _cell: IVec2) -> bool {
        false
    }

    /// Returns the middle of the top edge of each raft whose track comes near `cell`, in the last
    /// tick and in this one, in fixed-point units.
    fn rafts_near(&self, _cell: IVec2) -> impl Iterator<Item = Interpolated<IVec2>> {
        std::iter::empty()
    }
}

impl Geometry for Cave {
    #[inline]
    fn is_wall(&self, cell: IVec2) -> bool {
        Cave::is_wall(self, cell)
    }
}

/// A cave with its moving parts as they are at `tick`.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub cave: &'a Cave,
    pub mechanisms: &'a Mechanisms,
    pub tick: u32,
}

impl Geometry for Layout<'_> {
    #[inline]
    fn is_wall(&self, cell: IVec2) -> bool {
        match self.cave.tile(cell) {
            Tile::Wall => true,
            Tile::Gate { group } => !self.mechanisms.is_on(group),
            Tile::Bridge { group } => self.mechanisms.is_on(group),
            Tile::Cracked => !self.mechanisms.is_broken(self.cave, cell),
            Tile::Crumble => !self.mechanisms.has_fallen(cell),
            _ => false,
        }
    }

    #[inline]
    fn is_ledge(&self, cell: IVec2) -> bool {
        matches!(self.cave.tile(cell), Tile::Ledge)
    }

    #[inline]
    fn is_water(&self, cell: IVec2) -> bool {
        self.cave.is_flooded(cell)
    }

    #[inline]
    fn is_spring(&self, cell: IVec2) -> bool {
        matches!(self.cave.tile(cell), Tile::Spring)
    }

    #[inline]
    fn rafts_near(&self, cell: IVec2) -> impl Iterator<Item = Interpolated<IVec2>> {
        let all = self.cave.pieces.iter().flat_map(|pieces| &pieces.rafts);
        all.filter(move |raft| rafts::passes_within(raft, cell, IVec2::splat(2)))
            .map(|raft| rafts::motion(raft, self.tick))
    }
}

/// Returns whether the spikes in `cell` hang from the ceiling.
pub fn spikes_hang(cave: &Cave, cell: IVec2) -> bool {
    cave.is_wall(cell - IVec2::Y) && !cave.is_wall(cell + IVec2::Y)
}

/// Returns whether a hero with this hitbox is on spikes.
#[inline]
pub fn touches_spikes(cave: &Cave, hero: Hitbox, has_gravity: bool) -> bool {
    hero.corners().into_iter().any(|cell| {
        if !matches!(cave.tile(cell), Tile::Spikes) {
            return false;
        }
        let half_size = SPIKES_HALF_SIZES[usize::from(!has_gravity)];
        let mut centre = cell * TILE + TILE / 2;
        if has_gravity {
            let down = if spikes_hang(cave, cell) { -1 } else { 1 };
            centre.y += down * (TILE / 2 - half_size.y);
        }
        let gap = (hero.centre - centre).abs();
        gap.cmplt(hero.half_size + half_size).all()
    })
}
