//! Mono knows C# only up to version 7, so it refuses many programs that the judge builds.

use crate::judge::{error::JudgeError, regex::regex};

/// Mono's codes for errors that are errors in every version of C#: a missing `;`, a wrong type, a
/// variable that has no value yet, and an unknown name that is not a class.
const SURE_ERRORS: &str = r"error CS(1002|0029|0266|0165|0103: The name `[a-z])";

/// Fails unless the first error in Mono's log is surely the program's own.
pub fn check_refusal(log: &str) -> Result<(), JudgeError> {
    let error = log.lines().find(|line| line.contains("error CS")).unwrap_or(log);
    if regex(SURE_ERRORS).is_match(error) {
        Ok(())
    } else {
        Err(JudgeError::OldCompiler(error.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_in_every_version_is_a_compile_error() {
        for (error, is_sure) in [
            ("a.cs(1,36): error CS1002: ; expected", true),
            (
                "a.cs(3,9): error CS0103: The name `cuont' does not exist in the current context",
                true,
            ),
            (
                "a.cs(3,9): error CS0103: The name `Console' does not exist in the current context",
                false,
            ),
            ("a.cs(4,0): error CS1525: Unexpected symbol `string'", false),
        ] {
            assert_eq!(check_refusal(error).is_ok(), is_sure, "{error}");
        }
    }
}
