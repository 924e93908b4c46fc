//! Arithmetic on eight colours at once, with 16 bits to a channel.

use std::ops::Add;

use glam::{Vec3, Vec4};

use super::lanes::Lanes;

/// Two words that hold red and blue, and green and alpha. As a colour a channel is a level with 8
/// bits of fraction; as a factor it is a fraction of 16 bits.
#[derive(Clone, Copy, Default)]
pub struct Wide<V> {
    pub red_blue: V,
    pub green_alpha: V,
}

impl Wide<u32> {
    /// Added last, this rounds a colour.
    pub const HALF_LEVEL: Self = Self {
        red_blue: 0x0080_0080,
        green_alpha: 0x0080_0080,
    };

    /// Channels from 0 to 1.
    pub fn factor(factor: Vec4) -> Self {
        Self::of(factor * 65535.0)
    }

    /// Channels from 0 to 1.
    pub fn colour(colour: Vec4) -> Self {
        Self::of(colour * (255.0 * 256.0))
    }

    /// A colour to add last: it brings full alpha, and the half level that rounds the sum.
    pub fn finish(colour: Vec3) -> Self {
        Self::of(colour.extend(1.0) * (255.0 * 256.0) + 128.0)
    }

    fn of(channels: Vec4) -> Self {
        let [red, green, blue, alpha] = channels.to_array().map(|channel| channel as u32);
        Self {
            red_blue: red | blue << 16,
            green_alpha: green | alpha << 16,
        }
    }

    #[inline(always)]
    pub fn splat<V: Lanes>(self) -> Wide<V> {
        Wide {
            red_blue: V::splat(self.red_blue),
            green_alpha: V::splat(self.green_alpha),
        }
    }
}

impl<V: Lanes> Wide<V> {
    #[inline(always)]
    pub fn widen(pixels: V) -> Self {
        Self {
            red_blue: pixels.raise_bytes(),
            green_alpha: pixels & V::splat(0xff00_ff00),
        }
    }

    /// Drops the fractions.
    #[inline(always)]
    pub fn narrow(self) -> V {
        self.red_blue.lower_bytes() | (self.green_alpha & V::splat(0xff00_ff00))
    }

    /// The same factor for every channel, from a fraction in the low 16 bits.
    #[inline(always)]
    pub fn even(fraction: V) -> Self {
        let both = fraction | fraction.shift_left(16);
        Self {
            red_blue: both,
            green_alpha: both,
        }
    }

    #[inline(always)]
    pub fn times(self, factor: Self) -> Self {
        Self {
            red_blue: self.red_blue.scale_halves(factor.red_blue),
            green_alpha: self.green_alpha.scale_halves(factor.green_alpha),
        }
    }
}

/// No sum here passes full brightness, so none carries into the next channel.
impl<V: Lanes> Add for Wide<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue + other.red_blue,
            green_alpha: self.green_alpha + other.green_alpha,
        }
    }
}
