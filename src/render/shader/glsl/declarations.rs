//! Reads the shader's variables and functions, and writes them as naga needs them.

use super::code::{Code, fill};
use super::parser::{Kind, Parser};
use super::tokens::Token;
use super::types::Type;
use super::value::Value;
use super::words::{QUALIFIERS, is_among};
use super::{Flaw, NO_IMAGE};

impl Parser {
    pub fn shader(&mut self) -> Result<Code, Flaw> {
        while !self.peek(0).is_empty() {
            if !self.eat(";")? {
                self.declaration()?;
            }
        }
        let Some((image, Kind::Function)) = self.find("mainImage") else {
            let others = ["mainSound", "mainCubemap", "mainVR", "main"];
            let other = others.into_iter().find(|name| self.find(name).is_some());
            let note = other.map(|name| format!(", and `{name}` is not supported"));
            let message = NO_IMAGE.to_owned() + &note.unwrap_or_default();
            return Err(Flaw::new(None, message));
        };
        let main = "$ void main() { own_begin(); $ vec4 colour = vec4(0.0); \
            $(colour, toy_gl_FragCoord.xy); own_output = vec4(colour.rgb, 1.0); }";
        Ok(fill(main, &[&self.top, &self.start, &image.into()]))
    }

    pub fn is_at_declaration(&self) -> bool {
        let qualified = is_among(QUALIFIERS, self.peek(0)) || self.peek(0) == "precision";
        qualified || self.is_at_type() && self.peek(1) != "("
    }

    /// Returns what belongs in the function being read; the rest goes to the top.
    pub fn declaration(&mut self) -> Result<Code, Flaw> {
        let mut code = Code::default();
        let is_precision = self.eat("precision")?;
        let qualifiers = self.qualifiers()?;
        if is_precision {
            self.word()?;
            return self.expect(";");
        }
        let shared = self.read_type()?;
        if self.peek(1) == "(" {
            return self.function(&shared).map(|()| code);
        }
        // One at a time, as naga would make an array of `b` in `float a[2], b`.
        let mut more = self.peek(0) != ";";
        while more {
            self.spend(shared.code().text.len())?;
            code.add("$", &[&self.variable(&qualifiers, &shared)?]);
            more = self.eat(",")?;
        }
        self.expect(";").map(|_| code)
    }

    fn variable(&mut self, qualifiers: &[Token], shared: &Type) -> Result<Code, Flaw> {
        let is = |word| qualifiers.iter().any(|qualifier| qualifier.is(word));
        let name = self.word()?;
        let mut own = self.with_length(shared)?;
        let value = (self.eat("=")?.then(|| self.initialiser(&own))).transpose()?;
        if own.length.as_ref().is_some_and(|code| code.text.is_empty()) {
            let length = value.as_ref().and_then(|value| value.length);
            let length = length.ok_or_else(|| name.flaw("this array needs a length"))?;
            own.length = Some(length.to_string().into());
        }
        if is("uniform") && self.offered.contains(&*name.text) {
            return Ok(Code::default());
        }
        // A constant array is better as a variable, since naga copies it wherever it is indexed.
        let known = value.as_ref().is_some_and(|value| value.is_constant);
        let constant = is("const") && known && own.is_simple();
        let name = self.declare(
            &name,
            if constant {
                Kind::Constant
            } else {
                Kind::Variable
            },
        )?;
        let (ty, value) = (own.code(), value.map(|value| value.code));
        if !constant && !self.is_at_top() {
            // WebGL clears a variable each time round a loop; naga only when the function starts.
            let zero = own.is_simple().then(|| fill("$(0)", &[&ty]));
            return Ok(match value.or(zero) {
                Some(value) => fill("$ $ = $; ", &[&ty, &name, &value]),
                None => fill("$ $; ", &[&ty, &name]),
            });
        }
        self.globals += 1;
        match value {
            // Even a local one, because naga takes only global constants for lengths and cases.
            Some(value) if constant => self.top.add("const $ $ = $;\n", &[&ty, &name, &value]),
            Some(value) if known => self.top.add("$ $ = $;\n", &[&ty, &name, &value]),
            _ => {
                self.top.add("$ $;\n", &[&ty, &name]);
                // naga would drop this initialiser without a word.
                (value.iter()).for_each(|value| self.start.add("$ = $; ", &[&name, value]));
            }
        }
        Ok(Code::default())
    }

    /// A value, or the list in braces that Ghostty allows in place of a constructor.
    fn initialiser(&mut self, whole: &Type) -> Result<Value, Flaw> {
        if !self.eat("{")? {
            return self.assignment();
        }
        let mut element = whole.clone();
        element.length = None;
        let mut items = Vec::new();
        while !self.eat("}")? {
            items.push(self.nested(|parser| parser.initialiser(&element))?);
            if self.peek(0) != "}" {
                self.expect(",")?;
            }
        }
        self.construct(whole, &items)
    }

    fn function(&mut self, result: &Type) -> Result<(), Flaw> {
        let name = self.word()?;
        if !self.is_at_top() {
            return Err(name.flaw("this function is inside another; is a `}` missing?"));
        }
        let (name, result) = (self.declare(&name, Kind::Function)?, result.code());
        // naga gives each function an expression for every global.
        self.spend(self.globals + self.offered.len())?;
        self.nested(|parser| {
            let (parameters, types) = parser.parameters()?;
            let head = fill("$ $($)", &[&result, &name, &parameters]);
            let is_new = parser.signatures.insert(format!("{}({types})", name.text));
            if !parser.eat(";")? {
                // A path that forgets to return gives zero, as in WebGL.
                let body = parser.block()?;
                let template = "$ { $ $ own_zero; return own_zero; }\n";
                parser.top.add(template, &[&head, &body, &result]);
            } else if is_new {
                parser.top.add("$;\n", &[&head]);
            }
            Ok(())
        })
    }

    /// The list without its brackets, and its types alone.
    fn parameters(&mut self) -> Result<(Code, String), Flaw> {
        let (mut list, mut types) = (Code::default(), String::new());
        self.expect("(")?;
        self.eat("void")?;
        while !self.eat(")")? {
            if !types.is_empty() {
                self.expect(",")?;
            }
            let qualifiers = self.qualifiers()?;
            let passing = qualifiers.iter().find(|word| word.text.ends_with("out"));
            let shared = self.read_type()?;
            let name = match self.peek(0) {
                "," | ")" => Code::from("own_unnamed".to_owned()),
                _ => (self.word()).and_then(|name| self.declare(&name, Kind::Variable))?,
            };
            let ty = self.with_length(&shared)?.code();
            let passing = passing.map(Token::code).unwrap_or_default();
            list.list(&fill("$ $ $", &[&passing, &ty, &name]));
            types += &format!("{},", ty.text);
        }
        Ok((list, types))
    }
}
