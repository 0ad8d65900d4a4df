//! The commands that need no window.

use serde_json::{Value, json};

use crate::process::{bundled, kraj};

#[test]
fn solve_prints_the_answer_alone_and_notes_a_title() {
    let run = kraj(&["solve", "-"], "10875 뱀\n3\n0\n");
    assert_eq!((run.code, &*run.out), (Some(0), "4\n"));
    assert_eq!(run.err, "note: skipped the title line “10875 뱀”\n");
}

#[test]
fn a_problem_can_be_named_by_its_number() {
    assert_eq!(kraj(&["solve", "--problem", "10875"], "3 0").out, "4\n");
    assert_eq!(kraj(&["solve", "--problem", "8972"], "3 0").code, Some(2));
}

#[test]
fn an_error_gives_the_place_the_cause_the_line_and_the_problem() {
    let run = kraj(&["solve"], "3\n1\n2 D\n");
    assert_eq!((run.code, &*run.out), (Some(2), ""));
    for part in ["<stdin>:3:3", "found “D”, expected “L” or “R”", "3 | 2 D", "read as snake"]
    {
        assert!(run.err.contains(part), "{part} is not in {}", run.err);
    }
}

#[test]
fn only_the_language_may_come_before_a_command() {
    let run = kraj(&["--lang", "ko", "solve"], "제목\n3 0");
    assert!(run.out == "4\n" && !run.err.contains("skipped"), "{run:?}");
    for command in ["play", "solve", "compare", "validate", "gen", "judge", "render"] {
        let run = kraj(&["--lang", "ko", command, "--help"], "");
        assert!(run.code == Some(0) && run.out.contains(&format!("kraj {command}")), "{run:?}");
    }
    let run = kraj(&["--problem", "snake", "solve"], "3 0");
    assert!(run.code == Some(2) && run.err.contains("after the command"), "{run:?}");
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    for (words, meant) in [
        (&["slove"][..], "kraj solve"),
        (&["slove", "case.in"], "kraj solve"),
        (&["--lang", "en", "juge", "snake", "a.py"], "kraj judge"),
    ] {
        let run = kraj(words, "");
        assert!(run.code == Some(2) && run.err.contains(meant), "{run:?}");
    }
    assert!(kraj(&["solve.in"], "").err.contains("no such file"));
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (path, cause) in
        [(folder.path().join("없음.in"), "no such file"), (folder.path().into(), "folder")]
    {
        let run = kraj(&["solve", path.to_str().unwrap()], "");
        assert!(run.code == Some(2) && run.err.contains(path.to_str().unwrap()), "{run:?}");
        assert!(run.err.contains(cause), "{run:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    use crate::process::{command, finish};

    let full = std::fs::File::create("/dev/full").unwrap();
    let run = finish(command().arg("solve").stdout(full), "3 0");
    assert!(run.code == Some(2) && run.err.contains("the disk is full"), "{run:?}");

    let (_, closed) = std::io::pipe().unwrap();
    let run = finish(command().args(["gen", "snake", "--size", "max"]).stdout(closed), "");
    assert_eq!((run.code, &*run.err), (Some(0), ""));
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused_at_the_limit() {
    let run = kraj(&["solve", "/dev/zero"], "");
    assert!(run.code == Some(2) && run.err.contains("256 MiB"), "{run:?}");
}

#[test]
fn compare_agrees_on_the_correct_rules_and_reports_a_mistake() {
    let path = bundled("snake/own-tail");
    let compare = |extra: &[&str]| {
        let run = kraj(&[&["compare", "--json", path.to_str().unwrap()], extra].concat(), "");
        (run.code, serde_json::from_str::<Value>(&run.out).unwrap())
    };
    let agreed = json!({"live": "12\n", "solver": "12\n", "agree": true, "first_difference": null});
    assert_eq!(compare(&[]), (Some(0), agreed));
    let difference = json!({
        "step": 12,
        "live": {"kind": "death", "second": 17, "head": {"x": 0, "y": -5}},
        "solver": {"kind": "death", "second": 12, "head": {"x": 0, "y": 0}},
    });
    let differed =
        json!({"live": "17\n", "solver": "12\n", "agree": false, "first_difference": difference});
    assert_eq!(compare(&["--mistake", "start-not-body"]), (Some(1), differed));
}

#[test]
fn compare_refuses_mistakes_that_cannot_apply() {
    for mistakes in [&["exact-ends"][..], &["joined-key"], &["joined-key", "crossings-only"]] {
        let flags = mistakes.iter().flat_map(|name| ["--mistake", name]);
        let run = kraj(&["compare"].into_iter().chain(flags).collect::<Vec<_>>(), "2000 0");
        assert!(run.code == Some(2) && run.err.contains(mistakes[0]), "{run:?}");
    }
}

#[test]
fn validate_tells_valid_from_invalid_from_unreadable() {
    let [valid, invalid, unreadable] =
        ["3 0", "3 1\n200000001 L", "3 1"].map(|it| kraj(&["validate"], it));
    assert_eq!([valid.code, invalid.code, unreadable.code], [Some(0), Some(1), Some(2)]);
    assert!(
        invalid.out.starts_with("<stdin>:2: 200,000,001 is past the judge’s limit"),
        "{invalid:?}"
    );
}

/// People share seeds, so an update to a dependency must not change what they give.
#[test]
fn gen_always_gives_the_same_bytes() {
    // Each line is the FNV-1a hash of what a command printed when it was released.
    for (hash, command) in
        include_str!("../released/gen.txt").lines().filter_map(|it| it.split_once(' '))
    {
        let printed = kraj(&command.split(' ').collect::<Vec<_>>(), "").out;
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        assert_eq!(
            format!("{:016x}", printed.bytes().fold(0xcbf2_9ce4_8422_2325, step)),
            hash,
            "{command}"
        );
    }
    let ambush = std::fs::read_to_string(bundled("arduino/ambush")).unwrap();
    assert_eq!(kraj(&["gen", "arduino", "--seed", "24"], "").out, ambush.replace('\r', ""));
    assert!(kraj(&["gen", "snake", "--shape", "cube"], "").err.contains("maze, spiral"));
}

#[test]
fn korean_changes_the_messages_and_never_the_results() {
    for arguments in [&["solve"][..], &["compare", "--json", "--mistake", "no-final-leg"]] {
        let [english, korean] =
            ["en", "ko"].map(|it| kraj(&[arguments, &["--lang", it]].concat(), "title\n3 0"));
        assert!(english.out == korean.out && korean.err.contains("제목"), "{korean:?}");
    }
}

#[test]
#[cfg(feature = "gui")]
fn render_writes_a_whole_picture_or_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, extra: &[&str]| {
        let path = folder.path().join(name);
        kraj(
            &[&["render", "--size", "360x270", "-o", path.to_str().unwrap()], extra].concat(),
            "1 3 I.. 66",
        )
        .code
    };
    for (name, extra, column) in
        [("a.png", &[][..], 2), ("b.png", &["--at", "1"], 1), ("c.png", &["--at", "0"], 0)]
    {
        assert_eq!(render(name, extra), Some(0));
        let player = crate::pixels::Pixels::of_png(&folder.path().join(name)).centre_of(0x4cc9f0);
        assert_eq!(player.map(|[x, _]| x / 120), Some(column), "{name}");
    }
    for (name, extra) in [("no/d.gif", &[][..]), ("e.jpg", &[]), ("f.png", &["--at", "7"])] {
        assert_eq!(render(name, extra), Some(2), "{name}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_names_the_commands_that_need_none() {
    let run = kraj(&[], "");
    assert!(run.code == Some(2) && run.err.contains("kraj solve, compare"), "{run:?}");
    assert_eq!(run.err.lines().count(), 2);
}

#[test]
#[cfg(feature = "gui")]
fn render_draws_a_lesson_and_says_why_it_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.gif");
    let render = |extra: &[&str], input: &str| {
        let words = ["render", "--lesson", "--size", "320x200", "-o", path.to_str().unwrap()];
        kraj(&[&words, extra].concat(), input)
    };
    let long = format!("100 30 {}", "1 L 1 R ".repeat(15));
    assert!(render(&[], &long).err.contains("too large to follow"));
    assert!(render(&["--pace", "0"], "4 0").err.contains("from 0.1 to 20"));
    assert!(render(&["--mistake", "edge-is-wall"], "4 0").err.contains("takes no --mistake"));
    assert!(!path.exists());
    let own = render(&["--problem", "snake", "--to", "3", "--pace", "2", "--theme", "light"], "");
    assert!(own.code == Some(0) && std::fs::read(&path).unwrap().starts_with(b"GIF"));
}
