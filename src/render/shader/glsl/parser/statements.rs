//! Parses statements. Each function appends what it parses to `out`.

use std::collections::HashSet;

use naga::{Span, SwitchValue};

use super::Parser;
use crate::render::shader::glsl::ast::{Access, Case, Expr, Loop, Op, Statement};
use crate::render::shader::glsl::types::Type;
use crate::render::shader::glsl::{Diagnostic, Result};

impl Parser {
    /// Statements in braces.
    pub(super) fn block(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        self.expect("{")?;
        self.scoped(|parser| {
            while !parser.eat("}") {
                parser.statement(out)?;
            }
            Ok(())
        })
    }

    /// The statement that an `if` or a loop controls.
    fn body(&mut self) -> Result<Vec<Statement>> {
        let mut body = Vec::new();
        match self.peek(0) {
            "{" => self.block(&mut body)?,
            _ => self.scoped(|parser| parser.statement(&mut body))?,
        }
        Ok(body)
    }

    fn statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        match self.peek(0) {
            "{" => self.block(out),
            "if" => self.if_statement(out),
            "for" | "while" | "do" => self.scoped(|parser| parser.loop_statement(out)),
            "switch" => self.scoped(|parser| parser.switch_statement(out)),
            "case" | "default" => Err(self
                .next()?
                .error("a label must stand directly inside a `switch`")),
            "break" | "continue" | "discard" => self.jump_statement(out),
            "return" => self.return_statement(out),
            _ => self.simple_statement(out),
        }
    }

    /// A declaration, an expression or nothing, with its `;`.
    fn simple_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        if self.is_at_declaration() {
            return self.declaration(out);
        }
        if self.peek(0) != ";" {
            out.push(Statement::Expression(self.expression()?));
        }
        self.expect(";")
    }

    fn parenthesised_condition(&mut self) -> Result<Expr> {
        self.expect("(")?;
        let condition = self.expression()?;
        self.expect(")")?;
        self.condition(condition)
    }

    fn if_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        self.expect("if")?;
        let condition = self.parenthesised_condition()?;
        let accept = self.body()?;
        let reject = if self.eat("else") {
            self.body()?
        } else {
            Vec::new()
        };
        out.push(Statement::If {
            condition,
            accept,
            reject,
        });
        Ok(())
    }

    fn loop_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        let keyword = self.next()?;
        let mut result = Loop {
            span: keyword.span,
            ..Loop::default()
        };
        if keyword.is("for") {
            self.expect("(")?;
            self.simple_statement(out)?;
            if self.peek(0) != ";" {
                result.condition_before = Some(self.loop_condition()?);
            }
            self.expect(";")?;
            if self.peek(0) != ")" {
                result.step = Some(self.expression()?);
            }
            self.expect(")")?;
        } else if keyword.is("while") {
            self.expect("(")?;
            result.condition_before = Some(self.loop_condition()?);
            self.expect(")")?;
        }
        let outer = (self.can_break, self.can_continue);
        (self.can_break, self.can_continue) = (true, true);
        result.body = self.body()?;
        (self.can_break, self.can_continue) = outer;
        if keyword.is("do") {
            self.expect("while")?;
            result.condition_after = Some(self.parenthesised_condition()?);
            self.expect(";")?;
        }
        out.push(Statement::Loop(result.into()));
        Ok(())
    }

    /// The condition of a `for` or `while`, which may declare a variable: `bool go = i < 3`.
    fn loop_condition(&mut self) -> Result<Expr> {
        if !self.is_at_declaration() {
            let condition = self.expression()?;
            return self.condition(condition);
        }
        self.qualifiers()?;
        let ty = self.type_name()?;
        let name = self.identifier()?;
        self.expect("=")?;
        let value = self.assignment()?;
        let value = self.assigned_value(value, &ty)?;
        let variable = self.declare_variable(&name, ty.clone(), Access::Mutable, None)?;
        let target = self.variable(variable, name.span);
        let assignment = self.build(Op::Assign(None), vec![target, value], ty, name.span)?;
        self.condition(assignment)
    }

    fn switch_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        self.expect("switch")?;
        self.expect("(")?;
        let selector = self.expression()?;
        if !selector.ty.is_integer_scalar() {
            let ty = &selector.ty;
            return Err(selector.error(format!("`switch` takes an `int` or a `uint`, not `{ty}`")));
        }
        self.expect(")")?;
        self.expect("{")?;
        let could_break = std::mem::replace(&mut self.can_break, true);
        let (mut cases, mut labels) = (Vec::<Case>::new(), HashSet::new());
        while !self.eat("}") {
            if let Some((label, span)) = self.case_label(&selector.ty)? {
                if !labels.insert(label) {
                    let message = "the `switch` has this label already";
                    return Err(Diagnostic::new(span, message));
                }
                cases.push(Case {
                    label,
                    body: Vec::new(),
                });
            } else if let Some(case) = cases.last_mut() {
                self.statement(&mut case.body)?;
            } else {
                self.next()?;
                return Err(self.unexpected("`case` or `default`"));
            }
        }
        self.can_break = could_break;
        if !labels.contains(&SwitchValue::Default) {
            cases.push(Case {
                label: SwitchValue::Default,
                body: Vec::new(),
            });
        }
        out.push(Statement::Switch { selector, cases });
        Ok(())
    }

    /// Parses `case value:` or `default:` if one is next.
    fn case_label(&mut self, selector: &Type) -> Result<Option<(SwitchValue, Span)>> {
        let label = if self.eat("default") {
            (SwitchValue::Default, self.previous.span)
        } else if self.eat("case") {
            let (value, expr) = self.constant_integer("a `case` label")?;
            match *selector {
                Type::INT => (SwitchValue::I32(value as i32), expr.span),
                _ => (SwitchValue::U32(value as u32), expr.span),
            }
        } else {
            return Ok(None);
        };
        self.expect(":")?;
        Ok(Some(label))
    }

    fn jump_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        let keyword = self.next()?;
        out.push(match &*keyword.text {
            "break" if self.can_break => Statement::Break,
            "break" => return Err(keyword.error("`break` must be in a loop or a `switch`")),
            "continue" if self.can_continue => Statement::Continue,
            "continue" => return Err(keyword.error("`continue` must be in a loop")),
            _ => Statement::Discard,
        });
        self.expect(";")
    }

    fn return_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        let keyword = self.next()?;
        let wanted = self
            .return_type
            .clone()
            .expect("statements are inside functions");
        if self.peek(0) == ";" {
            if wanted != Type::Void {
                return Err(keyword.error(format!("the function must return a `{wanted}`")));
            }
            out.push(Statement::Return(None));
            return self.expect(";");
        }
        let value = self.expression()?;
        if !value.ty.converts_to(&wanted) {
            let found = &value.ty;
            return Err(value.error(format!("the function returns `{wanted}`, not `{found}`")));
        }
        out.push(Statement::Return(Some(self.convert(value, &wanted)?)));
        self.expect(";")
    }
}
