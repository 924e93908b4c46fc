//! Lowers statements.

use naga::{Block, Statement as Ir, SwitchCase};

use super::builder::FunctionBuilder;
use crate::render::shader::glsl::ast::{Case, Expr, Loop, Statement};

impl FunctionBuilder<'_, '_> {
    /// Lowers `statements` into the current block, up to the first jump.
    pub fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            if self.has_jumped() {
                break;
            }
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Expression(expr) => _ = self.evaluate(expr),
            // naga clears a variable when its function starts, which is enough outside loops.
            Statement::Declare(_, None) if !self.is_in_loop => {}
            Statement::Declare(variable, _) if self.lowerer.table(variable).is_some() => {}
            Statement::Declare(variable, initialiser) => {
                let value = match initialiser {
                    Some(expr) => self.value(expr),
                    // WebGL clears a variable each time its declaration is reached.
                    None => self.zero(&variable.ty),
                };
                let pointer = self.variable(variable);
                self.store(pointer, value);
            }
            Statement::If {
                condition,
                accept,
                reject,
            } => {
                let condition = self.value(condition);
                let accept = self.block(|builder| builder.statements(accept));
                let reject = self.block(|builder| builder.statements(reject));
                self.push(Ir::If {
                    condition,
                    accept,
                    reject,
                });
            }
            Statement::Loop(definition) => self.loop_statement(definition),
            Statement::Switch { selector, cases } => self.switch_statement(selector, cases),
            Statement::Break => self.push(Ir::Break),
            Statement::Continue => self.push(Ir::Continue),
            Statement::Discard => self.push(Ir::Kill),
            Statement::Return(value) => {
                let value = value.as_ref().and_then(|expr| self.evaluate(expr));
                self.push(Ir::Return { value });
            }
        }
    }

    fn loop_statement(&mut self, definition: &Loop) {
        let was_in_loop = std::mem::replace(&mut self.is_in_loop, true);
        let body = self.block(|builder| {
            if let Some(condition) = &definition.condition_before {
                let condition = builder.value(condition);
                let (accept, reject) = (Block::new(), Block::from_vec(vec![Ir::Break]));
                builder.push(Ir::If {
                    condition,
                    accept,
                    reject,
                });
            }
            builder.statements(&definition.body);
        });
        // `continue` jumps to this block, so it skips neither the step nor a `do` loop's test.
        let mut break_if = None;
        let continuing = self.block(|builder| {
            if let Some(step) = &definition.step {
                builder.evaluate(step);
            }
            if let Some(condition) = &definition.condition_after {
                let condition = builder.value(condition);
                break_if = Some(builder.not(condition));
            }
        });
        self.is_in_loop = was_in_loop;
        // The loop budget reports a loop that does not end at this span.
        self.span = definition.span;
        self.push(Ir::Loop {
            body,
            continuing,
            break_if,
        });
    }

    fn switch_statement(&mut self, selector: &Expr, cases: &[Case]) {
        let selector = self.value(selector);
        let mut lowered = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            let body = self.block(|builder| builder.statements(&case.body));
            let has_jumped = body.last().is_some_and(Ir::is_terminator);
            lowered.push(SwitchCase {
                value: case.label,
                body,
                fall_through: !has_jumped && index + 1 < cases.len(),
            });
        }
        // naga's SPIR-V back end does not count empty cases when it looks for the case to fall
        // through to, and so jumps to a wrong one. The cases before a fall-through get a body.
        let falls_through = |case: &SwitchCase| case.fall_through && !case.body.is_empty();
        let last = lowered.iter().rposition(falls_through).unwrap_or(0);
        for case in lowered[..last].iter_mut().filter(|it| it.body.is_empty()) {
            case.body = Block::from_vec(vec![Ir::Block(Block::new())]);
        }
        self.push(Ir::Switch {
            selector,
            cases: lowered,
        });
    }
}
