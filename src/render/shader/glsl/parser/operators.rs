//! Checks the operands of operators, and applies implicit conversions.

use naga::{BinaryOperator, UnaryOperator};

use super::Parser;
use crate::render::shader::glsl::ast::{Access, Expr, Op};
use crate::render::shader::glsl::lexer::Token;
use crate::render::shader::glsl::scalar::Scalar;
use crate::render::shader::glsl::types::{Base, Type};
use crate::render::shader::glsl::{Diagnostic, Result};

/// A binary operator.
#[derive(Clone, Copy)]
pub enum Infix {
    And,
    Or,
    Xor,
    /// `==` or `!=`, which compare whole values of any type.
    Equality(BinaryOperator),
    Plain(BinaryOperator),
}

impl Infix {
    /// The operator written as `text`, and its precedence. A higher one binds more tightly.
    pub fn parse(text: &str) -> Option<(Self, u8)> {
        use BinaryOperator as B;
        use Infix::{Equality, Plain};
        Some(match text {
            "||" => (Self::Or, 0),
            "^^" => (Self::Xor, 1),
            "&&" => (Self::And, 2),
            "|" => (Plain(B::InclusiveOr), 3),
            "^" => (Plain(B::ExclusiveOr), 4),
            "&" => (Plain(B::And), 5),
            "==" => (Equality(B::Equal), 6),
            "!=" => (Equality(B::NotEqual), 6),
            "<" => (Plain(B::Less), 7),
            ">" => (Plain(B::Greater), 7),
            "<=" => (Plain(B::LessEqual), 7),
            ">=" => (Plain(B::GreaterEqual), 7),
            "<<" => (Plain(B::ShiftLeft), 8),
            ">>" => (Plain(B::ShiftRight), 8),
            "+" => (Plain(B::Add), 9),
            "-" => (Plain(B::Subtract), 9),
            "*" => (Plain(B::Multiply), 10),
            "/" => (Plain(B::Divide), 10),
            "%" => (Plain(B::Modulo), 10),
            _ => return None,
        })
    }
}

fn wrong_operands(symbol: &Token, left: &Type, right: &Type) -> Diagnostic {
    symbol.error(format!(
        "`{}` cannot take `{left}` and `{right}`",
        symbol.text
    ))
}

fn wrong_operand(symbol: &Token, operand: &Type) -> Diagnostic {
    symbol.error(format!("`{}` cannot take `{operand}`", symbol.text))
}

fn is_shift(op: BinaryOperator) -> bool {
    matches!(op, BinaryOperator::ShiftLeft | BinaryOperator::ShiftRight)
}

fn binary_result(op: BinaryOperator, left: &Type, right: &Type) -> Option<Type> {
    left.basic()?
        .binary_result(op, right.basic()?)
        .map(Type::Basic)
}

/// Refuses an expression that is not an l-value. Otherwise marks its variable as written.
pub fn check_assignable(target: &Expr) -> Result<()> {
    match &target.op {
        Op::Variable(variable) => match variable.access {
            Access::Mutable => {
                variable.is_written.set(true);
                Ok(())
            }
            Access::Const => Err(target.error(format!("`{}` is a constant", variable.name))),
            Access::Uniform => Err(target.error(format!("`{}` is read-only", variable.name))),
        },
        Op::Swizzle(pattern) if (1..pattern.len()).any(|i| pattern[..i].contains(&pattern[i])) => {
            Err(target.error("a swizzle that repeats a component cannot be assigned to"))
        }
        Op::Member(_) | Op::Index | Op::Swizzle(_) => check_assignable(&target.operands[0]),
        _ => Err(target.error("this cannot be assigned to")),
    }
}

impl Parser {
    /// Converts `value` to `ty`. The caller has checked that it can be.
    pub(super) fn convert(&mut self, value: Expr, ty: &Type) -> Result<Expr> {
        if value.ty == *ty {
            return Ok(value);
        }
        let span = value.span;
        self.build(Op::Construct, vec![value], ty.clone(), span)
    }

    /// Converts `value` to the component type of `other`, if that can be done implicitly.
    fn promote(&mut self, value: Expr, other: &Type) -> Result<Expr> {
        match (value.ty.basic(), other.basic()) {
            (Some(own), Some(other)) if own.base.converts_to(other.base) => {
                self.convert(value, &own.with_base(other.base).into())
            }
            _ => Ok(value),
        }
    }

    /// Gives both operands the same component type, if that can be done implicitly.
    fn promote_both(&mut self, left: Expr, right: Expr) -> Result<(Expr, Expr)> {
        let left = self.promote(left, &right.ty)?;
        let right = self.promote(right, &left.ty)?;
        Ok((left, right))
    }

