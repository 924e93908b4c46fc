//! The syntax tree of a generated program, and its text as GLSL. It shares nothing with the
//! translator, so that the two cannot share a mistake.

use std::fmt::{Display, Formatter, Result};

/// The declarations of the two struct types, which [`Type::fields`] repeats.
pub const STRUCTS: &str = "struct Inner { int x; vec2 uv; bool on; };
struct Outer { mat2 turn; float list[2]; Inner inner; uvec2 bits; };";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Bool,
    Int,
    Uint,
    Float,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Scalar(Kind),
    Vector(Kind, usize),
    /// Columns and rows.
    Matrix(usize, usize),
    Array(Box<Type>, usize),
    Inner,
    Outer,
}

impl Type {
    pub const BOOL: Self = Self::Scalar(Kind::Bool);
    pub const INT: Self = Self::Scalar(Kind::Int);
    pub const UINT: Self = Self::Scalar(Kind::Uint);
    pub const FLOAT: Self = Self::Scalar(Kind::Float);

    /// A struct's fields. Empty for other types.
    pub fn fields(&self) -> Vec<(&'static str, Type)> {
        match self {
            Self::Inner => vec![
                ("x", Self::INT),
                ("uv", Self::Vector(Kind::Float, 2)),
                ("on", Self::BOOL),
            ],
            Self::Outer => vec![
                ("turn", Self::Matrix(2, 2)),
                ("list", Self::Array(Self::FLOAT.into(), 2)),
                ("inner", Self::Inner),
                ("bits", Self::Vector(Kind::Uint, 2)),
            ],
            _ => Vec::new(),
        }
    }

    /// The types of the components, columns, elements or fields.
    pub fn members(&self) -> Vec<Type> {
        match self {
            Self::Vector(kind, size) => vec![Self::Scalar(*kind); *size],
            Self::Matrix(columns, rows) => vec![Self::Vector(Kind::Float, *rows); *columns],
            Self::Array(element, length) => vec![(**element).clone(); *length],
            _ => self.fields().into_iter().map(|(_, ty)| ty).collect(),
        }
    }

    /// The component type of a scalar, vector or matrix.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Scalar(kind) | Self::Vector(kind, _) => Some(*kind),
            Self::Matrix(..) => Some(Kind::Float),
            _ => None,
        }
    }

    pub fn component_count(&self) -> usize {
        self.members()
            .iter()
            .map(Self::component_count)
            .sum::<usize>()
            .max(1)
    }
}

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Bool(bool),
    Int(i32),
    Uint(u32),
    Float(f64),
    /// The members of a vector, matrix, array or struct.
    List(Vec<Value>),
}

