//! Lowers operators, constructors and built-in functions, whose operands have been evaluated.
//!
//! naga's operations are stricter than GLSL's: most need operands of one type, and few take matrices.

use naga::{
    BinaryOperator, DerivativeAxis, DerivativeControl, Expression, MathFunction,
    RelationalFunction, UnaryOperator,
};

use super::Value;
use super::builder::FunctionBuilder;
use super::types::{scalar_type, vector_size};
use crate::render::shader::glsl::builtins::Builtin;
use crate::render::shader::glsl::scalar::Scalar;
use crate::render::shader::glsl::types::{Base, Basic, Type, constructed_components};

/// A scalar, vector or matrix value with its type.
#[derive(Clone, Copy)]
pub struct Operand {
    pub value: Value,
    pub ty: Basic,
}

impl FunctionBuilder<'_, '_> {
    pub fn compose(&mut self, ty: &Type, components: Vec<Value>) -> Value {
        let ty = self.lowerer.ty(ty);
        self.emit(Expression::Compose { ty, components })
    }

    pub fn not(&mut self, expr: Value) -> Value {
        self.emit(Expression::Unary {
            op: UnaryOperator::LogicalNot,
            expr,
        })
    }

    pub fn math(&mut self, fun: MathFunction, arguments: &[Value]) -> Value {
        let [arg1, arg2, arg3] = [1, 2, 3].map(|index| arguments.get(index).copied());
        self.emit(Expression::Math {
            fun,
            arg: arguments[0],
            arg1,
            arg2,
            arg3,
        })
    }

    /// naga's own operator, with no adjustment of the operands.
    fn raw_binary(&mut self, op: BinaryOperator, left: Value, right: Value) -> Value {
        self.emit(Expression::Binary { op, left, right })
    }

    /// Makes a vector of `size` from a scalar. Any other operand is returned as it is.
    fn splat(&mut self, operand: Operand, size: usize) -> Value {
        if !operand.ty.is_scalar() || size == 1 {
            return operand.value;
        }
        self.emit(Expression::Splat {
            size: vector_size(size),
            value: operand.value,
        })
    }

    /// Converts each component of a scalar or vector to `base`.
    fn convert(&mut self, operand: Operand, base: Base) -> Operand {
        if operand.ty.base == base {
            return operand;
        }
        let value = self.emit(Expression::As {
            expr: operand.value,
            target: scalar_type(base),
        });
        Operand {
            value,
            ty: operand.ty.with_base(base),
        }
    }

    /// A column of a matrix. Any other operand is returned as it is.
    fn column(&mut self, operand: Operand, index: usize) -> Operand {
        if !operand.ty.is_matrix() {
            return operand;
        }
        Operand {
            value: self.member(operand.value, index),
            ty: operand.ty.column(),
        }
    }

    pub fn unary(&mut self, op: UnaryOperator, operand: Operand) -> Value {
        if op == UnaryOperator::Negate && (operand.ty.is_matrix() || operand.ty.base == Base::Uint)
        {
            // naga can negate neither of these. An unsigned product wraps to the same bits.
            let minus_one = Scalar::Int(-1).convert(operand.ty.base);
            let minus_one = self.literal(minus_one);
            return self.raw_binary(BinaryOperator::Multiply, operand.value, minus_one);
        }
        self.emit(Expression::Unary {
            op,
            expr: operand.value,
        })
    }

    /// An arithmetic, bitwise or ordering operator.
    pub fn binary(&mut self, op: BinaryOperator, left: Operand, right: Operand) -> Value {
        use BinaryOperator as Op;
        if op == Op::Multiply {
            return self.raw_binary(op, left.value, right.value);
        }
        if let Some(matrix) = [left.ty, right.ty].into_iter().find(|ty| ty.is_matrix()) {
            let mut columns = Vec::new();
            for index in 0..matrix.columns {
                let (left, right) = (self.column(left, index), self.column(right, index));
                columns.push(self.binary(op, left, right));
            }
            return self.compose(&matrix.into(), columns);
        }
        // GLSL leaves a shift by 32 or more and an integer division by zero undefined, but naga
        // refuses them if the right operand is a literal. It does not look through a mask.
        let right = match op {
            Op::ShiftLeft | Op::ShiftRight => {
                let amount = self.convert(right, Base::Uint);
                self.mask(amount, 31)
            }
            Op::Divide | Op::Modulo if right.ty.base.is_integer() => self.mask(right, -1),
            _ => right,
        };
        let size = left.ty.rows.max(right.ty.rows);
        let (left, right) = (self.splat(left, size), self.splat(right, size));
        self.raw_binary(op, left, right)
    }

    /// `operand & bits`.
    fn mask(&mut self, operand: Operand, bits: i32) -> Operand {
        let bits = Scalar::Int(bits).convert(operand.ty.base);
        let bits = Operand {
            value: self.literal(bits),
            ty: bits.ty(),
        };
        Operand {
            value: self.binary(BinaryOperator::And, operand, bits),
            ..operand
        }
    }

