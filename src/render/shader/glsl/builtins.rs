//! The built-in functions that map to naga's operations. The prelude has the others.
//!
//! These are GLSL ES 3.00's, and the bit and packing functions of desktop GLSL that Ghostty allows.

use naga::{BinaryOperator as Op, DerivativeAxis, MathFunction as F, RelationalFunction};

use super::signature::Signature;
use super::types::{Base, Basic, Type};
use Builtin::{Bitcast, Compare, Derivative, Math, Relational};

#[derive(Clone, Copy)]
pub enum Builtin {
    Math(F),
    Relational(RelationalFunction),
    Derivative(DerivativeAxis),
    /// A component-wise comparison, such as `lessThan`.
    Compare(Op),
    /// `mod`, whose result has the sign of the divisor.
    Mod,
    /// `mix` with a boolean selector.
    Select,
    Not,
    Bitcast,
}

const UNARY: &[&str] = &["F: F"];
const BINARY: &[&str] = &["F: F F"];
const TERNARY: &[&str] = &["F: F F F"];
const SIGNED: &[&str] = &["F: F", "I: I"];
const MIN_MAX: &[&str] = &[
    "F: F F",
    "F: F float",
    "I: I I",
    "I: I int",
    "U: U U",
    "U: U uint",
];
const CLAMP: &[&str] = &[
    "F: F F F",
    "F: F float float",
    "I: I I I",
    "I: I int int",
    "U: U U U",
    "U: U uint uint",
];
const SELECT: &[&str] = &["F: F F B", "I: I I B", "U: U U B", "B: B B B"];
const ORDERING: &[&str] = &["B: F F", "B: I I", "B: U U"];
const EQUALITY: &[&str] = &["B: F F", "B: I I", "B: U U", "B: B B"];
const BIT_COUNT: &[&str] = &["I: I", "I: U"];
const TRANSPOSE: &[&str] = &[
    "mat2: mat2",
    "mat3: mat3",
    "mat4: mat4",
    "mat2x3: mat3x2",
    "mat3x2: mat2x3",
    "mat2x4: mat4x2",
    "mat4x2: mat2x4",
    "mat3x4: mat4x3",
    "mat4x3: mat3x4",
];

