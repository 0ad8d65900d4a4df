//! What is found out about the program itself. A finding never changes the verdict.

mod trace;

use std::{collections::HashSet, time::Duration};

use super::{
    Counterexample, JudgeError, Stage, Verdict, cases,
    facts::Answered,
    growth::{Driver, Growth, Series},
    runner::Caps,
    session::Session,
    source::Source,
};

/// A checked build is several times slower, and keeps far more memory.
const CHECKED_CAPS: Caps = Caps { time: Duration::from_secs(6), memory: 3 << 30, output: 16 << 20 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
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

impl Kind {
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
    pub kind: Kind,
    /// In the user's source, counted from 1.
    pub line: Option<usize>,
}

/// Of a source that does not build.
pub fn of_refused(source: &Source) -> Vec<Finding> {
    let only_microsoft = r"\b(\w*(scanf|printf|cpy|cat|gets|fopen|freopen|strtok)_s|__int64|_getch|_?itoa)\b|(conio|windows|stdafx|pch|tchar)\.h";
    let lines = source.lines_with(only_microsoft).into_iter().filter(|_| is_c(source));
    lines.take(1).map(|line| Kind::NotPortable.at(Some(line))).collect()
}

pub async fn of_judged(
    session: &Session<'_>,
    failures: &[Counterexample],
    growth: Option<&Growth>,
) -> Result<Vec<Finding>, JudgeError> {
    session.enter(Stage::Checking, 0.97);
    let (source, answers) = (session.program.source.as_ref(), session.answers());
    let file_name = source.map(|it| &*it.name);
    let mut found = Vec::from_iter(source.and_then(class_name));
    let right: HashSet<&str> = answers.iter().filter(|it| it.right).map(|it| &*it.actual).collect();
    if has_extra_output(&answers) {
        found.push(Kind::ExtraOutput.at(None));
    } else if let Some(line) = source.filter(|_| right.len() <= 1).and_then(opens_a_file) {
        // Whatever else goes wrong follows from that.
        found.push(Kind::ReadsAFile.at(Some(line)));
        return Ok(found);
    } else if answers.len() > 20
        && answers.iter().all(|it| it.actual == answers[0].actual)
        && !failures.is_empty()
    {
        found.push(Kind::IgnoresInput.at(None));
    }
    found.extend(growth.and_then(method).map(|kind| kind.at(None)));
    found.extend(source.filter(|_| !failures.is_empty()).and_then(short_long));

    let small = || failures.iter().map(|it| &it.trial).filter(|trial| !trial.is_overwhelmed());
    let mut reports = Vec::new();
    if (failures.is_empty() || small().next().is_some())
        && let Some(checked) = session.program.runner.checked(session.cancelled)?
    {
        let mut inputs: Vec<String> = small().map(|trial| trial.input.clone()).collect();
        if failures.is_empty() {
            let directed = cases::edges(session.problem)
                .into_iter()
                .chain(cases::small(session.problem).await.0);
            inputs.extend(directed.map(|case| case.to_string()));
        }
        let run = async |(index, input): (usize, String)| {
            Ok((index, checked.run(&input, CHECKED_CAPS, session.cancelled).await?.stderr))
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
        .flat_map(|stderr| trace::read(stderr, file_name))
    {
        if found.iter().all(|known| known.kind != finding.kind) {
            found.push(finding);
        }
    }
    Ok(found)
}

fn is_c(source: &Source) -> bool {
    ["c", "cpp", "cc", "cxx"].contains(&&*source.extension())
}

fn class_name(source: &Source) -> Option<Finding> {
    let classes = (source.extension() == "java").then(|| source.java_classes())?;
    (classes.main != "Main").then(|| Kind::ClassName.at(classes.line))
}

/// On Windows a plain `long` has 32 bits, and on the judge 64.
fn short_long(source: &Source) -> Option<Finding> {
    let wide = source.lines_with(r"\blong\s+(long|double)\b");
    let line = source.lines_with(r"\blong\b").into_iter().find(|line| !wide.contains(line))?;
    (cfg!(windows) && is_c(source)).then(|| Kind::NotPortable.at(Some(line)))
}

/// The first line that opens a named file to read, unless that is kept from the judge.
fn opens_a_file(source: &Source) -> Option<usize> {
    let opens = r#"\b(freopen|fopen|ifstream\s+\w+|open|Open|File|FileReader|FileInputStream|StreamReader|readFileSync|createReadStream|read_to_string|ReadAll\w+|readlines|File\.read)\s*\(\s*[r@]?["'`]"#;
    let harmless = source.lines_with(r#"/dev/std|stdout|["']w["']"#);
    let guards = source.lines_with(r"ONLINE_JUDGE|\bBOJ\b|#\s*if|platform");
    let is_guarded = |line: usize| guards.iter().any(|&guard| (guard..guard + 3).contains(&line));
    source
        .lines_with(opens)
        .into_iter()
        .find(|&line| !harmless.contains(&line) && !is_guarded(line))
}

/// Nearly every wrong output holds the right answer, among other lines.
fn has_extra_output(answers: &[Answered]) -> bool {
    let wrong: Vec<&Answered> = answers.iter().filter(|it| !it.right).collect();
    let holds_answer = |it: &&&Answered| {
        crate::solver::solve(&it.case)
            .is_ok_and(|answer| format!("\n{}", it.actual).contains(&format!("\n{answer}")))
    };
    !wrong.is_empty() && 10 * wrong.iter().filter(holds_answer).count() >= 9 * wrong.len()
}

fn method(growth: &Growth) -> Option<Kind> {
    growth.growing.iter().find_map(|series| match series.driver {
        Driver::Distance | Driver::BoardSide => Some(Kind::CellByCell),
        Driver::Robots | Driver::SnakePoints if steepest(series) > 1.4 => Some(Kind::PairByPair),
        // The snake stays as it is, so any real growth is the product of the two.
        Driver::TriggerPoints if steepest(series) > 0.5 => Some(Kind::PairByPair),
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
