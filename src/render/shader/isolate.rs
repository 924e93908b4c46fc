//! Runs a shader compiler on its own thread with a large stack, so that a mod's text cannot crash
//! the game.

use std::thread;

use crate::files::printable;
use crate::mods::{FileDiagnostic, Source};
use crate::render::unwind::catch_silently;

/// naga recurses once for each term of a sum, and a file may hold tens of thousands. Only the
/// pages that are touched take memory.
pub const STACK_BYTES: usize = 256 << 20;

/// Runs `compile` and waits for it. A panic becomes a diagnostic at the start of `source`.
pub fn compile_isolated<T: Send>(
    source: &Source,
    compile: impl FnOnce() -> Result<T, FileDiagnostic> + Send,
) -> Result<T, FileDiagnostic> {
    let outcome = thread::scope(|scope| {
        let compiler = (thread::Builder::new().name("compiler".into())).stack_size(STACK_BYTES);
        let running = compiler.spawn_scoped(scope, || catch_silently(compile));
        let ended = running.map_err(|cause| cause.to_string())?.join();
        ended.expect("its panics are caught")
    });
    outcome.unwrap_or_else(|cause| {
        let message = format!("the shader compiler failed: {}", printable(&cause));
        Err((source.error(0..0, message)).with_help("write the last change in another way"))
    })
}
