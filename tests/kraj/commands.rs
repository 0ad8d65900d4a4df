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
    let run = kraj(&["--problem", "snake", "solve"], "3 0");
    assert!(run.code == Some(2) && run.err.contains("after the command"), "{run:?}");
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
    let ambush = std::fs::read_to_string(bundled("arduino/ambush")).unwrap();
    assert_eq!(kraj(&["gen", "arduino", "--seed", "24"], "").out, ambush.replace('\r', ""));
    let answers = ["snake", "pattern"].map(|problem| {
        kraj(&["solve"], &kraj(&["gen", problem, "--seed", "7", "--size", "medium"], "").out).out
    });
    assert_eq!(answers, ["11506\n", "1\n"]);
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
        let run = kraj(
            &[&["render", "--size", "240x200", "-o", path.to_str().unwrap()], extra].concat(),
            "3 1 2 L",
        );
        (run.code, std::fs::read(path).unwrap_or_default())
    };
    let (end, step, replay) =
        (render("a.png", &[]), render("b.png", &["--at", "2"]), render("c.gif", &["--to", "2"]));
    assert!(
        end.1.starts_with(b"\x89PNG")
            && step.0 == Some(0)
            && step.1 != end.1
            && replay.1.starts_with(b"GIF89a")
    );
    for (name, extra) in [("no/d.png", &[][..]), ("e.jpg", &[]), ("f.png", &["--at", "7"])] {
        assert_eq!(render(name, extra), (Some(2), Vec::new()), "{name}");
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
