//! The units that recipes and scores are written in, so that every number says what it is.

/// Samples a second, in every file.
pub const SAMPLE_RATE: u32 = 44_100;
/// The time from one sample to the next.
pub const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

/// A time in milliseconds.
#[derive(Clone, Copy)]
pub struct Ms(pub f32);

impl Ms {
    pub fn seconds(self) -> f32 {
        self.0 / 1000.0
    }

    pub fn samples(self) -> usize {
        (f64::from(self.0) * f64::from(SAMPLE_RATE) / 1000.0).round() as usize
    }
}

impl std::ops::Add for Ms {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A frequency in hertz.
#[derive(Clone, Copy)]
pub struct Hz(pub f32);

impl Hz {
    pub fn times(self, ratio: f32) -> Self {
        Self(self.0 * ratio)
    }

    /// This frequency raised by hundredths of a semitone.
    pub fn detuned(self, cents: f32) -> Self {
        self.times(libm::exp2f(cents / 1200.0))
    }

    /// The frequency at `progress`, from 0 to 1, of a glide through evenly spaced `stops`.
    pub fn along(stops: &[Self], progress: f32) -> Self {
        let last = stops.len() - 1;
        let place = progress * last as f32;
        let index = (place as usize).min(last);
        let (from, to) = (stops[index], stops[(index + 1).min(last)]);
        from.times(libm::powf(to.0 / from.0, place.fract()))
    }
}

/// A level in decibels, where 0 is full scale or no change.
#[derive(Clone, Copy)]
pub struct Db(pub f32);

impl Db {
    pub fn gain(self) -> f32 {
        libm::exp10f(self.0 / 20.0)
    }
}
