//! What becomes of a first-person picture once it is drawn: night vision, a sweep of colour, a sway.

use glam::Vec3;

/// How much of its brightness a colour has from each channel.
pub const LUMA: Vec3 = Vec3::new(0.299, 0.587, 0.114);

/// Makes `mix(grey, colour, saturation) * gain + lift` of a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub saturation: f32,
    pub gain: Vec3,
    pub lift: Vec3,
}

impl Tone {
    pub const PLAIN: Self = Self {
        saturation: 1.0,
        gain: Vec3::ONE,
        lift: Vec3::ZERO,
    };

    /// `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            saturation: self.saturation + (other.saturation - self.saturation) * share,
            gain: self.gain.lerp(other.gain, share),
            lift: self.lift.lerp(other.lift, share),
        }
    }
}

/// What a pixel shows, if it is not a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    SecretDoor = 4,
    /// A door or a sprite.
    Thing,
    Floor,
    /// The ceiling or the sky.
    Overhead,
}

/// Those of the walls that face north, south, west and east, and then that of each [`Part`].
pub type Tones = [Tone; 8];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mood {
    pub tones: Tones,
    /// Farther from the eye than so many cells, all is grey. The edge shines.
    pub colour_reach: f32,
    /// How much rings of every hue cover what is overhead and within that reach, from 0 to 1.
    pub party: f32,
    /// How far the hues have come round, in turns.
    pub party_phase: f32,
    /// How far a wave moves the rows sideways, as a share of the picture's height.
    pub sway: f32,
    /// In turns.
    pub sway_phase: f32,
}

impl Mood {
    /// Nothing counts as farther away than this, not even the sky.
    pub const HORIZON: f32 = 40.0;

    /// Changes nothing.
    pub const PLAIN: Self = Self {
        tones: [Tone::PLAIN; 8],
        colour_reach: 2.0 * Self::HORIZON,
        party: 0.0,
        party_phase: 0.0,
        sway: 0.0,
        sway_phase: 0.0,
    };

    pub fn tone(&self, part: Part) -> Tone {
        self.tones[part as usize]
    }
}
