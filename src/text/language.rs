//! The one language that the process speaks at a time.

use std::sync::{
    LazyLock,
    atomic::{AtomicBool, Ordering},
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
    let system = sys_locale::get_locale().filter(|_| !cfg!(test)).unwrap_or_default();
    AtomicBool::new(system.split('-').next() == Some("ko"))
});

/// The system's, until another is spoken.
pub fn language() -> Language {
    if KOREAN.load(Ordering::Relaxed) { Language::Korean } else { Language::English }
}

pub fn speak(language: Language) {
    KOREAN.store(language == Language::Korean, Ordering::Relaxed);
}
