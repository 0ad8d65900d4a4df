//! Judges several programs side by side, and groups those that give the same wrong answers.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    path::PathBuf,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use indicatif::ProgressBar;
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::{
    Judge,
    class_table::{self, Row},
    read_source, record_failures, report,
};
use crate::{
    cli::{
        Status,
        terminal::{self, CommandError},
    },
    judge::{
        self, Program, Report, Request, SharedCases, Untraced, Verdict,
        source_language::SourceLanguage, trace::Trace,
    },
    platform::{interrupts::Interrupts, tasks},
    text::{self, t},
};

/// What has come of one source.
struct ClassEntry {
    file: PathBuf,
    /// The report, or the reason why there is no verdict.
    outcome: Result<Report, String>,
    traces: Vec<Option<Result<Trace, Untraced>>>,
}

pub fn run(flags: &Judge) -> Result<Status, CommandError> {
    let files = source_files(&flags.sources)?;
    let entries = judge_all(flags, &files)?;
    let reports = entries.iter().filter_map(|entry| entry.outcome.as_ref().ok());
    let remarks = reports.flat_map(|report| &report.remarks).map(text::judge::remark);
    BTreeSet::from_iter(remarks).into_iter().for_each(terminal::note);

    let (mut rows, mut programs) = (Vec::new(), Vec::new());
    for (index, group) in grouped(&entries).into_iter().enumerate() {
        let number = if group.len() > 1 { Some(index + 1) } else { None };
        for ClassEntry { file, outcome, traces } in group {
            let (saved, mut object) = match outcome {
                Ok(judged) => {
                    let saved = flags.save_failures(judged);
                    let object = report::json(judged, &saved, traces);
                    (saved, object)
                }
                Err(error) => {
                    (Vec::new(), json!({"verdict": Value::Null, "failures": [], "error": error}))
                }
            };
            object["file"] = json!(file.to_string_lossy());
            object["group"] = json!(number);
            programs.push(object);
            rows.push(Row::of(file, outcome.as_ref(), &saved, number));
        }
    }
    if flags.json {
        terminal::print_json(&json!({"programs": programs}))?;
    } else {
        terminal::print(class_table::words(&rows))?;
    }
    if let Some(csv) = &flags.csv {
        class_table::write_csv(csv, &rows)?;
    }
    Ok(Status::fine_if(entries.iter().all(ClassEntry::is_pass)))
}

/// The files that are named, and the sources in each folder and its subfolders. Hidden ones are left out.
fn source_files(named: &[PathBuf]) -> Result<Vec<PathBuf>, CommandError> {
    let mut files = Vec::new();
    for path in named {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let found = WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        for entry in found.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.')) {
            match entry {
                Ok(entry)
                    if !entry.file_type().is_dir()
                        && SourceLanguage::of_file(entry.path()).is_some() =>
                {
                    files.push(entry.into_path())
                }
                Ok(_) => {}
                // A folder that cannot be read gets a row, which says why.
                Err(error) => files.push(error.path().unwrap_or(path).into()),
            }
        }
    }
    if files.is_empty() {
        return Err(CommandError::new(t!("class-no-sources", name = text::path(&named[0]))));
    }
    Ok(files)
}

fn judge_all(flags: &Judge, files: &[PathBuf]) -> Result<Vec<ClassEntry>, CommandError> {
    let refused = |error| CommandError::new(text::judge::error(&error));
    judge::check_case_folder(flags.cases.as_deref(), flags.problem).map_err(refused)?;
    let shared = Arc::new(tasks::at_once(SharedCases::of(flags.problem)).map_err(refused)?);
    // No more runs go side by side than there are cores, so that none has to wait for one.
    let at_once = tasks::cores().min(files.len());
    let workers = tasks::cores() / at_once;
    let (interrupts, bar, next) =
        (Interrupts::defer(), terminal::progress_bar(), AtomicUsize::new(0));
    bar.set_length(files.len() as u64);
    let tell = || bar.set_message(t!("class-progress", done = bar.position(), total = files.len()));
    tell();

    let entries = Vec::from_iter(files.iter().map(|_| OnceLock::new()));
    tasks::at_once(tasks::side_by_side(at_once, async || {
        while !interrupts.pending() {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(file) = files.get(index) else { break };
            let mut outcome = match read_source(file) {
                Ok(source) => {
                    let request = Request {
                        workers,
                        shared: Some(shared.clone()),
                        ..flags.request(Program::Source(source))
                    };
                    let report = judge::judge(&request, &ProgressBar::hidden()).await;
                    report.map_err(|error| text::judge::error(&error))
                }
                Err(error) => Err(error),
            };
            let mut traces = Vec::new();
            if let Ok(report) = &mut outcome {
                if flags.json {
                    traces = record_failures(report, &interrupts);
                }
                // The program's folder goes now, so that an interrupt leaves none behind.
                report.program = None;
            }
            entries[index].get_or_init(|| ClassEntry { file: file.clone(), outcome, traces });
            bar.inc(1);
            tell();
        }
    }));
    bar.finish_and_clear();
    Ok(entries.into_iter().filter_map(OnceLock::into_inner).collect())
}

impl ClassEntry {
    fn is_pass(&self) -> bool {
        self.outcome.as_ref().is_ok_and(Report::is_pass)
    }

    /// What programs with the same wrong answers have in common. A program that fails only on rarer
    /// cases is known by its counterexample.
    fn wrong_answers(&self) -> Option<(u64, &str, &str)> {
        let report = self.outcome.as_ref().ok()?;
        if report.tally.wrong_answers != 0 {
            return Some((report.tally.wrong_answers, "", ""));
        }
        let wrong = report.failures.iter().find(|it| it.trial.verdict == Verdict::WrongAnswer)?;
        Some((0, &wrong.trial.input, &wrong.trial.actual))
    }
}

/// The largest group comes first, and the programs that pass come last.
fn grouped(entries: &[ClassEntry]) -> Vec<Vec<&ClassEntry>> {
    let (mut groups, mut places) = (Vec::<Vec<&ClassEntry>>::new(), HashMap::new());
    for entry in entries {
        let place = match entry.wrong_answers() {
            Some(answers) => *places.entry(answers).or_insert(groups.len()),
            None => groups.len(),
        };
        match groups.get_mut(place) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    groups.sort_by_key(|group| (Reverse(group.len()), group[0].is_pass()));
    groups
}
