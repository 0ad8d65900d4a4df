//! Judges a wrong program for each known mistake, and for bugs that Kraj has no name for.
//!
//! `cargo bench --no-default-features --bench judge [WORD]` needs g++ and Python. WORD keeps the bugs whose
//! name holds it.

use std::{path::Path, process::Command, time::Instant};

use serde_json::Value;

#[path = "../tests/programs/bugs.rs"]
mod bugs;

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir().unwrap();
    println!("| Problem | Bug | Verdicts | First failure | Seconds | Lines | Named |");
    let mut firsts = Vec::new();
    let known = bugs::mistakes();
    for problem in ["arduino", "snake", "pattern"] {
        let source =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{problem}.cpp"));
        let binary = folder.path().join(problem);
        assert!(
            Command::new("g++")
                .args(["-O2", "-std=c++17", "-o"])
                .args([&binary, &source])
                .status()
                .unwrap()
                .success()
        );
        let text = std::fs::read_to_string(&source).unwrap();
        // An empty name is the right program.
        for bug in bugs::bugs_in(&text).iter().chain(&[""]).filter(|bug| bug.contains(&word)) {
            let mut judge = Command::new(env!("CARGO_BIN_EXE_kraj"));
            judge
                .current_dir(folder.path())
                .args(["judge", problem, "--json", "--"])
                .arg(&binary)
                .arg(bug);
            let start = Instant::now();
            let report: Value = serde_json::from_slice(&judge.output().unwrap().stdout).unwrap();
            let seconds = start.elapsed().as_secs_f64();

            let list = |field: &str| report[field].as_array().unwrap().iter();
            let verdicts: Vec<_> =
                list("failures").map(|it| it["verdict"].as_str().unwrap()).collect();
            let lines: Vec<_> = list("failures")
                .map(|it| it["input"].as_str().unwrap().lines().count().to_string())
                .collect();
            let named: Vec<_> = list("diagnosis")
                .chain(list("grows_with"))
                .map(|it| it.as_str().unwrap())
                .collect();
            let (verdicts, lines, named) =
                (verdicts.join(", "), lines.join(", "), named.join(", "));
            let first = report["first_failure_ms"].as_f64().map(|it| it / 1e3);
            firsts.extend(first);
            let first = first.map_or(String::new(), |it| format!("{it:.2}"));
            println!(
                "| {problem} | {bug} | {verdicts} | {first} | {seconds:.1} | {lines} | {named} |"
            );

            assert_eq!(report["verdict"] == "AC", bug.is_empty(), "{report}");
            assert!(list("diagnosis").eq(known.iter().filter(|name| *name == bug)), "{report}");
        }
    }
    firsts.sort_by(f64::total_cmp);
    println!(
        "Median first failure, C++: {:.2?} s",
        firsts.get(firsts.len() / 2).unwrap_or(&f64::NAN)
    );
    if "python".contains(&word) {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/snake.py");
        let mut judge = Command::new(env!("CARGO_BIN_EXE_kraj"));
        judge.current_dir(folder.path()).args(["judge", "snake", "--json"]).arg(source);
        let report: Value = serde_json::from_slice(&judge.output().unwrap().stdout).unwrap();
        println!(
            "First failure, Python: {:.2} s",
            report["first_failure_ms"].as_f64().unwrap() / 1e3
        );
    }
}
