//! Runs a compiler on a mod's text in such a way that its failing cannot end the game.

use std::sync::Once;
use std::{panic, thread};

use crate::level::printable;
use crate::mods::{Problem, Source};

const THREAD: &str = "compiler";
/// naga recurses once for each term of a sum, and the longest file holds 131,072 of them. Only the
/// pages that are touched take memory.
const STACK_BYTES: usize = 256 << 20;

/// A panic in `compile` becomes a problem with `source`.
pub fn shielded<T: Send>(
    source: &Source,
    compile: impl FnOnce() -> Result<T, Problem> + Send,
) -> Result<T, Problem> {
    hush_panics();
    let failure = |cause: &str| {
        let message = format!("the shader compiler failed: {}", printable(cause));
        (source.problem(0..0, message)).with_help("write the last change in another way")
    };
    thread::scope(|scope| {
        let compiler = thread::Builder::new().name(THREAD.into());
        let running = compiler
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, compile);
        let ended = running.map_err(|cause| failure(&cause.to_string()))?.join();
        ended.unwrap_or_else(|panic| {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            Err(failure(
                formatted
                    .or(panic.downcast_ref().copied())
                    .unwrap_or_default(),
            ))
        })
    })
}

/// The compiler's panics are reported as problems, and so need not be printed as well.
fn hush_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD) {
                report(panic);
            }
        }));
    });
}
