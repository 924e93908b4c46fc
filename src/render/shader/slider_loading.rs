//! Instruments a mod's naga module so that each entry point starts by setting the variables of its
//! sliders.

use naga::{
    AddressSpace, Expression, Function, GlobalVariable, Handle, Module, Scalar, ScalarKind,
    Statement, TypeInner,
};

use super::ir::{add, call_for_result, function, literal, prepend};
use super::slider_note::SLIDER_HELP;
use super::{Notes, SourceMap};
use crate::mods::{FileDiagnostic, SliderKind};

/// Adds the loading of the sliders to a validated module.
pub fn instrument(module: &mut Module, map: &dyn SourceMap) -> Result<(), FileDiagnostic> {
    let slider_at = function(module, "raycade_slider");
    let all = super::sliders(&[map.program()])?;
    let sources = Vec::from_iter(map.sources().into_iter().cloned());
    for (slider, source, at) in Notes::read(&sources)?.sliders {
        let found = module
            .global_variables
            .iter()
            .find_map(|(handle, variable)| {
                let is_named = variable.name.as_deref() == Some(slider.variable());
                let scalar = scalar_for(&slider.kind, &module.types[variable.ty].inner)?;
                (is_named && variable.space == AddressSpace::Private).then_some((handle, scalar))
            });
        let Some((variable, scalar)) = found else {
            let wanted = match slider.kind {
                SliderKind::Number => "a slider must be a float",
                SliderKind::Switch => "a switch must be a `bool`",
                SliderKind::Choice(_) => "a choice must be a number",
                SliderKind::Colour(_) => "a colour must be a vector of floats",
            };
            let message = format!("{wanted}, outside any function, and no constant");
            return Err(source.error(at, message).with_help(SLIDER_HELP));
        };
        let place = all.iter().position(|known| known.name == slider.name);
        for entry in &mut module.entry_points {
            let function = &mut entry.function;
            let place = literal(function, place.unwrap_or_default() as u32);
            let (fetch, value) = call_for_result(function, slider_at, vec![place]);
            let [convert, store] = store(function, value, (variable, scalar), &slider.kind);
            prepend(&mut function.body, [fetch, convert, store]);
        }
    }
    Ok(())
}

/// Returns the type of what a slider of this kind sets in a variable of type `ty`, if it can.
fn scalar_for(kind: &SliderKind, ty: &TypeInner) -> Option<Scalar> {
    match (kind, ty) {
        (SliderKind::Number, &TypeInner::Scalar(scalar @ Scalar::F32))
        | (SliderKind::Switch, &TypeInner::Scalar(scalar @ Scalar::BOOL)) => Some(scalar),
        (SliderKind::Choice(_), &TypeInner::Scalar(scalar)) => {
            (scalar.kind != ScalarKind::Bool).then_some(scalar)
        }
        (&SliderKind::Colour(channel), &TypeInner::Vector { size, scalar }) => {
            (scalar == Scalar::F32 && channel < size as usize).then_some(scalar)
        }
        _ => None,
    }
}

/// Returns the statements that convert the float `value`, and store it in the variable.
fn store(
    function: &mut Function,
    value: Handle<Expression>,
    (variable, scalar): (Handle<GlobalVariable>, Scalar),
    kind: &SliderKind,
) -> [Statement; 2] {
    let mut pointer = add(function, Expression::GlobalVariable(variable));
    let first = function.expressions.len();
    if let &SliderKind::Colour(channel) = kind {
        let (base, index) = (pointer, channel as u32);
        pointer = add(function, Expression::AccessIndex { base, index });
    }
    let conversion = Expression::As {
        expr: value,
        target: scalar,
    };
    let value = add(function, conversion);
    [
        Statement::Emit(function.expressions.range_from(first)),
        Statement::Store { pointer, value },
    ]
}
