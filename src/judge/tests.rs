//! The search, shrinking and explaining, with closures for programs.

use std::time::Duration;

use super::{
    facts::Fact,
    findings::{Finding, FindingKind},
    limits::RunLimits,
    runner::{Caps, Exit, Pending, Run, Runner},
    *,
};
use crate::{
    case::{Problem, geometry::Heading},
    live::{Mistake, Mistakes, Script},
    platform::tasks::at_once,
    solver, text,
};

/// A program that is a closure. It returns `None` for a run that never ends.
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
    let limits = RunLimits { time: Duration::from_secs(1), memory_mb: 256, eased: false };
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

fn kinds(report: &Report) -> Vec<FindingKind> {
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
        Case::Snake(snake) if snake.turns.len() == 7 => Some("1\n".into()),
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
    assert_eq!(kinds(&judged(&request(Problem::Snake), crawls)), [FindingKind::CellByCell]);
    assert_eq!(
        kinds(&judged(&request(Problem::Snake), |_| Some("2\n".into()))),
        [FindingKind::IgnoresInput]
    );
    assert_eq!(
        kinds(&judged(&request(Problem::Snake), |case| Some(format!("read\n{}", right(case)?)))),
        [FindingKind::ExtraOutput]
    );
}

#[test]
fn a_mistake_that_fits_one_case_by_chance_is_not_named() {
    // This program only has the wall behind the start too near. On one case, that looks like two
    // known mistakes.
    let report = judged(&request(Problem::Snake), |case| {
        let facts = facts::facts(case);
        if facts.contains(&Fact::Wall) && facts.contains(&Fact::Moving(Heading::West)) {
            with(Mistake::LastSecondLost)(case)
        } else {
            right(case)
        }
    });
    let Counterexample { trial, fits, .. } = &report.failures[0];
    let by_chance = diagnose::explanations(&trial.case, &trial.actual);
    assert!(by_chance.contains(&Mistake::LastSecondLost.into()));
    assert_eq!(fits, &[]);
}

#[test]
fn debug_prints_are_found_beside_a_second_bug_and_are_said_first() {
    let report = judged(&request(Problem::Snake), |_| Some("read\n0\n".into()));
    assert_eq!(kinds(&report), [FindingKind::ExtraOutput, FindingKind::IgnoresInput]);
    assert!(text::report::opening(&report, Problem::Snake)[0].contains("debug prints"));
}

#[test]
fn a_cost_that_follows_the_side_is_not_put_down_to_the_distance() {
    let whole_grid = |case: &Case| match case {
        Case::Snake(snake) if snake.half_side > 20_000 => None,
        _ => right(case),
    };
    let growth = judged(&request(Problem::Snake), whole_grid).growth.unwrap();
    let drivers = |all: &[growth::Series]| all.iter().map(|it| it.driver).collect::<Vec<_>>();
    assert_eq!(drivers(&growth.growing), [growth::Driver::BoardSide]);
    assert_eq!(drivers(&growth.flat), [growth::Driver::Turns]);
}

/// A program whose time is the square of the number of robots, in microseconds.
struct Pairwise(Built);

impl Runner for Pairwise {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        Box::pin(async move {
            let time = Duration::from_micros(input.matches('R').count().pow(2) as u64);
            let run = self.0.runner.run(input, caps, cancelled).await?;
            let exit = if time > caps.time { Exit::Stopped(Verdict::TimeLimit) } else { run.exit };
            Ok(Run { exit, time: time.min(caps.time), ..run })
        })
    }
}

#[test]
fn a_time_that_follows_the_square_of_the_robots_is_pair_by_pair() {
    let program = Built { runner: Box::new(Pairwise(built("", right))), ..built("slow", right) };
    let request = Request { budget: Duration::from_millis(1), ..request(Problem::Arduino) };
    let report = at_once(examine(&request, program.into(), &[], &(), &|| false)).unwrap();
    assert_eq!(
        (report.verdict(), &kinds(&report)[..]),
        (Verdict::TimeLimit, &[FindingKind::PairByPair][..])
    );
}

#[test]
fn what_only_the_source_shows_is_found_at_its_line() {
    let file = |name: &str, text: &str| Source::of_file(name.as_ref(), text.as_bytes()).unwrap();
    let request = Request { budget: Duration::from_millis(1), ..request(Problem::Snake) };
    let findings = |source, program: fn(&Case) -> Option<String>| {
        let program = Built { source: Some(source), ..built("closure", program) };
        at_once(examine(&request, program.into(), &[], &(), &|| false)).unwrap().findings
    };
    let at = |kind, line| [Finding { kind, line: Some(line) }];

    let silent = |_: &Case| Some(String::new());
    let opens = "# open('old.txt')\nimport sys\nsys.stdin = open('input.txt')";
    assert_eq!(findings(file("a.py", opens), silent), at(FindingKind::ReadsAFile, 3));
    assert_eq!(findings(file("a.py", opens), right), []);
    let class = "import java.util.*;\nclass Snake { public static void main(String[] a) {} }";
    assert_eq!(findings(file("a.java", class), right), at(FindingKind::ClassName, 2));
    assert_eq!(findings(file("a.java", &class.replace("Snake", "Main")), right), []);
    let microsoft = "// scanf_s\nint main() { scanf_s(\"%d\", &n); }";
    assert_eq!(findings::of_refused(&file("a.c", microsoft)), at(FindingKind::NotPortable, 2));
    assert_eq!(findings::of_refused(&file("a.py", microsoft)), []);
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
        let report =
            at_once(examine_under_each_runtime(&request, programs, &[], &(), &|| false)).unwrap();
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
            "could pass through its body",
        ),
        (
            "5 2 2 L 3 R",
            "5\n",
            "leaves the board at (6, 3), at second 9",
            "the second of the last turn",
        ),
        ("1 0", "1\n", "leaves the board at (2, 0)", "still alive at (1, 0)"),
        ("1 0", "2 \u{1b}\n", "leaves the board", "not in the form of an answer"),
        (
            "1 3 RIR 5",
            "kraj 11\n",
            "reaches the player at row 1, column 2, on move 1",
            "has no such move",
        ),
        ("1 3 I.. 6", "...\n", "survives", "row 1, column 2, your output has “.” where “I”"),
        (
            "3 3 0 0 1 0 1 1 0 0 1 0 1 -1",
            "0\n",
            "0 with the trigger walked from its first point, and 1 from its last",
            "misses",
        ),
    ] {
        let case = case.parse().unwrap();
        let words =
            text::story::story(&story::Story::of(&case, output, &[(&case, output)]).unwrap());
        assert!(words.contains(truth) && words.contains(parting), "{words}");
    }
}

