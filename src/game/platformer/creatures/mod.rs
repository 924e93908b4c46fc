//! The Platformer's enemies that only a header can declare: puffers, clams and the angler. Like crabs
//! and ghosts, they never push the hero. Positions are in tiles.

pub mod angler;
pub mod clam;
pub mod puffer;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::cell_centre;
use super::event::Event;
use super::geometry::{Geometry, Layout};
use super::tuning::PieceTuning;
use crate::game::{Digest, TICK};
use crate::level::ber::{Cave, Tile};
use crate::scene::{Interpolated, Rect};
use angler::Angler;
use clam::Clam;
use puffer::Puffer;

/// The size of the box in which a projectile hurts or is hit.
const PROJECTILE_SIZE: Vec2 = Vec2::splat(0.3);
/// A projectile is dropped after this distance.
const PROJECTILE_RANGE: f32 = 16.0;

/// A clam's pearl, or a stalactite that the angler has shaken loose.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Projectile {
    pub position: Interpolated<Vec2>,
    /// Tiles per second. Only a stalactite's points down.
    pub velocity: Vec2,
    /// Ticks until it starts to move and to hurt.
    pub delay: u32,
    origin: Vec2,
}

impl Projectile {
    fn new(origin: Vec2, velocity: Vec2, delay: u32) -> Self {
        Self {
            position: Interpolated::stationary(origin),
            velocity,
            delay,
            origin,
        }
    }

    pub fn is_stalactite(&self) -> bool {
        self.velocity.y > 0.0
    }

    /// Moves by one tick. Returns false once it has hit a wall or reached the end of its range.
    fn fly(&mut self, layout: &Layout) -> bool {
        self.delay = self.delay.saturating_sub(1);
        if self.delay > 0 {
            return true;
        }
        let next = self.position.present + self.velocity * TICK;
        self.position.advance(next);
        !layout.is_wall(next.floor().as_ivec2()) && next.distance(self.origin) < PROJECTILE_RANGE
    }

    fn touches(&self, area: Rect) -> bool {
        self.delay == 0 && area.overlaps(Rect::around(self.position.present, PROJECTILE_SIZE))
    }
}

/// The living creatures of a round, and what they have thrown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Creatures {
    pub puffers: Vec<Puffer>,
    pub clams: Vec<Clam>,
    pub angler: Option<Angler>,
    pub projectiles: Vec<Projectile>,
}

impl Creatures {
    /// Puts a creature on each of the cave's tiles for one. The angler needs gravity.
    pub fn new(cave: &Cave, has_gravity: bool, tuning: &PieceTuning) -> Self {
        let mut creatures = Self::default();
        for &cell in &cave.enemies {
            let at = cell_centre(cell);
            match cave.tile(cell) {
                Tile::Puffer => creatures.puffers.push(Puffer::new(at)),
                Tile::Clam {
                    faces_left,
                    is_late,
                } => creatures.clams.push(Clam::new(at, faces_left, is_late)),
                Tile::Angler if has_gravity => {
                    let arena = cave.pieces.as_ref().and_then(|pieces| pieces.arena);
                    creatures.angler = arena.map(|arena| Angler::new(at, arena, &tuning.angler));
                }
                _ => {}
            }
        }
        creatures
    }

    /// Advances by one tick. `hero` is the hero's position.
    pub fn tick(
        &mut self,
        layout: &Layout,
        hero: Vec2,
        tuning: &PieceTuning,
        events: &mut Vec<Event>,
    ) {
        for puffer in &mut self.puffers {
            puffer.tick(layout, hero, &tuning.puffer, events);
        }
        for clam in &mut self.clams {
            if let Some(pearl) = clam.tick(layout.tick, hero, &tuning.clam) {
                events.push(Event::PearlSpat(clam.position));
                self.projectiles.push(pearl);
            }
        }
        if let Some(angler) = &mut self.angler {
            angler.tick(hero, &tuning.angler, &mut self.projectiles, events);
        }
        self.projectiles.retain_mut(|projectile| {
            let flies_on = projectile.fly(layout);
            if !flies_on {
                events.push(Event::ProjectileBroke(projectile.position.previous));
            }
            flies_on
        });
    }

    /// Returns whether a bomb with this hitbox has met a creature or a pearl.
    pub fn stops_bomb(&self, bomb: Rect) -> bool {
        self.puffers.iter().any(|one| one.hitbox().overlaps(bomb))
            || self.clams.iter().any(|one| one.hitbox().overlaps(bomb))
            || self.angler.iter().any(|one| one.hitbox().overlaps(bomb))
            || self.projectiles.iter().any(|one| one.touches(bomb))
    }

    /// Applies an explosion that covers `area`. Returns the points for what it has killed.
    pub fn blast(&mut self, area: Rect, tuning: &PieceTuning, events: &mut Vec<Event>) -> u32 {
        let mut points = 0;
        self.projectiles.retain(|one| !one.touches(area));
        let pops = |puffer: &mut Puffer| puffer.hitbox().overlaps(area) && puffer.take_hit(events);
        let popped = Vec::from_iter(self.puffers.extract_if(.., pops));
        for puffer in popped {
            points += u32::from(tuning.creature_points);
            events.push(Event::PufferKilled(puffer.position.present));
        }
        let breaks = |clam: &mut Clam| clam.is_open() && clam.hitbox().overlaps(area);
        for clam in self.clams.extract_if(.., breaks) {
            points += u32::from(tuning.creature_points);
            events.push(Event::ClamKilled(clam.position));
        }
        let dies = |angler: &mut Angler| angler.hitbox().overlaps(area) && angler.take_hit(events);
        if let Some(angler) = self.angler.take_if(dies) {
            points += u32::from(tuning.angler.points);
            self.projectiles.clear();
            events.push(Event::AnglerKilled(angler.position.present));
        }
        points
    }

    /// Returns whether anything here damages a hero with this hitbox.
    pub fn hurts(&self, hero: Rect) -> bool {
        self.puffers.iter().any(|one| one.hurts(hero))
            || self.angler.iter().any(|one| one.hurts(hero))
            || self.projectiles.iter().any(|one| one.touches(hero))
    }

    /// Sets each previous position to the present one.
    pub fn stop_interpolation(&mut self) {
        let puffers = self.puffers.iter_mut().map(|one| &mut one.position);
        let angler = self.angler.iter_mut().map(|one| &mut one.position);
        let projectiles = self.projectiles.iter_mut().map(|one| &mut one.position);
        (puffers.chain(angler).chain(projectiles)).for_each(Interpolated::stop);
    }

    /// Adds the creatures to the state hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        let puffers = self.puffers.iter().map(|one| one.position.present);
        let clams = self.clams.iter().map(|one| one.position);
        let angler = self.angler.iter().map(|one| one.position.present);
        let projectiles = self.projectiles.iter().map(|one| one.position.present);
        let positions = puffers.chain(clams).chain(angler).chain(projectiles);
        digest.add(positions.flat_map(|at| at.to_array()));
        digest.add(self.angler.iter().map(|angler| angler.health));
    }
}
