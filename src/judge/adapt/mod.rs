//! Changes a program's text so that it does here what it does on the judge, which is x86-64 Linux.
//!
//! Every line stays where it was, so that errors and traces name the user's own lines.

mod calls;
#[cfg(test)]
mod tests;
mod tokens;
mod wide_long;
mod wide_size;

pub use calls::line_that_depends_on_argument_order;
use tokens::Tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// The system is Linux or macOS.
    Unix,
    /// On Windows a `long` has 32 bits, and there is no `/dev`.
    Windows,
    /// In a page, both `long` and `size_t` have 32 bits.
    #[cfg_attr(not(any(target_family = "wasm", test)), expect(dead_code))]
    Page,
    /// A page, for a source that does not build with its sizes rewritten. They keep their 32 bits.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    PageWithNarrowSizes,
}

impl System {
    #[cfg(not(target_family = "wasm"))]
    pub const HERE: Self = if cfg!(windows) { Self::Windows } else { Self::Unix };
}

/// Makes the change that every language needs. A run's own folder holds its input as `dev/stdin`.
pub fn any(text: &str, system: System) -> String {
    let mut text = text.to_owned();
    if system == System::Windows {
        for quote in ['"', '\'', '`'] {
            text = text.replace(&format!("{quote}/dev/stdin"), &format!("{quote}dev/stdin"));
        }
    }
    text
}

/// Adapts Python. The text is UTF-8 by now, so a comment that names another encoding gets a capital
/// letter, which makes Python ignore it.
pub fn python(text: &str, system: System) -> String {
    let retract = |line: &str| {
        if line.starts_with('#') { line.replace("coding", "Coding") } else { line.into() }
    };
    any(text, system).split_inclusive('\n').map(retract).collect()
}

pub fn c(text: &str, system: System) -> String {
    let mut tokens = Tokens::of(text);
    fit_c_or_cpp(&mut tokens, system);
    any(&tokens.written(), system)
}

pub fn cpp(text: &str, system: System) -> String {
    let mut tokens = Tokens::of(text);
    fit_c_or_cpp(&mut tokens, system);
    wide_long::keep_casts_one_word(&mut tokens);
    calls::give_main_a_type(&mut tokens);
    any(&tokens.written(), system)
}

fn fit_c_or_cpp(tokens: &mut Tokens, system: System) {
    match system {
        System::Unix => {}
        System::Windows => {
            wide_long::widen(tokens);
            calls::silence_commands(tokens);
        }
        System::PageWithNarrowSizes => {
            wide_long::widen(tokens);
            calls::cast_printed_integers(tokens);
        }
        System::Page => {
            wide_long::widen(tokens);
            wide_size::widen(tokens);
            calls::cast_printed_integers(tokens);
        }
    }
}
