//! The CPU raycaster's fixed-point colour arithmetic, on eight pixels at once.

use std::ops::Add;

use glam::{Vec3, Vec4};

use super::simd::{Floats, LANES, Lanes};

/// The alpha bits of a packed RGBA8 pixel.
pub const OPAQUE: u32 = 0xff00_0000;

/// RGBA with 16 bits per channel, two channels to a `u32`. `V` is `u32` for one colour, or a vector
/// for eight.
///
/// As a colour, a channel is 0 to 255 with 8 fractional bits. As a factor, it is 0 to 1 with 16.
#[derive(Clone, Copy, Default)]
pub struct WideColour<V> {
    pub red_blue: V,
    pub green_alpha: V,
}

impl WideColour<u32> {
    /// 0.5 in every channel. Adding it before [`Self::narrow`] rounds to nearest.
    pub const HALF_LEVEL: Self = Self {
        red_blue: 0x0080_0080,
        green_alpha: 0x0080_0080,
    };

    /// Converts a multiplier with channels from 0 to 1.
    pub fn factor(factor: Vec4) -> Self {
        Self::of(factor * 65535.0)
    }

    /// Converts a colour with channels from 0 to 1.
    pub fn colour(colour: Vec4) -> Self {
        Self::of(colour * (255.0 * 256.0))
    }

    /// Converts a colour that is the last term of a sum. It includes full alpha, and the 0.5 that
    /// rounds the sum.
    pub fn final_term(colour: Vec3) -> Self {
        Self::of(colour.extend(1.0) * (255.0 * 256.0) + 128.0)
    }

    fn of(channels: Vec4) -> Self {
        let [red, green, blue, alpha] = channels.to_array().map(|channel| channel as u32);
        Self {
            red_blue: red | blue << 16,
            green_alpha: green | alpha << 16,
        }
    }

    /// Copies the colour to all eight lanes.
    #[inline(always)]
    pub fn splat<V: Lanes>(self) -> WideColour<V> {
        WideColour {
            red_blue: V::splat(self.red_blue),
            green_alpha: V::splat(self.green_alpha),
        }
    }
}

impl<V: Lanes> WideColour<V> {
    /// Converts eight multipliers with channels from 0 to 1.
    #[inline(always)]
    pub fn factors([red, green, blue]: [V::Floats; 3], alpha: V::Floats) -> Self {
        Self::of_floats([red, green, blue, alpha], 65535.0)
    }

    /// Converts eight colours with channels from 0 to 1, and an alpha of 0.
    #[inline(always)]
    pub fn colours([red, green, blue]: [V::Floats; 3]) -> Self {
        Self::of_floats([red, green, blue, V::Floats::splat(0.0)], 255.0 * 256.0)
    }

    #[inline(always)]
    fn of_floats(channels: [V::Floats; 4], scale: f32) -> Self {
        let mut fixed = [V::splat(0); 4];
        for (fixed, channel) in fixed.iter_mut().zip(channels) {
            *fixed = (channel.clamp(0.0, 1.0) * V::Floats::splat(scale)).truncate();
        }
        Self {
            red_blue: fixed[0] | fixed[2].shift_left(16),
            green_alpha: fixed[1] | fixed[3].shift_left(16),
        }
    }

    #[inline(always)]
    pub fn load(stored: &WideColour<[u32; LANES]>) -> Self {
        Self {
            red_blue: V::load(&stored.red_blue),
            green_alpha: V::load(&stored.green_alpha),
        }
    }

    /// Stores the lanes in `mask`.
    #[inline(always)]
    pub fn store_where(self, mask: V, stored: &mut WideColour<[u32; LANES]>) {
        self.red_blue.store_where(mask, &mut stored.red_blue);
        self.green_alpha.store_where(mask, &mut stored.green_alpha);
    }

    /// Unpacks eight RGBA8 pixels.
    #[inline(always)]
    pub fn widen(pixels: V) -> Self {
        Self {
            red_blue: pixels.shift_left_u16(),
            green_alpha: pixels & V::splat(0xff00_ff00),
        }
    }

    /// Packs to eight RGBA8 pixels, dropping the fractions.
    #[inline(always)]
    pub fn narrow(self) -> V {
        self.red_blue.shift_right_u16(8) | (self.green_alpha & V::splat(0xff00_ff00))
    }

