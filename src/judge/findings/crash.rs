//! Reads a crash's trace, or a sanitizer's report, for its kind and the user's own line.

use super::{Finding, FindingKind};
use crate::judge::regex::regex;

/// Each kind of crash, with the words that tools use for it. A crash has the first kind that fits.
const CRASHES: [(FindingKind, &str); 3] = [
    (
        FindingKind::StackOverflow,
        r"stack-overflow|RecursionError|StackOverflow|[Ss]tack overflow|Maximum call stack|stack level too deep|overflowed its stack|goroutine stack exceeds",
    ),
    (
        FindingKind::OutOfBounds,
        r"AddressSanitizer: [\w-]*(buffer-|container-|SEGV)|runtime error: index|memory access out of bounds|Assertion '(__n|__pos|!this->empty)|assertion .* failed: .*(out of bounds|empty)",
    ),
    (
        FindingKind::Exception,
        r"Traceback \(most|Exception|\w+Error\b|panicked at|panic: |terminate called",
    ),
];

pub fn read(stderr: &str, file: Option<&str>) -> Vec<Finding> {
    // The program goes on after an overflow, and may crash as well.
    let overflow =
        stderr.lines().find(|line| line.contains("runtime error: signed integer overflow"));
    let overflow = overflow.map(|report| {
        FindingKind::IntegerOverflow.at(file.and_then(|file| own_line(report, file)))
    });
    let rest: String = stderr
        .split_inclusive('\n')
        .filter(|line| !line.contains("signed integer overflow"))
        .collect();
    let crash = CRASHES.into_iter().find(|crash| regex(crash.1).is_match(&rest));
    overflow
        .into_iter()
        .chain(crash.map(|(kind, _)| kind.at(file.and_then(|file| own_line(&rest, file)))))
        .collect()
}

/// The user's line in a trace. Python lists the innermost call last, and every other tool lists it
/// first.
fn own_line(trace: &str, file: &str) -> Option<usize> {
    let place =
        regex(&format!(r#"(?:^|[^\w]){}(?::line |:|", line )(\d+)"#, regex_lite::escape(file)));
    let mut lines = place.captures_iter(trace).filter_map(|found| found[1].parse().ok());
    if trace.contains("Traceback (most") { lines.last() } else { lines.next() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overflow_and_the_crash_after_it_each_get_their_line() {
        let report = "my.cpp:7:9: runtime error: signed integer overflow: 1 + 2147483647\n\
            ==1==ERROR: AddressSanitizer: heap-buffer-overflow on address\n #0 in at /usr/include/vector:99\n #1 in main my.cpp:12";
        assert_eq!(
            read(report, Some("my.cpp")),
            [FindingKind::IntegerOverflow.at(Some(7)), FindingKind::OutOfBounds.at(Some(12))]
        );
        assert_eq!(read("debug: x = 3\n", Some("my.cpp")), []);
    }
}
