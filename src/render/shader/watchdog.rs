//! Instruments a mod's naga module with calls to `shaders/loop_watchdog.wgsl`, which limit how
//! long its loops can run.

use naga::{
    Block, Expression, Function, Handle, LocalVariable, Module, Scalar, ShaderStage, Span,
    Statement, Type, TypeInner,
};

use super::SourceMap;
use super::blocks::{self, rewrite};
use super::ir::{add, call, call_for_result, function, literal, prepend};
use crate::mods::{FileDiagnostic, Source};

/// The total loop iterations that one invocation may run. Must match `shaders/loop_watchdog.wgsl`.
pub const BUDGET: u32 = 50_000;
/// The bind group of the watchdog's buffers, and of all else that a mod's shaders add.
pub const GROUP: u32 = 3;
/// A loop is identified by its site: 1 + its byte offset in these low bits, and its file's index
/// above them.
const OFFSET_BITS: u32 = 24;

/// Returns the diagnostic for the loop at `site`, in one of `sources`, having exceeded the budget.
/// If the loop was one of the engine's, it is about `main`.
pub fn budget_error(site: u32, sources: &[Source], main: &Source) -> FileDiagnostic {
    let message = format!("this loop did not end within the budget of {BUDGET} iterations");
    let offset = (site % (1 << OFFSET_BITS)).saturating_sub(1) as usize;
    let problem = match sources.get((site >> OFFSET_BITS) as usize) {
        Some(source) => {
            let rest = source.text.get(offset..).unwrap_or_default();
            let keyword = super::tokens::of(rest).next().unwrap_or_default();
            source.error(offset..offset + keyword.len(), message)
        }
        None => main.error(
            0..0,
            format!("its loops pass the budget of {BUDGET} iterations"),
        ),
    };
    problem.with_help("make it end sooner; all the loops of one pixel share the budget")
}

/// Whether `module` has any loop, and so needs the watchdog. The engine's own loops count too,
/// since a mod's functions can affect when they end.
pub fn has_loops(module: &Module) -> bool {
    let is_loop = |statement: &Statement| usize::from(matches!(statement, Statement::Loop { .. }));
    let entries = module.entry_points.iter().map(|entry| &entry.function);
    let mut all = module.functions.iter().map(|(_, one)| one).chain(entries);
    all.any(|function| blocks::sum(&function.body, &is_loop) > 0)
}

/// Removes the alarm from vertex shaders, for an adapter on which they cannot write to a buffer.
/// Their loops still end at the budget, but are not reported.
pub fn remove_vertex_alarms(module: &mut Module) {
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

/// Adds the loop budget to a validated module.
pub(super) fn instrument(module: &mut Module, map: &dyn SourceMap) {
    if has_loops(module) {
        budget_loops(module, map);
    }
}

/// Makes every loop count its iterations, and every entry point read and set the alarm.
fn budget_loops(module: &mut Module, map: &dyn SourceMap) {
    let [begin, count_iteration, end] = ["raycade_begin", "raycade_count_iteration", "raycade_end"]
        .map(|name| function(module, name));
    let inner = TypeInner::Scalar(Scalar::U32);
    let count = (module.types).insert(Type { name: None, inner }, Span::UNDEFINED);

    let instrument_function = |function: &mut Function, is_entry: bool| {
        let mut body = std::mem::take(&mut function.body);
        rewrite(&mut body, &mut |mut statement, span, block| {
            match &mut statement {
                Statement::Loop { body, .. } => {
                    let place = map.locate(span);
                    let site = place.map(|it| (it.number << OFFSET_BITS) + it.at.start as u32 + 1);
                    let reset = count_iterations(
                        function,
                        body,
                        (count_iteration, count),
                        site.unwrap_or(0),
                    );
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
    for (_, function) in module.functions.iter_mut() {
        instrument_function(function, false);
    }
    for entry in &mut module.entry_points {
        instrument_function(&mut entry.function, true);
        prepend(&mut entry.function.body, [call(begin)]);
    }
}

/// Makes each iteration of a loop begin with `if raycade_count_iteration(site, &iterations) {
/// break; }`. Returns the statement that resets the loop's counter.
fn count_iterations(
    function: &mut Function,
    body: &mut Block,
    (count_iteration, ty): (Handle<Function>, Handle<Type>),
    site: u32,
) -> Statement {
    let (name, init) = (None, None);
    let iterations =
        (function.local_variables).append(LocalVariable { name, ty, init }, Span::UNDEFINED);
    let pointer = add(function, Expression::LocalVariable(iterations));
    let site = literal(function, site);
    let (ask, condition) = call_for_result(function, count_iteration, vec![site, pointer]);
    let leave = Statement::If {
        condition,
        accept: Block::from_vec(vec![Statement::Break]),
        reject: Block::new(),
    };
    prepend(body, [ask, leave]);
    let value = literal(function, 0);
    Statement::Store { pointer, value }
}
