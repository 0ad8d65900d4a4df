//! The table of several judged programs, for a terminal and for a spreadsheet.

use std::{
    io,
    path::{Path, PathBuf},
};

use unicode_width::UnicodeWidthStr;

use crate::{
    case::read::printable,
    cli::terminal::{CommandError, wrapped},
    judge::{Report, source_language::SourceLanguage},
    platform::files,
    text::{self, t},
};

/// A cause in the terminal's table, and a spreadsheet's cell, have at most this many letters.
const CAUSE_LETTERS: usize = 48;
const CELL_LETTERS: usize = 12_000;

#[derive(Default)]
pub struct Row {
    /// The number that the programs with the same wrong answers share.
    group: Option<usize>,
    file: String,
    /// This is `None` if there is no verdict, and then the cause says why.
    verdict: Option<&'static str>,
    cause: String,
    saved: String,
    expected: String,
    actual: String,
}

impl Row {
    pub fn of(
        file: &Path,
        outcome: Result<&Report, &String>,
        saved: &[Option<PathBuf>],
        group: Option<usize>,
    ) -> Self {
        let mut row = Self { group, file: text::path(file), ..Self::default() };
        match outcome {
            Err(error) => row.cause = error.clone(),
            Ok(report) => {
                (row.verdict, row.cause) = (Some(report.verdict().code()), cause(report));
                if let Some(failure) = report.failures.first() {
                    row.saved = saved[0].as_deref().map(text::path).unwrap_or_default();
                    row.expected = failure.trial.expected.trim_end().into();
                    row.actual = failure.trial.actual.trim_end().into();
                }
            }
        }
        row
    }

    fn cells(&self) -> [String; 5] {
        let group = self.group.map(|number| number.to_string()).unwrap_or_default();
        let verdict = self.verdict.map_or_else(|| t!("class-no-verdict"), String::from);
        [group, self.file.clone(), verdict, self.cause.clone(), self.saved.clone()]
    }
}

/// The program's mistakes and findings, or else what little is known.
fn cause(report: &Report) -> String {
    let mut causes = Vec::from_iter(report.diagnosis.iter().map(|it| it.name().to_owned()));
    causes.extend(
        report.findings.iter().map(|it| text::report::at_line(it.line, it.kind.name().into())),
    );
    if !causes.is_empty() {
        causes.join(", ")
    } else if report.compile_error.is_some() {
        text::report::at_line(report.refused_line, text::judge::verdict(report.verdict()))
    } else if report.tally.wrong > 0 {
        t!("wrong-on", wrong = report.tally.wrong, total = report.tally.total())
    } else {
        report.failures.first().and_then(|it| text::judge::ending(&it.trial)).unwrap_or_default()
    }
}

fn headings() -> [String; 5] {
    [t!("class-group"), t!("class-file"), t!("class-verdict"), t!("class-cause"), t!("class-saved")]
}

pub fn words(rows: &[Row]) -> String {
    let mut table = vec![headings()];
    for row in rows {
        let mut cells = row.cells();
        cells[3] = printable(&cells[3], CAUSE_LETTERS);
        table.push(cells);
    }
    let widest = |column: usize| table.iter().map(|cells| cells[column].width()).max().unwrap_or(0);
    let widths: [usize; 5] = std::array::from_fn(widest);
    let mut lines = Vec::new();
    for cells in &table {
        let padded = cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width() + 2));
        lines.push(String::from_iter(padded).trim_end().to_owned());
    }
    lines.push(String::new());
    for row in rows.iter().filter(|row| row.verdict.is_none()) {
        lines.push(wrapped(&format!("{}: {}", row.file, row.cause)));
    }
    if rows.iter().any(|row| row.group.is_some()) {
        lines.push(wrapped(&t!("class-groups")));
    }
    let passed = rows.iter().filter(|row| row.verdict == Some("AC")).count();
    lines.push(wrapped(&t!("class-passed", passed = passed, total = rows.len())));
    lines.join("\n") + "\n"
}

/// Fails now, and not after a long judging. If the table's name is forgotten, a source stands in its place.
pub fn check_csv_name(path: &Path) -> Result<(), CommandError> {
    if SourceLanguage::of_file(path).is_some() {
        return Err(CommandError::new(t!("class-csv-is-source", name = text::path(path))));
    }
    files::check_writable(path).map_err(|error| unwritable(path, &error))
}

pub fn write_csv(path: &Path, rows: &[Row]) -> Result<(), CommandError> {
    files::write(path, csv_text(rows).as_bytes()).map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> CommandError {
    CommandError::new(text::input::unwritable(&text::path(path), error))
}

fn csv_text(rows: &[Row]) -> String {
    let line = |cells: [String; 5], outputs: [String; 2]| {
        let quoted = cells
            .iter()
            .chain(&outputs)
            .map(|cell| format!("\"{}\"", as_text(cell).replace('"', "\"\"")));
        Vec::from_iter(quoted).join(",") + "\r\n"
    };
    // Excel reads a file as UTF-8 only if it begins with this mark.
    let mut csv =
        String::from('\u{feff}') + &line(headings(), [t!("label-expected"), t!("class-output")]);
    for row in rows {
        csv += &line(row.cells(), [row.expected.clone(), row.actual.clone()]);
    }
    csv
}

/// A spreadsheet would run a cell that begins like a formula, unless an apostrophe stands before it.
fn as_text(cell: &str) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
    let mark = if is_formula { Some('\'') } else { None };
    mark.into_iter().chain(cell.chars().take(CELL_LETTERS)).collect()
}
