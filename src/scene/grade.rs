//! Colour grading of a finished first-person frame: night vision, a spreading ring of colour, a
//! rainbow ceiling and a sideways wobble. A game sets it, and both raycasters apply it.

use glam::Vec3;

/// The Rec. 601 weights of red, green and blue in a colour's brightness.
pub const LUMA: Vec3 = Vec3::new(0.299, 0.587, 0.114);

/// A colour transform: `mix(grey, colour, saturation) * gain + lift`, on channels from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub saturation: f32,
    pub gain: Vec3,
    pub lift: Vec3,
}

impl Tone {
    /// Changes nothing.
    pub const IDENTITY: Self = Self {
        saturation: 1.0,
        gain: Vec3::ONE,
        lift: Vec3::ZERO,
    };

    /// Interpolates between `self` (`fraction` = 0) and `other` (`fraction` = 1).
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        Self {
            saturation: self.saturation + (other.saturation - self.saturation) * fraction,
            gain: self.gain.lerp(other.gain, fraction),
            lift: self.lift.lerp(other.lift, fraction),
        }
    }
}

/// What a pixel shows, if it is not an ordinary wall. The value is an index into [`Tones`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SurfaceClass {
    SecretDoor = 4,
    /// An ordinary door or a billboard.
    DoorOrSprite,
    Floor,
    /// The ceiling or the sky.
    Overhead,
}

/// The tones of walls that face north, south, west and east, followed by one for each
/// [`SurfaceClass`].
pub type Tones = [Tone; 8];

/// The post-processing of one first-person frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColourGrade {
    pub tones: Tones,
    /// Everything farther from the camera than this many cells is grey. The boundary glows.
    pub colour_radius: f32,
    /// The opacity, from 0 to 1, of rainbow rings on the ceiling or sky within `colour_radius`.
    pub rainbow: f32,
    /// The rotation of the rainbow's hues, in turns.
    pub rainbow_phase: f32,
    /// The amplitude of a wave that shifts the rows sideways, as a fraction of the frame's height.
    pub sway: f32,
    /// The phase of that wave, in turns.
    pub sway_phase: f32,
}

impl ColourGrade {
    /// Distances are clamped to this many cells, the sky's too, before they are compared with
    /// `colour_radius`.
    pub const MAX_DISTANCE: f32 = 40.0;

    /// Changes nothing.
    pub const IDENTITY: Self = Self {
        tones: [Tone::IDENTITY; 8],
        colour_radius: 2.0 * Self::MAX_DISTANCE,
        rainbow: 0.0,
        rainbow_phase: 0.0,
        sway: 0.0,
        sway_phase: 0.0,
    };

    pub fn tone(&self, surface: SurfaceClass) -> Tone {
        self.tones[surface as usize]
    }
}
