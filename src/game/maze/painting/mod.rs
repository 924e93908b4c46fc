//! The rules that the line `L 3` adds to the Maze: the player throws paint, which brings colour back
//! to a grey level, wakes its props, bridges and lifts, and beats its creatures.
//!
//! A replay stores neither pictures nor decorations, so the rules know props by their cells and roles,
//! never by their indices or sizes.

mod brush;
mod canvas;
mod creature;
mod creatures;
mod movers;
mod pursuit;
mod terrain;
mod tuning;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{DVec3, IVec2};

use crate::game::{Digest, TICK_SECONDS, snapshot_fields};
use crate::level::{Cell, Clearance, CubLevel, Map, Mover, Prop, PropRole};
use crate::scene::Pose;
pub use brush::{Blob, Brush};
use canvas::{Canvas, Flood, Walkable};
pub use creature::{Creature, Hit, Phase};
use creatures::Fields;
pub use creatures::lamps_around;
use movers::Movers;
pub use terrain::{Terrain, cell_of, cells_around, centre_of};
pub use tuning::PaintTuning;

/// Paint hits a prop that it passes within this radius of, and below this height above the floor, in
/// cells.
const PROP_RADIUS: f64 = 0.46;
const PROP_HEIGHT: f64 = 1.4;
/// A splat wakes the props within this multiple of its radius.
const SPLASH_REACH: f64 = 1.2;
/// A well fills the pot of a player within this many cells, by one throw in this many ticks.
const WELL_REACH: f64 = 1.5;
const REFILL_TICKS: u64 = 3;
/// A bridge or lift that is woken gets its colour within this many columns and rows of the paint.
const MOVER_WASH_REACH: i32 = 16;
/// The sky gains its colour by this many 255ths in a tick.
const SKY_FADE: u8 = 1;

/// Something that paint or a creature did in a tick. Positions are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaintEvent {
    /// The brush has swung, and has thrown paint unless the pot was empty.
    Swung { had_paint: bool },
    /// A blob has landed.
    Splashed(Blob),
    /// This cell has its first paint.
    Painted(IVec2),
    /// The player has begun to refill the pot.
    Refilling,
    /// Paint has woken the prop in this cell.
    Woke(PropRole, IVec2),
    /// A bridge or lift has set off.
    MoverStarted(Mover),
    /// Paint has hit the secret door in this cell.
    HitSecret(IVec2),
    /// A creature has made the sound by which it is known.
    Call(PropRole, DVec3),
    /// A creature is about to attack.
    Tell(PropRole, DVec3),
    /// Paint has hit a creature, or a lamp has beaten a moth.
    Hit(PropRole, DVec3, Hit),
    /// The king is open to paint.
    Dazzled(DVec3),
    /// The king has recovered.
    Roar(DVec3),
    /// He has put out the lamp in this cell.
    Snuffed(IVec2),
}

/// The player, as far as painting needs to know.
#[derive(Clone, Copy)]
pub struct Painter {
    pub pose: Pose,
    /// The position of the feet.
    pub feet: DVec3,
    pub is_throwing: bool,
    pub is_ghost: bool,
}

/// What a tick of painting has done to the player.
pub struct Effects {
    /// A creature's attack has hit.
    pub is_hit: bool,
    /// The player stands at a well.
    pub is_at_well: bool,
}

/// All state of a painted level that the rules depend on.
pub struct Painting {
    pub brush: Brush,
    pub blobs: Vec<Blob>,
    pub canvas: Canvas,
    pub creatures: Vec<Creature>,
    pub movers: Movers,
    /// The cells of the lamps, fountains and plants that paint has woken.
    pub awake_props: BTreeSet<[i32; 2]>,
    pub tuning: PaintTuning,
    /// How much of its colour the sky is gaining, from 0 to 255.
    sky_target: u8,
    /// Whether the pot was being refilled in the last tick.
    is_refilling: bool,
    walkable: Walkable,
    fields: Fields,
    /// What has happened since [`Self::take_events`].
    events: Vec<PaintEvent>,
}

impl Painting {
    snapshot_fields! {
        saved: brush, blobs, canvas, creatures, movers, awake_props, sky_target, is_refilling;
        skipped: tuning, walkable, fields, events;
    }

    /// Starts a round, with colour round each well near the start. `is_peaceful` leaves the creatures
    /// out.
    pub fn new(
        level: &CubLevel,
        tuning: PaintTuning,
        clearance: Clearance,
        is_peaceful: bool,
    ) -> Self {
        let roles = level
            .props
            .iter()
            .filter_map(|prop| Some((prop.role?, prop.cell)));
        let creatures = roles.filter(|(role, _)| role.is_creature() && !is_peaceful);
        let creature = |(role, cell)| {
            Creature::new(
                role,
                cell,
                level.map.area_at(cell).floor_height,
                tuning.creature(role),
            )
        };
        let mut painting = Self {
            brush: Brush::new(&tuning),
            blobs: Vec::new(),
            canvas: Canvas::default(),
            creatures: creatures.map(creature).collect(),
            movers: Movers::new(level),
            awake_props: BTreeSet::new(),
            tuning,
            sky_target: 0,
            is_refilling: false,
            walkable: Walkable::of(level, clearance),
            fields: Fields::default(),
            events: Vec::new(),
        };
        let near_start = level.props_around(level.start, Flood::WING.radius as i32);
        for (_, well) in near_start.filter(|(_, prop)| prop.role == Some(PropRole::Well)) {
            painting.flood(level, well.cell, Flood::local(tuning.flood_radii.well));
        }
        while painting.canvas.is_flooding() {
            painting.spread(level);
        }
        painting.events.clear();
        painting
    }

