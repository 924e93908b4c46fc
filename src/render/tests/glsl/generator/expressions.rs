//! Generates expressions of a given type. `depth` is how many more levels of operators may follow.

use super::{Access, Generator};
use crate::render::tests::glsl::syntax::{Expr, Kind, Type, Value};

pub fn int(value: i32) -> Expr {
    Expr::Literal(Value::Int(value))
}

pub fn binary(op: &'static str, left: Expr, right: Expr) -> Expr {
    Expr::Binary(op, left.into(), right.into())
}

/// An `int` or `uint` literal.
fn integer(kind: Kind, value: u32) -> Expr {
    Expr::Literal(if kind == Kind::Uint {
        Value::Uint(value)
    } else {
        Value::Int(value as i32)
    })
}

/// The scalar or vector with the size of `ty` and components of `kind`.
fn with_kind(ty: &Type, kind: Kind) -> Type {
    match ty {
        Type::Vector(_, size) => Type::Vector(kind, *size),
        _ => Type::Scalar(kind),
    }
}

/// Whether indices, fields and swizzles can lead from a `whole` to a `part`.
fn contains(whole: &Type, part: &Type) -> bool {
    match (whole, part) {
        (Type::Vector(kind, size), Type::Vector(other, smaller)) => {
            kind == other && smaller <= size
        }
        _ => whole == part || whole.members().iter().any(|member| contains(member, part)),
    }
}

impl Generator {
    pub(super) fn expression(&mut self, ty: &Type, depth: usize) -> Expr {
        let Some(depth) = depth.checked_sub(1) else {
            let variable = if self.one_in(4) {
                None
            } else {
                self.variable_part(ty, false, 0)
            };
            return variable.unwrap_or_else(|| self.literal(ty));
        };
        loop {
            let expr = match self.below(16) {
                0..2 => self.variable_part(ty, false, depth + 1),
                2 => self.part_of_value(ty, depth),
                3 => Some(self.constructor(ty, depth)),
                4 => {
                    let parts = [&Type::BOOL, ty, ty].map(|ty| self.expression(ty, depth));
                    Some(Expr::Ternary(parts.into()))
                }
                5..10 => self.operation(ty, depth),
                10 => self.builtin(ty, depth),
                _ if self.is_constant => None,
                11 => Some(binary(
                    ",",
                    self.side_effect(depth),
                    self.expression(ty, depth),
                )),
                12 | 13 => self.assignment(ty, depth),
                _ => self.call(Some(ty), depth),
            };
            if let Some(expr) = expr {
                return expr;
            }
        }
    }

    /// An assignment, increment or call, of any type.
    pub(super) fn side_effect(&mut self, depth: usize) -> Expr {
        let variable = self.pick(&self.visible_variables());
        let ty = self.part_of(&variable.ty);
        let call = if self.one_in(4) {
            self.call(None, depth)
        } else {
            None
        };
        let expr = call.or_else(|| self.assignment(&ty, depth));
        expr.unwrap_or_else(|| self.expression(&ty, depth))
    }

    /// `ty`, or the type of one of its members at any depth.
    pub(super) fn part_of(&mut self, ty: &Type) -> Type {
        let members = ty.members();
        if members.is_empty() || self.one_in(2) {
            return ty.clone();
        }
        let member = self.pick(&members);
        self.part_of(&member)
    }

    fn literal(&mut self, ty: &Type) -> Expr {
        let small = self.below(8) as u32;
        match *ty {
            Type::Scalar(Kind::Bool) => Expr::Literal(Value::Bool(small < 4)),
            Type::Scalar(Kind::Float) => Expr::Literal(Value::Float(
                self.pick(&[0.0, 0.5, 1.0, 1.0, 1.5, 2.0, 3.0]),
            )),
            Type::Scalar(kind) if self.one_in(12) => {
                integer(kind, self.pick(&[u32::MAX, 1 << 31, u32::MAX >> 1, 65537]))
            }
            Type::Scalar(kind) => integer(kind, small),
            _ => Expr::Construct(
                ty.clone(),
                ty.members().iter().map(|it| self.literal(it)).collect(),
            ),
        }
    }

