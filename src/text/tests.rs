use std::{collections::BTreeSet, fs, path::Path};

use super::*;

/// Keys with these beginnings are put together from the names of things.
const BUILT: [&str; 11] = [
    "problem-", "mistake-", "case-", "shape-", "size-", "go-", "help-", "dialog-", "judged-",
    "trait-", "driver-",
];

fn keys(source: &str) -> BTreeSet<&str> {
    let definitions = source.lines().filter(|line| line.starts_with(char::is_lowercase));
    definitions.filter_map(|line| line.split(" =").next()).collect()
}

fn sources(folder: &Path) -> String {
    let read = |entry: fs::DirEntry| match entry.path() {
        path if path.is_dir() => sources(&path),
        path => fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().flatten().map(read).collect()
}

#[test]
fn the_files_parse() {
    assert_eq!(FluentResource::try_new(ENGLISH.into()).err().map(|failed| failed.1), None);
}

#[test]
fn the_code_and_the_files_name_the_same_keys() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let defined = keys(ENGLISH);
    for (at, opening) in code.match_indices(concat!("t!", "(")) {
        let called = !code[..at].ends_with(char::is_alphanumeric);
        let literal = code[at + opening.len()..].trim_start().strip_prefix('"');
        if let Some(key) = literal.filter(|_| called).and_then(|rest| rest.split('"').next()) {
            assert!(defined.contains(key), "{key} is missing");
        }
    }
    let unused = |key: &&str| {
        !code.contains(&format!("\"{key}\"")) && !BUILT.iter().any(|start| key.starts_with(start))
    };
    assert_eq!(defined.into_iter().filter(unused).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn numbers_are_grouped() {
    assert_eq!([0, 999, 1_000, -12_345_678].map(number), ["0", "999", "1,000", "−12,345,678"]);
}
