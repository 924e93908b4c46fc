//! Parses expressions. [`super::operators`] and [`super::calls`] check their types.

use std::rc::Rc;

use naga::{BinaryOperator, Span};

use super::operators::Infix;
use super::{Parser, Symbol};
use crate::render::shader::glsl::ast::{Expr, Op, Variable};
use crate::render::shader::glsl::constant::fold;
use crate::render::shader::glsl::lexer::{Token, starts_number};
use crate::render::shader::glsl::scalar::Scalar;
use crate::render::shader::glsl::types::{Basic, Type};
use crate::render::shader::glsl::{Result, builtins};

/// The letters of one swizzle must all come from one of these sets.
const SWIZZLE_SETS: [&str; 3] = ["xyzw", "rgba", "stpq"];

impl Parser {
    /// Makes an expression whose types have been checked, and folds it if it is constant. Its span
    /// is `span` extended over the operands.
    pub(super) fn build(
        &mut self,
        op: Op,
        operands: Vec<Expr>,
        ty: Type,
        mut span: Span,
    ) -> Result<Expr> {
        operands
            .iter()
            .for_each(|operand| span.subsume(operand.span));
        let mut work = ty.component_count();
        if matches!(op, Op::Binary(_) | Op::Call(_)) {
            work += operands
                .iter()
                .map(|it| it.ty.component_count())
                .sum::<usize>();
        }
        self.add_work(work)?;
        let constant = fold(&op, &operands, &ty).map(Rc::from);
        let (op, operands) = match constant {
            Some(_) => (Op::Literal, Vec::new()),
            None => (op, operands),
        };
        let height = operands.iter().map(|it| it.height + 1).max().unwrap_or(0);
        self.check_depth(height)?;
        Ok(Expr {
            op,
            operands,
            ty,
            span,
            constant,
            height,
        })
    }

    /// An expression that refers to `variable`.
    pub(super) fn variable(&mut self, variable: Rc<Variable>, span: Span) -> Expr {
        if !variable.span.is_defined() {
            self.program
                .used_prelude_names
                .insert(variable.name.clone());
        }
        Expr {
            operands: Vec::new(),
            ty: variable.ty.clone(),
            span,
            constant: variable.constant.clone(),
            height: 0,
            op: Op::Variable(variable),
        }
    }

    /// An expression that must be a constant integer. `purpose` names it in messages.
    pub(super) fn constant_integer(&mut self, purpose: &str) -> Result<(i64, Expr)> {
        let expr = self.nested(Self::assignment)?;
        if !expr.ty.is_integer_scalar() {
            return Err(expr.error(format!("{purpose} must be an integer, not `{}`", expr.ty)));
        }
        match expr.constant_integer() {
            Some(value) => Ok((value, expr)),
            None => Err(expr.error(format!(
                "{purpose} must be a constant that is known when the shader is compiled"
            ))),
        }
    }

    pub(super) fn expression(&mut self) -> Result<Expr> {
        let mut last = self.assignment()?;
        let mut operands = Vec::new();
        while self.eat(",") {
            operands.push(std::mem::replace(&mut last, self.assignment()?));
        }
        if operands.is_empty() {
            return Ok(last);
        }
        let (ty, span) = (last.ty.clone(), last.span);
        operands.push(last);
        self.build(Op::Sequence, operands, ty, span)
    }

    /// An expression with no comma operator outside parentheses.
    pub(super) fn assignment(&mut self) -> Result<Expr> {
        let left = self.binary_expression(0)?;
        if self.eat("?") {
            let accept = self.nested(Self::expression)?;
            self.expect(":")?;
            let reject = self.nested(Self::assignment)?;
            return self.conditional(left, accept, reject);
        }
        // The binary operators, such as `<=`, have been read by now.
        let op = match self
            .peek(0)
            .strip_suffix('=')
            .map(|rest| (rest, Infix::parse(rest)))
        {
            Some(("", _)) => None,
            Some((_, Some((Infix::Plain(op), _)))) => Some(op),
            _ => return Ok(left),
        };
        let symbol = self.next()?;
        let right = self.nested(Self::assignment)?;
        self.assign(&symbol, op, left, right)
    }

    /// Parses operators of precedence `lowest` or higher, by precedence climbing.
    fn binary_expression(&mut self, lowest: u8) -> Result<Expr> {
        let mut left = self.unary_expression()?;
        while let Some((op, precedence)) = Infix::parse(self.peek(0))
            && precedence >= lowest
        {
            let symbol = self.next()?;
            let right = self.nested(|parser| parser.binary_expression(precedence + 1))?;
            left = self.infix(&symbol, op, left, right)?;
        }
        Ok(left)
    }

    fn unary_expression(&mut self) -> Result<Expr> {
        if !matches!(self.peek(0), "+" | "-" | "!" | "~" | "++" | "--") {
            return self.postfix_expression();
        }
        let symbol = self.next()?;
        let operand = self.nested(Self::unary_expression)?;
        match &*symbol.text {
            "++" => self.increment(&symbol, Op::Assign(Some(BinaryOperator::Add)), operand),
            "--" => self.increment(&symbol, Op::Assign(Some(BinaryOperator::Subtract)), operand),
            _ => self.unary(&symbol, operand),
        }
    }

