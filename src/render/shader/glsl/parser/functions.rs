//! Parses the prototypes and definitions of functions.

use std::mem::take;
use std::rc::Rc;

use naga::{ScalarKind, Span};

use super::{PRIVATE_PREFIX, Parser, Symbol};
use crate::render::shader::glsl::ast::{Body, Function, FunctionId, Variable};
use crate::render::shader::glsl::lexer::Token;
use crate::render::shader::glsl::signature::{Direction, Parameter, Signature};
use crate::render::shader::glsl::types::{Base, Basic, Type};
use crate::render::shader::glsl::{Diagnostic, MAIN_IMAGE, Result};

/// The entry points of other kinds of shader, which the message about a missing `mainImage` names.
const OTHER_ENTRY_POINTS: [(&str, &str); 4] = [
    ("mainSound", "is not supported"),
    ("mainCubemap", "needs `draws = \"cube\"` in mod.toml"),
    ("mainVR", "is not supported"),
    ("main", "needs the JSON header of an ISF file"),
];

impl Parser {
    /// Makes the functions of `shadertoy.wgsl` callable from the prelude.
    pub(super) fn declare_runtime_functions(&mut self, runtime: &naga::Module) {
        let glsl_type = |ty: naga::Handle<naga::Type>| {
            let shape = runtime.types[ty].inner.vector_size_and_scalar();
            let (size, scalar) = shape.expect("runtime functions use only scalars and vectors");
            let base = match scalar.kind {
                ScalarKind::Float => Base::Float,
                _ => Base::Int,
            };
            Type::Basic(Basic::vector(base, size.map_or(1, |size| size as usize)))
        };
        for (handle, function) in runtime.functions.iter() {
            let name: Rc<str> = function.name.as_deref().unwrap_or_default().into();
            if let Some(result) = &function.result
                && name.starts_with(PRIVATE_PREFIX)
            {
                let parameters = function.arguments.iter().map(|it| glsl_type(it.ty));
                let symbol = Symbol::Functions(vec![self.program.functions.len()]);
                self.innermost_scope().insert(name.clone(), symbol);
                self.program.functions.push(Function {
                    name,
                    signature: Signature::new(parameters, glsl_type(result.ty)),
                    span: Span::UNDEFINED,
                    body: Body::Wgsl(handle),
                });
            }
        }
    }

    /// A prototype or a definition, from its name on. `start` is the span of its first token.
    pub(super) fn function(&mut self, result: Type, start: Span) -> Result<()> {
        let result = match result {
            Type::Void => result,
            _ => self.check_complete(result)?,
        };
        let name = self.identifier()?;
        if self.return_type.is_some() {
            return Err(name.error("this function is inside another; is a `}` missing?"));
        }
        let global_scope = self.scopes.len() - 1;
        self.scoped(|parser| {
            let (parameters, variables) = parser.parameters()?.into_iter().unzip();
            let span = parser.span_from(start);
            let signature = Signature {
                parameters,
                result: result.clone(),
            };
            let id = parser.declare_function(&name, signature, span, global_scope)?;
            if parser.eat(";") {
                return Ok(());
            }
            if !matches!(parser.program.functions[id].body, Body::Missing) {
                let message = format!("`{}` is already defined with these parameters", name.text);
                return Err(name.error(message));
            }
            parser.return_type = Some(result);
            let mut statements = Vec::new();
            parser.block(&mut statements)?;
            parser.return_type = None;
            let function = &mut parser.program.functions[id];
            function.span = span;
            function.body = Body::Glsl {
                parameters: variables,
                statements,
                calls: take(&mut parser.calls),
            };
            Ok(())
        })
    }

    /// Adds an overload to the scope at index `scope`, or finds it if it was declared before.
    fn declare_function(
        &mut self,
        name: &Token,
        signature: Signature,
        span: Span,
        scope: usize,
    ) -> Result<FunctionId> {
        let symbol = self.scopes[scope].entry(name.text.clone());
        let Symbol::Functions(overloads) = symbol.or_insert(Symbol::Functions(Vec::new())) else {
            return Err(name.error(format!("`{}` is already declared", name.text)));
        };
        let functions = &mut self.program.functions;
        for &id in overloads.iter() {
            let earlier = &functions[id].signature;
            if *earlier == signature {
                return Ok(id);
            }
            if earlier.parameter_types().eq(signature.parameter_types()) {
                return Err(name.error(format!(
                    "`{}` was declared before with another result type, or other `in` and `out`",
                    name.text
                )));
            }
        }
        overloads.push(functions.len());
        functions.push(Function {
            name: name.text.clone(),
            signature,
            span,
            body: Body::Missing,
        });
        Ok(functions.len() - 1)
    }

    /// The parameter list with its parentheses. Each parameter is declared as a variable.
    fn parameters(&mut self) -> Result<Vec<(Parameter, Rc<Variable>)>> {
        let mut parameters = Vec::new();
        self.expect("(")?;
        if self.peek(1) == ")" {
            self.eat("void");
        }
        while !self.eat(")") {
            if !parameters.is_empty() {
                self.expect(",")?;
            }
            let qualifiers = self.qualifiers()?;
            let ty = self.type_name()?;
            let name = match self.peek(0) {
                // An unnamed parameter gets a number, which no identifier can refer to.
                "," | ")" => Token {
                    text: parameters.len().to_string().into(),
                    ..self.previous.clone()
                },
                _ => self.identifier()?,
            };
            let ty = self.array_suffix(ty)?;
            let ty = self.check_complete(ty)?;
            let variable = self.declare_variable(&name, ty.clone(), qualifiers.access, None)?;
            let direction = qualifiers.direction;
            parameters.push((Parameter { ty, direction }, variable));
        }
        Ok(parameters)
    }

    pub(super) fn find_main_image(&self) -> Result<FunctionId> {
        let Some(Symbol::Functions(overloads)) = self.lookup("mainImage") else {
            let mut message = format!("there is no `{MAIN_IMAGE}`");
            if let Some((other, advice)) = OTHER_ENTRY_POINTS
                .iter()
                .find(|(name, _)| self.lookup(name).is_some())
            {
                message += &format!(", and `{other}` {advice}");
            }
            return Err(Diagnostic::new(Span::UNDEFINED, message));
        };
        let functions = &self.program.functions;
        let wanted = [4, 2].map(|size| Type::Basic(Basic::vector(Base::Float, size)));
        let fits = |&&id: &&FunctionId| functions[id].signature.parameter_types().eq(&wanted);
        let Some(&id) = overloads.iter().find(fits) else {
            let message = format!("`mainImage` has the wrong parameters; write `{MAIN_IMAGE}`");
            return Err(Diagnostic::new(functions[overloads[0]].span, message));
        };
        if functions[id].signature.parameters[0].direction == Direction::In {
            let message = format!("the colour must be an `out` parameter: `{MAIN_IMAGE}`");
            return Err(Diagnostic::new(functions[id].span, message));
        }
        Ok(id)
    }
}
