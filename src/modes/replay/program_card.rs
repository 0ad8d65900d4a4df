//! What the user's program prints for the loaded case.

use bevy_egui::egui::{FontId, Label, ScrollArea, TextFormat, Ui, text::LayoutJob};

use super::comparison::ProgramOutput;
use crate::{
    board::theme,
    case::Outcome,
    text::{self, t},
    widgets::{
        labels::{card, copy_heading, fitted},
        results,
    },
};

/// Of a flood of output, this many rows and columns are shown, which is more than a judge's board has.
const LARGEST_SIDE: usize = 120;

pub fn show(ui: &mut Ui, output: ProgramOutput, answer: Option<&Outcome>) {
    let (mark, words, colour) = match output {
        ProgramOutput::Running => ("", "…".into(), theme::CARD),
        ProgramOutput::Right(output) => ("✓", text::report::answer(output), theme::SNAKE),
        ProgramOutput::Wrong(output) => ("✗", text::report::answer(output), theme::FAULT),
        ProgramOutput::Failed(verdict) => ("✗", verdict.code().into(), theme::FAULT),
        ProgramOutput::NotRun(error) => ("", text::judge::error(error), theme::CARD),
    };
    let printed = match output {
        ProgramOutput::Right(printed) | ProgramOutput::Wrong(printed) => Some(printed),
        _ => None,
    };
    card(ui, theme::tint(theme::CARD, colour, 0.12), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        copy_heading(
            ui,
            format!("{} {mark}", t!("heading-program")),
            printed.as_ref().map(|it| it as _),
        );
        let right = answer.map(Outcome::to_string).unwrap_or_default();
        let is_board = |text: &str| text.trim().contains('\n') || text.starts_with(['.', 'I', 'R']);
        match printed {
            Some(printed) if is_board(printed) => {
                let lines = marked(printed, if is_board(&right) { &right } else { printed });
                let area = ScrollArea::both().id_salt("program's board").max_height(170.0);
                area.show(ui, |ui| ui.add(Label::new(lines).extend()));
            }
            _ => fitted(ui, words, results::FONT, theme::TEXT),
        }
    });
}

/// The printed board, with each cell lit that the right one does not have. A missing cell is a lit gap.
fn marked(printed: &str, right: &str) -> LayoutJob {
    let rows = |text: &str| -> Vec<Vec<char>> {
        let row = |line: &str| line.trim_end().chars().take(LARGEST_SIDE).collect();
        text.trim_end().lines().take(LARGEST_SIDE).map(row).collect()
    };
    let (printed, right) = (rows(printed), rows(right));
    let plain = TextFormat {
        extra_letter_spacing: 3.0,
        ..TextFormat::simple(FontId::monospace(14.0), theme::TEXT)
    };
    let lit = TextFormat { color: theme::BACKGROUND, background: theme::FAULT, ..plain.clone() };
    let mut job = LayoutJob::default();
    for row in 0..printed.len().max(right.len()) {
        if row > 0 {
            job.append("\n", 0.0, plain.clone());
        }
        let [yours, right] =
            [&printed, &right].map(|rows| rows.get(row).map_or(&[][..], Vec::as_slice));
        for column in 0..yours.len().max(right.len()) {
            let sign = yours.get(column).filter(|sign| !sign.is_control()).unwrap_or(&' ');
            let format = if yours.get(column) == right.get(column) { &plain } else { &lit };
            job.append(&sign.to_string(), 0.0, format.clone());
        }
    }
    job
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_extra_and_missing_cells_are_lit() {
        let job = marked("R.I\n...R\n", "..I\n...\nR..\n");
        let lit = job.sections.iter().filter(|it| it.format.background == theme::FAULT);
        let lit =
            String::from_iter(lit.map(|it| &job.text[it.byte_range.start.0..it.byte_range.end.0]));
        assert_eq!((&*job.text, &*lit), ("R.I\n...R\n   ", "RR   "));
    }
}