    /// Converts `value` for a variable of type `ty`.
    pub(super) fn assigned_value(&mut self, value: Expr, ty: &Type) -> Result<Expr> {
        if !value.ty.converts_to(ty) {
            return Err(value.error(format!("a `{}` cannot be assigned to a `{ty}`", value.ty)));
        }
        self.convert(value, ty)
    }

    pub(super) fn condition(&self, condition: Expr) -> Result<Expr> {
        if condition.ty != Type::BOOL {
            let ty = &condition.ty;
            return Err(condition.error(format!("a condition must be a `bool`, not `{ty}`")));
        }
        Ok(condition)
    }

    pub(super) fn conditional(
        &mut self,
        condition: Expr,
        accept: Expr,
        reject: Expr,
    ) -> Result<Expr> {
        let condition = self.condition(condition)?;
        let message = format!(
            "the two sides of `:` are `{}` and `{}`",
            accept.ty, reject.ty
        );
        let (accept, reject) = self.promote_both(accept, reject)?;
        if accept.ty != reject.ty {
            return Err(reject.error(message));
        }
        let (ty, span) = (accept.ty.clone(), condition.span);
        self.build(Op::Conditional, vec![condition, accept, reject], ty, span)
    }

    pub(super) fn infix(
        &mut self,
        symbol: &Token,
        op: Infix,
        left: Expr,
        right: Expr,
    ) -> Result<Expr> {
        let written = (left.ty.clone(), right.ty.clone());
        let wrong = || wrong_operands(symbol, &written.0, &written.1);
        let (left, right) = match op {
            Infix::Plain(op) if is_shift(op) => (left, right),
            _ => self.promote_both(left, right)?,
        };
        let boolean = |value| Expr::literal(Scalar::Bool(value), symbol.span);
        let (op, operands, ty) = match op {
            Infix::Plain(op) => {
                let ty = binary_result(op, &left.ty, &right.ty).ok_or_else(wrong)?;
                (Op::Binary(op), vec![left, right], ty)
            }
            _ if left.ty != right.ty || left.ty == Type::Void => return Err(wrong()),
            Infix::Equality(op) => (Op::Binary(op), vec![left, right], Type::BOOL),
            _ if left.ty != Type::BOOL => return Err(wrong()),
            Infix::And => (
                Op::Conditional,
                vec![left, right, boolean(false)],
                Type::BOOL,
            ),
            Infix::Or => (
                Op::Conditional,
                vec![left, boolean(true), right],
                Type::BOOL,
            ),
            Infix::Xor => (
                Op::Binary(BinaryOperator::NotEqual),
                vec![left, right],
                Type::BOOL,
            ),
        };
        self.build(op, operands, ty, symbol.span)
    }

    /// `+`, `-`, `!` or `~`.
    pub(super) fn unary(&mut self, symbol: &Token, operand: Expr) -> Result<Expr> {
        let wrong = || wrong_operand(symbol, &operand.ty);
        let base = operand.ty.basic().ok_or_else(wrong)?.base;
        let op = match &*symbol.text {
            // A conversion to the same type: the result is not an l-value.
            "+" if base != Base::Bool => Op::Construct,
            "-" if base != Base::Bool => Op::Unary(UnaryOperator::Negate),
            "!" if operand.ty == Type::BOOL => Op::Unary(UnaryOperator::LogicalNot),
            "~" if base.is_integer() => Op::Unary(UnaryOperator::BitwiseNot),
            _ => return Err(wrong()),
        };
        let ty = operand.ty.clone();
        self.build(op, vec![operand], ty, symbol.span)
    }

    /// `++` or `--`. `op` is the assignment that it stands for.
    pub(super) fn increment(&mut self, symbol: &Token, op: Op, target: Expr) -> Result<Expr> {
        check_assignable(&target)?;
        let basic = target.ty.basic().filter(|basic| basic.base != Base::Bool);
        let basic = basic.ok_or_else(|| wrong_operand(symbol, &target.ty))?;
        let one = Expr::literal(Scalar::Int(1).convert(basic.base), symbol.span);
        self.build(op, vec![target, one], basic.into(), symbol.span)
    }

    /// `=`, or a compound assignment if there is an `op`.
    pub(super) fn assign(
        &mut self,
        symbol: &Token,
        op: Option<BinaryOperator>,
        target: Expr,
        value: Expr,
    ) -> Result<Expr> {
        check_assignable(&target)?;
        let (ty, written) = (target.ty.clone(), value.ty.clone());
        let value = match op {
            None => self.assigned_value(value, &ty)?,
            Some(op) if is_shift(op) => value,
            Some(_) => self.promote(value, &ty)?,
        };
        if op.is_some_and(|op| binary_result(op, &ty, &value.ty).as_ref() != Some(&ty)) {
            return Err(wrong_operands(symbol, &ty, &written));
        }
        self.build(Op::Assign(op), vec![target, value], ty, symbol.span)
    }
}
