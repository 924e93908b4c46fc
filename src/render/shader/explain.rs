//! Rewords the errors of naga's validator as diagnostics that a modder can act on.

use std::error::Error;

use naga::common::wgsl::TypeContext;
use naga::valid::{EntryPointError, ExpressionError, FunctionError, ValidationError};
use naga::{Module, WithSpan};

use super::{SourceMap, tokens};
use crate::mods::FileDiagnostic;

/// The prefixes of the built-ins that only a fragment shader may use.
const FOR_FRAGMENTS: [&str; 5] = ["dpdx", "dpdy", "fwidth", "discard", "textureSample"];

/// Converts a validation error to a diagnostic at its location in the mod's files.
pub fn validation_error(
    error: &WithSpan<ValidationError>,
    module: &Module,
    map: &dyn SourceMap,
) -> FileDiagnostic {
    let outermost: &(dyn Error + 'static) = error.as_inner();
    // The outer causes only name the function and the expression, which the location shows better.
    let causes = std::iter::successors(Some(outermost), |&error| error.source());
    let cause = causes.last().unwrap_or(outermost);
    if let Some(EntryPointError::ForbiddenStageOperations) = cause.downcast_ref()
        && let Some(problem) = for_fragments_only(map)
    {
        return problem;
    }
    let mut spans: Vec<_> = error.spans().map(|(span, _)| *span).collect();
    // naga lists the spans from the whole function inwards, and the innermost is the most useful.
    spans.reverse();
    map.error(&spans, &in_plain_words(cause, module))
}

fn in_plain_words(cause: &(dyn Error + 'static), module: &Module) -> String {
    let types = &module.types;
    let function_error = match cause.downcast_ref() {
        Some(EntryPointError::Function(inner)) => Some(inner),
        _ => cause.downcast_ref(),
    };
    match (function_error, cause.downcast_ref()) {
        (Some(FunctionError::InvalidStoreTypes { .. }), _) => {
            "this value is not of the type of the variable that it is put in".into()
        }
        (Some(FunctionError::InvalidReturnType { expected_ty, .. }), _) => match expected_ty {
            Some(kind) => format!(
                "the function must return a `{}`",
                types.type_to_string(*kind)
            ),
            None => "the function is declared to return nothing".into(),
        },
        (
            _,
            Some(ExpressionError::InvalidBinaryOperandTypes {
                op,
                lhs_type,
                rhs_type,
                ..
            }),
        ) => {
            let name = |inner: &naga::TypeInner| {
                types.type_resolution_to_string(&naga::proc::TypeResolution::Value(inner.clone()))
            };
            format!(
                "`{op:?}` cannot take `{}` and `{}`",
                name(lhs_type),
                name(rhs_type)
            )
        }
        _ => without_numbers(&cause.to_string()),
    }
}

/// Removes naga's handle numbers, such as `[12]`, which mean nothing to a modder.
fn without_numbers(text: &str) -> String {
    let is_number = |word: &str| {
        let inside = word.trim_matches(['(', ')', ',']).strip_prefix('[');
        inside.is_some_and(|inside| inside.trim_end_matches(']').parse::<u32>().is_ok())
    };
    Vec::from_iter(text.split(' ').filter(|word| !is_number(word))).join(" ")
}

/// Returns a diagnostic at the mod's first use of a fragment-only built-in, if there is one.
fn for_fragments_only(map: &dyn SourceMap) -> Option<FileDiagnostic> {
    let is_it = |word: &&str| {
        FOR_FRAGMENTS.iter().any(|one| word.starts_with(one)) && !word.ends_with("Level")
    };
    map.sources().into_iter().find_map(|source| {
        let word = tokens::of(&source.text).find(is_it)?;
        let message = format!("`{word}` works only in a fragment shader, such as an effect");
        Some(source.error(source.range_of(word), message))
    })
}
