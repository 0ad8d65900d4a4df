//! The search, shrinking and explaining, with closures for programs.

use std::time::Duration;

use super::{
    findings::Kind,
    runner::{Caps, Exit, Limits, Pending, Run, Runner},
    *,
};
use crate::{
    case::Problem,
    live::{Mistake, Mistakes, Script},
    platform::tasks::at_once,
    solver, text,
};

/// `None` is a run that never ends.
struct Closure<F>(F);

impl<F: Fn(&Case) -> Option<String> + Send + Sync> Runner for Closure<F> {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, _: Cancelled<'a>) -> Pending<'a, Run> {
        let stdout = self.0(&input.parse().unwrap());
        let (exit, time) = if stdout.is_some() {
            (Exit::Code(0), Duration::ZERO)
        } else {
            (Exit::Stopped(Verdict::TimeLimit), caps.time)
        };
        let stdout = stdout.unwrap_or_default();
        Box::pin(async move { Ok(Run { exit, stdout, stderr: String::new(), time, memory: 0 }) })
    }
}

impl Watcher for () {
    fn progress(&self, _: Progress) {}

    fn is_cancelled(&self) -> bool {
        false
    }
}

fn built(
    runtime: &str,
    program: impl Fn(&Case) -> Option<String> + Send + Sync + 'static,
) -> Built {
    let limits = Limits { time: Duration::from_secs(1), memory_mb: 256, eased: false };
    Built { runner: Box::new(Closure(program)), runtime: runtime.into(), limits, source: None }
}

fn request(problem: Problem) -> Request {
    Request::new(problem, Program::Command(Vec::new()))
}

fn judged(
    request: &Request,
    program: impl Fn(&Case) -> Option<String> + Send + Sync + 'static,
) -> Report {
    at_once(examine(request, built("closure", program).into(), &[], &(), &|| false)).unwrap()
}

fn right(case: &Case) -> Option<String> {
    Some(solver::solve(case).unwrap().to_string())
}

fn with(mistakes: impl Into<Mistakes>) -> impl Fn(&Case) -> Option<String> + Send + Sync {
    let mistakes = mistakes.into();
    move |case| Some(Script::prepare(case, mistakes).unwrap().outcome().unwrap().to_string())
}

fn kinds(report: &Report) -> Vec<Kind> {
    report.findings.iter().map(|finding| finding.kind).collect()
}

#[test]
fn a_wrong_rule_is_shrunk_named_told_and_set_beside_a_case_that_it_gets_right() {
    let program = with(Mistake::HeadOnFarEnd);
    let report = judged(&request(Problem::Snake), with(Mistake::HeadOnFarEnd));
    let Counterexample { trial, nearby, fits, .. } = &report.failures[0];
    assert!(
        report.diagnosis == Mistake::HeadOnFarEnd.into() && fits.contains(&Mistake::HeadOnFarEnd)
    );
    assert!(trial.input.lines().count() <= 7, "{}", trial.input);
    let nearby = nearby.as_ref().unwrap();
    assert_eq!(program(&nearby.case), right(&nearby.case));
    assert_eq!(trial.input.lines().zip(nearby.input.lines()).filter(|(a, b)| a != b).count(), 1);
}

#[test]
fn every_directed_case_runs_whatever_the_budget() {
    let report =
        judged(&Request { budget: Duration::from_nanos(1), ..request(Problem::Snake) }, right);
    assert_eq!(
        report.tally.tried[1],
        cases::edges(Problem::Snake).len() + at_once(cases::small(Problem::Snake)).0.len()
    );
    assert!(report.verdict() == Verdict::Accepted && report.findings.is_empty());
}

#[test]
fn a_program_with_more_than_one_bug_is_not_named_but_its_case_is_fitted() {
    let report = judged(&request(Problem::Snake), |case| match case {
        Case::Snake(snake) if snake.turns.len() > 2 => Some("1\n".into()),
        _ => with(Mistake::NoFinalLeg)(case),
    });
    assert_eq!(
        (report.diagnosis, &report.failures[0].fits[..]),
        (Mistakes::NONE, &[Mistake::NoFinalLeg][..])
    );
}

