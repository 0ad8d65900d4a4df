//! Recent: the documents that were replaced. One click brings one back.

use bevy::prelude::*;
use bevy_egui::egui::{
    Button, FontId, TextFormat, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{command::HelpCommand, long_dialog::LongDialog};
use crate::{
    board::theme,
    case::read::printable,
    platform::clock,
    shell::store::{BringBack, Document, Kind, Store, work::RECENT_ITEMS},
    text::{self, t},
    widgets::{access, actions::Actions, labels::note},
};

/// How many letters of a document's text its row shows at most.
const SHOWN_LETTERS: usize = 90;
const MINUTE: u64 = 60_000;

pub fn show(mut dialog: LongDialog, store: Res<Store>) {
    let contents = |ui: &mut Ui, actions: &mut Actions| {
        let recent = store.recent();
        note(ui, t!("recent-about", items = RECENT_ITEMS), theme::MUTED);
        if recent.is_empty() {
            ui.label(t!("recent-empty"));
        }
        for document in recent {
            if ui.push_id((&document.key, document.at), |ui| row(ui, document)).inner {
                actions.send(HelpCommand::Close);
                actions.send(BringBack(document.clone()));
            }
        }
    };
    dialog.show("recent", t!("recent"), 560.0, contents, |_, _| {});
}

/// Returns true if the row was clicked.
fn row(ui: &mut Ui, document: &Document) -> bool {
    let Some((kind, problem)) = document.place() else { return false };
    let mut words =
        vec![text::input::problem(problem), t!(&format!("recent-kind-{}", kind.name()))];
    if !document.name.is_empty() {
        words.push(printable(&document.name, 32));
    }
    words.push(age(document.at));
    let (title, start) = (words.join(" · "), first_words(kind, &document.text));
    let button = ui.add_sized([ui.available_width(), 44.0], Button::new("").corner_radius(8));
    access::name(&button, &format!("{title}: {start}"));
    let lines = [
        (title, FontId::proportional(13.5), theme::TEXT),
        (start, FontId::monospace(11.5), theme::MUTED),
    ];
    for (index, (words, font, colour)) in lines.into_iter().enumerate() {
        let mut job = LayoutJob::single_section(words, TextFormat::simple(font, colour));
        job.wrap = TextWrapping::truncate_at_width(button.rect.width() - 16.0);
        let at = button.rect.min + vec2(8.0, 4.0 + 20.0 * index as f32);
        ui.painter().galley(at, ui.painter().layout_job(job), colour);
    }
    button.clicked()
}

/// The start of a text, on one line. Most programs begin alike, so a program's length comes first.
fn first_words(kind: Kind, text: &str) -> String {
    let words = Vec::from_iter(
        text.split_whitespace().take(SHOWN_LETTERS).map(|word| printable(word, SHOWN_LETTERS)),
    );
    let start = printable(&words.join(" "), SHOWN_LETTERS);
    if kind == Kind::Program {
        format!("{} · {start}", t!("recent-lines", lines = text.lines().count()))
    } else {
        start
    }
}

/// How long ago a document was last changed.
fn age(at: u64) -> String {
    match clock::milliseconds().saturating_sub(at) / MINUTE {
        0 => t!("age-now"),
        minutes @ 1..60 => t!("age-minutes", count = minutes),
        minutes @ 60..1440 => t!("age-hours", count = minutes / 60),
        minutes @ 1440..144_000 => t!("age-days", count = minutes / 1440),
        _ => t!("age-long"),
    }
}
