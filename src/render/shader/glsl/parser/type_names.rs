//! Parses qualifiers, types and struct definitions.

use std::collections::HashSet;
use std::rc::Rc;

use super::{Parser, Symbol};
use crate::render::shader::contract::MAX_VARIABLE_BYTES;
use crate::render::shader::glsl::Result;
use crate::render::shader::glsl::ast::Access;
use crate::render::shader::glsl::signature::Direction;
use crate::render::shader::glsl::types::{Basic, Struct, Type};

/// Precision qualifiers are accepted and ignored: everything is `highp`.
const QUALIFIERS: [&str; 8] = [
    "const", "uniform", "in", "out", "inout", "highp", "mediump", "lowp",
];
/// Qualifiers of a shader's inputs and outputs, which an effect cannot declare.
const INTERFACE_QUALIFIERS: [&str; 5] = ["layout", "invariant", "flat", "smooth", "centroid"];
/// The size of one component of any type.
pub const COMPONENT_BYTES: usize = 4;

pub struct Qualifiers {
    pub access: Access,
    pub direction: Direction,
}

/// What to call a sampler type that effects cannot use, or `None` if `name` is no such type.
fn unsupported_sampler(name: &str) -> Option<&'static str> {
    match name.strip_prefix(['i', 'u']).unwrap_or(name) {
        _ if Type::sampler_named(name).is_some() => None,
        "sampler2DArray" | "sampler2DArrayShadow" => Some("texture arrays"),
        "sampler2D" | "samplerCube" | "sampler3D" => Some("integer textures"),
        "sampler2DShadow" | "samplerCubeShadow" => Some("shadow textures"),
        _ => None,
    }
}

impl Parser {
    pub(super) fn is_at_qualifier(&self) -> bool {
        QUALIFIERS.contains(&self.peek(0))
    }

    pub(super) fn is_at_type(&self) -> bool {
        let word = self.peek(0);
        match self.lookup(word) {
            Some(symbol) => matches!(symbol, Symbol::Struct(_)),
            None => {
                matches!(word, "void" | "struct")
                    || Type::sampler_named(word).is_some()
                    || Basic::named(word).is_some()
                    || unsupported_sampler(word).is_some()
            }
        }
    }

    pub(super) fn qualifiers(&mut self) -> Result<Qualifiers> {
        let (mut access, mut direction) = (Access::Mutable, Direction::In);
        while self.is_at_qualifier() {
            match &*self.next()?.text {
                "const" => access = Access::Const,
                "uniform" => access = Access::Uniform,
                "out" => direction = Direction::Out,
                "inout" => direction = Direction::InOut,
                _ => {}
            }
        }
        Ok(Qualifiers { access, direction })
    }

    /// A type, with an array suffix if it has one.
    pub(super) fn type_name(&mut self) -> Result<Type> {
        let word = self.next()?;
        let name = &*word.text;
        let ty = if let Some(Symbol::Struct(ty)) = self.lookup(name) {
            ty.clone()
        } else if let Some(basic) = Basic::named(name) {
            basic.into()
        } else if let Some(sampler) = Type::sampler_named(name) {
            sampler
        } else if let Some(what) = unsupported_sampler(name) {
            return Err(word.error(format!("{what} are not supported")));
        } else if INTERFACE_QUALIFIERS.contains(&name) {
            return Err(word.error(format!(
                "`{name}` is not supported: an effect declares no inputs or outputs of its own"
            )));
        } else if self.peek(0) == "{" && name != "struct" {
            return Err(word.error("uniform blocks are not supported, and a struct needs `struct`"));
        } else {
            match name {
                "void" => Type::Void,
                "struct" => self.nested(Self::struct_definition)?,
                _ => return Err(self.unexpected("a type")),
            }
        };
        self.array_suffix(ty)
    }

    /// Parses `[length]` or `[]` if one is next, and gives the array of `element`.
    pub(super) fn array_suffix(&mut self, element: Type) -> Result<Type> {
        if !self.eat("[") {
            return Ok(element);
        }
        if matches!(element, Type::Array(..)) {
            return Err(self.previous.error("arrays of arrays are not supported"));
        }
        if element == Type::Void {
            return Err(self.previous.error("an array's elements cannot be `void`"));
        }
        let mut length = 0;
        if self.peek(0) != "]" {
            let (value, expr) = self.constant_integer("an array's length")?;
            length = usize::try_from(value).unwrap_or(0);
            if length == 0 {
                return Err(expr.error("an array's length must be more than 0"));
            }
        }
        let array = self.check_size(Type::Array(element.into(), length))?;
        self.expect("]")?;
        self.array_suffix(array)
    }

    /// Refuses a type that no variable could have.
    pub(super) fn check_size(&self, ty: Type) -> Result<Type> {
        if ty.component_count() > MAX_VARIABLE_BYTES as usize / COMPONENT_BYTES {
            let message = format!("it passes the limit of {MAX_VARIABLE_BYTES} bytes a variable");
            return Err(self.previous.error(message));
        }
        Ok(ty)
    }

    /// Refuses `void` and arrays with no length, where the type of a value is needed.
    pub(super) fn check_complete(&self, ty: Type) -> Result<Type> {
        match ty {
            Type::Void => Err(self.previous.error("only a function can be `void`")),
            Type::Array(_, 0) => Err(self.previous.error("this array needs a length")),
            _ => Ok(ty),
        }
    }

    /// What follows the keyword `struct`.
    fn struct_definition(&mut self) -> Result<Type> {
        let name = (self.peek(0) != "{")
            .then(|| self.identifier())
            .transpose()?;
        self.expect("{")?;
        let (mut fields, mut names) = (Vec::new(), HashSet::new());
        while fields.is_empty() || !self.eat("}") {
            self.qualifiers()?;
            let shared = self.type_name()?;
            loop {
                let field = self.identifier()?;
                if !names.insert(field.text.clone()) {
                    return Err(field.error(format!("`{}` is already declared", field.text)));
                }
                let ty = self.array_suffix(shared.clone())?;
                fields.push((field.text, self.check_complete(ty)?));
                if !self.eat(",") {
                    break;
                }
            }
            self.expect(";")?;
        }
        let types = || fields.iter().map(|(_, ty)| ty);
        let definition = Struct {
            id: self.new_id(),
            name: name
                .as_ref()
                .map_or("struct".into(), |name| name.text.clone()),
            component_count: types().map(Type::component_count).sum(),
            depth: 1 + types().map(Type::struct_depth).max().unwrap_or(0),
            fields,
        };
        self.check_depth(definition.depth)?;
        let ty = self.check_size(Type::Struct(Rc::new(definition)))?;
        if let Some(name) = name {
            self.declare(&name, Symbol::Struct(ty.clone()))?;
        }
        Ok(ty)
    }
}
