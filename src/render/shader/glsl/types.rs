//! Reads types, and writes each struct at the top of the shader.

use super::Flaw;
use super::code::{Code, fill};
use super::operands::field_name;
use super::parser::{Kind, Parser};
use super::tokens::Token;
use super::words::{OTHER_TYPES, QUALIFIERS, SCALARS, UNSUPPORTED, VECTORS, is_among};

#[derive(Clone)]
pub struct Type {
    pub base: Code,
    /// An array has one, which is empty if its initialiser is to tell.
    pub length: Option<Code>,
    /// Of a struct, with theirs.
    fields: usize,
}

impl Type {
    pub fn code(&self) -> Code {
        match &self.length {
            Some(length) => fill("$[$]", &[&self.base, length]),
            None => self.base.clone(),
        }
    }

    /// Whether it is a single scalar or vector.
    pub fn is_simple(&self) -> bool {
        self.length.is_none() && self.has_simple_base()
    }

    pub fn has_simple_base(&self) -> bool {
        is_among(SCALARS, &self.base.text) || is_among(VECTORS, &self.base.text)
    }
}

impl Parser {
    pub fn is_at_type(&self) -> bool {
        let word = self.peek(0);
        match self.find(word) {
            Some((_, kind)) => matches!(kind, Kind::Struct(_)),
            None => ([SCALARS, VECTORS, OTHER_TYPES].into_iter())
                .chain(UNSUPPORTED.map(|(types, _)| types))
                .any(|types| is_among(types, word)),
        }
    }

    pub fn qualifiers(&mut self) -> Result<Vec<Token>, Flaw> {
        let mut qualifiers = Vec::new();
        while self.eat(QUALIFIERS)? {
            qualifiers.push(self.last.clone());
        }
        Ok(qualifiers)
    }

    pub fn read_type(&mut self) -> Result<Type, Flaw> {
        let known = self.is_at_type();
        let word = self.take()?;
        let refused = UNSUPPORTED.iter().find(|row| is_among(row.0, &word.text));
        let (base, fields) = match (&*word.text, self.find(&word.text), refused) {
            _ if !known => return Err(self.unexpected("a type")),
            (_, Some((name, Kind::Struct(fields))), _) => (word.spelt(&name), fields),
            (.., Some((_, what))) => return Err(word.flaw(format!("{what} are not supported"))),
            ("struct", ..) => self.structure()?,
            ("sampler2D", ..) => (word.spelt("own_sampler2D"), 1),
            // naga wants a value on each side of `,` and `:`, so every function gives one.
            ("void", ..) => (word.spelt("bool"), 0),
            _ => (word.code(), 0),
        };
        let length = None;
        self.with_length(&Type {
            base,
            length,
            fields,
        })
    }

    pub fn with_length(&mut self, element: &Type) -> Result<Type, Flaw> {
        let mut whole = element.clone();
        while self.eat("[")? {
            if whole.length.is_some() {
                return Err(self.last.flaw("arrays of arrays are not supported"));
            }
            let given = self.peek(0) != "]";
            whole.length = Some(if given {
                self.constant()?
            } else {
                Code::default()
            });
            self.expect("]")?;
        }
        Ok(whole)
    }

    fn structure(&mut self) -> Result<(Code, usize), Flaw> {
        let mut name = self.last.clone();
        // One without a name gets a number, which no name can be.
        name.text = name.at.start.to_string().into();
        if self.peek(0) != "{" {
            name = self.word()?;
        }
        self.expect("{")?;
        let (mut members, mut fields) = (Code::default(), 0);
        while !self.eat("}")? {
            self.qualifiers()?;
            let shared = self.nested(Self::read_type)?;
            loop {
                let name = field_name(&self.word()?);
                self.fields.insert(self.last.text.clone());
                members.add("$ $; ", &[&self.with_length(&shared)?.code(), &name]);
                fields += 1 + shared.fields;
                self.spend(shared.fields + shared.code().text.len())?;
                if !self.eat(",")? {
                    break;
                }
            }
            self.expect(";")?;
        }
        let name = self.declare(&name, Kind::Struct(fields))?;
        self.top.add("struct $ { $};\n", &[&name, &members]);
        Ok((name, fields))
    }
}
