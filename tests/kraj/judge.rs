//! `kraj judge`, on the programs in `tests/programs`.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    sync::LazyLock,
};

use serde_json::{Value, json};

use crate::{
    bugs,
    process::{Run, command, finish, program},
};

static UNRULY: LazyLock<String> = LazyLock::new(|| built("rustc", "unruly.rs"));
static ARDUINO: LazyLock<String> = LazyLock::new(|| built("g++", "arduino.cpp"));
static SNAKE: LazyLock<String> = LazyLock::new(|| built("g++", "snake.cpp"));
static PATTERN: LazyLock<String> = LazyLock::new(|| built("g++", "pattern.cpp"));

fn built(compiler: &str, source: &str) -> String {
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(source).with_extension("exe");
    let standard = if compiler == "g++" { "-std=c++17" } else { "--edition=2021" };
    let status = Command::new(compiler)
        .args(["-O", standard, "-o"])
        .args([&binary, &program(source)])
        .status();
    assert!(status.unwrap().success());
    binary.to_str().unwrap().into()
}

fn judge_in(folder: &Path, problem: &str, rest: &[&str]) -> Run {
    let mut judge = command();
    judge.current_dir(folder).args(["judge", problem]).args(rest);
    finish(judge.stdout(Stdio::piped()), "")
}

fn report(problem: &str, rest: &[&str]) -> Value {
    let run = judge_in(tempfile::tempdir().unwrap().path(), problem, &[&["--json"], rest].concat());
    let report: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.code, Some(i32::from(report["verdict"] != "AC")));
    report
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (manner, verdict) in [
        ("loop", "TLE"),
        ("sleep", "TLE"),
        ("flood", "OLE"),
        ("abort", "RE"),
        ("panic", "RE"),
        ("flood-stderr", "WA"),
    ] {
        let limit = if verdict == "TLE" { "0.1" } else { "5" };
        let report =
            report("snake", &["--budget", "3", "--time-limit", limit, "--", &UNRULY, manner]);
        assert_eq!(report["verdict"], verdict, "{manner}");
        assert!(report.to_string().len() < 200_000, "{manner}");
        let input = text(&report["failures"][0]["input"]);
        assert!(!input.contains("100000000"), "{manner} fails on small cases too, unlike {input}");
        assert_eq!(
            text(&report["failures"][0]["stderr"]).contains("out of ideas"),
            manner == "panic"
        );
    }
    assert_eq!(
        report("snake", &["--budget", "3", "--memory-limit", "64", "--", &UNRULY, "eat"])["verdict"],
        "MLE"
    );
}

#[test]
#[cfg(unix)]
fn a_fatal_signal_is_named_and_output_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let aborted = judge_in(folder.path(), "snake", &["--", &UNRULY, "abort"]).out;
    assert!(aborted.contains("SIGABRT") && aborted.contains("failed assertion"), "{aborted}");
    let flooded = judge_in(folder.path(), "snake", &["--budget", "3", "--", &UNRULY, "flood"]).out;
    assert!(flooded.starts_with("OLE") && flooded.contains("[2J"), "{flooded:?}");
    assert!(!flooded.contains('\u{1b}'), "{flooded:?}");
}

#[test]
fn a_rust_source_in_an_awkward_path_is_built_and_its_failure_saved() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(program("unruly.rs"), folder.path().join("내 풀이 $(1).rs")).unwrap();
    let run = judge_in(folder.path(), "10875", &["내 풀이 $(1).rs"]);
    assert!(
        run.out.starts_with("WA")
            && run.out.contains("leaves the board at (2, 0), at second 2")
            && run.out.contains("rustc"),
        "{run:?}"
    );
    let saved = |name| fs::read_to_string(folder.path().join("kraj-failures").join(name)).unwrap();
    assert_eq!([saved("snake-wa-1.in"), saved("snake-wa-1.out")], ["1\n0\n", "2\n"]);
}

#[test]
fn a_compile_error_is_a_verdict_and_a_missing_tool_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("broken.rs");
    fs::write(&source, "fn main() { missing(); }").unwrap();
    let report = report("snake", &[source.to_str().unwrap()]);
    assert!(
        report["verdict"] == "CE" && text(&report["failures"][0]["stderr"]).contains("missing")
    );

    let run =
        finish(command().env("PATH", folder.path()).args(["judge", "snake"]).arg(&source), "");
    assert!(
        run.code == Some(2) && run.err.contains("rustc was not found. Install Rust"),
        "{run:?}"
    );
}

