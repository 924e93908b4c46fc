//! Runs a generated program by the rules of GLSL ES 3.00.
//!
//! Where the specification leaves a choice that browsers agree on, this makes theirs: operands are
//! evaluated from left to right, a compound assignment reads its target last, and variables and
//! `out` parameters start as zero. Where the result is undefined or could depend on rounding, the
//! functions here give `None`, and the run is not compared.

use super::syntax::{Declaration, Expr, Kind, Program, Statement, Type, Value};
use Value::{Bool, Float, Int, List, Uint};

/// Every float must be a multiple of 1/16 and no larger than this. Such numbers add and multiply
/// exactly in 32 bits, in any order.
const MAX_FLOAT: f64 = 16384.0;

/// The value of `hash` after `program` has run with `seed`.
pub fn run(program: &Program, seed: i32) -> Option<u32> {
    let variables = vec![("hash".into(), Uint(0)), ("seed".into(), Int(seed))];
    let mut machine = Machine {
        program,
        variables,
        global_count: 0,
        frame_start: 0,
    };
    for global in &program.globals {
        machine.declare(global)?;
    }
    machine.global_count = machine.variables.len();
    machine.call(&program.functions.last()?.name, &[])?;
    Some(machine.variables[0].1.bits())
}

struct Machine<'a> {
    program: &'a Program,
    /// A stack: the globals, then the variables of each call that is running.
    variables: Vec<(String, Value)>,
    global_count: usize,
    /// Where the variables of the innermost call start.
    frame_start: usize,
}

/// How a statement ended.
enum Flow {
    Next,
    Break,
    Continue,
    Return(Value),
}

/// An l-value. A path is a place in `Machine::variables` and then one in each list on the way down.
#[derive(Clone)]
enum Location {
    Path(Vec<usize>),
    Swizzle(Vec<Location>),
}

impl Location {
    fn member(&self, index: usize) -> Self {
        match self {
            Self::Path(path) => Self::Path([&path[..], &[index]].concat()),
            Self::Swizzle(components) => components[index].clone(),
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Path(a), Self::Path(b)) => a.starts_with(b) || b.starts_with(a),
            (Self::Swizzle(parts), other) | (other, Self::Swizzle(parts)) => {
                parts.iter().any(|part| part.overlaps(other))
            }
        }
    }
}

impl Value {
    fn members(&self) -> &[Value] {
        match self {
            List(members) => members,
            _ => &[],
        }
    }

    fn is_matrix(&self) -> bool {
        matches!(self.members(), [List(_), ..])
    }

    fn scalars(&self) -> Vec<Value> {
        match self {
            List(members) => members.iter().flat_map(Self::scalars).collect(),
            scalar => vec![scalar.clone()],
        }
    }

    fn number(&self) -> f64 {
        match *self {
            Bool(value) => u8::from(value).into(),
            Int(value) => value.into(),
            Uint(value) => value.into(),
            Float(value) => value,
            List(_) => panic!("{self:?} is not a scalar"),
        }
    }

    /// The low 32 bits of an integer.
    fn bits(&self) -> u32 {
        self.number() as i64 as u32
    }

    /// The scalar of the same type as `self` that is `number`. Integers wrap.
    fn with_number(&self, number: i128) -> Option<Value> {
        match self {
            Int(_) => Some(Int(number as i32)),
            Uint(_) => Some(Uint(number as u32)),
            _ => exact(number as f64),
        }
    }
}

fn exact(value: f64) -> Option<Value> {
    (value.abs() <= MAX_FLOAT && (value * 16.0).fract() == 0.0).then_some(Float(value))
}

fn list(members: impl Iterator<Item = Option<Value>>) -> Option<Value> {
    members.collect::<Option<_>>().map(List)
}

fn zero(ty: &Type) -> Value {
    match ty {
        Type::Scalar(kind) => convert(&Int(0), *kind).unwrap(),
        _ => List(ty.members().iter().map(zero).collect()),
    }
}

