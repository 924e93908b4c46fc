//! Parses declarations of variables.

use std::rc::Rc;

use super::type_names::COMPONENT_BYTES;
use super::{PRELUDE_SCOPE, Parser, Symbol};
use crate::render::shader::glsl::ast::{Access, Expr, Global, Statement, Variable};
use crate::render::shader::glsl::lexer::Token;
use crate::render::shader::glsl::types::Type;
use crate::render::shader::glsl::{Diagnostic, Result};

/// The limit on all of a shader's variables together. Every pixel has its own copy of them.
const MAX_TOTAL_VARIABLE_BYTES: usize = 1 << 20;

impl Parser {
    /// Whether a declaration comes next, rather than an expression that starts with a constructor.
    pub(super) fn is_at_declaration(&self) -> bool {
        if self.is_at_qualifier() || self.peek(0) == "precision" {
            return true;
        }
        if !self.is_at_type() {
            return false;
        }
        let mut brackets = 0;
        let after_type = self.tokens.iter().rev().skip(1).find(|token| {
            brackets += i32::from(token.is("[")) - i32::from(token.is("]"));
            brackets <= 0 && !token.is("]")
        });
        !after_type.is_some_and(|token| token.is("("))
    }

    /// Any declaration. Those of local variables are added to `statements`.
    pub(super) fn declaration(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let start = self
            .tokens
            .last()
            .map(|token| token.span)
            .unwrap_or_default();
        let is_precision = self.eat("precision");
        let is_varying = self.return_type.is_none() && self.peek(0) == "in";
        let access = self.qualifiers()?.access;
        if is_precision {
            self.next()?;
            return self.expect(";");
        }
        let shared = self.type_name()?;
        if self.peek(1) == "(" && self.peek(0) != ";" {
            return self.function(shared, start);
        }
        let mut has_more = self.peek(0) != ";";
        while has_more {
            self.declarator(&shared, (access, is_varying), statements)?;
            has_more = self.eat(",");
        }
        self.expect(";")
    }

    /// One variable of a declaration: `name`, `name[length]` or either with an initialiser.
    fn declarator(
        &mut self,
        shared: &Type,
        (access, is_varying): (Access, bool),
        statements: &mut Vec<Statement>,
    ) -> Result<()> {
        let name = self.identifier()?;
        let mut ty = self.array_suffix(shared.clone())?;
        let mut initialiser = None;
        if self.eat("=") {
            let value = self.initialiser(&ty)?;
            if let (Type::Array(_, length @ 0), Type::Array(_, given)) = (&mut ty, &value.ty) {
                *length = *given;
            }
            initialiser = Some(self.assigned_value(value, &ty)?);
        }
        let ty = self.check_complete(ty)?;

        if is_varying && self.is_declared_by_earlier_stage(&name, &ty) {
            return Ok(());
        }
        if access == Access::Uniform && !self.is_in_prelude() {
            // Shaders for other hosts declare Shadertoy's inputs themselves.
            if let Some(Symbol::Variable(_)) = self.scopes[PRELUDE_SCOPE].get(&name.text) {
                return Ok(());
            }
            if initialiser.is_none() {
                let value = if ty.is_sampler() { "`iChannel0`" } else { "0" };
                let message = format!("nothing sets the uniform `{}`, so it is {value}", name.text);
                let help =
                    "use one of Shadertoy's inputs, such as `iResolution`, `iTime` or `iChannel0`";
                self.program.warnings.push(Diagnostic {
                    help,
                    ..name.error(message)
                });
            }
        }

        let constant = initialiser.as_ref().filter(|_| access == Access::Const);
        let variable = self.declare_variable(&name, ty, access, constant)?;
        if !variable.has_storage() {
            return Ok(());
        }
        let components = initialiser.as_ref().and_then(|expr| expr.constant.clone());
        if let Some(components) = components.filter(|_| variable.ty.is_aggregate()) {
            (self.program.constant_aggregates).push((variable.clone(), components));
        }
        // A local constant array becomes a global, so that it is not filled on every call.
        if self.return_type.is_none() || variable.constant.is_some() {
            self.program.globals.push(Global {
                variable,
                initialiser,
            });
        } else {
            statements.push(Statement::Declare(variable, initialiser));
        }
        Ok(())
    }

    /// Whether an ISF file's vertex shader has declared this variable, which its fragment shader
    /// then shares.
    fn is_declared_by_earlier_stage(&self, name: &Token, ty: &Type) -> bool {
        let is_it = |variable: &Variable| variable.span.is_defined() && variable.ty == *ty;
        matches!(self.lookup(&name.text), Some(Symbol::Variable(variable)) if is_it(variable))
    }

    /// Adds a variable to the innermost scope. `constant` is the initialiser of a `const` one.
    pub(super) fn declare_variable(
        &mut self,
        name: &Token,
        ty: Type,
        access: Access,
        constant: Option<&Expr>,
    ) -> Result<Rc<Variable>> {
        self.variable_bytes += ty.component_count() * COMPONENT_BYTES;
        if self.variable_bytes > MAX_TOTAL_VARIABLE_BYTES {
            return Err(name.error("the variables take too much memory by here"));
        }
        let variable = Rc::new(Variable {
            id: self.new_id(),
            name: name.text.clone(),
            ty,
            span: name.span,
            access,
            is_written: false.into(),
            constant: constant.and_then(|expr| expr.constant.clone()),
        });
        self.declare(name, Symbol::Variable(variable.clone()))?;
        Ok(variable)
    }

    /// An expression, or desktop GLSL's list in braces, which stands for a constructor of `ty`.
    fn initialiser(&mut self, ty: &Type) -> Result<Expr> {
        if !self.eat("{") {
            return self.assignment();
        }
        let start = self.previous.span;
        let mut items = Vec::new();
        while !self.eat("}") {
            let has_member = matches!(ty, Type::Array(..)) || items.len() < ty.member_count();
            let member = if has_member {
                ty.member(items.len())
            } else {
                ty.clone()
            };
            items.push(self.nested(|parser| parser.initialiser(&member))?);
            if self.peek(0) != "}" {
                self.expect(",")?;
            }
        }
        self.construct(ty.clone(), items, self.span_from(start))
    }
}
