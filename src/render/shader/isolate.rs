//! Runs a compiler on a mod's text in such a way that its failing cannot end the game.

use std::thread;

use crate::level::printable;
use crate::mods::{Problem, Source};
use crate::render::unwind::caught;

/// naga recurses once for each term of a sum, and a file may hold tens of thousands. Only the
/// pages that are touched take memory.
const STACK_BYTES: usize = 256 << 20;

/// A panic in `compile` becomes a problem with `source`.
pub fn shielded<T: Send>(
    source: &Source,
    compile: impl FnOnce() -> Result<T, Problem> + Send,
) -> Result<T, Problem> {
    let outcome = thread::scope(|scope| {
        let compiler = (thread::Builder::new().name("compiler".into())).stack_size(STACK_BYTES);
        let running = compiler.spawn_scoped(scope, || caught(compile));
        let ended = running.map_err(|cause| cause.to_string())?.join();
        ended.expect("its panics are caught")
    });
    outcome.unwrap_or_else(|cause| {
        let message = format!("the shader compiler failed: {}", printable(&cause));
        Err((source.problem(0..0, message)).with_help("write the last change in another way"))
    })
}
