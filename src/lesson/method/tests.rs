//! The lessons' code, run by real interpreters and compilers.

use std::time::Duration;

use super::*;
use crate::{
    case::Checkpoint,
    judge::{
        self, Program, Report, Request, Verdict,
        parts::{Part, PartFault},
    },
    platform::tasks::at_once,
    text,
};

/// The Python skeleton, with the lesson's functions in place of its empty ones.
fn whole_method(problem: Problem) -> Source {
    let mut source = skeleton(problem, &PYTHON);
    let functions: Vec<&str> = parts(problem).concat().into_iter().map(function).collect();
    let main = source.text.find("def main").unwrap();
    source.text.insert_str(main, &(functions.join("\n") + "\n"));
    source
}

fn edited(mut source: Source, old: &str, new: &str) -> Source {
    assert!(source.text.contains(old), "{old}");
    source.text = source.text.replacen(old, new, 1);
    source
}

fn judged(problem: Problem, source: Source) -> Report {
    let standard = Request::new(problem, Program::Source(source));
    let request = Request { budget: Duration::from_secs(4), ..standard };
    at_once(judge::judge(&request, &())).unwrap()
}

fn faults(problem: Problem, source: Source) -> Vec<PartFault> {
    let request = Request::new(problem, Program::Source(source));
    let parts = at_once(judge::check_parts(&request, &(), &|| false)).unwrap();
    assert_eq!(parts.len(), 2);
    parts.into_iter().filter_map(|(_, fault)| fault).collect()
}

#[test]
fn each_function_is_cut_out_whole_whatever_the_line_ends() {
    let with_crlf = FUNCTIONS.replace('\n', "\r\n");
    for whole in FUNCTIONS.split("\n\n") {
        let name = &whole["def ".len()..whole.find('(').unwrap()];
        assert_eq!(function(name), whole.trim_end());
        assert!(function_in(&with_crlf, name).lines().eq(whole.lines()), "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_lessons_whole_method_is_accepted() {
    for problem in Problem::ALL {
        assert_eq!(judged(problem, whole_method(problem)).verdict(), Verdict::Accepted);
    }
}

#[test]
#[ignore = "needs Python"]
fn each_lessons_parts_pass_alone() {
    for problem in Problem::ALL {
        assert!(faults(problem, whole_method(problem)).is_empty());
    }
}

#[test]
#[ignore = "needs Python"]
fn a_table_that_stops_one_short_is_shown_at_its_last_entry() {
    let short = ("range(1, len(P)):", "range(1, len(P) - 1):");
    let faults = faults(Problem::Pattern, edited(whole_method(Problem::Pattern), short.0, short.1));
    let [fault] = &faults[..] else { panic!("{faults:?}") };
    assert!(text::parts::story(fault).contains("fail[5] must be 1"));
    assert_eq!(text::parts::columns(fault)[0].1, ["failure_table(P=[L, 1, R, 1, L])"]);
}

#[test]
#[ignore = "needs Python"]
fn a_hit_at_the_far_end_is_marked_on_the_board() {
    let source = edited(whole_method(Problem::Snake), "return near", "return far");
    let report = judged(Problem::Snake, source);
    assert_eq!(report.wrong_part().unwrap().part, Part::StepsToLeg);
    let claim = report.wrong_part().unwrap().claim().unwrap();
    assert!(matches!(claim.checkpoint, Checkpoint::Death { .. }));
}

#[test]
#[ignore = "needs g++"]
fn each_cpp_skeleton_builds_and_its_first_part_can_be_put_right_alone() {
    let spell = "vector<ll> t; for (size_t i = 1; i < points.size(); i++) { \
        auto a = points[i - 1], b = points[i]; if (i > 1) { auto o = points[i - 2]; \
        t.push_back((a.x - o.x) * (b.y - a.y) > (a.y - o.y) * (b.x - a.x) ? L : R); } \
        t.push_back(llabs(b.x - a.x) + llabs(b.y - a.y)); } return t;";
    let step = "return {robot.r + (me.r > robot.r) - (me.r < robot.r), \
        robot.c + (me.c > robot.c) - (me.c < robot.c)};";
    for (problem, body) in [
        (Problem::Arduino, step),
        (Problem::Snake, "return L + 1 - x * dx - y * dy;"),
        (Problem::Pattern, spell),
    ] {
        let faults = faults(problem, edited(skeleton(problem, &CPP), "// Part 1", body));
        assert_eq!(Vec::from_iter(faults.iter().map(|it| it.part)), [Part::of(problem)[1]]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn each_java_skeleton_has_two_wrong_parts_until_they_are_written() {
    for (problem, written) in [
        (Problem::Arduino, include_str!("../../../tests/programs/right/arduino.java")),
        (Problem::Snake, include_str!("../../../tests/programs/right/snake.java")),
        (Problem::Pattern, include_str!("../../../tests/programs/right/pattern.java")),
    ] {
        assert_eq!(faults(problem, skeleton(problem, &JAVA)).len(), 2);
        let faults = faults(problem, Source::pasted(written.into()));
        assert!(faults.is_empty(), "{faults:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_part_is_blamed_only_for_a_call_that_it_gets_wrong() {
    for never in ["float('inf')", "1e9", "2**31 - 1"] {
        assert!(
            faults(Problem::Snake, edited(whole_method(Problem::Snake), "10**18", never))
                .is_empty()
        );
    }
    for outside in ["1 / 0", "first = int(input())", "import sys; words = sys.stdin.read().split()"]
    {
        let source =
            edited(whole_method(Problem::Snake), "NEVER = ", &format!("{outside}\nNEVER = "));
        let request = Request::new(Problem::Snake, Program::Source(source));
        assert!(
            at_once(judge::check_parts(&request, &(), &|| false)).unwrap().is_empty(),
            "{outside}"
        );
    }
}