fn convert(value: &Value, kind: Kind) -> Option<Value> {
    match (value, kind) {
        (_, Kind::Bool) => Some(Bool(value.number() != 0.0)),
        (_, Kind::Float) => exact(value.number()),
        (Float(..0.0), Kind::Uint) => None,
        (_, Kind::Int) => Some(Int(value.bits() as i32)),
        (_, Kind::Uint) => Some(Uint(value.bits())),
    }
}

/// Applies `function` to matching components of `values`. A scalar matches every component.
fn component_wise(values: &[Value], function: &dyn Fn(&[Value]) -> Option<Value>) -> Option<Value> {
    let size = values.iter().map(|value| value.members().len()).max()?;
    if size == 0 {
        return function(values);
    }
    list((0..size).map(|index| {
        let members = values
            .iter()
            .map(|value| value.members().get(index).unwrap_or(value));
        component_wise(&members.cloned().collect::<Vec<_>>(), function)
    }))
}

fn scalar_binary(op: &str, left: &Value, right: &Value) -> Option<Value> {
    let (x, y) = (left.number(), right.number());
    let (a, b) = (x as i128, y as i128);
    match (op, left) {
        ("<", _) => Some(Bool(x < y)),
        (">", _) => Some(Bool(x > y)),
        ("<=", _) => Some(Bool(x <= y)),
        (">=", _) => Some(Bool(x >= y)),
        ("+", Float(_)) => exact(x + y),
        ("-", Float(_)) => exact(x - y),
        ("*", Float(_)) => exact(x * y),
        ("/", Float(_)) => exact(x / y),
        ("+", _) => left.with_number(a + b),
        ("-", _) => left.with_number(a - b),
        ("*", _) => left.with_number(a * b),
        ("/", _) if b > 0 => left.with_number(a / b),
        ("%", _) if a >= 0 && b > 0 => left.with_number(a % b),
        ("&", _) => left.with_number(a & b),
        ("|", _) => left.with_number(a | b),
        ("^", _) => left.with_number(a ^ b),
        ("<<", _) if (0..32).contains(&b) => left.with_number(a << b),
        (">>", _) if (0..32).contains(&b) => left.with_number(a >> b),
        _ => None,
    }
}

fn dot(left: &Value, right: &Value) -> Option<Value> {
    let products = binary("*", left, right)?.scalars();
    products
        .iter()
        .try_fold(Float(0.0), |sum, it| binary("+", &sum, it))
}

fn transpose(matrix: &Value) -> Value {
    let columns = matrix.members();
    let row = |index: usize| {
        List(
            columns
                .iter()
                .map(|it| it.members()[index].clone())
                .collect(),
        )
    };
    List((0..columns[0].members().len()).map(row).collect())
}

fn binary(op: &str, left: &Value, right: &Value) -> Option<Value> {
    match (op, left, right) {
        (",", ..) => Some(right.clone()),
        ("==", ..) => Some(Bool(left == right)),
        ("!=" | "^^", ..) => Some(Bool(left != right)),
        ("*", List(_), List(columns)) if right.is_matrix() => {
            let product = |column| match left.is_matrix() {
                true => binary("*", left, column),
                false => dot(left, column),
            };
            list(columns.iter().map(product))
        }
        ("*", List(_), List(_)) if left.is_matrix() => binary("*", right, &transpose(left)),
        _ => component_wise(&[left.clone(), right.clone()], &|x| {
            scalar_binary(op, &x[0], &x[1])
        }),
    }
}

fn construct(ty: &Type, arguments: Vec<Value>) -> Option<Value> {
    let Some(kind) = ty.kind() else {
        return Some(List(arguments));
    };
    let scalars = List(arguments.clone()).scalars();
    let component =
        |index: usize| convert(&scalars[if scalars.len() == 1 { 0 } else { index }], kind);
    match *ty {
        Type::Vector(_, size) => list((0..size).map(component)),
        Type::Matrix(columns, rows) => list((0..columns).map(|column| {
            list((0..rows).map(|row| {
                if arguments[0].is_matrix() {
                    let old = arguments[0]
                        .members()
                        .get(column)
                        .and_then(|it| it.members().get(row));
                    Some(
                        old.cloned()
                            .unwrap_or(Float(u8::from(column == row).into())),
                    )
                } else if scalars.len() == 1 && column != row {
                    Some(Float(0.0))
                } else {
                    component(column * rows + row)
                }
            }))
        })),
        _ => component(0),
    }
}

