//! Builds one naga function: its parameters, variables and blocks.

use std::collections::HashMap;
use std::mem::take;

use naga::{Block, Expression, Function, Handle, Span, Statement};

use super::{Lowerer, Value, module_span};
use crate::render::shader::glsl::ast::{FunctionId, Variable};
use crate::render::shader::glsl::scalar::Scalar;
use crate::render::shader::glsl::signature::Direction;
use crate::render::shader::glsl::types::Type;

pub struct FunctionBuilder<'l, 'a> {
    pub lowerer: &'l mut Lowerer<'a>,
    /// Its `body` is the block that is being filled, which may be a nested one.
    function: Function,
    /// The pointer to each variable that has been used, by the variable's id.
    pointers: HashMap<usize, Value>,
    /// The span in the user's text that new expressions and statements get.
    pub span: Span,
    /// The statement being lowered is inside a loop.
    pub is_in_loop: bool,
}

/// Appends an expression, to be evaluated at the end of the current block.
fn append(function: &mut Function, expression: Expression, span: Span) -> Value {
    let needs_emit = !expression.needs_pre_emit();
    let value = function.expressions.append(expression, span);
    if needs_emit {
        let range = function.expressions.range_from(value.index());
        function.body.push(Statement::Emit(range), span);
    }
    value
}

impl<'l, 'a> FunctionBuilder<'l, 'a> {
    pub fn new(lowerer: &'l mut Lowerer<'a>, name: &str, result: &Type) -> Self {
        let result = (*result != Type::Void).then(|| naga::FunctionResult {
            ty: lowerer.ty(result),
            binding: None,
        });
        let name = Some(name.to_owned());
        Self {
            lowerer,
            function: Function {
                name,
                result,
                ..Function::default()
            },
            pointers: HashMap::new(),
            span: Span::UNDEFINED,
            is_in_loop: false,
        }
    }

    /// Adds the function to the module.
    pub fn finish(mut self, span: Span) -> Handle<Function> {
        if !self.has_jumped() {
            // A path that reaches the end of a non-void function gives zero, as in WebGL.
            let result = self.function.result.as_ref().map(|result| result.ty);
            let value = result.map(|ty| self.emit(Expression::ZeroValue(ty)));
            self.push(Statement::Return { value });
        }
        self.lowerer
            .module
            .functions
            .append(self.function, module_span(span))
    }

    pub fn emit(&mut self, expression: Expression) -> Value {
        append(&mut self.function, expression, module_span(self.span))
    }

    pub fn push(&mut self, statement: Statement) {
        self.function.body.push(statement, module_span(self.span));
    }

    /// Whether the current block ends in a jump, so that nothing added to it could run.
    pub fn has_jumped(&self) -> bool {
        self.function
            .body
            .last()
            .is_some_and(Statement::is_terminator)
    }

    /// A new block with the statements that `fill` adds.
    pub fn block(&mut self, fill: impl FnOnce(&mut Self)) -> Block {
        let outer = take(&mut self.function.body);
        fill(self);
        std::mem::replace(&mut self.function.body, outer)
    }

    pub fn constant(&mut self, ty: &Type, components: &[Scalar]) -> Value {
        let (function, span) = (&mut self.function, module_span(self.span));
        self.lowerer.constant(ty, components, &mut |_, expression| {
            append(function, expression, span)
        })
    }

    pub fn literal(&mut self, value: Scalar) -> Value {
        self.constant(&value.ty().into(), &[value])
    }

    pub fn zero(&mut self, ty: &Type) -> Value {
        let ty = self.lowerer.ty(ty);
        self.emit(Expression::ZeroValue(ty))
    }

    pub fn load(&mut self, pointer: Value) -> Value {
        self.emit(Expression::Load { pointer })
    }

    pub fn store(&mut self, pointer: Value, value: Value) {
        self.push(Statement::Store { pointer, value });
    }

    fn local(&mut self, name: Option<String>, ty: &Type, span: Span) -> Value {
        let (ty, init) = (self.lowerer.ty(ty), None);
        let local = naga::LocalVariable { name, ty, init };
        let local = self
            .function
            .local_variables
            .append(local, module_span(span));
        self.emit(Expression::LocalVariable(local))
    }

    /// A pointer to a new unnamed variable.
    pub fn temporary(&mut self, ty: &Type) -> Value {
        self.local(None, ty, self.span)
    }

    /// A pointer to `variable`. A local one is created when it is first used.
    pub fn variable(&mut self, variable: &Variable) -> Value {
        if let Some(&pointer) = self.pointers.get(&variable.id) {
            return pointer;
        }
        if let Some((buffer, index)) = self.lowerer.table(variable) {
            let base = self.emit(Expression::GlobalVariable(buffer));
            return self.emit(Expression::AccessIndex { base, index });
        }
        let pointer = match self.lowerer.globals.get(&variable.id) {
            Some(&global) => self.emit(Expression::GlobalVariable(global)),
            None => self.local(Some(variable.name.to_string()), &variable.ty, variable.span),
        };
        self.pointers.insert(variable.id, pointer);
        pointer
    }

    /// Adds a parameter. Gives its value if it is `in`, and otherwise a pointer.
    pub fn add_parameter(&mut self, ty: &Type, direction: Direction) -> Value {
        let ty = match direction {
            Direction::In => self.lowerer.ty(ty),
            _ => self.lowerer.pointer_type(ty),
        };
        let index = self.function.arguments.len() as u32;
        let (name, binding) = (None, None);
        self.function
            .arguments
            .push(naga::FunctionArgument { name, ty, binding });
        self.emit(Expression::FunctionArgument(index))
    }

    /// Adds a parameter that the function's body knows as `variable`.
    pub fn bind_parameter(&mut self, variable: &Variable, direction: Direction) {
        let argument = self.add_parameter(&variable.ty, direction);
        if direction == Direction::In {
            let copy = self.variable(variable);
            self.store(copy, argument);
        } else {
            self.pointers.insert(variable.id, argument);
        }
    }

    /// Calls a function that has been lowered. Gives its result, unless it is `void`.
    pub fn call(&mut self, callee: FunctionId, arguments: Vec<Value>) -> Option<Value> {
        let function = self.lowerer.functions[&callee].expect("callees are lowered first");
        let has_result = self.lowerer.module.functions[function].result.is_some();
        let (expressions, span) = (&mut self.function.expressions, module_span(self.span));
        let result = has_result.then(|| expressions.append(Expression::CallResult(function), span));
        self.push(Statement::Call {
            function,
            arguments,
            result,
        });
        result
    }
}
