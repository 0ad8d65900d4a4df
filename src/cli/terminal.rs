//! Results to standard output; notes and errors to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    case::{ReadError, read::Titles},
    text::{self, t},
};

/// What to tell the user before leaving with status 2.
pub struct CommandError(pub String);

impl CommandError {
    pub fn new(text: String) -> Self {
        Self(format!("{}: {text}", t!("cli-error")))
    }

    pub fn located(name: &str, error: &ReadError) -> Self {
        let title =
            format!("{name}:{}:{}: {}", error.line, error.column, text::input::fault(error));
        let (before, after) = &error.excerpt;
        let place = before.len()..before.len() + after.chars().next().map_or(0, char::len_utf8);
        let line = Snippet::source(format!("{before}{after}"))
            .line_start(error.line)
            .annotation(AnnotationKind::Primary.span(place));
        let read_as = error.problem.map(|problem| {
            Level::NOTE
                .with_name(t!("cli-note"))
                .message(t!("cli-read-as", readAs = text::input::read_as(problem)))
        });
        let report = Level::ERROR
            .with_name(t!("cli-error"))
            .primary_title(title)
            .element(line)
            .elements(read_as);
        Self(Renderer::styled().render(&[report]))
    }
}

/// Prints to standard output. It is no error if the reader has gone, as `head` does.
pub fn print(result: impl Display) -> Result<(), CommandError> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write!(out, "{result}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CommandError::new(text::input::unwritable("<stdout>", &error)))
        }
        _ => Ok(()),
    }
}

pub fn print_json(report: &impl serde::Serialize) -> Result<(), CommandError> {
    let json =
        serde_json::to_string(report).map_err(|error| CommandError::new(error.to_string()))?;
    print(json + "\n")
}

/// Prints a line to standard error. Colours are dropped or translated where the terminal needs
/// that. A failed write is ignored, because there is nowhere left to report it.
pub fn tell(line: &str) {
    writeln!(anstream::stderr(), "{line}").ok();
}

/// A progress bar from 0 to 100, which shows only on a terminal.
pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24.cyan/blue} {wide_msg}");
    ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn terminal_width() -> Option<usize> {
    console::Term::stdout().size_checked().map(|(_, width)| usize::from(width).max(40))
}

/// How wide a table may be. Output that goes to a pipe will be read in a window of unknown width,
/// so it gets a modest one.
pub fn width() -> usize {
    terminal_width().unwrap_or(100)
}

/// Wraps a line to the terminal's width. A pipe gets the line unbroken.
pub fn wrapped(line: &str) -> String {
    terminal_width().map_or(line.into(), |width| textwrap::fill(line, width))
}

pub fn note(text: String) {
    tell(&format!("{}: {text}", t!("cli-note")));
}

pub fn note_titles(titles: Option<&Titles>) {
    if let Some(titles) = titles {
        note(text::input::titles(titles));
    }
}
