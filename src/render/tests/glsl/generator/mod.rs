//! Generates random programs that are valid GLSL ES 3.00 and always end. This file makes their
//! functions and statements.

mod expressions;

use super::syntax::{
    Declaration, Expr, Function, Kind, Parameter, Program, Statement, Type, Value,
};
use crate::game::Random;
use expressions::{binary, int};

/// The height of a statement's expressions, not counting indices and conversions.
const EXPRESSION_DEPTH: usize = 2;
/// How deeply statements nest in the entry point. In other functions it is one less.
const STATEMENT_DEPTH: usize = 2;
/// Drivers inline calls, so more would make compiling slow.
const CALLS_PER_FUNCTION: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Mutable,
    /// `seed` and the loops' counters, which the program's random parts must not change or shadow.
    ReadOnly,
    Const,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Type,
    access: Access,
}

/// The jumps that are valid where a statement is being generated.
#[derive(Clone, Copy)]
struct Context<'a> {
    can_break: bool,
    can_continue: bool,
    /// `None` in the entry point, which must reach its end to hash the globals.
    result: Option<&'a Type>,
}

pub struct Generator {
    random: Random,
    /// The number of names made so far. Programs of one generator can share a shader.
    name_count: usize,
    scopes: Vec<Vec<Variable>>,
    functions: Vec<Function>,
    calls_left: usize,
    /// A constant expression is being generated.
    is_constant: bool,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            name_count: 0,
            scopes: Vec::new(),
            functions: Vec::new(),
            calls_left: 0,
            is_constant: false,
        }
    }

    pub fn program(&mut self) -> Program {
        self.scopes = vec![Vec::new()];
        self.add_variable("seed", &Type::INT, Access::ReadOnly);
        let array = Type::Array(Type::Scalar(self.any_kind()).into(), 3);
        let types = [Type::INT, array, self.any_type(), self.any_type()];
        let globals = types.map(|ty| self.declaration(ty, true)).into();
        for _ in 0..2 {
            let function = self.function();
            self.functions.push(function);
        }
        let entry_point = self.entry_point();
        self.functions.push(entry_point);
        Program {
            globals,
            functions: std::mem::take(&mut self.functions),
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.next_u64() as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn any_kind(&mut self) -> Kind {
        self.pick(&[
            Kind::Bool,
            Kind::Int,
            Kind::Int,
            Kind::Uint,
            Kind::Float,
            Kind::Float,
        ])
    }

    /// A size of a vector or matrix. Small ones are likelier, because they compile faster.
    fn any_size(&mut self) -> usize {
        self.pick(&[2, 2, 3, 3, 4])
    }

    fn any_type(&mut self) -> Type {
        match self.below(12) {
            0..3 => Type::Scalar(self.any_kind()),
            3..7 => Type::Vector(self.any_kind(), self.any_size()),
            7 => Type::Matrix(self.any_size(), self.any_size()),
            8 => self.pick(&[Type::Inner, Type::Outer]),
            9 => {
                let elements = [Type::Inner, Type::Matrix(2, 2), Type::Vector(Kind::Int, 3)];
                Type::Array(self.pick(&elements).into(), 2)
            }
            _ => Type::Array(Type::Scalar(self.any_kind()).into(), 1 + self.below(4)),
        }
    }

    fn new_name(&mut self, prefix: &str) -> String {
        self.name_count += 1;
        format!("{prefix}{}", self.name_count)
    }

    /// A name for a variable, which sometimes shadows one of an outer scope.
    fn variable_name(&mut self) -> String {
        let other = self.pick(&self.visible_variables());
        let is_in_this_scope = self
            .scopes
            .last()
            .unwrap()
            .iter()
            .any(|it| it.name == other.name);
        match self.one_in(4) && other.access != Access::ReadOnly && !is_in_this_scope {
            true => other.name,
            false => self.new_name("v"),
        }
    }

    fn add_variable(&mut self, name: &str, ty: &Type, access: Access) {
        let (name, ty) = (name.to_owned(), ty.clone());
        self.scopes
            .last_mut()
            .unwrap()
            .push(Variable { name, ty, access });
    }

    fn visible_variables(&self) -> Vec<Variable> {
        let mut visible: Vec<Variable> = Vec::new();
        for variable in self.scopes.iter().rev().flatten() {
            if visible.iter().all(|inner| inner.name != variable.name) {
                visible.push(variable.clone());
            }
        }
        visible
    }

    fn declaration(&mut self, ty: Type, is_global: bool) -> Declaration {
        let is_const = ty != Type::INT && self.one_in(6);
        self.is_constant = is_const || is_global;
        let value = (is_const || !self.one_in(5)).then(|| self.expression(&ty, EXPRESSION_DEPTH));
        self.is_constant = false;
        let name = self.variable_name();
        self.add_variable(
            &name,
            &ty,
            if is_const {
                Access::Const
            } else {
                Access::Mutable
            },
        );
        Declaration {
            is_const,
            ty,
            name,
            value,
        }
    }

    fn function(&mut self) -> Function {
        self.scopes.push(Vec::new());
        self.calls_left = CALLS_PER_FUNCTION;
        let mut parameters = Vec::new();
        for _ in 0..=self.below(3) {
            // The type of a global is one that every caller has a variable of.
            let global = self.pick(&self.scopes[0].clone());
            let ty = if self.one_in(3) {
                self.any_type()
            } else {
                self.part_of(&global.ty)
            };
            let (qualifier, name) = (self.pick(&["in", "out", "inout"]), self.variable_name());
            self.add_variable(&name, &ty, Access::Mutable);
            parameters.push(Parameter {
                qualifier,
                ty,
                name,
            });
        }
        let result = if self.one_in(2) {
            Type::INT
        } else {
            self.any_type()
        };
        let context = Context {
            can_break: false,
            can_continue: false,
            result: Some(&result),
        };
        let mut body = self.statements(3, STATEMENT_DEPTH - 1, context);
        body.push(Statement::Return(
            self.expression(&result, EXPRESSION_DEPTH),
        ));
        self.scopes.pop();
        Function {
            name: self.new_name("f"),
            result,
            parameters,
            body,
        }
    }

    fn entry_point(&mut self) -> Function {
        self.calls_left = CALLS_PER_FUNCTION;
        let context = Context {
            can_break: false,
            can_continue: false,
            result: None,
        };
        let mut body = vec![self.block(7, STATEMENT_DEPTH, context)];
        self.calls_left = 2;
        body.extend(
            (0..2)
                .filter_map(|_| self.call(None, 1))
                .map(Statement::Expr),
        );
        body.extend(self.hash_scope());
        body.push(Statement::Return(int(0)));
        Function {
            name: self.new_name("program"),
            result: Type::INT,
            parameters: Vec::new(),
            body,
        }
    }

    /// Statements that add every variable of the innermost scope to `hash`.
    fn hash_scope(&self) -> Vec<Statement> {
        let mut statements = Vec::new();
        for variable in self.scopes.last().unwrap() {
            hash(
                Expr::Name(variable.name.clone()),
                &variable.ty,
                &mut statements,
            );
        }
        statements
    }

    fn statements(&mut self, count: usize, depth: usize, context: Context) -> Vec<Statement> {
        let mut statements: Vec<_> = (0..count).map(|_| self.statement(depth, context)).collect();
        statements.extend(self.hash_scope());
        statements
    }

    fn block(&mut self, count: usize, depth: usize, context: Context) -> Statement {
        self.scopes.push(Vec::new());
        let statements = self.statements(count, depth, context);
        self.scopes.pop();
        Statement::Block(statements)
    }

    fn statement(&mut self, depth: usize, context: Context) -> Statement {
        match self.below(if depth == 0 { 9 } else { 14 }) {
            0..2 => {
                let ty = self.any_type();
                Statement::Declare(self.declaration(ty, false))
            }
            2 => match self.jump(context) {
                Some(jump) => Statement::If(
                    self.condition(),
                    jump.into(),
                    Statement::Block(Vec::new()).into(),
                ),
                None => Statement::Expr(self.side_effect(EXPRESSION_DEPTH)),
            },
            3..9 => Statement::Expr(self.side_effect(EXPRESSION_DEPTH)),
            9 => {
                let condition = self.condition();
                let [yes, no] = [2, 1].map(|count| self.block(count, depth - 1, context).into());
                Statement::If(condition, yes, no)
            }
            10 => self.switch(depth - 1, context),
            _ => self.bounded_loop(depth - 1, context),
        }
    }

    fn condition(&mut self) -> Expr {
        self.expression(&Type::BOOL, EXPRESSION_DEPTH)
    }

    fn jump(&mut self, context: Context) -> Option<Statement> {
        match self.below(3) {
            0 if context.can_break => Some(Statement::Break),
            1 if context.can_continue => Some(Statement::Continue),
            _ => Some(Statement::Return(self.expression(context.result?, 1))),
        }
    }

    fn switch(&mut self, depth: usize, context: Context) -> Statement {
        let context = Context {
            can_break: true,
            ..context
        };
        let selector = binary(
            "+",
            self.expression(&Type::INT, 1),
            Expr::Name("seed".into()),
        );
        let mut labels = vec![None, Some(0), Some(1), Some(2), Some(3)];
        let mut cases = Vec::new();
        for is_last in [false, false, true] {
            let label = labels.remove(self.below(labels.len()));
            let mut body = Vec::new();
            if is_last || !self.one_in(4) {
                body.push(self.block(1, depth, context));
                body.extend(
                    self.one_in(2)
                        .then(|| self.jump(context).unwrap_or(Statement::Break)),
                );
            }
            cases.push((label, body));
        }
        Statement::Switch(binary("&", selector, int(3)), cases)
    }

    /// A block that starts by hashing and then writing a variable with no initialiser, which must
    /// be zero again in the next iteration.
    fn loop_body(&mut self, depth: usize, context: Context) -> Statement {
        let (ty, name) = (self.any_type(), self.new_name("v"));
        let (variable, value) = (Expr::Name(name.clone()), self.expression(&ty, 0));
        let mut body = vec![Statement::Declare(Declaration {
            is_const: false,
            ty: ty.clone(),
            name,
            value: None,
        })];
        hash(variable.clone(), &ty, &mut body);
        body.push(Statement::Expr(Expr::Assign(
            "",
            variable.into(),
            value.into(),
        )));
        body.push(self.block(3, depth, context));
        Statement::Block(body)
    }

    /// A `for`, `while` or `do` loop, whose counter ends it after a few iterations.
    fn bounded_loop(&mut self, depth: usize, context: Context) -> Statement {
        let context = Context {
            can_break: true,
            can_continue: true,
            ..context
        };
        let name = self.new_name("n");
        self.scopes.push(Vec::new());
        self.add_variable(&name, &Type::INT, Access::ReadOnly);
        let counter = Expr::Name(name.clone());
        let increment = Expr::Postfix("++", counter.clone().into());
        let declaration = Declaration {
            is_const: false,
            ty: Type::INT,
            name,
            value: Some(int(0)),
        };

        let form = self.below(4);
        let mut condition = binary(
            "<",
            if form == 0 {
                counter
            } else {
                increment.clone()
            },
            int(3),
        );
        if self.one_in(3) {
            condition = binary("&&", condition, self.condition());
        }
        let declared = (form == 1).then(|| self.new_name("go"));
        if let Some(name) = &declared {
            self.add_variable(name, &Type::BOOL, Access::ReadOnly);
        }
        let body = self.loop_body(depth, context).into();
        let statement = match form {
            0 => Statement::For(
                declaration,
                condition,
                binary(",", increment, self.side_effect(1)),
                body,
            ),
            1 | 2 => Statement::Block(vec![
                Statement::Declare(declaration),
                Statement::While(declared, condition, body),
            ]),
            _ => Statement::Block(vec![
                Statement::Declare(declaration),
                Statement::Do(body, condition),
            ]),
        };
        self.scopes.pop();
        statement
    }
}

/// Appends `hash = hash * 31u + uint(x);` for each scalar `x` in `value`.
fn hash(value: Expr, ty: &Type, statements: &mut Vec<Statement>) {
    let Type::Scalar(kind) = ty else {
        for (index, member) in ty.members().iter().enumerate() {
            let part = match ty.fields().get(index) {
                Some((name, _)) => Expr::Field(value.clone().into(), index, name),
                None => Expr::Index(value.clone().into(), int(index as i32).into()),
            };
            hash(part, member, statements);
        }
        return;
    };
    let whole = match kind {
        Kind::Float => Expr::Construct(
            Type::INT,
            vec![binary("*", value, Expr::Literal(Value::Float(16.0)))],
        ),
        _ => value,
    };
    let hash = || Expr::Name("hash".into());
    let shifted = binary("*", hash(), Expr::Literal(Value::Uint(31)));
    let sum = binary("+", shifted, Expr::Construct(Type::UINT, vec![whole]));
    statements.push(Statement::Expr(Expr::Assign("", hash().into(), sum.into())));
}
