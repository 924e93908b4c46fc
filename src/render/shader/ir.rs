//! Helpers that add expressions and statements to a finished naga module.

use naga::{Block, Expression, Function, Handle, Literal, Module, Span, Statement};

/// Returns the function of `shaders/loop_watchdog.wgsl` that has `name`.
pub fn function(module: &Module, name: &str) -> Handle<Function> {
    let found = (module.functions).fetch_if(|function| function.name.as_deref() == Some(name));
    found.expect("every module of a mod has the watchdog's functions")
}

/// Appends an expression, which the caller must emit if it is of a kind that needs it.
pub fn add(function: &mut Function, expression: Expression) -> Handle<Expression> {
    function.expressions.append(expression, Span::UNDEFINED)
}

pub fn literal(function: &mut Function, number: u32) -> Handle<Expression> {
    add(function, Expression::Literal(Literal::U32(number)))
}

/// Returns a call of a function that takes and returns nothing.
pub fn call(function: Handle<Function>) -> Statement {
    Statement::Call {
        function,
        arguments: Vec::new(),
        result: None,
    }
}

/// Returns a call, and the expression of its result.
pub fn call_for_result(
    caller: &mut Function,
    function: Handle<Function>,
    arguments: Vec<Handle<Expression>>,
) -> (Statement, Handle<Expression>) {
    let value = add(caller, Expression::CallResult(function));
    let result = Some(value);
    let call = Statement::Call {
        function,
        arguments,
        result,
    };
    (call, value)
}

pub fn prepend(block: &mut Block, statements: impl Into<Vec<Statement>>) {
    block.splice(0..0, Block::from_vec(statements.into()));
}
