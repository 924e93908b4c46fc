//! A first-person world, as the raycasters draw it.

use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::{Mood, Moving, TICKS_PER_SECOND};
use crate::level::{Fog, Ornament, PictureId, Scenery, SpriteLook};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In cells: x is the column and y the row.
    pub position: DVec2,
    /// In compass degrees. It is not wrapped, so that two headings can be blended.
    pub heading: f64,
}

impl Pose {
    /// Standing in the middle of `cell`.
    pub fn in_cell(cell: IVec2, heading: f64) -> Self {
        let position = cell.as_dvec2() + 0.5;
        Self { position, heading }
    }

    pub fn cell(&self) -> IVec2 {
        self.position.floor().as_ivec2()
    }

    pub fn forward(&self) -> DVec2 {
        let (sin, cos) = libm::sincos((self.heading % 360.0).to_radians());
        DVec2::new(sin, -cos)
    }

    pub fn right(&self) -> DVec2 {
        self.forward().perp()
    }
}

/// A picture that stands on the floor and always faces the eye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Billboard {
    pub position: DVec2,
    pub look: SpriteLook,
    /// How far into its animation it starts, from 0 to 1, so that neighbours are out of step.
    pub phase: f32,
}

impl Billboard {
    pub fn of(ornament: &Ornament, phase: f32) -> Self {
        Self {
            position: ornament.cell.as_dvec2() + 0.5,
            look: ornament.look,
            phase,
        }
    }

    pub fn picture_at(&self, seconds: f64) -> PictureId {
        let look = &self.look;
        let start = f64::from(self.phase) * f64::from(look.frames);
        let frame = (start + seconds * f64::from(look.frames_per_second)) as u64;
        look.picture + (frame % u64::from(look.frames)) as u32
    }
}

/// Those of a level, of which some may be gone. Cloning is cheap, and so is taking one away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Billboards {
    all: Arc<[Billboard]>,
    /// A bit for each.
    gone: Arc<Vec<u64>>,
}

impl Billboards {
    /// With those that are gone.
    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Billboard> {
        let is_there = |place: usize| self.gone[place / 64] >> (place % 64) & 1 == 0;
        let all = self.all.iter().enumerate();
        all.filter_map(move |(place, billboard)| is_there(place).then_some(billboard))
    }

    pub fn remove(&mut self, place: usize) {
        Arc::make_mut(&mut self.gone)[place / 64] |= 1 << (place % 64);
    }
}

impl FromIterator<Billboard> for Billboards {
    fn from_iter<I: IntoIterator<Item = Billboard>>(billboards: I) -> Self {
        let all: Arc<[_]> = billboards.into_iter().collect();
        let gone = vec![0; all.len().div_ceil(64)].into();
        Self { all, gone }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenDoor {
    pub cell: IVec2,
    /// From 0, shut, to 1, wholly inside the wall.
    pub open: Moving<f32>,
}

/// A first-person world at one tick. Cloning one is cheap: what is large is shared.
#[derive(Clone, Debug)]
pub struct Vista {
    pub scenery: Arc<Scenery>,
    pub billboards: Billboards,
    /// Doors that are not listed are shut.
    pub doors: Vec<OpenDoor>,
    pub eye: Moving<Pose>,
    pub tick: u64,
    /// In place of the scenery's.
    pub fog: Option<Fog>,
    /// A plain one keeps the GPU ready for others, so that it never stops to compile for them.
    pub mood: Option<Mood>,
}

impl Vista {
    /// With every door shut.
    pub fn new(
        scenery: &Arc<Scenery>,
        billboards: Billboards,
        eye: Moving<Pose>,
        tick: u64,
    ) -> Self {
        Self {
            scenery: scenery.clone(),
            billboards,
            doors: Vec::new(),
            eye,
            tick,
            fog: None,
            mood: None,
        }
    }

    pub fn fog(&self) -> Fog {
        self.fog.unwrap_or(self.scenery.fog)
    }

    /// Unless it would change nothing.
    pub fn visible_mood(&self) -> Option<&Mood> {
        self.mood.as_ref().filter(|&mood| *mood != Mood::PLAIN)
    }

    /// The vista as it is at its own tick.
    pub fn now(&self) -> Moment<'_> {
        self.between_ticks(1.0)
    }

    /// The vista `blend` of the way from the tick before to its own.
    pub fn between_ticks(&self, blend: f64) -> Moment<'_> {
        let Moving { previous, present } = self.eye;
        Moment {
            vista: self,
            blend,
            eye: Pose {
                position: previous.position.lerp(present.position, blend),
                heading: previous.heading + (present.heading - previous.heading) * blend,
            },
        }
    }
}

/// What one frame shows.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub vista: &'a Vista,
    pub eye: Pose,
    blend: f64,
}

impl Moment<'_> {
    pub fn seconds(&self) -> f64 {
        (self.vista.tick as f64 + self.blend - 1.0).max(0.0) / f64::from(TICKS_PER_SECOND)
    }

    /// The cell of each door that may be open, and how far it is.
    pub fn doors(&self) -> impl Iterator<Item = (IVec2, f32)> {
        self.vista.doors.iter().map(|door| {
            let Moving { previous, present } = door.open;
            let open = previous + (present - previous) * self.blend as f32;
            (door.cell, open.clamp(0.0, 1.0))
        })
    }
}
