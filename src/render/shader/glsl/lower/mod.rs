//! Lowers the typed syntax tree to naga's IR, adding it to the module of the WGSL runtime.

mod builder;
mod expressions;
mod operations;
mod statements;
mod tables;
mod types;

use std::collections::HashMap;
use std::ops::Range;

use naga::{AddressSpace, Expression, GlobalVariable, Handle, Module, Span};

use super::ast::{Access, Body, CallSite, Expr, FunctionId, Global, Program, Variable};
use super::signature::Direction;
use super::types::Type;
use super::{Diagnostic, Result};
use builder::FunctionBuilder;
use tables::Tables;

/// Spans of the user's text are moved up by this, past those of the WGSL runtime.
const USER_SPAN_OFFSET: usize = 1 << 24;
/// The entry point in `shadertoy.wgsl`, and the empty function whose call it is redirected from.
const ENTRY_POINT: &str = "raycade_draw_glsl";
const PLACEHOLDER: &str = "raycade_main";

/// The byte range of the user's text that a span of a translated module stands for, if any.
pub fn source_range(span: Span) -> Option<Range<usize>> {
    let range = span.to_range()?;
    Some(range.start.checked_sub(USER_SPAN_OFFSET)?..range.end - USER_SPAN_OFFSET)
}

fn module_span(span: Span) -> Span {
    match span.to_range() {
        Some(range) => (range.start + USER_SPAN_OFFSET..range.end + USER_SPAN_OFFSET).into(),
        None => Span::UNDEFINED,
    }
}

struct Lowerer<'a> {
    program: &'a Program,
    module: Module,
    /// The output's first row is the bottom one.
    is_bottom_first: bool,
    layouter: naga::proc::Layouter,
    /// By the struct's id.
    structs: HashMap<usize, Handle<naga::Type>>,
    /// By the variable's id.
    globals: HashMap<usize, Handle<GlobalVariable>>,
    tables: Option<Tables>,
    /// A function maps to `None` while the functions that it calls are being lowered.
    functions: HashMap<FunctionId, Option<Handle<naga::Function>>>,
}

/// Returns the module, and the contents of the buffer of its tables. Functions that are never called
/// are left out.
pub fn module(
    program: &Program,
    runtime: Module,
    is_bottom_first: bool,
) -> Result<(Module, Vec<u32>)> {
    let mut lowerer = Lowerer {
        program,
        module: runtime,
        is_bottom_first,
        layouter: Default::default(),
        structs: HashMap::new(),
        globals: HashMap::new(),
        tables: None,
        functions: HashMap::new(),
    };
    lowerer.tables = lowerer.tables();
    let mut late_initialisers = Vec::new();
    for global in &program.globals {
        let variable = &global.variable;
        let is_used =
            variable.span.is_defined() || program.used_prelude_names.contains(&variable.name);
        if is_used && lowerer.table(variable).is_none() {
            late_initialisers.extend(lowerer.global(global).map(|value| (&**variable, value)));
        }
    }
    let main_call = CallSite {
        callee: program.main_image,
        span: program.functions[program.main_image].span,
    };
    for &call in program.global_calls.iter().chain([&main_call]) {
        lowerer.function(call)?;
    }

    // The function that the entry point calls: it initialises the globals and runs `mainImage`.
    let mut builder = FunctionBuilder::new(&mut lowerer, "main", &Type::Void);
    for (variable, value) in late_initialisers {
        let value = builder.value(value);
        let pointer = builder.variable(variable);
        builder.store(pointer, value);
    }
    builder.forward_to_main_image();
    let main = builder.finish(main_call.span);
    lowerer.redirect_entry_point(main);
    Ok((
        lowerer.module,
        lowerer.tables.map_or_else(Vec::new, |it| it.words),
    ))
}

