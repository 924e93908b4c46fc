//! The scene data of a first-person world: the map, the camera, the billboards and the doors. The
//! first-person games build it, and both raycasters draw it.

use std::sync::Arc;

use glam::{DVec2, IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{ColourGrade, Interpolated, Paint, TICKS_PER_SECOND};
use crate::level::{Fog, Map, PictureId, Prop, SpriteLook, orbit_offset};

/// A position in the world and a direction to look in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// In cells: x is the column and y is the row.
    pub position: DVec2,
    /// Degrees clockwise from north (-y). It is not wrapped, so that two headings can be
    /// interpolated.
    pub heading: f64,
    /// Degrees upwards from the horizon. The picture is sheared rather than tilted.
    #[serde(default)]
    pub pitch: f64,
    /// The height of the feet above the default floor, in cells. The camera is the map's
    /// `eye_height` above that.
    #[serde(default)]
    pub elevation: f64,
}

impl Pose {
    /// The largest pitch, up or down, in degrees.
    pub const MAX_PITCH: f64 = 45.0;

    /// Returns a pose on the default floor that looks at the horizon.
    pub fn new(position: DVec2, heading: f64) -> Self {
        Self {
            position,
            heading,
            pitch: 0.0,
            elevation: 0.0,
        }
    }

    /// Returns a pose at the centre of `cell`.
    pub fn in_cell(cell: IVec2, heading: f64) -> Self {
        Self::new(cell.as_dvec2() + 0.5, heading)
    }

    /// Looks further up by `degrees`, within [`Self::MAX_PITCH`].
    pub fn add_pitch(&mut self, degrees: f64) {
        self.pitch = (self.pitch + degrees).clamp(-Self::MAX_PITCH, Self::MAX_PITCH);
    }

    /// Returns the cell that contains the position.
    pub fn cell(&self) -> IVec2 {
        self.position.floor().as_ivec2()
    }

    /// Returns the unit vector along the heading.
    pub fn forward(&self) -> DVec2 {
        let (sin, cos) = libm::sincos((self.heading % 360.0).to_radians());
        DVec2::new(sin, -cos)
    }

    /// Returns the unit vector 90 degrees clockwise from the heading.
    pub fn right(&self) -> DVec2 {
        self.forward().perp()
    }

    /// Returns a vector of the map as the viewer sees it: x is to the right, and y is ahead.
    pub fn in_view_space(&self, vector: DVec2) -> DVec2 {
        DVec2::new(vector.dot(self.right()), vector.dot(self.forward()))
    }
}

/// A sprite that stands on the floor and always faces the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Billboard {
    /// In cells.
    pub position: DVec2,
    /// Its animation frames and its size.
    pub look: SpriteLook,
    /// Where its animation starts, from 0 to 1, so that neighbours are out of step.
    pub phase: f32,
    /// How far it has moved in the last tick, in cells. Frames between ticks show it on its way.
    pub motion: Vec2,
}

impl Billboard {
    /// Returns the billboard of a level's prop.
    pub fn from_prop(prop: &Prop, phase: f32) -> Self {
        Self {
            position: prop.cell.as_dvec2() + 0.5 + prop.look.offset.as_dvec2(),
            look: prop.look,
            phase,
            motion: Vec2::ZERO,
        }
    }

    /// Returns where it is at `seconds` of game time, in cells.
    #[inline]
    pub fn position_at(&self, seconds: f64) -> DVec2 {
        self.position + orbit_offset(self.position, self.look.orbit, seconds).as_dvec2()
    }

    /// Returns the frame of the looping animation at `seconds` of game time, and of a sprite with
    /// eight sides the side that is seen from `eye`.
    pub fn picture_at(&self, seconds: f64, eye: DVec2) -> PictureId {
        let look = &self.look;
        let start = f64::from(self.phase) * f64::from(look.frames);
        let frame = (start + seconds * f64::from(look.frames_per_second)) as u64;
        let side = look.facing.map_or(0, |facing| {
            let to_eye = eye - self.position_at(seconds);
            let bearing = libm::atan2(to_eye.x, -to_eye.y).to_degrees() - f64::from(facing);
            let sides = f64::from(SpriteLook::SIDES);
            (bearing / 360.0 * sides).round().rem_euclid(sides) as u32
        });
        look.picture + side * look.frames + (frame % u64::from(look.frames)) as u32
    }
}

/// A level's billboards: a fixed list from which any can be removed, and those that change from tick
/// to tick. Cloning them is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Billboards {
    all: Arc<[Billboard]>,
    /// A bit set over `all`: a set bit means that the billboard was removed.
    removed: Arc<Vec<u64>>,
    moving: Arc<[Billboard]>,
}

impl Billboards {
    /// Returns the number of billboards, including removed ones.
    pub fn count(&self) -> usize {
        self.all.len() + self.moving.len()
    }

    /// Iterates over the billboards that have not been removed.
    pub fn iter(&self) -> impl Iterator<Item = &Billboard> {
        let is_there = |index: usize| self.removed[index / 64] >> (index % 64) & 1 == 0;
        self.all
            .iter()
            .enumerate()
            .filter_map(move |(index, billboard)| is_there(index).then_some(billboard))
            .chain(self.moving.iter())
    }

    /// Whether the billboard at `index` has been removed. One that never existed has not.
    pub fn is_removed(&self, index: usize) -> bool {
        (self.removed.get(index / 64)).is_some_and(|bits| bits >> (index % 64) & 1 == 1)
    }

    /// Whether exactly the same billboards have been removed from `other`.
    pub fn has_same_removed(&self, other: &Self) -> bool {
        self.removed == other.removed
    }

