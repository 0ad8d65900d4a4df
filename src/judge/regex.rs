//! The patterns with which the judge reads sources, logs and traces.

use regex_lite::Regex;

/// Every pattern is a literal that a test runs, so a bad one never reaches a user.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}
