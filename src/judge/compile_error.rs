//! Reads a compiler's words for the line that it refused.

use super::regex::regex;

/// The line of `file` that the first error is in, counted from 1. Warnings do not count.
pub fn line(log: &str, file: &str) -> Option<usize> {
    let place = regex(&format!(r#"(?:^|\W){}(?::|"?, line |\()(\d+)"#, regex_lite::escape(file)));
    let (mut previous, mut places) = ("", Vec::new());
    for line in log.lines() {
        if let Some(found) = place.captures(line) {
            // rustc gives the place on the line after its words.
            let words = if line.contains("-->") { previous } else { line };
            places.push((found[1].parse().ok()?, words.replace(file, "").to_lowercase()));
        }
        previous = line;
    }
    places.retain(|(_, words)| words.contains("error") || !words.contains("warning"));
    let error = places.iter().find(|(_, words)| words.contains("error"));
    error.or(places.first()).map(|(line, _)| *line)
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_compilers_first_error_is_found_behind_its_warnings() {
        for log in [
            "a.x: In function 'main':\na.x:2:5: warning: unused\na.x:7:1: error: expected ';'\na.x:9:1: error: b",
            "/usr/include/data.x:3:1: error: no match\na.x:7:9:   required from here",
            "warning: unused\n --> a.x:2:5\nerror[E0425]: not found\n --> a.x:7:5",
            "a.x:2: SyntaxWarning: is\n  File \"a.x\", line 7\n    print(\nSyntaxError: never closed",
            "Sorry: IndentationError: unexpected indent (a.x, line 7)",
            "a.x:7\nlet = ;\nSyntaxError: Unexpected token",
            "SyntaxError: expecting ';'\n    at a.x:7:3",
            "# command-line-arguments\n./a.x:7:2: undefined: b",
            "a.x(2,5): warning CS0168: unused\na.x(7,9): error CS1002: ; expected",
        ] {
            assert_eq!(super::line(log, "a.x"), Some(7), "{log}");
        }
        assert_eq!(super::line("undefined reference to `main'", "a.x"), None);
    }
}
