//! The one language that the process uses at a time.

use std::{
    cell::Cell,
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

static KOREAN: LazyLock<AtomicBool> = LazyLock::new(|| {
    // Tests expect English, whatever the system speaks.
    let system =
        if cfg!(test) { String::new() } else { sys_locale::get_locale().unwrap_or_default() };
    AtomicBool::new(system.split('-').next() == Some("ko"))
});

thread_local! {
    static ON_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

/// The current language. It is the system's until another is set.
pub fn language() -> Language {
    let of_process =
        if KOREAN.load(Ordering::Relaxed) { Language::Korean } else { Language::English };
    ON_THIS_THREAD.get().unwrap_or(of_process)
}

pub fn set_language(language: Language) {
    KOREAN.store(language == Language::Korean, Ordering::Relaxed);
}

/// Runs `work` in `language`, on this thread only, and then restores the language from before.
pub fn with_language<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = ON_THIS_THREAD.replace(Some(language));
    let result = work();
    ON_THIS_THREAD.set(before);
    result
}
