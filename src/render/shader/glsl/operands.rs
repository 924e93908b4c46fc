//! Reads what operators work on: numbers, names, calls and constructors, and parts of those.

use pp_rs::pp::Preprocessor;
use pp_rs::token::TokenValue;

use super::Flaw;
use super::code::{Code, fill};
use super::parser::{Kind, Parser};
use super::tokens::{Token, is_number};
use super::types::Type;
use super::value::Value;
use super::words::{BUILT_IN, FOLDED, SWIZZLE, VECTORS, is_among};

/// A swizzle stays as it is, and so does a field that could be one.
pub fn field_name(name: &Token) -> Code {
    if name.text.len() <= 4 && name.text.chars().all(|letter| SWIZZLE.contains(letter)) {
        return name.code();
    }
    name.spelt(&format!("toy_{}", name.text))
}

fn number(token: &Token) -> Result<Code, Flaw> {
    let mut read = Preprocessor::new(&token.text);
    let first = read.next().and_then(Result::ok).map(|one| one.value);
    match (first, read.next()) {
        // naga has no infinite numbers.
        (Some(TokenValue::Float(float)), None) if float.value.is_infinite() => {
            Ok(token.spelt(&format!("{:e}", f32::MAX)))
        }
        (Some(_), None) => Ok(token.code()),
        _ => Err(token.flaw("this is not a valid number")),
    }
}

impl Parser {
    pub fn operand(&mut self) -> Result<Value, Flaw> {
        let mut value = self.primary()?;
        while self.eat("[ . ++ --")? {
            let sign = Value::from(&self.last);
            value = match &*sign.code.text {
                "[" => {
                    self.open_brackets += 1;
                    let index = self.nested(Self::expression)?;
                    self.open_brackets -= 1;
                    let close = Value::new(self.expect("]")?, true);
                    self.join("$[$$", &[&value, &index, &close])?
                }
                "." if self.peek(1) == "(" => {
                    for text in ["length", "(", ")"] {
                        self.expect(text)?;
                    }
                    self.join("$.length()", &[&value])?.constant_if(false)
                }
                "." => self.field(&value)?,
                _ => self.join("$$", &[&value, &sign])?.acting(),
            };
        }
        Ok(value)
    }

    fn field(&mut self, whole: &Value) -> Result<Value, Flaw> {
        let name = self.word()?;
        let is_part = name.text.len() == 1 && !self.fields.contains(&name.text);
        let (template, field) = match SWIZZLE.find(&*name.text) {
            // naga can assign to `matrix[0][1]` but not to `matrix[0].y`.
            Some(index) if is_part && whole.code.text.ends_with(']') => {
                ("$[$]", name.spelt(&(index % 4).to_string()))
            }
            _ => ("$ .$", field_name(&name)),
        };
        self.join(template, &[whole, &Value::new(field, true)])
    }

    fn primary(&mut self) -> Result<Value, Flaw> {
        if self.is_at_type() {
            let (ty, arguments) = (self.read_type()?, self.arguments()?);
            return self.construct(&ty, &arguments);
        }
        let token = self.take()?;
        match &*token.text {
            "(" => {
                let inner = self.nested(Self::expression)?;
                self.expect(")")?;
                Ok(Value {
                    code: fill("($)", &[&inner.code]),
                    ..inner
                })
            }
            "true" | "false" => Ok(Value::from(&token)),
            text if is_number(text) => Ok(Value::new(number(&token)?, true)),
            _ if token.is_word() => self.named(&token),
            _ => Err(self.unexpected("a value")),
        }
    }

    /// A variable or a call: the modder's, or else the prelude's, or else naga's.
    fn named(&mut self, token: &Token) -> Result<Value, Flaw> {
        let (word, called) = (&*token.text, self.peek(0) == "(");
        let name = match self.find(word) {
            Some((name, Kind::Function)) if called => {
                Value::new(token.spelt(&name), false).acting()
            }
            Some((_, Kind::Function)) => return Err(token.flaw("a function needs its arguments")),
            Some((name, kind)) => Value::new(token.spelt(&name), kind == Kind::Constant),
            None if self.offered.contains(word) => {
                self.borrowed.insert(token.text.clone());
                Value::new(token.spelt(&format!("toy_{word}")), false)
            }
            None if called && is_among(BUILT_IN, word) => {
                Value::from(token).constant_if(is_among(FOLDED, word))
            }
            None => return Err(token.flaw(format!("`{word}` is not declared"))),
        };
        if !called {
            return Ok(name);
        }
        let mut arguments = self.arguments()?;
        // A built-in function of constants is left to the GPU, unless it is one of the few folded.
        let is_risky = !name.is_constant && !name.has_side_effects && is_among(BUILT_IN, word);
        if is_risky
            && arguments.iter().all(|one| one.is_constant)
            && let Some(first) = arguments.first_mut()
        {
            *first = first.unfolded();
        }
        self.call(&name, &arguments)
    }

    fn arguments(&mut self) -> Result<Vec<Value>, Flaw> {
        let mut arguments = Vec::new();
        self.expect("(")?;
        self.eat("void")?;
        while self.peek(0) != ")" && (arguments.is_empty() || self.eat(",")?) {
            arguments.push(self.nested(Self::assignment)?);
        }
        self.expect(")").map(|_| arguments)
    }

    pub fn construct(&self, ty: &Type, arguments: &[Value]) -> Result<Value, Flaw> {
        let name = Value::new(ty.code(), ty.has_simple_base());
        let mut value = match (&*name.code.text, arguments) {
            // naga cannot make one of a `vec4`.
            ("mat2" | "mat2x2", [one]) => self.join("own_mat2($)", &[one])?.constant_if(false),
            // Of a `bool` naga makes a scalar, which the second constructor spreads.
            (vector, [one]) if is_among(VECTORS, vector) => {
                self.call(&name, &[self.call(&name, std::slice::from_ref(one))?])?
            }
            _ => self.call(&name, arguments)?,
        };
        value.length = ty.length.as_ref().map(|_| arguments.len());
        Ok(value)
    }
}
