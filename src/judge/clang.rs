//! The judge has GCC, and a page or a Mac has Clang. What Clang refuses is CE only where GCC surely
//! refuses it too. Anything else gets no verdict.

use super::{JudgeError, adapt::line_that_depends_on_argument_order, regex::regex, source::Source};

/// Clang's words for errors that every compiler refuses.
const SLIPS: &str = concat!(
    r"error: (expected |extraneous |missing terminating|unexpected character|character <U\+",
    r"|invalid (digit|suffix|preprocessing)|expression is not assignable|'(break|continue)' statement",
    r"|too (few|many) arguments to function|subscripted value|no member named '\w+' in '(struct )?[A-Z])",
);

/// Types that Linux's headers declare although the program did not ask for them.
const LINUX_TYPES: &str = r"^(u_?(char|short|int|long)\w*|int\d+_t|\w+_t)$";

pub fn is_clang(version: &str) -> bool {
    version.to_lowercase().contains("clang")
}

/// Fails for a source that Clang builds into another program than GCC does.
pub fn check_source(source: &Source) -> Result<(), JudgeError> {
    match line_that_depends_on_argument_order(&source.text) {
        Some(line) => Err(JudgeError::ArgumentOrder(line)),
        None => Ok(()),
    }
}

/// Fails unless the first error in Clang's log is the program's own.
pub fn check_refusal(log: &str, source: &Source) -> Result<(), JudgeError> {
    let error = first_error(log);
    let undeclared = regex(r"use of undeclared identifier '(\w+)'").captures(error);
    if regex(SLIPS).is_match(error)
        || undeclared.is_some_and(|found| is_variable(&found[1], source))
        || source.line_for_visual_studio().is_some()
    {
        Ok(())
    } else {
        Err(JudgeError::NotGcc(error.into()))
    }
}

pub fn first_error(log: &str) -> &str {
    log.lines().find(|line| line.contains("error: ")).unwrap_or(log).trim_start_matches("./")
}

/// True if an undeclared name looks like a variable. A function, a type or a constant in capitals
/// may come from a header that only GCC includes.
fn is_variable(name: &str, source: &Source) -> bool {
    name.starts_with(char::is_lowercase)
        && !regex(LINUX_TYPES).is_match(name)
        && source.lines_with(&format!(r"\b{name}\s*(\(|::|<\s*\w[\w\s,:]*>)")).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sure_slip_is_a_compile_error() {
        for (text, error, is_slip) in [
            ("int a", "a.cpp:1:6: error: expected ';' after top level declarator", true),
            ("cuot << 1;", "a.cpp:1:1: error: use of undeclared identifier 'cuot'", true),
            ("scanf_s(f);", "a.cpp:1:1: error: use of undeclared identifier 'scanf_s'", true),
            ("usleep(1);", "a.cpp:1:1: error: use of undeclared identifier 'usleep'", false),
            ("uint a;", "a.cpp:1:1: error: use of undeclared identifier 'uint'", false),
            ("INT_MAX", "a.cpp:1:1: error: use of undeclared identifier 'INT_MAX'", false),
            ("", "a.cpp:1:1: fatal error: 'ext/rope' file not found", false),
            ("", "a.cpp:1:1: error: variable-sized object may not be initialized", false),
            ("", "wasm-ld: error: a.o: undefined symbol: fork", false),
            ("", "a.cpp:1:1: error: something that nobody has seen yet", false),
        ] {
            let source = Source::pasted(format!("#include <cstdio>\n{text}"));
            assert_eq!(check_refusal(error, &source).is_ok(), is_slip, "{error}");
        }
    }
}
