//! An expression that has been written for naga, with what its surroundings need to know of it.

use super::Flaw;
use super::code::{Code, fill};
use super::parser::Parser;
use super::tokens::Token;

#[derive(Clone, Default)]
pub struct Value {
    pub code: Code,
    /// naga can work it out beforehand.
    pub known: bool,
    /// Of an array's constructor.
    pub length: Option<usize>,
    /// Evaluating it may change a variable.
    pub acts: bool,
    /// Of its tree.
    pub height: usize,
}

impl Value {
    pub fn new(code: Code, known: bool) -> Self {
        Self {
            code,
            known,
            ..Self::default()
        }
    }

    pub fn known_if(mut self, condition: bool) -> Self {
        self.known &= condition;
        self
    }

    pub fn acting(mut self) -> Self {
        self.acts = true;
        self.known_if(false)
    }

    /// The same number, which naga will leave to the GPU. It gives up on a result that is
    /// infinite or overflows, where GLSL carries on.
    pub fn hidden(&self) -> Self {
        let code = fill("(($) * own_one)", &[&self.code]);
        Self {
            code,
            known: false,
            ..*self
        }
    }
}

impl From<&Token> for Value {
    fn from(token: &Token) -> Self {
        Self::new(token.code(), true)
    }
}

impl Parser {
    /// Like [`fill`], for values.
    pub fn join(&self, template: &str, parts: &[&Value]) -> Result<Value, Flaw> {
        let codes: Vec<_> = parts.iter().map(|part| &part.code).collect();
        let height = 1 + parts.iter().map(|part| part.height).max().unwrap_or(0);
        self.check_depth(height)?;
        Ok(Value {
            code: fill(template, &codes),
            known: parts.iter().all(|part| part.known),
            length: None,
            acts: parts.iter().any(|part| part.acts),
            height,
        })
    }

    pub fn call(&self, name: &Value, arguments: &[Value]) -> Result<Value, Flaw> {
        let close = Value::new(self.last.spelt(")"), true);
        let parts: Vec<_> = [name]
            .into_iter()
            .chain(arguments)
            .chain([&close])
            .collect();
        self.join(
            &format!("$({}$", vec!["$"; arguments.len()].join(", ")),
            &parts,
        )
    }
}
