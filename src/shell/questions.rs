//! A question to the user. Games and replays stand still until it is answered.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Modal, RichText};

use super::{
    back::GoBack,
    key_focus::KeyFocus,
    slots::{Egui, PanelOrder},
};
use crate::{
    stage::frame::Frame,
    text::t,
    widgets::{actions::Actions, buttons::wide_button},
};

pub(super) fn plugin(app: &mut App) {
    let none_open = |questions: Res<Questions>| questions.open().is_none();
    app.init_resource::<Questions>()
        .configure_sets(Update, Frame::Time.run_if(none_open))
        .add_observer(answer)
        .add_observer(|_: On<GoBack>, mut commands: Commands| commands.trigger(Answer(false)))
        .add_systems(Update, show.in_set(PanelOrder::Question));
}

pub struct YesNoQuestion {
    pub words: String,
    /// The label of the button that says yes.
    yes: String,
    on_yes: Box<dyn FnOnce(&mut Commands) + Send + Sync>,
}

#[derive(Resource, Default)]
pub struct Questions(VecDeque<YesNoQuestion>);

impl Questions {
    pub fn open(&self) -> Option<&YesNoQuestion> {
        self.0.front()
    }

    pub fn ask(
        &mut self,
        words: String,
        yes: String,
        on_yes: impl FnOnce(&mut Commands) + Send + Sync + 'static,
    ) {
        self.0.retain(|waiting| waiting.words != words);
        self.0.push_back(YesNoQuestion { words, yes, on_yes: Box::new(on_yes) });
    }
}

/// Yes or no to the open question.
#[derive(Event)]
pub struct Answer(pub bool);

fn answer(answer: On<Answer>, mut questions: ResMut<Questions>, mut commands: Commands) {
    let Some(question) = questions.0.pop_front() else { return };
    if answer.0 {
        (question.on_yes)(&mut commands);
    }
}

fn show(
    context: Res<Egui>,
    questions: Res<Questions>,
    mut actions: ResMut<Actions>,
    mut focus: ResMut<KeyFocus>,
) {
    let Some(question) = questions.open() else { return };
    focus.note_dialog();
    let modal = Modal::new(Id::new("question")).frame(egui::Frame::window(&context.global_style()));
    let modal = modal.show(&context, |ui| {
        ui.set_width((context.content_rect().width() - 50.0).min(340.0));
        ui.label(RichText::new(&question.words).size(14.5));
        ui.add_space(6.0);
        ui.columns_const(|[left, right]| {
            let no = wide_button(left, t!("dialog-cancel"), false);
            let yes = wide_button(right, &question.yes, false);
            if !yes.has_focus() && !no.has_focus() {
                no.request_focus();
            }
            actions.on_click(no, Answer(false));
            actions.on_click(yes, Answer(true));
        });
    });
    if modal.should_close() {
        actions.send(Answer(false));
    }
}
