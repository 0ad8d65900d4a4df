//! Every word that users read, from the Fluent files in `assets/text`.

mod board_excerpt;
#[cfg(feature = "gui")]
mod caption;
pub mod input;
pub mod judge;
mod language;
#[cfg(feature = "gui")]
pub mod lesson;
#[cfg(feature = "gui")]
pub mod live;
pub mod parts;
#[cfg(feature = "gui")]
pub mod play;
pub mod replay;
pub mod report;
pub mod story;
mod touch;
pub mod trace;

use std::{path::Path, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    case::{geometry::Point, read::printable},
    platform::system,
};

#[cfg(feature = "gui")]
pub use caption::caption;
pub use language::{Language, language, set_language, with_language};
pub use touch::is_for_touch;
#[cfg(any(feature = "gui", test))]
pub use touch::set_for_touch;

/// The message with this key, filled in: `t!("phase-move", turn = 2)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

macro_rules! catalogue {
    ($language:literal) => {
        catalogue!($language: "input" "commands" "replay" "mistakes" "gallery" "window" "play" "puzzles" "levels" "judge" "explanations" "statements" "lessons" "writing" "systems" "web")
    };
    ($language:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../assets/text/", $language, "/", $file, ".ftl"))),*)
    };
}

const ENGLISH: &str = catalogue!("en");

const KOREAN: &str = catalogue!("ko");

/// The messages of each language, in the order of [`Language`].
static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
    [LazyLock::new(|| bundle("en", ENGLISH)), LazyLock::new(|| bundle("ko", KOREAN))];

fn bundle(language: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(figure) => Some(number(figure.value as i64)),
        _ => None,
    }));
    bundle.add_function("KEY", |arguments, _| key_in_brackets(arguments).into()).ok();
    let [ctrl, alt] = modifier_names();
    // A test checks that the files have no errors.
    let resource = FluentResource::try_new(format!("-ctrl = {ctrl}\n-alt = {alt}\n{source}"))
        .unwrap_or_else(|partial| partial.0);
    bundle.add_resource_overriding(resource);
    bundle
}

/// What `{ KEY("Ctrl+Z") }` stands for in a message: the key in brackets, or nothing for fingers.
fn key_in_brackets(arguments: &[FluentValue]) -> String {
    match arguments {
        [FluentValue::String(key)] if !is_for_touch() => {
            format!(" ({})", key.replace("Ctrl", modifier_names()[0]))
        }
        _ => String::new(),
    }
}

/// The message with this key. For fingers it is the message `KEY-touch`, where there is one.
pub fn message(key: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
    let arguments: FluentArgs = arguments.into_iter().collect();
    let mut errors = Vec::new();
    let bundle = &BUNDLES[language() as usize];
    let for_touch = if is_for_touch() { bundle.get_message(&format!("{key}-touch")) } else { None };
    let pattern = for_touch.or_else(|| bundle.get_message(key)).and_then(|message| message.value());
    let text = pattern.map(|it| bundle.format_pattern(it, Some(&arguments), &mut errors));
    #[cfg(test)]
    assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
    text.map_or_else(|| key.into(), Into::into)
}

fn modifier_names() -> [&'static str; 2] {
    if system::is_apple() { ["Cmd", "Option"] } else { ["Ctrl", "Alt"] }
}

/// A key with Ctrl, or on Apple's keyboards with Cmd.
#[cfg(feature = "gui")]
pub fn chord(key: &str) -> String {
    format!("{}+{key}", modifier_names()[0])
}

/// A number with its thousands grouped.
pub fn number(value: i64) -> String {
    let digits = value.unsigned_abs().to_string();
    let mut text = String::from(if value < 0 { "−" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A point as text. Its numbers are not grouped, because a comma already separates the two.
pub fn point(point: Point) -> String {
    format!("({}, {})", point.x, point.y).replace('-', "−")
}

/// A path's last part, safe to print.
pub fn file_name(whole: &Path) -> String {
    path(whole.file_name().map_or(whole, Path::new))
}

/// A path, safe to print.
pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy(), usize::MAX)
}

#[cfg(test)]
mod tests;
