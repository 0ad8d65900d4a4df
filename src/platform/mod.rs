//! The services that a desktop and a page provide in different ways. `desktop` and `browser` offer the
//! same functions, so their callers need not ask where Kraj runs.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(feature = "gui")]
pub mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(feature = "gui")]
pub mod job;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;

pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub fn is_progress_file(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}
