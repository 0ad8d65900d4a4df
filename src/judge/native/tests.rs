//! Real processes: each language wherever its tool is installed, and what they are charged.

use super::build;
use crate::{
    case::Problem,
    judge::{JudgeError, Program, Request, Verdict, source::Source, trial::Trial},
};

/// Each prints one more than the number on its first line, in a form that people really save.
const PROGRAMS: [(&str, &str); 10] = [
    ("a.c", "#include <stdio.h>\nint main() { int l; scanf(\"%d\", &l); printf(\"%d\", l + 1); }"),
    (
        "a.cpp",
        "#include <bits/stdc++.h>\nint main() { int l; std::cin >> l; std::cout << l + std::popcount(1u); }",
    ),
    (
        "a.rs",
        "fn main() { print!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap().parse::<i32>().unwrap() + 1); }",
    ),
    ("a.py", "print(int(input()) + 1)"),
    ("a.rb", "puts gets.to_i + 1"),
    ("a.js", "console.log(parseInt(require('fs').readFileSync('/dev/stdin')) + 1);"),
    (
        "a.go",
        "package main\nimport \"fmt\"\nfunc main() { var l int; fmt.Scan(&l); fmt.Print(l + 1) }",
    ),
    (
        "a.java",
        "package my.work;\npublic class Snake { public static void main(String[] a) { System.out.print(new java.util.Scanner(System.in).nextInt() + Integer.getInteger(\"BOJ\")); } }",
    ),
    (
        "a.kt",
        "package my.work\nfun main() = print(readLine()!!.toInt() + Integer.getInteger(\"ONLINE_JUDGE\"))",
    ),
    (
        "a.cs",
        "using System;\nclass Snake { static void Main() { Console.Write(int.Parse(Console.ReadLine()) + 1); } }",
    ),
];

#[test]
fn each_installed_language_is_built_and_run() {
    let mut tried = Vec::new();
    for (name, text) in PROGRAMS {
        let source = Source { name: name.into(), text: text.into() };
        let programs =
            match build(&Request::new(Problem::Snake, Program::Source(source)), &|| false) {
                Err(JudgeError::MissingTool { .. }) => continue,
                built => built.unwrap().unwrap_or_else(|refusal| panic!("{name}: {}", refusal.log)),
            };
        for program in programs {
            let trial = crate::platform::tasks::at_once(Trial::of(
                &program,
                "41 0".parse::<crate::case::Case>().unwrap().into(),
                None,
                &|| false,
            ))
            .unwrap();
            assert_eq!(
                (trial.verdict, &*trial.actual),
                (Verdict::Accepted, "42\n"),
                "{name}: {trial:?}"
            );
            tried.push(program.runtime);
        }
    }
    println!("{tried:#?}");
    assert!(tried.iter().any(|runtime| runtime.contains("rustc")), "{tried:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_not_charged_with_the_memory_of_kraj() {
    let peak = |pid: u32| super::os::peak_memory(&pid.to_string());
    assert_eq!(peak(std::process::id()), 0);
    assert!(peak(std::os::unix::process::parent_id()) > 0);
}
