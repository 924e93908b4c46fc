//! The character controller of the first-person games: acceleration, looking around, sliding along
//! walls and footsteps.

use glam::{DVec2, IVec2};
use serde::{Deserialize, Serialize};

use super::footing::Footing;
use super::{Digest, Input, TICK_SECONDS};
use crate::level::NEIGHBOUR_OFFSETS;
use crate::scene::{Interpolated, Pose};

/// The top speed of looking up or down by a key, in degrees per second.
const TILT_SPEED: f64 = 80.0;
/// How fast the view returns to the horizon, in degrees per second.
const CENTRING_SPEED: f64 = 240.0;

/// How a [`Walker`] moves. Lengths are in cells.
#[derive(Clone, Copy)]
pub struct MoveParams {
    /// Top speed, in cells per second.
    pub speed: f64,
    /// Top turning speed, in degrees per second.
    pub turn_speed: f64,
    /// The fraction of the gap to the target speed that is closed in one tick, from 0 to 1.
    pub response: f64,
    /// The radius of the player's collision circle.
    pub radius: f64,
    /// The distance between two footstep sounds.
    pub stride: f64,
}

/// The position and motion of a first-person player.
#[derive(Clone, Serialize, Deserialize)]
pub struct Walker {
    /// The pose at the previous tick and at the current one.
    pub pose: Interpolated<Pose>,
    /// The player's height. It stays at 0 in a game with no heights.
    #[serde(default)]
    pub footing: Footing,
    /// Cells per second.
    velocity: DVec2,
    /// Degrees per second, clockwise.
    turn_velocity: f64,
    /// Degrees per second, upwards.
    #[serde(default)]
    tilt_velocity: f64,
    /// Whether the view is on its way back to the horizon.
    #[serde(default)]
    is_centring: bool,
    /// Cells walked since the last footstep.
    distance_since_step: f64,
}

impl Walker {
    /// A player who stands still at `pose`.
    pub fn new(pose: Pose) -> Self {
        Self {
            pose: Interpolated::stationary(pose),
            velocity: DVec2::ZERO,
            turn_velocity: 0.0,
            tilt_velocity: 0.0,
            is_centring: false,
            footing: Footing::default(),
            distance_since_step: 0.0,
        }
    }

    /// A player at `pose` if there is room, or else at the centre of that cell or of a neighbour.
    /// `None` if all are blocked. `is_open` says whether a cell can be stood in.
    pub fn at_nearest_free_spot(
        pose: Pose,
        radius: f64,
        is_open: impl Fn(IVec2) -> bool,
    ) -> Option<Self> {
        let has_room = |at: &DVec2| {
            // The radius is shrunk by 1%, since a player against a wall is exactly one radius from
            // it.
            let corners = [DVec2::ONE, DVec2::NEG_ONE]
                .into_iter()
                .flat_map(|point| [point, point.perp()]);
            corners
                .map(|corner| *at + corner * 0.99 * radius)
                .all(|point| is_open(point.floor().as_ivec2()))
        };
        let cell_centres = [IVec2::ZERO]
            .into_iter()
            .chain(NEIGHBOUR_OFFSETS)
            .map(|side| (pose.cell() + side).as_dvec2() + 0.5);
        let position = [pose.position]
            .into_iter()
            .chain(cell_centres)
            .find(has_room)?;
        Some(Self::new(Pose { position, ..pose }))
    }

    /// Turns and moves by one tick. `slide` takes a position and a motion, and returns where collision
    /// leaves the player. Returns whether a footstep should sound.
    pub fn tick(
        &mut self,
        input: Input,
        params: MoveParams,
        slide: impl FnOnce(DVec2, DVec2) -> DVec2,
    ) -> bool {
        // Mouse look has already been drawn by late latching. It is added before the pose advances,
        // so that it is in the previous pose too and is not interpolated a second time.
        self.pose.present.heading += f64::from(input.look);
        self.pose.present.add_pitch(input.look_up.into());
        let mut pose = self.pose.present;
        pose.add_pitch(self.tilt(input, params.response));
        self.turn_velocity +=
            (f64::from(input.turn) * params.turn_speed - self.turn_velocity) * params.response;
        pose.heading += self.turn_velocity * TICK_SECONDS;

        self.velocity +=
            (Self::wish_direction(pose, input) * params.speed - self.velocity) * params.response;
        let motion = self.velocity * TICK_SECONDS;
        pose.position = slide(pose.position, motion);
        self.pose.advance(pose);

        self.distance_since_step += self.pose.previous.position.distance(pose.position);
        let has_stepped = self.distance_since_step > params.stride;
        self.distance_since_step %= params.stride;
        has_stepped
    }

    /// Returns the degrees by which keys and sticks raise the view in this tick. The pitch is not
    /// in the state hash.
    fn tilt(&mut self, input: Input, response: f64) -> f64 {
        let pitch = self.pose.present.pitch;
        let is_looking = input.tilt != 0.0 || input.look_up != 0.0;
        self.is_centring = input.centre_view || (self.is_centring && !is_looking && pitch != 0.0);
        if self.is_centring {
            self.tilt_velocity = 0.0;
            let most = CENTRING_SPEED * TICK_SECONDS;
            return -pitch.clamp(-most, most);
        }
        self.tilt_velocity += (f64::from(input.tilt) * TILT_SPEED - self.tilt_velocity) * response;
        self.tilt_velocity * TICK_SECONDS
    }

    /// The direction in map space that `input` asks to move in. Its length is at most 1.
    pub fn wish_direction(pose: Pose, input: Input) -> DVec2 {
        let ahead = pose.forward() * f64::from(input.forward);
        (ahead + pose.right() * f64::from(input.right)).clamp_length_max(1.0)
    }

    /// Sets the previous pose to the current one, so that interpolation shows no motion.
    pub fn rest(&mut self) {
        self.pose.stop();
    }

    /// The centre of `cell` relative to the player, for positional audio: x is right and y is
    /// ahead, in units of `half_volume_distance` cells.
    pub fn sound_offset(&self, cell: IVec2, half_volume_distance: f64) -> glam::Vec2 {
        let pose = self.pose.present;
        let offset = (cell.as_dvec2() + 0.5 - pose.position) / half_volume_distance;
        pose.in_view_space(offset).as_vec2()
    }

    /// Adds the pose and the velocities to the state hash.
    pub fn digest(&self, digest: &mut Digest) {
        let Pose {
            position, heading, ..
        } = self.pose.present;
        digest.add(position.to_array());
        digest.add(self.velocity.to_array());
        digest.add([heading, self.turn_velocity]);
    }
}
