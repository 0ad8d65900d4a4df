//! The one language that the process speaks at a time.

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
    static FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

/// The system's, until another is spoken.
pub fn language() -> Language {
    let spoken = if KOREAN.load(Ordering::Relaxed) { Language::Korean } else { Language::English };
    FOR_NOW.get().unwrap_or(spoken)
}

pub fn speak(language: Language) {
    KOREAN.store(language == Language::Korean, Ordering::Relaxed);
}

/// The current language. It is the system's until another is chosen.
pub fn speaking<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = FOR_NOW.replace(Some(language));
    let result = work();
    FOR_NOW.set(before);
    result
}
