//! Puts right what naga's front end leaves in a module that its validator or a back end refuses.

use std::collections::HashMap;
use std::mem::take;

use naga::{Arena, Block, Expression, Function, Handle, Module, Span, Statement, Type, TypeInner};

use super::parser::plain_name;
use super::{Flaw, Origins};
use crate::render::shader::blocks;

/// In all. Every pixel has its own copy of them, and back ends spell out their zeros.
const MAX_VARIABLE_BYTES: u32 = 1 << 20;

pub fn module(module: &mut Module, origins: &Origins) -> Result<(), Flaw> {
    check_sizes(module, origins)?;
    let mut order = Order {
        old: take(&mut module.functions),
        placed: HashMap::new(),
        module,
        origins,
    };
    order.keep_what_is_called()?;
    // A name of the prelude's stays as it is, so that only the modder's can be found by theirs.
    let restore = |name: &mut Option<String>| {
        if let Some(name) = name.as_mut().filter(|name| !name.starts_with("toy_")) {
            *name = plain_name(name).to_owned();
        }
    };
    (module.global_variables.iter_mut()).for_each(|(_, one)| restore(&mut one.name));
    (module.functions.iter_mut()).for_each(|(_, one)| restore(&mut one.name));
    Ok(())
}

fn check_sizes(module: &Module, origins: &Origins) -> Result<(), Flaw> {
    let (types, globals) = (&module.types, &module.global_variables);
    // Each type counts once by itself, since a struct's size may have overflowed.
    let mut all: Vec<_> = (types.iter().map(|(ty, _)| (ty, types.get_span(ty)))).collect();
    all.extend((globals.iter()).map(|(handle, one)| (one.ty, globals.get_span(handle))));
    for locals in module.functions.iter().map(|(_, one)| &one.local_variables) {
        all.extend((locals.iter()).map(|(handle, one)| (one.ty, locals.get_span(handle))));
    }
    let mut total = 0_u32;
    for (ty, span) in all {
        let size = types[ty].inner.try_size(module.to_ctx());
        total = total.saturating_add(size.unwrap_or(u32::MAX));
        if total > MAX_VARIABLE_BYTES {
            let message = "the variables take too much memory by here";
            return Err(Flaw::new(origins.of(span), message));
        }
    }
    Ok(())
}

/// Moves functions back into a module, each after those that it calls. The validator wants that,
/// but naga leaves a function where its prototype stood.
struct Order<'a> {
    old: Arena<Function>,
    /// The new handle for an old one; None while its callees are being placed.
    placed: HashMap<Handle<Function>, Option<Handle<Function>>>,
    module: &'a mut Module,
    origins: &'a Origins,
}

impl Order<'_> {
    fn keep_what_is_called(&mut self) -> Result<(), Flaw> {
        let is_preamble = |name: &String| name.starts_with("raycade_");
        let preamble = (self.old.iter()).filter(|(_, one)| one.name.iter().any(is_preamble));
        for handle in preamble.map(|(handle, _)| handle).collect::<Vec<_>>() {
            self.place(handle, Span::UNDEFINED)?;
        }
        let entry = take(&mut self.module.entry_points[0].function);
        self.module.entry_points[0].function = self.relink(entry)?;
        Ok(())
    }

    fn place(&mut self, old: Handle<Function>, call: Span) -> Result<Handle<Function>, Flaw> {
        let flaw = |message| Flaw::new(self.origins.of(call), message);
        if let Some(placed) = self.placed.get(&old) {
            return placed
                .ok_or_else(|| flaw("a function cannot call itself, even through others"));
        }
        if self.old[old].body.is_empty() {
            return Err(flaw("this function is declared but has no body"));
        }
        self.placed.insert(old, None);
        let function = take(&mut self.old[old]);
        let function = self.relink(function)?;
        let new = (self.module.functions).append(function, self.old.get_span(old));
        self.placed.insert(old, Some(new));
        Ok(new)
    }

    fn relink(&mut self, mut function: Function) -> Result<Function, Flaw> {
        let mut body = take(&mut function.body);
        self.relink_block(&mut body, &mut function)?;
        function.body = body;
        Ok(function)
    }

    fn relink_block(&mut self, block: &mut Block, caller: &mut Function) -> Result<(), Flaw> {
        for (mut statement, span) in take(block).span_into_iter() {
            let mut after = Block::new();
            if let Statement::Call {
                function,
                arguments,
                result,
            } = &mut statement
            {
                *function = self.place(*function, span)?;
                if let Some(result) = *result {
                    caller.expressions[result] = Expression::CallResult(*function);
                }
                let parameters = &self.module.functions[*function].arguments;
                for (argument, parameter) in arguments.iter_mut().zip(parameters) {
                    if let TypeInner::Pointer { base, .. } = self.module.types[parameter.ty].inner
                        && let Expression::Access { .. } | Expression::AccessIndex { .. } =
                            caller.expressions[*argument]
                    {
                        *argument = stand_in(caller, *argument, base, [block, &mut after], span);
                    }
                }
            }
            for inner in blocks::inside_mut(&mut statement) {
                self.relink_block(inner, caller)?;
            }
            block.push(statement, span);
            block.append(&mut after);
        }
        Ok(())
    }
}

/// A variable to pass for an `inout` argument that is part of another, copied in before the call
/// and out after it. Back ends cannot point into a vector.
fn stand_in(
    caller: &mut Function,
    argument: Handle<Expression>,
    ty: Handle<Type>,
    [before, after]: [&mut Block; 2],
    span: Span,
) -> Handle<Expression> {
    let (name, init) = (None, None);
    let local = (caller.local_variables).append(naga::LocalVariable { name, ty, init }, span);
    let expressions = &mut caller.expressions;
    let copy = expressions.append(Expression::LocalVariable(local), span);
    for (block, from, pointer) in [(before, argument, copy), (after, copy, argument)] {
        let value = expressions.append(Expression::Load { pointer: from }, span);
        block.push(Statement::Emit(expressions.range_from(value.index())), span);
        block.push(Statement::Store { pointer, value }, span);
    }
    copy
}
