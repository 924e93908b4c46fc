//! The player of a first-person game, who gathers speed, turns and slides along walls.

use glam::{DVec2, IVec2};

use super::collision::{Obstacle, slide};
use super::{Digest, Input, TICK_SECONDS};
use crate::level::SIDES;
use crate::scene::{Moving, Pose};

/// Lengths are in cells.
#[derive(Clone, Copy)]
pub struct Gait {
    /// A second.
    pub speed: f64,
    /// In degrees a second.
    pub turn: f64,
    /// The share of the way to the wanted speed that one tick covers.
    pub response: f64,
    pub radius: f64,
    /// From one footstep to the next.
    pub stride: f64,
}

#[derive(Clone)]
pub struct Walker {
    pub pose: Moving<Pose>,
    /// In cells a second.
    velocity: DVec2,
    /// In degrees a second.
    spin: f64,
    /// Since the last footstep.
    walked: f64,
}

impl Walker {
    pub fn new(pose: Pose) -> Self {
        Self {
            pose: Moving::resting(pose),
            velocity: DVec2::ZERO,
            spin: 0.0,
            walked: 0.0,
        }
    }

    /// At `pose` if it has room there, or else in the middle of that cell or of one beside it.
    pub fn fitted(pose: Pose, radius: f64, is_open: impl Fn(IVec2) -> bool) -> Option<Self> {
        let has_room = |at: &DVec2| {
            // Less a hair, since a player that leans on a wall is just its radius from it.
            let corners = [DVec2::ONE, DVec2::NEG_ONE]
                .into_iter()
                .flat_map(|it| [it, it.perp()]);
            corners
                .map(|corner| *at + corner * 0.99 * radius)
                .all(|it| is_open(it.floor().as_ivec2()))
        };
        let near = [IVec2::ZERO]
            .into_iter()
            .chain(SIDES)
            .map(|side| (pose.cell() + side).as_dvec2() + 0.5);
        let position = [pose.position].into_iter().chain(near).find(has_room)?;
        Some(Self::new(Pose { position, ..pose }))
    }

    /// Tells whether a foot has come down.
    pub fn tick(
        &mut self,
        input: Input,
        gait: Gait,
        obstacle: impl Fn(IVec2) -> Option<Obstacle>,
    ) -> bool {
        // The mouse has been drawn already, ahead of this tick, so it turns the past as well.
        self.pose.present.heading += f64::from(input.look);
        let mut pose = self.pose.present;
        self.spin += (f64::from(input.turn) * gait.turn - self.spin) * gait.response;
        pose.heading += self.spin * TICK_SECONDS;

        self.velocity += (Self::wish(pose, input) * gait.speed - self.velocity) * gait.response;
        let motion = self.velocity * TICK_SECONDS;
        pose.position = slide(pose.position, motion, gait.radius, obstacle);
        self.pose.advance(pose);

        self.walked += self.pose.previous.position.distance(pose.position);
        let has_stepped = self.walked > gait.stride;
        self.walked %= gait.stride;
        has_stepped
    }

    /// The way that `input` asks to go, no longer than 1.
    pub fn wish(pose: Pose, input: Input) -> DVec2 {
        let ahead = pose.forward() * f64::from(input.forward);
        (ahead + pose.right() * f64::from(input.right)).clamp_length_max(1.0)
    }

    /// Leaves no motion to be drawn.
    pub fn rest(&mut self) {
        self.pose.rest();
    }

    /// Where the middle of `cell` is heard from, in units of `earshot` cells.
    pub fn bearing_of(&self, cell: IVec2, earshot: f64) -> glam::Vec2 {
        let pose = self.pose.present;
        let away = (cell.as_dvec2() + 0.5 - pose.position) / earshot;
        DVec2::new(away.dot(pose.right()), away.dot(pose.forward())).as_vec2()
    }

    pub fn digest(&self, digest: &mut Digest) {
        let Pose { position, heading } = self.pose.present;
        let vectors = [position, self.velocity].into_iter();
        digest.add(vectors.flat_map(<[f64; 2]>::from));
        digest.add([heading, self.spin]);
    }
}