#[test]
fn what_is_wrong_with_the_program_itself_is_a_finding() {
    let crawls = |case: &Case| right(case).filter(|seconds| seconds.len() < 8);
    assert_eq!(kinds(&judged(&request(Problem::Snake), crawls)), [Kind::CellByCell]);
    assert_eq!(
        kinds(&judged(&request(Problem::Snake), |_| Some("2\n".into()))),
        [Kind::IgnoresInput]
    );
    assert_eq!(
        kinds(&judged(&request(Problem::Snake), |case| Some(format!("read\n{}", right(case)?)))),
        [Kind::ExtraOutput]
    );
}

#[test]
fn the_last_counterexample_is_tried_first_and_the_report_says_how_it_went() {
    let retry = Request {
        retry: Some("77 0".parse().unwrap()),
        budget: Duration::from_millis(1),
        ..request(Problem::Snake)
    };
    assert_eq!(judged(&retry, right).retried, Some(Verdict::Accepted));
    let report = judged(&retry, |case| {
        if case.to_string() == "77\n0\n" { Some(String::new()) } else { right(case) }
    });
    assert_eq!(
        (report.retried, report.verdict()),
        (Some(Verdict::WrongAnswer), Verdict::WrongAnswer)
    );
}

#[test]
fn a_program_passes_if_either_runtime_passes_it() {
    let request = Request { budget: Duration::from_millis(1), ..request(Problem::Snake) };
    let slow = || built("slow", |case| right(case).filter(|seconds| seconds.len() < 8));
    for (programs, runtime) in [
        (vec![slow(), built("quick", right)], "quick"),
        (vec![built("first", right), slow()], "first"),
    ] {
        let report = at_once(examine_rivals(&request, programs, &[], &(), &|| false)).unwrap();
        assert_eq!((report.verdict(), &*report.runtime), (Verdict::Accepted, runtime));
    }
}

#[test]
fn a_case_with_no_answer_is_an_error_and_never_an_empty_one() {
    let trial = at_once(Trial::of(
        &built("silent", |_| Some(String::new())),
        Arc::new("1 2 I. 4".parse().unwrap()),
        None,
        &|| false,
    ));
    assert!(matches!(trial, Err(JudgeError::NoAnswer(_))));
}

#[test]
fn a_story_tells_what_happens_and_where_the_output_parts_from_it() {
    for (case, output, truth, parting) in [
        (
            "2 5 2 L 1 L 3 L 1 L 2 R",
            "12\n",
            "meets leg 1 head-on at (0, 0), at second 8",
            "had it passed through",
        ),
        (
            "5 2 2 L 3 R",
            "5\n",
            "leaves the board at (6, 3), at second 9",
            "the second of the last turn",
        ),
        ("1 0", "1\n", "leaves the board at (2, 0)", "still alive, at (1, 0)"),
        ("1 0", "2 \u{1b}\n", "leaves the board", "not in the form of an answer"),
        (
            "1 3 RIR 5",
            "kraj 11\n",
            "reaches the player at row 1, column 2, on move 1",
            "no move 11",
        ),
        ("1 3 I.. 6", "...\n", "survives", "row 1, column 2, your output has “.” where “I”"),
        (
            "3 3 0 0 1 0 1 1 0 0 1 0 1 -1",
            "0\n",
            "0 walked from its first point, and 1 from its last",
            "misses",
        ),
    ] {
        let words = text::story::story(&story::Story::of(&case.parse().unwrap(), output).unwrap());
        assert!(words.contains(truth) && words.contains(parting), "{words}");
    }
}

/// As a browser's runner is, with an engine that cannot take long inputs.
struct Shallow(Built);

impl Runner for Shallow {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        match input.len() {
            ..200 => self.0.runner.run(input, caps, cancelled),
            _ => Box::pin(async { Err(JudgeError::Beyond(Beyond::Depth)) }),
        }
    }
}

#[test]
fn a_case_that_cannot_be_judged_is_told_of_and_is_no_failure() {
    let program =
        Built { runner: Box::new(Shallow(built("inner", right))), ..built("shallow", right) };
    let request = Request { budget: Duration::from_millis(1), ..request(Problem::Snake) };
    let report = at_once(examine(&request, program.into(), &[], &(), &|| false)).unwrap();
    assert_eq!(report.verdict(), Verdict::Accepted);
    assert!(text::report::opening(&report, Problem::Snake)[0].contains("could not be judged"));
}
