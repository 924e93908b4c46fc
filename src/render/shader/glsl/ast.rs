//! The typed syntax tree of a shader. Names are resolved and conversions are explicit.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use naga::{BinaryOperator, Handle, Span, UnaryOperator};

use super::Diagnostic;
use super::builtins::Builtin;
use super::scalar::Scalar;
use super::signature::Signature;
use super::types::Type;

/// An index into [`Program::functions`].
pub type FunctionId = usize;

#[derive(Default)]
pub struct Program {
    /// In the order in which they are initialised. Local constant arrays and structs are here too.
    pub globals: Vec<Global>,
    /// The arrays and structs, global or local, that have a constant initialiser, with its components.
    pub constant_aggregates: Vec<(Rc<Variable>, Rc<[Scalar]>)>,
    pub functions: Vec<Function>,
    /// The `mainImage` that is called for each pixel.
    pub main_image: FunctionId,
    /// The calls in the initialisers of globals.
    pub global_calls: Vec<CallSite>,
    /// The prelude's variables that are referred to.
    pub used_prelude_names: HashSet<Rc<str>>,
    pub warnings: Vec<Diagnostic>,
}

pub struct Global {
    pub variable: Rc<Variable>,
    pub initialiser: Option<Expr>,
}

#[derive(Debug)]
pub struct Variable {
    /// Unique in the shader.
    pub id: usize,
    pub name: Rc<str>,
    pub ty: Type,
    /// Undefined for a variable of the prelude.
    pub span: Span,
    pub access: Access,
    /// Whether anything parsed so far assigns to it or to a part of it.
    pub is_written: Cell<bool>,
    /// The components of a `const` variable, if its initialiser could be folded.
    pub constant: Option<Rc<[Scalar]>>,
}

impl Variable {
    /// A known scalar, vector or matrix is written as a literal wherever it is used.
    pub fn has_storage(&self) -> bool {
        self.constant.is_none() || self.ty.is_aggregate()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Mutable,
    Const,
    Uniform,
}

pub struct Function {
    pub name: Rc<str>,
    pub signature: Signature,
    pub span: Span,
    pub body: Body,
}

pub enum Body {
    /// Only a prototype has been seen.
    Missing,
    Glsl {
        parameters: Vec<Rc<Variable>>,
        statements: Vec<Statement>,
        calls: Vec<CallSite>,
    },
    /// A function of `shadertoy.wgsl`.
    Wgsl(Handle<naga::Function>),
}

#[derive(Clone, Copy)]
pub struct CallSite {
    pub callee: FunctionId,
    pub span: Span,
}

/// There is no block statement: once names are resolved, a block is just its statements.
pub enum Statement {
    Expression(Expr),
    /// A local variable's declaration, with its initialiser.
    Declare(Rc<Variable>, Option<Expr>),
    If {
        condition: Expr,
        accept: Vec<Statement>,
        reject: Vec<Statement>,
    },
    Loop(Box<Loop>),
    Switch {
        selector: Expr,
        cases: Vec<Case>,
    },
    Break,
    Continue,
    Discard,
    Return(Option<Expr>),
}

#[derive(Default)]
pub struct Loop {
    /// Tested before each iteration, as in `for` and `while`.
    pub condition_before: Option<Expr>,
    pub body: Vec<Statement>,
    /// The third clause of a `for`.
    pub step: Option<Expr>,
    /// Tested after each iteration, as in `do`.
    pub condition_after: Option<Expr>,
    /// Of the loop's keyword.
    pub span: Span,
}

pub struct Case {
    pub label: naga::SwitchValue,
    pub body: Vec<Statement>,
}

pub struct Expr {
    pub op: Op,
    /// In the order in which they are evaluated.
    pub operands: Vec<Expr>,
    pub ty: Type,
    pub span: Span,
    /// The value's components, if it is known at compile time. Matrices are column-major.
    pub constant: Option<Rc<[Scalar]>>,
    /// The height of the tree of operands.
    pub height: usize,
}

#[derive(Clone)]
pub enum Op {
    /// The value is in [`Expr::constant`].
    Literal,
    Variable(Rc<Variable>),
    /// A struct's field, or a constant index into an array, a matrix or a vector.
    Member(usize),
    /// `operands[0][operands[1]]`, where the index is not constant.
    Index,
    /// Two or more components of a vector.
    Swizzle(Vec<usize>),
    Unary(UnaryOperator),
    /// `&&` and `||` are [`Op::Conditional`] instead, and `^^` is `!=`.
    Binary(BinaryOperator),
    /// `=`, or with an operator a compound assignment. `++x` is `x += 1`.
    Assign(Option<BinaryOperator>),
    /// `x++` or `x--`: a compound assignment that gives the old value.
    Postfix(BinaryOperator),
    /// `operands[0] ? operands[1] : operands[2]`.
    Conditional,
    /// The comma operator.
    Sequence,
    Construct,
    Call(FunctionId),
    Builtin(Builtin),
}

impl Expr {
    pub fn literal(value: Scalar, span: Span) -> Self {
        Self {
            op: Op::Literal,
            operands: Vec::new(),
            ty: value.ty().into(),
            span,
            constant: Some([value].into()),
            height: 0,
        }
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.span, message)
    }

    /// The value of a constant `int` or `uint`.
    pub fn constant_integer(&self) -> Option<i64> {
        match *self.constant.as_deref()? {
            [Scalar::Int(value)] if self.ty == Type::INT => Some(value.into()),
            [Scalar::Uint(value)] if self.ty == Type::UINT => Some(value.into()),
            _ => None,
        }
    }

    /// The variable that this expression is, or selects a part of.
    pub fn root_variable(&self) -> Option<&Variable> {
        match &self.op {
            Op::Variable(variable) => Some(variable),
            Op::Member(_) | Op::Index | Op::Swizzle(_) => self.operands[0].root_variable(),
            _ => None,
        }
    }
}