impl<'a> Lowerer<'a> {
    /// Returns the buffer and the field that hold `variable`, if it is a table.
    fn table(&self, variable: &Variable) -> Option<(Handle<GlobalVariable>, u32)> {
        let tables = self.tables.as_ref()?;
        Some((tables.buffer, *tables.fields.get(&variable.id)?))
    }

    /// Adds a global variable. Gives its initialiser back if that must be run by the shader.
    fn global(&mut self, global: &'a Global) -> Option<&'a Expr> {
        let variable = &global.variable;
        let initialiser = global.initialiser.as_ref();
        // naga has no literals for infinity and NaN.
        let constant = initialiser
            .and_then(|expr| expr.constant.as_deref())
            .filter(|components| components.iter().all(|it| it.is_finite()));
        let init = constant.map(|components| {
            self.constant(&variable.ty, components, &mut |lowerer, expression| {
                let expressions = &mut lowerer.module.global_expressions;
                expressions.append(expression, Span::UNDEFINED)
            })
        });
        // Sliders are found by name, so only the user's own variables have one.
        let is_named = variable.span.is_defined() && variable.access != Access::Const;
        let lowered = GlobalVariable {
            name: is_named.then(|| variable.name.to_string()),
            space: AddressSpace::Private,
            binding: None,
            ty: self.ty(&variable.ty),
            init,
            memory_decorations: Default::default(),
        };
        let handle = self
            .module
            .global_variables
            .append(lowered, module_span(variable.span));
        self.globals.insert(variable.id, handle);
        initialiser.filter(|_| init.is_none())
    }

    /// Lowers the callee of `call`, after all that it calls in turn, as naga requires.
    fn function(&mut self, call: CallSite) -> Result<()> {
        let error = |message| Err(Diagnostic::new(call.span, message));
        match self.functions.get(&call.callee) {
            Some(Some(_)) => return Ok(()),
            Some(None) => return error("a function cannot call itself, even through others"),
            None => self.functions.insert(call.callee, None),
        };
        let function = &self.program.functions[call.callee];
        let handle = match &function.body {
            Body::Missing => return error("this function is declared but has no body"),
            Body::Wgsl(handle) => *handle,
            Body::Glsl {
                parameters,
                statements,
                calls,
            } => {
                for &call in calls {
                    self.function(call)?;
                }
                let signature = &function.signature;
                let mut builder = FunctionBuilder::new(self, &function.name, &signature.result);
                for (parameter, variable) in signature.parameters.iter().zip(parameters) {
                    builder.bind_parameter(variable, parameter.direction);
                }
                builder.statements(statements);
                builder.finish(function.span)
            }
        };
        self.functions.insert(call.callee, Some(handle));
        Ok(())
    }

    /// Keeps only the entry point for GLSL, and makes it call `main`.
    fn redirect_entry_point(&mut self, main: Handle<naga::Function>) {
        let Module {
            functions,
            entry_points,
            ..
        } = &mut self.module;
        entry_points.retain(|entry| entry.name == ENTRY_POINT);
        for statement in entry_points[0].function.body.iter_mut() {
            if let naga::Statement::Call { function, .. } = statement
                && functions[*function].name.as_deref() == Some(PLACEHOLDER)
            {
                *function = main;
            }
        }
    }
}

impl FunctionBuilder<'_, '_> {
    /// Gives this function the parameters of the placeholder, and passes them to `mainImage`.
    fn forward_to_main_image(&mut self) {
        let program = self.lowerer.program;
        let parameters = &program.functions[program.main_image].signature.parameters;
        let colour = self.add_parameter(&parameters[0].ty, Direction::Out);
        let mut position = self.add_parameter(&parameters[1].ty, Direction::In);
        if parameters[1].direction != Direction::In {
            let copy = self.temporary(&parameters[1].ty);
            self.store(copy, position);
            position = copy;
        }
        self.call(program.main_image, vec![colour, position]);
    }
}

/// A handle to one of a function's expressions: a value or a pointer.
type Value = Handle<Expression>;