/// A runner like a browser's, whose engine cannot take long inputs.
struct Shallow(Built);

impl Runner for Shallow {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, cancelled: Cancelled<'a>) -> Pending<'a, Run> {
        match input.len() {
            ..200 => self.0.runner.run(input, caps, cancelled),
            _ => Box::pin(async { Err(JudgeError::Unsupported(Unsupported::Depth)) }),
        }
    }
}

#[test]
fn a_case_that_cannot_be_judged_is_told_of_and_is_no_failure() {
    let program =
        Built { runner: Box::new(Shallow(built("inner", right))), ..built("shallow", right) };
    let request = Request { budget: Duration::from_millis(1), ..request(Problem::Snake) };
    let report = at_once(examine(&request, program.into(), &[], &(), &|| false)).unwrap();
    assert!(report.is_incomplete() && !report.is_pass());
    assert!(text::report::opening(&report, Problem::Snake)[0].contains("could not be judged"));
}

#[test]
fn a_reading_that_fits_only_the_smallest_failure_is_not_told() {
    // The answer is 2 too small. On the smallest case, that is the second of the last turn.
    let (case, other) = ("1 1 1 L".parse().unwrap(), "9 1 1 L".parse().unwrap());
    let tell = |others: &[(&Case, &str)]| {
        text::story::story(&story::Story::of(&case, "1\n", others).unwrap())
    };
    assert!(tell(&[(&other, "1\n")]).contains("the second of the last turn"));
    assert!(tell(&[(&other, "9\n")]).contains("still alive"));
}

#[test]
fn a_story_and_the_summary_agree_on_a_head_on_hit() {
    for case in at_once(cases::small(Problem::Snake)).0 {
        let truth = story::Story::of(&case, "", &[]).unwrap().truth;
        let is_head_on = matches!(truth, story::Truth::HitsLeg { head_on: true, .. });
        let (is_wall, facts) =
            (matches!(truth, story::Truth::LeavesBoard { .. }), facts::facts(&case));
        assert_eq!(
            (is_head_on, is_wall),
            (facts.contains(&Fact::HeadOn), facts.contains(&Fact::Wall))
        );
    }
}

#[test]
fn a_catch_is_said_to_be_missed_on_the_last_move_only_if_the_others_are_not_missed() {
    let story = |misses: fn(&[Fact]) -> bool| {
        let report = judged(&request(Problem::Arduino), move |case| match case {
            Case::Arduino(game) if misses(&facts::facts(case)) => Some(game.board.to_string()),
            _ => right(case),
        });
        text::story::story(report.failures[0].story.as_ref().unwrap())
    };
    assert!(story(|facts| facts.contains(&Fact::LastMove)).contains("on the last move"));
    assert!(!story(|facts| facts.contains(&Fact::Caught)).contains("on the last move"));
}

#[test]
fn a_warning_of_extra_output_stands_over_a_case_that_has_it() {
    let report = judged(&request(Problem::Snake), |case| {
        let extra = if facts::facts(case).contains(&Fact::SeveralAhead) { "many\n" } else { "" };
        Some(extra.to_owned() + &with(Mistake::NoFinalLeg)(case)?)
    });
    assert_eq!(kinds(&report), [FindingKind::ExtraOutput]);
    assert!(report.failures[0].trial.actual.starts_with("many"));
}

/// A right program that takes these times on the largest cases: beside other runs, and alone.
struct Timed([u64; 2]);

impl Runner for Timed {
    fn run<'a>(&'a self, input: &'a str, caps: Caps, _: Cancelled<'a>) -> Pending<'a, Run> {
        let milliseconds = if input.len() > 5_000 { self.0[usize::from(caps.is_alone)] } else { 0 };
        let (time, stdout) =
            (Duration::from_millis(milliseconds), right(&input.parse().unwrap()).unwrap());
        Box::pin(async move {
            Ok(Run { exit: Exit::Code(0), stdout, stderr: String::new(), time, memory: 0 })
        })
    }
}

#[test]
fn a_time_past_the_limit_is_a_failure_only_if_it_holds_for_a_run_alone() {
    let request = Request { budget: Duration::from_millis(1), ..request(Problem::Snake) };
    for (times, verdict) in
        [([1_700, 1_700], Verdict::TimeLimit), ([1_700, 900], Verdict::Accepted)]
    {
        let program = Built { runner: Box::new(Timed(times)), ..built("timed", right) };
        let report = at_once(examine(&request, program.into(), &[], &(), &|| false)).unwrap();
        assert_eq!(
            (report.verdict(), report.is_slow_here()),
            (verdict, verdict == Verdict::TimeLimit)
        );
        assert_eq!(report.tally.time, Duration::from_millis(times[1]));
    }
}
