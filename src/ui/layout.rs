//! Lays the panels out, and hands what they leave to the board.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{self, CentralPanel, LayerId, Ui, UiBuilder};

use super::{
    board, dialogs, focus,
    forms::Forms,
    judge_report,
    panels::is_phone,
    phone,
    screen::{Live, Screen},
    wide,
};
use crate::{
    app::{
        frame::Frame, overview::Overview, round::Phase, sharing::SaveInstead,
        snake_game::SnakeCommand, states::Activity,
    },
    board::{
        canvas::Canvas,
        view::{Hovered, View},
    },
    live::{Clock, Journal, Moment},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Frame::Panels))
        .add_observer(phone::show_refusal)
        .add_observer(|_: On<SaveInstead>, mut forms: ResMut<Forms>| forms.wants_save = true);
}

#[derive(Resource, Deref)]
pub struct Egui(pub egui::Context);

fn show(
    mut commands: Commands,
    mut forms: ResMut<Forms>,
    context: Res<Egui>,
    app: Overview,
    (moment, clock, journal): (Option<Res<Moment>>, Option<Res<Clock>>, Option<Res<Journal>>),
    (hovered, view): (Res<Hovered>, Res<View>),
) {
    if std::mem::take(&mut forms.drops_focus) {
        context.memory_mut(|memory| memory.stop_text_input());
    }
    forms.touch.update(&context);
    forms.source_area = None;
    let latest = journal.as_deref().and_then(Journal::latest);
    let live = moment.as_deref().zip(clock.as_deref()).map(|(moment, clock)| Live {
        moment,
        clock,
        latest,
    });
    let mut screen = Screen {
        app: &app,
        live,
        hovered: &hovered,
        view: &view,
        forms: &mut forms,
        hovered_move: None,
        actions: Vec::new(),
    };
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    match lay_out(&mut Ui::new(context.clone(), "panels".into(), root), &mut screen) {
        Some(canvas) => commands.insert_resource(canvas),
        None => commands.remove_resource::<Canvas>(),
    }
    dialogs::show(&context, &mut screen);
    focus::ring(&context);

    let Screen { forms, mut actions, .. } = screen;
    let menu = egui::Popup::is_any_open(&context);
    let covered = menu
        || forms.help
        || forms.statement
        || forms.files.is_open()
        || app.questions.open().is_some();
    if (covered || forms.sheet.is_some()) && app.snake.round.phase == Phase::Running {
        actions.push(SnakeCommand::Pause.into());
    }
    forms.source_area.take_if(|_| covered);
    forms.bookmark.update(&context, covered);
    forms.in_text_field = context.text_edit_focused();
    forms.in_menu = menu && !forms.in_text_field;
    forms.captures_keys = covered || forms.in_text_field;
    forms.has_focus = context.memory(|memory| memory.focused().is_some());
    for action in actions {
        commands.queue(action);
        commands.write_message(RequestRedraw);
    }
}

/// Gives the board's canvas, unless the activity has no board.
fn lay_out(ui: &mut Ui, screen: &mut Screen) -> Option<Canvas> {
    if is_phone(ui.ctx()) {
        phone::lay_out(ui, screen);
    } else {
        screen.forms.sheet = None;
        wide::lay_out(ui, screen);
    }
    let middle = |ui: &mut Ui| match screen.app.activity() {
        Activity::Judging => {
            judge_report::show(ui, screen);
            None
        }
        _ => Some(board::show(ui, screen)),
    };
    CentralPanel::no_frame().show(ui, middle).inner
}