    /// The share of the level's floor that has paint, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.canvas.share(&self.walkable)
    }

    /// The king who is nearest to `position`, unless all have been beaten.
    pub fn king(&self, position: IVec2) -> Option<&Creature> {
        let kings = self
            .creatures
            .iter()
            .filter(|one| one.role == PropRole::King && one.phase != Phase::Beaten);
        kings.min_by_key(|king| king.cell().distance_squared(position))
    }

    /// Moves the bridges and lifts by one tick. Returns the map with their new heights if any has moved.
    pub fn move_floors(&mut self, level: &CubLevel, feet: DVec3) -> Option<Arc<Map>> {
        let on_start = |mover| self.events.push(PaintEvent::MoverStarted(mover));
        let has_moved = self
            .movers
            .tick(level, feet, self.tuning.mover_speed, on_start);
        has_moved.then(|| {
            self.fields = Fields::default();
            self.movers.map(level)
        })
    }

    /// Advances the brush, the paint and the creatures by one tick.
    pub fn tick(&mut self, level: &CubLevel, terrain: Terrain, painter: Painter) -> Effects {
        if self.brush.tick(painter.is_throwing, &self.tuning) {
            let had_paint =
                (self.brush).throw(painter.pose, painter.feet.z, &self.tuning, &mut self.blobs);
            self.events.push(PaintEvent::Swung { had_paint });
        }
        let mut blobs = std::mem::take(&mut self.blobs);
        blobs.retain_mut(|blob| self.fly(level, terrain, blob));
        self.blobs = blobs;
        self.spread(level);
        Effects {
            is_hit: self.tick_creatures(level, terrain, painter.feet, painter.is_ghost),
            is_at_well: self.refill(level, terrain, painter.feet),
        }
    }

    /// Dries and spreads the paint by one tick. A flood wakes the plants that it reaches.
    pub fn spread(&mut self, level: &CubLevel) {
        self.canvas.tick(&self.walkable);
        let sky = &mut self.canvas.paint.sky;
        *sky = sky.saturating_add(SKY_FADE).min(self.sky_target);
        for cell in self.canvas.take_newly_painted() {
            self.events.push(PaintEvent::Painted(cell));
            if level.role_at(cell) == Some(PropRole::Plant) && self.awake_props.insert(cell.into())
            {
                self.events.push(PaintEvent::Woke(PropRole::Plant, cell));
            }
        }
    }

    /// Floods the wing of the key that was taken in `cell`. The player now has `share` of the level's
    /// keys, from 0 to 1, and the sky gets a larger share of its colour.
    pub fn flood_wing(&mut self, level: &CubLevel, cell: IVec2, share: f32) {
        self.flood(level, cell, Flood::WING);
        self.sky_target = (255.0 * (0.4 + 0.6 * share)) as u8;
    }

    /// Floods all that can be seen from `cell`, where the level was won, and ends its creatures.
    pub fn flood_world(&mut self, level: &CubLevel, cell: IVec2) {
        self.flood(level, cell, Flood::WORLD);
        self.sky_target = u8::MAX;
        self.blobs.clear();
        self.creatures
            .iter_mut()
            .for_each(|one| one.enter(Phase::Beaten));
    }

    /// Returns what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<PaintEvent> {
        std::mem::take(&mut self.events)
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.brush.paint]);
        self.movers.digest(digest);
        for creature in &self.creatures {
            digest.add(creature.position.to_array());
            digest.add([creature.health]);
        }
    }

    fn flood(&mut self, level: &CubLevel, origin: IVec2, flood: Flood) {
        self.canvas.flood(origin, flood, level, &self.walkable);
    }

    /// Moves a blob by one tick, and returns whether it is still in the air.
    fn fly(&mut self, level: &CubLevel, terrain: Terrain, blob: &mut Blob) -> bool {
        blob.velocity.z -= self.tuning.paint_gravity * TICK_SECONDS;
        let next = blob.next_position();
        let cell = cell_of(next.truncate());
        if !blob.is_droplet {
            self.wake_mover(level, next);
        }
        if terrain.is_solid(next) {
            if !blob.is_droplet && matches!(level.map.grid.get(cell), Some(Cell::Secret(_))) {
                self.events.push(PaintEvent::HitSecret(cell));
            }
            self.land(level, *blob);
            return false;
        }
        blob.position = next;
        if blob.is_droplet {
            return true;
        }
        let foot = terrain.above(next.truncate(), 0.02);
        let is_prop = level.map.grid[cell] == Cell::SolidProp
            || level
                .role_at(cell)
                .is_some_and(|role| self.is_asleep(role, cell));
        let hits_prop = is_prop
            && next.truncate().distance(centre_of(cell)) < PROP_RADIUS
            && next.z - foot.z < PROP_HEIGHT;
        if hits_prop || self.hit_creature(level, blob) {
            self.land(
                level,
                Blob {
                    position: foot,
                    ..*blob
                },
            );
            return false;
        }
        true
    }

    /// Wakes and colours the bridge or lift that paint at `point` flies over or hits, if there is one.
    fn wake_mover(&mut self, level: &CubLevel, point: DVec3) {
        if let Some(index) = self.movers.wake(level, point) {
            let area = level.map.area_index(level.movers[index].cell);
            let cells = cells_around(cell_of(point.truncate()), MOVER_WASH_REACH);
            self.canvas.wash(cells.filter(|&cell| {
                level.map.grid.get(cell).is_some() && level.map.area_index(cell) == area
            }));
        }
    }

    /// Whether the prop in `cell` is one that paint has yet to wake.
    pub fn is_asleep(&self, role: PropRole, cell: IVec2) -> bool {
        matches!(role, PropRole::Lamp | PropRole::Fountain | PropRole::Plant)
            && !self.awake_props.contains(&cell.to_array())
    }

    /// Whether `prop` fills the pot: it is a well, or a fountain that runs.
    pub fn is_well(&self, prop: &Prop) -> bool {
        match prop.role {
            Some(PropRole::Fountain) => self.awake_props.contains(&prop.cell.to_array()),
            role => role == Some(PropRole::Well),
        }
    }

    /// Leaves the splat of a blob, and wakes the props that it splashes.
    fn land(&mut self, level: &CubLevel, blob: Blob) {
        self.canvas
            .splat(blob.position, blob.radius, blob.pigment, &self.walkable);
        self.events.push(PaintEvent::Splashed(blob));
        for (_, prop) in level.props_around(cell_of(blob.position.truncate()), 1) {
            let foot =
                centre_of(prop.cell).extend(level.map.area_at(prop.cell).floor_height.into());
            let nearest = foot.with_z(blob.position.z.clamp(foot.z, foot.z + PROP_HEIGHT));
            if let Some(role) = prop.role.filter(|&role| self.is_asleep(role, prop.cell))
                && nearest.distance(blob.position) < SPLASH_REACH * f64::from(blob.radius)
            {
                self.awake_props.insert(prop.cell.into());
                self.events.push(PaintEvent::Woke(role, prop.cell));
                let radius = match role {
                    PropRole::Lamp => self.tuning.flood_radii.lamp,
                    PropRole::Fountain => self.tuning.flood_radii.fountain,
                    _ => self.tuning.flood_radii.plant,
                };
                self.flood(level, prop.cell, Flood::local(radius));
            }
        }
    }

    /// Lets a blob hit the first creature that it touches. Returns whether there was one.
    fn hit_creature(&mut self, level: &CubLevel, blob: &Blob) -> bool {
        let touches =
            |one: &Creature| one.touches(blob.position, 0.0, self.tuning.creature(one.role));
        let Some(index) = self.creatures.iter().position(touches) else {
            return false;
        };
        let creature = &mut self.creatures[index];
        match creature.take_hit(blob.velocity.truncate()) {
            Hit::Beaten => self.celebrate(level, index),
            hit => {
                self.events
                    .push(PaintEvent::Hit(creature.role, blob.position, hit));
                if hit == Hit::Struck {
                    self.rouse_king(level, index);
                }
            }
        }
        true
    }

    /// Floods the place where a creature has been beaten.
    fn celebrate(&mut self, level: &CubLevel, index: usize) {
        let Creature { role, position, .. } = self.creatures[index];
        let flood = if role == PropRole::King {
            Flood::WING
        } else {
            Flood::local(self.tuning.flood_radii.beaten_creature)
        };
        self.flood(level, cell_of(position.truncate()), flood);
        self.events
            .push(PaintEvent::Hit(role, position, Hit::Beaten));
    }

    /// Fills the pot if a well or a running fountain is in reach of `feet`. Returns whether one is.
    fn refill(&mut self, level: &CubLevel, terrain: Terrain, feet: DVec3) -> bool {
        let well = level
            .props_around(cell_of(feet.truncate()), WELL_REACH.ceil() as i32)
            .find(|(_, prop)| {
                let (eye, top) = (
                    feet + DVec3::Z * 0.5,
                    terrain.above(centre_of(prop.cell), 0.5),
                );
                self.is_well(prop) && eye.distance(top) < WELL_REACH && terrain.is_clear(eye, top)
            });
        let is_refilling = well.is_some() && self.brush.paint < self.tuning.pot;
        if let Some((_, well)) = well.filter(|_| is_refilling && !self.is_refilling) {
            self.events.push(PaintEvent::Refilling);
            self.flood(level, well.cell, Flood::local(self.tuning.flood_radii.well));
        }
        self.is_refilling = is_refilling;
        self.brush.paint +=
            u32::from(is_refilling && self.canvas.paint.tick.is_multiple_of(REFILL_TICKS));
        well.is_some()
    }
}