    fn postfix_expression(&mut self) -> Result<Expr> {
        let mut expr = self.primary_expression()?;
        while matches!(self.peek(0), "[" | "." | "++" | "--") {
            let symbol = self.next()?;
            expr = match &*symbol.text {
                "[" => self.subscript(expr)?,
                "." if self.peek(1) == "(" => self.length_method(expr)?,
                "." => self.field(expr)?,
                "++" => self.increment(&symbol, Op::Postfix(BinaryOperator::Add), expr)?,
                _ => self.increment(&symbol, Op::Postfix(BinaryOperator::Subtract), expr)?,
            };
        }
        Ok(expr)
    }

    /// What follows `base[`.
    fn subscript(&mut self, base: Expr) -> Result<Expr> {
        let index = self.nested(Self::expression)?;
        self.expect("]")?;
        let length = base.ty.member_count();
        if length == 0 || matches!(base.ty, Type::Struct(_)) {
            return Err(base.error(format!("a `{}` cannot be indexed", base.ty)));
        }
        if !index.ty.is_integer_scalar() {
            return Err(index.error(format!("an index must be an integer, not `{}`", index.ty)));
        }
        let (ty, span) = (base.ty.member(0), self.previous.span);
        match index.constant_integer() {
            None => self.build(Op::Index, vec![base, index], ty, span),
            Some(value) if (0..length as i64).contains(&value) => {
                self.build(Op::Member(value as usize), vec![base], ty, span)
            }
            Some(value) => {
                Err(index.error(format!("the index {value} is outside a `{}`", base.ty)))
            }
        }
    }

    /// What follows `base.` in `base.length()`.
    fn length_method(&mut self, base: Expr) -> Result<Expr> {
        for text in ["length", "(", ")"] {
            self.expect(text)?;
        }
        let (length, span) = (base.ty.member_count(), self.span_from(base.span));
        if length == 0 || matches!(base.ty, Type::Struct(_)) {
            return Err(base.error(format!("a `{}` has no `length()`", base.ty)));
        }
        let length = Expr::literal(Scalar::Int(length as i32), span);
        if has_side_effects(&base) {
            return self.build(Op::Sequence, vec![base, length], Type::INT, span);
        }
        Ok(length)
    }

    /// What follows `base.`: a struct's field or a swizzle.
    fn field(&mut self, base: Expr) -> Result<Expr> {
        let name = self.identifier()?;
        let missing = || name.error(format!("a `{}` has no field `{}`", base.ty, name.text));
        let (op, ty) = match &base.ty {
            Type::Struct(definition) => {
                let index = definition
                    .fields
                    .iter()
                    .position(|field| field.0 == name.text);
                let index = index.ok_or_else(missing)?;
                (Op::Member(index), base.ty.member(index))
            }
            &Type::Basic(vector) if !vector.is_matrix() => {
                let pattern = swizzle_pattern(&name.text, vector.rows).ok_or_else(missing)?;
                let ty = Basic::vector(vector.base, pattern.len()).into();
                match pattern[..] {
                    // Desktop GLSL can swizzle a scalar.
                    [_] if vector.is_scalar() => return Ok(base),
                    _ if vector.is_scalar() => (Op::Construct, ty),
                    [index] => (Op::Member(index), ty),
                    _ => (Op::Swizzle(pattern), ty),
                }
            }
            _ => return Err(missing()),
        };
        self.build(op, vec![base], ty, name.span)
    }

    fn primary_expression(&mut self) -> Result<Expr> {
        if self.is_at_type() {
            return self.constructor_call();
        }
        let token = self.next()?;
        match &*token.text {
            "(" => {
                let mut inner = self.nested(Self::expression)?;
                self.expect(")")?;
                inner.span.subsume(self.span_from(token.span));
                Ok(inner)
            }
            "true" | "false" => Ok(Expr::literal(Scalar::Bool(token.is("true")), token.span)),
            text if starts_number(text) => match token.number() {
                Some(value) => Ok(Expr::literal(value, token.span)),
                None => Err(token.error("this is not a valid number of 32 bits")),
            },
            _ if !token.is_word() => Err(self.unexpected("a value")),
            _ if self.peek(0) == "(" => self.function_call(&token),
            _ => self.variable_named(&token),
        }
    }

    fn variable_named(&mut self, name: &Token) -> Result<Expr> {
        match self.lookup(&name.text) {
            Some(Symbol::Variable(variable)) => Ok(self.variable(variable.clone(), name.span)),
            None if name.is("gl_Position") => Err(name.error(
                "`gl_Position` is not supported: a vertex shader cannot move the picture's corners",
            )),
            None if builtins::overloads(&name.text).is_empty() => {
                Err(name.error(format!("`{}` is not declared", name.text)))
            }
            _ => Err(name.error("a function needs its arguments")),
        }
    }
}

/// The components that `letters` select from a vector of `size`, if they are a valid swizzle.
fn swizzle_pattern(letters: &str, size: usize) -> Option<Vec<usize>> {
    let in_set = |set: &&str| {
        letters
            .chars()
            .map(|it| set[..size].find(it))
            .collect::<Option<Vec<_>>>()
    };
    SWIZZLE_SETS
        .iter()
        .find_map(in_set)
        .filter(|pattern| pattern.len() <= 4)
}

fn has_side_effects(expr: &Expr) -> bool {
    matches!(expr.op, Op::Assign(_) | Op::Postfix(_) | Op::Call(_))
        || expr.operands.iter().any(has_side_effects)
}