/// Each function's name, operation and signatures. A signature is `result: parameters`. `F`, `I`,
/// `U` and `B` are the specification's `genType`, `genIType`, `genUType` and `genBType`.
#[rustfmt::skip]
const TABLE: &[(&str, Builtin, &[&str])] = &[
    ("radians", Math(F::Radians), UNARY),
    ("degrees", Math(F::Degrees), UNARY),
    ("sin", Math(F::Sin), UNARY),
    ("cos", Math(F::Cos), UNARY),
    ("tan", Math(F::Tan), UNARY),
    ("asin", Math(F::Asin), UNARY),
    ("acos", Math(F::Acos), UNARY),
    ("atan", Math(F::Atan), UNARY),
    ("atan", Math(F::Atan2), BINARY),
    ("sinh", Math(F::Sinh), UNARY),
    ("cosh", Math(F::Cosh), UNARY),
    ("tanh", Math(F::Tanh), UNARY),
    ("asinh", Math(F::Asinh), UNARY),
    ("acosh", Math(F::Acosh), UNARY),
    ("atanh", Math(F::Atanh), UNARY),
    ("pow", Math(F::Pow), BINARY),
    ("exp", Math(F::Exp), UNARY),
    ("log", Math(F::Log), UNARY),
    ("exp2", Math(F::Exp2), UNARY),
    ("log2", Math(F::Log2), UNARY),
    ("sqrt", Math(F::Sqrt), UNARY),
    ("inversesqrt", Math(F::InverseSqrt), UNARY),
    ("abs", Math(F::Abs), SIGNED),
    ("sign", Math(F::Sign), SIGNED),
    ("floor", Math(F::Floor), UNARY),
    ("trunc", Math(F::Trunc), UNARY),
    ("round", Math(F::Round), UNARY),
    ("roundEven", Math(F::Round), UNARY),
    ("ceil", Math(F::Ceil), UNARY),
    ("fract", Math(F::Fract), UNARY),
    ("mod", Builtin::Mod, &["F: F F", "F: F float"]),
    ("min", Math(F::Min), MIN_MAX),
    ("max", Math(F::Max), MIN_MAX),
    ("clamp", Math(F::Clamp), CLAMP),
    ("mix", Math(F::Mix), &["F: F F F", "F: F F float"]),
    ("mix", Builtin::Select, SELECT),
    ("step", Math(F::Step), &["F: F F", "F: float F"]),
    ("smoothstep", Math(F::SmoothStep), &["F: F F F", "F: float float F"]),
    ("isnan", Relational(RelationalFunction::IsNan), &["B: F"]),
    ("isinf", Relational(RelationalFunction::IsInf), &["B: F"]),
    ("floatBitsToInt", Bitcast, &["I: F"]),
    ("floatBitsToUint", Bitcast, &["U: F"]),
    ("intBitsToFloat", Bitcast, &["F: I"]),
    ("uintBitsToFloat", Bitcast, &["F: U"]),
    ("packSnorm2x16", Math(F::Pack2x16snorm), &["uint: vec2"]),
    ("packUnorm2x16", Math(F::Pack2x16unorm), &["uint: vec2"]),
    ("packHalf2x16", Math(F::Pack2x16float), &["uint: vec2"]),
    ("unpackSnorm2x16", Math(F::Unpack2x16snorm), &["vec2: uint"]),
    ("unpackUnorm2x16", Math(F::Unpack2x16unorm), &["vec2: uint"]),
    ("unpackHalf2x16", Math(F::Unpack2x16float), &["vec2: uint"]),
    ("length", Math(F::Length), &["float: F"]),
    ("distance", Math(F::Distance), &["float: F F"]),
    ("cross", Math(F::Cross), &["vec3: vec3 vec3"]),
    // naga has these five for vectors only. The prelude's scalar overloads take precedence.
    ("dot", Math(F::Dot), &["float: F F"]),
    ("normalize", Math(F::Normalize), UNARY),
    ("faceforward", Math(F::FaceForward), TERNARY),
    ("reflect", Math(F::Reflect), BINARY),
    ("refract", Math(F::Refract), &["F: F F float"]),
    ("transpose", Math(F::Transpose), TRANSPOSE),
    ("determinant", Math(F::Determinant), &["float: mat2", "float: mat3", "float: mat4"]),
    ("lessThan", Compare(Op::Less), ORDERING),
    ("lessThanEqual", Compare(Op::LessEqual), ORDERING),
    ("greaterThan", Compare(Op::Greater), ORDERING),
    ("greaterThanEqual", Compare(Op::GreaterEqual), ORDERING),
    ("equal", Compare(Op::Equal), EQUALITY),
    ("notEqual", Compare(Op::NotEqual), EQUALITY),
    ("any", Relational(RelationalFunction::Any), &["bool: B"]),
    ("all", Relational(RelationalFunction::All), &["bool: B"]),
    ("not", Builtin::Not, &["B: B"]),
    ("dFdx", Derivative(DerivativeAxis::X), UNARY),
    ("dFdy", Derivative(DerivativeAxis::Y), UNARY),
    ("fwidth", Derivative(DerivativeAxis::Width), UNARY),
    // Desktop GLSL.
    ("fma", Math(F::Fma), TERNARY),
    ("ldexp", Math(F::Ldexp), &["F: F I"]),
    ("bitCount", Math(F::CountOneBits), BIT_COUNT),
    ("findLSB", Math(F::FirstTrailingBit), BIT_COUNT),
    ("findMSB", Math(F::FirstLeadingBit), BIT_COUNT),
    ("bitfieldReverse", Math(F::ReverseBits), &["I: I", "U: U"]),
    ("bitfieldExtract", Math(F::ExtractBits), &["I: I uint uint", "U: U uint uint"]),
    ("bitfieldInsert", Math(F::InsertBits), &["I: I I uint uint", "U: U U uint uint"]),
    ("packSnorm4x8", Math(F::Pack4x8snorm), &["uint: vec4"]),
    ("packUnorm4x8", Math(F::Pack4x8unorm), &["uint: vec4"]),
    ("unpackSnorm4x8", Math(F::Unpack4x8snorm), &["vec4: uint"]),
    ("unpackUnorm4x8", Math(F::Unpack4x8unorm), &["vec4: uint"]),
];

/// The overloads of the built-in function `name`. Empty if there is no such function.
pub fn overloads(name: &str) -> Vec<(Builtin, Signature)> {
    let mut overloads = Vec::new();
    for (_, builtin, signatures) in TABLE.iter().filter(|row| row.0 == name) {
        for signature in *signatures {
            let is_generic = signature.contains(char::is_uppercase);
            for size in 1..=if is_generic { 4 } else { 1 } {
                overloads.push((*builtin, instantiate(signature, size)));
            }
        }
    }
    overloads
}

/// The signature in which each generic type has `size` components.
fn instantiate(signature: &str, size: usize) -> Signature {
    let ty = |name: &str| {
        Type::Basic(match name {
            "F" => Basic::vector(Base::Float, size),
            "I" => Basic::vector(Base::Int, size),
            "U" => Basic::vector(Base::Uint, size),
            "B" => Basic::vector(Base::Bool, size),
            _ => Basic::named(name).expect("the table names only basic types"),
        })
    };
    let (result, parameters) = signature.split_once(": ").expect("a signature has a colon");
    Signature::new(parameters.split(' ').map(ty), ty(result))
}

#[cfg(test)]
pub fn names() -> impl Iterator<Item = &'static str> {
    TABLE.iter().map(|row| row.0)
}
