//! Parses and checks calls of functions and constructors.

use naga::Span;

use super::operators::check_assignable;
use super::{Parser, Symbol};
use crate::render::shader::glsl::ast::{CallSite, Expr, Op};
use crate::render::shader::glsl::lexer::Token;
use crate::render::shader::glsl::signature::{Direction, Signature};
use crate::render::shader::glsl::types::{Basic, Type};
use crate::render::shader::glsl::{Diagnostic, Result, builtins};

impl Parser {
    /// An argument list with its parentheses.
    fn arguments(&mut self) -> Result<Vec<Expr>> {
        let mut arguments = Vec::new();
        self.expect("(")?;
        if self.peek(1) == ")" {
            self.eat("void");
        }
        while self.peek(0) != ")" && (arguments.is_empty() || self.eat(",")) {
            arguments.push(self.nested(Self::assignment)?);
        }
        self.expect(")")?;
        Ok(arguments)
    }

    /// The overloads of `name` in order of precedence: the user's, the prelude's, then the
    /// built-in ones. GLSL ES forbids overloading a built-in function, but desktop GLSL allows it.
    fn overloads(&mut self, name: &Token) -> Result<Vec<(Op, Signature)>> {
        if let Some(Symbol::Variable(_)) = self.lookup(&name.text) {
            return Err(name.error(format!(
                "`{}` is a variable here, not a function",
                name.text
            )));
        }
        let mut overloads = Vec::new();
        for scope in self.scopes.iter().rev() {
            if let Some(Symbol::Functions(ids)) = scope.get(&name.text) {
                let signature = |id: usize| self.program.functions[id].signature.clone();
                overloads.extend(ids.iter().map(|&id| (Op::Call(id), signature(id))));
            }
        }
        self.add_work(overloads.len())?;
        let builtins = builtins::overloads(&name.text).into_iter();
        overloads.extend(builtins.map(|(builtin, signature)| (Op::Builtin(builtin), signature)));
        if overloads.is_empty() {
            return Err(name.error(format!("`{}` is not declared", name.text)));
        }
        Ok(overloads)
    }

    /// What follows the function's name in a call.
    pub(super) fn function_call(&mut self, name: &Token) -> Result<Expr> {
        let overloads = self.overloads(name)?;
        let arguments = self.arguments()?;
        let span = self.span_from(name.span);
        let best = overloads
            .into_iter()
            .filter_map(|overload| Some((conversion_count(&overload.1, &arguments)?, overload)))
            .min_by_key(|(conversions, _)| *conversions);
        let Some((_, (op, signature))) = best else {
            return Err(Diagnostic::new(span, no_overload(&name.text, &arguments)));
        };
        let mut operands = Vec::new();
        for (argument, parameter) in arguments.into_iter().zip(&signature.parameters) {
            if parameter.direction != Direction::In {
                check_assignable(&argument).map_err(|error| Diagnostic {
                    message: format!("{}, but the function writes to it", error.message),
                    ..error
                })?;
            }
            operands.push(self.convert(argument, &parameter.ty)?);
        }
        if let Op::Call(callee) = op {
            match self.return_type {
                Some(_) => self.calls.push(CallSite { callee, span }),
                None => self.program.global_calls.push(CallSite { callee, span }),
            }
        }
        self.build(op, operands, signature.result, span)
    }

    pub(super) fn constructor_call(&mut self) -> Result<Expr> {
        let start = self
            .tokens
            .last()
            .map(|token| token.span)
            .unwrap_or_default();
        let ty = self.type_name()?;
        let arguments = self.arguments()?;
        self.construct(ty, arguments, self.span_from(start))
    }

    pub(super) fn construct(&mut self, ty: Type, arguments: Vec<Expr>, span: Span) -> Result<Expr> {
        let error = |message: String| Diagnostic::new(span, message);
        if arguments.is_empty() {
            return Err(error(format!("the constructor of `{ty}` needs arguments")));
        }
        // Only the prelude converts between a sampler and the number of its slot.
        if self.is_in_prelude() && (ty.is_sampler() || arguments[0].ty.is_sampler()) {
            return self.build(Op::Construct, arguments, ty, span);
        }
        let ty = match ty {
            Type::Void | Type::Sampler(_) => {
                return Err(error(format!("`{ty}` has no constructor")));
            }
            Type::Basic(basic) => {
                check_components(basic, &arguments, span)?;
                return self.build(Op::Construct, arguments, ty, span);
            }
            Type::Array(element, 0) => self.check_size(Type::Array(element, arguments.len()))?,
            _ => ty,
        };
        let (wanted, given) = (ty.member_count(), arguments.len());
        if wanted != given {
            return Err(error(format!(
                "`{ty}` takes {wanted} argument(s), not {given}"
            )));
        }
        let mut operands = Vec::new();
        for (index, argument) in arguments.into_iter().enumerate() {
            operands.push(self.assigned_value(argument, &ty.member(index))?);
        }
        self.build(Op::Construct, operands, ty, span)
    }
}

/// How many arguments need an implicit conversion, or `None` if they do not fit `signature`.
fn conversion_count(signature: &Signature, arguments: &[Expr]) -> Option<usize> {
    if signature.parameters.len() != arguments.len() {
        return None;
    }
    let mut count = 0;
    for (parameter, argument) in signature.parameters.iter().zip(arguments) {
        if argument.ty != parameter.ty {
            if parameter.direction != Direction::In || !argument.ty.converts_to(&parameter.ty) {
                return None;
            }
            count += 1;
        }
    }
    Some(count)
}

fn no_overload(name: &str, arguments: &[Expr]) -> String {
    let types: Vec<_> = arguments.iter().map(|it| it.ty.to_string()).collect();
    let message = format!(
        "no `{name}` declared before here takes `({})`",
        types.join(", ")
    );
    match &types[..] {
        [sampler, position, ..] if sampler == "sampler2D" && position.ends_with("vec3") => {
            message + "; for a cube map or a volume, bind one to the channel in mod.toml"
        }
        _ => message,
    }
}

/// Checks the arguments of a scalar, vector or matrix constructor.
fn check_components(ty: Basic, arguments: &[Expr], span: Span) -> Result<()> {
    let (name, wanted) = (Type::Basic(ty), ty.component_count());
    let mut given = 0;
    for argument in arguments {
        let Some(basic) = argument.ty.basic() else {
            return Err(argument.error(format!("a `{name}` cannot be made of a `{}`", argument.ty)));
        };
        if ty.is_matrix() && basic.is_matrix() {
            return match arguments {
                [_] => Ok(()),
                _ => Err(argument.error("a matrix that is made of a matrix takes nothing else")),
            };
        }
        if given >= wanted {
            return Err(argument.error(format!("the `{name}` is full before this argument")));
        }
        given += basic.component_count();
    }
    if given < wanted && given != 1 {
        let message = format!("a `{name}` needs {wanted} components, not {given}");
        return Err(Diagnostic::new(span, message));
    }
    Ok(())
}
