//! The layout for a narrow page: the board first, its controls under it, and the panels as sheets.

use bevy::prelude::{On, Res, ResMut, State};
use bevy_egui::egui::{Panel, Ui};

use super::{
    arduino_game, case, comparison, drawing, focus,
    forms::Forms,
    lesson,
    panels::{self, band, plain},
    results,
    screen::Screen,
    snake_game, source, title, top, transport,
    widgets::choices,
};
use crate::{
    app::{
        loading::{CaseChanged, Change},
        states::Activity,
    },
    text::t,
};

/// The share of the screen that an open sheet takes.
const SHEET: f32 = 0.52;

type Part = fn(&mut Ui, &mut Screen);

/// A refused input's error is on the first sheet, which would otherwise stay shut over it.
pub fn show_refusal(
    changed: On<CaseChanged>,
    mut forms: ResMut<Forms>,
    activity: Res<State<Activity>>,
) {
    if changed.1 == Change::Refused {
        forms.sheet = Some((**activity, 0));
    }
}

pub fn lay_out(ui: &mut Ui, screen: &mut Screen) {
    let (activity, height) = (screen.app.activity(), ui.available_height());
    plain(Panel::top("top"), 10, 7).show(ui, |ui| top::show_narrow(ui, screen));
    let sheets = sheets(screen);
    let mut open = screen.forms.sheet.filter(|it| it.0 == activity).map(|it| it.1);
    if !sheets.is_empty() {
        plain(Panel::bottom("sheets"), 14, 8).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 38.0;
            let names: Vec<String> = sheets.iter().map(|sheet| sheet.0.clone()).collect();
            if let Some(tapped) = choices(ui, &names, open) {
                open = Some(tapped).filter(|_| open != Some(tapped));
            }
        });
    }
    screen.forms.sheet = open.map(|index| (activity, index));
    if let Some((_, contents)) = open.and_then(|index| sheets.get(index)) {
        plain(Panel::bottom("sheet"), 14, 10)
            .exact_size(height * SHEET)
            .show(ui, |ui| contents(ui, screen));
        return;
    }
    match activity {
        Activity::Title => {
            band(Panel::top("tagline"), 84.0).show(ui, title::tagline);
            band(Panel::bottom("ways in"), title::height(screen.app, 2))
                .show(ui, |ui| title::ways_in(ui, screen, 2));
        }
        Activity::ArduinoGame | Activity::SnakeGame => {
            let (heading, controls, height): (Part, Part, _) = match activity {
                Activity::SnakeGame => (snake_game::heading, snake_game::controls, 162.0),
                _ => (arduino_game::heading, arduino_game::controls, 280.0),
            };
            band(Panel::top("heading"), 52.0).show(ui, |ui| heading(ui, screen));
            plain(Panel::bottom("controls"), 14, 6)
                .exact_size(height)
                .show(ui, |ui| controls(ui, screen));
        }
        Activity::Replay => {
            panels::transport().show(ui, |ui| transport::show(ui, screen));
            band(Panel::bottom("verdict"), 42.0).show(ui, |ui| results::verdict(ui, screen));
        }
        Activity::Learning => {
            panels::transport().show(ui, |ui| transport::show(ui, screen));
            band(Panel::bottom("lesson"), 38.0).show(ui, |ui| lesson::show(ui, screen));
        }
        Activity::Drawing | Activity::Judging => {}
    }
}

fn sheets(screen: &Screen) -> Vec<(String, Part)> {
    let (case, compare) = ((t!("sheet-case"), case::show as Part), t!("sheet-compare"));
    match screen.app.activity() {
        Activity::Title => Vec::new(),
        Activity::ArduinoGame => vec![
            (t!("sheet-levels"), |ui, screen| {
                focus::scrolled(ui, |ui| arduino_game::levels(ui, screen))
            }),
            (compare, comparison::show),
        ],
        Activity::SnakeGame => vec![
            (t!("sheet-levels"), |ui, screen| {
                focus::scrolled(ui, |ui| snake_game::stages(ui, screen))
            }),
            (compare, comparison::show),
        ],
        Activity::Drawing => vec![(t!("sheet-tools"), drawing::tools), (compare, results::show)],
        Activity::Replay => vec![case, (compare, results::of_replay)],
        Activity::Learning => vec![case],
        Activity::Judging => vec![(t!("sheet-program"), source::show)],
    }
}
