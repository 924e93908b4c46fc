//! Reads operators, and writes them so that naga evaluates them as a browser would.

use super::Flaw;
use super::code::Code;
use super::parser::Parser;
use super::tokens::is_number;
use super::value::Value;
use super::words::{ASSIGNMENTS, BINARY, is_among};

impl Parser {
    /// An array's length or a case's number.
    pub fn constant(&mut self) -> Result<Code, Flaw> {
        // naga goes through all the globals for each.
        self.spend(self.globals / 4)?;
        let value = self.nested(|parser| parser.binary(0))?;
        if !value.is_constant {
            return Err(self
                .last
                .flaw("this must be a constant made by plain arithmetic"));
        }
        Ok(value.code)
    }

    pub fn expression(&mut self) -> Result<Value, Flaw> {
        let mut values = vec![self.assignment()?];
        while self.eat(",")? {
            values.push(self.assignment()?);
        }
        if values.len() == 1 {
            return Ok(values.remove(0));
        }
        let template = vec!["$"; values.len()].join(", ");
        let values: Vec<_> = values.iter().collect();
        Ok(self.join(&template, &values)?.constant_if(false))
    }

    pub fn assignment(&mut self) -> Result<Value, Flaw> {
        let left = self.binary(0)?;
        if self.eat("?")? {
            let yes = self.nested(Self::expression)?;
            self.expect(":")?;
            let no = self.nested(Self::assignment)?;
            return Ok(self
                .join("$ ? $ : $", &[&left, &yes, &no])?
                .constant_if(false));
        }
        if !self.eat(ASSIGNMENTS)? {
            return Ok(left);
        }
        let (sign, right) = (Value::from(&self.last), self.nested(Self::assignment)?);
        // naga reads the left side first, which the right may be about to change.
        let reorder = right.has_side_effects && !left.has_side_effects;
        let reordered = |template| self.join(template, &[&left, &right, &left]);
        let value = match &*sign.code.text {
            "+=" if reorder => reordered("$ = ($) + $"),
            "-=" if reorder => reordered("$ = 0 - ($) + $"),
            "*=" if reorder => reordered("$ = own_multiplying($, $)"),
            "/=" if reorder => reordered("$ = own_dividing($, $)"),
            "%=" if !left.has_side_effects => {
                self.join("$ = own_remainder($, $)", &[&left, &left, &right])
            }
            _ => self.join("$ $ $", &[&left, &sign, &right]),
        };
        Ok(value?.acting())
    }

    fn binary(&mut self, loosest: usize) -> Result<Value, Flaw> {
        let mut left = self.unary()?;
        while let Some(level) = BINARY
            .split(',')
            .position(|signs| is_among(signs, self.peek(0)))
            && level >= loosest
        {
            let sign = Value::from(&self.take()?);
            let right = self.nested(|parser| parser.binary(level + 1))?;
            let known = left.is_constant && right.is_constant;
            left = match &*sign.code.text {
                // naga evaluates both sides of these.
                "&&" if right.has_side_effects => self.join("($ ? $ : false)", &[&left, &right]),
                "||" if right.has_side_effects => self.join("($ ? true : $)", &[&left, &right]),
                "%" if !known => self.join("own_remainder($, $)", &[&left, &right]),
                "/" if right.code.text.parse() == Ok(0.0) => {
                    self.join("$ / $", &[&left, &right.unfolded()])
                }
                _ => self.join("$ $ $", &[&left, &sign, &right]),
            }?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Value, Flaw> {
        if !self.eat("+ - ! ~ ++ --")? {
            return self.operand();
        }
        let (sign, operand) = (Value::from(&self.last), self.nested(Self::unary)?);
        // naga cannot negate an unsigned number.
        let is_unsigned = is_number(&operand.code.text) && operand.code.text.ends_with(['u', 'U']);
        let template = if is_unsigned && sign.code.text == "-" {
            "(0u $ $)"
        } else {
            "$ $"
        };
        let value = self.join(template, &[&sign, &operand])?;
        Ok(if sign.code.text.len() == 2 {
            value.acting()
        } else {
            value
        })
    }
}