    /// A variable of type `ty`, or such a part of one.
    fn variable_part(&mut self, ty: &Type, is_written: bool, depth: usize) -> Option<Expr> {
        let mut variables = self.visible_variables();
        variables.retain(|variable| {
            contains(&variable.ty, ty)
                && (!is_written || variable.access == Access::Mutable)
                && (!self.is_constant || variable.access == Access::Const)
        });
        let variable = (!variables.is_empty()).then(|| self.pick(&variables))?;
        Some(self.select(
            Expr::Name(variable.name),
            &variable.ty,
            ty,
            is_written,
            depth,
        ))
    }

    /// A part of something that is not a variable, as in `(c ? a : b)[i]`.
    fn part_of_value(&mut self, ty: &Type, depth: usize) -> Option<Expr> {
        let whole = (0..4)
            .map(|_| self.any_type())
            .find(|whole| contains(whole, ty))?;
        let value = self.expression(&whole, depth.max(1));
        Some(self.select(value, &whole, ty, false, depth))
    }

    /// Applies indices, fields and swizzles to `base`, a `whole`, until it is a `part`.
    fn select(
        &mut self,
        base: Expr,
        whole: &Type,
        part: &Type,
        is_written: bool,
        depth: usize,
    ) -> Expr {
        let may_swizzle = matches!(whole, Type::Vector(..));
        if whole == part && !(may_swizzle && self.one_in(3)) {
            return base;
        }
        if let &Type::Vector(kind, size) = whole
            && (part.component_count() > 1 || self.one_in(2))
        {
            let count = part.component_count() + self.below(size - part.component_count() + 1);
            let mut unused: Vec<_> = (0..size).collect();
            let mut component = |_| match is_written {
                true => unused.remove(self.below(unused.len())),
                false => self.below(size),
            };
            let components = (0..count).map(&mut component).collect();
            let swizzle = Expr::Swizzle(
                base.into(),
                components,
                self.pick(&["xyzw", "rgba", "stpq"]),
            );
            let ty = if count == 1 {
                Type::Scalar(kind)
            } else {
                Type::Vector(kind, count)
            };
            return self.select(swizzle, &ty, part, is_written, depth);
        }
        let members = whole.members();
        let fitting: Vec<_> = (0..members.len())
            .filter(|&it| contains(&members[it], part))
            .collect();
        let position = self.pick(&fitting);
        let member = match whole.fields().get(position) {
            Some((name, _)) => Expr::Field(base.into(), position, name),
            None if self.one_in(3) => Expr::Index(base.into(), int(position as i32).into()),
            None => Expr::Index(base.into(), self.index(members.len(), depth).into()),
        };
        self.select(member, &members[position], part, is_written, depth)
    }

    /// An index below `length`. Many have a side effect, which must happen exactly once.
    fn index(&mut self, length: usize, depth: usize) -> Expr {
        let mut counters = self.visible_variables();
        counters.retain(|it| it.ty == Type::INT && it.access == Access::Mutable);
        if !self.is_constant && !counters.is_empty() && self.one_in(2) {
            let counter = Expr::Name(self.pick(&counters).name);
            let index = binary("&", Expr::Postfix("++", counter.into()), int(255));
            return binary("%", index, int(length as i32));
        }
        let kind = self.pick(&[Kind::Int, Kind::Int, Kind::Uint]);
        let index = self.masked(&Type::Scalar(kind), 255, depth.saturating_sub(1));
        binary("%", index, integer(kind, length as u32))
    }

    /// An integer scalar or vector with only the bits of `mask`.
    fn masked(&mut self, ty: &Type, mask: u32, depth: usize) -> Expr {
        binary(
            "&",
            self.expression(ty, depth),
            integer(ty.kind().unwrap(), mask),
        )
    }

    fn constructor(&mut self, ty: &Type, depth: usize) -> Expr {
        let mut types = Vec::new();
        if ty.kind().is_none() {
            types = ty.members();
        } else if self.one_in(4) {
            types.push(Type::Scalar(self.any_kind()));
        } else if matches!(ty, Type::Matrix(..)) && self.one_in(3) {
            types.push(Type::Matrix(self.any_size(), self.any_size()));
        } else {
            // The last argument may have more components than are needed.
            while types.iter().map(Type::component_count).sum::<usize>() < ty.component_count() {
                types.push(match self.below(8) {
                    0 if !matches!(ty, Type::Matrix(..)) => Type::Matrix(2, 2),
                    0..4 => Type::Scalar(self.any_kind()),
                    _ => Type::Vector(self.any_kind(), self.any_size()),
                });
            }
        }
        Expr::Construct(
            ty.clone(),
            types.iter().map(|it| self.expression(it, depth)).collect(),
        )
    }

