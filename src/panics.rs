//! Panics that are expected, in other people's parsers, and those that are not.

use std::cell::Cell;
use std::panic;

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// The result of `work`, or `None` if it panics.
#[cfg(feature = "documents")]
pub fn caught<T>(work: impl FnOnce() -> T + panic::UnwindSafe) -> Option<T> {
    IS_EXPECTED.set(true);
    let result = panic::catch_unwind(work);
    IS_EXPECTED.set(false);
    result.ok()
}

/// From now on, a panic that will be caught is not reported, and any other is only after `prepare`.
pub fn report_after(prepare: fn()) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_EXPECTED.get() {
            prepare();
            report(panic);
        }
    }));
}
