//! An expression that has been written for naga, with what its surroundings need to know of it.

use super::Flaw;
use super::code::{Code, fill};
use super::parser::Parser;
use super::tokens::Token;

#[derive(Clone, Default)]
pub struct Value {
    pub code: Code,
    /// naga can work it out beforehand.
    pub is_constant: bool,
    /// Of an array's constructor.
    pub length: Option<usize>,
    /// Evaluating it may change a variable.
    pub has_side_effects: bool,
    /// Of its tree.
    pub height: usize,
}

impl Value {
    pub fn new(code: Code, is_constant: bool) -> Self {
        Self {
            code,
            is_constant,
            ..Self::default()
        }
    }

    pub fn constant_if(mut self, condition: bool) -> Self {
        self.is_constant &= condition;
        self
    }

    pub fn acting(mut self) -> Self {
        self.has_side_effects = true;
        self.constant_if(false)
    }

    /// The same number, which naga will leave to the GPU. It gives up on a result that is
    /// infinite or overflows, where GLSL carries on.
    pub fn unfolded(&self) -> Self {
        let code = fill("(($) * own_one)", &[&self.code]);
        Self {
            code,
            is_constant: false,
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
            is_constant: parts.iter().all(|part| part.is_constant),
            length: None,
            has_side_effects: parts.iter().any(|part| part.has_side_effects),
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