fn builtin(name: &str, arguments: &[Value]) -> Option<Value> {
    let first = &arguments[0];
    match name {
        "dot" => dot(first, &arguments[1]),
        "transpose" => Some(transpose(first)),
        "outerProduct" => list(
            arguments[1]
                .members()
                .iter()
                .map(|it| binary("*", first, it)),
        ),
        "any" => Some(Bool(first.members().contains(&Bool(true)))),
        "all" => Some(Bool(!first.members().contains(&Bool(false)))),
        _ => component_wise(arguments, &|x| scalar_builtin(name, x)),
    }
}

fn scalar_builtin(name: &str, x: &[Value]) -> Option<Value> {
    let number = x[0].number();
    let pick = |is_second: bool| Some(x[usize::from(is_second)].clone());
    match name {
        "abs" if number < 0.0 => binary("-", &x[0].with_number(0)?, &x[0]),
        "abs" => pick(false),
        "sign" => x[0].with_number(i128::from(number > 0.0) - i128::from(number < 0.0)),
        "floor" => exact(number.floor()),
        "ceil" => exact(number.ceil()),
        "trunc" => exact(number.trunc()),
        "roundEven" => exact(number.round_ties_even()),
        "fract" => exact(number - number.floor()),
        "mod" => exact(number - x[1].number() * (number / x[1].number()).floor()),
        "min" => pick(x[1] < x[0]),
        "max" => pick(x[0] < x[1]),
        "clamp" if x[1] > x[2] => None,
        "clamp" => scalar_builtin("min", &[scalar_builtin("max", x)?, x[2].clone()]),
        "step" => exact(u8::from(x[1] >= x[0]).into()),
        "mix" => pick(x[2] == Bool(true)),
        "not" => Some(Bool(number == 0.0)),
        "equal" => Some(Bool(x[0] == x[1])),
        "notEqual" => Some(Bool(x[0] != x[1])),
        "lessThan" => scalar_binary("<", &x[0], &x[1]),
        "greaterThanEqual" => scalar_binary(">=", &x[0], &x[1]),
        "matrixCompMult" => scalar_binary("*", &x[0], &x[1]),
        _ => panic!("`{name}` is not implemented"),
    }
}

/// The variable that `expr` selects a part of.
fn root(expr: &Expr) -> Option<&Expr> {
    match expr {
        Expr::Name(_) => Some(expr),
        Expr::Index(base, _) | Expr::Field(base, ..) | Expr::Swizzle(base, ..) => root(base),
        _ => None,
    }
}

