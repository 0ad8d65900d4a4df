//! The problem in front, told fully enough to solve it.

use bevy_egui::egui::{Context, RichText, Ui};

use super::{
    page_dialog,
    screen::Screen,
    widgets::{heading, listing, note},
};
use crate::{
    board::theme,
    gallery::Example,
    text::{self, t},
};

pub fn show(context: &Context, screen: &mut Screen) {
    screen.forms.statement =
        page_dialog::show(context, screen, ("statement", 720.0), contents, |_, _| {});
}

fn contents(ui: &mut Ui, screen: &mut Screen) {
    let problem = screen.app.problem();
    for part in ["rules", "input", "output", "limits"] {
        heading(ui, t!(&format!("statement-{part}")));
        let words = t!(&format!("statement-{}-{part}", problem.name()));
        words.lines().for_each(|line| _ = ui.label(RichText::new(line).size(14.0)));
    }
    heading(ui, t!("statement-examples"));
    let short = |it: &&Example| it.exposes.is_some() && it.input.lines().count() < 14;
    for example in Example::of(problem).filter(short).take(3) {
        note(ui, text::input::example_name(example), theme::MUTED);
        let lines = |text: &str| text.lines().map(String::from).collect();
        ui.columns_const(|[input, output]| {
            listing(input, (t!("label-input"), lines(example.input)), theme::TEXT);
            listing(output, (t!("label-both"), lines(example.answer)), theme::SNAKE);
        });
    }
}