    /// Whether every component of two values of type `ty` is equal.
    pub fn equal(&mut self, ty: &Type, left: Value, right: Value) -> Value {
        if !ty.is_aggregate() && !ty.basic().is_some_and(Basic::is_matrix) {
            let argument = self.raw_binary(BinaryOperator::Equal, left, right);
            return match ty.component_count() {
                1 => argument,
                _ => self.emit(Expression::Relational {
                    fun: RelationalFunction::All,
                    argument,
                }),
            };
        }
        let mut results = Vec::new();
        for index in 0..ty.member_count() {
            let (left, right) = (self.member(left, index), self.member(right, index));
            results.push(self.equal(&ty.member(index), left, right));
        }
        self.all(&results)
    }

    /// Joins `conditions` with `&&` as a balanced tree, since a long array would nest too deeply.
    fn all(&mut self, conditions: &[Value]) -> Value {
        if let [only] = *conditions {
            return only;
        }
        let (first, second) = conditions.split_at(conditions.len() / 2);
        let (first, second) = (self.all(first), self.all(second));
        self.raw_binary(BinaryOperator::LogicalAnd, first, second)
    }

    /// The constructor of a scalar, vector or matrix.
    pub fn construct(&mut self, ty: Basic, arguments: Vec<Operand>) -> Value {
        let first = arguments[0].ty;
        // The arguments as scalars and vectors of the right component type.
        let mut parts = Vec::new();
        for argument in arguments {
            for index in 0..argument.ty.columns {
                let column = self.column(argument, index);
                parts.push(self.convert(column, ty.base));
            }
        }
        let count: usize = parts.iter().map(|part| part.ty.rows).sum();
        match parts[..] {
            [only] if only.ty == ty => return only.value,
            _ if ty.is_matrix() => {}
            [only] if only.ty.is_scalar() => return self.splat(only, ty.rows),
            _ if count == ty.rows => {
                return self.compose(&ty.into(), parts.iter().map(|part| part.value).collect());
            }
            _ => {}
        }

        let mut components = Vec::new();
        for part in parts {
            match part.ty.rows {
                1 => components.push(part.value),
                size => components.extend((0..size).map(|index| self.member(part.value, index))),
            }
        }
        let zero_and_one = [0.0, 1.0].map(|value| self.literal(Scalar::Float(value)));
        let components = constructed_components(ty, first, &components, zero_and_one);
        if ty.is_scalar() {
            return components[0];
        }
        let columns = components.chunks(ty.rows);
        let columns: Vec<_> = columns
            .map(|it| self.compose(&ty.column().into(), it.to_vec()))
            .collect();
        match ty.is_matrix() {
            true => self.compose(&ty.into(), columns),
            false => columns[0],
        }
    }

    pub fn builtin(&mut self, builtin: Builtin, arguments: Vec<Operand>, result: Basic) -> Value {
        use MathFunction as F;
        let mixes_scalars_and_vectors = matches!(
            builtin,
            Builtin::Mod
                | Builtin::Math(F::Min | F::Max | F::Clamp | F::Mix | F::Step | F::SmoothStep)
        );
        let size = if mixes_scalars_and_vectors {
            result.rows
        } else {
            1
        };
        let values: Vec<_> = arguments.iter().map(|&it| self.splat(it, size)).collect();
        let first = values[0];
        match builtin {
            // naga gives these the type of their argument, and GLSL makes them signed.
            Builtin::Math(fun @ (F::CountOneBits | F::FirstTrailingBit | F::FirstLeadingBit)) => {
                let value = self.math(fun, &values);
                self.convert(
                    Operand {
                        value,
                        ..arguments[0]
                    },
                    Base::Int,
                )
                .value
            }
            Builtin::Math(fun) => self.math(fun, &values),
            Builtin::Relational(RelationalFunction::All | RelationalFunction::Any)
                if arguments[0].ty.is_scalar() =>
            {
                first
            }
            Builtin::Relational(fun) => self.emit(Expression::Relational {
                fun,
                argument: first,
            }),
            Builtin::Derivative(axis) => {
                let ctrl = DerivativeControl::None;
                let expr = self.emit(Expression::Derivative {
                    axis,
                    ctrl,
                    expr: first,
                });
                match axis {
                    // y points up in GLSL, and the rows of a picture run down.
                    DerivativeAxis::Y if !self.lowerer.is_bottom_first => {
                        self.emit(Expression::Unary {
                            op: UnaryOperator::Negate,
                            expr,
                        })
                    }
                    _ => expr,
                }
            }
            // naga's `!=` is false for NaN on Vulkan, and GLSL's is true.
            Builtin::Compare(BinaryOperator::NotEqual) => {
                let equal = self.raw_binary(BinaryOperator::Equal, first, values[1]);
                self.not(equal)
            }
            Builtin::Compare(op) => self.raw_binary(op, first, values[1]),
            Builtin::Mod => {
                let quotient = self.raw_binary(BinaryOperator::Divide, first, values[1]);
                let whole = self.math(F::Floor, &[quotient]);
                let multiple = self.raw_binary(BinaryOperator::Multiply, values[1], whole);
                self.raw_binary(BinaryOperator::Subtract, first, multiple)
            }
            Builtin::Select => self.emit(Expression::Select {
                condition: values[2],
                accept: values[1],
                reject: first,
            }),
            Builtin::Not => self.not(first),
            Builtin::Bitcast => {
                let ty = self.lowerer.ty(&result.into());
                self.emit(Expression::Bitcast { expr: first, ty })
            }
        }
    }
}
