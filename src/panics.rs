//! Keeps a file parser's panic on a damaged file from ending the program.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread will be caught, so that panic hooks should keep still.
pub(crate) fn is_contained() -> bool {
    IS_CONTAINED.get()
}

/// The result of `parse`, or `None` if it panics.
pub(crate) fn contain<T>(parse: impl FnOnce() -> T) -> Option<T> {
    static QUIET: Once = Once::new();
    QUIET.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !is_contained() {
                report(info);
            }
        }));
    });
    IS_CONTAINED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(parse));
    IS_CONTAINED.set(false);
    result.ok()
}
