//! The bugs that the C++ programs in this folder can switch on.

/// The bugs in a program's source, as `bugs.count("name")` asks for them.
pub fn bugs_in(source: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in source.split("bugs.count(\"").skip(1) {
        let name = rest.split('"').next().unwrap_or_default();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The name of every mistake that Kraj knows.
pub fn mistakes() -> Vec<&'static str> {
    let keys = include_str!("../../assets/text/en/mistakes.ftl").lines();
    keys.filter_map(|line| Some(line.strip_prefix("mistake-")?.split_once("-story =")?.0)).collect()
}
