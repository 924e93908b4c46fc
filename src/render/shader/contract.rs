//! Holds a mod's module to the bindings and entry points that the engine has, and to a size that a
//! driver can compile.

use naga::{AddressSpace, ArraySize, EntryPoint, GlobalVariable, Module, Statement, TypeInner};

use super::joined::Joined;
use super::{SourceMap, blocks};
use crate::mods::Problem;

/// Drivers inline every call, so a few lines can stand for more code than they would ever finish.
const MAX_INLINED_EXPRESSIONS: usize = 300_000;
/// Of a variable that each invocation has for itself.
const MAX_VARIABLE_BYTES: u32 = 64 << 10;

/// `stock` is the same module with none of its files replaced.
pub fn check(module: &Module, stock: &Module, joined: &Joined) -> Result<(), Problem> {
    for (handle, variable) in module.global_variables.iter() {
        let span = module.global_variables.get_span(handle);
        if joined.place(span).is_some()
            && let Some(misfit) = misfit(variable, module, stock)
        {
            let problem = joined.problem(&[span], &misfit);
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

fn misfit(variable: &GlobalVariable, module: &Module, stock: &Module) -> Option<String> {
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
    let (wanted, there) = (least_bytes(own, module), least_bytes(offered, stock));
    (wanted > there).then(|| format!("{place} is `{name}`, of {there} bytes rather than {wanted}"))
}

/// Of a type, or of one element of an array with no length.
fn least_bytes(kind: &TypeInner, module: &Module) -> u32 {
    match *kind {
        TypeInner::Array {
            size: ArraySize::Dynamic,
            stride,
            ..
        } => stride,
        _ => kind.try_size(module.to_ctx()).unwrap_or(u32::MAX),
    }
}

/// `module` is valid.
pub fn check_size(module: &Module, map: &dyn SourceMap) -> Result<(), Problem> {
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
    let mut sizes = Vec::new();
    for (function, span) in functions.chain(entries) {
        let locals = &function.local_variables;
        variables.extend((locals.iter()).map(|(handle, one)| (one.ty, locals.get_span(handle))));
        let called = |statement: &Statement| match statement {
            Statement::Call { function, .. } => sizes[function.index()],
            _ => 0,
        };
        let size = function.expressions.len() + blocks::sum(&function.body, &called);
        if size > MAX_INLINED_EXPRESSIONS {
            let message = format!(
                "with its calls written out, the shader passes the limit of \
                 {MAX_INLINED_EXPRESSIONS} expressions"
            );
            return Err(map.problem(&[span], &message));
        }
        sizes.push(size);
    }
    let is_large = |kind| least_bytes(&module.types[kind].inner, module) > MAX_VARIABLE_BYTES;
    match variables.into_iter().find(|&(kind, _)| is_large(kind)) {
        Some((_, span)) => {
            let message = format!("it passes the limit of {MAX_VARIABLE_BYTES} bytes a variable");
            Err(map.problem(&[span], &message))
        }
        None => Ok(()),
    }
}