    /// A float by which division is exact.
    fn power_of_two(&mut self) -> Expr {
        Expr::Literal(Value::Float(self.pick(&[0.5, 1.0, 2.0])))
    }

    /// An operator and a right operand that give a `ty` when the left operand is a `ty`.
    fn operator_and_right(&mut self, ty: &Type, depth: usize) -> Option<(&'static str, Expr)> {
        let kind = ty.kind().filter(|&kind| kind != Kind::Bool)?;
        let op = match kind {
            Kind::Float => self.pick(&["+", "-", "*", "/"]),
            _ => self.pick(&["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"]),
        };
        let other = match *ty {
            _ if self.one_in(3) => Type::Scalar(kind),
            Type::Matrix(size, _) if op == "*" => Type::Matrix(size, size),
            Type::Vector(Kind::Float, size) if op == "*" && self.one_in(2) => {
                Type::Matrix(size, size)
            }
            _ => ty.clone(),
        };
        let right = match op {
            "/" if kind == Kind::Float => {
                let components = (0..other.component_count()).map(|_| self.power_of_two());
                Expr::Construct(other.clone(), components.collect())
            }
            "/" | "%" => binary("+", self.masked(&other, 7, depth), integer(kind, 1)),
            "<<" | ">>" => {
                let amount = with_kind(&other, self.pick(&[Kind::Int, Kind::Uint]));
                self.masked(&amount, 31, depth)
            }
            _ => self.expression(&other, depth),
        };
        Some((op, right))
    }

    fn operation(&mut self, ty: &Type, depth: usize) -> Option<Expr> {
        if *ty == Type::BOOL {
            return Some(self.boolean_operation(depth));
        }
        let kind = ty.kind().filter(|&kind| kind != Kind::Bool)?;
        let (inner, choice) = (self.any_size(), self.below(8));
        let (op, left, right) = match (ty, choice) {
            (_, 0) => {
                let op = self.pick(&["-", "+", if kind == Kind::Float { "-" } else { "~" }]);
                return Some(Expr::Prefix(op, self.expression(ty, depth).into()));
            }
            (&Type::INT, 1) if self.one_in(3) => {
                let array = Type::Array(Type::Scalar(self.any_kind()).into(), inner);
                return Some(Expr::Length(self.expression(&array, depth).into()));
            }
            (_, 1) => (self.pick(&["+", "-", "*"]), Type::Scalar(kind), ty.clone()),
            (&Type::Vector(Kind::Float, size), 2) => {
                ("*", Type::Matrix(inner, size), Type::Vector(kind, inner))
            }
            (&Type::Vector(Kind::Float, size), 3) => {
                ("*", Type::Vector(kind, inner), Type::Matrix(size, inner))
            }
            (&Type::Matrix(columns, rows), 2 | 3) => {
                ("*", Type::Matrix(inner, rows), Type::Matrix(columns, inner))
            }
            _ => {
                let left = self.expression(ty, depth);
                let (op, right) = self.operator_and_right(ty, depth)?;
                return Some(binary(op, left, right));
            }
        };
        Some(binary(
            op,
            self.expression(&left, depth),
            self.expression(&right, depth),
        ))
    }

    fn boolean_operation(&mut self, depth: usize) -> Expr {
        let (op, ty) = match self.below(8) {
            0 => return Expr::Prefix("!", self.expression(&Type::BOOL, depth).into()),
            1..4 => (self.pick(&["&&", "||", "^^"]), Type::BOOL),
            4..6 => {
                let variable = self.pick(&self.visible_variables());
                (self.pick(&["==", "!="]), variable.ty)
            }
            _ => (
                self.pick(&["<", ">", "<=", ">="]),
                self.pick(&[Type::INT, Type::UINT, Type::FLOAT]),
            ),
        };
        binary(op, self.expression(&ty, depth), self.expression(&ty, depth))
    }

