//! Imports point up the table in `docs/architecture.md`, never down, and never round in a circle.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The modules that the first table's first column names, in order.
fn layers() -> Vec<String> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .take_while(|line| !line.starts_with("## "))
        .filter(|line| line.starts_with("| `"));
    let names = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    names.map(String::from).collect()
}

/// A folder's files and folders, by their names as modules. Tests may reach anywhere.
fn modules(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let named = paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path));
    named.filter(|(name, path)| {
        !name.starts_with("test") && path.extension().is_none_or(|it| it == "rs")
    })
}

/// The whole path of everything that a module's files name, given the module's own path.
fn imports(path: &Path, module: &[String]) -> Vec<Vec<String>> {
    if path.is_dir() {
        let inner = |name: String| {
            module.iter().cloned().chain(Some(name).filter(|it| it != "mod")).collect::<Vec<_>>()
        };
        return modules(path).flat_map(|(name, path)| imports(&path, &inner(name))).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("mod tests {").next().unwrap();
    let starts = [("crate::", &[][..]), ("super::", &module[..module.len() - 1])];
    starts
        .into_iter()
        .flat_map(|(start, base)| {
            code.split(start).skip(1).flat_map(move |rest| expand(rest, base))
        })
        .collect()
}

/// Each path of `a::{b, c::{d, e}}`, after `base`.
fn expand(text: &str, base: &[String]) -> Vec<Vec<String>> {
    let (mut found, mut path, mut open) = (Vec::new(), base.to_vec(), Vec::new());
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    for piece in text.split_inclusive(|letter| !is_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_word(letter));
        path.extend(Some(word.to_owned()).filter(|word| !word.is_empty()));
        match &piece[word.len()..] {
            ":" => {}
            "{" => open.push(path.len()),
            sign => {
                found.push(path.clone());
                let Some(&depth) = open.last() else { break };
                path.truncate(depth);
                open.pop_if(|_| sign == "}");
            }
        }
    }
    found
}

#[test]
fn no_layer_uses_a_later_one() {
    let layers = layers();
    let seen = imports(&root().join("src/compare.rs"), &["compare".into()]);
    assert!(seen.iter().any(|path| path == &["live", "Clock"]), "imports are seen");
    for (name, path) in
        modules(&root().join("src")).filter(|(name, _)| name != "lib" && name != "main")
    {
        let place = layers.iter().position(|layer| *layer == name);
        let later = &layers[place.unwrap_or_else(|| panic!("{name} is not in the table")) + 1..];
        for used in imports(&path, std::slice::from_ref(&name)) {
            assert!(used.first().is_none_or(|it| !later.contains(it)), "{name} uses {used:?}");
        }
    }
}

#[test]
fn no_modules_of_one_folder_use_each_other_in_a_circle() {
    let mut folders = vec![(root().join("src"), Vec::new())];
    while let Some((folder, module)) = folders.pop() {
        let mut uses = BTreeMap::new();
        for (name, path) in modules(&folder).filter(|(name, _)| name != "mod" && name != "lib") {
            let inner = [&module[..], std::slice::from_ref(&name)].concat();
            let used = imports(&path, &inner)
                .into_iter()
                .filter_map(|it| it.strip_prefix(&module[..])?.first().cloned());
            uses.insert(name.clone(), used.filter(|it| *it != name).collect::<Vec<_>>());
            folders.extend(path.is_dir().then_some((path, inner)));
        }
        // Whatever uses nothing that is left is in no circle.
        while let Some(free) =
            uses.iter().find(|(_, used)| used.iter().all(|it| !uses.contains_key(it)))
        {
            uses.remove(&free.0.clone());
        }
        assert!(uses.is_empty(), "in {module:?}: {:?}", uses.keys());
    }
}

/// The code of a module's files, without their tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return modules(path).map(|(_, path)| code(&path)).collect();
    }
    fs::read_to_string(path).unwrap().split("mod tests {").next().unwrap().into()
}

/// A link's format has its own `LinkMode`, which does not count.
fn names_variant(code: &str, mode: &str) -> bool {
    let variant = format!("Mode::{}{}", mode[..1].to_uppercase(), &mode[1..]);
    code.replace("LinkMode::", "").contains(&variant)
}

#[test]
fn no_mode_names_another_and_nothing_below_the_modes_names_one() {
    let source = root().join("src");
    let modes: Vec<_> = modules(&source.join("modes")).filter(|(name, _)| name != "mod").collect();
    let layers = layers();
    let below = &layers[..layers.iter().position(|layer| layer == "modes").unwrap()];
    assert!(modes.len() > 1 && !below.is_empty());
    for (mode, own_path) in &modes {
        assert!(names_variant(&code(own_path), mode), "{mode} is seen to name itself");
        for (layer, path) in modules(&source).filter(|(layer, _)| below.contains(layer)) {
            assert!(!names_variant(&code(&path), mode), "{layer} names {mode}");
        }
        for (other, path) in modes.iter().filter(|(other, _)| other != mode) {
            let used = imports(path, &["modes".into(), other.clone()]);
            let imports_it = used.iter().any(|it| it.starts_with(&["modes".into(), mode.clone()]));
            assert!(!imports_it && !names_variant(&code(path), mode), "{other} names {mode}");
        }
    }
}
