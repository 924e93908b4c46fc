//! GLSL translator: one component of a constant's value.

use super::types::{Base, Basic};
use Scalar::{Bool, Float, Int, Uint};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Scalar {
    Bool(bool),
    Int(i32),
    Uint(u32),
    Float(f32),
}

impl Scalar {
    pub fn ty(self) -> Basic {
        Basic::scalar(match self {
            Bool(_) => Base::Bool,
            Int(_) => Base::Int,
            Uint(_) => Base::Uint,
            Float(_) => Base::Float,
        })
    }

    pub fn to_float(self) -> f32 {
        match self {
            Bool(value) => value.into(),
            Int(value) => value as f32,
            Uint(value) => value as f32,
            Float(value) => value,
        }
    }

    pub fn to_bits(self) -> u32 {
        match self {
            Bool(value) => value.into(),
            Int(value) => value.cast_unsigned(),
            Uint(value) => value,
            Float(value) => value.to_bits(),
        }
    }

    pub fn from_bits(bits: u32, base: Base) -> Self {
        match base {
            Base::Bool => Bool(bits != 0),
            Base::Int => Int(bits.cast_signed()),
            Base::Uint => Uint(bits),
            Base::Float => Float(f32::from_bits(bits)),
        }
    }

    /// What the constructor of `base` makes of this.
    pub fn convert(self, base: Base) -> Self {
        match (self, base) {
            (_, Base::Float) => Float(self.to_float()),
            (Float(value), Base::Bool) => Bool(value != 0.0),
            (Float(value), Base::Int) => Int(value as i32),
            (Float(value), Base::Uint) => Uint(value as u32),
            _ => Self::from_bits(self.to_bits(), base),
        }
    }

    pub fn is_finite(self) -> bool {
        self.to_float().is_finite()
    }
}
