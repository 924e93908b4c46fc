//! Checks a mod's module against the engine's contract: its bindings, its entry points, and the
//! limits that keep it small enough for a driver to compile.

use naga::{AddressSpace, ArraySize, EntryPoint, GlobalVariable, Module, Statement, TypeInner};

use super::joined::Joined;
use super::{SourceMap, blocks};
use crate::mods::FileDiagnostic;

/// Drivers inline every call, so a few lines can expand to more code than they could ever compile.
const MAX_INLINED_EXPRESSIONS: usize = 300_000;
/// The same limit for a compute shader, which is the raycaster. It calls each hook from many places.
const MAX_INLINED_COMPUTE_EXPRESSIONS: usize = 3_000_000;
/// The size limit of a local or private variable.
pub const MAX_VARIABLE_BYTES: u32 = 64 << 10;

/// Checks the bindings and entry points of `module` against `stock`, the same module with none of
/// its files replaced.
pub fn check(module: &Module, stock: &Module, joined: &Joined) -> Result<(), FileDiagnostic> {
    for (handle, variable) in module.global_variables.iter() {
        let span = module.global_variables.get_span(handle);
        if joined.locate(span).is_some()
            && let Some(mismatch) = binding_mismatch(variable, module, stock)
        {
            let problem = joined.error(&[span], &mismatch);
            return Err(problem.with_help("docs/modding.md lists the bindings"));
        }
    }
    for wanted in &stock.entry_points {
        let shape = |entry: &EntryPoint| (entry.name.clone(), entry.stage, entry.workgroup_size);
        if module
            .entry_points
            .iter()
            .all(|own| shape(own) != shape(wanted))
        {
            let (name, stage) = (&wanted.name, format!("{:?}", wanted.stage).to_lowercase());
            let message =
                format!("it must be a `@{stage}` entry point, of the stock workgroup size");
            return Err((joined.blame_for(name, &message)).unwrap_or(joined.blame(&[], message)));
        }
    }
    Ok(())
}

/// Returns a message if `variable` is a binding that does not match the engine's.
fn binding_mismatch(variable: &GlobalVariable, module: &Module, stock: &Module) -> Option<String> {
    let at = variable.binding.as_ref()?;
    let place = format!("`@group({}) @binding({})`", at.group, at.binding);
    let mut offers = stock.global_variables.iter().map(|(_, offer)| offer);
    let Some(offer) = offers.find(|offer| offer.binding == variable.binding) else {
        return Some(format!("the engine binds nothing at {place}"));
    };
    let name = offer.name.as_deref().unwrap_or_default();
    let [own, offered] = [
        &module.types[variable.ty].inner,
        &stock.types[offer.ty].inner,
    ];
    if variable.space != offer.space || (offer.space == AddressSpace::Handle && own != offered) {
        return Some(format!("{place} is `{name}`, which is of another kind"));
    }
    let (wanted, there) = (min_size(own, module), min_size(offered, stock));
    (wanted > there).then(|| format!("{place} is `{name}`, of {there} bytes rather than {wanted}"))
}

/// Returns the size in bytes of a type, or of one element of a runtime-sized array.
fn min_size(kind: &TypeInner, module: &Module) -> u32 {
    match *kind {
        TypeInner::Array {
            size: ArraySize::Dynamic,
            stride,
            ..
        } => stride,
        _ => kind.try_size(module.to_ctx()).unwrap_or(u32::MAX),
    }
}

/// Checks the limits on inlined code and on variables. `module` must have passed validation.
pub fn check_size(module: &Module, map: &dyn SourceMap) -> Result<(), FileDiagnostic> {
    let entries = module
        .entry_points
        .iter()
        .map(|entry| (&entry.function, naga::Span::UNDEFINED));
    let functions = (module.functions.iter())
        .map(|(handle, function)| (function, module.functions.get_span(handle)));
    let globals = &module.global_variables;
    let mut variables: Vec<_> = (globals.iter().filter(|(_, one)| one.binding.is_none()))
        .map(|(handle, one)| (one.ty, globals.get_span(handle)))
        .collect();
    let is_compute = |entry: &EntryPoint| entry.stage == naga::ShaderStage::Compute;
    let limit = match module.entry_points.iter().any(is_compute) {
        true => MAX_INLINED_COMPUTE_EXPRESSIONS,
        false => MAX_INLINED_EXPRESSIONS,
    };
    let mut sizes = Vec::new();
    for (function, span) in functions.chain(entries) {
        let locals = &function.local_variables;
        variables.extend((locals.iter()).map(|(handle, one)| (one.ty, locals.get_span(handle))));
        let called = |statement: &Statement| match statement {
            Statement::Call { function, .. } => sizes[function.index()],
            _ => 0,
        };
        let size = function.expressions.len() + blocks::sum(&function.body, &called);
        if size > limit {
            let message = format!(
                "with its calls written out, the shader passes the limit of {limit} expressions"
            );
            return Err(map.error(&[span], &message));
        }
        sizes.push(size);
    }
    let is_large = |kind| min_size(&module.types[kind].inner, module) > MAX_VARIABLE_BYTES;
    match variables.into_iter().find(|&(kind, _)| is_large(kind)) {
        Some((_, span)) => {
            let message = format!("it passes the limit of {MAX_VARIABLE_BYTES} bytes a variable");
            Err(map.error(&[span], &message))
        }
        None => Ok(()),
    }
}
