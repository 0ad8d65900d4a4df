//! The variables of a step. Those that its line has changed are lit.

use bevy_egui::egui::{Label, TextFormat, Ui, text::LayoutJob};

use crate::{
    board::theme,
    case::read::printable,
    judge::trace::{TraceStep, Variable},
    text::t,
    widgets::{
        labels::{card, heading_text, note},
        numbered::FONT,
    },
};

/// A value of up to this many letters shares its line with other variables.
const SHORT: usize = 22;

/// `line` is the step's line of source. The variables that it names come first.
pub fn show(ui: &mut Ui, step: &TraceStep, line: &str) {
    let names: Vec<&str> = line.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    let mut variables = Vec::from_iter(&step.variables);
    variables.sort_by_key(|it| !names.contains(&&*it.name));
    card(ui, theme::CARD, |ui| {
        let mut title = t!("trace-variables", line = step.line);
        if !step.function.is_empty() {
            title = format!(
                "{title} · {}",
                t!("trace-in-function", name = printable(&step.function, 40))
            );
        }
        ui.label(heading_text(title));
        if step.variables.is_empty() {
            note(ui, t!("trace-no-variables"), theme::MUTED);
        }
        let (short, long): (Vec<_>, Vec<_>) = variables
            .into_iter()
            .partition(|it| it.value.len() <= SHORT && rows(&it.value).len() == 1);
        ui.spacing_mut().interact_size.y = 16.0;
        ui.spacing_mut().item_spacing = [18.0, 4.0].into();
        ui.horizontal_wrapped(|ui| {
            for variable in short {
                ui.add(Label::new(words(variable)).extend());
            }
        });
        for variable in long {
            ui.add(Label::new(words(variable)).wrap());
        }
    });
}

fn words(variable: &Variable) -> LayoutJob {
    let (mut job, name) = (LayoutJob::default(), printable(&variable.name, 40));
    let mut lit = TextFormat::simple(FONT, theme::TEXT);
    if variable.is_changed {
        (lit.color, lit.background) = (theme::BLAST, theme::tint(theme::CARD, theme::BLAST, 0.14));
    }
    job.append(&format!("{name} = "), 0.0, TextFormat::simple(FONT, theme::MUTED));
    for (index, row) in rows(&variable.value).into_iter().enumerate() {
        if index > 0 {
            let indent = " ".repeat(name.chars().count() + 4);
            job.append(&format!("\n{indent}"), 0.0, TextFormat::simple(FONT, theme::MUTED));
        }
        job.append(&printable(row, usize::MAX), 0.0, lit.clone());
    }
    job
}

/// Breaks a grid into its rows. A grid is a list of lists, or of strings that are not single letters.
fn rows(value: &str) -> Vec<&str> {
    let is_grid = match value.as_bytes() {
        [b'[' | b'{', b'\'' | b'"', _, b'\'' | b'"', ..] => false,
        [b'[' | b'{', b'[' | b'{' | b'"', ..] | [b'[', b'\'', ..] => true,
        _ => false,
    };
    if !is_grid {
        return vec![value];
    }
    let (mut rows, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    for (at, letter) in value.char_indices() {
        match letter {
            _ if quote == Some(letter) => quote = None,
            _ if quote.is_some() => {}
            '\'' | '"' => quote = Some(letter),
            '[' | '{' | '(' => depth += 1,
            ']' | '}' | ')' => depth -= 1,
            ',' if depth == 1 => {
                rows.push(value[start..=at].trim_start());
                start = at + 1;
            }
            _ => {}
        }
    }
    rows.push(value[start..].trim_start());
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_gets_a_line_for_each_row_and_a_list_stays_on_one() {
        assert_eq!(rows("[[0, 1], [2, 3]]"), ["[[0, 1],", "[2, 3]]"]);
        assert_eq!(rows(r#"{"I,.", "..R", 0...}"#), [r#"{"I,.","#, r#""..R","#, "0...}"]);
        for list in ["[1, 2]", "['L', 'R']", "[(0, 1), (2, 3)]", "{'ab': 1, 'cd': 2}", ""] {
            assert_eq!(rows(list), [list]);
        }
    }
}
