//! The card in which the user pastes a program's output by hand.

use bevy_egui::egui::{Id, ScrollArea, TextEdit, TextStyle, Ui};

use super::{
    input::PASTE_OUTPUT,
    outputs::{Output, OutputCheck, OutputCommand},
};
use crate::{
    board::theme,
    live::Mistakes,
    shell::clipboard::{ClipboardCommand, PasteInto},
    stage::loaded_case::LoadedCase,
    text::{self, t},
    widgets::{
        access,
        actions::Actions,
        buttons::wide_button,
        labels::{heading, note},
    },
};

pub fn show(ui: &mut Ui, actions: &mut Actions, output: &Output, loaded: &LoadedCase) {
    heading(ui, t!("heading-no-compiler"));
    note(ui, t!("paste-how", case = loaded.title.words()), theme::MUTED);
    ui.columns_const(|[copy, paste]| {
        if wide_button(copy, t!("copy-case"), false).clicked() {
            actions.send(ClipboardCommand::Copy(loaded.input.case.to_string()));
        }
        let paste = wide_button(paste, t!("paste-output"), false).on_hover_text(text::chord("V"));
        actions.on_click(paste, ClipboardCommand::Paste(PasteInto::Handler(PASTE_OUTPUT)));
    });
    let mut text = output.text.clone();
    let field = TextEdit::multiline(&mut text)
        .id(Id::new("output"))
        .font(TextStyle::Monospace)
        .desired_rows(2)
        .desired_width(f32::INFINITY)
        .hint_text(t!("paste-here"));
    let scroll = ScrollArea::vertical().id_salt("output").max_height(170.0);
    let field = scroll.show(ui, |ui| ui.add(field)).inner;
    access::name(&field, &t!("paste-here"));
    if field.changed() {
        actions.send(OutputCommand::Edit(text));
    }
    match &output.check {
        None => {}
        Some(OutputCheck::Right) => note(ui, format!("✓ {}", t!("output-right")), theme::SNAKE),
        Some(OutputCheck::Wrong(suspects)) if suspects.is_empty() => {
            note(ui, format!("✗ {}", t!("output-wrong")), theme::FAULT);
            actions.on_click(
                wide_button(ui, t!("open-in-replay"), true),
                OutputCommand::Examine(Mistakes::NONE),
            );
        }
        Some(OutputCheck::Wrong(suspects)) => {
            note(ui, format!("✗ {}", t!("output-explained")), theme::FAULT);
            for &suspect in suspects {
                let button = wide_button(ui, text::live::mistake_names(suspect), true);
                actions.on_click(
                    button.on_hover_text(t!("open-in-replay")),
                    OutputCommand::Examine(suspect),
                );
            }
        }
    }
}
