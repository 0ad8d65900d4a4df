//! The rules' own source, which is embedded as Kraj is built.

const FILES: [&str; 7] = [
    include_str!("arduino/rules.rs"),
    include_str!("arduino/mistakes.rs"),
    include_str!("snake/rules.rs"),
    include_str!("snake/mistakes.rs"),
    include_str!("pattern/rules.rs"),
    include_str!("pattern/tables.rs"),
    include_str!("pattern/mistakes.rs"),
];

#[derive(Debug, PartialEq)]
struct Definition<'a> {
    name: &'a str,
    /// The function with its comment.
    text: String,
}

/// The source of the function with this name, followed by that of each function that it calls.
pub fn of(name: &str) -> Option<String> {
    let all: Vec<Definition> = FILES.into_iter().flat_map(definitions).collect();
    let own = all.iter().find(|definition| definition.name == name)?;
    let mut source = own.text.clone();
    for other in &all {
        if other.name != name && calls(&own.text, other.name) {
            source += "\n\n";
            source += &other.text;
        }
    }
    Some(source)
}

/// The functions at a file's top level. rustfmt begins and ends those at the left margin.
fn definitions(file: &str) -> Vec<Definition<'_>> {
    let mut found = Vec::new();
    let mut lines = Vec::new();
    let mut name = None;
    for line in file.lines() {
        if let Some(rest) = line.trim_start_matches("pub ").strip_prefix("fn ") {
            name = rest.split(['(', '<']).next();
        }
        if name.is_some() || line.starts_with("///") {
            lines.push(line);
        } else if !line.starts_with("#[") {
            lines.clear();
        }
        if line == "}"
            && let Some(name) = name.take()
        {
            found.push(Definition { name, text: lines.join("\n") });
            lines.clear();
        }
    }
    found
}

fn calls(code: &str, name: &str) -> bool {
    code.match_indices(&format!("{name}(")).any(|(at, _)| code[..at].ends_with([' ', '(', '&']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_functions_are_the_same_with_crlf_line_ends() {
        for file in FILES {
            assert!(!definitions(file).is_empty());
            assert_eq!(definitions(&file.replace('\n', "\r\n")), definitions(file));
        }
    }
}
