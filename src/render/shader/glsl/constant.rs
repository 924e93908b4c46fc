//! Folds constant expressions, which array lengths, `case` labels and sliders' defaults need.
//!
//! An operation that is not folded here is left to the GPU. So is one whose result GLSL leaves
//! undefined, so that it gives the same value whether or not its operands are constant.

use naga::{BinaryOperator, MathFunction, RelationalFunction, UnaryOperator};

use super::ast::{Expr, Op};
use super::builtins::Builtin;
use super::scalar::Scalar::{self, Bool, Float, Int, Uint};
use super::types::{Basic, Type, constructed_components};

/// The components of `op` applied to `operands`, if they are all constant. `ty` is the result's.
pub fn fold(op: &Op, operands: &[Expr], ty: &Type) -> Option<Vec<Scalar>> {
    let values = operands.iter().map(|operand| operand.constant.as_deref());
    let values: Vec<&[Scalar]> = values.collect::<Option<_>>()?;
    let count = ty.component_count();
    match op {
        Op::Member(index) => {
            let start = match &operands[0].ty {
                Type::Struct(definition) => {
                    let before = definition.fields[..*index].iter();
                    before.map(|(_, ty)| ty.component_count()).sum()
                }
                _ => index * count,
            };
            Some(values[0][start..start + count].to_vec())
        }
        Op::Swizzle(pattern) => Some(pattern.iter().map(|&index| values[0][index]).collect()),
        Op::Unary(op) => component_wise(&values, count, |x| unary(*op, x[0])),
        Op::Binary(BinaryOperator::Equal) => Some(vec![Bool(values[0] == values[1])]),
        Op::Binary(BinaryOperator::NotEqual) => Some(vec![Bool(values[0] != values[1])]),
        Op::Binary(op) => {
            let (left, right) = (operands[0].ty.basic()?, operands[1].ty.basic()?);
            if *op == BinaryOperator::Multiply && left.has_matrix_product_with(right) {
                return Some(matrix_product(values[0], values[1], right.rows));
            }
            component_wise(&values, count, |x| binary(*op, x[0], x[1]))
        }
        Op::Conditional => Some(values[if values[0] == [Bool(true)] { 1 } else { 2 }].to_vec()),
        Op::Construct => Some(match (ty.basic(), operands[0].ty.basic()) {
            (Some(ty), Some(first)) => {
                let components =
                    constructed_components(ty, first, &values.concat(), [Int(0), Int(1)]);
                components.iter().map(|it| it.convert(ty.base)).collect()
            }
            _ => values.concat(),
        }),
        Op::Builtin(builtin) => call(*builtin, &values, ty.basic()?),
        _ => None,
    }
}

/// Applies `function` to the operands' first components, then to their second, and so on. A scalar
/// operand is used for every component.
fn component_wise(
    operands: &[&[Scalar]],
    count: usize,
    function: impl Fn(&[Scalar]) -> Option<Scalar>,
) -> Option<Vec<Scalar>> {
    let component = |index: usize| {
        let arguments = operands
            .iter()
            .map(|operand| operand[index % operand.len()]);
        function(&arguments.collect::<Vec<_>>())
    };
    (0..count).map(component).collect()
}

fn unary(op: UnaryOperator, value: Scalar) -> Option<Scalar> {
    Some(match (op, value) {
        (UnaryOperator::Negate, Float(value)) => Float(-value),
        (UnaryOperator::Negate, Int(value)) => Int(value.wrapping_neg()),
        (UnaryOperator::Negate, Uint(value)) => Uint(value.wrapping_neg()),
        (UnaryOperator::LogicalNot, Bool(value)) => Bool(!value),
        (UnaryOperator::BitwiseNot, Int(value)) => Int(!value),
        (UnaryOperator::BitwiseNot, Uint(value)) => Uint(!value),
        _ => return None,
    })
}

fn binary(op: BinaryOperator, left: Scalar, right: Scalar) -> Option<Scalar> {
    use BinaryOperator as Op;
    Some(match (op, left, right) {
        (Op::Equal, ..) => Bool(left == right),
        (Op::NotEqual, ..) => Bool(left != right),
        (Op::Less, ..) => Bool(left < right),
        (Op::LessEqual, ..) => Bool(left <= right),
        (Op::Greater, ..) => Bool(left > right),
        (Op::GreaterEqual, ..) => Bool(left >= right),
        (Op::Add, Float(a), Float(b)) => Float(a + b),
        (Op::Subtract, Float(a), Float(b)) => Float(a - b),
        (Op::Multiply, Float(a), Float(b)) => Float(a * b),
        (Op::Divide, Float(a), Float(b)) => Float(a / b),
        (Op::Divide, Int(a), Int(b)) => Int(a.checked_div(b)?),
        (Op::Modulo, Int(a), Int(b)) => Int(a.checked_rem(b)?),
        (Op::ShiftRight, Int(a), _) => Int(a.checked_shr(right.to_bits())?),
        // What is left gives the same bits for `int` and `uint`. Overflow wraps.
        _ => {
            let (a, b) = (left.to_bits(), right.to_bits());
            let bits = match op {
                Op::Add => a.wrapping_add(b),
                Op::Subtract => a.wrapping_sub(b),
                Op::Multiply => a.wrapping_mul(b),
                Op::Divide => a.checked_div(b)?,
                Op::Modulo => a.checked_rem(b)?,
                Op::And => a & b,
                Op::InclusiveOr => a | b,
                Op::ExclusiveOr => a ^ b,
                Op::ShiftLeft => a.checked_shl(b)?,
                Op::ShiftRight => a.checked_shr(b)?,
                _ => return None,
            };
            Scalar::from_bits(bits, left.ty().base)
        }
    })
}