impl Machine<'_> {
    fn at(&mut self, path: &[usize]) -> &mut Value {
        let mut value = &mut self.variables[path[0]].1;
        for &index in &path[1..] {
            let List(members) = value else {
                panic!("a scalar has no members")
            };
            value = &mut members[index];
        }
        value
    }

    fn read(&mut self, location: &Location) -> Value {
        match location {
            Location::Path(path) => self.at(path).clone(),
            Location::Swizzle(parts) => List(parts.iter().map(|part| self.read(part)).collect()),
        }
    }

    fn write(&mut self, location: &Location, value: &Value) {
        match location {
            Location::Path(path) => *self.at(path) = value.clone(),
            Location::Swizzle(parts) => {
                for (part, value) in parts.iter().zip(value.members()) {
                    self.write(part, value);
                }
            }
        }
    }

    fn locate(&mut self, expr: &Expr) -> Option<Location> {
        Some(match expr {
            Expr::Name(name) => {
                let visible = (0..self.global_count).chain(self.frame_start..self.variables.len());
                Location::Path(vec![
                    visible
                        .rev()
                        .find(|&slot| self.variables[slot].0 == *name)
                        .unwrap(),
                ])
            }
            Expr::Index(base, index) => self
                .locate(base)?
                .member(self.evaluate(index)?.bits() as usize),
            Expr::Field(base, index, _) => self.locate(base)?.member(*index),
            Expr::Swizzle(base, components, _) => {
                let base = self.locate(base)?;
                match components[..] {
                    [index] => base.member(index),
                    _ => Location::Swizzle(components.iter().map(|&it| base.member(it)).collect()),
                }
            }
            _ => panic!("`{expr}` is not an l-value"),
        })
    }

    fn is_true(&mut self, condition: &Expr) -> Option<bool> {
        Some(self.evaluate(condition)? == Bool(true))
    }

    fn evaluate_all(&mut self, arguments: &[Expr]) -> Option<Vec<Value>> {
        arguments
            .iter()
            .map(|argument| self.evaluate(argument))
            .collect()
    }

    /// `++` or `--`. Gives the old value and the new one.
    fn step(&mut self, op: &str, target: &Expr) -> Option<(Value, Value)> {
        let location = self.locate(target)?;
        let old = self.read(&location);
        let new = binary(&op[1..], &old, &old.scalars()[0].with_number(1)?)?;
        self.write(&location, &new);
        Some((old, new))
    }

    fn evaluate(&mut self, expr: &Expr) -> Option<Value> {
        match expr {
            Expr::Literal(value) => Some(value.clone()),
            Expr::Name(_) => self.locate(expr).map(|location| self.read(&location)),
            Expr::Index(base, index) => {
                let members = self.evaluate(base)?;
                let before = root(base).map(|variable| self.evaluate(variable));
                let index = self.evaluate(index)?.bits() as usize;
                // It is not specified whether `a[i]` sees what `i` does to `a`.
                let is_unchanged = before == root(base).map(|variable| self.evaluate(variable));
                is_unchanged.then(|| members.members()[index].clone())
            }
            Expr::Field(base, index, _) => Some(self.evaluate(base)?.members()[*index].clone()),
            Expr::Swizzle(base, components, _) => {
                let vector = self.evaluate(base)?;
                let mut picked = components
                    .iter()
                    .map(|&it| vector.members().get(it).cloned());
                if components.len() == 1 {
                    picked.next()?
                } else {
                    list(picked)
                }
            }
            Expr::Length(array) => Some(Int(self.evaluate(array)?.members().len() as i32)),
            Expr::Prefix(op @ ("++" | "--"), target) => Some(self.step(op, target)?.1),
            Expr::Postfix(op, target) => Some(self.step(op, target)?.0),
            Expr::Prefix(op, operand) => {
                component_wise(&[self.evaluate(operand)?], &|x| match *op {
                    "+" => Some(x[0].clone()),
                    "-" => scalar_binary("-", &x[0].with_number(0)?, &x[0]),
                    "~" => x[0].with_number(!i128::from(x[0].bits())),
                    _ => Some(Bool(x[0] == Bool(false))),
                })
            }
            Expr::Binary("&&", left, right) => {
                Some(Bool(self.is_true(left)? && self.is_true(right)?))
            }
            Expr::Binary("||", left, right) => {
                Some(Bool(self.is_true(left)? || self.is_true(right)?))
            }
            Expr::Binary(op, left, right) => {
                binary(op, &self.evaluate(left)?, &self.evaluate(right)?)
            }
            Expr::Assign(op, target, value) => {
                let location = self.locate(target)?;
                let mut value = self.evaluate(value)?;
                if !op.is_empty() {
                    value = binary(op, &self.read(&location), &value)?;
                }
                self.write(&location, &value);
                Some(value)
            }
            Expr::Ternary(parts) => match self.is_true(&parts[0])? {
                true => self.evaluate(&parts[1]),
                false => self.evaluate(&parts[2]),
            },
            Expr::Construct(ty, arguments) => construct(ty, self.evaluate_all(arguments)?),
            Expr::Builtin(name, arguments) => builtin(name, &self.evaluate_all(arguments)?),
            Expr::Call(name, arguments) => self.call(name, arguments),
        }
    }

    fn call(&mut self, name: &str, arguments: &[Expr]) -> Option<Value> {
        let function = self
            .program
            .functions
            .iter()
            .find(|it| it.name == name)
            .unwrap();
        let (mut frame, mut outputs) = (Vec::new(), Vec::<(usize, Location)>::new());
        for (parameter, argument) in function.parameters.iter().zip(arguments) {
            let value = if parameter.qualifier == "in" {
                self.evaluate(argument)?
            } else {
                let location = self.locate(argument)?;
                // The order in which outputs are copied back is undefined.
                if outputs.iter().any(|(_, other)| other.overlaps(&location)) {
                    return None;
                }
                let current = self.read(&location);
                outputs.push((frame.len(), location));
                if parameter.qualifier == "out" {
                    zero(&parameter.ty)
                } else {
                    current
                }
            };
            frame.push((parameter.name.clone(), value));
        }
        let caller_start = std::mem::replace(&mut self.frame_start, self.variables.len());
        self.variables.extend(frame);
        let Flow::Return(result) = self.block(&function.body)? else {
            panic!("`{name}` did not return");
        };
        let frame = self.variables.split_off(self.frame_start);
        self.frame_start = caller_start;
        for (index, location) in outputs {
            self.write(&location, &frame[index].1);
        }
        Some(result)
    }

    fn declare(&mut self, declaration: &Declaration) -> Option<()> {
        let value = match &declaration.value {
            Some(expr) => self.evaluate(expr)?,
            None => zero(&declaration.ty),
        };
        self.variables.push((declaration.name.clone(), value));
        Some(())
    }

    /// Runs `action`, then drops the variables that it has declared.
    fn scoped(&mut self, action: impl FnOnce(&mut Self) -> Option<Flow>) -> Option<Flow> {
        let count = self.variables.len();
        let flow = action(self);
        self.variables.truncate(count);
        flow
    }

    fn block<'s>(&mut self, statements: impl IntoIterator<Item = &'s Statement>) -> Option<Flow> {
        self.scoped(|machine| {
            for statement in statements {
                match machine.execute(statement)? {
                    Flow::Next => {}
                    jump => return Some(jump),
                }
            }
            Some(Flow::Next)
        })
    }

    /// Runs `body` for as long as `test` holds. `test` is told whether this is the first iteration.
    fn repeat(
        &mut self,
        body: &Statement,
        test: &dyn Fn(&mut Self, bool) -> Option<bool>,
    ) -> Option<Flow> {
        let mut is_first = true;
        while test(self, std::mem::take(&mut is_first))? {
            match self.execute(body)? {
                Flow::Next | Flow::Continue => {}
                Flow::Break => break,
                result @ Flow::Return(_) => return Some(result),
            }
        }
        Some(Flow::Next)
    }

    fn execute(&mut self, statement: &Statement) -> Option<Flow> {
        match statement {
            Statement::Expr(expr) => self.evaluate(expr).map(|_| Flow::Next),
            Statement::Declare(declaration) => self.declare(declaration).map(|()| Flow::Next),
            Statement::Block(body) => self.block(body),
            Statement::If(condition, yes, no) => match self.is_true(condition)? {
                true => self.execute(yes),
                false => self.execute(no),
            },
            Statement::For(first, condition, step, body) => self.scoped(|machine| {
                machine.declare(first)?;
                machine.repeat(body, &|machine, is_first| {
                    if !is_first {
                        machine.evaluate(step)?;
                    }
                    machine.is_true(condition)
                })
            }),
            Statement::While(name, condition, body) => self.scoped(|machine| {
                machine.repeat(body, &|machine, _| {
                    let value = machine.is_true(condition)?;
                    machine
                        .variables
                        .extend(name.clone().map(|name| (name, Bool(value))));
                    Some(value)
                })
            }),
            Statement::Do(body, condition) => self.repeat(body, &|machine, is_first| {
                Some(is_first || machine.is_true(condition)?)
            }),
            Statement::Switch(selector, cases) => {
                let value = self.evaluate(selector)?.bits() as i32;
                let position = |label| cases.iter().position(|case| case.0 == label);
                let start = position(Some(value))
                    .or(position(None))
                    .unwrap_or(cases.len());
                match self.block(cases[start..].iter().flat_map(|case| &case.1))? {
                    Flow::Break => Some(Flow::Next),
                    flow => Some(flow),
                }
            }
            Statement::Break => Some(Flow::Break),
            Statement::Continue => Some(Flow::Continue),
            Statement::Return(value) => self.evaluate(value).map(Flow::Return),
        }
    }
}
