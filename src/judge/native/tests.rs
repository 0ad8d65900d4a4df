//! Real processes: a program in each language, and what a program is charged.

use std::time::Duration;

use super::{Caps, Exit, Folder, Invocation, build};
use crate::{
    case::{Case, Problem},
    judge::{Program, Request, Verdict, source::Source, trial::Trial},
    platform::tasks::at_once,
};

/// Each program prints one more than the number on its first line, and is written as people really
/// save it.
const COMMON: [(&str, &str); 6] = [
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
    ("a.js", "console.log(parseInt(require('fs').readFileSync('./dev/stdin')) + 1);"),
    (
        "a.java",
        "package 연습.work;\npublic class Snake { public static void main(String[] a) { System.out.print(new java.util.Scanner(System.in).nextInt() + Integer.getInteger(\"BOJ\")); } }",
    ),
];

const RARER: [(&str, &str); 4] = [
    ("a.rb", "puts gets.to_i + 1"),
    (
        "a.go",
        "package main\nimport \"fmt\"\nfunc main() { var l int; fmt.Scan(&l); fmt.Print(l + 1) }",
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

fn assert_accepted(name: &str, text: &str) {
    let source = Source::of_file(name.as_ref(), text.as_bytes()).unwrap();
    let request = Request::new(Problem::Snake, Program::Source(source));
    let built = at_once(build(&request, &(), &|| false)).unwrap();
    let programs = built.unwrap_or_else(|refusal| panic!("{name}: {}", refusal.log));
    assert!(!programs.is_empty(), "{name}");
    for program in programs {
        let case: Case = "41 0".parse().unwrap();
        let trial = at_once(Trial::of(&program, case.into(), None, &|| false)).unwrap();
        assert_eq!(
            (trial.verdict, &*trial.actual),
            (Verdict::Accepted, "42\n"),
            "{name}: {trial:?}"
        );
    }
}

#[test]
#[ignore = "needs g++, Python, Node.js and a JDK"]
fn each_common_language_is_built_and_run() {
    for (name, text) in COMMON {
        assert_accepted(name, text);
    }
}

/// `scripts/test` skips this test by its name, and `scripts/check-all` runs it.
#[test]
#[ignore = "needs Ruby, Go, Kotlin and Mono"]
fn each_rarer_language_is_built_and_run() {
    for (name, text) in RARER {
        assert_accepted(name, text);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_not_charged_with_the_memory_of_kraj() {
    let peak = |pid: u32| super::os::peak_memory(&pid.to_string());
    assert_eq!(peak(std::process::id()), 0);
    assert!(peak(std::os::unix::process::parent_id()) > 0);
}

/// Windows and macOS start these interpreters through a script. The script works on Linux too, so
/// it is tested here.
#[test]
#[ignore = "needs Python and Node.js"]
fn the_scripts_for_other_desktops_give_a_deep_stack_and_hide_themselves() {
    let python = "import functools, resource, sys\nresource.setrlimit(resource.RLIMIT_STACK, (1, 1))\n\
        sys.setrecursionlimit(10**6)\nf = functools.lru_cache(None)(lambda n: n and f(n - 1) + 1)\n\
        print(f(int(input())))\n[][0]";
    let node = "const f = (n) => n && f(n - 1) + 1;\n\
        process.stdin.on('data', (n) => {\nconsole.log(f(+n * 2) / 2);\nnull.a;\n});";
    for (tool, script, name, text, place) in [
        ("python3", "as_linux.py", "main.py", python, "main.py\", line 6"),
        ("node", "as_linux.cjs", "main.js", node, "main.js:4"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join(name);
        std::fs::write(&source, text).unwrap();
        let script = format!("{}/assets/toolchains/{script}", env!("CARGO_MANIFEST_DIR"));
        let words = vec![tool.into(), script.into(), source.into()];
        let caps =
            Caps { time: Duration::from_secs(60), memory: 1 << 30, output: 100, is_alone: false };
        let run = Invocation::new(words, Folder::Fresh);
        let run = run.run("50000\n", caps, folder.path(), &|| false).unwrap();
        assert_eq!((run.exit, &*run.stdout), (Exit::Code(1), "50000\n"), "{}", run.stderr);
        assert!(run.stderr.contains(place) && !run.stderr.contains("as_linux"), "{}", run.stderr);
    }
}