/// `inner` is the number of rows of `right`. A vector on the left counts as one row.
fn matrix_product(left: &[Scalar], right: &[Scalar], inner: usize) -> Vec<Scalar> {
    let rows = left.len() / inner;
    let mut product = Vec::new();
    for column in right.chunks(inner) {
        for row in 0..rows {
            product.push(Float(dot(left.iter().skip(row).step_by(rows), column)));
        }
    }
    product
}

fn dot<'a>(left: impl IntoIterator<Item = &'a Scalar>, right: &[Scalar]) -> f32 {
    let pairs = left.into_iter().zip(right);
    pairs.map(|(a, b)| a.to_float() * b.to_float()).sum()
}

fn call(builtin: Builtin, arguments: &[&[Scalar]], result: Basic) -> Option<Vec<Scalar>> {
    let first = arguments[0];
    let each = |function: &dyn Fn(&[Scalar]) -> Option<Scalar>| {
        component_wise(arguments, result.component_count(), function)
    };
    match builtin {
        Builtin::Math(MathFunction::Dot) => Some(vec![Float(dot(first, arguments[1]))]),
        Builtin::Math(MathFunction::Length) => Some(vec![Float(dot(first, first).sqrt())]),
        Builtin::Math(function) => each(&|x| math(function, x)),
        Builtin::Mod => each(&|x| {
            let (a, b) = (x[0].to_float(), x[1].to_float());
            finite(a - b * (a / b).floor())
        }),
        Builtin::Select => each(&|x| Some(if x[2] == Bool(true) { x[1] } else { x[0] })),
        Builtin::Compare(op) => each(&|x| binary(op, x[0], x[1])),
        Builtin::Not => each(&|x| unary(UnaryOperator::LogicalNot, x[0])),
        Builtin::Bitcast => each(&|x| Some(Scalar::from_bits(x[0].to_bits(), result.base))),
        Builtin::Relational(RelationalFunction::All) => {
            Some(vec![Bool(!first.contains(&Bool(false)))])
        }
        Builtin::Relational(RelationalFunction::Any) => {
            Some(vec![Bool(first.contains(&Bool(true)))])
        }
        Builtin::Relational(_) | Builtin::Derivative(_) => None,
    }
}

fn finite(value: f32) -> Option<Scalar> {
    value.is_finite().then_some(Float(value))
}

/// One component of a component-wise function.
fn math(function: MathFunction, arguments: &[Scalar]) -> Option<Scalar> {
    use MathFunction as F;
    if !arguments.iter().all(|argument| argument.is_finite()) {
        return None;
    }
    let min = |a: Scalar, b: Scalar| if b < a { b } else { a };
    let max = |a: Scalar, b: Scalar| if a < b { b } else { a };
    match (function, arguments) {
        (F::Min, &[a, b]) => Some(min(a, b)),
        (F::Max, &[a, b]) => Some(max(a, b)),
        (F::Clamp, &[x, low, high]) => Some(min(max(x, low), high)),
        (F::Abs, &[Int(x)]) => Some(Int(x.wrapping_abs())),
        (F::Sign, &[Int(x)]) => Some(Int(x.signum())),
        (F::Pow, &[Float(x), Float(y)]) if x > 0.0 => finite(libm::powf(x, y)),
        (F::Atan2, &[Float(y), Float(x)]) if x != 0.0 || y != 0.0 => finite(libm::atan2f(y, x)),
        (F::Step, &[Float(edge), Float(x)]) => finite((x >= edge).into()),
        (F::Mix, &[Float(a), Float(b), Float(t)]) => finite(a * (1.0 - t) + b * t),
        (_, &[Float(x)]) => finite(match function {
            F::Abs => x.abs(),
            F::Sign if x == 0.0 => 0.0,
            F::Sign => x.signum(),
            F::Floor => x.floor(),
            F::Ceil => x.ceil(),
            F::Trunc => x.trunc(),
            F::Round => x.round_ties_even(),
            F::Fract => x - x.floor(),
            F::Radians => x.to_radians(),
            F::Degrees => x.to_degrees(),
            F::Sqrt => x.sqrt(),
            F::InverseSqrt => x.sqrt().recip(),
            F::Exp => libm::expf(x),
            F::Exp2 => libm::exp2f(x),
            F::Log => libm::logf(x),
            F::Log2 => libm::log2f(x),
            F::Sin => libm::sinf(x),
            F::Cos => libm::cosf(x),
            F::Tan => libm::tanf(x),
            F::Asin => libm::asinf(x),
            F::Acos => libm::acosf(x),
            F::Atan => libm::atanf(x),
            _ => return None,
        }),
        _ => None,
    }
}