#[test]
fn the_users_cases_are_checked_against_the_solver() {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in [
        ("a.in", "3 0"),
        ("a.ans", "5"),
        ("input.txt", "2 0"),
        ("output.txt", "3\r\n"),
        ("b.in", "3 1"),
    ] {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let run = judge_in(folder.path(), "snake", &["--cases", ".", "--", &UNRULY]);
    assert!(run.err.contains("a.ans gives “5”, which disagrees with the solver’s “4”"), "{run:?}");
    assert!(run.err.contains("b.in:1:4") && !run.err.contains("output.txt"), "{run:?}");
    // The bundled cases are known too. Of the three files, only the unreadable one is left out.
    let bundled =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/cases/snake")).unwrap().count()
            / 2;
    assert!(run.out.contains(&format!("{} known", bundled + 2)), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn no_child_outlives_a_run_or_a_ctrl_c() {
    use crate::process::{alive, wait};

    let (folder, children) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let noted =
        || children.path().read_dir().unwrap().map(|it| it.unwrap().path()).collect::<Vec<_>>();
    let notes = children.path().to_str().unwrap();
    judge_in(folder.path(), "snake", &["--budget", "3", "--", &UNRULY, "orphan", notes]);
    let before = noted().len();

    let mut judge = command();
    judge.env("TMPDIR", folder.path()).args([
        "judge",
        "snake",
        "--time-limit",
        "99",
        "--",
        &UNRULY,
        "parent",
        notes,
    ]);
    let mut judge = judge.spawn().unwrap();
    wait("a child", || (noted().len() > before).then_some(()));
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&judge),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert!(before > 0 && !judge.wait().unwrap().success());
    wait("the children to end", || (!noted().iter().any(|note| alive(note))).then_some(()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "only the saved failure is left");
}

#[test]
#[ignore = "needs g++ and Python"]
fn right_programs_are_never_accused() {
    for (problem, source) in [
        ("arduino", "arduino.cpp"),
        ("snake", "snake.cpp"),
        ("pattern", "pattern.cpp"),
        ("arduino", "arduino.py"),
    ] {
        let report = report(problem, &["--budget", "3", program(source).to_str().unwrap()]);
        assert_eq!(
            (&report["verdict"], &report["failures"]),
            (&json!("AC"), &json!([])),
            "{source}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn each_mistake_is_named_in_a_program_that_has_it() {
    let mut untried = bugs::mistakes();
    for (problem, binary) in [("arduino", &ARDUINO), ("snake", &SNAKE), ("pattern", &PATTERN)] {
        let source = fs::read_to_string(program(&format!("{problem}.cpp"))).unwrap();
        for mistake in untried.extract_if(.., |name| bugs::bugs_in(&source).contains(name)) {
            let report = report(problem, &["--", binary, mistake]);
            assert_eq!(report["diagnosis"], json!([mistake]));
            // `joined-key` stores every cell, so that program also runs out of memory.
            let failures = report["failures"].as_array().unwrap();
            let wrong = failures.iter().find(|failure| failure["verdict"] == "WA").unwrap();
            assert!(text(&wrong["input"]).lines().count() <= 40, "{report}");
        }
    }
    assert_eq!(untried, [""; 0]);
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_mistake_in_a_source_and_a_pair_of_mistakes_are_named_on_small_cases() {
    let python = program("snake.py");
    for (arguments, mistakes) in [
        (&[python.to_str().unwrap()][..], &["first-hit-found"][..]),
        (&["--", &SNAKE, "no-final-leg", "start-not-body"], &["no-final-leg", "start-not-body"]),
    ] {
        let report = report("snake", arguments);
        assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("WA"), &json!(mistakes)));
        assert!(text(&report["failures"][0]["input"]).lines().count() <= 12, "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_source_is_judged_whatever_it_was_saved_as() {
    let (folder, code) =
        (tempfile::tempdir().unwrap(), "# -*- coding: cp949 -*-\r\nprint(2)  # 뱀의 답\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{code}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::EUC_KR.encode(code).0.into_owned(), utf16] {
        let source = folder.path().join("saved.py");
        fs::write(&source, bytes).unwrap();
        let report = report("snake", &["--budget", "1", source.to_str().unwrap()]);
        assert_eq!(report["failures"][0]["actual"], "2\n");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn a_version_managers_script_is_not_run_for_each_case() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let [script, calls, source] = ["python3", "calls", "a.py"].map(|it| folder.path().join(it));
    let passes_on = "#!/bin/sh\necho call >>\"$CALLS\"\nPATH=${PATH#*:}\nexec python3 \"$@\"\n";
    fs::write(&script, passes_on).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(&source, "print(2)").unwrap();

    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let mut judge = command();
    judge.current_dir(folder.path()).env("PATH", path).env("CALLS", &calls);
    judge.args(["judge", "snake", "--budget", "1"]).arg(&source);
    let run = finish(judge.stdout(Stdio::piped()), "");
    assert!(run.code == Some(1) && run.out.contains("WA"), "{run:?}");
    // It is asked for its version, and for the real interpreter.
    assert_eq!(fs::read_to_string(calls).unwrap(), "call\ncall\n");
}

#[test]
#[ignore = "needs g++"]
fn an_unknown_bug_is_described_and_not_misnamed() {
    let folder = tempfile::tempdir().unwrap();
    let out = judge_in(folder.path(), "snake", &["--", &SNAKE, "far-end-going-down"]).out;
    assert!(!out.contains("had the mistake"), "{out}");
    for part in ["head-on at", "moving down", "right after one change"] {
        assert!(out.contains(part), "{part} is not in {out}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_snake_that_visits_every_cell_is_too_slow_because_of_the_distance() {
    let report = report("snake", &["--", &SNAKE, "cell-by-cell"]);
    assert_eq!((&report["verdict"], &report["grows_with"]), (&json!("TLE"), &json!(["distance"])));
}

#[test]
#[ignore = "needs g++"]
fn a_sanitizer_finds_the_line_of_an_overflow() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("sum.cpp");
    let code = "#include <cstdio>\nint main() { int l; scanf(\"%d\", &l);\nprintf(\"%d\", l + 2147483647); }";
    fs::write(&source, code).unwrap();
    let report = report("snake", &[source.to_str().unwrap()]);
    let found = &report["findings"][0];
    assert_eq!(
        (&found["kind"], &found["line"]),
        (&json!("integer-overflow"), &json!(3)),
        "{report}"
    );
}

#[test]
#[ignore = "needs g++ and Python"]
fn endless_recursion_is_a_finding_at_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let in_c = "int main();\nint f(int n) { volatile char a[99999]; a[0] = n; return f(n + 1) + a[0]; }\n\
        int main() { return f(0); }";
    for (name, code) in [("deep.py", "def f():\n    f()\nf()"), ("deep.c", in_c)] {
        let source = folder.path().join(name);
        fs::write(&source, code).unwrap();
        let report = report("snake", &["--budget", "1", source.to_str().unwrap()]);
        let found = json!({"kind": "stack-overflow", "line": 2});
        assert!(report["findings"].as_array().unwrap().contains(&found), "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_wide_board_is_printed_within_the_width() {
    let folder = tempfile::tempdir().unwrap();
    let out = judge_in(folder.path(), "arduino", &["--", &ARDUINO, "last-column"]).out;
    let table: Vec<&str> = out.lines().filter(|line| line.starts_with("  ")).collect();
    assert!(table.iter().any(|line| line.contains(".R")), "{out}");
    assert!(table.iter().all(|line| line.chars().count() <= 100), "{out}");
    assert!(out.contains("–100 are shown"), "{out}");
}

fn trace_of(name: &str, source: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, source).unwrap();
    let report = report("snake", &[path.to_str().unwrap()]);
    report["failures"][0]["trace"].as_array().unwrap_or_else(|| panic!("{report}")).clone()
}

fn step(line: usize, changed: Value) -> Value {
    json!({"line": line, "changed": changed})
}

#[test]
#[ignore = "needs Python"]
fn a_python_trace_has_the_programs_own_lines_and_what_each_changed() {
    let source = "import json\ndef half(n):\n    return n // 2\nside = json.loads(input())\n\
        legs = [half(side)]\nif side < 0:\n    legs = []\nprint(legs[0])";
    let expected = [
        step(1, json!({})),
        step(2, json!({})),
        step(4, json!({"side": "1"})),
        step(5, json!({})),
        step(2, json!({"n": "1"})),
        step(3, json!({})),
        step(5, json!({"legs": "[0]"})),
        step(6, json!({})),
        step(8, json!({})),
    ];
    assert_eq!(trace_of("a.py", source), expected);
}

#[test]
#[ignore = "needs g++ and gdb"]
fn a_cpp_trace_skips_the_library_and_ends_on_the_line_that_crashed() {
    let source = "#include <iostream>\n#include <vector>\nint grid[50][50];\nint main() {\n\
        std::vector<int> legs;\nstd::cin >> grid[1][0];\nlegs.push_back(7);\n\
        std::cout << legs.at(1);\nreturn 0;\n}";
    let trace = trace_of("a.cpp", source);
    let expected = [
        step(6, json!({"grid": "{{0, 0...}, {1, 0...}, 0...}"})),
        step(7, json!({"legs": "{7}"})),
        step(8, json!({})),
    ];
    assert_eq!(trace[trace.len() - 3..], expected);
}

#[test]
#[ignore = "needs g++ and gdb"]
fn the_last_line_of_a_block_shows_its_change_and_no_destructor_shows() {
    let source = "#include <vector>\nint main() {\nstd::vector<int> legs(1);\n{\nint d = 0;\n\
        d = 5;\n}\nlegs[0] = 2;\n}";
    let trace = trace_of("a.cpp", source);
    let expected = [step(6, json!({"d": "5"})), step(8, json!({"legs": "{2}"}))];
    assert_eq!(trace[trace.len() - 2..], expected);
}

#[test]
#[ignore = "needs Python, gcc and gdb"]
fn a_long_run_keeps_its_end() {
    let python = "total = 0\nfor i in range(20000):\n    total += 1\nlast = total\nprint(last)";
    let c = "#include <stdio.h>\nint main() {\nint total = 0;\nfor (int i = 0; i < 20000; i++)\n\
        total += 1;\nint last = total;\nprintf(\"%d\", last);\n}";
    for (name, source, line) in [("a.py", python, 4), ("a.c", c, 6)] {
        let trace = trace_of(name, source);
        assert!((10..=1_000).contains(&trace.len()), "{name}");
        assert_eq!(trace[trace.len() - 2], step(line, json!({"last": "20000"})), "{name}");
    }
}

#[test]
fn a_command_has_no_trace() {
    assert_eq!(
        report("snake", &["--", &UNRULY, "abort"])["failures"][0].get("trace"),
        Some(&Value::Null)
    );
}

fn lines_of(trace: &[Value]) -> Vec<u64> {
    trace.iter().map(|step| step["line"].as_u64().unwrap()).collect()
}

#[test]
#[ignore = "needs g++ and gdb"]
fn a_cpp_trace_has_no_jump_that_was_not_made_and_no_destroyed_variable() {
    let source = "#include <vector>\nint f(int n) {\nfor (int i = 0; i < 3; i++) {\n\
        std::vector<int> w(2, 7);\nif (n == 5) {\nreturn 1;\n}\nif (n == 6)\nbreak;\n\
        if (i == 1)\nreturn 2;\n}\nreturn 3;\n} // f\nint main() { f(0); }";
    let trace = trace_of("a.cpp", source);
    let lines = lines_of(&trace);
    assert!(
        lines.ends_with(&[10, 11]) && [6, 9, 13].iter().all(|it| !lines.contains(it)),
        "{lines:?}"
    );
    let mut values = trace.iter().filter_map(|step| step["changed"].get("w"));
    assert!(values.all(|value| value == "{7, 7}"), "{trace:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_python_trace_takes_a_comprehension_as_one_step_and_any_name_for_a_class() {
    let source = "class deque:\n    pass\nq = deque()\ngrid = [[0 for _ in range(99)] for _ in range(99)]\nprint(0)";
    let trace = trace_of("a.py", source);
    assert!(lines_of(&trace).ends_with(&[3, 4, 5]), "{trace:?}");
    assert_eq!(trace[trace.len() - 3]["changed"]["q"], "deque({})");
}

#[test]
#[ignore = "needs Python, gcc and gdb"]
fn a_time_out_on_a_tiny_case_shows_the_lines_of_the_loop() {
    let folder = tempfile::tempdir().unwrap();
    let in_c = "int main() { volatile int n = 0;\nwhile (n < 5)\nn = n % 2;\n}";
    for (name, code) in [("a.py", "n = 0\nwhile n < 5:\n    n = n % 2"), ("a.c", in_c)] {
        let source = folder.path().join(name);
        fs::write(&source, code).unwrap();
        let report =
            report("snake", &["--time-limit", "0.1", "--budget", "1", source.to_str().unwrap()]);
        assert!(text(&report["failures"][0]["story"]).contains("endless loop"), "{report}");
        let lines = lines_of(report["failures"][0]["trace"].as_array().unwrap());
        assert!(lines.contains(&3) && lines.iter().all(|line| [2, 3].contains(line)), "{lines:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_does_not_end_a_judging_under_nohup() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let mut judge = Command::new("nohup");
    judge.arg(command().get_program()).current_dir(folder.path()).env("TMPDIR", folder.path());
    judge.args(["judge", "snake", "--time-limit", "0.1", "--budget", "1", "--", &UNRULY, "sleep"]);
    let judge = judge.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    crate::process::wait("the judging", || folder.path().read_dir().unwrap().next().map(drop));
    kill_process(Pid::from_child(&judge), Signal::HUP).unwrap();
    assert_eq!(judge.wait_with_output().unwrap().status.code(), Some(1));
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_trace_shows_static_fields_and_contents_and_keeps_the_end_of_a_long_run() {
    let source = "import java.util.*;\npublic class Main {\n\
        static class Leg { int x = 4; }\n\
        static long total;\n\
        static List<Leg> legs = new ArrayList<>();\n\
        public static void main(String[] args) {\n\
        for (int i = 0; i < 3000; i++) {\n\
        total += 1;\n\
        }\n\
        legs.add(new Leg());\n\
        int[][] grid = {{1, 2}, new int[99]};\n\
        Map<String, Integer> seen = new TreeMap<>(Map.of(\"a\", 1));\n\
        total = grid[2][0];\n\
        }\n}";
    let trace = trace_of("Main.java", source);
    assert!(trace.len() <= 1_000 && trace.contains(&step(8, json!({"total": "3000"}))));
    let end = [
        step(10, json!({"legs": "[Leg(x=4)]"})),
        step(11, json!({"grid": "[[1, 2], [0, ...]]"})),
        step(12, json!({"seen": "{\"a\": 1}"})),
        step(13, json!({})),
    ];
    assert_eq!(trace[trace.len() - 4..], end);
}

#[test]
#[ignore = "needs gcc"]
fn a_class_gets_one_table_with_its_largest_group_first() {
    let folder = tempfile::tempdir().unwrap();
    let printing = |words| format!("#include <stdio.h>\nint main() {{ puts(\"{words}\"); }}");
    fs::create_dir(folder.path().join("김")).unwrap();
    for (name, text) in [
        ("=a.c", printing("=1+1")),
        ("broken.c", "\nint main() { return x; }".into()),
        ("notes.txt", String::new()),
        ("right.c", fs::read_to_string(program("right/snake.c")).unwrap()),
        ("same.c", printing("0")),
        ("김/same.c", printing("0")),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = judge_in(folder.path(), "snake", &["--budget", "0.5", "--csv", "t.csv", "."]);
    let rows = run.out.lines().skip(1).take(5);
    let rows =
        Vec::from_iter(rows.map(|row| {
            Vec::from_iter(row.split_whitespace().take(3)).join(" ").replace('\\', "/")
        }));
    assert_eq!(
        rows,
        [
            "1 ./same.c WA",
            "1 ./김/same.c WA",
            "./=a.c WA extra-output,",
            "./broken.c CE Line",
            "./right.c AC"
        ]
    );
    assert!(run.code == Some(1) && run.out.contains("1 of 5"), "{run:?}");

    let named = ["--budget", "0.5", "--json", "--csv", "t.csv", "=a.c", "없음.c"];
    let json: Value = serde_json::from_str(&judge_in(folder.path(), "snake", &named).out).unwrap();
    assert_eq!(
        [&json["programs"][0]["verdict"], &json["programs"][1]["verdict"]],
        [&json!("WA"), &Value::Null]
    );
    let csv = fs::read_to_string(folder.path().join("t.csv")).unwrap();
    assert!(
        csv.starts_with('\u{feff}')
            && csv.contains(r#","'=a.c","WA","#)
            && csv.contains("\"'=1+1\"\r\n\"\",\"없음.c\""),
        "{csv}"
    );

    assert_eq!(judge_in(folder.path(), "snake", &["--csv", "same.c", "right.c"]).code, Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("same.c")).unwrap(), printing("0"));
}
