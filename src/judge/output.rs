//! What counts as the same output.

/// The output with `\n` after every line, and with neither trailing spaces nor trailing blank
/// lines.
pub fn normalise(output: &str) -> String {
    let output = output.replace("\r\n", "\n").replace('\r', "\n");
    output.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_line_ends_and_trailing_blanks_are_forgiven() {
        assert_eq!(super::normalise(" a \r\n\r\nb\t\r\n \n"), " a\n\nb\n");
        assert_eq!(super::normalise("\n"), "");
    }
}
