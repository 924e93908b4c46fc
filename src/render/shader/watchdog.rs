//! Weaves the functions of `shaders/guard.wgsl` into a mod's module, which gives its sliders their
//! values and its loops a budget.

use naga::{
    AddressSpace, Block, Expression, Function, Handle, Literal, LocalVariable, Module, Scalar,
    ShaderStage, Span, Statement, Type, TypeInner,
};

use super::blocks::{self, rewrite};
use super::{Notes, SourceMap};
use crate::mods::{Problem, Source};

/// As many as `raycade_sliders` holds.
pub const MAX_SLIDERS: usize = 128;
/// Turns of all its loops that one invocation may take. The same as in `shaders/guard.*`.
pub const BUDGET: u32 = 50_000;
/// The bind group of the guard's buffers.
pub const GROUP: u32 = 3;
/// A loop's site is 1 + its offset in its file, with the number of the file above these bits.
const OFFSET_BITS: u32 = 24;

/// What is to be said when the loop at `site`, which is in one of `sources`, has spent the budget.
pub fn spent(site: u32, sources: &[Source]) -> Problem {
    let message = format!("this loop did not end within the budget of {BUDGET} turns");
    let offset = (site % (1 << OFFSET_BITS)).saturating_sub(1) as usize;
    let problem = match sources.get((site >> OFFSET_BITS) as usize) {
        Some(source) => {
            let rest = source.text.get(offset..).unwrap_or_default();
            let keyword = super::words::of(rest).next().unwrap_or_default();
            source.problem(offset..offset + keyword.len(), message)
        }
        None => sources[0].problem(0..0, format!("its loops pass the budget of {BUDGET} turns")),
    };
    problem.with_help("make it end sooner; all the loops of one pixel share the budget")
}

/// Whether `module` has any loop, and so a budget. The engine's own loops count too, since a mod's
/// functions can steer them.
pub fn has_loops(module: &Module) -> bool {
    let is_loop = |statement: &Statement| usize::from(matches!(statement, Statement::Loop { .. }));
    let entries = module.entry_points.iter().map(|entry| &entry.function);
    let mut all = module.functions.iter().map(|(_, one)| one).chain(entries);
    all.any(|function| blocks::sum(&function.body, &is_loop) > 0)
}

/// For an adapter whose vertex shaders cannot write to a buffer. Their loops still end.
pub fn silence_vertex_shaders(module: &mut Module) {
    let alarmed = ["raycade_begin", "raycade_end"].map(|name| function(module, name));
    let entries = module.entry_points.iter_mut();
    for entry in entries.filter(|entry| entry.stage == ShaderStage::Vertex) {
        rewrite(&mut entry.function.body, &mut |statement, span, block| {
            if !matches!(&statement, Statement::Call { function, .. } if alarmed.contains(function))
            {
                block.push(statement, span);
            }
        });
    }
}

pub(super) fn instrument(module: &mut Module, map: &dyn SourceMap) -> Result<(), Problem> {
    if has_loops(module) {
        budget_loops(module, map);
    }
    load_sliders(module, map)
}

fn load_sliders(module: &mut Module, map: &dyn SourceMap) -> Result<(), Problem> {
    let slider_at = function(module, "raycade_slider");
    let sliders = super::sliders(&map.program())?;
    for source in map.sources() {
        for (slider, at) in Notes::read(source)?.sliders {
            let found = module.global_variables.iter().find(|(_, variable)| {
                let is_float = module.types[variable.ty].inner == TypeInner::Scalar(Scalar::F32);
                let is_named = variable.name.as_ref() == Some(&slider.name);
                is_named && is_float && variable.space == AddressSpace::Private
            });
            let Some((variable, _)) = found else {
                let message = "a slider must be a float, outside any function, and no constant";
                return Err(source
                    .problem(at, message)
                    .with_help(super::notes::SLIDER_HELP));
            };
            let place = sliders.iter().position(|known| known.name == slider.name);
            for entry in &mut module.entry_points {
                let function = &mut entry.function;
                let place = literal(function, place.unwrap_or_default() as u32);
                let (fetch, value) = call_for_result(function, slider_at, vec![place]);
                let pointer = add(function, Expression::GlobalVariable(variable));
                prepend(
                    &mut function.body,
                    [fetch, Statement::Store { pointer, value }],
                );
            }
        }
    }
    Ok(())
}

