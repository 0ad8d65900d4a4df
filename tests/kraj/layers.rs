//! Imports point up the table in `docs/architecture.md`, never down.

use std::{fs, path::Path};

/// The modules that the table's first column names, in order.
fn layers(root: &Path) -> Vec<String> {
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with("| `"));
    let names = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    names.map(String::from).collect()
}

/// A module's code without its tests, which may reach anywhere.
fn code(path: &Path) -> String {
    if path.is_dir() {
        let entries = path.read_dir().unwrap().map(|entry| entry.unwrap().path());
        return entries.filter(|it| !it.ends_with("tests.rs")).map(|it| code(&it)).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    text.split("mod tests {").next().unwrap().into()
}

/// The first name of each path that starts at `crate::`, within braces too.
fn imports(code: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    for rest in code.split("crate::").skip(1) {
        starts.push(rest);
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(rest[at + 1..].trim_start()),
                _ => {}
            }
        }
    }
    starts.iter().filter_map(|start| start.split(|c: char| !c.is_alphabetic()).next()).collect()
}

#[test]
fn no_layer_uses_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let layers = layers(root);
    assert!(imports(&code(&root.join("src/compare"))).contains(&"solver"), "imports are seen");
    for entry in root.join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "testing"].contains(&name) {
            continue;
        }
        let place = layers.iter().position(|layer| layer == name);
        let later = &layers[place.unwrap_or_else(|| panic!("{name} is not in the table")) + 1..];
        for used in imports(&code(&path)) {
            assert!(later.iter().all(|layer| layer != used), "{name} uses {used}");
        }
    }
}