    /// Removes the billboard at `index`. The others keep their indices.
    pub fn remove(&mut self, index: usize) {
        Arc::make_mut(&mut self.removed)[index / 64] |= 1 << (index % 64);
    }

    /// Puts back the billboard at `index`, which lights its lamp again.
    pub fn restore(&mut self, index: usize) {
        Arc::make_mut(&mut self.removed)[index / 64] &= !(1 << (index % 64));
    }

    /// Replaces the billboards that change from tick to tick.
    pub fn set_moving(&mut self, moving: Vec<Billboard>) {
        self.moving = moving.into();
    }

    /// Adds one to the billboards that change from tick to tick.
    pub fn add_moving(&mut self, billboard: Billboard) {
        self.moving = self.moving.iter().copied().chain([billboard]).collect();
    }
}

impl FromIterator<Billboard> for Billboards {
    fn from_iter<I: IntoIterator<Item = Billboard>>(billboards: I) -> Self {
        let all: Arc<[_]> = billboards.into_iter().collect();
        let removed = vec![0; all.len().div_ceil(64)].into();
        Self {
            all,
            removed,
            moving: Arc::default(),
        }
    }
}

/// A door that is partly or fully open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenDoor {
    pub cell: IVec2,
    /// From 0 (shut) to 1 (slid fully into the wall).
    pub open: Interpolated<f32>,
}

/// A first-person world at one tick. Cloning is cheap, because the large parts are shared.
#[derive(Clone, Debug)]
pub struct FirstPersonScene {
    pub map: Arc<Map>,
    pub billboards: Billboards,
    /// Doors that are not listed are shut.
    pub doors: Vec<OpenDoor>,
    /// The camera.
    pub eye: Interpolated<Pose>,
    /// The game time in ticks, which drives animations.
    pub tick: u64,
    /// Overrides the map's fog, but not that of an area which has its own.
    pub fog: Option<Fog>,
    /// A game that ever uses a grade should pass the identity grade, not `None`, in between. That
    /// keeps the GPU's grading pipeline ready, so that no frame stalls to compile it.
    pub grade: Option<ColourGrade>,
    /// Whether lamps flicker. A player who has switched flashes off sees them steady.
    pub flicker: bool,
    /// Where a map that [needs paint](Map::needs_paint) has it.
    pub paint: Paint,
    /// Sprites that are nearer than this many cells are not drawn.
    pub sprite_near_plane: f32,
}

impl FirstPersonScene {
    /// The usual `sprite_near_plane`. A nearer sprite is being walked through, and one texel of it would
    /// fill the screen.
    pub const SPRITE_NEAR_PLANE: f32 = 0.02;
    /// The one for levels whose large props the player often brushes past. It is less than the distance
    /// at which a solid prop stops the player.
    pub const WIDE_SPRITE_NEAR_PLANE: f32 = 0.27;

    /// Returns a scene with every door shut, the map's fog and no colour grade.
    pub fn new(map: &Arc<Map>, billboards: Billboards, eye: Interpolated<Pose>, tick: u64) -> Self {
        Self {
            map: map.clone(),
            billboards,
            doors: Vec::new(),
            eye,
            tick,
            fog: None,
            grade: None,
            flicker: true,
            paint: Paint::default(),
            sprite_near_plane: Self::SPRITE_NEAR_PLANE,
        }
    }

    /// Returns the fog to draw: the override, or else the map's.
    pub fn fog(&self) -> Fog {
        self.fog.unwrap_or(self.map.fog)
    }

    /// Returns the colour grade, or `None` if there is none or it is the identity.
    pub fn visible_grade(&self) -> Option<&ColourGrade> {
        self.grade
            .as_ref()
            .filter(|&grade| *grade != ColourGrade::IDENTITY)
    }

    /// Returns the scene at its present tick, with no interpolation.
    pub fn now(&self) -> InterpolatedView<'_> {
        self.between_ticks(1.0)
    }

    /// Interpolates between the previous tick (`blend` = 0) and the present one (`blend` = 1).
    pub fn between_ticks(&self, blend: f64) -> InterpolatedView<'_> {
        let Interpolated { previous, present } = self.eye;
        let mix = |from: f64, to: f64| from + (to - from) * blend;
        InterpolatedView {
            scene: self,
            blend,
            eye: Pose {
                position: previous.position.lerp(present.position, blend),
                heading: mix(previous.heading, present.heading),
                pitch: mix(previous.pitch, present.pitch),
                elevation: mix(previous.elevation, present.elevation),
            },
        }
    }
}

/// A [`FirstPersonScene`] at one instant between two ticks: what one frame shows.
#[derive(Clone, Copy)]
pub struct InterpolatedView<'a> {
    pub scene: &'a FirstPersonScene,
    /// The interpolated camera.
    pub eye: Pose,
    blend: f64,
}

impl InterpolatedView<'_> {
    /// Returns the game time of this frame.
    pub fn seconds(&self) -> f64 {
        (self.scene.tick as f64 + self.blend - 1.0).max(0.0) / f64::from(TICKS_PER_SECOND)
    }

    /// Returns where `billboard` is in this frame, in cells. `seconds` is [`Self::seconds`].
    #[inline]
    pub fn position_of(&self, billboard: &Billboard, seconds: f64) -> DVec2 {
        billboard.position_at(seconds) - billboard.motion.as_dvec2() * (1.0 - self.blend)
    }

    /// Returns each listed door's cell, and how far open it is from 0 to 1.
    pub fn doors(&self) -> impl Iterator<Item = (IVec2, f32)> {
        self.scene.doors.iter().map(|door| {
            let Interpolated { previous, present } = door.open;
            let open = previous + (present - previous) * self.blend as f32;
            (door.cell, open.clamp(0.0, 1.0))
        })
    }
}
