//! Turns a panic in one of the graphics libraries into an error, without its being printed as well.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// The error is the panic's message. What `work` was using must then be given up.
pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CATCHING.get() {
                report(panic);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        (formatted
            .or(panic.downcast_ref().copied())
            .unwrap_or_default())
        .into()
    })
}