#[derive(Clone)]
pub enum Expr {
    /// A scalar that is not negative, or an `int`.
    Literal(Value),
    Name(String),
    Index(Box<Expr>, Box<Expr>),
    /// The field's position and name.
    Field(Box<Expr>, usize, &'static str),
    /// The components, and the letters to write them with, such as `rgba`.
    Swizzle(Box<Expr>, Vec<usize>, &'static str),
    Length(Box<Expr>),
    Prefix(&'static str, Box<Expr>),
    Postfix(&'static str, Box<Expr>),
    /// Any binary operator but an assignment. The comma is one.
    Binary(&'static str, Box<Expr>, Box<Expr>),
    /// The operator is the one before the `=`, and is empty in a plain assignment.
    Assign(&'static str, Box<Expr>, Box<Expr>),
    Ternary(Box<[Expr; 3]>),
    Construct(Type, Vec<Expr>),
    Builtin(&'static str, Vec<Expr>),
    Call(String, Vec<Expr>),
}

pub struct Declaration {
    pub is_const: bool,
    pub ty: Type,
    pub name: String,
    pub value: Option<Expr>,
}

pub enum Statement {
    Expr(Expr),
    Declare(Declaration),
    Block(Vec<Statement>),
    If(Expr, Box<Statement>, Box<Statement>),
    /// The declaration, the condition, the step and the body.
    For(Declaration, Expr, Expr, Box<Statement>),
    /// The name of a `bool` that the condition declares, if it does.
    While(Option<String>, Expr, Box<Statement>),
    Do(Box<Statement>, Expr),
    /// A label of `None` is `default`.
    Switch(Expr, Vec<(Option<i32>, Vec<Statement>)>),
    Break,
    Continue,
    Return(Expr),
}

#[derive(Clone)]
pub struct Parameter {
    /// `in`, `out` or `inout`.
    pub qualifier: &'static str,
    pub ty: Type,
    pub name: String,
}

pub struct Function {
    pub name: String,
    pub result: Type,
    pub parameters: Vec<Parameter>,
    pub body: Vec<Statement>,
}

/// A program may also read `int seed`, and it reports through `uint hash`.
pub struct Program {
    pub globals: Vec<Declaration>,
    /// The last one is the entry point, and has no parameters.
    pub functions: Vec<Function>,
}

/// The binary operators, from the one that binds least tightly. Assignment and `?:` come between
/// the first two.
const PRECEDENCE: [&str; 12] = [
    ",",
    "||",
    "^^",
    "&&",
    "|",
    "^",
    "&",
    "== !=",
    "< > <= >=",
    "<< >>",
    "+ -",
    "* / %",
];
const ASSIGNMENT: usize = 1;
const TERNARY: usize = 2;
const PREFIX: usize = 20;
const POSTFIX: usize = 21;

impl Expr {
    fn precedence(&self) -> usize {
        match self {
            Self::Binary(",", ..) => 0,
            Self::Assign(..) => ASSIGNMENT,
            Self::Ternary(_) => TERNARY,
            Self::Binary(op, ..) => {
                let has_op = |level: &&str| level.split(' ').any(|one| one == *op);
                TERNARY + PRECEDENCE.iter().position(has_op).unwrap()
            }
            Self::Prefix(..) => PREFIX,
            _ => POSTFIX,
        }
    }

    /// The text as an operand that needs at least `precedence`. It has parentheses only if it must.
    fn operand(&self, precedence: usize) -> String {
        match self.precedence() < precedence {
            true => format!("({self})"),
            false => self.to_string(),
        }
    }
}

fn argument_list(arguments: &[Expr]) -> String {
    let texts: Vec<_> = arguments.iter().map(|it| it.operand(ASSIGNMENT)).collect();
    texts.join(", ")
}

fn lines(items: &[impl Display]) -> String {
    items.iter().map(|item| format!("{item}\n")).collect()
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Scalar(kind) => f.write_str(["bool", "int", "uint", "float"][*kind as usize]),
            Self::Vector(kind, size) => {
                write!(f, "{}vec{size}", ["b", "i", "u", ""][*kind as usize])
            }
            Self::Matrix(columns, rows) => write!(f, "mat{columns}x{rows}"),
            Self::Array(element, length) => write!(f, "{element}[{length}]"),
            Self::Inner | Self::Outer => write!(f, "{self:?}"),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let level = self.precedence();
        match self {
            Self::Literal(Value::Bool(value)) => write!(f, "{value}"),
            Self::Literal(Value::Int(value @ 0..)) => write!(f, "{value}"),
            Self::Literal(Value::Int(value)) => write!(f, "{value:#x}"),
            Self::Literal(Value::Uint(value)) => write!(f, "{value}u"),
            Self::Literal(Value::Float(value)) => write!(f, "{value:?}"),
            Self::Literal(Value::List(_)) => unreachable!("a literal is a scalar"),
            Self::Name(name) => f.write_str(name),
            Self::Index(base, index) => write!(f, "{}[{index}]", base.operand(level)),
            Self::Field(base, _, name) => write!(f, "{}.{name}", base.operand(level)),
            Self::Swizzle(base, components, letters) => {
                let letters: String = components.iter().map(|&it| &letters[it..=it]).collect();
                write!(f, "{}.{letters}", base.operand(level))
            }
            Self::Length(base) => write!(f, "{}.length()", base.operand(level)),
            Self::Prefix(op, operand) => write!(f, "{op} {}", operand.operand(level)),
            Self::Postfix(op, operand) => write!(f, "{}{op}", operand.operand(level)),
            Self::Binary(op, left, right) => {
                write!(
                    f,
                    "{} {op} {}",
                    left.operand(level),
                    right.operand(level + 1)
                )
            }
            Self::Assign(op, target, value) => write!(f, "{target} {op}= {}", value.operand(level)),
            Self::Ternary(parts) => {
                let [condition, yes, no] = &**parts;
                write!(
                    f,
                    "{} ? {yes} : {}",
                    condition.operand(level + 1),
                    no.operand(ASSIGNMENT)
                )
            }
            Self::Construct(ty, arguments) => write!(f, "{ty}({})", argument_list(arguments)),
            Self::Builtin(name, arguments) => write!(f, "{name}({})", argument_list(arguments)),
            Self::Call(name, arguments) => write!(f, "{name}({})", argument_list(arguments)),
        }
    }
}

impl Display for Declaration {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let qualifier = if self.is_const { "const " } else { "" };
        write!(f, "{qualifier}{} {}", self.ty, self.name)?;
        match &self.value {
            Some(value) => write!(f, " = {};", value.operand(ASSIGNMENT)),
            None => write!(f, ";"),
        }
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Expr(expr) => write!(f, "{expr};"),
            Self::Declare(declaration) => write!(f, "{declaration}"),
            Self::Block(body) => write!(f, "{{\n{}}}", lines(body)),
            Self::If(condition, yes, no) => write!(f, "if ({condition}) {yes} else {no}"),
            Self::For(first, condition, step, body) => {
                write!(f, "for ({first} {condition}; {step}) {body}")
            }
            Self::While(None, condition, body) => write!(f, "while ({condition}) {body}"),
            Self::While(Some(name), value, body) => {
                write!(
                    f,
                    "while (bool {name} = {}) {body}",
                    value.operand(ASSIGNMENT)
                )
            }
            Self::Do(body, condition) => write!(f, "do {body} while ({condition});"),
            Self::Switch(selector, cases) => {
                writeln!(f, "switch ({selector}) {{")?;
                for (label, body) in cases {
                    match label {
                        Some(value) => write!(f, "case {value}: {}", lines(body))?,
                        None => write!(f, "default: {}", lines(body))?,
                    }
                }
                write!(f, "}}")
            }
            Self::Break => write!(f, "break;"),
            Self::Continue => write!(f, "continue;"),
            Self::Return(value) => write!(f, "return {value};"),
        }
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let parameter = |it: &Parameter| format!("{} {} {}", it.qualifier, it.ty, it.name);
        let parameters: Vec<_> = self.parameters.iter().map(parameter).collect();
        let (result, name, body) = (&self.result, &self.name, lines(&self.body));
        write!(f, "{result} {name}({}) {{\n{body}}}", parameters.join(", "))
    }
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}{}", lines(&self.globals), lines(&self.functions))
    }
}