    /// Returns a factor that is the same in every channel, from a fraction in the low 16 bits.
    #[inline(always)]
    pub fn uniform(fraction: V) -> Self {
        Self::both(fraction | fraction.shift_left(16))
    }

    /// Returns the colour that has `channels` as its red and blue, and as its green and alpha.
    #[inline(always)]
    fn both(channels: V) -> Self {
        Self {
            red_blue: channels,
            green_alpha: channels,
        }
    }

    /// Returns `self` times 1 - `weight`, plus `other` times `weight`. The weights are fractions in
    /// the low 16 bits.
    #[inline(always)]
    pub fn lerp(self, other: Self, weight: V) -> Self {
        let weight = Self::uniform(weight);
        self.times(Self::both(weight.red_blue.not())) + other.times(weight)
    }

    /// Returns a step that leads from `self` to `other` when it is added eight times. It is a
    /// difference of whole `u32`s, so it is good only for that.
    #[inline(always)]
    pub fn eighth_of_way_to(self, other: Self) -> Self {
        // Each is divided first, so that no step can carry from one channel into the next.
        Self {
            red_blue: other.red_blue.shift_right_u16(3) - self.red_blue.shift_right_u16(3),
            green_alpha: other.green_alpha.shift_right_u16(3) - self.green_alpha.shift_right_u16(3),
        }
    }

    /// Adds channel by channel, and stops at full brightness.
    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue.saturating_add_u16(other.red_blue),
            green_alpha: self.green_alpha.saturating_add_u16(other.green_alpha),
        }
    }

    /// Returns the greater of each channel.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue.max_u16(other.red_blue),
            green_alpha: self.green_alpha.max_u16(other.green_alpha),
        }
    }

    /// Takes `set` in the lanes of `mask`, and `clear` in the others.
    #[inline(always)]
    pub fn select(mask: V, set: Self, clear: Self) -> Self {
        Self {
            red_blue: mask.select(set.red_blue, clear.red_blue),
            green_alpha: mask.select(set.green_alpha, clear.green_alpha),
        }
    }

    /// Returns the alpha channel, in the low 16 bits.
    #[inline(always)]
    pub fn alpha(self) -> V {
        self.green_alpha.shift_right(16) & V::splat(0xffff)
    }

    /// Multiplies channel by channel.
    #[inline(always)]
    pub fn times(self, factor: Self) -> Self {
        Self {
            red_blue: self.red_blue.mul_high_u16(factor.red_blue),
            green_alpha: self.green_alpha.mul_high_u16(factor.green_alpha),
        }
    }
}

/// Does not saturate. The caller must keep sums within full brightness, or they carry into the next
/// channel.
impl<V: Lanes> Add for WideColour<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue + other.red_blue,
            green_alpha: self.green_alpha + other.green_alpha,
        }
    }
}

/// Returns the channels of `colour` times each of eight `factors`.
#[inline(always)]
pub fn scaled<F: Floats>(colour: Vec3, factors: F) -> [F; 3] {
    [
        F::splat(colour.x) * factors,
        F::splat(colour.y) * factors,
        F::splat(colour.z) * factors,
    ]
}

/// Eight shaded texels of a sprite or grate, ready to be blended over any pixels.
pub struct Translucent<V> {
    colour: WideColour<V>,
    /// The factor for what is behind them.
    through: WideColour<V>,
}

impl<V: Lanes> Translucent<V> {
    /// `texels` have premultiplied alpha. `half_light` is half of the factor for them, and `fog` is
    /// the colour that is added to an opaque one.
    #[inline(always)]
    pub fn new(texels: V, half_light: WideColour<V>, fog: WideColour<V>) -> Self {
        let cover = texels.alpha_in_each_byte();
        let half = WideColour::widen(texels).times(half_light);
        let rest = fog.times(WideColour::both(cover)) + WideColour::final_term(Vec3::ZERO).splat();
        Self {
            colour: half.saturating_add(half).saturating_add(rest),
            through: WideColour::both(cover.not()),
        }
    }

    /// Returns their RGBA8 pixels if they are all opaque.
    #[inline(always)]
    pub fn opaque(&self) -> Option<V> {
        match self.through.red_blue.is_zero() {
            true => Some(self.colour.narrow()),
            false => None,
        }
    }

    /// Returns the RGBA8 pixels that result from blending them over `behind`.
    #[inline(always)]
    pub fn over(&self, behind: V) -> V {
        self.colour
            .saturating_add(WideColour::widen(behind).times(self.through))
            .narrow()
    }
}
