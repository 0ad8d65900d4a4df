use std::{collections::BTreeSet, fs, path::Path};

use super::*;

/// Keys with these beginnings are put together from the names of things.
const BUILT: &[&str] = &[
    "recent-kind-",
    "method-",
    "does-",
    "problem-",
    "mistake-",
    "case-",
    "shape-",
    "size-",
    "go-",
    "help-",
    "dialog-",
    "judged-",
    "fact-",
    "driver-",
    "level-",
    "finding-",
    "statement-",
    "trigger-",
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
fn no_key_is_defined_twice() {
    for source in [ENGLISH, KOREAN] {
        assert_eq!(keys(source).len(), source.lines().flat_map(keys).count());
    }
}

#[test]
fn the_files_parse() {
    for source in [ENGLISH, KOREAN] {
        assert_eq!(FluentResource::try_new(source.into()).err().map(|failed| failed.1), None);
    }
}

/// Each key, and each variable after its message's key.
fn keys_and_variables(source: &str) -> BTreeSet<String> {
    let (mut found, mut key) = (BTreeSet::new(), "");
    for line in source.lines() {
        key = keys(line).pop_first().unwrap_or(key);
        let names = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        found.extend(names.chain([""]).map(|name| format!("{key} {name}")));
    }
    found
}

#[test]
fn both_languages_have_the_same_keys_and_variables() {
    let [english, korean] = [ENGLISH, KOREAN].map(keys_and_variables);
    assert_eq!(english.symmetric_difference(&korean).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_code_and_the_files_name_the_same_keys() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let defined = keys(ENGLISH);
    for (at, opening) in code.match_indices(concat!("t!", "(")) {
        let called = !code[..at].ends_with(char::is_alphanumeric);
        let literal = code[at + opening.len()..].trim_start().strip_prefix('"');
        if called && let Some(key) = literal.and_then(|rest| rest.split('"').next()) {
            assert!(defined.contains(key), "{key} is missing");
        }
    }
    let unused = |key: &&str| {
        let key = key.trim_end_matches("-touch");
        !code.contains(&format!("\"{key}\"")) && !BUILT.iter().any(|start| key.starts_with(start))
    };
    assert_eq!(defined.into_iter().filter(unused).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_count_of_one_and_a_point_read_as_they_should() {
    assert!(t!("judge-progress", stage = "Edge cases", runs = 1).ends_with("1 run"));
    assert!(t!("wrong-on", wrong = 1, total = 1).ends_with("1 of 1 case."));
    assert!(t!("race-won", fast = 1, slow = 2).contains("in 1 operation against"));
    assert_eq!(point(Point::new(1_050, -2)), "(1050, −2)");
}

#[test]
fn numbers_are_grouped() {
    assert_eq!([0, 999, 1_000, -12_345_678].map(number), ["0", "999", "1,000", "−12,345,678"]);
}

#[test]
fn no_text_for_fingers_names_a_key() {
    let names_key = regex_lite::Regex::new(
        r"Ctrl|Space|Enter|Home|Shift\b|numpad|\bF[1-9]\b|\([A-Z←→]\)$|[Cc]lick|Press|Key |arrows",
    )
    .unwrap();
    // The help has a page of its own for fingers, and the others are never shown to them.
    let is_for_keys = |key: &&str| {
        ["help-keys", "cli-", "rule-click", "entity-click", "hint-go-to", "tab-problem"]
            .iter()
            .any(|start| key.starts_with(start))
    };
    let variables = keys_and_variables(ENGLISH);
    set_for_touch(true);
    for key in keys(ENGLISH).into_iter().filter(|key| !is_for_keys(key)) {
        let names = variables.iter().filter_map(|entry| entry.strip_prefix(key)?.strip_prefix(' '));
        let arguments = names.map(|name| (&*name.to_owned().leak(), 2.into())).collect();
        let words = message(key, arguments);
        assert!(!names_key.is_match(&words), "{key}: {words}");
    }
    set_for_touch(false);
    assert_eq!(t!("guard"), "Refuse fatal moves (G)");
}
