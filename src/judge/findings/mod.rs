//! What is found out about the program itself. A finding never changes the verdict.

mod crash;

use std::{collections::HashSet, time::Duration};

use super::{
    Counterexample, JudgeError, JudgeStep, Verdict, cases,
    growth::{Driver, Growth, Series},
    runner::CHECKED_CAPS,
    session::Session,
    source::Source,
    source_language::JAVA,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FindingKind {
    ReadsAFile,
    IgnoresInput,
    ExtraOutput,
    Exception,
    OutOfBounds,
    IntegerOverflow,
    StackOverflow,
    CellByCell,
    PairByPair,
    ClassName,
    NotPortable,
}

impl FindingKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::ReadsAFile => "reads-a-file",
            Self::IgnoresInput => "ignores-input",
            Self::ExtraOutput => "extra-output",
            Self::Exception => "exception",
            Self::OutOfBounds => "out-of-bounds",
            Self::IntegerOverflow => "integer-overflow",
            Self::StackOverflow => "stack-overflow",
            Self::CellByCell => "cell-by-cell",
            Self::PairByPair => "pair-by-pair",
            Self::ClassName => "class-name",
            Self::NotPortable => "not-portable",
        }
    }

    fn at(self, line: Option<usize>) -> Finding {
        Finding { kind: self, line }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finding {
    pub kind: FindingKind,
    /// The line in the user's source, counted from 1.
    pub line: Option<usize>,
}

/// The findings for a source that does not build.
pub fn of_refused(source: &Source) -> Vec<Finding> {
    Vec::from_iter(
        source.line_for_visual_studio().map(|line| FindingKind::NotPortable.at(Some(line))),
    )
}

pub async fn of_judged(
    session: &Session<'_>,
    failures: &[Counterexample],
    growth: Option<&Growth>,
) -> Result<Vec<Finding>, JudgeError> {
    session.enter(JudgeStep::Checking, 0.97);
    let (source, answers) = (session.program.source.as_ref(), session.answers());
    let file_name = source.map(|it| &*it.name);
    let mut found = Vec::new();
    // Extra output is reported first, because no answer can be right until it is removed.
    if failures.iter().any(|it| it.trial.has_extra_output()) {
        found.push(FindingKind::ExtraOutput.at(None));
    }
    found.extend(source.and_then(class_name));
    let right: HashSet<&str> = answers.iter().filter(|it| it.right).map(|it| &*it.actual).collect();
    if right.len() <= 1
        && let Some(line) = source.and_then(opens_a_file)
    {
        // If the program reads a file, whatever else goes wrong follows from that.
        found.push(FindingKind::ReadsAFile.at(Some(line)));
        return Ok(found);
    } else if answers.len() > 20
        && answers.iter().all(|it| it.actual == answers[0].actual)
        && !failures.is_empty()
    {
        found.push(FindingKind::IgnoresInput.at(None));
    }
    found.extend(growth.and_then(method).map(|kind| kind.at(None)));

    let small = || failures.iter().map(|it| &it.trial).filter(|trial| !trial.is_overwhelmed());
    let mut reports = Vec::new();
    if (failures.is_empty() || small().next().is_some())
        && let Some(checked) = session.program.runner.checked(session.cancelled).await?
    {
        let mut inputs: Vec<String> = small().map(|trial| trial.input.clone()).collect();
        if failures.is_empty() {
            let directed = cases::edges(session.problem)
                .into_iter()
                .chain(cases::small(session.problem).await.0);
            inputs.extend(directed.map(|case| case.to_string()));
        }
        let run = async |(index, input): (usize, String)| {
            match checked.run(&input, CHECKED_CAPS, session.cancelled).await {
                Ok(run) => Ok((index, run.stderr)),
                // A checked build may need more stack than a page has. The verdict stands without
                // that run.
                Err(JudgeError::Unsupported(_)) => Ok((index, String::new())),
                Err(error) => Err(error),
            }
        };
        reports = session.on_all_cores(inputs.into_iter().enumerate(), run).await?;
        reports.sort();
    }
    let crashes =
        small().filter(|trial| trial.verdict == Verdict::RuntimeError).map(|trial| &trial.stderr);
    for finding in reports
        .iter()
        .map(|it| &it.1)
        .chain(crashes)
        .flat_map(|stderr| crash::read(stderr, file_name))
    {
        if found.iter().all(|known| known.kind != finding.kind) {
            found.push(finding);
        }
    }
    Ok(found)
}

fn class_name(source: &Source) -> Option<Finding> {
    if source.language != &JAVA {
        return None;
    }
    let classes = source.java_classes();
    if classes.main != "Main" { Some(FindingKind::ClassName.at(classes.line)) } else { None }
}

/// The first line that opens a named file to read. Code that the judge would not run does not
/// count.
fn opens_a_file(source: &Source) -> Option<usize> {
    let opens = r#"\b(freopen|fopen|ifstream\s+\w+|open|Open|File|FileReader|FileInputStream|StreamReader|readFileSync|createReadStream|read_to_string|ReadAll\w+|readlines|File\.read)\s*\(\s*[r@]?["'`]"#;
    let harmless = source.lines_with(r#"dev/std|stdout|["']w["']"#);
    let guards = source.lines_with(r"ONLINE_JUDGE|\bBOJ\b|#\s*if|platform");
    let is_guarded = |line: usize| guards.iter().any(|&guard| (guard..guard + 3).contains(&line));
    source
        .lines_with(opens)
        .into_iter()
        .find(|&line| !harmless.contains(&line) && !is_guarded(line))
}

fn method(growth: &Growth) -> Option<FindingKind> {
    growth.growing.iter().find_map(|series| match series.driver {
        Driver::Distance | Driver::BoardSide => Some(FindingKind::CellByCell),
        Driver::Robots | Driver::SnakePoints if steepest(series) > 1.4 => {
            Some(FindingKind::PairByPair)
        }
        // Only the trigger grows in these cases, so any real growth means that the time follows the
        // product of both sizes.
        Driver::TriggerPoints if steepest(series) > 0.5 => Some(FindingKind::PairByPair),
        _ => None,
    })
}

/// The largest power of the size that the time has followed, from one sample to the next.
fn steepest(series: &Series) -> f64 {
    let telling = series.samples.windows(2).filter(|pair| pair[1].time > Duration::from_millis(80));
    let power = |pair: &[super::growth::Sample]| {
        pair[1].time.div_duration_f64(pair[0].time).log(pair[1].size as f64 / pair[0].size as f64)
    };
    telling.map(power).fold(0.0, f64::max)
}