fn budget_loops(module: &mut Module, map: &dyn SourceMap) {
    let [begin, turn, end] =
        ["raycade_begin", "raycade_turn", "raycade_end"].map(|name| function(module, name));
    let inner = TypeInner::Scalar(Scalar::U32);
    let count = (module.types).insert(Type { name: None, inner }, Span::UNDEFINED);
    make_alarm_atomic(module);

    let weave = |function: &mut Function, is_entry: bool| {
        let mut body = std::mem::take(&mut function.body);
        rewrite(&mut body, &mut |mut statement, span, block| {
            match &mut statement {
                Statement::Loop { body, .. } => {
                    let place = map.place(span);
                    let site = place.map(|it| (it.number << OFFSET_BITS) + it.at.start as u32 + 1);
                    let reset = count_turns(function, body, (turn, count), site.unwrap_or(0));
                    block.push(reset, span);
                }
                Statement::Return { .. } if is_entry => block.push(call(end), span),
                Statement::Kill => block.push(call(end), span),
                _ => {}
            }
            block.push(statement, span);
        });
        function.body = body;
    };
    (module.functions.iter_mut()).for_each(|(_, function)| weave(function, false));
    for entry in &mut module.entry_points {
        weave(&mut entry.function, true);
        prepend(&mut entry.function.body, [call(begin)]);
    }
}

/// Makes each turn of a loop begin with `if raycade_turn(site, &turns) { break; }`. Gives the
/// statement that sets its count to 0.
fn count_turns(
    function: &mut Function,
    body: &mut Block,
    (turn, ty): (Handle<Function>, Handle<Type>),
    site: u32,
) -> Statement {
    let (name, init) = (None, None);
    let turns =
        (function.local_variables).append(LocalVariable { name, ty, init }, Span::UNDEFINED);
    let pointer = add(function, Expression::LocalVariable(turns));
    let site = literal(function, site);
    let (ask, condition) = call_for_result(function, turn, vec![site, pointer]);
    let leave = Statement::If {
        condition,
        accept: Block::from_vec(vec![Statement::Break]),
        reject: Block::new(),
    };
    prepend(body, [ask, leave]);
    let value = literal(function, 0);
    Statement::Store { pointer, value }
}

/// naga's GLSL has no atomics, and without one the other invocations might never hear the alarm.
fn make_alarm_atomic(module: &mut Module) {
    let inner = TypeInner::Atomic(Scalar::U32);
    let atomic = (module.types).insert(Type { name: None, inner }, Span::UNDEFINED);
    for (_, variable) in module.global_variables.iter_mut() {
        let mut block = module.types[variable.ty].clone();
        if let TypeInner::Struct { members, .. } = &mut block.inner
            && block.name.as_deref() == Some("raycade_Alarm")
        {
            members[0].ty = atomic;
            variable.ty = module.types.insert(block, Span::UNDEFINED);
        }
    }
}

fn function(module: &Module, name: &str) -> Handle<Function> {
    let found = (module.functions).fetch_if(|function| function.name.as_deref() == Some(name));
    found.expect("every module of a mod has the guard's functions")
}

fn add(function: &mut Function, expression: Expression) -> Handle<Expression> {
    function.expressions.append(expression, Span::UNDEFINED)
}

fn literal(function: &mut Function, number: u32) -> Handle<Expression> {
    add(function, Expression::Literal(Literal::U32(number)))
}

fn call(function: Handle<Function>) -> Statement {
    Statement::Call {
        function,
        arguments: Vec::new(),
        result: None,
    }
}

fn call_for_result(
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

fn prepend(block: &mut Block, statements: impl Into<Vec<Statement>>) {
    block.splice(0..0, Block::from_vec(statements.into()));
}