    fn builtin(&mut self, ty: &Type, depth: usize) -> Option<Expr> {
        let (own, size) = (ty.clone(), self.any_size());
        let own_or_scalar = self.pick(&[ty.clone(), Type::Scalar(ty.kind()?)]);
        let (name, types) = match (ty, ty.kind()?, self.below(8)) {
            (&Type::Matrix(columns, rows), _, 0..3) => {
                ("transpose", vec![Type::Matrix(rows, columns)])
            }
            (&Type::Matrix(columns, rows), kind, 3..6) => (
                "outerProduct",
                vec![Type::Vector(kind, rows), Type::Vector(kind, columns)],
            ),
            (Type::Matrix(..), ..) => ("matrixCompMult", vec![own; 2]),
            (&Type::BOOL, ..) => (
                self.pick(&["any", "all"]),
                vec![Type::Vector(Kind::Bool, size)],
            ),
            (_, Kind::Bool, 0) => ("not", vec![own]),
            (_, Kind::Bool, 1..4) => (
                self.pick(&["equal", "notEqual"]),
                vec![with_kind(ty, self.any_kind()); 2],
            ),
            (_, Kind::Bool, _) => {
                let compared = with_kind(ty, self.pick(&[Kind::Int, Kind::Uint, Kind::Float]));
                (
                    self.pick(&["lessThan", "greaterThanEqual"]),
                    vec![compared; 2],
                )
            }
            (&Type::FLOAT, kind, 0) => ("dot", vec![Type::Vector(kind, size); 2]),
            (_, Kind::Float, 0 | 1) => (
                self.pick(&["floor", "ceil", "trunc", "roundEven", "fract"]),
                vec![own],
            ),
            (_, Kind::Float, 2) => ("step", vec![own_or_scalar, own]),
            (_, Kind::Float, 3) => ("mix", vec![own.clone(), own, with_kind(ty, Kind::Bool)]),
            (_, Kind::Float, 4) => {
                let divisor = Expr::Prefix(self.pick(&["+", "-"]), self.power_of_two().into());
                return Some(Expr::Builtin(
                    "mod",
                    vec![self.expression(ty, depth), divisor],
                ));
            }
            (_, Kind::Float | Kind::Int, ..=5) => (self.pick(&["abs", "sign"]), vec![own]),
            (.., 6) => ("clamp", vec![own, own_or_scalar.clone(), own_or_scalar]),
            _ => (self.pick(&["min", "max"]), vec![own, own_or_scalar]),
        };
        Some(Expr::Builtin(
            name,
            types.iter().map(|it| self.expression(it, depth)).collect(),
        ))
    }

    /// `=`, a compound assignment, `++` or `--` on a variable or a part of one.
    fn assignment(&mut self, ty: &Type, depth: usize) -> Option<Expr> {
        let target = self.variable_part(ty, true, depth)?.into();
        let is_numeric = ty.kind().is_some_and(|kind| kind != Kind::Bool);
        Some(match if is_numeric { self.below(6) } else { 0 } {
            0 | 1 => Expr::Assign("", target, self.expression(ty, depth).into()),
            2 => Expr::Prefix(self.pick(&["++", "--"]), target),
            3 => Expr::Postfix(self.pick(&["++", "--"]), target),
            _ => {
                let (op, right) = self.operator_and_right(ty, depth)?;
                Expr::Assign(op, target, right.into())
            }
        })
    }

    /// A call of a function that returns `result`, or of any function.
    pub(super) fn call(&mut self, result: Option<&Type>, depth: usize) -> Option<Expr> {
        let fitting = self
            .functions
            .iter()
            .filter(|it| result.is_none_or(|ty| it.result == *ty));
        let fitting: Vec<_> = fitting
            .map(|it| (it.name.clone(), it.parameters.clone()))
            .collect();
        if fitting.is_empty() || self.calls_left == 0 {
            return None;
        }
        self.calls_left -= 1;
        let (name, parameters) = self.pick(&fitting);
        let arguments = parameters
            .iter()
            .map(|parameter| match parameter.qualifier {
                "in" => Some(self.expression(&parameter.ty, depth)),
                _ => self.variable_part(&parameter.ty, true, depth),
            });
        Some(Expr::Call(name, arguments.collect::<Option<_>>()?))
    }
}
