//! For a program that Kraj cannot run: its output, pasted by hand.

use bevy_egui::egui::{Id, ScrollArea, TextEdit, TextStyle, Ui};

use super::{
    screen::Screen,
    widgets::{heading, note, wide},
};
use crate::{
    app::{
        clipboard::{ClipboardCommand, PasteInto},
        judging::{Finding, JudgeCommand},
    },
    board::theme,
    live::Mistakes,
    text::{self, t},
};

pub fn show(ui: &mut Ui, screen: &mut Screen) {
    let (judging, loaded) = (screen.app.judging(), &screen.app.open_case().loaded);
    heading(ui, t!("heading-no-compiler"));
    note(ui, t!("paste-how", case = loaded.title.words()), theme::MUTED);
    ui.columns_const(|[copy, paste]| {
        if wide(copy, t!("copy-case"), false).clicked() {
            screen.send(ClipboardCommand::Copy(loaded.input.case.to_string()));
        }
        let paste = wide(paste, t!("paste-output"), false).on_hover_text(text::chord("V"));
        screen.send_if(paste.clicked(), ClipboardCommand::Paste(PasteInto::Output));
    });
    let mut output = judging.output.clone();
    let field = TextEdit::multiline(&mut output)
        .id(Id::new("output"))
        .font(TextStyle::Monospace)
        .desired_rows(2);
    let scroll = ScrollArea::vertical().id_salt("output").max_height(170.0);
    if scroll
        .show(ui, |ui| ui.add(field.hint_text(t!("paste-here")).desired_width(f32::INFINITY)))
        .inner
        .changed()
    {
        screen.send(JudgeCommand::Output(output));
    }
    match &judging.finding {
        None => {}
        Some(Finding::Right) => note(ui, format!("✓ {}", t!("output-right")), theme::SNAKE),
        Some(Finding::Wrong(suspects)) if suspects.is_empty() => {
            note(ui, format!("✗ {}", t!("output-wrong")), theme::FAULT);
            screen.send_if(
                wide(ui, t!("open-in-replay"), true).clicked(),
                JudgeCommand::ExamineOutput(Mistakes::NONE),
            );
        }
        Some(Finding::Wrong(suspects)) => {
            note(ui, format!("✗ {}", t!("output-explained")), theme::FAULT);
            for &suspect in suspects {
                let button = wide(ui, text::replay::mistake_names(suspect), true)
                    .on_hover_text(t!("open-in-replay"));
                screen.send_if(button.clicked(), JudgeCommand::ExamineOutput(suspect));
            }
        }
    }
}
