//! How a process ended.

use crate::judge::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
    /// Kraj stopped it, at the cap that this verdict names.
    Stopped(Verdict),
}
