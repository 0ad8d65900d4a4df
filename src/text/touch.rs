//! Whether the user has only fingers, in which case no text names a key.

use std::cell::Cell;

thread_local! {
    /// Every frame runs on one thread. Exports and the judge run on others, and write for no device.
    static IS_FOR_TOUCH: Cell<bool> = const { Cell::new(false) };
}

pub fn is_for_touch() -> bool {
    IS_FOR_TOUCH.get()
}

#[cfg(any(feature = "gui", test))]
pub fn set_for_touch(is_for_touch: bool) {
    IS_FOR_TOUCH.set(is_for_touch);
}
