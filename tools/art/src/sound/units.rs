//! Newtypes for the units of sound: milliseconds, hertz and decibels.

/// Samples per second, in every file.
pub const SAMPLE_RATE: u32 = 44_100;
/// Seconds from one sample to the next.
pub const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

/// A time in milliseconds.
#[derive(Clone, Copy)]
pub struct Ms(pub f32);

impl Ms {
    /// Converts to seconds.
    pub fn seconds(self) -> f32 {
        self.0 / 1000.0
    }

    /// Converts to the nearest whole number of samples.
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
    /// Returns this frequency multiplied by `ratio`.
    pub fn times(self, ratio: f32) -> Self {
        Self(self.0 * ratio)
    }

    /// Returns this frequency raised by `cents` hundredths of a semitone.
    pub fn detuned(self, cents: f32) -> Self {
        self.times(libm::exp2f(cents / 1200.0))
    }

    /// Returns the frequency at `progress`, from 0 to 1, of an exponential glide through evenly
    /// spaced `stops`.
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
    /// Converts to a linear amplitude factor.
    pub fn gain(self) -> f32 {
        libm::exp10f(self.0 / 20.0)
    }
}
